// Small holes and whole matches, with no socket.
import { courseFormat } from "@oneball/shared/course/format";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { playerAt } from "@oneball/shared/match/world";
import { FULL_FORCE, MASS } from "@oneball/shared/motion/ball";

export const box = (minX, minY, maxX, maxY) => [
  [minX, minY],
  [maxX, minY],
  [maxX, maxY],
  [minX, maxY],
];

/** An open green with the tee at the origin and the cup out of the way, but for what is given. */
export function courseWith(...holes) {
  const open = { name: "Test", par: 3, tee: [0, 0], cup: [-150, 150], outline: box(-200, -200, 200, 200) };
  return courseFormat.parse({
    format: "oneball-course",
    version: 1,
    title: "Test",
    holes: holes.map((hole) => ({ ...open, ...hole })),
  });
}

export const holeWith = (hole) => courseWith(hole).holes[0];

/** `holes` is one hole's fields, or a list of them. */
export function begin(holes = {}, { mode = "free", people = 1, bots = 0 } = {}) {
  const course = courseWith(...[holes].flat());
  const world = createWorld({ course, courseId: "test", mode });
  const events = [];
  const send = (...inputs) => step(world, inputs, events);
  send(...Array.from({ length: people + bots }, (_, seat) => ({ type: "join", seat, bot: seat >= people })));

  const game = {
    world,
    send,
    player: (seat) => playerAt(world, seat),
    saw: (kind) => events.filter((event) => event.kind === kind),
    latest: () => events.filter(({ tick }) => tick === world.tick),
    speed: () => Math.hypot(world.ball.vx, world.ball.vy),
    cursor: (seat, x, y, rest = {}) => send({ type: "cursor", seat, x, y, ...rest }),
    /** The speed is in centimetres a tick. */
    putt: (seat, x, y, speed = FULL_FORCE / MASS) => send({ type: "roll", seat, x, y, force: speed * MASS }),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) send();
    },
    until(holds, limit = 2000) {
      for (let tick = 0; !holds(); tick++) {
        if (tick === limit) throw new Error(`Still waiting after ${limit} ticks, in phase ${world.phase}.`);
        send();
      }
    },
    /** A putt, and its roll to the end. */
    stroke(seat, x, y, speed) {
      game.putt(seat, x, y, speed);
      game.until(() => world.phase !== "rolling");
    },
  };
  return game;
}
