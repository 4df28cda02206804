#!/usr/bin/env node
import { Command } from "commander";
import { UserError } from "../survey/errors.js";
import { addAnalystCommands } from "./commands/analyst.js";
import { addAskCommand } from "./commands/ask.js";
import { addAudiencesCommand } from "./commands/audiences.js";
import { addAuditCommand } from "./commands/audit.js";
import { addBackupCommands } from "./commands/backup.js";
import { addCrosstabCommand } from "./commands/crosstab.js";
import { addDatasetsCommand } from "./commands/datasets.js";
import { addImportCommand } from "./commands/import.js";
import { addInspectCommand } from "./commands/inspect.js";
import { addServeCommand } from "./commands/serve.js";
import { addTableCommand } from "./commands/table.js";
import { addTokenCommand } from "./commands/token.js";

// Each command loads its own code when it runs, so that none pays for another's start-up.
const program = new Command("overindex").description("Ask a survey a question in plain words.").showHelpAfterError();
addImportCommand(program);
addInspectCommand(program);
addDatasetsCommand(program);
addAskCommand(program);
addTableCommand(program);
addCrosstabCommand(program);
addAnalystCommands(program);
addAudiencesCommand(program);
addServeCommand(program);
addTokenCommand(program);
addAuditCommand(program);
addBackupCommands(program);

// Not awaited: a command's chunk may import from this one, and would then wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? `overindex: ${error.message}` : error);
  process.exitCode = 1;
});
