import type { ALPINE_TEXT } from "@oneball/shared/course/holes/alpine/text";

export default {
  mitten: {
    name: "Moufle",
    hint: "Du poignet, la balle saute dans la paume. Pousse-la dans le pouce au passage.",
  },
  scarf: {
    name: "Longue écharpe",
    hint: "Répartissez-vous et faites suivre la balle. Chacun a une touche par coup.",
  },
  snowflake: {
    name: "Flocon",
    hint: "Les deux trous comptent. Choisissez-en un, et son aimant fera virer la balle.",
  },
  skiJump: {
    name: "Saut à ski",
    hint: "Frappe fort et survole le lac. Les ventilateurs dirigent la balle, même en l’air.",
  },
  firTree: {
    name: "Sapin",
    hint: "Descends de branche en branche. Relance la balle au batteur dès qu’elle retombe.",
  },
  penguin: {
    name: "Manchot",
    hint: "Un palet incline la glace. Contourne le poisson et vise un des deux yeux.",
  },
  cableCar: {
    name: "Téléphérique",
    hint: "Attends que la balle soit à bord, puis lance le bac pour la projeter.",
  },
  postHorn: {
    name: "Cor des neiges",
    hint: "Trois ventilateurs, une longue note. Soufflez la balle jusqu’au pavillon.",
  },
  avalanche: {
    name: "Grande avalanche",
    hint: "Évite les boules de neige, perce le mur et saute la crevasse. Sans t’arrêter\u00a0!",
  },
} satisfies typeof ALPINE_TEXT;
