// Each page says what it needs, until it has started. This hides that while the page still loads.
//
// It is no module, and any browser must be able to read it. It comes first in a page, so that it
// hears of every file that is lost.

document.documentElement.className = "loading";
window.onload = function () {
  document.documentElement.className = "";
};

// A file that was lost on a weak network would stop the page for good, and nobody reloads a TV.
function reloadIfLost(event) {
  if (event.target instanceof HTMLScriptElement || event.target instanceof HTMLLinkElement) {
    setTimeout(function () {
      location.reload();
    }, 2000);
  }
}
window.addEventListener("error", reloadIfLost, true);

// A redraw keeps each element whose key is unchanged. With this key, a lost picture is asked for again.
function markIfLost(event) {
  if (event.target instanceof HTMLImageElement) event.target.setAttribute("data-key", "lost");
}
window.addEventListener("error", markIfLost, true);
