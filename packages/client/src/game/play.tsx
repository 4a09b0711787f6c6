import { NOBODY } from "@oneball/shared/match/world";
import type { Ball } from "@oneball/shared/motion/ball";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Controller, createController, initialInputState } from "../input/controller.ts";
import { attachKeyboard, type Shortcut } from "../input/keyboard.ts";
import { attachPad } from "../input/pad-play.ts";
import { attachPointer } from "../input/pointer.ts";
import type { Frame, Session } from "../net/session.ts";
import { createForecaster } from "../scene/play/forecaster.ts";
import type { Players, Stage } from "../scene/stage-types.ts";
import { playCue, playEvent } from "../sound/sounds.ts";
import { usePreference } from "../storage/preferences.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Waiting } from "../ui/notice.tsx";
import { StageView } from "../ui/stage-view.tsx";
import { type Verdicts, VerdictsLayer } from "../verdicts/verdicts.tsx";
import { Ended } from "./ended.tsx";
import { type DrawInstead, useEnding } from "./ending/use-ending.ts";
import { BallOverlay, type BallOverlayHandle } from "./hud/ball-overlay.tsx";
import { Hud } from "./hud/hud.tsx";
import { lessonFor } from "./hud/lessons.ts";
import { useHudState } from "./hud-state.ts";
import type { PlayProps } from "./play-props.ts";
import { RecordProgress } from "./progress/record-progress.tsx";
import { Signing } from "./ranking/signing.tsx";

const Ending = lazy(async () => (await import("./ending/ending.tsx")).Ending);
const Race = lazy(async () => (await import("./ghost/race.tsx")).Race);
const Reactions = lazy(async () => (await import("./reactions/reactions.tsx")).Reactions);

declare global {
  interface Window {
    /** The game in play, for the browser's console and for tests. */
    oneball?: { session: Session; stage: Stage };
  }
}

function present(stage: Stage, { world, events, pings }: Frame, players: Players, now: number): void {
  for (const event of events) {
    stage.show(event);
    playEvent(event, players.me);
  }
  for (const ping of pings) {
    const [from = NOBODY] =
      [...players.seated].find(([, { sessionId }]) => sessionId === ping.sessionId) ?? [];
    stage.ping(ping, from);
    playCue("ping");
  }
  stage.draw(world, players, now);
}

/** A game in play: the course, the controls and the HUD. It fills its positioned parent. */
export function Play(props: PlayProps): JSX.Element {
  const { session, onLeave, children } = props;
  const { link, hud } = useHudState(session);
  const [view, setView] = useState<{ stage: Stage; canvas: HTMLCanvasElement }>();
  const [controller, setController] = useState<Controller>();
  const [input, setInput] = useState(initialInputState);
  /** A replay or the drill is showing on top, with a canvas and keys of its own. */
  const [covered, setCovered] = useState(false);
  const ballOverlay = useRef<BallOverlayHandle>(null);
  const verdicts = useRef<Verdicts>(null);
  const [forecastsOf] = useState(createForecaster);
  const shortcuts = useRef<(shortcut: Shortcut) => void>(null);
  const seenBall = useRef<Ball | undefined>(undefined);
  const live = hud && link.name !== "ended";
  const takesInput = live && !covered;
  const reactionsMuted = usePreference("reactions") === "muted";
  const hasCompany = hud && hud.team.filter(({ bot }) => !bot).length + hud.spectators.length > 1;
  const ending = useEnding(hud);
  const drawInstead = useRef<DrawInstead>(null);
  const hasPlayed = !props.renderHud && !!hud?.code && (hud.strokes > 0 || hud.card.length > 0);
  const hint = hud && lessonFor(hud, input) === "puck" ? text.hints.yourPuck : undefined;

  useLayoutEffect(
    () =>
      session.onEvent((event) =>
        verdicts.current?.tell({
          ...event,
          name: session.confirmed()?.people.seated.get(event.seat)?.name ?? "",
        }),
      ),
    [session],
  );

  useLayoutEffect(() => {
    if (!view || !takesInput) return;
    const { stage, canvas } = view;
    const controls = new AbortController();
    const { signal } = controls;
    const controller = createController(session, stage, setInput, signal);
    const onShortcut = (shortcut: Shortcut): void => shortcuts.current?.(shortcut);
    attachPointer(
      canvas,
      stage,
      controller,
      { seenBall: () => seenBall.current, showPull: (pull) => ballOverlay.current?.showPull(pull) },
      signal,
    );
    attachKeyboard(stage, controller, onShortcut, signal);
    attachPad(stage, controller, onShortcut, signal);
    setController(controller);
    window.oneball = { session, stage };
    return () => {
      controls.abort();
      window.oneball = undefined;
    };
  }, [session, view, takesInput]);

  function draw(stage: Stage, now: number): void {
    const frame = live && session.frame(now);
    const confirmed = session.confirmed();
    if (!frame || !confirmed || covered || drawInstead.current?.(frame.world, now)) return;
    seenBall.current = frame.world.ball;
    const players = {
      seated: confirmed.people.seated,
      me: confirmed.seat,
      hint,
      distant: confirmed.isScreen,
      forecasts: forecastsOf(frame.exact),
    };
    present(stage, frame, players, now);
    verdicts.current?.follow(frame.world, players, now);
    ballOverlay.current?.follow(stage, frame.world);
  }

  return (
    <div class="play fill" data-link={link.name}>
      <StageView onStage={(stage, canvas) => setView({ stage, canvas })} onFrame={draw} />
      {live && view && controller && (
        <Signing session={session}>
          {!covered && <VerdictsLayer stage={view.stage} verdicts={verdicts} />}
          <BallOverlay ballOverlay={ballOverlay} hud={hud} input={input} />
          {props.renderHud?.({ stage: view.stage, input, shortcuts }) ?? (
            <Hud
              {...props}
              {...{ link, hud, controller, input, shortcuts, ending }}
              stage={view.stage}
              onCover={setCovered}
            />
          )}
          {hasPlayed && (
            <Ending
              optional={!ending.isOpen}
              stage={view.stage}
              {...{ session, hud, ending, covered, drawInstead }}
            />
          )}
          {!!hud.code && hud.me && !props.renderHud && <RecordProgress session={session} hud={hud} />}
          {(hasPlayed || hud.ghost !== "") && !props.renderHud && (
            <Race optional session={session} hud={hud} stage={view.stage} />
          )}
          {hasCompany && !reactionsMuted && !covered && (
            <Reactions optional session={session} {...view} maySend={!hud.isScreen} />
          )}
        </Signing>
      )}
      {children}
      {link.name === "ended" && <Ended why={link.why} {...props} />}
      {link.name !== "ended" && !hud && (
        <Waiting label={text.link.joining}>
          <Button kind="glass" small onClick={onLeave}>
            {text.hud.cancel}
          </Button>
        </Waiting>
      )}
    </div>
  );
}
