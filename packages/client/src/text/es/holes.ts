import type en from "../en/holes.ts";
import alpine from "./nines/alpine.ts";
import canyon from "./nines/canyon.ts";
import station from "./nines/station.ts";
import workshop from "./nines/workshop.ts";

export default {
  holes: { ...alpine, ...workshop, ...canyon, ...station },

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
