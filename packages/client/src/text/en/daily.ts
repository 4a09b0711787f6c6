export default {
  preparing: "Laying out the day’s hole…",
  failed: "The day’s hole could not be fetched",
  noSuchDay: "That day has no hole",
  days: (first: string) => `There is one for each day from ${first} to today.`,
  calendar: "Calendar",
  heading: (date: string) => `Oneball daily hole ${date}`,
  team: (people: number, bots: number, assists: number) => [
    people === 1 ? "1 player" : `${people} players`,
    bots && (bots === 1 ? "1 bot" : `${bots} bots`),
    assists && (assists === 1 ? "1 assist" : `${assists} assists`),
  ],
  place: (place: number, results: number) => `Place ${place} of ${results}`,
  copy: "Copy the result",
};
