import { chat } from "../src/chat/chat.js";
import { starterQuestions } from "../src/chat/starters.js";
import { installDemo } from "../src/demo/install-demo.js";
import { loadModels } from "../src/language/load-models.js";
import { warmUp } from "../src/language/search/search-index.js";
import { OWNER, openStore } from "../src/store/store.js";
import type { Dataset } from "../src/survey/dataset.js";
import { runCommand } from "./command.js";
import { type Benchmark, duration, medianTime, percentile, timed, under } from "./report.js";
import { scratchFolder } from "./scratch.js";

const GROUPS = ["women", "men over 50", "young people", "Gen Z", "women under 35"];
const TOPICS_EACH = 5;

/** Pairs of topics from all through a questionnaire. */
function topicsOf({ questions }: Dataset): string[][] {
  const plain = questions.filter(({ fieldwork, role }) => !fieldwork && !role);
  return Array.from({ length: TOPICS_EACH }, (_, turn) =>
    [0.3, 0.8].map((offset) => {
      const { label } = plain[Math.floor(((turn + offset) * plain.length) / TOPICS_EACH)]!;
      const words = label.toLowerCase().match(/\p{L}{4,}/gu);
      return words?.slice(-3).join(" ") ?? label;
    }),
  );
}

/** No sentence comes twice, so none is remembered. */
function conversationsOn(dataset: Dataset): string[][] {
  return topicsOf(dataset).map(([topic, next], turn) => {
    const group = GROUPS[turn % GROUPS.length];
    return [
      `What do ${group} think about ${topic}?`,
      "and men?",
      "by age",
      "over time?",
      `Compare men and women on ${next}`,
      `What makes ${group} different?`,
    ];
  });
}

/** Such an audience is sought among all the questions, which must first be read, and may need the entailment model. */
function byDeeds(dataset: Dataset): string[] {
  return topicsOf(dataset).map(([topic, next]) => `What do people who like ${next} think about ${topic}?`);
}

/** On the demo, or on the surveys in the data folder that BENCH_HOME names. Use a copy, since chats are stored there. */
export const run: Benchmark = async function* () {
  const home = process.env.BENCH_HOME ?? scratchFolder();
  const store = await openStore({ home });
  if (!(await store.datasets.codes()).length) await installDemo(store);
  const context = { view: store.view(OWNER), models: loadModels({ home }), publicUrl: "" };
  const surveys = await Promise.all((await context.view.datasets()).map(({ code }) => context.view.open(code)));
  for (const survey of surveys) await warmUp(survey, context.models);
  const starters = await Promise.all(surveys.map((survey) => starterQuestions(survey, context)));
  for (const prompt of starters.flat()) await chat({ prompt }, context);

  const times: number[] = [];
  for (const conversation of surveys.flatMap(({ dataset }) => conversationsOn(dataset))) {
    let chat_id = "";
    for (const prompt of conversation) {
      times.push(await timed(async () => ({ chat_id } = await chat({ prompt, chat_id }, context))));
    }
  }
  await context.models.entailer();
  const byMeaning: number[] = [];
  for (const prompt of surveys.flatMap(({ dataset }) => byDeeds(dataset)))
    byMeaning.push(await timed(() => chat({ prompt }, context)));
  await store.close();
  const among = `${times.length} warm prompts with no dataset named, among ${surveys.length}`;
  yield { work: `${among}: median`, ours: duration(percentile(times, 50)) };
  yield under(`${among}: 95th percentile`, percentile(times, 95), 150);

  yield { work: "The same, for audiences that are not demographic: median", ours: duration(percentile(byMeaning, 50)) };

  const ask = (prompt: string): Promise<string> => runCommand(home, ["ask", prompt]);
  const openings = conversationsOn(surveys[0]!.dataset).map(([first]) => first!);
  yield under("`overindex ask` from a cold start, median", await medianTime(openings, ask), 1500);
  const largest = surveys.map(({ dataset }) => dataset).sort((a, b) => b.questions.length - a.questions.length)[0]!;
  yield under("The same, for an audience that is not demographic", await medianTime(byDeeds(largest), ask), 1500);
};
