import type { JSX } from "preact";
import "./logo.css";

const ONE = "M92 108V64m0 20a20 20 0 0 1 40 0v24M155 86h44a22 22 0 1 0-7 16";
const BALL =
  "M222 34v74m0-22a22 22 0 1 0 44 0 22 22 0 1 0-44 0M331 64v44m0-22a22 22 0 1 0-44 0 22 22 0 1 0 44 0M356 34v74M381 12v96";
const PENNANT = "M386 10l44 16-44 17z";
const DIMPLES = "M44 60h0M56 70h0M43 76h0M57 87h0M44 93h0M30 86h0";

/** The O is the ball, and the last L is the flag. */
export function Logo(): JSX.Element {
  const outlines = (
    <>
      <circle cx="40" cy="80" r="28" />
      <path d={ONE + BALL + PENNANT} />
    </>
  );
  return (
    <svg class="logo" viewBox="-6 -6 454 140" role="img" aria-label="Oneball">
      <g class="logo-edge" transform="translate(0 7)">
        {outlines}
      </g>
      <g class="logo-edge">{outlines}</g>
      <path class="logo-pennant" d={PENNANT} />
      <path d={ONE} stroke="#fffaf0" />
      <path d={BALL} stroke="#ffd23f" />
      <g class="logo-ball">
        <circle cx="40" cy="80" r="35" fill="#fff" />
        <path d={DIMPLES} stroke="#bfd0c9" stroke-width="8" />
      </g>
    </svg>
  );
}
