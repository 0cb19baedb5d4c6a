// Builds the terminal program, for the tests that run it many times.

import { execFileSync } from "node:child_process";

/** Returns its path. */
export function buildProgram() {
  const build = ["build", "--locked", "--package", "parlour", "--message-format=json"];
  const built = execFileSync("cargo", build, { encoding: "utf8", maxBuffer: 1 << 28 });
  const messages = built.trim().split("\n").map(JSON.parse);
  return messages.findLast((message) => message.executable).executable;
}
