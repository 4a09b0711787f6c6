import type en from "../en/ending.ts";

export default {
  highlights: "Temps forts",
  skip: "Passer",
  hole: (hole) => `Trou ${hole}`,
  saved: "Quel sauvetage\u00a0!",
  failed: "Les prix n’ont pas pu être chargés. Réessaie depuis la carte de score.",
  lost: "Le serveur n’a pas gardé tous les trous\u00a0: il peut manquer des temps forts.",
  copy: "Copier l’image",
  save: "Enregistrer l’image",
  copied: "Image copiée",
  notCopied: "L’image n’a pas pu être copiée. Enregistre-la plutôt.",
  kinds: {
    save: "Le plus beau sauvetage",
    touch: "La plus belle touche",
    chain: "La plus longue chaîne",
    blunder: "La pire gaffe",
    ace: "Trou en un",
  },
  awards: (count) => ({
    aces: ["As", count === 1 ? "A réussi un trou en un" : `A réussi ${count} trous en un`],
    saves: ["Bouée de sauvetage", count === 1 ? "A sauvé une balle" : `A sauvé ${count} balles`],
    touchesIntoCup: [
      "Dans le mille",
      count === 1 ? "L’a guidée au trou" : `L’a guidée au trou ${count} fois`,
    ],
    longestChain: ["Maillon fort", `Dans une chaîne de ${count}`],
    sandSaves: ["Garde-plage", count === 1 ? "A évité le sable" : `A évité le sable ${count} fois`],
    centimetresGained: ["Locomotive", `A gagné ${count}\u00a0cm en tout`],
    sinks: ["Main sûre", count === 1 ? "A rentré un putt" : `A rentré ${count} putts`],
    longestPush: ["Force pure", `A gagné ${count}\u00a0cm d’une touche`],
    chainsStarted: ["Étincelle", count === 1 ? "A lancé une chaîne" : `A lancé ${count} chaînes`],
    holesHelped: ["Coup de main", count === 1 ? "A aidé sur un trou" : `A aidé sur ${count} trous`],
    holesPutted: ["Sans peur", count === 1 ? "A putté sur un trou" : `A putté sur ${count} trous`],
    touches: ["Dans la mêlée", count === 1 ? "A touché la balle" : `A touché la balle ${count} fois`],
    holesPlayed: ["Bonne compagnie", count === 1 ? "Là pour un trou" : `Là pour ${count} trous`],
  }),
} satisfies typeof en;
