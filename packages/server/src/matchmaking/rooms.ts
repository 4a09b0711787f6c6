import type { IncomingMessage } from "node:http";
import { refusalOf } from "@oneball/shared/protocol/refusals";
import { tournamentOfRoom } from "@oneball/shared/protocol/tournament";
import { type IRoomCache, matchMaker, type RegisteredHandler } from "colyseus";
import { newCode } from "../codes.ts";
import type { Limits } from "../limits/limits.ts";
import { inLog } from "../log.ts";
import { Refused } from "../refused.ts";
import type { GameRoom, RoomOptions } from "../room/room.ts";
import type { RoomServices } from "../room/services.ts";
import type { Tournament } from "../tournaments/format.ts";

export const ROOM_NAME = "game";

/** This process's rooms, and the way to everyone else's. */
export interface Rooms {
  open(request: IncomingMessage, round: Pick<RoomOptions, "mode" | "course" | "lobby">): Promise<IRoomCache>;
  /** The room with this code, on whichever process. If none has it, its saved round is reopened here. */
  find(request: IncomingMessage, code: string): Promise<IRoomCache | undefined>;
  here: ReadonlyMap<string, GameRoom>;
}

/** A room opens in the process that was asked. The proxy spreads the load, and limits stay exact. */
export function createRooms(handler: RegisteredHandler, services: RoomServices, limits: Limits): Rooms {
  const here = new Map<string, GameRoom>();
  /** For each room that is open or opening: how to give its place back. */
  const places = new Map<string, () => void>();
  const reopening = new Map<string, Promise<IRoomCache | undefined>>();

  function release(code: string): void {
    places.get(code)?.();
    places.delete(code);
  }

  const note = (code: string, event: string): void =>
    services.log.info({ ...inLog(code), rooms: here.size }, event);
  handler.on("create", (room) => here.set(room.roomId, room as GameRoom));
  handler.on("dispose", ({ roomId }) => {
    here.delete(roomId);
    release(roomId);
    note(roomId, "room closed");
  });

  async function create(
    request: IncomingMessage,
    options: Omit<RoomOptions, "services">,
  ): Promise<IRoomCache> {
    const { code, saved } = options;
    limits.rooms.check(request);
    limits.newRooms.take(request);
    places.set(code, limits.rooms.take(request));
    try {
      // If two processes reopen one code together, the driver lists one, and both return that one.
      const listing = await matchMaker.handleCreateRoom(ROOM_NAME, { ...options, services });
      if (here.has(code)) note(code, saved ? "room resumed" : "room opened");
      return listing;
    } catch (error) {
      if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) throw new Refused("restarting");
      // Colyseus keeps only the code and the message of what `onCreate` threw.
      const { code: number, message } = error as Refused;
      const reason = refusalOf(number);
      throw reason ? new Refused(reason, message) : new Refused("unavailable");
    } finally {
      if (!here.has(code)) release(code);
    }
  }

  async function tournamentWithRoom(room: string): Promise<Tournament | undefined> {
    const code = tournamentOfRoom(room);
    if (!code) return undefined;
    // Not from a copy, since another process may just have made the team.
    return services.tournaments
      .update(code, (latest) => (latest.teams.some((team) => team.room === room) ? latest : undefined))
      .catch((error: Refused) => (error.reason === "noTournament" ? undefined : Promise.reject(error)));
  }

  async function reopen(request: IncomingMessage, code: string): Promise<IRoomCache | undefined> {
    const listed: IRoomCache | undefined = await matchMaker.getRoomById(code);
    if (listed) return listed;
    if (here.has(code)) throw new Refused("unavailable");
    const [saved, tournament] = await Promise.all([services.rounds.load(code), tournamentWithRoom(code)]);
    // A team's room opens when its first player comes.
    if (tournament && (tournament.endedAt === undefined || !saved))
      return create(request, { code, saved, tournament });
    return saved && create(request, { code, saved });
  }

  return {
    here,
    open: (request, { mode, course, lobby }) => create(request, { code: newCode(), mode, course, lobby }),
    find(request, code) {
      // A whole team comes back at the same moment, and must find one room.
      const found = reopening.get(code) ?? reopen(request, code).finally(() => reopening.delete(code));
      reopening.set(code, found);
      return found;
    },
  };
}
