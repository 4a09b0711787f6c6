import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import { blindAces } from "./cooperation/blind.ts";
import { playHole, type Team } from "./cooperation/teams.ts";
import { mean, type Report } from "./report.ts";

const ROUNDS = 30;
/** The rules and the holes were tuned on seeds below this. */
const FIRST_SEED = 1_000_000;
const TEAMS: Team[] = [
  { size: 2, pucks: "active" },
  { size: 4, pucks: "active" },
  { size: 16, pucks: "active" },
  { size: 4, pucks: "unused" },
  { size: 4, pucks: "flailing" },
  { size: 16, pucks: "flailing" },
  { size: 4, pucks: "parked" },
  { size: 4, pucks: "jiggled" },
  { size: 16, pucks: "jiggled" },
];

const { holes } = BUILT_IN_COURSES[0] as Course;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The strokes of each round, hole by hole. Every team gets the same seeds. */
function playRounds(team: Team): number[][] {
  return Array.from({ length: ROUNDS }, (_, round) =>
    holes.map((hole, index) => playHole(hole, team, FIRST_SEED + round * holes.length + index).strokes),
  );
}

function teamRow({ size, pucks }: Team, rounds: number[][]): Report["rows"][number] {
  const par = sum(holes.map((hole) => hole.par));
  const totals = rounds.map(sum);
  const strokes = mean(totals);
  const variance = sum(totals.map((total) => (total - strokes) ** 2)) / (ROUNDS - 1);
  return {
    pucks,
    team: size,
    strokes: `${strokes.toFixed(1)} ± ${(2 * Math.sqrt(variance / ROUNDS)).toFixed(1)}`,
    [`to par ${par}`]: `${strokes > par ? "+" : ""}${(strokes - par).toFixed(1)}`,
    "rounds under par": `${totals.filter((total) => total < par).length} of ${ROUNDS}`,
    "aces a round": mean(rounds.map((round) => round.filter((score) => score === 1).length)).toFixed(1),
  };
}

export async function run(): Promise<Report[]> {
  const played = TEAMS.map((team) => ({ team, rounds: playRounds(team) }));

  function holeRow(hole: Hole, index: number): Report["rows"][number] {
    const fours = played.filter(({ team }) => team.size === 4 && ["active", "unused"].includes(team.pucks));
    const { atCup, anywhere } = blindAces(hole);
    return {
      hole: `${index + 1} ${hole.name}`,
      par: hole.par,
      ...Object.fromEntries(
        fours.map(({ team, rounds }) => [
          team.pucks,
          mean(rounds.map((round) => round[index] ?? 0)).toFixed(2),
        ]),
      ),
      "blind, at the cup": percent(atCup),
      "blind, anywhere": percent(anywhere),
    };
  }

  return [
    {
      title: "Cooperation",
      method: `${ROUNDS} seeded rounds of the 18 holes in turns, by modelled hands. The mean, with two standard errors.`,
      rows: played.map(({ team, rounds }) => teamRow(team, rounds)),
    },
    {
      title: "Hole by hole",
      method:
        "Mean strokes for four, with and without their pucks; and the share of full-power putts from the tee that drop with every gate open, within 2 degrees of the cup and at each whole degree.",
      rows: holes.map(holeRow),
    },
  ];
}
