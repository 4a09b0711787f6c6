import type { Segment } from "../geometry/shapes.ts";
import { timeToDisc } from "../geometry/sweep.ts";
import { MAX_SPEED } from "../motion/ball.ts";
import { direction, length } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";
import type { Play } from "./play.ts";

const format = ({ parts, between, point, degrees, features }: Formats) =>
  parts(features, {
    from: point,
    to: point,
    degrees,
    speed: between(TUNNEL_SPEED, MAX_SPEED)
      .optional()
      .describe("Centimetres a tick, as it comes out. Left out, as it went in."),
  }).describe("The ball enters at `from`, and leaves `to` heading for `degrees`.");

type Tunnel = PartOf<typeof format>;

/** A tunnel's mouth swallows a ball whose centre comes this close. */
export const TUNNEL_RADIUS = 5;
const TUNNEL_TICKS = 24;
/** A tunnel lets no ball out slower than this, so that it clears the exit. */
const TUNNEL_SPEED = 0.6;

function inMouth({ from }: Tunnel, x: number, y: number): boolean {
  return length(x - from[0], y - from[1]) < TUNNEL_RADIUS;
}

/** The tunnels that lead back to their own mouth by exits that lie in mouths, as a two-way pair does. */
function ringsIn(tunnels: Tunnel[]): Set<Tunnel> {
  const next = new Map(tunnels.map((one) => [one, tunnels.filter((other) => inMouth(other, ...one.to))]));
  const leadsBack = (start: Tunnel): boolean => {
    const reached = new Set(next.get(start));
    for (const tunnel of reached) {
      if (reached.has(start)) return true;
      for (const further of next.get(tunnel) ?? []) reached.add(further);
    }
    return false;
  };
  return new Set(tunnels.filter(leadsBack));
}

/**
 * The first tunnel that swallows a ball on this path, and at what share of it. A tunnel in a ring takes only
 * a ball that rolls in from outside every such mouth, which may overlap, or it would never let one go.
 */
function tunnelAlong(
  tunnels: Tunnel[],
  isInRing: (tunnel: Tunnel) => boolean,
  path: Segment,
): { tunnel: Tunnel; share: number } | undefined {
  const { ax, ay, bx, by } = path;
  let first: { tunnel: Tunnel; share: number } | undefined;
  for (const tunnel of tunnels) {
    let share = inMouth(tunnel, bx, by) ? 1 : Infinity;
    if (!inMouth(tunnel, ax, ay)) {
      const entry = timeToDisc(ax - tunnel.from[0], ay - tunnel.from[1], bx - ax, by - ay, TUNNEL_RADIUS);
      if (entry < 1) share = entry;
    }
    if (share >= (first?.share ?? Infinity)) continue;
    const isLeaving = isInRing(tunnel) && tunnels.some((one) => inMouth(one, ax, ay) && isInRing(one));
    if (!isLeaving) first = { tunnel, share };
  }
  return first;
}

/** The ball waits at the exit, hidden, until it comes out. Late in a stroke no tunnel adds speed. */
function enterTunnel(world: Play, tunnel: Tunnel, vigour: number): void {
  const { ball } = world;
  const own = Math.max(TUNNEL_SPEED, length(ball.vx, ball.vy));
  const { speed: set = own } = tunnel;
  const speed = vigour > 0 ? set : Math.min(set, own);
  const out = direction(tunnel.degrees);
  [ball.x, ball.y] = tunnel.to;
  ball.vx = out.x * speed;
  ball.vy = out.y * speed;
  world.hiddenTicks = TUNNEL_TICKS;
}

export const TUNNELS = {
  format,
  cost: { ticks: 1 / 16, bytes: 0 },
  errors({ tunnels }, { add, whyNotAt }) {
    for (const [index, { to }] of tunnels.entries()) add(whyNotAt(to), to, index, "to");
  },
  warnings({ tunnels }, { add, whyNotAt }) {
    for (const [index, tunnel] of tunnels.entries()) {
      const { from, to } = tunnel;
      add(whyNotAt(from) === "offGreen" && "unreachable", from, index, "from");
      // Two tunnels that are joined at both ends make one that works both ways.
      const loops = tunnels.some(
        (other, at) => inMouth(other, ...to) && (at === index || !inMouth(tunnel, ...other.to)),
      );
      add(loops && "tunnelLoop", to, index, "to");
    }
  },
  layOut({ tunnels }) {
    // Found when first needed, since a server lays a hole out just to check it.
    let rings: Set<Tunnel> | undefined;
    function isInRing(tunnel: Tunnel): boolean {
      rings ??= ringsIn(tunnels);
      return rings.has(tunnel);
    }
    return {
      cross(world, { report, vigour }, leg) {
        const mouth = tunnelAlong(tunnels, isInRing, leg);
        return (
          mouth && {
            share: mouth.share,
            take() {
              report("tunnel");
              enterTunnel(world, mouth.tunnel, vigour);
              return "hidden";
            },
          }
        );
      },
      disturbs: ({ x, y }) =>
        tunnels.some(({ from }) => length(x - from[0], y - from[1]) <= TUNNEL_RADIUS + 1),
    };
  },
} satisfies Obstacle<{ tunnels: Tunnel[] }>;
