import type { z } from "zod";
import { Refused } from "../refused.ts";

/** What a request sent, in this format. A refusal names the first field that is wrong, and calls it a `noun`. */
export function parseRequest<Format extends z.ZodType>(
  format: Format,
  sent: unknown,
  noun = "field",
): z.output<Format> {
  const { data, error } = format.safeParse(sent ?? {});
  if (!error) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new Refused("badOptions", `The ${noun} "${path.join(".")}" is not valid. ${message}`);
}
