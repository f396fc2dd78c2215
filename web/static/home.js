// Fits the home page to what this device has stored, before the page is first shown.
// web/site/pages/home.py gives it the keys, the games and every word.
(function () {
  "use strict";
  const html = document.documentElement;
  const { keys, order: usual, inFirstForm, games, levels, origins, words } = JSON.parse(document.currentScript.dataset.known);
  const WEEK = 7 * 24 * 3600 * 1000;
  const find = (selector) => document.querySelector(selector);
  const gameOf = (name) => usual.find((game) => game === name);

  // Storage may be forbidden or damaged. What cannot be read is passed over, and Python will say so.
  function attempt(read) {
    try {
      return read();
    } catch (error) {
      return undefined;
    }
  }
  const stored = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));

  // What `describe(value, name, place)` makes of each key with this prefix, the newest first.
  function each(prefix, describe) {
    const found = (attempt(() => Object.keys(localStorage)) || []).filter((key) => key.startsWith(prefix));
    const read = (key, place) => attempt(() => describe(stored(key), key.slice(prefix.length), place));
    return found.sort().reverse().map(read).filter(Boolean);
  }

  // How a game was last played. Version 1 of the form says only what was last chosen, so the last match goes first.
  function lastPlayed(game) {
    const form = stored(keys.form);
    const fromPairs = (pairs) => Object.fromEntries(pairs.map((pair) => pair.split("=")));
    const fromForm = () => {
      const { options, level, seats } = form.played[game];
      return { options, level, people: Object.values(seats).filter((who) => who === "person").length };
    };
    const fromMatch = () => {
      const { record, seats } = stored(keys.match + game);
      const options = fromPairs(record.match(/^options: (.*)/m)[1].split(" "));
      return { options, level: seats.find((who) => who !== "person"), people: seats.filter((who) => who === "person").length };
    };
    const fromFields = () => {
      const options = fromPairs(Object.values(form.fields));
      return inFirstForm.includes(game) && changes(game, options).length && { options, level: stored(keys.settings)?.level };
    };
    return attempt(fromForm) || attempt(fromMatch) || attempt(fromFields);
  }

  // The options that the game knows, where they are not its defaults.
  function changes(game, chosen) {
    const valid = ([name, value]) => games[game].options[name]?.slice(1).includes(value);
    return Object.entries(chosen || {}).map(([name, value]) => [name, String(value)]).filter(valid);
  }

  function inFewWords(game, changed, level, people) {
    const { options, sizes, presets, sentences } = games[game];
    const pairs = changed.filter(([name]) => !sizes[name]).map((pair) => pair.join("=")).sort();
    const chosen = Object.fromEntries(changed);
    const size = Object.keys(sizes).map((name) => sizes[name][chosen[name] ?? options[name][0]]);
    const rules = presets[pairs.join("&")] || sentences[pairs.join("&")] || words.ours;
    const table = [...size, words.people[people], levels[level]].filter(Boolean).map((fact) => fact.replaceAll(" ", "\u00a0"));
    return rules.endsWith(".") ? `${rules} ${table.join(" · ")}` : [rules, ...table].join(" · ");
  }

  function offer(game, returning) {
    const link = find(`[data-play=${game}]`);
    const last = lastPlayed(game);
    find(".games").append(link.parentNode);
    if (!last) {
      if (returning) link.querySelector("small").textContent = inFewWords(game, []);
      return [];
    }
    const changed = changes(game, last.options);
    const level = Object.keys(levels).find((known) => known === last.level);
    const pairs = [...changed, ...(level ? [["level", level]] : [])];
    link.hash = new URLSearchParams([["new", game], ...pairs, ["seats", "last"]]);
    link.querySelector("small").textContent = inFewWords(game, changed, level, last.people);
    return pairs;
  }

  // Browsers have no Genoese dates, and in figures they are as in Italian.
  const dayOf = (date) => date && new Date(`${date}T12:00`).toLocaleDateString(html.lang === "en" ? "en" : "it", { day: "numeric", month: html.lang === "lij" ? "numeric" : "short" });

  function matches(order) {
    const atTable = stored(keys.settings)?.table;
    const unfinished = each(keys.match, (match, slot) => {
      const game = slot.split("-").find(gameOf);
      const line = [dayOf(match.origin?.date), origins[slot.split("-")[0]] || words.match].filter(Boolean).join(" · ");
      return match.over === false && { to: `play/#resume=${slot}`, title: games[game].name, line, rank: slot === atTable ? -1 : order.indexOf(game) };
    });
    return unfinished.sort((one, other) => one.rank - other.rank);
  }

  function liveTables() {
    const tables = each(keys.live, ({ version, home, place }, key) => {
      const to = `play/#table=${key}`;
      if (version === 1) return place[6] === true && !["removed", "closed"].includes(place[7]) && { to, title: words.friends, line: words.match, used: place[5] };
      const lapsed = home.until && home.until * 1000 < Date.now();
      return !lapsed && { to, title: home.title, line: home.playing ? words.match : games[home.game].name, used: home.used };
    });
    return tables.sort((one, other) => other.used - one.used);
  }

  // Some are never finished. Once there is a newer one, they wait for a week.
  const inUse = ({ changed, day }, place) => !place || Date.now() - (changed * 1000 || Date.parse(day)) < WEEK;

  // Scores are never stored, so the rows are counted as engine/sheet/ would.
  function isFull({ game, options, entries, matches = 1 }) {
    const played = entries.filter(([kind]) => kind !== "void" && kind !== "foul");
    if (options.wins) return played.some(([, side]) => side !== null && played.filter((row) => row[1] === side).length >= options.wins);
    return played.length >= matches * (options.deals ?? games[game].deals[`${options.players} ${options.rounds}`]);
  }

  function documents() {
    const reported = ({ tables, reports }) => tables.every((players, table) => !players.length || reports[table]);
    const isOver = ({ plan, rounds }) => rounds.length >= plan.rounds + plan.final && rounds.every(reported);
    return [
      ...each(keys.sheet, (sheet, id, place) => inUse(sheet, place) && !isFull(sheet) && { to: `score/#sheet=${id}`, title: words.sheet, line: sheet.names.join(", ") }),
      ...each(keys.tournament, (event, id, place) => inUse(event, place) && !isOver(event) && { to: `tournament/#id=${id}`, title: words.tournament, line: event.plan.title || games[event.plan.game].name }),
    ];
  }

  function wayBack({ to, title, line }) {
    const link = find(".waiting template").content.firstElementChild.cloneNode(true);
    link.href = to;
    link.dataset.continue = "";
    link.querySelector("b").textContent = title;
    link.querySelector("small").textContent = line;
    return link;
  }

  function greet() {
    const has = (prefix) => each(prefix, () => true).length;
    const returning = html.classList.toggle("returning", Object.values(keys).some(has));
    const atTable = attempt(() => stored(keys.settings).table.split("-")) || [];
    const played = [...Object.keys(stored(keys.form)?.played || {}), ...atTable, ...usual.filter((game) => has(keys.match + game))];
    const order = [...new Set([...played.filter(gameOf), ...usual])];
    const [own] = order;
    const [ownRules] = order.map((game) => offer(game, returning));
    find("[data-own=host]").hash = new URLSearchParams([["host", own], ...ownRules]);
    find("[data-own=daily]").hash = `daily=${own}`;
    find("[data-own=daily] small").textContent = games[own].name;
    find("[data-own=rules]").href = `rules/${own}/`;
    for (const link of document.querySelectorAll("[data-daily]")) link.hidden = link.dataset.daily === own;

    const waiting = [...liveTables(), ...matches(order), ...documents()];
    find(".waiting > div").replaceChildren(...waiting.map(wayBack));
    // A long list scrolls, so it says how long it is.
    Object.assign(find(".waiting .badge"), { textContent: waiting.length, hidden: waiting.length < 4 });
    find(".waiting").hidden = !waiting.length;
    // An iPhone's home-screen app starts with nothing of what Safari has stored.
    const brought = [keys.match, keys.sheet, keys.tournament, keys.lessons].some(has);
    find("[data-restore]").hidden = navigator.standalone !== true || brought;
  }

  // The page is hidden until all of it has been read, so that nothing is seen to move.
  html.classList.add("unread");
  document.addEventListener("readystatechange", () => {
    html.classList.remove("unread");
    greet();
    addEventListener("pageshow", (event) => event.persisted && greet());
    document.addEventListener("visibilitychange", () => document.hidden || greet());
  }, { once: true });
})();
