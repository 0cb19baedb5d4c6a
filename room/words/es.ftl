### Spanish, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = envía «join» y tu nombre, o «rejoin» y tu token
room-joined-already = esta conexión ya entró en la sala
room-unknown-token = esta sala no te reconoce; vuelve a entrar
room-no-name = escribe tu nombre
room-locked = la sala está bloqueada; pídele a tu profe que la desbloquee
room-full = la sala está llena, con { $most } alumnos
room-removed = tu profe te sacó de la sala
room-replaced = continuaste en otra pestaña o en otro dispositivo
room-closed = la sala se cerró
room-not-started = la partida aún no ha empezado
room-round-over = tu profe terminó la partida
room-not-your-turn = no es tu turno
room-no-overruling = en clase no se puede cambiar una corrección
room-no-hints = en clase no hay pistas
room-too-many-moves = un tablero admite como máximo { $most } jugadas
room-teacher-only = eso solo puede hacerlo tu profe
room-nobody-to-pass = ese turno no existe, así que no se puede pasar
room-too-fast = eso es más de { $most } mensajes por segundo
room-unreadable = un mensaje debe ser texto, de { $most } bytes como máximo
room-not-a-number = indica el número de parejas en cifras
room-not-a-switch = escribe «on» u «off»
room-noun-side = cara
room-not-an-order = una sala no puede hacer eso; «help» muestra lo que sí puede
room-playing-already = hay una partida en curso; termínala primero
room-too-few-to-share = hacen falta dos alumnos para compartir un tablero
room-none-missed = nadie falló ninguna pareja en la última partida
room-no-such-pupil = no hay nadie con el nombre «{ $name }»
room-no-voice = esta computadora no tiene voz para estas palabras, y el dispositivo de un alumno solo podría decirlas si recibiera las respuestas; instala una voz, graba las palabras o muéstralas
room-help-pupil = Envía una de las órdenes de «legal», o «look» o «quit». Para escribir una respuesta, envía «answer» y el texto. En un tablero compartido, «pass» pasa el turno de quien esté ausente.
room-help-teacher = Envía start, end, again, lock, unlock, remove NOMBRE, pass [NOMBRE], activity JUEGO, pairs N, ask CARA, nicknames on|off, leaders on|off, results, look o close.

## Serving

room-cannot-listen = no se pueden recibir conexiones en { $address }: { $cause }
room-port-taken = otro programa está usando el puerto { $port }
room-open-elsewhere = la sala { $code } está abierta en otro programa
room-stopped = la sala se detuvo
room-unkept = la sala se detuvo porque { $why }. Se guardaron todas las jugadas confirmadas, y la sala se puede retomar

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $animal } { $adjective }
nickname-adjectives = Ágil, Alegre, Amable, Amistoso, Astuto, Atento, Audaz, Aventurero, Azul, Brillante, Cósmico, Creativo, Curioso, Dorado, Estelar, Feliz, Fuerte, Genial, Ingenioso, Intrépido, Leal, Mágico, Noble, Plateado, Polar, Radiante, Risueño, Sabio, Sereno, Valiente, Veloz, Viajero
nickname-animals = Bisonte, Búho, Canario, Canguro, Castor, Cisne, Colibrí, Cóndor, Delfín, Dragón, Erizo, Flamenco, Gorrión, Guepardo, Halcón, Jaguar, Jilguero, Koala, León, Leopardo, Lince, Lobo, Mirlo, Narval, Oso, Panda, Pelícano, Pingüino, Puma, Quetzal, Tigre, Tucán

## The pupil's page

pupil-join-title = Entra en tu clase
pupil-code = Código de sala
pupil-name = Tu nombre
pupil-join = Entrar
pupil-wrong-code = No hay ninguna sala con ese código. Mira la pantalla de tu profe.
pupil-unreachable = No hay conexión con la sala. Comprueba que estás en la misma red wifi que tu profe. Reintentando…
pupil-in = ¡Ya estás dentro, { $name }!
pupil-wait = La partida empezará cuando tu profe la inicie.
pupil-somebody-else = Entrar con otro nombre
pupil-go-back = Volver como { $name }
pupil-room-gone = Tu última sala ya no está abierta. Escribe el código de la pantalla de tu profe.
pupil-go-on-here = Seguir aquí
pupil-join-again = Ir a una sala
pupil-sound = Sonido
pupil-language = Idioma
pupil-progress = { $done } de { $total }
pupil-progress-name = Parejas hechas
pupil-finished = ¡Terminaste!
pupil-ended = Se acabó
pupil-to-look-at = Parejas para repasar
pupil-stay = Deja esta página abierta para la próxima partida.
pupil-find-pairs = Voltea dos tarjetas y encuentra las parejas.
pupil-find-partner = Ahora busca su pareja.
pupil-match-pairs = Elige una tarjeta y luego su pareja.
pupil-your-turn = Te toca
pupil-their-turn = Le toca a { $name }.
pupil-they-are-away = { $name } está ausente.
pupil-pass = Pasar este turno
pupil-tiles = Tarjetas
pupil-questions = Preguntas
pupil-answers = Respuestas
pupil-tile-down = Tarjeta { $number }, boca abajo
pupil-tile = Tarjeta { $number }, { $face }
pupil-tile-matched = Tarjeta { $number }, { $face }, emparejada
pupil-a-sound = un sonido
pupil-listen = Escuchar
pupil-listen-to = Escuchar la opción { $number }
pupil-this-one = Esta
pupil-no-sound = Ese sonido no se puede reproducir en este dispositivo.
pupil-choice = { $number }: { $face }
pupil-choose = ¿Cuál es su pareja?
pupil-type = Escribe su pareja.
pupil-type-in = Escribe su pareja en { $language }.
pupil-your-answer = Tu respuesta
pupil-answer-for = Tu respuesta para { $face }
pupil-check = Revisar
pupil-skip = No lo sé
pupil-next = Seguir

## Homework

homework-page-missing = a esta compilación de Parlour le falta la página de las tareas; para compilar una que la tenga, ejecuta: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }, con una pareja
       *[other] { $game }, con { $pairs } parejas
    }
homework-start = Empezar
homework-go-on = Seguir como { $name }
homework-last-result = Ver último resultado
homework-unkept = Este navegador no guarda nada aquí, así que haz la tarea de una sola vez.
homework-hand-in = Entrega la tarea
homework-how = Envíale a tu profe el archivo o el código. Sirve cualquiera de los dos.
homework-save = Guardar archivo
homework-copy = Copiar código
homework-copied = Código copiado. Pégalo en un mensaje para tu profe.
homework-not-copied = El código está seleccionado. Cópialo y pégalo en un mensaje para tu profe.
homework-saved = El archivo está en tus descargas. Envíaselo a tu profe.
homework-code = Tu código
homework-again = Repetir
homework-somebody-else = Empezar con otro nombre
homework-reported = Tu puntuación se envió a tu profe.
homework-not-for-credit = Esta vez es solo para practicar, así que tu puntuación, si ya tienes una, no cambia.
homework-full = Ya no se puede guardar tu avance, así que termina de una sola vez.
homework-unreported = No se pudo enviar tu puntuación, así que entrégala tú.
homework-result = { $name }, { $title }: { $summary }.
homework-for-the-teacher = Para recoger este resultado, arrastra el archivo a Parlour o pega allí el código.
homework-none = Esta dirección no contiene ninguna tarea. Pídele a tu profe el enlace completo.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Escanea esto, o abre
teacher-qr = Código QR de { $link }
teacher-code = y escribe el código
teacher-locked = La sala está bloqueada.
teacher-no-network = Esta computadora no está en ninguna red a la que puedan acceder los alumnos.
teacher-pupils = Alumnos: { $count }
teacher-playing = { $game }: terminado por { $finished } de { $count }
teacher-nobody = Aún no ha entrado nadie.
teacher-away = ausente
teacher-board = tablero { $board }
teacher-has-turn = le toca
teacher-progress = { $done }/{ $total }
teacher-next = Próxima partida
teacher-game = Juego
teacher-size = Parejas
teacher-ask = Mostrar
teacher-ask-a = Primera cara
teacher-ask-b = Segunda cara
teacher-ask-both = Ambas
teacher-start = Empezar
teacher-end = Terminar partida
teacher-again = Repetir estas
teacher-pass-away = Saltar a los ausentes
teacher-none-missed = Nadie falló ninguna pareja.
teacher-memory-over = La partida terminó. Un fallo en Memoria no dice nada del vocabulario, así que no se cuenta ninguno.
teacher-leaders = Posiciones
teacher-no-leaders = Aún nadie tiene puntos.
teacher-lock = Bloquear
teacher-nicknames = Apodos
teacher-close = Cerrar la sala
teacher-close-detail = Los alumnos ya no podrán entrar ni jugar. Sus resultados se guardan en esta computadora.
teacher-cancel = Cancelar
teacher-done = Listo
teacher-remove = Quitar
teacher-remove-detail = Al quitar a un alumno, también desaparece de los resultados. Puede volver a entrar si la sala no está bloqueada.
teacher-pass = Pasar el turno
teacher-pass-detail = Los demás del tablero esperan la jugada de este alumno. Al pasar, le toca al siguiente.
teacher-help = ¿Nadie se conecta?
teacher-help-network = Los alumnos deben estar en la misma red wifi que esta computadora, y no con datos móviles.
teacher-help-firewall = Si esta computadora tiene un firewall, permite que Parlour acepte conexiones a través de él.
teacher-help-isolation = Muchas redes escolares y de invitados aíslan los dispositivos. Pide que quiten esa restricción, o activa el punto de acceso de un teléfono y conecta a él esta computadora y a los alumnos. La dirección que aparece aquí cambia sola.
teacher-help-others = Esta computadora también está en { $addresses }.
teacher-no-token = Esta pantalla es para docentes. Ábrela desde Parlour, en la computadora que tiene la sala.
teacher-unreachable = No hay conexión con la sala. Reintentando…
