// One socket's time in a room: patches go into the predictor, and its moves go out.
import type { Course } from "@oneball/shared/course/format";
import { NOBODY, type World } from "@oneball/shared/match/world";
import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { readPeople, readWorld } from "@oneball/shared/protocol/read";
import { refusalOf } from "@oneball/shared/protocol/refusals";
import { noteRoundTrip, roundTrip } from "./clock.ts";
import { endReasonOf, type GameRoom } from "./join.ts";
import { count, type Meter, readMeter } from "./meter.ts";
import type { Move } from "./outbox.ts";
import {
  advance,
  createPredictor,
  drawnLead,
  type Predictor,
  receive,
  setPaused,
  untilDue,
} from "./predictor.ts";
import type { Confirmed, EndReason, NetworkFigures } from "./session.ts";

/**
 * A link is dead after this many checks in a row with no patch: 3.9 s. Counting checks rather than
 * time spares a page that was itself frozen, and has patches waiting. Patches start them afresh,
 * because in a hidden tab Chromium runs an interval, or a chain of five timers, only once a minute.
 */
const CHECK_MS = 1300;
const SILENT_CHECKS = 3;
/** A new timer for every patch would show in the frame's time. */
const RESTART_MS = 200;
/** Measuring the round trip costs the server as much as a cursor does, so after the first few they are 4 s apart. */
const PROBE_MS = 500;
const FIRST_PROBES = 3;
const PROBE_EVERY = 8;
export const LATER_PROBE_MS = PROBE_EVERY * PROBE_MS;
/** The SDK puts the kind of frame and the type of message before a cursor. */
const HEADER_BYTES = 2;

export interface ConnectionEvents {
  courseOf(id: string): Promise<Course>;
  confirm(confirmed: Confirmed): void;
  end(why: EndReason): void;
}

export interface Connection {
  room: GameRoom;
  /** From the first state whose course has come. */
  predictor?: Predictor;
  /** Call after steering, so that the cursor goes out on time even if no frame is drawn. */
  sendSoon(): void;
  figures(): NetworkFigures;
}

/** The signal ends it. */
export function openConnection(room: GameRoom, events: ConnectionEvents, signal: AbortSignal): Connection {
  const [bytesReceived, cursorBytes, corrections]: [Meter, Meter, Meter] = [[], [], []];
  let latest: { world: World; at: number } | undefined;
  let loaded: { id: string; course?: Course } | undefined;
  let sendTimer: ReturnType<typeof setTimeout> | undefined;
  let silenceTimer: ReturnType<typeof setTimeout> | undefined;
  let watchedAt = 0;
  let intervals = 0;
  let measuring = false;

  function watchSilence(silentChecks = 0): void {
    clearTimeout(silenceTimer);
    if (silentChecks === 0) watchedAt = performance.now();
    if (silentChecks === SILENT_CHECKS) events.end("unreachable");
    else if (!signal.aborted) silenceTimer = setTimeout(watchSilence, CHECK_MS, silentChecks + 1);
  }

  function measureRoundTrip(): void {
    if (measuring) return;
    measuring = true;
    room.ping((ms) => {
      measuring = false;
      if (connection.predictor) noteRoundTrip(connection.predictor.clock, ms);
    });
  }

  function sendMove({ type, ...move }: Move): void {
    if (type === "cursor") {
      const packed = packCursor(move, move.tick);
      room.sendBytes(PACKED_CURSOR, packed);
      count(cursorBytes, HEADER_BYTES + packed.byteLength, performance.now());
    } else room.send(type, move);
  }

  function confirm(): void {
    if (!latest || !loaded?.course || signal.aborted) return;
    const { roomId: code, sessionId, state } = room;
    const world = { ...latest.world, course: loaded.course };
    const seat = state.players.get(sessionId)?.seat ?? NOBODY;
    if (connection.predictor) {
      setPaused(connection.predictor, state.paused);
      connection.predictor.sparse = state.sparse;
      const moved = receive(connection.predictor, world, seat, latest.at);
      if (moved > 0) count(corrections, moved, latest.at);
    } else {
      connection.predictor = createPredictor(world, seat, latest.at, sendMove);
      setPaused(connection.predictor, state.paused);
      measureRoundTrip();
    }
    events.confirm({ code, sessionId, seat, world, people: readPeople(state) });
  }

  room.onStateChange((state) => {
    if (performance.now() > watchedAt + RESTART_MS) watchSilence();
    if (loaded?.id !== state.courseId) {
      const loading: typeof loaded = { id: state.courseId };
      loaded = loading;
      events.courseOf(loading.id).then(
        (course) => {
          loading.course = course;
          if (loaded === loading) confirm();
        },
        (error) => loaded === loading && events.end(endReasonOf(error)),
      );
    }
    // Each patch is read even while its course is on the way, since the next one builds on it.
    latest = { world: readWorld(state, loaded.course as Course, latest?.world), at: performance.now() };
    confirm();
  });
  const { onmessage } = room.connection.events;
  room.connection.events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
    count(bytesReceived, event.data.byteLength, performance.now());
    onmessage?.(event);
  };
  room.onLeave((code) => events.end(refusalOf(code) ?? "unreachable"));

  const page = globalThis.document as Document | undefined;
  const sendHidden = (): void => room.send("hidden", page?.hidden);
  page?.addEventListener("visibilitychange", sendHidden, { signal });
  if (page?.hidden) sendHidden();

  watchSilence();
  const probeTimer = setInterval(() => {
    if (connection.predictor && (++intervals < FIRST_PROBES || intervals % PROBE_EVERY === 0))
      measureRoundTrip();
  }, PROBE_MS);
  signal.addEventListener("abort", () => {
    clearInterval(probeTimer);
    clearTimeout(silenceTimer);
    clearTimeout(sendTimer);
  });

  const connection: Connection = {
    room,

    sendSoon() {
      const { predictor } = connection;
      const wait = predictor && untilDue(predictor);
      if (!predictor || wait === undefined || sendTimer) return;
      sendTimer = setTimeout(
        () => {
          sendTimer = undefined;
          advance(predictor, performance.now());
          connection.sendSoon();
        },
        Math.max(0, Math.ceil(wait)),
      );
    },

    figures() {
      const now = performance.now();
      const { times, mean } = readMeter(corrections, now);
      const clock = connection.predictor?.clock;
      return {
        roundTripMs: clock ? roundTrip(clock) : 0,
        leadTicks: connection.predictor ? drawnLead(connection.predictor) : 0,
        correctionsPerSecond: times,
        correctionCm: mean,
        bytesDownPerSecond: readMeter(bytesReceived, now).perSecond,
        bytesUpPerSecond: readMeter(cursorBytes, now).perSecond,
      };
    },
  };
  return connection;
}
