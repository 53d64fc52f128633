//! The Rust API, a signature a line.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, ItemImpl, TraitItem, Type, UseTree, Visibility, parse_quote};

use crate::sources::files_in;

#[test]
fn the_rust_api_is_unchanged() {
    let mut exported = BTreeSet::new();
    for item in syn::parse_file(include_str!("../../../src/lib.rs")).unwrap().items {
        match item {
            Item::Use(import) if is_public(&import.vis) => names(&import.tree, &mut exported),
            _ => {}
        }
    }
    // No method is exported, though some name a type of their own as an exported one is named.
    let files = files_in("src").into_iter().filter(|(path, _)| !path.starts_with("src/methods"));
    let files = files.map(|(_, text)| syn::parse_file(&text).unwrap());
    let items = files.flat_map(|file| file.items);
    let mut lines: BTreeSet<String> = items.flat_map(|item| signatures(item, &exported)).collect();
    lines.extend(exported.iter().map(|name| format!("use polytile::{name}")));
    insta::assert_snapshot!("api", lines.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn results_and_options_can_cross_threads() {
    use polytile::*;
    fn shared<T: Send + Sync>() {}
    shared::<(Puzzle, PuzzleBuilder, Answer, Tiling, Sweep, Cases, Verdict, Error, Control)>();
    shared::<(SolveOptions, CountOptions, ListOptions, SampleOptions, SweepOptions, Style)>();
}

fn names(tree: &UseTree, found: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => names(&path.tree, found),
        UseTree::Group(group) => group.items.iter().for_each(|tree| names(tree, found)),
        UseTree::Name(name) => _ = found.insert(name.ident.to_string()),
        _ => panic!("lib.rs exports each name by itself"),
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.to_token_stream().to_string().contains("(hidden)"))
}

fn signatures(item: Item, exported: &BTreeSet<String>) -> Vec<String> {
    let keep_traits = |attributes: &mut Vec<Attribute>| {
        attributes.retain(|a| a.path().is_ident("derive") || a.path().is_ident("non_exhaustive"));
    };
    match item {
        Item::Fn(function) if is_public(&function.vis) => {
            let signature = function.sig;
            vec![one_line(parse_quote!(#signature {}))]
        }
        Item::Struct(mut kind) if is_public(&kind.vis) => {
            keep_traits(&mut kind.attrs);
            let public = kind.fields.iter().filter(|field| is_public(&field.vis));
            let fields: Vec<_> = public.map(|field| field.ty.to_token_stream()).collect();
            let (name, names) = (kind.ident.clone(), kind.fields.members().collect::<Vec<_>>());
            let names = names.iter().zip(&kind.fields).filter(|(_, field)| is_public(&field.vis));
            let mut lines: Vec<_> = (names.zip(fields))
                .map(|((field, _), kind)| format!("{name}.{}: {kind}", field.to_token_stream()))
                .collect();
            kind.fields = syn::Fields::Unit;
            lines.push(one_line(Item::Struct(kind)));
            lines
        }
        Item::Enum(mut kind) if is_public(&kind.vis) => {
            keep_traits(&mut kind.attrs);
            let variants = std::mem::take(&mut kind.variants).into_iter().map(|variant| {
                format!("{}::{}{}", kind.ident, variant.ident, variant.fields.to_token_stream())
            });
            variants.chain([one_line(Item::Enum(kind.clone()))]).collect()
        }
        Item::Trait(mut kind) if is_public(&kind.vis) => {
            kind.attrs.clear();
            for item in &mut kind.items {
                match item {
                    TraitItem::Fn(method) => method.attrs.clear(),
                    TraitItem::Type(associated) => associated.attrs.clear(),
                    _ => {}
                }
            }
            vec![one_line(Item::Trait(kind))]
        }
        Item::Impl(block) => members(block, exported),
        _ => Vec::new(),
    }
}

/// The public methods and constants of an exported type, or the trait that it has.
fn members(mut block: ItemImpl, exported: &BTreeSet<String>) -> Vec<String> {
    let Type::Path(path) = &*block.self_ty else { return Vec::new() };
    let name = path.path.segments.last().unwrap().ident.to_string();
    if !exported.contains(&name) {
        return Vec::new();
    } else if block.trait_.is_some() {
        block.attrs.clear();
        block.items.retain(|item| matches!(item, ImplItem::Type(_)));
        return vec![one_line(Item::Impl(block))];
    }
    let member = |item: ImplItem| match item {
        ImplItem::Fn(method) if is_public(&method.vis) && !is_hidden(&method.attrs) => {
            let signature = method.sig;
            Some(format!("{name}: {}", one_line(parse_quote!(#signature {}))))
        }
        ImplItem::Const(constant) if is_public(&constant.vis) => {
            Some(format!("{name}: const {}: {}", constant.ident, constant.ty.to_token_stream()))
        }
        _ => None,
    };
    block.items.into_iter().filter_map(member).collect()
}

fn one_line(item: Item) -> String {
    let text = prettyplease::unparse(&parse_quote!(#item));
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.replace("( ", "(").replace(", )", ")").trim_end_matches(" {}").to_owned()
}
