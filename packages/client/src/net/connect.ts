import type { Course } from "@oneball/shared/course/format";
import type { Cursor } from "@oneball/shared/match/inputs";
import { NOBODY } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { JoinOptions, ServerMessages } from "@oneball/shared/protocol/messages";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { refusalOf } from "@oneball/shared/protocol/refusals";
import type { Recording } from "@oneball/shared/replay/recorder";
import { CloseCode } from "colyseus.js";
import { type Connection, openConnection } from "./connection.ts";
import { endReasonOf, fetchCourse, type GameRoom, isTransient, joinRoom, type Site } from "./join.ts";
import { createListeners } from "./listeners.ts";
import { loadBuild } from "./load-build.ts";
import { draw, type Predictor, roll, steer } from "./predictor.ts";
import {
  type Commands,
  type Confirmed,
  type EndReason,
  type Failure,
  type Frame,
  type Link,
  NO_FIGURES,
  type Session,
} from "./session.ts";

/** With a code it joins that room, and without one it opens a new one. */
export type RoomRequest = Omit<JoinOptions, "token" | "events" | "sparse"> & { code?: string };

/** An attempt that has not got into the room by then is given up. */
const ATTEMPT_MS = 10_000;
/** The pause between attempts grows to this, with jitter, so that a whole school does not come back at once. */
const MAX_BACKOFF_MS = 2000;
/** Counted rather than timed, so that a phone that has slept still tries. They outlast the seat. */
const RECONNECT_ATTEMPTS = Math.ceil((1.5 * ROOM_LIMITS.seatSeconds * 1000) / MAX_BACKOFF_MS);
const FIRST_ATTEMPTS = 4;
/** A request that comes too soon is made again, for longer than the server makes anyone wait. */
const ASK_AGAIN_MS = 700;
const MOST_ASKS = 12;
/** As many as can wait for a frame. */
const KEPT_PINGS = 16;
/** The page sends these by itself, so a player is not told when one is lost. */
const AUTOMATIC: (keyof Commands)[] = ["active", "away", "holdTurn"];

export function thisSite(token: Site["token"]): Site {
  return { url: new URL(".", location.href).href, build: import.meta.env.VITE_BUILD, loadBuild, token };
}

/** A seat in a server's room, which it takes again by itself whenever the link fails. */
export function connect({ code, ...options }: RoomRequest, site: Site): Session {
  const { subscribe, notify } = createListeners<[failure?: Failure]>();
  const events = createListeners<[PlayEvent]>();
  const reactions = createListeners<[ServerMessages["reaction"]]>();
  const results = createListeners<[ServerMessages["result"]]>();
  let link: Link = { name: "joining" };
  let confirmed: Confirmed | undefined;
  let connection: Connection | undefined;
  /** Outlasts its connection, so that there is still something to draw while the link is down. */
  let predictor: Predictor | undefined;
  /** The last cursor on this hole. */
  let lastCursor: Cursor | undefined;
  let pings: Frame["pings"] = [];
  let attempt: AbortController;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout>;
  /** The player has left, and the attempts go on unseen until the server has been told. */
  let leaving = false;

  const playing = (): Connection | undefined => (link.name === "playing" ? connection : undefined);

  async function courseOf(id: string): Promise<Course> {
    return confirmed?.world.courseId === id ? confirmed.world.course : fetchCourse(site, id);
  }

  async function ask<Answer>(type: string, message?: object): Promise<Answer> {
    for (let asks = 0; asks < MOST_ASKS; asks++) {
      const room = playing()?.room;
      if (!room) throw new Error("The link is down.");
      const answer = (await room.request(type, message)) as Answer | "tooSoon";
      if (answer !== "tooSoon") return answer;
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
    throw new Error("The server is too busy.");
  }

  function end(why: EndReason): void {
    clearTimeout(timer);
    attempt.abort();
    if (isTransient(why) && ++failures < (confirmed ? RECONNECT_ATTEMPTS : FIRST_ATTEMPTS)) {
      const pause = Math.min(125 * 2 ** failures, MAX_BACKOFF_MS);
      timer = setTimeout(enter, pause * (0.75 + Math.random() / 2));
      setLink({ name: confirmed ? "reconnecting" : "joining" });
    } else setLink({ name: "ended", why });
  }

  function setLink(next: Link): void {
    if (leaving) return;
    link = next;
    notify();
  }

  /** A link that fails first ends the connection as usual, and the next attempt sends it again. */
  function sendLeave(room: GameRoom): void {
    if (room.connection.isOpen) void room.leave().then((code) => code === CloseCode.CONSENTED && end("left"));
  }

  function close(): void {
    if (leaving || link.name !== "ended") end("left");
  }

  function moveCursor(cursor: Cursor): void {
    // After a pause the puck is where it was left, with no arrow and no keys held.
    if (confirmed?.people.paused) lastCursor &&= { x: lastCursor.x, y: lastCursor.y };
    else lastCursor = cursor;
    if (!predictor || !playing()) return;
    steer(predictor, cursor, performance.now());
    connection?.sendSoon();
  }

  function confirm(latest: Confirmed): void {
    if (leaving) return;
    if (latest.world.holeTick !== confirmed?.world.holeTick) lastCursor = undefined;
    const resumed = confirmed?.people.paused && !latest.people.paused;
    confirmed = { ...latest, isScreen: options.screen && latest.seat === NOBODY };
    // Whoever is watching comes back as a spectator, even after their place has been given up.
    options.watch = latest.seat === NOBODY;
    predictor = connection?.predictor;
    failures = 0;
    if (link.name !== "playing" || resumed) {
      link = { name: "playing" };
      // The server forgets a dropped player's cursor, and a puck that was left on a plate has to press it again.
      if (lastCursor) moveCursor(lastCursor);
    }
    notify();
  }

  async function enter(): Promise<void> {
    attempt = new AbortController();
    const { signal } = attempt;
    const fail = (why: EndReason): void => void (signal.aborted || end(why));
    timer = setTimeout(fail, ATTEMPT_MS, "unreachable");
    try {
      // Whoever has left is not taken back to the room's page.
      const loadBuild: Site["loadBuild"] = async (...args) =>
        leaving ? undefined : site.loadBuild?.(...args);
      const room = await joinRoom(
        { ...site, loadBuild },
        code,
        { ...options, events: true, sparse: true },
        signal,
      );
      signal.throwIfAborted();
      clearTimeout(timer);
      code = room.roomId;
      room.onMessage("result", results.notify);
      room.onMessage("event", events.notify);
      room.onMessage("reaction", reactions.notify);
      room.onMessage("refused", ({ code }: ServerMessages["refused"]) => notify(refusalOf(code)));
      room.onMessage("ping", (ping: ServerMessages["ping"]) => {
        pings = [...pings, ping].slice(-KEPT_PINGS);
      });
      connection = openConnection(room, { courseOf, confirm, end: fail }, signal);
      if (leaving) sendLeave(room);
    } catch (error) {
      fail(endReasonOf(error));
    }
  }

  void enter();

  return {
    link: () => link,
    confirmed: () => confirmed,
    subscribe,
    onEvent: events.subscribe,
    onReaction: reactions.subscribe,
    onResult: results.subscribe,
    frame: (now) => predictor && { ...draw(predictor, now), pings: pings.splice(0) },

    steer: moveCursor,

    roll(putt) {
      if (!predictor || !playing()) return;
      roll(predictor, putt, performance.now());
      connection?.sendSoon();
    },

    send(type, message) {
      if (type === "watch" || type === "sit") options.screen = (message as Commands["watch"])?.screen;
      if (type === "skin") Object.assign(options, message);
      // As a request, which fails if the link does before the server has answered.
      const sent = playing()?.room.request(type, message) ?? Promise.reject();
      sent.catch(() => AUTOMATIC.includes(type) || notify("notSent"));
    },

    async recording(hole) {
      const recording = await ask<Recording | null>("replay", hole === undefined ? undefined : { hole });
      return recording ? { recording, course: await courseOf(recording.courseId) } : undefined;
    },

    request: ask,
    sendBytes(type, bytes) {
      if (playing()) connection?.room.sendBytes(type, bytes);
      else notify("notSent");
    },
    course: courseOf,
    highlights: () => ask("highlights"),

    figures: () => playing()?.figures() ?? NO_FIGURES,

    leave() {
      if (!confirmed || link.name === "ended") return close();
      const room = playing()?.room;
      setLink({ name: "ended", why: "left" });
      leaving = true;
      if (room) sendLeave(room);
    },
    close,
  };
}
