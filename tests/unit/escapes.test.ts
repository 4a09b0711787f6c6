import { mayGiveUp, mayTakeBack } from "@oneball/shared/match/escapes";
import { hashWorld } from "@oneball/shared/match/hash";
import { isObstructed } from "@oneball/shared/match/relief";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, holeOf } from "@oneball/shared/match/world";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { describe, expect, test } from "vitest";
import { begin, box } from "../support/green.ts";
import { fileOf, recordedMatch } from "../support/recordings.ts";

const takeBack = (seat, to) => ({ type: "takeBack", seat, to });

function expectIgnored({ world }, input) {
  const [sent, unsent] = [cloneWorld(world), cloneWorld(world)];
  step(sent, [input]);
  step(unsent, []);
  expect(hashWorld(sent)).toBe(hashWorld(unsent));
  expect(input.type === "giveUp" ? mayGiveUp(world) : mayTakeBack(world, input.seat, input.to)).toBe(false);
}

describe("taking the ball back", () => {
  test("puts it where it was last struck, then on the tee, for a stroke each", () => {
    const game = begin();
    game.stroke(0, 1, 0, 1);
    const { x, y } = game.world.ball;
    game.stroke(0, 0, 1, 1);
    expect(mayTakeBack(game.world, 0, "lie")).toBe(true);
    game.send(takeBack(0, "lie"));
    expect(game.world).toMatchObject({ ball: { x, y }, strokes: 3, phase: "aiming" });
    expectIgnored(game, takeBack(0, "lie"));
    game.send(takeBack(0, "tee"));
    expect(game.world).toMatchObject({ ball: { x: 0, y: 0 }, strokes: 4 });
    for (const to of ["lie", "tee"]) expectIgnored(game, takeBack(0, to));
  });

  test("is for whoever may putt, while the ball rests, and they keep their turn", () => {
    const game = begin({}, { mode: "turns", people: 2 });
    game.putt(0, 1, 0, 1);
    game.wait(20);
    expectIgnored(game, takeBack(0, "tee"));
    game.until(() => game.world.phase === "aiming");
    expectIgnored(game, takeBack(0, "tee"));
    game.send(takeBack(1, "tee"));
    expect(game.world).toMatchObject({ ball: { x: 0 }, strokes: 2, turn: 1 });
  });

  test("costs one stroke when two ask at once, and cancels arrows drawn for the old lie", () => {
    const game = begin({}, { mode: "together", people: 2 });
    game.putt(1, 1, 0, 1);
    game.stroke(0, 1, 0, 1);
    game.putt(0, 1, 0, 1);
    game.send(takeBack(0, "lie"), takeBack(1, "lie"));
    game.wait(400);
    expect(game.world).toMatchObject({ ball: { x: 0 }, strokes: 2, phase: "aiming" });
  });

  test("leaves it clear of a windmill that sweeps the tee, once", () => {
    const game = begin({ orbiters: [{ kind: "windmill", at: [-10, 0], radius: 15, degreesPerTick: 1 }] });
    game.stroke(0, 1, 0, 2);
    game.send(takeBack(0, "tee"));
    expect(Math.hypot(game.world.ball.x, game.world.ball.y)).toBeLessThan(12);
    expect(isObstructed(game.world, holeOf(game.world), game.world.ball)).toBe(false);
    for (const to of ["lie", "tee"]) expectIgnored(game, takeBack(0, to));
  });

  test("never spends the hole's last stroke", () => {
    const game = begin();
    for (let stroke = 0; stroke < 7; stroke++) game.stroke(0, 1, 0, 0.2);
    expectIgnored(game, takeBack(0, "tee"));
  });
});

describe("giving up", () => {
  test("scores the hole at its limit, once, and the next hole is played", () => {
    const game = begin([{}, {}]);
    game.send({ type: "giveUp" }, { type: "giveUp" });
    expect(game.world).toMatchObject({ phase: "conceded", card: [{ strokes: 8, sankBy: -1 }] });
    expectIgnored(game, { type: "giveUp" });
    game.until(() => game.world.hole === 1);
    expect(game.world).toMatchObject({ phase: "aiming", strokes: 0 });
  });

  test("with the ball in a tunnel leaves nothing behind for the next hole", () => {
    const game = begin([{ tunnels: [{ from: [20, 0], to: [0, 80], degrees: 0 }] }, {}]);
    game.putt(0, 1, 0);
    game.until(() => game.world.hiddenTicks > 0);
    game.send({ type: "giveUp" });
    game.until(() => game.world.hole === 1);
    expect(game.world).toMatchObject({ hiddenTicks: 0, ball: { x: 0, y: 0, vx: 0, vy: 0 } });
  });

  test("does nothing on the practice green", () => {
    expectIgnored(begin({}, { mode: "practice" }), { type: "giveUp" });
  });
});

test("a replay holds both, and verifies", () => {
  const match = recordedMatch();
  match.join(0, "Ann");
  match.tick({ type: "roll", seat: 0, x: 1, y: 0, force: 0.3 });
  while (match.world.phase === "rolling") match.tick();
  match.tick(takeBack(0, "tee"));
  match.tick({ type: "giveUp" });
  const replay = readReplay(fileOf(match.replay()));
  expect(replay.track.states.map(({ strokes }) => strokes)).toEqual([0, 1, 1, 2, 9]);
  expect(verifyReplay(replay).world).toMatchObject({ phase: "conceded", ball: { x: -120 } });
});

test("a splash on the last stroke never shows more strokes than the hole is scored", () => {
  const game = begin({ surfaces: [{ kind: "water", shape: box(-200, 20, 200, 40) }] });
  for (let stroke = 0; stroke < 7; stroke++) game.stroke(0, 1, 0, 0.2);
  game.stroke(0, 0, 1);
  expect(game.world).toMatchObject({ phase: "splash", strokes: 8 });
  game.until(() => game.world.phase === "conceded");
  expect(game.world.card[0].strokes).toBe(8);
});
