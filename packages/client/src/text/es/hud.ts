import type en from "../en/hud.ts";

export default {
  hud: {
    hole: (number, holes) => `Hoyo ${number} de ${holes}`,
    par: (par) => `Par ${par}`,
    strokes: "Golpes",
    standings: "Clasificación",
    menu: "Menú",
    mute: "Silenciar",
    unmute: "Activar el sonido",
    cancel: "Cancelar",
    seconds: (seconds) => `Quedan ${seconds} segundos`,
  },

  prompt: {
    yourPutt: "Te toca",
    theirPutt: (name) => `Tira ${name}`,
    anyone: "Puede tirar cualquiera",
    together: "Todos apuntan",
    locked: "Tu flecha ya cuenta",
    rolling: "¡Guíala con tu disco!",
    teamSteers: "Tu equipo guía la bola",
    resumed: "La partida se ha reanudado tras un corte, y este hoyo empieza desde la salida",
    spent: "Ya has usado tu toque",
    skipped: "Se te pasó el turno. Muévete para volver",
    watching: "Estás mirando",
    lastStroke: "Último golpe",
  },

  hints: {
    putt: {
      mouse: "Arrastra hacia atrás desde cualquier sitio y suelta",
      touch: "Arrastra hacia atrás desde cualquier sitio y suelta",
      keys: "Espacio para apuntar, W A S D para ajustar, Espacio para tirar",
      pad: "A para apuntar, stick izquierdo para ajustar, A para tirar",
    },
    puttFromBall: "Arrastra hacia atrás desde la bola y suelta",
    puck: {
      mouse: "Tu disco sigue al ratón. Lánzalo contra la bola mientras rueda",
      touch: "Desliza el dedo para lanzar tu disco contra la bola mientras rueda",
      keys: "Lanza tu disco contra la bola con W A S D mientras rueda",
      pad: "Lanza tu disco contra la bola con el stick izquierdo mientras rueda",
    },
    tapPlate: "Toca una placa para dejar allí tu disco.",
    yourPuck: "Tu disco",
  },
} satisfies typeof en;
