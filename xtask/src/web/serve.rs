//! Serves a folder to this machine, for trying the page out.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use axum::Router;
use tower_http::services::ServeDir;

use crate::shell::Outcome;

pub(super) fn for_ever(site: &Path, port: u16, links: &[String]) -> Outcome {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot serve on port {port}: {error}; choose another --port"))?;
    let root = format!("http://{}/", listener.local_addr()?);
    for link in links {
        println!("To open a deck: {root}{link}");
    }
    println!("Serving {root} until Ctrl-C");
    Ok(serve(listener, site)?)
}

fn serve(listener: TcpListener, site: &Path) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let files = Router::new().fallback_service(ServeDir::new(site));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, files).await })
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::{fs, thread};

    use super::*;
    use crate::web::site::PAGE;

    #[test]
    fn an_address_names_a_file_in_the_site_or_none() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        fs::create_dir(&site).unwrap();
        for file in [site.join(PAGE), site.join("week 3#.csv"), folder.path().join("secret")] {
            fs::write(&file, file.file_name().unwrap().as_encoded_bytes()).unwrap();
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let server = listener.local_addr().unwrap();
        thread::spawn(move || serve(listener, &site));
        let file_for = |address: &str| {
            let (mut connection, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
            write!(connection, "GET {address} HTTP/1.0\r\n\r\n").unwrap();
            connection.read_to_string(&mut answer).unwrap();
            let (head, body) = answer.split_once("\r\n\r\n").unwrap();
            head.contains(" 200 ").then(|| body.to_owned())
        };

        assert_eq!(file_for("/?deck=a.csv"), Some(PAGE.into()));
        assert_eq!(file_for("/week%203%23.csv?x"), Some("week 3#.csv".into()));
        for address in ["/../secret", "/a/%2e%2e/%2e%2e/secret", "//etc/hosts", "/%2fetc", "/%ff"] {
            assert_eq!(file_for(address), None, "{address}");
        }
    }
}
