//! Simple formulas in TeX, as MathJax takes them, in plain Unicode.

use super::Baseline;

/// What opens a formula, and what closes it.
const FENCES: [(&str, &str); 5] =
    [("\\(", "\\)"), ("\\[", "\\]"), ("[$]", "[/$]"), ("[$$]", "[/$$]"), ("[latex]", "[/latex]")];

/// Each command, and then the text for it.
const SYMBOLS: &str = "
    alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ
    mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
    Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω
    times × cdot · div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ sim ∼
    propto ∝ infty ∞ partial ∂ nabla ∇ sum ∑ prod ∏ int ∫ in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩
    emptyset ∅ forall ∀ exists ∃ neg ¬ land ∧ wedge ∧ lor ∨ vee ∨ to → rightarrow → leftarrow ←
    Rightarrow ⇒ implies ⇒ Leftrightarrow ⇔ iff ⇔ leftrightarrow ↔ rightleftharpoons ⇌ circ ∘ degree °
    angle ∠ perp ⊥ parallel ∥ prime ′ ldots … dots … cdots ⋯ hbar ℏ ell ℓ mid |
";
/// Commands that are written as their own names.
const FUNCTIONS: [&str; 13] =
    ["sin", "cos", "tan", "cot", "sec", "csc", "log", "ln", "exp", "lim", "min", "max", "mod"];
/// Commands that only change how their argument looks.
const FONTS: [&str; 8] =
    ["text", "textrm", "textbf", "textit", "mathrm", "mathbf", "mathit", "operatorname"];
const FRACTIONS: [(&str, &str); 5] =
    [("1/2", "½"), ("1/3", "⅓"), ("2/3", "⅔"), ("1/4", "¼"), ("3/4", "¾")];

/// Some text with its formulas in Unicode, and whether any was too hard and is left as it was.
pub(super) fn in_text(text: &str) -> (String, bool) {
    let (mut plain, mut is_any_left) = (text.to_owned(), false);
    for (open, close) in FENCES.into_iter().filter(|(open, _)| text.contains(open)) {
        let (mut done, mut rest) = (String::new(), plain.as_str());
        while let Some((before, start)) = rest.split_once(open)
            && let Some((formula, after)) = start.split_once(close)
        {
            let converted = formula_as_text(formula.trim_matches('$'));
            is_any_left |= converted.is_none();
            done.extend([before, converted.as_deref().unwrap_or(formula)]);
            rest = after;
        }
        plain = done + rest;
    }
    (plain, is_any_left)
}

/// `None` if it has anything that plain text cannot show.
pub(in crate::decks::formats) fn formula_as_text(formula: &str) -> Option<String> {
    let mut tex = Tex { rest: formula, depth: 0 };
    let text = tex.group()?;
    tex.rest.is_empty().then(|| text.trim().into())
}

struct Tex<'a> {
    rest: &'a str,
    depth: usize,
}

impl Tex<'_> {
    /// Everything up to a closing brace or the end.
    fn group(&mut self) -> Option<String> {
        let mut text = String::new();
        while !self.rest.is_empty() && !self.rest.starts_with('}') {
            let (baseline, rest) = match self.rest.split_at_checked(1) {
                Some(("^", rest)) => (Baseline::Raised, rest.trim_start()),
                Some(("_", rest)) => (Baseline::Lowered, rest.trim_start()),
                _ => (Baseline::Normal, self.rest),
            };
            self.rest = rest;
            baseline.push(&mut text, &self.item()?);
        }
        Some(text)
    }

    /// One character, one command with its arguments, or a group in braces.
    fn item(&mut self) -> Option<String> {
        const DEEPEST: usize = 12;
        let first = self.rest.chars().next().filter(|_| self.depth < DEEPEST)?;
        self.rest = &self.rest[first.len_utf8()..];
        self.depth += 1;
        let text = match first {
            '{' => {
                let group = self.group()?;
                self.rest = self.rest.strip_prefix('}')?;
                group
            }
            '\\' => self.command()?,
            '~' => " ".into(),
            '&' | '$' => return None,
            other => other.into(),
        };
        self.depth -= 1;
        Some(text)
    }

    fn argument(&mut self) -> Option<String> {
        self.rest = self.rest.trim_start();
        self.item()
    }

    fn command(&mut self) -> Option<String> {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at_checked(letters.max(1))?;
        self.rest = rest;
        let mut symbols =
            SYMBOLS.split_whitespace().zip(SYMBOLS.split_whitespace().skip(1)).step_by(2);
        Some(match name {
            "," | ";" | ":" | " " | "quad" => " ".into(),
            "!" | "left" | "right" | "displaystyle" => String::new(),
            "{" | "}" | "%" | "$" | "&" | "#" | "_" => name.into(),
            "frac" | "dfrac" | "tfrac" => {
                let fraction =
                    format!("{}/{}", enclosed(&self.argument()?), enclosed(&self.argument()?));
                // What follows would otherwise seem to be under the line.
                let is_followed = self
                    .rest
                    .trim_start()
                    .starts_with(|c: char| c.is_alphanumeric() || "(\\^".contains(c));
                match FRACTIONS.iter().find(|(known, _)| *known == fraction) {
                    Some((_, sign)) => (*sign).into(),
                    None if is_followed => format!("({fraction})"),
                    None => fraction,
                }
            }
            "sqrt" if !self.rest.starts_with('[') => format!("√{}", enclosed(&self.argument()?)),
            "mathbb" => {
                let letter = self.argument()?;
                "ℕℤℚℝℂ".chars().nth("NZQRC".find(&letter).filter(|_| letter.len() == 1)?)?.into()
            }
            _ if FONTS.contains(&name) => self.argument()?,
            _ if FUNCTIONS.contains(&name) => name.into(),
            _ => symbols.find(|(known, _)| *known == name)?.1.into(),
        })
    }
}

/// In brackets, unless it is one number or one letter.
fn enclosed(text: &str) -> String {
    let text = text.trim();
    let is_whole = text.chars().all(|c| c.is_ascii_digit()) || text.chars().count() == 1;
    if is_whole { text.into() } else { format!("({text})") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simple_formulas_become_unicode_and_others_are_refused() {
        let cases = [
            (r"x^2 + y_{10}", Some("x² + y₁₀")),
            (r"\frac12", Some("½")),
            (r"\frac{a+b}{2}c", Some("((a+b)/2)c")),
            (r"\pi r^2 \le \sqrt{2x}", Some("π r² ≤ √(2x)")),
            (r"90^\circ, e^{i\pi}", Some("90°, e^(iπ)")),
            (r"\begin{matrix} 1 & 2 \end{matrix}", None),
            (r"x^{2", None),
        ];
        for (formula, text) in cases {
            assert_eq!(formula_as_text(formula).as_deref(), text, "{formula}");
        }
        assert_eq!(formula_as_text(&"{".repeat(100_000)), None);
    }
}
