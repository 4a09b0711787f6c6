import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Play } from "../game/play.tsx";
import { useCloseOnBack } from "../navigation/history.ts";
import { localSession } from "../net/local.ts";
import { words } from "../text/editor.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { type EditorState, holeOn } from "./model/state.ts";

/** The hole being edited, in the game itself, with no server. */
export function TestPlay({ state, onLeave }: { state: EditorState; onLeave(): void }): JSX.Element {
  const [session] = useState(() =>
    localSession({ course: { ...state.course, holes: [holeOn(state)] }, courseId: "", mode: "free" }),
  );
  useEffect(() => () => session.leave(), []);
  useCloseOnBack(onLeave);

  function again({ currentTarget }: { currentTarget: HTMLElement }): void {
    session.send("start", {});
    // Or the space bar, which putts, would press this again.
    currentTarget.blur();
  }

  return (
    <div class="fill">
      <Play session={session} onLeave={onLeave} leaveLabel={words.backToEditor}>
        <div class="test-play row">
          <IconButton kind="glass" icon="again" label={words.again} onClick={again} />
          <Button kind="primary" icon="pencil" onClick={onLeave}>
            {words.edit}
          </Button>
        </div>
      </Play>
    </div>
  );
}
