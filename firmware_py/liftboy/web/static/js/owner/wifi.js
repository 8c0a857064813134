// The networks in reach: joining one, a hidden one too, and forgetting one.

import { make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { get, post } from "./box.js";
import { ask, tell } from "./dialog.js";
import { action, card, empty, field, heading, list, note, row } from "./parts.js";

/** A password is typed in sight, since a slip in it costs a minute and this page. */
const textField = (required) =>
  make("input", { type: "text", required, autocomplete: "off", autocapitalize: "none", spellcheck: false });

/** @param {Owner.WifiNetwork} [network] none for a hidden one */
async function join(network) {
  const name = textField(true);
  const password = textField(Boolean(network));
  password.setAttribute("autocorrect", "off");
  const needsPassword = !network || network.security !== "open";
  const question = {
    title: network ? _("Join {name}?", { name: network.name }) : _("Join a hidden network"),
    body: [
      !network && field(_("Name"), name),
      needsPassword && field(_("Password"), password),
      note(_("This page, the phones and the TV then lose the box, until they are in that network too.")),
    ],
    yes: _("Join"),
    act: () => post("wifi/join", { name: network ? network.name : name.value, password: password.value }),
  };
  if (!(await ask(question))) return;
  const next = _("It shows its new address, or why it could not join. If it could not, it comes back here by itself.");
  tell(_("Now look at the box"), make("p", {}, next));
}

export async function wifi(refresh) {
  /** @type {Owner.Networks} */
  const { state, networks, failed } = await get("wifi");

  /** @param {Owner.WifiNetwork} network */
  async function forget({ name, joined }) {
    const leaves = _("The box leaves it at once, and this page loses the box. It then starts its own Wi-Fi.");
    const question = {
      title: _("Forget {name}?", { name }),
      body: [make("p", {}, joined ? leaves : _("The box will not join it again by itself."))],
      yes: _("Forget"),
      destroys: true,
      act: () => post("wifi/forget", { name }),
    };
    if (await ask(question)) await refresh();
  }

  /** @param {Owner.WifiNetwork} network */
  function item(network) {
    const { name, strength, known, joined } = network;
    const tool = (picture, label, act) =>
      named(
        action(picture, label, () => act(network), ".tool"),
        `${label}: ${name}`,
      );
    const reach = strength === null ? _("not in reach") : _("signal {n}%", { n: strength });
    return make(
      "li.person",
      {},
      make("p.grow", {}, make("bdi.name", {}, name), make("span.faint", {}, joined ? _("joined") : reach)),
      row(strength !== null && !joined && tool("wifi", _("Join"), join), known && tool("remove", _("Forget"), forget)),
    );
  }

  const leads = {
    "no radio": _("This box has no Wi-Fi that liftboy can use."),
    off: _("The Wi-Fi is off. On the box, turn on “Own Wi-Fi” in “Phones and TV” once, and choose the country."),
    hotspot: _("The box serves its own Wi-Fi. These networks were in reach when that began."),
    on: _("With no known network in reach, the box starts its own Wi-Fi."),
  };
  const title = heading(_("Wi-Fi"), leads[state]);
  if (state === "no radio" || state === "off") return [title];
  return [
    title,
    failed && make("div.problem", { role: "alert" }, make("p", {}, failed)),
    card(null, networks.length ? list(networks.map(item)) : empty(_("No network is in reach."))),
    row(
      Object.assign(
        action("add", _("Join a hidden network"), () => join()),
        { id: "hidden-network" },
      ),
      state === "on" && action("again", _("Check again"), refresh),
    ),
  ];
}
