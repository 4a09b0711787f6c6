import { toVec } from "@oneball/shared/geometry/shapes";
import type { GameEvent, GameEventKind } from "@oneball/shared/match/events";
import { NOBODY } from "@oneball/shared/match/world";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import { direction, type Vec } from "@oneball/shared/motion/exact";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import { type Colour, GOLD, INK, pairColour, STICKY, seatColour, WHITE } from "../colours.ts";
import { chance } from "../paint/noise.ts";
import { centreHeight, drawStem } from "./flight.ts";
import { type FrameContext, towards } from "./frame-context.ts";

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
const CHAIN: Burst = { seconds: 0.8, reach: 12, rings: 1, sparks: 7, rise: 16, colour: GOLD };

const BURSTS: Record<GameEventKind | "ping" | "chain", Burst | undefined> = {
  putt: { seconds: 0.45, reach: 13, rings: 1, sparks: 9, rise: 5, colour: 0xeaffc8 },
  touch: { seconds: 0.6, reach: 22, rings: 1, sparks: 14, rise: 9 },
  wall: KNOCK,
  mover: KNOCK,
  bumper: { seconds: 0.5, reach: 17, rings: 1, sparks: 12, rise: 8, colour: GOLD },
  sticky: { seconds: 0.5, reach: 9, rings: 1, sparks: 10, rise: 5, colour: STICKY },
  crack: KNOCK,
  break: { seconds: 0.5, reach: 18, rings: 1, sparks: 12, rise: 9, colour: 0xffd98a },
  boost: { seconds: 0.45, reach: 12, rings: 0, sparks: 12, rise: 5, colour: GOLD },
  tunnel: { seconds: 0.5, reach: 13, rings: 2, sparks: 6, rise: 8, colour: WHITE },
  // These events are where the ball is, and a gate or a machine shows its own.
  gate: undefined,
  takeOff: undefined,
  land: { seconds: 0.4, reach: 9, rings: 1, sparks: 8, rise: 4, colour: 0xeaffc8 },
  loop: { seconds: 0.45, reach: 12, rings: 0, sparks: 12, rise: 8, colour: GOLD },
  tooSlow: undefined,
  flipper: undefined,
  fan: undefined,
  drawbridge: undefined,
  ferry: undefined,
  tilt: undefined,
  magnet: undefined,
  lipOut: { seconds: 0.7, reach: 17, rings: 2, sparks: 8, rise: 10, colour: 0xff8a5e },
  relief: { seconds: 0.7, reach: 12, rings: 2, sparks: 0, rise: 0, colour: WHITE },
  splash: { seconds: 1, reach: 15, rings: 3, sparks: 26, rise: 20, colour: 0xdcf8ff },
  fall: { seconds: 0.7, reach: 12, rings: 1, sparks: 8, rise: 4, colour: GOLD },
  sunk: { seconds: 2.2, reach: 58, rings: 3, sparks: 110, rise: 58, colour: GOLD },
  chain: CHAIN,
  ping: { seconds: 1.6, reach: 22, rings: 3, sparks: 0, rise: 0 },
};

/** A page that draws nothing for a while keeps no more than this. */
const MOST = 24;

type Happening = Omit<GameEvent, "kind"> & { kind: keyof typeof BURSTS };

export interface Effects {
  show(happening: Happening): void;
  celebrateChain(count: number): void;
  draw(frame: FrameContext): void;
}

/** A flash and a star of rays, at full size from the first frame: a touch is over in a tick. */
function drawHit(frame: FrameContext, { x, y, seat, tick }: Happening, age: number): void {
  const left = 1 - age / 0.55;
  if (left <= 0) return;
  const { over, pixel, world } = frame;
  const size = Math.max(9, 20 * pixel);
  // The blow is seen to go up to a ball in the air.
  if (world.ball.flying)
    drawStem(frame, world.ball, centreHeight(frame, world.ball), seatColour(seat), 0.14 * size * left, 1);
  over.disc({ x, y }, 0.6 * size, WHITE, 0.85 * left ** 3, 0.4 * size);
  for (let ray = 0; ray < 8; ray++) {
    const way = direction(45 * ray + 45 * chance(tick, seat));
    const tip = size * (ray % 2 ? 1 : 1.35) * (1.5 - 0.5 * left * left);
    const [from, to] = [towards({ x, y }, way, tip - 0.6 * size * left), towards({ x, y }, way, tip)];
    const width = 0.1 * size * Math.sqrt(left);
    over.line(from, to, width + pixel, INK, 0.7 * left);
    over.line(from, to, width, seatColour(seat), 1);
  }
}

function drawBurst(frame: FrameContext, happening: Happening, burst: Burst, age: number): void {
  const { over, terrain, pixel, calm } = frame;
  const { kind, tick, seat, speed } = happening;
  const atCup = kind === "sunk" || kind === "lipOut";
  const at: Vec = atCup
    ? toVec(nearestCup(frame.hole, happening))
    : kind === "chain"
      ? frame.world.ball
      : happening;
  const colour = burst.colour ?? seatColour(seat);
  const reach = burst.reach * (burst === KNOCK || kind === "putt" ? 0.5 + (0.7 * speed) / MAX_SPEED : 1);
  if (calm) {
    over.ring(at, reach / 2, 3 * pixel, colour, 1 - age);
    return;
  }
  if (kind === "touch") drawHit(frame, happening, age);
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
  function add(happening: Happening, burst: Burst | undefined): void {
    if (burst) live = [...live.slice(1 - MOST), { happening, burst, age: 0 }];
  }
  return {
    show: (happening) => add(happening, BURSTS[happening.kind]),
    celebrateChain(count) {
      const size = Math.min(count, 6);
      const happening = { kind: "chain", x: 0, y: 0, tick: count, seat: NOBODY, speed: 0 } as const;
      add(happening, { ...CHAIN, reach: CHAIN.reach + 2 * size, sparks: CHAIN.sparks * size });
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
