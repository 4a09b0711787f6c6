import type en from "../en/lessons.ts";

export default {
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
} satisfies typeof en;
