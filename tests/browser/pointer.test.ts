import type { CDPSession } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import type { WatchedPage } from "../support/browser.ts";
import { FRAME_GAP, sharedGame } from "../support/game.ts";
import {
  caughtUp,
  chooseMode,
  confirmed,
  cursorOf,
  drawBack,
  host,
  powerOf,
  screenAt,
  startHole,
  throttleFrames,
  until,
  viewAtRest,
} from "../support/play.ts";
import * as stock from "../support/players.ts";

const game = sharedGame();
let page: WatchedPage;

const EAST = { x: 1, y: 0 };
const aiming = () => until(page, ({ world }) => powerOf(world, 0) > 0);
const target = async () => cursorOf((await confirmed(page)).world, 0);

async function expectNoShotAndNoArrow() {
  const { world } = await caughtUp(page);
  expect([world.strokes, world.phase, powerOf(world, 0)]).toEqual([0, "aiming", 0]);
  expect(await page.locator(".gauge").isHidden()).toBe(true);
}

describe("with a mouse", () => {
  beforeAll(async () => {
    page = await host(game);
    return () => page.context().close();
  });
  beforeEach(async () => {
    await throttleFrames(page, FRAME_GAP);
    await startHole(page);
  });

  test("a drag that leaves the window goes on aiming, and ends when the button comes up out there", async () => {
    await drawBack(page, EAST, 0.2);
    await page.mouse.move(-150, 200);
    const { world } = await caughtUp(page);
    expect([world.strokes, powerOf(world, 0)]).toEqual([0, expect.closeTo(1, 1)]);
    await page.mouse.up();
    await until(page, ({ world }) => world.strokes === 1);
    expect(await page.locator(".gauge").isHidden()).toBe(true);
  });

  test("a drag whose release the page never saw is called off when the pointer comes back", async () => {
    await drawBack(page, EAST, 0.5);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 300, y: 150, buttons: 0 });
    await expectNoShotAndNoArrow();
    await page.mouse.up();
    await expectNoShotAndNoArrow();
  });

  test.for([
    ["losing the focus", () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    ["Escape", () => page.keyboard.press("Escape")],
    [
      "the right button",
      () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
    ],
    ["going back to the start", () => page.mouse.move(322, 201)],
  ] as const)("%s calls a putt off", async ([, callOff]) => {
    await drawBack(page, EAST, 0.5);
    await callOff();
    await page.mouse.up();
    await expectNoShotAndNoArrow();
  });

  test("the same drag is the same putt at any frame rate, and with no frames at all", async () => {
    const lies = [];
    for (const [gap, steps] of [
      [0, 25],
      [500, 3],
      [1e9, 1],
    ] as const) {
      await startHole(page);
      await throttleFrames(page, gap);
      await page.mouse.move(300, 180);
      await page.mouse.down();
      await page.mouse.move(262, 196, { steps });
      await page.mouse.up();
      const { ball } = (await until(page, ({ world }) => world.strokes === 1 && world.phase === "aiming"))
        .world;
      lies.push({ x: ball.x, y: ball.y });
    }
    expect(lies[0]?.x).toBeGreaterThan(-50);
    expect(lies).toEqual([lies[0], lies[0], lies[0]]);
  });
});

describe("with a finger", () => {
  let devtools: CDPSession;
  const touch = (
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    ...points: [number, number][]
  ) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });

  async function drag(from: [number, number], to: [number, number]) {
    await touch("touchStart", from);
    await touch("touchMove", to);
  }

  beforeAll(async () => {
    page = await host(game, {
      viewport: { width: 390, height: 700 },
      hasTouch: true,
      isMobile: true,
    });
    devtools = await page.context().newCDPSession(page);
  });
  beforeEach(() => startHole(page));

  test("a cancelled touch fires nothing, and the next one putts", async () => {
    await drag([200, 350], [200, 450]);
    await aiming();
    await touch("touchCancel");
    await expectNoShotAndNoArrow();
    await drag([200, 350], [200, 450]);
    await touch("touchEnd");
    await until(page, ({ world }) => world.strokes === 1);
  });

  test("a second finger calls the putt off, and the two zoom the view", async () => {
    const span = async () =>
      (await screenAt(page, { x: -60, y: 0 })).y - (await screenAt(page, { x: 60, y: 0 })).y;
    const before = await span();
    await drag([200, 300], [200, 400]);
    await aiming();
    await touch("touchStart", [200, 400], [200, 340]);
    await touch("touchMove", [200, 430], [200, 310]);
    await touch("touchEnd");
    await expectNoShotAndNoArrow();
    expect(await span()).toBeGreaterThan(1.5 * before);
  });

  test("a tap places the puck, which then rides above the finger and stays where it is left", async () => {
    // With a second player the turn passes on, so the finger steers however soon the ball stops.
    await stock.join(game.url, (await confirmed(page)).code);
    // The team's names and the reactions then take some of the screen, and the camera makes room.
    await page.locator("[class*=reaction] button").first().waitFor();
    await viewAtRest(page);
    const spot = await screenAt(page, { x: 0, y: 30 });
    await page.touchscreen.tap(spot.x, spot.y);
    await expect.poll(target).toEqual({ x: expect.closeTo(0, 0), y: expect.closeTo(30, 0) });

    await drag([200, 350], [330, 450]);
    await touch("touchEnd");
    await until(page, ({ world }) => world.strokes === 1);
    await drag([100, 500], [120, 400]);
    await touch("touchEnd");
    await caughtUp(page);
    const puck = await screenAt(page, await target());
    expect(puck.x).toBeCloseTo(120, -1);
    expect(400 - puck.y).toBeGreaterThan(40);
  });

  test("in practice, where a drag starts on the ball, full power is in reach at each edge of the screen", async () => {
    await chooseMode(page, "practice");
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    await drag([30, 200], [60, 260]);
    expect(powerOf((await caughtUp(page)).world, 0)).toBe(0);
    await touch("touchEnd");

    const edges = [
      [
        [35, 350],
        [8, 350],
      ],
      [
        [355, 350],
        [382, 350],
      ],
      [
        [180, 35],
        [180, 8],
      ],
      [
        [100, 665],
        [100, 692],
      ],
    ] as [[number, number], [number, number]][];
    for (const [from, to] of edges) {
      for (let nudge = 0; nudge < 8; nudge++) {
        const ball = await screenAt(page, { x: 0, y: 0 });
        await page.evaluate(({ x, y }) => window.oneball?.stage.camera.pan(x, y), {
          x: from[0] - ball.x,
          y: from[1] - ball.y,
        });
      }
      await drag(from, to);
      await until(page, ({ world }) => powerOf(world, 0) > 0.99, 20);
      await touch("touchCancel");
      await until(page, ({ world }) => powerOf(world, 0) === 0);
    }
    expect(page.errors).toEqual([]);
  });
});
