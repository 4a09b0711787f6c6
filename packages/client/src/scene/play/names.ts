import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import { type Player, playerAt } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import type { Label } from "../paint/labels.ts";
import { GOLD, INK, seatColour, WHITE } from "../themes.ts";
import { PUCK_HEIGHT } from "./pucks.ts";
import { type Actor, ease, type Shot } from "./shot.ts";

/** In CSS pixels. */
const HINT_HEIGHT = 28;

interface Tag extends Vec {
  halfWidth: number;
}

/** What is kept for a seat from frame to frame. */
interface Badge {
  name: string;
  initial: string;
  /** How far the name has faded in. */
  alpha?: number;
}

function badgeOf(name: string): Badge {
  return { name, initial: String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase() };
}

/** One's own first, then the putter's. */
function byRank({ world, cast }: Shot): Player[] {
  const { players, turn } = world;
  const ranked = [playerAt(world, cast.me), turn === cast.me ? undefined : playerAt(world, turn)];
  for (const player of players) if (player.seat !== cast.me && player.seat !== turn) ranked.push(player);
  return ranked.filter((player) => player !== undefined);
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
  const badges: Badge[] = [];
  return (shot) => {
    const { world, cast, labels, project, pixel, solidity } = shot;
    const height = clamp(14 + 2.4 / pixel, 19, 27);
    const ball = project(world.ball, 2);
    const placed: Tag[] = [{ x: ball.x, y: ball.y, halfWidth: 10 }];
    const tags: { label: Label; tag: Tag; alpha: number }[] = [];
    for (const { seat, spring, connected, spent } of byRank(shot)) {
      const name = cast.seated.get(seat)?.name;
      if (!name) continue;
      const badge = badges[seat]?.name === name ? badges[seat] : badgeOf(name);
      badges[seat] = badge;
      const colour = seatColour(seat);
      const solid = solidity[seat] ?? 0;
      const top = project(spring, PUCK_HEIGHT * solid);
      const initial = labels.letter(badge.initial, solid > 0.5 ? colour : spent ? INK : WHITE, true);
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
      badge.alpha = ease(shot, badge.alpha, +free, 14);
      if (badge.alpha > 0.02) tags.push({ label, tag, alpha: badge.alpha });
    }
    // After every initial, so that none is written over a name.
    for (const { label, tag, alpha } of tags.reverse()) labels.place(label, tag, height, alpha);
    drawHint(shot);
  };
}
