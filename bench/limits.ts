// Every default limit at once: the server must play on, or refuse by name.
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULTS } from "@oneball/server/options";
import type { Course, CourseFile } from "@oneball/shared/course/format";
import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { CROWDED, courseOf, FIELD, NO_RELIEF, sprawling } from "./courses/heavy.ts";
import { median, type Report, rounded } from "./report.ts";
import { type Capped, inBatches, newVisitor, type Team, watchLoad, withCapped } from "./server/capped.ts";
import { joinBlind, type Line } from "./server/sockets.ts";
import { ROTATIONS } from "./server/variants.ts";

const SIZE = { rooms: DEFAULTS.maxRooms, connections: DEFAULTS.maxConnections, seconds: 40 };
/** Each is left open after its answer, as a browser leaves it. */
const CHECKS_A_SECOND = 100;
/** `roll` with { x: 1, y: 0, force: 1 }, in MessagePack. It counts only on the sender's turn. */
const PUTT = Buffer.from("\x0d\xa4roll\x83\xa1x\x01\xa1y\x00\xa5force\x01", "latin1");
const LARGE = [
  courseOf([sprawling(), sprawling()]),
  courseOf([FIELD, sprawling()]),
  courseOf([CROWDED, sprawling()]),
  courseOf([NO_RELIEF, sprawling()]),
];

type Counts = Map<string, number>;

function increment(counts: Counts, what: string): undefined {
  counts.set(what, (counts.get(what) ?? 0) + 1);
}

/** Rooms on large courses until one is refused, and then on usual ones. Each has its own upload. */
async function openRooms(server: Capped, count: number, refusals: Counts): Promise<[Team[], Team[]]> {
  let uploads = 0;
  async function open(course: Course | CourseFile): Promise<Team | undefined> {
    const id = await server.upload({ ...course, title: `Upload ${++uploads}` });
    return server.openRoom(course, id, 3).catch((error: Error) => increment(refusals, error.message));
  }
  const large: (Team | undefined)[] = [];
  while (large.length < count && !large.includes(undefined))
    large.push(...(await Promise.all(LARGE.map(open))));
  const opened = large.filter((team) => team !== undefined);

  const courseId = await server.upload(ROTATIONS[0] as Course);
  const usual = await inBatches(count + 1 - opened.length, () =>
    server
      .openRoom(ROTATIONS[0] as Course, courseId, 3)
      .catch((error: Error) => increment(refusals, error.message)),
  );
  return [opened, usual.filter((team) => team !== undefined)];
}

function checkHealth(port: number, outcomes: Counts): void {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const unanswered = (): void => increment(outcomes, "no answer");
  socket.once("close", unanswered).once("data", (answer) => {
    socket.off("close", unanswered);
    increment(outcomes, String(answer).slice(9, 12));
  });
  const [address] = Object.values(newVisitor());
  socket.write(`GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address}\r\n\r\n`);
}

export function measure({ rooms, connections, seconds }: typeof SIZE): Promise<Report[]> {
  return withCapped(async (server) => {
    const [refusals, healthChecks]: [Counts, Counts] = [new Map(), new Map()];
    const [large, usual] = await openRooms(server, rooms, refusals);
    const teams = [...large, ...usual];

    let dropped = 0;
    for (const { room } of teams) room.onLeave(() => dropped++);
    const joined = await inBatches(connections + 1 - teams.length, (index) => {
      const { roomId } = (teams[index % teams.length] as Team).room;
      return joinBlind(server.port, roomId, { name: "Player" }, () => dropped++, newVisitor()).catch(
        (error: Error) => increment(refusals, error.message),
      );
    });
    const lines: Pick<Line, "sendBytes">[] = [
      ...joined.filter((line) => line !== undefined),
      ...teams.map(({ room }) => room),
    ];

    const timers = [
      setInterval(() => {
        const time = performance.now() / 400;
        for (const [index, line] of lines.entries()) {
          const cursor = { x: 60 * Math.sin(time + index), y: 40 * Math.cos(0.7 * time + index) };
          line.sendBytes(PACKED_CURSOR, packCursor(cursor, 0));
        }
      }, 50),
      setInterval(() => {
        for (const line of joined) line?.sendFrame(PUTT);
      }, 2000),
      setInterval(() => checkHealth(server.port, healthChecks), 1000 / CHECKS_A_SECOND),
    ];
    const load = await watchLoad(server);
    const peaks = { heap: 0, resident: 0, files: 0 };
    let replays = 0;
    for (let second = 1; second <= seconds; second++) {
      // Every room on a large course moves on to its next hole, which saves the round, and then asks for the replay.
      if (second === Math.ceil(seconds / 3)) for (const { room } of large) room.send("giveUp");
      if (second === Math.ceil((2 * seconds) / 3))
        for (const { room } of large)
          room.request("replay").then(
            (answer) => Object(answer).reels && replays++,
            () => {},
          );
      await sleep(1000);
      const read = await server.scrape();
      peaks.heap = Math.max(peaks.heap, read("nodejs_heap_size_used_bytes"));
      peaks.resident = Math.max(peaks.resident, read("process_resident_memory_bytes"));
      peaks.files = Math.max(peaks.files, read("process_open_fds"));
    }
    const { cores, lateShare } = await load();
    timers.forEach(clearInterval);

    const read = await server.scrape();
    const waits = (of: Team[]): number => rounded(median(of.flatMap(({ botSeconds }) => botSeconds)));
    const figures = {
      Rooms: read("oneball_rooms"),
      "Of those, on large courses": large.length,
      "Of those, at their second hole": large.filter(({ state }) => state.hole === 1).length,
      "Replays that they were sent": replays,
      Connections: read("oneball_players"),
      "Players dropped": dropped,
      "Rooms that failed": read("oneball_room_failures_total"),
      "Saves that failed": read("oneball_save_failures_total"),
      "Lines logged": server.output().match(/^\{/gm)?.length ?? 0,
      "/healthz": [...healthChecks].map(([outcome, count]) => `${outcome}: ${count}`).join(", "),
      "Most heap, with garbage, MB": Math.round(peaks.heap / 1e6),
      "Most resident, MB": Math.round(peaks.resident / 1e6),
      "Most open files": peaks.files,
      "Share of a core": rounded(cores),
      "Late ticks, %": rounded(100 * lateShare),
      "A bot's median putt, usual course, s": waits(usual),
      "A bot's median putt, large course, s": waits(large),
    };
    return [
      {
        title: "Every limit at once",
        method: `Under a 512 MB heap and 1,024 open files, rooms open on large courses until one is refused, and then on a usual one. Each has three bots. Players join until one is refused, and every cursor moves for ${seconds} s, while ${CHECKS_A_SECOND} new connections a second ask for /healthz and stay open.`,
        rows: Object.entries(figures).map(([what, figure]) => ({ what, figure })),
      },
      {
        title: "What was refused",
        method: "Every request that failed meanwhile, by what it was told.",
        rows: [...refusals].map(([refusal, times]) => ({ refusal, times })),
      },
    ];
  });
}

export function run(): Promise<Report[]> {
  return measure(SIZE);
}
