// Messages become ciphertext on a topic, and back. Only the host and one guest share each key.
import {
  bytesToHex,
  hexToBytes,
  hkdf,
  managedNonce,
  sha256,
  utf8ToBytes,
  x25519,
  xchacha20poly1305,
} from "./libraries.js";

/**
 * @typedef {object} Connection all in hex
 * @property {string} secret from the invitation
 * @property {string} key this page's private key
 * @property {string | null} host the host's public key, or null if this page is the host
 *
 * @typedef {{up: Uint8Array, down: Uint8Array}} Keys
 */

/** The most padded bytes in a message to the host, and in one from the host. */
const LONGEST = { up: 2 * 1024, down: 128 * 1024 };
const NONCE_AND_TAG = 24 + 16;
const BLOCK = 256;
const END_OF_TEXT = 0x80;
/** Anyone with the invitation can make up any number of keys. */
const PAIRS_KEPT = 32;

const cipher = managedNonce(xchacha20poly1305);

/** Without this, a message's length would tell a bid from a card. @param {string} text */
function pad(text) {
  const bytes = utf8ToBytes(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 1) / BLOCK) * BLOCK);
  padded.set(bytes);
  padded[bytes.length] = END_OF_TEXT;
  return padded;
}

/** @param {Uint8Array} padded */
const unpad = (padded) =>
  new TextDecoder("utf-8", { fatal: true }).decode(
    padded.subarray(0, padded.lastIndexOf(END_OF_TEXT)),
  );

/** @param {Connection} connection */
export function sealer({ secret, key, host }) {
  /** @param {Uint8Array} material @param {string} purpose */
  const derive = (material, purpose) =>
    hkdf(sha256, material, hexToBytes(secret), utf8ToBytes(`spades 1 ${purpose}`), 32);
  const own = bytesToHex(x25519.getPublicKey(hexToBytes(key)));
  const table = `spades/${bytesToHex(derive(new Uint8Array(), "topic").subarray(0, 16))}`;
  const outward = host ? "up" : "down";
  const inward = host ? "down" : "up";
  const incoming = new RegExp(`^${table}/${inward}/(${host ? own : "[0-9a-f]{64}"})$`);
  /** The most recently used come last. @type {Map<string, Keys>} */
  const pairs = new Map();

  /** @param {string} other @returns {Keys} */
  function agree(other) {
    const shared = x25519.getSharedSecret(hexToBytes(key), hexToBytes(other));
    const pair = host ? `${other} ${own}` : `${own} ${other}`;
    return { up: derive(shared, `up ${pair}`), down: derive(shared, `down ${pair}`) };
  }

  /** Null if the other's key or message is no good, and then nothing is kept.
   * @template T @param {string} other @param {(keys: Keys) => T} use */
  function withKeys(other, use) {
    try {
      const keys = pairs.get(other) ?? agree(other);
      const result = use(keys);
      pairs.delete(other);
      pairs.set(other, keys);
      if (pairs.size > PAIRS_KEPT) pairs.delete([...pairs.keys()][0]);
      return result;
    } catch {
      return null;
    }
  }

  return {
    own,
    sign: `${table}/open`,
    inbox: `${table}/${inward}/${host ? own : "+"}`,

    /** @param {string} peer */
    topics: (peer) => ({
      written: `${table}/${outward}/${host ? own : peer}`,
      read: `${table}/${inward}/${host ? own : peer}`,
    }),

    /** @param {string} to @param {string} text */
    seal: (to, text) => withKeys(to, (keys) => cipher(keys[outward]).encrypt(pad(text))),

    /** @param {string} topic @param {Uint8Array} sealed */
    open(topic, sealed) {
      const guest = incoming.exec(topic)?.[1];
      if (!guest || sealed.length > LONGEST[inward] + NONCE_AND_TAG) return null;
      const from = host ?? guest;
      return withKeys(from, (keys) => ({
        from,
        text: unpad(cipher(keys[inward]).decrypt(sealed)),
      }));
    },
  };
}
