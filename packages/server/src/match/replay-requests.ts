/** A recording is a thousand times the size of the request for it, so one member's of one kind are this far apart. */
const REQUEST_MS = 2000;
/** Each answer is a copy, which waits in the process for as long as its client takes to read it. */
export const SENDING_BYTES = 32e6;

/** A WebSocket, which tells how many bytes have yet to go out. */
interface Outgoing {
  readonly bufferedAmount: number;
}

/** Whether a member's request for recordings may be answered. If so, the answer must be sent at once. */
export type AllowReplay = (kind: "replay" | "highlights", member: object, socket: Outgoing) => boolean;

export function createReplayLimit(): AllowReplay {
  const askedAt = { replay: new WeakMap<object, number>(), highlights: new WeakMap<object, number>() };
  /** Weak, since a socket leads to its room, which must not outlast its players here. */
  let answered: WeakRef<Outgoing>[] = [];

  return (kind, member, socket) => {
    if (performance.now() < (askedAt[kind].get(member) ?? -Infinity) + REQUEST_MS) return false;

    const sending = new Set(
      answered.flatMap((ref) => ref.deref() ?? []).filter((one) => one.bufferedAmount > 0),
    );
    if ([...sending].reduce((sum, one) => sum + one.bufferedAmount, 0) > SENDING_BYTES) return false;
    answered = [...sending.add(socket)].map((one) => new WeakRef(one));
    askedAt[kind].set(member, performance.now());
    return true;
  };
}
