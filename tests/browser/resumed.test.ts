import { expect, onTestFinished, test } from "vitest";
import { startGame } from "../support/browser.ts";
import { confirmed, host, putt, until } from "../support/play.ts";
import { scratchFolder, spawnServer } from "../support/server.ts";

test("after a server restart the page says why the ball is on the tee, until the next putt", async () => {
  const data = ["--data", scratchFolder()];
  const game = await startGame(data);
  onTestFinished(() => game.stop());
  const page = await host(game, { frameGap: 400 });
  const notice = page.getByText("this hole starts from the tee");
  expect(await notice.count()).toBe(0);
  await putt(page, { x: 1, y: 0 }, 0.1);

  await game.server.stop();
  const again = await spawnServer([...data, "--client", game.client, "--port", String(game.server.port)]);
  onTestFinished(async () => void (await again.stop()));
  await notice.waitFor();
  expect((await confirmed(page)).world.strokes).toBe(0);

  await putt(page, { x: 1, y: 0 }, 0.1);
  await until(page, ({ world }) => world.phase === "aiming");
  expect(await notice.count()).toBe(0);
});
