// The browser's history. A page has one entry, and one more for each layer that is open over it: a dialog,
// a test of a hole or a replay. So Back closes the last layer, and leaves the page only when none is open.
// Nothing else may write to `history`.
import { useLayoutEffect, useRef } from "preact/hooks";

interface Page {
  id: number;
  url: string;
  /** Survives a reload. */
  state?: unknown;
}

/** What each entry holds. `depth` counts the layers. */
type Entry = Omit<Page, "url"> & { depth: number };

const layers: { current(): void }[] = [];
let page: Page;
/** Waits for the entries of the open layers to be taken off. */
let next: (Page & { replaces: boolean }) | undefined;
/** `history.go` takes effect later, and an entry that is added meanwhile would be lost. */
let isTraversing = false;
let showPage: (id: number | undefined) => void;

const entry = (): Entry | undefined => (history.state?.id ? history.state : undefined);
const depth = (): number => entry()?.depth ?? 0;

function write(method: "pushState" | "replaceState", depth: number): void {
  history[method]({ id: page.id, state: page.state, depth } satisfies Entry, "", page.url);
}

/**
 * Brings the history into step with what is open. Entries up to the depth `reusable` lie ahead, and are
 * returned to: Chrome's Back skips a whole site that answers it by adding an entry.
 */
function sync(reusable = 0): void {
  if (isTraversing) return;
  const wanted = next ? 0 : layers.length;
  if (wanted !== depth() && wanted <= Math.max(depth(), reusable)) {
    isTraversing = true;
    history.go(wanted - depth());
  } else if (next) {
    page = next;
    write(next.replaces ? "replaceState" : "pushState", 0);
    next = undefined;
    showPage(page.id);
  } else for (let added = depth() + 1; added <= wanted; added++) write("pushState", added);
}

/** After the render that is due, so that a layer which takes another's place takes its entry too. */
function syncSoon(reusable?: number): void {
  queueMicrotask(() => sync(reusable));
}

function onTraversal(): void {
  const open = layers.length;
  const isSamePage = page && entry()?.id === page.id;
  if (!isSamePage) {
    page = { id: entry()?.id ?? Math.random(), url: location.href, state: entry()?.state };
    next = undefined;
    showPage(page.id);
  } else if (!isTraversing) for (const close of layers.slice(depth()).reverse()) close.current();
  // The page may have changed its address while a layer was open.
  write("replaceState", depth());
  syncSoon(isSamePage && !isTraversing ? open : 0);
  isTraversing = false;
}

/** Calls back with an id for each page to show, starting with this one, and with none between two pages. */
export function followHistory(onPage: typeof showPage): void {
  showPage = onPage;
  addEventListener("popstate", onTraversal);
  onTraversal();
}

/** With `replaces`, Back does not return to the page that is left. */
export function goToPage(url: URL, state: unknown, replaces: boolean): void {
  next = { id: Math.random(), url: url.href, state, replaces };
  showPage(undefined);
  sync();
}

/** Changes what a reload opens, and leaves the page as it is. */
export function updatePage(url: URL, state: unknown): void {
  page = { id: page.id, url: url.href, state };
  write("replaceState", depth());
}

export function pageState(): unknown {
  return page.state;
}

/** Makes the component a layer: while it is mounted, Back calls `onClose`. */
export function useCloseOnBack(onClose: () => void): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    layers.push(close);
    syncSoon();
    return () => {
      layers.splice(layers.indexOf(close), 1);
      syncSoon();
    };
  }, []);
}
