import type { Course } from "@oneball/shared/course/format";
import type { Highlights } from "@oneball/shared/ending/clip";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Cursor, Roll } from "@oneball/shared/match/inputs";
import type { World } from "@oneball/shared/match/world";
import type { ClientMessages, ServerMessages } from "@oneball/shared/protocol/messages";
import type { People } from "@oneball/shared/protocol/people";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { Refusal } from "@oneball/shared/protocol/refusals";
import type { Recording } from "@oneball/shared/replay/recorder";
import type { Timeline } from "./timeline.ts";

/** Why there is no game: the server's refusal, or something that the page found out itself. */
export type EndReason = Refusal | "outdated" | "unreachable" | "left";

/** Why a command was not carried out. */
export type Failure = Refusal | "notSent";

export type Link =
  { name: "joining" } | { name: "playing" } | { name: "reconnecting" } | { name: "ended"; why: EndReason };

/** What the server last confirmed. Scores, turns and announcements come from here. */
export interface Confirmed {
  code: string;
  sessionId: string;
  /** NOBODY for a spectator. */
  seat: number;
  world: World;
  people: People;
  /** Whether this page is the room's big screen. */
  isScreen?: boolean;
}

export interface Frame {
  /** The predicted world, blended between two ticks (so its `tick` has a fraction), with error smoothing. */
  world: World;
  /** The prediction at the whole tick that the drawn ball has reached, exact enough to step from. Read it at once. */
  exact: World;
  /** Each comes once. `sunk`, `splash` and `fall` come only when the server has confirmed them. */
  events: GameEvent[];
  pings: ServerMessages["ping"][];
  /** In a server's room: the prediction itself, before error smoothing, for measuring it. */
  timeline?: Timeline;
}

export const NO_FIGURES = {
  roundTripMs: 0,
  leadTicks: 0,
  correctionsPerSecond: 0,
  correctionCm: 0,
  bytesDownPerSecond: 0,
  /** Of cursors, which are nearly all that is sent. */
  bytesUpPerSecond: 0,
};
export type NetworkFigures = typeof NO_FIGURES;

export type Commands = Omit<ClientMessages, "cursor" | "roll">;

/** A game as the page sees it, whether it runs on a server or in this tab. */
export interface Session {
  link(): Link;
  /** Undefined until the first state and its course have come. */
  confirmed(): Confirmed | undefined;
  /** Calls back when the link or the confirmed state changes, and with each failed command. Returns the undo. */
  subscribe(listener: (failure?: Failure) => void): () => void;
  /** Calls back with each putt, judged touch, penalty and sink, as the server reports it. Returns the undo. */
  onEvent(listener: (event: PlayEvent) => void): () => void;
  /** Calls back with each reaction, this player's own included. Returns the undo. */
  onReaction(listener: (reaction: ServerMessages["reaction"]) => void): () => void;
  /** In a server's room: calls back with a round's result, and again when it changes. Returns the undo. */
  onResult?(listener: (result: ServerMessages["result"]) => void): () => void;
  /** What to draw at this `performance.now()`. Sending does not depend on it being called. */
  frame(now: number): Frame | undefined;
  /** Call as often as the pointer moves: the session decides when to send. */
  steer(cursor: Cursor): void;
  roll(roll: Roll): void;
  send<Type extends keyof Commands>(type: Type, message: Commands[Type]): void;
  /** In a server's room: for what loads on demand. A request rejects while the link is down. */
  request?<Answer>(type: string, message?: object): Promise<Answer>;
  sendBytes?(type: number, bytes: Uint8Array): void;
  /** In a server's room: any course that it could play. */
  course?(id: string): Promise<Course>;
  /** A hole of this round by its index, or else the one that ended last, if it is kept. Rejects while the link is down. */
  recording(hole?: number): Promise<{ recording: Recording; course: Course } | undefined>;
  /** Of the hole that has just ended, and of the round if that was its last. Rejects while the link is down. */
  highlights(): Promise<Highlights>;
  figures(): NetworkFigures;
  /** Gives up the seat: at once, or as soon as the link is back. */
  leave(): void;
  /** Ends the session, and leaves the seat held for the player's return. After `leave`, it stops trying to. */
  close(): void;
}
