import type en from "../en/lessons.ts";

export default {
  drill: {
    title: "Tutoriel",
    skip: "Passer",
    done: "Tu sais guider la balle\u00a0!",
    toPutt: (how) => `À ton tour\u00a0: ${how}`,
    move: {
      mouse: "Bouge la souris. Ton palet la suit",
      touch: "Glisse un doigt. Ton palet le suit",
      keys: "Bouge ton palet avec ZQSD ou WASD",
      pad: "Bouge ton palet avec le stick gauche",
    },
    push: {
      ask: "Laisse passer la balle, puis pousse-la au trou",
      passed: "Bien poussé\u00a0!",
      harmed: "Frappe-la par-derrière, vers le trou",
    },
    turn: {
      ask: "Dévie la balle vers le trou",
      passed: "Bien dévié\u00a0!",
      harmed: "Frappe-la de l’autre côté, vers le trou",
    },
    stop: {
      ask: "Mets ton palet sur son chemin, avant l’eau",
      passed: "Sauvée\u00a0!",
      harmed: "Arrête la balle de face",
    },
  },

  misses: {
    late: "Trop tard\u00a0: la balle était passée",
    early: "Trop tôt\u00a0: la balle n’était pas encore là",
    wide: "Juste à côté\u00a0: vise le milieu de la balle",
    spent: "Ton palet avait déjà servi\u00a0: une touche par coup",
    ownPutt: "Ton putt comptait comme ta touche",
    asleep: "Ton palet dormait\u00a0: bouge-le pour le réveiller",
    cupRing: "Aucun palet ne touche dans le cercle du trou",
    puttRing: "Aucun palet ne touche dans le cercle du putt",
    atRest: "Trop tard\u00a0: la balle était arrêtée",
  },

  offers: { decline: (offer) => `Non merci\u00a0: ${offer}` },
} satisfies typeof en;
