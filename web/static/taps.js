// Turns taps and drags into commands for Python (web/app/platform/inputs.py).
//
// A move that the markup offers starts at once, and Python hears of it after that frame:
//   data-to      where this control goes: a card lands there, and anything else fades on its way
//   data-clears  what this control takes off the table
//   data-drag    it follows the finger
// That is only a guess. Python's next markup replaces it, and what is still there slides back,
// unless Python has marked it `.sent`, to wait for another device's answer.
(function () {
  "use strict";
  const DOUBLE_TAP_MS = 350;
  const SLOP = 8; // pixels: a browser may give no click after a longer slide
  const STILL_A_TAP = 24; // an unsteady finger slides this far
  const PLAYED = 48;
  const FRAME_MS = 17;
  const FLING_MS = 150; // a finger that lands this soon after a scroll may only mean to stop it
  const EASING = "cubic-bezier(.3,.6,.3,1)"; // as in platform/motion.py
  let hear;
  let untold;
  let last = { time: -DOUBLE_TAP_MS };
  let scrolled = -FLING_MS;
  let spent = false; // the finger that is down has dragged or tapped already, so its click does not count
  const thrown = new Set();

  const nameOf = ({ dataset }) => [dataset.action, dataset.do, dataset.arg].join();
  const faceOf = (element) => (element.querySelector(".card") || element).getBoundingClientRect();
  const glideOf = (control) => Number(control.closest(".table").dataset.glide);

  // The transform that lays an element's face, now in the box `from`, over the box `to`.
  function over(element, from, to, scale) {
    const own = element.getBoundingClientRect();
    const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const [start, end, pivot] = [from, to, own].map(middle);
    const [x, y] = [0, 1].map((axis) => end[axis] - pivot[axis] - (start[axis] - pivot[axis]) * scale);
    return `translate(${x}px, ${y}px) scale(${scale})`;
  }

  function animate(element, frames, duration, startTime, fill) {
    return Object.assign(element.animate(frames, { duration, fill, easing: EASING }), { startTime });
  }

  function slideBack(element, from, duration) {
    element.animate([{ ...from, offset: 0 }], { duration, easing: EASING });
  }

  function tell() {
    const command = untold;
    untold = null;
    if (command) hear(...command);
  }

  // Python may take several frames, so it starts only when this one has gone to the screen.
  function tellAfterFrame(command) {
    untold = command;
    document.body.dataset.state = "waiting";
    if (document.hidden) return tell();
    requestAnimationFrame(() => {
      const painted = new MessageChannel();
      // Whatever else has waited for the frame goes first.
      painted.port1.onmessage = () => setTimeout(() => untold === command && tell());
      painted.port2.postMessage(0);
    });
  }

  function guess(control, command) {
    const { to, clears } = control.dataset;
    const moving = clears ? document.querySelector(clears) : control;
    const name = nameOf(control);
    const duration = glideOf(control);
    const isCard = control.matches(".held");
    const origin = faceOf(moving);
    const start = { transform: moving.style.transform || "none" };
    moving.removeAttribute("style");
    let end = { transform: "translateY(2rem)", opacity: 0 };
    if (to) {
      const [face, place] = [faceOf(moving), document.querySelector(to).getBoundingClientRect()];
      end = { transform: over(moving, face, place, isCard ? place.height / face.height : 0.5), opacity: Number(isCard) };
    }
    // Dated a frame back, since an animation's own first frame shows no movement.
    const began = document.timeline.currentTime - FRAME_MS;
    const flight = animate(moving, [start, end], duration, began, "forwards");
    moving.classList.add("thrown");
    thrown.add(control);
    tellAfterFrame(command);

    (function watch() {
      // The morph may have made another control of the same element.
      const stays = control.isConnected && nameOf(control) === name;
      if (untold === command || (stays && control.matches(".sent"))) return requestAnimationFrame(watch);
      const { transform, opacity } = stays ? getComputedStyle(moving) : {};
      flight.cancel();
      moving.classList.remove("thrown");
      thrown.delete(control);
      if (stays) return slideBack(moving, { transform, opacity }, duration);
      // The card that Python has drawn flies the rest of the same way.
      const landed = isCard && duration && document.querySelector(`${to}:not(.landing)`);
      if (!landed) return;
      const place = landed.getBoundingClientRect();
      animate(landed, [{ transform: over(landed, place, origin, origin.height / place.height), offset: 0 }], duration, began);
    })();
  }

  function send(control, byKeyboard, name, ...rest) {
    const { to, clears } = control.dataset;
    const command = [byKeyboard, name, ...rest];
    const unconfirmed = name === "move" && control.matches("[data-taps=two] :not(.raised)");
    const offered = (to || clears) && !thrown.size && document.body.dataset.state !== "waiting";
    if (offered && !unconfirmed) guess(control, command);
    else hear(...command);
  }

  // Is this a double tap's second half, landing on what the first half brought there?
  function spills(event, name) {
    const near = Math.max(Math.abs(event.clientX - last.x), Math.abs(event.clientY - last.y)) < STILL_A_TAP;
    if (near && name !== last.name && event.timeStamp - last.time < DOUBLE_TAP_MS) return true;
    last = { x: event.clientX, y: event.clientY, name, time: event.timeStamp };
    return false;
  }

  function tap(control, event, byKeyboard) {
    const { action, do: command, arg } = control.dataset;
    if (thrown.has(control) || (!byKeyboard && spills(event, nameOf(control)))) return;
    tell();
    // An illegal move gets through too, so that the screen can say why it is.
    if (action) send(control, byKeyboard, "move", action);
    else if (control.getAttribute("aria-disabled") !== "true") send(control, byKeyboard, command, ...(arg === undefined ? [] : [arg]));
  }

  function click(event) {
    const control = event.target.closest("[data-action], [data-do]");
    if (control && !(event.detail && spent)) tap(control, event, !event.detail);
    spent = false;
  }

  function onCloth({ clientX: x, clientY: y }) {
    const cloth = document.querySelector("#arena")?.getBoundingClientRect();
    return cloth && x > cloth.left && x < cloth.right && y > cloth.top && y < cloth.bottom;
  }

  // It listens only while the finger is down, so that a passing mouse costs nothing.
  function hold(held, press) {
    const listening = new AbortController();
    let slid = false;
    function follow(event) {
      if (event.pointerId !== press.pointerId) return;
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      const far = Math.hypot(right, down);
      if (event.type === "pointermove") {
        slid ||= far > SLOP;
        spent = slid && held.matches("[data-drag]");
        if (spent) held.style.cssText = `transform: translate(${right}px, ${down}px); z-index: 9`;
        return;
      }
      listening.abort();
      if (!held.isConnected) return;
      if (!slid && event.type === "pointerup" && event.pointerType === "touch" && press.timeStamp - scrolled > FLING_MS) {
        spent = true; // a click would come a frame later
        return tap(held, event, false);
      }
      if (!spent) return;
      const { transform } = held.style;
      const duration = glideOf(held);
      const command = far < STILL_A_TAP ? "move" : (-down > PLAYED || onCloth(event)) && "drop";
      if (event.type === "pointerup" && command) send(held, false, command, held.dataset.action);
      if (thrown.has(held)) return;
      held.removeAttribute("style");
      slideBack(held, { transform }, duration);
    }
    for (const type of ["pointermove", "pointerup", "pointercancel"]) document.addEventListener(type, follow, { signal: listening.signal });
  }

  function press(event) {
    spent = false;
    const button = event.target.closest(".table button");
    // It takes no focus, as on an iPhone: handing that on would cost a tenth of the move's time.
    if (button && event.pointerType === "touch") event.preventDefault();
    if (button?.matches("[data-drag], [data-to], [data-clears]") && !thrown.has(button) && event.isPrimary && !event.button) hold(button, event);
  }

  // `listener(byKeyboard, command, ...arguments)`
  window.hearTaps = (listener) => {
    hear = listener;
    document.addEventListener("click", click);
    document.addEventListener("pointerdown", press);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => document.documentElement.toggleAttribute("data-pointing", type !== "keydown"), true);
    addEventListener("scroll", (event) => (scrolled = event.timeStamp), true);
    // Or the browser would still make its click, and hold the frame up.
    document.addEventListener("touchend", (event) => {
      if (!spent || !event.cancelable) return;
      event.preventDefault();
      spent = false;
    });
    // Python hears of a move before anything that follows it, and before the page goes.
    for (const type of ["keydown", "hashchange", "storage", "visibilitychange", "pagehide"]) addEventListener(type, tell, true);
  };
})();
