// Filters the glossary as the reader types. Without it the whole list simply shows.
(function () {
  "use strict";
  const SHOWN = "[data-forms]:not([hidden])";
  const lookup = document.querySelector(".lookup");
  const input = lookup.querySelector("input");

  // Words between spaces, with no accent or punctuation.
  function fold(text) {
    const letters = text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/æ/g, "ae");
    return ` ${letters.replace(/ʼ|[^\p{L}\p{N}]/gu, " ").replace(/ +/g, " ").trim()} `;
  }

  const entries = Array.from(document.querySelectorAll("[data-forms]"), (element) => {
    const written = element.dataset.forms;
    // Someone who has only heard a word may well write e for æ.
    const forms = `${written}|${written.replace(/æ/g, "e")}`.split("|").map(fold);
    const definitions = Array.from(element.querySelectorAll(".definition"), (each) => each.textContent);
    return { element, forms, text: fold(definitions.join(" ")), isTerm: definitions.length > 0 };
  });

  // The first way that finds anything. People type a word with its article, or in a question.
  function search(typed) {
    const start = typed.trimEnd();
    const lastWord = start.slice(start.lastIndexOf(" "));
    const byForm = (fits) => (entry) => entry.forms.some(fits);
    const begun = byForm((form) => form.includes(/\d $/.test(typed) ? typed : start)); // 6 is not 60
    const within = byForm((form) => typed.includes(form));
    const term = (way) => (entry) => entry.isTerm && way(entry);
    // A phrase that has "the ace" must not hide the term.
    const named = entries.some(term(begun)) ? begun : term(within);
    const ways = [
      (entry) => begun(entry) || named(entry),
      within,
      byForm((form) => form.includes(start.trim())),
      (entry) => entry.text.includes(start),
      byForm((form) => form.includes(lastWord)),
    ];
    return ways.map((way) => entries.filter(way)).find((found) => found.length) || [];
  }

  function filter() {
    const wanted = fold(input.value).trim();
    const found = search(fold(input.value));
    for (const entry of entries) entry.element.hidden = !found.includes(entry);
    for (const group of document.querySelectorAll(".group, .sayings")) {
      group.hidden = Boolean(wanted) && !group.querySelector(SHOWN);
      group.firstElementChild.hidden = Boolean(wanted); // its heading
    }
    document.querySelector(".legend").hidden = Boolean(wanted);
    lookup.querySelector("[data-found] b").textContent = found.length;
    lookup.querySelector("[data-found]").hidden = !wanted || !found.length;
    lookup.querySelector("[data-none]").hidden = found.length > 0;
  }

  input.addEventListener("input", () => {
    filter();
    // A phone's keyboard takes half the screen, and the introduction would take the rest.
    const first = document.querySelector(SHOWN) || lookup;
    const visible = window.visualViewport ? visualViewport.height : innerHeight;
    if (first.getBoundingClientRect().bottom > visible) lookup.scrollIntoView();
  });
  addEventListener("hashchange", () => {
    const target = document.querySelector("[hidden]:target, [hidden] :target");
    if (!target) return;
    input.value = "";
    filter();
    target.scrollIntoView();
  });
  lookup.hidden = false;
  filter();
})();
