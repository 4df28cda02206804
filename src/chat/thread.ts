import type { Intent } from "../language/question/intents.js";
import type { About } from "../language/question/topic.js";
import type { Corrections } from "./contract.js";

/** A place as it was asked for: a country, or a region with the names of its locations. One the data lacks has none. */
export interface Place {
  name: string;
  locations: string[];
}

/**
 * What a conversation is about. It is kept in words and read again at each turn, so that whatever could not be
 * found stays missing until the user replaces it.
 */
export interface Thread extends About {
  /** Set side by side. Each holds the ids or descriptions that its members must all meet. */
  groups: string[][];
  intent?: Intent;
  breakdown?: string;
  /** How many answers a ranking is to have. */
  length?: number;
  places: Place[];
  /** Names, whether or not the data has them. */
  waves: string[];
  /** How many insights earlier turns have shown. */
  offset: number;
  /** The question that fits best has been told, and the rest of the topic is next. */
  beyond?: boolean;
  /** Whom, where or when it was about before the last "what about…", for "compare the two". */
  former?: Partial<Pick<Thread, "groups" | "places" | "waves">>;
}

/** What is stored between turns. */
export interface Memory extends Thread {
  /** Where "tell me more" goes on; absent once all is told. */
  nextOffset?: number;
  /** The dataset has answered a question of this chat, so follow-ups stay with it. */
  settled?: boolean;
}

export const NO_THREAD: Thread = { groups: [], topic: "", places: [], waves: [], offset: 0 };

/** The names to ask a dataset for, with those of the places that it was found to lack. */
export function locationsOf({ places }: Thread): string[] {
  return places.flatMap(({ name, locations }) => (locations.length ? locations : name));
}

export function isSameQuestion(a: Thread, b: Thread): boolean {
  const parts = [
    "groups",
    "topic",
    "behaviour",
    "intent",
    "breakdown",
    "places",
    "waves",
    "length",
    "offset",
    "beyond",
  ] as const;
  return parts.every((part) => JSON.stringify(a[part]) === JSON.stringify(b[part]));
}

export function corrected(thread: Thread, corrections: Corrections = {}): Thread {
  const { audiences, topic, locations, waves, intent, breakdown } = corrections;
  return {
    ...thread,
    ...(audiences && { groups: audiences.map((audience) => [audience]) }),
    ...(topic !== undefined && topic !== thread.topic && { topic, behaviour: undefined, need: undefined }),
    ...(locations && { places: locations.map((name) => ({ name, locations: [name] })) }),
    ...(waves && { waves }),
    ...(intent && { intent }),
    ...(intent && !/^(?:share|trend|targets|comparison)$/.test(intent) && { behaviour: undefined }),
    ...(intent === "profile" && topic === undefined && { topic: "" }),
    ...(breakdown !== undefined && { breakdown: breakdown || undefined }),
  };
}
