"""Stand in for KataGo with its recorded answers about one game on 19x19.

    recorded_katago.py ANSWERS.csv version|analysis [ARGUMENT...]

The record has the game's positions, and a pass in each. The only other position that gsa asks
about at one visit is that after the favourite move, which here keeps the value of the one before.
It has no ownership, so every point is open.
"""

import csv
import json
import sys
from typing import Any

SIZE = 19
COLUMNS = "ABCDEFGHJKLMNOPQRST"

Row = dict[str, str]
Message = dict[str, Any]


def policy(favourite: str) -> list[float]:
    """Priors from the top left corner, with the pass last."""
    priors = [0.0] * (SIZE * SIZE + 1)
    if favourite:
        priors[(SIZE - int(favourite[1:])) * SIZE + COLUMNS.index(favourite[0])] = 1.0
    else:
        priors[-1] = 1.0
    return priors


def evaluation(winrate: str, lead: str, favourite: str = "") -> Message:
    return {
        "rootInfo": {"winrate": float(winrate), "scoreLead": float(lead)},
        "moveInfos": [],
        "policy": policy(favourite),
        "ownership": [0.0] * (SIZE * SIZE),
    }


def answer(rows: list[Row], moves: list[str]) -> Message:
    game = [row["move"] for row in rows]
    if moves == game[: len(moves)]:
        row = rows[len(moves)]
        return evaluation(row["winrate"], row["lead"], row["favourite"])

    *earlier, last = moves
    if earlier == game[: len(earlier)]:
        row = rows[len(earlier)]
        if last == "pass" and row["pass_lead"]:
            return evaluation(row["pass_winrate"], row["pass_lead"])
        if last == (row["favourite"] or "pass"):
            return evaluation(row["winrate"], row["lead"])
    return {"error": f"there is no recorded answer after {' '.join(moves)}"}


def main() -> None:
    if sys.argv[2] == "version":
        print("KataGo v1.16.4")
        return
    with open(sys.argv[1], encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for line in sys.stdin:
        query = json.loads(line)
        reply = {"id": query["id"]}
        if "moves" in query:
            reply |= answer(rows, [move for _, move in query["moves"]])
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
