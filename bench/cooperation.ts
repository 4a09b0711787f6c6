import { MODELLED_HAND, NOVICE_HAND } from "@oneball/shared/bots/skill";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { type Course, type Hole, holeFormat } from "@oneball/shared/course/format";
import { parFor, parOf } from "@oneball/shared/course/par";
import { blindAces } from "./cooperation/blind.ts";
import { type Played, playHole, type Team } from "./cooperation/teams.ts";
import { mean, type Report } from "./report.ts";

type Row = Report["rows"][number];

const ROUNDS = 20;
/** The rules, the hands and the pars were tuned on seeds below this. */
const FIRST_SEED = 3_000_000;
const SIZES = [2, 4, 8, 16];
const ACTIVE: Team[] = [MODELLED_HAND, NOVICE_HAND].flatMap((skill) => [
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

/** Three lanes of 3 m, joined at alternate ends. */
const LONG_HOLE = holeFormat.parse({
  name: "Long",
  par: 8,
  tee: [-130, -70],
  cup: [130, 70],
  outline: [
    [-160, -105],
    [160, -105],
    [160, 105],
    [-160, 105],
  ],
  walls: [
    {
      points: [
        [-160, -35],
        [95, -35],
      ],
    },
    {
      points: [
        [160, 35],
        [-95, 35],
      ],
    },
  ],
});

const course = BUILT_IN_COURSES[0] as Course;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const strokesOf = (rounds: Played[][]): number[] =>
  rounds.map((round) => sum(round.map(({ strokes }) => strokes)));

/** Every team gets the same seeds. */
function playRounds(holes: Hole[], team: Team): Played[][] {
  return Array.from({ length: ROUNDS }, (_, round) =>
    holes.map((hole, index) => playHole(hole, team, FIRST_SEED + round * holes.length + index)),
  );
}

function teamRow({ size, pucks, skill }: Team, rounds: Played[][], unused: Played[][], par?: number): Row {
  const totals = strokesOf(rounds);
  const strokes = mean(totals);
  const variance = sum(totals.map((total) => (total - strokes) ** 2)) / (ROUNDS - 1);
  const touches = rounds.flat().flatMap((played) => played.touches);
  const moves = touches.map(({ moved }) => moved).sort((a, b) => a - b);
  return {
    hand: skill === NOVICE_HAND ? "novice" : "practised",
    pucks,
    team: size,
    strokes: `${strokes.toFixed(1)} ± ${(2 * Math.sqrt(variance / ROUNDS)).toFixed(1)}`,
    ...(par && { par, "to par": percent(strokes / par - 1) }),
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

export async function run(): Promise<Report[]> {
  const played = new Map([...ACTIVE, ...OTHERS].map((team) => [team, playRounds(course.holes, team)]));
  const roundsOf = (size: number, pucks: Team["pucks"], skill = MODELLED_HAND): Played[][] =>
    [...played].find(([team]) => team.size === size && team.pucks === pucks && team.skill === skill)?.[1] ??
    [];
  const rowOf = (team: Team): Row =>
    teamRow(team, played.get(team) ?? [], roundsOf(8, "unused", team.skill), parOf(course, team.size));

  function holeRow(hole: Hole, index: number): Row {
    const strokes = (size: number, pucks: Team["pucks"]): string =>
      mean(roundsOf(size, pucks).map((round) => round[index]?.strokes ?? 0)).toFixed(2);
    const { atCup, anywhere } = blindAces(hole);
    return {
      hole: `${index + 1} ${hole.name}`,
      "par for 1, 2, 8": [1, 2, 8].map((size) => parFor(hole, size)).join(", "),
      unused: strokes(8, "unused"),
      "2 active": strokes(2, "active"),
      "8 active": strokes(8, "active"),
      "blind, at the cup": percent(atCup),
      "blind, anywhere": percent(anywhere),
    };
  }

  const longUnused = playRounds([LONG_HOLE], { size: 8, pucks: "unused" });
  return [
    {
      title: "Cooperation",
      method: `${ROUNDS} seeded rounds of the 18 holes in turns, by modelled hands. The mean, with two standard errors.`,
      rows: ACTIVE.map(rowOf),
    },
    {
      title: "Other ways to use a puck",
      method: "The same rounds, by practised hands.",
      rows: OTHERS.map(rowOf),
    },
    {
      title: "A winding hole of 9 m",
      method: `${ROUNDS} seeded plays, by practised hands.`,
      rows: SIZES.map((size) => {
        const team: Team = { size, pucks: "active" };
        return teamRow(team, playRounds([LONG_HOLE], team), longUnused);
      }),
    },
    {
      title: "Hole by hole",
      method:
        "Mean strokes of practised hands; and the share of full-power putts from the tee that drop with every gate open, within 2 degrees of the cup and at each whole degree.",
      rows: course.holes.map(holeRow),
    },
  ];
}
