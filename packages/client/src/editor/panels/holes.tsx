import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { translated } from "../../text/holes.ts";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ICONS } from "../icons.ts";
import { blankHole } from "../model/blank.ts";
import { addHole, hasRoomForHole } from "../model/commands.ts";
import { isPlayable } from "../model/playable.ts";
import { type DeskProps, showHole } from "../model/state.ts";
import { words } from "../words/words.ts";
import { Thumbnail } from "./thumbnail.tsx";

function builtInHoles(): Hole[] {
  const { holes, theme } = BUILT_IN_COURSES[0] as Course;
  return holes.map((hole) => ({
    ...hole,
    name: translated(hole.name),
    hint: translated(hole.hint),
    theme: hole.theme ?? theme,
  }));
}

export function Holes({ desk, change, canTest }: DeskProps & { canTest: boolean }): JSX.Element {
  const [starts, setStarts] = useState<Hole[]>();
  const shown = useRef<HTMLButtonElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [desk.hole]);

  // The hole on show changes with every move of a drag, and has been checked already.
  const faulty = desk.course.holes.map((hole, index) => !(index === desk.hole ? canTest : isPlayable(hole)));

  function add(hole: Hole): void {
    change((desk) => addHole(desk, hole));
    setStarts(undefined);
  }

  return (
    <nav class="holes" aria-label={words.holes}>
      <div>
        {desk.course.holes.map((hole, index) => (
          <button
            type="button"
            class="tile"
            ref={index === desk.hole ? shown : null}
            aria-label={`${index + 1}: ${hole.name}${faulty[index] ? `. ${words.mendFirst(index + 1)}` : ""}`}
            title={hole.name}
            aria-current={index === desk.hole}
            onClick={() => change((desk) => showHole(desk, index))}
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
        disabled={!hasRoomForHole(desk)}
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
