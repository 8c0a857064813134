// Plays the buzzer's pin through WebAudio.

import { byId } from "/common/dom.js";

const LEAD = 0.05; // seconds of delay, in which the rest of a tune arrives
const LOUDNESS = 0.035;

/** @type {{audio: AudioContext, wave: OscillatorNode, level: GainNode} | undefined} */
let voice;
let offset = -Infinity; // from the box's clock to the audio clock

/** Browsers give a page no sound until someone has touched it. */
function startAudio() {
  if (!voice) {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const soften = new BiquadFilterNode(audio, { type: "lowpass", frequency: 5000 });
    const level = new GainNode(audio, { gain: 0 });
    wave.connect(soften).connect(level).connect(audio.destination);
    wave.start();
    voice = { audio, wave, level };
  }
  voice.audio.resume();
}

export function silence() {
  voice?.level.gain.cancelScheduledValues(0).setValueAtTime(0, voice.audio.currentTime);
}

/**
 * Each tone is the simulated time of a change, and the hertz from then on.
 * @param {State["tones"]} tones
 */
export function play(tones, tempo) {
  if (voice?.audio.state !== "running" || !byId("sound").checked) return;
  const now = voice.audio.currentTime;
  for (const [seconds, hertz] of tones) {
    let at = seconds / tempo + offset;
    if (at < now || at > now + 6 * LEAD) {
      offset = now + LEAD - seconds / tempo;
      at = now + LEAD;
      voice.level.gain.cancelScheduledValues(at);
    }
    if (hertz) voice.wave.frequency.setValueAtTime(hertz, at);
    voice.level.gain.setTargetAtTime(hertz ? LOUDNESS : 0, at, 0.002);
  }
}

export function wireBuzzer() {
  addEventListener("pointerup", startAudio);
  addEventListener("keyup", startAudio);
  byId("sound").onchange = silence;
}
