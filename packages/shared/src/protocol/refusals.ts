import { SEATS } from "../match/world.ts";
import { ROOM_LIMITS } from "./limits.ts";
import { TOURNAMENT_LIMITS } from "./tournament.ts";

/**
 * Why the server says no: as the code of a failed join, of a closed socket or of a `refused` message.
 * Colyseus keeps the codes below 4100 for itself.
 */
export const REFUSALS = {
  badOptions: { code: 4100, message: "These join options are not valid." },
  full: {
    code: 4101,
    message: `This room is full: it takes ${SEATS} players and ${ROOM_LIMITS.spectators} spectators.`,
  },
  locked: { code: 4102, message: "The host has locked this room." },
  removed: { code: 4103, message: "The host removed you from this room." },
  replaced: { code: 4104, message: "Your seat was taken up in another window." },
  noSeat: { code: 4105, message: `All ${SEATS} seats are taken.` },
  noCourse: { code: 4106, message: "This server does not have that course." },
  notHost: { code: 4107, message: "Only the host can do that." },
  roomFailed: { code: 4108, message: "Something went wrong in this room, and it had to close." },
  restarting: { code: 4109, message: "The server is restarting. The round resumes when it is back." },
  noRoom: { code: 4110, message: "There is no room with this code. It may have expired." },
  serverFull: { code: 4111, message: "This server is full. Try again in a few minutes." },
  addressLimit: { code: 4112, message: "Too many rooms or players from your network address." },
  tooFast: { code: 4113, message: "Too many requests from your network address. Wait a moment." },
  unavailable: { code: 4114, message: "The server cannot reach this room just now. Try again shortly." },
  flooding: {
    code: 4115,
    message: `A client may send ${ROOM_LIMITS.messagesPerSecond} messages a second.`,
  },
  slowReader: { code: 4116, message: "Your connection fell too far behind the game." },
  unreadable: {
    code: 4120,
    message: "The server has this round or course, but cannot read it. Its log says why.",
  },
  unsaved: {
    code: 4121,
    message: "The server is stopping, and could not save this round. Its last holes may be lost.",
  },
  storeFull: { code: 4122, message: "The server has no space left to store this." },
  noTournament: { code: 4130, message: "There is no tournament with this code. It may have expired." },
  tournamentFull: {
    code: 4131,
    message: `This tournament is full: it takes ${TOURNAMENT_LIMITS.teams} teams and ${TOURNAMENT_LIMITS.people} people.`,
  },
  tournamentOver: { code: 4132, message: "This tournament is over." },
  teamFull: { code: 4133, message: "That team has no free place, or has finished." },
  notOnTeam: {
    code: 4134,
    message: "This room is a team's. Enter its tournament, and join with the same token.",
  },
  notOrganiser: { code: 4135, message: "Only the organiser can do that." },
  inTournament: { code: 4136, message: "A team in a tournament has no bots and no spectators." },
} as const;

export type Refusal = keyof typeof REFUSALS;

export function refusalOf(code: unknown): Refusal | undefined {
  return (Object.keys(REFUSALS) as Refusal[]).find((reason) => REFUSALS[reason].code === code);
}
