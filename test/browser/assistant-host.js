// An assistant's side of MCP Apps, on the extension's own host library. `callTool` is the test's MCP client.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

// What the specification allows a view that asks for nothing more.
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.showView = async (html, result) => {
  const frame = Object.assign(document.createElement("iframe"), { width: 640, height: 520, sandbox: "allow-scripts" });
  document.body.append(frame);
  const bridge = new AppBridge(
    null,
    { name: "host", version: "1" },
    { serverTools: {} },
    { hostContext: { theme: "dark" } },
  );
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.oninitialized = () => bridge.sendToolInput({ arguments: {} }).then(() => bridge.sendToolResult(result));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
};
