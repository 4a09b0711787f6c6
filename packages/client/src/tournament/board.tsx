import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CopyInvite, InviteQr, LinkReach, RoomCode, useInviteLink } from "../game/menus/invite.tsx";
import { FullScreenButton } from "../game/screen/full-screen.tsx";
import { keepDisplayAwake } from "../game/screen/wake-lock.ts";
import { navigate, roomQuery } from "../navigation/navigate.ts";
import type { EndReason } from "../net/session.ts";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { OrganiserButton, type TournamentProps } from "./organiser.tsx";
import { Podium } from "./podium.tsx";
import { isOrganiser } from "./requests.ts";
import { Settings, Status } from "./status.tsx";
import { Table } from "./table.tsx";
import "../ui/page-card.css";
import "./board.css";

/** A wide screen takes a second column past the first of these numbers of teams, and a third past the second. */
const COLUMN_TEAMS = [8, 22];

function Invite({ code }: { code: string }): JSX.Element {
  const link = useInviteLink(code);
  return (
    <>
      <InviteQr link={link} />
      <p>
        {text.screen.scan}
        <RoomCode code={code} />
      </p>
      <LinkReach link={link} />
      <div class="row wrap spread">
        <CopyInvite small link={link} />
        <Button small onClick={() => navigate(roomQuery(code))}>
          {words.playToo}
        </Button>
      </div>
    </>
  );
}

/** The organiser's page and the big screen: the way in, and every team. */
export function Board({ failure, ...props }: TournamentProps & { failure?: EndReason }): JSX.Element {
  const { standings } = props;
  const { code, phase, teams } = standings;
  const columns = 1 + COLUMN_TEAMS.filter((most) => teams.length > most).length;
  useEffect(keepDisplayAwake, []);

  return (
    <div
      class="striped-page board fill"
      data-menu
      data-columns={columns}
      style={{ "--columns": columns, "--rows": Math.ceil(teams.length / columns) }}
    >
      <header class="row">
        <div>
          <h1>{text.front.tournament}</h1>
          <Settings standings={standings} />
        </div>
        <FullScreenButton />
        <IconButton kind="glass" icon="close" label={text.home} onClick={() => navigate("")} />
      </header>
      <section
        class="board-side card stack"
        aria-label={phase === "ended" ? words.podium : text.invite.title}
      >
        {phase === "ended" ? <Podium standings={standings} /> : <Invite code={code} />}
        <OrganiserButton {...props} />
        {phase === "ended" && isOrganiser(code) && (
          <Button onClick={() => navigate("?tournament")}>{words.another}</Button>
        )}
      </section>
      <section class="board-teams card stack" aria-label={words.teams}>
        {failure ? (
          <p class="tournament-status" role="alert">
            {text.endings[failure][0]}
          </p>
        ) : (
          <Status standings={standings} />
        )}
        <Table standings={standings} />
      </section>
    </div>
  );
}
