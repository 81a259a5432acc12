/**
 * Shows PyScript an IndexedDB that is empty and answers at once.
 * @returns {() => void} what puts the real one back
 */
export function hideIndexedDB() {
  /** @param {unknown} result */
  function answer(result) {
    /** @type {{ onsuccess?: (event: object) => void }} */
    const request = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => {
    if (real) Object.defineProperty(window, "indexedDB", real);
    else Reflect.deleteProperty(window, "indexedDB");
  };
}
