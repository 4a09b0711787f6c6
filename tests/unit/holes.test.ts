import { BUILT_IN_COURSES, BUILT_IN_HOLES, NINES } from "@oneball/shared/course/built-in";
import { problemsOf } from "@oneball/shared/course/problems";
import { playSolution } from "@oneball/shared/solver/solve";
import { describe, expect, test } from "vitest";
import { blindAces } from "../../bench/cooperation/blind.ts";
import { playHole } from "../../bench/cooperation/teams.ts";
import solutions from "../fixtures/solutions.json" with { type: "json" };

const [{ holes }] = BUILT_IN_COURSES;
const nines = NINES.slice(0, 2);
/** Of the nines beyond the islands. */
const FINALES = NINES.slice(2).map((nine) => nine.holes.at(-1).name);

test("each nine has nine holes, and no two holes share a name", () => {
  expect(new Set(NINES.map((nine) => nine.holes.length))).toEqual(new Set([9]));
  expect(new Set(BUILT_IN_HOLES.map(({ name }) => name)).size).toBe(9 * NINES.length);
});

test("the full course is the two nines, and between them they use every obstacle", () => {
  expect(nines.flatMap((nine) => nine.holes.map(({ name }) => name))).toEqual(holes.map(({ name }) => name));
  for (const list of ["openEdges", "walls", "bumpers", "boosts", "tunnels", "gates"])
    expect(
      holes.flatMap((hole) => hole[list]),
      list,
    ).not.toEqual([]);
  const kinds = holes
    .flatMap((hole) => [...hole.surfaces, ...hole.slopes, ...hole.orbiters])
    .map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(
    new Set(["sand", "ice", "water", "ramp", "hill", "centred", "windmill", "steered"]),
  );
  expect(holes.some(({ cube }) => cube)).toBe(true);
});

describe.each(BUILT_IN_HOLES)("$name", (hole) => {
  test("has nothing for the validator to remark on", () => {
    expect(problemsOf(hole)).toEqual([]);
  });

  test("is sunk in par or fewer by its kept solution (scripts/solve-holes.ts finds new ones)", () => {
    const { strokes, inputs } = solutions[hole.name];
    const { world } = playSolution(hole, inputs);
    expect(world).toMatchObject({ phase: "sunk", strokes });
    expect(strokes).toBeLessThanOrEqual(world.par);
    expect(inputs.filter(({ type }) => !["join", "cursor", "roll"].includes(type))).toEqual([]);
  });

  test("is finished by one player, within the stroke limit", () => {
    const { strokes, inputs } = solutions[hole.name].alone ?? solutions[hole.name];
    const { world } = playSolution(hole, inputs);
    expect(world).toMatchObject({ phase: "sunk", strokes, par: hole.par, players: [{ seat: 0 }] });
    expect(inputs.filter(({ type }) => type !== "cursor" && type !== "roll")).toMatchObject([
      { type: "join" },
    ]);
  });

  test("does not fall to a blind full-power putt", () => {
    const { atCup, anywhere } = blindAces(hole);
    expect(atCup).toBe(0);
    expect(anywhere).toBeLessThan(0.03);
    if (FINALES.includes(hole.name)) expect(anywhere).toBe(0);
  });
});

test("four who use their pucks take clearly fewer strokes than four who do not", () => {
  const round = (pucks, seed) =>
    holes.reduce((sum, hole, index) => sum + playHole(hole, { size: 4, pucks }, seed + index).strokes, 0);
  const mean = (pucks) => (round(pucks, 2_000_000) + round(pucks, 2_000_100) + round(pucks, 2_000_200)) / 3;
  expect(mean("active")).toBeLessThan(mean("unused") - 2);
});
