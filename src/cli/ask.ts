import { setFlagsFromString } from "node:v8";
import { namesOf } from "../analysis/wording/caveats.js";
import type { ChatReply } from "../chat/contract.js";
import type { Models } from "../language/models.js";
import { parseInput } from "../server/input.js";
import { OWNER } from "../store/store.js";
import { chatGwi } from "../tools/chat-gwi.js";
import { publicUrl, withStore } from "./environment.js";
import { printLines } from "./print-lines.js";

/** One question ends before V8's fullest optimising repays the core that it takes from the model. */
const QUICK_OPTIMISING = "--no-turbo-inlining";

export interface AskFlags {
  dataset?: string;
  chat?: string;
  json?: boolean;
}

export function ask(prompt: string, { dataset, chat }: AskFlags, models: Models): Promise<ChatReply> {
  const input = parseInput(chatGwi.input, { prompt, dataset, chat_id: chat });
  return withStore(async (store) => {
    if (!(await store.datasets.codes()).length) {
      console.error("Nothing has been imported yet, so the synthetic demo is being installed.");
      const { installDemo } = await import("../demo/install-demo.js");
      await installDemo(store);
    }
    setFlagsFromString(QUICK_OPTIMISING);
    return chatGwi.output.parse(await chatGwi.run(input, { view: store.view(OWNER), models, publicUrl: publicUrl() }));
  });
}

export function printReply(reply: ChatReply, { json }: AskFlags): void {
  const { message, insights, sources, chat_id, has_more } = reply;
  if (json) {
    console.log(JSON.stringify(reply, null, 2));
    return;
  }
  const source = `Source: ${namesOf(sources.datasets)}; ${namesOf(sources.locations)}; ${namesOf(sources.waves)}.`;
  printLines([
    message,
    ...(insights.length ? ["", ...insights.map(({ text }) => `- ${text}`), "", source] : [""]),
    `Follow up with: overindex ask --chat ${chat_id} "${has_more ? "tell me more" : "…"}"`,
  ]);
}
