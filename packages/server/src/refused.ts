import { REFUSALS, type Refusal } from "@oneball/shared/protocol/refusals";

/**
 * A stock client reports the HTTP status as its error's code. Colyseus's own for "no such room" is 522,
 * which a proxy takes for a dead server.
 */
const STATUSES: Partial<Record<Refusal, number>> = {
  noRoom: 404,
  noTournament: 404,
  notOrganiser: 403,
  addressLimit: 429,
  tooFast: 429,
  serverFull: 503,
  restarting: 503,
  unavailable: 503,
  unreadable: 500,
  storeFull: 507,
};

/** A "no" that is meant for the client to read, unlike a fault. */
export class Refused extends Error {
  readonly reason: Refusal;
  readonly code: number;
  readonly status: number;

  constructor(reason: Refusal, message: string = REFUSALS[reason].message) {
    super(message);
    this.reason = reason;
    this.code = REFUSALS[reason].code;
    this.status = STATUSES[reason] ?? 400;
  }
}
