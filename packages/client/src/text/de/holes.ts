import type en from "../en/holes.ts";
import alpine from "./nines/alpine.ts";
import canyon from "./nines/canyon.ts";
import station from "./nines/station.ts";
import workshop from "./nines/workshop.ts";

export default {
  holes: { ...alpine, ...workshop, ...canyon, ...station },

  setPieces: {
    pinball: { name: "Flipper", hint: "Spiel zwischen den Pollern durch, oder lass sie für dich arbeiten." },
    causeway: {
      name: "Damm",
      hint: "Erst ausrichten, dann hinüber. Ein Puck kann den Ball vor dem Wasser retten.",
    },
    pond: { name: "Ententeich", hint: "Bleib auf der trockenen Seite und nutze die Bande." },
    slalom: { name: "Slalom", hint: "Es gibt eine gerade Linie, aber nur knapp." },
    bunkers: { name: "Düne", hint: "Sand schluckt den Schlag. Lenk zwischen den Bunkern durch." },
    moguls: { name: "Kamelhöcker", hint: "Der Weg führt durch das Tal zwischen den Hügeln." },
    rink: { name: "Gletscher", hint: "Eis trägt weit. Spiel über die Bande um die Insel." },
    ledge: { name: "Klippe", hint: "Der Boden neigt sich zur Kante. Lass dort einen Puck warten." },
    fork: { name: "Abkürzung", hint: "Die schmale Seite ist die schnelle." },
    runway: { name: "Startbahn", hint: "Triff die Pfeile gerade und lass dich tragen." },
    underpass: { name: "Unterführung", hint: "Nur der Tunnel führt über das Wasser." },
    needle: { name: "Sanduhr", hint: "Ziel auf die Engstelle." },
    windmill: { name: "Windmühle", hint: "Spiel auf der Seite, auf der die Flügel mitlaufen." },
    twinMills: { name: "Uhrwerk", hint: "Warte auf die Lücke zwischen den Mühlen." },
    orrery: { name: "Planetarium", hint: "Zähl die Monde, dann los." },
    sweepers: { name: "Zebrastreifen", hint: "Schau nach links und rechts." },
    patrol: { name: "Wache", hint: "Folge einer Drohne um den Sand." },
    gatehouse: { name: "Torhaus", hint: "Stell einen Puck auf die Platte, dann öffnet sich das Tor." },
    leap: { name: "Sprung", hint: "Die Pfeile geben Tempo. Halt den Ball gerade über der Lücke." },
    plateau: { name: "Tafelberg", hint: "Mit Schwung hinauf, und hinten fliegend hinunter." },
    coaster: {
      name: "Achterbahn",
      hint: "Ein langsamer Ball rollt zurück. Stoß ihn kurz vor dem Überschlag an.",
    },
    pistons: { name: "Schiebetür", hint: "Die Türen wechseln sich ab. Lenk von Lücke zu Lücke." },
    brickyard: { name: "Ziegelei", hint: "Triff die Ziegel gerade, dann brechen sie." },
    cushions: { name: "Polster", hint: "Eine Wand federt, die andere klebt. Spiel dazwischen durch." },
    batter: { name: "Schlagholz", hint: "Drück die Platte, wenn der Ball am Hebel vorbeirollt." },
    tailwind: { name: "Rückenwind", hint: "Halt die Platte, dann bläst der Lüfter den Ball über den Sand." },
    drawbridge: { name: "Zugbrücke", hint: "Halt die Brücke unten, bis der Ball drüben ist." },
    ferry: { name: "Fähre", hint: "Bring den Ball an Bord. Dann schickt die Platte ihn weiter." },
    tiltingFloor: { name: "Wippe", hint: "Der Boden neigt sich dorthin, wo dein Puck auf der Platte steht." },
    lodestone: {
      name: "Magnetstein",
      hint: "Schalt den Magneten ein, und lass los, wenn der Ball vorbeikommt.",
    },
  },

  greens: {
    Bowl: "mit Mulde",
    Moat: "mit Graben",
    Beach: "mit Strand",
    Horseshoe: "mit Hufeisen",
    Posts: "mit Pfosten",
    Moon: "mit Mond",
    Knoll: "mit Kuppe",
    Mirror: "mit Spiegel",
  },
} satisfies typeof en;
