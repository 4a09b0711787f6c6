/** The daily hole's hints in English, Spanish and German. */
const HINTS = [
  [
    "Thread the bumpers, or let them do the work.",
    "Pasa entre los rebotadores, o deja que trabajen por ti.",
    "Spiel zwischen den Pollern durch, oder lass sie für dich arbeiten.",
  ],
  [
    "Line up before you cross. A puck can save a ball from the water.",
    "Colócate antes de cruzar. Un disco puede salvar la bola del agua.",
    "Erst ausrichten, dann hinüber. Ein Puck kann den Ball vor dem Wasser retten.",
  ],
  [
    "Keep to the dry side, and use the rail.",
    "Ve por el lado seco y usa la banda.",
    "Bleib auf der trockenen Seite und nutze die Bande.",
  ],
  [
    "There is a straight line through, but only just.",
    "Hay una línea recta, pero muy justa.",
    "Es gibt eine gerade Linie, aber nur knapp.",
  ],
  [
    "Sand eats a putt. Steer between the traps.",
    "La arena frena el golpe. Pasa entre los búnkeres.",
    "Sand schluckt den Schlag. Lenk zwischen den Bunkern durch.",
  ],
  [
    "The valley between the hills is the way.",
    "El camino es el valle entre las lomas.",
    "Der Weg führt durch das Tal zwischen den Hügeln.",
  ],
  [
    "Ice carries a long way. Bank round the island.",
    "El hielo lleva lejos. Rodea la isla por la banda.",
    "Eis trägt weit. Spiel über die Bande um die Insel.",
  ],
  [
    "The ground leans towards the drop. Have a puck waiting there.",
    "El suelo se inclina hacia el borde. Ten un disco esperando allí.",
    "Der Boden neigt sich zur Kante. Lass dort einen Puck warten.",
  ],
  [
    "The narrow side is the quick one.",
    "El lado estrecho es el rápido.",
    "Die schmale Seite ist die schnelle.",
  ],
  [
    "Hit the arrows straight and ride them.",
    "Entra recto en las flechas y déjate llevar.",
    "Triff die Pfeile gerade und lass dich tragen.",
  ],
  [
    "The tunnel is the only way over the water.",
    "El túnel es la única forma de cruzar el agua.",
    "Nur der Tunnel führt über das Wasser.",
  ],
  ["Aim for the waist.", "Apunta a la cintura.", "Ziel auf die Engstelle."],
  [
    "Putt on the side where the blades go your way.",
    "Tira por el lado en que las aspas van a tu favor.",
    "Spiel auf der Seite, auf der die Flügel mitlaufen.",
  ],
  [
    "Wait for the gap between the mills.",
    "Espera al hueco entre los molinos.",
    "Warte auf die Lücke zwischen den Mühlen.",
  ],
  ["Count the moons, then go.", "Cuenta las lunas y adelante.", "Zähl die Monde, dann los."],
  ["Look both ways.", "Mira a ambos lados.", "Schau nach links und rechts."],
  [
    "Follow a drone round the sand.",
    "Sigue a un dron alrededor de la arena.",
    "Folge einer Drohne um den Sand.",
  ],
  [
    "Put a puck on the plate to open the gate.",
    "Pon un disco en la placa para abrir la puerta.",
    "Stell einen Puck auf die Platte, dann öffnet sich das Tor.",
  ],
] as const;

export function dailyHints(language: "es" | "de"): [string, string][] {
  return HINTS.map(([english, es, de]) => [english, { es, de }[language]]);
}
