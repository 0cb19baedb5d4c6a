// Homework in a file and in a SCORM package, as the terminal program writes them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { findChromium, findFirefox } from "./installed.js";
import { buildProgram } from "./program.js";
import { answer, begin, finish, press, see, WORDS } from "./pupil.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-homework-"));

const browsers = {};
let program;

before(async () => {
  program = buildProgram();
  const rows = Object.entries(WORDS).map((pair) => pair.join("\t"));
  writeFileSync(join(folder, "words.txt"), `#html:false\n${rows.join("\n")}`);
  for (const name of ["red.heic", "blue.heic"]) {
    cpSync(
      new URL(`../fixtures/decks/phone/${name}`, import.meta.url),
      join(folder, "photos", name),
    );
  }
  browsers.Chromium = await chromium.launch({ executablePath: findChromium() });
  browsers.Firefox = await firefox.launch({
    channel: "moz-firefox",
    executablePath: findFirefox(),
  });
});

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  rmSync(folder, { recursive: true });
});

function parlour(test, options, input = "") {
  const env = { ...process.env, PARLOUR_HOME: join(folder, test.name) };
  return execFileSync(program, options, {
    cwd: folder,
    env,
    input,
    stdio: "pipe",
    encoding: "utf8",
  });
}

/** The address of a file of homework. */
function share(test, options) {
  parlour(test, ["deck", "share", ...options.split(" "), "--to=homework.html", "--replace"]);
  return pathToFileURL(join(folder, "homework.html")).href;
}

/** A new phone, whose page must have had no error by the end of the test. */
async function open(test, address, { browser = "Chromium", prepare, ...options } = {}) {
  const viewport = { width: 360, height: 640 };
  const context = await browsers[browser].newContext({ viewport, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (said) => /Security.Policy/.test(said.text()) && errors.push(said.text()));
  page.on(
    "request",
    (sent) => /^http/.test(sent.url()) && /^file/.test(address) && errors.push(sent.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(address);
  return page;
}

function withoutStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
}

for (const browser of ["Chromium", "Firefox"]) {
  test(`a file plays in ${browser}, with storage or without, and is handed in`, async (test) => {
    const address = share(test, "words.txt --activity spell");
    const first = await open(test, address, { browser });
    await press(first, "Start");
    await see(first, "Give your name.");
    await begin(first, "Zoë");
    const missed = await answer(first, false);
    await answer(first);
    await first.reload();
    await press(first, "Go on as Zoë");
    await first.locator("#count").getByText("1 of 4").waitFor();
    await finish(first);
    await see(first, "3 of 4 right first time.");

    const second = await open(test, address, { browser, prepare: withoutStorage });
    await see(second, "This browser keeps nothing here");
    await begin(second, "=Sam");
    await finish(second);
    const codes = [first, second, first].map((page) => page.getByLabel("Your code").inputValue());
    const pasted = (await Promise.all(codes)).join("\n");
    const { pupils, pairs } = JSON.parse(parlour(test, ["results", "-", "--json"], pasted));
    const marks = pupils.map(({ name, right, wrong }) => [name, right, wrong]);
    assert.deepEqual(marks, [
      ["=Sam", 4, 0],
      ["Zoë", 4, 1],
    ]);
    assert.deepEqual([pairs[0].a, pairs[0].wrong, pairs.length], [missed, 1, 4]);
  });

  test(`a file has its pictures inside it, in ${browser}`, async (test) => {
    for (const deck of ["food --language es", "photos"]) {
      const page = await open(test, share(test, `${deck} --activity match`), { browser });
      await begin(page, "Ana");
      const picture = page.locator(".tile img").first();
      await picture.evaluate((image) => image.decode());
      assert.match(await picture.getAttribute("src"), /^data:image\/.*;base64,/);
    }
  });
}

test("the file that is handed in can be read by a person, and a second attempt is a second round", async (test) => {
  const page = await open(test, share(test, "words.txt --title Monday"));
  const saved = [];
  await begin(page, "Ana");
  await answer(page, false);
  for (const attempt of [1, 2]) {
    await finish(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
    assert.equal(download.suggestedFilename(), "Ana - Monday.txt");
    saved.unshift(join(folder, `${attempt}.txt`));
    await download.saveAs(saved[0]);
    await press(page, "Do it again");
  }
  assert.match(readFileSync(saved[1], "utf8"), /^\ufeffAna, Monday: 3 of 4 right first time\./);
  const { rounds } = JSON.parse(parlour(test, ["results", ...saved, "--json"]));
  assert.deepEqual(
    rounds.map(({ pupils: [{ name, missed }] }) => [name, missed]),
    [
      ["Ana", 1],
      ["Ana", 0],
    ],
  );
});

test("a shared computer keeps each pupil's last result, though another attempt has been begun", async (test) => {
  const page = await open(test, share(test, "words.txt"));
  const code = () => page.getByLabel("Your code").inputValue();
  await begin(page, "Ana");
  await finish(page);
  const ana = await code();
  await press(page, "Start as somebody else");
  await begin(page, "Ben");
  await finish(page);
  const ben = await code();
  await press(page, "Do it again");
  await answer(page);

  await page.reload();
  await press(page, "See the last result");
  assert.equal(await code(), ben);
  await press(page, "Start as somebody else");
  await page.getByLabel("Your name").fill("ana");
  await press(page, "Go on as ana");
  assert.equal(await code(), ana);
  await page.reload();
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Go on as Ben");
  await page.locator("#count").getByText("1 of 4").waitFor();
});

/** Runs in the page. */
function tryEveryPair(board) {
  const tiles = [...board.querySelectorAll("button.tile")];
  const isFound = (tile) => tile.ariaLabel.endsWith("matched");
  for (const [at, first] of tiles.entries()) {
    for (const second of tiles.slice(at + 1)) {
      if (isFound(first) || isFound(second)) continue;
      first.click();
      second.click();
    }
  }
}

test("memory goes on from board to board, and its sounds are in the file", async (test) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.played = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        played += 1;
        start.call(this);
      };
    });
  const page = await open(test, share(test, "sounds --activity memory --pairs 9"), { prepare });
  await begin(page, "Ana");
  await press(page, "Tile 1,");
  await page.waitForFunction(() => played > 0);
  await press(page, "Tile 2,");
  for (const done of [/[45] of 9/, "9 of 9"]) {
    const board = await page.locator(".scene").elementHandle();
    await board.evaluate(tryEveryPair);
    await page.locator("#count").getByText(done).waitFor();
    await board.waitForElementState("hidden");
  }
  await see(page, /Found 9 of 9 pairs in \d+ guesses/);
});

test("a preview that runs no script says where to open the file", async (test) => {
  const page = await open(test, share(test, "words.txt"), { javaScriptEnabled: false });
  await see(page, "On a phone or a tablet, ask your teacher for a link.");
});

/** A learning system that has the package in a frame, and `scorm-again` for its run time. */
async function course(test, data) {
  parlour(test, ["deck", "share", "words.txt", "--to=homework.zip", "--scorm", "--replace"]);
  const library = createRequire(import.meta.url).resolve("scorm-again/scorm12");
  const files = {
    "/": `<meta charset="utf-8"><script src="/library.js"></script>
      <script>
        window.API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON(${JSON.stringify(data)});
        window.calls = [];
        for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
          const call = API[name].bind(API);
          API[name] = (...given) => {
            const answer = call(...given);
            calls.push([name, API.LMSGetLastError()]);
            return answer;
          };
        }
      </script>
      <iframe src="/index.html" width="340" height="600"></iframe>`,
    "/library.js": readFileSync(library),
    "/index.html": execFileSync("unzip", ["-p", join(folder, "homework.zip"), "index.html"], {
      maxBuffer: 1 << 24,
    }),
  };
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(files[url] ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  const page = await open(test, `http://127.0.0.1:${server.address().port}/`);
  const leave = async () => {
    await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
    await page.waitForFunction(() => calls.at(-1)[0] === "LMSFinish");
    assert.deepEqual(await page.evaluate(() => calls.filter(([, error]) => error !== "0")), []);
    return page.evaluate(() => API.renderCMIToJSONObject().cmi);
  };
  const frame = page.frameLocator("iframe");
  await press(frame, /Start|Go on/);
  return { frame, leave };
}

test("a SCORM package goes on where it was left, and reports completion and the best score", async (test) => {
  const core = { student_name: "Díaz, Ana", lesson_status: "not attempted", credit: "credit" };
  const first = await course(test, { cmi: { core } });
  await first.frame.locator("#pupil").getByText("Ana Díaz").waitFor();
  await answer(first.frame, false);
  await answer(first.frame);
  const left = await first.leave();
  assert.deepEqual(
    [left.core.lesson_status, left.core.exit, left.core.score.raw],
    ["incomplete", "suspend", ""],
  );

  const resumed = { ...core, lesson_status: "incomplete", entry: "resume" };
  const second = await course(test, { cmi: { core: resumed, suspend_data: left.suspend_data } });
  await second.frame.locator("#count").getByText("1 of 4").waitFor();
  await finish(second.frame);
  await see(second.frame, "Your score has been sent");
  await press(second.frame, "Do it again");
  await answer(second.frame, false);
  await answer(second.frame, false);
  await finish(second.frame);
  await see(second.frame, "2 of 4 right first time.");
  const { core: end } = await second.leave();
  assert.deepEqual(
    [end.lesson_status, end.score],
    ["completed", { raw: "75", min: "0", max: "100" }],
  );
  assert.match(end.session_time, /^00:00:\d\d$/);
});

test("a visit that is not for credit changes nothing, and says so", async (test) => {
  const core = {
    student_name: "Ana",
    lesson_status: "completed",
    credit: "no-credit",
    score: { raw: "25" },
  };
  const { frame, leave } = await course(test, { cmi: { core } });
  await finish(frame);
  await see(frame, "only for practice");
  const left = await leave();
  assert.deepEqual([left.core.score.raw, left.suspend_data], ["25", ""]);
});
