import type { Report } from "./report.ts";
import { playSeeds } from "./strokes/wild-play.ts";

const STROKES = 1_000_000;

export async function run(): Promise<Report[]> {
  const builtIn = { holes: "built in", played: 0, strokes: 0, faults: 0 };
  const generated = { ...builtIn, holes: "generated" };
  for (const played of playSeeds(0)) {
    const row = played.generated ? generated : builtIn;
    row.played++;
    row.strokes += played.putts;
    if (played.fault) {
      row.faults++;
      console.error(played.fault);
    }
    if (builtIn.strokes + generated.strokes >= STROKES) break;
  }
  return [
    {
      title: "A million strokes",
      method:
        "Seeded random putts, pucks and cube keys, with every tick checked: the ball is never inside or beyond a wall, never gains speed from a still one and stays a number; no water, edge, sand, ice, boost, tunnel or cup on its path is missed; it never passes through a cliff or a wall higher than itself; it is left on dry, free ground; and every stroke and hole ends.",
      rows: [builtIn, generated],
    },
  ];
}
