import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { Check } from "../parts/fields.tsx";
import { withLinkToggled } from "../parts/links.ts";
import type { FieldsProps } from "./kind.ts";

/** Which plates open which gates, from either side. */
export function Links({ hole, part, edit }: Omit<FieldsProps<"plates" | "gates">, "set">): JSX.Element {
  const { gates, plates } = hole;
  const links =
    part.field === "gates"
      ? [...new Set([...plates.map(({ id }) => id), ...part.data.plates])].map((id) => ({
          gate: part.index,
          id,
          label: `${words.names.plate} ${id}`,
        }))
      : gates.map((_, gate) => ({ gate, id: part.data.id, label: `${words.names.gate} ${gate + 1}` }));
  return (
    <fieldset class="links">
      <legend>{part.field === "gates" ? words.openedBy : words.opens}</legend>
      {links.map(({ gate, id, label }) => (
        <Check
          label={label}
          checked={!!gates[gate]?.plates.includes(id)}
          onChange={() => edit((now) => withLinkToggled(now, gate, id))}
        />
      ))}
      {links.length === 0 && <p class="muted">{words.toolAdvice.plate}</p>}
    </fieldset>
  );
}
