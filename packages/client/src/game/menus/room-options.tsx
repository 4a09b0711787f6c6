import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { getPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import type { IconShape } from "../../ui/icon.tsx";
import { isUnderWay } from "../hud-state.ts";
import type { SheetProps } from "./sheets.ts";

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
  const { me, isScreen, isHost, lobby, maySit } = hud;
  const [confirmation, ask] = useConfirm();

  function closing(act: () => void): () => void {
    return () => {
      act();
      onOpen(undefined);
    };
  }

  const gather = closing(() => session.send("gather", {}));

  function confirmGather(): void {
    const { gather: title, gatherDetail } = text.lobby;
    if (isUnderWay(hud)) ask({ words: [title, gatherDetail, title], onConfirm: gather });
    else gather();
  }

  function option(icon: IconShape, label: string, onClick: () => void, detail?: string): JSX.Element {
    return (
      <div class="room-option">
        <Button icon={icon} onClick={onClick}>
          {label}
        </Button>
        {detail && <p class="muted">{detail}</p>}
      </div>
    );
  }

  return (
    <>
      {isHost && !lobby && option("flag", text.lobby.gather, confirmGather, text.lobby.gatherDetail)}
      {isHost &&
        !!lobby?.keptHoles &&
        option(
          "again",
          text.lobby.resume,
          closing(() => session.send("start", { resume: true })),
        )}
      {me &&
        option(
          "eye",
          text.room.watch,
          closing(() => session.send("watch", {})),
          text.room.watchDetail,
        )}
      {maySit &&
        !isScreen &&
        option(
          "play",
          text.menu.sit,
          closing(() => session.send("sit", undefined)),
        )}
      {isScreen
        ? option(
            "play",
            text.screen.stop,
            closing(() => stopBeingScreen(session)),
          )
        : option(
            "screen",
            text.screen.title,
            closing(() => becomeScreen(session)),
            text.screen.detail,
          )}
      {confirmation}
    </>
  );
}
