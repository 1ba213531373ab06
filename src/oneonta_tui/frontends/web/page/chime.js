// Says that it is your turn.

import { isOn } from "./memory.js";

/** @type {AudioContext | undefined} */
let audio;

/** A browser allows sound only from a touch or a key. */
export function allowSound() {
  if (!isOn("sound") || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function chime() {
  if (!isOn("sound") || !audio) return;
  navigator.vibrate?.(80);
  if (audio.state !== "running") return;
  for (const [at, pitch] of [659, 880].entries()) {
    const start = audio.currentTime + at * 0.12;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
