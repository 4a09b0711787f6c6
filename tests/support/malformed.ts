import { PACKED_CURSOR } from "@oneball/shared/protocol/packed-cursor";
import * as fc from "fast-check";
import { Packr } from "msgpackr";
import { FRAME, messageFrame } from "./sockets.ts";

const packer = new Packr({ structuredClone: true });
const bytes = (maxLength: number) =>
  fc.uint8Array({ maxLength, size: "max" }).map((array) => Buffer.from(array));

const type = fc.constantFrom(
  ..."cursor roll ping sit addBot start tune lock remove replay * __proto__ constructor".split(" "),
);
const field = fc.constantFrom(
  ..."x y force tick aim keys mode course locked sessionId springScale name token __proto__".split(" "),
);
const value = fc.oneof(
  fc.double(),
  fc.integer({ min: -2, max: 2 }),
  fc.constantFrom(Number.NaN, Infinity, -0, 2 ** 53, null, undefined, true, "", "practice", "\ud800", [], {}),
  fc.anything({
    maxDepth: 1,
    maxKeys: 2,
    withBigInt: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
  }),
);
const fields = fc.dictionary(field, value, { maxKeys: 4 });

/** Each level holds the one below twice: 2^30 values in under 500 bytes, and one byte too many. */
function referenceBomb() {
  let nested: unknown = [1];
  for (let level = 0; level < 30; level++) nested = [nested, nested];
  return messageFrame("roll", [...packer.pack(nested), 0]);
}

const wrongMessage = fc.tuple(type, fields).map(([type, fields]) => messageFrame(type, packer.pack(fields)));

export const malformedMessage = fc.oneof(
  { weight: 30, arbitrary: wrongMessage },
  // One byte changed, and cut short.
  {
    weight: 30,
    arbitrary: fc.tuple(wrongMessage, fc.nat(), fc.nat(255), fc.nat(3)).map(([frame, at, byte, cut]) => {
      frame[1 + (at % (frame.length - 1))] = byte;
      return frame.subarray(0, frame.length - cut);
    }),
  },
  { weight: 20, arbitrary: fc.tuple(type, bytes(30)).map(([type, payload]) => messageFrame(type, payload)) },
  // Packed cursors, of the two right lengths and of others.
  { weight: 10, arbitrary: bytes(15).map((cursor) => Buffer.from([FRAME.bytes, PACKED_CURSOR, ...cursor])) },
  // Any kind of frame but a leave, after which the rest would go unread.
  {
    weight: 15,
    arbitrary: fc
      .tuple(fc.nat(255), bytes(40))
      .map(([code, rest]) => Buffer.from([code === FRAME.leave ? 0 : code, ...rest])),
  },
  {
    weight: 4,
    arbitrary: wrongMessage.map((frame) => Buffer.from([FRAME.request, 1, ...frame.subarray(1)])),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      referenceBomb(),
      Buffer.alloc(0),
      messageFrame("roll", Buffer.alloc(500, 0x91)),
      messageFrame("roll", Buffer.alloc(500, Buffer.of(0xdd, 0x01, 0xff, 0xff, 0xff))),
    ),
  },
);

/** Bytes to write straight to an upgraded connection, where WebSocket frames belong. */
export const malformedFrame = bytes(60);

export const malformedMatchmaking = fc.record({
  path: fc.oneof(
    fc.constantFrom(
      "create/game",
      "joinOrCreate/game",
      "join/game",
      "reconnect/X",
      "joinById/__proto__",
      "a/%",
    ),
    fc.string().map((code) => `joinById/X${encodeURIComponent(code)}`),
  ),
  body: fc.oneof(
    fc.json({ maxDepth: 2 }).map((json) => `{"mode":[${json}]}`),
    fc.jsonValue({ maxDepth: 1 }).map((name) => JSON.stringify({ name, token: 0 })),
    fc.string({ unit: "binary" }).map((text) => `{${text}{`),
    fc.constantFrom("[".repeat(4000), `{"name":"${"x".repeat(5000)}"}`, '{"name":{"toString":1}}'),
  ),
});

export const malformedRequest = fc
  .tuple(
    fc.constantFrom("GET", "POST", "OPTIONS", "CONNECT", "get"),
    fc.constantFrom(
      "/",
      "*",
      "//",
      "/%ff",
      "http://[",
      ":1",
      "/matchmake/create/game",
      "/a/constructor?sessionId=a",
    ),
    fc.subarray([
      "Host: [",
      "Origin: \u00ff",
      "Content-Length: -1",
      "Transfer-Encoding: chunked",
      "Content-Encoding: gzip",
      "Content-Type: application/json; charset=nope",
      "Accept-Encoding: ;;q=",
      "Range: bytes=9-1",
      "X-Forwarded-For: ,,[",
      "Connection: Upgrade\r\nUpgrade: websocket",
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ]),
    bytes(20),
  )
  .map(([method, target, headers, body]) => {
    const head = [`${method} ${target} HTTP/1.1`, ...headers, "", ""].join("\r\n");
    return Buffer.concat([Buffer.from(head, "latin1"), body]);
  });
