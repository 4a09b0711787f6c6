// What clients may send. The page imports only types from here.
import { z } from "zod";
import { MODES } from "../match/modes/table.ts";
import { SLIDERS, type Slider } from "../match/settings.ts";
import { GHOST_BYTES } from "./ghost.ts";
import { ROOM_LIMITS } from "./limits.ts";
import type { PlayEvent } from "./play-events.ts";
import { REACTIONS, type Reaction } from "./reactions.ts";
import type { RoundResult } from "./records.ts";
import { SKINS } from "./skins.ts";

const within = (limit: number): z.ZodNumber => z.number().min(-limit).max(limit);
/** A pointer can be well off the course. Past 100 m it is an error. */
const ground = within(10_000);
const tick = z.int().optional();
const mode = z.enum(MODES).optional();
/** Without one, a puck is plain. */
const skin = z.enum(SKINS).optional();
/** A course's hash, or the name that `challengeCourse` gives. */
const course = z.string().max(64).optional();

const sliders = Object.fromEntries(
  Object.entries(SLIDERS).map(([name, { min, max }]) => [name, z.number().min(min).max(max)]),
) as Record<Slider, z.ZodNumber>;

const name = z.string().refine((name) => [...name].length <= ROOM_LIMITS.nameLength, {
  error: `A name has at most ${ROOM_LIMITS.nameLength} characters.`,
});

/** The options of `create` and `joinById`. Only the creator's mode, course and lobby count. */
export const joinOptions = z.object({
  name: name.default(""),
  skin,
  mode,
  course,
  /** Gathers on the warm-up green until the host sends `start`. */
  lobby: z.boolean().optional(),
  /** Takes no seat. */
  watch: z.boolean().optional(),
  /** Watches, as the room's big screen. */
  screen: z.boolean().optional(),
  /** A secret of the client's own making. Joining with it again takes the same seat. */
  token: z.string().min(16).max(64).optional(),
  /** Asks for an `event` message at each putt, touch, penalty and sink. */
  events: z.boolean().optional(),
  /** Needs fewer patches while the ball rests, and works out the pucks' places for itself. */
  sparse: z.boolean().optional(),
});

export const playerMessages = {
  cursor: z.object({
    x: ground,
    y: ground,
    aim: z.tuple([within(2), within(2)]).optional(),
    keys: z.int().min(0).max(31).optional(),
    tick,
  }),
  roll: z.object({ x: within(1e6), y: within(1e6), force: z.number().positive().max(100), tick }),
  /** Points everyone to a spot. */
  ping: z.object({ x: ground, y: ground }),
  react: z.object({ reaction: z.enum(REACTIONS) }),
  /** A spectator takes a free seat. */
  sit: z.unknown(),
  /** A player gives up their seat and stays, as a spectator or as the room's big screen. */
  watch: z.object({ screen: z.boolean().optional() }).optional(),
  addBot: z.unknown(),
  /** Anyone may remove a bot, and the host a player or a spectator. */
  remove: z.object({ sessionId: z.string().max(64) }),
  rename: z.object({ name }),
  skin: z.object({ skin }),
  /** For whoever may putt. It costs a stroke. */
  takeBack: z.object({ to: z.enum(["lie", "tee"]) }),
  /** Asks for more time, once a turn, or hands what is left of it back. */
  holdTurn: z.object({ held: z.boolean() }),
  /** Keeps the seat, and has the turns pass over it as they do while a link is down. */
  away: z.object({ away: z.boolean() }),
  /** Does nothing but show, as every message does, that its sender is not idle. */
  active: z.unknown(),
};

export const hostMessages = {
  /** A new round, keeping whichever of the two is left out. With `resume`, the round that `gather` kept. */
  start: z.object({ mode, course, resume: z.boolean().optional() }).default({}),
  /** Leads everyone to the warm-up green, if they are not there, and says what is to be played next. */
  gather: z.object({ mode, course }).default({}),
  pause: z.object({ paused: z.boolean() }),
  makeHost: z.object({ sessionId: z.string().max(64) }),
  tune: z.object({ ...sliders, cubeForward: z.boolean() }).partial(),
  /** The ghost to race, or an empty one for none. */
  ghost: z.base64().max((GHOST_BYTES / 3) * 4),
  lock: z.object({ locked: z.boolean() }),
  /** Scores the hole in play at its stroke limit. */
  giveUp: z.unknown(),
  /** Lets everyone who was removed join again. */
  readmit: z.unknown(),
};

export type JoinOptions = z.input<typeof joinOptions>;
type Formats = typeof playerMessages & typeof hostMessages;
export type ClientMessages = { [Type in keyof Formats]: z.output<Formats[Type]> };

export interface ServerMessages {
  /** `sessionId` is that of the event's seat, or empty. */
  event: PlayEvent & { sessionId: string };
  ping: { sessionId: string; x: number; y: number };
  reaction: { sessionId: string; reaction: Reaction };
  /** To those who asked for events, when a scored round has ended, and again when that changes. */
  result: RoundResult;
  /** The answer to a well-formed request that could not be met. */
  refused: { code: number; message: string };
}
