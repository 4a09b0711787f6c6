import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { fileInLink, linkTo } from "@oneball/shared/course/link";
import { problemsOf } from "@oneball/shared/course/problems";
import { readCourse } from "@oneball/shared/course/read";
import { courseSchema } from "@oneball/shared/course/schema";
import { writeCourse } from "@oneball/shared/course/write";
import { isBlocking } from "@oneball/shared/obstacles/causes";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { solve } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { CROWDED, courseOf, NO_RELIEF, sprawling } from "../../bench/courses/heavy.ts";
import { fixture, sampleFile, sampleWith } from "../support/courses.ts";

const SAMPLE = fixture("course-v1.json");
const doc = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("version 1", () => {
  test("reads with its defaults filled in", () => {
    const { title, holes } = readCourse(SAMPLE);
    expect(title).toBe("Café Sampler ⛳");
    expect(holes[0]).toMatchObject({
      hint: "",
      walls: [],
      outline: [
        [-60, -30],
        [60, -30, 1],
        [60, 30],
        [-60, 30],
      ],
    });
    expect(holes[1].walls.map(({ closed }) => closed)).toEqual([false, false, true]);
    expect(holes.flatMap(problemsOf)).toEqual([]);
  });

  test("opens from its link", async () => {
    expect(readCourse(await fileInLink(fixture("course-v1.link.txt")))).toEqual(readCourse(SAMPLE));
  });

  test("the manual's example is sound, and can be sunk within its par", () => {
    const [hole] = readCourse(/```json\n(.*?)```/s.exec(doc("courses.md"))[1]).holes;
    expect(problemsOf(hole)).toEqual([]);
    expect(finish(solve(hole)).best.strokes).toBeLessThanOrEqual(hole.par);
  });
});

describe("a file as people save it reads the same", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  test.each([
    ["with a byte-order mark", `\ufeff${SAMPLE}`],
    ["with CRLF", SAMPLE.replaceAll("\n", "\r\n")],
    ["with tabs", JSON.stringify(sampleFile(), null, "\t")],
    ["with its keys reversed", JSON.stringify(sampleFile(), reversed)],
    [
      "with numbers spelled otherwise",
      SAMPLE.replace('"par": 2', '"par": 2.0').replace("[40,0]", "[4e1,-0]"),
    ],
    ["with escapes", SAMPLE.replace("é", "\\u00e9")],
    ["with a schema named", JSON.stringify({ $schema: "course.schema.json", ...sampleFile() })],
  ])("%s", (_, text) => {
    expect(JSON.stringify(readCourse(Buffer.from(text)))).toBe(JSON.stringify(readCourse(SAMPLE)));
  });
});

describe("a wrong file is told", () => {
  test.each([
    ["", /not valid JSON/],
    [SAMPLE.replace('"par": 2,', '"par": 2'), /not valid JSON.*line 10/],
    [Buffer.from(SAMPLE, "latin1"), /Save it as UTF-8/],
    ["[]", /not a course/],
    ['{"format": "oneball-replay"}', /a replay, not a course/],
    [SAMPLE.replace('"version": 1', '"version": 2'), /version 2, which needs a newer Oneball/],
    [SAMPLE.replace('"version": 1', '"version": "1"'), /version: It must be 1, not "1"/],
    [Buffer.from(`\ufeff${SAMPLE}`, "utf16le"), /Save it as UTF-8/],
    [SAMPLE.padEnd(COURSE_LIMITS.bytes + 1), /at most 1 MB/],
    [JSON.stringify(courseOf(times(73, () => sampleFile().holes[0]))), /holes: .*at most 72, not 73/],
  ])("%#", (file, message) => {
    expect(() => readCourse(file)).toThrow(message);
  });

  test.each([
    [(hole) => delete hole.par, "par: It is missing."],
    [(hole) => (hole.par = "3"), 'par: It must be a number, not "3".'],
    [(hole) => (hole.bumpers[0].radius = 41), "bumpers[0].radius: It must be at most 40, not 41."],
    [(hole) => (hole.bumpers[0].raduis = 4), 'bumpers[0]: There is no field called "raduis".'],
    [(hole) => (hole.slopes[1].kind = "bowl"), 'slopes[1].kind: It must be "ramp" or "hill", not "bowl".'],
    [(hole) => (hole.cup = [0, 50]), "cup: This is inside a wall."],
    [(hole) => (hole.cup = [-110, -70]), "cup: This is inside a wall."],
    [(hole) => (hole.tee = [0, 300]), "tee: This is outside the outline."],
    [(hole) => (hole.tee = hole.cup), "tee: The tee is in the cup."],
    [(hole) => (hole.tunnels[0].to = [45, 60]), "tunnels[0].to: This is in the water."],
    [(hole) => (hole.gates[0].plates = []), "gates[0].plates: This gate has no plate"],
    [(hole) => (hole.gates[0].plates = ["B"]), "gates[0].plates[0]: No plate has this id."],
    [(hole) => hole.plates.push(hole.plates[0]), "plates[1].id: An earlier plate has the same id."],
    [(hole) => (hole.orbiters[1].parent = 1), "orbiters[1].parent: A parent is the index of an earlier"],
    [(hole) => (hole.openEdges = [4]), "openEdges[0]: The outline has no edge"],
  ])("the hole, the field and the cause: %#", (change, message) => {
    expect(() => readCourse(sampleWith(change))).toThrow(`Hole 2 ("Everything"), ${message}`);
  });

  test("without passing a name's control characters on", () => {
    const file = sampleWith((hole) => Object.assign(hole, { name: "a\u001b[2J\n\u009b\u202e", par: 0 }));
    expect(() => readCourse(file)).toThrow(/^Hole 2 [^\p{Cc}\p{Cf}]+$/u);
  });
});

describe("limits", () => {
  const disc = (x, y, radius) => [
    [x - radius, y, 1],
    [x + radius, y, 1],
  ];
  const moon = (index) => ({
    kind: "centred",
    parent: index ? index - 1 : undefined,
    radius: 5,
    degreesPerTick: 1,
  });
  const windmill = () => ({ kind: "windmill", at: [0, 0], radius: 9, blades: 6, degreesPerTick: 1 });

  test.each([
    [
      "arcs count as their pieces",
      { walls: times(80, (at) => ({ points: disc(at, 0, 20), closed: true })) },
      "5000 wall segments",
    ],
    [
      "so do a surface's",
      { surfaces: times(32, () => ({ kind: "ice", shape: disc(0, 0, 20) })) },
      "2000 segments",
    ],
    [
      "an arc stays within reach",
      {
        walls: [
          {
            points: [
              [-500, -800, 1],
              [500, -800],
            ],
          },
        ],
      },
      "900 cm from the origin",
    ],
    [
      "walls are only so long",
      {
        walls: times(60, (y) => ({
          points: [
            [-900, y],
            [900, y],
          ],
        })),
      },
      "1000 m of outline and wall",
    ],
    [
      "walls cannot pile up",
      { walls: times(8, () => ({ points: disc(50, 0, 3), closed: true })) },
      "500 wall segments may crowd",
    ],
    ["moons ride only so deep", { orbiters: times(5, moon) }, "at most 3 others"],
    ["each blade is a moving part", { orbiters: times(34, windmill) }, "200 moving parts"],
  ])("%s", (_, changes, limit) => {
    expect(() =>
      readCourse(
        sampleWith((hole) => Object.assign(hole, changes)),
        "drawable",
      ),
    ).toThrow(limit);
  });

  test("a hole right at them is accepted, and one segment more is not", () => {
    expect(readCourse(JSON.stringify(courseOf([CROWDED, NO_RELIEF, sprawling()]))).holes).toHaveLength(3);
    const more = { ...CROWDED, outline: [...CROWDED.outline, [400, -0.2]] };
    expect(() => readCourse(JSON.stringify(courseOf([more])))).toThrow("5000 wall segments");
  });

  test("a link that unpacks past them is refused", async () => {
    const link = `?course#${deflateSync(Buffer.alloc(50e6, " ")).toString("base64url")}`;
    await expect(fileInLink(link)).rejects.toThrow("at most 1 MB");
  });
});

test.each([
  [
    "outlineCrosses",
    (hole) => hole.outline.push([-220, 0], [-220, 20], [-190, -40], [-190, -120]),
    undefined,
  ],
  ["idlePlate", (hole) => hole.plates.push({ id: "B", at: [5, 6] }), { x: 5, y: 6 }],
  ["farPlate", (hole) => (hole.plates[0].at = [0, 400]), { x: 0, y: 400 }],
  ["unreachable", (hole) => (hole.bumpers[0].at = [0, 400]), { x: 0, y: 400 }],
  ["tunnelLoop", (hole) => (hole.tunnels[0].to = [-28, -80]), { x: -28, y: -80 }],
  ["cubeOutsideZone", (hole) => (hole.cube.at = [100, 60]), { x: 100, y: 60 }],
  ["noLength", (hole) => Object.assign(hole.gates[0], { from: [5, 6], to: [5, 6] }), { x: 5, y: 6 }],
  ["noLength", (hole) => hole.walls.push({ points: times(3, () => [5, 6]) }), { x: 5, y: 6 }],
  [
    "noLength",
    (hole) => hole.slopes.push({ kind: "ramp", from: [5, 6], to: [5, 6.1], rise: 4 }),
    { x: 5, y: 6 },
  ],
  [
    "noArea",
    (hole) => hole.surfaces.push({ kind: "sand", shape: times(3, (at) => [5 + 9 * at, 6]) }),
    { x: 5, y: 6 },
  ],
  [
    "noHeight",
    (hole) => hole.slopes.push({ kind: "hill", at: [5, 6], radius: 30, height: 0 }),
    { x: 5, y: 6 },
  ],
])("%s is pointed out, but does not stop play", (cause, change, at) => {
  const problems = problemsOf(readCourse(sampleWith(change)).holes[1]);
  expect(problems).toMatchObject([at ? { cause, at } : { cause }]);
  expect(problems.some(isBlocking)).toBe(false);
});

test("a disc of two corners and a figure of eight both cover ground", () => {
  const shapes = [
    [
      [0, 0, 1],
      [9, 0, 1],
    ],
    [
      [0, 0],
      [9, 9],
      [9, 0],
      [0, 9],
    ],
  ];
  const file = sampleWith((hole) => hole.surfaces.push(...shapes.map((shape) => ({ kind: "ice", shape }))));
  expect(problemsOf(readCourse(file).holes[1])).toEqual([]);
});

test("a course comes back the same from its file and from its link", async () => {
  for (const course of [readCourse(SAMPLE), ...BUILT_IN_COURSES]) {
    const file = writeCourse(course);
    expect(JSON.stringify(readCourse(file))).toBe(JSON.stringify(course));
    const link = await linkTo(new Blob([file]));
    expect(link).toMatch(/^\?course#[\w-]+$/);
    expect(Buffer.from(await fileInLink(link)).toString()).toBe(file);
    await expect(fileInLink(link.slice(0, -8))).rejects.toThrow("cut short");
  }
});

test("the published schema is the format's own, and another validator agrees with it", () => {
  const published = JSON.parse(doc("course.schema.json"));
  expect(published).toEqual(courseSchema());
  const fits = new Ajv2020({ strictTuples: false }).compile(published);
  for (const course of [sampleFile(), ...BUILT_IN_COURSES])
    expect(fits(JSON.parse(JSON.stringify(course)))).toBe(true);
  for (const change of [
    (hole) => hole.tee.push(1),
    (hole) => hole.tee.pop(),
    (hole) => (hole.par = 13),
    (hole) => (hole.wals = []),
  ])
    expect(fits(JSON.parse(sampleWith(change)))).toBe(false);
});
