//! Reads which modules of a crate name which others. Code under `#[cfg(test)]` is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemFn, ItemImpl, ItemMod, ItemUse, UseTree};

/// Such as `["play", "cache"]`. The crate's root is empty.
pub(super) type ModulePath = Vec<String>;

#[derive(Default)]
pub(super) struct Crate {
    /// In the order of their declarations.
    pub(super) modules: Vec<ModulePath>,
    /// Every path that each module writes, in a `use` or elsewhere.
    paths: BTreeSet<(ModulePath, Vec<String>)>,
    /// What each name that a module imports stands for.
    imported: BTreeMap<(ModulePath, String), Vec<String>>,
}

impl Crate {
    pub(super) fn read(src: &Path) -> Self {
        let mut found = Self::default();
        let mut reader = Reader {
            found: &mut found,
            src,
            module: Vec::new(),
        };
        reader.read_file(&src.join("lib.rs"));
        found
    }

    /// Each module with the other modules of this crate that it names.
    pub(super) fn dependencies(&self) -> BTreeSet<(&ModulePath, ModulePath)> {
        let paths = self.paths.iter();
        let named = paths.filter_map(|(from, path)| Some((from, self.resolve(from, from, path)?)));
        named.filter(|(from, to)| *from != to).collect()
    }

    /// The modules that name another crate.
    pub(super) fn users_of(&self, other: &str) -> BTreeSet<&ModulePath> {
        let naming = self.paths.iter().filter(|(_, path)| path[0] == other);
        naming.map(|(module, _)| module).collect()
    }

    /// The module that `path` leads to, if it is in this crate. A name that one of `user`'s own
    /// parents imports is followed to its source, or a ring could hide behind a re-export.
    fn resolve(&self, user: &ModulePath, at: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut at = at.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "self" => {}
                "super" => drop(at.pop()),
                _ if self.modules.contains(&child) => at = child,
                _ if index == 0 => return None,
                _ => {
                    return match self.imported.get(&(at.clone(), name.clone())) {
                        Some(source) if user.starts_with(&at) => self.resolve(user, &at, source),
                        _ => Some(at),
                    };
                }
            }
        }
        Some(at)
    }
}

struct Reader<'a> {
    found: &'a mut Crate,
    src: &'a Path,
    module: ModulePath,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Reader<'_> {
    fn read_file(&mut self, path: &Path) {
        let text = std::fs::read_to_string(path).unwrap_or_else(|_| panic!("{}", path.display()));
        self.visit_file(&syn::parse_file(&text).unwrap());
    }

    fn read_use(&mut self, mut path: Vec<String>, tree: &UseTree) {
        let name = match tree {
            UseTree::Path(more) => {
                path.push(more.ident.to_string());
                return self.read_use(path, &more.tree);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                return trees.for_each(|tree| self.read_use(path.clone(), tree));
            }
            UseTree::Glob(_) => None,
            UseTree::Name(plain) => Some((&plain.ident, &plain.ident)),
            UseTree::Rename(renamed) => Some((&renamed.ident, &renamed.rename)),
        };
        if let Some((name, known_as)) = name {
            path.push(name.to_string());
            let key = (self.module.clone(), known_as.to_string());
            self.found.imported.insert(key, path.clone());
        }
        self.found.paths.insert((self.module.clone(), path));
    }
}

impl<'ast> Visit<'ast> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &'ast ItemMod) {
        if is_for_tests(&item.attrs) {
            return;
        }
        self.module.push(item.ident.to_string());
        self.found.modules.push(self.module.clone());
        let place = self.src.join(self.module.join("/"));
        match &item.content {
            Some(_) => visit::visit_item_mod(self, item),
            None if place.with_extension("rs").exists() => {
                self.read_file(&place.with_extension("rs"))
            }
            None => self.read_file(&place.join("mod.rs")),
        }
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &'ast ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.read_use(Vec::new(), &item.tree);
        }
    }

    fn visit_item_fn(&mut self, item: &'ast ItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_item_impl(&mut self, item: &'ast ItemImpl) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_impl(self, item);
        }
    }

    /// `pub(in crate::http)` grants access, and needs nothing.
    fn visit_visibility(&mut self, _: &'ast syn::Visibility) {}

    fn visit_path(&mut self, path: &'ast syn::Path) {
        if path.segments.len() > 1 {
            let names = path.segments.iter().map(|part| part.ident.to_string());
            self.found
                .paths
                .insert((self.module.clone(), names.collect()));
        }
        visit::visit_path(self, path);
    }
}
