import { expect, test } from "vitest";
import { sharedGame } from "../support/game.ts";
import { tremblingHand } from "../support/hands.ts";
import { caughtUp, confirmed, host, until } from "../support/play.ts";
import { join } from "../support/players.ts";

const game = sharedGame();

test("a tap, a key or a pad reacts and plays nothing, a drag from a face still putts, and mute lasts", async () => {
  const page = await host(game, { viewport: { width: 360, height: 640 }, hasTouch: true });
  const before = await confirmed(page);
  const bo = await join(game.url, before.code, { name: "Bo" });
  const heard = () =>
    bo.heard.filter(({ type }) => type === "reaction").map(({ message }) => message.reaction);
  const box = await page.getByRole("button", { name: "Wow" }).boundingBox();
  const face = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const hand = await tremblingHand(page, "touch");

  await hand.tap(face);
  await page.keyboard.press("1");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7 }));
    navigator.getGamepads = () => {
      navigator.getGamepads = () => [];
      return [{ id: "pad", mapping: "standard", axes: [0, 0], buttons }];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect.poll(heard).toEqual(["wow", "love", "laugh"]);
  const { world } = await caughtUp(page);
  expect([world.strokes, world.players[0].spring]).toEqual([0, before.world.players[0].spring]);

  const popped = page.waitForFunction(
    () => {
      const { session, stage } = window.oneball;
      const pop = [...document.querySelectorAll(".reaction")].find((each) => each.textContent === "BoOops");
      const { x, y } = stage.screenAt(session.confirmed().world.players[1].spring);
      return pop && [Math.hypot(pop.offsetLeft - x, pop.offsetTop - y)];
    },
    null,
    { polling: 20 },
  );
  for (const reaction of ["<b>hi</b>", "oops"]) bo.room.send("react", { reaction });
  expect((await (await popped).jsonValue())[0]).toBeLessThan(2);

  hand.startAt();
  await hand.slide(face, { x: face.x, y: face.y - 160 });
  await until(page, ({ world }) => world.strokes === 1);
  expect(heard()).toEqual(["wow", "love", "laugh", "oops"]);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Controls" }).click();
  await page.getByLabel("Show reactions").uncheck();
  await page.locator(".reactions").waitFor({ state: "detached" });
  expect(await page.evaluate(() => localStorage["oneball.reactions"])).toBe("muted");
  expect(page.errors).toEqual([]);
});
