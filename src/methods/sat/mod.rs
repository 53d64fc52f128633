//! Hands the model to a SAT solver, whose learning gets through packings where search stalls.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Var, lbool};

use super::{Arena, Attempt, Effort, Entrant, Strategy, Task};
use crate::answer::Refutation;
use crate::model::{Clauses, Model};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// Past this the solver would spend its time on bookkeeping.
const MAX_LITERALS: u64 = 200_000_000;
const BYTES_A_LITERAL: u64 = 24;
/// A propagation takes about this many steps, and a learnt clause about this many bytes.
const STEPS_A_PROPAGATION: u64 = 2;
const BYTES_A_LEARNT_LITERAL: u64 = 8;

pub(crate) struct Sat;

impl Strategy for Sat {
    fn name(&self) -> &'static str {
        "sat"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        let start = move |model| Run::new(puzzle, model, look.seed, control).map(Some);
        let delay = 500_000 + 20 * arena.size;
        Some(Entrant { delay, share: 0.5, ..Entrant::on_model(arena, start) })
    }
}

struct Run<'a> {
    puzzle: &'a Puzzle,
    model: &'a Model,
    solver: Solver<Turn>,
    /// Steps granted and not yet spent; negative after a turn that ran long.
    credit: i64,
    /// The least credit worth a run. It grows, since each run starts its restart schedule anew.
    burst: i64,
    decisions: u64,
    formula_bytes: u64,
    memory: Reservation,
}

/// Ends a run of the solver, which asks before each decision.
struct Turn {
    decisions_left: Cell<u64>,
    control: Control,
    learnt_literals: u64,
}

impl Callbacks for Turn {
    fn on_new_clause(&mut self, clause: &[Lit], _: batsat::ClauseKind) {
        self.learnt_literals += clause.len() as u64;
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.learnt_literals = self.learnt_literals.saturating_sub(clause.len() as u64);
    }

    fn stop(&self) -> bool {
        let left = self.decisions_left.get();
        let over = left == 0 || (left.is_multiple_of(16) && self.control.check().is_err());
        self.decisions_left.set(if over { 0 } else { left - 1 });
        over
    }
}

impl<'a> Run<'a> {
    fn new(
        puzzle: &'a Puzzle,
        model: &'a Model,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Run<'a>, Stop> {
        let literals = Some(Clauses::size_bound(model)).filter(|&size| size <= MAX_LITERALS);
        let formula_bytes = literals.ok_or(Stop::Memory)? * BYTES_A_LITERAL;
        let memory = control.reserve(formula_bytes)?;
        let mut settings = SolverOpts::default();
        if let Some(seed) = seed {
            settings.rnd_init_act = true;
            settings.random_seed = (1 + Random::new(seed).below(1 << 30)) as f64;
        }
        let turn =
            Turn { decisions_left: Cell::new(0), control: control.clone(), learnt_literals: 0 };
        let mut solver = Solver::new(settings, turn);
        let clauses = Clauses::new(model);
        let variables: Vec<Var> =
            (0..clauses.variables).map(|_| solver.new_var_default()).collect();
        let literal =
            |&signed: &i32| Lit::new(variables[signed.unsigned_abs() as usize - 1], signed > 0);
        let mut literals = Vec::new();
        for (number, clause) in clauses.iter().enumerate() {
            if number % 10_000 == 0 {
                control.check()?;
            }
            literals.clear();
            literals.extend(clause.iter().map(literal));
            solver.add_clause_reuse(&mut literals);
        }
        Ok(Run { puzzle, model, solver, credit: 0, burst: 0, decisions: 0, formula_bytes, memory })
    }

    fn spent(&self) -> u64 {
        self.solver.num_propagations() * STEPS_A_PROPAGATION
    }

    fn tiling(&self) -> Attempt {
        let values = self.solver.get_model().iter().take(self.model.option_count()).zip(0..);
        let chosen: Vec<u32> =
            values.filter(|(value, _)| **value == lbool::TRUE).map(|(_, n)| n).collect();
        Attempt::Tiled(self.model.tiling(self.puzzle, &chosen))
    }
}

impl Effort for Run<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        self.credit = self.credit.saturating_add_unsigned(steps);
        if self.credit <= self.burst {
            return Ok(None);
        }
        let before = self.spent();
        // A run that ends before it has set every variable cannot find a solution.
        let decisions = (self.credit as u64 / (before / (self.decisions + 1)).max(20))
            .max(2 * u64::from(self.solver.num_vars()) + 16);
        self.solver.cb_mut().decisions_left.set(decisions);
        let verdict = self.solver.solve_limited(&[]);
        if verdict == lbool::TRUE {
            return Ok(Some(self.tiling()));
        } else if verdict == lbool::FALSE {
            return Ok(Some(Attempt::Impossible(Refutation::exhausted())));
        }
        control.check()?;
        self.decisions += decisions;
        self.credit = self.credit.saturating_sub_unsigned(self.spent() - before);
        self.burst = (self.spent() / 8) as i64;
        let learnt_bytes = self.solver.cb().learnt_literals * BYTES_A_LEARNT_LITERAL;
        self.memory.resize(self.formula_bytes + learnt_bytes)?;
        Ok(None)
    }
}
