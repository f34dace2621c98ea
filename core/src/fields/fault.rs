use core::{error::Error, fmt};

/// Why a puzzle is invalid. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    message: String,
    /// The board as drawn, or the text at fault with a caret under the place.
    pub(crate) picture: Option<String>,
}

impl Fault {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), picture: None }
    }

    pub(super) fn showing(self, picture: impl fmt::Display) -> Self {
        Self { picture: Some(picture.to_string()), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Fault {}

/// A fault, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldFault {
    /// The fault.
    pub fault: Fault,
    /// The index of the field, unless the fault is that one is missing.
    pub field: Option<usize>,
    /// The index of the row, within a board.
    pub row: Option<usize>,
    /// The index of the cell, within a row that is a list.
    pub cell: Option<usize>,
    /// Whether the key is at fault, and not its value.
    pub is_in_key: bool,
}

impl FieldFault {
    pub(super) fn new(fault: Fault) -> Self {
        Self { fault, field: None, row: None, cell: None, is_in_key: false }
    }
}
