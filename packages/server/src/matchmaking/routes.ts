import { joinOptions } from "@oneball/shared/protocol/messages";
import { type IRoomCache, matchMaker } from "colyseus";
import type { Request, Router } from "express";
import { readCode } from "../codes.ts";
import { matchmakingRoute, reserveSeat } from "../colyseus/matchmaking-route.ts";
import { parseRequest } from "../http/parse.ts";
import type { Limits } from "../limits/limits.ts";
import { Refused } from "../refused.ts";
import type { JoinOptions } from "../room/admission.ts";
import type { GameRoom } from "../room/room.ts";
import { ROOM_NAME, type Rooms } from "./rooms.ts";

interface Reservation extends matchMaker.ISeatReservation {
  courseId: string | null;
  /** Of the process that has the room, which during an upgrade may not be this one's. */
  build?: string;
}

/** Lets a page fetch the course while its socket opens, which saves a round trip. */
function courseIdOf({ roomId }: IRoomCache): Promise<string | null> {
  return matchMaker.remoteRoomCall<GameRoom, "openCourseId">(roomId, "openCourseId").catch(() => null);
}

export function matchmakingRoutes(rooms: Rooms, limits: Limits, build: string): Router {
  async function roomFor(request: Request, options: JoinOptions): Promise<IRoomCache> {
    const { method, name } = request.params as Record<"method" | "name", string>;

    // Every room is private, so there is never one for `joinOrCreate` to join.
    if ((method === "create" || method === "joinOrCreate") && name === ROOM_NAME) {
      limits.connections.check(request);
      const opened = await rooms.open(request, options);
      limits.codeGuesses.record(request, opened.roomId, true);
      return opened;
    }
    if (method !== "joinById" && method !== "reconnect") {
      throw new Refused("noRoom", `Rooms are private: create a "${ROOM_NAME}", or join one by its code.`);
    }

    const code = readCode(name);
    limits.codeGuesses.check(request, code);
    const room = await rooms.find(request, code);
    limits.codeGuesses.record(request, code, room !== undefined);
    if (room) return room;
    throw new Refused("noRoom");
  }

  async function reserve(request: Request, room: IRoomCache, options: JoinOptions): Promise<Reservation> {
    const [seat, courseId] = await Promise.all([reserveSeat(request, room, options), courseIdOf(room)]);
    return {
      ...seat,
      courseId,
      build: room.processId === matchMaker.processId ? build : room.metadata?.build,
    };
  }

  return matchmakingRoute(async (request) => {
    // Whatever the format does not name is dropped here, and never reaches a room.
    const options = parseRequest(joinOptions, request.body, "join option");
    const room = await roomFor(request, options);
    return reserve(request, room, options).catch(async (error) => {
      if (request.params.method !== "joinById") throw error;
      // If the room closed before it heard of the seat, this reopens it.
      const again = await roomFor(request, options);
      if (again.processId === room.processId) throw error;
      return reserve(request, again, options);
    });
  });
}
