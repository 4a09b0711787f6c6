export default {
  mixes: { quickThree: "Quick three", shuffle: "Shuffle", randomNine: "Random nine" },
  making: "Laying out the holes",
  notMade: "That course could not be made. Try again in a moment.",
  minutes: (minutes: number) => `About ${minutes} min`,
  teams: ({ fewest, most }: { fewest: number; most: number }) => `For ${fewest} to ${most} players`,
  suggested: (players: number): string => (players === 1 ? "Suggested for you" : `Suggested for ${players}`),
};
