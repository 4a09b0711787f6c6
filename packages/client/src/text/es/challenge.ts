import type en from "../en/challenge.ts";

export default {
  title: "Reto",
  goals: {
    ace: "Emboca tu primer golpe con un toque del disco",
    coins: "Guía tu primer golpe hasta la moneda",
    twoCoins: "Guía tu primer golpe hasta las dos monedas",
    ring: "Haz que tu primer golpe pare en el aro dorado",
    coinAndRing: "Recoge la moneda y para en el aro dorado, de un golpe",
    noBounce: "Guía tu primer golpe hasta la moneda, sin rebotar",
    platesOnly: "Lleva tu primer golpe a la moneda solo con placas",
    waterSave: "Tira hacia el agua, salva la bola y recoge la moneda",
    edgeSave: "Tira hacia el vacío, salva la bola y recoge la moneda",
  },
  met: "¡Reto superado!",
  missed: "Reto fallado",
  doneBefore: "Ya superado",
  count: (done, all) => `${done} de ${all}`,
  next: "Siguiente reto",
  back: "Volver",
  unknown: "Ese reto no existe",
} satisfies typeof en;
