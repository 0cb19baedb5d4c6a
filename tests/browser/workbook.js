// Looks inside a workbook that a page has saved.

import { execFileSync } from "node:child_process";

/** The XML of its one sheet. */
export function sheetOf(path) {
  return execFileSync("unzip", ["-p", path, "xl/worksheets/sheet1.xml"], { encoding: "utf8" });
}
