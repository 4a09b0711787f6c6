import { createDrill, FIRST_STATE } from "@oneball/client/drill/drill";
import { DRILL_STEPS } from "@oneball/client/drill/steps";
import { createBots } from "@oneball/shared/bots/bots";
import { NOVICE_PLAYER } from "@oneball/shared/bots/skill";
import { expect, test } from "vitest";
import { percentile } from "../../bench/report.ts";

/** `hand` is asked for a cursor at each patch. */
function playDrill(hand, seconds) {
  const states = [FIRST_STATE];
  const session = createDrill("Ada", (state) => states.push(state));
  const balls = DRILL_STEPS.map(() => 0);
  session.onEvent(({ type }) => type === "putt" && balls[states.at(-1).step]++);
  let ms = 0;
  for (; ms < seconds * 1000 && states.at(-1).step < DRILL_STEPS.length; ms += 50) {
    const cursor = hand(session.confirmed(), states.at(-1));
    if (cursor) session.steer(cursor);
    session.frame(ms);
  }
  return { states, balls, passed: states.at(-1).step, seconds: ms / 1000 };
}

function novice(seed) {
  const bots = createBots(seed, NOVICE_PLAYER);
  return ({ world, seat }) => {
    const players = world.players.map((player) => ({ ...player, bot: player.seat === seat }));
    return bots.think({ ...world, players }, 20_000).find(({ type }) => type === "cursor");
  };
}

/** Keeps the puck awake, at one spot. */
const waitingAt = (x, y) => () => ({ x, y });

test("a modelled novice passes every step, in about half a minute", () => {
  const runs = Array.from({ length: 12 }, (_, seed) => playDrill(novice(seed), 120));
  expect(runs.map(({ passed }) => passed)).toEqual(runs.map(() => DRILL_STEPS.length));
  const seconds = runs.map((run) => run.seconds);
  expect(percentile(seconds, 0.5)).toBeLessThan(40);
});

test("no ball comes until the learner has moved, however long that takes", () => {
  const { balls, passed, states } = playDrill(() => undefined, 70);
  expect([balls, passed, states.at(-1).phase]).toEqual([[0, 0, 0], 0, "asleep"]);
});

test.each(DRILL_STEPS.map(({ name }, step) => [name, step]))(
  "a learner who keeps out of the way at %s gets ball after ball, and never passes",
  (_, step) => {
    const [tries, idles] = [novice(1), waitingAt(-60, -60)];
    const { balls, passed } = playDrill((seen, state) => (state.step < step ? tries(seen) : idles()), 80);
    expect(passed).toBe(step);
    expect(balls[step]).toBeGreaterThan(3);
  },
);

test("a touch that harms is no pass, and the line about it stays until the next ball is struck", () => {
  const { states, passed } = playDrill(waitingAt(-20, 0), 12);
  expect(passed).toBe(0);
  expect(states).toContainEqual({ step: 0, phase: "ready", outcome: "harmed" });
});

test("a puck that waits where the guide shows stops the last ball", () => {
  const [tries, { x, y }] = [novice(1), DRILL_STEPS[2].guide.from];
  const { balls, passed } = playDrill((seen, { step }) => (step < 2 ? tries(seen) : { x, y }), 80);
  expect([passed, balls[2]]).toEqual([3, 1]);
});
