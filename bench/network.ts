// Play over bad links, on simulated time. The figures follow from the seeds, whatever the machine.
import { errorFigures, team } from "./network/contested.ts";
import { badLink } from "./network/link.ts";
import { othersReport } from "./network/others.ts";
import { touchFigures } from "./network/own-touches.ts";
import { type Counts, drawnBall, ownPutts } from "./network/smoothness.ts";
import { playTouches } from "./network/touches.ts";
import { trackingTeam } from "./network/tracking-models.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const ROUND_TRIPS = [0, 50, 150, 250];
/** The predictor was tuned on seeds 1 to 6. */
const SEED = 201;
const SEEDS = [0, 1, 2, 3].map((index) => SEED + index);
/** The seconds are for each seed. A case with a target for one's own touches gets over 700. */
const TOUCH_CASES = [
  { ms: 50, players: 4, seconds: 120 },
  { ms: 150, players: 2, seconds: 400 },
  { ms: 150, players: 4, seconds: 500 },
  { ms: 150, players: 8, seconds: 130 },
  { ms: 150, players: 16, seconds: 130 },
  { ms: 250, players: 4, seconds: 500 },
];
const TEAMS = { pointing: team, tracking: trackingTeam };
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

function touches(): Report[] {
  const played = TOUCH_CASES.flatMap(({ ms, players, seconds }) =>
    Object.entries(TEAMS).map(([models, teamOf]) => ({
      row: { "round trip ms": ms, players, models },
      ...playTouches(SEEDS.map((seed) => ({ seed, seconds, link: badLink(ms), models: teamOf(players) }))),
    })),
  );
  return [
    {
      title: "One's own touches",
      method: `A touch that a player's screen showed is confirmed if the server applied it within 100 ms of the same tick, and the ball would rest within 5 cm of where the screen's touch would leave it, with no later touch. The targets are 95% for 4 players at 150 ms, and 90% for 16 and for 4 at 250 ms. An applied touch is unseen unless the screen showed it as it happened. The last columns are the causes of failure, as shares of the touches shown. ${LINKS}`,
      rows: played.map(({ row, own }) => ({ ...row, ...touchFigures(own) })),
    },
    {
      title: "Contested touches",
      method:
        "In the same play: the predicted ball's distance from the server's at the same tick, before smoothing, over the frames in which another player's puck has touched it since the last patch, in truth or in either prediction. The usual method has the same patches, inputs and lead, with the other pucks frozen and solid. The targets at 150 ms are ratios of 0.33 and 0.5. The extrapolation was tuned on the pointing players, and never on the tracking ones, who follow the ball or hold keys.",
      rows: played.map(({ row, contested }) => ({ ...row, ...errorFigures(contested) })),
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
  return [own(), ...touches(), smoothing(), othersReport(SEED, 120)];
}
