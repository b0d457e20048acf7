// The sounds of a card table, made from filtered noise so that there is nothing to download.
import { root } from "./dom.js";
import { beat } from "./motion.js";

/** @type {AudioContext} */
let audio;
/** @type {AudioBuffer} */
let hiss;

/** No two cards sound quite alike. @param {number} value */
const about = (value) => value * (0.88 + 0.24 * Math.random());

/** Times are seconds: until it starts, to its loudest, and from there to silence.
 * @param {AudioNode} sound @param {number[]} shape */
function swell(sound, [wait, rise, fall, loudness]) {
  const start = audio.currentTime + wait;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + rise);
  volume.gain.setTargetAtTime(0, start + rise, fall / 5);
  sound.connect(volume).connect(audio.destination);
  return [start, start + rise + 1.5 * fall];
}

/** Paper: a band of noise. @param {number} pitch @param {number[]} shape */
function rustle(pitch, ...shape) {
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: about(pitch), Q: 0.8 });
  const [start, end] = swell(noise.connect(band), shape);
  noise.start(start, Math.random());
  noise.stop(end);
}

/** Wood or a bell: a pure tone that dies away. @param {number} frequency @param {number[]} shape */
function ring(frequency, ...shape) {
  const tone = new OscillatorNode(audio, { frequency });
  const [start, end] = swell(tone, shape);
  tone.start(start);
  tone.stop(end);
}

/** @param {number} wait */
function knock(wait) {
  rustle(650, wait, 0.002, 0.05, 0.45);
  ring(about(150), wait, 0.002, 0.07, 0.12);
}

/** @param {number[]} notes */
function chime(...notes) {
  for (const [index, note] of notes.entries()) {
    ring(note, 0.3 + 0.14 * index, 0.008, 1, 0.05);
    ring(note * 3, 0.3 + 0.14 * index, 0.004, 0.3, 0.008);
  }
}

/** Each is given the pace. @type {Record<string, (pace: number) => void>} */
const SOUNDS = {
  // It snaps off the thumb, slides, and lands.
  card(pace) {
    rustle(4200, 0, 0.002, 0.025, 0.16);
    rustle(2400, 0.01, 0.07 * pace, 0.05, 0.07);
    rustle(1500, 0.1 * pace, 0.002, 0.04, 0.3);
    knock(0.1 * pace);
  },
  bid() {
    knock(0);
    knock(0.11);
  },
  pass: (pace) => rustle(2200, 0, 0.1 * pace, 0.2, 0.14),
  // Four cards are swept up and squared.
  trick(pace) {
    rustle(1700, 0, 0.14 * pace, 0.2 * pace, 0.13);
    for (const card of [0, 1, 2]) rustle(3200, (0.16 + 0.035 * card) * pace, 0.002, 0.03, 0.1);
    knock(0.33 * pace);
  },
  deal(pace) {
    for (let card = 0; card < 13; card++) {
      rustle(3400, (0.052 * card + about(0.02)) * pace, 0.003, 0.035, about(0.17));
      rustle(900, (0.052 * card + 0.05) * pace, 0.002, 0.03, about(0.14));
    }
  },
  glad: () => chime(587, 880),
  sorry: () => chime(392, 330),
  won: () => chime(523, 659, 784, 1047),
};

/** Browsers allow sound only after a tap or a key, so this is called on each. */
export function wakeSound() {
  if (root.dataset.sound !== "on") return;
  if (!audio) {
    audio = new AudioContext();
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  audio.resume();
}

/** @param {string} names One or more, with spaces between. */
export function playSound(names) {
  if (root.dataset.sound !== "on" || audio?.state !== "running") return;
  for (const name of names.split(" ")) SOUNDS[name](beat() || 1);
}
