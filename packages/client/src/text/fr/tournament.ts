import type en from "../en/tournament.ts";

const count = (number: number, word: string): string => `${number} ${word}${number > 1 ? "s" : ""}`;

export default {
  about:
    "Équipe contre équipe, sur un même parcours. Tu partages un lien, puis tu donnes le départ à toutes.",
  teamsOf: (size) => `Équipes de ${size}`,
  takes: (people) => `Jusqu’à ${people} personnes. Chaque équipe a le par qui convient à sa taille.`,
  open: "Ouvrir le tournoi",
  another: "Nouveau tournoi",
  playToo: "Jouer aussi",
  confirmEnd: [
    "Terminer le tournoi\u00a0?",
    "Le classement devient définitif. Les équipes qui ont joué le plus de trous passent devant.",
    "Terminer",
  ],

  invited: "Rejoins le tournoi",
  anyTeam: "N’importe quelle équipe",
  pick: "Ou choisis une équipe",
  join: "Rejoindre",
  joinTeam: (team) => `Rejoindre les ${team}`,
  newTeam: "Nouvelle équipe",
  changeTeam: "Changer d’équipe",
  yourTeam: (team) => `Tu es avec les ${team}`,
  waiting: "Échauffe-toi en attendant le départ",

  teams: "Équipes",
  entered: (people, teams) =>
    people ? `${count(people, "personne")} dans ${count(teams, "équipe")}` : "Personne n’est encore là",
  startsIn: (seconds) => `Départ dans ${seconds}`,
  finished: (finished, teams) => `Équipes qui ont fini\u00a0: ${finished} sur ${teams}`,
  holesPlayed: (played, holes) => `Trous joués\u00a0: ${played} sur ${holes}`,
  away: "Ne joue pas",
  podium: "Les trois premières places",
  winner: (team) => `Les ${team} gagnent\u00a0!`,
  tie: (teams) => `${teams} équipes se partagent la victoire\u00a0!`,
  noWinner: "Il s’est terminé avant qu’une équipe finisse un trou",

  teamNames: `Renards Dauphins Abeilles Hiboux Tigres Manchots Singes Loups
    Requins Chameaux Chèvres Corbeaux Baleines Lynx Cigognes Élans
    Crabes Hérons Aigles Faucons Loutres Phoques Taureaux Grenouilles
    Mouettes Ours Lièvres Souris Cygnes Castors Perroquets Blaireaux`.split(/\s+/),
} satisfies typeof en;
