export default {
  card: {
    title: "Scorecard",
    finished: "Round complete",
    hole: "Hole",
    par: "Par",
    team: "Team",
    total: "Total",
    player: "Player",
    putts: "Putts",
    assists: "Assists",
    sinks: "Sunk",
    against: (over: number): string =>
      over ? `${Math.abs(over)} ${over < 0 ? "under" : "over"} par` : "Level par",
    again: "Play again",
    change: "Warm up, or change course",
    waiting: (host: string) => `${host} can start the next round`,
    watch: "Watch the last hole",
    awards: "Awards",
    watchAny: "Press a hole’s number to watch it again",
    watchHole: (hole: number) => `Watch hole ${hole}`,
    lastRound: "Last round",
  },
};
