// A room's players as pages: the page's own clock, outbox and rate, with nothing predicted or drawn.
// All of them get the same patches, so one client reads those for all.
import { createClock, notePatch, noteRoundTrip, TICK_MS, tickAt } from "@oneball/client/net/clock";
import { LATER_PROBE_MS } from "@oneball/client/net/connection";
import { createOutbox, patchStart, queueCursor, takeCursor } from "@oneball/client/net/outbox";
import type { Course } from "@oneball/shared/course/format";
import type { Cursor } from "@oneball/shared/match/inputs";
import { NOBODY, type World } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { cursorTicks } from "@oneball/shared/protocol/rate";
import { readWorld } from "@oneball/shared/protocol/read";
import type { GameState } from "@oneball/shared/protocol/state";
import type { Room } from "colyseus.js";
import type { Line, Sender } from "./sockets.ts";

/** Returns the way to make each player's sender. `phase` is from 0 to 1. */
export function followAsPages(
  room: Room<unknown, GameState>,
  course: Course,
): (line: Line, phase: number) => Sender {
  const clock = createClock();
  let world: World | undefined;
  room.onStateChange((state) => {
    if (!world) room.ping((ms) => noteRoundTrip(clock, ms));
    world = readWorld(state, course, world);
    notePatch(clock, world.tick, performance.now());
  });

  return (line, phase) => {
    const outbox = createOutbox();
    let seat = NOBODY;
    let probes = setTimeout(() => {
      probes = setInterval(line.ping, LATER_PROBE_MS);
    }, phase * LATER_PROBE_MS);
    room.onLeave(() => clearTimeout(probes));
    return {
      due: 0,
      send(cursor: Cursor, now: number) {
        if (!world) return false;
        // Pages time their cursors to reach the same step. Their clocks and links differ, here by up to a tick.
        const tick = tickAt(clock, now) + phase + 1;
        const start = patchStart(Math.floor(tick));
        // A little late, as a timer is, so that a clock that slews is not read twice in one patch.
        this.due = now + (start + PATCH_TICKS - tick) * TICK_MS * 1.05;
        if (seat === NOBODY) seat = room.state.players.get(line.sessionId)?.seat ?? NOBODY;
        queueCursor(outbox, cursor, start - 1);
        const move = takeCursor(outbox, start, cursorTicks(world, seat, room.state.sparse));
        if (move) line.sendBytes(PACKED_CURSOR, packCursor(move, move.tick));
        return move !== undefined;
      },
    };
  };
}
