//! Finds the addresses that pupils may reach this computer at, by listing its interfaces. Nothing is sent.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of interfaces for containers, virtual machines and VPNs begin, in lower case.
const VIRTUAL: [&str; 15] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
];

/// The addresses of a room that `listens` on one, the likeliest first. There is always one.
pub(super) fn reachable_at(listens: IpAddr) -> Vec<IpAddr> {
    if !listens.is_unspecified() {
        return vec![listens];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let working = interfaces.filter(if_addrs::Interface::is_oper_up);
    likeliest_first(working.map(|interface| (interface.ip(), interface.name)))
}

/// Nobody could type an IPv6 address from a projector, so those are left out.
fn likeliest_first(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Vec<IpAddr> {
    let mut ranked = Vec::new();
    for (address, name) in interfaces {
        let IpAddr::V4(v4) = address else { continue };
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        // Pupils are on the Wi-Fi, which a cable may not lead to.
        let is_wireless = ["wl", "wi-fi"].iter().any(|start| name.starts_with(start));
        if !v4.is_loopback() {
            ranked.push((v4.is_link_local(), is_virtual, !v4.is_private(), !is_wireless, address));
        }
    }
    ranked.sort_unstable();
    let mut addresses: Vec<IpAddr> = ranked.into_iter().map(|(.., address)| address).collect();
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let parsed = interfaces.iter().map(|(name, ip)| (ip.parse().unwrap(), (*name).into()));
        likeliest_first(parsed).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_school_s_network_comes_before_containers_and_vpns() {
        let laptop = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth1", "169.254.3.4"),
            ("eth0", "10.0.0.7"),
            ("wlp2s0", "fe80::1"),
            ("wlp2s0", "192.168.1.20"),
        ];
        assert_eq!(
            ranked(&laptop),
            ["192.168.1.20", "10.0.0.7", "172.17.0.1", "172.20.0.1", "169.254.3.4"]
        );
        assert_eq!(ranked(&laptop[..1]), ["127.0.0.1"]);
    }
}
