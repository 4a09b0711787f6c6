import type { JSX } from "preact";
import { navigate } from "../../navigation/navigate.ts";
import { words } from "../../text/editor.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { finishLine } from "../model/commands.ts";
import { canRedo, type EditorProps, redo, undo } from "../model/state.ts";
import { saveAsFile } from "../sharing.ts";

export type Layer = "test" | "share" | "drafts";

interface BarProps extends EditorProps {
  canTest: boolean;
  isKept: boolean;
  onOpen(layer: Layer): void;
}

export function Bar({ state, change, canTest, isKept, onOpen }: BarProps): JSX.Element {
  return (
    <header class="bar">
      <h1 class="sr-only">{words.editor}</h1>
      <IconButton icon={ICONS.left} label={words.leave} onClick={() => navigate("")} />
      <Button kind="quiet" icon="file" class="title" title={words.myCourses} onClick={() => onOpen("drafts")}>
        <span class="clip">{state.course.title}</span>
      </Button>
      <IconButton
        icon={ICONS.undo}
        label={words.undo}
        disabled={state.past.length + state.sketch.length === 0}
        onClick={() => change(undo)}
      />
      <IconButton
        icon={ICONS.redo}
        label={words.redo}
        disabled={!canRedo(state)}
        onClick={() => change(redo)}
      />
      <IconButton
        icon={ICONS.download}
        label={words.saveFile}
        onClick={() => saveAsFile(finishLine(state).course)}
      />
      <Button kind="primary" icon="play" disabled={!canTest} onClick={() => onOpen("test")}>
        <span class="label">{words.test}</span>
      </Button>
      <Button icon={ICONS.share} onClick={() => onOpen("share")}>
        <span class="label">{words.share}</span>
      </Button>
      {!isKept && <p role="alert">{words.notKept}</p>}
    </header>
  );
}
