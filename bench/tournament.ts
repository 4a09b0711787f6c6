// The largest tournament, from one address, on a server with the default limits.
import { setTimeout as sleep } from "node:timers/promises";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import { spawnServer, uploadCourse } from "../tests/support/server.ts";
import { openTournament, SHORT_HOLE, SINK } from "../tests/support/tournament.ts";
import { median, type Report, rounded } from "./report.ts";

const { teams: TEAMS, people: PEOPLE } = TOURNAMENT_LIMITS;
const PAGE_POLL_MS = 2000;
const PATIENCE_MS = 30_000;

const outline = [
  [-50, -50],
  [50, -50],
  [50, 50],
  [-50, 50],
];
const COURSE = {
  format: "oneball-course",
  version: 1,
  title: "One putt",
  holes: [{ name: "Short", par: 2, tee: [0, 0], outline, ...SHORT_HOLE }],
};

/** Resolves with the time at which it came true. */
async function when(isTrue: () => unknown, everyMs = 5): Promise<number> {
  const began = performance.now();
  while (!(await isTrue())) {
    if (performance.now() - began > PATIENCE_MS) throw new Error(`This never came true: ${isTrue}`);
    await sleep(everyMs);
  }
  return performance.now();
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function row(what: string, times: number[]): Report["rows"][number] {
  return {
    what,
    count: times.length,
    "median ms": rounded(median(times)),
    "most ms": rounded(Math.max(...times)),
  };
}

export async function run(): Promise<Report[]> {
  const server = await spawnServer();
  const course = await uploadCourse(server.url, COURSE);
  const tournament = await openTournament(server.url, { course, mode: "free", teamSize: PEOPLE / TEAMS });

  const began = performance.now();
  const players = await Promise.all(
    Array.from({ length: PEOPLE }, async (_, index) => {
      const room = await tournament.join(`Player ${index}`);
      room.reconnection.enabled = false;
      return { room, joined: performance.now() - began };
    }),
  );
  const rooms = [...new Map(players.map(({ room }) => [room.roomId, room])).values()];
  await when(
    () => rooms.length === TEAMS && rooms.every(({ state }) => state.players?.size === PEOPLE / TEAMS),
  );

  const polls: number[] = [];
  let isOver = false;
  const pages = players.map(async (_, index) => {
    await sleep((index / PEOPLE) * PAGE_POLL_MS);
    for (; !isOver; await sleep(PAGE_POLL_MS)) polls.push(await timed(tournament.standings));
  });

  await tournament.start();
  const starts = await Promise.all(rooms.map(({ state }) => when(() => !state.lobby)));
  for (const room of rooms) room.send("roll", SINK);
  const sunk = await when(() => rooms.every(({ state }) => state.card.length === 1));
  const ended = await when(async () => (await tournament.standings()).phase === "ended", 50);
  isOver = true;
  await Promise.all([...pages, ...players.map(({ room }) => room.leave())]);
  await server.stop();

  return [
    {
      title: "The largest tournament",
      method: `${PEOPLE} stock clients in one process enter at the same moment, as ${TEAMS} teams. Each then asks for the standings as a page does, and every team sinks one putt. No cursors move.`,
      rows: [
        row(
          "entering and joining the team's room",
          players.map(({ joined }) => joined),
        ),
        row(
          "a team's start, after the first team's",
          starts.map((time) => time - Math.min(...starts)),
        ),
        row("asking for the standings", polls),
        row("from the last putt dropping to the final standings", [ended - sunk]),
      ],
    },
  ];
}
