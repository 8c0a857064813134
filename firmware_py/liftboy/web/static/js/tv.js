// The scoreboard: the public view alone, large enough for across a room.

import { connect, state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { ignoreDoubleTaps } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { board } from "./board.js";
import { door } from "./door.js";
import { icon } from "./icons.js";
import { showLanguages } from "./language.js";
import { showNotices } from "./notices.js";
import { sentence } from "./seats.js";
import { showTip } from "./tip.js";
import { lobby } from "./tv/lobby.js";
import { podium } from "./tv/podium.js";
import { pictured, shrinkToFit, stage } from "./tv/stage.js";
import { offerVoice, speak } from "./tv/voice.js";

function screen() {
  const { table, play, picture, question } = state;
  if (!table) return [door("in")];
  if (table.lobby) return lobby(table.lobby);
  if (!play) return [];
  if (question) {
    const words = question.words.map((line) => make("p.large", {}, ...sentence(line)));
    return [stage(question.title, make("div.column", {}, ...words)), board(play)];
  }
  if (play.over) return [podium(play)];
  if (picture) return [pictured(picture, play.moment), board(play)];
  return [stage(_("Paused on the box"), make("span.sign", {}, icon("pause"))), board(play)];
}

function progress() {
  const { table, play } = state;
  if (!table) return "";
  return play && play.progress ? `${table.title} · ${play.progress}` : table.title;
}

offerVoice(byId("voice"));
byId("full-screen").prepend(icon("screen"));
/* eslint-disable scripts/oldest-browsers -- a browser that lacks these gets no button */
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
/* eslint-enable scripts/oldest-browsers */

ignoreDoubleTaps();
addEventListener("resize", shrinkToFit);
connect((changes) => {
  if (changes.say) speak(changes.say);
  update(byId("main"), screen());
  byId("progress").textContent = progress();
  showLanguages();
  showNotices();
  showTip();
  shrinkToFit();
}, "voice");
