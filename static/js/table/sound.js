// Drum, volley and fife, made in the browser, behind one remembered switch.

import { Component, find } from "../lib/component.js";
import { browserStorage, KEY_PREFIX } from "../lib/storage.js";

const SOUND = `${KEY_PREFIX} sound`;

/** @type {AudioContext} */
let audio;

const CUES = {
  yourTurn: () => fife(784, 1175),
  reaction: () => fife(1175, 1568),
  won: () => fife(784, 988, 1175, 1568),
  lost: () => [147, 131, 98].map((pitch, beat) => note(beat * 0.24, pitch, 0.4, 0.12)),
  drum: () => [rattle(0, 3500, 0.18, 0.03), note(0, 180, 0.25, 0.03)],
  volley: () => [0, 0.03, 0.08, 0.11, 0.19, 0.3].map((delay) => rattle(delay, 900, 0.3, 0.09)),
};

export class SoundSwitch extends Component {
  start() {
    /** @type {HTMLInputElement} */
    const box = find("input", this);
    box.checked = isOn();
    this.on(box, "change", async () => {
      browserStorage.set(SOUND, box.checked ? "on" : "off");
      await wake();
      cue("yourTurn");
    });
    // A browser lets sound start only after the player has pressed something.
    this.on(document, "click", wake);
    this.on(document, "keydown", wake);
    wake();
  }
}

/** A cue that can't sound now is dropped, or all would sound at the next tap. @param {keyof CUES} name */
export function cue(name) {
  if (isOn() && audio?.state === "running") CUES[name]();
}

function isOn() {
  return browserStorage.get(SOUND) === "on";
}

async function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  await audio.resume();
}

/** @param {number[]} pitches */
function fife(...pitches) {
  for (const [beat, pitch] of pitches.entries()) note(beat * 0.13, pitch, 0.16, 0.1);
}

/** @typedef {(delay: number, frequency: number, gain: number, decay: number) => void} Instrument */

/** @type {Instrument} */
function note(delay, frequency, gain, decay) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  sound(tone, tone, audio.currentTime + delay, gain, decay);
}

/** @type {Instrument} */
function rattle(delay, frequency, gain, decay) {
  const buffer = audio.createBuffer(1, Math.ceil(6 * decay * audio.sampleRate), audio.sampleRate);
  const hiss = buffer.getChannelData(0).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(hiss, 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filtered = noise.connect(new BiquadFilterNode(audio, { frequency }));
  sound(noise, filtered, audio.currentTime + delay, gain, decay);
}

/**
 * Plays a source, fading from `gain`. Times are in seconds.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} start @param {number} gain @param {number} decay
 */
function sound(source, output, start, gain, decay) {
  const volume = new GainNode(audio, { gain });
  volume.gain.setTargetAtTime(0, start, decay);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + 6 * decay);
}
