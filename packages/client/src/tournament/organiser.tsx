import type { Standings } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { useConfirm } from "../ui/confirm.tsx";
import { isOrganiser, organise } from "./requests.ts";
import { useRequest } from "./use-request.ts";

export interface TournamentProps {
  standings: Standings;
  /** This page has changed the tournament, so the standings are out of date. */
  onChanged(): void;
}

/** Start, and then End. Only the browser that opened the tournament has it. */
export function OrganiserButton({ standings, onChanged }: TournamentProps): JSX.Element | null {
  const { code, phase, teams } = standings;
  const [isBusy, run] = useRequest();
  const [confirmation, ask] = useConfirm();
  const act = (action: "start" | "end"): void => run(() => organise(code, action).then(onChanged));
  if (!isOrganiser(code) || phase === "ended") return null;

  if (phase !== "playing") {
    const isReady = phase === "gathering" && teams.length > 0 && !isBusy;
    return (
      <Button key="start" kind="primary" icon="play" disabled={!isReady} onClick={() => act("start")}>
        {text.lobby.start}
      </Button>
    );
  }
  return (
    <>
      <Button
        kind="danger"
        icon="flag"
        disabled={isBusy}
        onClick={() => ask({ words: words.confirmEnd, onConfirm: () => act("end") })}
      >
        {words.confirmEnd[2]}
      </Button>
      {confirmation}
    </>
  );
}
