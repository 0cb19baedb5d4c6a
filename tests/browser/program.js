// Builds the terminal program, for the tests that run it many times, and hosts rooms with it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** Returns its path. */
export function buildProgram() {
  const build = ["build", "--locked", "--package", "parlour", "--message-format=json"];
  const built = execFileSync("cargo", build, { encoding: "utf8", maxBuffer: 1 << 28 });
  const messages = built.trim().split("\n").map(JSON.parse);
  return messages.findLast((message) => message.executable).executable;
}

let program;

/** Opens a room on loopback, with its data in a `home`, until the `test` ends. */
export async function host(test, home, options) {
  program ??= buildProgram();
  const env = { ...process.env, PARLOUR_HOME: home };
  const command = ["host", ...options, "--listen=127.0.0.1", "--port=0", "--json"];
  const server = spawn(program, command, { env, stdio: ["ignore", "pipe", "ignore"] });
  test.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return {
    ...JSON.parse(line),
    kill: async () => server.kill("SIGKILL") && (await once(server, "exit")),
    terminal: (...command) => execFileSync(program, command, { env, encoding: "utf8" }),
  };
}
