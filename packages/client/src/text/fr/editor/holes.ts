import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/holes.ts";
import { causes } from "../file-errors.ts";

export default {
  holes: "Trous",
  hole: (number) => `Trou ${number}`,
  addHole: "Ajouter un trou",
  startFrom: "Pars d’un green nu, ou de n’importe quel trou du jeu.",
  blankHole: "Nouveau trou",
  moveEarlier: "Jouer ce trou plus tôt",
  moveLater: "Jouer ce trou plus tard",
  duplicateHole: "Dupliquer ce trou",
  removeHole: "Supprimer ce trou",
  name: "Nom",
  hint: "Conseil",
  theme: "Décor",
  themes: {
    meadow: "Prairie",
    dusk: "Crépuscule",
    alpine: "Sommet enneigé",
    workshop: "Atelier de jouets",
    canyon: "Gorges",
    station: "Station spatiale",
  },
  par: "Par",
  fromPlayers: "Joueurs, dès",
  teamSize: (row) => `Nombre minimal de joueurs de l’équipe ${row}`,
  parForTeam: (players) => `Par à partir de ${players} joueurs`,
  addTeamPar: "Ajouter un par d’équipe",
  removeTeamPar: (players) => `Supprimer le par à partir de ${players} joueurs`,
  findPar: "Trouver le par",
  stop: "Arrêter",
  solved: (strokes, par) => `Le solveur réussit en ${strokes}\u00a0: un par ${par} convient.`,
  solvedOverPar: (strokes, par) => `Il faut ${strokes} coups au solveur, et le par ne dépasse pas ${par}.`,
  stoppedAtStrokes: (strokes) =>
    `Le solveur n’a pas atteint le trou en ${strokes} coups, le maximum autorisé.`,
  stoppedAtBudget:
    "Le solveur a manqué de temps pour atteindre le trou. Une équipe y arrivera peut-être\u00a0: teste-le.",
  unsolved:
    "Le solveur n’a trouvé aucun chemin vers le trou. Une équipe y arrivera peut-être\u00a0: teste-le.",
  solverFailed: "Le solveur n’a pas démarré. Vérifie la connexion et recharge la page.",
  teamPar: (players, par) => `par ${par} dès ${players} joueurs`,
  teamsSuggest: (pars) => `Les équipes simulées suggèrent\u00a0: ${pars}.`,
  teamsPlaying: "Essai avec de plus grandes équipes…",
  teamsSame: "Inutile de baisser le par pour les grandes équipes.",
  teamsCutShort: "Les équipes se sont arrêtées tôt\u00a0: leurs pars peuvent être approximatifs ou manquer.",
  usePars: "Adopter ces pars",
  usePar: (par) => `Passer en par ${par}`,

  problems: (count) => `${count} ${count < 2 ? "problème" : "problèmes"}`,
  causes: {
    ...causes,
    tooManyParts: "Il n’y a plus de place pour en ajouter.",
    secondCube: "Un trou n’a qu’un cube. Sélectionne-le pour le déplacer ou le modifier.",
    offTheEdge: `Le monde s’arrête à ${LIMITS.reach / 100}\u00a0m de son centre.`,
  },
  noTest: (problem) => `Test impossible. ${problem}`,
  mendFirst: (hole) => `Le trou ${hole} a un problème à régler d’abord`,
} satisfies typeof en;
