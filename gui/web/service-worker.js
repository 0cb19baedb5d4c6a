// Keeps a copy of the site, so that the page works with no network. It never touches what the player
// has stored.
//
// A new release's worker waits until every tab of the old one has been closed, so a tab that is open
// goes on finding the parts of its own release.

/**
 * As much of a service worker's scope as is used. The type checker knows only that of a page.
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Lasting
 * @typedef {Lasting & { request: Request, respondWith(answer: Promise<Response>): void }} Fetching
 * @typedef {object} Scope
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {(type: string, listener: (event: Fetching) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

// `cargo xtask web` fills these two in.
const RELEASE = "SITE_RELEASE";
const FILES = ["SITE_FILES"];

/** Several copies of the site may share an origin, and so its caches. */
const ROOT = scope.registration.scope;
const RELEASES = `parlour ${ROOT} release `;
/** The decks that links have led to, which outlast a release. */
const LINKED = `parlour ${ROOT} decks`;
/** The translations that have been used. The page keeps them itself, so that no other is fetched. */
const WORDS = `parlour ${ROOT} words`;
/** A network that has not answered in so many milliseconds is taken to be gone. */
const PATIENCE = 4000;

/** @param {string} name */
function isUnchanging(name) {
  return name.startsWith("app-");
}

/**
 * Throws unless it is this release's own. Some hosts answer with their front page for whatever they
 * do not have, and a site may be in the middle of being replaced.
 * @param {string} name
 */
async function fetchForCopy(name) {
  const response = await fetch(ROOT + name, { cache: isUnchanging(name) ? "default" : "no-cache" });
  const folder = FILES.find(isUnchanging)?.split("/")[0] ?? "";
  const isRight = name.endsWith(".html")
    ? (await response.clone().text()).includes(folder)
    : !response.headers.get("Content-Type")?.includes("text/html");
  if (!response.ok || !isRight) {
    throw new Error(`${name} is not there`);
  }
  return response;
}

/** If this fails, the browser tries again at the next visit. */
async function copySite() {
  const copy = await caches.open(RELEASES + RELEASE);
  const names = FILES.filter((name) => !name.endsWith(".ftl"));
  await Promise.all(names.map(async (name) => copy.put(ROOT + name, await fetchForCopy(name))));
  await copyWordsInUse();
}

/** The new release may first be opened with no network, and it cannot start without words. */
async function copyWordsInUse() {
  const words = await caches.open(WORDS);
  for (const { url } of await words.keys()) {
    const name = FILES.find((file) => file.endsWith(url.slice(url.lastIndexOf("/"))));
    if (name && ROOT + name !== url) {
      await words.put(ROOT + name, await fetchForCopy(name));
    }
  }
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(RELEASES) && name !== RELEASES + RELEASE) {
      await caches.delete(name);
    }
  }
  const words = await caches.open(WORDS);
  for (const request of await words.keys()) {
    if (!FILES.includes(request.url.slice(ROOT.length))) {
      await words.delete(request);
    }
  }
  await scope.clients.claim();
}

/**
 * A host may have redirected `index.html` to its folder, and a page cannot be opened from such an answer.
 * @param {string} name
 */
async function copyOf(name) {
  const copy = await caches.match(ROOT + name, { cacheName: RELEASES + RELEASE });
  return copy?.redirected ? new Response(copy.body, { headers: copy.headers }) : copy;
}

/**
 * @param {Promise<Response>} fetching
 * @param {Response | undefined} copy
 */
async function freshOrElse(fetching, copy) {
  if (!copy) {
    return fetching;
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  const fresh = fetching.then((response) => (response.status < 500 ? response : copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

/**
 * A deck that the teacher has taken down is forgotten here too.
 * @param {Fetching} event
 */
async function linkedFile(event) {
  const { request } = event;
  const linked = await caches.open(LINKED);
  const [copy, fetching] = [await linked.match(request), fetch(request)];
  const remember = async (/** @type {Response} */ response) => {
    if (response.status === 200) {
      await linked.put(request, response.clone());
    } else if (response.status === 404) {
      await linked.delete(request);
    }
  };
  // A copy that cannot be kept is no reason to fail.
  event.waitUntil(Promise.allSettled([fetching.then(remember)]));
  return freshOrElse(fetching, copy);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function ownFile(request, name) {
  const copy = await copyOf(name);
  return isUnchanging(name) ? (copy ?? fetch(request)) : freshOrElse(fetch(request), copy);
}

scope.addEventListener("install", (event) => event.waitUntil(copySite()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).slice(ROOT.length) || "index.html";
  // Some hosts redirect a page to its name without the ending.
  const name = FILES.find((file) => file === path || file === `${path}.html`);
  if ((origin + pathname).startsWith(ROOT) && name) {
    event.respondWith(ownFile(request, name));
  } else if (
    request.mode === "same-origin" &&
    request.destination === "" &&
    request.method === "GET"
  ) {
    // Only `files.js` fetches in this way. Anything else may be another page's, in the same folder.
    event.respondWith(linkedFile(event));
  }
});
