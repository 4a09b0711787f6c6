// Play over bad links, on simulated time. The figures follow from the seeds, whatever the machine.
import { contestedErrors, errorFigures, pooled, team } from "./network/contested.ts";
import { badLink, type LinkQuality } from "./network/link.ts";
import { othersReport } from "./network/others.ts";
import { ownTouches, touchFigures } from "./network/own-touches.ts";
import { type Counts, drawnBall, ownPutts } from "./network/smoothness.ts";
import { trackingTeam } from "./network/tracking-models.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const ROUND_TRIPS = [0, 50, 150, 250];
/** The predictor was tuned on seeds 1 to 6. */
const SEED = 201;
const SEEDS_IN_A_SET = 4;
const TEAMS = { pointing: team, tracking: trackingTeam };
const LINKS =
  "Each way, every packet has 5 ms of exponential jitter, and 1 in 200 is lost and holds up the rest for 200 ms and a round trip.";

const outOf = ({ passed, of }: Counts): string => `${passed} of ${of}`;

function own(): Report {
  return {
    title: "One's own cursor, aim and putt",
    method: `20 minutes of putts through windmills, beside a player who never touches the ball. A putt is exact if every frame until it stops has the server's ball, bit for bit. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { cursors, aims, putts, exact, late, throughMovers, leads } = ownPutts(badLink(ms), SEED, 1200);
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

function contestedRow(
  link: LinkQuality,
  players: number,
  sets = 1,
  models: keyof typeof TEAMS = "pointing",
): Report["rows"][number] {
  // Each set gets about 500 touches.
  const seconds = { 2: 900, 4: 320 }[players] ?? 160;
  const errors = Array.from({ length: sets }, (_, set) =>
    contestedErrors(
      Array.from({ length: SEEDS_IN_A_SET }, (_, index) => {
        const seed = SEED + set * SEEDS_IN_A_SET + index;
        return { seed, seconds, link, models: TEAMS[models](players) };
      }),
    ),
  );
  const bySet = errors.map(errorFigures);
  return {
    models,
    "round trip ms": link.roundTripMs,
    "loss %": link.loss * 100,
    players,
    ...errorFigures(pooled(errors)),
    "mean ratio by set": bySet.map((set) => set["mean ratio"]).join(" "),
    "p95 ratio by set": bySet.map((set) => set["p95 ratio"]).join(" "),
  };
}

function contested(): Report {
  return {
    title: "Contested touches",
    method: `The predicted ball's distance from the server's at the same tick, before smoothing, over the frames in which another player's puck has touched it since the last patch, in truth or in either prediction. The usual method has the same patches, inputs and lead, with the other pucks frozen and solid. The targets at 150 ms are ratios of 0.33 and 0.5. A set is ${SEEDS_IN_A_SET} seeds. The extrapolation was tuned on the pointing players, and never on the tracking ones, who follow the ball or hold keys. ${LINKS}`,
    rows: [
      ...[2, 4, 8].map((players) => contestedRow(badLink(150), players, 4)),
      ...[2, 4, 8].map((players) => contestedRow(badLink(150), players, 2, "tracking")),
      contestedRow({ ...badLink(150), loss: 0 }, 4),
      ...[0, 50, 250].map((ms) => contestedRow(badLink(ms), 4)),
    ],
  };
}

function confirmed(): Report {
  // Each gets about 1,000 touches.
  const cases = [
    { ms: 150, players: 4, seconds: 600 },
    { ms: 150, players: 16, seconds: 160 },
    { ms: 250, players: 4, seconds: 600 },
  ];
  return {
    title: "One's own touches",
    method: `A touch that a player's screen showed is confirmed if the server applied it within 100 ms of the same tick, and the ball would rest within 5 cm of where the screen's touch would leave it, with no later touch. The targets are 95% for 4 players at 150 ms, and 90% for the others. An applied touch is unseen unless the screen showed it as it happened. The last columns are the causes of failure, as shares of the touches shown. ${LINKS}`,
    rows: cases.flatMap(({ ms, players, seconds }) =>
      Object.entries(TEAMS).map(([models, teamOf]) => {
        const scenarios = Array.from({ length: SEEDS_IN_A_SET }, (_, index) => ({
          seed: SEED + index,
          seconds,
          link: badLink(ms),
          models: teamOf(players),
        }));
        return { models, "round trip ms": ms, players, ...touchFigures(ownTouches(scenarios)) };
      }),
    ),
  };
}

function smoothing(): Report {
  return {
    title: "The drawn ball",
    method: `10 minutes of four players among 20 short walls. A step is how far the ball moves from one frame to the next: a full putt's is 3 cm. A cut is a correction that puts the ball on the other side of a wall. The ball counts as resting a second after a client learns that it has stopped. ${LINKS}`,
    rows: ROUND_TRIPS.map((ms) => {
      const { frames, inWall, cuts, drawnSteps, rawSteps, atRest } = drawnBall(badLink(ms), SEED, 600);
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
  return [own(), confirmed(), contested(), smoothing(), othersReport(SEED, 120)];
}
