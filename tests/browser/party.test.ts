import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { press } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import { confirmed, inGame, join, putt, reload, until, visit } from "../support/play.ts";

const game = sharedGame();

/** Runs in the page. */
function countSounds() {
  window.heard = { notes: 0, vibrations: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.notes++;
    start.call(this, when);
  };
  navigator.vibrate = () => ++window.heard.vibrations > 0;
}

const heard = (page) => page.evaluate(() => window.heard);

test("a big screen takes no seat, sounds for a phone that only vibrates, and hands the room to it", async () => {
  const screen = await visit(game, "", { viewport: { width: 960, height: 540 } });
  await press(screen, "Big screen");
  await inGame(screen);
  const { code } = await confirmed(screen);
  const phone = await join(game, `?room=${code}`, "Ada");
  await phone.getByText("The round is started on the big screen").waitFor();

  await reload(screen);
  await press(screen, "All together");
  await phone.getByText("Dawn to Dusk · All together").waitFor();
  expect(await confirmed(screen)).toMatchObject({ isScreen: true, names: ["Ada"] });
  await screen.locator(".big-screen .qr svg").waitFor();
  await expectAccessible(screen);

  for (const page of [screen, phone]) await page.evaluate(countSounds);
  await putt(phone, { x: 1, y: 0 }, 0.1);
  await expect.poll(async () => (await heard(screen)).notes).toBeGreaterThan(0);
  await expect.poll(async () => (await heard(phone)).vibrations).toBeGreaterThan(0);
  expect((await heard(phone)).notes).toBe(0);

  await press(screen, "Let Ada host");
  await press(phone, "Start");
  await until(phone, ({ world }) => world.mode === "together");
  await press(phone, "Menu");
  await press(phone, "Pause");
  await screen.getByText("Waiting for Ada to play on").waitFor();
  await screen.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(phone);

  await press(phone, "Turn sound on");
  await press(phone, "Mute");
  await phone.getByRole("button", { name: "Turn sound on" }).waitFor();
  await screen.close();
  await phone.getByRole("button", { name: "Mute" }).waitFor();
  expect([screen.errors, phone.errors]).toEqual([[], []]);
});
