// Runs before the first paint of every page: the reader's settings and language, and whether
// the browser can run Python. Its syntax is old, for the sake of those that cannot.
(function () {
  "use strict";
  var html = document.documentElement;
  var choices = document.currentScript.dataset.choose;

  // Storage may be forbidden, full or damaged; the page then keeps its defaults.
  function attempt(action) {
    try {
      return action();
    } catch (error) {
      return undefined;
    }
  }

  // The last one used, else the browser's, else the first that the page offers.
  function chooseLanguage(offered) {
    var wishes = [attempt(function () { return localStorage.getItem("toa.language"); })];
    (navigator.languages || []).forEach(function (tag) { wishes.push(tag, tag.split("-")[0]); });
    return wishes.filter(function (code) { return offered.indexOf(code) >= 0; })[0] || offered[0];
  }

  if (choices) {
    // A shared link names no language, and is for the table.
    var page = /^#([a-z]\d|daily=|host=|new=|setup=|open$)/.test(location.hash) ? "/play/" : "/";
    // Real cards have pages of their own, and a phone at a table should start Python only once.
    if (/^#[stuv]\d/.test(location.hash)) page = location.hash[1] === "s" ? "/score/" : "/tournament/";
    var index = location.protocol === "file:" ? "index.html" : "";
    location.replace(chooseLanguage(choices.split(" ")) + page + index + location.hash);
    return;
  }

  // Pyodide needs WebAssembly's exceptions and references, and classes' static blocks. Only `eval`
  // could try those; Safari, the last to have them, got them together with look-behind.
  var fit = attempt(function () {
    return WebAssembly.Exception && new WebAssembly.Table({ element: "externref", initial: 0 }) && new RegExp("(?<=a)");
  });
  if (!fit) html.dataset.unfit = "true";

  function recall() {
    var settings = attempt(function () { return JSON.parse(localStorage.getItem("toa.settings")); });
    var defaults = { theme: "auto", cards: "normal", deck: "two", suits: "french", motion: "auto" };
    Object.keys(defaults).forEach(function (name) {
      html.dataset[name] = (settings && settings[name]) || defaults[name];
    });
    attempt(function () { localStorage.setItem("toa.language", html.lang); });
  }

  // While the system prefers light, Chromium's forced dark mode overrules even `only light`.
  function watchForcedDark(script) {
    var probe = html.appendChild(document.createElement("i"));
    var sheet = document.createElement("link");
    sheet.rel = "stylesheet";
    sheet.href = script.src.replace(/early\.js$/, "forced-dark.css");
    probe.style.cssText = "position: fixed; color-scheme: only light; forced-color-adjust: none; color: light-dark(#fff, #010203); transition: color 1ms";
    function check() {
      if (getComputedStyle(probe).color === "rgb(1, 2, 3)") document.head.appendChild(sheet);
      else sheet.remove();
    }
    probe.addEventListener("transitionend", check);
    check();
  }

  recall();
  watchForcedDark(document.currentScript);
  addEventListener("pageshow", function (event) { if (event.persisted) recall(); });
})();
