// Line drawings in a square of 24, so that a child who cannot read knows each button.

import { lineDrawing } from "/common/dom.js";

const PATHS = {
  right: "M4 13l5 5L20 6",
  wrong: "M6 6l12 12M18 6L6 18",
  play: "M7 4l13 8-13 8z",
  stop: "M6 6h12v12H6z",
  pause: "M8 5v14M16 5v14",
  next: "M4 12h15M13 5l7 7-7 7",
  up: "M12 20V5M5 11l7-7 7 7",
  back: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  again: "M20 12a8 8 0 1 1-2.5-5.8M19 2v5h-5",
  menu: "M4 6h16M4 12h16M4 18h16",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  speak: "M4 4h16v11h-9l-5 5v-5H4zM8 9.5h.01M12 9.5h.01M16 9.5h.01",
  timer: "M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18M16.5 3c0 9-9 9-9 18",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  chance: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  crown: "M4 18L3 7l5.5 4L12 4l3.5 7L21 7l-1 11z",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2zM11 18h2",
  robot: "M5 8h14v11H5zM12 8V4M9 13h.01M15 13h.01M2 12v3M22 12v3",
  star: "M12 3l2.8 6 6.2.7-4.6 4.3 1.2 6.5-5.6-3.2-5.6 3.2 1.2-6.5L3 9.7 9.2 9z",
  card: "M10 3h11v16H10zM10 6L3 8l4 14 9-3",
  disc: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
  tap: "M7 8a6 6 0 0 1 0 8M11.5 5a10.5 10.5 0 0 1 0 14M16 2.5a15 15 0 0 1 0 19",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18 8-9 0-18",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export const icon = (name) => lineDrawing(`icon icon-${name}`, PATHS[name]);
