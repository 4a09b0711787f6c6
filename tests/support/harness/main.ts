// A stage and the rules on a bare page, with no loop: a test or a script draws the frames that it wants.
import "../../../packages/client/src/ui/theme.css";
import { createStage } from "@oneball/client/scene/stage";
import { loadTheme } from "@oneball/client/scene/themes/table";
import { BUILT_IN_COURSES, BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import { type Course, courseFormat, type HoleFile } from "@oneball/shared/course/format";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Input } from "@oneball/shared/match/inputs";
import type { Mode } from "@oneball/shared/match/modes/table";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { holeOf, type World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { NAMES } from "./names.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const stage = createStage(canvas);
const players = { me: 0, seated: new Map(NAMES.map((name, seat) => [seat, { name, sessionId: name }])) };
const eighteen = BUILT_IN_COURSES[0] as Course;
let now = 0;

const harness = {
  stage,
  canvas,
  players,
  holes: eighteen.holes,
  loadTheme,
  world: undefined as unknown as World,

  /** A built-in hole by its index among them all, the practice green, or a hole as it is written in a file. */
  open(hole: number | "practice" | HoleFile, size = 0, mode: Mode = "free") {
    const holes = [typeof hole === "number" ? BUILT_IN_HOLES[hole] : hole];
    const course = hole === "practice" ? PRACTICE_COURSE : courseFormat.parse({ ...eighteen, holes });
    harness.world = createWorld({ course, courseId: "", mode: hole === "practice" ? hole : mode });
    harness.play(
      1,
      NAMES.slice(0, size).map((_, seat) => ({ type: "join", seat, bot: false })),
    );
  },

  /** Opens a hole, and waits for its theme and those of its obstacles that load on demand. */
  async openWhole(hole: number | HoleFile, size = 0) {
    harness.open(hole, size);
    await loadTheme(holeOf(harness.world).theme ?? "meadow");
    harness.draw();
    await import("@oneball/client/scene/obstacles/on-demand");
    await new Promise((resolve) => setTimeout(resolve));
  },

  /** Steps the world, with these inputs in the first tick. */
  play(ticks: number, inputs: Input[] = []) {
    const events: GameEvent[] = [];
    for (let tick = 0; tick < ticks; tick++) step(harness.world, tick ? [] : inputs, events);
    events.forEach(stage.show);
  },

  /** One frame, this many milliseconds after the last. */
  draw(ms = 0) {
    now += ms;
    stage.draw(harness.world, players, now);
  },

  /** Draws, and reads the picture before the browser clears it. */
  picture(ms = 0) {
    harness.draw(ms);
    return canvas.toDataURL();
  },

  /** Draws, and returns the share of pale pixels where a ball of this radius would be seen. */
  whiteAt(ground: Vec, radius: number) {
    harness.draw();
    const { x, y } = stage.screenAt(ground);
    const reach = Math.ceil(Math.abs(stage.screenAt({ x: ground.x + radius, y: ground.y }).x - x));
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    pen?.drawImage(canvas, 0, 0);
    const bytes = pen?.getImageData(x - reach, y - 1.6 * reach, 2 * reach, 2 * reach).data ?? [];
    let pale = 0;
    for (let at = 0; at < bytes.length; at += 4) if (Math.min(...bytes.slice(at, at + 3)) > 185) pale++;
    return pale / (bytes.length / 4);
  },
};

export type Harness = typeof harness;
Object.assign(window, { harness });
