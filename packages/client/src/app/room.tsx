import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { connect } from "../net/connect.ts";
import type { Session } from "../net/session.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { pageState } from "../ui/history.ts";
import { Play } from "../ui/play.tsx";
import { recall } from "./memory.ts";
import { codeFrom, type NewRoom, navigate, roomQuery, setAddress } from "./navigate.ts";
import { Welcome } from "./welcome.tsx";

function codeInAddress(): string | undefined {
  const typed = new URLSearchParams(location.search).get("room");
  // A code with nothing usable in it is still a wrong code, and no wish for a new room.
  return typed ? codeFrom(typed) || "0" : undefined;
}

function Room({ name }: { name: string }): JSX.Element | undefined {
  const [session, setSession] = useState<Session>();
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    const joined = connect({ ...(pageState() as NewRoom | undefined), name, code: codeInAddress() });
    // With the code in the address, a reload comes back here.
    const stop = joined.subscribe(() => {
      const code = joined.confirmed()?.code;
      if (!code) return;
      setAddress(roomQuery(code));
      stop();
    });
    setSession(joined);
    return () => {
      stop();
      // Back is easily pressed by accident, so it keeps the seat.
      joined.close();
    };
  }, [attempt]);

  function leave(): void {
    session?.leave();
    navigate("");
  }

  return session && <Play session={session} onLeave={leave} onRetry={() => setAttempt(attempt + 1)} />;
}

/** Whoever has played here before goes straight in. */
export function RoomPage(): JSX.Element {
  const [name, setName] = useState(recall("name"));
  if (name !== undefined) return <Room name={name} />;
  const invited = codeInAddress() !== undefined;
  return (
    <Welcome line={invited ? text.front.invited : text.front.tagline} onEnter={setName}>
      <Button kind="primary" class="big" type="submit" icon="play">
        {invited ? text.front.join : text.front.play}
      </Button>
    </Welcome>
  );
}
