import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { IconButton } from "../../ui/button.tsx";

const ICON = { path: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" };

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function FullScreenButton(): JSX.Element | false {
  return (
    document.fullscreenEnabled && (
      <IconButton kind="glass" icon={ICON} label={text.screen.fullScreen} onClick={toggleFullScreen} />
    )
  );
}
