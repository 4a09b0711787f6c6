import type { STATION_TEXT } from "@oneball/shared/course/holes/station/text";

export default {
  comet: {
    name: "Cometa",
    hint: "Un golpe solo no basta para el rizo. Empujad la bola mientras cruza el hielo.",
  },
  saucer: {
    name: "Rayo tractor",
    hint: "Activa tu imán para subir la bola por el rayo y suéltalo cuando pase.",
  },
  ringedPlanet: {
    name: "Planeta con anillo",
    hint: "Tres ventiladores llevan la bola por el anillo. Los demás la empujan de uno a otro.",
  },
  satellite: {
    name: "Alas solares",
    hint: "Cada placa grande inclina un ala hacia donde te pongas. Guiad la bola por ellas.",
  },
  moonshot: {
    name: "Viaje a la Luna",
    hint: "Empujad la bola alrededor de la Tierra, sobre su propio camino y hasta la Luna.",
  },
  alien: {
    name: "Marcianito",
    hint: "Devolved la bola contra los ladrillos hasta romperlos. Vale cualquiera de los dos ojos.",
  },
  dipper: {
    name: "Osa Mayor",
    hint: "Pasad la bola de estrella en estrella. Un flíper la lanza en cada curva cerrada.",
  },
  rayGun: {
    name: "Pistola de rayos",
    hint: "Uno aprieta el gatillo, otro carga el cañón y otro atrae el disparo a la diana.",
  },
  mothership: {
    name: "Nave nodriza",
    hint: "Todos a sus puestos: cinco placas, dos rizos y un salto al puente de mando.",
  },
} satisfies typeof STATION_TEXT;
