import { buildServer } from "../build.ts";

export async function setup() {
  process.env.ONEBALL_BUNDLE = await buildServer();
}
