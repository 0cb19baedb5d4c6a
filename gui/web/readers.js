// The code and the data that are fetched only when something needs them.

import { say } from "./words.js";

/**
 * As much of sql.js as is used.
 * @typedef {string | number | Uint8Array | null} Value
 * @typedef {{ exec(sql: string): { values: Value[][] }[], close(): void }} Database
 * @typedef {{ Database: new (bytes: Uint8Array) => Database }} Sqlite
 */

/** @type {typeof import("./later/rare.js") | undefined} */
let rare;
/** @type {Sqlite | undefined} */
let sqlite;

/** A browser remembers that a module failed, so each new try has to be at a new address. */
let failures = 0;

/** @param {string} file */
function later(file) {
  return new URL(`later/${file}${failures ? `?${failures}` : ""}`, import.meta.url).href;
}

/** @param {string} name */
export function isFetched(name) {
  return (name === "sqlite" ? sqlite : rare) !== undefined;
}

/** @param {string} name */
export async function fetchReader(name) {
  try {
    if (name === "sqlite") {
      const { default: start } = await import(later("sqlite.js"));
      sqlite = await start({ locateFile: () => later("sqlite.wasm") });
    } else {
      const module = await import(later("rare.js"));
      await module.default();
      rare = module;
    }
  } catch (error) {
    failures += 1;
    throw error;
  }
}

/** @param {string} name The words of a language, the pictures of the topics, or the page for homework. */
export async function fetchData(name) {
  const response = await fetch(later(name)).catch(() => null);
  // Some hosts answer with their front page for whatever they do not have.
  const isPage = response?.headers.get("Content-Type")?.includes("text/html");
  if (!response?.ok || (isPage && !name.endsWith(".html"))) {
    throw new Error(say("page-unfetched"));
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {string} name
 * @param {string} settings
 * @param {Uint8Array} bytes
 */
export function readRare(name, settings, bytes) {
  const output = rare?.read(name, settings, bytes);
  if (output === undefined) {
    throw new Error(`there is no reader called ${name}`);
  }
  return output;
}

/** @param {Uint8Array} bytes */
export function openDatabase(bytes) {
  const { Database } = /** @type {Sqlite} */ (sqlite);
  const database = new Database(bytes);
  try {
    // Anki's tables mention a collation of its own, which sql.js cannot be given. Nothing here is
    // sorted by it. A view could be made to run for ever.
    database.exec(`
      PRAGMA writable_schema = ON;
      DELETE FROM sqlite_master WHERE type IN ('index', 'view', 'trigger') AND sql IS NOT NULL;
      UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
      PRAGMA writable_schema = RESET;
    `);
  } catch (error) {
    database.close();
    throw error;
  }
  const asText = (/** @type {Value} */ value) =>
    value instanceof Uint8Array ? new TextDecoder().decode(value) : String(value ?? "");
  return {
    /** @param {string} query */
    rows: (query) =>
      JSON.stringify(database.exec(query)[0]?.values.map((row) => row.map(asText)) ?? []),
    close: () => database.close(),
  };
}
