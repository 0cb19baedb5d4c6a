// Files that are chosen, dropped, pasted or fetched, and those that are downloaded.

import { scaled } from "./media.js";
import { canvas, messageOf, wake } from "./page.js";
import { pastedText } from "./paste.js";
import { say } from "./words.js";

/** A file that has not been read. */
class UnreadFile {
  /**
   * @param {string} path The folder that was brought, if any, a slash, and the name within it.
   * @param {Blob} blob
   */
  constructor(path, blob) {
    this.path = path;
    this.size = blob.size;
    this.blob = blob;
  }

  /** @param {number} longestSide What a photo is scaled down to. */
  async read(longestSide) {
    const isLargePhoto = this.blob.type === "image/jpeg" && this.size > 400_000;
    // An album of whole photos would not fit in a phone's memory. If the browser cannot decode one,
    // the program says what is wrong with it.
    if (isLargePhoto) {
      const bytes = await scaled(this.blob, longestSide).catch(() => undefined);
      return bytes ?? new Uint8Array(await this.blob.arrayBuffer());
    }
    const drawn = await drawnIfNeeded(this.blob, longestSide).catch(() => null);
    return new Uint8Array(await (drawn ?? this.blob).arrayBuffer());
  }
}

/**
 * The program has no fonts to draw an SVG's words in, so the browser draws such a one. As an
 * image, it runs no script and fetches nothing.
 * @param {Blob} file
 * @param {number} longestSide
 */
async function drawnIfNeeded(file, longestSide) {
  const isDrawing = file.type === "image/svg+xml" && file.size <= 10_000_000;
  if (!isDrawing || !/<(text|image)\b/.test(await file.text())) {
    return null;
  }
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // A drawing need not have a size of its own.
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const factor = longestSide / Math.max(width, height);
  const sheet = document.createElement("canvas");
  [sheet.width, sheet.height] = [width, height].map((side) =>
    Math.max(1, Math.round(side * factor)),
  );
  const brush = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));

  brush.drawImage(image, 0, 0, sheet.width, sheet.height);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => sheet.toBlob(resolve, "image/png"));
  // Safari counts a canvas against a small allowance until it is emptied.
  sheet.width = 0;
  return blob;
}

/** @param {FileList | null} files */
function offersOf(files) {
  return [...(files ?? [])].map(
    (file) => new UnreadFile(file.webkitRelativePath || file.name, file),
  );
}

/**
 * @param {"file" | "files" | "folder"} what
 * @param {string} endings
 * @returns {Promise<UnreadFile[]>}
 */
export function choose(what, endings) {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = endings;
  input.multiple = what === "files";
  input.webkitdirectory = what === "folder";
  input.hidden = true;
  // Safari sends no events to one that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(offersOf(input.files));
      input.remove();
      canvas().focus();
    };
    input.click();
  });
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @returns {AsyncGenerator<UnreadFile>}
 */
async function* walk(entry, path) {
  if (entry.isFile) {
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    yield new UnreadFile(path, await new Promise((resolve, reject) => leaf.file(resolve, reject)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch.filter(({ name }) => !name.startsWith("."))) {
      yield* walk(child, `${path}/${child.name}`);
    }
  }
}

/** @param {DataTransfer} transfer It is emptied when its event ends, so before the first await. */
async function unpack(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    return offersOf(transfer.files);
  }
  const offers = [];
  for (const entry of entries) {
    // Several things together are in no one folder.
    for await (const offer of walk(entry, entries.length > 1 ? `/${entry.name}` : entry.name)) {
      offers.push(offer);
    }
  }
  if (offers.length === 0) {
    throw new Error(say("page-empty-folder"));
  }
  return offers;
}

/** @type {Promise<UnreadFile[]>[]} */
const offered = [];

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  if (transfer?.files.length) {
    offered.push(unpack(transfer));
    wake();
  }
}

// These listen on the way down, since eframe lets nothing back up.
addEventListener("drop", (event) => receive(event.dataTransfer), { capture: true });
addEventListener(
  "paste",
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  ({ clipboardData }) => clipboardData?.getData("text") || receive(clipboardData),
  { capture: true },
);

/** The next files to have been dropped or pasted. */
export function takeOffered() {
  return offered.shift();
}

/** Offers the list that the player has copied, as if it were a file that they had dropped. */
export async function pasteList() {
  const text = await pastedText();
  if (text) {
    offered.push(Promise.resolve([new UnreadFile(say("pasted-text"), new Blob([text]))]));
    wake();
  }
}

/** @param {string} path In which ? and # are part of the name. */
function escaped(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} name A path, or a whole address. */
function addressOf(name) {
  const isAddress = /^([a-z][a-z\d+.-]*:)?\/\//i.test(name);
  try {
    return new URL(isAddress ? name : escaped(name), location.href);
  } catch {
    return undefined;
  }
}

/** The addresses of the deck that a link has led to, and of its files. @type {URL[]} */
const linked = [];

/** At a first visit they come before there is a service worker to keep them for when there is no network. */
export async function fetchLinkedAgain() {
  for (const address of linked) {
    await fetch(address, { mode: "same-origin" }).catch(() => {});
  }
}

/**
 * Fetches a file of this site and of no other, even by way of a redirect.
 * @param {string} name A path, in which ? and # are part of the name, or a whole address.
 */
export async function fetchOwn(name) {
  const refusal = (/** @type {string} */ why) => new Error(say("link-refused", { name, why }));
  const address = addressOf(name);
  if (!address || address.origin !== location.origin) {
    throw refusal(say("link-other-site"));
  }
  try {
    // A teacher who mends a word expects the class to see it.
    const response = await fetch(address, { mode: "same-origin", cache: "no-cache" });
    if (!response.ok) {
      const status = String(response.status);
      throw new Error(status === "404" ? say("link-missing") : say("link-status", { status }));
    }
    linked.push(address);
    const file = name.split("/").findLast(Boolean) ?? say("link-unnamed");
    return [new UnreadFile(file, await response.blob())];
  } catch (error) {
    const isUnreachable = error instanceof TypeError;
    throw refusal(isUnreachable ? say("link-unreachable") : messageOf(error));
  }
}

/**
 * Fetches those of the files that a list names which are there. The program has refused any name
 * that leads out of the list's folder.
 * @param {string} list What `fetchOwn` was given.
 * @param {string[]} names
 */
export async function fetchBeside(list, names) {
  /** A list of file names may be only a list of words, and each name costs a request. */
  const [most, atOnce, missesAtFirst] = [2000, 12, 24];
  const fetchOne = async (/** @type {string} */ name) => {
    const address = new URL(`./${escaped(name)}`, addressOf(list));
    const response = await fetch(address, { mode: "same-origin" }).catch(() => null);
    // Some hosts answer with their front page for whatever they do not have.
    const isThere = response?.ok && !response.headers.get("Content-Type")?.includes("text/html");
    if (!isThere) {
      return [];
    }
    linked.push(address);
    return [new UnreadFile(`/${name}`, await response.blob())];
  };
  const wanted = [...new Set(names)].slice(0, most);
  /** @type {UnreadFile[]} */
  const found = [];
  for (let at = 0; at < wanted.length && (found.length > 0 || at < missesAtFirst); at += atOnce) {
    found.push(...(await Promise.all(wanted.slice(at, at + atOnce).map(fetchOne))).flat());
  }
  return found;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
