// Fetches the program, showing how far that has got, and starts it.

import { messageOf, part, stop } from "./page.js";
import start from "./parlour.js";

/** @returns {Promise<Response>} */
async function fetchProgram() {
  const response = await fetch(new URL("parlour_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  // Content-Length would count the bytes as they are compressed.
  const bar = part("progress", HTMLProgressElement);
  bar.max = Number(bar.dataset.bytes);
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
 * eframe sizes the canvas by this box. In Chromium's phone emulation it is not scaled as
 * devicePixelRatio is, which would leave most of the screen out of view.
 */
function mendEmulatedPixels() {
  const BOX = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, BOX)?.get;
  Object.defineProperty(ResizeObserverEntry.prototype, BOX, {
    /** @this {ResizeObserverEntry} */
    get() {
      const [exact] = measure?.call(this) ?? [];
      const inlineSize = this.contentRect.width * devicePixelRatio;
      const blockSize = this.contentRect.height * devicePixelRatio;
      return [Math.abs(exact?.inlineSize - inlineSize) < 2 ? exact : { inlineSize, blockSize }];
    },
  });
}

mendEmulatedPixels();
part("#from-a-file", HTMLElement).remove();
try {
  await start({ module_or_path: fetchProgram() });
} catch (error) {
  stop(`Parlour could not be loaded: ${messageOf(error)}.`);
}
