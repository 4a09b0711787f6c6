const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export default {
  about: "Team against team, on one course. You share one link, and start all the teams together.",
  teamsOf: (size: number) => `Teams of ${size}`,
  takes: (people: number) => `For up to ${people} people. Each team plays to the par for its size.`,
  open: "Open the tournament",
  another: "New tournament",
  playToo: "Play too",
  confirmEnd: [
    "End the tournament now?",
    "The standings become final. Teams that have played more holes come first.",
    "End it",
  ] as [title: string, detail: string, action: string],

  invited: "Join the tournament",
  anyTeam: "Join any team",
  pick: "Or pick a team",
  join: "Join",
  joinTeam: (team: string) => `Join the ${team}`,
  newTeam: "New team",
  changeTeam: "Change team",
  yourTeam: (team: string) => `You are with the ${team}`,
  waiting: "Warm up until the organiser starts",

  teams: "Teams",
  entered: (people: number, teams: number) =>
    people
      ? `${count(people, "person", "people")} in ${count(teams, "team", "teams")}`
      : "Nobody has joined yet",
  startsIn: (seconds: number) => `Starting in ${seconds}`,
  finished: (finished: number, teams: number) => `Teams that have finished: ${finished} of ${teams}`,
  holesPlayed: (played: number, holes: number) => `Holes played: ${played} of ${holes}`,
  away: "Not playing",
  podium: "Podium",
  winner: (team: string) => `The ${team} win!`,
  tie: (teams: number) => `${teams} teams share the win!`,
  noWinner: "It ended before anyone finished a hole",

  /** By team number. They are the same animals in every language, since people call them across a room. */
  teamNames: `Foxes Dolphins Bees Owls Tigers Penguins Monkeys Wolves
    Sharks Camels Goats Ravens Whales Lynxes Storks Moose
    Crabs Herons Eagles Falcons Otters Seals Bulls Frogs
    Gulls Bears Hares Mice Swans Beavers Parrots Badgers`.split(/\s+/),
};
