import type en from "../en/controls.ts";

export default {
  controls: {
    devices: { mouse: "Ratón", touch: "Táctil", keys: "Teclado", pad: "Mando" },
    actions: {
      putt: "Tirar",
      cancel: "Cancelar",
      puck: "Disco",
      ping: "Señalar",
      cube: "Cubo",
      view: "Vista",
      menu: "Menú",
    },
    how: {
      mouse: {
        putt: "Arrastra hacia atrás y suelta",
        cancel: "Clic derecho, o vuelve al punto de partida",
        puck: "Mueve el ratón",
        ping: "Doble clic",
        cube: "La cruceta de la pantalla",
        view: "La rueda acerca, el botón derecho gira y el central desplaza",
        menu: "El botón de arriba",
      },
      touch: {
        putt: "Arrastra hacia atrás y suelta. En «Libre», empieza en la bola",
        cancel: "Un segundo dedo, o vuelve al punto de partida",
        puck: "Desliza un dedo. Si puedes tirar, da un toque",
        ping: "Doble toque",
        cube: "La cruceta de la pantalla",
        view: "Pellizca, gira y desliza con dos dedos",
        menu: "El botón de arriba",
      },
      keys: {
        putt: "Espacio, A D para apuntar y W S para la fuerza, y Espacio",
        cancel: "Esc",
        puck: "W A S D",
        ping: "P",
        cube: "Las flechas lo giran y, con Mayús, lo mueven",
        view: "+ y − acercan, Q E giran, I J K L desplazan, 0 restablece",
        menu: "Esc. C tarjeta, M silencio, N red",
      },
      pad: {
        putt: "A, stick izquierdo para apuntar y para la fuerza, y A",
        cancel: "B",
        puck: "Stick izquierdo",
        ping: "X",
        cube: "La cruceta lo gira y, con LB, lo mueve",
        view: "Stick derecho, que con LB desplaza. Púlsalo para restablecer",
        menu: "Start. Y tarjeta",
      },
    },
  },
} satisfies typeof en;
