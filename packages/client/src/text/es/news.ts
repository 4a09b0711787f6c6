import type en from "../en/news.ts";

export default {
  news: {
    ace: "¡Hoyo en uno!",
    scores: ["¡Albatros!", "¡Eagle!", "¡Birdie!", "Par", "Bogey", "Doble bogey", "Triple bogey"],
    sunk: "¡Dentro!",
    conceded: "Bola recogida",
    strokes: (strokes) => (strokes === 1 ? "1 golpe" : `${strokes} golpes`),
    sankBy: (name) => `embocó ${name}`,
    steeredBy: "Guiada al hoyo por",
    chain: (touches) => `¡Cadena de ${touches}!`,
    splash: "¡Al agua!",
    fall: "¡Fuera del campo!",
    arrowsCancelled: "Las flechas se han anulado. Apuntad otra vez, sin penalización",
    penalty: "Un golpe de penalización",
    joined: (name) => `${name} ha entrado`,
    left: (name) => `${name} se ha ido`,
    youHost: "Ahora diriges tú la sala",
    newRound: (host) => `${host} ha empezado otra partida`,
    takenBack: "La bola vuelve atrás, por un golpe",
  },
} satisfies typeof en;
