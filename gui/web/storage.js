// localStorage and IndexedDB, with their failures in plain words.

import { messageOf, wake } from "./page.js";

/** @param {unknown} thrown */
function inPlainWords(thrown) {
  switch (thrown instanceof DOMException && thrown.name) {
    case "QuotaExceededError":
      return "the browser’s storage is full";
    case "SecurityError":
    case "InvalidStateError":
      return "the browser is blocking this site’s storage";
    default:
      return messageOf(thrown);
  }
}

/**
 * @template T
 * @param {(storage: Storage) => T} act
 * @returns {T}
 */
function withStorage(act) {
  try {
    // Some browsers block it by leaving it out.
    if (!window.localStorage) {
      throw new DOMException("", "SecurityError");
    }
    return act(localStorage);
  } catch (error) {
    throw new Error(inPlainWords(error));
  }
}

export function keys() {
  return withStorage((storage) => Object.keys(storage));
}

/** @param {string} key */
export function get(key) {
  return withStorage((storage) => storage.getItem(key) ?? undefined);
}

/**
 * @param {string} key
 * @param {string} value
 */
export function set(key, value) {
  withStorage((storage) => storage.setItem(key, value));
}

/** @param {string} key */
export function remove(key) {
  withStorage((storage) => storage.removeItem(key));
}

const FILES = "files";

/** @type {string | undefined} */
let failure;

/** @param {unknown} thrown */
function report(thrown) {
  failure = inPlainWords(thrown);
  wake();
}

/** Why the library could not be read or kept, once. */
export function takeFailure() {
  const why = failure;
  failure = undefined;
  return why;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openLibrary() {
  const request = indexedDB.open("parlour", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const database = await outcomeOf(request);
  // Or a later release in another tab would wait for this one to close.
  database.onversionchange = () => database.close();
  return database;
}

const library = openLibrary();
// Its failure is reported by whatever uses it.
library.catch(() => {});

/** @returns {Promise<Map<string, Uint8Array>>} */
export async function readFiles() {
  try {
    const files = (await library).transaction(FILES).objectStore(FILES);
    const [names, contents] = await Promise.all([
      outcomeOf(files.getAllKeys()),
      outcomeOf(files.getAll()),
    ]);
    return new Map(names.map((name, index) => [String(name), contents[index]]));
  } catch (error) {
    report(error);
    return new Map();
  }
}

/**
 * Deletes the files whose names start with `cleared`, and writes others, all or nothing.
 * @param {string | undefined} cleared
 * @param {Map<string, Uint8Array>} written
 */
export async function changeFiles(cleared, written) {
  /** @type {IDBTransaction | undefined} */
  let change;
  try {
    change = (await library).transaction(FILES, "readwrite", { durability: "strict" });
    change.onabort = () => change?.error && report(change.error);
    const files = change.objectStore(FILES);
    if (cleared !== undefined) {
      files.delete(IDBKeyRange.bound(cleared, `${cleared}\uffff`));
    }
    for (const [name, contents] of written) {
      files.put(contents, name);
    }
  } catch (error) {
    report(error);
    change?.abort();
  }
}
