import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addCheckCommand } from "./commands/check.ts";
import { addRecordsCommand } from "./commands/records.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addVerifyCommand } from "./commands/verify.ts";

const program = new Command("oneball").description(manifest.description).version(manifest.version);
addServeCommand(program);
addCheckCommand(program);
addVerifyCommand(program);
addRecordsCommand(program);
await program.parseAsync();
