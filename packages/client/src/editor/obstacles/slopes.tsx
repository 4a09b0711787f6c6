import { boxOf, type Corner, toVec } from "@oneball/shared/geometry/shapes";
import { SHORTEST_RAMP, type Slope } from "@oneball/shared/obstacles/slopes";
import { words } from "../../text/editor.ts";
import { Check } from "../../ui/check.tsx";
import { CENTIMETRES, NumberField } from "../parts/fields.tsx";
import { arrow, type Figure, line, lineFigures, ring } from "../parts/figures.ts";
import { beside, boxCorners, degreesFrom, offset } from "../parts/geometry.ts";
import { endHandles, lineHandles, rim } from "../parts/handles.ts";
import { numbersOf, type Range } from "../parts/numbers.ts";
import type { EditorKind } from "./kind.ts";

/** Centimetres to each side of a ramp's line. */
const ACROSS = 25;

function figuresOf(slope: Slope): Figure[] {
  if (slope.kind === "hill") return [ring(toVec(slope.at), slope.radius)];
  const [from, to] = [toVec(slope.from), toVec(slope.to)];
  const across = degreesFrom(from, to) + 90;
  return [
    arrow(from, to),
    ...[from, to].map((at) => line(offset(at, across, -ACROSS), offset(at, across, ACROSS))),
  ];
}

/** A box to start from, with its handles clear of the slope's own. */
function shapeRound(slope: Slope): Corner[] {
  const { minX, minY, maxX, maxY } = boxOf(figuresOf(slope).flatMap(({ points }) => points));
  return boxCorners({ x: minX - ACROSS, y: minY - ACROSS }, { x: maxX + ACROSS, y: maxY + ACROSS });
}

export const SLOPES = {
  tools: {
    hill: {
      group: "ground",
      icon: "M2 18c5 0 5-11 10-11s5 11 10 11",
      create: (at) => ({ kind: "hill", at, radius: 35, height: 3 }),
    },
    bowl: {
      group: "ground",
      icon: "M2 7c5 0 5 11 10 11s5-11 10-11",
      create: (at) => ({ kind: "hill", at, radius: 35, height: -3 }),
    },
    ramp: {
      group: "ground",
      icon: "M3 19h18V6z",
      create: (from) => ({ kind: "ramp", from, to: beside(from, 50), rise: 4 }),
    },
  },
  name: ({ index, data }) =>
    `${words.names[data.kind === "hill" && data.height < 0 ? "bowl" : data.kind]} ${index + 1}`,
  outlined: true,
  figures: (part) => [...figuresOf(part.data), ...(part.data.shape ? lineFigures(part) : [])],
  handles(part, pixel) {
    const { data } = part;
    return [...(data.kind === "hill" ? [rim(data)] : endHandles(data)), ...lineHandles(part, pixel)];
  },
  Fields: ({ part, set }) => (
    <>
      <Check
        label={words.onlyInShape}
        checked={!!part.data.shape}
        onChange={() => set({ shape: part.data.shape ? undefined : shapeRound(part.data), fade: undefined })}
      />
      {part.data.shape && (
        <NumberField
          label={words.fade}
          value={part.data.fade ?? SHORTEST_RAMP}
          range={numbersOf(part).get("fade") as Range}
          gauge={{ ...CENTIMETRES, slider: [0, 80] }}
          onChange={(fade) => set({ fade }, "fade")}
        />
      )}
    </>
  ),
} satisfies EditorKind<"slopes">;
