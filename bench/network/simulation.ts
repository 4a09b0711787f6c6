// A room and its clients on simulated time: the server's own match, the real encoder and decoder, and the
// page's own predictor. Only the links and the players are models.
import { Decoder, Encoder } from "@colyseus/schema";
import { noteRoundTrip, TICK_MS } from "@oneball/client/net/clock";
import { LATER_PROBE_MS } from "@oneball/client/net/connection";
import type { Move } from "@oneball/client/net/outbox";
import { createPredictor, draw, type Predictor, receive, roll, steer } from "@oneball/client/net/predictor";
import { advance, createMatch, submit } from "@oneball/server/match/match";
import { PATCH_MS } from "@oneball/server/match/scheduler";
import type { Course } from "@oneball/shared/course/format";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Mode } from "@oneball/shared/match/modes/table";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { People } from "@oneball/shared/protocol/people";
import { dequeue } from "@oneball/shared/protocol/queue";
import { readWorld } from "@oneball/shared/protocol/read";
import { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { createLink, createRandom, type LinkQuality, type Random } from "./link.ts";
import type { PlayerModel } from "./player-model.ts";

export interface Scenario {
  seed: number;
  seconds: number;
  link: LinkQuality;
  course: Course;
  mode?: Mode;
  /** False for a room with a stock client in it, where all is sent at the full rate. */
  sparse?: boolean;
  /** One for each seat. */
  models: ((seat: number, random: Random) => PlayerModel)[];
  /** The server does nothing between these times, and then goes on from where it was. */
  stall?: [number, number];
}

/** One frame of one client. */
export interface View {
  seat: number;
  now: number;
  predictor: Predictor;
  /** What the player action just before it. */
  action: ReturnType<PlayerModel> | undefined;
  rendered: World;
  exact: World;
  events: GameEvent[];
}

/** What really happened. */
export interface Truth {
  /** By tick. */
  worlds: Pick<World, "ball" | "phase" | "phaseTick">[];
  events: GameEvent[];
  moves: (Move & { seat: number; onTime: boolean; appliedTick: number })[];
}

/** Sees each frame of one simulation, and then what really happened. */
export interface Observer<Result> {
  onView(view: View): void;
  result(truth: Truth): Result;
}

/** As the page does. */
const PROBE_MS = [0, 500, 1000];

export function simulate(scenario: Scenario, onView: (view: View) => void): Truth {
  const { seed, seconds, link, course, mode = "turns", models, stall = [0, 0] } = scenario;
  const schedule: { time: number; act(now: number): void }[] = [];
  function at(time: number, act: (now: number) => void): void {
    schedule.splice(schedule.findLastIndex((other) => other.time <= time) + 1, 0, { time, act });
  }
  function every(ms: number, first: number, act: (now: number) => void): void {
    at(first, (now) => {
      every(ms, now + ms, act);
      act(now);
    });
  }
  const onServer = (time: number, act: (now: number) => void): void =>
    at(time > stall[0] && time < stall[1] ? stall[1] : time, act);

  const match = createMatch({ course, courseId: "green", mode });
  const truth: Truth = { worlds: [], events: [], moves: [] };
  const people: People = {
    seated: new Map(),
    spectators: [],
    host: "",
    locked: false,
    scorecard: { holes: [], team: [] },
  };
  const state = new GameState();
  const encoder = new Encoder(state);
  // Every client gets the same bytes in the same order, so one decoder reads them for all.
  const decoder = new Decoder(new GameState());
  let decoded: World | undefined;
  const writer = createStateWriter(state);

  const clients = models.map((createModel, seat) => {
    const stream = (index: number): Random => createRandom(seed * 1000 + seat * 10 + index);
    const [up, down] = [createLink(link, stream(0)), createLink(link, stream(1))];
    const model = createModel(seat, stream(2));
    let predictor: Predictor | undefined;
    let rendered: World | undefined;
    people.seated.set(seat, { sessionId: String(seat), name: "" });
    submit(match, { type: "join", seat, bot: false });

    function measureRoundTrip(sent: number): void {
      const answer = (now: number): void => predictor && noteRoundTrip(predictor.clock, now - sent);
      onServer(up(sent), (now) => at(down(now), answer));
    }
    function send(move: Move): void {
      onServer(up(time), () => {
        const appliedTick = Math.max(move.tick, match.world.tick + 1);
        truth.moves.push({ ...move, seat, onTime: appliedTick === move.tick, appliedTick });
        const { tick, ...input } = move;
        submit(match, { ...input, seat }, tick);
      });
    }

    // Screens are not in step with the server, and none is at exactly 60 Hz.
    every(TICK_MS * 1.001, stream(3)(0, TICK_MS), (now) => {
      if (!predictor) return;
      const action = rendered && model(rendered, now);
      if (action?.roll) roll(predictor, action.roll, now);
      if (action) steer(predictor, action.cursor, now);
      const frame = draw(predictor, now);
      rendered = frame.world;
      onView({ seat, now, predictor, action, rendered, exact: frame.exact, events: frame.events });
    });

    return (world: World, sparse: boolean, sent: number): void =>
      at(down(sent), (now) => {
        if (predictor) {
          predictor.sparse = sparse;
          receive(predictor, world, seat, now);
        } else {
          predictor = createPredictor(world, seat, now, send);
          for (const ms of PROBE_MS) at(now + ms, measureRoundTrip);
          every(LATER_PROBE_MS, now + LATER_PROBE_MS, measureRoundTrip);
        }
      });
  });

  /** The match steps a patch at a time, so a copy shows the ticks in between. */
  function noteTruth(): void {
    const [world, queue] = [cloneWorld(match.world), [...match.queue]];
    for (let count = 0; count < PATCH_TICKS; count++) {
      step(world, dequeue(queue, world.tick + 1), truth.events);
      truth.worlds[world.tick] = { ball: { ...world.ball }, phase: world.phase, phaseTick: world.phaseTick };
    }
  }

  every(PATCH_MS, 0, (now) => {
    if (now > stall[0] && now < stall[1]) return;
    noteTruth();
    if (!writer.isDue(match.world, advance(match))) return;
    writer.write(match.world, people, scenario.sparse ?? true);
    decoder.decode(Uint8Array.from(encoder.encode()));
    decoded = readWorld(decoder.state, course, decoded);
    encoder.discardChanges();
    for (const deliver of clients) deliver(decoded, decoder.state.sparse, now);
  });

  let time = 0;
  for (let next = schedule.shift(); next && next.time < seconds * 1000; next = schedule.shift()) {
    time = next.time;
    next.act(time);
  }
  return truth;
}
