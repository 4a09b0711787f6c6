import { useLayoutEffect, useState } from "preact/hooks";
import { isMuted, setMuted, setSoundRole } from "../../sound/speaker.ts";
import { getPreference, setPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { toast } from "../../ui/toast.tsx";
import type { HudState } from "../hud-state.ts";

/** While the room has a big screen, the switch is between this page's sound and vibration alone. */
export function useSound({ code, screen, isScreen }: HudState): [silent: boolean, toggle: () => void] {
  const [, redraw] = useState({});
  const besideScreen = screen !== "" && !isScreen;
  const quiet = besideScreen && getPreference("soundIn") !== code;
  const silent = quiet || isMuted();

  useLayoutEffect(() => {
    setSoundRole(isScreen ? "room" : quiet ? "quiet" : "own");
    return () => setSoundRole("own");
  }, [isScreen, quiet]);
  useLayoutEffect(() => {
    if (quiet && !isMuted()) toast(text.screen.hasSound);
  }, [besideScreen]);

  function toggle(): void {
    if (besideScreen) setPreference("soundIn", silent ? code : "");
    if (silent || !besideScreen) setMuted(!silent);
    redraw({});
  }
  return [silent, toggle];
}
