import type { CourseListing } from "@oneball/shared/course/listing";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Device, InputState } from "../../input/controller.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { setPreference, usePreference } from "../../storage/preferences.ts";
import type { Action } from "../../text/en/menus.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Check } from "../../ui/check.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { isUnderWay, mayPause } from "../hud-state.ts";
import { Players } from "./players.tsx";
import { RoomOptions } from "./room-options.tsx";
import { RoundPicker } from "./round-picker.tsx";
import { closing, type SheetProps } from "./sheets.ts";
import "./menus.css";

const ChallengeButton = lazy(async () => (await import("../challenge/label.tsx")).ChallengeButton);

type Tab = "players" | "round" | "room" | "controls";

function Controls({ inUse }: { inUse: Device }): JSX.Element {
  const [device, setDevice] = useState(inUse);
  const { devices, actions, how, showReactions } = text.controls;
  const muted = usePreference("reactions") === "muted";
  return (
    <>
      <Check
        label={showReactions}
        checked={!muted}
        onChange={() => setPreference("reactions", muted ? "shown" : "muted")}
      />
      <Tabs labels={Object.entries(devices) as [Device, string][]} chosen={device} onChoose={setDevice} />
      <dl class="controls">
        {(Object.keys(actions) as Action[]).map((action) => (
          <div key={action}>
            <dt class="muted">{actions[action]}</dt>
            <dd>{how[device][action]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Menu(
  props: SheetProps & { first: Tab; stage: Stage; input: InputState; played: CourseListing[] },
): JSX.Element {
  const { session, hud, first, stage, input, onOpen, onLeave, leaveLabel } = props;
  const [tab, setTab] = useState(first);
  const { menu } = text;
  const roomTabs: Tab[] = hud.code ? ["round", "room"] : ["round"];
  const tabs: Tab[] = ["players", ...(hud.tournament ? [] : roomTabs), "controls"];
  const close = (): void => onOpen(undefined);
  const pause = closing(onOpen, () => session.send("pause", { paused: true }));
  const resetView = closing(onOpen, () => stage.camera.reset());
  const [confirmation, ask] = useConfirm();

  function leave(): void {
    if (hud.code && hud.me && isUnderWay(hud)) ask({ words: text.confirm.leave, onConfirm: onLeave });
    else onLeave();
  }

  return (
    <Dialog title={text.hud.menu} onClose={close}>
      <Tabs
        labels={tabs.map((name) => [name, name === "room" ? text.room.title : menu[name]])}
        chosen={tab}
        onChoose={setTab}
      />
      {tab === "players" && <Players {...props} />}
      {tab === "round" && <RoundPicker {...props} onStarted={close} />}
      {tab === "room" && <RoomOptions {...props} />}
      {tab === "controls" && <Controls inUse={input.device} />}
      <footer class="menu-foot row wrap">
        {props.tournament && (
          <Button small icon="crown" onClick={() => onOpen("standings")}>
            {text.hud.standings}
          </Button>
        )}
        {mayPause(hud) && (
          <Button small icon="pause" onClick={pause}>
            {text.pause.pause}
          </Button>
        )}
        <Button small kind="quiet" icon="eye" onClick={resetView}>
          {menu.resetView}
        </Button>
        {props.renderDrill && !hud.isScreen && (
          <Button small kind="quiet" icon="help" onClick={() => onOpen("drill")}>
            {text.drill.title}
          </Button>
        )}
        {!!hud.challenge.id && <ChallengeButton optional hud={hud} />}
        {hud.mayGiveUp && (
          <Button small kind="quiet" icon="flag" onClick={() => onOpen("stuck")}>
            {text.stuck.title}
          </Button>
        )}
        <Button small kind="danger" icon="leave" onClick={leave}>
          {leaveLabel ?? menu.leave}
        </Button>
      </footer>
      {confirmation}
    </Dialog>
  );
}
