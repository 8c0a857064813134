// Draws this seat's offers as buttons, and sends the one that is touched.

import { send, state, toast } from "/common/connection.js";
import { button, byId, make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { token } from "../picture.js";
import { sentence, spoken } from "../seats.js";
import { change, local } from "./local.js";

const CLASSES = {
  main: ".big",
  quiet: ".quiet",
  yes: ".big.yes",
  no: ".big.no",
  small: ".small",
  huge: ".huge",
};

// A finger may be on its way to a button when someone else's move puts another there.
const OTHER_OFFERS_MS = 400;
// Two seats may both be about to say "no", and the next question can look just the same.
const NEXT_QUESTION_MS = 900;

/** The last offer that was sent, until the box has answered. @type {Box.Taken | null} */
let unanswered = null;
let shown = { moment: "", asks: false, ids: "" };
let resting = 0;

const momentNow = () => (state.play ? state.play.moment : "");

/** Whether a sealed choice is on its way to the box. @param {Box.Choice[]} offers */
export const isSealing = (offers) =>
  offers.some(({ id, seals }) => seals && unanswered && id === unanswered.offer);

/** @param {Box.Choice} offer */
function take(offer) {
  // eslint-disable-next-line scripts/oldest-browsers -- it is only used where it exists
  if (navigator.vibrate) navigator.vibrate(15);
  unanswered = { offer: offer.id, moment: momentNow() };
  send({ do: "offer", ...unanswered });
  change({ opened: false });
}

/** @param {Box.Choice} offer @param {string} classes @param {Child[]} children */
function offerWith(offer, classes, ...children) {
  const element = button(classes, () => take(offer), ...children);
  // The key makes a new button, so a press that began on another offer cannot end on this one.
  element.dataset.key = element.dataset.offer = offer.id;
  return element;
}

/** @param {Box.Choice} offer */
export function offerButton(offer) {
  const { look, label, picture } = offer;
  const sign = picture ? token(picture) : offer.icon && icon(offer.icon);
  if (look === "small" && sign) return named(offerWith(offer, ".small", sign), spoken(label));
  return offerWith(offer, CLASSES[look], sign, make("span", {}, ...sentence(label)));
}

/** It looks the same touched or not, so that it gives nothing away. @param {Box.Choice} offer @param {Box.Token} shownAs */
export const tokenButton = (offer, shownAs) => offerWith(offer, ".touchable", token(shownAs));

/** Whether these offers ask a question, with a yes and a no. @param {Box.Choice[]} offers */
export const asksYesOrNo = (offers) =>
  ["yes", "no"].every((answer) => offers.some(({ look }) => look === answer));

/** Call it for each change, before drawing. @param {Changes} changes */
export function follow(changes) {
  const offers = state.remote ? state.remote.offers : [];
  const ids = offers.map(({ id }) => id).join();
  const now = { moment: momentNow(), asks: asksYesOrNo(offers), ids };
  if (state.sending.length || (now.moment !== shown.moment && !changes.refused)) toast("");
  if (now.moment !== shown.moment) {
    local.opened = false;
    if (now.asks && shown.asks) rest(NEXT_QUESTION_MS);
    else if (shown.ids && shown.ids !== ids && !unanswered) rest(OTHER_OFFERS_MS);
  }
  shown = now;
  if (changes.lost === false && unanswered && !wasTaken(unanswered, changes.taken)) {
    toast(_("Your last touch did not reach the box."), true);
    local.opened = isSealing(offers); // or an earlier card would pass for this one, as "Sealed"
  }
  if (!state.lost && !state.sending.length) unanswered = null;
}

/** A new connection begins with the last offer that the box took from this phone.
 * @param {Box.Taken} sent @param {Box.Taken | null} [taken] */
const wasTaken = (sent, taken) =>
  taken && taken.offer === sent.offer && taken.moment === sent.moment;

/** The page takes no touch for this long. @param {number} ms */
function rest(ms) {
  const { dataset } = byId("main");
  dataset.resting = "";
  clearTimeout(resting);
  resting = setTimeout(() => delete dataset.resting, ms);
}
