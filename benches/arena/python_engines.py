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

    def passes(path, square):
        """Whether one of the path's hops goes over a square."""
        places = [(ord(name[0]), int(name[1:])) for name in [names[square], *path]]
        ways = [(x - places[0][0], y - places[0][1]) for x, y in places[1:]]
        return any(x * v == y * u and x * u < 0 for (x, y), (u, v) in zip(ways, ways[1:]))

    def find(board, text):
        """Of the paths that share their ends and their victims, it may know another than ours."""
        path = text.replace("-", "x").split("x")
        for move in board.legal_moves:
            ends = [names[move.square_list[0]], names[move.square_list[-1]]]
            has_same_shape = ends == [path[0], path[-1]] and len(move.square_list) == len(path)
            if has_same_shape and all(passes(path, square) for square in move.captured_list):
                return move
        sys.exit(f"{text} is not among {[written(move) for move in board.legal_moves]} in {board.fen}")

    def choose(moves, seconds):
        board = new_board()
        for text in moves:
            board.push(find(board, text))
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
