//! Which of this computer's networks the other people are on.

use std::net::IpAddr;

/// How the interfaces of virtual machines, containers and tunnels begin, in small letters, on any system.
const VIRTUAL_NAMES: [&str; 16] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
    "zt",
];
/// How the hardware addresses begin that VirtualBox, VMware and Parallels give the host's end of a virtual network.
/// Windows may call such a network no more than "Ethernet 2".
const VIRTUAL_HARDWARE: [&[u8]; 3] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0], &[0x00, 0x1c, 0x42, 0x00]];
const VIRTUALBOX_HOST: [u8; 4] = [192, 168, 56, 1];

pub struct Network {
    pub name: String,
    pub address: IpAddr,
    pub hardware: Option<[u8; 6]>,
}

impl Network {
    /// Those that another device could be on.
    pub fn all() -> Vec<Network> {
        let mut networks = Vec::new();
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            let is_down = interface.oper_status == if_addrs::IfOperStatus::Down;
            if !interface.is_loopback() && !interface.is_link_local() && !is_down {
                let hardware = interface.mac_addr().map(|address| address.octets());
                networks.push(Network { address: interface.ip(), hardware, name: interface.name });
            }
        }
        networks
    }

    /// Home and school networks are most often 192.168 or 10, and an IPv6 address is hard to type.
    pub fn best<'a>(networks: impl IntoIterator<Item = &'a Network>) -> Option<IpAddr> {
        let range = |address: IpAddr| match address {
            IpAddr::V4(address) => [192, 10, 172].iter().position(|&first| first == address.octets()[0]).unwrap_or(3),
            IpAddr::V6(_) => 4,
        };
        let best = networks.into_iter().min_by_key(|network| (network.is_virtual(), range(network.address)));
        best.map(|network| network.address)
    }

    /// What is stored when the owner picks it.
    pub fn as_choice(&self) -> String {
        format!("{} {}", self.address, self.name)
    }

    /// The owner's choice if it is still there, even under the new address that a router has given it. Else the best.
    pub fn chosen(networks: &[Network], choice: &str) -> Option<IpAddr> {
        let name = choice.split_once(' ').map(|(_, name)| name);
        let same = networks.iter().filter(|network| network.as_choice() == choice);
        let of_that_name = networks.iter().filter(|network| Some(network.name.as_str()) == name);
        Network::best(same).or(Network::best(of_that_name)).or(Network::best(networks))
    }

    pub fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        VIRTUAL_NAMES.iter().any(|start| name.starts_with(start))
            || self.hardware.is_some_and(|hardware| VIRTUAL_HARDWARE.iter().any(|start| hardware.starts_with(start)))
            || self.address == IpAddr::from(VIRTUALBOX_HOST)
    }
}
