// localStorage and IndexedDB, with their failures in plain words.

import { messageOf, wake } from "./page.js";
import { say } from "./words.js";

/** @param {unknown} thrown */
function inPlainWords(thrown) {
  switch (thrown instanceof DOMException && thrown.name) {
    case "QuotaExceededError":
      return say("storage-full");
    case "SecurityError":
    case "InvalidStateError":
      return say("storage-blocked");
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

let hasAskedToPersist = false;

/**
 * Without this, a browser that is short of room may clear the site. Firefox puts the question to
 * the player, so it waits until there is a deck or a score to lose.
 */
function askToPersist() {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    // A page that is not served securely has no such thing.
    navigator.storage?.persist?.().catch(() => {});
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
  if (key.startsWith("parlour/scores/")) {
    askToPersist();
  }
}

/** @param {string} key */
export function remove(key) {
  withStorage((storage) => storage.removeItem(key));
}

const FILES = "files";

/** @type {string | undefined} */
let failure;

/** @param {string} sentence */
function report(sentence) {
  failure = sentence;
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

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * A browser may close the connection of a page in the background, as Safari does, and says so only
 * by failing. So whatever fails is tried once more on a new one.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} act
 * @returns {Promise<T>}
 */
async function withLibrary(act) {
  try {
    connection ??= await openLibrary();
    return await act(connection);
  } catch {
    connection?.close();
    connection = undefined;
    connection = await openLibrary();
    return act(connection);
  }
}

/**
 * Whether a file is one that lists a deck's pairs. The pictures and sounds are read only as they
 * are needed, since a library may have hundreds of megabytes of them.
 * @param {string} name
 */
function isIndex(name) {
  return name.endsWith(".json");
}

/** @returns {Promise<Map<string, Uint8Array | null>>} Every file, with the bytes of each index. */
export async function readFiles() {
  try {
    return await withLibrary(async (database) => {
      const files = database.transaction(FILES).objectStore(FILES);
      const names = (await outcomeOf(files.getAllKeys())).map(String);
      const contents = names.map((name) => (isIndex(name) ? outcomeOf(files.get(name)) : null));
      const loaded = await Promise.all(contents);
      return new Map(names.map((name, index) => [name, loaded[index]]));
    });
  } catch (error) {
    report(say("storage-unreadable", { why: inPlainWords(error) }));
    return new Map();
  }
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export async function readFile(name) {
  const read = (/** @type {IDBDatabase} */ database) =>
    outcomeOf(database.transaction(FILES).objectStore(FILES).get(name));
  const contents = await withLibrary(read).catch((error) => {
    throw new Error(inPlainWords(error));
  });
  // Another tab may have removed it. An empty file is found to be no picture or sound.
  return contents ?? new Uint8Array();
}

/**
 * Every file whose name starts with `cleared` is deleted, and then others are written.
 * @typedef {{cleared: string | undefined, written: Map<string, Uint8Array>}} Change
 */

/**
 * These are kept together or not at all, since a renamed deck's old name must not go before its
 * new one is safe. If they fail, they are tried again with the next.
 * @type {Change[]}
 */
const unkept = [];
let keeping = Promise.resolve();
/** Whether the last attempt failed. The player is told only of the first in a row. */
let isFailing = false;

addEventListener("beforeunload", (event) => {
  const holdsWork = (/** @type {Change} */ { written }) =>
    [...written.keys()].some((name) => /^(decks|answers|homework)\//.test(name));
  if (unkept.some(holdsWork)) {
    event.preventDefault();
  }
});

/**
 * @param {string | undefined} cleared
 * @param {Map<string, Uint8Array>} written
 */
export function changeFiles(cleared, written) {
  // What is waiting and is now outdated must not keep the store too full for the rest.
  for (const earlier of unkept) {
    for (const name of earlier.written.keys()) {
      if (written.has(name) || (cleared && name.startsWith(cleared))) {
        earlier.written.delete(name);
      }
    }
  }
  unkept.push({ cleared, written });
  if ([...written.keys()].some((name) => !name.startsWith("media"))) {
    askToPersist();
  }
  keeping = keeping.then(attempt).catch((error) => {
    if (!isFailing) {
      report(say("storage-failing", { why: inPlainWords(error) }));
    }
    isFailing = true;
  });
}

/** Settles once every change so far is stored, or has failed to be. */
export function allStored() {
  const outcome = keeping.then(attempt);
  keeping = outcome.catch(() => {});
  return outcome.catch((error) => {
    throw new Error(say("storage-refused", { why: inPlainWords(error) }));
  });
}

async function attempt() {
  if (unkept.length > 0) {
    await withLibrary(keepChanges);
    isFailing = false;
  }
}

/**
 * Copying a whole album into a transaction at once would hold the page still, so each large file
 * is waited for.
 * @param {IDBObjectStore} files
 * @param {Change[]} changes
 */
async function requestAll(files, changes) {
  const LARGE = 50_000;
  for (const { cleared, written } of changes) {
    if (cleared) {
      files.delete(IDBKeyRange.bound(cleared, `${cleared}\uffff`));
    }
    for (const [name, contents] of written) {
      const request = files.put(contents, name);
      if (contents.length > LARGE) {
        await outcomeOf(request);
      }
    }
  }
}

/** @param {IDBDatabase} database */
async function keepChanges(database) {
  // A change that is made meanwhile takes files out of those that are waiting.
  const changes = unkept.map(({ cleared, written }) => ({ cleared, written: new Map(written) }));
  const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    requestAll(transaction.objectStore(FILES), changes).catch((error) => {
      // One that has failed by itself is being aborted already.
      if (!transaction.error) {
        reject(error);
        transaction.abort();
      }
    });
  });
  const withoutMedia = (/** @type {Change} */ { cleared, written }) => ({
    cleared,
    written: new Map([...written].map(([name, bytes]) => [name, isIndex(name) ? bytes : null])),
  });
  otherTabs.postMessage(unkept.splice(0, changes.length).map(withoutMedia));
}

/** @type {Change[]} */
const foreign = [];

// Or a tab could keep a deck over one of the same name that it had never seen.
const otherTabs = new BroadcastChannel("parlour/library");
otherTabs.onmessage = ({ data }) => {
  foreign.push(...data);
  wake();
};

/** The next change that another tab has kept. */
export function takeForeignChange() {
  return foreign.shift();
}
