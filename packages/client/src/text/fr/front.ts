import type en from "../en/front.ts";

export default {
  front: {
    tagline: "Minigolf en équipe, à une seule balle",
    name: "Ton nom",
    play: "Jouer",
    practice: "S’entraîner",
    haveCode: "J’ai un code",
    code: "Code du salon",
    join: "Rejoindre",
    invited: "On t’invite à une partie",
    tournament: "Tournoi",
    daily: "Trou du jour",
    editor: "Créer un trou",
    openFile: "Ouvrir un fichier",
    notOpened: "Impossible d’ouvrir ce fichier",
  },
} satisfies typeof en;
