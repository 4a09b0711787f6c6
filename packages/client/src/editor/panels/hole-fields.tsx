import { courseFormat, type Hole, holeFormat } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { addHole, hasRoomForHole, moveHole, removeHole } from "../model/commands.ts";
import { type EditorProps, editHole, holeOn, onlySelected, select, takeTool } from "../model/state.ts";
import { nameOf } from "../obstacles/table.ts";
import { Choice, TextField } from "../parts/fields.tsx";
import { type Part, partsOf, samePlace } from "../parts/parts.ts";
import type { Solver } from "../solver.ts";
import { Pars } from "./pars.tsx";

/** A way to any part for a keyboard, and to a part that lies under another. */
function PartList({ state, change }: EditorProps): JSX.Element {
  const hole = holeOn(state);
  const parts = partsOf(hole);
  const names = parts.map(nameOf);
  // A hole may have thousands of walls, and dragging one changes no name.
  const options = useMemo(
    () => names.map((name, index) => <option value={index}>{name}</option>),
    [names.join()],
  );
  const only = onlySelected(state);
  const choose = (part?: Part): void =>
    change((state) => select(takeTool(state, "select"), part ? [part] : []));
  return (
    <label class="field">
      <span>{words.names.select}</span>
      <select
        value={only ? parts.findIndex((part) => samePlace(part, only)) : -1}
        onChange={({ currentTarget }) => choose(parts[Number(currentTarget.value)])}
      >
        <option value={-1}>–</option>
        {options}
      </select>
    </label>
  );
}

export function HoleFields({ state, change, solver }: EditorProps & { solver: Solver }): JSX.Element {
  const hole = holeOn(state);
  const { holes, theme } = state.course;
  const set = (changes: Partial<Hole>, name?: string): void =>
    change((state) => editHole(state, { ...holeOn(state), ...changes }, name));
  return (
    <section key={state.hole}>
      <header>
        <h2>{words.hole(state.hole + 1)}</h2>
        <IconButton
          small
          icon={ICONS.left}
          label={words.moveEarlier}
          disabled={state.hole === 0}
          onClick={() => change((state) => moveHole(state, -1))}
        />
        <IconButton
          small
          icon={ICONS.right}
          label={words.moveLater}
          disabled={state.hole === holes.length - 1}
          onClick={() => change((state) => moveHole(state, 1))}
        />
        <IconButton
          small
          icon="copy"
          label={words.duplicateHole}
          disabled={!hasRoomForHole(state)}
          onClick={() => change((state) => addHole(state, { ...holeOn(state) }))}
        />
        <IconButton
          small
          icon={ICONS.trash}
          label={words.removeHole}
          disabled={holes.length === 1}
          onClick={() => change(removeHole)}
        />
      </header>
      <TextField
        label={words.name}
        value={hole.name}
        format={holeFormat.shape.name}
        onChange={(name) => set({ name }, "name")}
      />
      <TextField
        label={words.hint}
        value={hole.hint}
        format={holeFormat.shape.hint.unwrap()}
        onChange={(hint) => set({ hint }, "hint")}
      />
      <Choice
        label={words.theme}
        value={hole.theme ?? theme}
        options={courseFormat.shape.theme.unwrap().options.map((name) => [name, words.themes[name]])}
        onChange={(chosen) => set({ theme: chosen === theme ? undefined : chosen })}
      />
      <PartList state={state} change={change} />
      <Pars state={state} change={change} solver={solver} />
    </section>
  );
}
