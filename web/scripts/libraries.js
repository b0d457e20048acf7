// What a shared table needs from other people. The builder bundles it all under this name.
export { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
export { managedNonce } from "@noble/ciphers/utils.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { hkdf } from "@noble/hashes/hkdf.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
export { generate as qrCode } from "lean-qr";
export { default as mqtt } from "mqtt";
