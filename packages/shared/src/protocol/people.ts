import type { RoundMode } from "../match/modes/table.ts";
import type { ChallengeStatus } from "./challenge.ts";
import type { Scorecard } from "./scorecard.ts";
import type { Skin } from "./skins.ts";

/** One for each seat. Neighbours in the list differ most, since small teams use only the first few. */
export const SEAT_COLOURS = [
  "#ff5a4e",
  "#3d9bff",
  "#ffd23f",
  "#b56bff",
  "#ff9430",
  "#2fe0d5",
  "#ff7ac2",
  "#b9f24d",
  "#2a4fd6",
  "#a3203f",
  "#ffc9a0",
  "#6a2fb0",
  "#a8d8ff",
  "#9a6428",
  "#e020c8",
  "#39424e",
] as const;

export interface Person {
  sessionId: string;
  name: string;
  skin?: Skin;
}

/** The plain fields that the state has of a room, each with the value that stands for leaving it out. */
export const ROOM_FIELDS = {
  /** A session id. */
  host: "",
  locked: false,
  /** Whether the round's last save failed. A game in the tab has none. */
  unsaved: false,
  /** The date, if the server knows the course in play as that day's hole. */
  daily: "",
  /** How many people the host has removed, and not let back in. */
  removed: 0,
  /** How many new rounds have been started since the room last opened. */
  round: 0,
  /** Whether the room has a recording of the last finished hole. */
  replayable: false,
  /** Whether the room is gathering on the warm-up green. */
  lobby: false,
  /** While it is: what `start` would play. */
  nextMode: "turns" as RoundMode,
  nextCourseId: "",
  /** Also then: the finished holes of the round that it left, and their strokes less their par. */
  keptHoles: 0,
  keptToPar: 0,
  paused: false,
  /** How long the pause has lasted. It is all that changes in one, and so shows that the link is up. */
  pausedSeconds: 0,
  /** The session id of a big screen that is connected. */
  screen: "",
  /** The code of the tournament that this room is a team in, until that ends. */
  tournament: "",
  /** The ghost that the host has chosen to race, in base64. */
  ghost: "",
};
export type RoomFields = typeof ROOM_FIELDS;

/** Who is in a room. The world knows only seats. */
export interface People extends Partial<RoomFields> {
  seated: Map<number, Person>;
  spectators: Person[];
  host: string;
  locked: boolean;
  challenge?: ChallengeStatus;
  scorecard: Pick<Scorecard, "holes" | "team">;
}

export function roomFieldsOf(from: Partial<RoomFields>): RoomFields {
  return Object.fromEntries(
    Object.entries(ROOM_FIELDS).map(([name, absent]) => [name, from[name as keyof RoomFields] ?? absent]),
  ) as RoomFields;
}
