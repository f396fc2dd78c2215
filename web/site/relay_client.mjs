// A device's line to the relays, for web/app/platform/relays.py: keys, signatures and sockets.
// The build bundles it with the parts of nostr-tools that it uses.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

// Ephemeral kinds, which a relay passes on and does not keep.
const TO_ALL = 24710;
const TO_ONE = 24711;
const LONGEST_FRAME = 70_000;
const FRAMES_A_SECOND = 100;
const REMEMBERED = 500; // ids of events, and keys shared with other devices
const CONNECT_MS = 5000;
const [FIRST_RETRY_MS, GROWTH, LONGEST_RETRY_MS] = [500, 1.5, 30_000];
const SOUND_AFTER_MS = 10_000; // a socket that has lasted so long starts its back-off afresh
const CLOCK_SLACK = 10; // seconds

// SHA-256, in hex. nostr-tools offers it only as the hash of an event.
const derived = (purpose, secret) =>
  getEventHash({ pubkey: "0".repeat(64), created_at: 0, kind: TO_ALL, tags: [[purpose]], content: secret });

function opened(text, key) {
  try {
    return decrypt(text, key);
  } catch {
    return "";
  }
}

function remember(map, key, value) {
  if (map.size >= REMEMBERED) map.delete(map.keys().next().value);
  map.set(key, value);
  return value;
}

class Relay extends AbstractRelay {
  second = 0;
  frames = 0;

  // The library would send in a later microtask, which is after Python has redrawn the table.
  async send(message) {
    if (this.ws?.readyState === WebSocket.OPEN) this.ws.send(message);
  }

  _onmessage(frame) {
    const second = Math.floor(performance.now() / 1000);
    this.frames = second === this.second ? this.frames + 1 : 1;
    this.second = second;
    if (this.frames <= FRAMES_A_SECOND && frame.data.length <= LONGEST_FRAME) super._onmessage(frame);
  }
}

// One relay. The library's own reconnection waits ten seconds, and gives up if the first try fails.
class Socket {
  failures = 0;

  constructor(url, line) {
    Object.assign(this, { url, line });
  }

  async open() {
    this.close();
    const relay = (this.relay = new Relay(this.url, { verifyEvent }));
    const lost = () => this.relay === relay && this.retry();
    relay.onclose = lost;
    try {
      await relay.connect({ timeout: CONNECT_MS });
    } catch {
      return lost();
    }
    if (this.relay !== relay) return;
    relay.subscribe(this.line.filters, {
      alreadyHaveEvent: (id) => this.line.seen.has(id),
      onevent: (event) => this.line.heard(event),
      onclose: lost,
      oneose: () => {
        if (this.relay !== relay) return;
        this.ready = true;
        this.timer = setTimeout(() => (this.failures = 0), SOUND_AFTER_MS);
        this.line.tell("reached"); // it may be the only one that some other device has
      },
    });
  }

  retry() {
    this.close();
    const longest = Math.min(FIRST_RETRY_MS * GROWTH ** this.failures++, LONGEST_RETRY_MS);
    // By chance, so that a table's devices do not all come back at once.
    this.timer = setTimeout(() => this.open(), longest * (0.5 + Math.random() / 2));
  }

  close() {
    const relay = this.relay;
    clearTimeout(this.timer);
    this.relay = this.ready = undefined;
    relay?.close();
  }

  async publish(event) {
    const relay = this.relay;
    try {
      await relay.publish(event);
    } catch (error) {
      if (error.message.startsWith("mute:")) return; // khatru: passed on, but nobody listens
      // A socket that died with the network says nothing: it just stops answering.
      if (error.message === "publish timed out" && this.relay === relay) this.retry();
      throw error;
    }
  }
}

export class Line {
  sockets = [];
  seen = new Map();
  shared = new Map();
  listening = new AbortController();
  offset = 0; // seconds to add to this device's clock
  heardOffset = 0;

  constructor(privateKey) {
    this.secret = privateKey ? hexToBytes(privateKey) : generateSecretKey();
    this.privateKey = bytesToHex(this.secret);
    this.key = getPublicKey(this.secret);
  }

  sharedWith(peer) {
    return this.shared.get(peer) ?? remember(this.shared, peer, getConversationKey(this.secret, peer));
  }

  encrypt(peer, text) {
    return encrypt(text, this.sharedWith(peer));
  }

  decrypt(peer, text) {
    return opened(text, this.sharedWith(peer));
  }

  seal(secret, text) {
    return encrypt(text, hexToBytes(derived("header", secret)));
  }

  unseal(secret, text) {
    return opened(text, hexToBytes(derived("header", secret)));
  }

  now() {
    return Date.now() / 1000 + this.offset;
  }

  setClock() {
    const wrong = Math.abs(this.heardOffset - this.offset) > CLOCK_SLACK;
    if (wrong) this.offset = this.heardOffset;
    return wrong;
  }

  // strfry refuses an ephemeral event that is over a minute old.
  async askTheTime(site) {
    const answer = await fetch(site, { method: "HEAD", cache: "no-store" }).catch(() => null);
    const offset = (Date.parse(answer?.headers.get("Date")) - Date.now()) / 1000;
    // A cache on the way may give the date of an earlier answer, which is then so old.
    const doubt = CLOCK_SLACK + Number(answer?.headers.get("Age"));
    if (Math.abs(offset) > doubt) this.offset = this.heardOffset = offset;
  }

  get reached() {
    return this.sockets.some((socket) => socket.ready);
  }

  connect(urls, site, founder, secret, tell) {
    this.tell = tell;
    this.address = derived("address", secret);
    this.filters = [
      { kinds: [TO_ALL], "#t": [this.address] },
      { kinds: [TO_ONE], "#p": [this.key] },
      { kinds: [TO_ALL], authors: [founder] }, // a host of version 1, so that it is told from silence
    ].map((filter) => ({ ...filter, limit: 0 })); // some relays keep ephemeral events after all
    this.askTheTime(site);
    this.sockets = urls.map((url) => new Socket(url, this));
    const reopen = () => this.sockets.forEach((socket) => socket.open());
    const options = { signal: this.listening.signal };
    // A phone that was locked, or in another app, has lost its sockets without an error.
    document.addEventListener("visibilitychange", () => document.hidden || reopen(), options);
    addEventListener("pageshow", (event) => event.persisted && reopen(), options);
    addEventListener("online", reopen, options);
    reopen();
  }

  heard(event) {
    remember(this.seen, event.id, true);
    this.heardOffset = event.created_at - Date.now() / 1000; // a relay has taken it, so it will do
    if (typeof event.content === "string") this.tell("event", event.content, event.pubkey);
  }

  send(to, content) {
    const heading = to ? { kind: TO_ONE, tags: [["p", to]] } : { kind: TO_ALL, tags: [["t", this.address]] };
    const event = finalizeEvent({ ...heading, content, created_at: Math.floor(this.now()) }, this.secret);
    remember(this.seen, event.id, true);
    Promise.any(this.sockets.filter((socket) => socket.ready).map((socket) => socket.publish(event))).then(
      () => this.tell("taken"),
      ({ errors }) => this.tell("refused", errors.map((error) => error.message.slice(0, 200)).join("\n")),
    );
  }

  close() {
    this.tell = () => {};
    this.listening.abort();
    this.sockets.forEach((socket) => socket.close());
  }
}
