// The page, a room's pages and homework in other languages, on phones held either way.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, openTab, start, stop, terminal, visit } from "./harness.js";
import { host } from "./program.js";

const TAGS = readdirSync(new URL("../../room/words", import.meta.url)).map((name) =>
  name.replace(".ftl", ""),
);
const PHONES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
];
const list = join(folder, "words.csv");

before(() => {
  writeFileSync(list, "Hund,dog\nKatze,cat\nBrücke,bridge\nشمس,sun\n");
  return start([]);
});
after(stop);

const languageOf = (page) => page.evaluate(() => [document.documentElement.lang, document.dir]);

test("the page follows the browser, fetches that language alone, and is changed at once", async (t) => {
  // A set, since a request that the service worker passes on is reported twice.
  const fetched = new Set();
  const note = (request) => request.url().endsWith(".ftl") && fetched.add(basename(request.url()));
  const prepare = (context) => context.on("request", note);
  const visitor = await visit(t, "", { locale: "es-MX", serviceWorkers: "allow", prepare });
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual([...fetched], ["es.ftl"]);
  assert.deepEqual(await languageOf(visitor.page), ["es", "ltr"]);

  await visitor.choose("Ajustes");
  await visitor.choose("Idioma");
  await visitor.choose("العربية");
  await visitor.see("الإعدادات");
  assert.deepEqual(await languageOf(visitor.page), ["ar", "rtl"]);

  await visitor.page.context().setOffline(true);
  await visitor.reload();
  assert.deepEqual(await languageOf(visitor.page), ["ar", "rtl"]);
  assert.deepEqual([...fetched], ["es.ftl", "ar.ftl"]);
});

test("a language that cannot be fetched is a message, and can be chosen again", async (t) => {
  const prepare = (context) => context.route("**/de.ftl", (route) => route.abort());
  const visitor = await visit(t, "", { prepare });
  await visitor.choose("Settings");
  await visitor.choose("Language");
  await visitor.choose("Deutsch");
  await visitor.hear(/Parlour cannot be shown in German: .* check the connection/);

  await visitor.page.context().unroute("**/de.ftl");
  await visitor.choose("Language");
  await visitor.choose("Deutsch");
  await visitor.see("Einstellungen");
});

/** Runs in the page, and returns whatever is too small, is cut off, or is a gap in a message. */
function faultsOnShow() {
  const faults = document.querySelector("main").textContent.match(/\{\$?\w+\}|undefined/g) ?? [];
  for (const element of document.querySelectorAll(
    "body *:not(.unseen, .unseen *, option, svg *)",
  )) {
    const { left, right, width, height } = element.getBoundingClientRect();
    const isControl = element.matches(
      "button, select, input:not([type=radio]), label:has([type=radio])",
    );
    const hasText = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    if (width < 2 || !(isControl || hasText)) continue;
    const isCut = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
    const isSmall = isControl && Math.min(width, height) < 43.5;
    if (left < -1 || right > innerWidth + 1 || isCut || isSmall)
      faults.push(element.outerHTML.slice(0, 120));
  }
  return faults;
}

async function faultsOnPhones(page, screen) {
  const faults = [];
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))),
    );
    const found = await page.evaluate(faultsOnShow);
    faults.push(...found.map((fault) => `${screen} at ${phone.width}: ${fault}`));
    if (process.env.PARLOUR_PICTURES) {
      const [tag] = await languageOf(page);
      await page.screenshot({
        path: `${process.env.PARLOUR_PICTURES}/${phone.width}-${tag}-${screen}.png`,
      });
    }
  }
  return faults;
}

for (const tag of TAGS) {
  test(`a room and homework fit a phone in ${tag}`, async (t) => {
    const room = await host(t, join(folder, tag), [list]);
    const [teacher, pupil] = [
      await openTab(t, room.teacher, { locale: tag }),
      await openTab(t, room.join, { locale: tag }),
    ];
    const faults = [];
    const look = async (page, selector, screen) => {
      await page.locator(selector).first().waitFor();
      assert.equal((await languageOf(page))[0], tag);
      faults.push(...(await faultsOnPhones(page, screen)));
    };
    await look(pupil, "#join", "joining");
    await pupil.locator("#name").fill("שרה");
    await pupil.keyboard.press("Enter");
    await look(pupil, ".logo", "waiting");
    for (const [place, game, control] of [
      [0, "memory", ".tile"],
      [1, "match", ".tile"],
      [2, "quiz", ".choice"],
      [3, "spell", ".typing"],
    ]) {
      await teacher.locator("#games label").nth(place).click();
      await teacher
        .locator("#games label")
        .nth(place)
        .locator(":checked")
        .waitFor({ state: "attached" });
      await teacher.locator("#start").click();
      await look(pupil, control, game);
      if (game === "spell") {
        await pupil.locator(".foot:not(.settling) button").first().click();
        await look(pupil, ".status.wrong", "marked");
        await look(teacher, "#end", "watching");
      }
      await teacher.locator("#end").click();
      await pupil.locator(".summary").waitFor();
    }
    await look(pupil, ".summary", "result");
    await look(teacher, "#again", "teaching");
    const said = await pupil.locator(".summary").textContent();
    assert.equal(/first time/.test(said), tag === "en", said);

    const file = join(folder, `${tag}.html`);
    terminal(["deck", "share", list, "--pairs=2", "--activity=quiz", `--to=${file}`]);
    await pupil.goto(pathToFileURL(file).href);
    await look(pupil, "#begin", "homework");
    await pupil.locator("#name").fill("Ana");
    await pupil.keyboard.press("Enter");
    const pressOn = () => {
      const next = document.querySelector(".foot .primary:not([hidden])");
      (next ?? document.querySelector(".choice .tile"))?.click();
      return document.querySelector(".summary");
    };
    await pupil.waitForFunction(pressOn, undefined, { polling: 100 });
    await look(pupil, ".hand-in", "handing-in");
    assert.equal(/first time/.test(await pupil.locator(".summary").textContent()), tag === "en");
    assert.deepEqual(faults, []);
  });
}

test("a pupil chooses a language, and a code may be typed in Arabic digits", async (t) => {
  const room = await host(t, join(folder, "chosen"), [list]);
  const pupil = await openTab(t, new URL(room.join).origin, { locale: "pl" });
  await pupil.getByLabel("Language").selectOption("ar");
  await pupil.locator("html[dir=rtl]").waitFor();
  await pupil.locator("#code").fill(room.code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]));
  await pupil.keyboard.press("Enter");
  await pupil
    .locator("#problem")
    .getByText(/\p{sc=Arab}/u)
    .waitFor();
  await pupil.locator("#name").fill("Ola");
  await pupil.keyboard.press("Enter");
  await pupil.locator(".logo").waitFor();
  await pupil.reload();
  await pupil.locator("html[lang=ar] .logo").waitFor();
});
