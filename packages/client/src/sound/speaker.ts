import { getPreference, setPreference } from "../storage/preferences.ts";

/** A note or a hiss. It starts at once and dies away. */
export interface Voice {
  wave: "sine" | "triangle" | "noise";
  /** In hertz: the pitch or, for noise, the middle of its band. It glides to `to`. */
  from: number;
  to?: number;
  seconds: number;
  /** From 0 to 1. */
  level: number;
  /** In seconds. */
  after?: number;
}

let speaker: { context: AudioContext; output: AudioNode; noise: AudioBuffer } | undefined;

/** `room` is a big screen, which sounds for everyone. The pages round it are `quiet`, and only vibrate. */
export type SoundRole = "own" | "room" | "quiet";
let role: SoundRole = "own";

export function setSoundRole(next: SoundRole): void {
  role = next;
}

/** Resolves once the browser allows sound, which may take a gesture. */
export function wakeSound(): Promise<void> {
  speaker ??= createSpeaker();
  return speaker.context.resume();
}

export function isMuted(): boolean {
  return getPreference("muted") === "yes";
}

export function setMuted(muted: boolean): void {
  setPreference("muted", muted ? "yes" : "no");
}

function createSpeaker(): NonNullable<typeof speaker> {
  const context = new AudioContext();
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    noise.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}

/** Browsers allow sound only after a gesture. Of several windows, only the one used last sounds, or a big screen. */
export function wakeSoundOnGestures(): void {
  const windows = new BroadcastChannel("oneball.sound");
  windows.onmessage = () => role !== "room" && void speaker?.context.suspend();
  function wake(): void {
    if (speaker?.context.state === "running") return;
    void wakeSound();
    windows.postMessage("mine");
  }
  // A touch counts as a gesture when it ends.
  for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, wake, true);
}

export function play(voices: Voice[], loudness = 1): void {
  if (speaker?.context.state !== "running" || isMuted() || role === "quiet") return;
  const { context, output, noise } = speaker;
  for (const { wave, from, to = from, seconds, level, after = 0 } of voices) {
    const start = context.currentTime + after;
    const end = start + seconds;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
    const envelope = new GainNode(context, { gain: 0 });
    (pitched as OscillatorNode).frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * loudness, start + 0.003)
      .exponentialRampToValueAtTime(0.001, end);
    pitched.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

/** In milliseconds, on and off by turns. Mute stills this too. */
export function vibrate(pattern: number | number[]): void {
  if (speaker && !isMuted()) navigator.vibrate?.(pattern);
}
