//! `assert_puzzle!`: one puzzle, written in Rust.

use connect4_core::__private::expansion::report;
use connect4_core::__private::reading as core;
use connect4_core::puzzle::{Checker, Draft, ValueId, Verdict, Warning};
use proc_macro::{Span, TokenStream};

use crate::emit::Crate;
use crate::error::{Error, Result};
use crate::value::Fields;

pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let input = Fields::parse(input)?;
    let fields = core::Fields { all: &input.plain, hyphen: "_" };
    let to_error = |span, draft, verdict| Error::new(span, report(fields.name(), draft, &verdict));
    let draft = fields
        .draft(Draft::DEFAULT_BUDGET)
        .map_err(|error| to_error(input.blame(&error), None, Verdict::Invalid(error.fault)))?;
    let get_span = |value| find_span(&input, value).unwrap_or_else(Span::call_site);

    let verdict = Checker::new().check(&draft);
    if verdict.is_proved() {
        let span = get_span(ValueId::Position);
        let emit_warning = |warning: &Warning| root.warning(span, &warning.to_string());
        return Ok(draft.warnings().iter().map(emit_warning).collect());
    }
    let cause = ValueId::find_cause(&draft, &verdict, |value| find_span(&input, value).is_some());
    Err(to_error(get_span(cause.unwrap_or(ValueId::Claim)), Some(&draft), verdict))
}

/// The span of the value `id`, unless it is absent, or is a condition that is set to `false`.
fn find_span(input: &Fields, id: ValueId) -> Option<Span> {
    if let ValueId::Meta(index) = id {
        return input.get("meta")?.field_spans.get(index as usize).copied();
    }
    let index = input.plain.iter().position(|(key, value)| {
        ValueId::from_key(key) == Some(id) && *value != core::Value::Boolean(false)
    })?;
    Some(input.values[index].span)
}
