import { type FileErrorWords, foundAs } from "@oneball/shared/course/file-errors";
import type { CAUSES } from "@oneball/shared/obstacles/causes";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";

const TYPES = {
  number: "un nombre",
  int: "un nombre entier",
  string: "du texte",
  boolean: "true ou false",
  array: "une liste",
  object: "un objet",
};
const SIDES = { least: "au moins", most: "au plus" };
const UNITS = { characters: "de caractères", items: "d’éléments" };

export const causes: typeof CAUSES = {
  tooManySegments: `Un trou a au plus ${LIMITS.segments} segments de mur, et un demi-cercle en vaut 32.`,
  tooManySurfaceSegments: `Les surfaces d’un trou ont au plus ${LIMITS.surfaceSegments} segments, et un demi-cercle en vaut 32.`,
  tooManySlopeSegments: `Les formes des pentes d’un trou ont au plus ${LIMITS.slopeSegments} segments, et un demi-cercle en vaut 32.`,
  tooManyCliffs: `Les terrasses et les gouffres d’un trou ont au plus ${LIMITS.levelSegments} segments, qui forment au plus ${LIMITS.cliffs} pans de falaise.`,
  tooMuchWall: `Un trou a au plus ${LIMITS.wallLength / 100}\u00a0m de contour et de murs.`,
  tooCrowded: `Un même endroit réunit au plus ${LIMITS.crowd} segments de mur.`,
  tooManyMovingParts: `Un trou a au plus ${LIMITS.movingParts} éléments mobiles\u00a0: lunes, drones, ailes, barres, briques, dalles, portes et mécanismes.`,
  tooManyAncestors: `Une lune est portée par ${LIMITS.ancestors} autres au plus.`,
  outOfReach: `Cet arc s’éloigne de plus de ${LIMITS.reach}\u00a0cm de l’origine.`,
  offGreen: "C’est en dehors du contour.",
  inWall: "C’est dans un mur.",
  inWater: "C’est dans l’eau.",
  inGap: "C’est dans un gouffre.",
  notLevel: "Un looping repose sur un seul niveau, d’un bout à l’autre.",
  teeInCup: "Le départ est dans le trou.",
  noPlate: "Cette porte n’a pas de dalle\u00a0: elle ne s’ouvre jamais.",
  noControl: "Ce mécanisme n’a pas de dalle\u00a0: personne ne peut l’actionner.",
  longBridge: "Un pont-levis mesure au plus 2 m.",
  longFerry: "Un bac parcourt au plus 3 m.",
  unknownPlate: "Aucune dalle n’a cet identifiant.",
  repeatedPlate: "Une autre dalle a déjà cet identifiant.",
  noParent: "Une lune ne peut tourner qu’autour d’une lune précédente.",
  noEdge: "Le contour n’a pas de côté portant ce numéro.",
  cupsTooClose: `Ce trou est à moins de ${LIMITS.cupGap}\u00a0cm d’un autre.`,
  barTooFast: "Cette barre va trop vite. Donne-lui plus de temps, ou un trajet plus court.",
  barOverTee: "Cette barre passe sur le départ.",
  flipperOverStart: "Ce batteur balaie le départ ou la sortie d’un tunnel ou d’un looping.",
  bricksOverStart: "Ces briques sont sur le départ ou sur la sortie d’un tunnel ou d’un looping.",
  outlineCrosses: "Le contour se croise.",
  unreachable: "La balle ne peut pas arriver ici.",
  idlePlate: "Cette dalle n’actionne ni porte ni mécanisme.",
  farPlate: "Cette dalle est trop loin du green pour qu’un palet l’atteigne.",
  tunnelLoop: "Ce tunnel débouche sur l’entrée d’un tunnel.",
  noLength: "Sa longueur est nulle. Écarte ses extrémités.",
  noArea: "Sa surface est nulle. Ses sommets ne doivent pas être alignés.",
  noHeight: "Sa hauteur est nulle\u00a0: le sol reste plat.",
  noSwing: "Ce batteur ne pivote pas.",
  noBank: "Cette extrémité n’atteint pas un terrain sec et dégagé.",
  wetMagnet: "Cet aimant attire la balle dans l’eau.",
  smallPlate: "Un sol basculant se dirige mal depuis une dalle de moins de 14 cm de rayon.",
  cubeOutsideZone: "Le cube démarre hors de sa zone.",
};

export default {
  hole: (number) => `Trou ${number}`,
  file: "Le fichier",
  colon: "\u00a0:",
  errors: {
    notUtf8: () => "Ce texte n’est pas en UTF-8. Enregistre-le en UTF-8.",
    notJson: (_, line) => `Ce n’est pas du JSON valide.${line ? ` Vérifie la ligne ${line}.` : ""}`,
    damagedLink: () => "Ce lien est abîmé ou tronqué. Redemande-le, ou demande le fichier du parcours.",

    notCourse: () => 'Ce n’est pas un parcours\u00a0: il lui manque "format": "oneball-course".',
    replayAsCourse: () => "C’est une rediffusion, pas un parcours.",
    newerCourse: (version) => `Ce parcours est en version ${version}, qui demande un Oneball plus récent.`,
    courseTooBig: () => `Un parcours pèse au plus ${LIMITS.bytes / 1e6}\u00a0Mo.`,

    notReplay: () => 'Ce n’est pas une rediffusion\u00a0: il lui manque "format": "oneball-replay".',
    courseAsReplay: () => "C’est un parcours, pas une rediffusion.",
    newerReplay: (version) =>
      `Cette rediffusion est en version ${version}, qui demande un Oneball plus récent.`,
    replayTooBig: (megabytes) => `Une rediffusion pèse au plus ${megabytes}\u00a0Mo.`,
    noSuchHole: (number) => `Son parcours n’a pas de trou ${number}.`,

    notProgress: () => 'Ce n’est pas une progression\u00a0: il lui manque "format": "oneball-progress".',
    newerProgress: (version) =>
      `Cette progression est en version ${version}, qui demande un Oneball plus récent.`,
    progressTooBig: (megabytes) => `Une progression pèse au plus ${megabytes}\u00a0Mo.`,

    missing: () => "Ce champ est absent.",
    unknownField: (name) => `Aucun champ ne s’appelle ${name}.`,
    wrongType: (wanted, found) => `Il faut ${TYPES[wanted]}, et non ${foundAs(TYPES, found)}.`,
    wrongValue: (wanted, found) => `Il faut ${wanted.join(" ou ")}, et non ${foundAs(TYPES, found)}.`,
    outOfRange: (side, limit, found) => `Il faut ${SIDES[side]} ${limit}, et non ${found}.`,
    wrongLength: (unit, side, limit, found) =>
      `Le nombre ${UNITS[unit]} doit valoir ${SIDES[side]} ${limit}, et non ${found}.`,
    problems: (...names) => names.map((name) => causes[name]).join(" "),
    malformed: () => "Les données sont abîmées.",
  },
} satisfies FileErrorWords;
