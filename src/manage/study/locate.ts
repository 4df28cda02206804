import { UserError } from "../../survey/errors.js";

export type Path = readonly PropertyKey[];

/** Runs some work that a part of the study file asked for, so that a failure says where that part is. */
export type At = <Result>(path: Path, work: () => Result | Promise<Result>) => Promise<Result>;

export function locatedBy(placeOf: (path: Path) => string): At {
  return async (path, work) => {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError) || error.cause instanceof UserError) throw error;
      throw new UserError([placeOf(path), error.message].filter(Boolean).join(": "), error.failure, { cause: error });
    }
  };
}
