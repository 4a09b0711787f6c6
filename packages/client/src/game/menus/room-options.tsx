import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { getPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import type { IconShape } from "../../ui/icon.tsx";
import { isUnderWay } from "../hud-state.ts";
import { closing, type SheetProps } from "./sheets.ts";

/** It gives up its player's name too, which they will want for their phone. */
export function becomeScreen(session: Session): void {
  session.send("watch", { screen: true });
  session.send("rename", { name: text.screen.title });
}

function stopBeingScreen(session: Session): void {
  session.send("watch", {});
  session.send("rename", { name: getPreference("name") ?? "" });
  session.send("sit", undefined);
}

/** What this page is to the room, and the host's way back to the warm-up green. */
export function RoomOptions({ session, hud, onOpen }: SheetProps): JSX.Element {
  const { me, isScreen, isHost, lobby, keptHoles, maySit } = hud;
  const [confirmation, ask] = useConfirm();

  const gather = closing(onOpen, () => session.send("gather", {}));

  function confirmGather(): void {
    const { gather: title, gatherDetail } = text.lobby;
    if (isUnderWay(hud)) ask({ words: [title, gatherDetail, title], onConfirm: gather });
    else gather();
  }

  function row(icon: IconShape, label: string, onClick: () => void, detail?: string): JSX.Element {
    return (
      <div class="room-option">
        <Button icon={icon} onClick={onClick}>
          {label}
        </Button>
        {detail && <p class="muted">{detail}</p>}
      </div>
    );
  }

  /** A row that closes the menu. */
  const option: typeof row = (icon, label, act, detail) => row(icon, label, closing(onOpen, act), detail);

  return (
    <>
      {isHost && !lobby && row("flag", text.lobby.gather, confirmGather, text.lobby.gatherDetail)}
      {isHost &&
        lobby &&
        keptHoles > 0 &&
        option("again", text.lobby.resume, () => session.send("start", { resume: true }))}
      {me && option("eye", text.room.watch, () => session.send("watch", {}), text.room.watchDetail)}
      {maySit && !isScreen && option("play", text.menu.sit, () => session.send("sit", undefined))}
      {isScreen
        ? option("play", text.screen.stop, () => stopBeingScreen(session))
        : option("screen", text.screen.title, () => becomeScreen(session), text.screen.detail)}
      {confirmation}
    </>
  );
}
