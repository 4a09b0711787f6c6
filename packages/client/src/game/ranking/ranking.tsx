import { RECORD_LIMITS, type RoundResult } from "@oneball/shared/protocol/records";
import { clockTime } from "@oneball/shared/replay/clock";
import type { JSX } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { tableName } from "../../records/table-name.ts";
import { records as words } from "../../text/later.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import type { HudState } from "../hud-state.ts";
import { RecordsButton } from "./records-button.tsx";
import { OpenSigning } from "./signing.tsx";
import "./ranking.css";

interface RankingProps {
  hud: HudState;
  result?: RoundResult;
  /** With this, it leads to the table. */
  onCover?(covered: boolean): void;
}

function linesOf(result: RoundResult, { me }: HudState): [title: string, detail: string, note?: string] {
  if (result.unranked) return [words.unranked, words.why[result.unranked]];
  const { place, results, signed, maySign } = result;
  const title = results === 1 ? words.first : place === 1 ? words.best(results) : words.place(place, results);
  const detail = tableName(result);
  if (signed) return [title, detail, words.signed(signed.name)];
  if (maySign) return [title, detail, words.unsigned];
  // Past the table's end, only those who could otherwise sign are told whether there is room.
  if (place <= RECORD_LIMITS.listed) return [title, detail, words.signElsewhere];
  return [title, detail, me && words.tooLow(RECORD_LIMITS.listed)];
}

/** Where the round stands, or why it is not ranked, and the way to sign it. */
export function Ranking({ hud, result, onCover }: RankingProps): JSX.Element | undefined {
  const openSigning = useContext(OpenSigning);
  if (!result) return undefined;
  const { courseId, players, mode } = result;
  const ranked = result.unranked ? undefined : result;
  const [title, detail, note] = linesOf(result, hud);

  return (
    <section class={`ranking boxed row ${ranked?.place === 1 ? "best" : ""}`} aria-label={words.title}>
      <div role="status">
        <b>{title}</b> <span class="muted">{ranked && clockTime(ranked.ticks)}</span>
        <p class="muted">{detail}</p>
        {note && <p class="muted">{note}</p>}
      </div>
      {ranked?.maySign && (
        <Button kind="primary" small icon="pencil" onClick={() => openSigning(result.round)}>
          {words.sign}
        </Button>
      )}
      {onCover && result.unranked !== "course" && (
        <RecordsButton
          view={{ ...(hud.daily ? { date: hud.daily } : { courseId }), table: { players, mode } }}
          mine={ranked?.signed?.id}
          onCover={onCover}
        />
      )}
    </section>
  );
}

/** Tells everyone that the round has been signed, whatever they have open. */
export function useSignedNews(session: Session): void {
  const told = useRef("");
  useEffect(
    () =>
      session.onResult?.((result) => {
        if (result.unranked || !result.signed || result.signed.id === told.current) return;
        told.current = result.signed.id;
        toast(words.signed(result.signed.name));
      }),
    [session],
  );
}
