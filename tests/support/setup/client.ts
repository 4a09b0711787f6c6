import { buildClient } from "../build.ts";

/** Or else the files that start together would each build the page. */
export async function setup() {
  await buildClient();
}
