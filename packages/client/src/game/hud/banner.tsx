import { rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { holeName } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import type { GameProps, HudState } from "../hud-state.ts";
import { Scorecard } from "../menus/scorecard.tsx";
import { Chain, useSinkingChain } from "./chain.tsx";
import "./banner.css";

const INTRO_MS = 2400;

interface Headline {
  tone: "intro" | "good" | "plain" | "bad";
  title: string;
  detail?: string;
}

function resultOf({ mode, phase, strokes, par, holeResults }: HudState): Headline | undefined {
  const { news } = text;
  const practice = !rulesOf(mode).scored;
  if (phase === "splash" || phase === "fall")
    return { tone: "bad", title: news[phase], detail: practice ? undefined : news.penalty };
  if (phase === "conceded") return { tone: "bad", title: news.conceded, detail: news.strokes(strokes) };
  if (phase !== "sunk") return undefined;
  if (practice) return { tone: "good", title: news.sunk };
  const sinker = holeResults.at(-1)?.sinker;
  return {
    tone: strokes <= par ? "good" : "plain",
    title: strokes === 1 ? news.ace : (news.scores[strokes - par + 3] ?? news.sunk),
    detail: news.strokes(strokes) + (sinker ? `, ${news.sankBy(sinker)}` : ""),
  };
}

interface BannerProps extends GameProps {
  onWatch?(): void;
}

/** The name of a new hole, and how a stroke or a hole ended. It comes only from what the server has confirmed. */
export function Banner({ session, hud, onWatch }: BannerProps): JSX.Element {
  const { hole, holeNumber, holeTick, course, mode, phase, strokes } = hud;
  const chain = useSinkingChain(session, hud);
  const [introduced, setIntroduced] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(setIntroduced, INTRO_MS, holeTick);
    return () => clearTimeout(timer);
  }, [holeTick]);

  const isNew = !hud.lobby && introduced !== holeTick && phase === "aiming" && strokes === 0;
  const facts = !rulesOf(mode).scored
    ? undefined
    : `${text.hud.hole(holeNumber, course.holes.length)} · ${text.hud.par(hud.par)}`;
  const headline =
    resultOf(hud) ?? (isNew ? { tone: "intro", title: holeName(hole), detail: facts } : undefined);
  const holeOver = rulesOf(mode).scored && (phase === "sunk" || phase === "conceded");

  return (
    <>
      <div class="banner-place" role="status">
        {headline && (
          <div key={headline.title} class={`banner ${headline.tone}`}>
            <strong>{headline.title}</strong>
            {headline.detail && <p class="glass">{headline.detail}</p>}
            {chain.length > 0 && <Chain chain={chain} />}
          </div>
        )}
      </div>
      {holeOver && (
        <div class="between card stack">
          <Scorecard hud={hud} onlyCurrentNine />
          {onWatch && (
            <Button small kind="quiet" icon="again" onClick={onWatch}>
              {text.card.watch}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
