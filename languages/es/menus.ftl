### The bot's messages in Spanish.

## Languages

language-name = Español
# Discord's locales that get this file's command descriptions.
discord-locales = es-ES es-419
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = inglés
language-fr = francés
language-es = español
language-de = alemán
language-it = italiano
language-pt = portugués

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Animales
theme-name-food = Comida
theme-name-body = Cuerpo
theme-name-home = Hogar
theme-name-nature = Naturaleza
theme-name-jobs = Profesiones
theme-name-sport = Deportes
theme-name-countries = Países
theme-name-cities = Ciudades
theme-name-lots = Precios reales
theme-name-games = Videojuegos
theme-name-tech = Tecnología
theme-name-toys = Juguetes
theme-name-wheels = Vehículos
theme-name-style = Moda
theme-name-outings = Ocio
theme-name-everyday = Día a día
theme-name-auctions = Subastas

## Command descriptions, 100 characters at most

command-anagram = Adivina una palabra a partir de sus letras mezcladas
command-anagram-start = Empieza una partida con una palabra al azar
command-anagram-set = Elige una palabra secreta para que los demás la adivinen
command-anagram-guess = Adivina la palabra
command-anagram-hint = Pide una ayuda: gasta un intento para ver dónde va una letra
command-anagram-status = Mira el tablero, en privado
command-anagram-stop = Detén la partida y revela la palabra
command-anagram-review = Analiza cómo se jugó la última partida
command-prix = Adivina un precio a base de “muy alto” y “muy bajo”
command-prix-start = Empieza una partida con un precio al azar
command-prix-set = Elige un precio secreto para que los demás lo adivinen
command-prix-guess = Adivina el precio
command-prix-status = Mira el tablero, en privado
command-prix-stop = Detén la partida y revela el precio
command-prix-review = Analiza cómo se jugó la última partida
command-prix-simulate = Mira cómo juega la máquina
command-match = Juega un torneo contrarreloj de palabras y precios, en el que cualquiera puede sumar puntos
command-quiz = Crea un quiz: cada miembro lo juega una vez, en privado, y tú recibes un informe
command-daily = Juega el reto diario: las tres palabras de hoy, en privado
command-leaderboard = Muestra el ranking
command-stats = Mira tus estadísticas o las de otro miembro
command-help = Aprende a jugar
command-privacy = Consulta o elimina tus datos
command-privacy-export = Descarga todo lo que guardo sobre ti
command-privacy-delete = Elimina tus datos (pide confirmación)
command-manage = Modera los juegos de este servidor
command-manage-settings = Consulta o cambia los ajustes del servidor
command-manage-chat = Activa o desactiva las respuestas por chat en este canal
command-manage-daily = Activa o desactiva el anuncio del reto diario en este canal
command-manage-night = Activa o desactiva una noche de juegos semanal en este canal
command-manage-champion = Activa o desactiva un rol para quienes ganen cada noche de juegos
command-manage-season = Empieza una nueva temporada (pide confirmación)
command-manage-exclude = Impide que un miembro juegue aquí
command-manage-include = Deja que un miembro excluido vuelva a jugar
command-manage-pack = Crea o edita un pack de palabras y precios propio de este servidor
command-manage-export = Descarga en CSV los rankings, las partidas terminadas, los torneos, los quizzes y los packs
command-manage-erase = Borra todos los datos de este servidor (pide confirmación)
option-length = Número de letras (por defecto: de 5 a 8)
option-language = Idioma de las palabras
option-anagram-max = Número de intentos (por defecto: 7)
option-prix-max = Número de intentos (por defecto: sin límite)
option-prix-start-max = Número de intentos (por defecto: sin límite, o 6 con un tema)
option-upto = El precio más alto posible (por defecto: 1000)
option-opponent = Empieza un duelo: solo este miembro puede adivinar
option-mode = Intentos compartidos (por defecto), o una carrera en la que cada persona tiene los suyos
option-anagram-theme = Saca la palabra de un tema, como Animales o Países
option-easy = Muestra qué letras están en su lugar, para practicar
option-prix-theme = Adivina el precio de algo real, con un margen del 5%
option-word = Las letras, en el orden que creas correcto
option-price = Tu precio
option-games = Número de partidas (por defecto: 20)
option-seed = La misma semilla da las mismas partidas
option-strategy = Cómo adivina la máquina (por defecto: bisección, siempre al centro)
option-match-game = Palabras, precios o una ronda de cada tipo, por turnos (por defecto)
option-rounds = Número de rondas (por defecto: 6)
option-seconds = Duración de cada ronda, en segundos (por defecto: 45)
option-match-theme = Saca las rondas de un tema o un pack
option-quiz-theme = El pack o el tema del que salen las preguntas
option-quiz-rounds = Número de preguntas (por defecto: todo el pack, hasta 30, o 10 de un tema)
option-days = Cuántos días estará abierto (por defecto: 7)
option-spelling = Prueba de ortografía: las tildes cuentan y, si hay pista, las letras empiezan ocultas
option-teams = Número de equipos (por defecto: todos contra todos)
option-game = Qué juego (por defecto: ambos)
option-period = Qué periodo (por defecto: esta temporada)
option-sort = Más victorias (por defecto) o menos intentos por victoria
option-scope = Todo el servidor (por defecto) o este canal
option-member = Qué miembro
option-manage-language = Idioma de los mensajes públicos; Automático usa el de quien empieza la partida
option-name = El nombre de un pack nuevo, o del que quieres editar
option-file = Una lista en texto, CSV o TSV, que reemplaza el pack (por defecto: se abre un formulario)
option-enabled = Si se puede responder por chat en este canal
option-everywhere = Desactiva las respuestas por chat en todos los canales, incluso en los eliminados
option-at = Una hora como 9, 20:30, 21h o 9pm, en la zona horaria del servidor. Para desactivar: off
option-zone = Zona horaria del servidor: escribe una gran ciudad (por defecto: la última indicada o la del bot)
option-day = El día de la semana
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = Un rol sin permisos, por debajo del tuyo y del mío. Omítelo para desactivar esto
option-role = Un rol al que avisar; debe permitir menciones
option-manage-daily-language = Idioma del anuncio y de su reto (por defecto: el del servidor o, si no, el tuyo)
option-cooldown = Segundos entre dos intentos seguidos de un miembro en una partida compartida (por defecto: 10)
option-secrets = Qué secretos pueden poner los miembros: cualquiera, palabras del diccionario sin pista o ninguno

## The labels of choices, by option and value

choice-language-auto = Automático
choice-mode-together = En grupo
choice-mode-race = Carrera
choice-strategy-bisect = Bisección
choice-strategy-random = Al azar
choice-strategy-all = Comparar ambas
choice-game-anagram = Anagrama
choice-game-prix = Precio
choice-game-daily = Reto diario
choice-game-match = Torneos
choice-game-mixed = Palabras y precios
choice-period-today = Hoy
choice-period-week = Esta semana
choice-period-month = Este mes
choice-period-season = Esta temporada
choice-period-all = Desde siempre
choice-sort-wins = Más victorias
choice-sort-tries = Menos intentos
choice-scope-server = Todo el servidor
choice-scope-channel = Este canal
choice-secrets-anything = Cualquiera
choice-secrets-dictionary = Palabras del diccionario y precios
choice-secrets-off = Ninguno
choice-day-monday = Lunes
choice-day-tuesday = Martes
choice-day-wednesday = Miércoles
choice-day-thursday = Jueves
choice-day-friday = Viernes
choice-day-saturday = Sábado
choice-day-sunday = Domingo
