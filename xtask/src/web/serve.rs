//! Serves a folder to this machine, for trying the page out.
//!
//! Each connection gets a thread and one answer. `tiny_http` pools its threads, and could leave one
//! of a page's scripts waiting behind a connection that the browser was keeping open.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::thread;

use percent_encoding::percent_decode_str;

use super::site::PAGE;
use crate::shell::Outcome;

pub(super) fn for_ever(site: &Path, port: u16, links: &[String]) -> Outcome {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot serve on port {port}: {error}; choose another --port"))?;
    let root = format!("http://{}/", listener.local_addr()?);
    for link in links {
        println!("To open a deck: {root}{link}");
    }
    println!("Serving {root} until Ctrl-C");
    for connection in listener.incoming().flatten() {
        let site = site.to_owned();
        thread::spawn(move || answer(&connection, &site));
    }
    Ok(())
}

fn answer(mut connection: &TcpStream, site: &Path) -> io::Result<()> {
    let lines = BufReader::new(connection).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some((method, rest)) = head.first().and_then(|line| line.split_once(' ')) else {
        return Ok(());
    };
    let path = rest.split(' ').next().and_then(file_for).map(|file| site.join(file));
    let mut begin = |status: &str, kind: &str, length: u64| {
        let headers =
            format!("Content-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close");
        connection.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n").as_bytes())
    };
    let Some(path) = path.filter(|path| path.is_file()) else {
        return begin("404 Not Found", "text/plain", 0);
    };
    let mut file = File::open(&path)?;
    begin("200 OK", kind_of(&path), file.metadata()?.len())?;
    if method == "HEAD" { Ok(()) } else { io::copy(&mut file, &mut connection).map(drop) }
}

fn kind_of(file: &Path) -> &'static str {
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}

/// `None` if the address leads out of the site.
fn file_for(address: &str) -> Option<PathBuf> {
    let path =
        percent_decode_str(address.split('?').next()?.strip_prefix('/')?).decode_utf8().ok()?;
    let path = Path::new(if path.is_empty() { PAGE } else { &path });
    path.components().all(|part| matches!(part, Component::Normal(_))).then(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_a_file_in_the_site_or_none() {
        assert_eq!(file_for("/?deck=a.csv"), Some(PAGE.into()));
        assert_eq!(file_for("/week%203%23.csv?x"), Some("week 3#.csv".into()));
        for address in
            ["/../Cargo.toml", "/a/%2e%2e/%2e%2e/b", "//etc/hosts", "/%2fetc", "/%ff", "*"]
        {
            assert_eq!(file_for(address), None, "{address}");
        }
    }
}
