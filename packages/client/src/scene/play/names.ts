import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import { type Player, playerAt } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import type { Label, Labels } from "../paint/labels.ts";
import { GOLD, INK, seatColour, WHITE } from "../themes.ts";
import { PUCK_HEIGHT } from "./pucks.ts";
import { type Actor, ease, type Shot } from "./shot.ts";

/** In CSS pixels. */
const HINT_HEIGHT = 28;

interface Tag extends Vec {
  halfWidth: number;
}

function initialOf(labels: Labels, name: string, background: number): Label {
  return labels.letter(String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase(), background, true);
}

function drawHint({ world, cast, labels, project }: Shot): void {
  const puck = cast.hint && playerAt(world, cast.me)?.spring;
  if (!puck) return;
  const { x, y, pixel } = project(puck, 0);
  const below = y + PUCK_RADIUS / pixel + HINT_HEIGHT / 2 + 2;
  labels.place(labels.letter(`▲ ${cast.hint}`, GOLD), { x, y: below }, HINT_HEIGHT);
}

/** Names give way to the ball and to each other, one's own last of all. The initial on a puck always stays. */
export function createNames(): Actor {
  const shown: number[] = [];
  return (shot) => {
    const { world, cast, labels, project, pixel, solidity } = shot;
    const height = clamp(14 + 2.4 / pixel, 19, 27);
    const ball = project(world.ball, 2);
    const placed: Tag[] = [{ x: ball.x, y: ball.y, halfWidth: 10 }];
    const tags: { label: Label; tag: Tag; alpha: number }[] = [];
    const rank = ({ seat }: Player): number => (seat === cast.me ? 0 : seat === world.turn ? 1 : 2);
    for (const { seat, spring, connected, spent } of world.players.toSorted((a, b) => rank(a) - rank(b))) {
      const name = cast.seated.get(seat)?.name;
      if (!name) continue;
      const colour = seatColour(seat);
      const solid = solidity[seat] ?? 0;
      const top = project(spring, PUCK_HEIGHT * solid);
      const initial = initialOf(labels, name, solid > 0.5 ? colour : spent ? INK : WHITE);
      labels.place(initial, top, 8 / top.pixel, connected ? 0.7 + 0.3 * solid : 0.3);

      const label = labels.letter(name, colour);
      const tag = {
        x: top.x,
        y: top.y - PUCK_RADIUS / top.pixel - height / 2 + 2,
        halfWidth: (label.aspect * height) / 2,
      };
      const overlaps = (other: Tag): boolean =>
        Math.abs(other.y - tag.y) < height - 3 && Math.abs(other.x - tag.x) < other.halfWidth + tag.halfWidth;
      const free = connected && !placed.some(overlaps);
      if (free) placed.push(tag);
      const alpha = ease(shot, shown[seat], +free, 14);
      shown[seat] = alpha;
      if (alpha > 0.02) tags.push({ label, tag, alpha });
    }
    // After every initial, so that none is written over a name.
    for (const { label, tag, alpha } of tags.reverse()) labels.place(label, tag, height, alpha);
    drawHint(shot);
  };
}
