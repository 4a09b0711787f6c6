import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import type { GameProps } from "../hud-state.ts";
import "./paused.css";

interface PausedProps extends GameProps {
  onMenu(): void;
}

export function Paused({ session, hud: { isHost, host }, onMenu }: PausedProps): JSX.Element {
  return (
    <div class="paused card stack" role="status" data-menu={isHost || undefined}>
      <h2>{text.pause.title}</h2>
      {isHost ? (
        <div class="row wrap">
          <Button kind="primary" icon="play" onClick={() => session.send("pause", { paused: false })}>
            {text.pause.resume}
          </Button>
          <Button onClick={onMenu}>{text.hud.menu}</Button>
        </div>
      ) : (
        host && <p>{text.pause.waiting(host.name)}</p>
      )}
    </div>
  );
}
