// The page's games, its Back button and its loading, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { native, site, stop, visit } from "./harness.js";
import { labelsIn, startWithSamples, WORDS, WORDS_LINK } from "./samples.js";

before(startWithSamples);
after(stop);

/** What has to be the same wherever a game is played. */
function essence({ setup, moves, summary, bot_seed }) {
  return { setup, moves, summary, bot_seed };
}

function withSettings(settings) {
  const localStorage = [{ name: "parlour/settings.json", value: JSON.stringify(settings) }];
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] },
  };
}

/** Finishes a game of Memory in which only the first tile has been turned. */
async function findEveryPair(visitor) {
  const { tiles, columns } = (await visitor.save()).setup;
  const order = [...new Set(tiles.map(({ key }) => key))].flatMap((key) =>
    tiles.flatMap((tile, index) => (tile.key === key ? [index] : [])),
  );
  for (const index of order.slice(1)) {
    await visitor.flip(index, columns);
  }
}

test("Memory is dealt as natively, goes on after a reload, and is reviewed", async (t) => {
  const visitor = await visit(t, "?seed=7");
  await visitor.choose("Memory");
  await visitor.choose("Start");
  await visitor.press("Enter");
  const { label } = (await visitor.save()).setup.tiles[0].face;
  await visitor.hear(new RegExp(label));

  await visitor.reload();
  await findEveryPair(visitor);
  await visitor.hear(/8 guesses/);
  const save = await visitor.save();
  assert.equal(save.moves.length, 16);
  assert.deepEqual(essence(save), essence(native("memory --deck animals --seed 7", save.moves)));
  await visitor.choose("Review");
  await visitor.choose("Next");
  await visitor.hear(/Guess 2 of 8/);
  await visitor.page.getByRole("region").getByText("Slips: 0").waitFor({ state: "attached" });
});

test("blackjack is dealt as natively, goes on after a reload, and gives hints", async (t) => {
  const { terms } = native("blackjack --rounds 2", []).setup;
  const visitor = await visit(t, "?seed=3", withSettings({ blackjack: { terms } }));
  await visitor.choose("Blackjack");
  await visitor.choose("Start");
  // A choice any sooner after a card is taken for the second half of a double click.
  const decide = (key) => visitor.page.waitForTimeout(500).then(() => visitor.press(key));
  for (const round of [1, 2]) {
    await visitor.hear(/Bet 10, /);
    await decide("Enter");
    await visitor.hear(/hand 1: .*To play/);
    if (round === 1) {
      await visitor.reload();
      await visitor.press("t");
      await visitor.hear(/The best choice is/);
    }
    await decide("s");
  }
  await visitor.hear(/Play again/);
  const moves = ["bet 10", "stand", "bet 10", "stand"];
  assert.deepEqual(
    essence(await visitor.save()),
    essence(native("blackjack --seed 3 --rounds 2", moves)),
  );
});

test("Pac-Man is dealt as natively, goes on after a reload, and makes par by its hints", async (t) => {
  const visitor = await visit(
    t,
    "?seed=5",
    withSettings({ pacman: { size: { rows: 4, columns: 5 } } }),
  );
  await visitor.choose("Pac-Man");
  await visitor.choose("Start");
  await visitor.press("t");
  const [, par] = (await visitor.hear(/takes \d+/)).match(/takes (\d+)/);
  assert.ok(Number(par) > 2);
  for (let move = 0; move < Number(par); move++) {
    if (move === 2) await visitor.reload();
    await visitor.press("t");
    await visitor.press(
      (await visitor.hear(/takes \d+/)).match(/left|right|move/i)[0][0].toLowerCase(),
    );
  }
  await visitor.hear(/Play again/);
  const save = await visitor.save();
  assert.deepEqual([save.moves.length, save.summary.cookies_left], [Number(par), 0]);
  assert.deepEqual(essence(save), essence(native("pacman --size 4x5 --seed 5", save.moves)));
});

test("a drill's answer is in the chart after a reload", async (t) => {
  const visitor = await visit(t);
  await visitor.choose("Blackjack");
  await visitor.choose("Practise");
  await visitor.see("Hand 1 of 20");
  await visitor.press("s");
  await visitor.hear(/you should|Right: with/);
  await visitor.reload();
  await visitor.choose("Chart");
  await visitor.see("1 of 330 cells practised");
});

test("a link opens straight onto its deck, and the score and its name are kept", async (t) => {
  const visitor = await visit(t, WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  assert.deepEqual(labelsIn(await visitor.save()), ["Hund", "Katze", "cat", "dog"]);
  await visitor.reload();
  await findEveryPair(visitor);
  const result = await visitor.hear(/number 1 in the top five/);
  assert.equal(result.match(/Every pair found/g).length, 1);
  await visitor.page.keyboard.type("Zoë", { delay: 100 });
  await visitor.frames();

  await visitor.press("Escape");
  await visitor.choose("Home");
  await visitor.reload();
  await visitor.choose("High scores");
  await visitor.page.getByText("1. Zoë, 2 guesses").waitFor({ state: "attached" });
  const scores = await visitor.stored("parlour/scores/");
  assert.deepEqual(
    scores.map(({ category, name, score }) => [category, name, score]),
    [["week #3 2x2", "Zoë", 2]],
  );
  assert.deepEqual(await visitor.stored("parlour/saves/"), [], "a finished game is let go");
});

test("a deal outlasts a reload, Back leads home, and an unplayed game is let go", async (t) => {
  const visitor = await visit(t);
  await visitor.drop({ "words.csv": WORDS });
  await visitor.hear(/ow 1, column 1/);
  const { id } = await visitor.save();
  await visitor.reload();
  await visitor.press("Enter");
  assert.deepEqual([(await visitor.save()).id, (await visitor.save()).moves], [id, ["flip 1 1"]]);

  await visitor.page.goBack();
  await visitor.hear(/^Memory, Turn tiles/);
  await visitor.page.goForward();
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Escape");
  await visitor.choose("Pac-Man");
  await visitor.choose("Start");
  await visitor.hear(/^Move/);
  assert.equal((await visitor.stored("parlour/saves/")).length, 2);
  await visitor.page.goBack();
  await visitor.hear(/^Memory, Turn tiles/);
  assert.equal((await visitor.save()).id, id);
});

test("Back closes a dialog first, then follows the arrow, and a link opens again", async (t) => {
  const visitor = await visit(t, WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  await findEveryPair(visitor);
  await visitor.hear(/number 1 in the top five/);
  await visitor.reload();
  await visitor.hear(/Name for the high score/);
  await visitor.page.keyboard.type("Noah");
  await visitor.see("1. Noah, 2 guesses");

  await visitor.choose("Review");
  await visitor.see("Guess 1 of 2");
  await visitor.back();
  await visitor.hear(/Every pair found/);
  await visitor.back();
  await visitor.hear(/^Result/);
  assert.equal((await visitor.stored("parlour/saves/")).length, 1);
  await visitor.back();
  await visitor.hear(/^Memory, Turn tiles/);
  await visitor.choose("Settings");
  await visitor.hear(/Done/);
  await visitor.back();
  await visitor.page.getByText("In Memory").waitFor({ state: "detached" });

  await visitor.go(WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
});

test("loading shows its progress, and says so if it fails", async (t) => {
  const { page } = await visit(t);
  const network = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: 2e6 };
  await network.send("Network.emulateNetworkConditions", slow);
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => {
    const bar = document.querySelector("progress");
    return bar?.checkVisibility() && bar.position > 0.1 && bar.position < 0.9;
  });

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await page.getByRole("alert").getByText("the server answered 503").waitFor();
});
