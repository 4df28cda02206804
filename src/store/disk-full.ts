import { UserError } from "../survey/errors.js";

/** From the file system (no space, a quota, a cap on file size), SQLite and PostgreSQL. */
const CODES = ["ENOSPC", "EDQUOT", "EFBIG", "SQLITE_FULL", "53100"];

/** Says so plainly where a write fails for lack of room. */
export function orDiskFull<Result>(write: Promise<Result>): Promise<Result> {
  return write.catch((cause: NodeJS.ErrnoException) => {
    if (!CODES.includes(cause.code ?? "")) throw cause;
    throw new UserError("the disk is full, so nothing was written; free some space and try again", "unavailable", {
      cause,
    });
  });
}
