import { expect, onTestFinished, test } from "vitest";
import { sharedGame } from "../support/game.ts";
import { confirmed, host, putt, until } from "../support/play.ts";
import { scratchFolder, spawnServer } from "../support/server.ts";

const data = ["--data", scratchFolder()];
const game = sharedGame(data);

test("after a server restart the page says why the ball is on the tee, until the next putt", async () => {
  const page = await host(game);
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
