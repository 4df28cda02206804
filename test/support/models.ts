import { loadModels } from "../../src/language/load-models.js";
import { cachedModelFolder, MODEL, missingFiles } from "../../src/language/model/model-files.js";
import { lazy } from "../../src/survey/once-per.js";

export const MODEL_FOLDER = process.env.OVERINDEX_MODEL || cachedModelFolder(MODEL);

/** Tests never download the model: those that need it are skipped without it. */
export const HAS_MODEL = missingFiles(MODEL, MODEL_FOLDER).length === 0;

export const realModels = lazy(() => loadModels({ source: MODEL_FOLDER }));
