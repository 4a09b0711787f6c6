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

  verdicts: {
    effects: (centimetres) => ({
      closer: `: ${centimetres}\u00a0cm más cerca`,
      further: `: ${centimetres}\u00a0cm más lejos`,
      none: ": ni mejor ni peor",
      intoCup: " la mandó al hoyo",
      offCup: ": la desvió del hoyo",
      savedFromWater: " la salvó del agua",
      savedFromEdge: " la salvó de caer",
      intoWater: ": al agua",
      overEdge: ": fuera del campo",
      intoSand: ": a la arena",
      outOfSand: " la libró de la arena",
    }),
    chain: "Cadena",
  },

  drill: {
    title: "Tutorial",
    skip: "Saltar",
    done: "¡Ya sabes guiarla!",
    toPutt: (how) => `Cuando te toque: ${how}`,
    move: {
      mouse: "Mueve el ratón. Tu disco lo sigue",
      touch: "Desliza el dedo. Tu disco lo sigue",
      keys: "Mueve tu disco con W A S D",
      pad: "Mueve tu disco con el stick izquierdo",
    },
    push: {
      ask: "Deja pasar la bola y empújala al hoyo",
      passed: "¡Buen empujón!",
      harmed: "Dale por detrás, hacia el hoyo",
    },
    turn: {
      ask: "Desvía la bola hacia el hoyo",
      passed: "¡Bien desviada!",
      harmed: "Dale desde el otro lado, hacia el hoyo",
    },
    stop: {
      ask: "Pon tu disco en su camino, antes del agua",
      passed: "¡Salvada!",
      harmed: "Frena la bola de frente",
    },
  },

  misses: {
    late: "Tarde: la bola ya había pasado",
    early: "Pronto: la bola aún no había llegado",
    wide: "Por poco: apunta al centro de la bola",
    spent: "Tu disco estaba gastado: un toque por golpe",
    ownPutt: "Tu golpe ya fue tu toque",
    asleep: "Tu disco dormía: muévelo para despertarlo",
    cupRing: "Los discos no tocan en el anillo del hoyo",
    puttRing: "Los discos no tocan en el anillo del golpe",
    atRest: "Tarde: la bola ya se había parado",
  },

  offers: { decline: (offer) => `No, gracias: ${offer}` },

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

  reactions: {
    title: "Reacciones",
    names: { love: "Me encanta", laugh: "Ja, ja", wow: "Guau", oops: "Uy" },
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
