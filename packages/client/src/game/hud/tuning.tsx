import { PRACTICE_SETTINGS, type Settings, SLIDERS, type Slider } from "@oneball/shared/match/settings";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { language, text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Check } from "../../ui/check.tsx";
import { Slider as RangeInput } from "../../ui/slider.tsx";
import type { GameProps } from "../hud-state.ts";
import "./tuning.css";

const SEND_MS = 100;
/** A slider shows the host's own figure for this long, by when the server's has caught up. */
const ECHO_MS = 1500;
/** A quarter turn in every tick. */
const SQUARE = { droneStep: 90, droneSpeed: 40, droneRun: 0 };
const UNITS: { [Name in Slider]?: string } = {
  orbitRadius: " cm",
  orbitStep: "°",
  droneStep: "°",
  droneRun: " cm",
};

/** The settings to show, and a way to change them that sends ten messages a second at most. */
function useTuned(session: Session, confirmed: Settings): [Settings, (change: Partial<Settings>) => void] {
  const [draft, setDraft] = useState<Partial<Settings>>();
  const unsent = useRef<Partial<Settings> | undefined>(undefined);
  useEffect(() => {
    const timer = draft && setTimeout(setDraft, ECHO_MS, undefined);
    return () => clearTimeout(timer);
  }, [draft]);

  function change(settings: Partial<Settings>): void {
    if (!unsent.current) {
      setTimeout(() => {
        session.send("tune", { ...unsent.current });
        unsent.current = undefined;
      }, SEND_MS);
    }
    unsent.current = { ...unsent.current, ...settings };
    setDraft((before) => ({ ...before, ...settings }));
  }
  return [{ ...confirmed, ...draft }, change];
}

interface TuningProps extends GameProps {
  /** A gamepad works the panel instead of the course while it is open. */
  byPad: boolean;
  onClose(): void;
}

/** The practice green's sliders. Everyone sees them move, and the host moves them. */
export function Tuning({ session, hud, byPad, onClose }: TuningProps): JSX.Element {
  const [settings, change] = useTuned(session, hud.settings);
  const [takesPad] = useState(byPad);
  const { tuning } = text;
  const { isHost, host } = hud;

  const slider = (name: Slider): JSX.Element => (
    <label key={name} class="slider" htmlFor={`slider-${name}`}>
      <span>{tuning.sliders[name]}</span>
      <span aria-hidden="true">
        {settings[name].toLocaleString(language)}
        {UNITS[name]}
      </span>
      <RangeInput
        id={`slider-${name}`}
        name={name}
        min={SLIDERS[name].min}
        max={SLIDERS[name].max}
        step={SLIDERS[name].step}
        value={settings[name]}
        onChange={(value) => change({ [name]: value })}
        // Otherwise the arrow keys would go on moving it, and not the cube.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </label>
  );

  return (
    <section class="tuning card scrolls" aria-label={tuning.title} data-menu={takesPad || undefined}>
      <header class="row">
        <h2>{tuning.title}</h2>
        <Button small kind="quiet" icon="again" disabled={!isHost} onClick={() => change(PRACTICE_SETTINGS)}>
          {tuning.reset}
        </Button>
        <IconButton data-close small icon="close" label={text.close} onClick={onClose} />
      </header>
      {!isHost && host && <p class="muted">{text.menu.hostOnly(host.name)}</p>}
      {Object.entries(tuning.groups).map(([group, legend]) => (
        <fieldset key={group} disabled={!isHost}>
          <legend>{legend}</legend>
          {(Object.keys(SLIDERS) as Slider[]).filter((name) => name.startsWith(group)).map(slider)}
          {group === "drone" && (
            <Button small onClick={() => change(SQUARE)}>
              {tuning.square}
            </Button>
          )}
          {group === "cube" && (
            <Check
              label={tuning.cubeForward}
              checked={settings.cubeForward}
              onChange={(cubeForward) => change({ cubeForward })}
            />
          )}
        </fieldset>
      ))}
    </section>
  );
}
