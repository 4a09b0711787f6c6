import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findProgram } from "../../tests/support/browser.ts";
import { root } from "../../tests/support/server.ts";

export function fromDataUrl(url: string): Buffer {
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

/** Turns PNG frames into a file of the project, with these options for ffmpeg's output. */
export function writePicture(path: string, frames: Buffer[], options: string, framesPerSecond = 1): void {
  const flags = `-y -loglevel error -f image2pipe -framerate ${framesPerSecond} -i - ${options}`;
  execFileSync(findProgram("ffmpeg"), [...flags.split(" "), join(root, path)], {
    input: Buffer.concat(frames),
  });
}

export function writeWebp(name: string, frames: Buffer[], options: string, framesPerSecond?: number): void {
  writePicture(`docs/images/${name}.webp`, frames, options, framesPerSecond);
}
