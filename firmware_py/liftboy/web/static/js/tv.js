// The scoreboard: the public view alone, large enough for across a room.

import { connect, state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { _, boxText } from "/common/words.js";
import { door } from "./door.js";
import { icon } from "./icons.js";
import { seconds } from "./pieces.js";
import { blackout } from "./tv/blackout.js";
import { lobby } from "./tv/lobby.js";
import { paternoster } from "./tv/paternoster.js";
import { podium } from "./tv/podium.js";
import { board, stage } from "./tv/stage.js";
import { offerVoice, speak } from "./tv/voice.js";

const STAGES = { blackout, paternoster };

const plain = (view) => stage([boxText(view.prompt)], view.seconds_left && seconds(view));

function screen() {
  if (!state.me.in) return [door("in")];
  const { view, lobby: facts } = state.table;
  if (facts) return lobby(facts);
  if (view.winners.length) return [podium(view)];
  if (view.paused)
    return [stage([_("Paused on the box")], make("span.huge", {}, icon("pause"))), board(view)];
  return [(STAGES[view.game] ?? plain)(view), board(view)];
}

function progress() {
  if (!state.table) return "";
  const { title, view, lobby: facts } = state.table;
  if (facts || view.winners.length) return title;
  if (view.rounds) return `${title} · ${_("Round {round} of {rounds}", view)}`;
  return view.turn ? `${title} · ${_("Turn {turn}", view)}` : title;
}

offerVoice(byId("voice"));
byId("full-screen").prepend(icon("screen"));
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

connect((changes) => {
  if (changes.say) speak(changes.say);
  update(byId("main"), screen());
  byId("progress").textContent = progress();
}, "/live?voice");
