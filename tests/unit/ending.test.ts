import { pacingOf } from "@oneball/client/game/ending/pacing";
import { createMatch } from "@oneball/server/match/match";
import { admit } from "@oneball/server/room/admission";
import { highlightsOf } from "@oneball/server/room/ending";
import { createGame } from "@oneball/server/room/game";
import { requests } from "@oneball/server/room/requests";
import { cardOf, describeRound, restoreGame } from "@oneball/server/room/saved";
import { removeMember } from "@oneball/server/room/seats";
import { readRound } from "@oneball/server/rounds/format";
import { awardsOf } from "@oneball/shared/ending/awards";
import { buildClip } from "@oneball/shared/ending/clip";
import { MOST_CONTRIBUTORS, withHole } from "@oneball/shared/ending/contributions";
import { candidatesOf, holeHighlight, roundHighlights } from "@oneball/shared/ending/highlights";
import { hashWorld } from "@oneball/shared/match/hash";
import { DEEDS } from "@oneball/shared/protocol/deeds";
import { buildTrack } from "@oneball/shared/replay/build-track";
import { readReplay } from "@oneball/shared/replay/read";
import { EARLIER_HOLES_BYTES, recordedBytes, shorten } from "@oneball/shared/replay/recorder";
import { finish } from "@oneball/shared/tasks/run";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { box, courseWith } from "../support/green.ts";
import { fileOf } from "../support/recordings.ts";
import { playPatch } from "../support/rounds.ts";

const person = (seat, bot = false) => ({ id: `id ${seat}`, name: `Name ${seat}`, seat, bot });
const touch = (tick, seat, effect, centimetres, chain = 0) => ({
  type: "touch",
  ...{ tick, seat, name: `Name ${seat}`, x: 0, y: 0, effect, centimetres, chain, helped: chain > 0 },
});
const STROKE = [
  { type: "putt", tick: 100, seat: 0, strokes: 1 },
  touch(150, 1, "closer", 80, 1),
  touch(200, 2, "intoWater", -10),
  touch(250, 3, "savedFromWater", 12, 1),
  touch(300, 4, "none", 2),
  touch(350, 5, "intoCup", 20, 2),
  { type: "sink", tick: 400, seat: 0, strokes: 1, chain: [3, 5] },
];

describe("awards", () => {
  test("everyone has exactly one, for something that they did, and the best rank that they earned", () => {
    const deeds = fc.dictionary(fc.constantFrom(...DEEDS), fc.nat(3));
    const property = fc.property(fc.array(fc.tuple(fc.boolean(), deeds), { maxLength: 48 }), (team) => {
      const rows = team.map(([bot, deeds], seat) => ({
        ...person(seat, bot),
        deeds: { ...deeds, holesPlayed: 1 },
      }));
      const awards = awardsOf(rows);
      expect(awards.map(({ name }) => name).sort()).toEqual(rows.map(({ name }) => name).sort());
      for (const { seat, deed, count } of awards) {
        const { holesPlayed, holesPutted, touches, ...helpful } = rows[seat].deeds;
        expect(count).toBeGreaterThan(0);
        expect(count).toBe(rows[seat].deeds[deed]);
        if (Object.values(helpful).some(Boolean)) expect(helpful).toHaveProperty(deed);
        if (holesPutted || touches) expect(deed).not.toBe("holesPlayed");
      }
    });
    fc.assert(property, { seed: 17, numRuns: 200 });
  });

  test("equals get different ones, and a person chooses before a bot", () => {
    const deeds = { saves: 1, sinks: 1, holesHelped: 1 };
    const rows = [
      { ...person(0, true), deeds: { ...deeds, saves: 9 } },
      ...[1, 2].map((seat) => ({ ...person(seat), deeds })),
    ];
    expect(awardsOf(rows).map(({ seat, deed }) => `${seat} ${deed}`)).toEqual([
      "1 saves",
      "2 sinks",
      "0 holesHelped",
    ]);
  });

  test("a stroke gives each their own, and whoever blundered or stood by a kind one", () => {
    const events = new Map(STROKE.map((event) => [event, person(event.seat)]));
    const present = [0, 1, 2, 3, 4, 6].map((seat) => person(seat));
    const awards = awardsOf(withHole([], { events, present, putters: 1, helpers: 0 }));
    expect(awards.map(({ seat, deed, count }) => `${seat} ${deed} ${count}`)).toEqual([
      "0 aces 1",
      "3 saves 1",
      "5 touchesIntoCup 1",
      "1 centimetresGained 80",
      "2 touches 1",
      "4 touches 1",
      "6 holesPlayed 1",
    ]);
  });

  test("however many come and go, those who are there keep theirs", () => {
    let rows = [];
    for (let guest = 1; guest < 100; guest++) {
      const present = [person(0), { ...person(1), id: `guest ${guest}` }];
      rows = withHole(rows, { events: new Map(), present, putters: 0, helpers: 0 });
    }
    expect([rows.length, rows[0].deeds]).toEqual([MOST_CONTRIBUTORS, { holesPlayed: 99 }]);
  });
});

describe("highlights", () => {
  const told = (highlights) =>
    highlights.map(({ kind, hole, moments }) => `${kind} ${hole} ${moments.map(({ seat }) => seat)}`);
  const plain = [touch(50, 7, "further", -90), touch(400, 8, "closer", 30, 1)];

  test("are the best save, the worst blunder and the longest chain, or else the best touch", () => {
    const both = [...candidatesOf(0, STROKE), ...candidatesOf(1, plain)];
    expect(told(roundHighlights(both))).toEqual(["save 0 3", "blunder 0 2", "chain 0 3,5"]);
    expect(told(roundHighlights(candidatesOf(1, plain)))).toEqual(["touch 1 8", "blunder 1 7"]);
    const unfinished = [
      touch(50, 1, "closer", 9, 1),
      touch(90, 2, "closer", 9, 2),
      { type: "sink", tick: 900, strokes: 2, chain: [] },
    ];
    expect(holeHighlight(candidatesOf(1, unfinished))).toBeUndefined();
  });

  test("run from before the first touch to after the sink, slowest at each", () => {
    const chain = holeHighlight(candidatesOf(0, STROKE));
    const tickAt = pacingOf(chain);
    expect([tickAt(0), tickAt(1)]).toEqual([208, 430]);
    const ticks = Array.from({ length: 1000 }, (_, frame) => tickAt(frame / 1000));
    const framesNear = (tick) => ticks.filter((each) => Math.abs(each - tick) < 5).length;
    expect(framesNear(250)).toBeGreaterThan(2.5 * framesNear(300));
  });
});

describe("in a room", () => {
  const POND = { cup: [20, 0], surfaces: [{ kind: "water", shape: box(100, -50, 150, 50) }] };

  function room(...holes) {
    const course = courseWith(...holes);
    const game = createGame(createMatch({ course, courseId: "test", mode: "free" }));
    const { world } = game.match;
    const enter = (name) => admit(game, name, { name, token: `the-secret-token-of-${name}` }).member;
    const hashes = new Map();
    function send(...inputs) {
      playPatch(game, inputs);
      hashes.set(world.tick, hashWorld(world));
    }
    function until(holds) {
      for (let patch = 0; !holds(); patch++, send()) expect(patch).toBeLessThan(1000);
    }
    function wait(ticks, from = world.tick) {
      until(() => world.tick >= from + ticks);
    }
    function putt(x, y, force) {
      send({ type: "roll", seat: 0, x, y, force });
      until(() => world.phase !== "rolling");
    }
    function sink() {
      send({ type: "cursor", seat: 1, x: 0, y: 150 });
      wait(90);
      const [x, y] = [
        course.holes[world.hole].cup[0] - world.ball.x,
        course.holes[world.hole].cup[1] - world.ball.y,
      ];
      putt(x, y, 1.35 * Math.sqrt((Math.hypot(x, y) + 8) / 146));
      expect(world.phase).toBe("sunk");
    }
    function save() {
      send({ type: "cursor", seat: 1, x: 70, y: 0 });
      wait(120);
      putt(1, 0, 1.35);
    }
    return {
      game,
      world,
      course,
      hashes,
      enter,
      people: ["Ada", "Bo"].map(enter),
      send,
      until,
      wait,
      putt,
      sink,
      save,
    };
  }

  test("a save is shown as it happened, and stays its player's after they leave and through a restart", () => {
    const { game, world, course, hashes, enter, people, until, save, sink } = room(
      { ...POND, cup: [30, 60] },
      { cup: [60, 0] },
    );
    save();
    expect(highlightsOf(game)).toEqual({});
    sink();
    const { hole, round } = highlightsOf(game);
    expect([hole, round]).toMatchObject([{ kind: "save", moments: [{ name: "Bo" }] }, undefined]);
    const { worlds } = finish(buildClip(structuredClone(hole), course));
    const patches = worlds.filter(({ tick }) => hashes.has(tick));
    expect(patches.length).toBeGreaterThan(30);
    for (const each of patches) expect(hashWorld(each)).toBe(hashes.get(each.tick));

    until(() => world.hole === 1);
    removeMember(game, people[1], "left");
    enter("Cy");
    people[0].name = "Adele";
    sink();
    until(() => world.phase === "finished");
    const { awards, clips, incomplete } = highlightsOf(game).round;
    expect(awards.map(({ name, deed }) => `${name} ${deed}`)).toEqual([
      "Adele aces",
      "Bo saves",
      "Cy holesPlayed",
    ]);
    expect([clips.map(({ kind }) => kind), incomplete]).toEqual([["ace", "save"], false]);
    const first = finish(
      buildTrack(
        requests.replay(game, () => true, { hole: 0 }),
        course,
      ),
    );
    expect(readReplay(fileOf(first)).track.verdicts).toMatchObject([
      { name: "Bo", effect: "savedFromWater" },
    ]);
    for (const hole of [2, -1, "0", {}]) expect(requests.replay(game, () => true, { hole })).toBeNull();

    const saved = readRound(JSON.stringify({ ...describeRound(game), savedAt: 0 }));
    const resumed = createGame(
      createMatch({ course, courseId: "test", mode: "free", card: cardOf(saved, course) }),
    );
    restoreGame(resumed, saved);
    playPatch(resumed);
    expect(highlightsOf(resumed).round).toEqual({ awards, clips: [], incomplete: true });
  });

  test("an assist that comes after the sink is on the card, in the result and in the save", () => {
    const { game, world, people, send, sink } = room({ cup: [60, 0] });
    sink();
    for (let again = 0; again < 2; again++) send({ type: "assist", seat: 1 });
    expect([world.card[0].helpers, game.scorecard.team[1].assists, people[1].credits.assists]).toEqual([
      0b10, 1, 1,
    ]);
  });

  test("the next hole waits longer only after a stroke that two helped", () => {
    const pauses = [[1], [1, 2]].map((seats) => {
      const { world, enter, send, sink, until } = room({ cup: [60, 0] }, {});
      enter("Cy");
      sink();
      const sunk = world.phaseTick;
      send(...seats.map((seat) => ({ type: "assist", seat })));
      until(() => world.hole === 1);
      return (world.holeTick - sunk) / 60;
    });
    expect(pauses).toEqual([5, 8]);
  });

  test("earlier holes are counted, go first when memory is short, and end with the round", () => {
    const { game, world, course, send, until } = room({}, {}, {}, {}, {});
    const { recorder } = game.match;
    function giveUp() {
      const { hole } = world;
      send({ type: "roll", seat: 0, x: 1, y: 0, force: 0.1 });
      until(() => world.phase === "aiming");
      send({ type: "giveUp" });
      until(() => world.hole > hole);
    }
    for (let hole = 0; hole < 3; hole++) giveUp();
    const bytes = recordedBytes(recorder);
    shorten(recorder);
    expect([...recorder.round.keys()]).toEqual([1, 2]);
    expect(recordedBytes(recorder)).toBeLessThan(bytes);

    recorder.round.get(1).reels[0].start += " ".repeat(EARLIER_HOLES_BYTES);
    giveUp();
    expect([...recorder.round.keys()]).toEqual([2, 3]);
    send({ type: "start", course, courseId: "test", mode: "free" });
    expect(recorder.round.size).toBe(0);
  });
});
