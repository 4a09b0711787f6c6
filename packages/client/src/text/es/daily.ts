import type en from "../en/daily.ts";

export default {
  preparing: "Preparando el hoyo de hoy…",
  failed: "No se pudo obtener el hoyo de hoy",
  heading: (date) => `Oneball, hoyo del día ${date}`,
  team: (people, bots, assists) => [
    people === 1 ? "1 jugador" : `${people} jugadores`,
    bots && (bots === 1 ? "1 bot" : `${bots} bots`),
    assists && (assists === 1 ? "1 asistencia" : `${assists} asistencias`),
  ],
  copy: "Copiar el resultado",
} satisfies typeof en;
