import { gunzipSync } from "node:zlib";
import { createBackground } from "@oneball/server/background";
import { createLog } from "@oneball/server/log";
import { advance, createMatch, judgeTouches, submit } from "@oneball/server/match/match";
import { addScore, removeScore, TIMED_RESULTS, tablesOf } from "@oneball/server/records/ranking";
import { createRecordStore } from "@oneball/server/records/record-store";
import { decodeRecording } from "@oneball/server/records/recordings";
import { createReplayFiles } from "@oneball/server/records/replay-files";
import { Refused } from "@oneball/server/refused";
import { admit } from "@oneball/server/room/admission";
import { logPlay } from "@oneball/server/room/ending";
import { createGame, updateScorecard } from "@oneball/server/room/game";
import { handle } from "@oneball/server/room/messages/handlers";
import { followResults } from "@oneball/server/room/result";
import { removeMember, setConnected } from "@oneball/server/room/seats";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import { createRng } from "@oneball/shared/match/rng";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { RECORD_LIMITS } from "@oneball/shared/protocol/records";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { courseWith } from "../support/green.ts";
import { as } from "../support/players.ts";
import { scratchFolder } from "../support/server.ts";
import { SHORT_HOLE, SINK, TAP } from "../support/tournament.ts";

const log = createLog("silent");
const store = await openSqliteStore(scratchFolder());
afterAll(store.close);
const records = createRecordStore(store, log);
const TWO_HOLES = courseWith(SHORT_HOLE, SHORT_HOLE);
let courses = 0;

/** A room's game with no socket and no clock, by default on an offered course of its own. */
function room(names, { mode = "free", course = TWO_HOLES, courseId = `course-${++courses}`, ...rest } = {}) {
  const game = createGame(createMatch({ course, courseId, mode, card: rest.card }));
  const { match } = game;
  const { world } = match;
  const services = {
    records: rest.records ?? records,
    library: {
      practice: {},
      challenges: new Map(),
      warmUp: { course, courseId: "warm-up" },
      find: async () => ({ course, courseId }),
      offers: () => rest.offered ?? true,
    },
    daily: { dateOf: async () => rest.daily ?? "" },
    starts: { has: () => true, spend() {} },
    timeouts: { saveRetry: 0, lateSigning: rest.lateSigning ?? 3600_000 },
    log,
  };
  const tell = vi.fn();
  const results = followResults(game, services, tell);
  const context = { game, services, remove: (member) => removeMember(game, member, "removed") };
  const people = {};

  function patch(count = 1) {
    for (let done = 0; done < count; done++) {
      advance(match);
      updateScorecard(game);
      const events = judgeTouches(match);
      logPlay(game, events);
      results.update(events);
    }
  }
  function until(holds) {
    for (let patches = 0; !holds(); patch()) expect(patches++).toBeLessThan(2000);
  }
  const play = {
    game,
    world,
    courseId,
    results,
    tell,
    people,
    patch,
    until,
    wait: (seconds) => patch(20 * seconds),
    come(name, options = {}) {
      people[name] = admit(game, `${name}-${world.tick}`, { ...as(name), ...options }).member;
      patch();
    },
    leave(name) {
      removeMember(game, people[name], "left");
      patch();
    },
    drop(name) {
      setConnected(game, people[name], false);
      patch();
    },
    async send(name, type, message = {}) {
      await handle(context, people[name], type, message);
      patch();
    },
    /** By whoever may putt, from the next time that someone may. */
    strike(roll) {
      until(() => world.phase === "aiming");
      const { seat } = world.players.find(
        (one) => one.connected && (mode !== "turns" || one.seat === world.turn),
      );
      submit(match, { type: "roll", seat, ...roll });
      patch();
    },
    putt(roll = TAP) {
      play.strike(roll);
      until(() => world.fireTick === 0);
      until(() => world.phase !== "rolling");
    },
    async finish(name = names[0]) {
      while (world.card.length < course.holes.length) play.putt(SINK);
      patch(2);
      return vi.waitUntil(() => results.result(people[name]), { interval: 1, timeout: 30_000 });
    },
    sign: (name, team) => results.sign(people[name], { name: team }),
  };
  for (const name of names) play.come(name);
  return play;
}

/** Ada and Bo tap the ball, something happens, and they finish. */
async function after(happening, options) {
  const play = room(["Ada", "Bo"], options);
  play.putt();
  await happening(play);
  return play.finish();
}

describe("a round has no place", () => {
  test.each([
    [
      "bots",
      "with a bot for a moment",
      async (play) => {
        await play.send("Ada", "addBot");
        await play.send("Ada", "remove", { sessionId: play.game.roster.members.at(-1).sessionId });
      },
    ],
    ["joined", "with a helper who comes and goes", (play) => [play.come("Cy"), play.leave("Cy")]],
    ["joined", "with one player swapped for another", (play) => [play.leave("Bo"), play.come("Cy")]],
    [
      "joined",
      "with a spectator who sits down",
      (play) => {
        play.come("Cy", { watch: true });
        return play.send("Cy", "sit");
      },
    ],
    ["gaveUp", "with a hole given up", (play) => play.send("Ada", "giveUp")],
    [
      "resumed",
      "with a hole begun again after a gathering",
      async (play) => {
        play.putt(SINK);
        play.putt();
        await play.send("Ada", "gather");
        await play.send("Ada", "start", { resume: true });
      },
    ],
  ])("for %s: %s", async (unranked, _, happening) => {
    const result = await after(happening);
    expect(result).toMatchObject({ unranked });
    expect(result).not.toHaveProperty("place");
  });

  test("with a bot that left before the first stroke", async () => {
    const play = room(["Ada"]);
    await play.send("Ada", "addBot");
    await play.send("Ada", "remove", { sessionId: play.game.roster.members[1].sessionId });
    expect(await play.finish()).toMatchObject({ unranked: "bots" });
  });

  test("on a saved card, or on a course that is not offered, and cannot be signed", async () => {
    const card = [{ strokes: 1, par: 3, sankBy: 0, putters: 1, helpers: 0 }];
    expect(await room(["Ada"], { card }).finish()).toMatchObject({ unranked: "resumed", strokes: 2 });
    const upload = room(["Ada"], { offered: false });
    expect(await upload.finish()).toMatchObject({ unranked: "course" });
    expect(await upload.sign("Ada", "Aces")).toBe("notAllowed");
  });

  test("if a hole ends at a lower stroke limit than the whole team's", async () => {
    const course = courseWith({ par: 1, teamPars: [{ players: 2, par: 4 }] });
    for (const [drops, expected] of [
      [true, { unranked: "gaveUp" }],
      [false, { place: 1, strokes: 9 }],
    ]) {
      const play = room(["Ada", "Bo"], { course });
      if (drops) play.drop("Bo");
      while (play.world.card.length === 0) play.putt();
      expect(await play.finish()).toMatchObject(expected);
    }
  });

  test("if the ball is touched in a stroke that was paused, and only then", async () => {
    const stroke = (pauses, touches) => async (play) => {
      await play.send("Bo", "cursor", { x: -40, y: touches ? 0 : 60 });
      play.wait(3);
      play.strike({ x: -1, y: 0, force: 0.8 });
      if (pauses) await play.send("Ada", "pause", { paused: true });
      play.patch(2);
      await play.send("Ada", "pause", { paused: false });
      play.until(() => play.world.phase !== "rolling");
      await play.send("Ada", "takeBack", { to: "tee" });
    };
    expect(await after(stroke(true, true))).toMatchObject({ unranked: "paused" });
    expect(await after(stroke(true, false))).toMatchObject({ place: 1 });
    expect(await after(stroke(false, true))).toMatchObject({ place: 1 });
  });
});

describe("a team keeps its place, and its size,", () => {
  test.each([
    ["a reload", (play) => [play.drop("Bo"), play.putt(), play.come("Bo")]],
    ["leaving and coming back", (play) => [play.leave("Bo"), play.putt(), play.come("Bo")]],
    ["leaving for good", (play) => play.leave("Bo")],
    ["being away", (play) => play.send("Bo", "away", { away: true })],
    ["watching", (play) => play.send("Bo", "watch")],
    ["a spectator's coming", (play) => play.come("Cy", { watch: true })],
    [
      "practice sliders, which do nothing",
      async (play) => {
        await play.send("Ada", "tune", { springScale: 0.2 });
        expect(play.world.settings.springScale).not.toBe(0.2);
      },
    ],
  ])("through %s", async (_, happening) => {
    expect(await after(happening)).toMatchObject({ place: 1, players: 2 });
  });

  test("which counts whoever has a seat at the first stroke or moved a puck before it, but not those long gone", async () => {
    const play = room(["Ada", "Gone", "Helper", "Reloading", "Visitor"]);
    play.drop("Gone");
    await play.send("Helper", "cursor", { x: 9, y: 9 });
    play.leave("Helper");
    play.leave("Visitor");
    play.wait(61);
    play.drop("Reloading");
    play.putt();
    play.come("Reloading");
    expect(await play.finish()).toMatchObject({ place: 1, players: 3 });
  });

  test("when a new round begins after one that had none", async () => {
    const result = await after(async (play) => {
      await play.send("Ada", "giveUp");
      play.come("Cy");
      await play.send("Ada", "start");
    });
    expect(result).toMatchObject({ place: 1, players: 3, strokes: 2, round: 1 });
  });
});

test("taking a seat again while the ball rolls gives no second touch", async () => {
  const play = room(["Ada", "Bo"]);
  play.strike({ x: -1, y: 0, force: 1 });
  await play.send("Bo", "watch");
  await play.send("Bo", "sit");
  expect(play.world.players[1].spent).toBe(true);
  play.until(() => play.world.phase === "aiming");
  expect(play.world.players[1].spent).toBe(false);
});

describe("a round's time", () => {
  test("runs from the first stroke, through pauses, and not between holes", async () => {
    const { ticks } = await after(() => {});
    const waited = room(["Ada", "Bo"]);
    waited.wait(10);
    waited.putt();
    waited.wait(2);
    await waited.send("Ada", "pause", { paused: true });
    waited.wait(3);
    await waited.send("Ada", "pause", { paused: false });
    waited.putt(SINK);
    await waited.send("Ada", "pause", { paused: true });
    waited.wait(20);
    await waited.send("Ada", "pause", { paused: false });
    expect(((await waited.finish()).ticks - ticks) / 60).toBeCloseTo(5, 0);
    expect(ticks).toBeLessThan(3 * 60);
  });

  test("gains the wait that an absence spares the putter, or the countdown", async () => {
    async function secondsAdded(mode, happening) {
      const seconds = [];
      for (const happens of [false, true]) {
        const play = room(["Ada", "Bo"], { mode });
        play.putt();
        await play.send("Bo", "cursor", { x: 0, y: 90 });
        if (happens) happening(play);
        seconds.push((await play.finish()).ticks / 60);
      }
      return Math.round(seconds[1] - seconds[0]);
    }
    /** Both within one patch. */
    const blink = ({ game, people }) => [false, true].map((linked) => setConnected(game, people.Bo, linked));
    expect(await secondsAdded("free", blink)).toBe(15);
    // Bo draws no arrow, so while Bo is there the others wait for the countdown.
    expect(await secondsAdded("together", (play) => play.drop("Bo"))).toBe(0);
  });

  test("gains 30 s for each absence that passes a turn to another", async () => {
    /** Ada has putted, and it is Bo's turn. */
    async function penalties(happening) {
      const play = room(["Ada", "Bo", "Cy"], { mode: "turns" });
      play.putt();
      happening(play);
      return Math.floor((await play.finish()).ticks / 1800);
    }
    const missTurn = (play) => [play.drop("Cy"), play.putt(), play.putt(), play.come("Cy")];
    expect(await penalties((play) => [play.drop("Cy"), play.come("Cy")])).toBe(0);
    expect(await penalties((play) => [play.drop("Ada"), play.putt(), play.come("Ada")])).toBe(0);
    expect(await penalties(missTurn)).toBe(1);
    expect(await penalties((play) => [missTurn(play), missTurn(play)])).toBe(2);
    expect(await penalties((play) => [play.leave("Bo"), play.putt(), play.putt(), play.putt()])).toBe(1);
  });
});

test.each([
  ["2027-03-01T23:00", "2027-03-01T23:01", { late: false, place: 1 }],
  ["2027-03-01T23:59", "2027-03-02T00:10", { late: false, place: 1 }],
  ["2027-03-01T23:59", "2027-03-02T00:20", { late: true, unranked: "late" }],
  ["2027-03-02T00:01", "2027-03-02T00:02", { late: true, unranked: "late" }],
  ["2027-02-28T23:59", "2027-03-01T00:01", { late: false, unranked: "course" }],
])("the hole of 1 March, played from %s to %s, is %o", async (began, ended, expected) => {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.parse(`${began}Z`));
  onTestFinished(() => now.mockRestore());
  const result = await after(() => now.mockReturnValue(Date.parse(`${ended}Z`)), {
    daily: "2027-03-01",
    offered: false,
  });
  expect(result).toMatchObject(expected);
});

test("a result is entered once the store is back, and the room is told both times", async () => {
  const enter = vi.fn(records.enter).mockRejectedValueOnce(new Refused("unavailable"));
  const play = room(["Ada"], { records: { ...records, enter } });
  while (play.world.card.length < 2) play.putt(SINK);
  await vi.waitUntil(() => play.tell.mock.calls.length === 1 || play.patch());
  expect(play.results.result(play.people.Ada)).toMatchObject({ unranked: "unavailable" });
  await vi.waitUntil(() => play.tell.mock.calls.length === 2 || play.patch());
  expect(play.results.result(play.people.Ada)).toMatchObject({ place: 1, results: 1 });
});

describe("signing", () => {
  const listed = async ({ courseId }) => (await records.signed(courseId)).entries;

  test("is for the team, once, with a name that shows", async () => {
    const play = room(["Ada", "Bo"]);
    expect(await play.sign("Ada", "Early")).toBe("notAllowed");
    await play.finish();
    play.come("Cy");
    expect(["Bo", "Cy"].map((name) => play.results.result(play.people[name]).maySign)).toEqual([true, false]);
    expect(await play.sign("Cy", "Thief")).toBe("notAllowed");
    for (const name of [" \u200b", "x".repeat(25), 7]) expect(await play.sign("Ada", name)).toBe("badName");
    expect(await listed(play)).toEqual([]);

    await play.send("Ada", "gather");
    const answers = await Promise.all([play.sign("Bo", "\u001b[2J\u202eAces\n"), play.sign("Ada", "Others")]);
    answers.push(await play.sign("Bo", "Again"));
    for (const answer of answers)
      expect(answer).toMatchObject({ maySign: false, signed: { name: "[2J Aces" } });
    expect(await listed(play)).toMatchObject([{ name: "[2J Aces", card: [1, 1], replays: [0, 1] }]);
  });

  test("still works for a while after the host has begun another round, and lists the round that was meant", async () => {
    const play = room(["Ada", "Bo"]);
    play.putt();
    const { round } = await play.finish();
    await play.send("Ada", "start");
    expect(await play.sign("Bo", "Aces")).toBe("notAllowed");
    expect(await play.finish()).toMatchObject({ strokes: 2 });
    expect(await play.results.sign(play.people.Bo, { name: "Aces", round })).toMatchObject({ strokes: 3 });
    expect(await listed(play)).toMatchObject([{ name: "Aces", card: [2, 1], replays: [0, 1] }]);

    const late = room(["Ada"], { lateSigning: 0 });
    const result = await late.finish();
    await late.send("Ada", "start");
    expect(await late.results.sign(late.people.Ada, { name: "Aces", round: result.round })).toBe(
      "notAllowed",
    );
    expect(late.game.match.recorder.previousRound.size).toBe(0);
  });

  test("lists replays that verify and have no names, but none of a hole that the room has dropped", async () => {
    const play = room(["Adalbert", "Bonifaz"]);
    play.putt(SINK);
    play.putt();
    play.leave("Bonifaz");
    play.come("Bonifaz");
    await play.finish();
    play.game.match.recorder.round.delete(0);
    const { signed } = await play.sign("Adalbert", "Aces");
    expect(await listed(play)).toMatchObject([{ replays: [1] }]);

    const file = gunzipSync(await createReplayFiles(records, createBackground())(TWO_HOLES, signed.id, 1));
    expect(
      `${file}${JSON.stringify(await decodeRecording(await records.storedRecording(signed.id, 1)))}`,
    ).not.toMatch(/Adalbert|Bonifaz/);
    expect(verifyReplay(readReplay(file)).world).toMatchObject({ hole: 1, strokes: 2, phase: "sunk" });
  });

  test("keeps a table's best, and deletes the replays of one that drops out", async () => {
    const first = room(["Ada"]);
    const { courseId } = first;
    first.putt();
    const result = await first.finish();
    const { signed } = await first.sign("Ada", "First");
    const sign = (id, more) =>
      records.sign(
        { courseId, title: "Test" },
        { ...result, id, name: id, date: "", card: [], ...more },
        new Map(),
      );
    await sign("pair", { players: 2, strokes: 9 });
    for (let ticks = 1; ticks < RECORD_LIMITS.listed; ticks++) await sign(`better-${ticks}`, { ticks });
    expect(await sign("level")).toBeUndefined();
    expect(await records.storedRecording(signed.id, 0)).toBeDefined();
    await sign("best", { strokes: 2 });
    expect(await records.storedRecording(signed.id, 0)).toBeUndefined();
    const tables = tablesOf(await listed(first)).map(({ entries }) => [entries.length, entries[0].id]);
    expect(tables).toEqual([
      [RECORD_LIMITS.listed, "best"],
      [1, "pair"],
    ]);

    const next = room(["Ada"], { courseId });
    next.putt();
    expect(await next.finish()).toMatchObject({ place: 1, results: 2, maySign: false });
    expect(await next.sign("Ada", "Late")).toBe("notListed");
  });
});

test("results under other rules are in no table of today's", async () => {
  const play = room(["Ada"]);
  const [rules, { courseId }] = [RULES_VERSION - 1, play];
  const score = { strokes: 1, ticks: 1 };
  const entries = [
    { ...score, id: "old", name: "Old", date: "", mode: "free", players: 1, card: [], replays: [] },
  ];
  await store.set(
    `records:${rules}:${courseId}`,
    JSON.stringify({ version: 1, rules, courseId, title: "", entries }),
    60,
  );
  await store.set(
    `scores:${rules}:${courseId}:free:1`,
    JSON.stringify({ version: 1, best: [score], rest: {} }),
    60,
  );
  expect(await play.finish()).toMatchObject({ place: 1, results: 1 });
  expect((await records.signed(courseId)).entries).toEqual([]);
  expect(await Array.fromAsync(records.all())).toContainEqual(expect.objectContaining({ rules, entries }));
});

test("a place is exact among a table's best, and right by strokes below them, in bounded space", () => {
  const rng = createRng(1);
  const table = { best: [], rest: {} };
  const all = [];
  while (all.length < 2 * TIMED_RESULTS) {
    const next = { strokes: rng.between(1, 6), ticks: rng.between(1, 300) };
    all.push(next);
    const fewer = all.filter(({ strokes }) => strokes < next.strokes).length;
    const better =
      fewer + all.filter(({ strokes, ticks }) => strokes === next.strokes && ticks < next.ticks).length;
    const place = 1 + (better <= TIMED_RESULTS ? better : Math.max(TIMED_RESULTS, fewer));
    expect(addScore(table, next)).toEqual({ place, results: all.length });
  }
  expect(table.best).toHaveLength(TIMED_RESULTS);
  removeScore(table, table.best[0]);
  removeScore(table, { strokes: 6, ticks: 0 });
  expect(addScore(table, { strokes: 7, ticks: 0 }).place).toBe(all.length - 1);
});
