import type { Hole } from "@oneball/shared/course/format";
import { NOBODY } from "@oneball/shared/match/world";
import { clockTime } from "@oneball/shared/replay/clock";
import type { Replay } from "@oneball/shared/replay/format";
import { missingTicks, playedPar, pucksAt, stateAt, worldAt } from "@oneball/shared/replay/playback";
import { posesOf } from "@oneball/shared/replay/poses";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Stage } from "../scene/stage-types.ts";
import { playEvent } from "../sound/sounds.ts";
import { holeName } from "../text/holes.ts";
import { replay as words } from "../text/later.ts";
import { shownName } from "../text/names.ts";
import { text } from "../text/text.ts";
import { Badge } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ClearArea } from "../ui/clear-area.tsx";
import { download } from "../ui/download.ts";
import { StageView } from "../ui/stage-view.tsx";
import { type Verdicts, VerdictsLayer } from "../verdicts/verdicts.tsx";
import { attachFreeCamera, attachKeys } from "./controls.ts";
import { advance, createPlayhead } from "./playhead.ts";
import { Transport } from "./transport.tsx";
import { verdictsBetween } from "./verdicts.ts";

const SAVE = { path: "M12 4v11M7 10l5 5 5-5M5 20h14" };

interface PlaybackProps {
  replay: Replay;
  /** Where it came from, which is then what is saved. */
  file?: File;
  closeLabel: string;
  onClose(): void;
  /** Whose round it is. */
  title?: string;
  /** It has played to its end. */
  onEnd?(): void;
}

function Caption({ replay: { track }, tick }: { replay: Replay; tick: number }): JSX.Element {
  const { phase, strokes, turn, putter } = stateAt(track, tick);
  const puck = pucksAt(track, tick).find(({ seat }) => seat === (phase === "aiming" ? turn : putter));
  const line =
    phase === "aiming" || phase === "rolling"
      ? words.stroke(strokes + Number(phase === "aiming"))
      : text.news[phase];
  return (
    <p class="replay-caption row">
      <b>{line}</b>
      {phase === "sunk" || phase === "conceded" ? text.news.strokes(strokes) : undefined}
      {puck && <Badge seat={puck.seat} name={shownName(puck.name)} />}
      {puck && <bdi class="clip">{shownName(puck.name)}</bdi>}
    </p>
  );
}

/** A replay on a stage of its own, shown from its track alone. */
export function Playback({ replay, file, closeLabel, onClose, title, onEnd }: PlaybackProps): JSX.Element {
  const { track, course } = replay;
  const hole = course.holes[replay.hole] as Hole;
  const [head] = useState(() => createPlayhead(track));
  const [stage, setStage] = useState<Stage>();
  const camera = stage?.camera;
  const verdicts = useRef<Verdicts>(null);
  const [, setShown] = useState("");
  const lastFrame = useRef<number | undefined>(undefined);

  function begin(stage: Stage, canvas: HTMLCanvasElement): () => void {
    const controls = new AbortController();
    stage.camera.setView("free");
    attachFreeCamera(canvas, stage.camera, controls.signal);
    attachKeys(head, stage.camera, onClose, controls.signal);
    void stage.prepare(worldAt(replay, head.tick)).then(() => setStage(stage));
    return () => controls.abort();
  }

  function draw(stage: Stage, now: number): void {
    const before = head.tick;
    const events = advance(head, now - (lastFrame.current ?? now));
    lastFrame.current = now;
    const seated = new Map(
      pucksAt(track, head.tick).map(({ seat, name }) => [seat, { sessionId: "", name }]),
    );
    const [world, players] = [worldAt(replay, head.tick), { seated, me: NOBODY, poses: posesOf(track) }];
    stage.draw(world, players, now);
    for (const touch of verdictsBetween(track, before, head.tick)) verdicts.current?.tell(touch);
    verdicts.current?.follow(world, players, now);
    for (const event of events) {
      stage.show(event);
      playEvent(event);
    }
    if (before < track.to && head.tick === track.to) onEnd?.();
    setShown(`${Math.round(head.tick)} ${head.playing} ${head.speed}`);
  }

  return (
    <section class="replay fill" aria-label={words.replay} data-menu>
      <StageView onStage={begin} onFrame={stage && draw} />
      {stage && <VerdictsLayer stage={stage} verdicts={verdicts} />}
      {camera && <ClearArea camera={camera} />}
      <header class="replay-sign glass">
        <p class="muted">
          <bdi>{title ?? words.replay}</bdi> · {text.hud.hole(replay.hole + 1, course.holes.length)} ·{" "}
          {text.hud.par(playedPar(replay))}
        </p>
        <h1>{holeName(hole)}</h1>
        <Caption replay={replay} tick={head.tick} />
        {missingTicks(track) > 0 && <p class="muted">{words.cutShort(clockTime(missingTicks(track)))}</p>}
      </header>
      <Transport head={head} />
      <p class="replay-hint">{matchMedia("(pointer: coarse)").matches ? words.lookByTouch : words.look}</p>
      <div class="replay-tools row">
        <IconButton kind="glass" icon="target" label={text.menu.resetView} onClick={() => camera?.reset()} />
        <Button
          kind="glass"
          icon={SAVE}
          aria-label={words.save}
          onClick={() => download(`${hole.name}.replay`, file ?? JSON.stringify(replay))}
        >
          <span>{words.save}</span>
        </Button>
        <IconButton kind="glass" icon="close" label={closeLabel} data-close onClick={onClose} />
      </div>
    </section>
  );
}
