// How long the page works on one move of a drag in the editor, as the hole grows.
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Hole, HoleFile } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { linkTo } from "@oneball/shared/course/link";
import { checkCourse } from "@oneball/shared/course/read";
import type { Point } from "@oneball/shared/geometry/shapes";
import { type Game, startGame } from "../tests/support/browser.ts";
import { boardReady, onScreen } from "../tests/support/editor.ts";
import { courseOf, sprawling } from "./courses/heavy.ts";
import { spareTheGpu } from "./frame/trace.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const MOVES = 30;
const WARM_UP = 5;
const TARGET_MS = 33;

interface Timing {
  /** From the pointer's event until the panels and marks are up to date. */
  edit: number;
  /** The next frame's script, in which the scene is built again. */
  frame: number;
  /** Where the panel says that the dragged part is. */
  x?: string;
}

/** Runs in the page, with the mouse held down at `from`. With no `swing`, the frames have no edit to show. */
async function timeMoves({
  from,
  swing,
  moves,
}: {
  from: { x: number; y: number };
  swing: number;
  moves: number;
}): Promise<Timing[]> {
  const board = document.querySelector(".pointer-layer") as Element;
  const timings: Timing[] = [];
  const afterFrame = (): Promise<number> =>
    new Promise((done) => requestAnimationFrame(() => done(performance.now())));
  const request = requestAnimationFrame;
  let frame = 0;
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      frame += performance.now() - began;
    });

  for (let move = 0; move < moves; move++) {
    await afterFrame();
    const began = performance.now();
    if (swing)
      board.dispatchEvent(
        new PointerEvent("pointermove", {
          pointerId: 1,
          clientX: from.x + swing * (1 + (move % 2)),
          clientY: from.y,
        }),
      );
    // Preact renders in a microtask.
    for (let turn = 0; turn < 5; turn++) await undefined;
    const edit = performance.now() - began;
    frame = 0;
    await afterFrame();
    const x = document.querySelector<HTMLInputElement>("[aria-label='Position x']")?.value;
    timings.push({ edit, frame, x });
  }
  window.requestAnimationFrame = request;
  return timings;
}

async function measure(
  game: Game,
  label: string,
  file: HoleFile,
  dragged: "cup" | "walls" = "cup",
): Promise<Report["rows"][number]> {
  const course = checkCourse(courseOf([file]));
  const hole = course.holes[0] as Hole;
  const link = await linkTo(new Blob([JSON.stringify(course)]));
  const page = await game.open(link.replace("?course", "?editor&quality=low"), {
    viewport: { width: 800, height: 480 },
  });
  await page.getByRole("button", { name: course.title }).waitFor();
  await boardReady(page);
  // Otherwise a large upload waits, in script, for the software GPU to draw the frames before it.
  await spareTheGpu(page);
  // The outline starts selected, and on a large hole its handles cover the cup.
  await page.keyboard.press("Escape");

  const [from = { x: 0, y: 0 }] = await onScreen(
    page,
    dragged === "cup" ? hole.cup : (hole.walls[0]?.points[0] as Point),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const idle = await page.evaluate(timeMoves, { from, swing: 0, moves: 10 });
  // Towards the middle, since a move off the edge of the world is refused. In pixels: more than a grid step.
  const swing = dragged === "cup" ? -20 : 20;
  const moved = (await page.evaluate(timeMoves, { from, swing, moves: WARM_UP + MOVES })).slice(WARM_UP);
  if (moved.some(({ x }, index) => x === moved[index - 1]?.x))
    throw new Error(`A move changed nothing in ${label}.`);
  await page.context().close();

  const totals = moved.map(({ edit, frame }) => edit + frame);
  return {
    hole: label,
    dragged: dragged === "cup" ? "the cup" : "a wall",
    segments: layoutOf(hole).solids.filter(({ kind }) => kind === "wall").length,
    "frame with no edit, ms": rounded(median(idle.map(({ frame }) => frame))),
    "edit and checks, ms": rounded(median(moved.map(({ edit }) => edit))),
    "next frame, ms": rounded(median(moved.map(({ frame }) => frame))),
    "both, ms": rounded(median(totals)),
    "both, p90": rounded(percentile(totals, 0.9)),
    target: TARGET_MS,
    met: median(totals) <= TARGET_MS ? "yes" : "no",
  };
}

export async function run(): Promise<Report[]> {
  const game = await startGame();
  try {
    const rows = [
      await measure(game, "the first built-in hole", BUILT_IN_COURSES[0]?.holes[0] as Hole),
      await measure(game, "a tenth of the limits", sprawling(0.1)),
      await measure(game, "at the limits", sprawling()),
      await measure(game, "at the limits", sprawling(), "walls"),
    ];
    const method = `Script time on the page's main thread for each of ${MOVES} moves of a drag, in headless Chromium at 800 by 480 and low quality. Every move checks and lays out the whole hole. Each draw call is cut to one triangle, to spare the software GPU. Medians.`;
    return [{ title: "An edit in the editor", method, rows }];
  } finally {
    await game.stop();
  }
}
