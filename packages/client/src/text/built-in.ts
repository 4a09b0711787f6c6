type Row = [english: string, es: string, de: string];

/** The built-in courses' titles, and each hole's name and hint. Only the translations load this. */
const ROWS: Row[] = [
  ["Dawn to Dusk", "De sol a sol", "Von früh bis spät"],
  ["Meadow Nine", "Los nueve de la pradera", "Neun auf der Wiese"],
  ["Dusk Nine", "Los nueve del ocaso", "Neun am Abend"],
  ["Practice green", "Green de prácticas", "Übungsgrün"],
  ["Goldfish", "Pez dorado", "Goldfisch"],
  [
    "A full putt stops just short. Swing a puck into the rolling ball to push it home.",
    "Un tiro a tope se queda corto por poco. Empuja la bola con un disco mientras rueda.",
    "Ein voller Putt bleibt knapp zu kurz. Schiebt den rollenden Ball mit einem Puck ins Loch.",
  ],
  ["Horseshoe", "Herradura", "Hufeisen"],
  [
    "Rails bounce the ball, and curved ones carry it round. Push it on down the far side.",
    "La bola rebota en las bandas y sigue las curvas. Empújala por el otro lado.",
    "An Banden prallt der Ball ab, Kurven führen ihn herum. Schiebt ihn auf der anderen Seite weiter.",
  ],
  ["Seashell", "Concha", "Muschel"],
  [
    "Sand swallows a putt. Aim between the bunkers and let a puck bend it to the cup.",
    "La arena se traga el tiro. Apunta entre los búnkeres y que un disco lo desvíe al hoyo.",
    "Sand schluckt jeden Putt. Zielt zwischen die Bunker und lenkt mit einem Puck zum Loch.",
  ],
  ["Skeleton Key", "Llave maestra", "Dietrich"],
  [
    "One holds a puck on the plate while another putts through the gate.",
    "Uno deja su disco sobre la placa mientras otro tira por la puerta.",
    "Einer hält den Puck auf der Platte, ein anderer puttet durchs Tor.",
  ],
  ["Lucky Clover", "Trébol de la suerte", "Glücksklee"],
  [
    "The hill throws the ball aside. Nudge it back, and the bowl does the rest.",
    "La loma desvía la bola. Devuélvela con un toque y la hondonada hará el resto.",
    "Der Hügel lenkt den Ball ab. Stupst ihn zurück, den Rest erledigt die Mulde.",
  ],
  ["Boomerang", "Bumerán", "Bumerang"],
  [
    "There is water on the bend. Meet the ball at the corner and knock it round.",
    "Hay agua en la curva. Espera a la bola en la esquina y hazla girar.",
    "In der Kurve liegt Wasser. Fangt den Ball an der Ecke ab und stoßt ihn herum.",
  ],
  ["Butterfly", "Mariposa", "Schmetterling"],
  [
    "Time your putt. A blade that comes from behind sends the ball on its way.",
    "Elige el momento. Un aspa que llega por detrás impulsa la bola.",
    "Passt den Moment ab. Ein Flügel von hinten gibt dem Ball Schwung.",
  ],
  ["Rabbit Warren", "Madriguera", "Kaninchenbau"],
  [
    "Each eye is a tunnel into an ear. Be ready with a puck where the ball comes up.",
    "Cada ojo es un túnel a una oreja. Ten un disco listo donde sale la bola.",
    "Jedes Auge ist ein Tunnel in ein Ohr. Wartet mit einem Puck am Ausgang.",
  ],
  ["Wellington", "Bota de agua", "Gummistiefel"],
  [
    "One steers the cube into a slant. Another banks the putt off it and into the toe.",
    "Uno pone el cubo en diagonal. Otro hace rebotar la bola en él hacia la puntera.",
    "Einer stellt den Würfel schräg. Ein anderer spielt über ihn in die Stiefelspitze.",
  ],
  ["Racing Snail", "Caracol de carreras", "Rennschnecke"],
  [
    "The arrows whirl the ball round the shell. Save your touch, and knock it off the last rail.",
    "Las flechas lanzan la bola por la concha. Guarda tu toque y sepárala de la última banda.",
    "Die Pfeile wirbeln den Ball durchs Haus. Spart euren Stoß auf und löst ihn von der letzten Bande.",
  ],
  ["Pinball", "Pinball", "Flipper"],
  [
    "Fire it up the lane. You are the flippers: steer it down between the bumpers.",
    "Lánzala por el carril. Los discos son las paletas: guíala entre los topes.",
    "Schießt ihn die Gasse hoch. Ihr seid die Flipper: Lenkt ihn zwischen den Bumpern hinab.",
  ],
  ["Snowman", "Muñeco de nieve", "Schneemann"],
  [
    "Ice runs on and on, and so does every touch. Bank past the buttons and steer for the head.",
    "En el hielo todo sigue, también cada toque. Esquiva los botones por la banda y guíala a la cabeza.",
    "Auf Eis wirkt jeder Stoß lange nach. Spielt über Bande an den Knöpfen vorbei und lenkt zum Kopf.",
  ],
  ["Many Moons", "Muchas lunas", "Viele Monde"],
  [
    "Moons circle planets that circle too. Wait for a gap, or use one as a bat.",
    "Las lunas giran en torno a planetas que también giran. Espera un hueco o usa una de bate.",
    "Monde umkreisen Planeten, die selbst kreisen. Wartet auf eine Lücke oder nutzt einen als Schläger.",
  ],
  ["Two Hearts", "Dos corazones", "Zwei Herzen"],
  [
    "This plate takes two pucks, and stays down for a moment. Alone, go the long way round.",
    "Esta placa pide dos discos y sigue pulsada un momento. A solas, da el rodeo.",
    "Diese Platte braucht zwei Pucks und bleibt kurz unten. Allein nimmst du den Umweg.",
  ],
  ["Night Patrol", "Patrulla nocturna", "Nachtwache"],
  [
    "Drones run straight, then circle. Learn their beat and slip through.",
    "Los drones van rectos y luego giran. Aprende su ritmo y cuélate.",
    "Drohnen fliegen geradeaus und kreisen dann. Lernt ihren Takt und schlüpft hindurch.",
  ],
  ["Lightning", "Relámpago", "Blitz"],
  [
    "No rails on the bolt. Your pucks are all that keeps the ball from falling.",
    "El rayo no tiene bandas. Solo los discos evitan que la bola caiga.",
    "Der Blitz hat keine Banden. Nur eure Pucks bewahren den Ball vor dem Absturz.",
  ],
  ["Countdown", "Cuenta atrás", "Countdown"],
  [
    "Three, two, one: open each gate as the ball comes, and one putt flies to the nose.",
    "Tres, dos, uno: abre cada puerta cuando llegue la bola y un solo tiro volará hasta la punta.",
    "Drei, zwei, eins: Öffnet jedes Tor, wenn der Ball kommt, und ein Putt fliegt bis zur Spitze.",
  ],
  ["Shooting Star", "Estrella fugaz", "Sternschnuppe"],
  [
    "Down the tail, off the cube, through the gate and into the crater. Everyone has a job.",
    "Por la cola, contra el cubo, por la puerta y al cráter. Todos tienen tarea.",
    "Den Schweif hinab, über den Würfel, durchs Tor und in den Krater. Alle haben etwas zu tun.",
  ],
];

export function builtInWords(language: "es" | "de"): [string, string][] {
  return ROWS.map(([english, es, de]) => [english, { es, de }[language]]);
}
