# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Español
site-tagline = Juegos de mesa clásicos
site-description = Juega en solitario, contra la máquina o con amigos mediante un enlace. Sin cuenta, sin anuncios y sin instalar nada.
site-games = Juegos
site-skip = Saltar al contenido
language-label = Idioma
language-automatic = El de mi navegador

home-waiting =
    { PLURAL($count) ->
        [one] Te toca jugar en { $count } partida
        [many] Te toca jugar en { $count } de partidas
       *[other] Te toca jugar en { $count } partidas
    }
home-your-move = Te toca
home-in-play = En juego
home-finished = Terminada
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
home-find-go = Abrir
forget-confirm = Borrar todo

player-default = Jugador { $number }
player-computer = Máquina
player-computer-numbered = Máquina { $number }
role-you = Tú
role-open = Asiento libre
role-stand-in = Juega la máquina
role-reopened = Asiento liberado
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
cell-empty = { $cell }, libre
cell-selected = { $cell }, selección actual
cell-reachable = { $cell }, destino posible
cell-hinted = { $cell }, sugerencia
clock-left = Tiempo restante

status-your-move = { $name }: te toca.
status-their-move = Esperando a que juegue { $name }.
status-thinking = { $name } está pensando…
status-open-seat = Esperando a que se una un amigo.
status-watching = Estás mirando la partida.
status-selected = Has seleccionado { $cell }.
status-wins = ¡Gana { $name }!
status-draw = Es un empate.
status-resigned = { $name } se ha rendido.
status-out-of-time = Se acabó el tiempo.
status-final-score = Puntuación final: { $count }
status-play-on = Los demás pueden seguir jugando por los otros puestos.
status-paused = La partida está en pausa.
status-next-early = Ha empezado una nueva partida. Pulsa «{ action-next }» para ir a ella.
status-joined = { $name } se ha unido.
status-reopened = El asiento de { $name } vuelve a estar libre.
status-handed-over = Ahora la máquina juega por { $name }.
status-returned = { $name } ha vuelto.
status-stop-refresh = Dejar de actualizar esta página
status-refresh = Actualizar esta página
title-your-move = Te toca · { $game }
title-invited = Ven a jugar a { $game }
title-invited-by = { $name } te invita a jugar a { $game }

hint-move = Prueba { $move }.
hint-win =
    { PLURAL($count) ->
        [one] Con un juego perfecto, ganas en { $count } jugada.
        [many] Con un juego perfecto, ganas en { $count } de jugadas.
       *[other] Con un juego perfecto, ganas en { $count } jugadas.
    }
hint-draw = Con un juego perfecto, hay empate.
hint-loss =
    { PLURAL($count) ->
        [one] Contra un juego perfecto, pierdes en { $count } jugada.
        [many] Contra un juego perfecto, pierdes en { $count } de jugadas.
       *[other] Contra un juego perfecto, pierdes en { $count } jugadas.
    }

action-new = Nueva partida
action-again = Jugar otra vez
action-next = Siguiente partida
action-undo = Deshacer
action-hint = Pista
action-pause = Pausa
action-resume = Continuar
action-review = Analizar
action-full-size = Abrir en grande
action-type = Escribir jugada
action-play = Jugar
action-resign = Rendirse
action-resign-confirm = Sí, me rindo
action-leave = Dejar la partida
action-leave-confirm = Que la máquina juegue por mí
action-decline = Rechazar
action-withdraw = Retirar mi petición
action-join = Unirse
action-return = Recuperar mi asiento
action-save = Guardar
action-copy = Copiar
action-copied = Copiado
action-share = Compartir
offer-join = Hay un asiento esperándote.
offer-return = La máquina está jugando por ti.
offer-away = { $name } lleva cinco minutos ausente.
offer-reopen = Liberar el asiento
offer-hand-over = Dar el asiento a la máquina

panel-label = Jugadores y ajustes
panel-who = Quién juega
wish-me = Yo
wish-easy = Fácil
wish-medium = Medio
wish-hard = Difícil
wish-friend = Amigo
panel-presets = Tipo de partida
seat-number = Asiento { $number }
name-label = Tu nombre (opcional)
name-title = Nombres
setup-title = Preparar una partida
setup-position = Posición inicial (opcional)
setup-start = Empezar
invite-title = Envía este enlace a un amigo
invite-link = Enlace a esta mesa
invite-qr = Código QR del enlace
invite-loopback = Este enlace solo funciona en este equipo. Para abrir Parlour a tu red local, inícialo con { $command }
invite-local = Este enlace solo funciona en esta red.
share-title = Compartir y guardar
share-watch = Cualquiera que tenga este enlace puede mirar
share-steps = Ver jugada a jugada
share-record = Descargar el registro
seat-link-title = Continuar en otro dispositivo
seat-link-label = El enlace privado a tu asiento. Quien lo tenga puede jugar en tu nombre, así que no lo compartas.
embed-title = Pon este juego en tu sitio web
embed-label = Pega este código en tu página
delete-title = Borrar esta mesa
delete-warning = Esto no se puede deshacer. Si aquí juegan amigos, ellos conservan la mesa y tú dejas tu asiento.
delete-confirm = Borrar
rules-title = Cómo se juega

rank-ranked = Esta partida cuenta para los récords, salvo que pidas una pista.
rank-entered = Esta puntuación cuenta para los récords.
rank-none = Esta partida no cuenta para los récords.
rank-not-first = Solo tu primera partida en este tablero cuenta para los récords.
rank-first-game = Ir a tu primera partida
rank-name = Pon tu nombre a esta puntuación
beat-target = Puntuación a superar: { $count }
beat-won = ¡Has superado la marca de { $count }!
beat-lost = La puntuación a superar era { $count }.
beat-link = Reta a un amigo: «Supera mi puntuación en este tablero»
scores-title = Récords
scores-place = Puesto
scores-name = Nombre
scores-score = Puntuación
scores-date = Fecha
scores-nameless = Anónimo
scores-empty = Aún no hay puntuaciones. La tuya puede ser la primera.
scores-own-best = Tu récord: { $count }
scores-earlier = Día anterior
scores-later = Día siguiente
scores-play = Jugar ahora

replay-moves = Jugadas
replay-first = Ir al principio
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-last = Ir al final
replay-start = La posición inicial.
replay-position = Jugada { $number } de { $total }.
replay-branch = Jugar desde aquí
replay-back = Volver a la mesa
review-working = Se está preparando el análisis. Esta página se actualizará sola.
review-mistakes = Momentos clave
review-clean = El análisis no encontró ninguna jugada que pasara por alto una victoria forzada o una defensa.
review-move = Jugada { $number }: { $move }

import-title = Importar un registro
import-text = Registro
import-file = O un archivo
import-go = Abrir la partida
record-empty = El registro está vacío. Pega uno o elige un archivo.
record-line = Línea { $line }: { $reason }
record-no-game = El registro no indica de qué juego es. Necesita una línea como «game: tic-tac-toe».
record-unknown-game = Aquí no hay ningún juego llamado «{ $text }».
record-foreign-key = «{ $text }» no es una clave de los registros de este juego.
record-repeated-key = «{ $text }» aparece dos veces.
record-not-a-field = «{ $text }» no tiene la forma «clave: valor».
position-character = Una posición lleva puntos, barras y los dígitos de las fichas de este juego, pero no «{ $text }».
position-seat = Una posición termina con un espacio y el número de un asiento que pueda jugar.
position-rows = La posición no tiene el número correcto de filas. Debe tener { $count }.
position-row-length = La fila { $row } de la posición no tiene el número correcto de casillas. Debe tener { $count }.
position-pieces = El asiento { $seat } no tiene el número correcto de fichas en la posición. Debe tener { $count }.
position-decided = En esa posición la partida ya está decidida.

refused-not-your-piece = Esa ficha no es tuya.
refused-no-such-cell = En este tablero no hay ninguna casilla «{ $text }».
refused-not-a-move = «{ $text }» no es una jugada. Escribe una casilla, como b2, o dos, como b3-a2.
refused-needs-two-cells = En este juego, una jugada consta de dos casillas, como b3-a2.
refused-over = La partida ha terminado.
refused-not-over = La partida aún no ha terminado.
refused-not-your-turn = No es tu turno.
refused-watching = No tienes asiento en esta mesa.
refused-join = Pulsa «{ action-join }» para ocupar el asiento libre.
refused-paused = El tablero se oculta mientras la partida está en pausa.
refused-no-undo = En esta partida no se pueden deshacer jugadas.
refused-nothing-to-undo = No tienes ninguna jugada que deshacer.
refused-hint = No hay pistas cuando juegas con personas en otros dispositivos.
refused-full = Todos los asientos están ocupados, pero puedes mirar.
refused-seat-taken = Ese asiento es de otra persona.
refused-host-only = Solo quien abrió la mesa puede cambiar eso.
refused-not-away = Esa persona no lleva cinco minutos ausente.
refused-solo = Este juego es para una sola persona.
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
error-method = Esta dirección no admite ese tipo de solicitud.
error-origin = La solicitud venía de otro sitio, así que se ha rechazado.
error-too-large = Es demasiado grande. El límite es de { $count } KB.
error-unreadable = La solicitud no ha llegado completa. Inténtalo de nuevo.
error-not-a-form = La solicitud debe enviarse como formulario.
error-rate = Demasiadas partidas nuevas desde tu red. Espera un momento e inténtalo de nuevo.
error-busy = El servidor está muy ocupado. Inténtalo de nuevo en un momento.
error-store = El servidor no puede leer o guardar sus datos ahora mismo. Tus partidas están a salvo. Inténtalo de nuevo en un momento.
error-internal = Algo ha fallado en el servidor.
