import { createRng } from "@oneball/shared/match/rng";

/** A seeded number between these two. */
export type Random = (min: number, max: number) => number;

export function createRandom(seed: number): Random {
  const rng = createRng(seed);
  return (min, max) => min + ((max - min) * rng.between(1, 999_999)) / 1e6;
}

export interface LinkQuality {
  roundTripMs: number;
  /** The mean of an extra delay on each packet, which is exponential. */
  jitterMs: number;
  /** The share of packets lost, each way. */
  loss: number;
}

/** Linux waits this long, and a round trip, before it sends a lost packet again. */
const RESEND_MS = 200;

export function badLink(roundTripMs: number): LinkQuality {
  return { roundTripMs, jitterMs: 5, loss: 0.005 };
}

/** One direction of a TCP connection: says when what is sent now arrives. Nothing overtakes a lost packet. */
export function createLink(
  { roundTripMs, jitterMs, loss }: LinkQuality,
  random: Random,
): (now: number) => number {
  let last = 0;
  return (now) => {
    const stall = random(0, 1) < loss ? RESEND_MS + roundTripMs : 0;
    last = Math.max(last, now + roundTripMs / 2 - jitterMs * Math.log(random(0, 1)) + stall);
    return last;
  };
}
