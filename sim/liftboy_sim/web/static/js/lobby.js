// The welcome: one click starts a game or a demo.

import { byId, make, redraw } from "/common/dom.js";
import { _, boxText, n_ } from "/common/words.js";
import { pictureOf } from "./faces.js";
import { levelName } from "./names.js";
import { chooseSeats, guestAt, lastSeats, startGame } from "./seating.js";

const YOU = { name: "" };
const [EASY, MEDIUM, HARD] = ["easy", "medium", "hard"].map((level) => ({ level }));
const POSTERS = {
  blackout: ["red", null, "yellow", null, "blue"].map((face) => ({ kind: "disc", face })),
  paternoster: [2, null, 5, null, 3].map((face) => ({ kind: "lift", face })),
};
const PLAIN_POSTER = ["red", "yellow", "green", "blue"].map((owner) => ({ kind: "token", owner }));
const USUAL_PLAYERS = 3;
// Party rules, so that every seat gets to seek.
const DEMO_OPTIONS = { blackout: { "after-find": "pass", swaps: 2 } };

function about(game, { fewest, most }) {
  if (game in POSTERS) return { blackout: _("Memorise six coloured discs, follow the swap, and find the colour that is called."), paternoster: _("Nine passengers hide in lifts that keep moving. Remember who rides where, and shed your cards first.") }[game];
  if (fewest === most) return n_("For {n} player.", "For {n} players.", most);
  return _("For {fewest} to {most} players.", { fewest, most });
}

function startButtons(game, { fewest, most, computers }) {
  const labels = { play: _("Play against the computer"), demo: _("Watch a demo"), "with-friends": _("Choose players…") };
  const button = (style, words, onclick) =>
    make(`button.${style}`, { onclick, data: { start: words } }, labels[words]);
  if (!computers) return [button("main", "with-friends", () => chooseSeats(game))];
  const length = Math.min(Math.max(USUAL_PLAYERS, fewest), most);
  const start = (firstSeats, options = {}) => {
    const seats = Array.from({ length }, (_, index) => firstSeats[index] ?? MEDIUM);
    startGame(game, seats, options);
  };
  return [
    button("main", "play", () => start([YOU, EASY, MEDIUM])),
    make(
      "div.more",
      {},
      button("plain", "demo", () => start([MEDIUM, HARD, EASY], DEMO_OPTIONS[game])),
      button("plain", "with-friends", () => chooseSeats(game)),
    ),
  ];
}

/** One click for the last seats, unless they are those of the first button. */
function sameSeatsButton(game, { fewest }) {
  const seats = lastSeats(game);
  const taken = seats.filter(Boolean);
  const usual = JSON.stringify(taken) === JSON.stringify([YOU, EASY, MEDIUM]);
  if (usual || taken.length < fewest) return null;
  const nameOf = (seat, index) =>
    seat && (seat.level ? levelName(seat.level) : seat.name || guestAt(game, index).name);
  const players = seats.map(nameOf).filter(Boolean).join(", ");
  const onclick = () => startGame(game, seats);
  const label = make("span", {}, _("Again: {players}", { players }));
  return make("button.plain.again", { onclick, data: { start: "same-seats" } }, label);
}

function card(game, facts) {
  return make(
    "article.game",
    { data: { game } },
    make("div.poster", {}, ...(POSTERS[game] ?? PLAIN_POSTER).map(pictureOf)),
    make("h3", {}, facts.title),
    make("p", {}, about(game, facts)),
    ...startButtons(game, facts),
    sameSeatsButton(game, facts),
  );
}

export function showLobby({ lexicon, advice, table, players }) {
  redraw(byId("games"), players.last, () =>
    Object.entries(lexicon.games).map((entry) => card(...entry)),
  );
  const waiting = advice.say === "asleep" ? _("The screen has gone to sleep. Any button wakes it.") : boxText(advice.text ?? "");
  byId("waiting").parentElement.hidden = Boolean(table) || !waiting;
  byId("waiting").textContent = waiting;
}
