import { createForecaster, FADE_TICKS } from "@oneball/client/scene/play/forecaster";
import { legsOf } from "@oneball/client/scene/play/legs";
import { cloneWorld } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { expect, test } from "vitest";
import { team } from "../../bench/network/contested.ts";
import { OPEN_GREEN } from "../../bench/network/greens.ts";
import { badLink } from "../../bench/network/link.ts";
import { simulate } from "../../bench/network/simulation.ts";
import { begin } from "../support/green.ts";

/** A full putt along x, with a second player's puck standing at this place. `look` is a frame. */
function putted(hole, [x, y]) {
  const game = begin(hole, { people: 2 });
  game.cursor(1, x, y);
  game.wait(90);
  game.putt(0, 1, 0);
  const forecaster = createForecaster();
  const look = (world = game.world) => forecaster(world);
  return { ...game, look, watch: (holds) => game.until(() => holds(look())) };
}

test("a roll that nobody touches is forecast once, to where it stops", () => {
  const { world, watch } = putted({}, [0, 90]);
  const seen = new Set();
  watch(({ current }) => !current || !seen.add(current));
  expect(world.phase).toBe("aiming");
  expect([...seen].map(({ lie }) => lie)).toEqual([{ x: world.ball.x, y: world.ball.y }]);
});

test("a touch swings the path in its own tick, and the old path fades under the toucher's seat", () => {
  const { world, look, watch, saw, wait } = putted({}, [50, 4]);
  const before = look().current;
  watch(() => saw("touch").length > 0);
  const { current, replaced } = look();
  expect(replaced).toEqual([{ forecast: before, seat: 1, tick: world.tick }]);
  expect(current.lie.y).toBeLessThan(before.lie.y - 10);
  wait(FADE_TICKS);
  expect(look().replaced).toEqual([]);
});

test("a predicted touch that the server takes back leaves no trace", () => {
  const { world, look, watch, saw } = putted({}, [50, 4]);
  const [untouched, { lie }] = [cloneWorld(world), look().current];
  watch(() => saw("touch").length > 0);
  expect(look(untouched)).toMatchObject({ current: { lie }, replaced: [] });
});

test("a gate that opens changes the path before the ball gets there", () => {
  const hole = {
    plates: [{ id: "p", at: [0, 60] }],
    gates: [{ from: [110, -20], to: [110, 20], plates: ["p"] }],
  };
  const { world, look, watch, cursor } = putted(hole, [0, 90]);
  expect(look().current.lie.x).toBeLessThan(110);
  cursor(1, 0, 60);
  watch(({ current }) => current.lie.x > 110);
  expect(world.ball.x).toBeLessThan(80);
});

test("a path is drawn in few legs, with a gap at a tunnel", () => {
  const { current } = putted({ tunnels: [{ from: [20, 0], to: [-50, -50], degrees: 90 }] }, [0, 90]).look();
  const legs = legsOf(current);
  const gaps = legs.slice(1).filter(({ from }, index) => distance(from, legs[index].to) > 0);
  expect(gaps).toMatchObject([{ from: { x: -50, y: -50 } }]);
  expect(legs.length).toBeLessThan(current.path.length / 5);
  expect(legs.at(-1).to).toBe(current.path.at(-1));
});

test("on a slow line every frame of a roll has a path, few make a new one, and no putt is taken for a touch", () => {
  const forecaster = createForecaster();
  const forecasts = [];
  let putter: number | undefined;
  const touchers = [];
  simulate({ seed: 12, seconds: 40, link: badLink(150), course: OPEN_GREEN, models: team(3) }, (view) => {
    if (view.seat !== 0) return;
    const { current } = forecaster(view.exact);
    if (view.exact.phase === "rolling") forecasts.push(current);
    for (const { kind, seat } of view.events) {
      if (kind === "putt") putter = seat;
      if (kind === "touch") touchers.push(seat === putter ? "putter" : "helper");
    }
  });
  expect(forecasts.length).toBeGreaterThan(500);
  expect(forecasts).not.toContain(undefined);
  expect(new Set(forecasts).size).toBeLessThan(forecasts.length / 10);
  expect(new Set(touchers)).toEqual(new Set(["helper"]));
});
