export default {
  label: { best: "Our best", record: "Record" },
  done: (kind: "best" | "record", strokes: number) =>
    `${kind === "best" ? "Our best" : "Record"}: ${strokes}`,
  race: "Race a ghost",
  none: "None",
  fetching: (done: number, holes: number) => `Record… ${done}/${holes}`,
  racing: {
    best: "You are racing the ghost of your best round",
    record: "You are racing the ghost of the record",
  },
  lead: (lead: number): string =>
    lead ? `${Math.abs(lead)} ${lead > 0 ? "ahead of" : "behind"} the ghost` : "Level with the ghost",
  gone: "That record has been removed",
  failed: "The record’s ghost could not be fetched",
};
