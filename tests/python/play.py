"""Drive `gsa play` through a pseudo-terminal, and read its screen as a terminal would show it."""

import signal
import sys
import termios
import time

import pexpect
import pyte


class Terminal:
    def __init__(self, *flags: str) -> None:
        self.screen = pyte.Screen(100, 30)
        self.stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            sys.argv[1], ["play", *flags], dimensions=(30, 100), encoding="utf-8"
        )
        self.type("", "to play")

    def shown(self) -> str:
        return "\n".join(self.screen.display)

    def type(self, keys: str, expected: str) -> None:
        self.child.send(keys)
        deadline = time.monotonic() + 120
        while expected not in self.shown():
            assert time.monotonic() < deadline, f"no {expected!r} in:\n{self.shown()}"
            try:
                text = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            self.stream.feed(text)

    def ends_restored(self, status: int) -> None:
        self.child.expect(pexpect.EOF, timeout=120)
        assert "\x1b[?1049l" in self.child.before and "\x1b[?1000l" in self.child.before
        assert termios.tcgetattr(self.child.child_fd)[3] & termios.ECHO
        self.child.close()
        assert self.child.exitstatus == status, self.child.exitstatus


board = Terminal()
board.type("t", "Games  Wins")
board.type("\r", "Black plays E5")
board.type("\x1b[C\r", "White plays F5")
board.type("\x1b[<0;15;5M\x1b[<0;15;5m", "Black plays F6")
for point in ["G6", "F4", "G4", "A1", "H5", "G5"]:
    board.type(f"g{point}\r", f"plays {point}")
board.type("", "Captures: Black 1, White 0")
board.type("gF5\r", "F5 is illegal: it retakes a ko at once")
board.type("u", "Move 8, Black to play")
board.type("gC3\r", "Variation, move 2 of 2")
board.type("v", "Main line, move 1 of 2")
board.type("h", "Hint from KataGo")
board.type("pp", "Both passed. Result: ")
board.type("s\x15board.png\r", "Saved board.png")
board.type("q", "Save before quitting?")
board.type("y", "Save as: game.sgf")
board.child.send("\x15saved.sgf\r")
board.ends_restored(0)

for opponent in ["random", "tree", "katago", "12k"]:
    board = Terminal("saved.sgf", "--move", "2", "--opponent", opponent, "--visits", "2")
    board.type("gC3\r", "Move 4, Black to play")
    board.type("u", "Move 2, Black to play")
    board.type("R", "Black resigns")
    board.child.kill(signal.SIGTERM)
    board.ends_restored(143)

board = Terminal("--opponent", "3d", "--handicap", "2")
board.type("", "Move 1, Black to play")
board.type("s\x15handicap.sgf\r", "Saved handicap.sgf")
board.child.kill(signal.SIGTERM)
board.ends_restored(143)

board = Terminal("reviewed.sgf", "--visits", "4")
board.type("n", "The game went wrong here")
board.type("r", "Blunder: A9 loses")
board.type("u", "to play")
board.type("gA1\r", "A1 at move 2 is a")
board.child.kill(signal.SIGTERM)
board.ends_restored(143)

board = Terminal("twice.sgf", "--move", "0", "--visits", "4")
board.type("nn", "Move 2, Black to play")
assert "Blunder" not in board.shown(), "the last move's comment has the answer"
board.type("r", "Blunder: A1 loses")
board.child.kill(signal.SIGTERM)
board.ends_restored(143)

board = Terminal("--opponent", "12k", "--teach", "6", "--visits", "4")
board.type("gA1\r", "Try another")
assert "Move 0, Black to play" in board.shown() and "is a blunder" in board.shown()
board.type("gA1\r", "Move 2, Black to play")
board.child.kill(signal.SIGTERM)
board.ends_restored(143)

board = Terminal("--opponent", "katago", "--visits", "10000000")
board.type("gE5\r", "Thinking")
board.type("n\x03\x03\x03", "Save before quitting?")
board.type("\x03y", "Save as:")
board.child.send("\x15interrupted.sgf\r")
board.ends_restored(0)

board = Terminal("resigned.sgf")
board.type("gC3\rs\x15resumed.sgf\r", "Saved resumed.sgf")
board.child.send("q")
board.ends_restored(0)
