// Play over bad links, on simulated time. The figures follow from the seeds, whatever the machine.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { badLink } from "./network/link.ts";
import { othersReport } from "./network/others.ts";
import { type Counts, drawnBall, ownPutts } from "./network/smoothness.ts";
import type { TouchRows } from "./network/touch-worker.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const ROUND_TRIPS = [0, 50, 150, 250];
/** The predictor was tuned on seeds 1 to 6. */
const SEED = 201;
const LINKS =
  "Each way, every packet has 5 ms of exponential jitter, and 1 in 200 is lost and holds up the rest for 200 ms and a round trip.";

const outOf = ({ passed, of }: Counts): string => `${passed} of ${of}`;

function own(): Report {
  return {
    title: "One's own cursor, aim and putt",
    method: `10 minutes of putts through windmills, beside a player who never touches the ball. A putt is exact if every frame until it stops has the server's ball, bit for bit. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { cursors, aims, putts, exact, late, throughMovers, leads } = ownPutts(badLink(ms), SEED, 600);
      return {
        "round trip ms": ms,
        "lead ms": rounded(median(leads)),
        "cursors in next frame": outOf(cursors),
        "aims in next frame": outOf(aims),
        "putts in next frame": outOf(putts),
        "late putts": late,
        "on-time putts exact": outOf(exact),
        "of which hit an orbiter": throughMovers,
      };
    }),
  };
}

/** Each kind of player has a thread, since these take most of the time. */
async function touches(): Promise<Report[]> {
  const threads = ["pointing", "tracking"].map(async (models): Promise<TouchRows> => {
    const file = new URL("./network/touch-worker.ts", import.meta.url);
    const [rows] = await once(new Worker(file, { workerData: { models, seed: SEED } }), "message");
    return rows;
  });
  const played = (await Promise.all(threads)).flat();
  return [
    {
      title: "One's own touches",
      method: `A touch that a player's screen showed is confirmed if the server applied it within 100 ms of the same tick, and the ball would rest within 5 cm of where the screen's touch would leave it, with no later touch. The targets are 95% for 4 players at 150 ms, and 90% for 16 and for 4 at 250 ms. An applied touch is unseen unless the screen showed it as it happened. The last columns are the causes of failure, as shares of the touches shown. ${LINKS}`,
      rows: played.map(({ own }) => own),
    },
    {
      title: "Contested touches",
      method:
        "In the same play: the predicted ball's distance from the server's at the same tick, before smoothing, over the frames in which another player's puck has touched it since the last patch, in truth or in either prediction. The usual method has the same patches, inputs and lead, with the other pucks frozen and solid. The targets at 150 ms are ratios of 0.33 and 0.5. The extrapolation was tuned on the pointing players, and never on the tracking ones, who follow the ball or hold keys.",
      rows: played.map(({ contested }) => contested),
    },
  ];
}

function smoothing(): Report {
  return {
    title: "The drawn ball",
    method: `5 minutes of four players among 20 short walls. A step is how far the ball moves from one frame to the next: a full putt's is 3 cm. A cut is a correction that puts the ball on the other side of a wall. The ball counts as resting a second after a client learns that it has stopped. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { frames, inWall, cuts, drawnSteps, rawSteps, atRest } = drawnBall(badLink(ms), SEED, 300);
      return {
        "round trip ms": ms,
        frames,
        "p99.9 step cm": rounded(percentile(drawnSteps, 0.999)),
        "unsmoothed p99.9 cm": rounded(percentile(rawSteps, 0.999)),
        "frames in a wall": inWall,
        cuts,
        "resting frames exact": outOf(atRest),
      };
    }),
  };
}

export async function run(): Promise<Report[]> {
  const inThreads = touches();
  const here = [own(), smoothing(), othersReport(SEED, 120)];
  return [...(await inThreads), ...here];
}
