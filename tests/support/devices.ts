/**
 * Runs before a page's own code, and keeps it from the machine's speakers and gamepads, each of which would
 * wake a thread hundreds of times a second. Sound still plays, and a test can plug in a gamepad of its own.
 */
export function unplugDevices() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sinkId: { type: "none" }, latencyHint: 0.2 } as AudioContextOptions);
    }
  };

  // The browser starts to poll as soon as a window listens.
  const pads = new EventTarget();
  const { addEventListener: listen, dispatchEvent: dispatch } = window;
  const targetOf = (type: string) => (type === "gamepadconnected" ? pads : window);
  window.addEventListener = (...args: Parameters<typeof listen>) => listen.apply(targetOf(args[0]), args);
  window.dispatchEvent = (event) => dispatch.call(targetOf(event.type), event);
  navigator.getGamepads = () => [];
}
