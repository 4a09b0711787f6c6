import { MODELLED_PLAYER, NOVICE_PLAYER } from "@oneball/shared/bots/skill";
import { BUILT_IN_COURSES, NINES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import { parFor, parOf } from "@oneball/shared/course/par";
import { blindAces } from "./cooperation/blind.ts";
import { isRelay, lengthOf, type Played, playHole, type Team } from "./cooperation/teams.ts";
import { mean, type Options, type Report } from "./report.ts";

type Row = Report["rows"][number];

/** With fewer rounds, their spread says little. */
const ROUNDS_FOR_AN_ERROR = 5;
/** The rules, the models and the pars were tuned on seeds below this. */
const FIRST_SEED = 3_000_000;
const SIZES = [2, 4, 8, 16];
const ACTIVE: Team[] = [MODELLED_PLAYER, NOVICE_PLAYER].flatMap((skill) => [
  { size: 8, pucks: "unused", skill },
  ...SIZES.map((size): Team => ({ size, pucks: "active", skill })),
]);
const OTHERS: Team[] = [
  { size: 8, pucks: "one flails" },
  ...[2, 8, 16].flatMap((size) =>
    (["flailing", "parked", "jiggled", "backstop"] as const).map((pucks): Team => ({ size, pucks })),
  ),
  { size: 4, pucks: "backstop" },
  { size: 16, pucks: "backstop and funnel" },
];

/** The rounds for each team in ACTIVE, and which other teams play how many of them. */
interface Plan {
  rounds: number;
  others: Team[];
  otherRounds: number;
}

const DEFAULT_PLAN: Plan = { rounds: 20, others: OTHERS, otherRounds: 20 };
/** A long hole with machines takes ten times as long to play. */
const NINE_PLAN: Plan = { rounds: 2, others: OTHERS.filter(({ size }) => size === 8), otherRounds: 1 };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const strokesOf = (rounds: Played[][]): number[] =>
  rounds.map((round) => sum(round.map(({ strokes }) => strokes)));

/** Every team gets the same seeds, and every course its own. */
function playRounds(course: Course, team: Team, rounds: number): Played[][] {
  const first = FIRST_SEED + 1000 * BUILT_IN_COURSES.indexOf(course);
  return Array.from({ length: rounds }, (_, round) =>
    course.holes.map((hole, index) => playHole(hole, team, first + round * course.holes.length + index)),
  );
}

function teamRow({ size, pucks, skill }: Team, rounds: Played[][], unused: Played[][], par: number): Row {
  const totals = strokesOf(rounds);
  const strokes = mean(totals);
  const variance = sum(totals.map((total) => (total - strokes) ** 2)) / (rounds.length - 1);
  const error = 2 * Math.sqrt(variance / rounds.length);
  const touches = rounds.flat().flatMap((played) => played.touches);
  const moves = touches.map(({ moved }) => moved).sort((a, b) => a - b);
  return {
    skill: skill === NOVICE_PLAYER ? "novice" : "practised",
    pucks,
    team: size,
    strokes: strokes.toFixed(1) + (rounds.length < ROUNDS_FOR_AN_ERROR ? "" : ` ± ${error.toFixed(1)}`),
    par,
    "to par": percent(strokes / par - 1),
    "saved over unused": percent(1 - strokes / mean(strokesOf(unused))),
    ...(pucks === "active" && {
      "median touch, cm": Math.round(moves[moves.length >> 1] ?? 0),
      "helpful touches a player a hole": (
        touches.filter(({ helped }) => helped).length /
        rounds.flat().length /
        size
      ).toFixed(2),
    }),
  };
}

function reportOn(course: Course, { rounds, others, otherRounds }: Plan): Report[] {
  const played = new Map([
    ...ACTIVE.map((team) => [team, playRounds(course, team, rounds)] as const),
    ...others.map((team) => [team, playRounds(course, team, otherRounds)] as const),
  ]);
  const roundsOf = (size: number, pucks: Team["pucks"], skill = MODELLED_PLAYER): Played[][] =>
    [...played].find(([team]) => team.size === size && team.pucks === pucks && team.skill === skill)?.[1] ??
    [];
  const rowOf = (team: Team): Row =>
    teamRow(team, played.get(team) ?? [], roundsOf(8, "unused", team.skill), parOf(course, team.size));

  function strokesOn(holes: Hole[]): Row {
    const strokes = (size: number, pucks: Team["pucks"]): number =>
      mean(
        roundsOf(size, pucks).flatMap((round) =>
          holes.map((hole) => round[course.holes.indexOf(hole)]?.strokes ?? 0),
        ),
      );
    return {
      unused: strokes(8, "unused").toFixed(2),
      ...Object.fromEntries(SIZES.map((size) => [`${size} active`, strokes(size, "active").toFixed(2)])),
      "8 active over unused": percent(strokes(8, "active") / strokes(8, "unused")),
    };
  }

  function holeRow(hole: Hole, index: number): Row {
    const { atCup, anywhere } = blindAces(hole);
    return {
      hole: `${index + 1} ${hole.name}`,
      metres: (lengthOf(hole) / 100).toFixed(1),
      "par for 1, 2, 8": [1, 2, 8].map((size) => parFor(hole, size)).join(", "),
      ...strokesOn([hole]),
      "blind, at the cup": percent(atCup),
      "blind, anywhere": percent(anywhere),
    };
  }

  const relays = course.holes.filter(isRelay);
  return [
    {
      title: `${course.title}: cooperation`,
      method: `${rounds} seeded rounds in turns, by modelled players. The mean, with two standard errors if there are ${ROUNDS_FOR_AN_ERROR} rounds or more.`,
      rows: ACTIVE.map(rowOf),
    },
    {
      title: `${course.title}: other ways to use a puck`,
      method: `The first ${otherRounds} of those rounds, by practised players.`,
      rows: others.map(rowOf),
    },
    {
      title: `${course.title}: hole by hole`,
      method:
        "Mean strokes of practised players; and the share of full-power putts from the tee that drop with every gate open, within 2 degrees of the cup and at each whole degree.",
      rows: [
        ...course.holes.map(holeRow),
        ...(relays.length > 0 ? [{ hole: `The ${relays.length} relay holes`, ...strokesOn(relays) }] : []),
      ],
    },
  ];
}

export async function run({ courses }: Options): Promise<Report[]> {
  if (courses.length === 0) return reportOn(BUILT_IN_COURSES[0] as Course, DEFAULT_PLAN);
  const nines = courses.map((name) => {
    const nine = NINES.find(({ theme }) => theme === name);
    if (!nine) throw new Error(`"${name}" is not one of ${NINES.map(({ theme }) => theme).join(", ")}.`);
    return nine;
  });
  return nines.flatMap((nine) => reportOn(nine, NINE_PLAN));
}
