import { rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controller } from "../../input/controller.ts";
import type { Shortcut } from "../../input/keyboard.ts";
import type { Link } from "../../net/session.ts";
import { getPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ClearArea } from "../../ui/clear-area.tsx";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { EndingState } from "../ending/use-ending.ts";
import { HoleReplay } from "../hole-replay.tsx";
import { type HudState, mayPause } from "../hud-state.ts";
import { Lobby, type LobbyHandle } from "../lobby/lobby.tsx";
import { useNextCourse } from "../lobby/next-course.ts";
import { CardDialog, useLastRound } from "../menus/card-dialog.tsx";
import { InviteDialog, useInviteLink } from "../menus/invite.tsx";
import { Menu } from "../menus/menu.tsx";
import { usePlayedCourses } from "../menus/round-picker.tsx";
import type { Sheet } from "../menus/sheets.ts";
import { StuckDialog } from "../menus/stuck.tsx";
import type { PlayProps, PlayView } from "../play-props.ts";
import { useActivity, useAway, useHeldTurn, useWaitingHost } from "./activity.ts";
import { Banner } from "./banner.tsx";
import { CubePad } from "./cube-pad.tsx";
import { NetworkPanel } from "./network.tsx";
import { useNews } from "./news.ts";
import { Paused } from "./paused.tsx";
import { Prompt } from "./prompt.tsx";
import { useStandingsSheet } from "./standings-sheet.ts";
import { HoleSign, TeamStrip } from "./top.tsx";
import { Tuning } from "./tuning.tsx";
import { useSound } from "./use-sound.ts";
import "./hud.css";

const ChallengeLabel = lazy(async () => (await import("../challenge/label.tsx")).ChallengeLabel);
const Screen = lazy(async () => (await import("../screen/screen.tsx")).Screen);

interface HudProps extends PlayProps, PlayView {
  link: Link;
  hud: HudState;
  controller: Controller;
  ending: EndingState;
  onCover(covered: boolean): void;
}

/** A button that was clicked would keep the focus, and take the space bar from the putt. */
function keepFocusOnCourse(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

export function Hud(props: HudProps): JSX.Element {
  const { session, link, hud, stage, controller, input, shortcuts, ending, tournament, onCover } = props;
  const [sheet, setSheet] = useState<Sheet>();
  const [watchedHole, setWatchedHole] = useState<number>();
  const [network, setNetwork] = useState(false);
  const [muted, toggleMute] = useSound(hud);
  const [tuning, setTuning] = useState(
    () => matchMedia("(min-width: 1100px) and (min-height: 700px)").matches,
  );
  const inviteCode = hud.tournament || hud.code;
  const inviteLink = useInviteLink(inviteCode);
  const lobby = useRef<LobbyHandle>(null);
  const next = useNextCourse(session, hud.lobby ? hud.nextCourseId : undefined);
  const played = usePlayedCourses(hud).concat(next ?? []);
  const finished = hud.phase === "finished";
  const practice = rulesOf(hud.mode).practiceGreen;
  const covered = sheet === "replay" || sheet === "drill";
  const close = (): void => setSheet(undefined);
  const backToCard = (): void => setSheet(finished ? "card" : undefined);
  const lastRound = useLastRound(hud);
  useNews(session, hud);
  useActivity(session, sheet !== undefined || ending.isOpen || hud.paused || !hud.me || hud.lobby);
  useWaitingHost(session, hud.isHost && (hud.paused || hud.lobby));
  useAway(session, sheet === "drill", link);
  useHeldTurn(session, sheet === "invite" && rulesOf(hud.mode).takesTurns && hud.mayPutt);

  function togglePause(): void {
    if (hud.paused ? hud.isHost : mayPause(hud)) session.send("pause", { paused: !hud.paused });
  }

  function watch(hole?: number): void {
    setWatchedHole(hole);
    setSheet("replay");
  }

  function invite(): void {
    if (inviteLink) copy(inviteLink, text.invite.copied);
    setSheet("invite");
  }

  useImperativeHandle(shortcuts, () => (shortcut: Shortcut) => {
    if (shortcut === "mute") toggleMute();
    else if (shortcut === "network") setNetwork((shown) => !shown);
    else if (shortcut === "pause") togglePause();
    else if (sheet === shortcut) close();
    else if (sheet) return;
    else if (shortcut === "card" && hud.lobby && hud.tournament) setSheet("standings");
    else if (shortcut === "card" && hud.lobby) lobby.current?.focus();
    else if (shortcut === "card" && practice) setTuning((shown) => !shown);
    else setSheet(shortcut);
  });

  useLayoutEffect(() => {
    // The card opens after a round's awards, and the next round closes it.
    setSheet((open) => (finished && !ending.isOpen ? (open ?? "card") : open === "card" ? undefined : open));
  }, [finished, practice, ending.isOpen]);
  useStandingsSheet(hud, { isOver: !!tournament?.isOver, isEnding: ending.isOpen }, setSheet);

  useLayoutEffect(() => {
    if (sheet) controller.cancel();
    onCover(covered);
  }, [sheet]);

  return (
    <>
      <div
        class={`hud fill ${practice && tuning ? "tuning-open" : ""} ${hud.lobby ? "gathering" : ""}`}
        hidden={covered}
        onMouseDownCapture={keepFocusOnCourse}
      >
        <ClearArea camera={stage.camera} />
        <h1 class="sr-only">Oneball</h1>
        <HoleSign
          hud={hud}
          onClick={() => (hud.lobby && !hud.tournament ? setSheet("round") : shortcuts.current?.("card"))}
        />
        <TeamStrip hud={hud} />
        {!!hud.challenge.id && (hud.strokes > 0 || hud.card.length > 0 || !!getPreference("challenges")) && (
          <ChallengeLabel optional hud={hud} stage={stage} />
        )}
        <div class="hud-tools row">
          {hud.isScreen && (
            <Screen session={session} hud={hud} camera={stage.camera} inviteLink={inviteLink} />
          )}
          {mayPause(hud) && (
            <IconButton
              kind="glass"
              class="hud-pause"
              icon="pause"
              label={text.pause.pause}
              onClick={togglePause}
            />
          )}
          {hud.code && !hud.isScreen && (
            <Button
              kind={hud.team.length > 1 || hud.lobby ? "glass" : "primary"}
              class="hud-invite"
              icon="invite"
              onClick={invite}
            >
              <span>{text.invite.button}</span>
            </Button>
          )}
          <IconButton
            kind="glass"
            icon={muted ? "muted" : "sound"}
            label={muted ? text.hud.unmute : text.hud.mute}
            onClick={toggleMute}
          />
          <IconButton kind="glass" icon="menu" label={text.hud.menu} onClick={() => setSheet("menu")} />
        </div>
        {tournament?.renderInHud(hud, () => setSheet("standings"))}
        {hud.lobby && !hud.tournament && (
          <Lobby
            {...{ session, hud, inviteLink }}
            title={next?.title}
            handle={lobby}
            device={input.device}
            onOpen={setSheet}
          />
        )}
        {hud.paused && <Paused session={session} hud={hud} onMenu={() => setSheet("menu")} />}
        <Banner session={session} hud={hud} onWatch={hud.replayable ? () => watch() : undefined} />
        <Prompt {...{ session, link, hud, input }} hasDrill={!!props.renderDrill} onOpen={setSheet} />
        {hud.hole.cube && hud.me && <CubePad device={input.device} controller={controller} hud={hud} />}
        {practice && tuning && (
          <Tuning
            session={session}
            hud={hud}
            byPad={input.device === "pad"}
            onClose={() => setTuning(false)}
          />
        )}
        {network && <NetworkPanel session={session} />}
      </div>
      {(sheet === "menu" || sheet === "round") && (
        <Menu {...props} played={played} first={sheet === "round" ? "round" : "players"} onOpen={setSheet} />
      )}
      {sheet === "card" && (
        <CardDialog
          {...props}
          lastRound={lastRound}
          onWatch={watch}
          onAwards={() => ending.setOpen(true)}
          onOpen={setSheet}
        />
      )}
      {sheet === "standings" && (
        <Dialog title={text.hud.standings} onClose={backToCard}>
          {tournament?.details}
        </Dialog>
      )}
      {sheet === "stuck" && <StuckDialog {...props} onOpen={setSheet} />}
      {sheet === "replay" && <HoleReplay session={session} hole={watchedHole} onClose={backToCard} />}
      {sheet === "drill" && props.renderDrill?.(backToCard)}
      {sheet === "invite" && <InviteDialog code={inviteCode} link={inviteLink} onClose={close} />}
    </>
  );
}
