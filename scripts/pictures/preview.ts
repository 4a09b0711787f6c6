import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findProgram } from "../../tests/support/browser.ts";
import { root } from "../../tests/support/server.ts";

/** The picture that a chat shows with a link: the screenshot without its HUD, at the size that chats ask for. */
export function writePreview(screenshot: Buffer): void {
  const flags = "-y -loglevel error -f image2pipe -i - -vf crop=1104:580:88:66,scale=1200:630 -q:v 5".split(
    " ",
  );
  const file = join(root, "packages/client/public/preview.jpg");
  execFileSync(findProgram("ffmpeg"), [...flags, file], { input: screenshot });
}
