// Shows the emulated controller's picture, and gives its words to screen readers.

import { byId } from "/common/dom.js";
import { boxText } from "/common/words.js";

const WIDTH = 128;
const HEIGHT = 64;
const LIT = { full: [214, 242, 255, 255], dim: [214, 242, 255, 110], off: [0, 0, 0, 0] };
const SETTLE_MS = 250; // an animation is read out once, when it rests

let reading;

/** @param {Sim.Screen} screen */
export function showScreen({ pixels, glow, text }) {
  const bytes = atob(pixels);
  const image = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const lit = (bytes.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      if (lit) image.data.set(LIT[glow], 4 * (y * WIDTH + x));
    }
  }
  byId("oled").getContext("2d")?.putImageData(image, 0, 0);
  clearTimeout(reading);
  reading = setTimeout(() => {
    const words = boxText(text.join(" · "));
    if (byId("oled-text").textContent !== words) byId("oled-text").textContent = words;
  }, SETTLE_MS);
}
