// The connection to one MQTT broker, which is dialled again, ever less often, when it fails.
import { mqtt } from "./libraries.js";

/**
 * @typedef {object} Subscriber
 * @property {string | null} sign the topic that holds a message while the table is open
 * @property {string} inbox
 * @property {(topic: string, bytes: Uint8Array) => void} onPacket
 * @property {() => void} onConnect
 * @property {() => void} onChange
 *
 * @typedef {{connected: boolean, open: boolean, refused: string | null}} State
 */

const [SHORTEST_WAIT, LONGEST_WAIT] = [1000, 30_000];
/** A connection that ends sooner than this does not shorten the next wait. */
const STEADY = 10_000;
/** A broker may discard what it has not yet passed on when the sender hangs up. */
const LINGER = 1000;
/** CONNACK's codes for a bad name or password, and for not authorised. */
const NOT_LET_IN = [4, 5];

/** @type {import("mqtt").IClientOptions} */
const OPTIONS = { keepalive: 15, connectTimeout: 8000, reconnectPeriod: 0, queueQoSZero: false };

/** @param {string} address */
function call(address) {
  const { protocol, host, pathname, search, username, password } = new URL(address);
  const login = username && {
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
  };
  return mqtt.connect(`${protocol}//${host}${pathname}${search}`, { ...OPTIONS, ...login });
}

/** @param {string} address @param {Subscriber} subscriber */
export function stayConnected(address, { sign, inbox, onPacket, onConnect, onChange }) {
  /** @type {State} */
  const state = { connected: false, open: false, refused: null };
  /** @type {import("mqtt").MqttClient | null} */
  let current = null;
  let wait = SHORTEST_WAIT;
  let timer = 0;

  /** @param {Partial<State>} changes */
  function change(changes) {
    Object.assign(state, changes);
    onChange();
  }

  function hangUp() {
    const client = current;
    current = null;
    clearTimeout(timer);
    setTimeout(() => client?.end(true), LINGER);
  }

  function dial() {
    const client = call(address);
    const dialledAt = performance.now();
    current = client;

    /** @param {string} cause */
    function fail(cause) {
      if (client !== current) return;
      hangUp();
      if (state.connected && performance.now() - dialledAt > STEADY) wait = SHORTEST_WAIT;
      timer = window.setTimeout(dial, wait);
      wait = Math.min(2 * wait, LONGEST_WAIT);
      // A connection that drops has not been refused, until the next dial fails.
      change({ connected: false, open: false, refused: state.connected ? null : cause });
    }

    client.on("connect", async () => {
      try {
        // The sign comes first, so that an open table never seems closed for a moment.
        if (sign) await client.subscribeAsync(sign);
        await client.subscribeAsync(inbox);
      } catch {
        return fail(client.connected ? "subscription" : "unreachable");
      }
      if (client !== current) return;
      change({ connected: true, refused: null });
      onConnect();
    });
    client.on("error", (error) => NOT_LET_IN.includes(Object(error).code) && fail("password"));
    client.on("close", () => fail("unreachable"));
    client.on("message", (topic, bytes) => {
      if (client !== current) return;
      if (topic === sign) change({ open: bytes.length > 0 });
      else onPacket(topic, bytes);
    });
  }

  dial();
  return {
    hangUp,
    state: () => state,

    /** @param {import("./outbox.js").Packet} packet */
    publish({ topic, bytes, keep }) {
      // MQTT.js takes any bytes, though its types ask for Node's.
      if (current?.connected) current.publish(topic, /** @type {any} */ (bytes), { retain: keep });
    },

    redial() {
      hangUp();
      wait = SHORTEST_WAIT;
      dial();
      change({ connected: false, open: false });
    },
  };
}
