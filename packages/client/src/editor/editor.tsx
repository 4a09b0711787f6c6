import type { Course } from "@oneball/shared/course/format";
import { forgetLayout } from "@oneball/shared/course/layout";
import { isBlocking, problemsOf } from "@oneball/shared/course/problems";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { navigate } from "../app/navigate.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useAutosave } from "./autosave.ts";
import { Board } from "./board/board.tsx";
import { ICONS } from "./icons.ts";
import { updateFor } from "./keys.ts";
import { holeOn, openDesk, redo, undo } from "./model/desk.ts";
import { HoleFields } from "./panels/hole-fields.tsx";
import { Holes } from "./panels/holes.tsx";
import { Palette } from "./panels/palette.tsx";
import { Problems } from "./panels/problems.tsx";
import { Selection } from "./panels/selection.tsx";
import { ShareDialog } from "./panels/share.tsx";
import { type ShelfActions, ShelfDialog } from "./panels/shelf.tsx";
import { useSolver } from "./solver.ts";
import { TestPlay } from "./test-play.tsx";
import { words } from "./words/words.ts";
import "./editor.css";
import "./panels/panels.css";

export interface Opened {
  id: string;
  course: Course;
  hole: number;
  /** It came from elsewhere, and is worth keeping before any edit. */
  isImported?: boolean;
}

export function Editor({ opened, ...shelf }: ShelfActions & { opened: Opened }): JSX.Element {
  const [desk, change] = useState(() => openDesk(opened.course, opened.hole));
  const [showing, show] = useState<"test" | "share" | "shelf">();
  const props = { desk, change };
  const close = (): void => show(undefined);

  const hole = holeOn(desk);
  const problems = useMemo(() => problemsOf(hole), [hole]);
  const isPlayable = !problems.some(isBlocking);
  // The undo history keeps every old hole, and would keep its layout with it.
  useEffect(() => () => forgetLayout(hole), [hole]);
  const solver = useSolver(hole, isPlayable);
  const isKept = useAutosave(opened.id, props, opened.isImported ? undefined : opened.course);

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const update = !showing && updateFor(event, desk);
      if (!update) return;
      event.preventDefault();
      change(update);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [showing, desk.sketch]);

  if (showing === "test") return <TestPlay desk={desk} onLeave={close} />;
  return (
    <div class="editor fill">
      <header class="bar">
        <h1 class="sr-only">{words.editor}</h1>
        <IconButton icon={ICONS.left} label={words.leave} onClick={() => navigate("")} />
        <Button kind="quiet" icon="file" class="title" title={words.myCourses} onClick={() => show("shelf")}>
          <span class="clip">{desk.course.title}</span>
        </Button>
        <IconButton
          icon={ICONS.undo}
          label={words.undo}
          disabled={desk.past.length + desk.sketch.length === 0}
          onClick={() => change(undo)}
        />
        <IconButton
          icon={ICONS.redo}
          label={words.redo}
          disabled={desk.future.length === 0}
          onClick={() => change(redo)}
        />
        <Button
          kind="primary"
          icon="play"
          title={isPlayable ? undefined : words.mendFirst(desk.hole + 1)}
          disabled={!isPlayable}
          onClick={() => show("test")}
        >
          <span class="label">{words.test}</span>
        </Button>
        <Button icon={ICONS.share} onClick={() => show("share")}>
          <span class="label">{words.share}</span>
        </Button>
        {!isKept && <p role="alert">{words.notKept}</p>}
      </header>
      <Palette {...props} />
      <Board {...props} problems={problems} route={solver.search?.best?.paths ?? []} />
      <div class="side">
        <Holes {...props} />
        <div class="sheets">
          <Selection {...props} />
          <Problems {...props} problems={problems} />
          <HoleFields {...props} solver={solver} />
        </div>
      </div>
      {showing === "share" && <ShareDialog {...props} onClose={close} />}
      {showing === "shelf" && <ShelfDialog {...props} {...shelf} id={opened.id} onClose={close} />}
    </div>
  );
}
