// Puts a course together. A random nine takes seconds, and the game goes on meanwhile.

import { mixCourse } from "@oneball/shared/daily/mixes";
import type { MixReport, MixRequest } from "./mix.ts";

addEventListener("message", ({ data: { mix, seed, players } }: MessageEvent<MixRequest>) => {
  const report = (message: MixReport): void => postMessage(message);
  report({ course: mixCourse(mix, seed, players, (share) => report({ share })) });
});
