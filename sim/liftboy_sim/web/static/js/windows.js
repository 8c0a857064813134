// Links that open the box's own pages: a phone, the TV and the owner's page.

import { send } from "/common/connection.js";
import { byId, make, redraw } from "/common/dom.js";
import { _, phrase } from "/common/words.js";
import { seatChip } from "./chips.js";

const SIZES = { phone: "width=380,height=720", tv: "width=1024,height=576" };
// Not every Safari finds names under localhost. It is left with two hosts, and so two devices.
const TWO_HOSTS = navigator.vendor?.startsWith("Apple");

/** A browser keeps one cookie for each host's name, so each name is a device of its own. */
function host(name, kind) {
  if (!TWO_HOSTS) return `${name}.localhost`;
  return kind === "phone" ? "localhost" : "127.0.0.1";
}

/** @param {string} kind @param {Sim.PhoneWindow} page */
function link(kind, { name, seat }, ticket, ...label) {
  const query = new URLSearchParams({ ticket, name, ...(seat && { seat: String(seat) }) });
  const url = new URL(`/window?${query}`, location.href);
  url.hostname = host(name, kind);
  const { href } = url;
  const onclick = (event) => {
    event.currentTarget.blur(); // so that Enter goes on meaning OK
    if (!SIZES[kind] || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // A window of its own, since a tab would cover the table.
    if (window.open(href, name, SIZES[kind])) event.preventDefault();
  };
  return make("a.quiet", { href, target: name, onclick, data: { window: name } }, ...label);
}

/** @param {Sim.PhoneWindow} phone @param {Sim.TableJson | null} table */
function phoneLabel({ name, seat, open }, table) {
  if (seat && table)
    return phrase(_("Phone for {seat}"), { seat: seatChip(table.seats[seat - 1]) });
  const n = Number(name.replace("phone", ""));
  if (open) return [_("Phone {number}", { number: n })];
  return [n > 1 ? _("Another phone") : _("Open a phone")];
}

/** @param {Sim.Windows} windows */
function wayIn({ lan, on, address, ticket }) {
  if (!lan) return [];
  if (!on)
    return [
      make("button.quiet", { onclick: () => send({ do: "phones-on" }) }, _("Let real phones join")),
    ];
  if (!address) return [make("p", {}, _("Waiting for a network. Is this computer on your Wi-Fi?"))];
  const src = `/qr.svg?${new URLSearchParams({ ticket, address })}`;
  return [
    make("img", { src, alt: "" }),
    make(
      "p",
      {},
      _("Scan this with a phone on the same Wi-Fi, or type:"),
      make("code", {}, address),
    ),
  ];
}

/** @param {State} state */
export function showWindows({ remotes: { windows }, table }) {
  const names = table?.seats.map(({ colour, name, figure }) => [colour, name, figure]);
  redraw(byId("windows"), [windows, names], () => {
    if (!windows) return [];
    const { phones, ticket } = windows;
    return [
      ...phones.map((phone) => link("phone", phone, ticket, ...phoneLabel(phone, table))),
      link("tv", { name: "tv" }, ticket, _("TV")),
      link("owner", { name: "owner" }, ticket, _("Owner’s page")),
    ];
  });
  redraw(byId("way-in"), windows, () => (windows ? wayIn(windows) : []));
  byId("lan-note").hidden = !windows || windows.lan;
}
