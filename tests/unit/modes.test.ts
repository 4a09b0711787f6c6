import { COUNTDOWN_TICKS } from "@oneball/shared/match/putting";
import { overPar } from "@oneball/shared/match/scoring";
import { mayPutt } from "@oneball/shared/match/turns";
import { NOBODY } from "@oneball/shared/match/world";
import { describe, expect, test } from "vitest";
import { begin, box } from "../support/green.ts";

const SECOND = 60;
const TAP_IN = { par: 2, cup: [20, 0] };
const tap = (game, seat) => game.stroke(seat, 0, 1, 0.05);

describe("turns", () => {
  const turns = (people, holes = {}, bots = 0) => begin(holes, { mode: "turns", people, bots });

  test("go round the seats, and carry on into the next hole", () => {
    const game = turns(3, [TAP_IN, {}]);
    const order = [];
    for (let stroke = 0; stroke < 3; stroke++) {
      order.push(game.world.turn);
      tap(game, game.world.turn);
    }
    game.stroke(0, 20, -4, 0.7);
    game.until(() => game.world.hole === 1);
    expect([...order, game.world.turn]).toEqual([0, 1, 2, 1]);
  });

  test("a putt or an aim out of turn, or while the ball rolls, changes nothing", () => {
    const game = turns(2);
    game.putt(1, 1, 0);
    game.cursor(1, 0, 0, { aim: [1, 0] });
    expect(game.world).toMatchObject({ phase: "aiming", strokes: 0 });
    expect(game.player(1).aimX).toBe(0);
    game.putt(0, 1, 0);
    game.putt(0, 0, 1);
    expect(game.world).toMatchObject({ strokes: 1, ball: { vy: 0 } });
  });

  test("a putt too soft to move the ball costs neither a stroke nor the turn", () => {
    const game = turns(2);
    game.putt(0, 1, 0, 0.01);
    game.putt(0, 0, 0, 1);
    expect(game.world).toMatchObject({ phase: "aiming", strokes: 0, turn: 0 });
  });

  test("someone who sits out 30 seconds is skipped until they act again", () => {
    const game = turns(2);
    game.wait(29 * SECOND);
    expect(game.world.turn).toBe(0);
    game.wait(SECOND);
    expect(game.world.turn).toBe(1);
    tap(game, 1);
    expect(game.world.turn).toBe(1);
    game.cursor(0, 50, 50);
    tap(game, 1);
    expect(game.world.turn).toBe(0);
  });

  test("the timer stands while the only others are bots, or people who are away", () => {
    const withBot = turns(1, {}, 1);
    withBot.wait(90 * SECOND);
    expect(withBot.world).toMatchObject({ turn: 0, turnSeconds: 30 });

    const game = turns(2);
    game.send({ type: "presence", seat: 1, connected: false });
    game.wait(90 * SECOND);
    expect(game.world).toMatchObject({ turn: 0, turnSeconds: 30 });
  });

  test("the turn passes at once when its holder leaves", () => {
    const game = turns(2);
    game.send({ type: "leave", seat: 0 });
    expect(game.world.turn).toBe(1);
  });

  test("a turn outlasts a reload, and waits no longer than ten seconds for a dropped link", () => {
    const game = turns(2);
    game.send({ type: "presence", seat: 0, connected: false });
    game.wait(8 * SECOND);
    game.send({ type: "presence", seat: 0, connected: true });
    expect(game.world).toMatchObject({ turn: 0, turnSeconds: 30 });

    game.wait(20 * SECOND);
    game.send({ type: "presence", seat: 0, connected: false });
    game.wait(10 * SECOND);
    expect(game.world.turn).toBe(1);
  });

  test("a held turn outlasts the timer, and is a usual one once it is let go", () => {
    const game = turns(2);
    game.send({ type: "holdTurn", seat: 1, held: true });
    expect(game.world.turnSeconds).toBe(30);
    game.send({ type: "holdTurn", seat: 0, held: true });
    game.wait(50 * SECOND);
    game.send({ type: "holdTurn", seat: 0, held: false });
    expect(game.world).toMatchObject({ turn: 0, turnSeconds: 30 });
  });

  test("the ball rolls on when its putter leaves, and someone who joins meanwhile gets a turn", () => {
    const game = turns(1);
    game.putt(0, 1, 0);
    game.send({ type: "leave", seat: 0 }, { type: "join", seat: 5, bot: false });
    game.until(() => game.world.phase === "aiming");
    expect(game.world.ball.x).toBeCloseTo(146.04, 2);
    expect(game.world.turn).toBe(5);
  });
});

describe("together", () => {
  const together = (people) => begin({}, { mode: "together", people });

  test("fires the mean of the arrows, as one stroke, when all have let go", () => {
    const game = together(2);
    game.putt(0, 1, 0);
    expect(game.world.phase).toBe("aiming");
    game.putt(1, 0, 1, 1.5);
    expect(game.world.ball.vx / 0.98).toBeCloseTo(1.5);
    expect(game.world.ball.vy / 0.98).toBeCloseTo(0.75);
    expect(game.world).toMatchObject({ strokes: 1, players: [{ putts: 1 }, { putts: 1 }] });
  });

  test("fires after the countdown, with the arrows still being drawn", () => {
    const game = together(2);
    game.cursor(1, 0, 0, { aim: [0, 1] });
    game.putt(0, 1, 0);
    game.wait(COUNTDOWN_TICKS - 1);
    expect(game.world.phase).toBe("aiming");
    game.wait(1);
    expect(game.world.ball.vy).toBeGreaterThan(1);
  });

  test("waits for an absent player once, and not again", () => {
    const game = together(2);
    game.putt(0, 1, 0, 0.2);
    game.until(() => game.world.strokes === 1 && game.world.phase === "aiming");
    game.putt(0, 1, 0);
    expect(game.world.phase).toBe("rolling");
  });

  test("arrows that cancel out cost no stroke, and the team aims again", () => {
    const game = together(2);
    game.putt(0, 1, 0);
    game.putt(1, -1, 0);
    expect(game.world).toMatchObject({ phase: "aiming", strokes: 0, fireTick: 0 });
    expect(game.player(0).locked).toBe(false);
  });
});

test("in free, anyone may putt a resting ball, and the first of two in one tick has it", () => {
  const game = begin({}, { people: 2 });
  game.send({ type: "roll", seat: 1, x: 1, y: 0, force: 1 }, { type: "roll", seat: 0, x: 0, y: 1, force: 1 });
  expect(game.world).toMatchObject({ putter: 1, strokes: 1, ball: { vy: 0 } });
  expect(mayPutt(game.world, 0)).toBe(false);
});

describe("practice", () => {
  test("takes putts on a rolling ball, keeps no score, and puts a sunk ball back on the tee", () => {
    const game = begin(TAP_IN, { mode: "practice", people: 2 });
    game.putt(0, 1, 0, 0.3);
    game.stroke(1, 1, 0, 0.4);
    expect(game.world.phase).toBe("sunk");
    game.until(() => game.world.phase === "aiming");
    expect(game.world).toMatchObject({ strokes: 0, card: [], ball: { x: 0, y: 0 } });
  });

  test.each([
    ["practice", 0.1],
    ["free", 0.02],
  ])("a slider moved in %s leaves the spring at %f", (mode, springScale) => {
    const game = begin({}, { mode });
    game.send({ type: "tune", settings: { springScale: 0.1 } });
    expect(game.world.settings.springScale).toBe(springScale);
  });
});

describe("the card", () => {
  test("has each hole's strokes and who putted and sank it, and the round ends after the last", () => {
    const game = begin([TAP_IN, TAP_IN], { people: 2 });
    tap(game, 0);
    game.stroke(1, 1, 0, 0.7);
    game.until(() => game.world.hole === 1);
    expect(game.world.strokes).toBe(0);
    game.stroke(1, 1, 0, 0.7);
    game.until(() => game.world.phase === "finished");
    expect(game.world.card).toEqual([
      { strokes: 2, par: 2, sankBy: 1, putters: 0b11, helpers: 0 },
      { strokes: 1, par: 2, sankBy: 1, putters: 0b10, helpers: 0 },
    ]);
    expect(game.player(1)).toMatchObject({ putts: 2, sinks: 2 });
    expect(overPar(game.world.card)).toBe(-1);
  });

  test.each([
    ["by putts", {}, 7],
    ["by penalties", { surfaces: [{ kind: "water", shape: box(-9, 1, 9, 9) }] }, 4],
  ])("a hole is given up at five over par, %s", (_, hole, putts) => {
    const game = begin({ ...hole, par: 2 });
    for (let putt = 0; putt < putts; putt++) {
      game.until(() => game.world.phase === "aiming");
      tap(game, 0);
    }
    game.until(() => game.world.phase === "conceded");
    expect(game.world.card).toMatchObject([{ strokes: 7, par: 2, sankBy: NOBODY }]);
  });

  test("nothing carries over into a round that is started in mid-stroke", () => {
    const game = begin([TAP_IN, {}]);
    game.stroke(0, 1, 0, 0.7);
    game.until(() => game.world.hole === 1);
    game.putt(0, 1, 0);
    const { course, courseId } = game.world;
    game.send({ type: "start", course, courseId, mode: "turns" });
    expect(game.world).toMatchObject({
      hole: 0,
      strokes: 0,
      card: [],
      phase: "aiming",
      turn: 0,
      ball: { x: 0, vx: 0 },
    });
    expect(game.player(0)).toMatchObject({ putts: 0, assists: 0, sinks: 0 });
  });

  test("a finished hole stays on the card as it was, and the next person in a seat starts with no credits", () => {
    const game = begin([TAP_IN, {}]);
    game.stroke(0, 1, 0, 0.7);
    game.send({ type: "leave", seat: 0 }, { type: "join", seat: 0, bot: false });
    expect(game.world.card).toEqual([{ strokes: 1, par: 2, sankBy: 0, putters: 1, helpers: 0 }]);
    expect(game.player(0)).toMatchObject({ putts: 0, sinks: 0 });
  });
});
