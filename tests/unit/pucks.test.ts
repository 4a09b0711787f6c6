import { isGhost, touchCap } from "@oneball/shared/match/pucks";
import { describe, expect, test } from "vitest";
import { begin } from "../support/green.ts";

/** Seat 0 putts along x, and this seat swings its puck across the ball's line, into it. */
function swingAtBall(game, seat) {
  game.cursor(seat, 48, 25);
  game.wait(120);
  game.putt(0, 1, 0, 2);
  game.wait(16);
  game.cursor(seat, 48, -10);
}

function changeFromTouch(game) {
  let before = { vx: 0, vy: 0 };
  game.until(() => {
    if (game.saw("touch").length === 0) before = { ...game.world.ball };
    return game.saw("touch").length > 0;
  }, 100);
  const { vx, vy } = game.world.ball;
  return Math.hypot(vx - before.vx * 0.98, vy - before.vy * 0.98);
}

test("a swinging puck turns the rolling ball by no more than the cap, and earns an assist", () => {
  const game = begin({}, { people: 2 });
  swingAtBall(game, 1);
  expect(changeFromTouch(game)).toBeCloseTo(0.8);
  expect(game.world.ball.vy).toBeLessThan(0);
  expect(game.player(1)).toMatchObject({ spent: true, assists: 1 });
});

test("the cap shrinks as more people help, and those who sit still do not count", () => {
  const caps = [2, 4, 16].map((people) => {
    const game = begin({}, { people });
    for (let seat = 2; seat < people; seat++) game.cursor(seat, -90, -90);
    swingAtBall(game, 1);
    return changeFromTouch(game);
  });
  expect(caps[1]).toBeLessThan(caps[0] / 2);
  expect(caps[2]).toBeLessThan(caps[1] / 2);

  const game = begin({}, { people: 16 });
  for (let seat = 2; seat < 16; seat++) game.cursor(seat, -90, -90);
  game.wait(400);
  game.cursor(1, 0, 90);
  expect(touchCap(game.world)).toBeCloseTo(caps[0]);
});

test("a puck has one touch in a stroke, and gets it back for the next", () => {
  const game = begin({}, { people: 2 });
  swingAtBall(game, 1);
  while (game.world.phase === "rolling") game.cursor(1, game.world.ball.x, game.world.ball.y);
  expect(game.saw("touch")).toHaveLength(1);
  expect(game.player(1).spent).toBe(false);
});

test("no puck moves a resting ball", () => {
  const game = begin({}, { people: 2 });
  for (const x of [-30, 30, -30]) {
    game.cursor(1, x, 0);
    game.wait(40);
  }
  expect(game.world).toMatchObject({ phase: "aiming", ball: { x: 0, y: 0 } });
});

describe("the ball passes through a puck", () => {
  function expectUntouched(game) {
    game.until(() => game.world.phase !== "rolling");
    expect(game.saw("touch")).toEqual([]);
  }

  test("that is still", () => {
    const game = begin({}, { people: 2 });
    game.cursor(1, 50, 2);
    game.wait(120);
    game.putt(0, 1, 0);
    expectUntouched(game);
  });

  test("near the cup", () => {
    const game = begin({ cup: [48, 8] }, { people: 2 });
    swingAtBall(game, 1);
    expectUntouched(game);
  });

  test("that is the putter's, while someone else is helping", () => {
    const game = begin({}, { people: 2 });
    game.cursor(1, -90, -90);
    swingAtBall(game, 0);
    expectUntouched(game);
  });
});

test("a puck is a ghost before its player's first cursor", () => {
  const game = begin();
  game.player(0).spring.vx = 1;
  expect(isGhost(game.world, game.player(0))).toBe(true);
  game.cursor(0, 90, 90);
  expect(isGhost(game.world, game.player(0))).toBe(false);
});

test("the putter's own puck is solid when nobody else has moved, but earns no assist", () => {
  const game = begin({}, { people: 2 });
  swingAtBall(game, 0);
  expect(changeFromTouch(game)).toBeGreaterThan(0);
  expect(game.player(0).assists).toBe(0);
});

test.for(["turns", "together", "free", "practice"])(
  "in %s a putt stops its player's puck at the cursor, so one that was still swinging is not in the way",
  (mode) => {
    for (let lead = 1; lead < 60; lead += 3) {
      const game = begin({}, { mode });
      game.cursor(0, 30, 0);
      game.wait(lead);
      game.stroke(0, 1, 0);
      expect(game.saw("touch")).toEqual([]);
      expect(game.player(0).spring).toMatchObject({ x: 30, y: 0 });
    }
  },
);

test("in together every puck is solid", () => {
  const game = begin({}, { mode: "together", people: 2 });
  game.putt(0, 1, 0);
  game.putt(1, 1, 0);
  game.send(...[0, 1].map((seat) => ({ type: "cursor", seat, x: 90, y: 90 })));
  expect(game.world.phase).toBe("rolling");
  expect(game.world.players.map((player) => isGhost(game.world, player))).toEqual([false, false]);
});

test("a puck passes through walls", () => {
  const game = begin({
    walls: [
      {
        points: [
          [50, -200],
          [50, 200],
        ],
      },
    ],
  });
  game.cursor(0, 100, 0);
  game.wait(200);
  expect(game.player(0).spring).toMatchObject({ x: 100, y: 0 });
});
