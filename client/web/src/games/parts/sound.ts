// Short synthesised sounds, which are off until the user turns them on.
import { signal } from "@preact/signals";
import { browserStorage } from "../../ui/storage";

/** The notes of each sound, in hertz. */
const SOUNDS = {
  tap: [660],
  tick: [880],
  turn: [523, 784],
  good: [523, 659, 784],
  bad: [247, 196],
  win: [523, 659, 784, 1047, 784, 1047],
};
const NOTE_SECONDS = 0.11;

export const soundOn = signal(browserStorage.read<boolean>("sound") ?? false);
let audio: AudioContext | undefined;

export function setSound(on: boolean): void {
  soundOn.value = on;
  browserStorage.write("sound", on);
  playSound("turn");
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
