import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { language, text } from "../../text/text.ts";

const REFRESH_MS = 500;

function figure(value: number, digits = 0): string {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function NetworkPanel({ session }: { session: Session }): JSX.Element {
  const [figures, setFigures] = useState(session.figures);
  useEffect(() => {
    const timer = setInterval(() => setFigures({ ...session.figures() }), REFRESH_MS);
    return () => clearInterval(timer);
  }, [session]);

  const { network } = text;
  const rows = [
    [network.roundTrip, `${figure(figures.roundTripMs)} ms`],
    [network.lead, `${figure(figures.leadTicks, 1)} ${network.ticks}`],
    [
      network.corrections,
      `${figure(figures.correctionsPerSecond, 1)}/s · ${figure(figures.correctionCm, 2)} cm`,
    ],
    [network.down, `${figure(figures.bytesDownPerSecond)} B/s`],
    [network.up, `${figure(figures.bytesUpPerSecond)} B/s`],
  ];
  return (
    <section class="network glass" aria-label={network.title}>
      <dl>
        {rows.map(([name, value]) => (
          <div key={name} class="row">
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
