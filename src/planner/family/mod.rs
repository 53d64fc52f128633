//! Shares work between the cases of a sweep: `holes` answers every position of the holes in one
//! job, and `nested` every size in one pass.

mod holes;
mod nested;

use num_bigint::BigUint;

use crate::model::Cases;
use crate::runtime::{Control, Result};

/// The answers to a sweep so far.
pub(crate) trait Answers: Sync {
    fn cases(&self) -> &Cases;

    /// Whether only yes or no is asked.
    fn is_existence(&self) -> bool;

    /// The cases that still need an answer, in order.
    fn pending(&self) -> Vec<usize>;

    /// Keeps a case's count. In a sweep for yes or no, any number above 0 is a yes.
    fn put(&self, case: usize, value: BigUint) -> Result<()>;
}

/// Answers as many cases together as is quicker than one by one, which may be none.
pub(crate) fn share_work(answers: &dyn Answers, control: &Control) -> Result<()> {
    if answers.cases().is_range() {
        nested::answer(answers, control)
    } else {
        holes::answer(answers, control)
    }
}
