// Left alone, the bundler makes a file of each set of shared modules: over a dozen for the first download,
// and some forty during a round's first putt, most of them smaller than their own headers.
import type { Rolldown } from "vite";

/** Picks the modules that several on-demand parts share, if their path under `src/` begins with one of these. */
function sharedIn(...paths: string[]): Omit<Rolldown.CodeSplittingGroup, "name"> {
  const test = (id: string): boolean =>
    paths.some((path) => id.replaceAll("\\", "/").includes(`/src/${path}`));
  return { test, minShareCount: 2 };
}

/** A module goes to the first group that picks it or one of its importers. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: "game", tags: ["$initial"] },
    { name: "zod", test: /node_modules.zod/, minShareCount: 2 },
    { name: "hole-text", test: /holes.(all|nines)-text/ },
    { name: "file-errors", ...sharedIn("course/reading") },
    {
      name: "common",
      ...sharedIn(
        "ui/",
        "storage/",
        "net/worker",
        "daily/today",
        "records/",
        "replay/",
        "game/ghost/",
        "game/ranking/",
      ),
    },
    {
      // It needs the validator, which is large, and the skins, which a game loads without it.
      name: "progress",
      ...sharedIn("progress/", "challenges/", "game/challenge/", "scene/play/challenge", "text/goals"),
      includeDependenciesRecursively: false,
    },
  ],
};
