import type { CANYON_TEXT } from "@oneball/shared/course/holes/canyon/text";

export default {
  arrow: {
    name: "Flecha al viento",
    hint: "Golpead fuerte para saltar el abismo. Luego empujad la bola hasta la punta.",
  },
  rattlesnake: {
    name: "Serpiente de cascabel",
    hint: "Repartíos por la serpiente y empujad la bola de un impulso al siguiente.",
  },
  hat: {
    name: "Sombrero vaquero",
    hint: "Subid la bola a la balsa. Pisad la placa cuando esté a bordo y saldrá lanzada.",
  },
  saguaro: {
    name: "Cactus con espinas",
    hint: "Vale cualquiera de los tres hoyos. Las espinas frenan en seco: desviad la bola a un brazo.",
  },
  village: {
    name: "Poblado del risco",
    hint: "De tejado en tejado. Esperad más abajo y empujad la bola cuando caiga.",
  },
  mailTrain: {
    name: "Tren correo",
    hint: "Tres puentes, tres placas. Suelta la tuya con la bola en el puente para lanzarla.",
  },
  mineCart: {
    name: "Mina de oro",
    hint: "Cada túnel dispara la bola por el nivel de abajo. Llegad antes que ella.",
  },
  dynamite: {
    name: "Mecha corta",
    hint: "Que la chispa no se pare en la mecha. Si llega rápida, revienta los muros.",
  },
  thunderbird: {
    name: "Ave del trueno",
    hint: "Dos ventiladores, puente, balsa y un salto hasta el ojo. Elegid tarea antes del golpe.",
  },
} satisfies typeof CANYON_TEXT;
