// The hosted page: sharing, collecting, printing, and going on with no network.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { fixtures, folder, site, start, stop, terminal, visit } from "./harness.js";
import { answer, begin, finish, see, WORDS } from "./pupil.js";

const ROWS = Object.entries(WORDS).map((pair) => pair.join("\t"));
const LIST = { "words.txt": `#html:false\n${ROWS.join("\n")}` };

before(() => start([]));
after(stop);

async function preview(visitor, files = LIST) {
  await visitor.choose("Your decks");
  await visitor.drop(files);
  await visitor.hear(/Keep/);
}

test("a link and a file from the page have the same results, which outlast a reload", async (test) => {
  const teacher = await visit(test, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await preview(teacher);
  await teacher.choose("Share");
  const downloading = teacher.page.waitForEvent("download");
  await teacher.choose("One file");
  const file = join(folder, "from the page.html");
  await (await downloading).saveAs(file);
  await teacher.choose("Share");
  await teacher.choose("A link or QR code");
  await teacher.choose("Copy link");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site}index.html#homework=`), link);
  await teacher.press("Escape", "Escape");

  const [sent, fetched] = [{}, []];
  for (const [name, address] of [
    ["Ana", link],
    ["Ben", pathToFileURL(file).href],
  ]) {
    const pupil = await teacher.page.context().newPage();
    pupil.on("request", (request) => fetched.push(request.url()));
    await pupil.goto(address);
    await begin(pupil, name);
    await answer(pupil, name === "Ana");
    await finish(pupil);
    sent[`${name}.txt`] = await pupil.getByLabel("Your code").inputValue();
    await pupil.close();
  }
  assert.deepEqual(
    fetched.filter((address) => address.endsWith(".wasm")),
    [],
  );

  await teacher.drop({ ...sent, "Ben again.txt": sent["Ben.txt"] });
  await teacher.hear(/2 results were collected\. One had been handed in already/);
  await teacher.see("3 of 4 right first time");
  await teacher.reload();
  await teacher.see(/Quiz, 2 pupils/);
});

test("a link has its emoji from the site, and one that was cut short says so", async (test) => {
  const link = terminal(["deck", "share", "toys", "--activity=quiz", `--link=${site}`]).trim();
  const { page } = await visit(test);
  await page.goto(link);
  await begin(page, "Ana");
  assert.match(await page.locator(".prompt img").getAttribute("src"), /^data:image\/svg.*path/);
  await page.goto(page.url().slice(0, -20));
  await see(page, "This homework has been cut short");
});

test("Print in the preview opens the browser's dialog on the cards, with their photos cropped", async (test) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.print = () => {
        const count = (selector) => document.querySelectorAll(selector).length;
        const widthOf = async ({ href }) => {
          const image = Object.assign(new Image(), { src: href.baseVal });
          await image.decode();
          return image.width;
        };
        Promise.all([...document.querySelectorAll("image")].map(widthOf)).then(([cut, whole]) => {
          top.printed = { cards: count(".card"), backs: count(".back"), share: cut / whole };
        });
      };
    });
  const visitor = await visit(test, "", { prepare });
  const photo = (name) => [name, readFileSync(join(fixtures, "decks/phone", name))];
  const list = "Front,Back,Front crop\nred.heic,rot,0 0 500 500\nblue.heic,blau,\n";
  await preview(visitor, {
    "deck.csv": list,
    ...Object.fromEntries(["red.heic", "blue.heic"].map(photo)),
  });
  await visitor.choose("Print");
  await visitor.choose("Backs: On");
  await visitor.choose("Print");
  const printed = await (await visitor.page.waitForFunction(() => window.printed)).jsonValue();
  assert.deepEqual(printed, { cards: 4, backs: 4, share: 0.5 });
});

/** Serves a copy of the site from a folder of a host, which can be taken down or given a new release. */
async function hostACopy(test) {
  const copy = join(folder, "copy");
  cpSync(join(process.env.CARGO_TARGET_DIR ?? "../../target", "test-site"), copy, {
    recursive: true,
  });
  writeFileSync(join(copy, "words.txt"), LIST["words.txt"]);
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const host = { isUp: true };
  const server = createServer(({ url, socket }, response) => {
    if (!host.isUp) return socket.destroy();
    // Many hosts take the ending off a page's name.
    if (url.endsWith(".html")) return response.writeHead(301, { Location: url.slice(0, -5) }).end();
    const name = url.replace(/^\/games\/|\?.*/g, "") || "index";
    const path = join(
      copy,
      name.includes(".") || name.startsWith("licences") ? name : `${name}.html`,
    );
    response.writeHead(existsSync(path) ? 200 : 404, {
      "Content-Type": types[extname(path)] ?? "text/plain",
    });
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  host.address = `http://127.0.0.1:${server.address().port}/games/`;
  host.release = () => {
    const old = readdirSync(copy).find((name) => name.startsWith("app-"));
    renameSync(join(copy, old), join(copy, "app-next"));
    for (const name of [
      "index.html",
      "homework.html",
      "manifest.webmanifest",
      "service-worker.js",
    ]) {
      const text = readFileSync(join(copy, name), "utf8").replaceAll(old, "app-next");
      writeFileSync(join(copy, name), text.replace('RELEASE = "', 'RELEASE = "next'));
    }
  };
  return host;
}

test("the page can be installed, works with no network, and keeps its decks through an update", async (test) => {
  const [host, visitor] = [
    await hostACopy(test),
    await visit(test, "", { serviceWorkers: "allow" }),
  ];
  const open = async (query = "") => {
    await visitor.page.goto("about:blank");
    await visitor.page.goto(host.address + query);
    await visitor.started();
  };
  const until = async (isSo) => {
    while (!(await visitor.page.evaluate(isSo))) await visitor.page.waitForTimeout(100);
  };
  await open("?deck=words.txt");
  await until(async () => Boolean(await caches.match("words.txt")));
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const link = terminal(["deck", "share", "french", `--link=${host.address}`]).trim();
  await visitor.page.goto(link);
  await see(visitor.page, "Your name");

  host.isUp = false;
  await visitor.page.reload();
  await see(visitor.page, "Your name");
  await open("?deck=words.txt");
  await visitor.see(/words/);
  await open();
  // Markdown needs a program that the page has not used so far.
  await preview(visitor, { "verbs.md": "| a | b |\n|---|---|\n| ir | go |\n| ver | see |\n" });
  await visitor.choose("Keep");
  await visitor.libraryWritten();

  host.isUp = true;
  host.release();
  // A link to homework brings the new release too, although the page itself has yet to run it.
  await visitor.page.goto(link);
  await see(visitor.page, "Your name");
  await until(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));
  host.isUp = false;
  await visitor.page.goto("about:blank");
  await visitor.page.waitForTimeout(1000);
  await open();
  await until(
    async () => (await caches.keys()).filter((name) => name.includes("release")).length === 1,
  );
  await open();
  assert.match(await visitor.page.locator("script").getAttribute("src"), /^app-next/);
  await visitor.choose("Your decks");
  await visitor.see("verbs");
});
