import { type PadButton, watchPads } from "./pad.ts";

const STEPS: { [Button in PadButton]?: number } = { up: -1, left: -1, down: 1, right: 1 };
/** A press moves a slider by at least this share of its range. */
const SLIDER_SHARE = 0.05;

function slide(slider: HTMLInputElement, way: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step);
  slider.stepUp(way * Math.ceil(steps * SLIDER_SHARE));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function press(menu: HTMLElement, button: PadButton): void {
  const controls = [...menu.querySelectorAll<HTMLInputElement>(":is(button, input):enabled")].filter(
    (control) => control.offsetParent,
  );
  const index = controls.indexOf(document.activeElement as HTMLInputElement);
  const [focused, step] = [controls[index], STEPS[button]];

  if (step && focused?.type === "range" && (button === "left" || button === "right")) slide(focused, step);
  else if (step) controls.at((focused ? index + step : 0) % controls.length)?.focus({ focusVisible: true });
  else if (button === "a" && focused?.type === "text") focused.form?.requestSubmit();
  else if (button === "a") (focused ?? menu.querySelector<HTMLElement>(".primary"))?.click();
  else if (button === "b" || button === "start" || button === "y")
    menu.querySelector<HTMLElement>("[data-close]")?.click();
}

/** In any dialog, and any element marked `data-menu`: the D-pad moves the focus, A presses and B closes. */
export function steerMenusByPad(): void {
  watchPads(({ menu, pressed }) => {
    if (menu) for (const button of pressed) press(menu, button);
  });
}
