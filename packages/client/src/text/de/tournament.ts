import type en from "../en/tournament.ts";

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export default {
  about: "Team gegen Team auf einem Platz. Du teilst einen Link und startest alle Teams gemeinsam.",
  teamsOf: (size) => `${size} pro Team`,
  takes: (people) => `Für bis zu ${people} Personen. Für jedes Team gilt das Par seiner Größe.`,
  open: "Turnier eröffnen",
  another: "Neues Turnier",
  playToo: "Mitspielen",
  confirmEnd: [
    "Turnier jetzt beenden?",
    "Der Stand wird endgültig. Teams mit mehr gespielten Bahnen liegen vorn.",
    "Beenden",
  ],

  invited: "Mach beim Turnier mit",
  anyTeam: "In irgendein Team",
  pick: "Oder wähl ein Team",
  join: "Beitreten",
  joinTeam: (team) => `Beitreten: ${team}`,
  newTeam: "Neues Team",
  changeTeam: "Team wechseln",
  yourTeam: (team) => `Dein Team: ${team}`,
  waiting: "Spiel dich ein, bis die Turnierleitung startet",

  teams: "Teams",
  entered: (people, teams) =>
    people
      ? `${count(people, "Person", "Personen")} in ${count(teams, "Team", "Teams")}`
      : "Noch ist niemand da",
  startsIn: (seconds) => `Start in ${seconds}`,
  finished: (finished, teams) => `Fertige Teams: ${finished} von ${teams}`,
  holesPlayed: (played, holes) => `Gespielte Bahnen: ${played} von ${holes}`,
  away: "Spielt nicht",
  podium: "Siegerpodest",
  winner: (team) => `Die ${team} gewinnen!`,
  tie: (teams) => `${teams} Teams teilen sich den Sieg!`,
  noWinner: "Es endete, bevor jemand eine Bahn geschafft hat",

  teamNames: `Füchse Delfine Bienen Eulen Tiger Pinguine Affen Wölfe
    Haie Kamele Ziegen Raben Wale Luchse Störche Elche
    Krabben Reiher Adler Falken Otter Robben Stiere Frösche
    Möwen Bären Hasen Mäuse Schwäne Biber Papageien Dachse`.split(/\s+/),
} satisfies typeof en;
