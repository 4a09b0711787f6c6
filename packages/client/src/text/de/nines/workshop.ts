import type { WORKSHOP_TEXT } from "@oneball/shared/course/holes/workshop/text";

export default {
  jigsaw: {
    name: "Puzzleteil",
    hint: "Ein schneller Ball zerbricht einen Stein und wird langsamer. Schieb ihn zur nächsten Reihe.",
  },
  yoYo: {
    name: "Jo-Jo",
    hint: "Vom Abschlag ist der Ball zu langsam für den Looping. Schieb ihn vorher an.",
  },
  xylophone: {
    name: "Xylofon",
    hint: "Die Tonleiter hinab. Jedes Polster wirft den Ball auf den nächsten Stab, wo ein Puck ihn wendet.",
  },
  robot: {
    name: "Blechroboter",
    hint: "Jede Hand steuert einen Flipper, ein Fuß den Magneten. Achtung, der Mund gleitet.",
  },
  foldingRule: {
    name: "Zollstock",
    hint: "In jedem Gelenk sitzt ein Flipper. Nehmt je einen und wartet auf den Ball.",
  },
  dominoes: {
    name: "Dominosteine",
    hint: "Von Stein zu Stein: Wende den Ball, bevor er festklebt. Beide Augen des letzten sind Löcher.",
  },
  steamEngine: {
    name: "Dampflok",
    hint: "Senk die Kupplung, roll an den Kolben vorbei und blas den Ball den Schornstein hinauf.",
  },
  toyFort: {
    name: "Ritterburg",
    hint: "Einmal um die Mauer. In jedem Turm lenkt ein Magnet den Ball herum: Lass rechtzeitig los.",
  },
  jackInTheBox: {
    name: "Springteufel",
    hint: "Durch den Deckel, zwei Loopings in der Feder und ein Sprung zur Nase. Alle haben zu tun.",
  },
} satisfies typeof WORKSHOP_TEXT;
