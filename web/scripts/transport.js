// Carries one connection's sealed messages through every relay at once.
import { outbox } from "./outbox.js";
import { stayConnected } from "./relay.js";
import { sealer } from "./seal.js";

/**
 * @typedef {object} Message
 * @property {string} to a peer's key, or "" for the sign that says that the table is open
 * @property {string | null} text null clears what the relay has kept
 * @property {boolean} keep whether the relay keeps it for whoever subscribes later
 * @property {boolean} [both] with null: also clears what the relay has kept from that peer
 */

/** The most telling comes first. */
const REFUSALS = ["password", "subscription", "unreachable"];
const NOTHING = new Uint8Array();

/**
 * @param {import("./seal.js").Connection} connection
 * @param {string[]} addresses
 * @param {(message: {from: string, text: string}) => void} onMessage
 * @param {() => void} onChange called when the status has changed
 */
export function connect(connection, addresses, onMessage, onChange) {
  const { own, sign, inbox, topics, seal, open } = sealer(connection);
  const hosting = !connection.host;
  let closed = false;
  /** @type {import("./outbox.js").Packet | null} */
  let signUp = null;

  const outgoing = outbox((packet) => {
    for (const relay of relays) relay.publish(packet);
  });
  const relays = addresses.map((address) =>
    stayConnected(address, {
      sign: hosting ? null : sign,
      inbox,
      onPacket(topic, sealed) {
        const message = !closed && open(topic, sealed);
        if (message) onMessage(message);
      },
      // Python does not hear of a second relay that comes late, or has restarted.
      onConnect: () => signUp && outgoing.add(signUp),
      onChange: report,
    }),
  );

  function status() {
    const states = relays.map((relay) => relay.state());
    const refusals = states.map((each) => each.refused);
    const refused = refusals.every(Boolean) && REFUSALS.find((each) => refusals.includes(each));
    return {
      public: own,
      connected: states.some((each) => each.connected),
      open: states.some((each) => each.open),
      refused: refused || null,
    };
  }

  let reported = JSON.stringify(status());
  function report() {
    const before = reported;
    reported = JSON.stringify(status());
    if (!closed && reported !== before) onChange();
  }

  /** @param {string} topic */
  const clear = (topic) => outgoing.add({ topic, bytes: NOTHING, keep: true });

  /** @param {string | null} text */
  function setSign(text) {
    signUp = text ? { topic: sign, bytes: new TextEncoder().encode(text), keep: true } : null;
    if (signUp) outgoing.add(signUp);
    else clear(sign);
  }

  return {
    status,

    /** @param {Message} message */
    send({ to, text, keep, both }) {
      if (hosting && !to) return setSign(text);
      if (!hosting && to !== connection.host) return;
      const { written, read } = topics(to);
      if (text === null) {
        clear(written);
        if (both) clear(read);
      } else {
        const bytes = seal(to, text);
        if (bytes) outgoing.add({ topic: written, bytes, keep });
      }
    },

    redial() {
      for (const relay of relays) relay.redial();
    },

    async close() {
      closed = true;
      await outgoing.emptied();
      for (const relay of relays) relay.hangUp();
    },
  };
}
