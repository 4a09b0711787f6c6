import { CHALLENGE_IDS } from "@oneball/shared/challenges/table";
import { challengeCourse } from "@oneball/shared/protocol/challenge";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Play } from "../game/play.tsx";
import { pageState } from "../navigation/history.ts";
import { type ChallengeOrigin, redirect } from "../navigation/navigate.ts";
import { connect, thisSite } from "../net/connect.ts";
import type { Session } from "../net/session.ts";
import { getPreference, getSkin } from "../storage/preferences.ts";
import { claimSeat } from "../storage/seats.ts";
import { challenge as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { ChallengeHud } from "./hud.tsx";

/** `?challenge=goldfish` opens a room of its own on that hole, so that a round which was left for it stays as it was. */
export function ChallengePage(): JSX.Element | undefined {
  const id = CHALLENGE_IDS.find((id) => id === new URLSearchParams(location.search).get("challenge"));
  const [origin] = useState(() => pageState() as ChallengeOrigin | undefined);
  const [session, setSession] = useState<Session>();
  const [attempt, setAttempt] = useState(0);
  const leaveLabel = origin ? words.back : text.home;
  const leave = (): void => redirect(origin?.back ?? "");

  useLayoutEffect(() => {
    if (!id) return undefined;
    const request = { name: getPreference("name"), skin: getSkin(), course: challengeCourse(id) };
    const joined = connect(request, thisSite(claimSeat(undefined, false).token));
    setSession(joined);
    return () => joined.leave();
  }, [attempt]);

  if (!id)
    return (
      <Notice title={words.unknown}>
        <Button onClick={leave}>{leaveLabel}</Button>
      </Notice>
    );
  return (
    session && (
      <Play
        {...{ session, leaveLabel }}
        onLeave={leave}
        onRetry={() => setAttempt(attempt + 1)}
        renderHud={(view) => <ChallengeHud {...view} {...{ session, origin, leaveLabel }} onLeave={leave} />}
      />
    )
  );
}
