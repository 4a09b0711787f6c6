// The baseline: the same game and the same `step`, in a room written the way that the Colyseus guides teach.
import { type FieldBuilder, schema, t } from "@colyseus/schema";
import type { Course } from "@oneball/shared/course/format";
import type { Cursor, Input, Roll } from "@oneball/shared/match/inputs";
import { orbiterAt } from "@oneball/shared/match/poses";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import type { World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { type Client, Room } from "colyseus";
import { ROTATIONS } from "./variants.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;

export const stockTicks = { ticks: 0, lateTicks: 0 };

/** The lean one has 16-bit numbers and leaves orbiters to the clients. Its players send cursors at 20 Hz. */
export function stockRoom(lean: boolean): new () => Room {
  const real = (max: number): FieldBuilder<number> => (lean ? t.quantized({ min: -max, max }) : t.float32());
  const place = { x: real(1024), y: real(1024) };
  const motion = { ...place, vx: real(64), vy: real(64) };
  const Ball = schema({ ...motion, qx: real(1), qy: real(1), qz: real(1), qw: real(1) }, "Ball");
  const Spring = schema({ ...motion, targetX: real(1024), targetY: real(1024) }, "Spring");
  const Orbit = schema(place, "Orbit");
  const Player = schema({ name: t.string(), aimX: real(1), aimY: real(1), spent: t.boolean() }, "Player");
  const State = schema(
    {
      tick: t.uint32(),
      ball: t.ref(Ball),
      springs: t.map(Spring),
      players: t.map(Player),
      orbits: t.array(Orbit),
      turn: t.string(),
      strokes: t.uint8(),
      hole: t.uint8(),
      phase: t.string(),
    },
    "State",
  );

  return class extends Room {
    override state = new State();
    world!: World;
    pending: Input[] = [];
    seats: string[] = [];
    lastTick = performance.now();

    override onCreate({ rotation }: { rotation: number }): void {
      this.world = createWorld({ course: ROTATIONS[rotation] as Course, courseId: "", mode: "turns" });
      this.onMessage("cursor", (client, { x, y, aim }: Cursor) => {
        this.pending.push({ type: "cursor", seat: client.userData.seat, x, y, aim });
      });
      this.onMessage("roll", (client, { x, y, force }: Roll) => {
        this.pending.push({ type: "roll", seat: client.userData.seat, x, y, force });
      });
      this.setFixedTimestep(() => this.tick(), TICKS_PER_SECOND);
    }

    override onJoin(client: Client, { name }: { name: string }): void {
      client.userData = { seat: this.seats.push(client.sessionId) - 1 };
      this.pending.push({ type: "join", seat: client.userData.seat, bot: false });
      this.state.players.set(client.sessionId, Object.assign(new Player(), { name }));
      this.state.springs.set(client.sessionId, new Spring());
    }

    tick(): void {
      const { world, state } = this;
      this.countLateness();
      step(world, this.pending);
      this.pending = [];

      state.tick = world.tick;
      state.turn = this.seats[world.turn] ?? "";
      state.strokes = world.strokes;
      state.hole = world.hole;
      state.phase = world.phase;
      // Field by field, as the guides do. `Object.assign` would be shorter, and several times slower.
      const { ball } = state;
      ball.x = world.ball.x;
      ball.y = world.ball.y;
      ball.vx = world.ball.vx;
      ball.vy = world.ball.vy;
      ball.qx = world.ball.qx;
      ball.qy = world.ball.qy;
      ball.qz = world.ball.qz;
      ball.qw = world.ball.qw;
      for (const { seat, spring, aimX, aimY, spent } of world.players) {
        const id = this.seats[seat] as string;
        const puck = state.springs.get(id) as InstanceType<typeof Spring>;
        puck.x = spring.x;
        puck.y = spring.y;
        puck.vx = spring.vx;
        puck.vy = spring.vy;
        puck.targetX = spring.targetX;
        puck.targetY = spring.targetY;
        const player = state.players.get(id) as InstanceType<typeof Player>;
        player.aimX = aimX;
        player.aimY = aimY;
        player.spent = spent;
      }
      if (lean) return;
      while (state.orbits.length > world.orbits.length) state.orbits.pop();
      for (const index of world.orbits.keys()) {
        if (index === state.orbits.length) state.orbits.push(new Orbit());
        const { x, y } = orbiterAt(world, index, world.tick);
        const orbit = state.orbits[index] as InstanceType<typeof Orbit>;
        orbit.x = x;
        orbit.y = y;
      }
    }

    /** The timer has no fixed schedule, so this counts lateness kindly: from the tick before, and a whole tick more. */
    countLateness(): void {
      const now = performance.now();
      stockTicks.ticks++;
      if (now - this.lastTick > 2 * TICK_MS + 1) stockTicks.lateTicks++;
      this.lastTick = now;
    }
  };
}
