// Carries one line's sealed letters through every relay at once.
import { mqtt } from "./libraries.js";
import { sealer } from "./seal.js";

/** @typedef {{to: string, text: string, keep: boolean}} Letter */
/** @typedef {import("mqtt").MqttClient} Client */

/** A broker may discard what it has not yet passed on when the sender hangs up. */
const LINGER = 1000;

/** @type {import("mqtt").IClientOptions} */
const OPTIONS = {
  keepalive: 15,
  connectTimeout: 8000,
  reconnectPeriod: 1000,
  reconnectOnConnackError: true,
  resubscribe: false,
  queueQoSZero: false,
};

/**
 * @param {import("./seal.js").Line} line
 * @param {string[]} relays
 * @param {(letter: {from: string, text: string}) => void} onLetter
 * @param {() => void} onChange called when `connected` has changed
 */
export function connect(line, relays, onLetter, onChange) {
  const { own, subscription, seal, open } = sealer(line);
  /** @type {Set<Client>} */
  const subscribed = new Set();
  let clients = relays.map(dial);

  /** @param {Client} client @param {boolean} ready */
  function mark(client, ready) {
    if (!clients.includes(client)) return;
    const before = subscribed.size > 0;
    if (ready) subscribed.add(client);
    else subscribed.delete(client);
    if (before !== subscribed.size > 0) onChange();
  }

  /** @param {string} relay @returns {Client} */
  function dial(relay) {
    const client = mqtt.connect(relay, { ...OPTIONS });
    client.on("connect", () => client.subscribe(subscription, (error) => mark(client, !error)));
    client.on("close", () => mark(client, false));
    // The client tries again by itself.
    client.on("error", () => {});
    client.on("message", (topic, sealed) => {
      const letter = clients.includes(client) && open(topic, sealed);
      if (letter) onLetter(letter);
    });
    return client;
  }

  function close() {
    for (const client of clients) setTimeout(() => client.end(true), LINGER);
    clients = [];
  }

  return {
    close,
    status: () => ({ public: own, connected: subscribed.size > 0 }),

    /** @param {Letter} letter */
    post({ to, text, keep }) {
      const message = seal(to, text);
      if (!message) return;
      // MQTT.js takes any bytes, though its types ask for Node's.
      const sealed = /** @type {any} */ (message.sealed);
      for (const client of clients) {
        if (client.connected) client.publish(message.topic, sealed, { retain: keep });
      }
    },

    redial() {
      for (const client of clients) mark(client, false);
      close();
      clients = relays.map(dial);
    },
  };
}
