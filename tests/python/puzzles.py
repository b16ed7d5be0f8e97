"""Read a file of puzzles in another library, and print each one's right and wrong lines."""

import json
import sys
from collections.abc import Iterator

import chess.pgn
from sgfmill import boards, common, sgf, sgf_grammar

Puzzle = dict[str, object]


def chess_puzzles(path: str) -> Iterator[Puzzle]:
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors, game.errors
            *right, wrong = [
                [first.san(), *(node.san() for node in first.mainline())]
                for first in game.variations
            ]
            assert chess.pgn.NAG_MISTAKE in game.variations[-1].nags
            yield {"right": right, "wrong": wrong}


def go_line(node: sgf.Tree_node, board: boards.Board, verdict: str) -> list[str]:
    colour, point = node.get_move()
    if point:
        board.play(*point, colour)
    if len(node) == 0:
        assert node.get("C").startswith(verdict)
        return [common.format_vertex(point)]
    return [common.format_vertex(point), *go_line(node[0], board, verdict)]


def go_puzzles(path: str) -> Iterator[Puzzle]:
    with open(path, "rb") as file:
        trees = sgf_grammar.parse_sgf_collection(file.read())
    for game in map(sgf.Sgf_game.from_coarse_game_tree, trees):
        root = game.get_root()
        board = boards.Board(game.get_size())
        assert board.apply_setup(*root.get_setup_stones())
        *right, wrong = root
        assert all(first.get_move()[0] == root.get("PL") for first in root)
        yield {
            "right": [go_line(first, board.copy(), "RIGHT") for first in right],
            "wrong": go_line(wrong, board.copy(), "WRONG"),
        }


read_puzzles = go_puzzles if sys.argv[1].endswith(".sgf") else chess_puzzles
for puzzle in read_puzzles(sys.argv[1]):
    print(json.dumps(puzzle))
