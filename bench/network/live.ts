// A real room on real time: one player in Chromium and the others in this process, all with modelled input.
import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "@oneball/client/net/clock";
import { connect } from "@oneball/client/net/connect";
import type { Move } from "@oneball/client/net/outbox";
import type { Session } from "@oneball/client/net/session";
import { startTimeline } from "@oneball/client/net/timeline";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Input } from "@oneball/shared/match/inputs";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { Page } from "playwright-core";
import { compare, type Errors, sampleOf } from "./contested.ts";
import { createRandom } from "./link.ts";
import { createPlayerModel, meetBall, type PlayerModel } from "./player-model.ts";
import type { Truth } from "./simulation.ts";

/** What the page predicted in one frame, from the patch of tick `from` and these moves of its own. */
interface PredictedFrame {
  tick: number;
  from: number;
  seat: number;
  moves: Move[];
  predicted: Pick<World, "ball" | "phase">;
  events: GameEvent[];
}

type Action = ReturnType<PlayerModel>;

/** Runs in the page. The function that it returns performs an action, and returns the frames since the last. */
function startCapture(): (action?: Action) => string {
  const session = window.oneball?.session as Session;
  const { frame } = session;
  const frames: PredictedFrame[] = [];
  let rendered: World | undefined;
  session.frame = (now) => {
    const drawn = frame(now);
    if (!drawn?.timeline) return drawn;
    const { base, seat, moves, worlds, events } = drawn.timeline;
    const tick = Math.floor(drawn.world.tick) + 1;
    const world = worlds[tick - base.tick];
    const predicted = world && { ball: world.ball, phase: world.phase };
    if (predicted)
      frames.push({ tick, from: base.tick, seat, moves: [...moves], predicted, events: [...events] });
    rendered = drawn.world;
    return drawn;
  };
  return (action) => {
    if (action?.roll) session.roll(action.roll);
    if (action) session.steer(action.cursor);
    return JSON.stringify({
      frames: frames.splice(0),
      rendered: rendered && { ...rendered, course: undefined },
    });
  };
}

/**
 * The ticks between the server's patches. Cursors take effect on a patch's first tick, so the next patch
 * tells what they were. A putt's force is not in the state, so ticks are kept only if they end on that patch's ball.
 */
function fillIn(patches: Map<number, World>): Pick<Truth, "worlds" | "events"> {
  const truth: Pick<Truth, "worlds" | "events"> = { worlds: [], events: [] };
  for (const next of patches.values()) {
    truth.worlds[next.tick] = next;
    const last = patches.get(next.tick - PATCH_TICKS);
    if (!last) continue;
    const cursors = next.players
      .filter(({ steering }) => steering)
      .map(({ seat, spring }): Input => ({ type: "cursor", seat, x: spring.targetX, y: spring.targetY }));
    const events: GameEvent[] = [];
    let world = last;
    const between = Array.from({ length: PATCH_TICKS }, (_, ticks) => {
      world = cloneWorld(world);
      step(world, ticks === 0 ? cursors : [], events);
      return world;
    });
    if (distance(world.ball, next.ball) > 0) continue;
    for (const { tick, ball, phase, phaseTick } of between) truth.worlds[tick] = { ball, phase, phaseTick };
    truth.events.push(...events);
  }
  return truth;
}

export type Played = Errors & { frames: number; unknown: number };

interface LiveRoom {
  code: string | undefined;
  play(page: Page, seconds: number): Promise<Played>;
}

/** Opens a room with all its players but the page's. Their cursors move from now on. */
export async function openRoom(
  url: string,
  course: string,
  players: number,
  seed: number,
): Promise<LiveRoom> {
  const sessions: Session[] = [];
  const modelOf = (seat: number): PlayerModel =>
    createPlayerModel(seat, meetBall, createRandom(seed * 1000 + seat));
  const patches = new Map<number, World>();
  let code: string | undefined;
  while (sessions.length < players - 1) {
    const session = connect({ name: "Model", course, code }, { url, token: async () => crypto.randomUUID() });
    while (!session.confirmed()) await sleep(20);
    code = session.confirmed()?.code;
    sessions.push(session);
  }
  sessions[0]?.subscribe(() => {
    const world = sessions[0]?.confirmed()?.world as World;
    patches.set(world.tick, world);
  });

  /** The page has the last seat. Its model runs here, and reaches it as often as it can. */
  async function play(page: Page, seconds: number): Promise<Played> {
    const timers = sessions.map((session, seat) => {
      const model = modelOf(seat);
      return setInterval(() => {
        const now = performance.now();
        const { cursor, roll } = model(session.frame(now)?.world as World, now);
        if (roll) session.roll(roll);
        session.steer(cursor);
      }, TICK_MS);
    });
    const [model, capture] = [modelOf(players - 1), await page.evaluateHandle(startCapture)];
    const frames: PredictedFrame[] = [];
    let action: Action | undefined;
    for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(TICK_MS)) {
      const captured = JSON.parse(await capture.evaluate((act, next) => act(next), action));
      frames.push(...captured.frames);
      action = captured.rendered && model(captured.rendered, performance.now());
    }
    for (const timer of timers) clearInterval(timer);
    for (const session of sessions) session.leave();
    await page.context().close();

    const truth = fillIn(patches);
    const samples = frames.flatMap(({ tick, from, seat, moves, predicted, events }) => {
      const base = patches.get(from);
      return base
        ? [sampleOf({ ...startTimeline(base, seat, moves, new Map()), events }, tick, predicted)]
        : [];
    });
    const unknown = frames.length - samples.filter(({ tick }) => truth.worlds[tick]).length;
    return { ...compare(samples, truth), frames: frames.length, unknown };
  }

  return { code, play };
}
