"""A second verifier, from docs/certificates.md. Usage: python verify.py PUZZLE.json ANSWER.json"""

import json
import math
import sys
from fractions import Fraction
from itertools import count, product
from pathlib import Path
from typing import Any

NONE = 2**32
TURNS = [(1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0)]
FLIPS = [(a, b, -c, -d) for a, b, c, d in TURNS]
MOVES = {"fixed": TURNS[:1], "one-sided": TURNS, "free": TURNS + FLIPS}


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"Not verified: {fault}.")


def only(table: dict[str, Any], keys: str) -> None:
    for key in table:
        require(key in keys.split(), f"this verifier does not know the key {key}")


puzzle, answer = (json.loads(Path(p).read_bytes(), parse_float=Fraction) for p in sys.argv[1:])
only(puzzle, "title board optional moves piece max_meet fault_free")
proof, pieces = answer.get("proof", {}), puzzle.get("piece", [])
is_cover = answer["status"] == "partial"
require(pieces and all("shape" in piece for piece in pieces), "each piece must have a shape")
require(proof.get("kind") == "search", "the answer has no certificate")
only(proof, "kind symmetries scale prices steps")
drawn = [puzzle["board"], puzzle.get("optional", []), *(piece["shape"] for piece in pieces)]
require(all(isinstance(c, list) for part in drawn for c in part), "cells must be listed as pairs")

# Cells and tiles. A tile is its cells and its piece.
board, optional = ({(y, x) for y, x in puzzle.get(key, [])} for key in ("board", "optional"))
cells, gap, stocks = sorted(board), len(pieces), []
found: set[tuple[tuple[Any, ...], int]] = {((c,), gap) for c in board if is_cover or c in optional}
for p, piece in enumerate(pieces):
    only(piece, "name shape count moves score")
    ends = str(piece.get("count", "any")).replace("any", "..").split("..")
    stocks.append((0 if is_cover else int(ends[0] or 0), int(ends[-1] or NONE)))
    moves = MOVES[piece.get("moves", puzzle.get("moves", "free"))]
    for (a, b, c, d), (y0, x0) in product(moves, cells):
        shape = sorted((a * y + b * x, c * y + d * x) for y, x in piece["shape"])
        lying = tuple((y - shape[0][0] + y0, x - shape[0][1] + x0) for y, x in shape)
        if stocks[p][1] and board.issuperset(lying):
            found.add((lying, p))
tiles = sorted(found)

# Rows. A row is its users, its minimum and its maximum; under these rules each amount is 1.
solid = [(t, set(on)) for t, (on, p) in enumerate(tiles) if p != gap]
ruled = set()
for (y, x), dy, dx in product(cells, (0, 1), (0, 1)):
    around = board & set(product((y + dy - 1, y + dy), (x + dx - 1, x + dx)))
    if len(around) > puzzle.get("max_meet", 4):
        ruled.add((tuple(t for t, on in solid if on & around), 0, puzzle["max_meet"]))
    if puzzle.get("fault_free") and dy != dx and (y + dy, x + dx) in board:
        line = [{(v, u), (v + dy, u + dx)} for v, u in cells if (v == y if dy else u == x)]
        ruled.add((tuple(t for t, on in solid if any(side <= on for side in line)), 1, NONE))
ruled = {(users, low, high) for users, low, high in ruled if low or len(users) > high}
rows = [([t for t, (on, _) in enumerate(tiles) if cell in on], 1, 1) for cell in cells]
for p, (low, high) in enumerate([*stocks, (0, NONE)]):
    rows.append(([t for t, tile in enumerate(tiles) if tile[1] == p], low, high))
rows += [(list(users), low, high) for users, low, high in sorted(ruled)]
uses = [[r for r, row in enumerate(rows) if t in row[0]] for t in range(len(tiles))]

# The claim, and the prices.
costs, most, claim = [0] * len(tiles), 0, "there is no tiling"
if is_cover:
    counted = board - optional or board
    costs = [-len(counted.intersection(on)) * (p != gap) for on, p in tiles]
    most = answer["lower_bound"] - len(counted) - 1
    claim = f"every cover leaves at least {answer['lower_bound']} cells bare"
elif answer["status"] != "impossible":
    scores = [piece.get("score", 0) for piece in pieces] + [0]
    unit = next(10**k for k in count() if all(score * 10**k % 1 == 0 for score in scores))
    unit *= {"minimise": 1, "maximise": -1}[answer["objective"]]
    costs, most = [int(scores[p] * unit) for _, p in tiles], math.ceil(answer["bound"] * unit) - 1
    claim = f"no total is {'below' if unit > 0 else 'above'} {float(answer['bound'])}"
scale, prices = proof.get("scale", 1), proof.get("prices") or [0] * len(rows)
require(scale >= 1 and len(prices) == len(rows), "the scale or the number of prices is wrong")
limit, costs = (most - most % (math.gcd(*costs) or 1)) * scale, [cost * scale for cost in costs]
surcharges = [cost - sum(prices[r] for r in uses[t]) for t, cost in enumerate(costs)]
require(min(surcharges, default=0) >= 0, "a surcharge is negative")
base = sum(price * rows[r][2 if price < 0 else 1] for r, price in enumerate(prices))
banned = {t for t, surcharge in enumerate(surcharges) if base + surcharge > limit}

# Symmetries, as the image of each tile.
numbers, images = {tile: t for t, tile in enumerate(tiles)}, []
for symmetry in proof.get("symmetries", []):
    require(sorted(symmetry) == list(range(len(cells))), "a symmetry is no permutation")
    moved = {cell: cells[to] for cell, to in zip(cells, symmetry, strict=True)}
    image = [numbers.get((tuple(sorted(moved[c] for c in on)), p), -1) for on, p in tiles]
    require(-1 not in image and [costs[t] for t in image] == costs, "a symmetry loses a tile")
    moved_rows = {(tuple(sorted(image[t] for t in row[0])), *row[1:]) for row in ruled}
    require(moved_rows == ruled, "a symmetry loses a rule's row")
    images.append(image)

# Steps. Each closed one keeps what its position used, and its floor less the laid tiles' cost.
steps, used = enumerate([*proof["steps"].split(), "the end"]), [0] * len(rows)
closed: dict[str, tuple[list[int], float]] = {}


def fits(t: int) -> bool:
    return t not in banned and all(used[r] < rows[r][2] for r in uses[t])


def no_harder(r: int, then: int) -> bool:
    if then > used[r]:
        return rows[r][2] == NONE or not any(map(fits, rows[r][0]))
    return then == used[r] or then >= rows[r][1]


def ban(t: int) -> None:
    banned.add(t)
    for other in {image[t] for image in images} - banned:
        ban(other)


def close(cost: int, charged: int) -> float:
    (n, step), floor = next(steps), math.inf
    if step == ".":
        require(all(used[: len(cells)]), f"step {n} leaves a cell bare")
        floor = cost
    elif step in closed:
        require(all(map(no_harder, count(), closed[step][0])), f"step {n} cites a harder position")
        floor = cost + closed[step][1]
    else:
        require(step.isdecimal() and int(step) < len(rows), f"step {n}, {step!r}, is no step here")
        require(used[int(step)] < rows[int(step)][1], f"step {n} takes a row that needs nothing")
        for t in filter(fits, rows[int(step)][0]):
            case: float = charged + surcharges[t]
            if case <= limit:
                for r in uses[t]:
                    used[r] += 1
                case = close(cost + costs[t], charged + surcharges[t])
                for r in uses[t]:
                    used[r] -= 1
                if n == 0:
                    ban(t)
            floor = min(floor, case)
    require(floor > limit, f"step {n} allows a tiling that the claim denies")
    closed[f"@{n}"] = (used.copy(), floor - cost)
    return floor


sys.setrecursionlimit(len(cells) + len(tiles) + 100)
if base <= limit:
    close(0, base)
require(next(steps)[1] == "the end", "steps are left over")
print(f"Verified: {claim}.")
