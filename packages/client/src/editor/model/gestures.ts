// What a press on the board does, with each tool. Every move is worked out afresh from the desk as it was
// at the press, so a whole drag is one step to undo.
import type { Corner } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { boxOf, inPolygon, toVec } from "@oneball/shared/course/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { finishLine } from "./commands.ts";
import { partsWithin, pick } from "./figures.ts";
import { boxCorners, circleCorners, smoothCorners, toCorner, toPoint } from "./geometry.ts";
import { type Handle, handlesOf, type Spot } from "./handles.ts";
import { type Part, samePlace, withParts } from "./parts.ts";
import { addParts, type Desk, editHole, editParts, holeOn, select, selectedParts } from "./state.ts";
import { PLACING_TOOLS, type PlacingTool, withLooseEndsLinked } from "./tools.ts";
import { moved, pointsOf } from "./transform.ts";

export interface Press extends Spot {
  /** The centimetres that one pixel covers. */
  pixel: number;
  /** Shift is held, which adds to the selection. */
  adding: boolean;
  /** A finger on bare ground moves the view, where a mouse draws a box to select with. */
  finger: boolean;
  snap(at: Vec): Vec;
}

/** A desk, and a line to show over it for as long as the press lasts. */
export interface Outcome {
  desk: Desk;
  guide?: Corner[];
}

export interface Gesture {
  /** The press ended where it began. */
  tap(): Desk;
  /** Without it, dragging moves the view. */
  drag?(to: Spot): Outcome;
  /** Without it, the last drag stands. */
  drop?(to: Spot): Desk;
}

/** The radius of what a tap paints, in centimetres. */
const DAB = 15;
/** How closely a line drawn by hand is followed, in pixels. */
const FREEHAND_PIXELS = 4;

const loop = (corners: Corner[]): Corner[] => [...corners, ...corners.slice(0, 1)];

export function handlesOn(desk: Desk, pixel: number): Handle[] {
  const [part] = desk.selection.length === 1 ? selectedParts(desk) : [];
  return part ? handlesOf(holeOn(desk), part, pixel) : [];
}

export function handleUnder(desk: Desk, { at, reach, pixel }: Press): Handle | undefined {
  const nearest = handlesOn(desk, pixel)
    .filter((handle) => distance(handle.at, at) <= reach)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  // A small part must stay movable, however near its middle its handles are.
  const { data } = selectedParts(desk)[0] ?? {};
  return nearest && data && "at" in data && distance(toVec(data.at), at) < distance(nearest.at, at)
    ? undefined
    : nearest;
}

function dragHandle(desk: Desk, handle: Handle, press: Press): Gesture {
  const focused = { ...desk, focus: handle.focus };
  const dragged = (to: Spot): Desk => editHole(focused, handle.drag(to));
  return {
    tap: () => (handle.look === "add" ? dragged({ ...press, snapped: handle.at }) : focused),
    drag: (to) => ({
      desk: dragged(to),
      guide: handle.look === "wire" ? [toCorner(handle.at), toCorner(to.at)] : undefined,
    }),
  };
}

function dragPart(desk: Desk, part: Part, press: Press): Gesture {
  const others = desk.selection.filter((place) => !samePlace(place, part));
  const wasSelected = others.length < desk.selection.length;
  const held = select(desk, wasSelected || press.adding ? [...others, part] : [part]);
  const [anchor = press.at] = pointsOf([part]);
  return {
    tap: () =>
      press.adding && wasSelected ? select(desk, others) : press.adding ? held : select(desk, [part]),
    drag({ at, snaps }) {
      const free = { x: anchor.x + at.x - press.at.x, y: anchor.y + at.y - press.at.y };
      const { x, y } = snaps ? press.snap(free) : free;
      return { desk: editParts(held, moved(selectedParts(held), { x: x - anchor.x, y: y - anchor.y })) };
    },
  };
}

function sweepGround(desk: Desk, press: Press): Gesture {
  const hole = holeOn(desk);
  const kept = press.adding ? desk.selection : [];
  const onGreen = inPolygon(layoutOf(hole).outline, press.at.x, press.at.y);
  const tap = (): Desk => select(desk, onGreen && !press.adding ? [{ field: "outline", index: 0 }] : kept);
  if (press.finger) return { tap };
  return {
    tap,
    drag({ at }) {
      const caught = partsWithin(hole, boxOf([press.at, at])).filter(
        (part) => !kept.some((place) => samePlace(place, part)),
      );
      return { desk: select(desk, [...kept, ...caught]), guide: loop(boxCorners(press.at, at)) };
    },
  };
}

function place(desk: Desk, tool: PlacingTool, press: Press): Gesture {
  if (tool === "cube" && holeOn(desk).cube) return { tap: () => ({ ...desk, refusal: "secondCube" }) };
  const part = PLACING_TOOLS[tool](holeOn(desk), toPoint(press.snapped));
  const hole = withParts(holeOn(desk), [part]);
  const linked = tool === "plate" || tool === "gate" ? withLooseEndsLinked(hole) : hole;
  const placed = addParts(desk, [part], linked);
  if (placed.refusal) return { tap: () => placed };

  const [handle] = handlesOn(placed, press.pixel);
  const dragged = (to: Spot): Desk =>
    handle
      ? addParts(desk, [part], handle.drag(to))
      : addParts(desk, [PLACING_TOOLS[tool](hole, toPoint(to.snapped))]);
  return { tap: () => placed, drag: (to) => ({ desk: dragged(to) }) };
}

/** A press on the first corner closes the line, and one on the last ends it, as a double click does. */
function addCorner(desk: Desk, { at, snapped, reach }: Spot): Desk {
  const isOn = (corner?: Corner): boolean =>
    !!corner && Math.min(distance(toVec(corner), at), distance(toVec(corner), snapped)) < reach;
  if (isOn(desk.sketch.at(-1))) return finishLine(desk);
  if (desk.sketch.length > 2 && isOn(desk.sketch[0])) return finishLine(desk, desk.sketch, true);
  return { ...desk, sketch: [...desk.sketch, toCorner(snapped)], undoneCorners: [] };
}

function drawCorners(desk: Desk, press: Press): Gesture {
  const isFirst = desk.sketch.length === 0;
  const begun = isFirst ? addCorner(desk, press) : desk;
  return {
    tap: () => addCorner(desk, press),
    drag: (to) => ({ desk: begun, guide: [begun.sketch.at(-1) as Corner, toCorner(to.snapped)] }),
    drop: (to) => (isFirst && desk.tool === "wall" ? finishLine(addCorner(begun, to)) : addCorner(begun, to)),
  };
}

function drawShape(desk: Desk, press: Press): Gesture {
  const { snapped: start } = press;
  const closed = desk.pen !== "freehand" || desk.tool !== "wall";
  const trail = [press.at];
  const shapeTo = ({ at, snapped }: Spot): Corner[] => {
    if (desk.pen === "box")
      return start.x === snapped.x || start.y === snapped.y ? [] : boxCorners(start, snapped);
    if (desk.pen === "circle") return circleCorners(start, Math.max(2, Math.round(distance(start, snapped))));
    trail.push(at);
    return smoothCorners(trail, FREEHAND_PIXELS * press.pixel, closed);
  };
  const dab =
    desk.pen === "box"
      ? boxCorners({ x: start.x - DAB, y: start.y - DAB }, { x: start.x + DAB, y: start.y + DAB })
      : circleCorners(start, DAB);
  return {
    tap: () => (desk.tool === "outline" ? desk : finishLine(desk, dab, true)),
    drag: (to) => ({ desk, guide: closed ? loop(shapeTo(to)) : shapeTo(to) }),
    drop: (to) => finishLine(desk, shapeTo(to), closed),
  };
}

export function beginGesture(pressed: Desk, press: Press): Gesture {
  const desk = { ...pressed, refusal: undefined };
  if (desk.tool in PLACING_TOOLS) return place(desk, desk.tool as PlacingTool, press);
  if (desk.tool !== "select")
    return desk.pen === "corners" ? drawCorners(desk, press) : drawShape(desk, press);

  const handle = handleUnder(desk, press);
  if (handle) return dragHandle(desk, handle, press);
  const part = pick(holeOn(desk), press.at, press.reach);
  return part ? dragPart(desk, part, press) : sweepGround(desk, press);
}
