import type { WORKSHOP_TEXT } from "@oneball/shared/course/holes/workshop/text";

export default {
  jigsaw: {
    name: "Rompecabezas",
    hint: "Una bola rápida rompe un ladrillo y se frena. Empújala hasta la fila siguiente.",
  },
  yoYo: {
    name: "Yoyó",
    hint: "Desde la salida, la bola llega lenta al rizo. Empújala antes de que entre.",
  },
  xylophone: {
    name: "Xilófono",
    hint: "Baja la escala. Cada goma manda la bola a la lámina siguiente, y allí un disco la gira.",
  },
  robot: {
    name: "Robot de hojalata",
    hint: "Cada mano mueve un flíper, y un pie, el imán. Ojo con la boca, que se desliza.",
  },
  foldingRule: {
    name: "Metro plegable",
    hint: "Hay un flíper en cada codo. Tomad uno cada cual y esperad la bola.",
  },
  dominoes: {
    name: "Dominó",
    hint: "Salta de ficha en ficha y gira la bola antes de que se pegue. Los dos puntos de la última son hoyos.",
  },
  steamEngine: {
    name: "Locomotora",
    hint: "Baja el enganche, pasa los pistones y sopla la bola chimenea arriba.",
  },
  toyFort: {
    name: "Castillo de juguete",
    hint: "Corre por la muralla. En cada torre, un imán hace girar la bola: suéltalo a tiempo.",
  },
  jackInTheBox: {
    name: "Caja sorpresa",
    hint: "Rompe la tapa, haz los dos rizos del muelle y salta a la nariz. Hay tarea para todos.",
  },
} satisfies typeof WORKSHOP_TEXT;
