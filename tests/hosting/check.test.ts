import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playSolution } from "@oneball/shared/solver/solve";
import { expect, test } from "vitest";
import { box, courseWith } from "../support/green.ts";
import { ONEBALL, scratchFolder } from "../support/server.ts";

const EASY = { name: "Easy", par: 2, cup: [60, 0], outline: box(-20, -20, 200, 20) };
const says = (text) => expect.stringContaining(text);

function check(content, ...options) {
  const folder = scratchFolder();
  if (content) writeFileSync(join(folder, "course.json"), JSON.stringify(content));
  const [program, ...args] = ONEBALL;
  return spawnSync(program, [...args, "check", "course.json", ...options], { cwd: folder, encoding: "utf8" });
}

test("`oneball check --json` gives inputs that sink each hole", () => {
  const course = courseWith(EASY);
  const { status, stdout, stderr } = check(course, "--json");
  const report = JSON.parse(stdout);
  expect({ status, stderr }).toEqual({ status: 0, stderr: says('1. "Easy", par 2: sunk in 1') });
  expect(report).toMatchObject({ valid: true, proven: true });
  expect(playSolution(course.holes[0], report.holes[0].solution.inputs).world.phase).toBe("sunk");
});

test("it says which holes miss their par or have no way to the cup", () => {
  const long = { ...EASY, name: "Long\u001b[2J", par: 1, cup: [180, 0] };
  const shut = {
    ...EASY,
    name: "Shut",
    walls: [
      {
        points: [
          [30, -20],
          [30, 20],
        ],
      },
    ],
  };
  const { status, stdout } = check(courseWith(EASY, long, shut), "--steps", "200000");
  expect(status).toBe(1);
  expect(stdout).toContain("par 1: over par: sunk in 2");
  expect(stdout).toContain('"Shut", par 2: no way to the cup found before the budget ran out');
  expect(stdout).toContain("par is proven on 1 of 3");
  expect(stdout).not.toContain("\u001b");
});

test("it lists every hole's faults, and refuses what is not a course", () => {
  const lost = { ...EASY, cup: [60, 90] };
  const { status, stdout } = check(courseWith(lost, EASY, lost));
  expect(status).toBe(2);
  expect(stdout.match(/cup: This is outside the outline/g)).toHaveLength(2);
  expect(check({ holes: [] })).toMatchObject({
    status: 2,
    stderr: says("course.json: This is not a course"),
  });
  expect(JSON.parse(check(undefined, "--json").stdout)).toEqual({
    valid: false,
    error: says("no such file"),
  });
});

test("it goes on to the stroke limit, says where it stopped, and warns of a place that no putt leaves", () => {
  const beach = (name, par, length) => ({
    name,
    par,
    cup: [length, 0],
    outline: box(-20, -20, length + 20, 20),
    surfaces: [{ kind: "sand", shape: box(-20, -20, 900, 20) }],
  });
  const pit = {
    cup: [0, 50],
    outline: box(-20, -70, 160, 70),
    slopes: [{ kind: "hill", at: [90, 0], radius: 45, height: -25 }],
  };
  const { stdout, stderr } = check(
    courseWith(beach("Long", 12, 400), beach("Mean", 3, 400), beach("Endless", 12, 600), pit),
    "--json",
  );
  expect(stderr).toContain('"Long", par 12: over par: sunk in 14\n');
  expect(stderr).toContain('"Mean", par 3: over par: sunk in 14, but the hole is given up at 8');
  expect(stderr).toContain('"Endless", par 12: no way to the cup found in 17 strokes');
  expect(stderr.match(/Warning.*/g)).toEqual([says("no putt gets it away")]);
  expect(JSON.parse(stdout).holes.slice(2)).toMatchObject([
    { stoppedBy: "strokes", traps: [], searchedForTraps: true },
    { proven: true, traps: [{ x: expect.closeTo(90, -1), y: expect.closeTo(0, -1) }] },
  ]);
});

test("it suggests pars by team size as a file's fields, and says when the budget cut that short", () => {
  const long = { name: "Long", par: 2, cup: [400, 0], outline: box(-30, -50, 430, 50) };
  const { stdout, stderr } = check(courseWith(long, EASY), "--json");
  const [{ suggestion }, easy] = JSON.parse(stdout).holes;
  expect(suggestion).toMatchObject({ par: 4, cutShort: false });
  expect(suggestion.teamPars.at(-1).par).toBe(2);
  const printed = JSON.parse(`{${stderr.match(/Suggested: (.*)/)[1]}}`);
  expect(printed).toEqual({ par: 4, teamPars: suggestion.teamPars });
  expect(easy.suggestion).toEqual({ par: 2, teamPars: [], cutShort: false });

  expect(check(courseWith(long), "--steps", "100000").stdout).toContain(
    "The modelled teams had not all played before the budget ran out",
  );
});
