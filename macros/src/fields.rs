//! Traces core's faults back to the tokens of a macro's input.

use connect4_core::__private::reading::FieldFault;
use proc_macro::Span;

use crate::value::{Fields, Value};

impl Fields {
    /// The tokens at fault.
    pub(crate) fn blame(&self, fault: &FieldFault) -> Span {
        match fault.field {
            Some(index) if fault.is_in_key => self.key_spans[index],
            Some(index) => self.values[index].blame(fault),
            None => Span::call_site(),
        }
    }
}

impl Value {
    /// The cell or the row at fault if it has tokens of its own, and otherwise the whole value.
    pub(crate) fn blame(&self, fault: &FieldFault) -> Span {
        let row = self.item(fault.row);
        row.and_then(|row| row.item(fault.cell)).or(row).unwrap_or(self).span
    }

    fn item(&self, index: Option<usize>) -> Option<&Self> {
        self.items.get(index?)
    }
}
