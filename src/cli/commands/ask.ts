import type { Command } from "commander";
import type { AskFlags } from "../ask.js";

export function addAskCommand(program: Command): void {
  program
    .command("ask")
    .description("ask a question in plain words")
    .argument("<question...>", "such as “What do women under 35 watch most?”")
    .option("--dataset <code>", "the dataset to ask (default: the one that covers the question)")
    .option("--chat <id>", "follow up on an earlier answer")
    .option("--json", "print the reply as JSON")
    .action(async (words: string[], flags: AskFlags) => {
      // The models start on threads of their own, while the rest of the code loads.
      const [{ loadModels }, { storeOptions }, { withProgressBar }] = await Promise.all([
        import("../../language/load-models.js"),
        import("../environment.js"),
        import("../progress-bar.js"),
      ]);
      const print = await withProgressBar(async (control) => {
        const models = loadModels({ home: storeOptions().home, ...control });
        void models.entailer();
        const { ask, printReply } = await import("../ask.js");
        const reply = await ask(words.join(" "), flags, models);
        return () => printReply(reply, flags);
      });
      print();
    });
}
