// A field under each Genoese text, kept on the device, and the file that tools/corrections.py reads.
// The page is thousands of rows of plain HTML, and so does without Python.
(function () {
  "use strict";
  const KEY = "toa.proofreading";
  const bar = document.querySelector(".proof-bar");
  const version = Number(bar.dataset.version);
  const { tidying, checks } = JSON.parse(bar.dataset.rules); // from web/site/correcting.py
  const blank = document.querySelector("#correction").content.firstElementChild;
  const unsaved = {}; // what the browser would not keep; null for a correction taken back

  // Null if it cannot be read. It is then never written over.
  function stored() {
    try {
      const saved = JSON.parse(localStorage.getItem(KEY)) || { version, corrections: {} };
      return saved.version === version && saved.corrections.constructor === Object ? saved.corrections : null;
    } catch (error) {
      return null;
    }
  }

  function corrections() {
    return Object.fromEntries(Object.entries({ ...stored(), ...unsaved }).filter(([, each]) => each));
  }

  function keep(name, correction) {
    unsaved[name] = correction;
    try {
      if (stored()) { // read again: another tab may be proofreading too
        localStorage.setItem(KEY, JSON.stringify({ version, corrections: corrections() }));
        Object.keys(unsaved).forEach((each) => delete unsaved[each]);
      }
    } catch (error) {
      // Full or forbidden: the notice below says so.
    }
    bar.querySelector("[role=alert]").hidden = !Object.keys(unsaved).length;
    count();
  }

  function count() {
    const total = Object.keys(corrections()).length;
    bar.querySelector("b").textContent = total;
    bar.querySelector("button").disabled = !total;
  }

  function tidy(text) {
    const step = (so, [pattern, before, after]) => so.replace(new RegExp(pattern, "gu"), `${before}$1${after}`);
    return tidying.reduce(step, text.normalize("NFC"));
  }

  function fault(original, text) {
    const own = original.dataset.checks.split(" ").map((number) => checks[number]);
    return own.find(([pattern]) => new RegExp(pattern, "u").test(text))?.[1];
  }

  function explain(field, problem) {
    field.setAttribute("aria-invalid", Boolean(problem));
    field.nextElementSibling.textContent = problem || "";
    const faulty = document.querySelectorAll("textarea[aria-invalid=true]");
    const link = bar.querySelector("a");
    link.hidden = !faulty.length;
    link.querySelector("b").textContent = faulty.length;
    if (faulty.length) link.hash = faulty[0].closest("li").id;
  }

  function fit(field) {
    field.style.height = "";
    if (field.value) field.style.height = `${field.scrollHeight + 2}px`;
  }

  function addField(original, row, form, saved) {
    const name = `${row.dataset.reference}.${form}`;
    const was = original.textContent;
    const box = blank.cloneNode(true);
    const field = box.querySelector("textarea");
    original.after(box);
    function take() {
      const text = tidy(field.value);
      const english = row.querySelector("p[lang=en]").textContent;
      const changed = text && text !== tidy(was);
      keep(name, changed ? { reference: row.dataset.reference, form, english, was, text } : null);
      explain(field, changed && fault(original, text));
      fit(field);
    }

    if (saved[name]) {
      const text = tidy(saved[name].text);
      if (text === was) keep(name, null); // the site has taken it in
      else {
        field.value = saved[name].text;
        field.rows = Math.ceil(field.value.length / 30) || 1;
        explain(field, saved[name].was === was ? fault(original, text) : bar.dataset.outdated);
      }
    }
    // Mending a word is quicker than typing a sentence, above all on a phone.
    field.addEventListener("click", () => {
      if (field.value) return take();
      field.value = was;
      fit(field);
    });
    field.addEventListener("blur", () => { if (field.value.trim() === was) field.value = ""; fit(field); });
    field.addEventListener("input", take);
  }

  bar.querySelector("button").addEventListener("click", () => {
    const lines = [{ format: "toa-corrections", version }, ...Object.values(corrections())];
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(lines.map((line) => `${JSON.stringify(line)}\n`), { type: "text/plain" }));
    link.download = "toa-corrections.txt";
    link.click();
    setTimeout(URL.revokeObjectURL, 60000, link.href); // Safari reads it some time after the click
  });
  addEventListener("storage", count);

  const saved = corrections();
  for (const row of document.querySelectorAll(".messages > li")) {
    row.querySelectorAll("p[lang=lij]").forEach((original, form) => addField(original, row, form, saved));
  }
  count();
  bar.hidden = false;
})();
