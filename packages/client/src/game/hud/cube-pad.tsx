import { KEYS } from "@oneball/shared/motion/cube";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Controller, Device } from "../../input/controller.ts";
import { text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import type { HudState } from "../hud-state.ts";
import "./cube-pad.css";

const WAYS = ["up", "left", "right", "down"] as const;

/** The cube's keys, for a mouse or a finger. The middle button stands for Shift. */
export function CubePad({
  controller,
  hud,
  device,
}: {
  controller: Controller;
  hud: HudState;
  device: Device;
}): JSX.Element {
  const [moving, setMoving] = useState(true);
  const { team, me, cubeHolder } = hud;
  const holder = team.find(({ seat }) => seat === cubeHolder && seat !== me?.seat);
  const letGo = (): void => controller.holdKeys("touch", 0);
  useEffect(() => letGo, [controller]);

  return (
    <fieldset class="cube-pad">
      <legend class="glass">
        {holder ? text.cube.heldBy(holder.name) : text.cube.title}
        {device !== "touch" && (
          <small class="muted">{text.controls.how[device === "pad" ? "pad" : "keys"].cube}</small>
        )}
      </legend>
      {WAYS.map((way) => (
        <IconButton
          key={way}
          kind="glass"
          class={way}
          icon="up"
          label={text.cube[way]}
          tabIndex={-1}
          onPointerDown={() => controller.holdKeys("touch", KEYS[way] | (moving ? KEYS.shift : 0))}
          onPointerUp={letGo}
          onPointerLeave={letGo}
          onContextMenu={(event) => event.preventDefault()}
        />
      ))}
      <Button class="middle" tabIndex={-1} onClick={() => setMoving(!moving)}>
        {moving ? text.cube.move : text.cube.turn}
      </Button>
    </fieldset>
  );
}
