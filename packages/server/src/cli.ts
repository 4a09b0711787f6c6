import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addServeCommand } from "./commands/serve.ts";

const program = new Command("oneball").description(manifest.description).version(manifest.version);
addServeCommand(program);
await program.parseAsync();
