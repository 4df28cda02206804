interface Snippet {
  /** Where it goes. */
  place: string;
  text: string;
}

const pretty = (settings: object): string => JSON.stringify(settings, null, 2);
const shellWord = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Settings for each client, by its name. */
export function snippetsFor(publicUrl: string, token: string): Record<string, Snippet> {
  const url = `${publicUrl}/mcp`;
  const headers = { Authorization: `Bearer ${token}` };
  const header = shellWord(`Authorization: ${headers.Authorization}`);
  const listDatasets = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_datasets" } };
  return {
    "Claude Code": {
      place: "Run this in a terminal.",
      text: `claude mcp add --transport http overindex ${shellWord(url)} --header ${header}`,
    },
    "Claude Desktop": {
      place: "Add this to claude_desktop_config.json, on the machine that holds the data. It needs no token.",
      text: pretty({ mcpServers: { overindex: { command: "overindex", args: ["serve", "--stdio"] } } }),
    },
    Cursor: { place: "Add this to ~/.cursor/mcp.json.", text: pretty({ mcpServers: { overindex: { url, headers } } }) },
    "VS Code": {
      place: "Run “MCP: Open User Configuration”, and add this.",
      text: pretty({ servers: { overindex: { type: "http", url, headers } } }),
    },
    Codex: {
      place: "Add this to ~/.codex/config.toml.",
      text: `[mcp_servers.overindex]\nurl = "${url}"\nhttp_headers = { Authorization = "${headers.Authorization}" }`,
    },
    "A GWI client": {
      place: "Change its host and token, and keep its path. This call checks both.",
      text: [
        `curl ${shellWord(`${publicUrl}/v2beta/spark-api/mcp`)}`,
        `-H ${header}`,
        `-d '${JSON.stringify(listDatasets)}'`,
      ].join(" \\\n  "),
    },
  };
}
