import type { Hole } from "@oneball/shared/course/format";
import { holeOf, type World } from "@oneball/shared/match/world";
import { clamp } from "@oneball/shared/motion/exact";
import { Matrix4, Vector2, WebGLRenderer } from "three";
import { toGround, toScreen } from "./camera/projection.ts";
import { createRig } from "./camera/rig.ts";
import { compileShaders, gpuIdle, watchBacklog } from "./compile.ts";
import { differOnlyIn } from "./holes.ts";
import { createObstacles } from "./obstacles/table.ts";
import { createLabels } from "./paint/labels.ts";
import { createPieces } from "./paint/lit-material.ts";
import { createMarks } from "./paint/marks.ts";
import { createMaterials } from "./paint/materials.ts";
import { createAims } from "./play/aim.ts";
import { createBall } from "./play/ball.ts";
import { createEffects } from "./play/effects.ts";
import { createFlag } from "./play/flag.ts";
import type { Actor, FrameContext } from "./play/frame-context.ts";
import { createNames } from "./play/names.ts";
import { drawPaths } from "./play/paths.ts";
import { createPucks } from "./play/pucks.ts";
import { type QualityName, watchQuality } from "./quality.ts";
import type { Look, Setting } from "./scenery/look.ts";
import { createScenery } from "./scenery/scenery.ts";
import type { Stage } from "./stage-types.ts";
import { LEVEL, type Terrain, terrainOf } from "./terrain.ts";
import { loadTheme, lookOf } from "./themes/table.ts";

/** The longest that `prepare` waits for a theme. */
const THEME_MS = 1000;

export class NoWebGLError extends Error {
  override name = "NoWebGLError";
}

/** Without `quality=low` or `quality=high` there, the frame rate decides. */
function qualityInAddress(): QualityName | undefined {
  const asked = new URLSearchParams(location.search).get("quality");
  return asked === "low" || asked === "high" ? asked : undefined;
}

/** The fields of a hole that its scenery is not built from. A theme counts by its look, once that has come. */
const UNSEEN: (keyof Hole)[] = ["theme", "hint", "par", "teamPars"];

function openRenderer(canvas: HTMLCanvasElement, antialias: boolean): WebGLRenderer {
  const context = canvas.getContext("webgl2", { antialias, alpha: false });
  if (!context) throw new NoWebGLError("This browser does not offer WebGL 2.");
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.sortObjects = false;
  // The sea covers whatever nothing else does.
  renderer.autoClearColor = false;
  return renderer;
}

/** Throws a NoWebGLError where there is no WebGL 2. The canvas takes its size from CSS. */
export function createStage(canvas: HTMLCanvasElement): Stage {
  const quality = qualityInAddress();
  const renderer = openRenderer(canvas, quality !== "low");
  const qualityAt = watchQuality(quality);
  let isBehind = watchBacklog(renderer);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const rig = createRig(matchMedia("(hover: hover)").matches ? "mouse" : "finger");
  const { screen } = rig;
  let terrain = LEVEL;
  const heightAt: Terrain["heightAt"] = (at) => terrain.heightAt(at);

  let setting: (Setting & { look: Look }) | undefined;
  let lastHole: Hole | undefined;
  let surroundings: Actor[] = [];
  const solidity: number[] = [];
  let [lastNow, time] = [Infinity, 0];

  const materials = createMaterials();
  const pieces = createPieces(materials, heightAt);
  const buildScenery = createScenery(materials, renderer);
  const ground = createMarks(materials, "ground", heightAt);
  const over = createMarks(materials, "over", heightAt);
  const labels = createLabels(materials);
  const effects = createEffects();
  const actors: Actor[] = [
    createFlag(materials),
    createObstacles(),
    (frame) => {
      for (const actor of surroundings) actor(frame);
    },
    drawPaths,
    createPucks(pieces),
    createNames(),
    createAims(),
    effects.draw,
    createBall(materials),
  ];
  const [unproject, size] = [new Matrix4(), new Vector2()];
  materials.set("unproject", unproject);
  materials.set("screen", size);

  /** It forces a layout, so `screenAt`, which is called in every frame, makes do with the last answer. */
  function measure(): DOMRect {
    const box = canvas.getBoundingClientRect();
    if (box.width > 0 && box.height > 0) rig.resize(box.width, box.height);
    return box;
  }
  let box = measure();
  const resizes = new ResizeObserver(() => {
    box = measure();
  });
  resizes.observe(canvas);

  // three uploads geometry and textures again by itself, but the baked shadows lived only on the GPU.
  canvas.addEventListener("webglcontextrestored", () => {
    setting = undefined;
    isBehind = watchBacklog(renderer);
  });

  function setScenery(world: World, detailed: boolean): Setting & { look: Look } {
    const hole = holeOf(world);
    const { holes, theme } = world.course;
    const look = lookOf(hole.theme ?? theme);
    const plan = rig.view() === "plan";
    if (setting && setting.hole !== hole && differOnlyIn(setting.hole, hole, UNSEEN)) setting.hole = hole;
    if (
      setting?.hole === hole &&
      setting.look === look &&
      setting.detailed === detailed &&
      setting.plan === plan
    )
      return setting;
    terrain = terrainOf(hole);
    setting = { hole, terrain, look, detailed, plan };
    surroundings = buildScenery(setting, look);
    const next = holes[holes.indexOf(hole) + 1];
    if (next) void loadTheme(next.theme ?? theme);
    return setting;
  }

  function fitCanvas(density: number): void {
    const ratio = Math.min(density, devicePixelRatio);
    const [width, height] = [Math.ceil(screen.width * ratio), Math.ceil(screen.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    size.set(screen.width, screen.height);
  }

  return {
    async prepare(world) {
      const patience = new Promise((resolve) => setTimeout(resolve, THEME_MS));
      await Promise.race([loadTheme(holeOf(world).theme ?? world.course.theme), patience]);
      await gpuIdle(renderer);
      if (renderer.getContext().isContextLost()) return;
      const { density, detailed } = qualityAt(performance.now());
      fitCanvas(density);
      setScenery(world, detailed);
      await gpuIdle(renderer);
      await compileShaders(renderer, materials.scene, rig.current().camera);
    },
    draw(world, players, now) {
      const elapsed = clamp((now - lastNow) / 1000, 0, 1);
      const calm = reducedMotion.matches;
      const cut = lastHole !== holeOf(world);
      // In a plan, frames that only animate it would hold up the one that shows the next edit.
      if (!cut && rig.view() === "plan" && isBehind()) return rig.advance(world, terrain, 0, calm);
      const { density, detailed } = qualityAt(now);
      const { hole, look } = setScenery(world, detailed);
      [lastNow, lastHole] = [now, hole];
      // In this many seconds each drifting texture comes round to its start, and a float is still precise.
      if (!calm) time = (time + elapsed) % 4000;
      fitCanvas(density);
      rig.advance(world, terrain, elapsed, calm);

      const { camera, scale } = rig.current();
      const project: FrameContext["project"] = (at, lift) =>
        toScreen(camera, screen, at, terrain.heightAt(at) + lift);
      const pixel = 1 / scale;
      const frame: FrameContext = {
        world,
        hole,
        players,
        terrain,
        palette: look.palette,
        solidity,
        elapsed,
        time,
        calm,
        cut,
        pixel,
        screen,
        project,
        put: pieces.put,
        ground,
        over,
        labels,
      };
      for (const actor of actors) actor(frame);
      for (const batch of [pieces, ground, over, labels]) batch.flush();
      unproject.multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse);
      materials.set("time", time);
      materials.set("pixel", pixel);
      renderer.render(materials.scene, camera);
    },
    add(actor) {
      actors.push(actor);
      return () => void actors.splice(actors.indexOf(actor), 1);
    },
    show: effects.show,
    ping: (at, seat) => effects.show({ kind: "ping", x: at.x, y: at.y, seat, tick: 0, speed: 0 }),
    celebrateChain: effects.celebrateChain,
    groundAt(clientX, clientY) {
      box = measure();
      return toGround(rig.afterFlyover(), screen, { x: clientX - box.left, y: clientY - box.top }, terrain);
    },
    screenAt(at) {
      const { x, y } = toScreen(rig.afterFlyover(), screen, at, terrain.heightAt(at));
      return { x: x + box.left, y: y + box.top };
    },
    clearArea() {
      const { top, right, bottom, left } = screen.insets;
      const [width, height] = [screen.width - left - right, screen.height - top - bottom];
      return { x: box.left + left + width / 2, y: box.top + top + height / 2, width, height };
    },
    camera: rig.controls,
    figures() {
      const { render, memory, programs } = renderer.info;
      return {
        drawCalls: render.calls,
        triangles: render.triangles,
        ...memory,
        programs: programs?.length ?? 0,
      };
    },
    dispose() {
      resizes.disconnect();
      renderer.dispose();
      // This frees all that the GPU holds. A browser allows only so many contexts, and would drop one in use
      // before it collected this one.
      renderer.forceContextLoss();
    },
  };
}
