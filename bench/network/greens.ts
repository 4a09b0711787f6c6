import { type Course, courseFormat, type HoleFile } from "@oneball/shared/course/format";

/** Holes of their own keep these figures apart from changes to the game's. The cup is out of the way. */
function green(extras: Partial<HoleFile>): Course {
  const outline = [
    [-130, -90],
    [130, -90],
    [130, 90],
    [-130, 90],
  ];
  const hole = { name: "Green", par: 12, tee: [-70, 5], cup: [120, 80], outline, ...extras };
  return courseFormat.parse({
    format: "oneball-course",
    version: 1,
    title: "Green",
    holes: Array(72).fill(hole),
  });
}

export const OPEN_GREEN = green({});

export const WINDMILLS = green({
  orbiters: [
    { kind: "windmill", at: [0, 25], radius: 24, degreesPerTick: 2 },
    { kind: "windmill", at: [0, -30], radius: 24, blades: 3, degreesPerTick: -3 },
    { kind: "centred", at: [60, 0], radius: 30, degreesPerTick: 3 },
  ],
});

/** Short walls everywhere, so that a wrong prediction often ends on the other side of one. */
export const THICKET = green({
  walls: [-90, -45, 0, 45, 90].flatMap((x, column) =>
    [-60, -20, 20, 60].map((y, row) => {
      const [dx, dy] = (column + row) % 2 ? [11, 0] : [0, 11];
      return {
        points: [
          [x - dx, y - dy],
          [x + dx, y + dy],
        ] as [number, number][],
      };
    }),
  ),
});
