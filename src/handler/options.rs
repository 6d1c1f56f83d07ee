//! Typed options. A command's options are the fields of a struct, which gives both what is
//! registered with Discord and what its handler reads. So the two cannot disagree, and a misspelt
//! name does not compile.

use crate::{
    chat::{Attachment, Bounds, Member, OptionKind, OptionSpec, Refusal, Request, Role, Value},
    game::{
        Lexicon, Mode, SecretPolicy,
        matches::Games,
        standings::leaderboard::{LeaderboardSubject, Period, Scope, Sort},
    },
};
use std::str::FromStr;
use strum::VariantNames;

/// The options of a command. [`options!`] implements it.
pub trait Options: Sized {
    /// Each option, in the order in which Discord offers them.
    const SPECS: &[OptionSpec];

    /// Reads them from a request.
    fn read(request: &Request) -> Result<Self, Refusal>;
}

/// Declares a command's options. A field that is no `Option` is required, and must come first. An
/// integer's bounds follow its type, after `=`.
macro_rules! options {
    (
        $(#[$doc:meta])*
        pub struct $name:ident { $($field:ident: $type:ty $(= $bounds:expr)?,)* }
    ) => {
        $(#[$doc])*
        pub struct $name {
            $($field: $type,)*
        }

        impl $crate::handler::options::Options for $name {
            const SPECS: &[$crate::chat::OptionSpec] = &[$(
                $crate::handler::options::spec::<$type>(stringify!($field))
                    $(.within(*($bounds).start() as u64, *($bounds).end() as u64))?,
            )*];

            fn read(request: &$crate::chat::Request) -> Result<Self, $crate::chat::Refusal> {
                let [$($field),*] = Self::SPECS else {
                    return Err($crate::chat::Refusal::Unknown);
                };
                Ok(Self {
                    $($field: $crate::handler::options::read(request, $field)?,)*
                })
            }
        }
    };
}
pub(crate) use options;

/// For a command that takes no option.
pub struct NoOptions;

impl Options for NoOptions {
    const SPECS: &[OptionSpec] = &[];

    fn read(_: &Request) -> Result<Self, Refusal> {
        Ok(Self)
    }
}

/// A type that an option's field may have.
pub trait OptionValue: Sized {
    /// What Discord asks for.
    const KIND: OptionKind;
    /// Whether the option must be given.
    const IS_REQUIRED: bool = true;

    /// The field's value. `None` if what was given, or its absence, does not make one.
    fn read(given: Option<&Value>) -> Option<Self>;
}

/// The description of an option of this type.
pub const fn spec<T: OptionValue>(name: &'static str) -> OptionSpec {
    OptionSpec {
        name,
        kind: T::KIND,
        is_required: T::IS_REQUIRED,
    }
}

impl OptionSpec {
    /// The same option, as an integer with bounds.
    pub const fn within(self, least: u64, most: u64) -> Self {
        Self {
            kind: OptionKind::Integer(Some(Bounds { least, most })),
            ..self
        }
    }
}

/// Reads one option. Discord checks options too, but a client may hold an older version of the
/// command.
pub fn read<T: OptionValue>(request: &Request, spec: &OptionSpec) -> Result<T, Refusal> {
    let given = request.option(spec.name);
    if given.is_some_and(|value| !spec.kind.takes(value)) {
        return Err(Refusal::BadOption(spec.name));
    }
    if matches!(given, Some(Value::Member(member)) if member.is_bot) {
        return Err(Refusal::BotsDoNotPlay);
    }
    T::read(given).ok_or(Refusal::BadOption(spec.name))
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: OptionKind = T::KIND;
    const IS_REQUIRED: bool = false;

    fn read(given: Option<&Value>) -> Option<Self> {
        match given {
            Some(_) => T::read(given).map(Some),
            None => Some(None),
        }
    }
}

/// Lets each type be an option, given what Discord asks for and how the value that it sends is read.
macro_rules! option_values {
    ($($type:ty: $kind:expr, $value:pat => $read:expr;)*) => {$(
        impl OptionValue for $type {
            const KIND: OptionKind = $kind;

            fn read(given: Option<&Value>) -> Option<Self> {
                match given? {
                    $value => $read,
                    _ => None,
                }
            }
        }
    )*};
}

option_values! {
    String: OptionKind::Text, Value::Text(text) => Some(text.clone());
    bool: OptionKind::Boolean, Value::Boolean(is_true) => Some(*is_true);
    Member: OptionKind::Member, Value::Member(member) => Some(member.clone());
    Role: OptionKind::Role, Value::Role(role) => Some(*role);
    Attachment: OptionKind::File, Value::File(file) => Some(file.clone());
    i64: OptionKind::Integer(None), Value::Integer(number) => Some(*number);
    u32: OptionKind::Integer(None), Value::Integer(number) => (*number).try_into().ok();
    u64: OptionKind::Integer(None), Value::Integer(number) => (*number).try_into().ok();
    usize: OptionKind::Integer(None), Value::Integer(number) => (*number).try_into().ok();
}

/// An enum whose variants, by name, are an option's choices.
pub trait Choice: FromStr + VariantNames {}

impl<T: Choice> OptionValue for T {
    const KIND: OptionKind = OptionKind::Choice(T::VARIANTS);

    fn read(given: Option<&Value>) -> Option<Self> {
        given?.as_text()?.parse().ok()
    }
}

impl Choice for Games {}
impl Choice for Lexicon {}
impl Choice for Mode {}
impl Choice for Period {}
impl Choice for Scope {}
impl Choice for SecretPolicy {}
impl Choice for Sort {}
impl Choice for LeaderboardSubject {}
