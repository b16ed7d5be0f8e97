"""Check exported planes with NumPy: `corners FILE`, or `augmented PLAIN AUGMENTED`."""

import sys

import numpy as np

MOVES = ["cc", "ec", "dd", "fd", "ib", "ee", "ce", "df", None, "ge"]


def plane(points):
    values = np.zeros((9, 9))
    for column, row in points:
        values[ord(row) - ord("a"), ord(column) - ord("a")] = 1
    return values


def position(played, mover):
    """The eight planes of fixtures/go/corners.sgf after so many moves.

    The stones at aa and ii have two liberties, and an atari on either leaves one after they extend.
    Those at ia and ai are in atari, and get three liberties by connecting, as Black's fifth move does.
    The pairs ha-ga and bi-ci, and the edge stones ic and ag, have three. All other stones have four.
    """
    has_connected = played >= 5
    moves = [[move for move in MOVES[first:played:2] if move] for first in (0, 1)]
    black = [["aa", "hh", "ia", "ic", "bi", "ci", *moves[0]], ["hi", "ih"], [] if has_connected else ["ib"]]
    white = [["bb", "ii", "ha", "ga", "ai", "ag", *moves[1]], ["ba", "ab"], ["ah"]]
    three = ["ha", "ga", "bi", "ci", "ic", "ag", *(["ia", "ib"] if has_connected else [])]
    sides = black + white if mover == "black" else white + black
    return [plane(points) for points in [*sides, ["aa", "ii"], three]]


def corners(path):
    data = np.load(path)
    assert data["planes"].shape == (10, 70, 9, 9) and data["planes"].dtype == np.float32
    corner = plane(["aa", "ai", "ia", "ii"])
    middle = np.pad(np.ones((7, 7)), 1)
    for played, planes in enumerate(data["planes"]):
        mover = ["black", "white"][played % 2]
        expected = [np.full((9, 9), value) for value in ([1, 0, -0.8] if mover == "black" else [0, 1, 0.8])]
        expected += [corner, 1 - corner - middle, middle]
        for back in range(8):
            expected += position(played - back, mover) if back <= played else [plane([])] * 8
        for number in range(70):
            assert np.allclose(planes[number], expected[number]), f"plane {number} before move {played + 1}"
    assert data["move"].tolist() == [20, 22, 30, 32, 17, 40, 38, 48, 81, 42]
    assert data["result"].tolist() == [-1, 1] * 5 and data["game"].tolist() == [0] * 10
    assert (data["rank"][::2] == -2).all() and np.isnan(data["rank"][1::2]).all()


def augmented(plain_path, augmented_path):
    plain, varied = np.load(plain_path), np.load(augmented_path)
    size = plain["planes"].shape[-1]
    assert np.abs(plain["planes"][:, 2]).max() == 1, "a large komi is cut to the limit"

    def with_moves(data):
        for planes, move in zip(data["planes"], data["move"], strict=True):
            yield np.concatenate([(np.arange(size * size) == move).reshape(1, size, size), planes])

    symmetries, erased = set(), []
    for old, new in zip(with_moves(plain), with_moves(varied), strict=True):
        is_erased = old[15:].any() and not new[15:].any()
        kept = 15 if is_erased else 71
        images = [np.rot90(image, turns, (1, 2)) for image in (old, old[:, ::-1]) for turns in range(4)]
        matches = [number for number, image in enumerate(images) if (image[:kept] == new[:kept]).all()]
        assert matches, "the planes and the move are turned alike"
        symmetries.add(matches[0])
        erased.append(is_erased)
    assert len(symmetries) == 8 and 0.06 < np.mean(erased) < 0.14, (symmetries, np.mean(erased))


{"corners": corners, "augmented": augmented}[sys.argv[1]](*sys.argv[2:])
