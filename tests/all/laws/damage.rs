//! The things that disks, editors and people do to a save.

use parlour_core::Rng;
use serde_json::{Value, json};

pub(super) fn inflict(mut file: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let at = rng.below(file.len());
    match rng.below(8) {
        0 => file.truncate(at),
        1 => file[at] ^= 1 << rng.below(8),
        2 => {
            let mut lines: Vec<&[u8]> = file.split_inclusive(|&byte| byte == b'\n').collect();
            let (a, b) = (rng.below(lines.len()), rng.below(lines.len()));
            lines.swap(a, b);
            return lines.concat();
        }
        // Valid JSON gets furthest, so most cases go to it.
        way => {
            let mut json: Value = serde_json::from_slice(&file).unwrap();
            change_something_in(if way < 6 { &mut json["setup"] } else { &mut json }, rng);
            return json.to_string().into();
        }
    }
    file
}

fn change_something_in(json: &mut Value, rng: &mut Rng) {
    let goes_deeper = rng.below(8) > 0;
    match json {
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            let field = rng.below(fields.len());
            change_something_in(fields.values_mut().nth(field).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let item = rng.below(items.len());
            match rng.below(6) {
                0 => items.clear(),
                1 => drop(items.remove(item)),
                2 => items.push(items[item].clone()),
                _ => change_something_in(&mut items[item], rng),
            }
        }
        Value::Number(_) if goes_deeper => {
            let extremes = [0, 1, 2, 7, 255, 401, 65_535, u32::MAX.into(), u64::MAX];
            *json = json!(rng.pick(&extremes));
        }
        _ => {
            let oddities =
                [json!(null), json!(-1), json!(""), json!("\u{1b}"), json!([]), json!({})];
            json.clone_from(rng.pick(&oddities));
        }
    }
}
