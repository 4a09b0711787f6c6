import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { NOBODY } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Problem } from "@oneball/shared/obstacles/causes";
import { dequal } from "dequal/lite";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { TICK_MS } from "../../net/clock.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { words } from "../../text/editor.ts";
import { IconButton } from "../../ui/button.tsx";
import { StageView } from "../../ui/stage-view.tsx";
import { ICONS } from "../icons.ts";
import { handleUnder } from "../model/gestures.ts";
import { type EditorProps, holeOn } from "../model/state.ts";
import { Hints } from "./hints.tsx";
import { type Lens, lensOf } from "./lens.ts";
import { Overlay } from "./overlay.tsx";
import { followPointers, type Pointing } from "./pointers.ts";
import "./board.css";

const NO_CAST = { seated: new Map(), me: NOBODY };
const ZOOM_STEP = 1.4;
/** After a pause in drawing, the orbiters go on from where they were. */
const LONGEST_FRAME_MS = 250;

/** With room round the outline to drag its corners into. */
function showAll({ camera }: Stage): void {
  camera.reset();
  camera.zoom(0.82);
}

interface BoardProps extends EditorProps {
  problems: Problem[];
  route: Vec[][];
}

/** The hole from above, alive as it will be in play, with the editor's marks over it. */
export function Board(props: BoardProps): JSX.Element {
  const { state, problems, route } = props;
  const hole = holeOn(state);
  const surface = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [lens, setLens] = useState<Lens>();
  const [pointing, setPointing] = useState<Pointing>({});

  const scene = useMemo(() => {
    const course = { ...state.course, holes: [hole] };
    return { world: createWorld({ course, courseId: "", mode: "free" }), steppedTo: performance.now() };
  }, [hole, state.course.theme]);
  const latest = useRef({ props, scene, framed: -1 });
  Object.assign(latest.current, { props, scene });

  useEffect(() => {
    if (!stage || !surface.current) return undefined;
    return followPointers(surface.current, stage, () => latest.current.props, setPointing);
  }, [stage]);

  function draw(stage: Stage, now: number): void {
    const { scene, props } = latest.current;
    scene.steppedTo = Math.max(scene.steppedTo, now - LONGEST_FRAME_MS);
    for (; scene.steppedTo < now; scene.steppedTo += TICK_MS) step(scene.world, []);
    stage.draw(scene.world, NO_CAST, now);

    const { showing } = props.state;
    if (latest.current.framed !== showing) showAll(stage);
    latest.current.framed = showing;
    const seen = surface.current && lensOf(stage, surface.current);
    if (seen) setLens((old) => (dequal(old, seen) ? old : seen));
  }

  function start(created: Stage): () => void {
    created.camera.setView("plan");
    setStage(created);
    return () => setStage(undefined);
  }

  const onHandle = pointing.hover && handleUnder(state, pointing.hover);
  return (
    <div class="board">
      <StageView onStage={start} onFrame={draw} />
      {lens && <Overlay state={state} lens={lens} pointing={pointing} problems={problems} route={route} />}
      <div
        ref={surface}
        class={`pointer-layer fill ${state.tool === "select" ? "" : "drawing"} ${onHandle ? "grabbing" : ""}`}
      />
      <div class="zooms glass">
        <IconButton
          small
          class="zoom"
          icon={ICONS.plus}
          label={words.zoomIn}
          onClick={() => stage?.camera.zoom(ZOOM_STEP)}
        />
        <IconButton
          small
          class="zoom"
          icon={ICONS.minus}
          label={words.zoomOut}
          onClick={() => stage?.camera.zoom(1 / ZOOM_STEP)}
        />
        <IconButton small icon={ICONS.fit} label={words.fit} onClick={() => stage && showAll(stage)} />
        <IconButton
          small
          icon={ICONS.snap}
          label={words.snap}
          aria-pressed={state.snap}
          onClick={() => props.change((state) => ({ ...state, snap: !state.snap }))}
        />
      </div>
      <Hints {...props} />
    </div>
  );
}
