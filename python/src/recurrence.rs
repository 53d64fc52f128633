use std::collections::HashMap;

use polytile::BigInt;
use pyo3::prelude::*;

use crate::convert::int;
use crate::puzzle::Builder;
use crate::work::{self, Limits};

type Coefficients<'py> = Vec<Bound<'py, PyAny>>;
/// The numerator, the denominator, the growth rate, the bound on the order, and its text in each format.
type Found<'py> = (Coefficients<'py>, Coefficients<'py>, f64, usize, HashMap<&'static str, String>);

#[pyfunction]
pub(crate) fn recurrence<'py>(
    py: Python<'py>,
    builder: &Builder,
    limits: Limits,
) -> PyResult<Found<'py>> {
    let builder = builder.0.clone();
    let (found, texts) = work::run(py, limits, move |control| {
        let found = polytile::recurrence(&builder.strip()?, control)?;
        let texts = [
            ("text", found.to_string()),
            ("sympy", found.to_sympy()),
            ("latex", found.to_latex()),
            ("json", found.to_json()),
        ];
        Ok((found, texts))
    })?;
    let signed = |number: &BigInt| {
        let size = int(py, number.magnitude())?;
        if *number < BigInt::ZERO { size.neg() } else { Ok(size) }
    };
    let [above, below] = [found.numerator(), found.denominator()]
        .map(|polynomial| polynomial.iter().map(signed).collect::<PyResult<_>>());
    Ok((above?, below?, found.growth_rate(), found.order_bound(), texts.into()))
}
