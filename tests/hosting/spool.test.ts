import { readdirSync } from "node:fs";
import { join } from "node:path";
import { releaseReels, spoolReels, unspool } from "@oneball/server/replays/spool";
import { film } from "@oneball/shared/match/replay/film";
import { isHoleOver } from "@oneball/shared/match/replay/recorder";
import { verifyReplay } from "@oneball/shared/match/replay/verify";
import { finish } from "@oneball/shared/match/solver/thought";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { recordedMatch, restlessHands } from "../support/recordings.ts";
import { namelessFiles, scratchFolder } from "../support/server.ts";

const parent = scratchFolder();
const log = { warn: vi.fn() };
beforeEach(() => {
  log.warn.mockClear();
  vi.stubEnv("TMPDIR", parent);
  return vi.unstubAllEnvs;
});

/** Eight restless players, with the spool at work between beats as a room's is. Putts begin at `puttFrom`. */
async function playHole(spool, puttFrom) {
  const match = recordedMatch();
  if (spool) onTestFinished(() => releaseReels(spool));
  for (let seat = 0; seat < 8; seat++) match.join(seat, `Spieler ü${seat}`);
  const hands = restlessHands(7, puttFrom);
  while (!isHoleOver(match.world)) {
    match.tick(...(match.world.tick % 3 ? [] : hands(match.world)));
    if (!spool || match.world.tick % 30) continue;
    spoolReels(spool, match.recorder, log);
    await new Promise(setImmediate);
  }
  match.recording();
  return match;
}

const pagesHeld = (match) => match.recording().reels.flatMap(({ tape }) => tape.pages).length;

test("a recording comes back whole at any stage of being moved out, and leaves no page in memory", async () => {
  const plain = (await playHole(undefined, 20_000)).recording();
  expect(plain.reels).toHaveLength(2);
  const spool = new Map();
  const match = await playHole(spool, 20_000);
  const answers = [];
  do {
    spoolReels(spool, match.recorder, log);
    answers.push(unspool(spool, match.recording()));
    await new Promise((resolve) => setTimeout(resolve, 5));
  } while (pagesHeld(match) > 0);
  answers.push(unspool(spool, match.recording()));

  const written = (recording) => JSON.stringify(recording);
  for (const answer of await Promise.all(answers)) expect(written(answer)).toBe(written(plain));
  expect(verifyReplay(finish(film(await answers.at(-1), match.world.course))).world).toEqual(match.world);
  expect(log.warn).not.toHaveBeenCalled();
});

test("the files have no names, and go with their reels", async () => {
  const spool = new Map();
  const match = await playHole(spool, 20_000);
  await expect
    .poll(() => {
      spoolReels(spool, match.recorder, log);
      return pagesHeld(match);
    })
    .toBe(0);
  await expect.poll(() => namelessFiles(parent)).toBe(2);
  expect(readdirSync(parent)).toEqual([]);
  releaseReels(spool);
  await expect.poll(() => namelessFiles(parent)).toBe(0);
});

test("without a temporary folder, the recording stays in memory and the log says so once", async () => {
  vi.stubEnv("TMPDIR", join(parent, "missing"));
  const spool = new Map();
  const match = await playHole(spool, 1000);
  await expect.poll(() => log.warn.mock.calls).toEqual([[{ why: "ENOENT" }, expect.any(String)]]);
  expect(await unspool(spool, match.recording())).toEqual((await playHole(undefined, 1000)).recording());
});
