// A device's line to the relays, for web/app/platform/relays.py: keys, signatures and sockets.
// The build bundles it with the parts of nostr-tools that it uses.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

// Ephemeral kinds, which a relay passes on and does not keep.
const FROM_HOST = 24710;
const FROM_GUEST = 24711;
const LONGEST_FRAME = 70_000;
const FRAMES_A_SECOND = 100;
const REMEMBERED = 500; // ids of events, and keys shared with other devices
const CONNECT_MS = 5000;
const RETRY_MS = 1000;
const MOST_RETRIES_SKIPPED = 30;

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
    relay.subscribe([this.line.filter], {
      alreadyHaveEvent: (id) => this.line.seen.has(id),
      onevent: (event) => this.line.heard(event),
      onclose: lost,
      oneose: () => {
        if (this.relay !== relay) return;
        this.ready = true;
        this.line.tell("reached"); // it may be the only one that some other device has
      },
    });
  }

  retry() {
    this.close();
    let waited = 0;
    const patience = Math.min(2 ** this.failures++, MOST_RETRIES_SKIPPED);
    // While another relay carries the table, there is no hurry.
    this.timer = setInterval(() => (++waited >= patience || !this.line.reached) && this.open(), RETRY_MS);
  }

  close() {
    const relay = this.relay;
    clearInterval(this.timer);
    this.relay = this.ready = undefined;
    relay?.close();
  }

  async publish(event) {
    const relay = this.relay;
    try {
      await relay.publish(event);
      this.failures = 0;
    } catch (error) {
      // A socket that died with the network says nothing: it just stops answering.
      if (error.message === "publish timed out" && this.relay === relay) this.open();
      throw error;
    }
  }
}

export class Line {
  sockets = [];
  seen = new Map();
  shared = new Map();
  listening = new AbortController();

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
    try {
      return decrypt(text, this.sharedWith(peer));
    } catch {
      return "";
    }
  }

  get reached() {
    return this.sockets.some((socket) => socket.ready);
  }

  connect(urls, host, tell) {
    const hosting = host === this.key;
    this.tell = tell;
    this.heading = hosting ? { kind: FROM_HOST, tags: [] } : { kind: FROM_GUEST, tags: [["p", host]] };
    this.filter = hosting ? { kinds: [FROM_GUEST], "#p": [host] } : { kinds: [FROM_HOST], authors: [host] };
    this.filter.limit = 0; // some relays keep ephemeral events for a while after all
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
    if (typeof event.content === "string") this.tell("event", event.content, event.pubkey);
  }

  send(content) {
    const event = finalizeEvent({ ...this.heading, content, created_at: Math.floor(Date.now() / 1000) }, this.secret);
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
