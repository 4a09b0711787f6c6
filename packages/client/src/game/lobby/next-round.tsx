import { type RoundMode, rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Device } from "../../input/controller.ts";
import type { Commands } from "../../net/session.ts";
import { courseTitle } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import type { GameProps } from "../hud-state.ts";
import { signed } from "../menus/scorecard.tsx";

/** The other modes are in the round picker. */
const MODES_UP_FRONT: RoundMode[] = ["turns", "together"];
/** What brings the focus to Start, for those who have no pointer. */
const SHORTCUTS: { [Key in Device]?: string } = { keys: "C", pad: "Y" };

export interface NextRoundProps extends GameProps {
  /** Of the chosen course. */
  title?: string;
  device: Device;
  onChoose(): void;
}

/** The host chooses and starts. The others read what they are waiting for. */
export function NextRound({ session, hud, title, device, onChoose }: NextRoundProps): JSX.Element {
  const { isHost, host, screen, nextMode: mode, keptHoles, keptToPar } = hud;
  const [starting, setStarting] = useState(false);
  useLayoutEffect(() => session.subscribe((failure) => failure && setStarting(false)), [session]);
  const course = rulesOf(mode).practiceGreen ? undefined : title && courseTitle(title);
  const choice = (withMode: boolean): string =>
    [course, withMode && text.modes[mode][0]].filter(Boolean).join(" · ");

  function start(message: Commands["start"]): void {
    setStarting(true);
    session.send("start", message);
  }

  if (!isHost) {
    return (
      <div class="lobby-next" role="status">
        {host && (
          <p>{host.sessionId === screen ? text.lobby.waitingForScreen : text.lobby.waiting(host.name)}</p>
        )}
        <p class="muted">{choice(true)}</p>
      </div>
    );
  }
  return (
    <div class="lobby-next">
      <fieldset class="tabs" aria-label={text.menu.mode}>
        {MODES_UP_FRONT.map((name) => (
          <Button
            key={name}
            kind="quiet"
            small
            title={text.modes[name][1]}
            aria-pressed={name === mode}
            onClick={() => session.send("gather", { mode: name })}
          >
            {text.modes[name][0]}
          </Button>
        ))}
      </fieldset>
      <div class="row">
        <Button class="lobby-course" small icon="pencil" title={text.lobby.choose} onClick={onChoose}>
          <span>{choice(!MODES_UP_FRONT.includes(mode)) || text.menu.course}</span>
        </Button>
        <Button class="lobby-start" kind="primary" icon="play" disabled={starting} onClick={() => start({})}>
          {text.lobby.start}
          {SHORTCUTS[device] && <kbd>{SHORTCUTS[device]}</kbd>}
        </Button>
      </div>
      {keptHoles > 0 && (
        <Button small kind="quiet" disabled={starting} onClick={() => start({ resume: true })}>
          {text.lobby.resume} ({signed(keptToPar)})
        </Button>
      )}
    </div>
  );
}
