// What the camera owes a helper on a small screen, all along the way from the tee to the cup.
import { createHover } from "@oneball/client/input/hover";
import { toGround, toScreen } from "@oneball/client/scene/camera/projection";
import { createRig } from "@oneball/client/scene/camera/rig";
import { terrainOf } from "@oneball/client/scene/terrain";
import { BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import { layoutOf, onCourse } from "@oneball/shared/course/layout";
import { inBox, toVec } from "@oneball/shared/geometry/shapes";
import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import { SEATS } from "@oneball/shared/match/world";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import { direction, distance } from "@oneball/shared/motion/exact";
import { findRoute, wayFrom } from "@oneball/shared/solver/route";
import { worldOn } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { describe, expect, test } from "vitest";
import { box, holeWith } from "../support/green.ts";

const [WIDTH, HEIGHT] = [390, 664];
/** What the HUD covers on that screen. */
const INSETS = { top: 96, right: 12, bottom: 100, left: 12 };
/** Centimetres of the green round the ball that must be in view: two thirds of a second at its top speed. */
const AHEAD = 120;
/** Pixels across a puck, at the far side of the view. */
const LEAST_PUCK = 7;

const STRAIGHT = holeWith({
  name: "Straight",
  tee: [-730, 0],
  cup: [730, 0],
  outline: box(-750, -40, 750, 40),
});
/** It sets off away from the cup, and is too large for the screen both ways. */
const WINDING = holeWith({
  name: "Winding",
  tee: [-260, -200],
  cup: [-260, 200],
  outline: [
    [-300, -240],
    [300, -240],
    [300, 240],
    [-300, 240],
    [-300, 160],
    [220, 160],
    [220, -160],
    [-300, -160],
  ],
});

function cameraOn(hole, pointer) {
  const [rig, terrain, world] = [createRig(pointer), terrainOf(hole), worldOn(hole)];
  rig.resize(WIDTH, HEIGHT);
  rig.controls.setInsets(INSETS);
  const wait = (seconds) => rig.advance(world, terrain, seconds, false);
  const screenAt = (at) => toScreen(rig.afterFlyover(), rig.screen, at, terrain.heightAt(at));
  const groundAt = (x, y) => toGround(rig.afterFlyover(), rig.screen, { x, y }, terrain);
  wait(0);
  return { ...rig.controls, world, wait, screenAt, groundAt };
}

const ways = new Map();

/** Takes the ball along the route at its top speed, and pauses every 20 cm. A tunnel takes its time too. */
function* roll({ world, wait }) {
  const [hole] = world.course.holes;
  if (!ways.has(hole)) ways.set(hole, wayFrom(finish(findRoute(hole, SEATS)), toVec(hole.tee)));
  const { ball } = world;
  world.phase = "rolling";
  for (const [index, to] of ways.get(hole).entries()) {
    const far = distance(ball, to) || 1;
    const speed = far > 10 ? 0 : MAX_SPEED;
    Object.assign(ball, to, { vx: (speed * (to.x - ball.x)) / far, vy: (speed * (to.y - ball.y)) / far });
    wait(speed ? far / speed / 60 : 0.8);
    if (index % 4 === 0) yield ball;
  }
}

const isClear = ({ x, y }) => x > 0 && x < WIDTH && y > INSETS.top && y < HEIGHT - INSETS.bottom;

function faultAt(camera, ball) {
  const layout = layoutOf(camera.world.course.holes[0]);
  const seen = camera.screenAt(ball);
  if (!isClear(seen)) return "out of view";
  if ((2 * PUCK_RADIUS) / seen.pixel < LEAST_PUCK) return "too small";
  for (let degrees = 0; degrees < 360; degrees += 30) {
    const way = direction(degrees);
    const spot = { x: ball.x + way.x * AHEAD, y: ball.y + way.y * AHEAD };
    if (onCourse(layout, spot.x, spot.y) && !isClear(camera.screenAt(spot))) return "nothing ahead";
  }
  const touched = camera.groundAt(seen.x, seen.y);
  return inBox(layout.cursorBounds, touched.x, touched.y) ? undefined : "out of reach";
}

describe.for([STRAIGHT, WINDING, ...BUILT_IN_HOLES])("$name", (hole) => {
  test("a helper who keeps swiping sees the ball and the green round it, large enough to touch", () => {
    const camera = cameraOn(hole, "finger");
    camera.hold("loose");
    const faults = [];
    for (const ball of roll(camera)) {
      const fault = faultAt(camera, ball);
      if (fault) faults.push(`${fault} at ${ball.x}, ${ball.y}`);
    }
    expect(faults).toEqual([]);
  });

  test("the ground stands still under a finger that is down, and under a mouse", () => {
    const [finger, mouse] = [cameraOn(hole, "finger"), cameraOn(hole, "mouse")];
    finger.hold("firm");
    for (const camera of [finger, mouse]) {
      const before = camera.groundAt(100, 300);
      for (const ball of roll(camera))
        if (camera === mouse) expect(isClear(camera.screenAt(ball))).toBe(true);
      expect(camera.groundAt(100, 300)).toEqual(before);
    }
  });
});

test("a finger stops a view that is on the move, which catches up soon after it lifts", () => {
  const camera = cameraOn(STRAIGHT, "finger");
  const rolling = roll(camera);
  for (let pause = 0; pause < 30; pause++) rolling.next();
  camera.hold("firm");
  const before = camera.groundAt(100, 300);
  const ball = [...rolling].at(-1);
  expect([camera.groundAt(100, 300), faultAt(camera, ball)]).toEqual([before, "out of view"]);
  camera.hold("loose");
  camera.wait(0.5);
  expect(faultAt(camera, ball)).toBeUndefined();
});

test("a followed view stands still through a full putt along the hole", () => {
  const camera = cameraOn(STRAIGHT, "finger");
  const before = camera.groundAt(100, 300);
  for (const ball of roll(camera)) if (ball.x > STRAIGHT.tee[0] + 146) break;
  expect(distance(camera.groundAt(100, 300), before)).toBeLessThan(0.01);
});

test("where a zoomed view has moved under a still mouse, a nudge leaves the puck where it stands", () => {
  const camera = cameraOn(STRAIGHT, "mouse");
  camera.zoom(4);
  const steered = [];
  const controller = {
    world: () => camera.world,
    puttedAt: () => undefined,
    arrow: () => undefined,
    device: () => "mouse",
    setDevice() {},
    steer: (to) => steered.push(to),
  };
  const hover = createHover(camera, controller, () => undefined);
  const moveTo = (x) => hover.move("mouse", { x, y: 300 }, 0);
  [100, 102].forEach(moveTo);
  Array.from(roll(camera));
  moveTo(104);
  expect(steered).toHaveLength(2);
  [200, 202].forEach(moveTo);
  expect(steered).toHaveLength(4);
});
