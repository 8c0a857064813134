// A double tap is one action: a touch soon after the last, at about the same place, does nothing.
//
// Otherwise the second touch would land on whatever the first one brought up. A touch anywhere
// else counts at once, and so does the keyboard. Likewise, a finger that came down on one button
// does not press the one that has taken its place by the time it lifts.

const DOUBLE_MS = 450;
const MOUSE_PIXELS = 6;
const FINGER_PIXELS = 30;

// iOS 12 has no pointer events, but follows each tap with a mouse's events.
const PRESS = window.PointerEvent ? "pointerdown" : "mousedown";

/** @type {{x: number, y: number, left: number, at: number, control: Element | null} | undefined} */
let last;
let isSecond = false;
/** @type {Element | null} */
let pressedButton = null;

/** @param {MouseEvent & {pointerType?: string}} event @param {string} meantTwice */
function press(event, meantTwice) {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(meantTwice);
  pressedButton = target.closest("button");
  const reach = event.pointerType === "mouse" ? MOUSE_PIXELS : FINGER_PIXELS;
  const isNear = last && at - last.at < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < reach;
  if (last && isNear && !(control && control === last.control)) {
    isSecond = true;
    last.at = at; // so that a third touch is no new action either
  } else {
    isSecond = false;
    const { left } = (pressedButton || target).getBoundingClientRect();
    last = { x, y, left, at, control };
  }
}

/** @param {MouseEvent} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function dropIfSecond(event) {
  if (isSecond) drop(event);
}

/** @param {MouseEvent} click */
function dropIfUnmeant(click) {
  const byKey = !click.detail;
  const wasReplaced = pressedButton && !pressedButton.isConnected;
  pressedButton = null;
  if (!byKey && (isSecond || wasReplaced)) drop(click);
}

/** Call it once. `keys` selects the controls that may be pressed twice running, as real keys may. */
export function ignoreDoubleTaps(keys = "[data-repeats]") {
  addEventListener(PRESS, (event) => press(event, `${keys}, input[type=text], select`), true);
  addEventListener("pointerdown", dropIfSecond, true);
  addEventListener("mousedown", dropIfSecond, true);
  addEventListener("click", dropIfUnmeant, true);
}

/** The milliseconds in which the last touch may yet be doubled. */
export const doubleTapDue = () => (last ? Math.max(0, last.at + DOUBLE_MS - performance.now()) : 0);

/**
 * If that second touch would land on one of these: the left edge of what the first one hit.
 * @param {Iterable<Element>} elements
 */
export function inTheWay(elements) {
  if (!last || !doubleTapDue()) return null;
  const { x, y } = last;
  const boxes = [...elements].map((element) => element.getBoundingClientRect());
  const isUnder = boxes.some(
    (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
  );
  return isUnder ? last.left : null;
}
