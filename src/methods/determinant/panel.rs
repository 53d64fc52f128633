//! Gaussian elimination on a dense matrix, a panel of pivots at a time.
//!
//! Only the row and the column of each pivot are brought up to date. The rest of the matrix takes
//! a whole panel's updates in one pass, with one reduction for each entry.

use crate::runtime::field::{Field, Lanes, MAX_TERMS};

pub(super) struct Panel<'a> {
    field: &'a Field,
    /// Row by row. Each is a residue, or the sum of two.
    entries: Vec<Lanes>,
    stride: usize,
    /// Those that have not been a pivot's, in order.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each row, and for each column, room for a term from each pivot of the panel. The true
    /// value of an entry is what is stored, plus the products of its row's and its column's terms.
    row_terms: Vec<Lanes>,
    column_terms: Vec<Lanes>,
    room: usize,
    pivots: usize,
}

impl<'a> Panel<'a> {
    pub(super) fn new(
        field: &'a Field,
        entries: Vec<Lanes>,
        rows: usize,
        columns: usize,
        most_pivots: usize,
    ) -> Panel<'a> {
        let room = most_pivots.min(columns).min(MAX_TERMS);
        Panel {
            field,
            entries,
            stride: columns,
            rows: (0..rows).collect(),
            columns: (0..columns).collect(),
            row_terms: vec![Lanes::ZERO; rows * room],
            column_terms: vec![Lanes::ZERO; columns * room],
            room,
            pivots: 0,
        }
    }

    /// The true values where some rows meet some columns.
    #[inline(always)]
    fn values<const R: usize, const C: usize>(
        &self,
        rows: [usize; R],
        columns: [usize; C],
    ) -> [[Lanes; C]; R] {
        let mut sums = [[Lanes::ZERO; C]; R];
        let (mut left, mut right) = ([&self.entries[..0]; R], [&self.entries[..0]; C]);
        for r in 0..R {
            left[r] = &self.row_terms[rows[r] * self.room..][..self.pivots];
            for c in 0..C {
                right[c] = &self.column_terms[columns[c] * self.room..][..self.pivots];
                sums[r][c] = self.entries[rows[r] * self.stride + columns[c]];
            }
        }
        for term in 0..self.pivots {
            for (sums, left) in sums.iter_mut().zip(left) {
                for (sum, right) in sums.iter_mut().zip(right) {
                    *sum = sum.plus(&left[term].times(&right[term]));
                }
            }
        }
        for sum in sums.as_flattened_mut() {
            *sum = self.field.reduce(*sum);
        }
        sums
    }

    #[inline(always)]
    fn value(&self, row: usize, column: usize) -> Lanes {
        self.values([row], [column])[0][0]
    }

    /// The first of `rows` that is not 0 in a column, unless that column has had its pivot.
    #[inline(always)]
    pub(super) fn find_pivot(&self, column: usize, rows: &[usize]) -> Option<usize> {
        self.columns.binary_search(&column).ok()?;
        let mut next = 0;
        while self.value(*rows.get(next)?, column).is_zero() {
            next += 1;
        }
        Some(rows[next])
    }

    /// Eliminates a row and a column, and returns their pivot.
    #[inline(always)]
    pub(super) fn take(&mut self, row: usize, column: usize) -> Lanes {
        if self.pivots == self.room {
            self.flush();
        }
        let (pivot, inverse) = self.field.invert(self.value(row, column));
        let scale = inverse.times(&Lanes::all(-1.0));
        self.rows.retain(|&other| other != row);
        self.columns.retain(|&other| other != column);
        for &other in &self.rows {
            let term = self.field.product(self.value(other, column), &scale);
            self.row_terms[other * self.room + self.pivots] = term;
        }
        for &other in &self.columns {
            self.column_terms[other * self.room + self.pivots] = self.value(row, other);
        }
        self.pivots += 1;
        pivot
    }

    /// Brings every entry up to date, two rows by two columns at a time so as to share the loads.
    #[inline(always)]
    pub(super) fn flush(&mut self) {
        /// The terms of so many columns stay in the cache while all the rows go by.
        const STRIPE: usize = 64;
        let pair = |places: &[usize]| [places[0], places[places.len() - 1]];
        for stripe in self.columns.chunks(STRIPE) {
            for rows in self.rows.chunks(2).map(pair) {
                for columns in stripe.chunks(2).map(pair) {
                    for (row, values) in rows.into_iter().zip(self.values(rows, columns)) {
                        self.entries[row * self.stride + columns[0]] = values[0];
                        self.entries[row * self.stride + columns[1]] = values[1];
                    }
                }
            }
        }
        self.pivots = 0;
    }

    /// What is left after a [flush](Panel::flush), with the places of its rows and its columns.
    pub(super) fn finish(mut self) -> (Vec<Lanes>, Vec<usize>, Vec<usize>) {
        let mut kept = 0;
        for row in &self.rows {
            for column in &self.columns {
                self.entries[kept] = self.entries[row * self.stride + column];
                kept += 1;
            }
        }
        self.entries.truncate(kept);
        (self.entries, self.rows, self.columns)
    }
}
