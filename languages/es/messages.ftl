### The bot's messages in Spanish.

## Numbers, dates and money

number = { $value }
number-group = { "\u202F" }
number-decimal = ,
date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
list = { $first } y { $last }
# SIGN is a bare $ where that may be a peso, and PESO a peso of no named country.
money = { $currency ->
        [EUR] { $amount } €
        [CAD] CA${ $amount }
        [GBP] £{ $amount }
        [CHF] { $amount } CHF
        [FRF] { $amount } francos
        [JPY] ¥{ $amount }
        [INR] ₹{ $amount }
        [BRL] R${ $amount }
        [MXN] MX${ $amount }
        [ARS] AR${ $amount }
        [COP] CO${ $amount }
        [CLP] CL${ $amount }
        [PEN] S/ { $amount }
        [PESO] { $amount } pesos
        [DEM] { $amount } marcos
        [ITL] { $amount } liras
        [ESP] { $amount } pesetas
        [SIGN] ${ $amount }
       *[USD] US${ $amount }
    }
in-currency = en { $currency ->
        [EUR] euros
        [CAD] dólares canadienses
        [GBP] libras
        [CHF] francos suizos
        [FRF] francos
        [JPY] yenes
        [INR] rupias
        [BRL] reales brasileños
        [MXN] pesos mexicanos
        [ARS] pesos argentinos
        [COP] pesos colombianos
        [CLP] pesos chilenos
        [PEN] soles
        [PESO] pesos
        [DEM] marcos
        [ITL] liras
        [ESP] pesetas
        [SIGN] $
       *[USD] dólares estadounidenses
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagrama
       *[prix] Precio
    }
game-ordinal = Partida { $number }
game-title = { $game } · { game-ordinal }
tries = { $count } { $count ->
        [one] { try-noun }
       *[other] intentos
    }
try-noun = intento
erased-item = Artículo de alguien que se fue
former-player = alguien que se fue
range = Entre { $low } y { $high }
range-one = Solo puede ser { $price }
range-above = Más de { $low }
range-below = Menos de { $high }
too-high = muy alto
too-low = muy bajo
right-price = ¡correcto!

## Buttons

button-guess = Adivinar
button-shuffle = Mezclar
button-hint = Ayuda (1 intento)
button-my-tries = Mis intentos
button-all-tries = Ver intentos
button-stop = Detener
button-reveal = Detener y revelar
button-hide = Detener y ocultar
button-give-up = Me rindo
button-again = Jugar de nuevo
button-review = Análisis
button-review-word = Análisis { $number }
button-definition = Definición
button-definition-of = Definición: { $word }
button-share = Compartir
button-daily = Jugar el reto de hoy
button-start-anagram = 🔤 Anagrama
button-start-easy = ✅ Palabra fácil
button-start-real-price = 🏷️ Precio real
button-start-match = ⏱️ Torneo
button-home-daily = 📅 Reto diario
button-leaderboard = 🏆 Ranking
button-rules = Todas las reglas
button-use-draft = Usar mi palabra
button-type-another = Escribir otra
button-full-leaderboard = Ranking completo
button-all-leaderboards = Todos los rankings
button-previous = Anterior
button-next = Siguiente
button-new-season = Nueva temporada
button-erase = Borrar todo
button-forget = Eliminar mis datos
button-start = Empezar
button-bring-word = Traer palabra
button-bring-lot = Traer precio
button-change = Cambiar
button-points = Ver puntos
button-manage = Gestionar
button-pause = Pausar
button-resume = Reanudar
button-skip = Saltar ronda
button-drop = Quitar { $number }
button-refuse-secrets = Rechazar secretos
button-accept-secrets = Aceptar secretos
button-edit = Editar
button-delete-pack = Eliminar el pack
button-play = Jugar
button-results = Resultados
button-answers = Soluciones
button-report = Informe
button-close = Cerrar
button-close-quiz = Cerrar el quiz
button-cancel = Cancelar

## The board

board-withheld = La moderación detuvo esta partida.
board-same-letters = Con las mismas letras: { $words }
board-price = Precio: { $price }
board-setter = { $kind ->
        [anagram] Palabra elegida
       *[prix] Precio elegido
    } por { $name }
board-note = { $kind ->
        [anagram] Pista
       *[prix] Artículo
    }: { $note }
board-theme = Tema: { $theme }
board-duel = Duelo: solo { $name } puede adivinar
board-chat = { $kind ->
        [anagram] Puedes escribir tu palabra directamente en el chat.
       *[prix] Puedes escribir tu precio directamente en el chat, sin decimales.
    }
board-chat-idle = Nadie juega desde hace { $minutes } minutos. Responde una vez con el botón y podrás volver a usar el chat.
board-race = Carrera: gana quien acierte primero.
board-easy = Partida fácil: { $placed } letra en su lugar, { $misplaced } letra fuera de lugar.
board-earlier = { $count } { $count ->
        [one] intento anterior
       *[other] intentos anteriores
    }
board-free = gratis
board-more-racers = y { $count } más
board-most-tries = Incluso una partida sin límite termina a los { $count } intentos.
board-no-limit = Intentos ilimitados
board-tries-each = { $tries } por persona
board-tries-left = { $count ->
        [0] No quedan intentos
        [one] Queda { $tries }
       *[other] Quedan { $tries }
    }
board-word-language = Una palabra en { $language }
board-not-in-dictionary = Esta palabra no está en mis diccionarios.
board-odds = Probabilidad de ganar jugando a la perfección: { $percent }%
board-tolerance = Ganas si te acercas al precio con un margen del { $percent }%.
board-tolerance-or-nearest = Ganas si te acercas al precio con un margen del { $percent }%, o si das el entero más cercano.
board-letters-hidden = Lee la pista y escribe la palabra, con sus tildes. Verás las letras tras { $count } errores.
board-accents-count = Las tildes cuentan.
board-wrong-accents = (fallan las tildes)
board-practice = Práctica: esta partida no cuenta para el ranking.
play-hint = ayuda: la letra { $position } es la **{ $letter }**

## A game's messages

opening = { $name } empezó la partida { $number }.
opening-race = ¡{ $name } empezó una carrera! Cada persona tiene sus propios intentos.
opening-duel = ¡{ $name } desafía a { $opponent }!
opening-word = Adivina la palabra: { $letters }
opening-price = Adivina el precio, entre 1 y { $upto }.
opening-lot = Adivina el precio: { $lot }
secret-set = Tu { $kind ->
        [anagram] palabra
       *[prix] precio
    } ya está en juego. Queda en secreto hasta que termine la partida.
letters-placed = { $placed } { $placed ->
        [one] letra
       *[other] letras
    } en su lugar
challenge-muted = Tu rival no jugó tu último duelo, así que esta vez no le avisé.
verdict-word = Intento { $number } · { $name }: { $guess }, { letters-placed }
verdict-free = { $name }: { $guess }, { letters-placed }
verdict-free-why = Esa palabra existe, pero no es la mía. ¡Este intento te lo regalo!
verdict-accents = Intento { $number } · { $name }: { $guess }. ¡Casi! Solo fallan las tildes.
verdict-length = Mi palabra tiene { $count } letras.
verdict-hint = Intento { $number } · { $name } pidió una ayuda: la letra { $position } es la { $letter }
verdict-too-high = Intento { $number } · { $name }: { $guess }. Muy alto
verdict-too-low = Intento { $number } · { $name }: { $guess }. Muy bajo
verdict-go-lower = , baja ⬇️
verdict-go-higher = , sube ⬆️
verdict-other-word = Esa palabra existe, pero no es la correcta.
found-word = 🏆 **{ $name }** acertó la palabra: { $word }
found-price = 🏆 **{ $name }** acertó el precio: { $price }
found-near-price = 🏆 **{ $name }** se acercó lo suficiente con { $guess }. El precio exacto: { $price }
won-word = ¡Muy bien! { $count ->
        [1] Acertaste a la primera
       *[other] Ganaste en { $count } intentos
    }.
lost-word = ¡Se acabaron los intentos! La palabra era { $word }.
won-price = ¡Muy bien! { $count ->
        [1] Acertaste a la primera
       *[other] Ganaste en { $count } intentos
    }.
lost-price = ¡Se acabaron los intentos! El precio era { $price }.
racer-out = Te quedaste sin intentos. La carrera continúa, así que la solución sigue en secreto.
worth-past-cap = Esta partida no cuenta: tras { $cap } victorias en un día con secretos de { $setter }, las demás son solo por diversión.
worth-void = Esta partida no cuenta.
worth-dropped = Por detener la partida sin jugar, a { $name } se le suma un intento en el ranking por intentos.
stopped = { $name } detuvo la partida.
gave-up = { $name } se rindió.
answer-word = La palabra era { $word }.
answer-price = El precio era { $price }.
answer-withheld = La solución queda oculta.
for-moderator-only = Solo tú puedes ver esto.
status-live = La partida { $number } está en curso.
shuffled = Letras mezcladas: { $letters }
ended-won = { $name } ganó la partida { $number } en { $tries }.
ended-lost = Nadie ganó la partida { $number }.
ended-stopped = Se detuvo la partida { $number }.
ended-withheld = La moderación detuvo la partida { $number }.

## Forms. A title or a label takes 45 characters at most.

form-letters = Letras: { $letters }
form-word-placeholder = Las mismas letras, en el orden correcto
form-price-placeholder = Tu precio
form-secret-title = { $kind ->
        [anagram] Elige una palabra
       *[prix] Elige un precio
    }
form-secret = { $kind ->
        [anagram] Palabra secreta, de 3 a 10 letras
       *[prix] Precio secreto, de 1 a { $upto }
    }
form-secret-placeholder = Solo tú puedes ver esto
form-note = { $kind ->
        [anagram] Pista
       *[prix] Artículo
    } (opcional)
form-note-placeholder = Esto lo verá todo el mundo
form-max-tries = Intentos, de 1 a { $most } (vacío: sin límite)
form-max-tries-placeholder = Sin límite
draft-kept = ¡Palabra guardada! Caduca { $expiry }. Usa { $set } en un canal para jugarla sin que se vea en tu pantalla.
draft-offer = Me mandaste una palabra por MD. ¿La jugamos?

## Refusals

how-to-start = Empieza una partida con { $start }, o pon tu propio secreto con { $set }.
none-live = Aquí no hay ninguna partida en curso.
already-live = Aquí ya hay una partida en curso. Juégala abajo, o empieza una nueva en otro canal o hilo.
game-over = Esa partida ya terminó.
too-late = Era la respuesta correcta, ¡pero llegaste un poco tarde!
game-gone = Esa partida ya no está aquí.
already-shared = Eso ya se compartió en este canal.
unknown-request = No sé hacer eso. En { $help } verás lo que sí sé hacer.
bad-option = La opción `{ $name }` falta o no es válida.
word-several = Una sola palabra, sin espacios.
word-not-a-letter = “{ $character }” no es una letra de la A a la Z. Las tildes sí valen.
word-length = La palabra debe tener de { $least } a { $most } letras, y esta tiene { $count }.
word-all-the-same = La palabra necesita al menos dos letras distintas; si no, no hay nada que mezclar.
price-not-a-number = Eso no es un número. Escribe un precio en cifras, como 214.
price-fraction = Los precios son números enteros, sin decimales.
upto-with-theme = Los artículos de un tema ya tienen su precio, así que `upto` no se combina con `theme`. Quita una de las dos opciones.
price-other-currency = Este precio está { $in_currency }, y no convierto monedas. Responde { $in_currency }.
price-thousands-or-decimals = ¿Son miles o decimales? Escribe los miles sin separador, como 1859.
price-as-read = Entendí ||{ $price }||.
price-out-of-range = El precio debe estar entre 1 y { $upto }.
bad-tries = Escribe un número de intentos de 1 a { $most }, o déjalo vacío para jugar sin límite.
too-long = Es demasiado largo: el límite es de { $most } caracteres.
note-tells = { $kind ->
        [anagram] Tu pista contiene la palabra (quizá dentro de otra)
       *[prix] El nombre del artículo contiene el precio
    }, así que revelaría la solución.
no-draft = Tu palabra caducó o ya se jugó. Usa { $set } para escribir otra.
bots-do-not-play = Los bots no pueden jugar.
opponent-self = No puedes ser tu propio rival.
opponent-in-race = En una carrera juega todo el mundo, así que quita la opción `opponent`.
opponent-excluded = Ese miembro no puede jugar en este servidor.
nobody-else-here = Aquí no hay nadie más para adivinar. Prueba en un canal.
duel-next-setter = Le toca a { $name } poner el próximo secreto.
duel-not-yours = Solo las dos personas de este duelo pueden empezar la revancha.
no-other-order = No puedo mezclar estas letras de otra forma.
secrets-off = En este servidor los miembros no pueden poner secretos. Usa `start` y yo elijo uno.
secrets-dictionary = Este servidor solo permite palabras del diccionario, y esa no la conozco.
secrets-slur = Este servidor no permite insultos como palabra secreta. Elige otra, por favor.
secrets-no-note = Este servidor no permite pistas ni nombres de artículos.
excluded = La moderación te excluyó de los juegos de este servidor.
left-game = Eliminaste tus datos durante esta partida, así que quedaste fuera. Puedes jugar la siguiente.
foul-own-secret = Tú elegiste { $kind ->
        [anagram] la palabra
       *[prix] el precio
    }, ¡deja que adivinen los demás!
foul-not-the-opponent = Es un duelo: solo { $name } puede adivinar.
foul-foreign-letter = Esta palabra no tiene ninguna “{ $letter }”.
foul-own-letter = Esta palabra lleva “{ $letter }”, que no es lo mismo que “{ $plain }”. No gastaste ningún intento.
foul-spell-it-out = Si tu teclado no tiene “{ $letter }”, escribe “{ $spelled }”.
foul-letter-overused = La letra “{ $letter }” solo aparece { $count ->
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    } en esta palabra.
foul-wrong-length = Tu respuesta debe tener { $expected } letras, no { $given }.
foul-repeat = { $kind ->
        [anagram] Esa palabra
       *[prix] Ese precio
    } ya se probó, así que no gastas ningún intento.
foul-ruled-out = Alguien ya descartó ese precio, así que no gastas ningún intento.
    { $range }.
foul-too-soon = Los intentos son compartidos: deja jugar a alguien más o espera { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
foul-no-hint-left = No quedan ayudas: en esta partida solo hay { $count }.
foul-hint-last-try = Una ayuda cuesta un intento, y este es el último. ¡Guárdalo para adivinar!
foul-hint-would-solve = Una ayuda más revelaría la palabra.
foul-not-yours-to-stop = Detenerla ahora le arruinaría la partida a otra persona. Si nadie juega, cualquiera podrá detenerla { $until }. La moderación puede hacerlo siempre.
reveal-or-hide = ¿Detener esta partida y mostrar { $kind ->
        [anagram] la palabra
       *[prix] el precio
    } a todo el mundo? Si es algo ofensivo, ocúltalo: solo tú lo verás.
foul-not-yours-to-hide = Solo la moderación puede ocultar un secreto, y solo si es de otra persona.
crowded = Ahora mismo tengo mucho trabajo. Vuelve a probar en unos segundos.
one-at-a-time = Sigo con lo último que me pediste. Vuelve a probar cuando te responda.
slow-down = ¡No tan rápido! Vuelve a probar en unos segundos.
fault = Lo siento, tuve un error y no se guardó nada. Vuelve a probar. Referencia: `{ $reference }`
form-too-late = Tardé demasiado en abrir el formulario. Vuelve a probar.
unreadable-request = Lo siento, no pude leer lo que me envió Discord y no se guardó nada. Si vuelve a pasar, avisa a quien aloja el bot.
blocked = { $cause ->
        [permission] No tengo permiso para mostrar mi mensaje en este canal.
       *[filter] El filtro de este servidor bloqueó mi mensaje, quizá por algún nombre o palabra.
    } Lo que se jugó cuenta igual, y con `/anagram status` o `/prix status` puedes ver cómo va la partida.
blocked-in-public = { $cause ->
        [permission] No tengo permiso para publicar este mensaje aquí, así que solo tú puedes verlo.
       *[filter] El filtro de este servidor bloqueó este mensaje, así que solo tú puedes verlo.
    }
blocked-in-part = { $cause ->
        [permission] No tengo permiso para mostrar aquí el resto de este mensaje.
       *[filter] El filtro de este servidor bloqueó el resto de este mensaje, quizá por algún nombre o palabra.
    }
upload-refused = Discord rechazó { $count ->
        [one] el archivo
       *[other] los archivos
    } de este mensaje: { $cause ->
        [restricted] restringió la subida de archivos en este servidor.
       *[size] el envío pesa demasiado.
    }
maybe-not-posted = No sé si esto llegó al canal, así que aquí tienes una copia.
posted-later = Este canal tiene mucha actividad, así que los demás verán esto en menos de un minuto.
not-posted = Este canal tiene demasiada actividad, así que solo tú puedes ver esto.
deferred-done = Listo: te respondí en el canal.

## Themes

theme-list = Temas
theme-unknown = No conozco ese tema. Elige uno de estos.
theme-in-use = Ese pack se está usando en un quiz, un torneo o una noche de juegos, y una partida revelaría sus soluciones. Mientras tanto, solo la moderación puede empezar algo con él.
theme-nothing-for = Ese tema no tiene { $kind ->
        [anagram] palabras
       *[prix] precios
    }. Elige uno de estos.
theme-only-cheap-lots = Todos los artículos de ese tema cuestan menos de { $least }, muy poco para adivinar con números enteros. Juégalo en { $command }, donde los decimales cuentan.
theme-no-such-length = Ese tema no tiene palabras de { $asked } letras, solo de { $lengths }. También puedes quitar `length`.

## The daily puzzle

daily-name = Reto diario
daily-title = Reto diario · { $date } · { $language }
daily-word-title = Reto diario · palabra { $number } de { $count }
daily-intro = Tres palabras, con { $tries } intentos cada una. Hoy son las mismas para todo el mundo.
daily-done = Terminaste el reto de hoy.
daily-helped = Te regalo la primera letra.
daily-given-up = Cuenta como { $tries } intentos.
daily-unranked = Fuera del ranking: solo cuenta tu primer reto del día.
daily-no-streak = No diste ninguna respuesta, así que este reto no suma a tu racha.
grid-found = { $count ->
        [1] ¡a la primera!
       *[other] en { $count } intentos
    }
grid-given-up = me rendí
grid-missed = sin acertar
grid-key = { $moons } Cuanto más llena la luna, más letras en su lugar.
daily-totals = { "**" }{ $solved }/{ $count } palabras** · { $tries } · { $time }
daily-streak = Racha: { $streak } { $streak ->
        [one] día
       *[other] días
    }
daily-rank = Tu puesto de hoy en este servidor: { $rank } de { $players }
daily-players = Hoy en este servidor: { $players } { $players ->
        [one] participante
       *[other] participantes
    }
daily-next = Próximo reto { $next }
daily-shared = { $name } jugó el reto diario.
daily-over = Ese reto cerró a medianoche. Ya te espera uno nuevo.
daily-by-button = Aquí no hay ninguna partida en curso. Para el reto de hoy, usa su propio botón Adivinar.
daily-word-over = Ya terminaste esa palabra.
daily-spent = Abriste el reto de hoy antes de eliminar tus datos. El próximo llega { $next }.
daily-still-secret = Este análisis revela una de las palabras de hoy. Podrás compartirlo cuando termine el día, { $end }.

## Matches

match-name = Torneo
points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
lobby-open = ¡{ $name } abrió un torneo! No hace falta inscribirse: basta con jugar cualquier ronda.
lobby-open-alone = Aquí tienes tu torneo. ¡Empieza cuando quieras!
lobby-started = Ya empezó el torneo de { $name }. ¡Únete en cualquier ronda!
lobby-stopped = Se canceló el torneo de { $name }.
lobby-lapsed = El torneo de { $name } no llegó a empezar.
lobby-format = { "**" }{ $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }** de { $seconds } s · { $games ->
        [anagram] palabras
        [prix] precios
       *[mixed] palabras y precios
    }
lobby-language = Palabras en { $language }
lobby-scoring = { $kind ->
        [anagram] 🔤 Acierta la palabra: **{ $points } puntos**. Extra para los tres primeros aciertos: { $bonuses }.
       *[prix] 🎯 Acierta el precio con un margen del { $percent }%: **{ $points } puntos**. Extra para las tres mejores estimaciones: { $bonuses }.
    }
lobby-bring = 🎁 Puedes traer un secreto para que lo adivinen los demás: si alguien acierta, ganas { $points } puntos.
lobby-brought = Secretos recibidos ({ $count }/{ $rounds }): { $names }
lobby-brought-too-many = Secretos recibidos ({ $count }; elegiré { $rounds } al azar): { $names }
lobby-who-starts = Falta que { $name } pulse Empezar. Pasados { $minutes } minutos, podrá hacerlo cualquiera.
lobby-closes = La sala se cierra { $end }.
lobby-secrets-refused = En este torneo no se aceptan secretos.
lobby-confirm-stop = ¿Cancelar este torneo? Se eliminarán los secretos que hayan traído.
team-name = { $team ->
        [red] Equipo Rojo
        [blue] Equipo Azul
        [green] Equipo Verde
       *[yellow] Equipo Amarillo
    }
lobby-teams = 👥 Elige un equipo o te pongo en el más pequeño. En cada ronda, cada equipo suma el promedio de puntos de sus integrantes.
lobby-team-count = { $count } equipos
lobby-roster = { $count ->
        [0] { $team }: nadie todavía
       *[other] { $team } ({ $count }): { $names }
    }
team-picked = Tu equipo: **{ $team }**. Puedes cambiarte hasta que empiece el torneo.
teams-alone = Para jugar en equipos hace falta más gente. Abre el torneo en un servidor o en un MD grupal.
brought = Ya tengo tu { $kind ->
        [anagram] palabra
       *[prix] precio
    }. Queda en secreto hasta que termine su ronda.
brought-instead = Ya tengo tu { $kind ->
        [anagram] palabra
       *[prix] precio
    }, que reemplaza lo que trajiste antes.
round-title = Ronda { $number } de { $count }
round-lot = ¿Cuánto cuesta? { $lot }
round-bringer = 🎁 Cortesía de { $names }
round-ends = ⏱️ Termina { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Respuestas:
    } { $names }
round-sealed = Una respuesta secreta por persona, con o sin decimales. Puedes cambiarla hasta el final.
round-over = Se acabó la ronda.
round-too-late = Demasiado tarde: esa ronda ya terminó.
round-paused = El torneo está en pausa, así que no acepto respuestas. Se reanuda { $until } a más tardar.
round-held-up = Esta ronda se atascó y la estoy recuperando. Responde desde su último mensaje.
round-other-command = En esta ronda toca { $kind ->
        [anagram] una palabra
       *[prix] un precio
    }. Pulsa su botón Adivinar o usa { $command }.
round-own-secret = Este secreto es tuyo, así que te toca mirar. ¡Sumas puntos si alguien acierta!
round-already-found = Ya acertaste esta palabra.
round-out-of-tries = Te quedaste sin intentos. Verás la palabra cuando termine la ronda.
own-miss = { $guess }: { letters-placed }
own-found-early = { $place ->
        [1] 🥇 ¡Acertaste antes que nadie!
        [2] 🥈 ¡Acertaste en segundo lugar!
       *[3] 🥉 ¡Acertaste en tercer lugar!
    } Sumas { $points }.
own-found = ✅ ¡Acertaste! Sumas { $points }.
own-estimate = Tu estimación: **{ $price }**.
own-estimate-open = Nadie la verá hasta que termine la ronda.
own-score = Tu puntuación: **{ $points }**
own-rank = puesto { $rank } de { $players }
result-nobody = { $kind ->
        [anagram] Nadie la acertó.
       *[prix] Nadie dio una estimación.
    }
result-cut-short = Esta ronda se interrumpió y no da puntos.
result-score = { "**" }Marcador:** { $score }
result-next = La siguiente ronda empieza en unos segundos.
podium-title = Marcador final
podium-winners = 🏆 ¡{ $names } { $count ->
        [one] gana el torneo
       *[other] comparten la victoria
    } con { $points }!
podium-many-winners = 🏆 ¡{ $count } personas comparten la victoria con { $points }!
podium-teams = 🏆 ¡{ $count ->
        [one] Gana el torneo
       *[other] Comparten la victoria
    } { $names }, con { $points }!
podium-best = Mejor puntuación: { $names }, con { $points }.
podium-many-best = Mejor puntuación: { $count } personas, con { $points }.
podium-deserted = Nadie jugó las dos últimas rondas, así que el torneo termina aquí.
podium-stopped = Se detuvo el torneo.
podium-abandoned = El torneo estuvo interrumpido demasiado tiempo, así que termina aquí.
podium-no-points = Nadie sumó puntos.
podium-too-short = Solo por diversión: un torneo cuenta para el ranking a partir de { $rounds } rondas completas.
podium-on-a-pack = Solo por diversión: un torneo con un pack cuenta para el ranking únicamente si lo abre la moderación.
podium-alone = Solo por diversión: hacen falta dos personas para que cuente para el ranking.
podium-forfeited = Este torneo cuenta para el ranking, salvo para { $names }: quien lo detiene o salta varias rondas no gana nada.
points-heading = Aquí están las soluciones y los puntos de cada participante.
points-none = sin puntos
points-title = Tras la ronda { $rounds }
points-key = Bajo cada nombre, sus puntos ronda por ronda. Un guion indica una ronda no jugada o interrumpida.
match-over = Se acabó el torneo.
match-is-over = Ese torneo ya terminó. Empieza otro con { $command }.
match-confirm-stop = ¿Detener el torneo para todo el mundo? Tú no ganarás nada, y los demás conservarán sus resultados.
match-confirm-early-stop = ¿Detener el torneo para todo el mundo? Aún no lleva { $rounds } rondas, así que no contará para el ranking.
match-confirm-end = ¿Terminar el torneo ahora? Ya se jugó la última ronda, así que esto solo adelanta el podio.
match-you-stopped = Detuviste el torneo.
match-already-live = Aquí ya hay un torneo: únete desde su sala, más arriba. Para empezar uno nuevo, usa otro canal o un hilo.
match-already-started = El torneo ya empezó. ¡Únete en cualquier ronda!
match-not-started = El torneo aún no ha empezado. Podrás responder cuando aparezca la primera ronda.
match-not-a-single-game = Aquí solo hay un torneo. Sus rondas no tienen ayudas, y quien lo organiza puede detenerlo con el botón Gestionar.
match-not-yours-to-start = Por ahora, este torneo solo lo puede empezar quien lo abrió o la moderación. Cualquiera podrá hacerlo { $until }.
match-paused = ⏸️ En pausa. Se reanuda { $until } a más tardar.
match-paused-nudge = Si para entonces sigue en pausa, pulsa cualquiera de estos botones.
match-hosted-by = { $name } organiza este torneo. Solo esa persona y la moderación pueden gestionarlo.
match-hosted-by-moderators = La moderación organiza este torneo, y nadie más puede gestionarlo.
panel-in-lobby = El torneo aún no ha empezado.
panel-in-round = El tiempo está corriendo.
panel-skips = Si saltas más de una ronda, no ganarás nada en este torneo.
panel-secrets = Secretos por jugar
panel-no-secret = Todavía no hay ninguno.
panel-secrets-refused = No se aceptan secretos, así que yo pongo las palabras y los precios que faltan.
panel-lot = el precio de “{ $item }”
panel-word = una palabra, con la pista “{ $clue }”
panel-bare-word = una palabra, sin pista
match-other-kind = Este torneo no tiene rondas de ese tipo.
form-estimate = Tu estimación
form-estimate-instead = En lugar de { $price }
form-phrase = Palabra o frase secreta, de { $least } a { $most } letras
form-exact-price = Precio secreto, con o sin decimales
form-exact-price-placeholder = 12,50 € o $12,50. Solo tú puedes ver esto
form-item = ¿Qué es?
bad-exact-price = Escribe un precio en cifras, como 12 o 12,50, entre 0,01 y { $most }.
lot-needs-an-item = Di qué artículo es; si no, nadie podrá estimar su precio.

## Standings

leaderboard-heading = Ranking { $scope ->
        [channel] del canal
        [conversation] de la conversación
       *[server] del servidor
    }
leaderboard-subject = { $subject ->
        [anagram] Anagrama
        [prix] Precio
        [daily] Reto diario
        [match] Torneos
       *[both] Palabras y precios
    }
leaderboard-period = { $period ->
        [today] Hoy
        [week] Esta semana
        [month] Este mes
        [all] Desde siempre
       *[season] Temporada { $season }
    }
leaderboard-empty = Todavía no hay nadie en este ranking.
leaderboard-top = Top 3
leaderboard-how = Para entrar en un ranking, gana una partida que no sea de práctica, acierta una palabra del reto diario o juega con alguien un torneo de { $rounds } rondas o más.
leaderboard-wins = { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } en { $played } { $played ->
        [one] partida
       *[other] partidas
    }
leaderboard-tries = { $game }: { $mean } intentos por victoria, récord { $best }
leaderboard-cost = { $cost } intentos por victoria
leaderboard-words = { $solved } { $solved ->
        [one] palabra
       *[other] palabras
    }
leaderboard-matches = { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } en { $played } { $played ->
        [one] torneo
       *[other] torneos
    }
leaderboard-beaten = { $beaten } { $beaten ->
        [one] rival superado
       *[other] rivales superados
    }
leaderboard-daily-detail = { $tries } · { $time } · racha de { $streak } { $streak ->
        [one] día
       *[other] días
    }
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = Por victorias. En caso de empate, va primero quien usó menos intentos.
leaderboard-rule-tries = Menos intentos por victoria, contando las partidas que pierdes o abandonas. Solo cuentan aquellas en las que yo elijo la solución, sin temas ni carreras. Necesitas { $wins } victorias para aparecer.
leaderboard-rule-daily = Por palabras acertadas, luego por intentos y luego por tiempo. Una palabra sin acertar cuenta como 7 intentos.
leaderboard-rule-match = Por el total de rivales superados, y luego por victorias. Un torneo cuenta a partir de { $rounds } rondas completas, salvo para quien lo detiene.
leaderboard-page = Página { $page } de { $pages }
season-over = Terminó la temporada { $season }. Empieza la temporada { $next }, y todo el mundo parte de cero.
season-unranked = Esta vez nadie entró en el ranking.
season-podium = Podio de la temporada { $season }
stats-heading = Estadísticas de { $name }
stats-title = { $scope ->
        [server] En este servidor
       *[everywhere] En todas partes
    }
stats-played = { $played ->
        [0] Aún sin partidas en el ranking
       *[other] { leaderboard-wins }
    }
stats-tries = Intentos por victoria: { $mean } en promedio, récord { $best }
stats-streak = Victorias seguidas: { $streak }, récord { $best }
stats-bars = Victorias en { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } o más (×{ $wins })
stats-set = { $kind ->
        [anagram] Palabras propuestas
       *[prix] Precios propuestos
    }: { $set } ({ $held } sin resolver)
stats-uncounted = Prácticas y otras partidas fuera del ranking: { $count }
stats-daily =
    { $played } { $played ->
        [one] reto
       *[other] retos
    }, { $solved } { $solved ->
        [one] palabra acertada
       *[other] palabras acertadas
    }
    Días seguidos: { $streak }, récord { $best }
stats-days = Días jugados en las últimas { $weeks } semanas: { $played }
stats-matches-name = Torneos
stats-match-points = Puntos: { $points } en total, récord { $best }
stats-matches-uncounted = Torneos fuera del ranking: { $count }
stats-own-only = Por MD solo puedes ver tus propias estadísticas.
stats-nothing-to-share = Ese miembro no ha jugado aquí, así que no hay nada que compartir.

## Moderators and privacy

servers-only = Esto solo funciona en un servidor.
not-a-moderator = Para eso necesitas el permiso “Gestionar servidor” o “Gestionar mensajes”.
not-a-manager = Para eso necesitas el permiso “Gestionar servidor”.
settings-title = Ajustes del servidor
settings-saved = Guardado.
settings-unchanged = Estos son los ajustes. Para cambiar alguno, añade su opción al comando.
settings-language-auto = el idioma de quien empieza la partida
settings =
    `language` Mensajes públicos: { $language }
    `cooldown` Espera entre dos intentos seguidos en una partida compartida: { $cooldown } s
    `secrets` Secretos que pueden poner los miembros: { $secrets ->
        [off] ninguno
        [dictionary] palabras del diccionario y precios, sin pista ni artículo
       *[anything] cualquier palabra o precio
    }
exclusion-added = { $name } ya no puede jugar en este servidor ni aparece en sus rankings. Sus resultados se conservan.
exclusion-already = { $name } ya estaba fuera de los juegos de este servidor.
exclusion-withheld = { $count ->
        [one] Detuve la partida que había propuesto, y la solución queda oculta.
       *[other] Detuve las { $count } partidas que había propuesto, y las soluciones quedan ocultas.
    }
exclusion-lifted = { $name } puede volver a jugar, con sus resultados intactos.
exclusion-none = { $name } ya podía jugar aquí.
confirm-season = ¿Terminar la temporada { $season } y empezar la siguiente desde cero? Su podio se anunciará en este canal. No se elimina nada, y su ranking seguirá disponible.
confirm-erase = ¿Borrar todos los datos de este servidor? Sus partidas, torneos y quizzes (incluso los que están en curso), rankings, packs, ajustes y exclusiones desaparecerán para siempre. Se desactivarán el anuncio diario, la noche de juegos, el rol de campeón y las respuestas por chat.
confirm-delete-pack = ¿Eliminar este pack para siempre? Las partidas y los quizzes en curso continúan.
confirm-close-quiz = ¿Cerrar este quiz ahora? Su podio y sus soluciones se publicarán en este canal, y ya no podrá cambiar ningún resultado.
confirm-forget =
    ¿Eliminar para siempre, en todos los servidores, tu ID, tus nombres, tus resultados, tus respuestas a quizzes y tus rachas? Tus respuestas seguirán en las partidas de otras personas, sin tu nombre.
    Solo guardo un código ilegible creado a partir de tu ID, para que eliminar los datos no sirva para quitar una exclusión, reiniciar los límites de hoy ni repetir una partida o un quiz.
confirmation-not-yours = Esta confirmación es solo para quien la abrió, y solo funciona donde la abrió.
confirmation-stale = Esta confirmación ya no vale. Vuelve a usar el comando.
done-season = ¡Empezó la temporada { $season }! Puedes seguir viendo las anteriores en { $leaderboard }.
done-erase = Se borraron todos los datos de este servidor.
done-delete-pack = Pack eliminado.
done-close-quiz = Quiz cerrado.
done-forget = Se eliminaron tus datos. Si vuelves a jugar, empezarás de cero.
cancelled = Cancelado: no cambió nada.
export-server = Aquí tienes los rankings y las partidas terminadas de este servidor, además de sus torneos, quizzes y packs, si los hay.
export-member = Aquí tienes todo lo que guardo sobre ti, salvo las soluciones que aún son secretas.
export-too-large = { $count ->
        [one] Un archivo es demasiado grande para Discord, incluso comprimido
       *[other] Los archivos son demasiado grandes para Discord, incluso comprimidos
    }. Pídele una copia a quien aloja el bot.

## Guesses typed in the chat, and the daily post

# Discord's own names for its permissions.
permission = { $name ->
        [view-channel] Ver canal
        [send-messages] Enviar mensajes
        [send-messages-in-threads] Enviar mensajes en hilos
        [embed-links] Insertar enlaces
        [read-message-history] Leer el historial de mensajes
        [connect] Conectar
       *[add-reactions] Añadir reacciones
    }
bot-lacks = { $count ->
        [one] Me falta un permiso en este canal: { $names }. Dámelo
       *[other] Me faltan permisos en este canal: { $names }. Dámelos
    } en los ajustes del canal y vuelve a probar.
bot-may-be-absent = Si no aparezco en la lista de miembros de este servidor, solo se añadieron mis comandos. [Invítame](<{ $link }>) primero.
private-thread = Este hilo es privado, así que tengo que ser miembro para leerlo y escribir en él. Mencióname aquí para añadirme.
chat-not-everywhere = Las respuestas por chat se activan canal por canal. `everywhere` solo sirve para desactivarlas.
chat-not-allowed = Quien aloja el bot no permite las respuestas por chat. Para permitirlas, tiene que configurar `CHAT_GUESSES=true`.
chat-unreadable = Discord no me deja leer los mensajes. Quien aloja el bot tiene que activar Message Content Intent en el portal de desarrolladores y luego reiniciarme.
chat-on =
    Ya se puede responder por chat en este canal y sus hilos, durante una partida compartida o un duelo. Ignoro todos los demás mensajes y no guardo ninguno.
    Si una respuesta no vale, aviso con una reacción: 🔁 repetida, 🚫 ya descartada, 💱 otra moneda, 🔤 falta una Ñ, una Ä o similar, ⏳ demasiado pronto.
chat-off = Desde ahora ignoro todos los mensajes de este canal. Los botones y los comandos siguen funcionando.
chat-off-everywhere = Desde ahora ignoro todos los mensajes de este servidor. Los botones y los comandos siguen funcionando.
chat-on-in-parent = Este hilo depende de { $channel }, donde se puede responder por chat. Para desactivarlo, usa este comando allí.
settings-chat = { $command } Respuestas por chat: { $state }
settings-chat-nowhere = en ningún canal
settings-chat-not-allowed = no permitidas por quien aloja el bot
settings-chat-unreadable = desactivadas hasta que quien aloja el bot active Message Content Intent
post-ready = Ya está aquí el reto de hoy: tres palabras, con { $tries } intentos cada una.
post-finishers = { $count ->
        [one] Lo terminó
       *[other] Lo terminaron
    } hoy: { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } palabras · { $tries }
post-words = Las palabras de ayer en { $language } eran { $words }.
post-podium = Podio de ayer
post-players = { $players ->
        [one] Ayer jugó { $players } persona
       *[other] Ayer jugaron { $players } personas
    }
post-no-podium = { $players ->
        [0] Ayer no jugó nadie de aquí.
       *[other] Ayer nadie de aquí acertó ninguna palabra.
    }
post-days-played = { $days ->
        [0] Juega hoy para empezar la racha del servidor.
        [1] 🔥 Racha del servidor: 1 día
       *[other] 🔥 Racha del servidor: { $days } días seguidos
    }
post-pause = Hace { $days } días que nadie de aquí juega el reto diario, así que pongo este anuncio en pausa. Juega el reto y volverá a la hora de siempre.
post-schedule = en { $channel } cada { $day ->
        [monday] lunes
        [tuesday] martes
        [wednesday] miércoles
        [thursday] jueves
        [friday] viernes
        [saturday] sábado
        [sunday] domingo
       *[day] día
    } a las { $time } ({ $zone }), en { $language }
post-schedule-with-role = { $schedule }, mencionando a { $role }
post-set-up = { $kind ->
        [night] Abriré la sala de la noche de juegos
       *[daily] Anunciaré el reto diario
    } { $schedule }.
post-moved = Cada servidor tiene { $kind ->
        [night] una sola noche de juegos
       *[daily] un solo anuncio diario
    }, así que ya no saldrá en { $channel }.
post-role-dropped = Ya no mencionaré a { $role }. Para mantener esa mención, vuelve a usar el comando con `role`.
post-next = { $kind ->
        [night] Próxima noche de juegos
       *[daily] Próximo anuncio
    }: { $time }, { $wait }.
post-late = Está pendiente desde el { $time }, y saldrá en cuanto { $kind ->
        [night] no haya otro torneo en el canal y Discord lo permita
       *[daily] Discord lo permita
    }.
post-zone-kept = Desde ahora, { $zone } es la zona horaria de este servidor, tanto para el anuncio diario como para la noche de juegos.
post-ended = { $kind ->
        [night] La noche de juegos semanal está desactivada
       *[daily] El anuncio diario está desactivado
    }.
not-a-time = No entiendo esa hora. Prueba con `9`, `20:30`, `21h` o `9pm`, o escribe `off` para desactivar.
more-than-a-time = En `at` va solo la hora, como `20:30` o `9pm`. La zona horaria va en la opción `zone`, por ejemplo `Europe/Madrid`.
not-a-zone = No conozco esa zona horaria. Escribe una gran ciudad cercana y elige de la lista, por ejemplo `Europe/Madrid` o `America/Mexico_City`.
role-not-mentionable = No puedo mencionar a { $role }. En los ajustes de ese rol, activa “Permitir que cualquiera @mencione este rol”, o quita la opción `role`.
role-everyone = No menciono a todo el servidor. Elige un rol para quienes quieran el aviso, o quita la opción `role`.
settings-post = { $command } { $kind ->
        [night] Noche de juegos
       *[daily] Anuncio diario
    }: { $state }
settings-post-on = { $schedule }
settings-post-off = no se publica
settings-post-paused = en pausa tras { $quiet } { $kind ->
        [night] semanas
       *[daily] días
    } sin participantes. Si alguien juega antes de la próxima fecha, volverá a publicarse { $schedule }
settings-post-channel-gone = no se publica, porque se eliminó su canal
settings-post-forbidden = no se publica, porque perdí el permiso para escribir en { $channel }. Usa otra vez el comando allí para que vuelva
night-name = Noche de juegos
night-open = 🎉 ¡Llegó la noche de juegos! No hace falta inscribirse: basta con jugar cualquier ronda.
night-started = Ya empezó la noche de juegos. ¡Únete en cualquier ronda!
night-stopped = Se canceló esta noche de juegos.
night-lapsed = Esta noche de juegos no llegó a empezar.
night-who-starts = Falta que la moderación pulse Empezar. Pasados { $minutes } minutos, podrá hacerlo cualquiera.
night-pause = Hace { $weeks } semanas que nadie viene a la noche de juegos, así que la pongo en pausa. Juega un torneo con { $command } en este canal y volverá a la hora de siempre.
champion-chosen = Daré { $role } a quienes ganen cada noche de juegos, y se lo quitaré a quienes ganaron la anterior.
champion-needs-a-night = Este servidor aún no tiene noche de juegos. Programa una con { $command }.
champion-off = Ya no doy el rol de campeón; quien lo tenga lo conserva. Para volver a activarlo, usa el comando con `role`.
settings-champion = { $command } Rol de campeón: { $state }
settings-champion-none = ninguno
settings-champion-late = { $role }. ⚠️ Discord no aceptó mi último cambio, y sigo intentándolo.
settings-champion-failed = { $role }. ⚠️ No puedo darlo ni quitarlo. { $cause } Después, vuelve a usar el comando.
role-fault-deleted = Ese rol se eliminó. Elige otro.
role-fault-everyone = Ese rol ya lo tiene todo el mundo. Crea uno para quienes ganen.
role-fault-managed = { $role } pertenece a un bot o a una integración. Crea un rol para quienes ganen.
role-fault-has-permissions = { $role } tiene permisos, y cualquiera podría ganarlo. Quítaselos todos en sus ajustes o elige otro rol.
role-fault-moderator-gone = Quien lo eligió se fue o eliminó sus datos, así que la moderación tiene que elegirlo de nuevo.
role-fault-moderator-lacks = Para elegir el rol de campeón necesitas el permiso **Gestionar roles**.
role-fault-above-moderator = Para elegir { $role } necesitas un rol que esté por encima. Bájalo en la lista de roles del servidor.
role-fault-bot-absent = No estoy en la lista de miembros de este servidor.
role-fault-bot-lacks = Me falta el permiso **Gestionar roles**.
role-fault-above-bot = { $role } debe estar por debajo de mi rol más alto. Pon el mío por encima en la lista de roles del servidor.
role-fault-two-factor = Para eso, este servidor exige la autenticación de dos factores: quien aloja el bot debe activarla en su cuenta de Discord.
role-fault-forbidden = Discord no me dejó: necesito **Gestionar roles** y un rol por encima del que doy o quito.
role-fault-unreachable = No pude consultar los roles de este servidor. Vuelve a probar en un minuto.
role-link = [Este enlace](<{ $link }>) me da el permiso “Gestionar roles”. Después, mi rol debe quedar por encima del de campeón.
role-reason = { $change ->
        [given] Ganó la noche de juegos semanal
       *[taken] Ya no tiene el título de la noche de juegos semanal
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } creó un quiz: **{ $name }**
quiz-how = { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }. Se juega una sola vez, en privado, y puedes dejarlo y seguir luego. Tómate tu tiempo: la rapidez no cuenta.
quiz-spelling = Es una prueba de ortografía, así que las tildes cuentan.
quiz-deadline = Fecha límite: { $end }.
quiz-who-sees = Cualquiera puede ver las puntuaciones. { $author } y la moderación ven los resultados y las respuestas de cada miembro.
quiz-intro = Aquí va tu primera pregunta. Si sales, pulsa **Jugar** para volver.
quiz-resumed = Ibas por aquí.
quiz-done = Terminaste este quiz.
quiz-practice-intro = El quiz ya terminó, así que ahora juegas para practicar. Si fallaste alguna pregunta, saldrá primero.
quiz-question-title = Quiz · pregunta { $number } de { $count }
quiz-practice-title = Práctica · pregunta { $number } de { $count }
quiz-so-far = Aciertos hasta ahora: { $solved } de { $finished }
quiz-your-score = Tu puntuación
quiz-keep-quiet = No reveles las soluciones mientras el quiz siga abierto. Termina { $end } a más tardar.
quiz-practice-done = Esto fue una práctica y no cambia ningún resultado.
quiz-results = **{ $name }**: por ahora { $count ->
        [0] no ha jugado nadie
        [one] ha jugado 1 miembro
       *[other] han jugado { $count } miembros
    }. Termina { $end }.
quiz-final-results = **{ $name }** terminó { $end }. Estos resultados son definitivos.
quiz-nobody = Nadie ha jugado.
quiz-nobody-solved = Nadie acertó ninguna pregunta.
quiz-unfinished = Completó { $finished } de { $length }
quiz-rule = Por preguntas acertadas, y luego por los intentos usados en ellas.
quiz-ended = Terminó el quiz **{ $name }**{ $count ->
        [0] { "." }
        [one] , con 1 participante.
       *[other] , con { $count } participantes.
    }
quiz-podium = Quiz · Podio
quiz-practice-now = Desde ahora, el botón Jugar sirve para practicar.
quiz-answers = Estas son las soluciones de **{ $name }**.
quiz-report = **{ $name }**: { $count } { $count ->
        [one] participante
       *[other] participantes
    }. { $finished ->
        [0] Nadie lo terminó
        [one] Lo terminó { $finished }
       *[other] Lo terminaron { $finished }
    }.
quiz-report-title = Informe · las más difíciles primero
quiz-report-key = Aciertos/participantes · promedio de intentos para acertar · ✗ error más común
quiz-report-no-answers = Las soluciones y las respuestas aparecerán aquí cuando termine el quiz.
quiz-report-sheet = El archivo CSV tiene una fila por miembro y pregunta.
quiz-mean-tries = { $count } intentos
quiz-question = Pregunta { $number }
quiz-chart = Aciertos entre quienes jugaron
quiz-chart-alt = Gráfico de barras. Proporción de participantes que acertó cada pregunta. La más difícil es la pregunta { $number }. Aciertos: { $solved } de { $tried }.
quiz-gone = Ese quiz ya no está aquí.
quiz-shared-pack = Este pack también se está usando en otro quiz, un torneo o una noche de juegos, donde se verán algunas de sus soluciones. Para que la prueba sea justa, dale a este quiz su propio pack.
quiz-too-many = Este canal ya tiene { $most } quizzes abiertos, que es el límite. Para cerrar uno, pulsa su botón **Resultados** y luego **Cerrar**.
quiz-spent = Jugaste este quiz antes de eliminar tus datos. Podrás practicar con él cuando termine.
quiz-not-its-author = Eso solo lo puede hacer quien creó este quiz o la moderación.
quiz-still-open = Las soluciones son secretas hasta que termine el quiz.
quiz-over = Ese quiz ya terminó y sus resultados son definitivos. Aún puedes jugarlo para practicar.
quiz-question-over = Ya terminaste esa pregunta.
quiz-by-button = Aquí no hay ninguna partida en curso. Para el quiz, usa su propio botón Adivinar.

## Packs

pack-title = Pack: { $name }
pack-label = Una palabra o artículo con precio por línea
pack-placeholder =
    guacamole
    jirafa | Tiene el cuello largo
    Una bicicleta | 349,99 €
pack-saved = Guardé **{ $name }**: { $counts }.
pack-saved-undecided = Guardé el texto de **{ $name }**, pero necesito que me aclares algo antes de usarlo.
pack-question = **¿Cómo leo estas filas?** Cada botón muestra cómo quedaría la primera.
pack-question-answered = Leo estas filas como indica el botón marcado. Pulsa otro para cambiarlo.
reading-every-cell = { $count } palabras, sin pistas
reading-words = Palabra: { $word } · Sin pista
reading-clues = Palabra: { $first } · Pista: { $second }
reading-prices = Artículo: { $first } · Precio: { $second }
pack-saved-unplayable = Guardé el texto de **{ $name }**, pero no tiene nada que se pueda jugar.
pack-words = { $count } { $count ->
        [one] palabra
       *[other] palabras
    }
pack-lots = { $count } { $count ->
        [one] precio
       *[other] precios
    }
pack-how-to-play = Para jugarlo, elígelo en la opción `theme` de { $commands }.
pack-language = Idioma de sus palabras: { $language }.
pack-lists = Leí { $count ->
        [one] 1 línea con comas como una lista
       *[other] { $count } líneas con comas como listas
    } de palabras. Para poner una pista, escribe `palabra | pista`.
pack-cheap-lots = { $count ->
        [one] 1 artículo cuesta menos de { $least }, así que solo sale
       *[other] { $count } artículos cuestan menos de { $least }, así que solo salen
    } en { $command }.
pack-reading = Así lo leí
pack-played = En juego: { $count }
pack-skipped = Sin usar: { $count }
pack-skipped-line = Línea { $line }, “{ $quote }”: { $cause }
pack-rest-in-file = La lista completa está en el archivo adjunto.
pack-bad-name = El nombre de un pack debe tener de 1 a { $most } caracteres.
pack-name-taken = Así se llama uno de mis temas. Elige otro nombre, por favor.
pack-empty = El formulario estaba vacío, así que no creé ningún pack.
pack-too-many = Este servidor ya tiene { $most } packs, que es el límite. Para eliminar uno, ábrelo y guárdalo vacío.
pack-changed = Alguien cambió o eliminó ese pack después de que lo abrieras, así que no hice nada. Ábrelo otra vez para ver cómo está ahora.
pack-overtaken = Alguien guardó **{ $name }** mientras lo editabas, así que no reemplacé su versión con la tuya. Te adjunto todo tu texto. Pulsa **Editar** para abrir su versión y añadirle tus cambios.
pack-your-lines = Las líneas que solo tienes tú
pack-as-a-file = **{ $name }** no cabe en el formulario, así que aquí lo tienes como archivo. Edítalo y súbelo con la opción `file` de { $command }.
pack-replaced = { $count ->
        [one] 1 línea de la versión anterior no está
       *[other] { $count } líneas de la versión anterior no están
    } en tu archivo. Te adjunto esa versión, por si acaso.
pack-file-unplayable = No encontré nada que jugar en ese archivo, así que no hice cambios. Pon una entrada por línea, como `gato | Ronronea` o `Una bici | 250`.
pack-file-too-large = Ese archivo es demasiado grande. Un pack admite hasta { $entries } entradas, en un máximo de { $lines } líneas y { $kilobytes } kB. Divídelo en varios packs.
pack-file-not-text = Solo puedo leer archivos de texto, CSV y TSV. En Excel, usa **Guardar como** y luego **CSV UTF-8**. En Hojas de cálculo de Google, **Archivo > Descargar > CSV**. En Anki, exporta **Notas en texto plano**. Si es un documento, pega la lista en el formulario.
pack-file-undecodable = No puedo leer el texto de ese archivo. Guárdalo de nuevo en UTF-8: en Excel, usa **Guardar como** y luego **CSV UTF-8**.
pack-file-unreachable = No pude descargar ese archivo, así que no hice cambios. Vuelve a probar.
flaw-header = la tomé por un título o un encabezado.
flaw-total = la tomé por un total.
flaw-undecided = falta que respondas la pregunta de arriba.
flaw-too-many = un pack tiene { $most } entradas como máximo.
flaw-repeat = ya está en la línea { $line }.
flaw-not-a-letter = “{ $character }” no puede ir en una palabra. Quítalo o ponlo entre paréntesis.
flaw-length = una palabra debe tener de { $least } a { $most } letras, no { $count }. Escríbela así: `palabra | pista`.
flaw-all-the-same = una palabra necesita dos letras distintas.
flaw-clue-not-parted = escríbela así: `palabra | pista`.
flaw-price-not-parted = una palabra no lleva cifras. Si es un precio, escríbelo así: `artículo | 4,50`.
flaw-nothing-first = falta la palabra o el artículo. Escríbela así: `palabra | pista` o `artículo | 4,50`.
flaw-too-many-cells = tiene más columnas que las demás. Pon entre comillas rectas la celda que contenga el separador.
flaw-open-quote = hay unas comillas sin cerrar. Ciérralas o quítalas.
flaw-thousands-or-decimals = ¿miles o decimales? Escríbelo así: 1859 o 1,86.
flaw-one-word-or-two = ¿es una sola entrada o son dos? Añade una coma o ponla en su propia línea.
flaw-unreadable-price = no entiendo el precio. Escribe un único número, solo o con una moneda como €, $ o £.
flaw-price-out-of-range = un precio debe ser mayor que 0 y no pasar de { $most }.
flaw-note-too-long = una pista o un artículo admite { $most } caracteres como máximo. Acorta el texto.
flaw-clue-tells-word = la pista contiene la palabra, así que se jugará sin pista. Escríbela de otra forma.
flaw-item-tells-price = el nombre del artículo contiene el precio. Quítalo del nombre.

## Reviews

review-none = No hay nada que analizar hasta que termine una partida aquí.
review-hidden = La solución de esta partida es secreta, así que no puedo analizarla.
review-no-lots = Los precios reales no tienen análisis: son cuestión de buen ojo, no de partir un rango por la mitad.
review-no-easy = Las partidas fáciles no tienen análisis: sus casillas ya muestran lo que descubrió cada respuesta.
review-too-long = Solo analizo palabras de hasta { $most } letras: las más largas tienen demasiadas combinaciones.
review-no-guesses = En esta partida no hay respuestas que analizar.
review-title = Análisis · { $title }
review-shared = { $name } compartió un análisis.
review-found = Acierto en { $tries }.
review-not-found = { $count ->
        [0] Partida detenida antes del primer intento.
       *[other] Sin acertar tras { $tries }.
    }
review-par-is = Jugando a la perfección, el promedio es de { $par }.
review-robot-took = Un robot que no sabe ninguna palabra necesitó { $tries }.
review-price-step = { $before } → { $after } { $after ->
        [one] precio
       *[other] precios
    }
review-price-sound = buena decisión
review-price-costly = cuesta { $cost } intentos más en promedio; el centro era { $best }
review-price-wasted = ⚠️ costó 1 intento: ya estaba descartado
review-skipped = … { $count } más en el gráfico …
review-par = **Juego perfecto: { $par } intentos**
review-par-why = Es el promedio si se apunta siempre al centro de lo que queda.
review-choices = **Decisiones: { $cost }**
review-choices-why = Los intentos de más por no apuntar al centro del rango.
review-choices-best = Imposible elegir mejor.
review-choices-nearly-best = Cada respuesta fue la mejor, o casi.
review-luck = **Suerte: { $luck }**
review-lucky = La suerte estuvo de tu lado: te ahorró { $tries } intentos.
review-unlucky = La mala suerte te costó { $tries } intentos.
review-total = **Total: { $tries }**
review-total-unfinished = **Total: { $total } intentos**
review-to-go = Usaste { $tries }, y calculo que te faltaban { $left } más.
review-word-start = Estas letras tienen { $arrangements } combinaciones{ $words ->
        [0] { "" }
        [one] , y solo 1 es una palabra
       *[other] , y { $words } son palabras
    }. Mira cuántas quedaban tras cada intento.
review-word-step = { $arrangements ->
        [one] Queda { $arrangements } combinación
       *[other] Quedan { $arrangements } combinaciones
    }{ $words ->
        [0] { "" }
        [one] , 1 palabra
       *[other] , { $words } palabras
    }
slip-kept-a-wrong-letter = { $earlier } no tenía ninguna letra en su lugar, y este intento deja su { $letter } donde estaba
slip-kept-too-many = { $earlier } solo tenía { letters-placed }, pero este intento deja { $kept } sin mover
slip-kept-too-few = { $earlier } tenía { letters-placed }, pero este intento { $kept ->
        [0] no deja ninguna sin mover
       *[other] solo deja { $kept } sin mover
    }
slip-hint = La ayuda decía que la letra { $position } es la { $letter }
review-field = { $count ->
        [one] Así jugó la única persona de la carrera.
       *[other] Así jugaron las { $count } personas de la carrera.
    }
review-racer-word = { $count ->
        [0] ninguno desperdiciado
        [one] 1 desperdiciado
       *[other] { $count } desperdiciados
    }
review-racer-price = decisiones { $cost } · suerte { $luck }
review-racer-not-found = sin acertar tras { $tries }
review-field-key = { $kind ->
        [anagram] Un intento se desperdicia cuando un resultado anterior ya lo había descartado.
       *[prix] Decisiones: los intentos de más por apuntar lejos del centro; 0 es perfecto. Suerte: los intentos que el azar sumó (+) o ahorró (−).
    }
advice-stay-in-range = Mira el rango antes de responder: en el intento { $at }, el precio { $size ->
        [1] solo podía ser { $low }
       *[other] tenía que estar entre { $low } y { $high }
    }.
advice-aim-for-the-middle = El intento { $at } fue el que salió más caro. Apunta al centro: { $best } habría descartado la mitad de los precios, fuera cual fuera la solución.
advice-long-shot = ¡Ese último intento te salió bien! Pero casi siempre se llega antes por el centro: aquí era { $best }.
advice-stop-counting = Fuiste paso a paso ({ $example }…), y así descartas pocos precios cada vez. Mejor apunta al centro de lo que queda: habrías jugado { $halving }. En total, { $tries }, y nunca hacen falta más de { $worst }.
advice-keep-halving = ¡Sigue así! No hay nada mejor que partir el rango por la mitad.
advice-check-earlier = Compara cada respuesta con tus resultados anteriores: el intento { $at } no podía ser la palabra.
advice-look-for-the-word = Busca una palabra real que encaje con tus resultados: antes del intento { $at }, solo quedaba una.
advice-look-for-the-only-word = Busca primero una palabra real: estas letras solo forman una. El botón Mezclar puede ayudarte.
advice-hint-told-nothing = Guarda las ayudas para cuando te atasques: los resultados anteriores ya indicaban dónde iba la letra del intento { $at }.
advice-keep-checking = No desperdiciaste ningún intento: todos encajaban con los resultados anteriores. ¡Sigue así!
advice-first-try = ¡A la primera! Mejor, imposible.
advice-try-real-words = No desperdiciaste ningún intento. La próxima vez, empieza con palabras reales o terminaciones comunes para llegar antes.

## Simulations

strategy-name = { $strategy ->
        [bisect] Bisección
       *[random] Al azar
    }
simulation-heading = La máquina juega { $games } { $games ->
        [one] partida
       *[other] partidas
    }, con precios de 1 a { $upto }{ $max ->
        [0] { "" }
        [1] { " " }y un solo intento
       *[other] { " " }y { $max } intentos como máximo
    }.
simulation-title = Simulación
simulation-first-game = **La primera partida**
simulation-games = **Precio (e intentos) de cada partida**
simulation-first-games = **Precio (e intentos) de las primeras { $count } partidas**
simulation-lost-mark = ✗ indica una partida perdida.
simulation-sample-title = **{ $strategy }**, una muestra de { $games } { $games ->
        [one] partida
       *[other] partidas
    }
simulation-summary = Intentos: { $mean } en promedio, { $worst } en el peor caso. Victorias: { $won }%.
simulation-seed = Para repetir estas partidas: `seed:{ $seed }`
simulation-theory-title = **Lo que dice la teoría.** ¿Puedes predecirlo?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Cada intento parte el rango por la mitad, así que el peor caso es log2({ $upto }) = { $log }, redondeado hacia arriba: con { $worst } intentos siempre se acierta.
simulation-exact-logarithm = Cada intento parte el rango por la mitad: tras log2({ $upto }) = { $log } intentos queda un precio como máximo, y hace falta otro intento para decirlo. El peor caso es { $worst }.
over-budget = Son demasiados cálculos a la vez. Baja `games` a { $games } o menos, o baja `upto`.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Combinaciones aún posibles
       *[prix] Precios aún posibles
    }
chart-left-alt = Gráfico de líneas. { $title }: de { $first } a { $last } en { $tries }. { $name }: baja a 1 en { $others }.
chart-tries = Intentos
chart-played = Esta partida
chart-bisection = Siempre al centro
chart-robot = Robot
chart-games = Intentos para ganar, en { $games } { $games ->
        [one] partida
       *[other] partidas
    }
chart-games-alt = Histograma de partidas por intentos. { $strategy }: { $mean } en promedio, { $worst } en el peor caso, { $lost } { $lost ->
        [one] perdida
       *[other] perdidas
    }.
chart-lost = perdidas
chart-spread = { $game } · victorias según intentos
chart-spread-alt = Gráfico de barras. { $game }. { $bars }.
chart-calendar = Últimas { $weeks } semanas · un punto por acierto del reto
chart-calendar-alt = Calendario de retos diarios. { $days }. Palabras acertadas: { $solved }.
chart-weekdays = lun mar mié jue vie sáb dom
podium-alt = Podio. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] Primer
        [2] Segundo
       *[3] Tercer
    } puesto: { $names }, con { $score }.
podium-tied = Empate entre { $count }
podium-wins = { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Adivina palabras y precios, por tu cuenta o con todo el canal.
help-title = ¿A qué quieres jugar?
help =
    🔤 **Anagrama:** adivina una palabra a partir de sus letras mezcladas. Tienes 7 intentos, y te digo cuántas letras están en su lugar.
    ✅ **Palabra fácil:** lo mismo, pero te muestro cuáles.
    🏷️ **Precio real:** adivina cuánto cuesta algo, como una consola o un auto, a base de “muy alto” y “muy bajo”.
    ⏱️ **Torneo:** rondas contrarreloj de palabras y precios, en las que cualquiera puede sumar puntos.
    📅 **Reto diario:** tres palabras al día, las mismas para todo el mundo. Solo tú ves tus respuestas.
    🏆 **Ranking:** quién va ganando aquí. Tus estadísticas están en { $stats }.

    🎲 { $anagram-start } y { $prix-start } tienen temas, duelos y carreras.
    🤫 Reta a los demás con tu propio secreto: { $anagram-set } o { $prix-set }.
    🎓 Si das clases o moderas, puedes crear un { $quiz }.
help-support = Para informar de un problema: { $url }
help-no-support = Si hay algún problema, avisa a la moderación o a quien aloja el bot.
rules-heading = Aquí van las reglas en detalle.
rules =
    { "**" }Cómo jugar**
    - Empieza con { $anagram-start } o { $prix-start }. Añade `opponent` para un duelo, o `mode` para una carrera en la que cada persona tiene sus intentos.
    - Añade `easy` para ver qué letras están en su lugar, o `theme` para jugar con animales, países, precios reales o un pack de este servidor.
    - Responde con el botón, { $anagram-guess } o { $prix-guess }. { $anagram-status } y { $prix-status } muestran el tablero.
    - Si el tablero lo indica, escribe tu respuesta en el chat. Si no vale, te aviso con una reacción: 🔁 repetida, 🚫 descartada, 💱 otra moneda, 🔤 falta una Ñ, una Ä o similar, ⏳ demasiado pronto, ⚠️ no se guardó.
    - Cuando yo elijo la palabra, otra palabra real con las mismas letras no gasta ningún intento.
    - Mezclar es gratis. { $anagram-hint } cuesta un intento, y en una partida compartida solo hay dos ayudas.
    - { $anagram-stop } y { $prix-stop } detienen una partida que propusiste o que solo juegas tú. Tras 10 minutos sin que nadie juegue, cualquiera puede detenerla.
    - Al terminar, { $anagram-review } y { $prix-review } te dan consejos. { $prix-simulate } muestra cómo juega la máquina.

    { "**" }Torneos**
    - { $match } abre una sala a la que cualquiera puede traer un secreto. Únete en cualquier ronda con su botón Adivinar.
    - Acertar una palabra, o un precio con un margen del 10%, da 5 puntos. Los tres primeros aciertos, o las tres mejores estimaciones, suman 3, 2 y 1 más.
    - Añade `teams` para jugar en equipos. Quien abre un torneo puede pausarlo, saltar una ronda o detenerlo desde Gestionar.
    - Con { $manage-night }, la moderación puede programar un torneo semanal: la noche de juegos.

    { "**" }Rankings**
    { $leaderboard } muestra quién lidera en partidas, retos diarios y torneos, y { $stats }, tus estadísticas.
    - No cuentan, porque son de práctica: las palabras fáciles, los precios reales, los packs, un tema con `length`, las palabras de menos de 5 letras y los precios con un rango menor que 1000.
    - Tras { $cap } victorias en un día con secretos de un mismo miembro, las demás solo cuentan si juegan al menos tres personas.
    - Con { $wins } victorias entras también en el ranking de intentos por victoria (opción `sort`). Ahí solo cuentan las partidas cuya solución elijo yo, sin tema ni carrera, aunque las pierdas o las abandones.
    - En { $daily } cuenta tu primer reto del día, y una palabra sin acertar vale 7 intentos.
    - El ranking de torneos va por rivales superados. Un torneo cuenta a partir de 5 rondas completas, salvo para quien lo detiene.

    { "**" }Tus datos**
    { $privacy-export } muestra lo que guardo y { $privacy-delete } lo elimina.

## The console

console-no-token = No hay DISCORD_TOKEN, así que esta es la consola. El README explica cómo poner el bot en Discord.
console-player = Jugador
console-welcome =
    { "**" }Devinette.** Prueba `/prix start` o `/anagram start`, y luego escribe tus respuestas sin más.
    `/press 2` pulsa un botón, `/help` explica el resto y `/quit` cierra la consola.
console-help =
    { "**" }En la consola**
    `500` o `jardín`, sin más, es una respuesta. Tab completa un comando.
    `/press 2`, `[2]` o `/press ayuda` pulsa un botón.
    `/as NOMBRE` cambia de persona, y `/mod` le da o le quita los permisos de moderación.
    `/channel NOMBRE` cambia de canal, y `/dm` abre o cierra un MD con el bot.
    `/skip` salta al siguiente plazo de un torneo, y `/skip 20` avanza 20 segundos.
    `/lang en` cambia de idioma, y `/quit` cierra la consola.
console-usage = Se escribe así: `{ $usage }`
console-reveal = (Enter para ver)
console-secret-on-the-line = Escribe el comando sin el secreto: se pide después, oculto. Las opciones llevan su nombre, como en `max:5`.
console-unknown = Ese comando no existe. `/help` muestra la lista.
console-family = Elige entre { $commands }.
console-discord-only = Este comando solo funciona en Discord.
console-no-button = Ese botón no está en tu pantalla.
console-private = (solo { $name } ve esto)
console-field = { $label } ›
console-large-field = { $label }. Termina con una línea que solo tenga un punto.
console-secret-field = { $label } (no se muestra) ›
console-in = en { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = en { $seconds } s
console-no-match = Aquí no hay ningún torneo en curso. `/match` abre uno o retoma el que dejaste. `/skip 60` avanza un minuto de todos modos.
console-match-waiting = El torneo está esperando a la base de datos: { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
