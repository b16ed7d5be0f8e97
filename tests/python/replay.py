"""Replay every variation of an SGF or PGN file in another library, and print the main lines."""

import json
import sys
from collections.abc import Iterator

import chess.pgn
from sgfmill import boards, common, sgf, sgf_grammar


def chess_games(path: str) -> Iterator[list[str]]:
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors, game.errors
            assert all(node.eval() or node.board().is_game_over() for node in game.mainline())
            yield [node.san() for node in game.mainline()]


def replay(node: sgf.Tree_node, board: boards.Board) -> None:
    board.apply_setup(*node.get_setup_stones())
    colour, point = node.get_move()
    if point:
        board.play(*point, colour)
    for child in node:
        replay(child, board.copy())


def go_games(path: str) -> Iterator[list[str]]:
    with open(path, "rb") as file:
        trees = sgf_grammar.parse_sgf_collection(file.read())
    for game in map(sgf.Sgf_game.from_coarse_game_tree, trees):
        replay(game.get_root(), boards.Board(game.get_size()))
        moves = [node for node in game.get_main_sequence() if node.get_move()[0]]
        for node in moves:
            assert 0 <= float(node.get("SBKV")) <= 100
            assert node.get("V") == float(node.get("SBKS"))
        yield [common.format_vertex(node.get_move()[1]) for node in moves]


read_games = go_games if sys.argv[1].endswith(".sgf") else chess_games
for moves in read_games(sys.argv[1]):
    print(json.dumps(moves))
