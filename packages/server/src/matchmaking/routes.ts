import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { joinOptions } from "@oneball/shared/protocol/messages";
import { type IRoomCache, matchMaker } from "colyseus";
import express, { type Request, type RequestHandler, Router } from "express";
import type { z } from "zod";
import type { Limits } from "../limits/limits.ts";
import { Refused } from "../refused.ts";
import type { GameRoom } from "../room/room.ts";
import { readCode } from "./codes.ts";
import { ROOM_NAME, type Rooms } from "./rooms.ts";

type JoinOptions = z.output<typeof joinOptions>;
type Seat = matchMaker.ISeatReservation;

interface Reservation extends Seat {
  courseId: string | null;
  /** Of the process that has the room, which during an upgrade may not be this one's. */
  build?: string;
}

/** Whatever the format does not name is dropped here, and never reaches a room. */
function readOptions(body: unknown): JoinOptions {
  const { data, error } = joinOptions.safeParse(body ?? {});
  if (data) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new Refused("badOptions", `The join option "${path.join(".")}" is not valid. ${message}`);
}

/** As in Colyseus, a page from anywhere may use a stock client. There are no cookies for it to ride on. */
const allowOtherOrigins: RequestHandler = (request, response, next) => {
  response.set(matchMaker.controller.DEFAULT_CORS_HEADERS);
  response.set("Access-Control-Allow-Origin", request.get("origin") ?? "*").vary("Origin");
  if (request.method === "OPTIONS") response.sendStatus(204);
  else next();
};

/**
 * A client opens its socket at `<page>/<processId>/<roomId>`. With the process's name there a proxy can
 * route it, and the client keeps the scheme, host and path by which it came, which no server can know.
 */
function routed({ publicAddress, ...seat }: Seat): Seat {
  if (publicAddress && !publicAddress.includes(":")) return { ...seat, processId: publicAddress };
  return seat.processId === matchMaker.processId ? seat : { ...seat, publicAddress };
}

function newSeat(room: IRoomCache, options: JoinOptions): Promise<Seat> {
  return matchMaker.reserveSeatFor(room, options).catch(() => {
    // The room is closing, or its process does not answer.
    throw new Refused("unavailable");
  });
}

/** For a stock client's `reconnect`. Its token lasts only as long as the room's process, unlike ours. */
function seatAgain({ roomId }: IRoomCache, reconnectionToken: string): Promise<Seat> {
  return matchMaker.reconnect(roomId, { reconnectionToken }).catch(() => {
    throw new Refused("badOptions", "This reconnection token has expired. Join by the room's code.");
  });
}

/** Lets a page fetch the course while its socket opens, which saves a round trip. */
function courseIdOf({ roomId }: IRoomCache): Promise<string | null> {
  return matchMaker.remoteRoomCall<GameRoom, "openCourseId">(roomId, "openCourseId").catch(() => null);
}

/**
 * Stands in for Colyseus's matchmaking route, and speaks the same protocol. That one takes bodies of any
 * size, passes a client's options on as they are, and cannot count wrong codes.
 */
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
    const [seat, courseId] = await Promise.all([
      request.params.method === "reconnect"
        ? seatAgain(room, request.body?.reconnectionToken)
        : newSeat(room, options),
      courseIdOf(room),
    ]);
    return {
      ...routed(seat),
      courseId,
      build: room.processId === matchMaker.processId ? build : room.metadata?.build,
    };
  }

  const readBody = express.json({ limit: ROOM_LIMITS.messageBytes, inflate: false, type: () => true });
  const bounded: RequestHandler = (request, response, next) =>
    readBody(request, response, (error?: unknown) => {
      const sentence = `Join options are a JSON object of at most ${ROOM_LIMITS.messageBytes} bytes.`;
      next(error && new Refused("badOptions", sentence));
    });

  return Router()
    .use("/matchmake", allowOtherOrigins)
    .post("/matchmake/:method/:name", bounded, async (request, response) => {
      const options = readOptions(request.body);
      const room = await roomFor(request, options);
      const reservation = await reserve(request, room, options).catch(async (error) => {
        if (request.params.method !== "joinById") throw error;
        // If the room closed before it heard of the seat, this reopens it.
        const again = await roomFor(request, options);
        if (again.processId === room.processId) throw error;
        return reserve(request, again, options);
      });
      response.json(reservation);
    });
}
