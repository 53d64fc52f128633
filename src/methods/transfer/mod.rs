//! The generating function of a strip, from its transfer matrix.
//!
//! The states of a cut across the strip are finite, so its counts are `head · Tⁿ · tail` for a
//! matrix T. `steps` says what the cut does at each cell, `explore` finds its states, and `matrix`
//! holds the result. `prove` then bounds the order of the recurrence and finds it, by `massey`.

mod explore;
mod growth;
mod massey;
mod matrix;
mod prove;
mod steps;

use super::Strategy;
use crate::answer::Recurrence;
use crate::model::{Middle, Model};
use crate::puzzle::Features;
use crate::runtime::{Control, Result};

pub(crate) struct Transfer;

impl Strategy for Transfer {
    fn name(&self) -> &'static str {
        "transfer"
    }

    /// Each of these rules is the same all along the strip, and within the reach of a [`Middle`]
    /// or else one item from end to end.
    fn understands(&self) -> Features {
        use Features as F;
        F::EXACT_COVER
            | F::MAX_MEET
            | F::MAX_JOINT
            | F::FAULT_FREE
            | F::APART
            | F::WRAP
            | F::COLOURS
    }

    fn recurrence(
        &self,
        strips: &[(Model, Middle)],
        control: &Control,
    ) -> Result<Option<Recurrence>> {
        let matrix = |(model, middle): &(Model, Middle)| explore::matrix(model, *middle, control);
        let matrices = strips.iter().map(matrix).collect::<Result<Vec<_>>>()?;
        prove::recurrence(&matrices, control).map(Some)
    }
}
