// The choice of deck on a reading page (web/site/decks.py). It is the table's setting too.
(function () {
  "use strict";
  const KEY = "toa.settings";
  const looks = document.documentElement.dataset;
  const choice = document.querySelector(".deck-switch");
  if (!choice) return;
  const version = Number(choice.dataset.version);

  function show() {
    for (const radio of choice.querySelectorAll("input")) radio.checked = radio.value === `suits=${looks.suits}`;
  }

  choice.addEventListener("change", (event) => {
    looks.suits = event.target.value.split("=")[1];
    try {
      const settings = JSON.parse(localStorage.getItem(KEY)) || { version };
      if (settings.version === version) localStorage.setItem(KEY, JSON.stringify({ ...settings, suits: looks.suits }));
    } catch (error) {
      // Damaged, full or forbidden: the choice holds for this page.
    }
  });
  addEventListener("pageshow", show);
  show();
  choice.hidden = false;
})();
