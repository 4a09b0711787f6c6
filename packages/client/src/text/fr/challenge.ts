import type en from "../en/challenge.ts";

export default {
  title: "Défi",
  goals: {
    ace: "Pousse ton premier coup au trou avec ton palet",
    coins: "Guide ton premier coup jusqu’à la pièce",
    twoCoins: "Guide ton premier coup vers les deux pièces",
    ring: "Arrête ton premier coup dans le cercle doré",
    coinAndRing: "Prends la pièce et finis dans le cercle doré, en un coup",
    noBounce: "Guide ton premier coup jusqu’à la pièce, sans rebond",
    platesOnly: "Mène ton premier coup à la pièce avec les dalles seules",
    waterSave: "Vise l’eau, puis sauve la balle et prends la pièce",
    edgeSave: "Vise le vide, puis sauve la balle et prends la pièce",
  },
  met: "Défi réussi\u00a0!",
  missed: "Défi manqué",
  doneBefore: "Déjà réussi",
  count: (done, all) => `${done} sur ${all}`,
  next: "Défi suivant",
  back: "Retour",
  unknown: "Ce défi n’existe pas",
} satisfies typeof en;
