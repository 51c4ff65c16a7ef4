jewels-name = Joyas
jewels-blurb = Intercambia joyas, forma líneas de tres y desata cascadas.
jewels-rules-move = Intercambia dos joyas vecinas para formar una línea de tres o más iguales. La línea desaparece, las joyas de arriba caen y entran otras nuevas.
jewels-rules-points = Una línea de tres vale 300 puntos; una de cuatro, 800, y una de cinco, 2000. Las líneas que se forman al caer las joyas también puntúan.
jewels-rules-modes = En el modo Tranquilo tienes 30 jugadas. En el Diario, todos juegan el mismo tablero durante un día, y tu primer intento cuenta para los récords. En Contrarreloj, alcanza la puntuación de cada nivel antes de que se acabe el tiempo.

jewels-mode = Modo
jewels-relaxed = Tranquilo
jewels-daily = Diario
jewels-timed = Contrarreloj
jewels-daily-of = Diario, { $day }
jewels-seed = Semilla (opcional)
jewels-bad-mode = «{ $text }» no es un modo. Los modos son relaxed, daily y timed.
jewels-bad-seed = «{ $text }» no es una semilla. Una semilla es un número entero entre 0 y 18446744073709551615.
jewels-no-seed = Este registro no tiene semilla. La semilla permanece oculta hasta que termina su partida y, en el modo Diario, hasta que termina su día.
jewels-daily-fixed = El tablero diario es el mismo para todos, así que no admite semilla, posición ni jugadas.
jewels-ready-line = Esa posición ya contiene una línea de tres.

jewels-score = Puntuación
jewels-moves-left = Jugadas restantes
jewels-level = Nivel
jewels-next-level = Próximo nivel a los
jewels-chart = Puntuación a lo largo de la partida

jewels-cell-1 = { $cell }, cuadrado rojo
jewels-cell-2 = { $cell }, pentágono verde
jewels-cell-3 = { $cell }, diamante azul
jewels-cell-4 = { $cell }, rombo amarillo
jewels-cell-5 = { $cell }, triángulo morado
jewels-cell-6 = { $cell }, hexágono naranja
jewels-cell-7 = { $cell }, círculo blanco

jewels-swapped =
    { PLURAL($points) ->
        [one] Intercambio de { $from } y { $to }: { $points } punto.
        [many] Intercambio de { $from } y { $to }: { $points } de puntos.
       *[other] Intercambio de { $from } y { $to }: { $points } puntos.
    }
jewels-dealt-anew = No quedaban intercambios posibles, así que se ha repartido un tablero nuevo.
jewels-new-level = ¡Nivel { $level }!
jewels-no-line = Esa jugada no es válida: el intercambio no forma ninguna línea de tres.
jewels-not-neighbours = Esa jugada no es válida: solo se pueden intercambiar joyas que se toquen por un lado.
