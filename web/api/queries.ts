import { type UseQueryResult, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import type { InsightReply, Overview, QuestionReply, TrendReply } from "../../src/server/web/replies.js";
import type { Audience } from "../../src/survey/records.js";
import { json } from "./http.js";

/** A route under /api/app. Its path is also its key in the cache. */
export function useReading<Reply>(
  path: string,
  options?: { enabled?: boolean; staleTime?: number },
): UseQueryResult<Reply> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => json<Reply>(`api/app/${path}`, { signal }),
    ...options,
  });
}

export function useOverview(): Overview {
  return useSuspenseQuery({ queryKey: ["overview"], queryFn: () => json<Overview>("api/app/overview") }).data;
}

export function useQuestions(dataset: string): UseQueryResult<QuestionReply[]> {
  return useReading(`datasets/${encodeURIComponent(dataset)}/questions`);
}

/** Read afresh on every visit, since an assistant may have saved one meanwhile. */
export function useSavedAudiences(dataset: string): UseQueryResult<Audience[]> {
  return useReading(`datasets/${encodeURIComponent(dataset)}/audiences`, { staleTime: 0 });
}

export function useInsight(id: string): UseQueryResult<InsightReply> {
  return useReading(`insights/${encodeURIComponent(id)}`);
}

export function useTrend(id: string, enabled: boolean): UseQueryResult<TrendReply> {
  return useReading(`insights/${encodeURIComponent(id)}/trend`, { enabled });
}
