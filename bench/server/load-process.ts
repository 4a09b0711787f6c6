// The players. One in each room decodes the state, and the other seven play by what it sees.
import type { Course } from "@oneball/shared/course/format";
import type { Cursor } from "@oneball/shared/match/inputs";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import type { GameState } from "@oneball/shared/protocol/state";
import { getMessageBytes, Protocol } from "colyseus";
import { Client } from "colyseus.js";
import { answerCalls, cpuMicros } from "./child.ts";
import { followAsPages } from "./pages.ts";
import { joinBlind, joinFloor, type Line, plainSender, type Sender } from "./sockets.ts";
import { coursesOf, isOneball, type LoadReading, ROOM_PLAYERS, VARIANTS, type Variant } from "./variants.ts";

const AIMING_MS = 2000;
/** How far a putt at full power runs, in centimetres. */
const FULL_PUTT = 146;

interface Team {
  course: Course;
  state?: GameState;
  players: Player[];
  /** When the putter began to aim. */
  aimingSince?: number;
}

interface Player {
  line: Line;
  /** Players are out of step with each other, as people are. */
  phase: number;
  sender: Sender;
}

const teams: Team[] = [];
const totals = { moves: 0, cursors: 0, putts: 0, closed: 0 };
let opened = 0;

/** Straight at the cup, give or take 20 degrees. */
function aimOf({ course, state }: Team, wobble: number): [number, number] {
  const { ball, hole } = state as GameState;
  const [x = 0, y = 0] = course.holes[hole]?.cup ?? [];
  const angle = Math.atan2(y - ball.y, x - ball.x) + 0.35 * wobble;
  const power = Math.min(1, (Math.hypot(x - ball.x, y - ball.y) + 20) / FULL_PUTT);
  return [power * Math.cos(angle), power * Math.sin(angle)];
}

/** Loops about the ball at around a metre a second, and aims for two seconds when it is this player's turn. */
function move(team: Team, { line, phase, sender }: Player, now: number): void {
  const { state } = team;
  const time = now / 1000 + phase * 100;
  const cursor: Cursor = {
    x: (state?.ball?.x ?? 0) + 35 * Math.sin(time * 2.3) + 8 * Math.sin(time * 7.1),
    y: (state?.ball?.y ?? 0) + 35 * Math.cos(time * 1.7) + 8 * Math.cos(time * 6.3),
  };

  if (state?.phase !== "aiming") team.aimingSince = undefined;
  else if (state.turn === line.sessionId) {
    const [x, y] = aimOf(team, Math.sin(time));
    team.aimingSince ??= now;
    if (now - team.aimingSince < AIMING_MS) cursor.aim = [x, y];
    else {
      line.send("roll", { x, y, force: Math.hypot(x, y) * FULL_FORCE });
      team.aimingSince = undefined;
      totals.putts++;
    }
  }
  if (sender.send(cursor, now)) totals.cursors++;
  totals.moves++;
}

async function openRoom(variant: Variant, port: number): Promise<void> {
  const number = opened++;
  const courses = coursesOf(variant);
  const rotation = number % courses.length;
  const sparse = isOneball(variant);
  const team: Team = { course: courses[rotation] as Course, players: [] };
  const onClose = (): void => void (teams.includes(team) && totals.closed++);
  const lines: Line[] = [];
  let join = (): Promise<Line> => joinFloor(port, onClose);
  let senderOf = (line: Line, phase: number): Sender =>
    plainSender(line, phase, VARIANTS[variant].movesPerSecond);

  if (variant !== "floor") {
    const url = `http://127.0.0.1:${port}`;
    const offered: { id: string; title: string }[] = sparse
      ? await (await fetch(`${url}/courses`)).json()
      : [];
    const course = offered.find(({ title }) => title === team.course.title)?.id;
    const room = await new Client(url).create<GameState>("game", {
      name: "Captain",
      course,
      rotation,
      sparse,
    });
    if (sparse) senderOf = followAsPages(room, team.course);
    room.onLeave(onClose);
    team.state = room.state;
    lines.push({
      sessionId: room.sessionId,
      send: (type, message) => room.send(type, message),
      sendBytes: (type, bytes) => room.sendBytes(type, bytes),
      ping: () => room.ping(() => {}),
      leave: () => room.leave(),
    });
    join = async () => {
      const line = await joinBlind(port, room.roomId, { name: "Player", sparse }, onClose);
      return {
        ...line,
        send: (type, message) => line.sendFrame(getMessageBytes.raw(Protocol.ROOM_DATA, type, message)),
      };
    };
  }
  lines.push(...(await Promise.all(Array.from({ length: ROOM_PLAYERS - lines.length }, join))));
  team.players = lines.map((line, index) => {
    const phase = ((number * ROOM_PLAYERS + index) * 0.618034) % 1;
    return { line, phase, sender: senderOf(line, phase) };
  });
  teams.push(team);
}

let timer: NodeJS.Timeout | undefined;

const calls = {
  async openRooms(variant: Variant, port: number, count: number): Promise<void> {
    for (let left = count; left > 0; left -= 8) {
      await Promise.all(Array.from({ length: Math.min(8, left) }, () => openRoom(variant, port)));
    }
  },

  closeOldestRoom(): void {
    for (const { line } of teams.shift()?.players ?? []) line.leave();
  },

  play(): void {
    timer = setInterval(() => {
      const now = performance.now();
      for (const team of teams) {
        for (const player of team.players) if (now >= player.sender.due) move(team, player, now);
      }
    }, 1);
  },

  keepStill(): void {
    clearInterval(timer);
  },

  read(): LoadReading {
    const counts = teams.flatMap(({ players }) => players.flatMap(({ line }) => line.bytesRead?.() ?? []));
    const bytes = counts.reduce((sum, count) => sum + count, 0);
    return {
      ...totals,
      bytes,
      counted: counts.length,
      cpuMicros: cpuMicros(),
      seconds: performance.now() / 1000,
    };
  },
};

export type LoadCalls = typeof calls;
answerCalls(calls);
