import { courseFormat } from "@oneball/shared/course/format";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { CROWDED, NO_RELIEF, sprawling } from "../../bench/courses/heavy.ts";
import type { WatchedPage } from "../support/browser.ts";
import { launchTestBrowser } from "../support/game.ts";
import { startHarness } from "../support/harness.ts";

let harnesses: Awaited<ReturnType<typeof startHarness>>;
let page: WatchedPage;

const viewport = { width: 480, height: 300 };
const THEMES = courseFormat.shape.theme.unwrap().options;
const SQUARE = {
  name: "Square",
  par: 2,
  tee: [-60, 0],
  cup: [60, 20],
  outline: [
    [-90, -50],
    [90, -50],
    [90, 50],
    [-90, 50],
  ],
};

beforeAll(async () => {
  harnesses = await startHarness("stage", launchTestBrowser);
  page = await harnesses.open("?quality=low", { viewport });
});
afterEach(() => expect(page.errors.splice(0)).toEqual([]));
afterAll(() => harnesses?.stop());

test("a fly-over can be skipped, ends when a player takes hold, and never moves the ground under the pointer", async () => {
  const seen = await page.evaluate((hole) => {
    const { camera, groundAt } = harness.stage;
    harness.open(hole);
    const flying = { picture: harness.picture(), ground: groundAt(100, 100) };
    const skips = [camera.skipFlyover(), camera.skipFlyover()];
    const skipped = { picture: harness.picture(), ground: groundAt(100, 100) };
    harness.open(hole);
    harness.draw();
    camera.hold("firm");
    const held = harness.picture();
    camera.hold("none");
    return {
      skips,
      moved: flying.picture !== skipped.picture,
      landed: held === skipped.picture,
      flying: flying.ground,
      skipped: skipped.ground,
    };
  }, SQUARE);
  expect(seen).toMatchObject({ skips: [true, false], moved: true, landed: true, flying: seen.skipped });
});

test("zoomed in, the camera follows the ball into the water and comes back with it", async () => {
  const pond = {
    ...SQUARE,
    surfaces: [
      {
        kind: "water",
        shape: [
          [50, -50],
          [90, -50],
          [90, 5],
          [50, 5],
        ],
      },
    ],
  };
  const seen = await page.evaluate((hole) => {
    const { camera, screenAt } = harness.stage;
    harness.open(hole, 1);
    harness.draw();
    camera.skipFlyover();
    camera.zoom(5);
    harness.play(1, [{ type: "roll", seat: 0, x: 1, y: -0.1, force: 1.35 }]);
    while (harness.world.phase === "rolling") harness.play(1);
    harness.draw(1000);
    const away = { phase: harness.world.phase, tee: screenAt({ x: -60, y: 0 }) };
    harness.play(200);
    harness.draw(1000);
    return { away, ball: screenAt(harness.world.ball), white: harness.whiteAt(harness.world.ball, 2) };
  }, pond);
  expect(seen.away.phase).toBe("splash");
  expect(seen.away.tee.x).toBeLessThan(0);
  expect(Math.abs(seen.ball.x - 240)).toBeLessThan(60);
  expect(seen.white).toBeGreaterThan(0.1);
});

test("the ball shows through whatever stands in front of it", async () => {
  const cubed = {
    ...SQUARE,
    cube: {
      at: [0, 0],
      size: 50,
      zone: [
        [0, 0],
        [0, 0],
      ],
    },
  };
  const [without, behind] = await page.evaluate((hole) => {
    const spot = { x: 0, y: -30 };
    harness.open(hole);
    harness.draw();
    harness.stage.camera.skipFlyover();
    harness.world.phase = "rolling";
    const without = harness.whiteAt(spot, 2);
    Object.assign(harness.world.ball, spot);
    return [without, harness.whiteAt(spot, 2)];
  }, cubed);
  expect(without).toBe(0);
  expect(behind).toBeGreaterThan(0.1);
});

test("a live puck and each kind of intangible one look different", async () => {
  const pictures = await page.evaluate(
    (hole) =>
      [undefined, "spent", "asleep", "ring", undefined].map((reason) => {
        harness.open(hole, 1);
        harness.play(120, [{ type: "cursor", seat: 0, x: 0, y: 0 }]);
        const { world } = harness;
        Object.assign(world.players[0], { spent: reason === "spent", steering: reason !== "asleep" });
        if (reason === "ring") Object.assign(world, { lieX: 0, lieY: 0 });
        world.phase = "rolling";
        harness.draw();
        harness.stage.camera.skipFlyover();
        return harness.picture();
      }),
    SQUARE,
  );
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 3, 0]);
});

test("a hint is drawn for a viewer who has a puck, and for no other", async () => {
  const shows = await page.evaluate(
    (hole) =>
      [1, 0].map((players) => {
        harness.open(hole, players);
        harness.draw();
        harness.stage.camera.skipFlyover();
        const plain = harness.picture();
        harness.players.hint = "Your puck";
        const hinted = harness.picture();
        harness.players.hint = undefined;
        return hinted !== plain;
      }),
    SQUARE,
  );
  expect(shows).toEqual([true, false]);
});

test("with reduced motion there is no fly-over, and nothing moves that the rules do not move", async () => {
  const look = () =>
    page.evaluate(() => {
      harness.open(9, 2);
      harness.draw();
      const flew = harness.stage.camera.skipFlyover();
      const first = harness.picture();
      harness.play(20);
      return { flew, still: harness.picture(333) === first };
    });
  expect(await look()).toEqual({ flew: true, still: false });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const calm = await look();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(calm).toEqual({ flew: false, still: true });
});

test("a name that the hint would cover gives way to it", async () => {
  // No fly-over, and nothing moves between pictures.
  await page.emulateMedia({ reducedMotion: "reduce" });
  onTestFinished(() => page.emulateMedia({ reducedMotion: null }));
  const nameShows = await page.evaluate((hole) => {
    const { stage, players } = harness;
    function picture(hint, name) {
      players.hint = hint;
      players.seated.get(1).name = name;
      harness.open(hole, 2);
      harness.draw();
      const [mine, theirs] = harness.world.players.map(({ spring }) => spring);
      const { x, y } = stage.screenAt(Object.assign(mine, { x: 0, y: 0 }));
      Object.assign(theirs, stage.groundAt(x, y + 55));
      harness.draw(1000);
      for (let frame = 0; frame < 10; frame++) harness.draw(100);
      return harness.picture();
    }
    return ["Your puck", undefined].map(
      (hint) => picture(hint, "Bo with a name wider than it") !== picture(hint, "Bo"),
    );
  }, SQUARE);
  expect(nameShows).toEqual([false, true]);
});

test("after its context is lost and restored, the stage draws the same picture", async () => {
  const seen = await page.evaluate(async () => {
    const { canvas } = harness;
    const next = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    harness.open(17, 4);
    harness.draw();
    harness.stage.camera.skipFlyover();
    const before = harness.picture();
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    const lost = harness.picture();
    control.restoreContext();
    await next("webglcontextrestored");
    return { blank: lost !== before, same: harness.picture() === before };
  });
  expect(seen).toEqual({ blank: true, same: true });
});

test("a hole that is edited is drawn as it would be afresh", async () => {
  const seen = await page.evaluate((square) => {
    const disc = (x, y) => [
      [x - 12, y, 1],
      [x + 12, y, 1],
    ];
    harness.stage.camera.setView("plan");
    harness.open({
      ...square,
      surfaces: [{ kind: "sand", shape: disc(0, 20) }],
      walls: [{ points: disc(30, -20), closed: true }],
    });
    const { course } = harness.world;
    const show = (hole) => {
      harness.world = { ...harness.world, course: { ...course, holes: [hole] } };
      harness.draw();
      const pen = new OffscreenCanvas(harness.canvas.width, harness.canvas.height).getContext("2d");
      pen.drawImage(harness.canvas, 0, 0);
      return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data;
    };
    const [hole] = course.holes;
    const edited = { ...hole, surfaces: [{ kind: "water", shape: disc(-30, 0) }], walls: [] };
    const [before, patched, afresh] = [hole, edited, structuredClone(edited)].map(show);
    harness.stage.camera.setView("play");
    const differs = (picture) => picture.some((byte, at) => Math.abs(byte - afresh[at]) > 24);
    return [before, patched].map(differs);
  }, SQUARE);
  expect(seen).toEqual([true, false]);
});

test("a plan is not rebuilt for a new par, and gives a GPU that is behind only the frames that show an edit", async () => {
  const page = await harnesses.open("?quality=low", { viewport, drawn: false });
  const seen = await page.evaluate((square) => {
    const gl = harness.canvas.getContext("webgl2");
    // The shadows are one pass, and the picture is another.
    let passes = 0;
    gl.clear = (bits) => (passes += bits & gl.DEPTH_BUFFER_BIT ? 1 : 0);
    window.passesOf = (changes) => {
      const { course } = harness.world;
      if (changes) harness.world.course = { ...course, holes: [{ ...course.holes[0], ...changes }] };
      passes = 0;
      harness.draw(16);
      return passes;
    };
    harness.stage.camera.setView("plan");
    harness.open(square);
    // A browser reports no frame as finished until the script has ended.
    const still = Array.from({ length: 6 }, () => passesOf());
    return { still, par: passesOf({ par: 5 }), cup: passesOf({ cup: [50, 0] }) };
  }, SQUARE);
  expect(seen).toEqual({ still: [2, 1, 1, 1, 0, 0], par: 1, cup: 2 });
  await expect.poll(() => page.evaluate(() => window.passesOf())).toBe(1);
  await page.close();
});

test("holes that are half made or at the limits are drawn, in a few calls", async () => {
  const holes = [
    {
      ...SQUARE,
      outline: [
        [0, 0],
        [0, 0],
      ],
    },
    {
      ...SQUARE,
      outline: [
        [-90, -50],
        [90, 50],
        [90, -50],
        [-90, 50],
      ],
      openEdges: [0, 1, 2, 3, 9],
      tee: [800, 800],
    },
    {
      ...SQUARE,
      walls: [
        {
          points: [
            [5, 5],
            [5, 5],
          ],
          closed: true,
        },
      ],
      slopes: [{ kind: "ramp", from: [1, 1], to: [1, 1], rise: 40 }],
      gates: [{ from: [9, 9], to: [9, 9], plates: ["nowhere"] }],
      orbiters: [{ kind: "centred", parent: 7, radius: 0, degreesPerTick: 0 }],
    },
    CROWDED,
    NO_RELIEF,
    sprawling(),
  ];
  for (const hole of holes) {
    const { calls, at } = await page.evaluate((hole) => {
      harness.open(hole, 16);
      harness.draw();
      return { calls: harness.stage.figures().drawCalls, at: harness.stage.groundAt(10, 10) };
    }, hole);
    expect(calls).toBeGreaterThan(5);
    expect(calls).toBeLessThan(30);
    expect(Number.isFinite(at.x + at.y)).toBe(true);
  }
});

test("the detailed picture's shaders compile", async () => {
  const fine = await harnesses.open("?quality=high", { viewport });
  const white = await fine.evaluate((hole) => {
    harness.open(
      {
        ...hole,
        theme: "dusk",
        cube: {
          at: [0, 0],
          zone: [
            [0, 0],
            [9, 9],
          ],
        },
      },
      2,
    );
    harness.draw();
    harness.stage.camera.skipFlyover();
    return harness.whiteAt(harness.world.ball, 2);
  }, SQUARE);
  await fine.close();
  expect(fine.errors).toEqual([]);
  expect(white).toBeGreaterThan(0.1);
});

test("a hole is drawn as the meadow's until its theme has come, and a download that fails is tried again", async () => {
  const page = await harnesses.open("?quality=low", { viewport, reducedMotion: "reduce", drawn: true });
  const picture = (theme) =>
    page.evaluate(
      (hole) => {
        harness.open(hole);
        return harness.picture();
      },
      { ...SQUARE, theme },
    );
  const meadow = await picture("meadow");
  expect(await picture("workshop")).toBe(meadow);
  await page.evaluate(() => harness.loadTheme("workshop"));
  expect(await page.evaluate(() => harness.picture())).not.toBe(meadow);
  expect(page.errors).toEqual([]);

  await page.route("**/*.js", (route) => route.abort());
  await page.evaluate(() => harness.loadTheme("canyon"));
  expect(await picture("canyon")).toBe(meadow);

  await page.unrouteAll();
  await expect.poll(() => page.evaluate(() => harness.picture()), { timeout: 30_000 }).not.toBe(meadow);
  await page.close();
});

test("GPU objects and the heap stay flat over 100 changes of hole and theme", async () => {
  const page = await harnesses.open("?quality=low", { viewport, drawn: false });
  await page.evaluate(() => {
    const gl = harness.canvas.getContext("webgl2");
    window.liveObjects = 0;
    for (const kind of ["Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program"]) {
      for (const [verb, change] of [
        ["create", 1],
        ["delete", -1],
      ]) {
        const original = gl[verb + kind].bind(gl);
        gl[verb + kind] = (object) => {
          window.liveObjects += change;
          return original(object);
        };
      }
    }
  });
  const devtools = await page.context().newCDPSession(page);
  async function change(holes) {
    const objects = await page.evaluate(
      async ({ holes, themes }) => {
        await Promise.all(themes.map(harness.loadTheme));
        for (let left = holes; left > 0; left--) {
          harness.open({ ...harness.holes[left % 18], theme: themes[(left % 18) % themes.length] }, 16);
          harness.draw(16);
        }
        return window.liveObjects;
      },
      { holes, themes: THEMES },
    );
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return { objects, bytes: usedSize + backingStorageSize };
  }
  const before = await change(18);
  const after = await change(100);
  expect(after.objects).toBe(before.objects);
  // One hole's geometry alone is about this much.
  expect(after.bytes - before.bytes).toBeLessThan(1_000_000);
  expect(page.errors).toEqual([]);
});
