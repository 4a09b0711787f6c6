import { InvalidArgumentError, Option } from "commander";
import { DEFAULTS, type ServerOptions } from "../options.ts";

export function redisUrl(text: string): string {
  if (/^rediss?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("Give an address such as redis://localhost:6379.");
}

/** An option that can also come from the environment: `--max-rooms` as ONEBALL_MAX_ROOMS. */
export function option(flags: string, description: string, parse?: (text: string) => unknown): Option {
  const created = new Option(flags, description);
  const name = created.name().toUpperCase().replaceAll("-", "_");
  const fallback = DEFAULTS[created.attributeName() as keyof ServerOptions];
  const variable = name === "PORT" ? name : `ONEBALL_${name}`;
  // A compose file or a template sets a variable to nothing to mean that it is not set.
  if (process.env[variable] === "") delete process.env[variable];
  created.env(variable);
  if (fallback !== undefined && !Array.isArray(fallback)) created.default(fallback);
  return parse ? created.argParser(parse) : created;
}
