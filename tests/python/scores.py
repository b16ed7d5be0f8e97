"""Work out whole games' accuracy and GSS from their evaluations, with no help from gsa.

    python3 tests/python/scores.py

It prints the numbers that tests/cli/pinned_scores.rs holds. The formulas are Lichess's and those
of samabcde's go-strength-analyser, with the win curve for Go that src/go/review/curve.rs gives.
"""

import csv
import math
import re
import statistics
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures" / "evaluated"
START_CENTIPAWNS = 15
MATE_CENTIPAWNS = 1000
METRICS = ("winrate", "lead")
NOISE = 1.5


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def move_accuracy(loss: float) -> float:
    if loss <= 0:
        return 100
    curve = 103.1668100711649 * math.exp(-0.04354415386753951 * loss) - 3.166924740191411
    return clamp(curve + 1, 0, 100)


def volatility_weights(chances: list[float]) -> list[float]:
    """A weight for each move. `chances` is one side's win% at the start and after each move."""
    plies = len(chances) - 1
    size = int(clamp(plies // 10, 2, 8))
    windows = [chances[start : start + size] for start in range(len(chances) - size + 1)]
    # The first full window ends after move `size - 1`, and the moves before that reuse it.
    windows = [windows[0]] * (size - 2) + windows
    assert len(windows) == plies
    return [clamp(statistics.pstdev(window), 0.5, 12) for window in windows]


def game_accuracy(losses: list[float], weights: list[float]) -> float:
    """From the win% that each of one side's moves lost, and the weights of those moves."""
    accuracies = [move_accuracy(loss) for loss in losses]
    weighted = statistics.fmean(accuracies, weights)
    harmonic = statistics.harmonic_mean([max(accuracy, 1) for accuracy in accuracies])
    return (weighted + harmonic) / 2


def centipawns(evaluation: str) -> float:
    if evaluation.startswith("#"):
        return math.copysign(MATE_CENTIPAWNS, int(evaluation[1:]))
    return clamp(round(100 * float(evaluation)), -MATE_CENTIPAWNS, MATE_CENTIPAWNS)


def chess_win_percent(score: float) -> float:
    return 50 + 50 * (2 / (1 + math.exp(-0.00368208 * score)) - 1)


def print_chess(path: Path) -> None:
    # The mating move has no evaluation, and so is left out.
    evaluations = re.findall(r"\[%eval (\S+)\]", path.read_text(encoding="utf-8"))
    scores = [START_CENTIPAWNS, *map(centipawns, evaluations)]
    chances = [chess_win_percent(score) for score in scores]
    weights = volatility_weights(chances)
    for first, (side, sign) in enumerate([("white", 1), ("black", -1)]):
        losses = [sign * (before - after) for before, after in pairwise(chances)]
        print(f"chess {side} accuracy {game_accuracy(losses[first::2], weights[first::2]):.6f}")


@dataclass
class Values:
    """One metric for Black: after the played move, after the best move, and after a pass."""

    played: float
    best: float
    passed: float


def reconciled(rows: list[dict[str, str]]) -> list[dict[str, float]]:
    """Each position's win rate and lead, as a review finds them at one visit."""
    values = [{metric: float(row[metric]) for metric in METRICS} for row in rows]
    was_best = [row["move"] == row["favourite"] for row in rows]
    for index in range(len(rows) - 1):
        # The record lets every other favourite keep its position's value.
        if was_best[index]:
            values[index] = blend(values[index], values[index + 1], 0.5)
    for index in reversed(range(len(rows) - 1)):
        fall = (-1) ** index * (values[index]["lead"] - values[index + 1]["lead"])
        if (was_best[index] or fall < 0) and abs(fall) > NOISE:
            values[index] = blend(values[index], values[index + 1], 1 - NOISE / abs(fall))
    return values


def blend(old: dict[str, float], new: dict[str, float], share: float) -> dict[str, float]:
    return {metric: old[metric] + share * (new[metric] - old[metric]) for metric in METRICS}


def values_of(rows: list[dict[str, str]], metric: str) -> list[Values]:
    moves = []
    for row, (before, after) in zip(rows, pairwise(reconciled(rows)), strict=False):
        # A position is worth what its best move keeps.
        best = after if row["move"] == row["favourite"] else before
        moves.append(Values(after[metric], best[metric], float(row[f"pass_{metric}"])))
    return moves


def game_score(moves: list[Values], sign: int) -> float:
    """`sign` turns the values to the mover's side. Only differences count, so -x serves for 1-x."""
    scores = []
    weights = []
    for move in moves:
        played, best, passed = sign * move.played, sign * move.best, sign * move.passed
        weights.append(max(best - passed, 0))
        if best <= passed:
            scores.append(1.0)
        else:
            scores.append((2 * clamp(played, passed, best) - passed - best) / (best - passed))
    return statistics.fmean(scores, weights)


def go_win_percent_lost(points: float) -> float:
    """What a loss costs in an even game at move 150."""
    scale = 37.57 * math.exp(-0.344 * 1.5 - 0.214 * 1.5 * 1.5)
    return 50 - 100 / (1 + math.exp(points / scale))


def print_go(path: Path) -> None:
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    winrates = values_of(rows, "winrate")
    leads = values_of(rows, "lead")
    for first, (side, sign) in enumerate([("black", 1), ("white", -1)]):
        losses = [go_win_percent_lost(sign * (move.best - move.played)) for move in leads[first::2]]
        print(f"go {side} accuracy {statistics.fmean(map(move_accuracy, losses)):.6f}")
        by_winrate = 10000 * game_score(winrates[first::2], sign)
        by_lead = 10000 * game_score(leads[first::2], sign)
        print(f"go {side} gss_winrate {by_winrate:.6f}")
        print(f"go {side} gss_score_lead {by_lead:.6f}")
        print(f"go {side} gss {(by_winrate + by_lead) / 2:.6f}")


if __name__ == "__main__":
    print_chess(FIXTURES / "byrne-fischer.pgn")
    print_go(FIXTURES / "game.csv")
