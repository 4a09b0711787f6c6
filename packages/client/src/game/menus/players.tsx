import { NOBODY, SEATS } from "@oneball/shared/match/world";
import type { Person } from "@oneball/shared/protocol/people";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Check } from "../../ui/check.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { RenameDialog } from "./rename.tsx";
import type { SheetProps } from "./sheets.ts";

const SkinDialog = lazy(async () => (await import("../progress/skin-dialog.tsx")).SkinDialog);

/** The tick moves at once, and goes back if the server does not take it. */
function Lock({ session, locked }: { session: Session; locked: boolean }): JSX.Element {
  const [wanted, setWanted] = useState<boolean>();
  useLayoutEffect(() => session.subscribe((failure) => failure && setWanted(undefined)), [session]);
  useLayoutEffect(() => setWanted(undefined), [locked]);

  function change(checked: boolean): void {
    setWanted(checked);
    session.send("lock", { locked: checked });
  }

  return <Check class="lock" label={text.menu.lock} checked={wanted ?? locked} onChange={change} />;
}

export function Players({ session, hud, onOpen }: SheetProps): JSX.Element {
  const { team, spectators, me, host, isHost, locked, removed, code } = hud;
  const { menu } = text;
  const seatFree = team.length < SEATS;
  const [confirmation, ask] = useConfirm();
  const [renaming, setRenaming] = useState<string>();
  const [choosingSkin, setChoosingSkin] = useState(false);

  function remove({ sessionId, name }: Person, bot: boolean, { detail: clicks }: MouseEvent): void {
    // The next row has slid under the pointer by a double click's second press.
    if (clicks > 1) return;
    const onConfirm = (): void => session.send("remove", { sessionId });
    if (bot) onConfirm();
    else ask({ words: text.confirm.remove(name), onConfirm });
  }

  function row(person: Person, seat: number, state: string | false, bot = false): JSX.Element {
    const { sessionId, name } = person;
    const isMe = sessionId === hud.sessionId;
    const notes = [isMe && menu.you, sessionId === host?.sessionId && menu.host, state].filter(Boolean);
    return (
      <li key={sessionId} class="row">
        <Badge seat={seat} name={name} />
        <span class="clip">{name}</span>
        <span class="muted">{notes.join(" · ")}</span>
        {isMe && code && (
          <IconButton small icon="pencil" label={menu.rename} onClick={() => setRenaming(name)} />
        )}
        {isMe && code && me && (
          <IconButton small icon="target" label={menu.skin} onClick={() => setChoosingSkin(true)} />
        )}
        {isHost && !isMe && !bot && state !== menu.away && (
          <IconButton
            small
            icon="crown"
            label={text.room.makeHost(name)}
            onClick={() => session.send("makeHost", { sessionId })}
          />
        )}
        {(isHost || bot) && !isMe && (
          <IconButton
            small
            icon="close"
            label={menu.remove(name)}
            onClick={(event) => remove(person, bot, event)}
          />
        )}
      </li>
    );
  }

  return (
    <>
      <ul class="people">
        {team.map((player) =>
          row(player, player.seat, player.bot ? menu.bot : !player.connected && menu.away, player.bot),
        )}
        {spectators.map((spectator) => row(spectator, NOBODY, menu.watching))}
      </ul>
      <div class="row wrap spread">
        {!me && !hud.isScreen && (
          <Button kind="primary" disabled={!hud.maySit} onClick={() => session.send("sit", undefined)}>
            {menu.sit}
          </Button>
        )}
        {code && (
          <Button icon="invite" onClick={() => onOpen("invite")}>
            {text.invite.button}
          </Button>
        )}
        {!hud.tournament && (
          <Button icon="bot" disabled={!seatFree} onClick={() => session.send("addBot", undefined)}>
            {menu.addBot}
          </Button>
        )}
      </div>
      {code && isHost && <Lock session={session} locked={locked} />}
      {locked && !isHost && <p class="muted">{menu.locked}</p>}
      {isHost && removed > 0 && (
        <Button small onClick={() => session.send("readmit", undefined)}>
          {menu.readmit(removed)}
        </Button>
      )}
      {confirmation}
      {choosingSkin && <SkinDialog session={session} onClose={() => setChoosingSkin(false)} />}
      {renaming !== undefined && (
        <RenameDialog session={session} name={renaming} onClose={() => setRenaming(undefined)} />
      )}
    </>
  );
}
