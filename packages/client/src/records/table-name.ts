import type { TableKey } from "@oneball/shared/protocol/records";
import { words } from "../text/records.ts";
import { text } from "../text/text.ts";

export function tableName({ players, mode }: TableKey): string {
  return `${words.players(players)} · ${text.modes[mode][0]}`;
}
