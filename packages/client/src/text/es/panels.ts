import type en from "../en/panels.ts";

export default {
  cube: {
    title: "Cubo",
    move: "Mover",
    turn: "Girar",
    left: "Izquierda",
    right: "Derecha",
    up: "Arriba",
    down: "Abajo",
    heldBy: (name) => `${name} tiene el cubo`,
  },

  tuning: {
    title: "Ajustes",
    groups: { spring: "Muelles", orbit: "Órbita centrada", drone: "Órbita dirigida", cube: "Cubo" },
    sliders: {
      springScale: "Escala",
      springDamp: "Amortiguación",
      orbitRadius: "Radio",
      orbitStep: "Paso",
      droneSpeed: "Velocidad",
      droneStep: "Giro",
      droneRun: "Tramo recto",
      cubeMove: "Avance",
      cubeTurn: "Giro",
    },
    cubeForward: "Avanza hacia donde mira",
    square: "Hacer un cuadrado",
    reset: "Reiniciar",
  },

  network: {
    title: "Red",
    roundTrip: "Ida y vuelta",
    lead: "Adelanto",
    ticks: "ticks",
    corrections: "Correcciones",
    down: "Bajada",
    up: "Subida",
  },
} satisfies typeof en;
