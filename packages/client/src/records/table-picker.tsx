import type { TableKey } from "@oneball/shared/protocol/records";
import type { JSX } from "preact";
import { records as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Tabs } from "../ui/tabs.tsx";

interface TablePickerProps {
  tables: TableKey[];
  chosen: TableKey;
  onChoose(table: TableKey): void;
}

/** A size of team, and then one of the modes that have a table at that size. */
export function TablePicker({ tables, chosen, onChoose }: TablePickerProps): JSX.Element {
  const sizes = [...new Set(tables.map(({ players }) => players))];
  const modesAt = (size: number): TableKey["mode"][] =>
    tables.filter(({ players }) => players === size).map(({ mode }) => mode);

  function chooseSize(players: number): void {
    const modes = modesAt(players);
    onChoose({ players, mode: modes.includes(chosen.mode) ? chosen.mode : (modes[0] ?? chosen.mode) });
  }

  return (
    <div class="records-tables">
      <Tabs
        labels={sizes.map((size) => [size, size === chosen.players ? words.players(size) : `${size}`])}
        chosen={chosen.players}
        onChoose={chooseSize}
      />
      <Tabs
        labels={modesAt(chosen.players).map((mode) => [mode, text.modes[mode][0]])}
        chosen={chosen.mode}
        onChoose={(mode) => onChoose({ players: chosen.players, mode })}
      />
    </div>
  );
}
