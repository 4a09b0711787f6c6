import { distance } from "@oneball/shared/motion/exact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { place } from "../game/hud/ball-overlay.tsx";
import type { Stage } from "../scene/stage-types.ts";
import type { DrillStep } from "./steps.ts";

/** A ring that shows, over and over, the move that the step asks of the puck. */
export function Guide({ stage, guide }: { stage: Stage; guide: DrillStep["guide"] }): JSX.Element {
  const mark = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = mark.current as HTMLDivElement;
    let request = 0;
    function follow(): void {
      request = requestAnimationFrame(follow);
      const [from, to] = [stage.screenAt(guide.from), stage.screenAt(guide.to ?? guide.from)];
      place(element, from, to);
      element.style.width = `${Math.round(distance(from, to))}px`;
    }
    follow();
    return () => cancelAnimationFrame(request);
  }, [stage, guide]);

  return (
    <div class="ball-overlay over-course" aria-hidden="true">
      <div ref={mark} class={`guide ${guide.to ? "swing" : "wait"}`} />
    </div>
  );
}
