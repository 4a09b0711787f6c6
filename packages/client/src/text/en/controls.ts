export type Action = "putt" | "cancel" | "puck" | "ping" | "cube" | "view" | "menu";

export default {
  controls: {
    devices: { mouse: "Mouse", touch: "Touch", keys: "Keyboard", pad: "Gamepad" },
    actions: {
      putt: "Putt",
      cancel: "Cancel",
      puck: "Puck",
      ping: "Ping",
      cube: "Cube",
      view: "View",
      menu: "Menu",
    },
    how: {
      mouse: {
        putt: "Drag back and let go",
        cancel: "Right-click, or go back to where you began",
        puck: "Move the mouse",
        ping: "Double-click",
        cube: "The pad on the screen",
        view: "Wheel to zoom, right-drag to turn, middle-drag to pan",
        menu: "The button at the top",
      },
      touch: {
        putt: "Drag back and let go. In Free for all, start on the ball",
        cancel: "A second finger, or go back to where you began",
        puck: "Slide a finger. When you may putt, tap",
        ping: "Double-tap",
        cube: "The pad on the screen",
        view: "Pinch, twist and slide with two fingers",
        menu: "The button at the top",
      },
      keys: {
        putt: "Space, then A D to aim and W S for power, then Space",
        cancel: "Esc",
        puck: "W A S D",
        ping: "P",
        cube: "Arrows turn it, Shift and arrows move it",
        view: "+ and − to zoom, Q E to turn, I J K L to pan, 0 to reset",
        menu: "Esc. C scorecard, M mute, N network",
      },
      pad: {
        putt: "A, then the left stick to aim and for power, then A",
        cancel: "B",
        puck: "Left stick",
        ping: "X",
        cube: "The D-pad turns it, and moves it with LB held",
        view: "Right stick, which pans with LB held. Press it to reset",
        menu: "Start. Y scorecard",
      },
    } satisfies Record<string, Record<Action, string>>,
  },
};
