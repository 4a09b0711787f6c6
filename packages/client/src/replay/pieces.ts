// A large replay as one message would block the page for seconds while it is unpacked, so it comes in pieces.

/** Of numbers, strings, lists and objects. A piece of this many is unpacked in a millisecond or two. */
const PIECE_VALUES = 20_000;

export interface Piece {
  /** To the list or object that it adds to. */
  path: string[];
  /** Parsing this is quicker than a structured clone, and its lists of numbers take less memory. */
  json: string;
  /** How much of the whole has now come. */
  share: number;
}

function countValues(value: unknown): number {
  let count = 1;
  if (typeof value === "object" && value !== null)
    for (const item of Array.isArray(value) ? value : Object.values(value)) count += countValues(item);
  return count;
}

/** Adding these in order to an empty object gives a copy of `whole`, which must be plain JSON. */
export function* piecesOf(whole: object, most = PIECE_VALUES): Generator<Piece> {
  const total = countValues(whole);
  let sent = 0;

  function* split(value: object, path: string[]): Generator<Piece> {
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
    let [batch, size]: [unknown[], number] = [[], 0];
    let first = 0;
    function piece(): Piece {
      const part = keys ? Object.fromEntries(batch.map((item, at) => [keys[first + at], item])) : batch;
      [sent, first, batch, size] = [sent + size, first + batch.length, [], 0];
      return { path, json: JSON.stringify(part), share: sent / total };
    }

    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const count = countValues(item);
      if (count <= most) {
        batch.push(item);
        size += count;
        if (size >= most) yield piece();
        continue;
      }
      batch.push(Array.isArray(item) ? [] : {});
      size++;
      yield piece();
      yield* split(item as object, [...path, keys?.[index] ?? String(index)]);
    }
    yield piece();
  }
  yield* split(whole, []);
}

export function addPiece(whole: object, { path, json }: Piece): void {
  const target = path.reduce((value, key) => Object(value)[key], whole);
  if (Array.isArray(target)) for (const item of JSON.parse(json)) target.push(item);
  else Object.assign(target, JSON.parse(json));
}
