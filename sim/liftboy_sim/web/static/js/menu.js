// The small menu: who plays and with a remote, the box's settings, and ways into its own menus.

import { send } from "/common/connection.js";
import { byId, make, redraw } from "/common/dom.js";
import { _ } from "/common/words.js";
import { seatChip } from "./chips.js";

const commands = [...document.querySelectorAll("[data-command]")];

export function wireMenu() {
  for (const button of commands) {
    button.addEventListener("click", () => {
      byId("menu").hidePopover();
      send({ do: String(button.dataset.command) });
    });
  }
  for (const input of [byId("large-print"), byId("small-hands")]) {
    input.onchange = () => send({ do: input.id, on: input.checked });
  }
}

/** @param {Sim.SeatJson} seat */
function seatSwitch(command, words, seat, number) {
  const input = make("input", {
    type: "checkbox",
    role: "switch",
    ariaLabel: `${seat.name}: ${words}`,
    data: { [command]: number },
    onchange: () => send({ do: command, seat: number, on: input.checked }),
  });
  return make("label.switch", {}, input, words);
}

/** @param {Sim.SeatJson[]} seats */
function showSeats(seats, maySitOut, hasRemotes) {
  const names = seats.map(({ colour, figure, name, level }) => [colour, figure, name, level]);
  /** @param {Sim.SeatJson} seat */
  const row = (seat, index) => [
    seatChip(seat),
    maySitOut ? seatSwitch("plays", _("plays"), seat, index + 1) : make("span"),
    hasRemotes && !seat.level ? seatSwitch("remote", _("remote"), seat, index + 1) : make("span"),
  ];
  redraw(byId("menu-seats"), [names, maySitOut, hasRemotes], () => [
    maySitOut && make("small", {}, _("Whoever has to go sits out, and can come back later.")),
    ...seats.flatMap(row),
    hasRemotes &&
      make(
        "small",
        {},
        _(
          "A remote stands for a phone at that seat. It seals a guess with no card, and the seal is binding.",
        ),
      ),
  ]);
  for (const input of byId("menu-seats").querySelectorAll("input")) {
    const { plays, remote } = input.dataset;
    const seat = seats[Number(plays ?? remote) - 1];
    input.checked = plays ? seat.away === seat.switching : seat.remote;
  }
}

/** @param {State} state */
export function showMenu({ menu, table, lexicon, bench }) {
  for (const button of commands)
    button.hidden = menu.offered[String(button.dataset.command)] === false;
  byId("large-print").checked = menu.largePrint;
  byId("small-hands").checked = menu.smallHands;
  // Without chores, a card is only ever a card.
  const allowed = table && menu.offered.pause && lexicon.games[table.game].remotes && bench.chores;
  const hasRemotes = allowed && table.seats.some((seat) => !seat.level);
  const maySitOut = menu.offered.plays;
  showSeats(table && (maySitOut || hasRemotes) ? table.seats : [], maySitOut, hasRemotes);
}
