/** What is counted over the last few seconds, for the network overlay. */
export type Meter = { at: number; amount: number }[];

const SPAN_SECONDS = 2;

function forget(meter: Meter, now: number): void {
  while (meter[0] && meter[0].at <= now - SPAN_SECONDS * 1000) meter.shift();
}

export function count(meter: Meter, amount: number, now: number): void {
  forget(meter, now);
  meter.push({ at: now, amount });
}

export function readMeter(meter: Meter, now: number): { times: number; perSecond: number; mean: number } {
  forget(meter, now);
  const sum = meter.reduce((total, { amount }) => total + amount, 0);
  return {
    times: meter.length / SPAN_SECONDS,
    perSecond: sum / SPAN_SECONDS,
    mean: sum / (meter.length || 1),
  };
}
