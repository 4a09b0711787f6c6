import type { GameEvent, GameEventKind } from "@oneball/shared/match/events";
import { NOBODY } from "@oneball/shared/match/world";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import { clamp } from "@oneball/shared/motion/exact";
import type { Verdict } from "@oneball/shared/protocol/play-events";
import { play, type Voice, vibrate } from "./speaker.ts";

const note = (from: number, to: number, seconds: number, level: number, after = 0): Voice => ({
  wave: "sine",
  from,
  to,
  seconds,
  level,
  after,
});
const hiss = (...figures: Parameters<typeof note>): Voice => ({ ...note(...figures), wave: "noise" });

/** Semitones above the C of 523 Hz, one after another. */
function tune(semitones: number[], gap: number): Voice[] {
  return semitones.map((step, index) => ({
    wave: "triangle",
    from: 523.25 * 2 ** (step / 12),
    seconds: index === semitones.length - 1 ? 0.7 : 0.3,
    level: 0.22,
    after: index * gap,
  }));
}

/** These are louder and brighter the harder the hit. */
const IMPACTS = {
  putt: [note(1150, 620, 0.06, 0.7), hiss(3200, 2000, 0.03, 0.7), note(210, 140, 0.08, 0.4)],
  wall: [note(340, 190, 0.1, 0.7), hiss(1300, 700, 0.04, 0.6)],
  mover: [note(240, 120, 0.14, 0.7), note(720, 600, 0.07, 0.25)],
  bumper: [note(260, 760, 0.2, 0.6), note(520, 1500, 0.12, 0.2)],
  sticky: [note(420, 70, 0.22, 0.7), hiss(900, 250, 0.16, 0.5)],
  crack: [note(520, 300, 0.06, 0.6), hiss(4200, 1800, 0.07, 0.8)],
  break: [
    note(200, 80, 0.16, 0.7),
    ...[0, 0.06, 0.13, 0.21].map((after) => hiss(3000, 900, 0.08, 0.9 - 3 * after, after)),
  ],
  touch: [note(190, 70, 0.14, 0.9), hiss(2600, 1200, 0.05, 0.8), note(880, 800, 0.12, 0.35)],
  land: [note(170, 80, 0.12, 0.9), hiss(900, 400, 0.06, 0.5)],
  lipOut: [note(620, 420, 0.06, 0.5), note(520, 330, 0.06, 0.4, 0.06), note(400, 260, 0.35, 0.25, 0.14)],
} satisfies { [Kind in GameEventKind]?: Voice[] };

const EVENTS: Record<Exclude<GameEventKind, keyof typeof IMPACTS>, Voice[]> = {
  boost: [hiss(500, 4000, 0.35, 0.4), note(300, 1100, 0.3, 0.15)],
  tunnel: [note(500, 120, 0.25, 0.4), note(140, 620, 0.25, 0.3, 0.22)],
  gate: [hiss(500, 250, 0.18, 0.4), note(130, 95, 0.2, 0.4, 0.05)],
  takeOff: [hiss(700, 2600, 0.25, 0.25), note(380, 820, 0.22, 0.18)],
  loop: [note(260, 1040, 0.4, 0.25), note(1040, 390, 0.35, 0.25, 0.38), hiss(600, 2400, 0.7, 0.2)],
  tooSlow: [note(260, 480, 0.35, 0.22), note(480, 170, 0.45, 0.22, 0.35)],
  flipper: [hiss(1800, 900, 0.04, 0.7), note(170, 85, 0.1, 0.6)],
  fan: [hiss(300, 1500, 0.7, 0.45), note(70, 190, 0.6, 0.2)],
  drawbridge: [0, 0.09, 0.18, 0.27, 0.36].map((after) => hiss(1500 - after * 1500, 600, 0.05, 0.45, after)),
  ferry: [note(1568, 1568, 0.45, 0.15), note(2350, 2350, 0.25, 0.06), hiss(700, 300, 0.4, 0.25)],
  tilt: [note(150, 105, 0.3, 0.35), hiss(400, 700, 0.25, 0.2)],
  magnet: [note(110, 220, 0.45, 0.3), note(166, 334, 0.45, 0.18)],
  relief: [note(500, 750, 0.12, 0.2)],
  splash: [hiss(2400, 500, 0.7, 0.8), note(420, 130, 0.16, 0.5), note(500, 1100, 0.08, 0.2, 0.24)],
  fall: [note(1100, 180, 0.8, 0.25)],
  sunk: [0, 0.11, 0.19, 0.24].map((after) => note(520 - after * 500, 260, 0.09, 0.7 - after * 2, after)),
};

const CUES = {
  turn: tune([7, 12], 0.09),
  joined: tune([0, 7], 0.07),
  ping: [note(1320, 1320, 0.35, 0.2), note(1320, 1320, 0.3, 0.07, 0.16)],
  reaction: [note(520, 980, 0.08, 0.12)],
  hurry: [note(990, 990, 0.07, 0.2)],
  underPar: tune([0, 4, 7, 12, 16, 19, 24], 0.085),
  holed: tune([0, 4, 7, 12], 0.11),
  conceded: tune([-5, -6, -8], 0.2),
};

/** A pentatonic scale, so that a team's touches make a tune. */
const SEAT_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/** `me` is the seat whose own putts and touches are felt as well as heard. */
export function playEvent({ kind, speed, seat }: GameEvent, me = NOBODY): void {
  const strength = clamp(speed / MAX_SPEED, 0, 1);
  if (kind in IMPACTS) {
    const pitch = kind === "touch" ? (SEAT_PITCHES[seat % SEAT_PITCHES.length] ?? 1) : 0.85 + 0.3 * strength;
    const voices = IMPACTS[kind as keyof typeof IMPACTS];
    play(
      voices.map((voice) => ({ ...voice, from: voice.from * pitch, to: (voice.to ?? voice.from) * pitch })),
      // A touch pushes the ball as hard however gently the two meet.
      kind === "touch" ? 1 : 0.08 + 0.92 * Math.sqrt(strength),
    );
  } else play(EVENTS[kind as keyof typeof EVENTS]);

  if (me === NOBODY) return;
  if (kind === "sunk") vibrate([30, 60, 30, 60, 90]);
  else if (seat === me) vibrate(kind === "touch" ? 55 : Math.round(12 + 30 * strength));
}

/** Semitones of a major pentatonic scale. A chain climbs it, one step for each touch. */
const CHAIN_STEPS = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
const HARMED = [note(300, 190, 0.28, 0.3)];

/** Help rises and harm falls. From its second touch on, a chain is a run of notes that ends higher each time. */
export function playVerdict({ helped, effect, chain }: Verdict & { chain: number }): void {
  if (helped) play(tune(CHAIN_STEPS.slice(0, chain + 1).slice(-4), 0.06), chain > 1 ? 1 : 0.5);
  else if (effect !== "none") play(HARMED);
}

export function playCue(cue: keyof typeof CUES): void {
  play(CUES[cue]);
  if (cue === "turn") vibrate([20, 70, 20]);
}
