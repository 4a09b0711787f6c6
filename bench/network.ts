// Play over bad links, on simulated time. The figures follow from the seeds, whatever the machine.
import { contestedErrors, team } from "./network/contested.ts";
import { ownPutts, pictures, type Tally } from "./network/feel.ts";
import { badLine, type Line } from "./network/link.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const ROUND_TRIPS = [0, 50, 150, 250];
/** The predictor was tuned on seeds 1 to 6. */
const SEED = 101;
const LINKS =
  "Each way, every packet has 5 ms of exponential jitter, and 1 in 200 is lost and holds up the rest for 200 ms and a round trip.";

const outOf = ({ passed, of }: Tally): string => `${passed} of ${of}`;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function own(): Report {
  return {
    title: "One's own cursor, aim and putt",
    method: `20 minutes of putts through windmills, beside a player who never touches the ball. A putt is exact if every frame until it stops has the server's ball, bit for bit. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { cursors, aims, putts, exact, late, throughMovers, leads } = ownPutts(badLine(ms), SEED, 1200);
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

function contestedRow(line: Line, players: number): Report["rows"][number] {
  // Each row gets over 500 touches.
  const seconds = { 2: 900, 4: 320 }[players] ?? 160;
  const scenes = [0, 1, 2, 3].map((index) => ({ seed: SEED + index, seconds, line, hands: team(players) }));
  const { touches, ours, usual } = contestedErrors(scenes);
  return {
    "round trip ms": line.roundTripMs,
    "loss %": line.loss * 100,
    players,
    touches,
    "mean cm": rounded(mean(ours)),
    "usual mean cm": rounded(mean(usual)),
    "mean ratio": rounded(mean(ours) / mean(usual)),
    "p95 cm": rounded(percentile(ours, 0.95)),
    "usual p95 cm": rounded(percentile(usual, 0.95)),
    "p95 ratio": rounded(percentile(ours, 0.95) / percentile(usual, 0.95)),
  };
}

function contested(): Report {
  return {
    title: "Contested touches",
    method: `The predicted ball's distance from the server's at the same tick, before smoothing, over the frames in which another player's puck has touched it since the last patch, in truth or in either prediction. The usual method has the same patches, inputs and lead, with the other pucks frozen and solid. The targets at 150 ms are ratios of 0.33 and 0.5. ${LINKS}`,
    rows: [
      ...[2, 4, 8].map((players) => contestedRow(badLine(150), players)),
      contestedRow({ ...badLine(150), loss: 0 }, 4),
      ...[0, 50, 250].map((ms) => contestedRow(badLine(ms), 4)),
    ],
  };
}

function picture(): Report {
  return {
    title: "The picture",
    method: `10 minutes of four players among 20 short walls. A step is how far the ball moves from one frame to the next: a full putt's is 3 cm. A cut is a correction that puts the ball on the other side of a wall. The ball counts as resting a second after a client hears that it has stopped. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { frames, inWall, cuts, drawnSteps, rawSteps, atRest } = pictures(badLine(ms), SEED, 600);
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
  return [own(), contested(), picture()];
}
