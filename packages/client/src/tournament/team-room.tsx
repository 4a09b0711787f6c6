import type { Entry, TeamChoice } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Drill } from "../drill/launcher.tsx";
import { Play } from "../game/play.tsx";
import { navigate } from "../navigation/navigate.ts";
import { connect, thisSite } from "../net/connect.ts";
import { cancelLeaving, closeUnlessLeft, leaveRoom } from "../net/leaving.ts";
import { loadBuild } from "../net/load-build.ts";
import type { Session } from "../net/session.ts";
import { getPreference, getSkin } from "../storage/preferences.ts";
import type { SeatClaim } from "../storage/seats.ts";
import { tournament as words } from "../text/later.ts";
import { Button } from "../ui/button.tsx";
import { Leaders, WaitingPanel } from "./in-hud.tsx";
import { OrganiserButton, type TournamentProps } from "./organiser.tsx";
import { Podium } from "./podium.tsx";
import { Settings, Status } from "./status.tsx";
import { Table } from "./table.tsx";

interface TeamRoomProps extends TournamentProps {
  seat: SeatClaim;
  entry: Entry;
  onChoose(choice: TeamChoice): void;
  onRetry(): void;
}

function Details({ standings, onChanged, entry, onChoose }: TeamRoomProps): JSX.Element {
  const mayChoose = standings.phase === "gathering";
  return (
    <>
      <Settings standings={standings} />
      <Status standings={standings} />
      {standings.phase === "ended" && <Podium standings={standings} />}
      <Table standings={standings} mine={entry.team} onChoose={mayChoose ? onChoose : undefined} />
      <div class="dialog-actions">
        <OrganiserButton standings={standings} onChanged={onChanged} />
        {mayChoose && (
          <Button icon="invite" onClick={() => onChoose("new")}>
            {words.newTeam}
          </Button>
        )}
      </div>
    </>
  );
}

/** The address stays the tournament's, so a link that is copied from it gives no team's room away. */
export function TeamRoom(props: TeamRoomProps): JSX.Element | undefined {
  const { standings, seat, entry, onRetry } = props;
  const { code } = standings;
  const [session, setSession] = useState<Session>();

  useLayoutEffect(() => {
    cancelLeaving(entry.room);
    const site = { ...thisSite(seat.token), loadBuild: (build: string) => loadBuild(build, code) };
    const joined = connect({ name: getPreference("name"), skin: getSkin(), code: entry.room }, site);
    seat.keep(code);
    const stop = joined.subscribe(() => {
      const link = joined.link();
      if (link.name === "ended") seat.release(link.why);
    });
    setSession(joined);
    return () => {
      stop();
      closeUnlessLeft(joined);
    };
  }, []);

  function leave(): void {
    if (session) leaveRoom(session);
    navigate("");
  }

  return (
    session && (
      <Play
        session={session}
        onLeave={leave}
        onRetry={onRetry}
        renderDrill={(close) => <Drill onPlay={close} onBack={close} />}
        tournament={{
          isOver: standings.phase === "ended",
          details: <Details {...props} />,
          renderInHud(hud, onOpen) {
            const shown = { ...props, mine: entry.team, onOpen };
            if (hud.tournament && hud.lobby) return <WaitingPanel {...shown} />;
            return hud.tournament && <Leaders {...shown} />;
          },
        }}
      />
    )
  );
}
