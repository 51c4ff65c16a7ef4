picture-sun = Sol
picture-cat = Gato
picture-apple = Manzana
picture-fish = Pez
picture-house = Casa
picture-tree = Árbol
picture-boat = Barco
picture-flower = Flor
picture-car = Coche
pin-title = Los cuatro dibujos, en orden
pin-welcome = Estos son tus dibujos. Recuérdalos en este orden y podrás volver desde cualquier dispositivo.
pin-tap = Toca tus cuatro dibujos, en orden.
pin-progress = Dibujo { $number } de { $total }
pin-again = Empezar de nuevo
pin-forgotten = ¿Los has olvidado? Escanea tu tarjeta o pregunta a quien organiza.
pin-as-digits = Un programa entra con los dibujos en forma de dígitos:
pin-needed = Indica los cuatro dibujos.
pin-wrong =
    { PLURAL($count) ->
        [one] Esos no son los dibujos correctos. Te queda { $count } intento.
        [many] Esos no son los dibujos correctos. Te quedan { $count } de intentos.
       *[other] Esos no son los dibujos correctos. Te quedan { $count } intentos.
    }
pin-off = Estos dibujos se han desactivado tras cinco intentos fallidos. Escanea tu tarjeta o pide otros nuevos a quien organiza.
pin-off-for-host = Los dibujos se han desactivado tras cinco intentos fallidos.
pin-off-of = Los dibujos de { $name } se han desactivado tras cinco intentos fallidos.
pin-none-for-host = Quien organiza no tiene dibujos: vuelve a entrar con su tarjeta.
pin-too-often = Se han probado demasiados dibujos incorrectos en esta sala. Espera un minuto o escanea tu tarjeta.

card-yours = Tu tarjeta
card-show = Ver mi tarjeta
card-keep = Guarda tu tarjeta de organizador. Sin ella, solo puedes gestionar la sala desde este navegador.
card-kept = Ya la he guardado
card-host-help = Imprime esta tarjeta, hazle una foto o guarda su enlace. Con ella puedes organizar la sala desde cualquier dispositivo. Si la dirección del sitio ha cambiado, abre la sala con su código, elige «{ room-i-am-host }» y escribe la clave.
card-member-help = En cualquier dispositivo, abre la sala, toca tu nombre y luego estos dibujos. O escanea este código.
card-key = Clave de organizador
card-type = La clave de tu tarjeta, o su enlace
card-unknown = Esa no es la clave de una tarjeta válida en esta sala.
card-ended = Esa tarjeta ya no funciona. Pide una nueva a quien organiza.
card-before-leaving = Dejarás de organizar la sala desde este navegador. Solo podrás volver a hacerlo con la tarjeta de abajo, así que guárdala primero.
card-before-becoming = Has abierto la tarjeta de { $name }. Si sigues, en este navegador serás { $name } y dejarás de organizar la sala. Solo podrás volver a hacerlo con tu propia tarjeta, la de abajo, así que guárdala primero.
card-stay = Seguir organizando
card-go-ahead = Tengo mi tarjeta. Adelante
card-renew = Dar dibujos nuevos
card-renew-help = Los dibujos nuevos vienen con una tarjeta nueva. Los anteriores dejan de funcionar y se cierra la sesión de quien los haya usado.
card-print-one = Imprimir esta tarjeta
card-seen-by-others = ¿Alguien más ha visto esta tarjeta?
card-renew-own-help = Una tarjeta nueva anula esta y cierra la sesión en los demás dispositivos que la hayan usado.
card-renew-own = Crear una tarjeta nueva
cards-title = Tarjetas para imprimir
cards-help = Hay ocho tarjetas por página. Da a cada persona la suya, porque con una tarjeta cualquiera puede entrar con ese nombre.
cards-none = Aún no se ha unido nadie, así que no hay tarjetas.
cards-print = Imprimir
cards-all = Ver todas las tarjetas

class-title = Añadir una lista de clase
class-help = Escribe los nombres o pega una columna de una hoja de cálculo. Cada uno recibe una tarjeta. Los nombres que ya están en la sala se quedan como están.
class-names = Nombres, uno por línea
class-add = Añadir y crear tarjetas
class-added =
    { PLURAL($count) ->
        [one] Se ha añadido { $count } nombre.
        [many] Se han añadido { $count } de nombres.
       *[other] Se han añadido { $count } nombres.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } nombre ya estaba en la sala.
        [many] { $count } de nombres ya estaban en la sala.
       *[other] { $count } nombres ya estaban en la sala.
    }
class-one-a-line = Pon cada nombre en su propia línea, sin otras columnas.
class-twice = «{ $text }» se ve igual que el nombre de la línea { $line }. Si son dos personas, añade una inicial.

me-name-help = Las partidas nuevas llevarán este nombre. En una sala conservas el que tienes allí.
me-name-saved = Tu nombre se ha guardado.
me-settings = Ajustes
me-link-help = Con un enlace privado puedes ser tú en otro navegador, con todas tus partidas, salas, puntuaciones y rachas.
me-link-works = El enlace que creaste el { $day } sigue funcionando. Uno nuevo lo anula.
me-link-not-sign-ins = Si entraste en una sala con dibujos o con una tarjeta, te los volverá a pedir.
me-link-made = Tu enlace ya está creado y sigue funcionando. Solo se muestra una vez.
me-make-link = Crear un enlace
me-end-link = Anular el enlace
me-link-scan = Escanea este código con tu otro dispositivo o abre allí el enlace.
me-link-warning = Quien tenga este enlace puede hacerse pasar por ti, así que no lo compartas. Solo se muestra ahora, y funciona hasta que crees otro.
me-link-ended = Este enlace ya no funciona. Crea uno nuevo en «{ role-you }», desde un dispositivo que tenga tus partidas.
me-done = Listo
me-other-devices =
    { PLURAL($count) ->
        [one] Tienes la sesión abierta en { $count } dispositivo más.
        [many] Tienes la sesión abierta en { $count } de dispositivos más.
       *[other] Tienes la sesión abierta en { $count } dispositivos más.
    }
me-giving-away = ¿Vas a darle este dispositivo a alguien? Abre «{ role-you }» en el que te quedas y pulsa allí «{ me-sign-out-others }».
me-own-game = ¿Esta partida es tuya? En el dispositivo donde la juegas, abre «{ role-you }» y pulsa «{ me-make-link }».
me-sign-out-others = Cerrar sesión en los demás dispositivos
me-sign-out-this = Cerrar sesión en este dispositivo
me-last-device = Ningún otro dispositivo tiene tus partidas. Crea primero un enlace y guárdalo, o no habrá forma de volver a abrirlas.
me-others-signed-out = Ya no hay ninguna sesión abierta en otros dispositivos, y el enlace se ha anulado.
me-this-signed-out = La sesión está cerrada en este dispositivo.
me-signed-out = Se ha cerrado la sesión en este dispositivo.
me-needs-cookie = Para esto hace falta la cookie del sitio, y una página insertada no la tiene.
me-use = ¿Traer a este navegador las partidas, salas, puntuaciones y rachas de este enlace?
me-use-named = ¿Quieres ser { $name } en este navegador, con sus partidas, salas, puntuaciones y rachas?
me-use-already = Este navegador ya tiene esas partidas.
me-use-linked = Aquí se ha usado otro enlace. Su sesión se cerrará en este navegador.
me-use-nothing-here = Este navegador no tiene partidas propias, así que no se pierde nada.
me-use-own-games =
    { PLURAL($count) ->
        [one] Este navegador tiene { $count } partida propia.
        [many] Este navegador tiene { $count } de partidas propias.
       *[other] Este navegador tiene { $count } partidas propias.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Este navegador está en { $count } sala.
        [many] Este navegador está en { $count } de salas.
       *[other] Este navegador está en { $count } salas.
    }
me-use-put-aside = Todo eso se guarda aparte: no se borra ni se suma a lo tuyo, y vuelve cuando cierres sesión en este dispositivo.
me-use-only-own = Sigue solo si el enlace es tuyo. Quien lo haya creado tendrá acceso a todo lo que se juegue aquí.
me-use-confirm = Sí, soy yo
me-use-cancel = No, dejarlo como está

waiting-next = Ir a la siguiente partida pendiente
alerts-title = Notificaciones
alerts-switch-on = Avisarme cuando me toque
alerts-switch-off = Dejar de avisarme
alerts-are-on = Este dispositivo te avisará cuando te toque, salvo que estés mirando la partida.
alerts-need-https = Las notificaciones no pueden funcionar aquí, porque a este sitio no se accede por HTTPS.
alerts-need-script = Las notificaciones requieren JavaScript.
alerts-unable = Este navegador no puede mostrar notificaciones. En un iPhone o un iPad, añade el sitio a la pantalla de inicio y ábrelo desde allí.
alerts-denied = Este navegador bloquea las notificaciones de este sitio. Puedes permitirlas en sus ajustes.
alerts-failed = No ha funcionado. El navegador necesita internet para conectar con el servicio de notificaciones de su fabricante. Inténtalo de nuevo.
alerts-not-offered = Este sitio no envía notificaciones.
alerts-unknown-service = Este sitio no envía nada al servicio de notificaciones de este navegador.
alerts-bad-subscription = No se puede leer el campo «{ $field }» de la suscripción.
alerts-one-day-left = Te queda un día para jugar · { $game }
