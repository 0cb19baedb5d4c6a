// Finds the browsers and their drivers that are installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment `variable` names, or else the first of these on the PATH. */
export function find(variable, ...names) {
  const places = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
  return process.env[variable] ?? found ?? assert.fail(`install ${names[0]}, or set ${variable}`);
}

export const findChromium = () => find("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => find("FIREFOX", "firefox-esr", "firefox");
