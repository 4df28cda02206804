import { UserError } from "../survey/errors.js";

/** For a file that breaks its format's rules. `cause` completes "the file is damaged: …". */
export function damaged(cause: string): UserError {
  return new UserError(`the file is damaged: ${cause}; export or copy it again`);
}

export function cutShort(where: string): UserError {
  return new UserError(`the file is cut short: it ends ${where}; export or copy it again`);
}

/** Runs a library over a user's file, where whatever it throws is the file's fault. */
export async function blamingFile<Result>(format: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UserError || !(error instanceof Error) || error.name === "AbortError") throw error;
    throw new UserError(`the file is damaged, cut short or not ${format} (${error.message.slice(0, 200)})`, "invalid", {
      cause: error,
    });
  }
}
