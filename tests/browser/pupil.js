// Does homework as a pupil would.

export const WORDS = {
  Hund: "dog",
  Katze: "cat",
  Brücke: "bridge",
  "</script><img src=x onerror=alert(1)>": "mouse & <b>",
};

export const see = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name }).last().click();

export async function begin(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
}

/** Answers a question of a quiz or a spelling test, and returns its prompt. */
export async function answer(page, isRight = true) {
  await see(page, /goes with this/);
  const word = await page.locator(".prompt").getAttribute("aria-label");
  if (!isRight) {
    await page.locator(".foot:not(.settling)").waitFor();
    await press(page, "I don't know");
  } else if (await page.locator(".typing").count()) {
    await page.locator(".typing input").fill(WORDS[word]);
    await press(page, "Check");
  } else {
    await page.locator(".choice .tile").filter({ hasText: WORDS[word] }).click();
  }
  await page.locator(isRight ? ".status.right" : ".status.wrong").waitFor();
  // A right answer goes on by itself too, so the button may be gone.
  await page.locator("main").evaluate((main) => main.querySelector(".foot .primary")?.click());
  return word;
}

/** Answers rightly to the end. */
export async function finish(page) {
  for (;;) {
    await see(page, /goes with this|Finished!/);
    if (await page.locator(".summary").count()) return;
    await answer(page);
  }
}
