import type { TableKey } from "@oneball/shared/protocol/records";
import { records as words } from "../text/later.ts";
import { text } from "../text/text.ts";

export function tableName({ players, mode }: TableKey): string {
  return `${words.players(players)} · ${text.modes[mode][0]}`;
}
