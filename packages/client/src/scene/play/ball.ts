import { toVec } from "@oneball/shared/geometry/shapes";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { distance, TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";
import { liftOfDeck } from "@oneball/shared/obstacles/drawbridges";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import { GreaterDepth, Matrix4, Quaternion, Vector3 } from "three";
import { keptInView } from "../camera/projection.ts";
import { INK, seatColour, WHITE } from "../colours.ts";
import { type Materials, SHEER } from "../paint/materials.ts";
import { createMeshBuilder, globe } from "../paint/mesh-builder.ts";
import { CUP_DEPTH } from "../terrain.ts";
import { centreHeight, drawFlightShadow } from "./flight.ts";
import {
  type Actor,
  between,
  type FrameContext,
  ORIGIN,
  SHADOW,
  shadowOf,
  towards,
} from "./frame-context.ts";

const VERTEX = /* glsl */ `
uniform mat4 ballPose;
varying vec3 own, facing;
void main() {
  own = position;
  facing = mat3(ballPose) * position;
  gl_Position = projectionMatrix * viewMatrix * ballPose * vec4(position, 1.);
}`;

/** A band and two spots, so that a turn about any axis shows. It is as bright at dusk as at noon. */
const FRAGMENT = /* glsl */ `
varying vec3 own, facing;
void main() {
  vec3 spot = abs(normalize(own)), normal = normalize(facing);
  vec3 paint = mix(vec3(1.), vec3(1., .27, .22), ease(.2, .14, spot.x));
  paint = mix(paint, vec3(.1, .25, .5), smoothstep(.9, .93, spot.x));
  gl_FragColor = vec4(develop(paint, vec3(.95, .97, 1.02) + vec3(.55, .5, .42) * dot(normal, sun)).rgb, .75);
}`;

/** In CSS pixels: the least radius that the ball is drawn at, and how far in from the edge its pointer stands. */
const LEAST_RADIUS = 7.5;
const POINTER_INSET = 22;
const TRAIL_TICKS = 22;

/** The rules stop the ball where its stroke ends. This carries it on: into the cup, under water, or off the edge. */
function whereabouts(frame: FrameContext, velocity: Vec): { at: Vec; height: number; size: number } {
  const { world, hole, terrain } = frame;
  const { ball, phase } = world;
  const ticks = Math.max(0, world.tick - world.phaseTick);
  const height = centreHeight(frame, ball) + (ball.flying ? 0 : liftOfDeck(hole, world));
  const drop = 0.04 * ticks * ticks;
  if (phase === "sunk") {
    const at = between(ball, toVec(nearestCup(hole, ball)), Math.min(1, ticks / 8));
    return { at, height: height - Math.min(drop, CUP_DEPTH - 2), size: 1 };
  }
  if (phase === "splash") return { at: ball, height: height - drop, size: +(drop < 2 * BALL_RADIUS) };
  if (phase === "fall")
    return {
      at: towards(ball, velocity, ticks),
      height: height - drop,
      size: +(height - drop > terrain.sea),
    };
  return { at: ball, height, size: +(world.hiddenTicks === 0 && phase !== "finished") };
}

/** When the ball is off the screen, a badge at the edge shows which way it lies. */
function pointToBall({ world, project, screen, labels }: FrameContext): void {
  const { x, y } = project(world.ball, BALL_RADIUS);
  if (x > 0 && y > 0 && x < screen.width && y < screen.height) return;
  const arrow = x <= 0 ? "←" : x >= screen.width ? "→" : y <= 0 ? "↑" : "↓";
  labels.place(labels.letter(arrow, WHITE), keptInView(screen, { x, y }, POINTER_INSET), 36);
}

export function createBall(materials: Materials): Actor {
  const builder = createMeshBuilder();
  builder.lathe(globe(1, 0, WHITE, 12), 20);
  const sphere = builder.build();
  const hidden = { ...SHEER, depthFunc: GreaterDepth };
  // Whatever stands in front of the ball, it shows through. Only this copy blends, and so uses its alpha.
  const through = materials.add("ball", materials.material(VERTEX, FRAGMENT, hidden), sphere);
  const solid = materials.add("ball", materials.material(VERTEX, FRAGMENT), sphere);
  const [pose, place, turn, scale] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];
  materials.set("ballPose", pose);
  let velocity = ORIGIN;
  let trail: (Vec & { tick: number })[] = [];

  function drawTrail({ world, ground, cut }: FrameContext, radius: number): void {
    const { ball, tick } = world;
    const last = trail.at(-1);
    const jumped =
      last && (tick < last.tick - 2 || distance(last, ball) > 4 * Math.abs(tick - last.tick) + 6);
    if (cut || jumped || world.hiddenTicks > 0 || ball.flying) trail = [];
    if (world.phase === "rolling" && (!last || tick - last.tick >= 1.5))
      trail.push({ x: ball.x, y: ball.y, tick });
    while (trail[0] && tick - trail[0].tick > TRAIL_TICKS) trail.shift();
    for (const [index, point] of trail.entries()) {
      const fresh = 1 - (tick - point.tick) / TRAIL_TICKS;
      ground.line(point, trail[index + 1] ?? ball, radius * 0.75 * fresh, WHITE, 0.3 * fresh, 0.4);
    }
  }

  return (frame) => {
    const { world, ground, over, pixel, time } = frame;
    const { ball, phase } = world;
    if (phase === "rolling") velocity = { x: ball.vx, y: ball.vy };
    const { at, height, size } = whereabouts(frame, velocity);
    const radius = Math.max(BALL_RADIUS, Math.min(LEAST_RADIUS * pixel, 2 * BALL_RADIUS));
    place.set(at.x, height + radius - BALL_RADIUS, at.y);
    pose.compose(place, turn.set(ball.qx, ball.qy, ball.qz, ball.qw).normalize(), scale.setScalar(radius));
    const inPlay = phase === "aiming" || phase === "rolling";
    solid.visible = size > 0;
    through.visible = size > 0 && inPlay;
    drawTrail(frame, radius);
    if (!inPlay) return;

    pointToBall(frame);
    if (size === 0) {
      over.arcs(ball, radius + 2, 0.8, WHITE, 0.9, 0.6, 6, time);
      return;
    }
    if (ball.flying) drawFlightShadow(frame, radius);
    else ground.line(ball, shadowOf(frame, ball, radius), radius * 0.9, SHADOW, 0.42, 0.7);
    over.spark(ball, place.y, radius + 6 * pixel, WHITE, 0.8, 5 * pixel);
    over.spark(ball, place.y, radius + 1.8 * pixel, INK, 0.9);
    if (phase !== "aiming") return;
    const beat = ((world.tick - world.phaseTick) / TICKS_PER_SECOND / 1.6) % 1;
    const halo = radius + Math.max(2.4, 6 * pixel);
    ground.ring(ball, halo, Math.max(0.6, 1.8 * pixel), seatColour(world.turn), 0.95);
    if (!frame.calm)
      ground.ring(ball, halo + beat * 8, Math.max(0.5, 1.5 * pixel), WHITE, 0.7 * (1 - beat) ** 2);
  };
}
