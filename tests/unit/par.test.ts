import { parFor, parsOf } from "@oneball/shared/course/par";
import { expect, test } from "vitest";
import { courseWith } from "../support/green.ts";

test("a course's listing gives each size of team the sum of the pars that it plays to", () => {
  const pars = parsOf(
    courseWith(
      { par: 5, teamPars: [{ players: 8, par: 2 }] },
      { par: 4, teamPars: [{ players: 3, par: 3 }] },
      { par: 2 },
    ),
  );
  expect([1, 2, 3, 7, 8, 16].map((players) => parFor(pars, players))).toEqual([11, 11, 10, 10, 7, 7]);
  expect(parsOf(courseWith({ par: 2 }))).toEqual({ par: 2 });
});
