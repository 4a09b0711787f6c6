import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Refusal } from "@oneball/shared/protocol/refusals";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Limits } from "./limits/limits.ts";

export interface Metrics {
  /** One room's batch of ticks and its patch: how long that took, and how long after its time it began. */
  ticked(ms: number, lateMs: number): void;
  refused(reason: Refusal): void;
  roomFailed(): void;
  saveFailed(): void;
  /** How many rounds, of open or closed rooms, are waiting for a save to be retried. */
  unsavedRounds(count: number): void;
  /** Counts a connection's bytes. They are read off it at a scrape, so a message costs nothing. */
  watch(socket: Socket): void;
}

export const NO_METRICS: Metrics = {
  ticked() {},
  refused() {},
  roomFailed() {},
  saveFailed() {},
  unsavedRounds() {},
  watch() {},
};

export function createMetrics(limits: Limits): Metrics & { registry: Registry } {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `oneball_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });

  for (const [name, help, capacity] of [
    ["rooms", "Rooms in this process", limits.rooms],
    ["players", "Connected players and spectators", limits.connections],
  ] as const) {
    const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(capacity.inUse()) });
  }

  const open = new Set<Socket>();
  const ofClosed = { bytesRead: 0, bytesWritten: 0 };
  for (const [name, field] of [
    ["received", "bytesRead"],
    ["sent", "bytesWritten"],
  ] as const) {
    new Counter({
      ...named(`${name}_bytes_total`, `Bytes ${name} on the public port`),
      collect(): void {
        this.reset();
        this.inc([...open].reduce((sum, socket) => sum + socket[field], ofClosed[field]));
      },
    });
  }

  const time = new Histogram({
    ...named("tick_seconds", "Time that a room takes over the ticks of one patch, and the patch"),
    buckets: [0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025],
  });
  const lateness = new Histogram({
    ...named("tick_lateness_seconds", "How long after their time those ticks began"),
    buckets: [0.001, 0.002, 0.005, 0.01, 0.0167, 0.025, 0.05, 0.1, 0.25, 1],
  });
  const refusals = new Counter({ ...named("refusals_total", "Refusals by reason"), labelNames: ["reason"] });
  const failures = new Counter(named("room_failures_total", "Rooms closed by an exception"));
  const saveFailures = new Counter(named("save_failures_total", "Failed attempts to save a round"));
  const unsaved = new Gauge(named("unsaved_rounds", "Rounds whose last save failed, and is being retried"));

  return {
    registry,
    ticked(ms, lateMs) {
      time.observe(ms / 1000);
      lateness.observe(Math.max(lateMs, 0) / 1000);
    },
    refused: (reason) => refusals.inc({ reason }),
    roomFailed: () => failures.inc(),
    saveFailed: () => saveFailures.inc(),
    unsavedRounds: (count) => unsaved.set(count),
    watch(socket) {
      open.add(socket);
      socket.once("close", () => {
        open.delete(socket);
        ofClosed.bytesRead += socket.bytesRead;
        ofClosed.bytesWritten += socket.bytesWritten;
      });
    },
  };
}

/** A server of its own, so that no mistake in a route or a proxy can show these to the public. */
export function metricsServer(registry: Registry): Server {
  return createServer(async (request, response) => {
    if (request.url !== "/metrics") return void response.writeHead(404).end("See /metrics.\n");
    response.setHeader("Content-Type", registry.contentType).end(await registry.metrics());
  });
}
