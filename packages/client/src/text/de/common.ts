import type en from "../en/common.ts";

export default {
  close: "Schließen",
  home: "Startseite",
  retry: "Erneut versuchen",
  reload: "Neu laden",
  loading: "Wird geladen …",
  copied: "Kopiert",
  notCopied: "Kopieren ging nicht. Markiere den Text und kopiere ihn selbst.",

  names: { player: "Spieler", bot: "Bot", untitled: "Ohne Titel" },
} satisfies typeof en;
