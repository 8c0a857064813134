// Line drawings on a grid of 24, in the colour of the text beside them.

import { lineDrawing } from "/common/dom.js";

const PATHS = {
  players: "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20q1-6 7-6t7 6M16 5q5 3 0 6.5M18.5 14.5q3 1.5 3.5 5.5",
  games: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  league: "M7 4h10v5q0 5-5 5T7 9zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8",
  pieces: "M4 6h10v15H4zM8 6V3h12v14h-6M7.5 13.5h3",
  tags: "M3 4h8.5l9.5 9.5l-7.5 7.5L3 11zM7.5 8.5h.1",
  wifi: "M2.5 9.5q9.5-8 19 0M6 13q6-5 12 0M9.3 16.3q2.7-2 5.4 0M12 19.5h.1",
  health: "M2 13h5l2.5-8l4.5 15l2.5-7H22",
  backup: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  lock: "M5 11h14v10H5zM8 11V7q0-4 4-4t4 4v4M12 15v2",
  add: "M12 5v14M5 12h14",
  rename: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  merge: "M5 4q0 7 7 9q7-2 7-9M12 13v8M8.5 17.5L12 21l3.5-3.5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 3v12M7 10l5 5l5-5M4 17v3h16v-3",
  upload: "M12 15V3M7 8l5-5l5 5M4 17v3h16v-3",
  again: "M5 9a7.5 7.5 0 1 1 0 6M4 4v5h5",
  back: "M15 5l-7 7l7 7",
  onward: "M9 5l7 7l-7 7",
  ok: "M5 13l5 5l9-11",
  note: "M12 11v7M12 6.5h.1",
  fault: "M6 6l12 12M18 6L6 18",
};

export const icon = (name) => lineDrawing("glyph", PATHS[name]);
