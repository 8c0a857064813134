// The welcome: one click starts a game or a demo.

import { byId, make, redraw } from "/common/dom.js";
import { _ } from "/common/words.js";
import { levelName } from "./names.js";
import { drawPart, showParts } from "./parts.js";
import { chooseSeats, guestAt, lastSeats, startGame } from "./seating.js";

const YOU = { name: "" };
const [EASY, MEDIUM, HARD] = ["easy", "medium", "hard"].map((level) => ({ level }));
const USUAL_PLAYERS = 3;

/** @param {string} game @param {Sim.GameJson} facts */
function startButtons(game, { fewest, most, computers, demoOptions }) {
  /** @type {(style: string, start: string, label: string, onclick: () => void) => Element} */
  const button = (style, start, label, onclick) =>
    make(`button.${style}`, { onclick, data: { start } }, label);
  const withFriends = button(
    computers ? "plain" : "main",
    "with-friends",
    _("Choose players…"),
    () => chooseSeats(game),
  );
  if (!computers) return [withFriends];
  const length = Math.min(Math.max(USUAL_PLAYERS, fewest), most);
  const start = (firstSeats, options = {}) => {
    const seats = Array.from({ length }, (_, index) => firstSeats[index] ?? MEDIUM);
    startGame(game, seats, options);
  };
  return [
    button("main", "play", _("Play against the computer"), () => start([YOU, EASY, MEDIUM])),
    make(
      "div.more",
      {},
      button("plain", "demo", _("Watch a demo"), () => start([MEDIUM, HARD, EASY], demoOptions)),
      withFriends,
    ),
  ];
}

/**
 * One click for the last seats, unless they are those of the first button.
 * @param {string} game @param {Sim.GameJson} facts
 */
function sameSeatsButton(game, { fewest }) {
  const seats = lastSeats(game);
  const taken = seats.filter(Boolean);
  const usual = JSON.stringify(taken) === JSON.stringify([YOU, EASY, MEDIUM]);
  if (usual || taken.length < fewest) return null;
  const names = seats.map(
    (seat, index) =>
      seat && (seat.level ? levelName(seat.level) : seat.name || guestAt(game, index).name),
  );
  const players = names.filter(Boolean).join(", ");
  const onclick = () => startGame(game, seats);
  const label = make("span", {}, _("Again: {players}", { players }));
  return make("button.plain.again", { onclick, data: { start: "same-seats" } }, label);
}

/** @param {string} game */
function printLinks(game) {
  const link = (paper, name) => make("a", { href: `/print/${paper}/${game}`, download: "" }, name);
  const links = [link("a4", "A4"), " · ", link("letter", "Letter")];
  return make("small.print", {}, _("Print its pieces:"), " ", ...links);
}

/** @param {string} game @param {Sim.GameJson} facts */
function card(game, facts) {
  return make(
    "article.game",
    { data: { game } },
    make("div.poster", { ariaHidden: "true" }, ...facts.poster.map(drawPart)),
    make("h3", {}, facts.title),
    make("p", {}, facts.about),
    ...startButtons(game, facts),
    sameSeatsButton(game, facts),
    facts.printable && printLinks(game),
  );
}

/** @param {State} state */
export function showLobby({ lexicon, advice, table, players }) {
  redraw(byId("games"), players.last, () =>
    Object.entries(lexicon.games).map((entry) => card(...entry)),
  );
  const waits = !table && (advice.name === null || advice.name === "asleep");
  byId("or-the-box").hidden = !(waits && advice.words.some(Boolean));
  showParts(byId("waiting"), waits ? advice.words : []);
}
