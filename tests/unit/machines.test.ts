import { blendWorlds } from "@oneball/client/net/blend";
import { posesOf } from "@oneball/client/net/machine-poses";
import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import { BOT } from "@oneball/shared/bots/skill";
import { holeFormat, partFormats } from "@oneball/shared/course/format";
import { limitErrorsOf } from "@oneball/shared/course/limit-errors";
import { problemsOf } from "@oneball/shared/course/problems";
import { forecast } from "@oneball/shared/judge/forecast";
import { createJudge } from "@oneball/shared/judge/judge";
import { step } from "@oneball/shared/match/step";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { presses, WIRED_FIELDS } from "@oneball/shared/obstacles/plates";
import { OBSTACLE_FIELDS } from "@oneball/shared/obstacles/table";
import { worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { playSolution, solve, worldOn } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { playHole } from "@oneball/shared/teams/play";
import { describe, expect, test } from "vitest";
import { courseWith } from "../support/green.ts";
import { MACHINE_HOLES } from "../support/machine-holes.ts";
import { botPlayers, fileOf, recordedMatch } from "../support/recordings.ts";

const { flipper, fan, drawbridge, ferry, tilt, magnet } = MACHINE_HOLES;
const never = () => false;
const always = () => true;

/** Seat 0 putts along the hole. Seat 1's puck jumps on and off the plate, as `isOn` says. */
function stroke(hole, power, isOn, [offX, offY] = [0, 0]) {
  const world = worldOn(hole);
  const judge = createJudge();
  const [events, rulings] = [[], []];
  let pending = [];
  step(
    world,
    [0, 1].map((seat) => ({ type: "join", seat, bot: false })),
  );
  function tick(inputs = []) {
    const [x, y] = isOn(world) ? [hole.plates[0].at[0] + offX, hole.plates[0].at[1] + offY] : [0, -120];
    Object.assign(world.players[1].spring, { x, y, vx: 0, vy: 0 });
    const now = [];
    step(world, [{ type: "cursor", seat: 1, x, y }, ...pending, ...inputs], now);
    judge.observe(world, now);
    const ruled = judge.rule(world);
    pending = ruled.inputs;
    events.push(...now.map(({ kind }) => kind));
    rulings.push(...ruled.events.filter(({ type }) => type === "touch"));
  }
  for (let wait = 0; wait < 90; wait++) tick();
  tick([{ type: "roll", seat: 0, x: 1, y: 0, force: power * FULL_FORCE }]);
  const expected = finish(forecast(world));
  while (world.phase === "rolling") tick();
  const { phase } = world;
  const { x, y } = world.ball;
  for (let wait = 0; wait < 30; wait++) tick();
  return { phase, x, y, events, rulings, expected, assists: world.players[1].assists };
}

describe("a flipper", () => {
  test("sends a dying ball round the corner, but only if it is pressed in time", () => {
    const timed = stroke(flipper, 0.93, ({ ball }) => ball.x > 145);
    expect(timed.y).toBeGreaterThan(60);
    expect(timed.events).toEqual(expect.arrayContaining(["flipper", "mover"]));
    expect(stroke(flipper, 0.93, always).y).toBeLessThan(20);
  });

  test("has a ball that stops in its sweep moved out", () => {
    expect(stroke(flipper, 0.93, never).events.at(-1)).toBe("relief");
  });
});

test("a fan carries the ball further the longer it runs", () => {
  const [off, brief, full] = [never, ({ ball }) => ball.x < 100, always].map(
    (isOn) => stroke(fan, 0.6, isOn).x,
  );
  expect(off).toBeLessThan(110);
  expect(brief).toBeGreaterThan(off + 30);
  expect(full).toBeGreaterThan(brief + 30);
});

describe("a drawbridge", () => {
  test("is no way over while it is up, or if it is let go too soon", () => {
    expect(stroke(drawbridge, 1, never).phase).toBe("splash");
    expect(stroke(drawbridge, 1, ({ ball }) => ball.x < 40).phase).toBe("splash");
  });

  test("rolls a ball that would stop on it off at the hinge, and credits whoever holds it", () => {
    const held = stroke(drawbridge, 0.45, always);
    expect(held).toMatchObject({ phase: "aiming", assists: 1 });
    expect(held.x).toBeGreaterThan(132);
  });

  test("tips the ball onwards if it is let go under it", () => {
    const tipped = stroke(drawbridge, 0.8, ({ ball }) => ball.x < 75);
    expect(tipped.x).toBeGreaterThan(stroke(drawbridge, 0.8, always).x + 40);
  });
});

describe("a ferry", () => {
  test.each([0.36, 0.7, 1])("takes a putt of power %s over by itself", (power) => {
    const alone = stroke(ferry, power, never);
    expect(alone.phase).toBe("aiming");
    expect(alone.x).toBeGreaterThan(180);
    expect(alone.x).toBeLessThan(205);
  });

  test("throws the ball on when it is run, and leaves without it if that is too soon", () => {
    expect(stroke(ferry, 0.7, ({ ball }) => ball.x > 75).x).toBeGreaterThan(240);
    expect(stroke(ferry, 0.7, always).phase).toBe("splash");
  });
});

test("a tilting floor leans the way that the puck stands on its plate", () => {
  expect(stroke(tilt, 0.8, always).y).toBe(0);
  expect(stroke(tilt, 0.8, always, [0, 10]).y).toBeGreaterThan(20);
  expect(stroke(tilt, 0.8, always, [0, -10]).y).toBeLessThan(-20);
  expect(stroke(tilt, 0.8, always, [10, 0]).x).toBeGreaterThan(230);
});

test("a magnet catches a slow ball, and slings it on if it is let go", () => {
  expect(stroke(magnet, 0.7, always).x).toBeCloseTo(150, 0);
  expect(stroke(magnet, 0.7, ({ ball }) => ball.x < 146).x).toBeGreaterThan(215);
});

describe.each(Object.entries(MACHINE_HOLES))("the %s's hole", (_, hole) => {
  test("is forecast exactly", () => {
    const { x, y, expected } = stroke(hole, 0.8, always, [4, 4]);
    expect(expected.path.at(-1)).toMatchObject({ x, y });
  });

  test("has no problems, and one player can finish it", () => {
    expect(problemsOf(hole)).toEqual([]);
    const { best } = solve(hole, 200_000, 1).find(({ best }) => best);
    const { world } = playSolution(hole, best.inputs);
    expect([world.phase, world.players.length]).toEqual(["sunk", 1]);
  });
});

test.each([
  [fan, { fans: [{ ...fan.fans[0], plates: [] }] }, ["noControl", "idlePlate"]],
  [magnet, { magnets: [{ ...magnet.magnets[0], plates: ["p", "q"] }] }, ["unknownPlate"]],
  [ferry, { ferries: [{ ...ferry.ferries[0], to: [130, 0] }] }, ["noBank"]],
  [ferry, { ferries: [{ ...ferry.ferries[0], to: [400, 0] }] }, ["longFerry", "noBank"]],
  [drawbridge, { drawbridges: [{ ...drawbridge.drawbridges[0], to: [270, 0] }] }, ["longBridge"]],
  [flipper, { flippers: [{ ...flipper.flippers[0], swingDegrees: 0 }] }, ["noSwing"]],
  [tilt, { plates: fan.plates }, ["smallPlate"]],
])("a badly built machine is reported (%#)", (hole, changes, causes) => {
  expect(problemsOf(holeFormat.parse({ ...hole, ...changes })).map(({ cause }) => cause)).toEqual(causes);
});

test("every kind whose parts name plates is in WIRED_FIELDS, or its wires would go unchecked", () => {
  const wired = OBSTACLE_FIELDS.filter((field) => partFormats(field).some(({ shape }) => shape.plates));
  expect(new Set(WIRED_FIELDS)).toEqual(new Set(wired));
});

test.each(Object.entries(MACHINE_HOLES))("a %s counts as one moving part", (_, file) => {
  const hole = holeFormat.parse(file);
  const errorAt = (movingParts) => limitErrorsOf(hole, { ...COURSE_LIMITS, movingParts })?.cause;
  const plates = hole.plates.length;
  expect([errorAt(plates), errorAt(plates + 1)]).toEqual(["tooManyMovingParts", undefined]);
});

describe("the judge", () => {
  test.each([
    ["flipper", 0.93, ({ ball }) => ball.x > 145, "closer"],
    ["fan", 0.6, always, "intoCup"],
    ["drawbridge", 1, always, "savedFromWater"],
    ["ferry", 0.7, ({ ball }) => ball.x > 75 && ball.x < 135, "closer"],
    ["ferry", 0.7, always, "intoWater"],
    ["magnet", 0.7, always, "closer"],
  ])("tells the operator of a %s what they did (%#)", (name, power, isOn, effect) => {
    const { rulings, assists } = stroke(MACHINE_HOLES[name], power, isOn);
    expect(rulings).toMatchObject([{ seat: 1, effect }]);
    expect(assists).toBe(effect === "intoWater" ? 0 : 1);
  });

  test("measures the gain against the same putt with the machine left alone", () => {
    const [idle, run] = [never, always].map((isOn) => stroke(tilt, 0.7, isOn, [3, 0]));
    expect(idle.rulings).toEqual([]);
    expect(Math.abs(run.rulings[0].centimetres - (run.x - idle.x))).toBeLessThan(5);
  });
});

describe("a bot", () => {
  /** A person putts, another may have their cursor here, and a bot helps. Returns where the ball stops, and if the bot pressed. */
  function helped(hole, power, cursor) {
    const world = worldOn(hole);
    const bots = createBots(1);
    step(world, [
      { type: "join", seat: 0, bot: false },
      { type: "join", seat: 1, bot: true },
      ...(cursor
        ? [
            { type: "join", seat: 2, bot: false },
            { type: "cursor", seat: 2, ...cursor },
          ]
        : []),
    ]);
    let pressed = false;
    while (world.tick <= 300 || world.phase === "rolling") {
      const inputs = world.tick % 3 === 0 ? bots.think(world, BOT_STEPS) : [];
      if (world.tick === 300) inputs.push({ type: "roll", seat: 0, x: 1, y: 0, force: power * FULL_FORCE });
      step(world, inputs);
      pressed ||= presses(world.players[1], hole.plates[0]);
    }
    return { ...world.ball, phase: world.phase, pressed };
  }

  test.each([
    ["flipper", 0.93],
    ["fan", 0.6],
    ["drawbridge", 0.8],
    ["ferry", 0.7],
    ["tilt", 0.8],
    ["magnet", 0.8],
  ])("times the %s so that the ball ends well nearer the cup", (name, power) => {
    const hole = MACHINE_HOLES[name];
    const left = ({ x, y }) => Math.hypot(x - hole.cup[0], y - hole.cup[1]);
    const run = helped(hole, power);
    expect(run.pressed).toBe(true);
    expect(run.phase).not.toBe("splash");
    expect(left(run)).toBeLessThan(left(stroke(hole, power, name === "drawbridge" ? always : never)) - 25);
  });

  test("leaves a machine to a person who waits beside its plate", () => {
    expect(helped(fan, 0.6, { x: 60, y: -90 }).pressed).toBe(false);
  });

  test.each(Object.keys(MACHINE_HOLES))("finishes the %s's hole alone", (name) => {
    const hole = MACHINE_HOLES[name];
    expect(finish(playHole(hole, { size: 1, skill: BOT }, 1))).toBeLessThanOrEqual(hole.par);
  });
});

test.each(["drawbridge", "ferry", "tilt"])("a replay shows the %s as bots ran it", (name) => {
  const match = recordedMatch({ course: courseWith(MACHINE_HOLES[name]), mode: "turns" });
  const figuresOf = (world) => [...posesOf(world), ...world.leans.flatMap(({ x, y }) => [x, y])];
  const played = new Map();
  match.watch = (world) => played.set(world.tick, figuresOf(world));
  for (const seat of [0, 1]) match.join(seat, `Bot ${seat}`, true);
  match.playOut(botPlayers(1));

  const replay = readReplay(fileOf(match.replay()));
  expect(() => verifyReplay(replay)).not.toThrow();
  const errors = [...played].flatMap(([tick, figures]) =>
    figuresOf(worldAt(replay, tick)).map((figure, index) => Math.abs(figure - figures[index])),
  );
  expect(Math.max(...errors)).toBeLessThan(0.05);
  expect(new Set([...played.values()].flat()).size).toBeGreaterThan(10);
});

test("between ticks, a ferry is drawn part of the way on", () => {
  const [from, to] = [worldOn(ferry), worldOn(ferry)];
  to.crossings[0].along = 2;
  expect(blendWorlds(from, to, 0.25).crossings[0].along).toBe(0.5);
});

test.each([
  ["the tee", { tee: [155, -15] }],
  ["a tunnel's exit", { tunnels: [{ from: [40, 20], to: [155, -15], degrees: 0 }] }],
])("a flipper may not swing over %s, where the ball would start inside it", (_, more) => {
  const hole = holeFormat.parse({ ...MACHINE_HOLES.flipper, ...more });
  expect(problemsOf(hole)).toMatchObject([{ cause: "flipperOverStart" }]);
});
