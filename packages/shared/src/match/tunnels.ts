import type { Hole } from "../course/format.ts";
import { TUNNEL_RADIUS } from "../course/layout.ts";
import type { Segment } from "../geometry/shapes.ts";
import { timeToDisc } from "../geometry/sweep.ts";
import { direction, length } from "../motion/exact.ts";
import { type GameEvents, report } from "./events.ts";
import type { World } from "./world.ts";

type Tunnel = Hole["tunnels"][number];

const TUNNEL_TICKS = 24;
/** A tunnel lets no ball out slower than this, so that it clears the exit. */
const TUNNEL_SPEED = 0.6;

function inMouth({ from }: Tunnel, x: number, y: number): boolean {
  return length(x - from[0], y - from[1]) < TUNNEL_RADIUS;
}

const rings = new WeakMap<Tunnel[], Set<Tunnel>>();

/** The tunnels that lead back to their own mouth by exits that lie in mouths, as a two-way pair does. */
function ringsIn(tunnels: Tunnel[]): Set<Tunnel> {
  let found = rings.get(tunnels);
  if (!found) {
    const next = new Map(tunnels.map((one) => [one, tunnels.filter((other) => inMouth(other, ...one.to))]));
    const leadsBack = (start: Tunnel): boolean => {
      const reached = new Set(next.get(start));
      for (const tunnel of reached) {
        if (reached.has(start)) return true;
        for (const further of next.get(tunnel) ?? []) reached.add(further);
      }
      return false;
    };
    found = new Set(tunnels.filter(leadsBack));
    rings.set(tunnels, found);
  }
  return found;
}

/**
 * The first tunnel that swallows a ball on this path, and at what share of it. A tunnel in a ring takes only
 * a ball that rolls in from outside, or it would never let one go.
 */
export function tunnelAlong({ tunnels }: Hole, path: Segment): { tunnel: Tunnel; share: number } | undefined {
  const { ax, ay, bx, by } = path;
  let first: { tunnel: Tunnel; share: number } | undefined;
  for (const tunnel of tunnels) {
    let share = inMouth(tunnel, bx, by) ? 1 : Infinity;
    if (!inMouth(tunnel, ax, ay)) {
      const entry = timeToDisc(ax - tunnel.from[0], ay - tunnel.from[1], bx - ax, by - ay, TUNNEL_RADIUS);
      if (entry < 1) share = entry;
    } else if (ringsIn(tunnels).has(tunnel)) continue;
    if (share < (first?.share ?? Infinity)) first = { tunnel, share };
  }
  return first;
}

/** The ball waits at the exit, hidden, until it comes out. */
export function enterTunnel(world: World, tunnel: Tunnel, events: GameEvents): void {
  const { ball } = world;
  report(events, world, "tunnel");
  const speed = Math.max(TUNNEL_SPEED, length(ball.vx, ball.vy));
  const out = direction(tunnel.degrees);
  [ball.x, ball.y] = tunnel.to;
  ball.vx = out.x * speed;
  ball.vy = out.y * speed;
  world.hiddenTicks = TUNNEL_TICKS;
}
