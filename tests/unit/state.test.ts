import { deepStrictEqual } from "node:assert";
import { Encoder, Reflection } from "@colyseus/schema";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { MODES } from "@oneball/shared/match/modes/table";
import { createRng } from "@oneball/shared/match/rng";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, holeOf } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { SLOW_TICKS } from "@oneball/shared/protocol/rate";
import { readPeople, readWorld } from "@oneball/shared/protocol/read";
import { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { expect, test } from "vitest";
import { begin } from "../support/green.ts";
import { MACHINE_HOLES } from "../support/machine-holes.ts";

const [course] = BUILT_IN_COURSES;

/** A server's world, sent through the real encoder to a client that knows only what the handshake told it. */
function link(world, sparse = false) {
  const state = new GameState();
  const encoder = new Encoder(state);
  const writer = createStateWriter(state);
  const people = {
    seated: new Map(),
    spectators: [],
    host: "",
    locked: false,
    scorecard: { holes: [], team: [] },
  };
  const decoder = Reflection.decode(Reflection.encode(encoder));
  let read = world;
  return {
    people,
    writer,
    client: decoder.state,
    patch() {
      people.seated = new Map(
        world.players.map(({ seat }) => [seat, { sessionId: `id${seat}`, name: `n${seat}` }]),
      );
      writer.write(world, { ...people }, sparse);
      const bytes = encoder.encode().slice();
      encoder.discardChanges();
      decoder.decode(bytes);
      read = readWorld(decoder.state, world.course, read);
      return { read, bytes: bytes.length };
    },
  };
}

function anyInputs(world, random) {
  const [x, y] = [world.ball.x + random() * 80 - 40, world.ball.y + random() * 80 - 40];
  const seat = Math.floor(random() * 5);
  const [dx, dy] = [holeOf(world).cup[0] - x, holeOf(world).cup[1] - y];
  const aim = random() < 0.3 ? [random() * 2 - 1, random() * 2 - 1] : undefined;
  return [
    random() < 0.3 && { type: "cursor", seat, x, y, aim, keys: Math.floor(random() * 32) },
    random() < 0.1 && { type: "roll", seat, x: dx, y: dy, force: random() * 1.4 },
    random() < 0.05 && { type: "join", seat, bot: seat === 4 },
    random() < 0.002 && { type: "leave", seat },
    random() < 0.01 && { type: "presence", seat, connected: random() < 0.8 },
    random() < 0.002 && {
      type: "tune",
      settings: { springDamp: 0.7 + random() / 4, droneStep: random() * 90 },
    },
  ].filter(Boolean);
}

function roundOn(hole, mode) {
  const card = course.holes
    .slice(0, hole)
    .map(({ par }) => ({ strokes: par, par, sankBy: -1, putters: 0, helpers: 0 }));
  return mode === "practice"
    ? { course: PRACTICE_COURSE, courseId: "practice", mode }
    : { course, courseId: "standard", mode, card };
}

test.each(MODES)(
  "in %s, a client reads the server's world from every patch, bit for bit, on every hole",
  (mode) => {
    const rng = createRng(mode.length);
    const random = () => rng.between(0, 999_999) / 1e6;
    const world = createWorld(roundOn(0, mode));
    const { patch } = link(world, mode === "turns" || mode === "practice");
    for (const hole of course.holes.keys()) {
      for (let patches = 0; patches < 150; patches++) {
        const read = cloneWorld(patch().read);
        deepStrictEqual({ ...read, course: 0 }, { ...world, course: 0 });
        for (let tick = 0; tick < PATCH_TICKS; tick++) {
          const inputs =
            patches + tick === 0 ? [{ type: "start", ...roundOn(hole, mode) }] : anyInputs(world, random);
          step(world, inputs);
          step(read, inputs);
        }
        deepStrictEqual({ ...read, course: 0 }, { ...world, course: 0 });
      }
    }
  },
);

test("a later kind of obstacle is synced with no line of its own in the protocol", () => {
  const { world, putt, wait } = begin({ oneWays: [{ at: [20, 0], degrees: 0 }] });
  const { patch } = link(world);
  putt(0, 1, 0, 1);
  const seen = Array.from({ length: 20 }, () => {
    wait(PATCH_TICKS);
    expect(patch().read).toEqual(world);
    return world.flaps[0];
  });
  expect(seen).toContain(true);
});

test.each(Object.entries(MACHINE_HOLES))("a running %s is synced bit for bit", (_, hole) => {
  const world = createWorld({ course: { ...course, holes: [hole] }, courseId: "standard", mode: "free" });
  const { patch } = link(world);
  const [x, y] = hole.plates[0].at;
  step(world, [
    { type: "join", seat: 0, bot: false },
    { type: "cursor", seat: 0, x, y },
  ]);
  let presses = 0;
  for (let patches = 0; patches < 60; patches++) {
    for (let tick = 0; tick < PATCH_TICKS; tick++) step(world, []);
    expect({ ...patch().read, course: 0 }).toEqual({ ...world, course: 0 });
    presses += world.plates[0];
  }
  expect(presses).toBeGreaterThan(0);
});

function steerAll(world) {
  const cursors = world.players.map(({ seat }) => {
    const angle = world.tick / 40 + seat;
    return { type: "cursor", seat, x: 60 * Math.cos(angle), y: 60 * Math.sin(angle) };
  });
  for (let tick = 0; tick < PATCH_TICKS; tick++) step(world, tick === 0 ? cursors : []);
}

function teamOfEight() {
  const world = createWorld(roundOn(0, "turns"));
  step(
    world,
    Array.from({ length: 8 }, (_, seat) => ({ type: "join", seat, bot: false })),
  );
  while (world.tick % PATCH_TICKS !== 0) step(world, []);
  return world;
}

test("a moving puck costs under 14 bytes a patch, with its velocity carried rather than sent", () => {
  const world = teamOfEight();
  const { patch } = link(world);
  patch();
  let total = 0;
  for (let patches = 0; patches < 200; patches++) {
    steerAll(world);
    const { read, bytes } = patch();
    expect(read.players).toEqual(world.players);
    total += bytes;
  }
  expect(total / 200 / 8).toBeLessThan(14);
});

test("in a sparse room it costs under 8, and is read bit for bit whenever its cursor came", () => {
  const world = teamOfEight();
  const { patch, writer } = link(world, true);
  patch();
  const sizes = [];
  for (let intervals = 0; intervals < 400; intervals++) {
    // Slow cursors for the first half, and then one in every interval.
    if (intervals >= 200 || (world.tick + PATCH_TICKS) % SLOW_TICKS === 0) steerAll(world);
    else for (let tick = 0; tick < PATCH_TICKS; tick++) step(world, []);
    if (!writer.isDue(world, true)) continue;
    const { read, bytes } = patch();
    expect(read.players).toEqual(world.players);
    sizes.push(bytes);
  }
  expect(sizes).toHaveLength(200);
  expect(sizes.slice(0, 100).reduce((sum, size) => sum + size) / 100 / 8).toBeLessThan(8);
});

test("a sparse room patches a putt at once, and then every three ticks", () => {
  const world = teamOfEight();
  const { patch, writer } = link(world, true);
  steerAll(world);
  patch();
  step(world, [{ type: "roll", seat: world.turn, x: 1, y: 0, force: 1 }]);
  for (let tick = 1; tick < PATCH_TICKS; tick++) step(world, []);
  for (let intervals = 0; intervals < 4; intervals++) {
    expect(writer.isDue(world, true)).toBe(true);
    expect(patch().read.players).toEqual(world.players);
    steerAll(world);
  }
});

test("after a refresh the state alone gives the whole world", () => {
  const world = teamOfEight();
  const { patch, writer, client } = link(world);
  for (let patches = 0; patches < 5; patches++) {
    steerAll(world);
    patch();
  }
  expect(readWorld(client, course)).not.toEqual(world);
  steerAll(world);
  writer.refresh();
  patch();
  expect(readWorld(client, course)).toEqual(world);
});

test("a client reads who is in the room", () => {
  const { patch, people, client } = link(teamOfEight());
  Object.assign(people, {
    host: "id2",
    locked: true,
    unsaved: true,
    tournament: "A222222222",
    ghost: "AgBA",
    daily: "2027-01-02",
    challenge: { id: "key", result: "missed", coins: 2 },
    removed: 2,
    round: 3,
    replayable: true,
    lobby: true,
    nextMode: "together",
    nextCourseId: "next",
    keptHoles: 4,
    keptToPar: -2,
    paused: true,
    pausedSeconds: 70,
    screen: "watcher",
    scorecard: {
      holes: [{ sunk: true, sinker: "Ada" }],
      team: [{ name: "Ada", seat: 4, bot: false, putts: 3, assists: 2, sinks: 1 }],
    },
    spectators: [{ sessionId: "watcher", name: "<b>" }],
  });
  patch();
  expect(readPeople(client)).toEqual(people);
  people.spectators = [];
  patch();
  expect(readPeople(client).spectators).toEqual([]);
});

test("players are listed by seat, even when a lower seat was taken later", () => {
  const world = teamOfEight();
  const { patch, client } = link(world);
  step(world, [{ type: "leave", seat: 0 }]);
  patch();
  step(world, [{ type: "join", seat: 0, bot: false }]);
  patch();
  expect([...readPeople(client).seated.keys()]).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a ball in a loop and in the air is synced bit for bit", () => {
  const { world, putt, wait, saw } = begin({
    loops: [{ at: [30, 0], degrees: 0 }],
    jumps: [{ at: [70, 0], degrees: 0 }],
  });
  const { patch } = link(world);
  putt(0, 1, 0);
  while (world.phase === "rolling") {
    wait(PATCH_TICKS);
    expect(patch().read).toEqual(world);
  }
  expect([saw("loop").length, saw("takeOff").length]).toEqual([1, 1]);
});
