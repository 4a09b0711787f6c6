import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Drill } from "../drill/launcher.tsx";
import { Play } from "../game/play.tsx";
import { pageState } from "../navigation/history.ts";
import {
  codeFrom,
  type NewRoom,
  navigate,
  openRoom,
  redirect,
  roomQuery,
  screenQuery,
  setAddress,
} from "../navigation/navigate.ts";
import { connect, thisSite } from "../net/connect.ts";
import { cancelLeaving, closeUnlessLeft, leaveRoom } from "../net/leaving.ts";
import type { Session } from "../net/session.ts";
import { getPreference, getSkin } from "../storage/preferences.ts";
import { claimSeat } from "../storage/seats.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { CodeForm } from "./code-form.tsx";
import { Welcome } from "./welcome.tsx";

function codeInAddress(): string | undefined {
  const typed = new URLSearchParams(location.search).get("room");
  // A code with nothing usable in it is still a wrong code, and no wish for a new room.
  return typed ? codeFrom(typed) || "0" : undefined;
}

function isScreenInAddress(): boolean {
  return new URLSearchParams(location.search).has("screen");
}

function WrongCode(): JSX.Element {
  const [title, detail] = text.endings.noRoom;
  const typed = new URLSearchParams(location.search).get("room") ?? "";
  return (
    <Notice title={title} detail={detail}>
      <CodeForm typed={typed} onCode={(code) => redirect(roomQuery(code))} />
      <Button onClick={() => openRoom()}>{text.link.newRoom}</Button>
      <Button onClick={() => navigate("")}>{text.home}</Button>
    </Notice>
  );
}

function Room({ watch }: { watch: boolean }): JSX.Element | undefined {
  const [session, setSession] = useState<Session>();
  const [wrongCode, setWrongCode] = useState(false);
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    cancelLeaving(codeInAddress());
    const seat = claimSeat(codeInAddress(), attempt > 0);
    const request = {
      ...(pageState() as NewRoom | undefined),
      name: isScreenInAddress() ? text.screen.title : getPreference("name"),
      skin: getSkin(),
      code: codeInAddress(),
      watch,
      screen: isScreenInAddress(),
    };
    const joined = connect(request, thisSite(seat.token));
    let isIn = false;
    const stop = joined.subscribe(() => {
      const link = joined.link();
      const { code, isScreen = false } = joined.confirmed() ?? {};
      if (link.name === "ended") seat.release(link.why);
      setWrongCode(link.name === "ended" && link.why === "noRoom" && !code);
      if (!code || link.name !== "playing" || (isIn && isScreen === isScreenInAddress())) return;
      if (!isIn) seat.keep(code);
      isIn = true;
      // With the code in the address, a reload comes back here.
      setAddress(isScreen ? screenQuery(code) : roomQuery(code));
    });
    setSession(joined);
    return () => {
      stop();
      closeUnlessLeft(joined);
      seat.release();
    };
  }, [attempt]);

  function leave(): void {
    if (session) leaveRoom(session);
    navigate("");
  }

  if (wrongCode) return <WrongCode />;
  return (
    session && (
      <Play
        session={session}
        onLeave={leave}
        onRetry={() => setAttempt(attempt + 1)}
        renderDrill={(close) => <Drill onPlay={close} onBack={close} />}
      />
    )
  );
}

/** Whoever has played here before goes straight in. */
export function RoomPage(): JSX.Element {
  const [entered, setEntered] = useState(getPreference("name") !== undefined || isScreenInAddress());
  const [watch, setWatch] = useState(false);
  if (entered) return <Room watch={watch} />;
  const invited = codeInAddress() !== undefined;

  function enter(choice?: string): void {
    setWatch(choice === "watch");
    setEntered(true);
  }

  return (
    <Welcome line={invited ? text.front.invited : text.front.tagline} onEnter={enter}>
      <Button kind="primary" class="big" type="submit" icon="play">
        {invited ? text.front.join : text.front.play}
      </Button>
      {invited && (
        <div class="row">
          <Button type="submit" value="watch" icon="eye">
            {text.room.watch}
          </Button>
          <Button icon="screen" onClick={() => redirect(screenQuery(codeInAddress() ?? ""))}>
            {text.screen.title}
          </Button>
        </div>
      )}
    </Welcome>
  );
}
