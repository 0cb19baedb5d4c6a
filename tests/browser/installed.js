// Finds the browsers that are installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const places = process.env.PATH.split(delimiter);
  return names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
}

export function findChromium() {
  const found = onPath("chromium", "chromium-browser", "google-chrome");
  return process.env.CHROMIUM ?? found ?? assert.fail("install Chromium, or set CHROMIUM");
}

export function findFirefox() {
  const found = onPath("firefox-esr", "firefox");
  return process.env.FIREFOX ?? found ?? assert.fail("install Firefox, or set FIREFOX");
}
