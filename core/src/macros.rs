//! Macros for errors.

/// `result?`, which a `const fn` cannot use.
macro_rules! const_try {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// Defines an enum of errors, with `Display` and `Error`. thiserror would add syn to every user's build.
///
/// A row is a variant, `=>`, and the arguments of `write!`, which can name the variant's fields. The
/// message is also shown in its documentation.
macro_rules! error_table {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident
            $(($only:ident: $only_type:ty))? $({ $($field:ident: $field_type:ty),* })?
            => $message:literal $(, $argument:expr)*;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {$(
            $(#[$variant_doc])*
            #[doc = concat!("\n\n> ", $message)]
            #[allow(missing_docs, reason = "the message shows what each field is")]
            $variant $(($only_type))? $({ $($field: $field_type),* })?,
        )*}

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match *self {$(
                    Self::$variant $(($only))? $({ $($field),* })? => write!(f, $message $(, $argument)*),
                )*}
            }
        }

        impl core::error::Error for $name {}
    };
}
