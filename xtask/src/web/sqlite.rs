//! The SQLite that the page fetches when it meets an Anki package, which is the npm package sql.js.

use std::fs;
use std::path::Path;

use crate::folders::empty_folder;
use crate::shell::{Outcome, command, run, target, workspace};

/// Puts sql.js into a `folder`, and its licence among the `licences`. Returns whether it could be had.
pub(super) fn add(folder: &Path, licences: &Path) -> Outcome<bool> {
    let installed = target("web/sqlite");
    let (wanted, package) =
        (workspace().join("gui/web/sqlite"), installed.join("node_modules/sql.js"));
    let lock = |folder: &Path| fs::read(folder.join("package-lock.json")).ok();
    if !package.is_dir() || lock(&installed) != lock(&wanted) {
        empty_folder(&installed)?;
        for file in ["package.json", "package-lock.json"] {
            fs::copy(wanted.join(file), installed.join(file))?;
        }
        if run(command("npm", "ci --ignore-scripts --no-audit --no-fund --prefix").arg(&installed))
            .is_err()
        {
            return Ok(false);
        }
    }
    // It is a classic script, and the page loads only modules.
    let script = fs::read_to_string(package.join("dist/sql-wasm.js"))?;
    fs::write(
        folder.join("sqlite.js"),
        format!("let module;\n{script}\nexport default initSqlJs;\n"),
    )?;
    fs::copy(package.join("dist/sql-wasm.wasm"), folder.join("sqlite.wasm"))?;
    fs::copy(package.join("LICENSE"), licences.join("sql.js.txt"))?;
    Ok(true)
}
