// Speaks the box's sentences with the browser's own voice.

import { icon } from "../icons.js";

let isOn = false;

/**
 * A browser speaks only after a touch, so the voice is off whenever the page loads.
 * @param {HTMLElement} button
 */
export function offerVoice(button) {
  button.hidden = !window.speechSynthesis;
  button.prepend(icon("sound"));
  button.onclick = () => {
    isOn = !isOn;
    button.setAttribute("aria-pressed", String(isOn));
    speechSynthesis.cancel();
    speak([button.textContent]);
  };
}

/** Whatever is still unsaid is about a moment that has passed, and is dropped. @param {readonly string[]} sentences */
export function speak(sentences) {
  if (!isOn) return;
  speechSynthesis.cancel();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = document.documentElement.lang;
    speechSynthesis.speak(utterance);
  }
}
