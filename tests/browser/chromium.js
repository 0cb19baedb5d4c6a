// Finds the browser that is installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium() {
  const places = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("install Chromium, or set CHROMIUM");
}
