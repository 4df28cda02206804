import type { Models } from "../../language/models.js";
import type { TopicReading } from "../../language/readings.js";
import { findTopics, topicFit } from "../../language/topics/find-topics.js";
import { soleSetting } from "../audiences/given.js";
import { bestSetting, type Setting } from "../setting.js";

/** A topic, in the setting that covers it best. With no topic it is the whole survey, and the dataset must be plain. */
export async function readTopic(
  settings: readonly Setting[],
  topic: string | undefined,
  models: Models,
): Promise<{ setting: Setting; reading: TopicReading }> {
  if (topic === undefined) return { setting: soleSetting(settings), reading: { kind: "profile", favoured: [] } };
  return bestSetting(settings, ({ survey, audiences }) => findTopics(topic, survey, models, audiences), topicFit);
}
