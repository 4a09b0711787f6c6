import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../../text/editor.ts";
import { Button } from "../../ui/button.tsx";
import { Check } from "../../ui/check.tsx";
import { ICONS } from "../icons.ts";
import { removeFocused } from "../model/commands.ts";
import { type EditorProps, editParts, holeOn } from "../model/state.ts";
import { kindOf } from "../obstacles/table.ts";
import {
  canLoseCorner,
  edgeFrom,
  isShaped,
  type Shaped,
  split,
  withCorners,
  withRailToggled,
} from "../parts/corners.ts";
import { CENTIMETRES, COUNT, DEGREES, type Gauge, NumberField, SECONDS } from "../parts/fields.tsx";
import { toCorner } from "../parts/geometry.ts";
import { isWired } from "../parts/links.ts";
import { changed, numbersOf, type Range } from "../parts/numbers.ts";
import type { Part } from "../parts/parts.ts";
import { Links } from "./links.tsx";

type NumberName = keyof typeof words.numbers;

const HEIGHT: Gauge = { unit: "cm", step: 0.5, slider: [-15, 15] };
const GAUGES: Record<NumberName, Gauge> = {
  radius: { ...CENTIMETRES, slider: [0, 150] },
  size: CENTIMETRES,
  length: CENTIMETRES,
  width: CENTIMETRES,
  height: HEIGHT,
  rise: HEIGHT,
  degrees: DEGREES,
  startDegrees: DEGREES,
  yawDegrees: DEGREES,
  degreesPerTick: { unit: "°/s", step: 5, scale: TICKS_PER_SECOND, slider: [-360, 360] },
  speed: { unit: "cm/s", step: 1, scale: TICKS_PER_SECOND, slider: [0, 180] },
  push: { unit: "", step: 1, scale: 100 },
  pull: { unit: "", step: 1, scale: 100 },
  swingDegrees: { ...DEGREES, slider: [-120, 120] },
  pucks: COUNT,
  blades: COUNT,
  count: COUNT,
  hits: COUNT,
  ticks: SECONDS,
  delayTicks: SECONDS,
  holdTicks: SECONDS,
  straightTicks: SECONDS,
  turnTicks: SECONDS,
  restartTicks: SECONDS,
  moveScale: { unit: "", step: 0.5 },
  turnScale: { unit: "", step: 1, scale: 100 },
};

type PartProps<Of = Part> = EditorProps & { part: Of };

function LineFields({ state, change, part }: PartProps<Shaped>): ComponentChildren {
  const { on, index = 0 } = state.focus ?? {};
  const put = (next: Part): void => change((state) => editParts(state, [next]));
  const edge = on === "edge" && edgeFrom(part, index);
  if (on === "corner") {
    return (
      <Button small icon={ICONS.minus} disabled={!canLoseCorner(part)} onClick={() => change(removeFocused)}>
        {words.removeCorner}
      </Button>
    );
  }
  if (!edge) return part.field === "outline" && <p class="muted">{words.advice.rails}</p>;
  return (
    <>
      {part.field === "outline" && (
        <Check
          label={words.rail}
          checked={!part.data.openEdges.includes(index)}
          onChange={() => put(withRailToggled(part, index))}
        />
      )}
      <div class="buttons">
        <Button
          small
          disabled={edge.bulge === 0}
          onClick={() => put(withCorners(part, index, toCorner(edge.from)))}
        >
          {words.straighten}
        </Button>
        <Button small onClick={() => put(split(part, index, 0.5))}>
          {words.addCorner}
        </Button>
      </div>
    </>
  );
}

export function PartFields({ state, change, part }: PartProps): JSX.Element {
  const set = (changes: object, name?: string): void =>
    change((state) => editParts(state, [changed(part, changes)], name));
  const { Fields } = kindOf(part);
  const numbers = [...numbersOf(part)].filter(([name]) => name in GAUGES) as [NumberName, Range][];
  return (
    <>
      {numbers.map(([name, range]) => (
        // Zero stands for a number that is left out.
        <NumberField
          key={name}
          label={words.numbers[name]}
          value={(part.data as Partial<Record<NumberName, number>>)[name] ?? 0}
          range={range.optional ? { ...range, min: 0 } : range}
          gauge={GAUGES[name]}
          onChange={(value) => set({ [name]: range.optional && value === 0 ? undefined : value }, name)}
        />
      ))}
      {Fields && <Fields hole={holeOn(state)} part={part} set={set} />}
      {(isWired(part) || part.field === "plates") && <Links state={state} change={change} part={part} />}
      {isShaped(part) && <LineFields state={state} change={change} part={part} />}
    </>
  );
}
