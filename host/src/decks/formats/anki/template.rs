//! Which fields a card's template shows on each side.

/// A template's front and back.
#[derive(Default)]
pub(super) struct Template {
    pub(super) front: String,
    pub(super) back: String,
}

/// One place where a template shows a field.
struct Mention {
    field: usize,
    /// Whether the field is to be typed in, and so is the answer.
    is_typed: bool,
    is_cloze: bool,
}

impl Template {
    /// The fields on the front, and those that only the back has, as places among their `names`.
    /// A cloze's answer is put in the field after it.
    pub(super) fn shown(&self, names: &[String]) -> [Vec<usize>; 2] {
        let on_front = mentions(&self.front, names);
        if let Some(cloze) = on_front.iter().find(|mention| mention.is_cloze) {
            return [vec![cloze.field], vec![cloze.field + 1]];
        }
        let (typed, front): (Vec<_>, Vec<_>) =
            on_front.into_iter().partition(|mention| mention.is_typed);
        let mut shown = [Vec::new(), Vec::new()];
        let back = typed.into_iter().chain(mentions(&self.back, names));
        for (side, mention) in
            front.into_iter().map(|front| (0, front)).chain(back.map(|back| (1, back)))
        {
            if !shown.iter().any(|fields| fields.contains(&mention.field)) {
                shown[side].push(mention.field);
            }
        }
        shown
    }

    pub(super) fn is_cloze(&self, names: &[String]) -> bool {
        mentions(&self.front, names).iter().any(|mention| mention.is_cloze)
    }
}

fn mentions(template: &str, names: &[String]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for after_braces in without_hidden_parts(template).split("{{").skip(1) {
        let Some((inside, _)) = after_braces.split_once("}}") else { continue };
        let mut parts = inside.rsplit(':').map(str::trim);
        // `{{#Field}}` and `{{/Field}}` only ask whether it is filled, and so name no field here.
        let Some(field) =
            parts.next().and_then(|name| names.iter().position(|known| known == name))
        else {
            continue;
        };
        let has = |filter: &str| parts.clone().any(|part| part.split(' ').next() == Some(filter));
        if !has("hint") && !has("tts") {
            mentions.push(Mention { field, is_typed: has("type"), is_cloze: has("cloze") });
        }
    }
    mentions
}

/// A field in a script, a comment or a link's address is not on show.
fn without_hidden_parts(template: &str) -> String {
    let mut shown = template.to_owned();
    for (open, close) in [("<script", "</script>"), ("<!--", "-->"), ("<", ">")] {
        let mut pieces = shown.split(open);
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once(close).map_or(piece, |(_, after)| after));
        shown = [first].into_iter().chain(rest).collect();
    }
    shown
}
