// Fetches the program, showing how far that has got, and starts it. The program fetches the
// language, so this file's words are in English.

import { fetchLinkedAgain } from "./files.js";
import { canvas, messageOf, part, stop } from "./page.js";
import start from "./parlour.js";

/** @returns {Promise<Response>} */
async function fetchProgram() {
  const response = await fetch(new URL("parlour_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  // Content-Length would count the bytes as they are compressed.
  const bar = part("progress", HTMLProgressElement);
  bar.max = Number(bar.getAttribute("data-bytes"));
  bar.value = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every host knows this type, and without it nothing is compiled until all has come.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/**
 * eframe sizes the canvas by its device pixels if the browser counts them. Chromium's phone
 * emulation miscounts them, which would leave most of the screen out of view.
 */
function distrustEmulatedPixels() {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: counted }]) => {
    if (Math.abs(counted?.[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    }
  });
  observer.observe(canvas());
}

async function run() {
  distrustEmulatedPixels();
  // eframe is given this context when it asks for one. Its own would smooth edges that egui has
  // smoothed already, and have a depth buffer that nothing uses.
  canvas().getContext("webgl2", { antialias: false, depth: false });
  try {
    await start({ module_or_path: fetchProgram() });
  } catch (error) {
    return stop(`Parlour could not be loaded: ${messageOf(error)}. Reload the page to try again.`);
  }
  // Only now, so that the first game does not wait for it. A page that is not served securely has none.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  navigator.serviceWorker?.addEventListener("controllerchange", fetchLinkedAgain, { once: true });
}

/** Homework has a page of its own, which is much smaller. Returns whether it is going there. */
function leaveForHomework() {
  const isHomework = location.hash.startsWith("#homework=");
  if (isHomework) {
    location.replace(`homework.html${location.hash}`);
  }
  return isHomework;
}

part("#from-a-file", HTMLElement).remove();
addEventListener("hashchange", leaveForHomework);
if (!leaveForHomework()) {
  await run();
}
