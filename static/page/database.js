// Texts that are too large for local storage, in IndexedDB. src/ui/database.rs is the other side.

const STORE = "texts";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => T} ask makes the requests, and returns what reads their results
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("ringfold");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = (await database).transaction(STORE, mode);
  const result = ask(transaction.objectStore(STORE));
  // A tab that closes now would otherwise take the write with it.
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return result();
}

/**
 * @param {string} prefix
 * @returns {Promise<[key: string, text: string][]>}
 */
export function readAll(prefix) {
  return transact("readonly", (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, texts] = [store.getAllKeys(range), store.getAll(range)];
    return () => keys.result.map((key, place) => /** @type {[string, string]} */ ([key, texts.result[place]]));
  });
}

/**
 * @param {string} key
 * @param {string} [text] none removes it
 * @returns {Promise<void>}
 */
export function write(key, text) {
  return transact("readwrite", (store) => {
    if (text === undefined) store.delete(key);
    else store.put(text, key);
    return () => {};
  });
}
