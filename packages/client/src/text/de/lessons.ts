import type en from "../en/lessons.ts";

export default {
  drill: {
    title: "Tutorial",
    skip: "Überspringen",
    done: "Du kannst lenken!",
    toPutt: (how) => `Wenn du dran bist: ${how}`,
    move: {
      mouse: "Beweg die Maus. Dein Puck folgt ihr",
      touch: "Zieh mit dem Finger. Dein Puck folgt ihm",
      keys: "Beweg deinen Puck mit W A S D",
      pad: "Beweg deinen Puck mit dem linken Stick",
    },
    push: {
      ask: "Lass den Ball vorbei und schieb ihn ins Loch",
      passed: "Gut geschoben!",
      harmed: "Triff ihn von hinten, zum Loch hin",
    },
    turn: {
      ask: "Stoß den Ball zum Loch hin",
      passed: "Gut gelenkt!",
      harmed: "Triff ihn von der anderen Seite, zum Loch hin",
    },
    stop: {
      ask: "Stell ihm vor dem Wasser deinen Puck in den Weg",
      passed: "Gerettet!",
      harmed: "Stopp den Ball von vorn",
    },
  },

  misses: {
    late: "Zu spät: Der Ball war schon vorbei",
    early: "Zu früh: Der Ball war noch nicht da",
    wide: "Knapp daneben: Schwing durch den Ball",
    spent: "Dein Puck war verbraucht: eine Berührung pro Schlag",
    ownPutt: "Der Putt war deine Berührung",
    asleep: "Dein Puck schlief: Beweg ihn, um ihn zu wecken",
    cupRing: "Im Ring um das Loch trifft kein Puck",
    puttRing: "Im Ring um den Putt trifft kein Puck",
    atRest: "Zu spät: Der Ball lag schon still",
  },

  offers: { decline: (offer) => `Nein danke: ${offer}` },
} satisfies typeof en;
