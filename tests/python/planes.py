"""Check exported planes with NumPy: `corners FILE`, or `augmented PLAIN AUGMENTED`."""

import sys
from collections.abc import Iterator

import numpy as np
from numpy.lib.npyio import NpzFile

MOVES = ["cc", "ec", "dd", "fd", "ib", "ee", "ce", "df", None, "ge"]
# With the move as a plane in front: where the earlier positions start.
FIRST_EARLIER_PLANE = 15


def plane(points: list[str]) -> np.ndarray:
    values = np.zeros((9, 9))
    for column, row in points:
        values[ord(row) - ord("a"), ord(column) - ord("a")] = 1
    return values


def position(played: int, mover: str) -> list[np.ndarray]:
    """The eight planes of fixtures/go/corners.sgf after so many moves.

    The stones at aa and ii have two liberties, and an atari on either leaves one after they extend.
    Those at ia and ai are in atari, and get three liberties by connecting, as Black's fifth move
    does. The pairs ha-ga and bi-ci, and the edge stones ic and ag, have three. All other stones
    have four.
    """
    has_connected = played >= 5
    black_moves = [move for move in MOVES[0:played:2] if move]
    white_moves = [move for move in MOVES[1:played:2] if move]
    black_stones = ["aa", "hh", "ia", "ic", "bi", "ci", *black_moves]
    white_stones = ["bb", "ii", "ha", "ga", "ai", "ag", *white_moves]
    black = [black_stones, ["hi", "ih"], [] if has_connected else ["ib"]]
    white = [white_stones, ["ba", "ab"], ["ah"]]
    three = ["ha", "ga", "bi", "ci", "ic", "ag", *(["ia", "ib"] if has_connected else [])]
    sides = black + white if mover == "black" else white + black
    return [plane(points) for points in [*sides, ["aa", "ii"], three]]


def corners(path: str) -> None:
    data = np.load(path)
    assert data["planes"].shape == (10, 70, 9, 9) and data["planes"].dtype == np.float32
    corner = plane(["aa", "ai", "ia", "ii"])
    middle = np.pad(np.ones((7, 7)), 1)
    for played, planes in enumerate(data["planes"]):
        mover = ["black", "white"][played % 2]
        colours_and_komi = [1, 0, -0.8] if mover == "black" else [0, 1, 0.8]
        expected = [np.full((9, 9), value) for value in colours_and_komi]
        expected += [corner, 1 - corner - middle, middle]
        for back in range(8):
            expected += position(played - back, mover) if back <= played else [plane([])] * 8
        for number in range(70):
            place = f"plane {number} before move {played + 1}"
            assert np.allclose(planes[number], expected[number]), place
    assert data["move"].tolist() == [20, 22, 30, 32, 17, 40, 38, 48, 81, 42]
    assert data["result"].tolist() == [-1, 1] * 5 and data["game"].tolist() == [0] * 10
    assert (data["rank"][::2] == -2).all() and np.isnan(data["rank"][1::2]).all()


def with_moves(data: NpzFile) -> Iterator[np.ndarray]:
    """Each example's planes, after one more that marks its move."""
    size = data["planes"].shape[-1]
    for planes, move in zip(data["planes"], data["move"], strict=True):
        marked = (np.arange(size * size) == move).reshape(1, size, size)
        yield np.concatenate([marked, planes])


def images_of(planes: np.ndarray) -> list[np.ndarray]:
    """The planes under each of the board's eight symmetries."""
    mirrored = planes[:, ::-1]
    return [np.rot90(image, turns, (1, 2)) for image in (planes, mirrored) for turns in range(4)]


def augmented(plain_path: str, augmented_path: str) -> None:
    plain = np.load(plain_path)
    varied = np.load(augmented_path)
    assert np.abs(plain["planes"][:, 2]).max() == 1, "a large komi is cut to the limit"

    symmetries = set()
    erased = []
    for old, new in zip(with_moves(plain), with_moves(varied), strict=True):
        is_erased = old[FIRST_EARLIER_PLANE:].any() and not new[FIRST_EARLIER_PLANE:].any()
        kept = FIRST_EARLIER_PLANE if is_erased else len(old)
        matches = [(image[:kept] == new[:kept]).all() for image in images_of(old)]
        assert any(matches), "the planes and the move are turned alike"
        symmetries.add(matches.index(True))
        erased.append(is_erased)
    assert len(symmetries) == 8, symmetries
    assert 0.06 < np.mean(erased) < 0.14, np.mean(erased)


if sys.argv[1] == "corners":
    corners(sys.argv[2])
else:
    augmented(sys.argv[2], sys.argv[3])
