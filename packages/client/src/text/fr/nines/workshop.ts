import type { WORKSHOP_TEXT } from "@oneball/shared/course/holes/workshop/text";

export default {
  jigsaw: {
    name: "Pièce de puzzle",
    hint: "Une balle rapide casse une brique et ralentit. Pousse-la jusqu’au rang suivant.",
  },
  yoYo: {
    name: "Yoyo",
    hint: "Depuis le départ, la balle est trop lente pour le looping. Pousse-la avant l’entrée.",
  },
  xylophone: {
    name: "Métallophone",
    hint: "Descends la gamme. Chaque tampon envoie la balle sur la lame suivante, où un palet la tourne.",
  },
  robot: {
    name: "Robot en tôle",
    hint: "Chaque main actionne un batteur, et un pied l’aimant. Gare à la bouche qui coulisse.",
  },
  foldingRule: {
    name: "Mètre pliant",
    hint: "Il y a un batteur à chaque pli. Prenez-en un chacun et attendez la balle.",
  },
  dominoes: {
    name: "Dominos",
    hint: "Saute de pièce en pièce et tourne la balle avant qu’elle ne colle. La dernière a deux trous.",
  },
  steamEngine: {
    name: "Locomotive",
    hint: "Abaisse l’attelage, passe les pistons et souffle la balle dans la cheminée.",
  },
  toyFort: {
    name: "Château fort",
    hint: "Fais le tour des remparts. À chaque tour, un aimant fait virer la balle\u00a0: lâche à temps.",
  },
  jackInTheBox: {
    name: "Diable en boîte",
    hint: "Perce le couvercle, boucle deux fois le ressort et saute vers le nez. Chacun son rôle.",
  },
} satisfies typeof WORKSHOP_TEXT;
