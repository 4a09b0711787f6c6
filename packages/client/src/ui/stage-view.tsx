import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createStage } from "../scene/stage.ts";
import type { Stage } from "../scene/stage-types.ts";
import "./stage-view.css";

interface StageViewProps {
  /** Called once. It may return the undo. */
  onStage?(stage: Stage, canvas: HTMLCanvasElement): unknown;
  onFrame?(stage: Stage, now: number): void;
}

/** A canvas that fills its parent, with a stage and the loop that draws it. It draws without the focus too. */
export function StageView(props: StageViewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const stage = createStage(element);
    const undo = latest.current.onStage?.(stage, element);
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current.onFrame?.(stage, now);
    });
    return () => {
      cancelAnimationFrame(request);
      if (typeof undo === "function") undo();
      stage.dispose();
    };
  }, []);

  return <canvas ref={canvas} class="stage" />;
}
