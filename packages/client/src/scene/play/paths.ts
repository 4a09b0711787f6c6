import type { Forecast } from "@oneball/shared/judge/forecast";
import { direction, distance, type Vec } from "@oneball/shared/motion/exact";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import { CORAL, type Colour, GOLD, INK, seatColour, WHITE } from "../colours.ts";
import { drawFlights } from "./flight.ts";
import { FADE_TICKS, type Replaced } from "./forecaster.ts";
import type { FrameContext } from "./frame-context.ts";
import { legsOf } from "./legs.ts";

const WATER = 0x8fe3ff;

/** A line of a sign, in the sign's radii from its middle. */
type Line = [from: Vec, to: Vec];

function line(fromX: number, fromY: number, toX: number, toY: number): Line {
  return [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
}

function ray(index: number): Line {
  const [{ x, y }, reach] = [direction(30 * index), index % 2 ? 2.1 : 2.6];
  return line(1.6 * x, 1.6 * y, reach * x, reach * y);
}

function wave(y: number): Line[] {
  return [-1, -0.5, 0, 0.5].map((x, index) => {
    const rise = index % 2 ? 0.17 : -0.17;
    return line(x, y - rise, x + 0.5, y + rise);
  });
}

/** A diamond where the ball will rest, rays round the cup, waves on the water, and a cross at an edge. */
const ENDS: Record<Forecast["end"], { colour: Colour; lines: Line[] }> = {
  rest: {
    colour: WHITE,
    lines: [line(-1, 0, 0, -1), line(0, -1, 1, 0), line(1, 0, 0, 1), line(0, 1, -1, 0)],
  },
  sunk: { colour: GOLD, lines: Array.from({ length: 12 }, (_, index) => ray(index)) },
  splash: { colour: WATER, lines: [-0.4, 0.4].flatMap(wave) },
  fall: { colour: CORAL, lines: [line(-1, -1, 1, 1), line(-1, 1, 1, -1)] },
};

/** Used again for each line of a sign, so that a frame makes no garbage. */
const [tail, head] = line(0, 0, 0, 0);

function drawSign(
  frame: FrameContext,
  forecast: Forecast,
  width: number,
  colour: Colour,
  alpha: number,
): void {
  const { over, pixel, hole } = frame;
  const { end, path } = forecast;
  const at = path.at(-1) as Vec;
  const size = Math.max(4.5, 9 * pixel);
  const [x, y] = end === "sunk" ? nearestCup(hole, at) : [at.x, at.y];
  for (const [from, to] of ENDS[end].lines) {
    tail.x = x + size * from.x;
    tail.y = y + size * from.y;
    head.x = x + size * to.x;
    head.y = y + size * to.y;
    over.line(tail, head, width, colour, alpha);
  }
}

function drawEnd(frame: FrameContext, forecast: Forecast, colour: Colour, alpha: number): void {
  const width = Math.max(0.5, 1.4 * frame.pixel);
  drawSign(frame, forecast, width + 1.3 * frame.pixel, INK, 0.7 * alpha);
  drawSign(frame, forecast, width, colour, alpha);
}

function drawDots(frame: FrameContext, old: Replaced, swollen: number, colour: Colour, alpha: number): void {
  const { forecast, tick } = old;
  const radius = Math.max(0.9, 2.4 * frame.pixel);
  const gap = 4.4 * radius;
  for (const leg of legsOf(forecast)) {
    if (leg.toTick < tick) continue;
    const from = leg.fromTick < tick ? (forecast.path[tick - forecast.tick] as Vec) : leg.from;
    const along = leg.along + distance(leg.from, from);
    frame.ground.dots(from, leg.to, radius + swollen, colour, alpha, gap, -along / gap);
  }
}

/** In dots, so that it is not taken for the ball's path even by someone who cannot tell the colours apart. */
function drawReplaced(frame: FrameContext, old: Replaced): void {
  const alpha = Math.min(1, 2 * (1 - (frame.world.tick - old.tick) / FADE_TICKS));
  drawDots(frame, old, frame.pixel, INK, 0.6 * alpha);
  drawDots(frame, old, 0, seatColour(old.seat), alpha);
  drawEnd(frame, old.forecast, seatColour(old.seat), 0.8 * alpha);
}

function drawLine(
  frame: FrameContext,
  forecast: Forecast,
  tick: number,
  width: number,
  colour: Colour,
): void {
  const { world, ground } = frame;
  for (const { from, to, fromTick, toTick, flying } of legsOf(forecast)) {
    if (toTick <= tick || flying) continue;
    // While a correction fades, the ball is drawn beside its path.
    const start = fromTick <= tick && world.hiddenTicks === 0 ? world.ball : from;
    ground.line(start, to, width, colour, colour === INK ? 0.45 : 1);
  }
}

/** Where the rolling ball is going, and where it was going before the last touches. */
export function drawPaths(frame: FrameContext): void {
  const { players, pixel } = frame;
  if (!players.forecasts) return;
  const { current, replaced, tick } = players.forecasts;
  for (const old of replaced) drawReplaced(frame, old);
  if (!current) return;
  const { colour } = ENDS[current.end];
  const width = Math.max(0.6, 1.7 * pixel);
  drawLine(frame, current, tick, width + 1.1 * pixel, INK);
  drawLine(frame, current, tick, width, colour);
  drawFlights(frame, current, tick, colour);
  drawEnd(frame, current, colour, 1);
}
