study-title = Tablero de análisis
replay-in-line = Variante fuera de la partida, jugada { $number } de { $total }.
replay-try = Turno de { $name }. Prueba una jugada en el tablero.
replay-to-position = Volver a la posición
refused-branch-in-play = El análisis y «{ replay-branch }» están desactivados hasta que termine esta partida.
review-no-mistake = La revisión no ha encontrado ningún error importante.
review-slim-from-start = Esta partida estaba casi perdida desde el principio: las probabilidades de { $name } nunca pasaron de un { $count } %, más o menos.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Esto permite una victoria forzada en { $count } jugada para { $name }. Era mejor { $move }.
        [many] Esto permite una victoria forzada en { $count } de jugadas para { $name }. Era mejor { $move }.
       *[other] Esto permite una victoria forzada en { $count } jugadas para { $name }. Era mejor { $move }.
    }
analysis-coming = Buscando las mejores jugadas…
analysis-chance = { $count } %

side-white = Blancas
side-black = Negras
side-red = Rojas
side-yellow = Amarillas
side-blue = Azules
side-green = Verdes
side-purple = Moradas
side-x = X
side-o = O
side-undecided = Jugador

position-set-up = Crear una posición
position-change = Cambiar la posición
position-help = Elige una pieza y toca dónde va. Con otro toque se quita.
position-not-yet = Esta posición aún no se puede jugar.
position-piece = Qué se pone al tocar el tablero
position-help-hand = Toca una pieza y luego dónde va, o elige una pieza para añadirla.
position-move = Mover piezas
position-erase = Quitar piezas
position-to-move = ¿A quién le toca?
position-empty = Tablero vacío
position-usual = Inicio habitual
position-as-text = La posición como texto
position-given = La partida empieza desde la posición creada.
position-side = Tu bando
position-show = Mostrar en el proyector
position-follows = Mientras esto esté activado, el proyector sigue este tablero.
position-tournament = Torneo desde aquí
position-shown = El proyector está mostrando una posición.
position-projector = Abrir la página del proyector
position-hide = Quitarla
position-every-game = Todas las partidas empiezan desde la posición que has creado.
position-not-here = En este juego el tablero sale al azar, así que no se puede crear una posición.
position-whose-move = Turno de { $name }.
