import type { World } from "@oneball/shared/match/world";
import type { NamedEvent, NamedTouch } from "@oneball/shared/protocol/play-events";
import type { JSX, RefObject } from "preact";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import { seatStyle } from "../scene/colours.ts";
import type { Players, Stage } from "../scene/stage-types.ts";
import { playVerdict } from "../sound/sounds.ts";
import { shownName } from "../text/names.ts";
import { text } from "../text/text.ts";
import { Icon } from "../ui/icon.tsx";
import { type Callout, layOut } from "./layout.ts";
import "./verdicts.css";

/** In milliseconds. */
const VERDICT_MS = 2800;
const CHAIN_MS = 1500;
/** They make way for a banner: sooner for the one that names the chain itself. */
const PENALTY_MS = 1100;
const SUNK_MS = 600;
/** More would hide a phone's green. */
const MOST = 3;

const SIGNS = { helped: "check", harmed: "close", neither: { path: "M6 9h12M6 15h12" } } as const;

/** With a place it is the touch's verdict, and without one the count of its chain. */
interface Shown extends Callout {
  touch: NamedTouch;
}

export interface Verdicts {
  tell(event: NamedEvent): void;
  /** Call after the stage has drawn the frame. */
  follow(world: World, players: Players, now: number): void;
}

interface VerdictsProps {
  stage: Stage;
  verdicts: RefObject<Verdicts | null>;
}

function withTouch(shown: Shown[], touch: NamedTouch): Shown[] {
  const verdicts = [...shown.filter(({ at }) => at), { touch, at: touch, lasts: VERDICT_MS }];
  const chain = touch.helped && touch.chain > 1 ? [{ touch, lasts: CHAIN_MS }] : [];
  return [...verdicts.slice(-MOST), ...chain];
}

function Verdict({ touch }: Shown): JSX.Element {
  const kind = touch.helped ? "helped" : touch.effect === "none" ? "neither" : "harmed";
  return (
    <>
      <p class={`verdict row ${kind}`}>
        <Icon icon={SIGNS[kind]} />
        <span>
          <bdi>{shownName(touch.name)}</bdi>
          {text.verdicts.effects(Math.abs(touch.centimetres))[touch.effect]}
        </span>
      </p>
      <i />
    </>
  );
}

/** What the server said of each touch, at its place, and the count of a chain at the ball. */
export function VerdictsLayer({ stage, verdicts }: VerdictsProps): JSX.Element {
  const [shown, setShown] = useState<Shown[]>([]);
  const holeTick = useRef<number | undefined>(undefined);

  useImperativeHandle(verdicts, () => ({
    tell(event: NamedEvent) {
      // A hidden page draws no frames, and would show these when they are long out of date.
      if (document.hidden || event.type === "putt") return;
      if (event.type !== "touch") {
        const lasts = event.type === "sink" ? SUNK_MS : PENALTY_MS;
        setShown((shown) => shown.filter(({ at }) => at).map((each) => Object.assign(each, { lasts })));
        return;
      }
      setShown((shown) => withTouch(shown, event));
      playVerdict(event);
      if (event.helped && event.chain > 1) stage.celebrateChain(event.chain);
    },
    follow(world: World, players: Players, now: number) {
      const sameHole = world.holeTick === (holeTick.current ?? world.holeTick);
      holeTick.current = world.holeTick;
      const isDue = ({ since = now, lasts }: Shown): boolean => sameHole && now < since + lasts;
      if (!shown.every(isDue)) setShown((shown) => shown.filter(isDue));
      layOut(shown, stage, world, players, now);
    },
  }));

  return (
    <div class="verdicts over-course" role="log">
      {shown.map((each) => {
        const { tick, seat, chain } = each.touch;
        return (
          <div
            key={`${tick} ${seat} ${!each.at}`}
            ref={(element) => void Object.assign(each, { element })}
            style={seatStyle(seat)}
          >
            {each.at ? (
              <Verdict {...each} />
            ) : (
              <p class="chain-count" style={{ "--count": chain }}>
                {text.verdicts.chain} ×{chain}
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}
