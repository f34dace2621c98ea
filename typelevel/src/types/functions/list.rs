//! Lists, an item at a time. `ATerm` is the empty list, and `TArr<First, Rest>` is any other.

use core::marker::PhantomData;

use typenum::{ATerm, TArr, True};

use super::kinds::{Sequence, Value};
use super::{And, AsList, AsNumber, AsTruth, Function, If, Is, Larger, Or, Plus, Smaller, Step};
use crate::types::NoColumn;
use crate::types::invalid::{BooleanKind, IsValid, NumberKind, Propagate, Reject};
use crate::types::kinds::{List, Number, Truth};

impl Sequence for ATerm {
    type Head = NoColumn;
    type Tail = Self;
    type Starts<Other: List> = True;
    type Nth<Index: Value, Here: Number, Default: Value> =
        If<IsIndex<Index>, Default, Reject<NumberKind, Index>>;
    type Chain<After: List> = After;
    type Reversed<Done: List> = Done;
    type Map<F: Function> = Self;
    type Filter<F: Function> = Self;
    type Fold<Start: Value, S: Step> = Start;
}

impl<First: Value, Rest: List> Sequence for TArr<First, Rest> {
    type Head = First;
    type Tail = Rest;
    type Starts<Other: List> = And<Is<First, Other::Head>, Rest::Starts<Other::Tail>>;
    type Nth<Index: Value, Here: Number, Default: Value> =
        If<Is<Here, Index>, First, Rest::Nth<Index, Here::Next, Default>>;
    type Chain<After: List> = TArr<First, Rest::Chain<After>>;
    type Reversed<Done: List> = Rest::Reversed<TArr<First, Done>>;
    type Map<F: Function> = TArr<F::Of<First>, Rest::Map<F>>;
    type Filter<F: Function> = PrependIf<F::Of<First>, First, Rest::Filter<F>>;
    type Fold<Start: Value, S: Step> = Rest::Fold<S::Next<Start, First>, S>;
}

/// Whether a value is a number or `NoColumn`, which is past the end of every list.
type IsIndex<V> = Or<Is<AsNumber<V>, V>, Is<NoColumn, V>>;

/// `if test { [item, ..rest] } else { rest }`, where the value `Test` must convert to a boolean.
type PrependIf<Test, Item, Rest> = AsList<
    If<
        IsValid<AsNumber<Test>>,
        <AsTruth<Test> as Truth>::Prepend<Item, Rest>,
        Reject<BooleanKind, Test>,
    >,
>;

/// `|sum, item| sum + item`
#[derive(Debug)]
pub struct Adding;

impl Step for Adding {
    type Next<SoFar: Value, Item: Value> = Plus<AsNumber<SoFar>, AsNumber<Item>>;
}

/// `list.reduce(step)`, or `NoColumn` if `L` is empty. The step sees the first item twice.
pub(super) type Reduce<L, S> = <L as Sequence>::Fold<<L as Sequence>::Head, S>;

/// `|maximum, item| max(maximum, item)`
#[derive(Debug)]
pub struct TakeLarger;

impl Step for TakeLarger {
    type Next<SoFar: Value, Item: Value> = Larger<AsNumber<SoFar>, AsNumber<Item>>;
}

/// `|minimum, item| min(minimum, item)`
#[derive(Debug)]
pub struct TakeSmaller;

impl Step for TakeSmaller {
    type Next<SoFar: Value, Item: Value> = Smaller<AsNumber<SoFar>, AsNumber<Item>>;
}

/// `|item| item == expected`
#[derive(Debug)]
pub struct Matching<Expected>(PhantomData<Expected>);

impl<Expected: Value> Function for Matching<Expected> {
    type Of<Item: Value> = Propagate<Expected, Propagate<Item, Is<Item, Expected>>>;
}
