import type { ALPINE_TEXT } from "@oneball/shared/course/holes/alpine/text";

export default {
  mitten: {
    name: "Manopla",
    hint: "Salta del puño a la palma. Desvía la bola hacia el pulgar cuando pase.",
  },
  scarf: {
    name: "Bufanda larga",
    hint: "Repartíos por ella y pasaos la bola. Cada cual tiene un toque por golpe.",
  },
  snowflake: {
    name: "Copo de nieve",
    hint: "Vale cualquiera de los dos hoyos. Elegid uno y que su imán desvíe la bola.",
  },
  skiJump: {
    name: "Salto de esquí",
    hint: "Tira fuerte y vuela sobre el lago. Los ventiladores guían la bola hasta en el aire.",
  },
  firTree: {
    name: "Abeto",
    hint: "Baja de rama en rama. Lanza la bola con el flíper en cuanto caiga.",
  },
  penguin: {
    name: "Pingüino",
    hint: "Un disco inclina el hielo. Rodea el pez y entra por cualquier ojo.",
  },
  cableCar: {
    name: "Teleférico",
    hint: "Espera a que la bola suba y acelera la balsa para lanzarla.",
  },
  postHorn: {
    name: "Corneta",
    hint: "Tres ventiladores y una nota larga. Soplad la bola por la espiral hasta la campana.",
  },
  avalanche: {
    name: "Alud",
    hint: "Esquiva las bolas de nieve, rompe el muro y salta la grieta. ¡Que no pare!",
  },
} satisfies typeof ALPINE_TEXT;
