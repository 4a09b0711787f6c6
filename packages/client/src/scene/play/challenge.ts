import { type Challenge, COIN_RADIUS, RING_RADIUS } from "@oneball/shared/challenges/goals";
import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import type { ChallengeStatus } from "@oneball/shared/protocol/challenge";
import { keptInView } from "../camera/projection.ts";
import { GOLD, INK, WHITE } from "../colours.ts";
import { type Actor, ease, type FrameContext, SHADOW } from "./frame-context.ts";

const RIM = 0xd99a12;
/** Centimetres: the height that a coin floats at, and how much further it rises once it is collected. */
const [FLOAT, RISE] = [3, 30];
const STAR_PIXELS = 28;

function drawCoin(frame: FrameContext, at: Vec, alpha: number, rise: number): void {
  const { ground, over, terrain, time, pixel } = frame;
  const height = terrain.heightAt(at) + FLOAT + Math.sin(time * Math.PI) + rise;
  ground.disc(at, COIN_RADIUS, SHADOW, 0.3 * alpha, 1.5);
  // A spreading ring finds it for the eye on a large hole and a small screen.
  const spread = (time / 2 + 0.4) % 1;
  ground.ring(at, COIN_RADIUS + 22 * pixel * spread, 2.5 * pixel, GOLD, alpha * (1 - spread));
  over.spark(at, height, COIN_RADIUS + 2, GOLD, 0.4 * alpha, 4);
  over.spark(at, height, COIN_RADIUS + pixel, INK, alpha);
  over.spark(at, height, COIN_RADIUS, GOLD, alpha);
  over.spark(at, height, COIN_RADIUS * 0.72, RIM, alpha);
  over.spark(at, height, COIN_RADIUS * 0.56, GOLD, alpha);
  over.spark(at, height, COIN_RADIUS * 0.2, WHITE, 0.8 * alpha, 1);
}

function drawRing({ ground, pixel }: FrameContext, at: Vec, alpha: number): void {
  const width = Math.max(1.6, 3 * pixel);
  ground.disc(at, RING_RADIUS, GOLD, 0.25 * alpha);
  ground.ring(at, RING_RADIUS, width + 2 * pixel, INK, 0.6 * alpha);
  ground.ring(at, RING_RADIUS, width, GOLD, alpha);
}

/** On a hole that the view follows, a star at the edge shows the way to what is out of sight. */
function pointTo({ project, screen, labels }: FrameContext, at: Vec, alpha: number): void {
  const { x, y } = project(at, 0);
  const { top, bottom } = screen.insets;
  if (x > 0 && x < screen.width && y > top && y < screen.height - bottom) return;
  labels.place(labels.letter("★", GOLD), keptInView(screen, { x, y }, STAR_PIXELS / 2), STAR_PIXELS, alpha);
}

/** Its coins and its ring, which fade once the server has decided it. */
export function createChallengeMarks({ coins = [], ring }: Challenge, status: () => ChallengeStatus): Actor {
  const alphas: number[] = [];
  const risen: number[] = [];
  return (frame) => {
    const { result, coins: collected } = status();
    const shown = ease(frame, alphas, 0, result === "open" ? 1 : 0, 3);
    if (shown < 0.01) return;
    const next = coins.find((_, index) => !((collected >> index) & 1)) ?? ring;
    if (next) pointTo(frame, toVec(next), shown);
    if (ring) drawRing(frame, toVec(ring), shown);
    for (const [index, coin] of coins.entries()) {
      const share = ease(frame, risen, index, (collected >> index) & 1, 6);
      drawCoin(frame, toVec(coin), shown * (1 - share), frame.calm ? 0 : RISE * share);
    }
  };
}
