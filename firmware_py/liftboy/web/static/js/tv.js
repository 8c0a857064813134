// The scoreboard: the public view alone, large enough for across a room.

import { connect, state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { ignoreDoubleTaps } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { board } from "./board.js";
import { door } from "./door.js";
import { icon } from "./icons.js";
import { showNotices } from "./notices.js";
import { lobby } from "./tv/lobby.js";
import { podium } from "./tv/podium.js";
import { pictured, shrinkToFit, stage } from "./tv/stage.js";
import { offerVoice, speak } from "./tv/voice.js";

function screen() {
  if (!state.table) return [door("in")];
  const { play, picture, lobby: facts } = state.table;
  if (facts) return lobby(facts);
  if (!play) return [];
  if (play.over) return [podium(play)];
  if (picture) return [pictured(picture, play.moment), board(play)];
  return [stage(_("Paused on the box"), make("span.sign", {}, icon("pause"))), board(play)];
}

function progress() {
  if (!state.table) return "";
  const { title, play } = state.table;
  return play && play.progress ? `${title} · ${play.progress}` : title;
}

offerVoice(byId("voice"));
byId("full-screen").prepend(icon("screen"));
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

ignoreDoubleTaps();
addEventListener("resize", shrinkToFit);
connect((changes) => {
  if (changes.say) speak(changes.say);
  update(byId("main"), screen());
  byId("progress").textContent = progress();
  showNotices();
  shrinkToFit();
}, "/live?voice");
