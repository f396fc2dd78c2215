// Starts Python, showing how far it has got, or says why it cannot.
// A classic script, because a module would not even run from file://.
(function () {
  "use strict";
  const screen = document.querySelector(".loader");
  const progress = screen.querySelector("progress");
  const site = new URL(document.body.dataset.root, location.href).href;
  const assets = new URL(document.body.dataset.assets, location.href).href;
  const runtime = site + screen.dataset.runtime;
  const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
  const plugins = PLUGINS.map((name) => "!" + name);
  const config = (files) =>
    JSON.stringify({
      interpreter: runtime + "python.js",
      files: Object.fromEntries(Object.entries(files).map(([name, path]) => [assets + name, path])),
      plugins,
    });
  const digests = JSON.parse(screen.dataset.digests);
  const laterStyles = JSON.parse(screen.dataset.laterStyles);
  const PATIENCE = 20000;
  const A_WAIT = 2000;
  const FIELDS = "input, select, option, textarea";
  const FAILED = "toa.failed-start";
  let over = false;
  let watchdog;
  let second;

  // Without a cause, the progress bar.
  function show(cause) {
    document.body.dataset.state = cause ? "error" : "loading";
    screen.classList.toggle("failed", Boolean(cause));
    progress.parentNode.hidden = Boolean(cause);
    for (const message of screen.querySelectorAll("[data-failure]")) message.hidden = message.dataset.failure !== cause;
    const retry = screen.querySelector("button");
    retry.hidden = !cause || cause === "file" || cause === "browser";
    retry.onclick = () => location.reload();
  }

  function fail(cause, error) {
    if (over) return;
    over = true;
    if (error) console.error(error);
    dispatchEvent(new Event("toa:failed"));
    show(cause);
  }

  // Returns whether the last start in this tab came to nothing. Where storage is forbidden, it may have.
  function noteFailure(failed) {
    try {
      const before = FAILED in sessionStorage;
      if (failed) sessionStorage.setItem(FAILED, "");
      else sessionStorage.removeItem(FAILED);
      return before;
    } catch (error) {
      return true;
    }
  }

  // A stalled download is left to run, and the message goes if it recovers.
  function alive() {
    clearTimeout(watchdog);
    if (over) return;
    if (document.body.dataset.state === "error") {
      dispatchEvent(new Event("toa:resumed"));
      show();
    }
    watchdog = setTimeout(() => {
      if (over) return;
      dispatchEvent(new Event("toa:stalled"));
      show("stalled");
    }, PATIENCE);
  }

  function add(tag, attributes) {
    const element = document.createElement(tag);
    Object.entries(attributes).forEach((pair) => element.setAttribute(...pair));
    return document.body.appendChild(element);
  }

  async function matches(bytes, digest) {
    const hash = await crypto.subtle.digest("SHA-256", bytes);
    return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(digest);
  }

  // Is this the file, and not an error page or the greeting of a hotel's network?
  async function genuine(response, path, size) {
    // The service worker has looked already.
    if (response.headers.has("Toa-Checked")) {
      progress.value += size;
      return true;
    }
    const reader = response.clone().body.getReader();
    const bytes = new Uint8Array(size);
    let received = 0;
    for (let part; !(part = await reader.read()).done; alive()) {
      if (received + part.value.length <= size) bytes.set(part.value, received);
      received += part.value.length;
      progress.value += part.value.length;
    }
    // Browsers offer no digests over plain HTTP.
    return response.ok && received === size && (!crypto.subtle || matches(bytes, digests[path]));
  }

  // Pyodide and PyScript would ask for their files one after another, and report no progress.
  // So all are asked for now, and `fetch` hands each response over when its turn comes. Pyodide
  // takes no response for its WebAssembly or its library, only addresses, which it fetches itself.
  //
  // A file is used while it is checked. After a failure, though, the browser's cache is suspect:
  // each file, modules too, is then checked first, and fetched past the cache if it is wrong.
  function download(wary) {
    const network = window.fetch;
    const waiting = new Map();
    const checks = [];
    let total = 0;

    async function checked(response, path, size, again) {
      if (await genuine(response, path, size)) return response;
      if (!again) throw new Error(`${response.url}: ${response.status}, not the file of this release`);
      return checked(await network(site + path, { cache: "reload" }), path, size, false);
    }

    for (const [path, size] of Object.entries(JSON.parse(screen.dataset.downloads))) {
      const module = path.endsWith(".js");
      if (module && !wary) {
        if (!window.headStart) add("link", { rel: "modulepreload", href: site + path });
        continue;
      }
      const response = window.headStart?.responses[path] ?? network(site + path);
      const check = response.then((answer) => checked(answer, path, size, wary));
      if (!module) waiting.set(site + path, wary ? check : response);
      checks.push(check);
      total += size;
    }
    progress.max = total * 1.1; // the last tenth is Python starting
    window.fetch = (resource, options) => {
      const response = waiting.get(String(resource));
      waiting.delete(String(resource));
      if (!waiting.size) window.fetch = network;
      return response || network(resource, options);
    };
    return Promise.all(checks);
  }

  function entertain() {
    if (progress.position > 0.8) return; // it would be gone before it was read
    for (const part of screen.querySelectorAll(".while-loading")) part.hidden = !location.hash.startsWith(part.dataset.address);
  }

  // Python's start is one long task, so a saved table goes on the screen first. A hidden page never does.
  function drawn() {
    return document.hidden || new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  function load() {
    show();
    alive();
    setTimeout(entertain, A_WAIT);
    const wary = noteFailure(true);
    const files = download(wary);
    const modules = Promise.all([wary && files, window.headStart && drawn()])
      .then(() => import(runtime + "python.js"))
      .then(() => import(runtime + "core.js"));
    const arrived = Promise.all([files, modules]).then(
      () => {
        alive();
        clearTimeout(watchdog);
      },
      (error) => fail("download", error)
    );
    // A wrong file can make Python fail in any way, so the download has the first word.
    const failToStart = (error) => arrived.then(() => fail(error instanceof WebAssembly.CompileError ? "browser" : "start", error));
    addEventListener("unhandledrejection", (event) => failToStart(event.reason));
    // PyScript also loads the plugins of MicroPython, which we do not use, unless told otherwise.
    add("mpy-config", { hidden: "" }).textContent = JSON.stringify({ plugins });
    add("script", { type: "py", src: assets + "page.txt", config: config(JSON.parse(screen.dataset.files)) }).addEventListener("py:done", () => failToStart());
  }

  // The code, the catalog and the styles that the first move did without.
  function fetchSecond(cache) {
    const get = async (name) => {
      const response = await fetch(assets + name, { cache });
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      return response.arrayBuffer();
    };
    const names = ["second.zip", `messages/${document.documentElement.lang}.json`, ...laterStyles];
    return Promise.all(names.map(get)).catch(() => []);
  }

  function applyStyle(name) {
    return new Promise((onload, onerror) => Object.assign(add("link", { rel: "stylesheet", href: assets + name }), { onload, onerror }));
  }

  // What a field holds is not in its markup, so a part with fields is never passed over.
  const differs = (old, wanted) => !old.isEqualNode(wanted);
  function mayDiffer(old, wanted) {
    // The player opens and shuts this fold. The markup can only open it, by gaining `data-unfold`.
    if (old.className === "single-rules") wanted.open = old.open || (wanted.open && !("unfold" in old.dataset));
    return differs(old, wanted) || old.matches(FIELDS) || Boolean(old.querySelector(FIELDS));
  }

  // What web/app/platform/ calls.
  window.toa = {
    started() {
      over = true;
      noteFailure(false);
      dispatchEvent(new Event("toa:started"));
    },
    morph(root, markup) {
      morphdom(root, `<div>${markup}</div>`, { childrenOnly: true, onBeforeElUpdated: root.querySelector(FIELDS) ? mayDiffer : differs });
    },
    addWorker(name) {
      const files = { "app.zip": "/app.zip", "second.zip": "/second.zip" };
      add("script", { type: "py", src: assets + "worker.txt", config: config(files), worker: "", name });
    },
    fetchAhead() {
      if (!(navigator.serviceWorker && navigator.serviceWorker.controller)) second = second || fetchSecond("default");
    },
    // New styles have the whole page styled again, so they wait until they are needed.
    async second(afresh) {
      if (afresh || !second) second = fetchSecond(afresh ? "reload" : "default");
      const files = await second;
      if (files.length) await Promise.all(laterStyles.map(applyStyle));
      return files;
    },
  };

  if (location.protocol === "file:") return fail("file");
  if (document.documentElement.dataset.unloaded) return; // guard.js will say so
  if (document.documentElement.dataset.unfit) return fail("browser");
  // form.js has put off the download, for someone who saves data.
  if (document.body.dataset.state === "setup") addEventListener("toa:wanted", load, { once: true });
  else load();
})();
