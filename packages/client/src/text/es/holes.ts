import type en from "../en/holes.ts";
import alpine from "./nines/alpine.ts";
import canyon from "./nines/canyon.ts";
import station from "./nines/station.ts";
import workshop from "./nines/workshop.ts";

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
    ...alpine,
    ...workshop,
    ...canyon,
    ...station,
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

  setPieces: {
    pinball: { name: "Petaco", hint: "Pasa entre los rebotadores, o deja que trabajen por ti." },
    causeway: { name: "Calzada", hint: "Colócate antes de cruzar. Un disco puede salvar la bola del agua." },
    pond: { name: "Estanque", hint: "Ve por el lado seco y usa la banda." },
    slalom: { name: "Eslalon", hint: "Hay una línea recta, pero muy justa." },
    bunkers: { name: "Duna", hint: "La arena frena el golpe. Pasa entre los búnkeres." },
    moguls: { name: "Jorobas", hint: "El camino es el valle entre las lomas." },
    rink: { name: "Glaciar", hint: "El hielo lleva lejos. Rodea la isla por la banda." },
    ledge: { name: "Acantilado", hint: "El suelo se inclina hacia el borde. Ten un disco esperando allí." },
    fork: { name: "Atajo", hint: "El lado estrecho es el rápido." },
    runway: { name: "Pista", hint: "Entra recto en las flechas y déjate llevar." },
    underpass: { name: "Túnel", hint: "El túnel es la única forma de cruzar el agua." },
    needle: { name: "Reloj de arena", hint: "Apunta a la cintura." },
    windmill: { name: "Molino", hint: "Tira por el lado en que las aspas van a tu favor." },
    twinMills: { name: "Engranaje", hint: "Espera al hueco entre los molinos." },
    orrery: { name: "Planetario", hint: "Cuenta las lunas y adelante." },
    sweepers: { name: "Cruce", hint: "Mira a ambos lados." },
    patrol: { name: "Centinela", hint: "Sigue a un dron alrededor de la arena." },
    gatehouse: { name: "Portón", hint: "Pon un disco en la placa para abrir la puerta." },
    leap: { name: "Salto", hint: "Las flechas dan la velocidad. Mantenla recta sobre el vacío." },
    plateau: { name: "Meseta", hint: "Sube con fuerza y vuela por el otro lado." },
    coaster: { name: "Montaña rusa", hint: "Una bola lenta vuelve atrás. Empújala justo antes del rizo." },
    pistons: { name: "Correderas", hint: "Las dos puertas se turnan. Guíala de hueco en hueco." },
    brickyard: { name: "Ladrillar", hint: "Golpea los ladrillos de frente y se romperán." },
    cushions: { name: "Cojín", hint: "Una pared rebota y la otra se pega. Pasa entre las dos." },
    batter: { name: "Bateador", hint: "Pisa la placa cuando la bola pase junto al flíper." },
    tailwind: {
      name: "Viento de cola",
      hint: "Mantén la placa y el ventilador lleva la bola sobre la arena.",
    },
    drawbridge: { name: "Puente levadizo", hint: "Mantén el puente bajado hasta que cruce la bola." },
    ferry: { name: "Barcaza", hint: "Sube la bola a bordo. Luego la placa la lanza." },
    tiltingFloor: { name: "Balancín", hint: "El suelo se inclina hacia donde pongas el disco en la placa." },
    lodestone: { name: "Imán", hint: "Activa el imán y suéltalo cuando pase la bola." },
  },

  greens: {
    Bowl: "con hondonada",
    Moat: "con foso",
    Beach: "con playa",
    Horseshoe: "con herradura",
    Posts: "con postes",
    Moon: "con luna",
    Knoll: "con loma",
    Mirror: "con espejo",
  },
} satisfies typeof en;
