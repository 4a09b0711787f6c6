// The settings of one part. Its numbers come from the course format; the rest is by kind.
import { type Hole, PART_FORMATS } from "@oneball/shared/course/format";
import { toVec } from "@oneball/shared/geometry/shapes";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { removeFocused } from "../model/commands.ts";
import {
  canLoseCorner,
  edgeFrom,
  isShaped,
  type Shaped,
  split,
  withCorners,
  withRailToggled,
} from "../model/corners.ts";
import { offset, toCorner, toPoint } from "../model/geometry.ts";
import { changed, numbersIn, numbersOf, type Range } from "../model/numbers.ts";
import { type Part, withLinkToggled } from "../model/parts.ts";
import { type EditorProps, editHole, editParts, holeOn } from "../model/state.ts";
import { words } from "../words/words.ts";
import { CENTIMETRES, Check, Choice, COUNT, DEGREES, type Gauge, NumberField, SECONDS } from "./fields.tsx";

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
  pucks: COUNT,
  blades: COUNT,
  holdTicks: SECONDS,
  straightTicks: SECONDS,
  turnTicks: SECONDS,
  restartTicks: SECONDS,
  moveScale: { unit: "", step: 0.5 },
  turnScale: { unit: "", step: 1, scale: 100 },
};
const SHUTTLE_TICKS = numbersIn(PART_FORMATS.centred.shape.shuttle.unwrap()).get("ticks") as Range;
const NEW_SHUTTLE = { length: 50, ticks: 5 * TICKS_PER_SECOND };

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
  if (!edge) return part.kind === "outline" && <p class="muted">{words.advice.rails}</p>;
  return (
    <>
      {part.kind === "outline" && (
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

function Links({ state, change, part }: PartProps<Part<"plate" | "gate">>): ComponentChildren {
  const { gates, plates } = holeOn(state);
  const links =
    part.kind === "gate"
      ? [...new Set([...plates.map(({ id }) => id), ...part.data.plates])].map((id) => ({
          gate: part.index,
          id,
          label: `${words.names.plate} ${id}`,
        }))
      : gates.map((_, gate) => ({ gate, id: part.data.id, label: `${words.names.gate} ${gate + 1}` }));
  return (
    <fieldset class="links">
      <legend>{part.kind === "gate" ? words.openedBy : words.opens}</legend>
      {links.map(({ gate, id, label }) => (
        <Check
          label={label}
          checked={!!gates[gate]?.plates.includes(id)}
          onChange={() => change((state) => editHole(state, withLinkToggled(holeOn(state), gate, id)))}
        />
      ))}
      {links.length === 0 && <p class="muted">{words.toolAdvice.plate}</p>}
    </fieldset>
  );
}

function parentsFor({ orbiters }: Hole, index: number): [number | undefined, string][] {
  const earlier = orbiters
    .slice(0, index)
    .flatMap(({ kind }, at): [number, string][] =>
      kind === "centred" ? [[at, `${words.names.centred} ${at + 1}`]] : [],
    );
  return [[undefined, words.aPoint], ...earlier];
}

function CentreFields({ state, change, part }: PartProps<Part<"centred">>): JSX.Element {
  const { at, parent, shuttle } = part.data;
  const set = (changes: Partial<typeof part.data>, name?: string): void =>
    change((state) => editParts(state, [changed(part, changes)], name));
  const newShuttle = { to: toPoint(offset(toVec(at), 0, NEW_SHUTTLE.length)), ticks: NEW_SHUTTLE.ticks };
  return (
    <>
      <Choice
        label={words.circles}
        value={parent}
        options={parentsFor(holeOn(state), part.index)}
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

export function PartFields({ state, change, part }: PartProps): JSX.Element {
  const set = (changes: object, name?: string): void =>
    change((state) => editParts(state, [changed(part, changes)], name));
  const numbers = [...numbersOf(part.kind)].filter(([name]) => name in GAUGES) as [NumberName, Range][];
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
      {part.kind === "steered" && <p class="muted">{words.advice.never}</p>}
      {part.kind === "wall" && (
        <Check
          label={words.solid}
          checked={part.data.closed}
          onChange={() => set({ closed: !part.data.closed })}
        />
      )}
      {part.kind === "surface" && (
        <Choice
          label={words.surface}
          value={part.data.kind}
          options={PART_FORMATS.surface.shape.kind.options.map((kind) => [kind, words.names[kind]])}
          onChange={(kind) => set({ kind })}
        />
      )}
      {isShaped(part) && <LineFields state={state} change={change} part={part} />}
      {(part.kind === "plate" || part.kind === "gate") && <Links state={state} change={change} part={part} />}
      {part.kind === "centred" && <CentreFields state={state} change={change} part={part} />}
    </>
  );
}
