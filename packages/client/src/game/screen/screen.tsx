import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CameraControls } from "../../scene/stage-types.ts";
import { isMuted, wakeSound } from "../../sound/speaker.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import type { GameProps } from "../hud-state.ts";
import { InviteQr, RoomCode } from "../menus/invite.tsx";
import { FullScreenButton } from "./full-screen.tsx";
import { keepDisplayAwake } from "./wake-lock.ts";
import "./screen.css";

/** Well within the time after which someone stands in for an idle host. */
const ACTIVE_MS = 15_000;

/** After a reload the browser waits for a gesture, and the phones are quiet meanwhile. */
function useSoundAllowed(): boolean {
  const [allowed, setAllowed] = useState(false);
  useEffect(() => void wakeSound().then(() => setAllowed(true)), []);
  return allowed;
}

interface ScreenProps extends GameProps {
  camera: CameraControls;
  inviteLink?: string;
}

/** Makes the usual HUD the room's big screen, for as long as it is among its tools. */
export function Screen({ session, hud, camera, inviteLink }: ScreenProps): JSX.Element {
  const { phase, paused, lobby, locked, code } = hud;
  const soundAllowed = useSoundAllowed();
  useEffect(keepDisplayAwake, []);
  useLayoutEffect(() => {
    document.documentElement.classList.add("big-screen");
    camera.setDistant(true);
    return () => {
      document.documentElement.classList.remove("big-screen");
      camera.setDistant(false);
    };
  }, [camera]);
  useEffect(() => {
    // Nobody touches a television, so a screen that hosts would always seem idle.
    const timer = setInterval(() => session.send("active", undefined), ACTIVE_MS);
    return () => clearInterval(timer);
  }, [session]);

  const isBreak = paused || phase === "sunk" || phase === "conceded" || phase === "finished";
  return (
    <>
      {!soundAllowed && !isMuted() && (
        <Button class="screen-sound" kind="primary" small icon="sound" onClick={wakeSound}>
          {text.screen.wakeSound}
        </Button>
      )}
      <FullScreenButton />
      {isBreak && !lobby && !locked && (
        <div class="screen-invite card">
          <InviteQr link={inviteLink} />
          <p>{text.screen.scan}</p>
          <RoomCode code={code} />
        </div>
      )}
    </>
  );
}
