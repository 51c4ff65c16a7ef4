use parlour::web::{Network, PublicUrl, Reach};

#[test]
fn a_host_on_localhost_shares_the_address_that_others_can_reach() {
    let reach = Reach::new("192.168.1.7:8080".parse().unwrap(), None);
    assert_eq!(reach.origin(Some("localhost:8080")), "http://192.168.1.7:8080");
    assert_eq!(reach.origin(Some("[::1]:8080")), "http://192.168.1.7:8080");
    assert_eq!(reach.origin(Some("attic.local:8080")), "http://attic.local:8080");
}

#[test]
fn under_the_public_name_the_scheme_counts() {
    let reach = Reach::new("0.0.0.0:8080".parse().unwrap(), "https://example.org".parse().ok());
    assert!(reach.is_own_origin("https://example.org", Some("example.org")));
    assert!(!reach.is_own_origin("http://example.org", Some("example.org")));
    assert!(reach.is_own_origin("http://attic.local:8080", Some("attic.local:8080")));
}

#[test]
fn a_public_url_is_an_origin_and_perhaps_a_path() {
    let parts = |reach: Reach| (reach.origin(None), reach.path().to_owned());
    let read =
        |text: &str| text.parse::<PublicUrl>().map(|url| Reach::new(([0, 0, 0, 0], 80).into(), Some(url))).map(parts);
    assert_eq!(read("https://Games.example.org/"), Ok(("https://games.example.org".into(), String::new())));
    assert_eq!(read("https://example.org/Our/games/"), Ok(("https://example.org".into(), "/Our/games".into())));
    for wrong in ["games.example.org", "ftp://example.org", "https://example.org/?a", "https://example.org/t", ""] {
        assert!(read(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_path_that_is_named_like_any_page_is_refused_or_has_to_be_passed_on() {
    let needs_it = |name: &str| {
        let url = format!("https://example.org/{name}").parse().ok()?;
        Some(Reach::new(([0, 0, 0, 0], 80).into(), Some(url)).needs_its_path_passed_on())
    };
    let routes = include_str!("../../src/web/routes.rs").split("at(\"/").skip(1);
    let names = Vec::from_iter(routes.filter_map(|rest| rest.split(['/', '"']).next()));
    assert!(names.contains(&"puzzles"));
    for name in names.into_iter().filter(|name| !name.is_empty()).chain(["chess", "chess/club"]) {
        assert_ne!(needs_it(name), Some(false), "{name}");
    }
    assert_eq!(needs_it("games"), Some(false));
}

#[test]
fn a_real_network_beats_a_virtual_one() {
    let network = |name: &str, address: &str, hardware| Network {
        name: name.into(),
        address: address.parse().unwrap(),
        hardware,
    };
    let school = || network("Wi-Fi", "10.4.0.23", None);
    for other in [
        network("Ethernet 2", "192.168.56.1", None),
        network("Ethernet 3", "192.168.99.1", Some([0x0a, 0x00, 0x27, 0, 0, 9])),
        network("vEthernet (WSL)", "192.168.144.1", None),
        network("VMware Network Adapter VMnet8", "192.168.30.1", None),
        network("virbr0", "192.168.122.1", None),
        network("wg0", "10.0.0.2", None),
    ] {
        assert_eq!(Network::best(&[other, school()]), Some(school().address));
    }
    assert!(Network::best(&[network("docker0", "172.17.0.1", None)]).is_some());
}

#[test]
fn the_owners_choice_outlasts_a_new_address_and_gives_way_when_its_network_is_gone() {
    let network =
        |name: &str, address: &str| Network { name: name.into(), address: address.parse().unwrap(), hardware: None };
    let cable = || network("Ethernet", "192.168.0.5");
    let choice = network("Wi-Fi 2", "10.4.0.23").as_choice();
    let chosen = |networks: &[Network]| Network::chosen(networks, &choice).unwrap().to_string();
    assert_eq!(chosen(&[cable(), network("Wi-Fi 2", "10.4.0.9"), network("Wi-Fi 2", "10.4.0.23")]), "10.4.0.23");
    assert_eq!(chosen(&[cable(), network("Wi-Fi 2", "10.4.0.77")]), "10.4.0.77");
    assert_eq!(chosen(&[cable()]), "192.168.0.5");
}

#[test]
fn an_earlier_address_works_for_as_long_as_its_network_and_its_port_do() {
    let reach = Reach::new("0.0.0.0:8080".parse().unwrap(), None);
    let networks = [Network { name: "Ethernet".into(), address: "192.168.0.5".parse().unwrap(), hardware: None }];
    assert!(reach.is_address_on(&networks, "http://192.168.0.5:8080"));
    assert!(!reach.is_address_on(&networks, "http://192.168.0.5:8081"));
    assert!(!reach.is_address_on(&networks, "http://192.168.0.50:8080"));
}
