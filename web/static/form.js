// Shows the new-match form while Python loads. The build draws it (web/site/early_form.py), and
// this only notes what is chosen and pressed, for web/app/play/setup.py to act on.
(function () {
  "use strict";
  const loader = document.querySelector(".loader");
  const progress = loader.querySelector(".loader-progress");
  const status = loader.querySelector("[role=status]");
  const shapes = [...document.querySelectorAll("template[data-when]")];
  const buttons = [...document.querySelector("#waiting").content.children];
  document.querySelectorAll("template").forEach((template) => template.remove());
  const listening = new AbortController();

  // Storage may be forbidden or damaged. Python will say so.
  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch (error) {
      return null;
    }
  }

  const settings = stored("toa.settings") || {};
  const waiting = buttons.filter((button) => {
    const match = stored("toa.match." + button.dataset.arg);
    return match && !match.over;
  });
  // Keep this in step with the routes in web/app/play/__init__.py.
  const resumes = waiting.length || stored("toa.match." + settings.table);
  if (location.hash ? !location.hash.startsWith("#setup=") : resumes) return;

  const remembered = { level: "level=" + settings.level, "name-0": settings.name };
  const edits = { ...history.state?.edits, game: location.hash.replace("#setup", "game") };
  const page = document.createElement("div");
  let pressed = [];

  function draw() {
    const fits = (shape) => shape.dataset.when.split(" ").every((pair) => edits[pair.split("=")[0]] === pair);
    const wanted = (shapes.filter(fits).pop() || shapes[0]).content.firstElementChild.cloneNode(true);
    wanted.querySelector(".waiting").append(...waiting.map((button) => button.cloneNode(true)));
    morphdom(page, wanted);
    const fields = page.querySelector("form").elements;
    for (const [name, value] of Object.entries({ ...remembered, ...edits })) {
      if (fields[name] && (value || name in edits)) fields[name].value = value;
    }
    edits.game = fields.game.value;
  }

  // A reload then comes back to the form as it was.
  function keep() {
    history.replaceState({ edits }, "", "#" + edits.game.replace("game", "setup"));
  }

  function press(...command) {
    pressed = command;
    const busy = command.length > 0;
    if (busy) page.querySelector(".start").prepend(progress);
    else status.before(progress);
    status.textContent = busy ? progress.textContent.trim() : "";
    if (busy) dispatchEvent(new Event("toa:wanted"));
  }

  function leave() {
    press();
    listening.abort();
    delete window.earlyForm;
    page.remove();
  }

  const on = (target, type, handler) => target.addEventListener(type, handler, { signal: listening.signal });
  on(page, "input", ({ target }) => {
    edits[target.name] = target.value;
    press(); // no match starts under the hand of someone who has changed their mind
    if (target.type === "radio") draw();
  });
  on(page, "change", keep);
  on(page, "submit", (event) => {
    event.preventDefault();
    press(event.target.dataset.submit);
  });
  on(page, "click", ({ target }) => {
    const command = target.closest("[data-do]")?.dataset;
    if (command) press(...[command.do, command.arg].filter(Boolean));
  });
  on(window, "hashchange", () => {
    leave();
    dispatchEvent(new Event("toa:wanted"));
  });
  on(window, "toa:failed", () => {
    keep();
    leave();
  });

  window.earlyForm = () => {
    listening.abort();
    delete window.earlyForm;
    return JSON.stringify({ edits, pressed });
  };
  draw();
  keep();
  loader.before(page);
  // With a service worker in charge, the runtime is on the device and costs no data.
  if (navigator.connection?.saveData && !navigator.serviceWorker?.controller) document.body.dataset.state = "setup";
})();
