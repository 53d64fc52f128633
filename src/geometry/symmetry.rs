use super::Cell;

/// A rotation or a reflection of a grid, followed by a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry {
    matrix: [[i64; 3]; 3],
    shift: Cell,
    mirrored: bool,
}

impl Symmetry {
    pub(crate) const IDENTITY: Symmetry = Symmetry::turn([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
    const MIRROR: Symmetry =
        Symmetry { mirrored: true, ..Symmetry::turn([[0, 1, 0], [1, 0, 0], [0, 0, 1]]) };

    pub(super) const fn turn(matrix: [[i64; 3]; 3]) -> Symmetry {
        Symmetry { matrix, shift: Cell::ORIGIN, mirrored: false }
    }

    pub(super) const fn with_slide(self, shift: Cell) -> Symmetry {
        Symmetry { shift, ..self }
    }

    /// All that `turns` generate, and then their reflections.
    pub(super) fn group(turns: &[Symmetry]) -> Vec<Symmetry> {
        let mut group = vec![Symmetry::IDENTITY];
        let mut next = 0;
        while let Some(&known) = group.get(next) {
            for product in turns.iter().map(|turn| known.then(turn)) {
                if !group.contains(&product) {
                    group.push(product);
                }
            }
            next += 1;
        }
        let reflections: Vec<_> = group.iter().map(|turn| Symmetry::MIRROR.then(turn)).collect();
        group.extend(reflections);
        group
    }

    pub(crate) fn is_mirrored(&self) -> bool {
        self.mirrored
    }

    #[inline]
    pub(crate) fn apply(&self, cell: Cell) -> Cell {
        let turned = self.matrix.map(|row| row[0] * cell[0] + row[1] * cell[1] + row[2] * cell[2]);
        Cell(turned) + self.shift
    }

    /// This symmetry, and then a slide by `step`.
    pub(crate) fn slid(self, step: Cell) -> Symmetry {
        Symmetry { shift: self.shift + step, ..self }
    }

    /// This symmetry, and then `second`.
    pub(crate) fn then(&self, second: &Symmetry) -> Symmetry {
        let matrix = second.matrix.map(|row| {
            std::array::from_fn(|column| (0..3).map(|k| row[k] * self.matrix[k][column]).sum())
        });
        let mirrored = self.mirrored != second.mirrored;
        Symmetry { matrix, shift: second.apply(self.shift), mirrored }
    }
}
