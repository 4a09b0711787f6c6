import { type Logger, pino } from "pino";

export type Log = Logger;

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Control and direction characters would let a stranger's text redraw a terminal or forge a line. */
function defuse(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

function forPeople(json: string): string {
  const { time, level, msg = "", err, ...fields } = JSON.parse(json);
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const line = [new Date(time).toLocaleTimeString("en-GB"), level.padEnd(5), msg, ...pairs].join(" ");
  const stack: string[] = err ? String(err.stack ?? err).split("\n") : [];
  return [line, ...stack].map(defuse).join("\n    ");
}

/** One JSON object a line, or short lines for people when the output is a terminal. */
export function createLog(
  level: LogLevel,
  output: { isTTY?: boolean; write(text: string): unknown } = process.stdout,
): Log {
  const format = output.isTTY ? forPeople : (json: string): string => defuse(json.trimEnd());
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (json) => output.write(`${format(json)}\n`) },
  );
}

/** The log gets only enough of a code to tell rooms apart. */
export const inLog = (code: string): { room: string } => ({ room: code.slice(0, 4) });
