// The code by which others join.

import { connectedAt, state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { _ } from "/common/words.js";

/** A box that has restarted has a new key in its code, so each connection asks for it afresh. */
export function qrCode(/** @type {string} */ address) {
  if (state.lost) return null;
  const src = `/qr.svg?${address}&${connectedAt}`;
  return make("img.qr", { src, alt: _("The QR code for joining") });
}
