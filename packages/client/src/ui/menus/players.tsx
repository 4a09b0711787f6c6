import { NOBODY, SEATS } from "@oneball/shared/match/world";
import type { Person } from "@oneball/shared/protocol/people";
import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Badge } from "../badge.tsx";
import { Button, IconButton } from "../button.tsx";
import type { SheetProps } from "./card-dialog.tsx";

export function Players({ session, standing, onOpen }: SheetProps): JSX.Element {
  const { team, spectators, me, host, isHost, locked, code } = standing;
  const { menu } = text;
  const seatFree = team.length < SEATS;

  function row({ sessionId, name }: Person, seat: number, state: string | false): JSX.Element {
    const isMe = sessionId === standing.sessionId;
    const notes = [isMe && menu.you, sessionId === host?.sessionId && menu.host, state].filter(Boolean);
    return (
      <li key={sessionId} class="row">
        <Badge seat={seat} name={name} />
        <span class="clip">{name}</span>
        <span class="muted">{notes.join(" · ")}</span>
        {isHost && !isMe && (
          <IconButton
            small
            icon="close"
            label={menu.remove(name)}
            onClick={() => session.send("remove", { sessionId })}
          />
        )}
      </li>
    );
  }

  return (
    <>
      <ul class="people">
        {team.map((player) =>
          row(player, player.seat, player.bot ? menu.bot : !player.connected && menu.away),
        )}
        {spectators.map((spectator) => row(spectator, NOBODY, menu.watching))}
      </ul>
      <div class="row wrap spread">
        {!me && (
          <Button kind="primary" disabled={!standing.maySit} onClick={() => session.send("sit", undefined)}>
            {menu.sit}
          </Button>
        )}
        {code && (
          <Button icon="invite" onClick={() => onOpen("invite")}>
            {text.invite.button}
          </Button>
        )}
        <Button icon="bot" disabled={!seatFree} onClick={() => session.send("addBot", undefined)}>
          {menu.addBot}
        </Button>
      </div>
      {code && isHost && (
        <label class="row lock">
          <input
            type="checkbox"
            defaultChecked={locked}
            onChange={({ currentTarget }) => session.send("lock", { locked: currentTarget.checked })}
          />
          {menu.lock}
        </label>
      )}
      {locked && !isHost && <p class="muted">{menu.locked}</p>}
    </>
  );
}
