import type en from "../en/ghost.ts";

export default {
  label: { best: "Unsere Beste", record: "Rekord" },
  done: (kind, strokes) => `${kind === "best" ? "Unsere Beste" : "Rekord"}: ${strokes}`,
  race: "Gegen einen Geist",
  none: "Keiner",
  fetching: (done, holes) => `Rekord… ${done}/${holes}`,
  racing: {
    best: "Ihr spielt gegen den Geist eurer besten Runde",
    record: "Ihr spielt gegen den Geist des Rekords",
  },
  lead: (lead) =>
    lead ? `${Math.abs(lead)} ${lead > 0 ? "vor" : "hinter"} dem Geist` : "Gleichauf mit dem Geist",
  gone: "Dieser Rekord wurde entfernt",
  failed: "Der Geist des Rekords konnte nicht geladen werden",
} satisfies typeof en;
