import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { z } from "zod";
import { Slider } from "../../ui/slider.tsx";
import { tidy } from "./geometry.ts";
import { fit, type Range } from "./numbers.ts";

/** How a number of the file is shown: times `scale`, in `unit`. A slider may cover only its useful part. */
export interface Gauge {
  unit: string;
  step: number;
  scale?: number;
  slider?: [min: number, max: number];
}

export const CENTIMETRES: Gauge = { unit: "cm", step: 1 };
export const COUNT: Gauge = { unit: "", step: 1 };
export const DEGREES: Gauge = { unit: "°", step: 5, slider: [-180, 180] };
export const SECONDS: Gauge = { unit: "s", step: 0.1, scale: 1 / TICKS_PER_SECOND, slider: [0, 15] };

interface NumberProps {
  label: string;
  value: number;
  range: Range;
  gauge: Gauge;
  onChange(value: number): void;
}

/** What is being typed stays as it is until the field is left, though the hole takes it at once. */
export function NumberBox({ label, value, range, gauge: { scale = 1 }, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      value={typed ?? tidy(value * scale, 2)}
      onInput={({ currentTarget: { value, valueAsNumber } }) => {
        setTyped(value);
        if (Number.isFinite(valueAsNumber)) onChange(fit(valueAsNumber / scale, range));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function NumberField(props: NumberProps): JSX.Element {
  const { label, value, range, gauge, onChange } = props;
  const { unit, step, scale = 1, slider = [-Infinity, Infinity] } = gauge;
  return (
    <div class="number">
      <span aria-hidden="true">{label}</span>
      <Slider
        aria-label={label}
        min={Math.max(slider[0], tidy(range.min * scale))}
        max={Math.min(slider[1], tidy(range.max * scale))}
        step={step}
        value={value * scale}
        onChange={(shown) => onChange(fit(shown / scale, range))}
      />
      <NumberBox {...props} label={unit ? `${label} (${unit})` : label} />
      <span class="muted" aria-hidden="true">
        {unit}
      </span>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  format: z.ZodString;
  onChange(value: string): void;
}

/** A field that must not be empty keeps its last text until there is a new one. */
export function TextField({ label, value, format, onChange }: TextProps): JSX.Element {
  const [isEmptied, setEmptied] = useState(false);
  return (
    <label class="field">
      {label}
      <input
        value={isEmptied ? "" : value}
        maxLength={format.maxLength ?? undefined}
        onInput={({ currentTarget: { value } }) => {
          const fits = format.safeParse(value).success;
          setEmptied(!fits);
          if (fits) onChange(value);
        }}
        onBlur={() => setEmptied(false)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange(value: Value): void;
}

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) =>
          onChange((options[Number(currentTarget.value)] as [Value, string])[0])
        }
      >
        {options.map(([, name], index) => (
          <option value={index}>{name}</option>
        ))}
      </select>
    </label>
  );
}
