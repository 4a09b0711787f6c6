// What the editor draws over the game's own picture of the hole.

import type { Hole } from "@oneball/shared/course/format";
import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { isBlocking, type Problem } from "@oneball/shared/obstacles/causes";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { handlesOn, handleUnder } from "../model/gestures.ts";
import { pick } from "../model/picking.ts";
import { type EditorState, holeOn, selectedParts } from "../model/state.ts";
import { isPlacingTool, placed } from "../model/tools.ts";
import { kindOf } from "../obstacles/table.ts";
import { toCorner } from "../parts/geometry.ts";
import { isWired, wiresTo } from "../parts/links.ts";
import { orbitPath } from "../parts/orbits.ts";
import { type Part, partsOf, withParts } from "../parts/parts.ts";
import { lineData, pathData } from "../parts/svg.ts";
import { gridStep, type Lens, onBoard } from "./lens.ts";
import type { Pointing } from "./pointers.ts";

/** With more orbiters than this, only those that are selected show their paths. */
const MOST_PATHS = 12;

function dataOf(hole: Hole, parts: Part[]): string {
  return parts
    .flatMap((part) =>
      kindOf(part)
        .figures(part, hole)
        .map(({ points, closed }) => pathData(points, closed)),
    )
    .join("");
}

function wires(hole: Hole, parts: Part[]): string {
  return parts
    .flatMap((part) => (isWired(part) ? wiresTo(part, hole) : (kindOf(part).wires?.(part) ?? [])))
    .map((line) => pathData(line))
    .join("");
}

function orbits(hole: Hole, selected: Part[]): string {
  const chosen = selected.filter(({ field }) => field === "orbiters").map(({ index }) => index);
  const shown = hole.orbiters.length <= MOST_PATHS ? [...hole.orbiters.keys()] : chosen.slice(0, MOST_PATHS);
  return shown.map((index) => pathData(orbitPath(hole, index))).join("");
}

/** What a press here would take hold of, or put down. */
function promised(state: EditorState, { hover }: Pointing): string {
  const hole = holeOn(state);
  if (!hover) return "";
  if (isPlacingTool(state.tool)) {
    const part = placed(hole, state.tool, [hover.snapped.x, hover.snapped.y]);
    return dataOf(withParts(hole, [part]), [part]);
  }
  const part = state.tool === "select" && !handleUnder(state, hover) && pick(hole, hover.at, hover.reach);
  return part ? dataOf(hole, [part]) : "";
}

function HandlesAndPins({
  state,
  lens,
  problems,
  hover,
}: Omit<OverlayProps, "route" | "pointing"> & Pointing): JSX.Element {
  const { pixel } = lens;
  const handles = useMemo(() => handlesOn(state, pixel), [holeOn(state), state.selection, pixel]);
  const place = (at: Vec): string => {
    const { x, y } = onBoard(lens, at);
    return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
  };
  const isOnScreen = ({ at }: { at: Vec }): boolean => {
    const { x, y } = onBoard(lens, at);
    return x > 0 && y > 0 && x < innerWidth && y < innerHeight;
  };
  const drawing = state.tool !== "select" && !isPlacingTool(state.tool);

  return (
    <>
      {problems.filter(isOnScreen).map((problem) => (
        <g class={isBlocking(problem) ? "problem blocking" : "problem"} transform={place(problem.at)}>
          <path d="M0 -5C-4 -11 -11 -15 -11 -23a11 11 0 0 1 22 0C11 -15 4 -11 0 -5Z" />
          <path class="sign" d="M0 -28v6M0 -17.5v.1" />
        </g>
      ))}
      {handles.filter(isOnScreen).map(({ look, at, focus }) => (
        <g
          class={`handle ${look} ${focus && look !== "add" && focus.on === state.focus?.on && focus.index === state.focus.index ? "focused" : ""}`}
          transform={place(at)}
        >
          {look === "corner" ? (
            <rect x="-5.5" y="-5.5" width="11" height="11" rx="2.5" />
          ) : (
            <circle r={look === "wire" ? 8 : 6} />
          )}
          {look === "add" && <path class="sign" d="M-3 0h6M0 -3v6" />}
          {look === "wire" && <path class="sign" d="M-3 3 3 -3M-1 -3h4v4" />}
        </g>
      ))}
      {[...state.sketch.map(toVec), ...(drawing && hover ? [hover.snapped] : [])].map((at, index) => (
        <circle class="sketched" r={index === 0 && state.sketch.length > 2 ? 8 : 4} transform={place(at)} />
      ))}
    </>
  );
}

interface OverlayProps {
  state: EditorState;
  lens: Lens;
  pointing: Pointing;
  problems: Problem[];
  /** The solver's strokes. */
  route: Vec[][];
}

export function Overlay({ state, lens, pointing, problems, route }: OverlayProps): JSX.Element {
  const hole = holeOn(state);
  const lines = useMemo(() => {
    const selected = selectedParts(state);
    // There can be thousands of walls, and they show neither.
    const parts = partsOf({ ...hole, walls: [] });
    return {
      faint: dataOf(
        hole,
        parts.filter((part) => kindOf(part).outlined),
      ),
      wires: wires(hole, parts),
      orbits: orbits(hole, selected),
      selected: dataOf(hole, selected),
    };
  }, [hole, state.selection]);
  const { hover, guide = [] } = pointing;
  const sketch = lineData(
    hover && state.sketch.length > 0 ? [...state.sketch, toCorner(hover.snapped)] : state.sketch,
  );
  const [step, pixel] = [gridStep(lens.pixel), lens.pixel];

  return (
    <svg class="overlay fill" aria-hidden="true">
      <pattern
        id="editor-grid"
        x={-step / 2}
        y={-step / 2}
        width={step}
        height={step}
        patternUnits="userSpaceOnUse"
      >
        <circle cx={step / 2} cy={step / 2} r={pixel * 0.8} />
      </pattern>
      <g class="ground" transform={`translate(${lens.x} ${lens.y}) scale(${1 / pixel})`}>
        {state.snap && (
          <rect
            x={-COURSE_LIMITS.reach}
            y={-COURSE_LIMITS.reach}
            width={2 * COURSE_LIMITS.reach}
            height={2 * COURSE_LIMITS.reach}
            fill="url(#editor-grid)"
          />
        )}
        <path class="faint" d={lines.faint} />
        <path class="wires" d={lines.wires} />
        <path class="orbits" d={lines.orbits} />
        <path class="route" d={route.map((stroke) => pathData(stroke)).join("")} />
        {route.map(([start]) => start && <circle class="lie" cx={start.x} cy={start.y} r={4 * pixel} />)}
        <path class="promised" d={promised(state, pointing)} />
        <path class="halo" d={lines.selected + sketch + lineData(guide)} />
        <path class="selected" d={lines.selected + sketch + lineData(guide)} />
      </g>
      <HandlesAndPins state={state} lens={lens} problems={problems} hover={hover} />
    </svg>
  );
}
