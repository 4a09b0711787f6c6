import type { JSX } from "preact";
import { encode } from "uqr";
import { text } from "../../text/text.ts";

export function Qr({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.invite.qr} shape-rendering="crispEdges">
      <path d={squares.join("")} fill="currentColor" />
    </svg>
  );
}
