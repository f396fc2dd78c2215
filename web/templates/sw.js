// The service worker. The build puts FILES above it: each path of this release, with its digest.
//
// Files are stored under their digest, so one that did not change is never fetched again, and an
// interrupted download goes on where it stopped. A release takes over only when it is complete.
// Pages already open are left alone: they ask only for paths that name their own release, and
// those are kept for as long as the pages live.
"use strict";

const SCOPE = registration.scope;
const CACHE = `toa-1 ${SCOPE}`;
const RELEASES = `${SCOPE}?releases`;
const VERSIONED = /^(assets|runtime)\//;
const PAGE = /(^|\/|\.html)$/;
const PARALLEL_DOWNLOADS = 4;

const keyOf = (digest) => `${SCOPE}?digest=${digest}`;

async function sha256(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Some hosts add scripts to pages, so a page need only bear its digest (web/site/offline.py).
async function genuine(response, path, digest) {
  if (PAGE.test(path) && (await response.clone().text()).includes(digest)) return true;
  return (await sha256(response.clone())).startsWith(digest);
}

async function store(cache, path, digest) {
  // The browser may have the file already. If its copy is stale, ask the host.
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(SCOPE + path, { cache: mode });
    if (!(await genuine(response, path, digest))) continue;
    const headers = new Headers(response.headers);
    headers.set("Toa-Checked", "yes"); // so that the loader need not read it all again
    return cache.put(keyOf(digest), new Response(await response.blob(), { headers }));
  }
  throw new Error(`${path} is missing, or is not of this release`);
}

async function fill(cache) {
  const held = new Set((await cache.keys()).map((request) => request.url));
  const queue = Object.entries(FILES).filter(([, digest]) => !held.has(keyOf(digest)));
  const work = async () => {
    while (queue.length) await store(cache, ...queue.shift());
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

async function install() {
  await fill(await caches.open(CACHE));
  await skipWaiting();
}

async function refill() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(RELEASES))) await cache.put(RELEASES, new Response(JSON.stringify([{ files: FILES }])));
  await fill(cache);
}

async function releasesIn(cache) {
  const stored = await cache.match(RELEASES);
  return stored ? stored.json() : [];
}

async function activate() {
  const cache = await caches.open(CACHE);
  const open = (await clients.matchAll({ includeUncontrolled: true })).map((client) => client.id);
  const releases = (await releasesIn(cache))
    .map((release) => ({ pages: open, ...release }))
    .filter((release) => release.pages.some((id) => open.includes(id)))
    .concat({ files: FILES });
  await cache.put(RELEASES, new Response(JSON.stringify(releases)));
  const needed = new Set(releases.flatMap((release) => Object.values(release.files).map(keyOf)));
  for (const request of await cache.keys()) {
    if (request.url !== RELEASES && !needed.has(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

async function digestOf(path) {
  if (FILES[path] || !VERSIONED.test(path)) return FILES[path];
  return (await releasesIn(await caches.open(CACHE))).map((release) => release.files[path]).find(Boolean);
}

const kept = (digest) => caches.match(keyOf(digest), { cacheName: CACHE, ignoreVary: true });

async function notFound() {
  const page = await kept(FILES["404.html"]);
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

// Chromium keeps compiled WebAssembly beside the copy in its own cache, which `store` has checked.
async function withItsCode({ url }) {
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return response?.ok && response;
}

async function respond(request, path) {
  if (request.mode === "navigate" && /(^|\/)\//.test(path)) {
    const address = new URL(request.url);
    address.pathname = address.pathname.replace(/\/+/g, "/");
    return Response.redirect(address);
  }
  if (FILES[`${path}/`]) return Response.redirect(`${SCOPE}${path}/`);
  const digest = await digestOf(path);
  const stored = digest && (await kept(digest));
  // head-start.js asks in this way, and leaves any download to the loader.
  if (path.endsWith(".wasm") && request.cache === "force-cache") return stored ? (await withItsCode(request)) || stored : new Response();
  if (!digest && request.mode === "navigate") return fetch(request).catch(() => notFound());
  if (!stored) return fetch(request);
  // A file that an earlier release stored may have another's address, and its links would follow that.
  const response = stored.url ? new Response(stored.body, stored) : stored;
  // `build.py serve` and `toa serve` are at hand, and a rebuild should show at the first reload.
  if (request.mode === "navigate" && stored.headers.has("Toa-Local")) {
    return fetch(request).catch(() => response);
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
let refilling;
addEventListener("message", (event) => {
  // If it breaks off, the next page asks again.
  refilling ??= refill().catch(() => null).finally(() => (refilling = null));
  event.waitUntil(refilling);
});
// A live table has said that it is the player's turn. The notification holds its address.
addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  // A page's address here is the one that it was loaded with, so its fragment may differ.
  const [page] = notification.data.split("#");
  const show = (open) => open.find((each) => each.url.startsWith(page))?.focus() ?? clients.openWindow(notification.data);
  event.waitUntil(clients.matchAll({ type: "window" }).then(show));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "").replace(/index\.html$/, "");
  event.respondWith(respond(event.request, path).catch(() => fetch(event.request)));
});
