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

/** Who is in a room. The world knows only seats. */
export interface People {
  seated: Map<number, Person>;
  spectators: Person[];
  /** A session id. */
  host: string;
  locked: boolean;
  /** Whether the round's last save failed. A game in the tab has none. */
  unsaved?: boolean;
  /** The date, if the server knows the course in play as that day's hole, and otherwise empty. */
  daily?: string;
  /** How many people the host has removed, and not let back in. */
  removed?: number;
  /** How many new rounds have been started since the room last opened. */
  round?: number;
  /** Whether the room has a recording of the last finished hole. */
  replayable?: boolean;
  /** Whether the room is gathering on the warm-up green. */
  lobby?: boolean;
  /** While it is: what `start` would play. */
  nextMode?: RoundMode;
  nextCourseId?: string;
  /** Also then: the finished holes of the round that it left, and their strokes less their par. */
  keptHoles?: number;
  keptToPar?: number;
  paused?: boolean;
  /** How long the pause has lasted. It is all that changes in one, and so shows that the link is up. */
  pausedSeconds?: number;
  /** The session id of a big screen that is connected, or empty. */
  screen?: string;
  /** The code of the tournament that this room is a team in, until that ends. */
  tournament?: string;
  challenge?: ChallengeStatus;
  /** The ghost that the host has chosen to race, in base64, or empty. */
  ghost?: string;
  scorecard: Pick<Scorecard, "holes" | "team">;
}

/** The plain fields that the state has of a room, each with the value that stands for leaving it out. */
export const ROOM_FIELDS = {
  host: "",
  locked: false,
  unsaved: false,
  daily: "",
  removed: 0,
  round: 0,
  replayable: false,
  lobby: false,
  nextMode: "turns",
  nextCourseId: "",
  keptHoles: 0,
  keptToPar: 0,
  paused: false,
  pausedSeconds: 0,
  screen: "",
  tournament: "",
  ghost: "",
} satisfies Required<Omit<People, "seated" | "spectators" | "challenge" | "scorecard">>;

export type RoomFields = Required<Pick<People, keyof typeof ROOM_FIELDS>>;

export function roomFieldsOf(from: Partial<RoomFields>): RoomFields {
  return Object.fromEntries(
    Object.entries(ROOM_FIELDS).map(([name, absent]) => [name, from[name as keyof RoomFields] ?? absent]),
  ) as RoomFields;
}
