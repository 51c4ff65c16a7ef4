"""Lets the arena play engines from PyPI, over as much of UCI as it uses.

python3 python_engines.py bitbully | bitbully-without-book
"""
import sys


def bitbully(with_book):
    import bitbully

    agent = bitbully.BitBully(opening_book="default" if with_book else None, tie_break="random")

    def choose(moves, _seconds):
        board = bitbully.Board("".join(str("abcdefg".index(move[0])) for move in moves))
        agent.reset_node_counter()
        column = agent.best_move(board)
        return "abcdefg"[column], agent.get_node_counter()

    return choose


ENGINES = {
    "bitbully": lambda: bitbully(True),
    "bitbully-without-book": lambda: bitbully(False),
}
choose = ENGINES[sys.argv[1]]()
for line in sys.stdin:
    command, *words = line.split()
    if command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        moves = words[2:]
    elif command == "go":
        move, nodes = choose(moves, int(words[1]) / 1000)
        print(f"info nodes {nodes}\nbestmove {move}", flush=True)
