import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { seatStyle } from "../../scene/colours.ts";
import { playCue } from "../../sound/sounds.ts";
import { ending as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useArmed } from "../../ui/confirm.tsx";
import { downloadFile } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";
import { Ranking } from "../ranking/ranking.tsx";
import { useResult } from "../ranking/use-result.ts";
import { AWARD_ICONS } from "./award-icons.ts";
import { Layer } from "./layer.tsx";
import { drawResult } from "./result-picture.ts";
import { resultWords } from "./result-words.ts";
import type { BuiltRound } from "./use-highlights.ts";

/** With more awards than this, they are set small. */
const ROOMY = 9;

interface AwardsProps extends GameProps {
  round: BuiltRound;
  onWatch(): void;
  onClose(): void;
}

export function Awards({ round, session, hud, onWatch, onClose }: AwardsProps): JSX.Element {
  const result = resultWords(hud, round.awards);
  const { score, against, detail, awards } = result;
  const standing = useResult(session, hud);
  const armed = useArmed();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    playCue("underPar");
    list.current?.querySelector(".mine")?.scrollIntoView({ block: "center" });
  }, []);

  /** Safari copies only what it is promised during the click. */
  function copyPicture(): void {
    navigator.clipboard.write([new ClipboardItem({ "image/png": drawResult(result) })]).then(
      () => toast(words.copied),
      () => toast(words.notCopied),
    );
  }

  async function savePicture(): Promise<void> {
    downloadFile("Oneball.png", await drawResult(result));
  }

  return (
    <Layer
      class={`awards stack ${awards.length > ROOMY ? "crowded" : ""}`}
      label={text.card.awards}
      onClose={onClose}
    >
      <div class="awards-total row">
        <b>{score}</b>
        <div>
          <h1>{against}</h1>
          <p>{detail}</p>
        </div>
      </div>
      <Ranking hud={hud} result={standing} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys have to scroll it */}
      <ul ref={list} tabIndex={0} aria-label={text.card.awards} style={{ "--awards": awards.length }}>
        {awards.map(({ seat, deed, title, name, reason }, place) => (
          <li
            key={`${seat} ${name}`}
            class={`card ${seat === hud.me?.seat && name === hud.me.name ? "mine" : ""}`}
            style={{ "--place": place, ...seatStyle(seat) }}
          >
            <Icon icon={{ path: AWARD_ICONS[deed] }} />
            <h2>{title}</h2>
            <bdi class="clip">{name}</bdi>
            <p>{reason}</p>
          </li>
        ))}
      </ul>
      {round.incomplete && <p class="awards-note">{words.lost}</p>}
      <div class="awards-actions">
        <Button kind="primary" data-close onClick={() => armed && onClose()}>
          {text.card.title}
        </Button>
        {round.clips.length > 0 && <Button onClick={onWatch}>{words.highlights}</Button>}
        {/* Over plain HTTP a browser has no way to copy a picture. */}
        {"ClipboardItem" in window && navigator.clipboard && (
          <Button onClick={copyPicture}>{words.copy}</Button>
        )}
        <Button onClick={savePicture}>{words.save}</Button>
      </div>
    </Layer>
  );
}
