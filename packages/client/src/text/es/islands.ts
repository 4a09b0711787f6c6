import type en from "../en/islands.ts";

export default {
  titles: {
    eighteen: "De sol a sol",
    meadow: "Los nueve de la pradera",
    dusk: "Los nueve del ocaso",
    quickThree: "Tres rápidos",
    shuffle: "Popurrí",
    randomNine: "Nueve al azar",
    alpine: "Los nueve de la cumbre",
    workshop: "Los nueve del taller",
    canyon: "Nueve del cañón",
    station: "Nueve en órbita",
    practice: "Green de prácticas",
    warmUp: "Green de calentamiento",
  },

  holes: {
    goldfish: {
      name: "Pez dorado",
      hint: "Un tiro a tope se queda corto por poco. Empuja la bola con un disco mientras rueda.",
    },
    horseshoe: {
      name: "Herradura",
      hint: "La bola rebota en las bandas y sigue las curvas. Empújala por el otro lado.",
    },
    seashell: {
      name: "Concha",
      hint: "La arena se traga el tiro. Apunta entre los búnkeres y que un disco lo desvíe al hoyo.",
    },
    key: {
      name: "Llave maestra",
      hint: "Uno deja su disco sobre la placa mientras otro tira por la puerta.",
    },
    clover: {
      name: "Trébol de la suerte",
      hint: "La loma desvía la bola. Devuélvela con un toque y la hondonada hará el resto.",
    },
    boomerang: {
      name: "Bumerán",
      hint: "Hay agua en la curva. Espera a la bola en la esquina y hazla girar.",
    },
    butterfly: { name: "Mariposa", hint: "Elige el momento. Un aspa que llega por detrás impulsa la bola." },
    rabbit: {
      name: "Madriguera",
      hint: "Cada ojo es un túnel a una oreja. Ten un disco listo donde sale la bola.",
    },
    boot: {
      name: "Bota de agua",
      hint: "Uno pone el cubo en diagonal. Otro hace rebotar la bola en él hacia la puntera.",
    },
    snail: {
      name: "Caracol de carreras",
      hint: "Las flechas lanzan la bola por la concha. Guarda tu toque y sepárala de la última banda.",
    },
    pinball: {
      name: "Pinball",
      hint: "Lánzala por el carril. Los discos son las paletas: guíala entre los topes.",
    },
    snowman: {
      name: "Muñeco de nieve",
      hint: "En el hielo todo sigue, también cada toque. Esquiva los botones por la banda y guíala a la cabeza.",
    },
    crescent: {
      name: "Muchas lunas",
      hint: "Las lunas giran en torno a planetas que también giran. Espera un hueco o usa una de bate.",
    },
    heart: {
      name: "Dos corazones",
      hint: "Esta placa pide dos discos y sigue pulsada un momento. A solas, da el rodeo.",
    },
    bat: {
      name: "Patrulla nocturna",
      hint: "Los drones van rectos y luego giran. Aprende su ritmo y cuélate.",
    },
    lightning: {
      name: "Relámpago",
      hint: "El rayo no tiene bandas. Solo los discos evitan que la bola caiga.",
    },
    rocket: {
      name: "Cuenta atrás",
      hint: "Tres, dos, uno: abre cada puerta cuando llegue la bola y un solo tiro volará hasta la punta.",
    },
    star: {
      name: "Estrella fugaz",
      hint: "Por la cola, contra el cubo, por la puerta y al cráter. Todos tienen tarea.",
    },
    practice: { name: "Green de prácticas", hint: "" },
    warmUp: { name: "Green de calentamiento", hint: "" },
  },
} satisfies typeof en;
