import { SPRING_DAMP, SPRING_SCALE } from "../motion/spring.ts";

/** What the host can move on the practice green, for everyone. Each spring in these ranges is stable. */
export const SLIDERS = {
  springScale: { min: 0.005, max: 0.2, step: 0.001, initial: SPRING_SCALE },
  springDamp: { min: 0.7, max: 0.99, step: 0.01, initial: SPRING_DAMP },
  /** The centred orbit: centimetres, and degrees a tick. */
  orbitRadius: { min: 5, max: 50, step: 1, initial: 30 },
  orbitStep: { min: -90, max: 90, step: 1, initial: 4 },
  /** The steered orbit: centimetres a tick, degrees a tick, and the centimetres that it first runs straight. */
  droneSpeed: { min: 0.5, max: 40, step: 0.5, initial: 2 },
  droneStep: { min: -120, max: 120, step: 1, initial: 4 },
  droneRun: { min: 0, max: 160, step: 5, initial: 100 },
  /** Units a second and radians a second, before the hole scales them. */
  cubeMove: { min: 5, max: 20, step: 1, initial: 10 },
  cubeTurn: { min: 5, max: 20, step: 1, initial: 10 },
} as const;

export type Slider = keyof typeof SLIDERS;

export interface Settings extends Record<Slider, number> {
  /** The cube moves along its own axes instead of the ground's. */
  cubeForward: boolean;
}

export const PRACTICE_SETTINGS = {
  ...Object.fromEntries(Object.entries(SLIDERS).map(([name, { initial }]) => [name, initial])),
  cubeForward: false,
} as Settings;

/** The default spring takes 4.8 s to settle, which is longer than a putt. Matches use a calmer one. */
export const MATCH_SETTINGS: Settings = { ...PRACTICE_SETTINGS, springScale: 0.02, springDamp: 0.85 };
