import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import type { RouteCache } from "@oneball/shared/bots/routes";
import { BOT } from "@oneball/shared/bots/skill";
import { createJudge } from "@oneball/shared/judge/judge";
import type { PlayEvent } from "@oneball/shared/judge/play-events";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Cursor, Input, Round } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, NOBODY, SEATS } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { People } from "@oneball/shared/protocol/people";
import { createScorecard, noteResult } from "@oneball/shared/protocol/scorecard";
import { blendWorlds, showHand } from "./blend.ts";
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
}

const ME = "me";
/** The game waits while no frames are drawn. */
const MAX_CATCH_UP_TICKS = TICKS_PER_SECOND / 2;

/** A game with no server: `frame` steps the world. */
export function localSession(
  round: Round,
  { name = "", bots = 0, spectate, seed = Date.now() }: LocalOptions = {},
): Session {
  const { subscribe, notify } = createListeners<[failure?: Failure]>();
  const playEvents = createListeners<[PlayEvent]>();
  const world = createWorld(round);
  const routes: RouteCache = new WeakMap();
  const minds = createBots(seed, BOT, routes);
  const judge = createJudge(routes);
  let scorecard = createScorecard();
  const people: People = { seated: new Map(), spectators: [], host: ME, locked: false, scorecard };
  const seat = spectate ? NOBODY : 0;
  let link: Link = { name: "playing" };
  let inputs: Input[] = [];
  let pings: Frame["pings"] = [];
  let hand: Cursor | undefined;
  let before = world;
  let confirmed: Confirmed;
  /** The share of the last tick that has been shown, and when. */
  let share = 0;
  let shownAt: number | undefined;

  function stepOnce(): GameEvent[] {
    const events: GameEvent[] = [];
    if (world.tick % PATCH_TICKS === 0) {
      const rulings = judge.rule(world);
      inputs.push(...rulings.inputs, ...minds.think(world, BOT_STEPS));
      for (const event of rulings.events) playEvents.notify(event);
    }
    before = cloneWorld(world);
    step(world, hand ? [{ type: "cursor", seat, ...hand }, ...inputs] : inputs, events);
    judge.observe(world, events);
    if (inputs.some(({ type }) => type === "start")) scorecard = createScorecard();
    noteResult(scorecard, world, (at) => people.seated.get(at)?.name ?? "");
    inputs = [];
    hand = undefined;
    return events;
  }

  function confirm(): void {
    const present = { ...people, seated: new Map(people.seated), scorecard: structuredClone(scorecard) };
    confirmed = { code: "", sessionId: ME, seat, world: cloneWorld(world), people: present };
    notify();
  }

  function takeSeat(at: number, bot: boolean): void {
    people.seated.set(at, bot ? { sessionId: `bot-${at}`, name: `Bot ${at}` } : { sessionId: ME, name });
    inputs.push({ type: "join", seat: at, bot });
  }

  const commands: { [Type in keyof Commands]?: (message: Commands[Type]) => void } = {
    ping: (at) => pings.push({ sessionId: ME, ...at }),
    tune: (settings) => inputs.push({ type: "tune", settings }),
    start: ({ mode = world.mode }) => inputs.push({ type: "start", ...round, mode, card: [] }),
    takeBack: ({ to }) => inputs.push({ type: "takeBack", seat, to }),
    giveUp: () => inputs.push({ type: "giveUp" }),
    addBot() {
      const free = Array.from({ length: SEATS }, (_, at) => at).find((at) => !people.seated.has(at));
      if (free === undefined) notify("noSeat");
      else takeSeat(free, true);
    },
    remove({ sessionId }) {
      const [at] = [...people.seated].find(([, person]) => person.sessionId === sessionId) ?? [];
      if (at === undefined || at === seat) return;
      people.seated.delete(at);
      inputs.push({ type: "leave", seat: at });
    },
  };

  function close(): void {
    link = { name: "ended", why: "left" };
    notify();
  }

  if (spectate) people.spectators.push({ sessionId: ME, name });
  else takeSeat(seat, false);
  for (let count = 0; count < bots; count++) commands.addBot?.(undefined);
  stepOnce();
  confirm();

  return {
    link: () => link,
    confirmed: () => confirmed,
    subscribe,
    onEvent: playEvents.subscribe,

    frame(now) {
      const events: GameEvent[] = [];
      if (link.name === "playing")
        share += Math.min(Math.max(0, now - (shownAt ?? now)) / TICK_MS, MAX_CATCH_UP_TICKS);
      shownAt = now;
      for (; share >= 1; share--) events.push(...stepOnce());
      if (world.tick >= confirmed.world.tick + PATCH_TICKS) confirm();
      const frame = { world: blendWorlds(before, world, share), exact: world, events, pings };
      if (hand) showHand(frame.world, seat, hand);
      pings = [];
      return frame;
    },

    steer(cursor) {
      hand = cursor;
    },
    roll: (roll) => inputs.push({ type: "roll", seat, ...roll }),
    send: (type, message) => commands[type]?.(message),
    lastHole: async () => undefined,
    figures: () => NO_FIGURES,
    leave: close,
    close,
  };
}
