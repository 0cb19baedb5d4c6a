// Starts each of the three engines under its own WebDriver, on a display of the tests' own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { find, findChromium, findFirefox } from "./installed.js";

const asRoot = process.getuid() === 0;

const ENGINES = {
  Chromium: () => ({
    driver: find("CHROMEDRIVER", "chromedriver"),
    browserName: "chrome",
    "goog:chromeOptions": {
      binary: findChromium(),
      args: [
        ...["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"],
        ...(asRoot ? ["--no-sandbox"] : []),
      ],
    },
  }),
  Firefox: () => ({
    driver: find("GECKODRIVER", "geckodriver"),
    browserName: "firefox",
    "moz:firefoxOptions": { binary: findFirefox(), prefs: { "webgl.force-enabled": true } },
  }),
  WebKit: () => ({ driver: find("WEBKITDRIVER", "WebKitWebDriver"), browserName: "MiniBrowser" }),
};

export const NAMES = Object.keys(ENGINES);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns the browser, and what ends it with all that it needed. */
export async function launch(name) {
  const { driver, ...capabilities } = ENGINES[name]();
  const screen = ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"];
  const display = spawn(find("XVFB", "Xvfb"), screen, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, LANG: "en_GB.UTF-8" };
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  let browser;
  const end = async () => {
    await browser?.quit();
    server.kill();
    display.kill();
  };
  try {
    for (let tries = 0; tries < 100; tries++) {
      if (await fetch(`${address}/status`).catch(() => undefined)) break;
      await sleep(100);
    }
    browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return { browser, end };
  } catch (error) {
    await end();
    throw error;
  }
}
