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

  const waiting = buttons.filter((button) => stored(button.dataset.saved)?.over === false);
  const settings = stored(remembered.key) || {};
  const draft = { ...stored(remembered.draft)?.fields }; // Python reads it too, so it is not noted
  const noted = { ...history.state?.noted }; // by field: its command, ending with its value
  const page = document.createElement("div");
  const choices = (shape) => Object.entries(JSON.parse(shape.dataset.when));
  let shown = opening || shapes[0];
  let pressed = [];

  function note(field, value) {
    const { change, input, arg } = field.dataset;
    noted[field.name] = [change || input, ...(arg ? [arg] : []), value];
  }

  function draw() {
    const fits = (shape) => choices(shape).every(([name, value]) => (noted[name]?.at(-1) ?? draft[name]) === value);
    shown = shapes.filter(fits).pop();
    const wanted = shown.content.firstElementChild.cloneNode(true);
    wanted.querySelector(".waiting").append(...waiting.map((button) => button.cloneNode(true)));
    for (const button of wanted.querySelectorAll("[data-setting]")) {
      if (!settings[button.dataset.setting]) continue;
      button.dataset.arg += settings[button.dataset.setting];
      button.removeAttribute("aria-disabled");
    }
    const before = page.querySelector("details[open]");
    morphdom(page, wanted);
    const fields = page.querySelector("form").elements;
    for (const [name, [setting, prefix]] of Object.entries(remembered.fields)) {
      if (settings[setting]) fields[name].value = prefix + settings[setting];
    }
    for (const field of new Set([...fields].map(({ name }) => name))) {
      if (field in draft) fields[field].value = draft[field];
    }
    for (const [name, command] of Object.entries(noted)) {
      if (fields[name]) fields[name].value = command.at(-1);
    }
    for (const button of page.querySelectorAll("[data-do=choose]:not([aria-disabled])")) {
      const made = (pair) => (fields[pair.split("=")[0]]?.value ?? pair) === pair;
      button.setAttribute("aria-pressed", button.dataset.arg.split("&").every(made));
    }
    const fold = page.querySelector("details");
    fold.open = fold === before || !page.querySelector("[aria-pressed=true]:not([data-setting])");
  }

  // A reload then comes back to the form as it was.
  function keep() {
    history.replaceState({ noted }, "", shown.dataset.address);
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
    note(target, target.value);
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
    if (!command || target.closest("[aria-disabled=true]")) return;
    if (command.do !== "choose") return press(...[command.do, command.arg].filter(Boolean));
    // A button that makes several choices at once.
    for (const pair of command.arg.split("&")) noted[pair.split("=")[0]] = [command.do, pair];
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
    return JSON.stringify({ noted: Object.values(noted), pressed });
  };
  for (const [name, value] of choices(shown)) note(shown.content.querySelector(`[name=${name}]`), value);
  draw();
  keep();
  loader.before(page);
  // With a service worker in charge, the runtime is on the device and costs no data.
  if (navigator.connection?.saveData && !navigator.serviceWorker?.controller) document.body.dataset.state = "setup";
})();
