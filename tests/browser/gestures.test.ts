import { playerAt } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { screenshot, type WatchedPage } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import { box } from "../support/green.ts";
import { tremblingHand } from "../support/hands.ts";
import {
  caughtUp,
  chooseMode,
  confirmed,
  cursorOf,
  host,
  powerOf,
  screenAt,
  startHole,
  until,
  watchStroke,
} from "../support/play.ts";
import * as stock from "../support/players.ts";

const game = sharedGame();
let page: WatchedPage;
let hand: Awaited<ReturnType<typeof tremblingHand>>;

const TEE = { x: -60, y: 0 };
const PLATE = { x: 20, y: 35 };
const OPEN = { cup: [70, 45] };
const WITH_PLATE = {
  cup: [70, -45],
  plates: [{ id: "a", at: [PLATE.x, PLATE.y] }],
  gates: [{ from: [50, -10], to: [50, 10], plates: ["a"] }],
};
const SAND = {
  ...OPEN,
  surfaces: [{ kind: "sand", shape: box(-90, -60, 0, 60) }],
};
const spot = (x, y) => screenAt(page, { x, y });

async function expectStrokes(strokes) {
  const { world } = await caughtUp(page);
  expect([world.strokes, world.phase, powerOf(world, 0)]).toEqual([strokes, "aiming", 0]);
}

/** Swings the puck to and fro across the ball's line, for as long as it takes to touch it. */
async function steerIntoBall() {
  for (let side = 1; ; side = -side) {
    const { world } = await confirmed(page);
    if (world.phase !== "rolling" || playerAt(world, 0).spent) return;
    const x = world.ball.x + 20 * world.ball.vx;
    const to = await spot(x, 25 * side);
    hand.startAt();
    await hand.move(to, 200);
    await hand.rest(120);
  }
}

describe("a trembling mouse", () => {
  beforeAll(async () => {
    page = await host(game);
    hand = await tremblingHand(page, "mouse");
    return () => page.context().close();
  });

  /** Darts to the spot, draws back at once, lets go, and runs on. */
  async function hurriedPutt(from) {
    hand.startAt();
    await hand.move(from, 80);
    await hand.press();
    await hand.moveBy(-90, 0, 120);
    await hand.lift();
    await hand.moveBy(-70, 6, 280);
    await hand.rest(800);
  }

  test.for(["turns", "together", "free"])(
    "in %s does not spoil a putt that it began ahead of the ball",
    async (mode) => {
      await startHole(page, OPEN, mode);
      await page.mouse.move(60, 200);
      const stroke = await watchStroke(page);
      await hurriedPutt(await spot(-25, 0));
      expect(await stroke()).toMatchObject({ touched: false, ball: { y: expect.closeTo(0, -1) } });
    },
  );

  test("leaves its puck on the plate where the putt began", async () => {
    await startHole(page, WITH_PLATE);
    const stroke = await watchStroke(page);
    await hurriedPutt(await screenAt(page, PLATE));
    expect(distance((await stroke()).cursor, PLATE)).toBeLessThan(2);
  });

  test("steers its own putt when it sets out to", async () => {
    const ice = { kind: "ice", shape: box(-90, -60, 90, 60) };
    await startHole(page, { ...OPEN, surfaces: [ice] });
    const stroke = await watchStroke(page);
    hand.startAt();
    await hand.slide({ x: 320, y: 120 }, { x: 268, y: 120 });
    await until(page, ({ world }) => world.strokes === 1);
    await steerIntoBall();
    expect(playerAt((await confirmed(page)).world, 0).spent || (await stroke()).touched).toBe(true);
  });

  test("does not take the puck from the keyboard until it is moved on purpose", async () => {
    await startHole(page, OPEN);
    hand.startAt();
    await hand.move({ x: 200, y: 200 }, 80);
    await page.keyboard.press("d", { delay: 200 });
    const led = cursorOf((await caughtUp(page)).world, 0);
    hand.startAt();
    await hand.moveBy(15, 10, 200);
    expect(cursorOf((await caughtUp(page)).world, 0)).toEqual(led);
    await hand.move(await spot(50, 20), 120);
    await until(page, ({ world }) => distance(cursorOf(world, 0), { x: 50, y: 20 }) < 2);
  });

  test("in practice leaves its puck where the ball lay, and does not spoil the putt", async () => {
    await chooseMode(page, "practice");
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    const stroke = await watchStroke(page);
    const { ball } = (await confirmed(page)).world;
    await hurriedPutt(await screenAt(page, ball));
    const { touched, cursor } = await stroke();
    expect([touched, distance(cursor, ball) < 3]).toEqual([false, true]);
    expect(page.errors).toEqual([]);
  });
});

describe("a trembling finger", () => {
  beforeAll(async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    page = await host(game, phone);
    hand = await tremblingHand(page, "touch");
    return () => page.context().close();
  });

  /** A short putt in sand. The hand's next event is this long after the page saw the ball stop. */
  async function puttAndWait(mode, ms) {
    await startHole(page, SAND, mode);
    const stroke = await watchStroke(page);
    hand.startAt();
    await hand.swipe({ x: 260, y: 250 }, { x: 260, y: 330 });
    const { endedAt } = await stroke();
    hand.startAt(endedAt + ms);
  }

  test.for(["turns", "together"])(
    "in %s goes on swiping after the ball has stopped without putting, and then putts",
    async (mode) => {
      await puttAndWait(mode, 100);
      for (let swipe = 0; swipe < 5; swipe++) {
        await hand.swipe({ x: 60, y: 200 + 30 * swipe }, { x: 290, y: 260 });
        await hand.rest(240);
      }
      await expectStrokes(1);
      hand.startAt();
      await hand.slide({ x: 100, y: 300 }, { x: 100, y: 380 });
      await until(page, ({ world }) => world.strokes === 2);
    },
  );

  test("putts from the ball the moment that it stops", async () => {
    await puttAndWait("turns", 50);
    const ball = await screenAt(page, (await confirmed(page)).world.ball);
    await hand.slide(ball, { x: ball.x + 70, y: ball.y });
    await until(page, ({ world }) => world.strokes === 2);
  });

  test("that bounces as it lets go leaves the puck where it was", async () => {
    await startHole(page, WITH_PLATE);
    hand.startAt();
    await hand.tap(await screenAt(page, PLATE));
    await hand.rest(600);
    await hand.slide({ x: 100, y: 250 }, { x: 100, y: 330 });
    await hand.tap({ x: 102, y: 333 });
    const { world } = await caughtUp(page);
    expect([world.strokes, world.gates]).toEqual([1, [true]]);
  });

  test("in free slides its puck to a plate, and putts from the ball", async () => {
    await startHole(page, WITH_PLATE, "free");
    await page.getByText("Drag back from the ball").waitFor();
    const [plate, ball] = [await screenAt(page, PLATE), await screenAt(page, TEE)];
    hand.startAt();
    await hand.slide({ x: 60, y: 330 }, { x: plate.x, y: plate.y + 64 });
    await until(page, ({ world }) => world.gates[0]);
    await expectStrokes(0);
    hand.startAt();
    await hand.slide(ball, { x: ball.x + 70, y: ball.y });
    await until(page, ({ world }) => world.strokes === 1);
  });

  test("on its own turn slides the puck that it lands on", async () => {
    await startHole(page, WITH_PLATE);
    const [puck, plate] = [await spot(0, -30), await screenAt(page, PLATE)];
    hand.startAt();
    await hand.tap(puck);
    await hand.rest(600);
    await hand.slide(puck, { x: plate.x, y: plate.y + 64 });
    await until(page, ({ world }) => world.gates[0]);
    await expectStrokes(0);
  });

  test("that starts near the edge gets the usual power for its length, and all of it by holding there", async () => {
    await startHole(page, OPEN);
    hand.startAt();
    await hand.press({ x: 48, y: 300 });
    await hand.move({ x: 22, y: 300 }, 120);
    const { world } = await until(page, ({ world }) => powerOf(world, 0) > 0);
    expect(powerOf(world, 0)).toBeLessThan(0.12);
    await hand.move({ x: 8, y: 300 }, 40);
    await until(page, ({ world }) => powerOf(world, 0) > 0.99);
    await screenshot(page, "gestures-edge");
    await hand.move({ x: 48, y: 300 }, 120);
    await hand.lift();
    await expectStrokes(0);
  });

  describe("in a team", () => {
    let mate: stock.Player;
    beforeEach(async () => {
      mate = await stock.join(game.url, (await confirmed(page)).code);
      await until(page, ({ world }) => world.players.length === 2);
    });

    test("in together readies its puck without undoing its arrow", async () => {
      await startHole(page, OPEN, "together");
      const stroke = await watchStroke(page);
      hand.startAt();
      await hand.slide({ x: 180, y: 250 }, { x: 180, y: 310 });
      await hand.rest(280);
      await hand.swipe({ x: 40, y: 150 }, { x: 40, y: 260 });
      await hand.rest(280);
      await hand.slide({ x: 330, y: 150 }, { x: 330, y: 300 });
      const { ball } = await stroke();
      expect([ball.x - TEE.x, ball.y]).toEqual([expect.closeTo(44, -1), expect.closeTo(0, -1)]);
    });

    test("lands a helper's tap on the plate, and keeps it there through a pinch", async () => {
      await startHole(page, WITH_PLATE);
      hand.startAt();
      await hand.slide({ x: 260, y: 250 }, { x: 260, y: 290 });
      await until(page, ({ world }) => world.turn === 1);
      hand.startAt();
      await hand.tap(await screenAt(page, PLATE));
      expect(distance(cursorOf((await caughtUp(page)).world, 0), PLATE)).toBeLessThan(2);

      const devtools = await page.context().newCDPSession(page);
      const fingers = [100, 200].map((x, id) => ({ x, y: 400, id }));
      for (const touchPoints of [fingers.slice(0, 1), fingers])
        await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      expect(distance(cursorOf((await caughtUp(page)).world, 0), PLATE)).toBeLessThan(2);
    });

    test("in free is not told to steer while a helper does", async () => {
      await startHole(page, OPEN, "free");
      const helping = setInterval(() => mate.room.send("cursor", { x: 0, y: 50 + Math.random() }), 500);
      const ball = await screenAt(page, TEE);
      const told = page.getByText("Your team is steering").waitFor();
      hand.startAt();
      await hand.slide(ball, { x: ball.x, y: ball.y + 70 });
      await told.finally(() => clearInterval(helping));
    });

    test("is told when the arrows cancel out", async () => {
      await startHole(page, OPEN, "together");
      hand.startAt();
      await hand.press({ x: 180, y: 250 });
      await hand.move({ x: 180, y: 500 }, 120);
      const { aimX, aimY } = playerAt((await caughtUp(page)).world, 0);
      const told = page.getByText("The arrows cancelled out").waitFor();
      mate.room.send("roll", { x: -aimX, y: -aimY, force: 1.35 });
      await told;
      expect((await confirmed(page)).world.strokes).toBe(0);
      expect(page.errors).toEqual([]);
    });
  });
});
