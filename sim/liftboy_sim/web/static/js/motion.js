// How pieces get from one spot or side to another. The page is laid out first; motion only follows.

import { state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { spotElement } from "./mat.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const CONFETTI = 40;
const FASTEST_SHOWN = 4; // beyond this speed, pieces just jump

export const isAnimated = () => !reducedMotion.matches && state.bench.tempo <= FASTEST_SHOWN;
const atTempo = (milliseconds) => milliseconds / state.bench.tempo;

/** @typedef {{x: number, y: number, width: number}} Point */

/** Its centre and width, on the page rather than in the window. @param {Element} element */
export function whereIs(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 + scrollX, y: top + height / 2 + scrollY, width };
}

function offset(from, to, rise = 0, share = 1) {
  const [x, y] = [(from.x - to.x) * share, (from.y - to.y) * share + rise];
  const scale = 1 + (from.width / to.width - 1) * share;
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, zIndex: 15 };
}

function travel(body, frames, milliseconds, more) {
  body.getAnimations().forEach((animation) => animation.cancel());
  body.animate(frames, {
    duration: atTempo(milliseconds),
    easing: "ease-in-out",
    fill: "backwards",
    ...more,
  });
}

export function slide(body, from, to, milliseconds = 340, delay = 0) {
  travel(body, [offset(from, to), offset(to, to)], milliseconds, { delay });
}

/** Two pieces pass each other, one above and one below, slowly enough to follow. */
export function arc(body, from, to, milliseconds) {
  const rise = to.width * (from.x < to.x ? -0.7 : 0.7);
  const shares = [1, 0.875, 0.75, 0.625, 0.5, 0.375, 0.25, 0.125, 0];
  const frames = shares.map((share) => offset(from, to, rise * Math.sin(Math.PI * share), share));
  travel(body, frames, milliseconds);
}

/** It stops at each spot on its way, once the die has come to rest. */
export function walk(body, from, to, route) {
  const stops = route.map((spot) => ({
    ...whereIs(spotElement(spot)),
    width: to.width,
  }));
  const frames = [{ ...from, width: to.width }, ...stops].map((stop) => ({
    ...offset(stop, to),
    easing: "ease-in-out",
  }));
  travel(body, frames, 150 * route.length, { delay: atTempo(380), easing: "linear" });
}

export function tumble(body) {
  travel(
    body,
    { transform: ["rotate(-400deg) scale(.6)", "rotate(-120deg) scale(1.3)", "none"] },
    450,
  );
}

let underWay = false;

/**
 * The winners' shapes rain down, once, as a game ends. A figure has none, so all of them do.
 * @param {Sim.TableJson} table
 */
export function showConfetti({ seats, winners }) {
  const ended = underWay && winners.length;
  underWay = !winners.length;
  for (let n = 0; ended && isAnimated() && n < CONFETTI; n++) {
    const winner = seats[winners[n % winners.length] - 1];
    const colours = Object.keys(state.lexicon.colours);
    const colour = winner.figure ? colours[n % colours.length] : winner.colour;
    const flake = document.body.appendChild(make("i.shape.confetti", { data: { colour } }));
    flake.style.left = `${Math.random() * 94}vw`;
    const fallen = `translateY(110vh) rotate(${Math.random() * 720 - 360}deg)`;
    const timing = {
      duration: 1600 + Math.random() * 1400,
      delay: Math.random() * 900,
      easing: "ease-in",
    };
    flake.animate({ transform: ["none", fallen] }, timing).onfinish = () => flake.remove();
  }
}

/** The old side turns away, and the new one, which is in place already, turns in. */
export function flip(oldFace, newFace) {
  const [flat, edge] = ["perspective(500px) rotateY(0)", "perspective(500px) rotateY(90deg)"];
  const duration = atTempo(140);
  const drop = () => oldFace.remove();
  oldFace
    .animate({ transform: [flat, edge] }, { duration, easing: "ease-in" })
    .finished.then(drop, drop);
  newFace.animate(
    { transform: [edge, flat] },
    { duration, delay: duration, easing: "ease-out", fill: "backwards" },
  );
}
