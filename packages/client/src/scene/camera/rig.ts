import type { Hole } from "@oneball/shared/course/format";
import { rulesOf } from "@oneball/shared/match/modes/table";
import { holeOf, type World } from "@oneball/shared/match/world";
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { dequal } from "dequal/lite";
import { type Camera, Vector3 } from "three";
import { footprintOf } from "../footprint.ts";
import type { CameraControls, Hold, View } from "../stage-types.ts";
import type { Terrain } from "../terrain.ts";
import { follow, followingScale } from "./following.ts";
import { bestYaw, frame, type Pose, slide, type Viewport } from "./framing.ts";
import { createProjection, type Screen } from "./projection.ts";

const PITCH: Record<View, number> = { play: 0.98, free: 0.9, plan: Math.PI / 2, showcase: 0.43 };
/** In lengths of the canvas's longer side. A long lens distorts angles on the green little. */
const FOCAL: Record<View, number> = { play: 1.35, free: 1.35, plan: 1.35, showcase: 0.56 };
/**
 * Pixels to a centimetre. A hole that would be drawn smaller is followed instead. A mouse is precise, and
 * points at the ground even while it is still, so with one every hole up to 15 m long is shown whole.
 */
const SMALLEST_SCALE = { finger: 0.8, mouse: 0.3 };
/** The least and the most that a hole is followed at. */
const FOLLOWING_SCALES = [1, 1.5] as const;
/** The smallest scale and the one to follow at for people across a room, in canvas heights to a centimetre. The ball is then 1% of the height or more. */
const DISTANT_SCALES = [1 / 430, 1 / 300] as const;
/** Centimetres along the canvas's longer side. */
const LEAST_WIDTH = 240;
const FLYOVER_SECONDS = 2;

export interface Rig {
  controls: CameraControls;
  screen: Screen;
  view(): View;
  resize(width: number, height: number): void;
  /** Moves by itself, as far as it may. With `reducedMotion` it cuts instead of easing. */
  advance(world: World, terrain: Terrain, seconds: number, reducedMotion: boolean): void;
  /** Where the camera is, or will be after its fly-over. Pointers go by this, so a fly-over moves no puck. */
  afterFlyover(): Camera;
  /** What to draw with, and its pixels to a centimetre at the target. */
  current(): { camera: Camera; scale: number };
}

export function createRig(pointer: keyof typeof SMALLEST_SCALE): Rig {
  const project = createProjection();
  const screen: Screen = { width: 1, height: 1, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
  let wantedInsets = screen.insets;
  let view: View = "play";
  let hole: Hole | undefined;
  let outline = [new Vector3(-100, 0, -60), new Vector3(100, 0, 60)];
  let overview: Pose | undefined;
  /** The plan keeps its place through edits, until this asks for the next hole to be framed. */
  let reframe = true;
  let hold: Hold = "none";
  let distant = false;
  /** The practice green is there to be looked at, while the sliders move its exhibits. */
  let showsWhole = false;
  /** Seconds left. */
  let flyover = 0;
  let [zoom, turn, tilt] = [1, 0, 0];
  let panned = new Vector3();
  const [ball, cup] = [new Vector3(), new Vector3()];
  /** What a close view is centred on, and where that is heading. */
  const [focus, goal] = [new Vector3(), new Vector3()];
  /** The next frame starts at its goal. */
  let cut = true;
  let chasing = false;

  function viewport(): Viewport {
    const { width, height, insets } = screen;
    return {
      width: Math.max(width / 3, width - insets.left - insets.right),
      height: Math.max(height / 3, height - insets.top - insets.bottom),
      focal: FOCAL[view] * Math.max(width, height),
    };
  }

  function frameHole(): Pose {
    // An upright screen has height to spare, which a steeper view puts to use.
    const pitch = PITCH[view] + (screen.height > screen.width && view !== "plan" ? 0.1 : 0);
    if (view === "showcase") {
      const above = frame(outline, 0.5, PITCH.plan, viewport());
      return { ...above, pitch, distance: above.distance * 1.25 };
    }
    const teeToCup = hole && { x: hole.cup[0] - hole.tee[0], y: hole.cup[1] - hole.tee[1] };
    const yaw = teeToCup && view !== "plan" ? bestYaw(outline, teeToCup, pitch, viewport()) : 0;
    const framed = frame(outline, yaw, pitch, viewport());
    // A small hole leaves room for its island, and its ball is no larger than on the next.
    const least = (LEAST_WIDTH / Math.max(screen.width, screen.height)) * viewport().focal;
    return { ...framed, distance: Math.max(framed.distance, least) };
  }

  /** How many times closer than its overview a hole is followed, if it is too large to show whole. */
  function followsAt(): number | undefined {
    overview ??= frameHole();
    const scale = viewport().focal / overview.distance;
    const [smallest, following] = distant
      ? [DISTANT_SCALES[0] * screen.height, DISTANT_SCALES[1] * screen.height]
      : [SMALLEST_SCALE[pointer], clamp(followingScale(viewport(), overview.pitch), ...FOLLOWING_SCALES)];
    return view === "play" && !showsWhole && scale < smallest ? following / scale : undefined;
  }

  function pose(): Pose {
    overview ??= frameHole();
    const followed = followsAt();
    const closer = zoom * (followed ?? 1);
    // Leaning towards the ball by 1 - 1 / closer would hold it where the overview has it. More brings it inwards.
    const lean = view === "plan" ? 0 : clamp(1.4 * (1 - 1 / closer), 0, 1);
    return {
      target: overview.target
        .clone()
        .lerp(focus, followed ? 1 : lean)
        .add(panned),
      yaw: overview.yaw + turn,
      pitch: overview.pitch + tilt,
      distance: overview.distance / closer,
    };
  }

  function reset(): void {
    [zoom, turn, tilt, flyover] = [1, 0, 0, 0];
    panned = new Vector3();
    cut = true;
    overview = undefined;
    reframe = true;
  }

  function takeInsets(): void {
    if (hold !== "none" || dequal(screen.insets, wantedInsets)) return;
    screen.insets = wantedInsets;
    if (view !== "plan") overview = undefined;
  }

  function enter(world: World, terrain: Terrain, reducedMotion: boolean): void {
    hole = holeOf(world);
    showsWhole = rulesOf(world.mode).practiceGreen;
    outline = footprintOf(hole).map((at) => new Vector3(at.x, terrain.heightAt(at), at.y));
    cup.set(hole.cup[0], 0, hole.cup[1]);
    if (view === "plan") {
      if (reframe) overview = undefined;
      return;
    }
    reset();
    const fresh =
      world.tick - world.holeTick < FLYOVER_SECONDS * TICKS_PER_SECOND && rulesOf(world.mode).scored;
    if (view === "play" && fresh && !reducedMotion && hold === "none") flyover = FLYOVER_SECONDS;
  }

  /** A view that is followed stands still through a stroke for as long as it can, and moves on between strokes. */
  function chooseGoal(world: World): void {
    if (!followsAt()) {
      goal.copy(hold === "none" || cut ? ball : focus);
      return;
    }
    const { best, suits } = follow(world.ball, { x: cup.x, y: cup.z }, outline, pose(), viewport());
    const isFree = hold === "none" && world.phase !== "rolling";
    if (cut || isFree || !suits({ x: goal.x, y: goal.z }))
      goal.set(best.x, isFree || cut ? ball.y : goal.y, best.y);
  }

  const controls: CameraControls = {
    setView(next) {
      view = next;
      reset();
    },
    setInsets(insets) {
      wantedInsets = { ...insets };
      takeInsets();
    },
    setDistant(next) {
      distant = next;
    },
    zoom(factor) {
      zoom = view === "plan" ? clamp(zoom * factor, 0.03, 30) : clamp(zoom * factor, 0.5, 5);
    },
    turn(radians) {
      if (view !== "plan") turn += radians;
    },
    tilt(radians) {
      if (view !== "plan") tilt = clamp(tilt + radians, 0.45 - PITCH[view], 1.45 - PITCH[view]);
    },
    pan(x, y) {
      const { yaw, pitch, distance } = pose();
      const unit = distance / viewport().focal;
      slide(panned, yaw, -x * unit, (-y * unit) / Math.sin(pitch));
      panned.clampLength(0, 3000);
      chasing = false;
    },
    reset,
    hold(next) {
      hold = next;
      if (hold !== "none") flyover = 0;
      if (hold === "firm") goal.copy(focus);
      takeInsets();
    },
    skipFlyover() {
      const flying = flyover > 0;
      flyover = 0;
      return flying;
    },
  };

  return {
    controls,
    screen,
    view: () => view,
    resize(width, height) {
      if (width === screen.width && height === screen.height) return;
      Object.assign(screen, { width, height });
      if (view !== "plan" || reframe) overview = undefined;
    },
    advance(world, terrain, seconds, reducedMotion) {
      chasing ||= ball.x !== world.ball.x || ball.z !== world.ball.y;
      ball.set(world.ball.x, terrain.heightAt(world.ball), world.ball.y);
      if (holeOf(world) !== hole) enter(world, terrain, reducedMotion);
      reframe = false;
      flyover = Math.max(0, flyover - seconds);
      if (view === "plan" || (hold === "firm" && !cut)) return;
      chooseGoal(world);
      const share = reducedMotion && world.phase !== "rolling" ? 1 : 1 - Math.exp(-5 * seconds);
      focus.lerp(goal, cut ? 1 : share);
      cut = false;
      if (view === "play" && chasing && hold === "none") panned.multiplyScalar(1 - share);
      if (view === "showcase" && !reducedMotion) turn += 0.06 * seconds;
    },
    afterFlyover: () => project(pose(), screen, viewport().focal, view !== "plan"),
    current() {
      const now = pose();
      const away = (flyover / FLYOVER_SECONDS) ** 2 * (3 - (2 * flyover) / FLYOVER_SECONDS);
      now.target.lerp(cup, away * 0.8);
      now.yaw += away * 0.5;
      now.pitch -= away * 0.4;
      now.distance *= 1 - away * 0.5;
      const { focal } = viewport();
      return { camera: project(now, screen, focal, view !== "plan"), scale: focal / now.distance };
    },
  };
}
