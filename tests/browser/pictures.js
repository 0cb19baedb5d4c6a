// Makes the manual's picture of a pupil's phone. `cargo xtask pictures` runs this.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./installed.js";
import { host } from "./program.js";

const WORDS = "el perro,dog\nel gato,cat\nel caballo,horse\nla vaca,cow\nla oveja,sheep\n";
const PICTURE = fileURLToPath(new URL("../../docs/pictures/guide-phone.png", import.meta.url));

test("a pupil's phone at a quiz", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-pictures-"));
  const browser = await chromium.launch({ executablePath: findChromium() });
  writeFileSync(join(folder, "words.csv"), WORDS);
  const options = [join(folder, "words.csv"), "--activity=quiz", "--nicknames", "--seed=1"];
  const room = await host(t, join(folder, "data"), options);
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

  const phone = {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const [teacher, pupil] = [await browser.newPage(), await browser.newPage(phone)];
  await teacher.goto(room.teacher);
  await pupil.goto(room.join);
  await pupil.getByRole("button", { name: "Join" }).click();
  await pupil.locator(".logo").waitFor();
  await teacher.getByRole("button", { name: "Start" }).click();
  await pupil.locator(".choice").first().waitFor();
  await pupil.screenshot({ path: PICTURE, animations: "disabled" });
});
