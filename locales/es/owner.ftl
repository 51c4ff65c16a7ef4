address-title = ¡Ven a jugar!
address-help = Escanea el código o escribe esta dirección en tu navegador:
address-same-network = Todos los dispositivos deben estar en la misma red, por ejemplo, en la misma red wifi.
address-no-network = Este equipo no está conectado a ninguna red, así que no puede entrar ningún otro dispositivo. Conéctalo y vuelve a cargar esta página.
address-changed = La dirección ha cambiado. Los enlaces y códigos QR con { $address } ya no funcionan. Para volver a una sala, escribe su código en la nueva dirección.

about-title = Acerca de este sitio
about-stores = Qué guarda este sitio
about-cookies = No hay cuentas. Las cookies de tu navegador guardan un número aleatorio con el que el sitio te reconoce, además de tu nombre, tu idioma y tus ajustes.
about-stored = El sitio guarda los nombres que escribes, tus jugadas y cuándo las haces, tus puntuaciones, tus salas, los problemas que has resuelto y cuándo estuviste aquí por última vez.
about-seen = Los récords son públicos. Cualquiera que tenga el enlace de una mesa o una sala puede ver sus nombres y partidas. Quien administra el sitio puede verlo y borrarlo todo.
about-no-tracking = No hay anuncios ni rastreadores. Tu dirección de red se usa para limitar los abusos y no se guarda con tus partidas.
about-alerts = Si activas las notificaciones, el sitio guarda adónde enviarlas, y pasan cifradas por el servicio del fabricante de tu navegador.
about-kept = Las partidas y las salas se conservan hasta que alguien las borra.
about-kept-days =
    { PLURAL($count) ->
        [one] Las partidas y las salas se borran tras { $count } día sin cambios.
        [many] Las partidas y las salas se borran tras { $count } de días sin cambios.
       *[other] Las partidas y las salas se borran tras { $count } días sin cambios.
    }
about-deleting = Puedes borrar tus partidas y tu nombre en «{ role-you }». Seguirán en las copias de seguridad que se hayan hecho antes.
about-backups =
    { PLURAL($count) ->
        [one] Cada día que el sitio está en marcha se hace una copia de seguridad, y solo se conserva { $count }, la última.
        [many] Cada día que el sitio está en marcha se hace una copia de seguridad, y se conservan las { $count } últimas.
       *[other] Cada día que el sitio está en marcha se hace una copia de seguridad, y se conservan las { $count } últimas.
    }

owner-title = Administración
owner-only = Esta página es para quien administra el sitio. Para abrirla, haz doble clic en el archivo «Start Parlour» o ejecuta «parlour owner-link».
owner-link-ended = Ese enlace a la página de administración ya no funciona. Para obtener otro, haz doble clic en el archivo «Start Parlour» o ejecuta «parlour owner-link».
owner-overview = Resumen
owner-address = Dirección del sitio
owner-show-address = Mostrar la dirección
owner-show-help = Esa página tiene un código QR grande y se puede proyectar sin riesgo.
owner-unreachable = ¿No se abre en otros dispositivos?
owner-unreachable-help = Da permiso a Parlour en el cortafuegos de este equipo. Algunas redes de invitados aíslan los dispositivos entre sí; el punto de acceso de un teléfono no lo hace.
owner-network = O usa otra red de este equipo
owner-network-virtual = virtual
owner-network-gone = Este equipo no está ahora en esa red.
owner-browsers = Jugadores en los últimos cinco minutos: { $count }
owner-stored = Datos guardados
owner-size = Tamaño
owner-version = Versión
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Copias de seguridad
owner-backup-last = Última copia: { $time } ({ $size })
owner-backup-none = Aún no se ha hecho ninguna copia de seguridad.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Se hace una copia cada día, y solo se conserva { $count }, la última, en { $folder }
        [many] Se hace una copia cada día, y las { $count } últimas se conservan en { $folder }
       *[other] Se hace una copia cada día, y las { $count } últimas se conservan en { $folder }
    }
owner-backup-off = No se hacen copias de seguridad diarias. Para activarlas, inicia Parlour con { $flag } y una carpeta.
owner-backup-postgres = Los datos de este sitio están en PostgreSQL. Haz las copias de seguridad con pg_dump.
owner-backup-failed = La copia de seguridad del { $time } ha fallado. Comprueba que se puede escribir en su carpeta y que queda espacio en el disco. Mensaje del sistema: { $reason }
owner-backup-again = Reintentar ahora
owner-download = Descargar una copia
owner-download-help = Contiene todos los nombres y partidas, y da acceso a todas las salas, así que guárdala en un lugar seguro.
owner-sign-out = Cerrar sesión en esta página
owner-sign-out-help = Cualquiera que use este navegador puede abrir esta página hasta que cierres sesión.

owner-find-room = Nombre, código o enlace de una sala
owner-find-table = Nombre de un jugador, o código o enlace de una mesa
owner-search = Buscar
owner-nothing = No se ha encontrado nada.
owner-none = Aquí aún no hay nada.
owner-newest = Volver a lo más reciente
owner-older = Anteriores
owner-its-room = Ver su sala
owner-host-back = Devolver el acceso a quien organiza
owner-host-here = Organizar la sala desde este navegador
owner-table-warning = Esto borra la mesa para todos los que juegan en ella. En un torneo, la partida no contará. No se puede deshacer.
owner-score-delete = Borrar esta puntuación
owner-score-warning = Esto quita la puntuación de los récords y borra el nombre que lleva. No se puede deshacer.
owner-room-deleted = Se ha borrado la sala.
owner-table-deleted = Se ha borrado la mesa.
owner-score-deleted = Se ha borrado la puntuación.
