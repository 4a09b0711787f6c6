import { watchHudState } from "@oneball/client/game/hud-state";
import { keysAsSeen } from "@oneball/client/input/cube-keys";
import { localSession } from "@oneball/client/net/local";
import type { Stage } from "@oneball/client/scene/stage-types";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { createWorld } from "@oneball/shared/match/round";
import { KEYS } from "@oneball/shared/motion/cube";
import { expect, test } from "vitest";

test("with the view turned a quarter, the cube still moves the way that its key points, and turns as before", () => {
  const world = createWorld({ course: PRACTICE_COURSE, courseId: "", mode: "practice" });
  // The ground's x runs up the screen, as on an upright phone.
  const stage = { screenAt: ({ x, y }) => ({ x: y, y: -x }) } as Stage;
  expect(keysAsSeen(KEYS.shift | KEYS.up, stage, world)).toBe(KEYS.shift | KEYS.right);
  expect(keysAsSeen(KEYS.shift | KEYS.left, stage, world)).toBe(KEYS.shift | KEYS.up);
  expect(keysAsSeen(KEYS.left, stage, world)).toBe(KEYS.left);
});

test("while a puck swings and the ball rolls, the HUD renders only when the stroke starts and ends", () => {
  const session = localSession({ course: BUILT_IN_COURSES[0] as Course, courseId: "", mode: "turns" });
  const phases = [];
  let patches = 0;
  session.subscribe(() => patches++);
  watchHudState(session, ({ hud }) => phases.push(hud.phase));
  for (let frame = 0; frame < 360; frame++) {
    session.steer({ x: 30 * Math.sin(frame / 9), y: 80 });
    if (frame === 60) session.roll({ x: 1, y: 0, force: 0.5 });
    session.frame((frame * 1000) / 60);
  }
  expect(patches).toBeGreaterThan(80);
  expect(phases).toEqual(["aiming", "rolling", "aiming"]);
});
