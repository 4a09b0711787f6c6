import { readFileSync } from "node:fs";
import { join } from "node:path";
import { linkTo } from "../../packages/shared/src/course/link.ts";
import { startGame } from "../../tests/support/browser.ts";
import { boardReady, press } from "../../tests/support/editor.ts";
import { visit } from "../../tests/support/play.ts";
import { root } from "../../tests/support/server.ts";
import { writeWebp } from "./webp.ts";

/** The course that docs/courses.md begins with, with its moon selected and the solver's strokes shown. */
export async function pictureEditor(name: string): Promise<void> {
  const [, file = ""] = /```json\n(.*?)```/s.exec(readFileSync(join(root, "docs/courses.md"), "utf8")) ?? [];
  const link = (await linkTo(new Blob([file]))).replace("?course", "?editor");
  const game = await startGame();
  const page = await visit(game, link, { quality: "high", viewport: { width: 1280, height: 900 } });
  await boardReady(page);
  await page.getByRole("combobox", { name: "Select" }).selectOption({ label: "Moon 1" });
  await press(page, "Find par");
  await page.locator(".solver-result:not(:empty)").waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
  const picture = await page.screenshot();
  await game.stop();
  writeWebp(name, [picture], "-c:v libwebp -quality 85");
}
