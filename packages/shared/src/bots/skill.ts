import type { Rng } from "../match/rng.ts";

/** How well a bot or a modelled player plays. Each error is a standard deviation. */
export interface Skill {
  aimDegrees: number;
  /** A share of the power that was meant. */
  power: number;
  /** In letting go of a putt. */
  timingTicks: number;
  /** In the direction of a puck's touch, and in the place of the cursor meanwhile. */
  touchDegrees: number;
  cursorCentimetres: number;
  /** From a change in the ball's course to the player's answer. */
  reactionTicks: number;
  /** Whether it goes for the ball and runs machines. At any skill it holds gates and drawbridges, and steers the cube. */
  touches: boolean;
  /** Whether it leaves people the first go, and pulls out of a swing as soon as another has touched. */
  defers: boolean;
}

/** Good, but with enough misses to leave work for the pucks. */
export const BOT: Skill = {
  aimDegrees: 3.5,
  power: 0.07,
  timingTicks: 3,
  touchDegrees: 12,
  cursorCentimetres: 1,
  reactionTicks: 12,
  touches: true,
  defers: true,
};

/** A model of a person, for measuring the rules and the holes. */
export const MODELLED_PLAYER: Skill = {
  aimDegrees: 5,
  power: 0.12,
  timingTicks: 6,
  touchDegrees: 20,
  cursorCentimetres: 2,
  reactionTicks: 15,
  touches: true,
  defers: false,
};

/** A model of someone who is playing for the first time. */
export const NOVICE_PLAYER: Skill = {
  ...MODELLED_PLAYER,
  aimDegrees: 8,
  power: 0.2,
  timingTicks: 12,
  touchDegrees: 45,
  cursorCentimetres: 4,
  reactionTicks: 24,
};

/** Bell-shaped: the sum of three uniform draws, which never strays past three deviations. */
export function error(rng: Rng, deviation: number): number {
  const draw = (): number => rng.between(-1000, 1000) / 1000;
  return (draw() + draw() + draw()) * deviation;
}
