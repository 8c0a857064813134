// The felt: the spots of each game, and what is written at each seat.

import { send } from "/common/connection.js";
import { byId, make, redraw, setData } from "/common/dom.js";
import { _, boxText, n_, phrase } from "/common/words.js";
import { chip, seatChip } from "./chips.js";
import { pictureOf } from "./faces.js";
import { byName, colourName, levelName, named, passengerName } from "./names.js";
import { showArrowButtons, showCalls } from "./table-buttons.js";

const gameTable = byId("game-table");

export const spotElement = (name) => gameTable.querySelector(`[data-spot="${name}"]`);

function spot(classes, area, number, caption) {
  const areas = { place: _("place {n}", { n: number }), pawn: _("beside place {n}", { n: number }), won: _("Discs won"), hand: _("Hand"), laid: _("Card laid"), discards: _("Discards"), arrows: _("Arrows held"), supply: _("Arrows"), die: _("Die"), tray: _("Pieces"), aside: _("Not counted") };
  const ariaLabel = areas[area];
  const data = { spot: `${area}-${number}`, caption };
  return make(`div.spot.${classes}`, { role: "group", ariaLabel, data });
}

function seatPanel(seat, number, ...parts) {
  const data = { colour: seat.figure ? null : seat.colour, seat: number };
  const onclick = () => send({ do: "plays", seat: number, on: true });
  const comeBack = make("button.main.come-back", { onclick }, _("Come back"));
  const marks = make("p.marks", { ariaLive: "polite" });
  const ariaLabel = named(seat).name;
  const panel = make("section.seat", { ariaLabel, data }, ...parts, marks, comeBack);
  panel.classList.toggle("computer", Boolean(seat.level));
  return panel;
}

function seatHeading(seat, table, ...more) {
  const alone = table.seats.filter(({ level }) => !level).length === 1;
  const note = seat.level ? levelName(seat.level) : alone && _("you");
  return make(
    "div.who",
    {},
    seatChip(named(seat)),
    note && make("small", {}, note),
    make("span.role"),
    ...more,
  );
}

function blackout(table) {
  const places = [1, 2, 3, 4, 5, 6].map((place) => spot("slot", "place", place, place));
  const seats = table.seats.map((seat, index) => {
    const holdings = make("div.holdings", {}, spot("won", "won", index + 1), make("span.points"));
    return seatPanel(seat, index + 1, seatHeading(seat, table), holdings);
  });
  const calls = make("div.calls", { data: { caption: _("Call a colour") } });
  const call = make("div.call", {}, make("p.called"), calls);
  const aside = spot("won.aside", "aside", 0, _("Not counted"));
  return [
    make("div.centre", {}, call, make("div.row", {}, ...places), aside),
    make("div.seats", {}, ...seats),
  ];
}

function ring(cells) {
  const spots = cells.flatMap(([column, row], place) => {
    const slot = spot("slot", "place", place, _("gap"));
    const stand = spot("pawn-spot", "pawn", place, place);
    slot.style.gridArea = `${row + 1} / ${column + 2}`;
    stand.style.gridArea = `${row + 1} / ${column ? 4 : 1}`;
    return [slot, stand];
  });
  return make("div.ring", {}, ...spots);
}

/** How much room each seat gets. A person takes a whole row, and two computer players share one. */
function crowdOf(seats) {
  const people = seats.filter((seat) => !seat.level).length;
  const rows = people + (seats.length - people) / 2;
  if (!people && seats.length <= 3) return "demo";
  if (rows > 4) return "many";
  return people > 1 || rows > 2 ? "some" : "few";
}

function paternoster(table) {
  const seats = table.seats.map((seat, index) => {
    const number = index + 1;
    const cards = seat.level
      ? make("div.held")
      : make(
          "div.cards",
          {},
          spot("hand", "hand", number),
          spot("discards", "discards", number, _("Discards")),
        );
    const laid = spot("slot.laid", "laid", number);
    const guess = make("div.guess", {}, laid, !seat.level && make("small", {}, _("Guess")));
    const arrows = spot("arrows", "arrows", number);
    const heading = seatHeading(seat, table, !seat.level && arrows, make("span.points"));
    return seatPanel(
      seat,
      number,
      heading,
      make("div.holdings", {}, guess, cards, seat.level && arrows),
      !seat.level && make("div.arrow-buttons"),
    );
  });
  const crowd = crowdOf(table.seats);
  const supply = [make("small", {}, _("Arrows")), spot("supply", "supply", 0)];
  const stock = make("div.stock", {}, spot("die-spot", "die", 0), ...supply);
  return [
    ring(table.cells),
    make("div.side", {}, stock, make("div.seats", { data: { crowd } }, ...seats)),
  ];
}

/** For a game that has no table of its own. */
function plainTable(table) {
  const seats = table.seats.map((seat, index) =>
    seatPanel(seat, index + 1, seatHeading(seat, table, make("span.points"))),
  );
  return [
    make("div.centre", {}, make("div.standing"), spot("tray", "tray", 0)),
    make("div.seats", {}, ...seats),
  ];
}

const GAMES = { blackout, paternoster };

function marksOf(seat, number, table) {
  const opening = (table.turn ?? table.round) === 1;
  return [
    seat.away && (seat.switching ? _("back after this turn") : _("sits out")),
    !seat.away && seat.switching && _("sits out after this turn"),
    seat.headStart && (opening || seat.figure) && _("head start: {n}", { n: seat.headStart }),
    table.marks?.[number] && byName(table.marks[number]),
  ].filter(Boolean);
}

function showSeat(panel, seat, number, table, mayComeBack) {
  const winner = table.winners.includes(number);
  const role = winner ? "winner" : table.roles[number];
  panel.classList.toggle("acting", table.acting === number && !table.winners.length);
  panel.classList.toggle("winner", role === "winner");
  panel.classList.toggle("away", seat.away);
  panel.classList.toggle("remote", seat.remote);
  panel.querySelector(".come-back").hidden = !(mayComeBack && seat.away && !seat.switching);
  const marks = marksOf(seat, number, table);
  redraw(panel.querySelector(".marks"), marks, () => marks.map((mark) => make("span", {}, mark)));
  panel.querySelector(".role").textContent = role ? { confuser: _("Confuser"), seeker: _("Seeker"), roller: _("Roller"), winner: _("♛ Winner") }[role] : "";
  const game = table.plain ? "plain" : table.game;
  const open = { n: "{n}" };
  const counted = {
    blackout: n_("{n} disc", "{n} discs", seat.points, open),
    paternoster: n_("{n} card", "{n} cards", seat.points, open),
    plain: n_("{n} point", "{n} points", seat.points, open),
  };
  redraw(panel.querySelector(".points"), seat.points, () =>
    phrase(counted[game], { n: make("b", {}, seat.points) }),
  );
  const laid = panel.querySelector(".laid");
  const card =
    laid && table.passenger && table.pieces.find(({ spot }) => spot === `laid-${number}`)?.face;
  if (laid) setData(laid, "verdict", card ? (card === table.passenger ? "right" : "wrong") : null);
  const held = panel.querySelector(".held");
  if (!held) return;
  const said = table.said[number];
  const back = () => pictureOf({ kind: "card", owner: seat.colour });
  redraw(held, [said, seat.points], () => [
    said && make("span.said", {}, _("“{passenger}!”", { passenger: passengerName(said) })),
    make("span.backs", {}, ...Array.from({ length: seat.points }, back)),
  ]);
}

/** Lays out the spots if the game or its seats changed. Returns true if so: they are then empty. */
export function layMat(table) {
  const players = table.seats.map(({ colour, name, level }) => [colour, name, level]);
  const layOut = table.plain ? plainTable : GAMES[table.game];
  gameTable.className = table.plain ? "plain-table" : table.game;
  return redraw(gameTable, [table.game, table.cells, players], () => layOut(table));
}

export function showMat({ table, lexicon, menu, advice, bench }) {
  byId("title").textContent = lexicon.games[table.game].title;
  byId("progress").textContent = table.plain ? "" : table.game === "blackout" ? _("Round {round} of {rounds}", table) : _("Turn {turn}", table);
  table.seats.forEach((seat, index) => {
    const panel = gameTable.querySelector(`[data-seat="${index + 1}"]`);
    showSeat(panel, seat, index + 1, table, menu.offered.plays);
    const strip = panel.querySelector(".arrow-buttons");
    const count = bench.chores ? (table.arrowButtons?.[index + 1] ?? 0) : 0;
    const isRoller = table.acting === index + 1;
    if (strip) showArrowButtons(strip, seat, index + 1, count, isRoller, advice.choices);
  });
  for (const cards of gameTable.querySelectorAll(".hand, .discards")) {
    const hole = table.holes[cards.dataset.spot];
    cards.classList.toggle("holed", Boolean(hole));
    cards.style.setProperty("--hole", hole ?? "");
  }
  for (const place of gameTable.querySelectorAll("[data-spot^=place]")) {
    place.classList.toggle("marked", place.dataset.spot === `place-${table.marked}`);
  }
  if (table.plain) {
    const lines = () => table.standing.map((line) => make("p", {}, boxText(line)));
    redraw(gameTable.querySelector(".standing"), table.standing, lines);
  }
  const called = gameTable.querySelector(".called");
  if (!called) return;
  showCalls(gameTable.querySelector(".calls"), advice.choices, Object.keys(lexicon.colours));
  redraw(called, [table.called, table.winners], () => {
    if (table.called)
      return phrase(_("Find {colour}"), { colour: chip(table.called, colourName(table.called)) });
    return table.winners.flatMap((number) => ["♛", seatChip(named(table.seats[number - 1]))]);
  });
}
