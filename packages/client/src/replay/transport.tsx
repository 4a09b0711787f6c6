import { SEAT_COLOURS } from "@oneball/shared/protocol/people";
import { clockTime } from "@oneball/shared/replay/clock";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { replay as words } from "../text/later.ts";
import { language } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { type Playhead, SPEEDS, seek, skipPutt, togglePlaying } from "./playhead.ts";

const EARLIER = { path: "M6 5v14M19 5v14L9 12z" };
const LATER = { path: "M18 5v14M5 5v14l10-7z" };
const MARKED = new Set(["putt", "touch", "splash", "fall", "sunk"]);
/** No real hole has as many, and no slider has room for more. */
const MAX_MARKERS = 300;

/** The hole's events along the slider, in the colours of those who made it. */
function EventMarkers({ track: { moments, from, to } }: Playhead): JSX.Element {
  const marked = moments.filter(({ kind }) => MARKED.has(kind)).slice(0, MAX_MARKERS);
  return (
    <div class="replay-marks" aria-hidden="true">
      {marked.map(({ kind, tick, seat }) => (
        <i
          key={`${kind} ${tick} ${seat}`}
          data-kind={kind}
          style={{ left: `${(100 * (tick - from)) / (to - from)}%`, color: SEAT_COLOURS[seat] }}
        />
      ))}
    </div>
  );
}

/** It changes the playhead in place. Its owner draws it again whenever that has changed. */
export function Transport({ head }: { head: Playhead }): JSX.Element {
  const { from, to } = head.track;
  const markers = useMemo(() => <EventMarkers {...head} />, [head]);
  const time = clockTime(head.tick - from);
  const hold = (held: boolean) => (): void => {
    head.held = held;
  };

  return (
    <div class="replay-transport glass">
      <div class="replay-slider">
        {markers}
        <input
          type="range"
          aria-label={words.position}
          aria-valuetext={time}
          min={0}
          max={to - from}
          value={Math.round(head.tick - from)}
          onInput={({ currentTarget }) => seek(head, from + currentTarget.valueAsNumber)}
          onPointerDown={hold(true)}
          onPointerUp={hold(false)}
          onPointerCancel={hold(false)}
        />
      </div>
      <div class="replay-buttons row">
        <IconButton icon={EARLIER} label={words.earlierPutt} onClick={() => skipPutt(head, -1)} />
        <IconButton
          kind="primary"
          autofocus
          icon={head.playing ? "pause" : "play"}
          label={head.playing ? words.pause : words.play}
          onClick={() => togglePlaying(head)}
        />
        <IconButton icon={LATER} label={words.laterPutt} onClick={() => skipPutt(head, 1)} />
      </div>
      <p class="replay-time">
        {time} <span class="muted">/ {clockTime(to - from)}</span>
      </p>
      <fieldset class="replay-speeds row" aria-label={words.speed}>
        {SPEEDS.map((speed) => (
          <Button
            key={speed}
            small
            kind={speed === head.speed ? "plain" : "quiet"}
            aria-pressed={speed === head.speed}
            onClick={() => Object.assign(head, { speed })}
          >
            {speed.toLocaleString(language)}×
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
