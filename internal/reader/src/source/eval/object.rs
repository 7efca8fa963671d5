//! What a method can compute with, besides plain values.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::java::key::Symbol;
use crate::java::value::{Known, MAX_LEN, Type, Unknown, Value};

#[derive(Clone)]
pub(super) enum Object {
    /// A finder's argument, which stands for many keys.
    Key(Symbol),
    Container(Rc<Container>),
    /// A view through which it can't be changed.
    ReadOnly(Rc<Container>),
    /// The result of a call that gives nothing worth having.
    Void,
}

/// It holds plain values only, so it can't lead to another container.
pub(super) struct Container {
    pub kind: Kind,
    pub values: RefCell<Vec<Value>>,
    /// For a map, one for each value. Of equal keys, the last counts.
    pub keys: RefCell<Vec<Value>>,
    /// Whether code that is not followed could change it.
    pub is_exposed: Cell<bool>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    /// With the type of its elements.
    Array(Type),
    List,
    Stream,
    /// Its order is not known.
    Set,
    Map,
    Optional,
}

impl Container {
    pub(super) fn new(kind: Kind, values: Vec<Value>) -> Rc<Self> {
        let (keys, is_exposed) = Default::default();
        Rc::new(Self { kind, values: values.into(), keys, is_exposed })
    }

    pub(super) fn len(&self) -> usize {
        self.values.borrow().len()
    }

    pub(super) fn to_vec(&self) -> Vec<Value> {
        self.values.borrow().clone()
    }

    /// `key` is for a map.
    pub(super) fn push(&self, key: Option<Value>, value: Value) -> Known<()> {
        if self.len() == MAX_LEN {
            return Err(Unknown::large_array());
        }
        self.keys.borrow_mut().extend(key);
        self.values.borrow_mut().push(value);
        Ok(())
    }
}
