// The owner's page: the door, or the tab that the address names.
//
// It asks the box only when the owner does something, since each request renews the rights.

import { connect, state } from "/common/connection.js";
import { byId, fill, make } from "/common/dom.js";
import { ignoreDoubleTaps } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { door } from "./door.js";
import { showLanguages } from "./language.js";
import { backup } from "./owner/backup.js";
import { post, whenLapsed } from "./owner/box.js";
import { closeDialog, task } from "./owner/dialog.js";
import { games } from "./owner/games.js";
import { health } from "./owner/health.js";
import { icon } from "./owner/icons.js";
import { league } from "./owner/league.js";
import { action, heading, problem } from "./owner/parts.js";
import { pieces } from "./owner/pieces.js";
import { players } from "./owner/players.js";
import { tags } from "./owner/tags.js";
import { wifi } from "./owner/wifi.js";

/** Each gives its elements, from a way to show it afresh and the rest of the address. */
const TABS = { players, games, league, pieces, tags, wifi, health, backup };
const tabTitle = (name) =>
  ({
    players: _("Players"),
    games: _("Games"),
    league: _("League"),
    pieces: _("Pieces"),
    tags: _("Tags"),
    wifi: _("Wi-Fi"),
    health: _("Health"),
    backup: _("Backup"),
  })[name];
const main = byId("main");

let shownFor;
let latest = 0;
/** @type {"none" | "held" | "locked"} */
let lastRights = "none";

async function show() {
  const { owner } = state.me;
  const turn = ++latest;
  document.title = `liftboy · ${_("The owner’s page")}`;
  byId("tabs").hidden = byId("lock").hidden = !owner;
  if (!owner) {
    closeDialog();
    main.removeAttribute("aria-busy");
    return fill(main, door("owner", whyEnded()));
  }
  lastRights = "held";
  const [asked, rest] = location.hash.slice(1).split("/");
  const name = Object.keys(TABS).includes(asked) ? asked : "players";
  drawFrame(name);
  main.setAttribute("aria-busy", "true");
  let parts;
  try {
    parts = await TABS[name](show, rest);
  } catch (error) {
    parts = [heading(tabTitle(name)), problem(error), action("again", _("Try again"), show)];
  }
  if (turn !== latest) return;
  const focused = document.activeElement ? document.activeElement.id : "";
  fill(main, ...parts);
  main.removeAttribute("aria-busy");
  if (document.activeElement === document.body)
    (document.getElementById(focused) || main).focus({ preventScroll: true });
}

function whyEnded() {
  if (lastRights === "none") return undefined;
  if (lastRights === "locked") return _("You have locked this page.");
  if (!state.me.in) return _("The box has forgotten all devices, and so your rights have ended.");
  return _("Your rights have ended. That happens after 10 minutes without use, and when the box restarts.");
}

function drawFrame(current) {
  const links = Object.keys(TABS).map((name) => {
    const link = make("a", { href: `#${name}`, id: `tab-${name}` }, icon(name), tabTitle(name));
    if (name !== current) return link;
    link.setAttribute("aria-current", "page");
    link.onclick = () => link.hash === location.hash && void show();
    return link;
  });
  fill(byId("tabs"), ...links);
  fill(byId("lock"), icon("lock"), make("span", {}, _("Lock")));
}

function follow() {
  showLanguages();
  const facts = JSON.stringify([state.language, state.me.owner, state.me.asking]);
  if (facts !== shownFor) show();
  shownFor = facts;
}

whenLapsed(() => {
  state.me.owner = false;
  follow();
});
byId("lock").onclick = task(() => {
  lastRights = "locked";
  return post("lock");
});
addEventListener("hashchange", async () => {
  if (!state.me) return;
  closeDialog();
  await show();
  scrollTo(0, 0);
});
ignoreDoubleTaps();
connect(follow);
