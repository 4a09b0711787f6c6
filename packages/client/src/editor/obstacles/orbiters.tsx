import { type Hole, partFormats } from "@oneball/shared/course/format";
import { toVec } from "@oneball/shared/geometry/shapes";
import { centreAt } from "@oneball/shared/match/poses";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { Check } from "../../ui/check.tsx";
import { Choice, NumberField, SECONDS } from "../parts/fields.tsx";
import { arrow, line, ring } from "../parts/figures.ts";
import { offset, toPoint } from "../parts/geometry.ts";
import { angle, handle, pointer, span } from "../parts/handles.ts";
import { numbersIn, type Range } from "../parts/numbers.ts";
import { startOf } from "../parts/orbits.ts";
import { ringPath } from "../parts/svg.ts";
import type { EditorKind, FieldsProps } from "./kind.ts";

const SHUTTLE_TICKS = numbersIn(partFormats("orbiters")[0]?.shape.shuttle.unwrap()).get("ticks") as Range;
const NEW_SHUTTLE = { length: 50, ticks: 5 * TICKS_PER_SECOND };

function parentsFor({ orbiters }: Hole, index: number): [number | undefined, string][] {
  const earlier = orbiters
    .slice(0, index)
    .flatMap(({ kind }, at): [number, string][] =>
      kind === "centred" ? [[at, `${words.names.centred} ${at + 1}`]] : [],
    );
  return [[undefined, words.aPoint], ...earlier];
}

function Fields({ hole, part, set }: FieldsProps<"orbiters">): JSX.Element | null {
  if (part.data.kind === "windmill") return null;
  if (part.data.kind === "steered") return <p class="muted">{words.advice.never}</p>;
  const { at, parent, shuttle } = part.data;
  const newShuttle = { to: toPoint(offset(toVec(at), 0, NEW_SHUTTLE.length)), ticks: NEW_SHUTTLE.ticks };
  return (
    <>
      <Choice
        label={words.circles}
        value={parent}
        options={parentsFor(hole, part.index)}
        onChange={(parent) => set({ parent, shuttle: undefined })}
      />
      {parent === undefined && (
        <Check
          label={words.shuttles}
          checked={!!shuttle}
          onChange={() => set({ shuttle: shuttle ? undefined : newShuttle })}
        />
      )}
      {shuttle && (
        <NumberField
          label={words.thereAndBack}
          value={shuttle.ticks}
          range={SHUTTLE_TICKS}
          gauge={SECONDS}
          onChange={(ticks) => set({ shuttle: { ...shuttle, ticks } }, "shuttle")}
        />
      )}
    </>
  );
}

export const ORBITERS = {
  tools: {
    windmill: {
      group: "obstacles",
      icon: "M12 3v18M3 12h18M12 3l4 2-4 5M21 12l-2 4-5-4M12 21l-4-2 4-5M3 12l2-4 5 4",
      create: (at) => ({ kind: "windmill", at, radius: 25, degreesPerTick: 1 }),
    },
    centred: {
      group: "obstacles",
      icon: `${ringPath(18, 6, 3)}M12 4a8 8 0 1 0 8 8M12 12v.1`,
      create: (at) => ({ kind: "centred", at, radius: 25, degreesPerTick: 1.5 }),
    },
    steered: {
      group: "obstacles",
      icon: "M3 19h11a6 6 0 0 0 0-12H9M12 4 9 7l3 3",
      create: (at) => ({
        kind: "steered",
        at,
        speed: 0.6,
        straightTicks: 80,
        turnTicks: 90,
        degreesPerTick: 2,
      }),
    },
  },
  name: ({ index, data }) => `${words.names[data.kind]} ${index + 1}`,
  figures({ index, data }, hole) {
    const at = toVec(data.at);
    if (data.kind === "windmill") return [ring(at, data.radius)];
    if (data.kind === "steered") return [ring(at, data.size), arrow(at, offset(at, data.startDegrees, 25))];
    const centre = centreAt(startOf(hole), index, 1);
    const body = ring(offset(centre, data.startDegrees, data.radius), data.size);
    return [body, ring(centre, data.radius), ...(data.shuttle ? [line(centre, toVec(data.shuttle.to))] : [])];
  },
  handles({ index, data }, _pixel, hole) {
    if (data.kind === "steered") return [pointer("startDegrees", toVec(data.at), data.startDegrees, 25)];
    const centre = data.kind === "windmill" ? toVec(data.at) : centreAt(startOf(hole), index, 1);
    const arm = handle("knob", offset(centre, data.startDegrees, data.radius), (to) => ({
      radius: span(centre, to),
      startDegrees: angle(centre, to),
    }));
    const shuttle = data.kind === "centred" && data.shuttle;
    if (!shuttle) return [arm];
    return [
      arm,
      handle("corner", toVec(shuttle.to), (to) => ({
        shuttle: { ...shuttle, to: toPoint(to.snapped) },
      })),
    ];
  },
  Fields,
} satisfies EditorKind<"orbiters">;
