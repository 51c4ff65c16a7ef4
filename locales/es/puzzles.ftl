puzzles-title = Problemas
puzzles-today = Problemas de hoy
puzzles-all = Todos los problemas
puzzles-solve = Resolver
puzzles-done = Resuelto
puzzles-daily = Uno nuevo cada día, en cinco juegos
puzzles-streak-help = Resuelve cada día uno cualquiera de estos para mantener la racha.
puzzles-progress = Resueltos: { $number } de { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Gana en { $count } jugada
        [many] Gana en { $count } de jugadas
       *[other] Gana en { $count } jugadas
    }
puzzles-none = No hay problemas para ese juego o esa regla.
puzzles-bad-length = Un problema se gana en un mínimo de { $least } y un máximo de { $most } jugadas.
puzzle-number = Problema { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Gana en { $count } jugada.
        [many] Gana en { $count } de jugadas.
       *[other] Gana en { $count } jugadas.
    }
puzzle-your-move = Te toca.
puzzle-right = Correcto.
puzzle-wrong = Esa no es.
puzzle-solved = ¡Resuelto!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Te queda { $count } jugada.
        [many] Te quedan { $count } de jugadas.
       *[other] Te quedan { $count } jugadas.
    }
puzzle-lost = Así se pierde la partida.
puzzle-refuted = Tras esa respuesta, ya no puedes ganar a tiempo.
puzzle-not-won = Tu jugada tenía que ganar la partida, y no la gana.
puzzle-clue = Fíjate en { $cells }. Otra pista muestra la jugada.
puzzle-skip = Saltar
puzzle-next = Siguiente problema
puzzle-restart = Reiniciar

puzzles-set = Poner diez problemas
puzzles-set-help = Cada miembro los encuentra en la página de la sala. Tú ves quién ha resuelto qué y en cuántos intentos.
puzzles-set-replaces = Una serie nueva cierra la que está abierta.
puzzles-difficulty = Dificultad
puzzles-results = Quién ha resuelto qué
puzzles-end = Cerrar esta serie
puzzles-ended = Esta serie está cerrada.
puzzles-sets = Todas las series
puzzles-no-such-set = Esta sala no tiene ninguna serie de problemas con el número { $number }.
puzzles-member = Miembro
puzzles-key = ✓2: resuelto al segundo intento. ✗3: tres intentos fallidos por ahora. *: se ha pedido una pista.
puzzle-untried = Sin intentar.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Resuelto en { $count } intento.
        [many] Resuelto en { $count } de intentos.
       *[other] Resuelto en { $count } intentos.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Sin resolver tras { $count } intento.
        [many] Sin resolver tras { $count } de intentos.
       *[other] Sin resolver tras { $count } intentos.
    }
puzzle-had-hint = Se ha pedido una pista.
