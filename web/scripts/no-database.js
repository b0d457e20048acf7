// PyScript opens IndexedDB as it starts, and never finishes if site data is blocked. The game
// keeps nothing there, so it is given an empty database.

/** @param {unknown} result */
function request(result) {
  const pending = { onsuccess: (/** @type {unknown} */ _) => {} };
  queueMicrotask(() => pending.onsuccess({ target: { result } }));
  return pending;
}

const store = { getAllKeys: () => request([]), clear: () => request(undefined) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

Object.defineProperty(globalThis, "indexedDB", { value: { open: () => request(database) } });
