// Writes the vectors of the thesaurus's themes. Run it after changing them, or the model.
import { writeFileSync } from "node:fs";
import { loadModels } from "../src/language/load-models.js";
import { packedThemes, THEME_FILE, themeTexts } from "../src/language/topics/theme-vectors.js";

const embedder = await loadModels().embedder();
if (!embedder) throw new Error("this needs the language model");
writeFileSync(THEME_FILE, packedThemes(await embedder.embedDataset("themes", themeTexts())));
