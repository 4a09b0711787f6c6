// The server's `colyseus/` folder relies on how these libraries work inside.
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { Encoder } from "@colyseus/schema";
import "@oneball/server/colyseus/guarded-room";
import { advance, createMatch } from "@oneball/server/match/match";
import { admit } from "@oneball/server/room/admission";
import { createGame, peopleOf } from "@oneball/server/room/game";
import { checkCourse } from "@oneball/shared/course/read";
import { SEATS } from "@oneball/shared/match/world";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { expect, test } from "vitest";
import { CROWDED, courseOf } from "../../bench/courses/heavy.ts";
import { root } from "../support/server.ts";

/** The folder of the last package, as each one before it imports the next. */
function installed(...names) {
  let modules = join(root, "packages/server/node_modules");
  let folder = "";
  for (const name of names) {
    folder = realpathSync(join(modules, name));
    modules = name.includes("/") ? dirname(dirname(folder)) : dirname(folder);
  }
  return folder;
}

test.each([
  ["colyseus @colyseus/core", "0.18.17"],
  ["colyseus @colyseus/ws-transport", "0.18.4"],
  ["colyseus @colyseus/redis-driver", "0.18.3"],
  ["colyseus @colyseus/redis-presence", "0.18.5"],
  ["@colyseus/schema", "5.0.34"],
  ["msgpackr", "2.1.4"],
  ["ws", "8.23.4"],
])("%s is %s: read colyseus/ against its source before changing this", (path, version) => {
  const manifest = readFileSync(join(installed(...path.split(" ")), "package.json"), "utf8");
  expect(JSON.parse(manifest).version).toBe(version);
});

test.each([
  ["@colyseus/schema", "@colyseus/core"],
  ["msgpackr", "@colyseus/core"],
  ["ws", "@colyseus/ws-transport"],
])("the server sets up the very copy of %s that %s uses", (name, user) => {
  expect(installed(name)).toBe(installed("colyseus", user, name));
});

test("the largest state that the limits allow fits the encoder's buffer", () => {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const longName = (index) => String.fromCodePoint(0x1f400 + index).repeat(ROOM_LIMITS.nameLength);
  const [hole] = checkCourse(courseOf([CROWDED])).holes;
  const course = { title: "Largest", holes: times(COURSE_LIMITS.holes, () => hole) };
  const card = course.holes.map(() => ({ strokes: 9, par: 3, sankBy: 1, putters: 1, helpers: 1 }));
  const game = createGame(createMatch({ course, courseId: "largest", mode: "free", card }));
  times(SEATS + ROOM_LIMITS.spectators, (index) => admit(game, `session${index}`, { name: longName(index) }));
  const result = { seat: 1, bot: false, putts: 1, assists: 1, sinks: 1 };
  game.scorecard.holes = card.map(() => ({ sunk: true, sinker: longName(0) }));
  game.scorecard.team = times(3 * SEATS, (index) => ({ ...result, name: longName(index) }));
  advance(game.match);

  const state = new GameState();
  const encoder = new Encoder(state);
  createStateWriter(state).write(game.match.world, peopleOf(game));
  expect(state.orbits.length + state.gates.length + state.plates.length).toBe(COURSE_LIMITS.movingParts);
  expect(encoder.encodeAll().length).toBeLessThan(Encoder.BUFFER_SIZE);
});
