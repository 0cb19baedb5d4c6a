//! Puts a module's functions in the order of their names and their code, and drops the names.
//!
//! gzip sees a repeat only within 32 kB, and functions with like names have like code. wasm-bindgen
//! leaves them in order of size, which makes the page larger by a twentieth.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

use crate::shell::Outcome;

struct Ordering {
    /// The old places of the module's own functions, from 0, in their new order.
    order: Vec<u32>,
    /// The imported functions come before them, and stay where they are.
    new_index: HashMap<u32, u32>,
}

pub(super) fn by_likeness(wasm: &[u8]) -> Outcome<Vec<u8>> {
    let (mut imports, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let all = section.into_imports().flatten();
                imports = all.filter(|import| matches!(import.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { continue };
                for part in parts {
                    let Name::Function(map) = part? else { continue };
                    names.extend(map.into_iter().flatten().map(|named| (named.index, named.name)));
                }
            }
            _ => {}
        }
    }
    let (imports, functions) = (u32::try_from(imports)?, u32::try_from(bodies.len())?);
    let mut order: Vec<u32> = (0..functions).collect();
    order.sort_by_key(|&place| {
        let name = names.get(&(imports + place)).copied().unwrap_or_default();
        likeness(name, bodies[place as usize])
    });
    let new_index = order.iter().map(|place| imports + place).zip(imports..).collect();

    let mut module = Module::new();
    Ordering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Copies of one generic function differ only in the hash that ends their names, so their code
/// decides among them. It does for all short functions, since many are alike whatever their names.
fn likeness<'a>(name: &'a str, code: &'a [u8]) -> (&'a str, &'a [u8]) {
    const SHORT: usize = 80;
    let without_hash = name.rsplit_once("::h").map_or(name, |(path, _)| path);
    (if code.len() < SHORT { "" } else { without_hash }, code)
}

impl Reencode for Ordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_index.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            functions.function(types[place as usize]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let mut in_order = self.order.clone().into_iter().map(|place| &bodies[place as usize]);
        in_order.try_for_each(|body| self.parse_function_body(code, body.clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
