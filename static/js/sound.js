// Drum, volley and fife, made in the browser, behind one remembered switch.
let audio;
const isOn = () => rememberAlways("sound") === "on";

function fading(start, gain, decay) {
  const volume = new GainNode(audio, { gain });
  volume.gain.setTargetAtTime(0, start, decay);
  volume.connect(audio.destination);
  return volume;
}

function note(delay, frequency, gain = 0.16, decay = 0.1) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  tone.connect(fading(start, gain, decay));
  tone.start(start);
  tone.stop(start + 6 * decay);
}

function rattle(delay, frequency, gain, decay) {
  const [start, { sampleRate }] = [audio.currentTime + delay, audio];
  const buffer = new AudioBuffer({ length: Math.ceil(6 * decay * sampleRate), sampleRate });
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(new BiquadFilterNode(audio, { frequency })).connect(fading(start, gain, decay));
  noise.start(start);
}

const fife = (...pitches) => pitches.forEach((pitch, beat) => note(beat * 0.13, pitch));
const CUES = {
  call: () => fife(784, 1175),
  won: () => fife(784, 988, 1175, 1568),
  lost: () => [147, 131, 98].forEach((pitch, beat) => note(beat * 0.24, pitch, 0.4, 0.12)),
  drum: () => (rattle(0, 3500, 0.18, 0.03), note(0, 180, 0.25, 0.03)),
  volley: () => [0, 0.03, 0.08, 0.11, 0.19, 0.3].forEach((delay) => rattle(delay, 900, 0.3, 0.09)),
};

function cue(name) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
  CUES[name]();
}

function showSwitch() {
  for (const box of document.querySelectorAll("[data-switch=sound]")) box.checked = isOn();
}

document.addEventListener("table:cue", ({ detail }) => cue(detail));
document.addEventListener("table:revealed", ({ detail: prevailed }) => {
  cue(document.querySelector(`.camp.${prevailed}:not(.foe)`) ? "won" : "lost");
});
// Browsers allow sound only from a context that was made during a press.
addEventListener("click", () => isOn() && (audio ??= new AudioContext()));
document.addEventListener("change", ({ target }) => {
  if (target.dataset.switch !== "sound") return;
  rememberAlways("sound", target.checked ? "on" : "off");
  cue("call");
});
showSwitch();
