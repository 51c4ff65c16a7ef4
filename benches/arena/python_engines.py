"""Lets the arena play engines from PyPI, over as much of UCI as it uses.

python3 python_engines.py bitbully | bitbully-without-book | international | english | russian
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


def py_draughts(rule):
    import draughts

    class EnglishBoard(draughts.AmericanBoard):
        """Its own lets a player decline a capture."""

        @property
        def legal_moves(self):
            moves = super().legal_moves
            return [move for move in moves if move.captured_list] or moves

    new_board = {"international": draughts.StandardBoard, "english": EnglishBoard, "russian": draughts.RussianBoard}[rule]
    engine = (draughts.TurboEngine if rule == "international" else draughts.SimpleEngine)(depth_limit=60)
    width = 10 if rule == "international" else 8
    rows = range(width, 0, -1)
    names = [f"{'abcdefghij'[column]}{row}" for row in rows for column in range(width) if (row + column) % 2]

    def written(move):
        return ("x" if move.captured_list else "-").join(names[square] for square in move.square_list)

    def choose(moves, seconds):
        board = new_board()
        for text in moves:
            board.push(next(move for move in board.legal_moves if written(move) == text))
        # Its own rules for draws must not end a game that goes on here.
        board.halfmove_clock = 0
        engine.time_limit = seconds
        return written(engine.get_best_move(board)), engine.nodes

    return choose


ENGINES = {
    "international": lambda: py_draughts("international"),
    "english": lambda: py_draughts("english"),
    "russian": lambda: py_draughts("russian"),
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
