import { toGround, toScreen } from "@oneball/client/scene/camera/projection";
import { createRig } from "@oneball/client/scene/camera/rig";
import { terrainOf } from "@oneball/client/scene/terrain";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { courseFormat } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { createWorld } from "@oneball/shared/match/round";
import { expect, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { box, holeWith } from "../support/green.ts";

const course = BUILT_IN_COURSES[0];
const insets = { top: 70, right: 10, bottom: 50, left: 30 };
const SCREENS = [
  [1440, 900],
  [390, 844],
  [844, 390],
];

function cameraOn(hole, [width, height] = SCREENS[0], view = "play") {
  const rig = createRig("finger");
  const terrain = terrainOf(hole);
  const world = createWorld({ course: { ...course, holes: [hole] }, courseId: "", mode: "free" });
  rig.resize(width, height);
  rig.controls.setView(view);
  rig.controls.setInsets(insets);
  const wait = (seconds, reducedMotion = false) => rig.advance(world, terrain, seconds, reducedMotion);
  const screenAt = (at) => toScreen(rig.afterFlyover(), rig.screen, at, terrain.heightAt(at));
  const isClear = (at) => {
    const { x, y } = screenAt(at);
    return x > insets.left && x < width - insets.right && y > insets.top && y < height - insets.bottom;
  };
  const groundAt = (at) => toGround(rig.afterFlyover(), rig.screen, at, terrain);
  return { ...rig.controls, world, wait, screenAt, groundAt, isClear };
}

test.for(SCREENS)("at %i by %i every built-in hole is whole and clear of the menus", (screen) => {
  for (const hole of course.holes) {
    const camera = cameraOn(hole, screen);
    camera.wait(0);
    expect(layoutOf(hole).outline.every(camera.isClear), hole.name).toBe(true);
  }
});

test("on an upright phone a long hole runs up the screen, from the tee to the cup", () => {
  const [hole] = course.holes;
  const camera = cameraOn(hole, SCREENS[1]);
  camera.wait(0);
  const [tee, cup] = [hole.tee, hole.cup].map(([x, y]) => camera.screenAt({ x, y }));
  expect(tee.y - cup.y).toBeGreaterThan(350);
});

test("the ground under a pixel is drawn at that pixel, on slopes and from any side", () => {
  for (const hole of course.holes.filter(({ slopes }) => slopes.length > 0)) {
    const camera = cameraOn(hole);
    camera.wait(0);
    camera.turn(1);
    camera.tilt(-0.4);
    camera.zoom(2);
    for (let x = 0; x <= 1440; x += 120) {
      const back = camera.screenAt(camera.groundAt({ x, y: x / 2 }));
      expect(Math.hypot(back.x - x, back.y - x / 2)).toBeLessThan(0.1);
    }
  }
});

test("a pointer on a terrace picks its top, and not the ground that it hides", () => {
  const camera = cameraOn(holeWith({ terraces: [{ shape: box(-100, 40, 100, 46), height: 40 }] }));
  camera.wait(0);
  for (let x = -90; x <= 90; x += 30)
    expect(camera.groundAt(camera.screenAt({ x, y: 43 }))).toEqual({
      x: expect.closeTo(x, 1),
      y: expect.closeTo(43, 1),
    });
});

test("with the whole hole in view, the camera stands still wherever the ball goes", () => {
  const camera = cameraOn(course.holes[0]);
  camera.wait(0);
  const before = camera.screenAt({ x: 0, y: 0 });
  camera.world.ball.x = 70;
  camera.wait(1);
  expect(camera.screenAt({ x: 0, y: 0 })).toEqual(before);
});

test("it follows the ball over a hole larger than the screen, but not while it is held", () => {
  const [hole] = courseFormat.parse(courseOf([sprawling(0.1)])).holes;
  const camera = cameraOn(hole, SCREENS[1]);
  const { ball } = camera.world;
  camera.wait(0);
  expect(camera.isClear(ball)).toBe(true);

  const before = camera.screenAt({ x: 0, y: 0 });
  camera.hold("firm");
  Object.assign(ball, { x: 800, y: 300 });
  camera.setInsets({ ...insets, top: 60 });
  camera.wait(2);
  expect(camera.screenAt({ x: 0, y: 0 })).toEqual(before);
  expect(camera.isClear(ball)).toBe(false);

  camera.hold("none");
  camera.wait(2);
  expect(camera.isClear(ball)).toBe(true);
});

test("the plan is to scale, and keeps its place when the hole is edited", () => {
  const camera = cameraOn(course.holes[4], SCREENS[0], "plan");
  camera.wait(0);
  const [origin, east, south] = [0, 1, 2].map((nth) =>
    camera.screenAt({ x: nth === 1 ? 50 : 0, y: nth === 2 ? 50 : 0 }),
  );
  expect(east.x - origin.x).toBeGreaterThan(50);
  expect(south.y - origin.y).toBeCloseTo(east.x - origin.x);
  expect(east.y).toBeCloseTo(origin.y);

  camera.world.course = course;
  camera.wait(1);
  expect(camera.screenAt({ x: 0, y: 0 })).toEqual(origin);
});
