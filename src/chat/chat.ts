import { randomUUID } from "node:crypto";
import { audienceById } from "../analysis/audiences/find.js";
import { readyMadeAudiences } from "../analysis/audiences/ready-made.js";
import type { Means } from "../analysis/insights/answer-prompt.js";
import { insightUrl } from "../analysis/insights/insight-table.js";
import { candidateSettings } from "../analysis/setting.js";
import { sourcesOf } from "../analysis/sources.js";
import { quoted } from "../analysis/wording/labels.js";
import type { Survey } from "../engine/engine.js";
import { firstQuestion } from "../language/question/preamble.js";
import type { View } from "../store/view.js";
import { UserError } from "../survey/errors.js";
import { type Audience, type Chat, ID_PATTERN } from "../survey/records.js";
import { answer } from "./answers/answer.js";
import { refuse } from "./answers/refusals.js";
import { bestReading } from "./choose-dataset.js";
import type { ChatReply, ChatRequest } from "./contract.js";
import { type Interpretation, interpret, readSentence } from "./interpret.js";
import { readingInWords, readingOf } from "./reading.js";
import { bearingOf } from "./step.js";
import { isSameQuestion, type Memory } from "./thread.js";

/** What a prompt asked for that its figures do not put first. */
function asidesOn(prompt: string, { said, thread, complete }: Interpretation, earlier?: Memory): string[] {
  const { next } = firstQuestion(prompt);
  return [
    next && `One question is answered at a time: ask ${quoted(next)} next.`,
    /^\W*(?:and |but )?why(?: not| is that)?\W*$/i.test(prompt) &&
      thread.need?.form !== "reason" &&
      "Figures cannot show why, unless the survey asked: try “why do they…”.",
    complete &&
      earlier &&
      isSameQuestion(said, earlier) &&
      "That was read as the question before it, so the figures are the same.",
    complete &&
      thread.breakdown &&
      /(?<!\bat )\b(?:least|lowest)\b/i.test(prompt) &&
      "The group with the lowest figure is named last.",
  ].filter((aside): aside is string => Boolean(aside));
}

async function chatNamed(view: View, id: string | undefined): Promise<Chat | undefined> {
  const chat = id ? await view.chats.get(id) : undefined;
  if (id && !chat) throw new UserError(`chat ${id} not found: leave chat_id empty to start a new one`, "not_found");
  return chat;
}

/** The docked audiences, the caller's saved ones and those of study files. */
async function knownAudiences(view: View, docked: readonly string[] = []): Promise<Audience[]> {
  const [own, saved, datasets] = await Promise.all([
    Promise.all(docked.map((id) => audienceById(view, id))),
    view.audiences.list({ type: "saved" }),
    view.datasets(),
  ]);
  const declared = datasets.flatMap((dataset) => readyMadeAudiences(dataset).slice(0, dataset.audiences.length));
  return [...own, ...saved, ...declared];
}

async function surveysFor(view: View, { dataset, reading, docked_audiences = [] }: ChatRequest): Promise<Survey[]> {
  const code = reading?.dataset ?? dataset;
  const enforced_audiences = reading?.audiences?.filter((audience) => ID_PATTERN.test(audience)) ?? docked_audiences;
  const settings = await candidateSettings(view, { dataset_codes: code ? [code] : [], enforced_audiences });
  return settings.map(({ survey }) => survey);
}

/** A follow-up keeps its dataset; where that lacks something, `rival` is a reading by one that has it. */
async function understand(
  request: ChatRequest,
  chat: Chat | undefined,
  means: Means,
): Promise<{ read: Interpretation; rival?: Interpretation }> {
  const [surveys, known] = await Promise.all([
    surveysFor(means.view, request),
    knownAudiences(means.view, request.docked_audiences),
  ]);
  const fresh = { ...request, known };
  if (!chat) return { read: (await bestReading(surveys, fresh, means))! };
  const turn = { ...fresh, earlier: chat.context as Memory };
  const current = surveys.find(({ dataset }) => dataset.code === chat.dataset);
  const { split, scope } = readSentence(current ?? surveys[0]!, turn);
  const bearing = bearingOf(
    split,
    !scope.places.length && turn.earlier.places.some(({ locations }) => locations.length),
  );
  if (bearing === "new") return { read: (await bestReading(surveys, fresh, means, current))! };
  if (!current || !turn.earlier.settled) return { read: (await bestReading(surveys, turn, means, current))! };
  const read = await interpret(current, turn, means);
  if (read.complete) return { read };
  const other = await bestReading(
    surveys.filter((survey) => survey !== current),
    turn,
    means,
  );
  if (!other?.complete) return { read };
  return bearing === "open" ? { read: other } : { read, rival: other };
}

/** One turn of a conversation. Where the data lacks anything that it asks for, the reply says so and has no figures. */
export async function chat(request: ChatRequest, means: Means & { publicUrl: string }): Promise<ChatReply> {
  const { view, publicUrl } = means;
  const earlier = await chatNamed(view, request.chat_id);
  const { read, rival } = await understand(request, earlier, means);
  const { said, thread, setting } = read;
  const { dataset } = setting.survey;
  const [outcome] = await Promise.all([
    read.complete ? answer(read, means) : refuse(request.prompt, read, means, rival),
    view.audiences.put(
      read.groups.flatMap((group) =>
        "audience" in group && group.audience.type === "generated" ? group.audience : [],
      ),
    ),
  ]);
  const { insights = [], nextOffset, lead = [], notes = [], suggestions = [], error } = outcome;
  const id = earlier?.id ?? randomUUID();
  const settled = read.complete || (earlier?.dataset === dataset.code && (earlier.context as Memory).settled);
  const context: Memory = { ...said, nextOffset, settled };
  // Its memory may name what any of these asked, so a token that loses one of them loses the chat.
  const locations = dataset.locations.map(({ code }) => code);
  await view.chats.put([{ id, dataset: dataset.code, version: dataset.version, locations, context }]);
  const reading = readingOf(read);
  const { next } = firstQuestion(request.prompt);
  const remarks = [
    ...new Set([...notes, ...asidesOn(request.prompt, read, earlier?.context as Memory | undefined)]),
  ].filter((note): note is string => Boolean(note));
  const told =
    error === "no_question" ? [] : readingInWords(reading, read, insights.length ? outcome.sources?.waves : []);
  const sentences = [...lead, ...told, ...remarks.filter((remark) => !told.some((one) => one.includes(remark)))];
  return {
    message: sentences.join(" "),
    notes: [...lead, ...remarks],
    insights: insights.map((insight) => ({ id: insight.id, text: insight.text, url: insightUrl(publicUrl, insight) })),
    chat_id: id,
    sources: outcome.sources ?? sourcesOf(dataset, [], setting.audiences, thread.topic ? [thread.topic] : []),
    reading,
    ...(error && { error }),
    has_more: nextOffset !== undefined,
    suggestions: next ? [{ label: next, prompt: next }, ...suggestions] : suggestions,
  };
}
