import { inLane, type Lane, laneBetween, partOf, pointIn } from "../geometry/lanes.ts";
import type { Ball } from "../motion/ball.ts";
import { clamp, distance, length, toFloat32 } from "../motion/exact.ts";
import { hasLength } from "./checks.ts";
import { checkBank, deckOver } from "./decks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, isOn, type WiredObstacle } from "./machines.ts";
import { platesOf } from "./plates.ts";

const format = ({ parts, between, point, wires, machines }: Formats) =>
  parts(machines, {
    from: point,
    to: point,
    size: between(20, 80).default(32).describe("The length of a side of its deck."),
    speed: between(1, 2.4).default(2).describe("Centimetres a tick, while it runs."),
    plates: wires,
  }).describe("Decks that carry the ball over water. The centre of each goes from `from` to `to`.");

type Ferry = PartOf<typeof format>;

export interface Crossing {
  /** Centimetres from `from`. */
  along: number;
  speed: number;
}

/** Centimetres a tick, when nobody runs it: with the ball, and back without it. */
const CREEP_SPEED = 0.5;
const RETURN_SPEED = 1.2;
const ACCELERATION = 0.06;
/** In a tick, the ball goes this share of the way to the middle of the deck. */
const CENTRING = 0.15;
const LEAST_CENTRING_SPEED = 0.6;
/** At the far bank, a slow ball gains this much a tick until it is rolling off. */
const UNLOADING_PUSH = 0.15;
/** At a creep, this takes two thirds of the longest stroke. */
const LONGEST = 300;
/** For the route to go against it, in centimetres for each step. */
const RETURN_TOLL = 1000;

/** The line that its centre runs along. */
export function cableOf({ from, to, size }: Ferry): Lane {
  return laneBetween(from, to, size);
}

export function deckAt(cable: Lane, along: number): Lane {
  return partOf(cable, along - cable.width / 2, along + cable.width / 2);
}

/** Gives the ball the ferry's velocity, and rolls it to the middle of the deck. */
function carry(ball: Ball, cable: Lane, { along, speed }: Crossing, friction: number): void {
  const [ownX, ownY] = [cable.way.x * speed, cable.way.y * speed];
  // The ferry has moved in this tick, and the ball has not.
  const middle = pointIn(cable, along - speed);
  const far = distance(middle, ball);
  const most = Math.max(LEAST_CENTRING_SPEED, length(ball.vx - ownX, ball.vy - ownY));
  const share = far * CENTRING > most ? most / far : CENTRING;
  ball.vx = (ownX + (middle.x - ball.x) * share) / (1 - friction);
  ball.vy = (ownY + (middle.y - ball.y) * share) / (1 - friction);
}

function unload(ball: Ball, { way }: Lane): void {
  const push = clamp(CREEP_SPEED - ball.vx * way.x - ball.vy * way.y, 0, UNLOADING_PUSH);
  ball.vx += way.x * push;
  ball.vy += way.y * push;
}

export const FERRIES = {
  format,
  cost: { ticks: 1 / 2, bytes: 2000 },
  state: {
    name: "crossings",
    wire: [{ along: "float32", speed: "float32" }],
    start: ({ ferries }): Crossing[] => ferries.map(() => ({ along: 0, speed: 0 })),
  },
  errors({ ferries }, { add }) {
    for (const [index, ferry] of ferries.entries())
      add(cableOf(ferry).length > LONGEST && "longFerry", ferry.from, index);
  },
  warnings({ ferries }, checker) {
    for (const [index, ferry] of ferries.entries()) {
      const cable = cableOf(ferry);
      const [near, far] = [pointIn(cable, -ferry.size / 2), pointIn(cable, cable.length + ferry.size / 2)];
      checker.add(!hasLength([ferry.from, ferry.to]) && "noLength", ferry.from, index);
      checkBank(checker, [near.x, near.y], index, "from");
      checkBank(checker, [far.x, far.y], index, "to");
    }
  },
  layOut(hole, { decks, machines }) {
    const ferries = hole.ferries.map((ferry, index) => {
      const [cable, plates] = [cableOf(ferry), platesOf(hole, ferry)];
      const track = partOf(cable, -ferry.size / 2, cable.length + ferry.size / 2);
      decks.push({
        span: deckOver(track),
        now: ({ crossings }) => deckOver(deckAt(cable, (crossings[index] as Crossing).along)),
      });
      machines.push({
        control: "switch",
        plates,
        centre: pointIn(cable, cable.length / 2),
        covers: (spot) => inLane(track, spot),
        state: "crossings",
        index,
      });
      return { cable, track, plates, end: toFloat32(cable.length), topSpeed: ferry.speed };
    });
    return {
      step(world, { report }) {
        const { ball, phase } = world;
        for (const [index, { cable, plates, end, topSpeed }] of ferries.entries()) {
          const crossing = world.crossings[index] as Crossing;
          const { along } = crossing;
          // It sets off once the ball is well aboard, and waits at the far bank until the ball has left.
          const aboard =
            phase === "rolling" &&
            !ball.flying &&
            (along === end
              ? inLane(deckAt(cable, along), ball)
              : distance(pointIn(cable, along), ball) < cable.width / 4);
          const goal = isOn(world, plates) ? topSpeed : aboard ? CREEP_SPEED : -RETURN_SPEED;
          const speed = approach(crossing.speed, goal, ACCELERATION);
          crossing.along = toFloat32(clamp(along + speed, 0, end));
          crossing.speed = crossing.along === 0 || crossing.along === end ? 0 : speed;
          if (crossing.along !== along && (along === 0 || crossing.along === end)) report("ferry", 0);
        }
      },
      push({ ball, crossings }, travel) {
        for (const [index, { cable, end }] of ferries.entries()) {
          const crossing = crossings[index] as Crossing;
          if (!inLane(deckAt(cable, crossing.along), ball)) continue;
          if (crossing.along === end) unload(ball, cable);
          else carry(ball, cable, crossing, travel.friction);
          travel.restSpeed = -1;
        }
      },
      obstructs: (_, spot) => ferries.some(({ track }) => inLane(track, spot)),
      toll: ({ ax, ay, bx, by }) =>
        ferries.some(
          ({ cable }) =>
            (bx - ax) * cable.way.x + (by - ay) * cable.way.y < 0 && inLane(cable, { x: ax, y: ay }),
        )
          ? RETURN_TOLL
          : 0,
    };
  },
} satisfies WiredObstacle<{ ferries: Ferry[] }, { crossings: Crossing[] }>;
