import type { HoleFile } from "@oneball/shared/course/format";
import { startHarness } from "../../tests/support/harness.ts";
import { sprawling } from "../courses/heavy.ts";
import { median, type Report, rounded } from "../report.ts";
import { spareTheGpu } from "./trace.ts";

const BUILT_IN = [...Array(18).keys()];
const CASES: [string, "play" | "plan", (number | HoleFile)[]][] = [
  ["Changing hole", "play", BUILT_IN],
  ["An edit to a built-in hole", "plan", BUILT_IN],
  ["An edit at a tenth of the size limit", "plan", Array(5).fill(sprawling(0.1))],
  ["An edit at the size limit", "plan", Array(5).fill(sprawling())],
];

export async function timeRebuilds(): Promise<Report> {
  const harnesses = await startHarness();
  const page = await harnesses.open("?quality=high", { viewport: { width: 160, height: 100 } });
  await spareTheGpu(page);
  const rows: Report["rows"] = [];
  for (const [what, view, holes] of CASES) {
    const times = await page.evaluate(
      ({ view, holes }) => {
        harness.stage.camera.setView(view);
        return holes.map((hole) => {
          harness.open(hole);
          const start = performance.now();
          harness.draw();
          const script = performance.now() - start;
          // Waits for the GPU process, so that one hole's work is not charged to the next.
          harness.canvas.toDataURL();
          return script;
        });
      },
      { view, holes },
    );
    rows.push({ What: what, "Median ms": rounded(median(times)), "Worst ms": rounded(Math.max(...times)) });
  }
  await harnesses.stop();
  return {
    title: "Building a hole's scenery",
    method:
      "Script in the first frame of a new hole, at high quality with no slowdown. The GPU's share is left out. The first row's worst includes compiling the shaders.",
    rows,
  };
}
