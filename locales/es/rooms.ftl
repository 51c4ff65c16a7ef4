rooms-title = Salas
rooms-help = Una sala es un solo enlace para tu clase, tu club o tu familia. Para unirse basta un nombre. Allí ves quién está, te sientas a jugar o participas en un torneo.
rooms-name = Nombre de la sala (opcional)
rooms-open = Crear una sala
rooms-yours = Tus salas
room-untitled = Nuestra sala
room-back = Volver a la sala

room-welcome = Escribe tu nombre para unirte a esta sala.
room-host-joins = Tú organizas esta sala. Únete si también quieres jugar.
room-your-name = Tu nombre
room-invite = Invitar a más gente
room-link = Enlace a esta sala
room-projector = Mostrar en un proyector
room-scan = Escanea el código QR para unirte.
room-been-here = ¿Ya has estado aquí?
room-tap-name = Toca tu nombre.
room-new-here = ¿Es tu primera vez?
room-i-am-host = Yo organizo la sala
room-host = Organizador
room-not-you = ¿No eres tú?
room-removed = Quien organiza te ha quitado de esta sala.
room-another-name = ¿No eres tú? Entonces únete con otro nombre.
room-private-link = Tu enlace privado. Quien lo tenga puede actuar en tu nombre en esta sala, así que no lo compartas.

room-everyone = Ver a todos
room-here = Presentes: { $number } de { $total }
room-on-break = Descansando
room-has-left = Exmiembro
room-your-game = Tu partida está lista
room-invited = Te han invitado a una partida
room-tables = Mesas
room-sit-down = Sentarse
room-watch = Ver
room-go = Ir a la mesa
room-to-forms = Empezar una partida o cambiar algo
room-open-table = Abrir una mesa
room-game = Juego
room-for-anyone = Abrir para todos
room-for-one = Para jugar con una persona en concreto, pulsa su nombre.
room-play-together = Jugar juntos
room-results = Resultados
room-beat = { $game }: { $name } ganó a { $names }.
room-won = { $game }: ganó { $name }.
room-drew = { $game }: empate entre { $names }.
room-played = { $game }: partida de { $names }.
room-scored =
    { PLURAL($count) ->
        [one] { $game }: { $count } punto para { $names }.
        [many] { $game }: { $count } de puntos para { $names }.
       *[other] { $game }: { $count } puntos para { $names }.
    }
room-neither-came = { $game }: { $names } no se presentaron.
room-rivalries = ¿Quién ha ganado a quién?
room-take-break = Tomar un descanso
room-sitting-out = Estás descansando y no se te asignan partidas nuevas.
room-come-back = Ya he vuelto
room-leave = Salir de esta sala
room-leave-confirm = Salir y borrar mi nombre

room-restore = Devolver el acceso a esta persona
room-restore-help = Abre este enlace privado en su dispositivo. Quien lo tenga puede actuar en su nombre.
room-remove = Quitar de la sala
room-newcomers = Nuevos miembros
room-close = No admitir nuevos miembros
room-reopen = Volver a admitir miembros
room-delete = Borrar esta sala
room-delete-warning = Esto borra la sala, con todas sus partidas y resultados, para todo el mundo. No se puede deshacer.

room-closed = Esta sala no admite nuevos miembros.
room-full = Esta sala está llena. El máximo de miembros es { $count }.
room-needs-name = Escribe un nombre.
room-name-taken = Aquí ya hay alguien con ese nombre, o con uno que se ve igual. Añade una letra o un número.
room-name-is-a-members = Aquí ya hay alguien con ese nombre, o con uno que se ve igual. Si eres tú, toca tus cuatro dibujos.
room-name-is-the-hosts = Quien organiza tiene ese nombre, o uno que se ve igual. Si eres tú, elige «{ room-i-am-host }».
room-host-only = Solo quien organiza la sala puede hacer eso.
room-members-only = Primero únete a la sala.
room-no-such-member = Esa persona no está en esta sala.
room-no-space = En esta sala no caben más partidas. Crea una sala nueva.

tournament-title = Torneo
tournament-format = Formato
tournament-arena = Arena
tournament-round-robin = Todos contra todos
tournament-same-board = Mismo tablero para todos
tournament-minutes = Duración en minutos
tournament-under-way = El torneo está en marcha.
tournament-pairing = Buscando tu próxima partida. Quédate en esta página.
tournament-last-games = Esperando a que terminen las últimas partidas.
tournament-over = El torneo ha terminado.
tournament-played = Partidas
tournament-points = Puntos
tournament-tiebreak = Desempate
tournament-tiebreak-help = En caso de empate a puntos, decide el número entre paréntesis: la suma de los puntos de los rivales vencidos.
tournament-download = Descargar la clasificación (hoja de cálculo)
tournament-finish = Terminar el torneo ahora
tournament-finish-confirm = Terminarlo. Las partidas en juego no contarán.
tournament-none = Aún no ha habido ningún torneo en esta sala.
tournament-running = Todavía hay un torneo en marcha.
tournament-sealed = Podrás ver las otras partidas cuando termines tu intento.
tournament-bad-minutes = La duración debe estar entre 0.1 y 240 minutos.
tournament-needs-solo = «{ tournament-same-board }» requiere un juego individual, como Joyas.
tournament-needs-two-seats = Este formato requiere un juego para dos.
