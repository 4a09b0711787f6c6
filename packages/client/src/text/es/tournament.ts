import type en from "../en/tournament.ts";

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export default {
  about: "Equipo contra equipo, en un mismo campo. Compartes un enlace y das la salida a todos a la vez.",
  teamsOf: (size) => `Equipos de ${size}`,
  takes: (people) => `Hasta ${people} personas. Cada equipo juega con el par de su tamaño.`,
  open: "Abrir el torneo",
  another: "Nuevo torneo",
  playToo: "Jugar también",
  confirmEnd: [
    "¿Terminar ya el torneo?",
    "La clasificación será definitiva. Van delante los equipos con más hoyos jugados.",
    "Terminar",
  ],

  invited: "Únete al torneo",
  anyTeam: "A cualquier equipo",
  pick: "O elige un equipo",
  join: "Unirse",
  joinTeam: (team) => `Unirse a ${team}`,
  newTeam: "Nuevo equipo",
  changeTeam: "Cambiar de equipo",
  yourTeam: (team) => `Tu equipo: ${team}`,
  waiting: "Calienta hasta que den la salida",

  teams: "Equipos",
  entered: (people, teams) =>
    people
      ? `${count(people, "persona", "personas")} en ${count(teams, "equipo", "equipos")}`
      : "Aún no ha entrado nadie",
  startsIn: (seconds) => `Salida en ${seconds}`,
  finished: (finished, teams) => `Equipos que han terminado: ${finished} de ${teams}`,
  holesPlayed: (played, holes) => `Hoyos jugados: ${played} de ${holes}`,
  away: "Sin jugar",
  podium: "Podio",
  winner: (team) => `¡Gana el equipo ${team}!`,
  tie: (teams) => `¡${teams} equipos comparten la victoria!`,
  noWinner: "Terminó antes de que nadie acabara un hoyo",

  teamNames: `Zorros Delfines Abejas Búhos Tigres Pingüinos Monos Lobos
    Tiburones Camellos Cabras Cuervos Ballenas Linces Cigüeñas Alces
    Cangrejos Garzas Águilas Halcones Nutrias Focas Toros Ranas
    Gaviotas Osos Liebres Ratones Cisnes Castores Loros Tejones`.split(/\s+/),
} satisfies typeof en;
