import { noteRoundTrip, TICK_MS } from "@oneball/client/net/clock";
import { createPredictor, draw, drawnLead, receive, steer } from "@oneball/client/net/predictor";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cloneWorld } from "@oneball/shared/match/world";
import { expect, test } from "vitest";
import { team } from "../../bench/network/contested.ts";
import { OPEN_GREEN } from "../../bench/network/greens.ts";
import { badLink } from "../../bench/network/link.ts";
import { touchFigures } from "../../bench/network/own-touches.ts";
import { playTouches } from "../../bench/network/touches.ts";

/** One page, two seconds into a room in which seat 0 has the turn. The server is stepped by hand. */
function page({ players = 4, seat = 1, ms = 150, mode = "turns" }) {
  const world = createWorld({ course: OPEN_GREEN, courseId: "green", mode });
  const joins = Array.from({ length: players }, (_, seat) => ({ type: "join", seat, bot: false }));
  for (const inputs of [joins, [], []]) step(world, inputs);
  const now = () => world.tick * TICK_MS;
  const sent = [];
  const predictor = createPredictor(cloneWorld(world), seat, now(), (move) => sent.push({ ...move, seat }));
  noteRoundTrip(predictor.clock, ms);
  function patch(inputs = []) {
    for (const each of [inputs, [], []]) step(world, each);
    receive(predictor, cloneWorld(world), seat, now());
    return draw(predictor, now()).world;
  }
  for (let count = 0; count < 40; count++) patch();
  return { world, predictor, sent, now, patch };
}

const delayMs = (options) => page(options).predictor.delay * TICK_MS;

test("there is no delay on a quick link, with no rival for the ball, or for whoever may putt", () => {
  for (const options of [{ players: 16, ms: 50 }, { players: 2 }, { seat: 0 }, { mode: "free" }])
    expect(delayMs(options)).toBe(0);
});

test("the delay grows with the team and the round trip, and stays under 120 ms", () => {
  const delays = [{ players: 3 }, { players: 4 }, { players: 16 }, { ms: 600 }].map(delayMs);
  for (const [index, delay] of delays.entries()) expect(delay).toBeGreaterThan(delays[index - 1] ?? 0);
  expect(delays.at(-1)).toBeLessThan(120);
});

test("when the turn comes the delay runs out within a second, and the game neither jumps nor stands", () => {
  const { predictor, patch } = page({ ms: 250 });
  let { tick } = patch([{ type: "leave", seat: 0 }]);
  for (let count = 0; count < 20; count++) {
    const next = patch().tick;
    expect(Math.abs(next - tick - 3)).toBeLessThan(0.7);
    tick = next;
  }
  expect(drawnLead(predictor)).toBe(predictor.clock.lead);
});

test("a delayed cursor is stamped as early as any other, and is drawn in every frame from the next", () => {
  const [delayed, prompt] = [page({}), page({ seat: 0 })];
  for (const { predictor, now } of [delayed, prompt]) steer(predictor, { x: 40, y: 20 }, now());
  for (let frame = 1; frame < 12; frame++) {
    const [{ world }] = [delayed, prompt].map(({ predictor, now }) =>
      draw(predictor, now() + frame * TICK_MS),
    );
    expect(world.players[1].spring).toMatchObject({ targetX: 40, targetY: 20 });
  }
  expect(delayed.sent).toMatchObject([{ tick: prompt.sent[0].tick }]);
});

test("while cursors wait for a lost packet the puck stays with the server's, and it goes on when they come", () => {
  const { world, predictor, sent, now, patch } = page({});
  const parked = world.players[1].spring.x;
  const puckAfter = (patches) => Array.from({ length: patches }, () => patch().players[1].spring).at(-1);
  steer(predictor, { x: parked + 50, y: 20 }, now());
  expect(puckAfter(4).x).toBeGreaterThan(parked + 3);
  const waiting = puckAfter(12);
  expect(waiting.x).toBeCloseTo(parked, 0);
  expect(waiting.targetX).toBe(parked + 50);
  patch(sent);
  expect(puckAfter(20).x).toBeCloseTo(parked + 50, 0);
});

test("in a team of eight at 150 ms, nine touches in ten count as their players saw them", () => {
  const link = { ...badLink(150), loss: 0 };
  const figures = touchFigures(playTouches([{ seed: 11, seconds: 60, link, models: team(8) }]).own);
  expect(figures.shown).toBeGreaterThan(40);
  expect(figures["confirmed %"]).toBeGreaterThan(90);
  expect(figures["applied unseen %"]).toBeLessThan(5);
});
