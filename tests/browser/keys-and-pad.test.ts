import { playerAt } from "@oneball/shared/match/world";
import { beforeAll, expect, test } from "vitest";
import type { WatchedPage } from "../support/browser.ts";
import { FRAME_GAP, sharedGame } from "../support/game.ts";
import {
  caughtUp,
  chooseMode,
  confirmed,
  cursorOf,
  inGame,
  powerOf,
  screenAt,
  startHole,
  throttleFrames,
  until,
  visit,
} from "../support/play.ts";

const game = sharedGame();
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
  page = await visit(game, "");
  await page.locator("[name=name]:focus").waitFor();
  await page.keyboard.type("Ada\n");
  await inGame(page);
  await page.keyboard.type("c\n");
  await until(page, ({ world }) => world.mode === "turns");
});

const me = async () => playerAt((await confirmed(page)).world, 0);

async function holding(keys: string[], check: Parameters<typeof until>[1]) {
  for (const key of keys) await page.keyboard.down(key);
  await until(page, check);
  for (const key of keys) await page.keyboard.up(key);
}

/** Browsers have no way to make up a gamepad, so the page is handed one. */
function setPad(buttons: number[], axes = [0, 0, 0, 0], mapping = "standard") {
  return page.evaluate(
    ({ down, axes, mapping }) =>
      new Promise<void>((read) => {
        const pad = {
          id: `A pad of the layout "${mapping}"`,
          mapping,
          axes,
          buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
        };
        navigator.getGamepads = () => {
          read();
          return [pad as unknown as Gamepad];
        };
        dispatchEvent(new Event("gamepadconnected"));
      }),
    { down: buttons, axes, mapping },
  );
}
const pressPad = (button: number) => setPad([button]).then(() => setPad([]));
const [A, B, Y, LB, START, DOWN, RIGHT] = [0, 1, 3, 4, 9, 13, 15];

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
  await page.locator("button:enabled", { hasText: "Play again" }).waitFor();
  while ((await page.locator(":focus").textContent()) !== "Play again") await page.keyboard.press("Tab");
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
  await throttleFrames(page, FRAME_GAP);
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

test("a key or a stick that is still held when the putt goes leaves the puck alone, until it is pushed again", async () => {
  const cursor = async () => cursorOf((await caughtUp(page)).world, 0);
  await startHole(page);
  const parked = await cursor();
  await page.keyboard.press("Space");
  await page.keyboard.down("d");
  await page.keyboard.press("Space");
  // A second `down` is the key's repeat.
  await page.keyboard.down("d");
  expect(await cursor()).toEqual(parked);
  await page.keyboard.up("d");
  await holding(["d"], ({ world }) => cursorOf(world, 0).x > parked.x + 5);

  await caughtUp(page);
  await startHole(page);
  await pressPad(A);
  await setPad([A], [1, 0, 0, 0]);
  await setPad([], [1, 0, 0, 0]);
  expect(await cursor()).toEqual(parked);
  expect((await confirmed(page)).world.strokes).toBe(1);
  await setPad([]);
  await caughtUp(page);
  await setPad([], [1, 0, 0, 0]);
  await until(page, ({ world }) => cursorOf(world, 0).x > parked.x + 5);
  await setPad([]);
});

test("the keyboard and a gamepad pan the view", async () => {
  await startHole(page);
  const origin = () => screenAt(page, { x: 0, y: 0 });
  const before = await origin();
  await page.keyboard.down("l");
  await expect.poll(async () => (await origin()).x).toBeLessThan(before.x - 20);
  await page.keyboard.up("l");
  await setPad([LB], [0, 0, 0, -1]);
  await expect.poll(async () => (await origin()).y).toBeGreaterThan(before.y + 20);
  await setPad([]);
});

test("a gamepad of no known layout moves nothing by axes that rest at one end, and its stick and buttons work", async () => {
  await startHole(page);
  const look = async () => [cursorOf((await caughtUp(page)).world, 0), await screenAt(page, { x: 60, y: 0 })];
  const before = await look();
  await setPad([], [-1, -1, -1, -1], "");
  expect(await look()).toEqual(before);
  await setPad([], [0, 0, -1, -1], "");
  await setPad([], [1, 0, -1, -1], "");
  await until(page, ({ world }) => cursorOf(world, 0).x > 0);
  await setPad([A], [0, 0, -1, -1], "");
  await until(page, ({ world }) => powerOf(world, 0) > 0);
  await pressPad(B);
});

test("each shortcut closes what it opened, and M and N work over a dialog", async () => {
  await startHole(page);
  const key = (name: string) => () => page.keyboard.press(name);
  async function expectToggle(
    press: () => Promise<unknown>,
    selector: string,
    between?: () => Promise<unknown>,
  ) {
    await press();
    await page.locator(selector).waitFor();
    await between?.();
    await press();
    await page.locator(selector).waitFor({ state: "detached" });
  }
  await expectToggle(key("c"), "dialog[open]", async () => {
    await expectToggle(key("m"), ".hud [aria-label='Turn sound on']");
    await expectToggle(key("n"), ".network");
  });
  await expectToggle(key("Escape"), "dialog[open]");
  await expectToggle(() => pressPad(Y), "dialog[open]");
  await expectToggle(() => pressPad(START), "dialog[open]");

  await chooseMode(page, "practice");
  await expectToggle(key("c"), ".tuning", () => page.locator(".tuning input").first().focus());
  await expectToggle(() => pressPad(Y), ".tuning");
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

test("a gamepad starts a round from the warm-up green, and ends a pause", async () => {
  const [a, b, y] = [0, 1, 3];
  await page.evaluate(() => window.oneball.session.send("gather", {}));
  await page.locator(".lobby").waitFor();
  await pressPad(y);
  await page.locator(".lobby[data-menu]").waitFor();
  await pressPad(b);
  await page.locator(".lobby:not([data-menu])").waitFor();
  await pressPad(y);
  await page.locator(".lobby[data-menu]").waitFor();
  await pressPad(a);
  await page.locator(".hole-sign.scored").waitFor();

  await page.keyboard.press("b");
  await page.locator(".paused").waitFor();
  await pressPad(a);
  await page.locator(".paused").waitFor({ state: "detached" });
});
