//! Cargo's build script. It turns the English file into the types that `say!` uses, so that a wrong key or placeholder
//! does not compile, an unused phrase is dead code, and a bundle holds only the phrases that it can say.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const ENGLISH: &str = "static/languages/en.json";

type Section = BTreeMap<String, String>;

fn main() {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let text = std::fs::read_to_string(ENGLISH).expect("the English file is there");
    let sections: BTreeMap<String, Section> = serde_json::from_str(&text).expect("it is sections of phrases");
    let (mut phrases, mut names) = (String::new(), String::new());
    // The phrases of `script` are said by JavaScript.
    for (name, section) in sections.iter().filter(|(name, _)| *name != "script") {
        match name.strip_suffix("_names") {
            Some(kind) => names += &lookup(kind, section),
            None => phrases += &module(name, section),
        }
    }
    let folder = std::env::var("OUT_DIR").expect("Cargo runs this");
    for (file, code) in [("phrases.rs", phrases), ("names.rs", names)] {
        std::fs::write(Path::new(&folder).join(file), code).expect("Cargo's folder can be written to");
    }
}

/// A function from an identifier, such as `yellow-top`, to its name.
fn lookup(kind: &str, section: &Section) -> String {
    let entries: Vec<(&String, &String)> = section.iter().collect();
    format!("pub fn {kind}(id: &str) -> String {{ super::phrase::name(\"{kind}_names\", id, &{entries:?}) }}\n")
}

/// A struct for each phrase, with a field for each of its placeholders.
fn module(name: &str, section: &Section) -> String {
    let item = |(key, text): (&String, &String)| {
        let (key, english, text) = match key.strip_suffix("_one") {
            Some(key) => {
                let other = &section[&format!("{key}_other")];
                let english = format!("Counted {{ count: *self.count, one: {text:?}, other: {other:?} }}");
                (key, english, &format!("{{{{count}}}}{text}{other}"))
            }
            None => (key.as_str(), format!("Plain({text:?})"), text),
        };
        let slots: BTreeSet<&str> = text.split("{{").skip(1).filter_map(|rest| rest.split("}}").next()).collect();
        let field = |slot: &&str| match *slot {
            "count" => "pub count: &'a usize,".to_owned(),
            _ => format!("pub {slot}: &'a dyn std::fmt::Display,"),
        };
        let fields: String = slots.iter().map(field).collect();
        let values: String = slots.iter().map(|slot| format!("({slot:?}, self.{slot}),")).collect();
        let (lifetime, elided) = if slots.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
        format!(
            "pub struct {key}{lifetime} {{ {fields} }}\n\
             impl {key}{elided} {{ pub fn say(self) -> String {{ fill(\"{name}.{key}\", English::{english}, &[{values}]) }} }}\n"
        )
    };
    let items: String = section.iter().filter(|(key, _)| !key.ends_with("_other")).map(item).collect();
    format!("pub mod {name} {{\nuse crate::words::phrase::{{English, fill}};\n{items}}}\n")
}
