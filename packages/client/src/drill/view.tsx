import type { JSX } from "preact";
import { useEffect, useImperativeHandle, useState } from "preact/hooks";
import { Play } from "../game/play.tsx";
import type { PlayView } from "../game/play-props.ts";
import type { Device } from "../input/controller.ts";
import { getPreference } from "../storage/preferences.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { ClearArea } from "../ui/clear-area.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { createDrill, type DrillState, FIRST_STATE } from "./drill.ts";
import { Guide } from "./guide.tsx";
import { DRILL_STEPS, type DrillStep } from "./steps.ts";
import "./drill.css";

/** What opens the menu in a game skips the drill. */
const SKIP_KEYS: { [Used in Device]?: string } = { keys: "Esc", pad: "Start" };

function lineOf({ phase, outcome }: DrillState, { name }: DrillStep, device: Device): string {
  const { drill, misses } = text;
  if (phase === "asleep") return drill.move[device];
  if (outcome === "passed" || outcome === "harmed") return drill[name][outcome];
  return outcome ? misses[outcome] : drill[name].ask;
}

function DrillHud(props: PlayView & { state: DrillState; onPlay(): void }): JSX.Element {
  const { stage, input, shortcuts, state, onPlay } = props;
  const { phase, outcome } = state;
  const step = DRILL_STEPS[state.step];
  const passed = state.step + Number(outcome === "passed");
  const line = step && lineOf(state, step, input.device);
  const guided = phase === "rolling" || (phase === "ready" && !step?.guide.onPath);
  useImperativeHandle(shortcuts, () => (shortcut) => shortcut === "menu" && onPlay());

  if (!step) {
    return (
      <Dialog title={text.drill.done} onClose={onPlay}>
        <p>{text.drill.toPutt(text.hints.putt[input.device])}</p>
        <Button kind="primary" icon="play" autofocus onClick={onPlay}>
          {text.front.play}
        </Button>
      </Dialog>
    );
  }
  return (
    <>
      {guided && outcome !== "passed" && <Guide stage={stage} guide={step.guide} />}
      <div class="hud drill-hud fill">
        <ClearArea camera={stage.camera} />
        <h1 class="sr-only">{text.drill.title}</h1>
        <ol class="drill-steps glass row" aria-label={text.drill.title}>
          {DRILL_STEPS.map(({ name }, index) => (
            <li
              key={name}
              class={index < passed ? "passed" : ""}
              aria-current={index === state.step && "step"}
            >
              {index < passed ? <Icon icon="check" /> : index + 1}
            </li>
          ))}
        </ol>
        <Button kind="glass" class="hud-tools" onClick={onPlay}>
          {text.drill.skip}
          {SKIP_KEYS[input.device] && <kbd>{SKIP_KEYS[input.device]}</kbd>}
        </Button>
        <div class="prompt-place" role="status">
          <p
            key={line}
            class={`prompt prompt-line glass ${outcome ? "" : "mine"} ${outcome === "passed" ? "met" : ""}`}
          >
            {line}
          </p>
        </div>
      </div>
    </>
  );
}

export function DrillView({ onPlay }: { onPlay(): void }): JSX.Element {
  const [state, setState] = useState(FIRST_STATE);
  const [session] = useState(() => createDrill(getPreference("name") || text.names.player, setState));
  useEffect(() => () => session.leave(), []);
  return (
    <Play
      session={session}
      onLeave={onPlay}
      renderHud={(view) => <DrillHud {...view} state={state} onPlay={onPlay} />}
    />
  );
}
