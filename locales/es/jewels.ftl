jewels-name = Joyas
jewels-blurb = Intercambia joyas, forma líneas de tres y desata cascadas.
jewels-rules-move = Intercambia dos joyas vecinas para formar una línea de tres o más iguales. La línea desaparece, las joyas de arriba caen y entran otras nuevas.
jewels-rules-points = Una línea de tres vale 300 puntos; una de cuatro, 800, y una de cinco, 2000. Las líneas que se forman al caer las joyas también puntúan.
jewels-rules-modes = En el modo Tranquilo tienes 30 jugadas. En el Diario, todos juegan el mismo tablero durante un día, y tu primer intento cuenta para los récords. En Contrarreloj, alcanza la puntuación de cada nivel antes de que se acabe el tiempo.
jewels-rules-flame = Cuatro en línea crean una llama, que se lleva consigo a sus ocho vecinas.
jewels-rules-star = Las líneas que se cruzan crean una estrella, que barre su fila y su columna.
jewels-rules-prism = Cinco en línea crean un prisma. Intercámbialo con una joya para llevarte todas las de ese tipo. Cada paso de una cascada duplica los puntos, hasta multiplicarlos por ocho.
jewels-goal = Forma líneas de tres o más joyas iguales.

jewels-mode = Modo
jewels-relaxed = Tranquilo
jewels-daily = Diario
jewels-timed = Contrarreloj
jewels-daily-of = Diario, { $day }
jewels-gems = Joyas
jewels-power = Con poderes
jewels-plain = Sin poderes
jewels-power-relaxed = Tranquilo, con poderes
jewels-power-daily = Diario, con poderes
jewels-power-timed = Contrarreloj, con poderes
jewels-power-daily-of = Diario con poderes, { $day }
jewels-bad-gems = «{ $text }» no es un tipo de joyas. Elige plain o power.
jewels-needs-power = «{ $text }» es una joya con poder y requiere el juego con poderes (gems=power).
jewels-future-day = El tablero del { $day } aún no está disponible.
jewels-seed = Semilla (opcional)
jewels-bad-mode = «{ $text }» no es un modo. Los modos son relaxed, daily y timed.
jewels-bad-seed = «{ $text }» no es una semilla. Una semilla es un número entero entre 0 y 18446744073709551615.
jewels-no-seed = Este registro no tiene semilla. La semilla permanece oculta hasta que termina la partida y, en el modo Diario, hasta que termina el día.
jewels-daily-fixed = El tablero diario es el mismo para todos, así que no admite semilla, posición ni jugadas.
jewels-ready-line = Esa posición ya contiene una línea de tres.

jewels-score = Puntuación
jewels-moves-left = Jugadas restantes
jewels-level = Nivel
jewels-next-level = Objetivo
jewels-chart = Puntuación a lo largo de la partida

jewels-cell-1 = { $cell }, cuadrado rojo
jewels-cell-2 = { $cell }, pentágono verde
jewels-cell-3 = { $cell }, diamante azul
jewels-cell-4 = { $cell }, rombo amarillo
jewels-cell-5 = { $cell }, triángulo morado
jewels-cell-6 = { $cell }, hexágono naranja
jewels-cell-7 = { $cell }, círculo blanco
jewels-flame-1 = { $cell }, llama roja
jewels-flame-2 = { $cell }, llama verde
jewels-flame-3 = { $cell }, llama azul
jewels-flame-4 = { $cell }, llama amarilla
jewels-flame-5 = { $cell }, llama morada
jewels-flame-6 = { $cell }, llama naranja
jewels-flame-7 = { $cell }, llama blanca
jewels-star-1 = { $cell }, estrella roja
jewels-star-2 = { $cell }, estrella verde
jewels-star-3 = { $cell }, estrella azul
jewels-star-4 = { $cell }, estrella amarilla
jewels-star-5 = { $cell }, estrella morada
jewels-star-6 = { $cell }, estrella naranja
jewels-star-7 = { $cell }, estrella blanca
jewels-prism = { $cell }, prisma

jewels-prompt-start = Desliza una joya o elige dos vecinas.
jewels-prompt-timed = Desliza una joya o elige dos vecinas. El reloj arranca con tu primera jugada.
jewels-prompt-target = Elige una joya vecina para intercambiarlas.
jewels-swapped =
    { PLURAL($points) ->
        [one] Intercambio de { $from } y { $to }: { $points } punto.
        [many] Intercambio de { $from } y { $to }: { $points } de puntos.
       *[other] Intercambio de { $from } y { $to }: { $points } puntos.
    }
jewels-dealt-anew = No quedaban intercambios posibles, así que se ha generado un tablero nuevo.
jewels-made-flame = ¡Una llama!
jewels-made-star = ¡Una estrella!
jewels-made-prism = ¡Un prisma!
jewels-new-level = ¡Nivel { $level }!
jewels-no-line = Esa jugada no es válida: el intercambio no forma ninguna línea de tres.
jewels-not-neighbours = Esa jugada no es válida: solo se pueden intercambiar joyas que se toquen por un lado.
