// The end of a small round and of a large one: what is kept, and what it costs when the whole room asks at once.
import { setImmediate as yieldNow } from "node:timers/promises";
import { highlightsOf } from "@oneball/server/room/ending";
import type { GameRoom } from "@oneball/server/room/room";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { buildClip, type Highlights } from "@oneball/shared/ending/clip";
import { bytesOf, recordedBytes } from "@oneball/shared/replay/recorder";
import { finish } from "@oneball/shared/tasks/run";
import { matchMaker } from "colyseus";
import { Client } from "colyseus.js";
import { restlessPlayers } from "../tests/support/recordings.ts";
import { playPatch } from "../tests/support/rounds.ts";
import { startTestServer, uploadCourse } from "../tests/support/server.ts";
import { type Report, rounded } from "./report.ts";

const ROUNDS = [
  { holes: 3, players: 4, spectators: 0 },
  { holes: 18, players: 16, spectators: 32 },
];

/** Its result, and the milliseconds of CPU that this process spent meanwhile. */
async function timed<Result>(work: () => Result): Promise<[Awaited<Result>, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, rounded((user + system) / 1000)];
}

async function measure(
  url: string,
  { holes, players, spectators }: (typeof ROUNDS)[number],
): Promise<Report["rows"][number]> {
  const whole = BUILT_IN_COURSES[0] as Course;
  const course = { ...whole, holes: whole.holes.slice(0, holes) };
  const client = new Client(url);
  const host = await client.create("game", { mode: "free", course: await uploadCourse(url, course) });
  const rooms = [host];
  while (rooms.length < players + spectators) rooms.push(await client.joinById(host.roomId));

  const { game } = matchMaker.getLocalRoomById(host.roomId) as GameRoom;
  const { world, recorder } = game.match;
  const inputsFor = restlessPlayers(1);
  for (let patch = 0; world.phase !== "finished"; patch++) {
    playPatch(game, inputsFor(world));
    if (patch % 100 === 0) await yieldNow();
  }

  const [, choosing] = await timed(() => rooms.map(() => highlightsOf(game)));
  const [answers, answering] = await timed(() =>
    Promise.all(rooms.map((room) => room.request("highlights"))),
  );
  const clips = (answers[0] as Highlights).round?.clips ?? [];
  const [, building] = await timed(() => clips.map((clip) => finish(buildClip(clip, world.course))));
  await Promise.all(rooms.map((room) => room.leave()));
  return {
    round: `${holes} holes, ${players} players, ${spectators} spectators`,
    minutes: rounded(world.tick / 3600),
    "holes kept": recorder.round.size,
    "kB kept": rounded(recordedBytes(recorder) / 1000),
    clips: clips.length,
    "kB of clips": rounded(bytesOf(clips.flatMap(({ segments }) => segments)) / 1000),
    "ms to choose for all": choosing,
    "ms to answer all": answering,
    "too soon": answers.filter((answer) => answer === "tooSoon").length,
    "ms to step the clips": building,
  };
}

export async function run(): Promise<Report[]> {
  const server = await startTestServer();
  const rows = [];
  for (const round of ROUNDS) rows.push(await measure(server.url, round));
  await server.stop();
  return [
    {
      title: "Highlights",
      method:
        "Cursors that never rest play a round, and then every member asks at once. Times are CPU, of one cold run. " +
        "Answering includes the stock clients' decoding, since they run in the server's process.",
      rows,
    },
  ];
}
