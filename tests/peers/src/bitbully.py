"""Reads a line of moves, and prints the score and the nanoseconds for each of BitBully's modes."""

import sys
import time

from bitbully.bitbully_core import BitBullyCore, BoardCore

resets = sys.argv[1] == "true"
first, second = BitBullyCore(), BitBullyCore()
modes = [(first, lambda board: first.mtdf(board, 0)), (second, second.nullWindow)]
for solver, _ in modes:
    solver.resetTranspositionTable()

for line in sys.stdin:
    board = BoardCore()
    assert board.setBoard([int(digit) - 1 for digit in line.strip()])
    for solver, solve in modes:
        if resets:
            solver.resetTranspositionTable()
        start = time.perf_counter_ns()
        score = solve(board)
        print(score, time.perf_counter_ns() - start, flush=True)
