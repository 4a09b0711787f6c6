import type en from "../en/common.ts";

export default {
  close: "Fermer",
  home: "Accueil",
  retry: "Réessayer",
  reload: "Recharger",
  loading: "Chargement…",
  copied: "Copié",
  notCopied: "Copie impossible. Sélectionne le texte et copie-le toi-même.",

  names: { player: "Joueur", bot: "Bot", untitled: "Sans titre" },
} satisfies typeof en;
