import type { ALPINE_TEXT } from "@oneball/shared/course/holes/alpine/text";

export default {
  mitten: {
    name: "Fäustling",
    hint: "Vom Bündchen hinab auf die Handfläche. Stoß den Ball im Vorbeirollen in den Daumen.",
  },
  scarf: {
    name: "Langer Schal",
    hint: "Verteilt euch und reicht den Ball weiter. Alle haben pro Schlag eine Berührung.",
  },
  snowflake: {
    name: "Schneeflocke",
    hint: "Beide Löcher zählen. Einigt euch auf eins, und sein Magnet lenkt den Ball herum.",
  },
  skiJump: {
    name: "Skischanze",
    hint: "Schlag kräftig und flieg über den See. Die Gebläse lenken auch in der Luft.",
  },
  firTree: {
    name: "Tannenbaum",
    hint: "Von Ast zu Ast nach unten. Flippere den Ball weiter, sobald er landet.",
  },
  penguin: {
    name: "Pinguin",
    hint: "Ein Puck neigt das Eis. Rutsch um den Fisch herum und in eines der Augen.",
  },
  cableCar: {
    name: "Seilbahn",
    hint: "Warte, bis der Ball an Bord ist. Dann gib der Fähre Schwung, und sie wirft ihn weiter.",
  },
  postHorn: {
    name: "Posthorn",
    hint: "Drei Gebläse, ein langer Ton. Blast den Ball durch die Windung zum Trichter hinaus.",
  },
  avalanche: {
    name: "Lawine",
    hint: "An den Schneebällen vorbei, durch die Wand, über die Spalte. Haltet ihn am Rollen!",
  },
} satisfies typeof ALPINE_TEXT;
