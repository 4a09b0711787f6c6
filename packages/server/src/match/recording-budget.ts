import { type Recorder, recordedBytes, shorten } from "@oneball/shared/replay/recorder";

/** The memory that all rooms' recordings share. */
export interface RecordingBudget {
  /** Counts a recorder again. While the total is too much, one with more than an even share is shortened. */
  count(recorder: Recorder): void;
  release(recorder: Recorder): void;
  usedBytes(): number;
}

export function createRecordingBudget(limitBytes: number): RecordingBudget {
  const sizes = new Map<Recorder, number>();
  let used = 0;

  function measure(recorder: Recorder): number {
    const bytes = recordedBytes(recorder);
    used += bytes - (sizes.get(recorder) ?? 0);
    sizes.set(recorder, bytes);
    return bytes;
  }

  return {
    count(recorder) {
      while (measure(recorder) > limitBytes / sizes.size && used > limitBytes && shorten(recorder));
    },
    release(recorder) {
      used -= sizes.get(recorder) ?? 0;
      sizes.delete(recorder);
    },
    usedBytes: () => used,
  };
}
