// Requests to the box. Whatever goes wrong is thrown as a Refused, with a sentence for the owner.

import { make } from "/common/dom.js";
import { _, translate } from "/common/words.js";

const DOWNLOAD_MS = 60000;

let onLapse;

export class Refused extends Error {
  constructor(sentence, detail = "") {
    super(sentence);
    this.detail = detail;
  }
}

export function whenLapsed(listener) {
  onLapse = listener;
}

/** Gives the response, and its body as `read` takes it. */
async function request(path, options, read) {
  let response;
  /** @type {Owner.Refusal | undefined} */
  let refusal;
  try {
    response = await fetch(`/owner/${path}`, options);
    if (response.ok) return [response, await read(response)];
    if (response.status === 422) refusal = await response.json();
  } catch {
    throw new Refused(_("The box does not answer. Check that it is on, and on this network."));
  }
  if (refusal) throw new Refused(translate(refusal.why, refusal.values), refusal.detail);
  if (response.status === 403) onLapse();
  const sentences = {
    403: _("Your rights have lapsed. Ask for them again."),
    413: _("That is more than the box takes."),
    429: _("Too many requests. Wait a moment."),
  };
  throw new Refused(sentences[response.status] || _("The box could not do that. Reload this page, and try again."));
}

const json = async (path, options) => (await request(path, options, (answer) => answer.json()))[1];

export const get = (path) => json(path);
export const post = (path, fields = {}) => json(path, { method: "POST", body: JSON.stringify(fields) });
export const upload = (path, file) => json(path, { method: "POST", body: file });

/** Not a plain link, which would leave the page for a refusal. Gives the file's name. */
export async function download(path, method = "GET") {
  const [response, blob] = await request(path, { method }, (answer) => answer.blob());
  const name = response.headers.get("Content-Disposition").split('"')[1];
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return name;
}

/** The box hangs up on a file that is too large, and a browser then hides its reason. */
export function requireSize(file, mostBytes) {
  if (file.size > mostBytes)
    throw new Refused(
      _("That file is larger than {most} MiB. Check that it is the right one.", { most: mostBytes / 2 ** 20 }),
    );
}
