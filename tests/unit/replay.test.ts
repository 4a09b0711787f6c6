import { readFileSync } from "node:fs";
import { checkCourse } from "@oneball/shared/course/read";
import { InvalidFile } from "@oneball/shared/course/reading";
import { hashWorld } from "@oneball/shared/match/hash";
import { LIVE_POSES } from "@oneball/shared/match/poses";
import { createRng } from "@oneball/shared/match/rng";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { cloneWorld } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { createThinner, valuesAt } from "@oneball/shared/replay/curves";
import { Desync } from "@oneball/shared/replay/match";
import { ballAt, eventsBetween, pucksAt, worldAt } from "@oneball/shared/replay/playback";
import { posesOf } from "@oneball/shared/replay/poses";
import { readReplay } from "@oneball/shared/replay/read";
import { causeOf, verifyReplay } from "@oneball/shared/replay/verify";
import { describe, expect, onTestFinished, test } from "vitest";
import { readPins, sampleFile } from "../support/golden-match.ts";
import { courseWith } from "../support/green.ts";
import { MOVERS } from "../support/long-match.ts";
import { damage, mutate } from "../support/mutations.ts";
import { botMatch, botPlayers, FAIR, fileOf, recordedMatch, restlessPlayers } from "../support/recordings.ts";

const FRESH = botMatch().replay();
const FRESH_JSON = JSON.stringify(FRESH);

/** The fresh replay, changed and read again. */
function changed(change) {
  const copy = JSON.parse(FRESH_JSON);
  change(copy);
  return readReplay(fileOf(copy));
}

describe("the track", () => {
  test("a straight run needs two keys, and a curve stays within the tolerance", () => {
    const [line, wave] = [createThinner(0.1, 1000), createThinner(0.1, 1000)];
    const ticks = Array.from({ length: 500 }, (_, tick) => tick);
    for (const tick of ticks) {
      line.add(tick, [tick / 3]);
      wave.add(tick, [20 * Math.sin(tick / 40)]);
    }
    expect(line.finish()).toHaveLength(2);
    expect(wave.finish().length).toBeLessThan(70);
    const errors = ticks.map((tick) => Math.abs(valuesAt(wave.finish(), tick)[0] - 20 * Math.sin(tick / 40)));
    expect(Math.max(...errors)).toBeLessThan(0.101);
  });

  test.each([
    ["bots", true, botPlayers(1)],
    ["restless players", false, restlessPlayers(1)],
  ])("shows what %s did at every tick", (_, bot, players) => {
    const match = recordedMatch({ mode: "turns" });
    const worlds = [];
    match.watch = (world) => worlds.push(cloneWorld(world));
    for (const seat of [0, 1, 2]) match.join(seat, "Someone", bot);
    match.playOut(players);
    const replay = readReplay(fileOf(match.replay()));

    const poses = posesOf(replay.track);
    const facts = (world, { isIntangible }) => [
      [world.phase, world.phaseTick, world.strokes, world.turn, world.hiddenTicks > 0, world.cube.holder],
      [world.gates, world.plates.map(Boolean)],
      world.players.map((player) => [
        player.seat,
        player.spent,
        player.steering,
        isIntangible(world, player),
      ]),
    ];
    for (const real of worlds) {
      const shown = worldAt(replay, real.tick);
      expect(facts(shown, poses)).toEqual(facts(real, LIVE_POSES));
      expect(distance(shown.ball, real.ball)).toBeLessThan(0.03);
      expect(Math.abs(shown.ball.qx - real.ball.qx)).toBeLessThan(0.05);
      expect(distance(shown.cube, real.cube) + Math.abs(shown.cube.yaw - real.cube.yaw)).toBeLessThan(0.03);
      for (const index of [0, 1])
        expect(
          distance(poses.orbiterAt(shown, index, real.tick), LIVE_POSES.orbiterAt(real, index, real.tick)),
        ).toBeLessThan(0.4);
      for (const [index, { spring, aimX }] of real.players.entries()) {
        expect(distance(shown.players[index].spring, spring)).toBeLessThan(real.tick % 3 ? 4 : 0.4);
        expect(shown.players[index].aimX).toBeCloseTo(aimX, 1);
      }
    }
    const kinds = (events) => events.map(({ tick, kind, seat }) => [tick, kind, seat]);
    expect(kinds(eventsBetween(replay.track, 0, Infinity))).toEqual(kinds(match.events));
  });

  test("puts moons and blades where the rules do, or else the file needs a new version", () => {
    const orbiters = [...MOVERS.moons.orbiters, ...MOVERS.windmill.orbiters];
    const match = recordedMatch({ course: courseWith({ orbiters }) });
    for (let tick = 0; tick < 300; tick++) match.tick();
    match.tick({ type: "giveUp" });
    const replay = match.replay();
    for (const tick of [1, 77.5, 300]) {
      const places = (world, { orbiterAt, centreAt, bladeTip }) =>
        [
          orbiterAt(world, 0, tick),
          centreAt(world, 0, tick),
          orbiterAt(world, 1, tick),
          bladeTip(world.orbits[2], 1, 4, tick),
        ].flatMap(({ x, y }) => [x, y]);
      expect(places(worldAt(replay, tick), posesOf(replay.track))).toEqual(
        places(match.world, LIVE_POSES).map((value) => expect.closeTo(value, 4)),
      );
    }
  });

  test("in slow motion the ball never slides from a tunnel's mouth to its exit", () => {
    const { tick } = FRESH.track.moments.find(({ kind }) => kind === "tunnel");
    expect(distance(ballAt(FRESH.track, tick - 1), ballAt(FRESH.track, tick))).toBeGreaterThan(20);
    expect(ballAt(FRESH.track, tick - 0.1).x).toBe(ballAt(FRESH.track, tick - 1).x);
  });
});

describe("the kept sample of version 1", () => {
  const bytes = readFileSync(new URL("../fixtures/replay-v1.json", import.meta.url));

  test("shows the hole as it was played, with or without its match", () => {
    for (const file of [bytes, fileOf({ ...JSON.parse(bytes.toString()), match: undefined })]) {
      const replay = readReplay(file);
      expect(replay.result).toEqual({ strokes: 6, sunk: true });
      expect(pucksAt(replay.track, 60).map(({ name }) => name)).toEqual(["Player 1", "Bot 1", "Bot 2"]);
      const near = (value) => expect.closeTo(value, 0);
      expect(worldAt(replay, 900)).toMatchObject({
        phase: "rolling",
        strokes: 3,
        ball: { x: near(-33.5), y: near(13.4) },
        gates: [true],
        cube: { yaw: 0.54 },
        orbits: [{}, { x: near(100), y: near(-42) }],
        players: [1, 2].map((seat) => ({ seat, spring: { x: near(-75), y: near(-35) } })),
      });
      expect(worldAt(replay, replay.track.to).phase).toBe("sunk");
    }
  });

  test("reads the same with a byte-order mark, CRLF, indentation and another order of keys", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const resave = (file) =>
      Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file), reversed, "\t").replaceAll("\n", "\r\n")}`);
    expect(readReplay(resave(bytes.toString()))).toEqual(readReplay(bytes));
    expect(verifyReplay(readReplay(resave(JSON.stringify(FRESH)))).world.phase).toBe("sunk");
  });
});

describe("the kept samples of each version of the rules", () => {
  const sample = (version) => readReplay(readFileSync(sampleFile(version)));

  test.each(readPins())("version $version shows the ball from the tee to the cup", ({ version }) => {
    const replay = sample(version);
    const { tee, cup } = replay.course.holes[0];
    expect(replay.rules).toBe(version);
    expect(worldAt(replay, replay.track.from).ball).toMatchObject({ x: tee[0], y: tee[1] });
    const { phase, ball } = worldAt(replay, replay.track.to);
    expect(phase).toBe("sunk");
    expect(distance(ball, { x: cup[0], y: cup[1] })).toBeLessThan(6);
  });

  test("the first still verifies, as it meets nothing that has changed, and so does the latest", () => {
    expect(verifyReplay(sample(1))).toMatchObject({ world: { strokes: 3 }, checkpoints: 5 });
    expect(verifyReplay(sample(RULES_VERSION)).world.phase).toBe("sunk");
  });
});

function causeIn(replay) {
  try {
    verifyReplay(replay);
  } catch (error) {
    return causeOf(replay, error);
  }
}

describe("verifying", () => {
  const putt = ({ match }) =>
    Object.assign(match.inputs.find(([, input]) => input.type === "roll")[1], { x: 0 });
  const score = ({ result }) => result.strokes--;
  const start = ({ match }) => match.start.ball.x++;
  const field = ({ match }) => Object.assign(match.start, { wind: 3 });
  test.each([
    ["a putt that ends elsewhere", 0, "changed file", putt],
    ["a putt that ends elsewhere", -1, "older rules", putt],
    ["a putt that ends elsewhere", 1, "newer rules", putt],
    ["an unknown field", 0, "changed file", field],
    ["an unknown field", 1, "newer rules", field],
    ["a score that is not its own match's", -1, "changed file", score],
    ["a first world that is not its own hash's", -1, "changed file", start],
    ["a match that plays out the same", 1, undefined, () => {}],
    ["a world from before a field was added", -1, undefined, ({ match }) => delete match.start.fireTick],
  ])("puts %s, %i versions on, down to: %s", (_, versions, cause, change) => {
    expect(causeIn({ ...changed(change), rules: RULES_VERSION + versions })).toBe(cause);
  });

  test("a mode, a phase and an event of newer rules cannot be verified, and the replay still shows", () => {
    const replay = changed((copy) => {
      Object.assign(copy, { rules: RULES_VERSION + 1, mode: "relay" }).match.start.mode = "relay";
      copy.track.states[0].phase = "voting";
      copy.track.moments[0].kind = "handover";
    });
    expect(() => verifyReplay(replay)).toThrow('no mode called "relay"');
    expect(causeIn(replay)).toBe("newer rules");
    for (const tick of [0, 400])
      expect(worldAt(replay, tick)).toEqual({ ...worldAt(FRESH, tick), mode: "free" });
    expect(eventsBetween(replay.track, 0, Infinity)).toEqual(FRESH.track.moments.slice(1));
  });

  test("names the first checkpoint after a putt that was changed", () => {
    const puttTick = FRESH.track.moments.findLast(({ kind }) => kind === "putt").tick;
    const first = FRESH.match.checkpoints.findIndex(([tick]) => tick >= puttTick);
    const replay = changed(({ match }) => {
      match.inputs.findLast(([, input]) => input.type === "roll")[1].y += 1e-9;
    });
    expect(() => verifyReplay(replay)).toThrow(`Checkpoint ${first + 1} of`);
  });

  test.each([
    ["a better score", ({ result }) => result.strokes--, "stated result"],
    ["a moved cup", ({ course }) => course.holes[0].cup.fill(40, 1), "Checkpoint"],
    ["a track that was drawn over", ({ track }) => track.ball[9].fill(0, 1), "The track shows"],
    ["a match that stops early", ({ match }) => match.checkpoints.pop(), "stated result"],
  ])("finds %s", (_, change, message) => {
    expect(() => verifyReplay(changed(change))).toThrow(Desync);
    expect(() => verifyReplay(changed(change))).toThrow(message);
  });

  test.each([
    ["a world with another field", ({ match }) => Object.assign(match.start, { wind: 3 }), '"wind"'],
    ["a world that lacks a field", ({ match }) => delete match.start.ball.qw, "start.ball.qw"],
    ["an input of another kind", ({ match }) => match.inputs.unshift([1, { type: "chip" }]), "inputs[0]"],
  ])("names the field in %s, and it still shows", (_, change, field) => {
    const replay = changed(change);
    expect(() => verifyReplay(replay)).toThrow(InvalidFile);
    expect(() => verifyReplay(replay)).toThrow(field);
    expect(worldAt(replay, 400)).toEqual(worldAt(FRESH, 400));
  });
});

describe("reading", () => {
  test.each([
    [(replay) => Object.assign(replay, { version: 2 }), "version 2, which needs a newer Oneball"],
    [(replay) => Object.assign(replay, FAIR), "This is a course, not a replay."],
    [(replay) => Object.assign(replay, { hole: 2 }), "Its course has no hole 3."],
    [({ track }) => track.ball.reverse(), "track.ball: The ticks must be in order."],
    [({ track }) => track.ball[1].pop(), "track.ball[1]: A key is a tick and 6 numbers."],
    [({ track }) => Object.assign(track, { to: 1e9 }), "at most 216000 ticks"],
    [({ course }) => Object.assign(course.holes[1], { par: "4" }), 'Hole 2 ("Second time round"), par'],
  ])("names error %$", (change, message) => {
    expect(() => changed(change)).toThrow(message);
  });

  test("does not depend on what a server accepts today", () => {
    const today = { ...COURSE_LIMITS };
    onTestFinished(() => void Object.assign(COURSE_LIMITS, today));
    Object.assign(COURSE_LIMITS, {
      segments: 3,
      surfaceSegments: 3,
      wallLength: 1,
      crowd: 1,
      movingParts: 1,
    });
    expect(() => checkCourse(FAIR, "drawable")).toThrow(InvalidFile);
    expect(readReplay(fileOf(FRESH)).course).toEqual(FAIR);
  });

  test("refuses a hole that is too heavy to draw", () => {
    const arcs = Array.from({ length: 200 }, (_, at) => [at, 40 * (at % 2), 1]);
    expect(() => changed(({ course }) => course.holes[0].walls.push({ points: arcs }))).toThrow(
      "5000 wall segments",
    );
  });

  test("refuses a file past 50 MB", () => {
    expect(() => readReplay(new Uint8Array(50_000_001))).toThrow("at most 50 MB");
  });
});

describe("seeded mutations give a clear error or a replay that shows", () => {
  function outcomeOf(bytes) {
    try {
      const replay = readReplay(bytes);
      const { from, to } = replay.track;
      for (const tick of [from, (from + to) / 2 + 0.25, to]) {
        const { ball, cube, players, orbits } = worldAt(replay, tick);
        const moving = [
          { ...ball, flying: Number(ball.flying) },
          cube,
          ...players.map(({ spring }) => spring),
          ...orbits.map(({ x, y }) => [x, y]),
        ];
        expect(moving.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      }
      verifyReplay(replay);
      return "verified";
    } catch (error) {
      if (!(error instanceof InvalidFile || error instanceof Desync)) throw error;
      expect(error.message.replace("\n", " ")).toMatch(/^\P{Cc}{10,400}$/u);
      return error instanceof Desync ? "differs" : "refused";
    }
  }

  const outcomes = (count, make) =>
    new Set(Array.from({ length: count }, (_, seed) => outcomeOf(make(createRng(seed)))));

  test("of its values", () => {
    const seen = outcomes(800, (rng) => {
      const replay = JSON.parse(FRESH_JSON);
      mutate(rng.pick([replay, replay.track, replay.match]), rng);
      return fileOf(replay);
    });
    expect(seen).toEqual(new Set(["verified", "differs", "refused"]));
  });

  test("of its bytes", () => {
    const file = fileOf(FRESH);
    const seen = outcomes(400, (rng) => damage(file, rng));
    expect(seen).toContain("refused");
  });

  test("of its first world, with a hash to fit", () => {
    const match = botMatch();
    while (match.world.hole === 0) match.tick();
    match.playOut(botPlayers(2));
    const later = JSON.stringify(match.replay());
    const seen = outcomes(600, (rng) => {
      const replay = JSON.parse(later);
      mutate(replay.match.start, rng);
      replay.match.checkpoints[0][1] = hashWorld(replay.match.start);
      return fileOf(replay);
    });
    expect(seen).toContain("differs");
  });
});
