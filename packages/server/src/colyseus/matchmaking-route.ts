import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { type IRoomCache, matchMaker } from "colyseus";
import express, { type Request, type RequestHandler, Router } from "express";
import { Refused } from "../refused.ts";

type Seat = matchMaker.ISeatReservation;

/** Reserves a seat in this room. Only these options reach its `onJoin`. */
export function reserveSeat(request: Request, room: IRoomCache, options: object): Promise<Seat> {
  if (request.params.method === "reconnect") {
    // A stock client's token lasts only as long as the room's process, unlike ours.
    const { reconnectionToken } = request.body ?? {};
    return matchMaker.reconnect(room.roomId, { reconnectionToken }).then(routed, () => {
      throw new Refused("badOptions", "This reconnection token has expired. Join by the room's code.");
    });
  }
  return matchMaker.reserveSeatFor(room, options).then(routed, () => {
    // The room is closing, or its process does not answer.
    throw new Refused("unavailable");
  });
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

/**
 * Stands in for Colyseus's matchmaking route, and speaks the same protocol. That one takes bodies of any
 * size, passes a client's options on as they are, and cannot count wrong codes.
 */
export function matchmakingRoute(answer: (request: Request) => Promise<Seat>): Router {
  const readBody = express.json({ limit: ROOM_LIMITS.messageBytes, inflate: false, type: () => true });
  const bounded: RequestHandler = (request, response, next) =>
    readBody(request, response, (error?: unknown) => {
      const sentence = `Join options are a JSON object of at most ${ROOM_LIMITS.messageBytes} bytes.`;
      next(error && new Refused("badOptions", sentence));
    });

  return Router()
    .use("/matchmake", allowOtherOrigins)
    .post("/matchmake/:method/:name", bounded, async (request, response) => {
      response.json(await answer(request));
    });
}
