"""Asks CP-SAT for the best total, with a Boolean for each tile and a constraint for each item.

Reads `polytile export --format dlx` for a puzzle with whole scores. Prints, in JSON, the total,
whether it is proved best, and the seconds of the solve alone.
"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model


def ranges(header: str) -> dict[str, tuple[int, int]]:
    """How often each item may be used."""
    primary, _, secondary = header.partition(" | ")
    allowed = dict.fromkeys(secondary.split(), (0, 1))
    for item in primary.split():
        bounds, _, name = item.rpartition("|")
        least, most = map(int, (bounds or "1:1").split(":"))
        allowed[name] = least, most
    return allowed


def main(path: str, aim: str, workers: str, seconds: str) -> None:
    lines = iter(Path(path).read_text(encoding="utf-8").splitlines())
    allowed = ranges(next(line for line in lines if not line.startswith("|")))
    model = cp_model.CpModel()
    uses: dict[str, list[cp_model.IntVar]] = {item: [] for item in allowed}
    tiles: list[cp_model.IntVar] = []
    scores: list[int] = []
    for line in lines:
        if line.startswith("| score "):
            scores.append(int(line.split()[-1]))
        elif len(tiles) == len(scores):
            # An option with no score only leaves a cell empty, which a range says better.
            allowed[line] = 0, 1
        else:
            tiles.append(model.new_bool_var(""))
            for item in line.split():
                uses[item].append(tiles[-1])
    for item, (least, most) in allowed.items():
        if most == 1:
            (model.add_exactly_one if least else model.add_at_most_one)(uses[item])
        else:
            model.add_linear_constraint(cp_model.LinearExpr.sum(uses[item]), least, most)
    total = cp_model.LinearExpr.weighted_sum(tiles, scores)
    (model.maximize if aim == "maximise" else model.minimize)(total)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = int(workers)
    solver.parameters.max_time_in_seconds = float(seconds)
    status = solver.status_name(solver.solve(model))
    score = solver.objective_value if status in ("OPTIMAL", "FEASIBLE") else None
    print(json.dumps([score, status == "OPTIMAL", solver.wall_time]))


if __name__ == "__main__":
    main(*sys.argv[1:])
