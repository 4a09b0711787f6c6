import { BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import type { Hole } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { holeText } from "../../text/holes.ts";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ICONS } from "../icons.ts";
import { blankHole } from "../model/blank.ts";
import { addHole, hasRoomForHole } from "../model/commands.ts";
import { isPlayable } from "../model/playable.ts";
import { type EditorProps, showHole } from "../model/state.ts";
import { Thumbnail } from "./thumbnail.tsx";

function builtInHoles(): Hole[] {
  return BUILT_IN_HOLES.map((hole) => ({ ...hole, ...holeText(hole) }));
}

export function Holes({ state, change, canTest }: EditorProps & { canTest: boolean }): JSX.Element {
  const [starts, setStarts] = useState<Hole[]>();
  const shown = useRef<HTMLButtonElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [state.hole]);

  // The hole on show changes with every move of a drag, and has been checked already.
  const faulty = state.course.holes.map(
    (hole, index) => !(index === state.hole ? canTest : isPlayable(hole)),
  );

  function add(hole: Hole): void {
    change((state) => addHole(state, hole));
    setStarts(undefined);
  }

  return (
    <nav class="holes" aria-label={words.holes}>
      <div>
        {state.course.holes.map((hole, index) => (
          <button
            type="button"
            class="tile"
            ref={index === state.hole ? shown : null}
            aria-label={`${index + 1}: ${hole.name}${faulty[index] ? `. ${words.mendFirst(index + 1)}` : ""}`}
            title={hole.name}
            aria-current={index === state.hole}
            onClick={() => change((state) => showHole(state, index))}
          >
            <Thumbnail hole={hole} />
            <span>{index + 1}</span>
            {faulty[index] && <Icon icon={ICONS.warning} />}
          </button>
        ))}
      </div>
      <IconButton
        kind="plain"
        icon={ICONS.plus}
        label={words.addHole}
        disabled={!hasRoomForHole(state)}
        onClick={() => setStarts([blankHole(words.blankHole), ...builtInHoles()])}
      />
      {starts && (
        <Dialog wide title={words.addHole} onClose={() => setStarts(undefined)}>
          <p class="muted">{words.startFrom}</p>
          <div class="gallery">
            {starts.map((hole) => (
              <button type="button" class="tile" onClick={() => add(hole)}>
                <Thumbnail hole={hole} />
                <span>{hole.name}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </nav>
  );
}
