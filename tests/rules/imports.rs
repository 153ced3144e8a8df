//! The layers of `src`, read from its `use` statements.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree, Visibility};

type Name = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<Name>,
    /// What it passes on under its own path, and where each came from.
    exports: BTreeMap<String, Name>,
}

fn leaves(tree: &UseTree, mut path: Name) -> Vec<Name> {
    match tree {
        UseTree::Path(inner) => {
            match inner.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                name => path.push(name.to_owned()),
            }
            leaves(&inner.tree, path)
        }
        UseTree::Group(group) => group.items.iter().flat_map(|item| leaves(item, path.clone())).collect(),
        UseTree::Name(name) if name.ident != "self" => vec![[path, vec![name.ident.to_string()]].concat()],
        _ => vec![path],
    }
}

fn read(folder: &Path, name: &Name, modules: &mut BTreeMap<Name, Module>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if stem == "mod" { name.clone() } else { [name.clone(), vec![stem.clone()]].concat() };
        if path.is_dir() {
            if stem != "bin" {
                read(&path, &own, modules);
            }
            continue;
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let module = modules.entry(own.clone()).or_default();
        for item in syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap().items {
            let Item::Use(statement) = item else { continue };
            for leaf in leaves(&statement.tree, own.clone()) {
                match statement.vis {
                    Visibility::Inherited => module.imports.push(leaf),
                    _ => _ = module.exports.insert(leaf.last().unwrap().clone(), leaf),
                }
            }
        }
    }
}

/// The module that defines what `path` names. Another crate's path ends at the module that wrote it.
fn home(path: &[String], modules: &BTreeMap<Name, Module>) -> Name {
    let length = (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap();
    match path.get(length).and_then(|item| modules[&path[..length]].exports.get(item)) {
        // A macro is passed on by the module that defines it.
        Some(source) if source[..] != path[..=length] => home(source, modules),
        _ => path[..length].to_vec(),
    }
}

/// For each file, the files whose items it imports.
fn graph() -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Name::new(), &mut modules);
    let root = modules.remove(&vec!["lib".to_owned()]).unwrap();
    modules.insert(Name::new(), Module { exports: BTreeMap::new(), ..root });
    let uses = |(name, module): (&Name, &Module)| {
        (name.clone(), module.imports.iter().map(|path| home(path, &modules)).filter(|home| home != name).collect())
    };
    modules.iter().map(uses).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = graph();
    assert!(left.len() > 100 && left.values().map(BTreeSet::len).sum::<usize>() > 500);
    while let Some(name) =
        left.iter().find(|(_, uses)| uses.iter().all(|used| !left.contains_key(used))).map(|(name, _)| name.clone())
    {
        left.remove(&name);
    }
    while let Some(name) = left.keys().find(|name| left.values().all(|uses| !uses.contains(*name))).cloned() {
        left.remove(&name);
    }
    assert_eq!(left.keys().map(|name| name.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn imports_point_down_the_layers() {
    let layer = |name: &Name| match name.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["magic", "model", ..] => 1,
        ["magic", "engine", ..] => 2,
        ["magic", "text", ..] => 3,
        ["magic", "catalog", ..] => 4,
        ["cube", "model", ..] => 1,
        ["cube", "notation", ..] => 2,
        ["cube", "analysis", ..] => 3,
        ["cube", "colours", ..] => 4,
        ["magic" | "cube", ..] => 5,
        ["scene", ..] => 6,
        ["play", ..] => 7,
        ["words", ..] => 8,
        ["export", ..] => 9,
        ["api" | "element" | "js" | "tables" | "worker", ..] => 10,
        ["ui", ..] => 11,
        _ => 0,
    };
    for (name, uses) in graph() {
        for used in uses {
            let is_other_puzzle = (1..=5).contains(&layer(&name)) && layer(&used) > 0 && name[0] != used[0];
            assert!(layer(&used) <= layer(&name) && !is_other_puzzle, "{name:?} imports {used:?}");
        }
    }
}
