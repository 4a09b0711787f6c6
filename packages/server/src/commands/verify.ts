import { readFile, stat } from "node:fs/promises";
import { InvalidFile, quote } from "@oneball/shared/course/reading";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { holeOf } from "@oneball/shared/match/world";
import { clockTime } from "@oneball/shared/replay/clock";
import type { Replay } from "@oneball/shared/replay/format";
import { Desync } from "@oneball/shared/replay/match";
import { missingTicks } from "@oneball/shared/replay/playback";
import { checkReplaySize, readReplay } from "@oneball/shared/replay/read";
import { causeOf, verifyReplay } from "@oneball/shared/replay/verify";
import type { Command } from "commander";

const DIFFERS = 1;
const UNREADABLE = 2;

async function load(file: string): Promise<Replay> {
  const unreadable = ({ message }: Error): never => {
    throw new InvalidFile(`It cannot be read. ${message}`);
  };
  checkReplaySize((await stat(file).catch(unreadable)).size);
  return readReplay(await readFile(file).catch(unreadable));
}

function explain(replay: Replay, error: Error): string {
  const versions = `It was recorded under version ${replay.rules} of the rules, and this is version ${RULES_VERSION}.`;
  const cause = causeOf(replay, error);
  const detail = {
    "older rules": `${versions} It can still be watched.`,
    "newer rules": `${versions} It can be watched, and a newer Oneball can verify it.`,
    "changed file": "It is not as it was recorded. It can still be watched.",
  };
  return `Cause: ${cause}. ${detail[cause]}`;
}

function report(replay: Replay): void {
  const { course, track, result } = replay;
  try {
    const { world, checkpoints } = verifyReplay(replay);
    const { name } = holeOf(world);
    const strokes = `${result.strokes} ${result.strokes === 1 ? "stroke" : "strokes"}`;
    console.log(
      `${quote(course.title)}, hole ${replay.hole + 1}, ${quote(name)}, par ${world.par}, ${replay.mode} mode`,
    );
    console.log(result.sunk ? `Sunk in ${strokes}.` : `Given up after ${strokes}.`);
    if (missingTicks(track) > 0)
      console.log(`The first ${clockTime(missingTicks(track))} of the hole is not in the replay.`);
    console.log(`All ${checkpoints} checkpoints match, over ${clockTime(world.tick - track.from)}.`);
  } catch (error) {
    if (error instanceof Desync) {
      console.log(`At ${clockTime(error.tick - track.from)} (tick ${error.tick}): ${error.message}`);
      console.log(explain(replay, error));
      process.exitCode = DIFFERS;
    } else if (error instanceof InvalidFile)
      throw new InvalidFile(`${error.message}\n${explain(replay, error)}`);
    else throw error;
  }
}

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("play a replay's inputs again, and print the score or the first checkpoint that differs")
    .argument("<file>", "a saved replay")
    .addHelpText(
      "after",
      `\nExit codes: 0 it matches, ${DIFFERS} it differs, ${UNREADABLE} it cannot be read or replayed.`,
    )
    .action(async (file: string) => {
      try {
        report(await load(file));
      } catch (error) {
        if (!(error instanceof InvalidFile)) throw error;
        console.error(`${file}: ${error.message}`);
        process.exitCode = UNREADABLE;
      }
    });
}
