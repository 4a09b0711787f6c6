import { TICK_MS } from "@oneball/client/net/clock";
import { extrapolateCursors } from "@oneball/client/net/extrapolation";
import { localSession } from "@oneball/client/net/local";
import { createPredictor, draw, receive, roll, setPaused, steer } from "@oneball/client/net/predictor";
import { addMove, startTimeline, worldAt } from "@oneball/client/net/timeline";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cloneWorld } from "@oneball/shared/match/world";
import { expect, test } from "vitest";
import { team } from "../../bench/network/contested.ts";
import { OPEN_GREEN } from "../../bench/network/greens.ts";
import { badLink } from "../../bench/network/link.ts";
import { simulate } from "../../bench/network/simulation.ts";
import { drawnBall, ownPutts } from "../../bench/network/smoothness.ts";
import { playTouches } from "../../bench/network/touches.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each([0, 50, 150, 250])(
  "at %i ms my moves are in the next frame, and my putts need no correction",
  (ms) => {
    const { cursors, aims, putts, exact, throughMovers } = ownPutts(badLink(ms), 11, 90);
    expect(throughMovers).toBeGreaterThan(5);
    for (const { passed, of } of [cursors, aims, putts, exact]) {
      expect(of).toBeGreaterThan(9);
      expect(passed).toBe(of);
    }
  },
);

test("another's touches are predicted with a third of the error that frozen pucks give, or less", () => {
  const { touches, ours, usual } = playTouches([
    { seed: 11, seconds: 240, link: badLink(150), models: team(2) },
  ]).contested;
  expect(touches).toBeGreaterThan(20);
  expect(sum(ours)).toBeLessThan(sum(usual) / 3);
});

/** The extrapolation for seat 1, whose cursor was at these places in three patches. The ball is at (-70, 5). */
function extrapolateIn(phase, places) {
  const world = createWorld({ course: OPEN_GREEN, courseId: "green", mode: "free" });
  const worlds = places.map(([x, y]) => {
    const moves = [
      { type: "join", seat: 1, bot: false },
      { type: "cursor", seat: 1, x, y },
    ];
    for (const inputs of [moves, [], []]) step(world, inputs);
    return { ...cloneWorld(world), phase };
  });
  return extrapolateCursors(worlds.reverse(), 0).get(1) ?? [];
}

const extrapolateAfter = (...places) => extrapolateIn("rolling", places);
const reachAfter = (...xs) =>
  Math.abs((extrapolateAfter(...xs.map((x) => [x, 5])).at(-1)?.x ?? xs[2]) - xs[2]);

test("a cursor that has stopped is predicted to stay, and one that twitches back not to leap", () => {
  expect(reachAfter(0, 20, 20)).toBe(0);
  expect(extrapolateAfter([0, 5], [20, 5], [19.875, 5])[0].x).toBeCloseTo(19.5, 0);
});

test("a movement is predicted to go further if it is speeding up, or making for the ball, and a flick to be over", () => {
  expect(reachAfter(0, 2, 6)).toBeGreaterThan(4 * reachAfter(0, 8, 12));
  expect(reachAfter(0, -4, -8)).toBeGreaterThan(1.5 * reachAfter(0, 4, 8));
  expect(reachAfter(0, 0, 60)).toBeLessThan(10);
});

test("while the ball rests, a nudge of a centimetre is not taken for a long movement", () => {
  const nudge = [0, 0, -1].map((x) => [x, 5]);
  expect(extrapolateIn("aiming", nudge).at(-1).x).toBeGreaterThanOrEqual(-10);
});

test("a cursor that circles is predicted to keep turning", () => {
  const [first, second] = extrapolateAfter([0, 0], [4, -1], [8, -1]);
  expect(first.y).toBeGreaterThan(-1);
  expect((second.y - first.y) / (second.x - first.x)).toBeGreaterThan((first.y + 1) / (first.x - 8));
});

test("a timeline has the same worlds and events in whatever order its ticks and moves come", () => {
  const { world } = alone("free");
  const putt = { type: "roll", x: -1, y: 0, force: 1.35, tick: 5 };
  const cursor = { type: "cursor", x: -110, y: 5, tick: 19 };
  const extrapolations = new Map([[1, [0, 1, 2].map((patch) => ({ x: -120, y: patch }))]]);
  const inOrder = startTimeline(world, 0, [putt, cursor], extrapolations);
  const worlds = Array.from({ length: 60 }, (_, ticks) => worldAt(inOrder, world.tick + ticks));
  expect(inOrder.events.length).toBeGreaterThan(1);

  const jumbled = startTimeline(world, 0, [putt], extrapolations);
  for (const ticks of [40, 8]) worldAt(jumbled, world.tick + ticks);
  addMove(jumbled, cursor);
  for (const ticks of [59, 1, 30, 29, 45])
    expect(worldAt(jumbled, world.tick + ticks)).toEqual(worlds[ticks]);
  expect(jumbled.events).toEqual(inOrder.events);
});

test("corrections are smoothed without entering a wall, and leave the server's very ball", () => {
  const { inWall, drawnSteps, rawSteps, atRest } = drawnBall(badLink(250), 11, 60);
  const leaps = (steps) => steps.filter((cm) => cm > 10).length;
  expect(inWall).toBe(0);
  expect(leaps(drawnSteps)).toBeLessThan(leaps(rawSteps) / 4);
  expect(atRest.of).toBeGreaterThan(100);
  expect(atRest.passed).toBe(atRest.of);
});

test("every player hears each putt once, and cursors go out on a patch's first tick, one at most", () => {
  const heard = [0, 0, 0];
  const scenario = { seed: 12, seconds: 60, link: badLink(150), course: OPEN_GREEN, models: team(3) };
  const { events, moves } = simulate(scenario, (view) => {
    heard[view.seat] += view.events.filter(({ kind, tick }) => kind === "putt" && tick < 3400).length;
  });
  const putts = events.filter(({ kind, tick }) => kind === "putt" && tick < 3400).length;
  expect(putts).toBeGreaterThan(5);
  expect(heard).toEqual([putts, putts, putts]);

  const stamps = moves.filter(({ type, seat }) => type === "cursor" && seat === 0).map(({ tick }) => tick);
  expect(new Set(stamps.map((tick) => tick % 3))).toEqual(new Set([1]));
  expect(new Set(stamps).size).toBe(stamps.length);
});

test("two seconds after a server stall the lead is what it was, and inputs are on time again", () => {
  const leads = { before: [], after: [] };
  const link = { ...badLink(150), loss: 0 };
  const scenario = { seed: 13, seconds: 14, link, course: OPEN_GREEN, models: team(2), stall: [5000, 7000] };
  const { moves } = simulate(scenario, ({ now, predictor }) => {
    const lead = predictor.tick - predictor.timeline.base.tick;
    if (now > 3000 && now < 5000) leads.before.push(lead);
    if (now > 9000) leads.after.push(lead);
  });
  expect(sum(leads.after) / leads.after.length).toBeCloseTo(sum(leads.before) / leads.before.length, 0);
  expect(moves.slice(-80).filter(({ onTime }) => !onTime)).toEqual([]);
});

/** One player and a server that is stepped manually, with no delay between them. */
function alone(mode, course = OPEN_GREEN) {
  const world = createWorld({ course, courseId: "green", mode });
  const sent = [];
  function run(inputs = []) {
    for (const each of [inputs, [], []]) step(world, each);
  }
  run([0, 1].map((seat) => ({ type: "join", seat, bot: false })));
  const now = () => world.tick * TICK_MS;
  const predictor = createPredictor(cloneWorld(world), 0, now(), (move) => sent.push({ ...move, seat: 0 }));
  function patch(inputs?) {
    run(inputs);
    receive(predictor, cloneWorld(world), 0, now());
    return draw(predictor, now() + 1);
  }
  return { world, predictor, sent, now, patch };
}

test("a putt that is held up does not spring back to the tee, and is struck once", () => {
  const { world, predictor, sent, now, patch } = alone("practice");
  roll(predictor, { x: 1, y: 0, force: 0.5 }, now());
  for (let count = 0; count < 6; count++) expect(patch().world.ball.x).toBeGreaterThan(-70);
  expect(patch(sent).world.ball.vx).toBeCloseTo(world.ball.vx, 1);
});

test("a page that wakes to a minute of patches skips their predictions, and emits none of their old events", () => {
  const { world, predictor } = alone("free");
  const woken = 3603 * TICK_MS;
  step(world, [{ type: "roll", seat: 1, x: 1, y: 0, force: 0.5 }]);
  while (world.tick < 3603) {
    step(world, []);
    if (world.tick % 3 === 0) receive(predictor, cloneWorld(world), 0, woken);
    if (world.tick === 3000) expect(predictor.timeline.worlds).toHaveLength(1);
  }
  expect(draw(predictor, woken)).toMatchObject({ world: { ball: world.ball }, events: [] });
});

test("a sunk putt is emitted only once the server has it", () => {
  const course = { ...OPEN_GREEN, holes: [{ ...OPEN_GREEN.holes[0], cup: [-55, 5] }] };
  const { world, predictor, sent, now, patch } = alone("free", course);
  roll(predictor, { x: 1, y: 0, force: 0.3 }, now());
  const unanswered = createPredictor(cloneWorld(world), 0, now(), () => {});
  roll(unanswered, { x: 1, y: 0, force: 0.3 }, now());
  const foreseen = draw(unanswered, now() + 1000);
  expect(foreseen.world.phase).toBe("sunk");
  expect(foreseen.events.map(({ kind }) => kind)).toEqual(["putt"]);
  const emitted = Array.from({ length: 30 }, () => patch(sent.splice(0)).events).flat();
  expect(emitted.map(({ kind }) => kind)).toEqual(["putt", "sunk"]);
});

test("in together, a cursor that was waiting to go does not take back the arrow let go after it", () => {
  const { world, predictor, sent, now, patch } = alone("together");
  steer(predictor, { x: 1, y: 2, aim: [0.5, 0] }, now());
  roll(predictor, { x: 1, y: 0, force: 0.5 }, now());
  for (let count = 0; count < 4; count++) patch(sent.splice(0));
  expect(world.players[0]).toMatchObject({ locked: true, spring: { targetX: 1 } });
});

test("a game in the tab shows a putt in the next frame, and its bot takes the next turn", () => {
  const session = localSession({ course: OPEN_GREEN, courseId: "green", mode: "turns" }, { bots: 1 });
  session.frame(0);
  session.roll({ x: 1, y: 0, force: 0.2 });
  expect(session.frame(TICK_MS * 1.1).world.ball.x).toBeGreaterThan(-70);
  for (let now = 100; now < 30_000 && session.confirmed().world.strokes < 2; now += 50) session.frame(now);
  expect(session.confirmed().world.players.map(({ putts }) => putts)).toEqual([1, 1]);
});

test("a game in the tab names its bots as a room does, and keeps a removed bot's putts on the card", () => {
  const course = { ...OPEN_GREEN, holes: OPEN_GREEN.holes.slice(0, 1) };
  const session = localSession(
    { course, courseId: "green", mode: "turns" },
    { bots: 2, spectate: true, seed: 1 },
  );
  let now = 0;
  const playUntil = (done) => {
    for (const end = now + 30_000; now < end && !done(session.confirmed()); now += 50) session.frame(now);
  };
  const [first, second] = session.confirmed().people.seated.values();
  expect([first.name, second.name]).toEqual(["Bot 1", "Bot 2"]);

  playUntil(({ world }) => world.strokes === 1 && world.phase === "aiming");
  session.send("remove", { sessionId: first.sessionId });
  session.send("giveUp", undefined);
  playUntil(({ people }) => people.scorecard.team.length > 0);
  expect(session.confirmed().people.scorecard.team).toMatchObject([
    { name: "Bot 1", putts: 1 },
    { name: "Bot 2" },
  ]);
});

test("in a pause the drawn ball stands where it was, nothing is sent, and play goes on without a jump", () => {
  const world = createWorld({ course: OPEN_GREEN, courseId: "green", mode: "free" });
  step(world, [{ type: "join", seat: 0, bot: false }]);
  step(world, [{ type: "roll", seat: 0, x: 1, y: 0, force: 0.8 }]);
  step(world, []);
  const sent = [];
  let now = 0;
  const predictor = createPredictor(cloneWorld(world), 0, now, (move) => sent.push(move));
  const drawnX = () => draw(predictor, now).world.ball.x;
  function patch(paused) {
    now += paused ? 1000 : 3 * TICK_MS;
    if (!paused) for (let count = 0; count < 3; count++) step(world, []);
    setPaused(predictor, paused);
    receive(predictor, cloneWorld(world), 0, now);
    return drawnX();
  }

  const [earlier, before] = [patch(false), patch(false)];
  expect(patch(true)).toBe(before);
  steer(predictor, { x: 5, y: 5 }, now);
  roll(predictor, { x: 0, y: 1, force: 1 }, now);
  expect([patch(true), patch(true)]).toEqual([before, before]);
  const moved = patch(false) - before;
  expect(moved).toBeGreaterThan(0);
  expect(moved).toBeLessThanOrEqual(before - earlier);
  expect(sent).toEqual([]);
});
