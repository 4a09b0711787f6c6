import type en from "../en/ending.ts";

export default {
  highlights: "Mejores jugadas",
  skip: "Saltar",
  hole: (hole) => `Hoyo ${hole}`,
  saved: "¡Qué rescate!",
  failed: "No se han podido cargar los premios. Prueba otra vez desde la tarjeta.",
  lost: "El servidor no conserva todos los hoyos, así que pueden faltar jugadas.",
  copy: "Copiar imagen",
  save: "Guardar imagen",
  copied: "Imagen copiada",
  notCopied: "No se ha podido copiar la imagen. Guárdala.",
  kinds: {
    save: "El mejor rescate",
    touch: "El mejor toque",
    chain: "La cadena más larga",
    blunder: "La peor pifia",
    ace: "Hoyo en uno",
  },
  awards: (count) => ({
    aces: ["As", count === 1 ? "Hizo un hoyo en uno" : `Hizo ${count} hoyos en uno`],
    saves: ["Socorrista", count === 1 ? "Salvó una bola" : `Salvó ${count} bolas`],
    touchesIntoCup: ["Broche de oro", count === 1 ? "La guio al hoyo" : `La guio al hoyo ${count} veces`],
    longestChain: ["Eslabón fuerte", `En una cadena de ${count}`],
    sandSaves: [
      "Vigía de playa",
      count === 1 ? "La libró de la arena" : `La libró de la arena ${count} veces`,
    ],
    centimetresGained: ["Locomotora", `Ganó ${count}\u00a0cm en total`],
    sinks: ["Pulso firme", count === 1 ? "Embocó un tiro" : `Embocó ${count} tiros`],
    longestPush: ["Pura potencia", `Ganó ${count}\u00a0cm de un toque`],
    chainsStarted: ["Chispa", count === 1 ? "Empezó una cadena" : `Empezó ${count} cadenas`],
    holesHelped: ["Mano amiga", count === 1 ? "Ayudó en un hoyo" : `Ayudó en ${count} hoyos`],
    holesPutted: ["Valiente", count === 1 ? "Tiró en un hoyo" : `Tiró en ${count} hoyos`],
    touches: ["En todas partes", count === 1 ? "Llegó a la bola" : `Llegó a la bola ${count} veces`],
    holesPlayed: ["Buena compañía", count === 1 ? "Estuvo en un hoyo" : `Estuvo en ${count} hoyos`],
  }),
} satisfies typeof en;
