# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Español
site-tagline = Juegos de mesa clásicos
site-description = Juega en solitario, contra la máquina o con amigos mediante un enlace. Sin cuenta, sin anuncios y sin instalar nada.
site-games = Juegos
site-skip = Saltar al contenido
language-label = Idioma
language-current = Idioma: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = El de mi navegador

home-tables = Tus partidas
home-waiting =
    { PLURAL($count) ->
        [one] Te toca jugar en { $count } partida
        [many] Te toca jugar en { $count } de partidas
       *[other] Te toca jugar en { $count } partidas
    }
home-your-move = Te toca
home-answer = Responde
home-in-play = En juego
home-finished = Terminada
home-won = Ganada
home-lost = Perdida
home-drawn = Empatada
home-damaged = Mesa dañada
home-against = Contra { $names }
home-against-computer = Contra la máquina ({ $level })
home-among = { $names }
home-newer = Partidas más recientes
home-moves =
    { PLURAL($count) ->
        [one] { $count } jugada
        [many] { $count } de jugadas
       *[other] { $count } jugadas
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } punto
        [many] { $count } de puntos
       *[other] { $count } puntos
    }
home-more = Partidas más antiguas
home-all-waiting = Verlas todas
home-invited = Tu invitación está esperando a un amigo.
home-today = Retos de hoy
tables-all = Todos
tables-none = Aquí aún no hay partidas. Una partida aparece desde su primera jugada, o en cuanto se une un amigo.
home-find = Tengo un código
home-find-label = Código de una mesa o una sala
home-find-go = Abrir
forget-title = Borrar mis partidas y mi nombre
forget-warning = Esto afecta a lo que has hecho en este navegador. Borra para siempre tus partidas, tus récords y las salas que organizas. Donde hayas jugado con otras personas, dejas tu asiento y se borra tu nombre.
forget-confirm = Borrar todo
forget-done = Se ha borrado todo lo de este navegador.
forget-all-devices = Esto afecta también a tus otros dispositivos, y cierra la sesión en ellos.
forget-done-but-own = Se ha borrado todo lo tuyo. Este navegador ha recuperado las partidas que tenía antes de usar tu enlace.
forget-signed-out = Tenías la sesión abierta en una sala. Ya está cerrada, y tu nombre y tus partidas siguen allí.
forget-done-but-lent = Se ha borrado todo lo que se creó en este navegador. Las partidas y salas que abriste aquí con un enlace privado se conservan, con el nombre que ya tenías en ellas, porque pertenecen al navegador del que salió el enlace. Lo mismo pasa con una partida que aún estés jugando con alguien. Puedes borrarlas desde allí.

player-default = Jugador { $number }
player-computer = Máquina
player-computer-numbered = CPU { $number }
player-told-apart = Jugador { $number } ({ $name })
role-you = Tú
role-open = Asiento libre
role-stand-in = Juega la máquina
role-reopened = Asiento liberado
role-helped = Con jugadas de la máquina
presence-here = Presente
presence-away = Ausente
seats-label = Jugadores
seats-to-move = Le toca
seats-wins =
    { PLURAL($count) ->
        [one] { $count } victoria
        [many] { $count } de victorias
       *[other] { $count } victorias
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } empate
        [many] { $count } de empates
       *[other] { $count } empates
    }
seats-place = Puesto { $number }

board-label = Tablero
board-skip = Saltar el tablero
board-columns = Columnas
board-turn = Girar el tablero
board-keys = Muévete por el tablero con las teclas de flecha y pulsa Intro para elegir.
column-open = Soltar en { $cell }
column-full = { $cell }, columna llena
cell-empty = { $cell }, libre
cell-selected = { $cell }, selección actual
cell-reachable = { $cell }, destino posible
cell-hinted = { $cell }, sugerencia
clock-left = Tiempo restante
clock-low = Quedan menos de diez segundos.
clock-none = Sin reloj
clock-custom = Otro ritmo de juego
clock-other = Otro
clock-help = Ritmo: minutos + segundos de incremento por jugada
clock-of = Ritmo { $clock }
clock-days-help = O juega sin prisa: días por jugada
clock-days =
    { PLURAL($count) ->
        [one] { $count } día
        [many] { $count } de días
       *[other] { $count } días
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } día por jugada
        [many] { $count } de días por jugada
       *[other] { $count } días por jugada
    }
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: te toca.
status-their-move = Esperando a que juegue { $name }.
status-thinking = { $name } está pensando…
status-open-seat = Esperando a que se una alguien.
status-watching = Estás viendo la partida.
status-selected = Has seleccionado { $cell }.
status-targets = Puede ir a { $cells }.
status-no-targets = No se puede mover.
status-gauge = { $label }: { $count }.
status-wins = ¡{ $name } gana!
status-draw = Empate.
status-resigned = { $name } se ha rendido.
status-out-of-time = Se acabó el tiempo.
status-flagged-draw = { $name } se ha quedado sin tiempo, pero al otro bando no le queda con qué ganar.
status-flagged = { $name } se ha quedado sin tiempo.
status-timed-out = { $name } se ha quedado sin tiempo y la máquina sigue en su lugar.
status-recorded = Así consta en el registro.
status-decided = Quien organiza ha decidido el resultado de esta partida.
status-first-move = Haz tu primera jugada antes de que se acabe el tiempo.
status-agreed = Tablas de mutuo acuerdo.
status-absent = { $name } no ha hecho su primera jugada a tiempo.
status-stopped = La partida se ha cancelado.
status-final-score = Puntuación final: { $count }.
status-play-on = Los demás pueden seguir jugando por los otros puestos.
status-paused = La partida está en pausa.
status-start = Pulsa el tablero para empezar.
status-again = Pulsa «{ action-again }» para empezar otra partida.
status-next = Ha empezado una nueva partida. Pulsa «{ action-next }» para ir a ella.
status-next-early = Ha empezado una nueva partida. Pulsa «{ action-next }» para ir a ella.
status-joined = { $name } se ha unido.
status-reopened = El asiento de { $name } vuelve a estar libre.
status-handed-over = Ahora la máquina juega por { $name }.
status-returned = { $name } ha vuelto.
status-undone = La partida ha vuelto a una jugada anterior.
status-declined = { $name } ha rechazado la petición.
status-withdrawn = { $name } ha retirado la petición.
status-draw-lapsed = Esa jugada ha anulado tu oferta de tablas.
status-request-lapsed = Esa jugada ha anulado tu petición.
status-unseated = Te han quitado de esta mesa.
status-slow = El servidor tarda en responder. Tu jugada está en camino…
status-offline = Sin conexión. Reintentando…
status-offline-clocks = Si el servidor se ha caído, los relojes recuperarán este tiempo.
status-stop-refresh = Dejar de actualizar esta página
status-refresh = Actualizar esta página
status-still = Esta página no se actualiza, así que no verás lo que hacen los demás.
status-follow = Mantenerla actualizada
title-your-move = Te toca · { $game }
title-invited = Ven a jugar a { $game }
title-invited-by = { $name } te invita a jugar a { $game }

card-you-won = ¡Has ganado!
card-own-place = Has quedado en el puesto { $number }.
card-stand-in-won = La máquina ha terminado la partida por ti, así que la victoria es suya.
card-next-begun = Ya ha empezado la siguiente partida.
card-par = Puntuación de la máquina en este tablero: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } estrella de tres
        [many] { $count } de estrellas de tres
       *[other] { $count } estrellas de tres
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } pide deshacer { $count } jugada.
        [many] { $name } pide deshacer { $count } de jugadas.
       *[other] { $name } pide deshacer { $count } jugadas.
    }
ask-play-on = { $name } pide seguir jugando.
ask-draw = { $name } ofrece tablas.
ask-next = { $name } propone una nueva partida: { $game }
ask-waiting = Falta la respuesta de: { $names }

say-title = Decir algo
say-good-game = Buena partida
say-your-turn = Te toca
say-well-played = Bien jugado
say-oops = ¡Uy!
say-said = { $name } dice: { $phrase }
say-too-often = Espera unos segundos antes de decir otra cosa.

hint-move = Prueba { $move }.
hint-unranks = Con una pista, esta partida deja de contar para los récords.
hint-anyway = Quiero la pista igualmente
hint-win =
    { PLURAL($count) ->
        [one] Con juego perfecto, ganas en { $count } jugada.
        [many] Con juego perfecto, ganas en { $count } de jugadas.
       *[other] Con juego perfecto, ganas en { $count } jugadas.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Con juego perfecto, ganas por { $count } ficha.
        [many] Con juego perfecto, ganas por { $count } de fichas.
       *[other] Con juego perfecto, ganas por { $count } fichas.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Si tu rival no falla, pierdes por { $count } ficha.
        [many] Si tu rival no falla, pierdes por { $count } de fichas.
       *[other] Si tu rival no falla, pierdes por { $count } fichas.
    }
hint-draw = Con juego perfecto, es empate.
hint-loss =
    { PLURAL($count) ->
        [one] Si tu rival no falla, pierdes en { $count } jugada.
        [many] Si tu rival no falla, pierdes en { $count } de jugadas.
       *[other] Si tu rival no falla, pierdes en { $count } jugadas.
    }

action-new = Nueva partida
action-again = Jugar otra vez
action-next = Siguiente partida
action-undo = Deshacer
action-more = Más
action-hint = Pista
action-draw = Ofrecer tablas
action-pause = Pausa
action-resume = Continuar
action-review = Revisión
action-full-size = Abrir en grande
action-type = Escribir jugada
action-play = Jugar
action-resign = Rendirse
action-resign-confirm = Sí, me rindo
action-leave = Dejar la partida
action-leave-confirm = Que la máquina juegue por mí
action-agree = Aceptar
action-decline = Rechazar
action-withdraw = Retirar mi petición
action-join = Unirse
action-return = Recuperar mi asiento
action-save = Guardar
action-copy = Copiar
action-copied = Copiado
action-share = Compartir
offer-join = Hay un asiento esperándote.
offer-join-next = Hay un asiento esperándote en la siguiente partida.
offer-return = La máquina está jugando por ti.
offer-away = { $name } lleva cinco minutos ausente.
offer-waiting = Puedes esperar a { $name } o seguir sin esa persona.
offer-slow = { $name } lleva cinco minutos pensando.
offer-moved = La invitación ha pasado a otra partida. Pulsa «{ action-join }» para verla.
offer-reopen = Liberar el asiento
offer-hand-over = Dar el asiento a la máquina
level-up = No paras de ganar. ¿Te atreves con el nivel «{ $level }»?
level-down = ¿Quieres una partida más fácil, en el nivel «{ $level }»?
level-try = Probar

panel-who = ¿Quién juega?
who-computer = La máquina
who-friend = Un amigo, por enlace
who-here = En este dispositivo
who-level = Nivel de la máquina
who-mixed = Una mezcla
who-starts = ¿Quién empieza?
who-starts-other = Mi rival
remove-title = Quitar a { $name } de la mesa
remove-confirm = Quitar
prefer-sound = Sonido
prefer-numbers = Numerar jugadas
prefer-confirming = Tocar dos veces en el teléfono
prefer-muted = Ocultar frases
wish-me = Yo
wish-beginner = Novato
wish-easy = Fácil
wish-medium = Medio
wish-hard = Difícil
wish-friend = Amigo
panel-presets = Tipo de partida
seat-number = Asiento { $number }
name-label = Tu nombre (opcional)
name-title = Nombres
setup-position = Posición inicial (opcional)
setup-start = Empezar
setup-propose = Proponer esta partida
setup-instead = Jugar a esto en vez de a { $game }, con el enlace que ya he enviado
setup-rare = Más opciones
invite-title = Envía este enlace a un amigo
invite-link = Enlace a esta mesa
invite-qr = Código QR del enlace
invite-code = O pulsa «{ home-find }» en la página de inicio y escribe:
invite-loopback = Este enlace solo funciona en este equipo. Para abrir Parlour a tu red local, inícialo con { $command }
invite-local = Este enlace solo funciona en esta red.
share-title = Compartir y guardar
share-watch = Cualquiera que tenga este enlace puede ver la partida
share-watch-or-join = Cualquiera que tenga este enlace puede ver la partida u ocupar el asiento libre
share-steps = Ver jugada a jugada
share-record = Descargar la partida
seat-link-title = Continuar en otro dispositivo
seat-link-label = El enlace privado a tu asiento. Quien lo tenga puede jugar en tu nombre, así que no lo compartas.
embed-title = Insertar este juego en tu web
embed-label = Pega este código en tu página
delete-title = Borrar esta mesa
delete-warning = Esto no se puede deshacer. Si aquí juegan amigos, ellos conservan la mesa y tú dejas tu asiento.
delete-confirm = Borrar
rules-title = Cómo se juega

rank-ranked = Esta partida cuenta para los récords, salvo que pidas una pista.
rank-entered = Esta puntuación cuenta para los récords.
rank-none = Esta partida no cuenta para los récords.
rank-not-first = Solo tu primera partida en este tablero cuenta para los récords.
rank-hinted = Se ha pedido una pista, así que esta partida no cuenta para los récords.
rank-given = Esta partida no cuenta para los récords, porque su tablero se eligió y no salió al azar.
rank-past-day = Este tablero es de un día anterior, así que no cuenta para los récords.
rank-too-late = El día de este tablero ya ha terminado, así que no cuenta para los récords.
rank-in-room = Las partidas de una sala no cuentan para los récords.
rank-not-own-page = Esta partida no cuenta para los récords. Solo cuenta un primer intento empezado en la propia página de este sitio.
rank-struck-out = Quien administra este sitio ha quitado esta partida de los récords.
rank-first-game = Ir a tu primera partida
rank-name = Pon tu nombre a esta puntuación
challenge-target = Puntuación a superar: { $count }
challenge-won = ¡Has superado la marca de { $count }!
challenge-lost = La puntuación a superar era { $count }.
challenge-link = Reta a un amigo: «Supera mi puntuación en este tablero»
daily-streak =
    { PLURAL($count) ->
        [one] Racha de { $count } día
        [many] Racha de { $count } de días
       *[other] Racha de { $count } días
    }
daily-next = Próximo tablero en
daily-new-day = El día ha cambiado desde que se abrió esta página, así que el tablero se ha cargado de nuevo.
daily-under-way = Ya has empezado el tablero de hoy en otra mesa. Termínalo allí primero.
daily-share = Comparte tu resultado. No da ninguna pista.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } punto
        [many] { $game }, { $day }: { $count } de puntos
       *[other] { $game }, { $day }: { $count } puntos
    }
scores-title = Récords
scores-place = Puesto
scores-name = Nombre
scores-score = Puntuación
scores-date = Fecha
scores-nameless = Anónimo
scores-empty = Aún no hay puntuaciones. La tuya puede ser la primera.
scores-earlier = Día anterior
scores-later = Día siguiente
scores-play = Jugar ahora

replay-moves = Jugadas
replay-first = Ir al principio
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-last = Ir al final
replay-start = Posición inicial.
replay-position = Jugada { $number } de { $total }.
replay-branch = Jugar desde aquí
replay-back = Volver a la mesa
replay-leave-line = Volver a las jugadas de la partida
review-working = Se está preparando la revisión. Esta página se actualizará sola.
review-mistakes = Momentos clave
review-move = Jugada { $number }: { $move }
review-threw-win = Aquí se escapó una victoria para { $name }. Se ganaba con { $move }.
review-threw-draw = Tras esta jugada hay victoria forzada para { $name }. Con { $move } se mantenía el empate.
review-missed-win = Aquí había una victoria forzada para { $name }, empezando por { $move }.
review-missed-defence = Tras esta jugada hay victoria forzada para { $name }. Era mejor { $move }, sin derrota forzada a la vista.
review-lost-ground = Las probabilidades de { $name } bajaron de alrededor de un { $from } % a un { $to } %. Era mejor { $move }.
review-hastened = Esto permite la victoria inmediata de { $name }. Con { $move } se resistía más.
review-lost-from-start = Contra un juego perfecto, esta partida estaba perdida desde el principio. Ninguna jugada tuvo la culpa.
coach-win-in =
    { PLURAL($count) ->
        [one] La victoria de { $name } llega en { $count } jugada.
        [many] La victoria de { $name } llega en { $count } de jugadas.
       *[other] La victoria de { $name } llega en { $count } jugadas.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] La victoria de { $name } es por { $count } ficha.
        [many] La victoria de { $name } es por { $count } de fichas.
       *[other] La victoria de { $name } es por { $count } fichas.
    }
review-missed-points = { $move } habría dado muchos más puntos.
review-turning-point = La partida se decidió en la jugada { $number }: { $move }
review-try-again = Reintentar
review-show-win = Ver la victoria forzada
review-queued = Hay otras revisiones antes que la tuya.
review-chances = Quién iba mejor, en porcentaje
analysis-title = Analizar
analysis-best = Las mejores jugadas
analysis-wins = Hay victoria forzada para { $name }.
analysis-better = Ventaja para { $name }: alrededor de un { $count } % de probabilidades de ganar.
analysis-level = La posición está más o menos igualada.
analysis-in-play = El análisis está desactivado mientras aquí juegan personas desde otros dispositivos.
analysis-not-here = Esta partida no se puede analizar.

import-title = Importar una partida
import-help = Pega el registro de una partida o elige un archivo para revisarla o seguir jugando.
import-limit = El límite es de { $count } KB.
import-game = Juego, si el registro no lo indica
import-any-game = Detectar automáticamente
import-number = Número de la partida, si el archivo contiene varias
import-text = Registro de la partida
import-file = O un archivo
import-go = Abrir la partida
record-empty = El registro está vacío. Pega uno o elige un archivo.
record-line = Línea { $line }: { $reason }
record-no-moves = El registro no contiene ninguna jugada de { $game }.
record-no-game = El registro no indica de qué juego es. Necesita una línea como «game: tic-tac-toe».
record-unknown-format = Este registro no está en un formato que se pueda leer aquí.
record-known-formats = Se pueden leer los registros descargados de este sitio, las listas de jugadas y estos archivos: { $endings }
record-unknown-game = Aquí no hay ningún juego llamado «{ $text }».
record-foreign-key = «{ $text }» no es una clave de los registros de este juego.
record-repeated-key = «{ $text }» aparece dos veces.
record-not-a-field = «{ $text }» no tiene la forma «clave: valor».
record-bad-ending = «{ $text }» no es un final de partida. Escribe, por ejemplo, «resigned 2», «time 1» o «agreed».
record-not-text = Este archivo no es de texto. Puede que sea una imagen, un documento o un archivo propio de otro programa.
record-one-of = Esta es la partida { $number } de las { $count } del archivo.
record-others-below = Las demás aparecen abajo.
record-others-by-number = Para abrir otra, importa de nuevo el archivo e indica el número de la partida.
record-others = Las partidas del archivo
record-file-gone = El archivo ya no está aquí. Vuelve a elegirlo.
record-cut-at-pass = El registro se ha cortado en el primer pase, porque aquí no se puede pasar. Se ha omitido su resultado.
record-guessed = El registro no indica las reglas. Estas son las que encajan: { $rule }.
record-without-comments = Se han omitido los comentarios y los tiempos del reloj.
record-without-variations = Se han omitido las variantes.
record-without-both = Se han omitido los comentarios, los tiempos del reloj y las variantes.
record-without-occasion = Se han omitido el evento, el lugar y la fecha.
record-without-name = Se ha omitido un nombre que no se podía leer. Guarda el archivo en UTF-8 para conservarlo.
record-left-out = Se ha omitido la última jugada del registro, { $move }. { $reason }
record-cannot-hold = Este formato no admite partidas que empiezan desde una posición dada.
record-as-moves = Descargar como lista de jugadas
record-bad-format = Este juego no tiene registros en el formato «{ $text }».
position-character = Una posición lleva puntos, barras y los dígitos de las fichas de este juego, pero no «{ $text }».
position-seat = Una posición termina con un espacio y el número de un asiento que pueda jugar.
position-rows = La posición no tiene el número correcto de filas. Debe tener { $count }.
position-row-length = La fila { $row } de la posición no tiene el número correcto de casillas. Debe tener { $count }.
position-pieces = El asiento { $seat } no tiene el número correcto de fichas en la posición. Debe tener { $count }.
position-decided = En esa posición la partida ya está decidida.

refused-not-your-piece = Esa pieza no es tuya.
refused-no-piece = Ahí no hay ninguna pieza. Elige primero una de las tuyas.
refused-no-such-cell = En este tablero no hay ninguna casilla «{ $text }».
refused-not-a-move = «{ $text }» no es una jugada. Escribe una casilla, como b2, o dos, como b3-a2.
refused-needs-two-cells = En este juego, una jugada consta de dos casillas, como b3-a2.
refused-no-input = Elige una casilla o escribe una jugada.
refused-stale = El tablero había cambiado, así que tu última acción no ha contado.
refused-over = La partida ha terminado.
refused-not-over = La partida aún no ha terminado.
refused-not-your-turn = No es tu turno.
refused-watching = No tienes asiento en esta mesa.
refused-join = Pulsa «{ action-join }» para ocupar el asiento libre.
refused-paused = El tablero se oculta mientras la partida está en pausa.
refused-no-undo = En esta partida no se pueden deshacer jugadas.
refused-no-pause = Esta partida no se puede pausar.
refused-no-draw = Las tablas solo se pueden acordar entre dos personas.
refused-no-opponent = Nadie ha ocupado aún el otro asiento.
refused-no-game = Elige un juego.
refused-answer-first = Responde primero a la petición pendiente.
refused-moved-on = Los demás ya han pasado a la siguiente partida.
refused-room-name = En una sala, tu nombre es el que usaste al unirte.
refused-tournament = Eso no es posible en una partida de torneo.
refused-timed-out = Ese asiento agotó su tiempo, así que se lo queda la máquina.
refused-too-few-seats = Ese juego no tiene asientos para toda la gente que hay aquí.
refused-bad-clock = «{ $text }» no es un ritmo de juego. Escribe los minutos, de 0.05 a 180, y los segundos de incremento, de 0 a 180, como en 5+3.
refused-bad-days = «{ $text }» no es un ritmo de juego. Escribe los días por jugada, de 1 a 14, como en 3d.
refused-solo-clock = El reloj requiere un juego para dos o más.
refused-nothing-to-undo = No tienes ninguna jugada que deshacer.
refused-no-request = No hay ninguna petición que responder.
refused-hint = No hay pistas cuando juegas con personas en otros dispositivos.
refused-full = Todos los asientos están ocupados, pero puedes ver la partida.
refused-seat-taken = Ese asiento es de otra persona.
refused-host-only = Solo quien abrió la mesa puede cambiar eso.
refused-has-time = Esa persona aún tiene tiempo para su jugada.
refused-not-away = Esa persona no lleva cinco minutos ausente.
refused-solo = Este juego es para una sola persona.
refused-bad-seat = «{ $text }» no puede ocupar un asiento. Elige me, friend, beginner, easy, medium o hard.
refused-long-name =
    { PLURAL($count) ->
        [one] Ese nombre es demasiado largo. Puede tener como máximo { $count } carácter.
        [many] Ese nombre es demasiado largo. Puede tener como máximo { $count } de caracteres.
       *[other] Ese nombre es demasiado largo. Puede tener como máximo { $count } caracteres.
    }
refused-given-move = Jugada { $number }, «{ $text }»: { $reason }
refused-many-moves = Son demasiadas jugadas. El límite es { $count }.
refused-table-full = En esta mesa no caben más jugadas. Empieza una nueva partida.
refused-hidden-seed = No se puede seguir jugando desde aquí mientras la semilla de la partida esté oculta.
refused-move-number = Esa jugada no existe. Elige una entre 0 y { $count }.
refused-field = «{ $text }» no es un valor válido para { $field }.

error-title = Algo no ha funcionado
error-home = Ir a la página de inicio
error-no-page = No hay ninguna página en esta dirección.
error-no-table = No hay ninguna mesa ni sala con este código. Puede que se haya borrado o que el código esté mal escrito.
error-method = Esta dirección no admite ese tipo de solicitud.
error-origin = La solicitud venía de otro sitio, así que se ha rechazado.
error-too-large = Es demasiado grande. El límite es de { $count } KB.
error-unreadable = La solicitud no ha llegado completa. Inténtalo de nuevo.
error-not-a-form = La solicitud debe enviarse como formulario.
error-rate = Demasiadas partidas nuevas desde tu red. Espera un momento e inténtalo de nuevo.
error-rooms = Demasiadas salas nuevas desde tu red. Inténtalo de nuevo más tarde.
error-room-crowd = Esta sala ya tiene el máximo de miembros que admite desde tu red.
error-room-wear = Hoy ha habido demasiadas entradas, descansos o partidas nuevas en esta sala desde tu red. Inténtalo de nuevo más tarde.
error-studies = Hay demasiados análisis o revisiones en espera para ti o para tu red. Inténtalo de nuevo en un momento.
error-guesses = Demasiados intentos fallidos. Espera un minuto.
error-no-room = No hay ninguna sala con este código. Puede que se haya borrado o que el código esté mal escrito.
error-busy = El servidor está muy ocupado. Inténtalo de nuevo en un momento.
error-store = El servidor no puede leer o guardar sus datos ahora mismo. Tus partidas están a salvo. Inténtalo de nuevo en un momento.
error-damaged = Esta mesa o sala está dañada y no se puede abrir. Las demás no se han visto afectadas.
error-internal = Algo ha fallado en el servidor.

enter-title = Contraseña
enter-needed = Este sitio es privado. Escribe la contraseña que te han dado.
enter-wrong = Esa no es la contraseña. Inténtalo de nuevo.
enter-go = Entrar
