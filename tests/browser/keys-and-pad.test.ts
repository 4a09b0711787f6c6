import { playerAt } from "@oneball/shared/match/world";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Game, startGame, type WatchedPage } from "../support/browser.ts";
import {
  caughtUp,
  confirmed,
  inGame,
  powerOf,
  startHole,
  throttleFrames,
  until,
  visit,
} from "../support/play.ts";

let game: Game;
let page: WatchedPage;

const WITH_CUBE = {
  cube: {
    at: [0, 35],
    zone: [
      [-40, 30],
      [40, 45],
    ],
  },
} as Parameters<typeof startHole>[1];

beforeAll(async () => {
  game = await startGame();
  page = await visit(game, "", { frameGap: 200 });
  await page.locator("[name=name]:focus").waitFor();
  await page.keyboard.type("Ada\n");
  await inGame(page);
});
afterAll(() => game.stop());

const me = async () => playerAt((await confirmed(page)).world, 0);

async function holding(keys: string[], check: Parameters<typeof until>[1]) {
  for (const key of keys) await page.keyboard.down(key);
  await until(page, check);
  for (const key of keys) await page.keyboard.up(key);
}

/** Browsers have no way to make up a gamepad, so the page is handed one of the standard layout. */
function setPad(buttons: number[], axes = [0, 0, 0, 0]) {
  return page.evaluate(
    ({ down, axes }) =>
      new Promise<void>((read) => {
        const pad = {
          axes,
          buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
        };
        navigator.getGamepads = () => {
          read();
          return [pad as unknown as Gamepad];
        };
        dispatchEvent(new Event("gamepadconnected"));
      }),
    { down: buttons, axes },
  );
}
const pressPad = (button: number) => setPad([button]).then(() => setPad([]));
const [A, B, LB, START, DOWN, RIGHT] = [0, 1, 4, 9, 13, 15];

test("the keyboard alone leads the puck, steers the cube, aims, cancels, sinks the putt and plays again", async () => {
  await startHole(page, WITH_CUBE);
  await holding(["d"], ({ world }) => (playerAt(world, 0)?.spring.x ?? 0) > 0);
  await holding(["ArrowLeft"], ({ world }) => world.cube.yaw > 0.2);
  await holding(["Shift", "ArrowRight"], ({ world }) => world.cube.x > 10);

  await page.keyboard.press("Space");
  await holding(["d"], ({ world }) => (playerAt(world, 0)?.aimY ?? 0) > 0.1);
  await page.keyboard.press("Escape");
  await until(page, ({ world }) => powerOf(world, 0) === 0);

  await page.keyboard.press("Space");
  await holding(["w"], ({ world }) => powerOf(world, 0) > 0.99);
  await page.keyboard.press("Space");
  await page.getByRole("status").getByText("Hole in one!").waitFor();
  await page.getByRole("dialog", { name: "Round complete" }).waitFor();
  await page.locator("button:focus", { hasText: "Play again" }).waitFor();
  await page.keyboard.press("Enter");
  await until(page, ({ world }) => world.phase === "aiming");
});

test("a key held for the same time turns the arrow as far, however few frames are drawn or late the events come", async () => {
  const devtools = await page.context().newCDPSession(page);
  const key = (type: "keyDown" | "keyUp", timestamp: number) =>
    devtools.send("Input.dispatchKeyEvent", { type, key: "d", code: "KeyD", timestamp });
  await startHole(page);
  const arrows = [];
  for (const gap of [0, 700]) {
    await throttleFrames(page, gap);
    await page.keyboard.press("Space");
    const pressed = Date.now() / 1000;
    await key("keyDown", pressed);
    await (gap === 0 ? page.waitForTimeout(400) : caughtUp(page));
    await key("keyUp", pressed + 0.4);
    await caughtUp(page);
    arrows.push([(await me())?.aimX, (await me())?.aimY]);
    await page.keyboard.press("Escape");
  }
  await throttleFrames(page, 200);
  expect(arrows[0]?.[1]).toBeGreaterThan(0.1);
  expect(arrows[1]).toEqual(arrows[0]?.map((part) => expect.closeTo(part ?? NaN, 2)));
});

test("the pad on the screen moves and turns the cube, and lets go when the pointer slides off it", async () => {
  await startHole(page, WITH_CUBE);
  const cube = page.getByRole("group", { name: "Cube" });
  await cube.getByRole("button", { name: "Left" }).hover();
  await page.mouse.down();
  await until(page, ({ world }) => world.cube.x < -10);
  await page.mouse.move(300, 200);
  await expect.poll(async () => (await me())?.keys).toBe(0);
  await page.mouse.up();

  await cube.getByRole("button", { name: "Move" }).click();
  await cube.getByRole("button", { name: "Left" }).hover();
  await page.mouse.down();
  await until(page, ({ world }) => world.cube.yaw > 0.2);
  await page.mouse.up();
});

test("a gamepad leads the puck, steers the cube, aims, cancels, putts and works the menu", async () => {
  await startHole(page, WITH_CUBE);
  await setPad([], [1, 0, 0, 0]);
  await until(page, ({ world }) => (playerAt(world, 0)?.spring.x ?? 0) > 0);
  await setPad([LB, RIGHT]);
  await until(page, ({ world }) => world.cube.x > 10);

  await pressPad(A);
  await until(page, ({ world }) => powerOf(world, 0) > 0);
  await pressPad(B);
  await until(page, ({ world }) => powerOf(world, 0) === 0);
  await pressPad(A);
  await setPad([], [0, 1, 0, 0]);
  await until(page, ({ world }) => powerOf(world, 0) > 0 && powerOf(world, 0) < 0.2);
  await pressPad(A);
  await until(page, ({ world }) => world.strokes === 1 && world.phase === "aiming");

  await pressPad(START);
  await page.getByRole("dialog", { name: "Menu" }).waitFor();
  while ((await page.locator(":focus").textContent()) !== "Add a bot") await pressPad(DOWN);
  await pressPad(A);
  await until(page, ({ world }) => world.players.length === 2);
  await pressPad(B);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(powerOf((await caughtUp(page)).world, 0)).toBe(0);
  expect(page.errors).toEqual([]);
});
