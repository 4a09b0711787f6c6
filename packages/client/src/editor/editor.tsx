import { forgetLayout } from "@oneball/shared/course/layout";
import { problemsOf } from "@oneball/shared/course/problems";
import { isBlocking } from "@oneball/shared/obstacles/causes";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { setAddress } from "../navigation/navigate.ts";
import { useAutosave } from "./autosave.ts";
import { Board } from "./board/board.tsx";
import { updateFor } from "./keys.ts";
import { afterLine, canFinish, finishLine } from "./model/commands.ts";
import type { Opened } from "./model/opening.ts";
import { isPlayable } from "./model/playable.ts";
import { createEditorState, type EditorProps, endEdit, holeOn } from "./model/state.ts";
import { Bar, type Layer } from "./panels/bar.tsx";
import { type DraftActions, DraftListDialog } from "./panels/draft-list.tsx";
import { HoleFields } from "./panels/hole-fields.tsx";
import { Holes } from "./panels/holes.tsx";
import { Palette } from "./panels/palette.tsx";
import { Problems } from "./panels/problems.tsx";
import { Selection } from "./panels/selection.tsx";
import { ShareDialog } from "./panels/share.tsx";
import { useSolver } from "./solver.ts";
import { TestPlay } from "./test-play.tsx";
import "./editor.css";
import "./panels/panels.css";

export function Editor({ opened, ...draftActions }: DraftActions & { opened: Opened }): JSX.Element {
  const [state, change] = useState(() => createEditorState(opened.course, opened.hole));
  const [layer, setLayer] = useState<Layer>();
  /** For the parts that know of the line that is being drawn. The panels get it finished. */
  const drawing: EditorProps = { state, change };
  const panel: EditorProps = { state, change: (update) => change(afterLine(update)) };
  const close = (): void => setLayer(undefined);
  const startAnotherEdit = (): void => change(endEdit);

  const hole = holeOn(state);
  const problems = useMemo(() => problemsOf(hole), [hole]);
  const canTest = !problems.some(isBlocking);
  // The undo history keeps every old hole, and would keep its layout with it.
  useEffect(() => () => forgetLayout(hole), [hole]);
  const solver = useSolver(hole, canTest);
  const { id, isKept } = useAutosave(
    opened.id,
    drawing,
    opened.origin === "import" ? undefined : opened.course,
  );

  const isBlank = opened.origin === "blank" && state.course === opened.course;
  useLayoutEffect(
    () => setAddress(`?editor=${id}`, { hole: state.hole, isBlank }),
    [id, state.hole, isBlank],
  );

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const update = !layer && updateFor(event, state);
      if (!update) return;
      event.preventDefault();
      change(update);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [layer, state.sketch]);

  /** The line is finished first. If it is refused, or spoils the hole for a test, the board says why. */
  function open(wanted: Layer): void {
    const finished = finishLine(state);
    change(finished);
    if (!canFinish(finished) && (wanted !== "test" || isPlayable(holeOn(finished)))) setLayer(wanted);
  }

  if (layer === "test") return <TestPlay state={state} onLeave={close} />;
  return (
    <div class="editor fill" onPointerDownCapture={startAnotherEdit} onFocusCapture={startAnotherEdit}>
      <Bar {...drawing} canTest={canTest} isKept={isKept} onOpen={open} />
      <Palette {...panel} />
      <Board {...drawing} problems={problems} route={solver.search?.best?.paths ?? []} />
      <div class="side">
        <Holes {...panel} canTest={canTest} />
        <div class="sheets">
          <Selection {...panel} />
          <Problems {...panel} problems={problems} />
          <HoleFields {...panel} solver={solver} />
        </div>
      </div>
      {layer === "share" && <ShareDialog {...panel} onClose={close} />}
      {layer === "drafts" && <DraftListDialog {...panel} {...draftActions} id={id} onClose={close} />}
    </div>
  );
}
