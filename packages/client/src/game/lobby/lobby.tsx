import type { JSX, RefObject } from "preact";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { CopyInvite, InviteQr, LinkReach, RoomCode } from "../menus/invite.tsx";
import { becomeScreen } from "../menus/room-options.tsx";
import type { Sheet } from "../menus/sheets.ts";
import { NextRound, type NextRoundProps } from "./next-round.tsx";
import "./lobby.css";

export interface LobbyHandle {
  /** Gives the panel the keys and the gamepad, until they are handed back to the green. */
  focus(): void;
}

interface LobbyProps extends Omit<NextRoundProps, "onChoose"> {
  handle: RefObject<LobbyHandle | null>;
  inviteLink?: string;
  onOpen(sheet: Sheet): void;
}

/** Beside the warm-up green: the way in for those who are still to come, and the way on. */
export function Lobby(props: LobbyProps): JSX.Element {
  const { session, hud, title, inviteLink: link, device, handle, onOpen } = props;
  const { code, me, team, isScreen, isHost } = hud;
  const phone = team.find(({ bot, connected }) => connected && !bot);
  const panel = useRef<HTMLElement>(null);
  const [focused, setFocused] = useState(false);
  useImperativeHandle(handle, () => ({
    focus: () =>
      panel.current
        ?.querySelector<HTMLElement>(isHost ? ".primary" : "button")
        ?.focus({ focusVisible: true }),
  }));

  return (
    <section
      ref={panel}
      class="lobby card"
      aria-label={text.invite.title}
      data-menu={(focused && panel.current?.contains(document.activeElement)) || undefined}
      onFocusIn={() => setFocused(true)}
      onFocusOut={() => setFocused(false)}
    >
      <div class="lobby-invite">
        <InviteQr link={link} />
        <div>
          <p>{isScreen ? text.screen.scan : text.invite.scan}</p>
          <RoomCode code={code} />
          {!isScreen && <CopyInvite small link={link} />}
        </div>
      </div>
      <LinkReach link={link} />
      <NextRound {...{ session, hud, title, device }} onChoose={() => onOpen("round")} />
      {isScreen && isHost && phone && (
        <Button
          small
          kind="quiet"
          icon="crown"
          onClick={() => session.send("makeHost", { sessionId: phone.sessionId })}
        >
          {text.room.makeHost(phone.name)}
        </Button>
      )}
      {!isScreen && (
        <div class="lobby-more row">
          {me && (
            <Button small kind="quiet" icon="eye" onClick={() => session.send("watch", {})}>
              {text.room.watch}
            </Button>
          )}
          <Button small kind="quiet" icon="screen" onClick={() => becomeScreen(session)}>
            {text.screen.title}
          </Button>
        </div>
      )}
      <button
        type="button"
        hidden
        data-close
        onClick={() => (document.activeElement as HTMLElement).blur()}
      />
    </section>
  );
}
