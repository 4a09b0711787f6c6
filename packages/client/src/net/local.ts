import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import { BOT } from "@oneball/shared/bots/skill";
import { createJudge } from "@oneball/shared/judge/judge";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Cursor, Input, Round } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, NOBODY, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { createScorecard } from "@oneball/shared/protocol/scorecard";
import {
  bySeat,
  freeSeat,
  keepScore,
  newBot,
  type Occupant,
  vacateSeat,
} from "@oneball/shared/protocol/seating";
import type { RouteCache } from "@oneball/shared/solver/route-cache";
import { applyCursor, blendWorlds } from "./blend.ts";
import { TICK_MS } from "./clock.ts";
import { createListeners } from "./listeners.ts";
import {
  type Commands,
  type Confirmed,
  type Failure,
  type Frame,
  type Link,
  NO_FIGURES,
  type Session,
} from "./session.ts";

export interface LocalOptions {
  name?: string;
  /** How many bots to start with. */
  bots?: number;
  /** Leaves the green to the bots. */
  spectate?: boolean;
  /** The same seed gives the same bots. */
  seed?: number;
  seat?: number;
  /** Gives more inputs, once a patch. */
  script?(world: World): Input[];
}

const ME = "me";
/** The game waits while no frames are drawn. */
const MAX_CATCH_UP_TICKS = TICKS_PER_SECOND / 2;

/** A game with no server: `frame` steps the world. */
export function localSession(
  round: Round,
  { name = "", bots = 0, spectate, seed = Date.now(), seat: chosenSeat = 0, script }: LocalOptions = {},
): Session {
  const { subscribe, notify } = createListeners<[failure?: Failure]>();
  const playEvents = createListeners<[PlayEvent]>();
  const world = createWorld(round);
  const routes: RouteCache = new WeakMap();
  const botPlayers = createBots(seed, BOT, routes);
  const judge = createJudge(routes);
  const seating = { members: [] as Occupant[] };
  const scoring = { scorecard: createScorecard(), scoredRound: 0 };
  const seat = spectate ? NOBODY : chosenSeat;
  let link: Link = { name: "playing" };
  let starts = 0;
  let inputs: Input[] = [];
  let pings: Frame["pings"] = [];
  let pendingCursor: Cursor | undefined;
  let before = world;
  let confirmed: Confirmed;
  /** The share of the last tick that has been shown, and when. */
  let share = 0;
  let shownAt: number | undefined;

  function stepOnce(): GameEvent[] {
    const events: GameEvent[] = [];
    if (world.tick % PATCH_TICKS === 0) {
      const rulings = judge.rule(world);
      inputs.push(...rulings.inputs, ...botPlayers.think(world, BOT_STEPS));
      for (const event of rulings.events) playEvents.notify(event);
      if (script) inputs.push(...script(world));
    }
    before = cloneWorld(world);
    step(world, pendingCursor ? [{ type: "cursor", seat, ...pendingCursor }, ...inputs] : inputs, events);
    judge.observe(world, events);
    if (inputs.some(({ type }) => type === "start")) starts++;
    keepScore(scoring, seating, world, starts);
    inputs = [];
    pendingCursor = undefined;
    return events;
  }

  function confirm(): void {
    const people = {
      seated: bySeat(seating),
      spectators: seating.members.filter((member) => member.seat === NOBODY),
      host: ME,
      locked: false,
      scorecard: structuredClone(scoring.scorecard),
    };
    confirmed = { code: "", sessionId: ME, seat, world: cloneWorld(world), people };
    notify();
  }

  function admit(member: Occupant): void {
    seating.members.push(member);
    if (member.seat !== NOBODY) inputs.push({ type: "join", seat: member.seat, bot: member.bot });
  }

  const commands: { [Type in keyof Commands]?: (message: Commands[Type]) => void } = {
    ping: (at) => pings.push({ sessionId: ME, ...at }),
    tune: (settings) => inputs.push({ type: "tune", settings }),
    start: ({ mode = world.mode }) => inputs.push({ type: "start", ...round, mode, card: [] }),
    takeBack: ({ to }) => inputs.push({ type: "takeBack", seat, to }),
    giveUp: () => inputs.push({ type: "giveUp" }),
    addBot() {
      const free = freeSeat(seating);
      if (free === NOBODY) notify("noSeat");
      else admit({ ...newBot(seating, String(free)), seat: free });
    },
    remove({ sessionId }) {
      const bot = seating.members.find((member) => member.bot && member.sessionId === sessionId);
      if (!bot) return;
      seating.members = seating.members.filter((member) => member !== bot);
      inputs.push(vacateSeat(scoring.scorecard, world, bot));
    },
  };

  function close(): void {
    link = { name: "ended", why: "left" };
    notify();
  }

  admit({ sessionId: ME, name, seat, bot: false });
  for (let count = 0; count < bots; count++) commands.addBot?.(undefined);
  stepOnce();
  confirm();

  return {
    link: () => link,
    confirmed: () => confirmed,
    subscribe,
    onEvent: playEvents.subscribe,
    onReaction: () => () => {},

    frame(now) {
      const events: GameEvent[] = [];
      if (link.name === "playing")
        share += Math.min(Math.max(0, now - (shownAt ?? now)) / TICK_MS, MAX_CATCH_UP_TICKS);
      shownAt = now;
      for (; share >= 1; share--) events.push(...stepOnce());
      if (world.tick >= confirmed.world.tick + PATCH_TICKS) confirm();
      const frame = { world: blendWorlds(before, world, share), exact: world, events, pings };
      if (pendingCursor) applyCursor(frame.world, seat, pendingCursor);
      pings = [];
      return frame;
    },

    steer(cursor) {
      pendingCursor = cursor;
    },
    roll: (roll) => inputs.push({ type: "roll", seat, ...roll }),
    send: (type, message) => commands[type]?.(message),
    recording: async () => undefined,
    highlights: async () => ({}),
    figures: () => NO_FIGURES,
    leave: close,
    close,
  };
}
