import { randomUUID } from "node:crypto";
import { connect } from "../../packages/client/src/net/connect.ts";
import { holeOf } from "../../packages/shared/src/match/world.ts";
import { startGame } from "../../tests/support/browser.ts";
import { confirmed, drawBack, host } from "../../tests/support/play.ts";
import { writePreview } from "./preview.ts";
import { writeWebp } from "./webp.ts";

/** Where each of the others swings a puck, as a share of the way to the cup and centimetres to the side. */
const TEAM = [
  { name: "Bo", along: 0.68, aside: 24 },
  { name: "Cleo", along: 0.36, aside: -24 },
  { name: "Dev", along: 0.78, aside: -22 },
];

/** The real page in a real room, as the first putt is drawn back. */
export async function takeScreenshot(name: string): Promise<void> {
  const game = await startGame();
  const page = await host(game, { quality: "high", viewport: { width: 1280, height: 720 } });
  const { code, world } = await confirmed(page);
  const { tee, cup } = holeOf(world);
  const leaves: (() => void)[] = [];
  for (const { name, along, aside } of TEAM) {
    const session = connect({ code, name }, { url: game.url, token: async () => randomUUID() });
    const timer = setInterval(() => {
      const angle = Date.now() / 220 + aside;
      const x = tee[0] + (cup[0] - tee[0]) * along + 14 * Math.cos(angle);
      session.steer({ x, y: tee[1] + aside + 12 * Math.sin(angle) });
    }, 50);
    leaves.push(() => {
      clearInterval(timer);
      session.leave();
    });
  }
  await drawBack(page, { x: cup[0] - tee[0], y: cup[1] - tee[1] }, 0.8);
  // The hole's title card, and the notes of who has joined, go by themselves.
  await page.waitForTimeout(6000);
  const picture = await page.screenshot();
  for (const leave of leaves) leave();
  await game.stop();
  writeWebp(name, [picture], "-c:v libwebp -quality 85");
  writePreview(picture);
}
