use parlour::web::{PublicUrl, Reach};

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
    let read = |text: &str| text.parse::<PublicUrl>().map(Reach::Public).map(parts);
    assert_eq!(read("https://Games.example.org/"), Ok(("https://games.example.org".into(), String::new())));
    assert_eq!(read("https://example.org/Our/games/"), Ok(("https://example.org".into(), "/Our/games".into())));
    for wrong in ["games.example.org", "ftp://example.org", "https://example.org/?a", "https://example.org/t", ""] {
        assert!(read(wrong).is_err(), "{wrong}");
    }
}
