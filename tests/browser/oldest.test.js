// The page's scripts, against the oldest browsers that it is meant for.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { OLDEST, tooNew } from "./oldest.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the check knows what is too new", () => {
  const uses = [
    "URL.canParse(address)",
    "new Intl.Segmenter()",
    "new OffscreenCanvas(1, 1)",
    "Promise.withResolvers()",
    "text.toWellFormed()",
    "/(?<=a)b/",
  ];
  for (const use of uses) {
    assert.equal(tooNew(use).length, 1, use);
    assert.deepEqual(tooNew(`// optional: it is tested for\n${use}`), []);
  }
  assert.deepEqual(tooNew("new URL(list.findLast(Boolean))"), []);
});

test("no script needs more than the oldest browsers have", () => {
  const pages = { "../../gui/web": [], "../../room/page": ["token", "badge", "results"] };
  for (const [folder, ownFields] of Object.entries(pages)) {
    const names = readdirSync(new URL(folder, import.meta.url));
    for (const name of names.filter((name) => name.endsWith(".js"))) {
      assert.deepEqual(tooNew(read(`${folder}/${name}`), ownFields), [], name);
    }
  }
});

test("the docs name those browsers", () => {
  const { chrome, firefox, safari } = OLDEST;
  const docs = read("../../docs/reference/browser.md").replaceAll("\n", " ");
  assert.ok(docs.includes(`Safari ${safari}, Chrome and Edge ${chrome}, and Firefox ${firefox}`));
});
