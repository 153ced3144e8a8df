//! Links from other cube sites.

use super::support::embedded;
use crate::cube::Notation;
use crate::play::cube::{Config, Script, foreign};

fn read(link: &str) -> Result<Script, String> {
    foreign::read(foreign::address(link).unwrap()).map(|read| read.config.script).map_err(|error| error.to_string())
}

#[test]
fn each_site_is_read_in_its_own_way() {
    // The size, the set-up, the moves, whether it ends solved, and the title.
    for (link, expected) in [
        ("https://alpha.twizzle.net/edit/?alg=R+U+R%27&setup-alg=F2&puzzle=4x4x4&title=A+b", "4|F2|R U R'|false|A b"),
        (
            "https://alpha.twizzle.net/edit/?alg=2-3r&experimental-setup-anchor=end&experimental-title=x",
            "3||2-3r|true|x",
        ),
        ("alpha.twizzle.net/edit/?experimental-setup-alg=D&setup-alg=L", "3|L||false|"),
        ("alpha.twizzle.net/explore/?puzzle-description=c+f+0&alg=R", "2||R|false|"),
        ("alpha.twizzle.net/explore/?puzzle-description=c+f+0.333333333333333", "3|||false|"),
        ("alpha.twizzle.net/explore/?puzzle-description=c+f+0.666666666666667+f+0.333333333333333+f+0", "6|||false|"),
        (
            "alg.cubing.net/?alg=R-_2%26%2345%3B3r+U&setup=F-&puzzle=5x5x5&type=alg&title=T-Perm",
            "5|F'|R' 2-3r U|true|T-Perm",
        ),
        (" https://www.cubedb.net/?puzzle=3x3&scramble=R-_U%20F+D&alg=U-#top\n", "3|R' U F D|U'|false|"),
        ("http://cubedb.net/?puzzle=2&alg=R", "2||R|false|"),
        ("cubedb.net/?rank=4&title=My_best&alg=R%250AU-", "4||R\nU'|false|My best"),
        ("http://alg.garron.us/?alg=L_D-&ini=F2&cube=5x5&animtype=solve&name=Two_moves", "5|F2|L D'|true|Two moves"),
        ("HTTPS://WWW.Alg.Cubing.NET/?alg=L#setup=D", "3||L|false|"),
        ("Alg.Cubing.net/#alg=L", "3||L|false|"),
    ] {
        let Script { size, notation, setup, moves, ends_solved, title, .. } = read(link).unwrap();
        assert_eq!(format!("{}|{setup}|{moves}|{ends_solved}|{title}", size.get()), expected);
        assert_eq!(notation, Notation::Standard);
    }
    assert_eq!(foreign::address("R U"), None);
}

#[test]
fn what_cannot_be_read_is_refused_with_the_reason() {
    for (link, reason) in [
        ("https://alpha.twizzle.net/edit/?puzzle=megaminx", "not a cube"),
        ("https://alpha.twizzle.net/explore/?puzzle-description=d+f+0.7", "not a cube"),
        ("https://alpha.twizzle.net/explore/?puzzle-description=c+v+0", "not a cube"),
        ("https://alpha.twizzle.net/explore/?puzzle-description=c+f+0.9", "not a cube"),
        ("https://cubedb.net/solve/4711", "CubeDB stores"),
        ("https://alg.cubing.net.example.org/?alg=R", "cannot be read"),
    ] {
        assert!(read(link).unwrap_err().contains(reason), "{link}");
    }
}

#[test]
fn only_a_link_that_is_pasted_by_itself_is_opened() {
    let link = "alg.cubing.net/?alg=R";
    for (before, after, opens) in [
        ("", link.to_owned(), true),
        ("", "cubedb.net/solve/1".to_owned(), true),
        ("U F", format!("U F {link}"), true),
        ("U //", format!("U // {link}"), false),
        ("", format!("U F\n{link}"), false),
    ] {
        assert_eq!(foreign::pasted(before, &after).is_some(), opens, "{after}");
    }
}

#[test]
fn an_element_takes_them_too() {
    let config: Config = embedded(&[("link", "https://alg.cubing.net/?alg=L_D-&type=alg"), ("size", "4")]).unwrap();
    assert_eq!((&*config.script.moves, config.script.size.get(), config.cursor), ("L D'", 4, Some(0)));
    assert!(embedded::<Config>(&[("link", "cubedb.net/solve/1")]).unwrap_err().contains("CubeDB stores"));
}
