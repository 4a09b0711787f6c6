import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { duplicate, nudge, removeSelected } from "../model/commands.ts";
import { type EditorProps, editParts, selectedParts } from "../model/state.ts";
import { middleOf, mirrored, turned } from "../model/transform.ts";
import { nameOf } from "../obstacles/table.ts";
import { CENTIMETRES, NumberBox } from "../parts/fields.tsx";
import { isList, isRemovable } from "../parts/parts.ts";
import { PartFields } from "./part-fields.tsx";

const ANYWHERE = { min: -COURSE_LIMITS.reach, max: COURSE_LIMITS.reach, whole: false, optional: false };

export function Selection({ state, change }: EditorProps): ComponentChildren {
  const parts = selectedParts(state);
  const [first] = parts;
  const section = useRef<HTMLElement>(null);
  useEffect(() => void section.current?.scrollIntoView({ block: "nearest" }), [first?.field, first?.index]);
  if (!first) return null;
  const middle = middleOf(parts);
  return (
    <section ref={section}>
      <header>
        <h2>{parts.length === 1 ? nameOf(first) : words.parts(parts.length)}</h2>
        <IconButton
          small
          icon={ICONS.turn}
          label={words.turn}
          onClick={() => change((state) => editParts(state, turned(parts)))}
        />
        <IconButton
          small
          icon={ICONS.mirror}
          label={words.mirror}
          onClick={() => change((state) => editParts(state, mirrored(parts)))}
        />
        <IconButton
          small
          icon="copy"
          label={words.duplicate}
          disabled={!parts.some(({ field }) => isList(field))}
          onClick={() => change(duplicate)}
        />
        <IconButton
          small
          icon={ICONS.trash}
          label={words.remove}
          disabled={!parts.some(isRemovable)}
          onClick={() => change(removeSelected)}
        />
      </header>
      {parts.length === 1 && (
        <PartFields key={first.field + first.index} state={state} change={change} part={first} />
      )}
      <div class="position">
        <span>{words.position}</span>
        {(["x", "y"] as const).map((axis) => (
          <NumberBox
            key={first.field + first.index + axis}
            label={`${words.position} ${axis}`}
            value={middle[axis]}
            range={ANYWHERE}
            gauge={CENTIMETRES}
            onChange={(value) =>
              change((state) => nudge(state, { x: 0, y: 0, [axis]: value - middle[axis] }))
            }
          />
        ))}
        <span class="muted">{CENTIMETRES.unit}</span>
      </div>
    </section>
  );
}
