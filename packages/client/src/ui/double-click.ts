/** The second half of a double click does not press a button that the first half put under the pointer. */
export function ignoreStrayDoubleClicks(): void {
  let pressed: Element | null = null;
  addEventListener(
    "click",
    (event) => {
      const button = (event.target as Element).closest("button");
      if (event.detail < 2) pressed = button;
      else if (button && button !== pressed) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
