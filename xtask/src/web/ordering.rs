//! Puts functions with like code side by side, and drops their names.
//!
//! gzip sees a repeat only within 32 kB. wasm-bindgen leaves functions in order of size, which makes
//! the page larger by a twelfth.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef,
};

use crate::shell::Outcome;

struct Ordering {
    /// The old places of the module's own functions, from 0, in their new order.
    order: Vec<u32>,
    /// The imported functions come before them, and stay where they are.
    new_index: HashMap<u32, u32>,
}

pub(super) fn by_likeness(wasm: &[u8]) -> Outcome<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let all = section.into_imports().flatten();
                imports = all.filter(|import| matches!(import.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let imports = u32::try_from(imports)?;
    let order =
        chain_by_likeness(&bodies).into_iter().map(u32::try_from).collect::<Result<Vec<_>, _>>()?;
    let new_index = order.iter().map(|place| imports + place).zip(imports..).collect();

    let mut module = Module::new();
    Ordering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The places of the `bodies`, each followed by the one that most repeats those just before it.
/// The figures are the best of some that were tried on the page.
#[expect(clippy::cast_precision_loss, reason = "a score only ranks")]
fn chain_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    /// The bytes that two functions have to share in a row.
    const RUN: usize = 6;
    /// A run that more functions have is always within reach, wherever they go.
    const COMMON: usize = 100;
    /// How many bytes later a likeness has mostly faded.
    const REACH: f32 = 10_000.0;
    /// Added to each length, or the shortest functions would always win.
    const HANDICAP: f32 = 1000.0;

    let runs_in = |body| <[u8]>::windows(body, RUN).collect::<BTreeSet<_>>();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (place, body) in bodies.iter().enumerate() {
        for run in runs_in(body) {
            holders.entry(run).or_default().push(place);
        }
    }
    holders.retain(|_, places| places.len() <= COMMON);

    let (mut order, mut left) = (Vec::new(), (0..bodies.len()).collect::<Vec<_>>());
    let mut scores = vec![0.0_f32; bodies.len()];
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| scores[left[a]].total_cmp(&scores[left[b]]))
    {
        let chosen = left.remove(best);
        order.push(chosen);
        let fading = REACH / (REACH + bodies[chosen].len() as f32);
        for score in &mut scores {
            // Subnormal numbers are slow to multiply.
            *score = if *score < 1e-20 { 0.0 } else { *score * fading };
        }
        for places in runs_in(bodies[chosen]).into_iter().filter_map(|run| holders.get(run)) {
            for &place in places {
                scores[place] +=
                    1.0 / (places.len() as f32 * (bodies[place].len() as f32 + HANDICAP));
            }
        }
    }
    order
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
