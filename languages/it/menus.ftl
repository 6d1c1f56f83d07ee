### The bot's messages in Italian.
### What Discord's menus show. Every language's file is read at start-up, so the messages are in another.

## Languages

language-name = Italiano
# Discord's locales that get this file's command descriptions.
discord-locales = it
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = inglese
language-fr = francese
language-es = spagnolo
language-de = tedesco
language-it = italiano
language-pt = portoghese

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Animali
theme-name-food = Cibo
theme-name-body = Corpo
theme-name-home = Casa
theme-name-nature = Natura
theme-name-jobs = Mestieri
theme-name-sport = Sport
theme-name-countries = Paesi
theme-name-cities = Città
theme-name-lots = Prezzi veri
theme-name-games = Videogiochi
theme-name-tech = Tecnologia
theme-name-toys = Giocattoli
theme-name-wheels = Veicoli
theme-name-style = Moda
theme-name-outings = Tempo libero
theme-name-everyday = Vita quotidiana
theme-name-auctions = Aste

## Command descriptions, 100 characters at most

command-anagram = Trova la parola nascosta nelle lettere mescolate
command-anagram-start = Avvia una partita con una parola a caso
command-anagram-set = Scegli una parola segreta da far indovinare
command-anagram-guess = Indovina la parola
command-anagram-hint = Usa un tentativo per scoprire dove va una lettera
command-anagram-status = Guarda il tabellone, in privato
command-anagram-stop = Ferma la partita e svela la parola
command-anagram-review = Guarda l'analisi dell'ultima partita
command-prix = Trova un prezzo a colpi di «troppo alto» e «troppo basso»
command-prix-start = Avvia una partita con un prezzo a caso
command-prix-set = Scegli un prezzo segreto da far indovinare
command-prix-guess = Indovina il prezzo
command-prix-status = Guarda il tabellone, in privato
command-prix-stop = Ferma la partita e svela il prezzo
command-prix-review = Guarda l'analisi dell'ultima partita
command-prix-simulate = Guarda come gioca il computer
command-match = Gioca un match a tempo di parole e prezzi, in cui chiunque può fare punti
command-quiz = Crea un quiz che ogni membro gioca una volta, in privato, con un resoconto per te
command-daily = Gioca le tre parole di oggi, in privato
command-leaderboard = Mostra la classifica
command-stats = Guarda le tue statistiche, o quelle di un altro membro
command-help = Scopri come si gioca
command-privacy = Consulta o elimina i tuoi dati
command-privacy-export = Scarica tutto quello che conservo su di te
command-privacy-delete = Elimina i tuoi dati, dopo una conferma
command-manage = Modera i giochi in questo server
command-manage-settings = Guarda o cambia le impostazioni del server
command-manage-chat = Attiva o disattiva le risposte in chat in questo canale
command-manage-daily = Attiva o disattiva l'annuncio della sfida del giorno in questo canale
command-manage-night = Attiva o disattiva la serata giochi settimanale in questo canale
command-manage-champion = Attiva o disattiva il ruolo in premio per chi vince la serata giochi
command-manage-season = Inizia una nuova stagione, dopo una conferma
command-manage-exclude = Impedisci a un membro di giocare qui
command-manage-include = Riammetti ai giochi un membro escluso
command-manage-pack = Crea o modifica un pacchetto di parole e prezzi per questo server
command-manage-export = Scarica in CSV classifiche, partite concluse, match, quiz e pacchetti
command-manage-erase = Cancella tutti i dati di questo server, dopo una conferma
option-length = Numero di lettere (predefinito: da 5 a 8)
option-language = Lingua delle parole
option-anagram-max = Numero di tentativi (predefinito: 7)
option-prix-max = Numero di tentativi (predefinito: senza limite)
option-prix-start-max = Numero di tentativi (predefinito: senza limite, o 6 con un tema)
option-upto = Prezzo massimo (predefinito: 1.000)
option-opponent = Avvia un duello: può rispondere solo questo membro
option-mode = Tentativi in comune (predefinito), o una gara in cui ognuno ha i suoi
option-anagram-theme = Pesca la parola da un tema, come Animali o Paesi
option-easy = Mostra quali lettere sono al posto giusto, per allenarti
option-prix-theme = Indovina il prezzo vero di un oggetto, con un margine del 5%
option-word = Le lettere, nell'ordine che ti sembra giusto
option-price = Il tuo prezzo
option-games = Numero di partite (predefinito: 20)
option-seed = Con lo stesso seed escono le stesse partite
option-strategy = Come gioca il computer (predefinito: bisezione, sempre a metà)
option-match-game = Parole, prezzi o entrambi, alternati (predefinito)
option-rounds = Numero di round (predefinito: 6)
option-seconds = Durata di un round, in secondi (predefinito: 45)
option-match-theme = Pesca i round da un tema o da un pacchetto
option-quiz-theme = Il pacchetto o il tema da cui prendere le domande
option-quiz-rounds = Numero di domande (predefinito: tutto il pacchetto, fino a 30, o 10 da un tema)
option-days = Per quanti giorni resta aperto (predefinito: 7)
option-spelling = Prova di ortografia: contano gli accenti, e se c'è un indizio all'inizio nascondo le lettere
option-teams = Numero di squadre (predefinito: ognuno per sé)
option-game = Quale gioco (predefinito: entrambi)
option-period = Quale periodo (predefinito: questa stagione)
option-sort = Più vittorie (predefinito), o meno tentativi per vittoria
option-scope = Tutto il server (predefinito) o questo canale
option-member = Quale membro
option-manage-language = Lingua dei messaggi pubblici; con Automatica, quella di chi avvia la partita
option-name = Il nome di un nuovo pacchetto, o di uno da modificare
option-file = Un elenco (testo, CSV o TSV) che sostituisce il pacchetto. Senza file, si apre un modulo
option-enabled = Se in questo canale si può rispondere scrivendo in chat
option-everywhere = Disattiva le risposte in chat in tutti i canali, anche in quelli eliminati
option-at = Un orario come 9, 20:30, 20.30 o ore 21, nel fuso del server; oppure off
option-zone = Fuso orario: scrivi una grande città, in inglese (predefinito: l'ultimo scelto o quello del bot)
option-day = Il giorno della settimana
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = Un ruolo senza permessi, sotto il tuo e il mio. Non indicarlo per disattivare il premio
option-role = Il ruolo da avvisare (deve essere menzionabile)
option-manage-daily-language = Lingua dell'annuncio e della sfida (predefinita: quella del server, altrimenti la tua)
option-cooldown = Secondi tra due tentativi di fila di un membro in una partita di gruppo (predefinito: 10)
option-secrets = Cosa possono far indovinare i membri: tutto, parole del dizionario senza indizio, o niente

## The labels of choices, by option and value

choice-language-auto = Automatica
choice-mode-together = Insieme
choice-mode-race = Gara
choice-strategy-bisect = Bisezione
choice-strategy-random = A caso
choice-strategy-all = Confronta le due
choice-game-anagram = Anagramma
choice-game-prix = Prezzo
choice-game-daily = Sfida del giorno
choice-game-match = Match
choice-game-mixed = Parole e prezzi alternati
choice-period-today = Oggi
choice-period-week = Questa settimana
choice-period-month = Questo mese
choice-period-season = Questa stagione
choice-period-all = Da sempre
choice-sort-wins = Più vittorie
choice-sort-tries = Meno tentativi
choice-scope-server = Tutto il server
choice-scope-channel = Questo canale
choice-secrets-anything = Tutto
choice-secrets-dictionary = Parole del dizionario e prezzi
choice-secrets-off = Niente
choice-day-monday = Lunedì
choice-day-tuesday = Martedì
choice-day-wednesday = Mercoledì
choice-day-thursday = Giovedì
choice-day-friday = Venerdì
choice-day-saturday = Sabato
choice-day-sunday = Domenica
