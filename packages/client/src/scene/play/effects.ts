import { toVec } from "@oneball/shared/geometry/shapes";
import type { GameEvent, GameEventKind } from "@oneball/shared/match/events";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import type { Vec } from "@oneball/shared/motion/exact";
import { chance } from "../paint/noise.ts";
import { type Colour, GOLD, pairColour, seatColour, WHITE } from "../themes.ts";
import type { FrameContext } from "./frame-context.ts";

/** Rings that spread to `reach` centimetres, and sparks thrown as far, and `rise` high. */
interface Burst {
  seconds: number;
  reach: number;
  rings: number;
  sparks: number;
  rise: number;
  /** Without one, that of the player who caused it. */
  colour?: Colour;
}

const KNOCK: Burst = { seconds: 0.35, reach: 8, rings: 1, sparks: 5, rise: 3, colour: WHITE };

const BURSTS: Record<GameEventKind | "ping", Burst | undefined> = {
  putt: { seconds: 0.45, reach: 13, rings: 1, sparks: 9, rise: 5, colour: 0xeaffc8 },
  touch: { seconds: 0.7, reach: 19, rings: 2, sparks: 14, rise: 9 },
  wall: KNOCK,
  mover: KNOCK,
  bumper: { seconds: 0.5, reach: 17, rings: 1, sparks: 12, rise: 8, colour: GOLD },
  boost: { seconds: 0.45, reach: 12, rings: 0, sparks: 12, rise: 5, colour: GOLD },
  tunnel: { seconds: 0.5, reach: 13, rings: 2, sparks: 6, rise: 8, colour: WHITE },
  // A gate's moment is where the ball is, and the gate shows its own.
  gate: undefined,
  lipOut: { seconds: 0.7, reach: 17, rings: 2, sparks: 8, rise: 10, colour: 0xff8a5e },
  relief: { seconds: 0.7, reach: 12, rings: 2, sparks: 0, rise: 0, colour: WHITE },
  splash: { seconds: 1, reach: 15, rings: 3, sparks: 26, rise: 20, colour: 0xdcf8ff },
  fall: { seconds: 0.7, reach: 12, rings: 1, sparks: 8, rise: 4, colour: GOLD },
  sunk: { seconds: 2.2, reach: 58, rings: 3, sparks: 110, rise: 58, colour: GOLD },
  ping: { seconds: 1.6, reach: 22, rings: 3, sparks: 0, rise: 0 },
};

/** A page that draws nothing for a while keeps no more than this. */
const MOST = 24;

type Happening = Omit<GameEvent, "kind"> & { kind: keyof typeof BURSTS };

export interface Effects {
  show(happening: Happening): void;
  draw(frame: FrameContext): void;
}

function drawBurst(frame: FrameContext, happening: Happening, burst: Burst, age: number): void {
  const { over, terrain, pixel, calm } = frame;
  const { kind, tick, seat, speed } = happening;
  const at: Vec = kind === "sunk" || kind === "lipOut" ? toVec(frame.hole.cup) : happening;
  const colour = burst.colour ?? seatColour(seat);
  const reach = burst.reach * (burst === KNOCK || kind === "putt" ? 0.5 + (0.7 * speed) / MAX_SPEED : 1);
  if (calm) {
    over.ring(at, reach / 2, 3 * pixel, colour, 1 - age);
    return;
  }
  for (let ring = 0; ring < burst.rings; ring++) {
    const left = 1 - (age - ring * 0.15) / (1 - ring * 0.15);
    if (left <= 1)
      over.ring(
        at,
        2 + reach * (1 - left ** 3) * (1 - ring * 0.2),
        pixel + 1.4 * left,
        ring % 2 ? WHITE : colour,
        left * left,
      );
  }
  const floor = terrain.heightAt(at);
  for (let spark = 0; spark < burst.sparks; spark++) {
    const life = age / (0.6 + 0.4 * chance(tick, spark, 3));
    if (life > 1) continue;
    const angle = chance(tick, spark) * 2 * Math.PI;
    const out = reach * (0.25 + 0.75 * chance(tick, spark, 1)) * (1 - (1 - life) ** 2);
    const arc = life ** 0.65;
    const height = floor + 1 + burst.rise * (0.35 + 0.65 * chance(tick, spark, 2)) * 4 * arc * (1 - arc);
    const place = { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out };
    const confetti = kind === "sunk";
    const radius =
      Math.max(0.8, 1.8 * pixel) * (confetti ? 1.1 + 0.5 * Math.sin(life * 30 + spark) : 1.2 - life);
    over.spark(place, height, radius, confetti ? pairColour(spark) : colour, Math.min(1, 4 * (1 - life)));
  }
}

/** Each burst is a function of its age, so it looks the same at any frame rate. */
export function createEffects(): Effects {
  let live: { happening: Happening; burst: Burst; age: number }[] = [];
  return {
    show(happening) {
      const burst = BURSTS[happening.kind];
      if (burst) live = [...live.slice(1 - MOST), { happening, burst, age: 0 }];
    },
    draw(frame) {
      if (frame.cut) live = [];
      for (const effect of live) {
        drawBurst(frame, effect.happening, effect.burst, effect.age);
        effect.age += frame.elapsed / effect.burst.seconds;
      }
      live = live.filter(({ age }) => age < 1);
    },
  };
}
