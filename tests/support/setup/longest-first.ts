import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A fresh checkout has no times from an earlier run to sort by. */
const LONGEST = [
  "hosting/install",
  "hosting/ownership",
  "hosting/cluster",
  "hosting/restart",
  "hosting/limits",
  "hosting/storm",
  "room/connection",
  "unit/bot-budget",
  "unit/daily",
  "unit/holes",
  "unit/ball-safety",
  "browser/screens",
  "browser/engines",
  "browser/editor",
  "browser/gestures",
  "browser/network",
  "browser/menus",
  "browser/replay",
  "browser/upgrade",
  "browser/team",
];

function rank({ moduleId }: TestSpecification) {
  const index = LONGEST.findIndex((name) => moduleId.endsWith(`/${name}.test.ts`));
  return index < 0 ? LONGEST.length : index;
}

/** Starts the longest files first, so that a run does not end with one of them running alone. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
