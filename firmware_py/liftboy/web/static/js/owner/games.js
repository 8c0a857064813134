// The stored games, and one finished game in full.

import { toast } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { download, get, post } from "./box.js";
import { ask, task } from "./dialog.js";
import { icon } from "./icons.js";
import { action, card, empty, folded, heading, list, note, row, when } from "./parts.js";

export const games = (refresh, number) => (/^\d{1,9}$/.test(number) ? oneGame(refresh, number) : allGames(refresh));

/** @param {Owner.Seat} seat */
const player = ({ colour, name }) => make("span.who", { data: { colour } }, make("bdi", {}, name));
/** @param {Owner.Game} game */
const title = (game) => _("{title} no. {number}", { title: game.title, number: game.number });

/** @param {Owner.Game} game */
function badge(game) {
  if (game.status !== "over") return make("span.badge", {}, game.status === "open" ? _("unfinished") : _("given up"));
  return game.left_out && make("span.badge", {}, _("not in the league"));
}

/** @param {Owner.Game} game */
function deleteButton(game, afterwards) {
  const question = {
    title: _("Delete {game}?", { game: title(game) }),
    body: [make("p", {}, _("It leaves the league too. Earlier backups, and what is kept aside, still hold it."))],
    yes: _("Delete"),
    destroys: true,
    act: () => post(`games/${game.number}/delete`),
  };
  return action("remove", _("Delete"), async () => (await ask(question)) && afterwards(), ".quiet");
}

/** @param {Owner.Game} game */
function item(game, refresh) {
  const seats = game.seats.map((seat) => {
    const element = player(seat);
    if (seat.place === 1) element.append(make("span.badge.won", {}, _("won")));
    return element;
  });
  const facts = make(
    "div.grow",
    {},
    make("p.line", {}, make("span.name", {}, title(game)), make("span.faint", {}, when(game.started)), badge(game)),
    make("p.line", {}, ...seats),
  );
  if (game.status !== "over" || !game.installed)
    return make("li", {}, facts, deleteButton(game, refresh), icon("lock"));
  return make("li.linked", {}, make("a", { href: `#games/${game.number}` }, facts, icon("onward")));
}

async function allGames(refresh) {
  /** @type {Owner.Games} */
  let page = await get("games");
  const items = () => page.games.map((game) => item(game, refresh));
  const rows = list(items());
  const more = button(".quiet", task(showMore), _("Show older games"));

  async function showMore() {
    page = await get(`games/before/${page.games[page.games.length - 1].number}`);
    rows.append(...items());
    more.hidden = !page.more;
  }

  return [
    heading(_("Games"), _("A game opens once it is finished. Until then, it would give away the layout.")),
    card(null, page.games.length ? rows : empty(_("No game has been played yet."))),
    page.more && row(more),
  ];
}

/** @param {Owner.FinishedGame} game */
function results(game) {
  const headings = [_("Rank"), _("Player"), game.fewest_points_win ? _("Cards left") : _("Points"), _("Recall")];
  const rows = game.seats.map((seat, index) => ({ seat, memory: game.memory[index] }));
  rows.sort((one, other) => Number(one.seat.place) - Number(other.seat.place));
  /** @param {{seat: Owner.Seat, memory: Owner.Memory | null}} row */
  const line = ({ seat, memory }) =>
    make(
      "tr",
      {},
      make("td", {}, make(seat.place === 1 ? "span.rank.won" : "span.rank", {}, seat.place)),
      make("th", { scope: "row" }, player(seat)),
      make("td", {}, seat.points),
      make(
        "td",
        {},
        memory && memory.chances ? _("{right} of {chances}", { right: memory.right, chances: memory.chances }) : "–",
      ),
    );
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...rows.map(line)),
  );
}

async function oneGame(refresh, number) {
  /** @type {Owner.FinishedGame} */
  const game = await get(`games/${number}`);

  async function count() {
    try {
      await post(`games/${number}/leave-out`, { out: !game.left_out });
      toast(_("Saved."));
    } finally {
      await refresh();
    }
  }

  function onclick(event) {
    event.preventDefault(); // the tick changes when the box has taken it
    task(count)(event);
  }

  const counts = make("input", { type: "checkbox", id: "counts", checked: !game.left_out, onclick });
  const options = game.options.map(([label, value]) => make("span.badge", {}, `${label}: ${value}`));
  return [
    make("a.up", { href: "#games" }, icon("back"), _("Games")),
    heading(title(game), when(game.started)),
    options.length > 0 && row(...options),
    card(null, results(game), note(_("Recall: how often a player was right when the answer could be known."))),
    card(
      null,
      make("label.choice", {}, counts, _("Counts for the league")),
      row(
        action(
          "download",
          _("Download the record"),
          task(() => download(`games/${number}/record`)),
        ),
        deleteButton(game, () => location.assign("#games")),
      ),
      folded(_("Move by move"), game.story, document.documentElement.lang),
    ),
  ];
}
