import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { ChatReply, ChatRequest, Corrections } from "../../src/chat/contract.js";
import { json } from "../api/http.js";
import { objectFrom } from "../api/paths.js";

const TURNS_KEPT = 30;

export interface Turn {
  key: number;
  /** As the user sees it: their own words, or those on the button that they pressed. */
  said: string;
  prompt: string;
  reply: ChatReply;
}

export interface Asking {
  prompt: string;
  said?: string;
  reading?: Corrections;
  /** It corrects the last turn, and takes its place. */
  replaces?: boolean;
}

interface Conversation {
  turns: Turn[];
  /** What is being asked, or has just failed. */
  asking?: Asking;
  pending: boolean;
  error: Error | null;
  ask(asking: Asking): void;
  restart(): void;
}

/** What a correction sends again. After "tell me more" that is the first question, or its best insights would be skipped. */
function promptBehind(prompt: string, { reading }: ChatReply, before: Turn | undefined): string {
  return before && JSON.stringify(before.reply.reading) === JSON.stringify(reading) ? before.prompt : prompt;
}

/** One dataset's conversation. It lasts as long as the tab, so a visit to a chart does not lose it. */
export function useConversation(dataset: string): Conversation {
  const storageKey = `overindex.conversation.${dataset}`;
  const [turns, setTurns] = useState(() => objectFrom<Turn[]>(sessionStorage.getItem(storageKey)) ?? []);
  useEffect(() => sessionStorage.setItem(storageKey, JSON.stringify(turns)), [storageKey, turns]);
  const { mutate, reset, variables, isPending, isSuccess, error } = useMutation({
    mutationFn: ({ prompt, reading }: Asking) => {
      const body: ChatRequest = { prompt, reading, dataset, chat_id: turns.at(-1)?.reply.chat_id };
      return json<ChatReply>("v1/spark-api/generic", { body });
    },
  });
  const ask = (asking: Asking): void => {
    const { prompt, said = prompt, replaces } = asking;
    const kept = (replaces ? turns.slice(0, -1) : turns).slice(-TURNS_KEPT);
    const key = (kept.at(-1)?.key ?? 0) + 1;
    mutate(asking, {
      onSuccess: (reply) => setTurns([...kept, { key, said, prompt: promptBehind(prompt, reply, kept.at(-1)), reply }]),
    });
  };
  const restart = (): void => {
    reset();
    setTurns([]);
  };
  return { turns, asking: isSuccess ? undefined : variables, pending: isPending, error, ask, restart };
}
