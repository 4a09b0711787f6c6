import type { Course } from "@oneball/shared/course/format";
import type { Cursor } from "@oneball/shared/match/inputs";
import type { Recording } from "@oneball/shared/match/replay/recorder";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { JoinOptions } from "@oneball/shared/protocol/messages";
import { endingOf, fetchCourse, isPassing, joinRoom, type Site } from "./join.ts";
import { createListeners } from "./listeners.ts";
import { draw, type Predictor, roll, steer } from "./predictor.ts";
import { type Confirmed, type Ending, type Frame, type Link, NO_FIGURES, type Session } from "./session.ts";
import { tabToken } from "./token.ts";
import { startVisit, type Visit } from "./visit.ts";

/** With a code it joins that room, and without one it opens a new one. */
export type RoomRequest = Omit<JoinOptions, "token"> & { code?: string };

/** An attempt that has not got into the room by then is given up. */
const ATTEMPT_MS = 10_000;
/** The pause between attempts grows to this, and is shaken so that a whole school does not come back at once. */
const LONGEST_PAUSE_MS = 2000;
/** Counted rather than timed, so that a phone that has slept still tries. They outlast the seat. */
const RETURN_ATTEMPTS = Math.ceil((1.5 * ROOM_LIMITS.seatSeconds * 1000) / LONGEST_PAUSE_MS);
const FIRST_ATTEMPTS = 4;
/** The server answers one request for a replay in this time. */
const REPLAY_PAUSE_MS = 2100;
/** As many as can wait for a frame. */
const KEPT_PINGS = 16;

function thisSite(): Site {
  return { url: new URL(".", location.href).href, build: import.meta.env.VITE_BUILD, token: tabToken };
}

/** A seat in a server's room, which it takes again by itself whenever the link fails. */
export function connect({ code, ...options }: RoomRequest, site = thisSite()): Session {
  const { subscribe, notify } = createListeners();
  let link: Link = { name: "joining" };
  let confirmed: Confirmed | undefined;
  let visit: Visit | undefined;
  /** Outlasts its visit, so that there is still something to draw while the link is down. */
  let predictor: Predictor | undefined;
  /** The last cursor on this hole. */
  let hand: Cursor | undefined;
  let pings: Frame["pings"] = [];
  let attempt: AbortController;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout>;

  const playing = (): Visit | undefined => (link.name === "playing" ? visit : undefined);

  async function courseOf(id: string): Promise<Course> {
    return confirmed?.world.courseId === id ? confirmed.world.course : fetchCourse(site, id);
  }

  function end(why: Ending): void {
    clearTimeout(timer);
    attempt.abort();
    if (isPassing(why) && ++failures < (confirmed ? RETURN_ATTEMPTS : FIRST_ATTEMPTS)) {
      const pause = Math.min(125 * 2 ** failures, LONGEST_PAUSE_MS);
      timer = setTimeout(enter, pause * (0.75 + Math.random() / 2));
      link = { name: confirmed ? "reconnecting" : "joining" };
    } else link = { name: "ended", why };
    notify();
  }

  function close(): void {
    if (link.name !== "ended") end("left");
  }

  function moveHand(cursor: Cursor): void {
    hand = cursor;
    if (!predictor || !playing()) return;
    steer(predictor, cursor, performance.now());
    visit?.sendSoon();
  }

  function confirm(latest: Confirmed): void {
    if (latest.world.holeTick !== confirmed?.world.holeTick) hand = undefined;
    confirmed = latest;
    predictor = visit?.predictor;
    failures = 0;
    if (link.name !== "playing") {
      link = { name: "playing" };
      // The server forgets a dropped player's cursor, and a puck that was left on a plate has to press it again.
      if (hand) moveHand(hand);
    }
    notify();
  }

  async function enter(): Promise<void> {
    attempt = new AbortController();
    const { signal } = attempt;
    const fail = (why: Ending): void => void (signal.aborted || end(why));
    timer = setTimeout(fail, ATTEMPT_MS, "unreachable");
    try {
      const room = await joinRoom(site, code, options, signal);
      signal.throwIfAborted();
      clearTimeout(timer);
      code = room.roomId;
      const ping = (message: Frame["pings"][number]): void => {
        pings = [...pings, message].slice(-KEPT_PINGS);
      };
      visit = startVisit(room, { courseOf, confirm, ping, refuse: notify, end: fail }, signal);
    } catch (error) {
      fail(endingOf(error));
    }
  }

  void enter();

  return {
    link: () => link,
    confirmed: () => confirmed,
    subscribe,
    frame: (now) => predictor && { ...draw(predictor, now), pings: pings.splice(0) },

    steer: moveHand,

    roll(putt) {
      if (!predictor || !playing()) return;
      roll(predictor, putt, performance.now());
      visit?.sendSoon();
    },

    send: (type, message) => playing()?.room.send<unknown>(type, message),

    async lastHole() {
      const ask = (): Promise<Recording | "tooSoon" | null> | undefined => playing()?.room.request("replay");
      let recording = await ask();
      if (recording === "tooSoon")
        recording = await new Promise((resolve) => setTimeout(resolve, REPLAY_PAUSE_MS)).then(ask);
      if (!recording || recording === "tooSoon") return undefined;
      return { recording, course: await courseOf(recording.courseId) };
    },

    figures: () => playing()?.figures() ?? NO_FIGURES,

    leave() {
      void visit?.room.leave();
      close();
    },
    close,
  };
}
