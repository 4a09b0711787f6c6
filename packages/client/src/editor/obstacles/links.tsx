import type { WiredField } from "@oneball/shared/obstacles/plates";
import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { Check } from "../parts/fields.tsx";
import { wiredParts, withLinkToggled } from "../parts/links.ts";
import type { FieldsProps } from "./kind.ts";

const NAMES = {
  gates: "gate",
  flippers: "flipper",
  fans: "fan",
  drawbridges: "drawbridge",
  ferries: "ferry",
  tilts: "tilt",
  magnets: "magnet",
} as const satisfies Record<WiredField, keyof typeof words.names>;

/** Which plates work which gates and machines, from either side. */
export function Links({ hole, part, edit }: Omit<FieldsProps<"plates" | WiredField>, "set">): JSX.Element {
  const links =
    part.field === "plates"
      ? wiredParts(hole).map((wired) => ({
          wired,
          id: part.data.id,
          label: `${words.names[NAMES[wired.field]]} ${wired.index + 1}`,
        }))
      : [...new Set([...hole.plates.map(({ id }) => id), ...part.data.plates])].map((id) => ({
          wired: part,
          id,
          label: `${words.names.plate} ${id}`,
        }));
  return (
    <fieldset class="links">
      <legend>
        {part.field === "plates" ? words.works : part.field === "gates" ? words.openedBy : words.runBy}
      </legend>
      {links.map(({ wired, id, label }) => (
        <Check
          label={label}
          checked={wired.data.plates.includes(id)}
          onChange={() => edit((now) => withLinkToggled(now, wired, id))}
        />
      ))}
      {links.length === 0 && <p class="muted">{words.toolAdvice.plate}</p>}
    </fieldset>
  );
}
