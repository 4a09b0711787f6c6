// Finds text and controls that a player could not read or reach. `inspect` runs in the page, so it imports nothing.
import type { Vec } from "@oneball/shared/motion/exact";

export interface Demands {
  /** What people typed. Only this may be shortened with an ellipsis, or be broken inside a word. */
  typed: string[];
  /** Selectors of what must be there, and in view without scrolling. Anything else may need scrolling to. */
  inView?: string[];
  /** Places on the course, in centimetres, that nothing may cover. */
  ground?: Record<string, Vec>;
}

/** Plain numbers, since a DOMRect is slow to make and to read. */
type Box = Record<"left" | "top" | "right" | "bottom" | "width" | "height", number>;

export function inspect({ typed, inView = [], ground = {} }: Demands) {
  /** Pixels allowed for rounding. */
  const SLACK = 1.5;
  /** Pixels. A name that is shortened to less says nothing. */
  const SHORTEST = 28;
  const CONTROLS = "button, select, textarea, input:not([type=file])";
  const faults = new Set<string>();
  /** For what scrolling does not change. */
  function remembered<Result>(ask: (element: Element) => Result) {
    const answers = new Map<Element, Result>();
    return (element: Element) =>
      (answers.has(element) ? answers : answers.set(element, ask(element))).get(element) as Result;
  }
  const styleOf = remembered((element) => getComputedStyle(element));
  const nameOf = ({ localName, classList }: Element) => [localName, ...classList].join(".");
  const lineage: (element: Element) => Element[] = remembered((element) => {
    const parent = element.matches(":modal, :popover-open") ? null : element.parentElement;
    return parent ? [element, ...lineage(parent)] : [element];
  });

  function boxAt(left: number, top: number, width: number, height: number): Box {
    return { left, top, right: left + width, bottom: top + height, width, height };
  }
  function measure(element: Element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return boxAt(x, y, width, height);
  }
  const restingBoxOf = remembered(measure);
  /** The outermost of the elements that are scrolled for the moment, and where what it holds is then. */
  let scrolled: { outermost: Element; boxOf: typeof measure } | undefined;
  const boxOf = (element: Element) =>
    (scrolled && lineage(element).includes(scrolled.outermost) ? scrolled.boxOf : restingBoxOf)(element);

  // A dialog, a notice or a replay is meant to cover the page under it.
  const modal = [...document.querySelectorAll(":modal")].at(-1);
  const layer = modal ?? [...document.querySelectorAll(".notice, .replay")].at(-1) ?? document.body;

  const hidesContent = remembered((element) => {
    const { clipPath, overflowX } = styleOf(element);
    return clipPath === "inset(50%)" || (overflowX !== "visible" && boxOf(element).width === 0);
  });
  const isShown = remembered(
    (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !lineage(element).some(hidesContent),
  );

  const paints = remembered((element) => {
    const { backgroundColor, backgroundImage } = styleOf(element);
    const hasColour = !/^rgba\(.*, 0\)$|\/ 0\)$/.test(backgroundColor);
    return (hasColour || backgroundImage !== "none" || element.matches("svg.icon")) && isShown(element);
  });

  /** All that could cover anything. Under a modal dialog, nothing can be hit. */
  const painters = [
    ...document.querySelectorAll(modal ? ":modal, :modal *, :popover-open, :popover-open *" : "body *"),
  ]
    .filter(paints)
    .map((painter) => ({
      painter,
      box: boxOf(painter),
      /** A backdrop, or a decoration that has been moved, counts as its element wherever it lies. */
      roams:
        painter.matches(":modal") ||
        ["::before", "::after"].some((part) => {
          const { content, position, transform, translate } = getComputedStyle(painter, part);
          return content !== "none" && `${position} ${transform} ${translate}` !== "static none none";
        }),
    }));

  function isInside(inner: Box, outer: Box, axis: "x" | "y") {
    const [from, to] = axis === "x" ? (["left", "right"] as const) : (["top", "bottom"] as const);
    return inner[from] >= outer[from] - SLACK && inner[to] <= outer[to] + SLACK;
  }

  function shared(a: Box, b: Box) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return boxAt(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function meets(a: Box, b: Box) {
    return (
      a.left <= b.right + SLACK &&
      b.left <= a.right + SLACK &&
      a.top <= b.bottom + SLACK &&
      b.top <= a.bottom + SLACK
    );
  }

  /** A font's box is taller than its letters, and may hang out of a tight line. */
  function linesOf(range: Range) {
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) => boxAt(x, y + 0.2 * height, width, 0.65 * height));
  }

  interface Item {
    words: string;
    element: Element;
    range?: Range;
    boxes(): Box[];
  }
  const items: Item[] = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { textContent, parentElement: element } = walker.currentNode;
    if (!textContent?.trim() || !element || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    items.push({ words: textContent, element, range, boxes: () => linesOf(range) });
  }
  for (const element of [...layer.querySelectorAll(CONTROLS)].filter(isShown)) {
    const words = element.ariaLabel ?? (element.textContent || nameOf(element));
    items.push({ words, element, boxes: () => [boxOf(element)] });
  }

  const screen = boxAt(0, 0, innerWidth, innerHeight);

  const shortens = remembered((element) => {
    const { textOverflow, webkitLineClamp } = styleOf(element);
    return textOverflow === "ellipsis" || webkitLineClamp !== "none";
  });

  /** The part of a line that is left once what a person typed has been shortened. */
  function shortened({ words, element, range }: Item, box: Box) {
    const limit = range && typed.includes(words.trim()) && lineage(element).find(shortens);
    if (!limit) return box;
    const frame = boxOf(limit);
    return frame.width < SHORTEST ? box : shared(box, frame);
  }

  const visibleBoxes = (item: Item) =>
    item
      .boxes()
      .map((box) => shortened(item, box))
      .filter(({ width, height }) => width > 1 && height > 1);

  /** Where something else that paints lies in this box, above or below. Only there is a slow hit test needed. */
  function overlapsIn(box: Box, element: Element) {
    const overlaps: Box[] = [];
    for (const { painter, roams, box: resting } of painters) {
      const other = roams ? box : scrolled ? boxOf(painter) : resting;
      if (meets(box, other) && !painter.contains(element) && !element.contains(painter)) overlaps.push(other);
    }
    return overlaps;
  }

  // Hit testing has to find what only the eye can see, too.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important }");
  let hasSheet = false;

  function coverAt(x: number, y: number, element: Element, overlaps: Box[]) {
    if (!overlaps.some((other) => meets(boxAt(x, y, 0, 0), other))) return undefined;
    if (!hasSheet) document.adoptedStyleSheets.push(sheet);
    hasSheet = true;
    const stack = document.elementsFromPoint(x, y);
    const above = stack.slice(0, stack.findIndex((each) => each.contains(element)) >>> 0);
    return above.find((each) => !element.contains(each) && paints(each));
  }

  const boxStyleOf = remembered((element) => {
    const { overflowX, overflowY, display, position } = styleOf(element);
    const holds = element.matches("button, td, th") || (display !== "inline" && paints(element));
    return { overflowX, overflowY, position, holds };
  });

  function faultIn({ element, range }: Item, box: Box) {
    for (const outer of lineage(element).slice(range ? 0 : 1)) {
      if (outer === document.body) break;
      const { overflowX, overflowY, position, holds } = boxStyleOf(outer);
      const frame = boxOf(outer);
      const [fitsX, fitsY] = [isInside(box, frame, "x"), isInside(box, frame, "y")];
      if ((overflowX !== "visible" && !fitsX) || (overflowY !== "visible" && !fitsY))
        return `is clipped by ${nameOf(outer)}`;
      if (holds && !(fitsX && fitsY)) return `spills out of ${nameOf(outer)}`;
      if (position === "fixed") break;
    }
    if (!isInside(box, screen, "x") || !isInside(box, screen, "y")) return "is off the screen";
    // A control's corners are round, so it is probed further in.
    const inset = range ? SLACK : Math.min(box.width, box.height) / 4;
    const steps = Math.ceil(box.width / 20);
    const overlaps = overlapsIn(box, element);
    for (let step = 0; step <= steps; step++) {
      for (const y of [box.top + inset, box.bottom - inset]) {
        const cover = coverAt(
          box.left + inset + ((box.width - 2 * inset) * step) / steps,
          y,
          element,
          overlaps,
        );
        if (cover) return `is covered by ${nameOf(cover)}`;
      }
    }
    return undefined;
  }

  const scrolls = remembered((element) => /auto|scroll/.test(styleOf(element).overflow));

  /** Many lines are brought into view by the same scrolling, so what is measured there is kept. */
  const boxesByScroll = remembered(() => new Map<string, typeof measure>());

  function noteScroll(scrollers: Element[]) {
    const [known, key] = [
      boxesByScroll(scrollers[0]),
      scrollers.map((each) => [each.scrollLeft, each.scrollTop]).join(),
    ];
    if (!known.has(key)) known.set(key, remembered(measure));
    scrolled = { outermost: scrollers.at(-1), boxOf: known.get(key) };
  }

  /** Scrolls as a player could, to bring this line to the middle, and back again. */
  function faultAfterScrolling(item: Item, line: number) {
    const scrollers = lineage(item.element).filter(scrolls);
    const resting = scrollers.map((each) => [each, each.scrollLeft, each.scrollTop] as const);
    for (const scroller of scrollers) {
      const [box, frame] = [visibleBoxes(item)[line], boxOf(scroller)];
      const left = (box.left + box.right - frame.left - frame.right) / 2;
      const top = (box.top + box.bottom - frame.top - frame.bottom) / 2;
      // Only a row of things may scroll sideways. Text that needs it does not fit.
      scroller.scrollBy({ left: item.element.closest(CONTROLS) ? left : 0, top, behavior: "instant" });
      noteScroll(scrollers);
    }
    const fault = faultIn(item, visibleBoxes(item)[line]);
    for (const [scroller, left, top] of resting) scroller.scrollTo({ left, top, behavior: "instant" });
    scrolled = undefined;
    return fault;
  }

  const report = ({ words }: Item, fault: string) =>
    faults.add(`"${words.trim().replace(/\s+/g, " ").slice(0, 40)}" ${fault}`);
  const readable: [Item, Box][] = [];
  for (const item of items) {
    const mayScroll = !inView.some((selector) => item.element.closest(selector));
    for (const [line, box] of visibleBoxes(item).entries()) {
      let fault = faultIn(item, box);
      if (!fault && item.range) readable.push([item, box]);
      if (fault && mayScroll) fault = faultAfterScrolling(item, line);
      if (fault) report(item, fault);
    }
  }

  for (const [index, [item, box]] of readable.entries()) {
    for (const [other, otherBox] of readable.slice(index + 1)) {
      if (other === item || !meets(box, otherBox)) continue;
      const { width, height } = shared(box, otherBox);
      if (width > SLACK && height > SLACK) report(item, `runs into "${other.words}"`);
    }
  }

  for (const item of items) {
    if (!item.range || linesOf(item.range).length < 2) continue;
    const node = item.range.startContainer;
    // An address or a field's path has no good place to break.
    for (const { 0: word, index } of item.words.matchAll(/(?<=^|\s)\p{L}+(?=\p{P}?(\s|$))/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (
        new Set(linesOf(range).map(({ top }) => top)).size > 1 &&
        !typed.some((each) => each.includes(word))
      )
        report(item, `is broken inside "${word}"`);
    }
  }

  // A placeholder and a chosen option are no text nodes.
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  for (const field of [...layer.querySelectorAll<HTMLInputElement>(":placeholder-shown, select")].filter(
    isShown,
  )) {
    const { fontSize, fontFamily, fontWeight, paddingLeft, paddingRight } = styleOf(field);
    const words = field.placeholder ?? field.querySelector(":checked")?.textContent ?? "";
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(words).width > room + SLACK) faults.add(`"${words}" is clipped by ${nameOf(field)}`);
  }

  for (const selector of inView)
    if (![...layer.querySelectorAll(selector)].some(isShown)) faults.add(`${selector} is not shown`);

  for (const [name, place] of Object.entries(ground)) {
    const { x, y } = window.oneball.stage.screenAt(place);
    const [point, stage] = [boxAt(x, y, 0, 0), document.querySelector(".stage")];
    const cover = coverAt(x, y, stage, overlapsIn(point, stage));
    if (!isInside(point, screen, "x") || !isInside(point, screen, "y"))
      faults.add(`${name} is off the screen`);
    else if (cover) faults.add(`${name} is covered by ${nameOf(cover)}`);
  }
  if (hasSheet) document.adoptedStyleSheets.pop();
  return [...faults];
}

/** All that the page says, to the eye or to a screen reader. It runs in the page. */
export function wordsOnPage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const said: string[] = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("noscript"))
      said.push(walker.currentNode.textContent ?? "");
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const element of document.body.querySelectorAll(`[${name}]`)) said.push(element.getAttribute(name));
  return said.join("\n");
}

/** Words that a translation rightly shares with English: the game's name, the room's code, units, keys, and loans. */
const SHARED = {
  all: `
    birdie bogey bot bots chrome eagle editor esc firefox json min oneball par safari start stick ticks utf
    webgl wwwww`,
  es: `
    green hardware pinball robot total tractor triple tutorial`,
  de: `
    ball block bronze browser bumper code computer countdown fair finger flipper gamepad gold link magnet name orbit pause plus position
    problem puck pucks putt putts radius ring sand server team teams test text touch tunnel tutorial version`,
  fr: `
    angle avalanche boomerang bronze bunkers code coin corrections cube date direction double drone flipper fort green menu messages mine minutes mode obstacles page
    pause place plus position putt putts record rectangle robot score ski station surface test total train triple tunnel version village zone zoom`,
};

function vocabulary(said: string, typed: string[]) {
  const own = typed.reduce((rest, each) => rest.replaceAll(each, " "), said);
  // Addresses, and what is quoted from a file, are the same in every language.
  return new Set(
    own
      .replace(/https?:\S+|"[^"\n]*"/g, " ")
      .toLowerCase()
      .match(/\p{L}{3,}/gu),
  );
}

/** The words of a screen in English that are still there in its translation. */
export function englishIn(language: string, translation: string, english: string, typed: string[]) {
  const shared = vocabulary(`${SHARED.all} ${SHARED[language] ?? ""}`, []);
  const translated = vocabulary(translation, typed);
  return [...vocabulary(english, typed)].filter((word) => translated.has(word) && !shared.has(word));
}
