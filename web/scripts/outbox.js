// Sends packets at once, until they come faster than a hosted broker allows. Then they queue.

/** @typedef {{topic: string, bytes: Uint8Array, keep: boolean}} Packet with no bytes, it clears */

const MOST = 10;
/** A second, and a little for a network that bunches packets up. */
const PERIOD = 1100;

/** Someone may be waiting for a last word, so it is sent even if it is then cleared.
 * @param {Packet} later @param {Packet} earlier */
const supersedes = (later, earlier) => later.bytes.length > 0 && (later.keep || !earlier.keep);

/** @param {(packet: Packet) => void} send */
export function outbox(send) {
  /** @type {Packet[]} */
  const queue = [];
  /** When the last few were sent, oldest first. */
  const sent = Array(MOST).fill(-Infinity);
  let timer = 0;
  let onEmpty = () => {};

  function flush() {
    clearTimeout(timer);
    while (queue.length > 0) {
      const wait = sent[0] + PERIOD - performance.now();
      if (wait > 0) {
        timer = window.setTimeout(flush, wait);
        return;
      }
      send(queue.splice(0, 1)[0]);
      sent.shift();
      sent.push(performance.now());
    }
    onEmpty();
  }

  return {
    /** @param {Packet} packet */
    add(packet) {
      const last = queue.map((each) => each.topic).lastIndexOf(packet.topic);
      // It takes the earlier one's turn, so that a busy topic is not always at the back.
      if (last >= 0 && supersedes(packet, queue[last])) queue[last] = packet;
      else queue.push(packet);
      flush();
    },

    /** @returns {Promise<void>} */
    emptied: () =>
      new Promise((resolve) => {
        onEmpty = resolve;
        flush();
      }),
  };
}
