// Shows a form while Python loads, and notes its commands for Python to carry out (ui/screen.py).
// It knows no route, key or field: the build writes those into the page (web/site/early_form.py).
(function () {
  "use strict";
  const loader = document.querySelector(".loader");
  const progress = loader.querySelector(".loader-progress");
  const status = loader.querySelector("[role=status]");
  const shapes = [...document.querySelectorAll("template[data-when]")];
  const remembered = JSON.parse(document.querySelector("#waiting").dataset.remembered);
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

  // Any other address is Python's to open, and so is the bare one once there is a saved match.
  const opening = shapes.find((shape) => shape.dataset.address === location.hash);
  if (location.hash ? !opening : buttons.some((button) => stored(button.dataset.saved))) return;

  // Only Python can migrate what the form held, or say that it is from a later release.
  const draft = stored(remembered.draft) || { version: remembered.version }; // Python reads it too, so it is not noted
  if (draft.version !== remembered.version) return;

  const waiting = buttons.filter((button) => stored(button.dataset.saved)?.over === false);
  const settings = stored(remembered.key) || {};
  const noted = { ...history.state?.byGame }; // by game, or "" for all, and by field: its command, ending with its value
  const page = document.createElement("div");
  const when = (shape) => JSON.parse(shape.dataset.when);
  let shown = opening || shapes[0];
  let { game } = when(shown);
  let pressed = [];

  function note(name, ...command) {
    if (name === "game") game = command.at(-1).split("=")[1];
    else {
      const fields = (noted[name in remembered.rules[game] ? game : ""] ??= {});
      delete fields[name]; // Python carries them out in the order in which they were made
      fields[name] = command;
    }
  }

  // What each field holds, where that is known: what is stored, and over it what was noted.
  function held() {
    const values = { game: `game=${game}` };
    for (const [name, [setting, prefix]] of Object.entries(remembered.fields)) {
      if (settings[setting]) values[name] = prefix + settings[setting];
    }
    Object.assign(values, draft.seats);
    for (const [name, value] of Object.entries(draft.options?.[game] ?? {})) values[name] = `${name}=${value}`;
    for (const [name, command] of Object.entries({ ...noted[""], ...noted[game] })) values[name] = command.at(-1);
    return values;
  }

  function fitting() {
    const values = held();
    const fits = (shape) => Object.entries(when(shape)).every(([name, value]) => values[name] === `${name}=${value}`);
    return shapes.filter(fits).pop();
  }

  function draw() {
    const values = held();
    shown = fitting();
    const wanted = shown.content.firstElementChild.cloneNode(true);
    wanted.querySelector(".waiting").append(...waiting.map((button) => button.cloneNode(true)));
    const ours = wanted.querySelector("[data-setting]");
    const rules = settings[ours.dataset.setting];
    const said = [...new URLSearchParams(rules)].map(([name, value]) => remembered.rules[game][name]?.[value]).filter(Boolean);
    ours.hidden = !said.length;
    ours.querySelector("button").dataset.arg = rules ?? "";
    ours.querySelector("small").textContent = said.join(" ");
    const before = page.querySelector("details[open]");
    morphdom(page, wanted);
    const fields = page.querySelector("form").elements;
    for (const [name, value] of Object.entries(values)) {
      if (fields[name]) fields[name].value = value;
    }
    for (const button of page.querySelectorAll("[data-do=choose]")) {
      const made = (pair) => fields[pair.split("=")[0]]?.value === pair;
      button.setAttribute("aria-pressed", button.dataset.arg.split("&").every(made));
    }
    const fold = page.querySelector("details");
    fold.open = fold === before || !page.querySelector(":not([data-setting]) > [aria-pressed=true]");
  }

  // A menu that held what the form proposed takes the proposal for the new number of players.
  function propose(before) {
    for (const { name, value } of shown.content.querySelectorAll("select[data-change=choose]")) {
      const old = before.content.querySelector(`select[name=${name}]`)?.value;
      if (when(before).game === game && old !== value && held()[name] === old) note(name, "choose", value);
    }
  }

  // A reload then comes back to the form as it was.
  function keep() {
    history.replaceState({ byGame: noted }, "", shown.dataset.address);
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
    const { change, input, arg } = target.dataset;
    note(target.name, change || input, ...(arg ? [arg] : []), target.value);
    press(); // no match starts under the hand of someone who has changed their mind
    if (target.type !== "radio") return;
    const before = shown;
    shown = fitting();
    propose(before);
    draw();
  });
  on(page, "change", keep);
  on(page, "submit", (event) => {
    event.preventDefault();
    press(event.target.dataset.submit);
  });
  on(page, "click", ({ target }) => {
    const command = target.closest("[data-do]")?.dataset;
    if (!command) return;
    if (command.do !== "choose") return press(...[command.do, command.arg].filter(Boolean));
    // A button that makes several choices at once.
    for (const pair of command.arg.split("&")) note(pair.split("=")[0], command.do, pair);
    press();
    draw();
    keep();
  });
  on(window, "hashchange", () => {
    leave();
    dispatchEvent(new Event("toa:wanted"));
  });
  on(window, "toa:failed", () => {
    keep();
    leave();
  });

  on(window, "toa:stalled", () => {
    keep();
    page.remove();
  });
  on(window, "toa:resumed", () => loader.before(page));

  window.earlyForm = () => {
    listening.abort();
    delete window.earlyForm;
    const turnTo = (each) => ["choose", `game=${each || game}`];
    const commands = Object.entries(noted).flatMap(([each, fields]) => [turnTo(each), ...Object.values(fields)]);
    return JSON.stringify({ noted: [...commands, turnTo(game)], pressed });
  };
  draw();
  keep();
  loader.before(page);
  // With a service worker in charge, the runtime is on the device and costs no data.
  if (navigator.connection?.saveData && !navigator.serviceWorker?.controller) document.body.dataset.state = "setup";
})();
