// On a return visit Python's files are on the device, so they are asked for before the page has
// been read, and the WebAssembly is compiled while the saved table is drawn. loader.js takes over.
(function () {
  "use strict";
  if (!navigator.serviceWorker?.controller || document.documentElement.dataset.unfit) return;
  // After a failed start, the loader checks each file before it is used.
  if ("toa.failed-start" in sessionStorage) return;
  const { root, downloads } = document.currentScript.dataset;
  const headStart = (window.headStart = { responses: {} });

  // sw.js answers this request from the device or not at all. Without a module, it is the usual download.
  async function compile(address) {
    headStart.module = await WebAssembly.compileStreaming(fetch(address, { cache: "force-cache" })).catch(() => null);
    return headStart.module ? new Response(null, { headers: { "Toa-Checked": "yes" } }) : fetch(address);
  }

  for (const path of JSON.parse(downloads)) {
    if (path.endsWith(".js")) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: root + path }));
    } else {
      headStart.responses[path] = (path.endsWith(".wasm") ? compile : fetch)(root + path);
      headStart.responses[path].catch(() => null); // the loader will say so
    }
  }
})();
