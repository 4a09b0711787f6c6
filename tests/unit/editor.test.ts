import { blankCourse } from "@oneball/client/editor/model/blank";
import * as commands from "@oneball/client/editor/model/commands";
import { readDraft, writeDraft } from "@oneball/client/editor/model/drafts";
import { beginGesture, handlesOn } from "@oneball/client/editor/model/gestures";
import { courseInFile } from "@oneball/client/editor/model/opening";
import {
  adoptCourse,
  createEditorState,
  editHole,
  editParts,
  endEdit,
  holeOn,
  redo,
  select,
  selectedParts,
  showHole,
  takeTool,
  undo,
} from "@oneball/client/editor/model/state";
import { LINE_TOOLS, PENS } from "@oneball/client/editor/model/tools";
import { mirrored, turned } from "@oneball/client/editor/model/transform";
import { PLACING_TOOLS } from "@oneball/client/editor/obstacles/table";
import { split } from "@oneball/client/editor/parts/corners";
import { orbitPath } from "@oneball/client/editor/parts/orbits";
import { partsOf } from "@oneball/client/editor/parts/parts";
import { layoutOf } from "@oneball/shared/course/layout";
import { problemsOf } from "@oneball/shared/course/problems";
import { readCourse } from "@oneball/shared/course/read";
import { writeCourse } from "@oneball/shared/course/write";
import { orbiterAt } from "@oneball/shared/match/poses";
import { createRng } from "@oneball/shared/match/rng";
import { step } from "@oneball/shared/match/step";
import { playSolution, solve, worldOn } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { describe, expect, test } from "vitest";
import { CROWDED, courseOf } from "../../bench/courses/heavy.ts";
import { fixture } from "../support/courses.ts";

const blank = () => createEditorState(blankCourse("Course", "Hole"));
const sample = () => select(createEditorState(readCourse(fixture("course-v1.json")), 1), []);
const selectAll = (state) => select(state, partsOf(holeOn(state)));

function spot([x, y], extra) {
  const snap = (at) => ({ x: Math.round(at.x / 5) * 5, y: Math.round(at.y / 5) * 5 });
  return { at: { x, y }, snapped: snap({ x, y }), snap, snaps: true, reach: 3, pixel: 0.3, ...extra };
}

const tap = (state, at, extra) => beginGesture(state, spot(at, extra)).tap();

function drag(state, from, ...way) {
  const gesture = beginGesture(state, spot(from));
  if (!gesture.drag) return state;
  const outcomes = way.map((to) => gesture.drag(spot(to)));
  return gesture.drop?.(spot(way.at(-1))) ?? outcomes.at(-1).state;
}

describe("drawing", () => {
  test("an outline closes on its first corner, and its corners snap", () => {
    const corners = [
      [-101, -49],
      [99, -52],
      [101, 48],
      [-98, 51],
      [-100, -50],
    ];
    const state = corners.reduce((state, at) => tap(state, at), takeTool(blank(), "outline"));
    expect(holeOn(state).outline).toEqual([
      [-100, -50],
      [100, -50],
      [100, 50],
      [-100, 50],
    ]);
    expect(state).toMatchObject({ tool: "select", sketch: [] });
  });

  test("a loop drawn by hand becomes a few arcs that follow it", () => {
    const loop = Array.from({ length: 200 }, (_, at) => [30 * Math.cos(at / 31.8), 30 * Math.sin(at / 31.8)]);
    const hole = holeOn(drag(takeTool(blank(), "water"), ...loop));
    expect(hole.surfaces[0].shape.length).toBeLessThan(20);
    for (const { x, y } of layoutOf(hole).surfaces[0].points) expect(Math.hypot(x, y)).toBeCloseTo(30, 0);
  });

  test("every tool adds a sound part with one press", () => {
    for (const tool of [...Object.keys(PLACING_TOOLS), "block", "sand"]) {
      const hole = holeOn(tap(takeTool(blank(), tool), [0, 10]));
      expect(hole).not.toEqual(holeOn(blank()));
      expect(problemsOf(hole).map(({ cause }) => cause)).toEqual(
        { gate: ["noPlate"], plate: ["idlePlate"] }[tool] ??
          (PLACING_TOOLS[tool]?.group === "machines" ? ["noControl"] : []),
      );
    }
  });

  test("a new plate takes a waiting gate, and its arrow cuts the link or makes it again", () => {
    const state = tap(takeTool(drag(takeTool(blank(), "gate"), [0, -60], [0, 60]), "plate"), [-40, 30]);
    const { at } = handlesOn(state, 0.3).find(({ look }) => look === "wire");
    const cut = drag(state, [at.x, at.y], [0, 0]);
    const linked = [state, cut, drag(cut, [at.x, at.y], [0, 0])].map((each) => holeOn(each).gates[0].plates);
    expect(linked).toEqual([["A"], [], ["A"]]);
  });

  test("an extra cup that is dragged into place ends under the pointer", () => {
    const state = drag(takeTool(blank(), "extraCup"), [0, 0], [30, 20]);
    expect(state.refusal).toBeUndefined();
    expect(holeOn(state).extraCups).toEqual([{ at: [30, 20] }]);
  });

  test("an edge bends to where its dot is dragged", () => {
    const { outline } = layoutOf(holeOn(drag(blank(), [120, 0], [160, 0])));
    expect(Math.max(...outline.map(({ x }) => x))).toBeCloseTo(160, 1);
  });

  test("splitting an edge keeps its curve, and keeps open edges where they were", () => {
    const state = sample();
    const [outline] = partsOf(holeOn(state));
    const after = holeOn(editParts(state, [split(split(outline, 2, 0.5), 1, 0.25)]));
    expect(after.openEdges).toEqual([3, 4]);
    expect(layoutOf(after).bounds.maxX).toBeCloseTo(layoutOf(holeOn(state)).bounds.maxX, 0);
  });
});

describe("a line that is not finished", () => {
  const CORNERS = [
    [0, -50],
    [0, -20],
    [30, -20],
  ];
  const sketched = (state = blank()) =>
    CORNERS.reduce((state, at) => tap(state, at), takeTool(state, "wall"));
  const walls = ({ course }, hole = 0) => course.holes[hole].walls.map(({ points }) => points);

  test.each([
    ["another tool", (state) => takeTool(state, "sand")],
    ["another hole", (state) => commands.addHole(state, holeOn(blank()))],
    ["a selection", selectAll],
  ])("stays in its hole after %s", (_, update) => {
    expect(walls(commands.afterLine(update)(sketched()))).toEqual([CORNERS]);
  });

  test("is kept by Redo, which puts back the corners that Undo took", () => {
    const state = sketched(undo(tap(takeTool(blank(), "bumper"), [40, 30])));
    expect(redo(state)).toBe(state);
    expect(redo(redo(undo(undo(state)))).sketch).toEqual(CORNERS);
  });

  test("comes back with Undo after it is dropped", () => {
    const dropped = commands.dropLine(sketched());
    expect([walls(dropped), dropped.tool, walls(undo(dropped))]).toEqual([[], "select", [CORNERS]]);
  });

  test("stays on the board, with the reason, if it is past a limit", () => {
    const state = commands.afterLine(selectAll)(tap(sketched(), [2000, 0]));
    expect([state.refusal, state.sketch.length]).toEqual(["offTheEdge", 4]);
  });
});

describe("pasting", () => {
  const MOON = { field: "orbiters", index: 1 };
  const GATE = { field: "gates", index: 0 };
  const copied = (...places) => commands.copySelected(select(sample(), places));

  test("a moon and a gate take no stranger for their parent and their plate", () => {
    const other = tap(takeTool(tap(takeTool(blank(), "centred"), [0, 0]), "plate"), [-40, 30]);
    const { orbiters, gates, plates } = holeOn(commands.paste(other, copied(MOON, GATE)));
    expect([plates[0].id, gates[0].plates]).toEqual(["A", []]);
    // Its parent starts at (140, -60), and a copy lies 10 cm along and down.
    expect(orbiters[1]).toMatchObject({ parent: undefined, at: [150, -50] });
  });

  test("in their own hole, a moon and a gate keep their parent and their plate", () => {
    const { orbiters, gates } = holeOn(commands.paste(sample(), copied(MOON, GATE)));
    expect([orbiters[4].parent, gates[1].plates]).toEqual([0, ["A"]]);
  });

  test("a second cube, placed or pasted, is refused with the reason", () => {
    const { cube } = holeOn(sample());
    const desks = [
      tap(takeTool(sample(), "cube"), [-100, 0]),
      commands.paste(sample(), copied({ field: "cube", index: 0 }, GATE)),
    ];
    for (const state of desks) expect([state.refusal, holeOn(state).cube]).toEqual(["secondCube", cube]);
  });
});

describe("arranging", () => {
  test("the letters of a word are undone as one, and a later change to it by itself", () => {
    const type = (state, name) => editHole(state, { ...holeOn(state), name }, "name");
    const state = type(endEdit(["A", "Ab"].reduce(type, blank())), "Abc");
    expect([undo(state), undo(undo(state))].map((each) => holeOn(each).name)).toEqual(["Ab", "Hole"]);
  });

  test("a whole drag is one step to undo and to redo", () => {
    const before = sample();
    const after = drag(before, [-60, -40], [-55, -38], [-49, -31]);
    expect(holeOn(after).bumpers[0].at).toEqual([-50, -30]);
    expect(undo(after).course).toBe(before.course);
    expect(redo(undo(after)).course).toBe(after.course);
  });

  test("a drag that snaps back to its start is no edit, and leaves what can be redone", () => {
    const undone = undo(drag(sample(), [-60, -40], [-49, -31]));
    expect(drag(undone, [-60, -40], [-50, -30], [-59, -41])).toMatchObject({ past: [], future: [{}] });
  });

  test("a redo shows the hole that it changes", () => {
    const edited = drag(sample(), [-60, -40], [-49, -31]);
    expect(redo(undo(showHole(edited, 0)))).toMatchObject({ hole: 1, course: edited.course });
  });

  test("another tab's saves are undone as one", () => {
    const state = sample();
    const followed = ["a", "ab"].reduce((now, title) => adoptCourse(now, { ...state.course, title }), state);
    expect([followed.course.title, undo(followed).course]).toEqual(["ab", state.course]);
  });

  test("a box selects what is wholly inside it, and Shift adds to that", () => {
    const state = tap(drag(sample(), [-130, -90], [-50, -30]), [-180, 0], { adding: true });
    expect(selectedParts(state).map(({ field }) => field)).toEqual(["walls", "bumpers", "tee"]);
  });

  test("copies are linked to each other, not to their originals", () => {
    const { gates, plates, orbiters } = holeOn(commands.duplicate(selectAll(sample())));
    expect([plates[1].id, gates[1].plates, orbiters[5].parent]).toEqual(["B", ["B"], 4]);
  });

  test("deleting leaves nothing pointing at what has gone", () => {
    const twice = commands.duplicate(selectAll(sample()));
    const doomed = [
      { field: "plates", index: 0 },
      { field: "orbiters", index: 0 },
    ];
    const { gates, orbiters } = holeOn(commands.removeSelected(select(twice, doomed)));
    expect([gates[0].plates, orbiters[0].parent, orbiters[4].parent]).toEqual([[], undefined, 3]);
    expect(orbiters[0].at).toEqual([140, -60]);
  });

  test.each([
    ["mirrored", mirrored, { x: 9, y: 2 }, ({ x, y }) => ({ x: -x, y })],
    ["turned", turned, { x: 9, y: 2 }, ({ x, y }) => ({ x: -y, y: x })],
  ])("a %s hole plays as the same hole", (_, transform, aim, map) => {
    const state = selectAll(sample());
    const play = (hole, aim) => {
      const world = worldOn(hole);
      step(world, [{ type: "join", seat: 0, bot: false }]);
      step(world, [{ type: "roll", seat: 0, ...aim, force: 1.3 }]);
      while (world.tick < 200) step(world, []);
      return [world.ball, ...[0, 1, 2, 3].map((index) => orbiterAt(world, index, 200))];
    };
    const images = play(holeOn(editParts(state, transform(selectedParts(state)))), map(aim));
    for (const [index, { x, y }] of play(holeOn(state), aim).map(map).entries())
      expect(Math.hypot(images[index].x - x, images[index].y - y)).toBeLessThan(0.1);
  });

  test("an edit past a limit is refused with the reason", () => {
    const moved = drag(sample(), [-60, -40], [2000, 0]);
    expect([moved.refusal, moved.past]).toEqual(["offTheEdge", []]);
    let state = blank();
    while (!state.refusal) state = tap(takeTool(state, "bumper"), [state.past.length * 5, 0]);
    expect([state.refusal, holeOn(state).bumpers.length]).toEqual(["tooManyParts", 100]);
  });
});

test("a drone's path is the way that it goes in play", () => {
  const hole = holeOn(sample());
  const world = worldOn(hole);
  const path = orbitPath(hole, 3);
  expect(path.length).toBeGreaterThan(100);
  for (const at of path) {
    expect(world.orbits[3]).toMatchObject(at);
    step(world, []);
  }
});

test("a version 1 draft opens, with its unfinished work", () => {
  const { course, hole } = readDraft(fixture("draft-v1.json"));
  expect(problemsOf(course.holes[hole])).toMatchObject([
    { cause: "noPlate", at: { x: 0, y: 0 } },
    { cause: "idlePlate" },
  ]);
  expect(() => readDraft(fixture("draft-v1.json").replace('"version":1', '"version":2'))).toThrow("version");
});

test("a version 1 draft opens whole, even without a list that the format gained later, and is played", () => {
  const stored = JSON.parse(fixture("draft-v1.json"));
  expect(readDraft(JSON.stringify(stored)).course).toMatchObject(stored.course);
  stored.course.holes[0].boosts = undefined;
  const [hole] = readDraft(JSON.stringify(stored)).course.holes;
  expect(hole.boosts).toEqual([]);
  expect(playSolution(hole, finish(solve(hole)).best.inputs).paths).toHaveLength(1);
});

test("every file that the editor saves opens in it again: a raw draft, and a course too large to share", async () => {
  const draft = fixture("draft-v1.json");
  expect(await courseInFile(new Blob([draft]))).toEqual(readDraft(draft).course);
  const { holes, ...rest } = readCourse(JSON.stringify(courseOf([CROWDED])), "drawable");
  const file = new Blob([writeCourse({ ...rest, holes: Array(9).fill(holes[0]) })]);
  expect(file.size).toBeGreaterThan(1e6);
  expect((await courseInFile(file)).holes).toHaveLength(9);
});

test("whatever is done at random, the draft reads back the same, and undoing returns to the start", () => {
  const tools = ["select", "select", "select", ...Object.keys(LINE_TOOLS), ...Object.keys(PLACING_TOOLS)];
  for (let seed = 0; seed < 12; seed++) {
    const rng = createRng(seed);
    const anywhere = () =>
      rng.between(0, 9) ? [rng.between(-200, 200), rng.between(-100, 100)] : [rng.between(-999, 999), 895];
    const onHandle = (state) => Object.values(rng.pick(handlesOn(state, 0.3))?.at ?? { x: 0, y: 0 });
    const moves = [
      (state) => tap({ ...takeTool(state, rng.pick(tools)), pen: rng.pick(PENS) }, anywhere()),
      (state) => drag(takeTool(state, rng.pick(tools)), anywhere(), anywhere(), anywhere(), anywhere()),
      (state) => drag(state, onHandle(state), anywhere()),
      (state) => commands.removeFocused(tap(state, onHandle(state))),
      (state) => commands.finishLine(tap(tap(state, anywhere()), anywhere())),
      (state) => editParts(state, rng.pick([turned, mirrored])(selectedParts(state))),
      (state) => rng.pick([commands.duplicate, commands.removeSelected, selectAll, undo, redo])(state),
      (state) =>
        rng.pick([commands.removeHole, commands.moveHole, (it) => commands.addHole(it, holeOn(it))])(
          state,
          1,
        ),
    ];
    const start = sample();
    let state = start;
    for (let count = 0; count < 100; count++) {
      state = rng.pick(moves)(state);
      const draft = { savedAt: 0, hole: state.hole, course: state.course };
      if (count % 10 === 9) expect(readDraft(writeDraft(draft))).toEqual(draft);
    }
    while (state.past.length > 0) state = undo(state);
    expect(state.course).toBe(start.course);
  }
});
