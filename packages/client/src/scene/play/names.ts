import { isWarmUp } from "@oneball/shared/match/modes/table";
import { type Player, playerAt } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp } from "@oneball/shared/motion/exact";
import { initialOf, shownName } from "../../text/names.ts";
import { GOLD, INK, seatColour, WHITE } from "../colours.ts";
import type { Label } from "../paint/labels.ts";
import type { Tag } from "../stage-types.ts";
import { type Actor, ease, type FrameContext } from "./frame-context.ts";
import { intangibleSizeOf, isCrowded, PUCK_HEIGHT, reachOf, reasonFor, sizeOf } from "./pucks.ts";
import { overlap, placeHint } from "./tags.ts";

const HINT_REMS = 1.75;
/** Of the canvas's height: a name on the big screen. */
const DISTANT_SHARE = 0.047;

interface Lettered {
  label: Label;
  tag: Tag;
  alpha: number;
}

function hintIn(frame: FrameContext, height: number, ball: Tag): Lettered | undefined {
  const { world, players, labels, project, screen } = frame;
  const spring = players.hint && playerAt(world, players.me)?.spring;
  if (!spring) return undefined;
  const { x, y, pixel } = project(spring, 0);
  const across = (2 * reachOf(frame, players.me)) / pixel + 4;
  const lettered = (arrow: string): Label => labels.letter(`${arrow} ${players.hint}`, GOLD);
  const size = { width: lettered("▲").aspect * height, height };
  const tag = placeHint(size, { x, y, width: across, height: across }, ball, screen);
  return { label: lettered(tag.y > y ? "▲" : "▼"), tag, alpha: 1 };
}

/** A spent puck's name would hide what its touch did. In a crowd only one's own and the next putter's show. */
function isNamed(frame: FrameContext, { seat, connected, spent }: Player): boolean {
  const { world, players } = frame;
  if (!connected || spent) return false;
  // People who have just come look for themselves on the big screen.
  if (players.distant && isWarmUp(world.mode)) return true;
  return !isCrowded(frame) || seat === players.me || (seat === world.turn && world.phase === "aiming");
}

/** Names give way to the ball, the hint and each other, one's own last of all. A puck bears its initial, or "zZ". */
export function createNames(): Actor {
  const shown: number[] = [];
  const hintHeight = HINT_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (frame) => {
    const { world, players, labels, project, pixel, solidity } = frame;
    const height = Math.max(
      clamp(14 + 2.4 / pixel, 19, 27),
      players.distant ? DISTANT_SHARE * frame.screen.height : 0,
    );
    const centre = project(world.ball, 2);
    const across = Math.max(height, (2 * BALL_RADIUS) / centre.pixel + 6);
    const ball = { x: centre.x, y: centre.y, width: across, height: across };
    const hint = hintIn(frame, hintHeight, ball);
    const tags = hint ? [hint] : [];
    const placed: Tag[] = [ball, ...tags.map(({ tag }) => tag)];
    const rank = ({ seat }: Player): number => (seat === players.me ? 0 : seat === world.turn ? 1 : 2);
    for (const player of world.players.toSorted((a, b) => rank(a) - rank(b))) {
      const { seat, spring, connected } = player;
      const name = shownName(players.seated.get(seat)?.name ?? "");
      if (!name) continue;
      const colour = seatColour(seat);
      const solid = solidity[seat] ?? 0;
      const reason = solid > 0.5 ? undefined : reasonFor(frame, player);
      const size = reason ? intangibleSizeOf(frame, player, reason) : sizeOf(frame, player);
      const top = project(spring, PUCK_HEIGHT * size * solid);
      const under = reason === "spent" ? INK : reason ? WHITE : colour;
      const initial = labels.letter(reason === "asleep" ? "zZ" : initialOf(name), under, true);
      labels.place(initial, top, (9 * size) / top.pixel, connected ? 0.7 + 0.3 * solid : 0.3);

      const label = labels.letter(name, colour);
      const tag = {
        x: top.x,
        y: top.y - reachOf(frame, seat) / top.pixel - height / 2 + 2,
        width: label.aspect * height,
        height,
      };
      const free = isNamed(frame, player) && !placed.some((other) => overlap(other, tag));
      if (free) placed.push(tag);
      const alpha = ease(frame, shown, seat, +free, 14);
      if (alpha > 0.02) tags.push({ label, tag, alpha });
    }
    // After every initial, so that none is written over a name.
    for (const { label, tag, alpha } of tags.reverse()) labels.place(label, tag, tag.height, alpha);
  };
}
