/** Told how far a long job has come: what it is doing, and how much of that is done, from 0 to 1. */
export type Progress = (stage: string, fraction: number) => void;

/** What every long job accepts. */
export interface JobControl {
  signal?: AbortSignal;
  progress?: Progress;
}
