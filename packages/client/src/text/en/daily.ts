export default {
  preparing: "Laying out today’s hole…",
  failed: "Today’s hole could not be fetched",
  heading: (date: string) => `Oneball daily hole ${date}`,
  team: (people: number, bots: number, assists: number) => [
    people === 1 ? "1 player" : `${people} players`,
    bots && (bots === 1 ? "1 bot" : `${bots} bots`),
    assists && (assists === 1 ? "1 assist" : `${assists} assists`),
  ],
  copy: "Copy the result",
};
