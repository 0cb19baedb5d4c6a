// What the page carries: its program, and in a file the homework with its pictures and sounds.

import { part } from "./dom.js";

/** @type {{ code?: string, assets?: Record<string, string>, is_scorm?: boolean, language?: string }} */
const carried = JSON.parse(part("homework").textContent || "{}");

/** A hosted page has none inside it, and finds it in its address. */
export const homeworkCode = carried.code ?? location.hash.match(/^#homework=([\w-]*)/)?.[1];

export const isScorm = Boolean(carried.is_scorm);

// Following a second link in the same tab would otherwise change nothing but the address.
addEventListener("hashchange", () => carried.code || location.reload());

/** The language of the teacher who made the file. */
export const teachersLanguage = carried.language ?? "";

/**
 * The Fluent source of what the page and its program say in a language, unless that is English.
 * @param {string} tag
 * @returns {string}
 */
export function translationFor(tag) {
  return JSON.parse(part("translations").textContent ?? "")[tag] ?? "";
}

export function programBytes() {
  const letters = atob(part("program").textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** The drawing of each emoji that the site has. @type {Map<string, string>} */
const drawings = new Map();

/** A link has no room for the pictures of emoji, so they come from the site that it leads to. */
export async function fetchEmoji() {
  if (carried.code) return;
  const response = await fetch(part("screen").dataset.pictures ?? "").catch(() => undefined);
  for (const line of response?.ok ? (await response.text()).split("\n") : []) {
    const [emoji, drawing] = line.split("\t");
    drawings.set(emoji, drawing);
  }
}

/**
 * An emoji that the site has no picture of is drawn in the device's own font.
 * @param {string} name
 */
function standInFor(name) {
  const emoji = name.match(/^emoji:([^<&]*)$/)?.[1];
  if (!emoji) return "data:,";
  const text = `<text x="50" y="80" font-size="80" text-anchor="middle">${emoji}\ufe0f</text>`;
  const inFont = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${text}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(drawings.get(emoji) ?? inFont)}`;
}

/**
 * Reads what the program tells, and puts an address in place of the name of each picture and sound.
 * @param {string} json
 * @returns {import("./types").InHomework}
 */
export function readTold(json) {
  return JSON.parse(json, (key, value) => {
    const isAsset = (key === "picture" || key === "sound") && typeof value === "string";
    return isAsset ? (carried.assets?.[value] ?? standInFor(value)) : value;
  });
}
