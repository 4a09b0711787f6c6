type Words = Record<string, [es: string, de: string]>;

/** A daily hole is named after its main set piece and its green, such as "Windmill Moat". */
const SET_PIECES: Words = {
  Pinball: ["Petaco", "Flipper"],
  Causeway: ["Calzada", "Damm"],
  Duckpond: ["Estanque", "Ententeich"],
  Slalom: ["Eslalon", "Slalom"],
  Dune: ["Duna", "Düne"],
  Camelback: ["Jorobas", "Kamelhöcker"],
  Glacier: ["Glaciar", "Gletscher"],
  Clifftop: ["Acantilado", "Klippe"],
  Shortcut: ["Atajo", "Abkürzung"],
  Runway: ["Pista", "Startbahn"],
  Underpass: ["Túnel", "Unterführung"],
  Hourglass: ["Reloj de arena", "Sanduhr"],
  Windmill: ["Molino", "Windmühle"],
  Clockwork: ["Engranaje", "Uhrwerk"],
  Orrery: ["Planetario", "Planetarium"],
  Crosswalk: ["Cruce", "Zebrastreifen"],
  Sentry: ["Centinela", "Wache"],
  Gatehouse: ["Portón", "Torhaus"],
};

const GREENS: Words = {
  Bowl: ["con hondonada", "mit Mulde"],
  Moat: ["con foso", "mit Graben"],
  Beach: ["con playa", "mit Strand"],
  Horseshoe: ["con herradura", "mit Hufeisen"],
  Posts: ["con postes", "mit Pfosten"],
  Moon: ["con luna", "mit Mond"],
  Knoll: ["con loma", "mit Kuppe"],
  Mirror: ["con espejo", "mit Spiegel"],
};

export function dailyNames(language: "es" | "de"): [string, string][] {
  const column = language === "es" ? 0 : 1;
  return Object.entries(SET_PIECES).flatMap(([piece, pieceWords]) =>
    Object.entries(GREENS).map(([green, greenWords]): [string, string] => [
      `${piece} ${green}`,
      `${pieceWords[column]} ${greenWords[column]}`,
    ]),
  );
}
