//! Serves a folder to this machine, for trying the page out.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

use super::site::PAGE;
use crate::shell::Outcome;

pub(super) fn for_ever(site: &Path, port: u16, links: &[String]) -> Outcome {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot serve on port {port}: {error}; choose another --port"))?;
    let root = format!("http://{}/", server.server_addr());
    for link in links {
        println!("To open a deck: {root}{link}");
    }
    println!("Serving {root} until Ctrl-C");
    for request in server.incoming_requests() {
        let site = site.to_owned();
        // A browser that is slow to read, or has gone away, holds up no other.
        std::thread::spawn(move || answer(request, &site));
    }
    Ok(())
}

fn answer(request: Request, site: &Path) -> std::io::Result<()> {
    let path = file_for(request.url()).map(|file| site.join(file)).filter(|path| path.is_file());
    let Some(path) = path else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = match path.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    };
    let mut response = Response::from_file(File::open(path)?);
    if let Ok(header) = Header::from_bytes("Content-Type", kind) {
        response.add_header(header);
    }
    request.respond(response)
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
