import type en from "../en/daily.ts";

export default {
  preparing: "Preparando el hoyo del día…",
  failed: "No se pudo obtener el hoyo del día",
  noSuchDay: "Ese día no tiene hoyo",
  days: (first) => `Hay uno para cada día desde el ${first} hasta hoy.`,
  calendar: "Calendario",
  heading: (date) => `Oneball, hoyo del día ${date}`,
  team: (people, bots, assists) => [
    people === 1 ? "1 jugador" : `${people} jugadores`,
    bots && (bots === 1 ? "1 bot" : `${bots} bots`),
    assists && (assists === 1 ? "1 asistencia" : `${assists} asistencias`),
  ],
  place: (place, results) => `Puesto ${place} de ${results}`,
  copy: "Copiar el resultado",
} satisfies typeof en;
