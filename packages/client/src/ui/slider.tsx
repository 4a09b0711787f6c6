import type { InputHTMLAttributes, JSX } from "preact";
import { useRef } from "preact/hooks";

/** Pixels that a finger goes before its direction counts. A browser has begun to scroll by then. */
const SLOP = 16;

type RangeAttributes = "aria-label" | "id" | "name" | "min" | "max" | "step" | "onPointerUp";

interface SliderProps extends Pick<InputHTMLAttributes<HTMLInputElement>, RangeAttributes> {
  value: number;
  onChange(value: number): void;
}

interface Touch {
  x: number;
  y: number;
  /** Where the browser has put the knob, while it is not known whether the finger is scrolling. */
  value?: number;
  gesture?: "slide" | "scroll";
}

/** A range input for a panel that scrolls. A finger sets it by a tap or a sideways drag, and never by scrolling. */
export function Slider({ value, onChange, ...rest }: SliderProps): JSX.Element {
  const touch = useRef<Touch | undefined>(undefined);

  function down({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    touch.current = pointerType === "mouse" ? undefined : { x, y };
  }

  function move({ clientX, clientY }: PointerEvent): void {
    const held = touch.current;
    if (!held || held.gesture) return;
    const [across, along] = [Math.abs(clientX - held.x), Math.abs(clientY - held.y)];
    if (Math.max(across, along) < SLOP) return;
    held.gesture = across > along ? "slide" : "scroll";
    if (held.gesture === "slide" && held.value !== undefined) onChange(held.value);
  }

  function up(): void {
    const held = touch.current;
    if (held?.value !== undefined && !held.gesture) onChange(held.value);
    touch.current = undefined;
  }

  function input({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    const held = touch.current;
    if (!held || held.gesture === "slide") return void onChange(slider.valueAsNumber);
    held.value = slider.valueAsNumber;
    slider.valueAsNumber = value;
  }

  return (
    <input
      {...rest}
      type="range"
      style={{ touchAction: "pan-y" }}
      value={value}
      onInput={input}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUpCapture={up}
      // The finger's touch events go on after this, and would still move the knob.
      onPointerCancel={() => touch.current && Object.assign(touch.current, { gesture: "scroll" })}
      onTouchEnd={up}
      onKeyDown={up}
    />
  );
}
