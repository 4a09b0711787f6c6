import type { WiredField } from "@oneball/shared/obstacles/plates";
import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { Check } from "../../ui/check.tsx";
import { type EditorProps, editHole, holeOn } from "../model/state.ts";
import { nameOf } from "../obstacles/table.ts";
import { wiredParts, withLinkToggled } from "../parts/links.ts";
import type { Part } from "../parts/parts.ts";

/** Which plates work which gates and machines, from either side. */
export function Links({
  state,
  change,
  part,
}: EditorProps & { part: Part<"plates" | WiredField> }): JSX.Element {
  const hole = holeOn(state);
  const links =
    part.field === "plates"
      ? wiredParts(hole).map((wired) => ({ wired, id: part.data.id, label: nameOf(wired) }))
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
          onChange={() => change((state) => editHole(state, withLinkToggled(holeOn(state), wired, id)))}
        />
      ))}
      {links.length === 0 && <p class="muted">{words.toolAdvice.plate}</p>}
    </fieldset>
  );
}
