export default {
  title: "Your progress",
  short: "Progress",
  tabs: { courses: "Courses", daily: "Calendar", skins: "Looks", file: "File" },
  totals: { saves: "Saves", assists: "Assists", aces: "Aces" },
  medals: { none: "No medal", bronze: "Bronze", silver: "Silver", gold: "Gold" },
  sizes: { 1: "Alone", 2: "2–3", 4: "4–7", 8: "8–15", 16: "16" },
  teams: { 1: "Alone", 2: "2–3 players", 4: "4–7 players", 8: "8–15 players", 16: "16 players" },
  best: "Best",
  records: "Records",
  challenges: "Challenges",
  limits: "Strokes for a medal:",

  won: (medal: string, name: string) => `${medal} medal! ${name}`,
  newBest: (strokes: number, name: string) => `New best: ${strokes}! ${name}`,
  unlocked: (skin: string) => `New look for your puck: ${skin}`,

  streak: (days: number) => `${days}-day streak`,
  noStreak: "No streak yet",
  longest: (days: number) => `Longest: ${days}`,
  earlier: "Month before",
  later: "Month after",
  playedLate: "Played late",
  todayRule: "Play it today for your streak",
  lateRule: "A late play counts for no streak",

  next: {
    streak: (days: number): string =>
      days > 0 ? `Make it ${days + 1} days in a row` : "Start a streak today",
    firstMedal: "Win its first medal",
    medal: (medal: string) => `Go for ${medal.toLowerCase()}`,
    challenge: "Try its challenge",
    earlierDay: "Play a day that you missed",
  },

  skins: {
    plain: "Plain",
    comet: "Comet",
    bubbles: "Bubbles",
    sparks: "Sparks",
    ribbon: "Ribbon",
    gold: "Gold rush",
  },
  skinsLine: "Medals unlock looks for your puck. Your whole team sees them.",
  towards: (has: number, needs: number, onlyGold: boolean) =>
    `${onlyGold ? "Gold" : "Medals"}: ${has}/${needs}`,

  fileLine:
    "Your progress is kept only in this browser. Save it as a file and open that in another browser: it is added to what is there.",
  save: "Save as a file",
  merged: "The file has been added to your progress.",
  nothingNew: "You already have all that is in this file.",
  unchanged: "Your progress is as it was.",
  trouble: "Not all kept",
  notKept:
    "This browser’s storage is full or blocked. Save your progress as a file before you close the page.",
  unreadable: "Some stored progress is damaged, or from a newer Oneball. It has been set aside.",
  discard: ["Delete the unreadable progress?", "This cannot be undone.", "Delete"] as [
    string,
    string,
    string,
  ],
};
