import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SEATS } from "@oneball/shared/match/world";
import type { Replay } from "@oneball/shared/replay/format";
import type { RecordedMatch } from "@oneball/shared/replay/match";
import type { Game } from "../../tests/support/browser.ts";
import { visit } from "../../tests/support/play.ts";
import { recordedMatch, restlessPlayers } from "../../tests/support/recordings.ts";
import { scratchFolder } from "../../tests/support/server.ts";
import { type Timing, timeInPage } from "./timing.ts";

export function fullTeamsReplay(): Replay {
  const match = recordedMatch();
  for (let seat = 0; seat < SEATS; seat++) match.join(seat, `Player ${seat + 1}`);
  match.playOut(restlessPlayers(1));
  return match.replay();
}

/** To this many bytes, by repeating each key of the pucks' paths, and each input if it has its match. */
export function swollen(replay: Replay, bytes: number): Replay {
  function repeated(times: number): Replay {
    const repeat = <Item>(items: Item[]): Item[] =>
      items.flatMap((item, at) => Array(Math.floor((at + 1) * times) - Math.floor(at * times)).fill(item));
    const match = replay.match as RecordedMatch | undefined;
    const pucks = replay.track.pucks.map((puck) => ({ ...puck, path: repeat(puck.path) }));
    return {
      ...replay,
      track: { ...replay.track, pucks },
      match: match && { ...match, inputs: repeat(match.inputs) },
    };
  }
  const [once = 0, twice = 0] = [1, 2].map((times) => JSON.stringify(repeated(times)).length);
  return repeated(1 + (bytes - once) / (twice - once));
}

/** From choosing the file to its first frame. */
export async function openReplay(game: Game, replay: Replay): Promise<Timing> {
  const file = join(scratchFolder(), "hole.replay.json");
  writeFileSync(file, JSON.stringify(replay));
  const page = await visit(game, "?replay");
  const picker = page.locator("input[type=file]");
  await picker.waitFor({ state: "attached" });
  const timing = await timeInPage(page, async () => {
    await picker.setInputFiles(file);
    await page.locator(".replay h1").waitFor();
    await page.waitForFunction(() => {
      const slider = document.querySelector<HTMLInputElement>(".replay input");
      return slider && slider.valueAsNumber > 30;
    });
  });
  await page.context().close();
  return timing;
}
