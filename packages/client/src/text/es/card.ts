import type en from "../en/card.ts";

export default {
  card: {
    title: "Tarjeta",
    finished: "Fin de la partida",
    hole: "Hoyo",
    par: "Par",
    team: "Equipo",
    total: "Total",
    player: "Jugador",
    putts: "Tiros",
    assists: "Ayudas",
    sinks: "Dentro",
    against: (over) => (over ? `${Math.abs(over)} ${over < 0 ? "bajo" : "sobre"} par` : "Al par"),
    again: "Jugar otra vez",
    change: "Calentar y elegir recorrido",
    waiting: (host) => `${host} puede empezar la siguiente partida`,
    watch: "Ver el último hoyo",
    awards: "Premios",
    watchAny: "Pulsa el número de un hoyo para verlo",
    watchHole: (hole) => `Ver el hoyo ${hole}`,
    lastRound: "Partida anterior",
  },
} satisfies typeof en;
