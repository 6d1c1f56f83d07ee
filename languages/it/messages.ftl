### The bot's messages in Italian.

## Numbers, dates and money

number = { $value }
number-group = { "." }
number-decimal = ,
date = { $day ->
        [1] 1º
       *[other] { $day }
    } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
list = { $first } e { $last }
# SIGN is a bare $ where that may be a peso, and PESO a peso of no named country.
money = { $amount } { $currency ->
        [EUR] €
        [CAD] CA$
        [GBP] £
        [CHF] CHF
        [FRF] franchi
        [JPY] ¥
        [INR] ₹
        [BRL] R$
        [MXN] MX$
        [ARS] AR$
        [COP] CO$
        [CLP] CL$
        [PEN] S/
        [PESO] pesos
        [DEM] DM
        [ITL] lire
        [ESP] pesetas
        [SIGN] $
       *[USD] $
    }
in-currency = in { $currency ->
        [EUR] euro
        [CAD] dollari canadesi
        [GBP] sterline
        [CHF] franchi svizzeri
        [FRF] franchi
        [JPY] yen
        [INR] rupie
        [BRL] real brasiliani
        [MXN] pesos messicani
        [ARS] pesos argentini
        [COP] pesos colombiani
        [CLP] pesos cileni
        [PEN] soles
        [PESO] pesos
        [DEM] marchi
        [ITL] lire
        [ESP] pesetas
        [SIGN] $
       *[USD] dollari
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagramma
       *[prix] Prezzo
    }
game-ordinal = Partita { $number }
game-title = { $game } · { game-ordinal }
tries = { $count } { $count ->
        [one] { try-noun }
       *[other] tentativi
    }
try-noun = tentativo
erased-item = L'oggetto di un ex giocatore
former-player = un ex giocatore
range = Tra { $low } e { $high }
range-one = Può essere solo { $price }
range-above = Più di { $low }
range-below = Meno di { $high }
too-high = troppo alto
too-low = troppo basso
right-price = esatto!

## Buttons

button-guess = Indovina
button-shuffle = Mescola
button-hint = Aiuto (1 tentativo)
button-my-tries = I miei tentativi
button-all-tries = Tutti i tentativi
button-stop = Ferma
button-reveal = Ferma e svela
button-hide = Ferma e nascondi
button-give-up = Mi arrendo
button-again = Gioca ancora
button-review = Analisi
button-review-word = Analisi { $number }
button-definition = Definizione
button-definition-of = Definizione: { $word }
button-share = Condividi
button-daily = Gioca la sfida di oggi
button-start-anagram = 🔤 Trova la parola
button-start-easy = ✅ Parola facile
button-start-real-price = 🏷️ Quanto costa?
button-start-match = ⏱️ Match
button-home-daily = 📅 Sfida del giorno
button-leaderboard = 🏆 Classifica
button-rules = Tutte le regole
button-use-draft = Usa la mia parola
button-type-another = Scrivine un'altra
button-full-leaderboard = Classifica completa
button-all-leaderboards = Tutte le classifiche
button-previous = Indietro
button-next = Avanti
button-new-season = Nuova stagione
button-erase = Cancella tutto
button-forget = Elimina i miei dati
button-start = Avvia
button-bring-word = Porta una parola
button-bring-lot = Porta un prezzo
button-change = Cambia
button-points = Tutti i punti
button-manage = Gestisci
button-pause = Pausa
button-resume = Riprendi
button-skip = Salta il round
button-drop = Scarta { $number }
button-refuse-secrets = Rifiuta i segreti
button-accept-secrets = Accetta i segreti
button-edit = Modifica
button-delete-pack = Elimina pacchetto
button-play = Gioca
button-results = Risultati
button-answers = Soluzioni
button-report = Resoconto
button-close = Chiudi
button-close-quiz = Chiudi il quiz
button-cancel = Annulla

## The board

board-withheld = Un moderatore ha fermato questa partita.
board-same-letters = Con le stesse lettere: { $words }
board-price = Prezzo: { $price }
board-setter = { $kind ->
        [anagram] Parola scelta
       *[prix] Prezzo scelto
    } da { $name }
board-note = { $kind ->
        [anagram] Indizio
       *[prix] Oggetto
    }: { $note }
board-theme = Tema: { $theme }
board-duel = Duello: può rispondere solo { $name }
board-chat = { $kind ->
        [anagram] Puoi scrivere la parola direttamente in chat.
       *[prix] Puoi scrivere il prezzo direttamente in chat, senza centesimi.
    }
board-chat-idle = Nessuno gioca da { $minutes } minuti. Rispondi una volta con il pulsante, poi potrai di nuovo scrivere in chat.
board-race = Gara: vince chi indovina prima.
board-easy = Partita facile: { $placed } lettera al posto giusto, { $misplaced } da spostare.
board-earlier = { $count } { $count ->
        [one] tentativo precedente
       *[other] tentativi precedenti
    }
board-free = gratis
board-more-racers = e { $count ->
        [one] un'altra persona
       *[other] altre { $count } persone
    }
board-most-tries = Anche una partita senza limite finisce dopo { $count } tentativi.
board-no-limit = Tentativi illimitati
board-tries-each = { $tries } a testa
board-tries-left = { $count ->
        [0] Tentativi finiti
        [one] Resta { $tries }
       *[other] Restano { $tries }
    }
board-word-language = Una parola in { $language }
board-not-in-dictionary = Questa parola non è nei miei dizionari.
board-odds = Probabilità di vincere giocando alla perfezione: { $percent }%
board-tolerance = Per vincere basta andarci vicino (±{ $percent }%).
board-tolerance-or-nearest = Per vincere basta andarci vicino (±{ $percent }%). Vale anche il numero intero più vicino.
board-letters-hidden = Parti dall'indizio e scrivi la parola, accenti compresi. Le lettere compaiono dopo { $count } errori.
board-accents-count = Gli accenti contano.
board-wrong-accents = accenti sbagliati
board-practice = Allenamento: questa partita non vale per la classifica.
play-hint = aiuto: la { $position }ª lettera è una **{ $letter }**

## A game's messages

opening = { $name } ha avviato la partita { $number }.
opening-race = { $name } ha avviato una gara! Ognuno ha i suoi tentativi.
opening-duel = { $name } sfida { $opponent }!
opening-word = Trova la parola: { $letters }
opening-price = Trova il prezzo, tra 1 e { $upto }.
opening-lot = Trova il prezzo: { $lot }
secret-set = { $kind ->
        [anagram] La tua parola è in gioco. Resta segreta
       *[prix] Il tuo prezzo è in gioco. Resta segreto
    } fino a fine partita.
letters-placed = { $placed } { $placed ->
        [one] lettera
       *[other] lettere
    } al posto giusto
challenge-muted = La persona che sfidi non ha giocato il tuo ultimo duello, quindi stavolta non l'ho menzionata.
verdict-word = Tentativo { $number } · { $name }: { $guess }, { letters-placed }
verdict-free = { $name }: { $guess }, { letters-placed }
verdict-free-why = La parola esiste, ma non è la mia. Questa te la regalo!
verdict-accents = Tentativo { $number } · { $name }: { $guess }. Quasi! Sono sbagliati solo gli accenti.
verdict-length = La mia parola ha { $count } lettere.
verdict-hint = Tentativo { $number } · { $name } ha chiesto un aiuto: la { $position }ª lettera è una { $letter }
verdict-too-high = Tentativo { $number } · { $name }: { $guess }. Troppo alto
verdict-too-low = Tentativo { $number } · { $name }: { $guess }. Troppo basso
verdict-go-lower = , scendi ⬇️
verdict-go-higher = , sali ⬆️
verdict-other-word = La parola esiste, ma non è quella giusta.
found-word = 🏆 **{ $name }** ha trovato la parola: { $word }
found-price = 🏆 **{ $name }** ha trovato il prezzo: { $price }
found-near-price = 🏆 **{ $name }** ci va vicino e vince con { $guess }. Il prezzo esatto: { $price }
won-word = Grande! Hai vinto { $count ->
        [one] al primo tentativo
       *[other] in { $count } tentativi
    }.
lost-word = Tentativi finiti! La parola era { $word }.
won-price = Grande! Hai vinto { $count ->
        [one] al primo tentativo
       *[other] in { $count } tentativi
    }.
lost-price = Tentativi finiti! Il prezzo era { $price }.
racer-out = Hai finito i tentativi. La gara continua, quindi la soluzione resta segreta.
worth-past-cap = Questa partita non conta: dopo { $cap } vittorie in un giorno sui segreti di { $setter }, si gioca solo per divertirsi.
worth-void = Questa partita non conta.
worth-dropped = Partita fermata senza rispondere: per { $name } conta come un tentativo nella classifica per tentativi.
stopped = { $name } ha fermato la partita.
gave-up = { $name } si arrende.
answer-word = La parola era { $word }.
answer-price = Il prezzo era { $price }.
answer-withheld = La soluzione resta nascosta.
for-moderator-only = Lo vedi solo tu.
status-live = La partita { $number } è in corso.
shuffled = Lettere mescolate: { $letters }
ended-won = { $name } ha vinto la partita { $number } in { $tries }.
ended-lost = Nessuno ha risolto la partita { $number }.
ended-stopped = La partita { $number } è stata fermata.
ended-withheld = Un moderatore ha fermato la partita { $number }.

## Forms. A title or a label takes 45 characters at most.

form-letters = Lettere: { $letters }
form-word-placeholder = Le stesse lettere, nell'ordine giusto
form-price-placeholder = Il tuo prezzo
form-secret-title = { $kind ->
        [anagram] Scegli una parola
       *[prix] Scegli un prezzo
    }
form-secret = { $kind ->
        [anagram] Parola segreta, da 3 a 10 lettere
       *[prix] Prezzo segreto, da 1 a { $upto }
    }
form-secret-placeholder = Quello che scrivi lo vedi solo tu
form-note = { $kind ->
        [anagram] Indizio
       *[prix] Oggetto
    } (facoltativo)
form-note-placeholder = Lo vedranno tutti
form-max-tries = Tentativi, da 1 a { $most } (vuoto: senza limite)
form-max-tries-placeholder = Senza limite
draft-kept = Parola salvata! Scade { $expiry }. Usa { $set } in un canale per giocarla senza che compaia sul tuo schermo.
draft-offer = Mi hai mandato una parola in privato. Vuoi giocarla?

## Refusals

how-to-start = Avvia una partita con { $start }, o scegli tu il segreto con { $set }.
none-live = Qui non c'è nessuna partita in corso.
already-live = Qui c'è già una partita in corso. Giocala qui sotto, o avviane una in un altro canale o thread.
game-over = Quella partita è finita.
too-late = Risposta esatta, ma troppo tardi per un soffio!
game-gone = Quella partita non c'è più.
already-shared = È già stato condiviso in questo canale.
unknown-request = Non ho capito. Con { $help } vedi cosa so fare.
bad-option = L'opzione `{ $name }` manca o non è valida.
word-several = Una parola sola, senza spazi.
word-not-a-letter = «{ $character }» non è una lettera dalla A alla Z. Gli accenti vanno bene.
word-length = Servono da { $least } a { $most } lettere, e questa parola ne ha { $count }.
word-all-the-same = Servono almeno due lettere diverse, altrimenti non c'è niente da mescolare.
price-not-a-number = Non riesco a leggere il prezzo. Scrivilo in cifre, come 214.
price-fraction = I prezzi sono numeri interi, senza centesimi.
upto-with-theme = Gli oggetti di un tema hanno già un prezzo, quindi `upto` e `theme` non vanno insieme. Togli uno dei due.
price-other-currency = Il prezzo di questo oggetto è { $in_currency }, e non faccio conversioni. Rispondi { $in_currency }.
price-thousands-or-decimals = Sono migliaia o decimali? Scrivi le migliaia senza separatore, come 1859.
price-as-read = Ho letto ||{ $price }||.
price-out-of-range = Il prezzo deve essere tra 1 e { $upto }.
bad-tries = Scrivi un numero di tentativi da 1 a { $most }, o lascia vuoto per giocare senza limite.
too-long = Troppo lungo: il limite è di { $most } caratteri.
note-tells = { $kind ->
        [anagram] Il tuo indizio contiene la parola (magari dentro un'altra), quindi la svelerebbe
       *[prix] Il nome dell'oggetto contiene il prezzo, quindi lo svelerebbe
    }.
no-draft = La tua parola è scaduta o è già stata giocata. Usa { $set } per scriverne un'altra.
bots-do-not-play = I bot non possono giocare.
opponent-self = Per un duello bisogna essere in due: sfida qualcun altro!
opponent-in-race = Una gara è aperta a tutti, quindi non può avere un `opponent`.
opponent-excluded = Quel membro non può giocare in questo server.
nobody-else-here = Qui non c'è nessun altro che possa indovinare. Prova in un canale.
duel-next-setter = Tocca a { $name } scegliere il prossimo segreto.
duel-not-yours = Solo chi ha giocato questo duello può chiedere la rivincita.
no-other-order = Non posso mescolare queste lettere in nessun altro modo.
secrets-off = In questo server i membri non possono scegliere segreti. Usa `start` e ne pesco uno io.
secrets-dictionary = Questo server accetta solo parole del dizionario, e questa non la conosco.
secrets-slur = Questo server non accetta insulti come parole segrete. Scegline un'altra.
secrets-no-note = Questo server non accetta indizi né nomi di oggetti.
excluded = Un moderatore ti ha tolto l'accesso ai giochi in questo server.
left-game = Hai eliminato i tuoi dati durante questa partita, quindi ne sei fuori. Puoi giocare la prossima.
foul-own-secret = { $kind ->
        [anagram] La parola l'hai scelta
       *[prix] Il prezzo l'hai scelto
    } tu: lascia indovinare gli altri!
foul-not-the-opponent = È un duello: può rispondere solo { $name }.
foul-foreign-letter = In questa parola non c'è nessuna «{ $letter }».
foul-own-letter = Questa parola ha la lettera «{ $letter }», e «{ $plain }» al suo posto non vale. Non hai perso tentativi.
foul-spell-it-out = Se non hai «{ $letter }» sulla tastiera, scrivi «{ $spelled }».
foul-letter-overused = In questa parola la lettera «{ $letter }» compare solo { $count ->
        [1] una volta
        [2] due volte
       *[other] { $count } volte
    }.
foul-wrong-length = Servono { $expected } lettere, non { $given }.
foul-repeat = { $kind ->
        [anagram] Questa parola è già stata provata
       *[prix] Questo prezzo è già stato provato
    }, quindi non perdi tentativi.
foul-ruled-out = Qualcuno ha già escluso questo prezzo, quindi non perdi tentativi.
    { $range }.
foul-too-soon = I tentativi sono in comune: lascia provare qualcun altro, o aspetta { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
foul-no-hint-left = Aiuti finiti: questa partita ne ha solo { $count }.
foul-hint-last-try = Un aiuto costa un tentativo, e questo è l'ultimo. Tienilo per rispondere!
foul-hint-would-solve = Un altro aiuto svelerebbe la parola.
foul-not-yours-to-stop = Se fermi la partita adesso, la rovini a qualcun altro. Se nessuno gioca, chiunque potrà fermarla { $until }. I moderatori possono farlo sempre.
reveal-or-hide = Fermare la partita e mostrare a tutti { $kind ->
        [anagram] la parola? Se è offensiva, nascondila: la vedrai solo tu
       *[prix] il prezzo? Se è offensivo, nascondilo: lo vedrai solo tu
    }.
foul-not-yours-to-hide = Solo un moderatore può nascondere un segreto, e solo se è di qualcun altro.
crowded = Ho un po' troppo da fare. Riprova tra qualche secondo.
one-at-a-time = Sto ancora lavorando alla tua ultima richiesta. Riprova quando ti avrò risposto.
slow-down = Piano, piano! Riprova tra qualche secondo.
fault = Scusa, ho avuto un problema e non ho salvato niente. Riprova. Riferimento: `{ $reference }`
form-too-late = Ci ho messo troppo ad aprire il modulo. Riprova.
unreadable-request = Scusa, non riesco a leggere quello che mi ha mandato Discord, quindi non ho salvato niente. Se ricapita, avvisa chi gestisce il bot.
blocked = { $cause ->
        [permission] Non ho il permesso di mostrare il mio messaggio in questo canale.
       *[filter] Il filtro del server ha bloccato il mio messaggio, forse per un nome o una parola.
    } I tentativi fatti valgono lo stesso, e con `/anagram status` o `/prix status` vedi a che punto è la partita.
blocked-in-public = { $cause ->
        [permission] Non ho il permesso di pubblicare qui questo messaggio, quindi lo vedi solo tu.
       *[filter] Il filtro del server ha bloccato questo messaggio, quindi lo vedi solo tu.
    }
blocked-in-part = { $cause ->
        [permission] Non ho il permesso di mostrare qui il resto del messaggio.
       *[filter] Il filtro del server ha bloccato il resto del messaggio, forse per un nome o una parola.
    }
upload-refused = Discord ha rifiutato { $count ->
        [one] il file allegato
       *[other] i file allegati
    } a questo messaggio: { $cause ->
        [restricted] in questo server i caricamenti sono limitati.
       *[size] le dimensioni superano il limite.
    }
maybe-not-posted = Forse il messaggio non è arrivato nel canale: eccone una copia per te.
posted-later = C'è molto traffico in questo canale: gli altri vedranno il messaggio entro un minuto.
not-posted = C'è troppo traffico in questo canale: il messaggio lo vedi solo tu.
deferred-done = Fatto: trovi la risposta nel canale.

## Themes

theme-list = Temi
theme-unknown = Non conosco questo tema. Scegline uno tra questi.
theme-in-use = Un quiz, un match o una serata giochi sta usando questo pacchetto, e una partita ne svelerebbe le soluzioni. Finché non finisce, possono usarlo solo i moderatori.
theme-nothing-for = Questo tema non ha { $kind ->
        [anagram] parole
       *[prix] prezzi
    }. Scegline uno tra questi.
theme-only-cheap-lots = In questo tema costa tutto meno di { $least }: troppo poco per giocare con numeri interi. Usalo in { $command }, dove contano i centesimi.
theme-no-such-length = Questo tema non ha parole di { $asked } lettere: le sue ne hanno { $lengths }. Puoi anche togliere `length`.

## The daily puzzle

daily-name = Sfida del giorno
daily-title = Sfida del giorno · { $date } · { $language }
daily-word-title = Sfida del giorno · parola { $number } di { $count }
daily-intro = Tre parole, { $tries } tentativi per ognuna. Oggi sono le stesse per tutti.
daily-done = Hai finito la sfida di oggi.
daily-helped = La prima lettera te la regalo.
daily-given-up = Conta come { $tries } tentativi.
daily-unranked = Fuori classifica: vale solo la tua prima sfida del giorno.
daily-no-streak = Senza nemmeno un tentativo, questa sfida non allunga la tua serie.
grid-found = { $count ->
        [1] al primo colpo!
       *[other] in { $count } tentativi
    }
grid-given-up = abbandonata
grid-missed = non trovata
grid-key = { $moons } Più la luna è piena, più lettere erano al posto giusto.
daily-totals = { "**" }{ $solved }/{ $count } parole** · { $tries } · { $time }
daily-streak = Serie: { $streak } { $streak ->
        [one] giorno
       *[other] giorni
    }
daily-rank = Oggi in questo server: { $rank }º posto su { $players }
daily-players = Oggi in questo server: { $players } { $players ->
        [one] partecipante
       *[other] partecipanti
    }
daily-next = Prossima sfida { $next }
daily-shared = { $name } ha giocato la sfida del giorno.
daily-over = Quella sfida si è chiusa a mezzanotte. Ce n'è una nuova che ti aspetta.
daily-by-button = Qui non c'è nessuna partita in corso. Per rispondere alla sfida del giorno, premi Indovina sotto la parola.
daily-word-over = Hai già finito quella parola.
daily-spent = Hai aperto la sfida di oggi prima di eliminare i tuoi dati. La prossima arriva { $next }.
daily-still-secret = Questa analisi svela una delle parole di oggi. Potrai condividerla a fine giornata, { $end }.

## Matches

match-name = Match
points = { $count } { $count ->
        [one] punto
       *[other] punti
    }
lobby-open = { $name } ha aperto un match! Non serve iscriversi: basta giocare un round qualsiasi.
lobby-open-alone = Ecco il tuo match. Avvialo quando vuoi!
lobby-started = Il match aperto da { $name } è iniziato. Puoi entrare in qualsiasi round!
lobby-stopped = Il match aperto da { $name } è stato annullato.
lobby-lapsed = Il match aperto da { $name } non è mai iniziato.
lobby-format = { "**" }{ $rounds } round** da { $seconds } s · { $games ->
        [anagram] parole
        [prix] prezzi
       *[mixed] parole e prezzi
    }
lobby-language = Parole in { $language }
lobby-scoring = { $kind ->
        [anagram] 🔤 Trova la parola: **{ $points } punti**. Bonus ai primi tre: { $bonuses }.
       *[prix] 🎯 Avvicinati al prezzo (±{ $percent }%): **{ $points } punti**. Bonus ai tre più vicini: { $bonuses }.
    }
lobby-bring = 🎁 Puoi portare un segreto da far indovinare: se qualcuno ci riesce, prendi { $points } punti.
lobby-brought = Segreti portati ({ $count }/{ $rounds }): { $names }
lobby-brought-too-many = Segreti portati ({ $count }, ne pescherò { $rounds } a caso): { $names }
lobby-who-starts = Tocca a { $name } premere Avvia. Dopo { $minutes } minuti può farlo chiunque.
lobby-closes = La lobby chiude { $end }.
lobby-secrets-refused = Chi conduce questo match non accetta segreti.
lobby-confirm-stop = Annullare il match? I segreti portati verranno eliminati.
team-name = { $team ->
        [red] Squadra rossa
        [blue] Squadra blu
        [green] Squadra verde
       *[yellow] Squadra gialla
    }
lobby-teams = 👥 Scegli una squadra, o ti metto nella più piccola. A ogni round, la squadra prende la media dei punti di chi ha giocato.
lobby-team-count = { $count } squadre
lobby-roster = { $count ->
        [0] { $team }: ancora nessuno
       *[other] { $team } ({ $count }): { $names }
    }
team-picked = Giochi nella **{ $team }**. Puoi cambiare finché il match non inizia.
teams-alone = Per fare le squadre servono altre persone. Apri il match in un server o in una chat di gruppo.
brought = { $kind ->
        [anagram] Parola ricevuta! Resta segreta
       *[prix] Prezzo ricevuto! Resta segreto
    } fino alla fine del suo round.
brought-instead = { $kind ->
        [anagram] Parola ricevuta
       *[prix] Prezzo ricevuto
    }! Sostituisce il segreto che avevi portato prima.
round-title = Round { $number } di { $count }
round-lot = Stima il prezzo: { $lot }
round-bringer = 🎁 Segreto portato da { $names }
round-ends = ⏱️ Finisce { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Stime ricevute:
    } { $names }
round-sealed = Una stima segreta a testa, anche con i centesimi. Puoi cambiarla fino alla fine.
round-over = Il round è finito.
round-too-late = Troppo tardi: quel round è finito.
round-paused = Il match è in pausa, quindi non accetto risposte. Riprende al più tardi { $until }.
round-held-up = Questo round si era bloccato e lo sto facendo ripartire. Rispondi dal suo ultimo messaggio.
round-other-command = In questo round si cerca { $kind ->
        [anagram] una parola
       *[prix] un prezzo
    }. Premi Indovina, o usa { $command }.
round-own-secret = Questo segreto è tuo, quindi resti a guardare. Fai punti se qualcuno indovina!
round-already-found = Hai già trovato questa parola.
round-out-of-tries = Hai finito i tentativi. Vedrai la parola a fine round.
own-miss = { $guess }: { letters-placed }
own-found-early = { $place ->
        [1] 🥇 Trovata, primo posto!
        [2] 🥈 Trovata, secondo posto!
       *[3] 🥉 Trovata, terzo posto!
    } Prendi { $points }.
own-found = ✅ Trovata! Prendi { $points }.
own-estimate = La tua stima: **{ $price }**.
own-estimate-open = Nessuno la vede fino a fine round.
own-score = Il tuo punteggio: **{ $points }**
own-rank = { $rank }º posto su { $players }
result-nobody = { $kind ->
        [anagram] Nessuno l'ha trovata.
       *[prix] Nessuno ha fatto una stima.
    }
result-cut-short = Questo round è stato interrotto e non dà punti.
result-score = { "**" }Punteggio:** { $score }
result-next = Il prossimo round inizia tra pochi secondi.
podium-title = Punteggio finale
podium-winners = 🏆 { $names } { $count ->
        [one] vince il match
       *[other] vincono a pari merito
    } con { $points }!
podium-many-winners = 🏆 { $count } persone vincono a pari merito con { $points }!
podium-teams = 🏆 { $count ->
        [one] Vittoria
       *[other] Vittoria a pari merito
    }: { $names }, con { $points }!
podium-best = Miglior punteggio: { $names }, con { $points }.
podium-many-best = Miglior punteggio: { $count } persone, con { $points }.
podium-deserted = Nessuno ha giocato gli ultimi due round, quindi il match finisce qui.
podium-stopped = Il match è stato fermato.
podium-abandoned = Il match è rimasto fermo troppo a lungo, quindi finisce qui.
podium-no-points = Nessuno ha fatto punti.
podium-too-short = Amichevole: un match vale per la classifica solo dopo { $rounds } round conclusi.
podium-on-a-pack = Amichevole: un match con un pacchetto vale per la classifica solo se lo apre un moderatore.
podium-alone = Amichevole: per la classifica bisogna essere almeno in due.
podium-forfeited = Questo match vale per la classifica, tranne che per { $names }: chi lo ferma o fa saltare più round non guadagna niente.
points-heading = Ecco le soluzioni e i punti di tutti.
points-none = niente punti
points-title = Dopo il round { $rounds }
points-key = Sotto ogni nome, round per round. Il trattino è un round non giocato o interrotto.
match-over = Il match è finito.
match-is-over = Quel match è finito. Aprine un altro con { $command }.
match-confirm-stop = Fermare il match per tutti? Tu non guadagnerai niente, mentre gli altri terranno i loro risultati.
match-confirm-early-stop = Fermare il match per tutti? Non è arrivato a { $rounds } round, quindi non varrà per la classifica.
match-confirm-end = Terminare il match adesso? L'ultimo round è già finito, quindi anticipi solo il podio.
match-you-stopped = Hai fermato il match.
match-already-live = Qui c'è già un match: entra dalla sua lobby, più in alto. Per aprirne un altro, usa un altro canale o un thread.
match-already-started = Il match è già iniziato. Puoi entrare in qualsiasi round!
match-not-started = Il match non è ancora iniziato. Potrai rispondere appena compare il primo round.
match-not-a-single-game = Qui c'è solo un match. Nei suoi round non ci sono aiuti, e chi lo conduce può fermarlo dal pulsante Gestisci.
match-not-yours-to-start = Per ora può avviare il match solo chi l'ha aperto, o un moderatore. Potrà farlo chiunque { $until }.
match-paused = ⏸️ In pausa. Si riprende al più tardi { $until }.
match-paused-nudge = Se non riparte da solo, premi uno di questi pulsanti.
match-hosted-by = Solo { $name }, che conduce il match, e i moderatori possono gestirlo.
match-hosted-by-moderators = Questo match lo conducono i moderatori, e solo loro possono gestirlo.
panel-in-lobby = Il match non è ancora iniziato.
panel-in-round = Il tempo scorre.
panel-skips = Se salti più di un round, da questo match non guadagni niente.
panel-secrets = Segreti ancora da giocare
panel-no-secret = Nessuno ne ha ancora portati.
panel-secrets-refused = Questo match non accetta segreti: nei round che restano pesco tutto io.
panel-lot = il prezzo di: { $item }
panel-word = una parola, con l'indizio «{ $clue }»
panel-bare-word = una parola, senza indizio
match-other-kind = In questo match non ci sono round di quel tipo.
form-estimate = La tua stima
form-estimate-instead = Al posto di { $price }
form-phrase = Parola o frase segreta, da { $least } a { $most } lettere
form-exact-price = Prezzo segreto, anche con i centesimi
form-exact-price-placeholder = 12,50 €. Lo vedi solo tu
form-item = Che cos'è?
bad-exact-price = Scrivi un prezzo in cifre, come 12 o 12,50, da 0,01 a { $most }.
lot-needs-an-item = Scrivi che oggetto è, altrimenti nessuno può stimarlo.

## Standings

leaderboard-heading = Classifica { $scope ->
        [channel] del canale
        [conversation] della conversazione
       *[server] del server
    }
leaderboard-subject = { $subject ->
        [anagram] Anagramma
        [prix] Prezzo
        [daily] Sfida del giorno
        [match] Match
       *[both] Parole e prezzi
    }
leaderboard-period = { $period ->
        [today] Oggi
        [week] Questa settimana
        [month] Questo mese
        [all] Da sempre
       *[season] Stagione { $season }
    }
leaderboard-empty = Qui non c'è ancora nessuno in classifica.
leaderboard-top = Il podio
leaderboard-how = Per entrare in classifica, vinci una partita che non sia di allenamento, trova una parola della sfida del giorno o gioca con qualcuno un match di almeno { $rounds } round.
leaderboard-wins = { $wins } { $wins ->
        [one] vittoria
       *[other] vittorie
    } in { $played } { $played ->
        [one] partita
       *[other] partite
    }
leaderboard-tries = { $game }: { $mean } { $mean ->
        [one] tentativo
       *[other] tentativi
    } per vittoria, record { $best }
leaderboard-cost = { $cost } tentativi per vittoria
leaderboard-words = { $solved } { $solved ->
        [one] parola
       *[other] parole
    }
leaderboard-matches = { $wins } { $wins ->
        [one] vittoria
       *[other] vittorie
    } in { $played } match
leaderboard-beaten = { $beaten } { $beaten ->
        [one] rivale battuto
       *[other] rivali battuti
    }
leaderboard-daily-detail = { $tries } · { $time } · serie di { $streak } { $streak ->
        [one] giorno
       *[other] giorni
    }
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = In testa c'è chi ha più vittorie. In caso di parità, chi ha usato meno tentativi.
leaderboard-rule-tries = In testa c'è chi usa meno tentativi per vittoria, contando anche le partite perse o abbandonate. Valgono solo quelle in cui pesco io la soluzione, esclusi temi e gare. Per comparire servono { $wins } vittorie.
leaderboard-rule-daily = Contano le parole trovate, poi i tentativi, poi il tempo. Una parola non trovata vale 7 tentativi.
leaderboard-rule-match = Contano i rivali battuti in tutti i match, poi le vittorie. Un match vale dopo { $rounds } round conclusi, tranne che per chi lo ferma.
leaderboard-page = Pagina { $page } di { $pages }
season-over = La stagione { $season } è finita. Inizia la stagione { $next }: si riparte tutti da zero.
season-unranked = Stavolta nessuno è entrato in classifica.
season-podium = Podio della stagione { $season }
stats-heading = Statistiche di { $name }
stats-title = { $scope ->
        [server] In questo server
       *[everywhere] Ovunque
    }
stats-played = { $played ->
        [0] Ancora nessuna partita valida per la classifica
       *[other] { leaderboard-wins }
    }
stats-tries = Tentativi per vittoria: { $mean } in media, record { $best }
stats-streak = Vittorie di fila: { $streak }, record { $best }
stats-bars = Vinte in { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } o più (×{ $wins })
stats-set = { $kind ->
        [anagram] Parole proposte: { $set }, mai indovinate: { $held }
       *[prix] Prezzi proposti: { $set }, mai indovinati: { $held }
    }
stats-uncounted = Allenamenti e altre partite fuori classifica: { $count }
stats-daily =
    { $played } { $played ->
        [one] sfida
       *[other] sfide
    }, { $solved } { $solved ->
        [one] parola trovata
       *[other] parole trovate
    }
    Giorni di fila: { $streak }, record { $best }
stats-days = Giorni di gioco nelle ultime { $weeks } settimane: { $played }
stats-matches-name = Match
stats-match-points = Punti: { $points } in tutto, record { $best }
stats-matches-uncounted = Match fuori classifica: { $count }
stats-own-only = In privato puoi vedere solo le tue statistiche.
stats-nothing-to-share = Quel membro non ha mai giocato qui, quindi non c'è niente da condividere.

## Moderators and privacy

servers-only = Funziona solo in un server.
not-a-moderator = Ti serve il permesso «Gestire il server» o «Gestire i messaggi».
not-a-manager = Ti serve il permesso «Gestire il server».
settings-title = Impostazioni del server
settings-saved = Salvato.
settings-unchanged = Ecco le impostazioni. Per cambiarne una, aggiungi un'opzione al comando.
settings-language-auto = nella lingua di chi avvia la partita
settings =
    `language` Messaggi pubblici: { $language }
    `cooldown` Attesa tra due tentativi di fila in una partita di gruppo: { $cooldown } s
    `secrets` Cosa possono far indovinare i membri: { $secrets ->
        [off] niente
        [dictionary] parole del dizionario e prezzi, senza indizio né oggetto
       *[anything] qualsiasi parola o prezzo
    }
exclusion-added = { $name } non può più giocare in questo server e sparisce dalle classifiche. I suoi risultati restano salvati.
exclusion-already = { $name } è già nella lista degli esclusi.
exclusion-withheld = { $count ->
        [one] Ho fermato la partita che aveva proposto, e la soluzione resta nascosta.
       *[other] Ho fermato le { $count } partite che aveva proposto, e le soluzioni restano nascoste.
    }
exclusion-lifted = { $name } può di nuovo giocare, e ritrova tutti i suoi risultati.
exclusion-none = { $name } poteva già giocare qui.
confirm-season = Chiudere la stagione { $season } e ripartire da zero? Annuncerò il podio in questo canale. Non elimino niente: la vecchia classifica resta consultabile.
confirm-erase = Cancellare tutti i dati di questo server? Partite, match e quiz (anche quelli in corso), classifiche, pacchetti, impostazioni ed esclusioni spariranno per sempre. Annuncio quotidiano, serata giochi, ruolo di campione e risposte in chat verranno disattivati.
confirm-delete-pack = Eliminare questo pacchetto per sempre? Le partite e i quiz in corso continuano.
confirm-close-quiz = Chiudere il quiz adesso? Pubblicherò podio e soluzioni in questo canale, e i risultati non potranno più cambiare.
confirm-forget =
    Eliminare per sempre i tuoi dati da tutti i server? Spariranno ID, nomi, risultati, risposte ai quiz e serie. I tuoi tentativi restano nelle partite degli altri, senza il tuo nome.
    Tengo solo un codice illeggibile ricavato dal tuo ID, così nessuno può eliminare i dati per aggirare un'esclusione, azzerare i limiti di oggi o rigiocare una partita o un quiz.
confirmation-not-yours = Questa conferma vale solo per chi l'ha aperta, e solo dove l'ha aperta.
confirmation-stale = Questa conferma è scaduta. Usa di nuovo il comando.
done-season = La stagione { $season } è iniziata! Trovi quelle passate in { $leaderboard }.
done-erase = Ho cancellato tutti i dati di questo server.
done-delete-pack = Ho eliminato il pacchetto.
done-close-quiz = Il quiz è chiuso.
done-forget = Ho eliminato i tuoi dati. Se torni a giocare, riparti da zero.
cancelled = Annullato: non è cambiato niente.
export-server = Ecco le classifiche e le partite concluse di questo server, più match, quiz e pacchetti, se ce ne sono.
export-member = Ecco tutto quello che conservo su di te, tranne le soluzioni ancora segrete.
export-too-large = { $count ->
        [one] Un file è troppo grande per Discord, anche compresso
       *[other] I file sono troppo grandi per Discord, anche compressi
    }. Chiedine una copia a chi gestisce il bot.

## Guesses typed in the chat, and the daily post

# Discord's own names for its permissions.
permission = { $name ->
        [view-channel] Visualizzare il canale
        [send-messages] Inviare i messaggi
        [send-messages-in-threads] Inviare messaggi nei thread
        [embed-links] Incorporare i link
        [read-message-history] Leggere la cronologia dei messaggi
        [connect] Collegarsi
       *[add-reactions] Aggiungere reazioni
    }
bot-lacks = In questo canale mi { $count ->
        [one] manca un permesso: { $names }. Dammelo
       *[other] mancano dei permessi: { $names }. Dammeli
    } nelle impostazioni del canale, poi riprova.
bot-may-be-absent = Se non compaio tra i membri del server, sono stati aggiunti solo i miei comandi. Prima [invitami](<{ $link }>).
private-thread = Questo thread è privato: per leggere e scrivere devo farne parte. Menzionami qui per aggiungermi.
chat-not-everywhere = Le risposte in chat si attivano un canale alla volta. `everywhere` serve solo a disattivarle.
chat-not-allowed = Chi gestisce il bot non ha consentito le risposte in chat. Per farlo deve impostare `CHAT_GUESSES=true`.
chat-unreadable = Discord non mi lascia leggere i messaggi. Chi gestisce il bot deve attivare Message Content Intent nel portale sviluppatori, poi riavviarmi.
chat-on =
    Ora in questo canale e nei suoi thread si può rispondere in chat, durante una partita di gruppo o un duello. Ignoro tutti gli altri messaggi e non ne conservo nessuno.
    Se non accetto una risposta, aggiungo una reazione: 🔁 già provata, 🚫 già esclusa, 💱 altra valuta, 🔤 manca Ñ, Ä o simili, ⏳ troppo presto.
chat-off = D'ora in poi ignoro tutti i messaggi di questo canale. Pulsanti e comandi funzionano ancora.
chat-off-everywhere = D'ora in poi ignoro tutti i messaggi di questo server. Pulsanti e comandi funzionano ancora.
chat-on-in-parent = Questo thread dipende da { $channel }, dove le risposte in chat sono attive. Per disattivarle, usa lì questo comando.
settings-chat = { $command } Risposte in chat: { $state }
settings-chat-nowhere = in nessun canale
settings-chat-not-allowed = non consentite da chi gestisce il bot
settings-chat-unreadable = disattivate finché chi gestisce il bot non attiva Message Content Intent
post-ready = La sfida del giorno è pronta: tre parole, { $tries } tentativi per ognuna.
post-finishers = Sfide completate oggi: { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } parole · { $tries }
post-words = Le parole di ieri in { $language } erano { $words }.
post-podium = Il podio di ieri
post-players = Ieri: { $players } { $players ->
        [one] partecipante
       *[other] partecipanti
    }
post-no-podium = { $players ->
        [0] Ieri qui non ha giocato nessuno.
       *[other] Ieri qui nessuno ha trovato una parola.
    }
post-days-played = { $days ->
        [0] Giocate oggi per far partire la serie del server.
        [1] 🔥 Serie del server: 1 giorno
       *[other] 🔥 Serie del server: { $days } giorni di fila
    }
post-pause = Qui nessuno gioca la sfida del giorno da { $days } giorni, quindi metto in pausa questo annuncio. Appena qualcuno la gioca, l'annuncio torna alla solita ora.
post-schedule = in { $channel } ogni { $day ->
        [monday] lunedì
        [tuesday] martedì
        [wednesday] mercoledì
        [thursday] giovedì
        [friday] venerdì
        [saturday] sabato
        [sunday] domenica
       *[day] giorno
    } alle ore { $time } ({ $zone }), in { $language }
post-schedule-with-role = { $schedule }, menzionando { $role }
post-set-up = { $kind ->
        [night] Aprirò la lobby della serata giochi
       *[daily] Annuncerò la sfida del giorno
    } { $schedule }.
post-moved = Ogni server ha { $kind ->
        [night] una sola serata giochi, quindi non si terrà
       *[daily] un solo annuncio quotidiano, quindi non uscirà
    } più in { $channel }.
post-role-dropped = Non menzionerò più { $role }. Per mantenere la menzione, usa di nuovo il comando con `role`.
post-next = { $kind ->
        [night] Prossima serata
       *[daily] Prossimo annuncio
    }: { $time }, { $wait }.
post-late = Era in programma per { $time }: { $kind ->
        [night] partirà appena nel canale non ci saranno altri match, Discord permettendo
       *[daily] uscirà appena Discord lo permetterà
    }.
post-zone-kept = D'ora in poi il fuso del server è { $zone }, sia per l'annuncio quotidiano sia per la serata giochi.
post-ended = { $kind ->
        [night] La serata giochi settimanale è disattivata
       *[daily] L'annuncio quotidiano è disattivato
    }.
not-a-time = Non riconosco questo orario. Prova con `9`, `20:30`, `20.30` o `ore 21`, oppure `off` per disattivare.
more-than-a-time = In `at` va solo l'orario, come `20:30` o `ore 21`. Il fuso va nell'opzione `zone`, per esempio `Europe/Rome`.
not-a-zone = Non conosco questo fuso orario. Scrivi il nome inglese di una grande città vicina e scegli dall'elenco, per esempio `Europe/Rome` o `Europe/Zurich`.
role-not-mentionable = Non posso menzionare { $role }. Nelle impostazioni del ruolo attiva «Permetti a chiunque di @menzionare questo ruolo», oppure togli `role`.
role-everyone = Non menziono tutto il server. Scegli un ruolo per chi vuole il promemoria, oppure togli `role`.
settings-post = { $command } { $kind ->
        [night] Serata giochi
       *[daily] Annuncio quotidiano
    }: { $state }
settings-post-on = { $schedule }
settings-post-off = non in programma
settings-post-paused = in pausa dopo { $quiet } { $kind ->
        [night] settimane
       *[daily] giorni
    } senza partecipanti. Se qualcuno gioca prima del prossimo appuntamento, riprende { $schedule }
settings-post-channel-gone = non più in programma, perché il suo canale è stato eliminato
settings-post-forbidden = non più in programma, perché ho perso il permesso di scrivere in { $channel }. Per ripartire, usa di nuovo il comando lì
night-name = Serata giochi
night-open = 🎉 È l'ora della serata giochi! Non serve iscriversi: basta giocare un round qualsiasi.
night-started = La serata giochi è iniziata. Puoi entrare in qualsiasi round!
night-stopped = Questa serata giochi è stata annullata.
night-lapsed = Questa serata giochi non è mai iniziata.
night-who-starts = Tocca a un moderatore premere Avvia. Dopo { $minutes } minuti può farlo chiunque.
night-pause = Nessuno viene alla serata giochi da { $weeks } settimane, quindi la metto in pausa. Basta giocare un { $command } in questo canale per farla tornare alla solita ora.
champion-chosen = Dopo ogni serata giochi darò { $role } a chi vince, e lo toglierò a chi aveva vinto prima.
champion-needs-a-night = Questo server non ha ancora una serata giochi. Organizzala con { $command }.
champion-off = Non assegno più il ruolo di campione, e chi ce l'ha lo tiene. Per attivarlo, usa il comando con `role`.
settings-champion = { $command } Ruolo di campione: { $state }
settings-champion-none = nessuno
settings-champion-late = { $role }. ⚠️ Discord non ha accettato la mia ultima modifica, e ci sto riprovando.
settings-champion-failed = { $role }. ⚠️ Non posso né darlo né toglierlo. { $cause } Poi usa di nuovo il comando.
role-fault-deleted = Quel ruolo è stato eliminato. Scegline un altro.
role-fault-everyone = Quel ruolo ce l'hanno già tutti. Creane uno per chi vince.
role-fault-managed = { $role } appartiene a un bot o a un'integrazione. Crea un ruolo per chi vince.
role-fault-has-permissions = { $role } dà dei permessi, e potrebbe vincerlo chiunque. Toglili tutti nelle sue impostazioni, o scegli un altro ruolo.
role-fault-moderator-gone = Chi l'aveva scelto ha lasciato il server o ha eliminato i suoi dati, quindi un moderatore deve sceglierlo di nuovo.
role-fault-moderator-lacks = Per scegliere il ruolo di campione ti serve il permesso **Gestire i ruoli**.
role-fault-above-moderator = Puoi scegliere solo un ruolo che sta sotto il tuo. Sposta { $role } più in basso nell'elenco dei ruoli del server.
role-fault-bot-absent = Non compaio tra i membri di questo server.
role-fault-bot-lacks = Mi manca il permesso **Gestire i ruoli**.
role-fault-above-bot = { $role } deve stare sotto il mio ruolo più alto. Sposta il mio più in alto nell'elenco dei ruoli del server.
role-fault-two-factor = Per farlo questo server richiede l'autenticazione a due fattori: chi gestisce il bot deve attivarla sul suo account Discord.
role-fault-forbidden = Discord ha detto di no: mi servono **Gestire i ruoli** e un ruolo più alto di quello che assegno.
role-fault-unreachable = Discord non mi ha mandato i ruoli di questo server. Riprova tra un minuto.
role-link = [Questo link](<{ $link }>) mi dà il permesso «Gestire i ruoli». Poi il mio ruolo deve stare sopra quello di campione.
role-reason = { $change ->
        [given] Ha vinto la serata giochi settimanale
       *[taken] Ha perso il titolo di campione della serata giochi
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } ha creato un quiz: **{ $name }**
quiz-how = { $count } { $count ->
        [one] domanda
       *[other] domande
    }. Giochi una volta sola, in privato, e puoi fermarti e riprendere. Fai con calma: la velocità non conta.
quiz-spelling = È una prova di ortografia, quindi gli accenti contano.
quiz-deadline = Scadenza: { $end }.
quiz-who-sees = I punteggi li vedono tutti. { $author } e i moderatori vedono i risultati e le risposte di ogni membro.
quiz-intro = Ecco la prima domanda. Se esci, premi **Gioca** per tornare qui.
quiz-resumed = Riprendiamo da dove eravamo.
quiz-done = Hai finito questo quiz.
quiz-practice-intro = Il quiz è finito, quindi è solo allenamento. Se hai sbagliato delle domande, si parte da quelle.
quiz-question-title = Quiz · domanda { $number } di { $count }
quiz-practice-title = Allenamento · domanda { $number } di { $count }
quiz-so-far = Risolte finora: { $solved } su { $finished }
quiz-your-score = Il tuo punteggio
quiz-keep-quiet = Tieni le soluzioni per te finché il quiz non finisce, al più tardi { $end }.
quiz-practice-done = Era un allenamento: i risultati non cambiano.
quiz-results = **{ $name }**: finora { $count ->
        [0] non ha giocato nessuno
        [one] ha giocato 1 membro
       *[other] hanno giocato { $count } membri
    }. Finisce { $end }.
quiz-final-results = Il quiz **{ $name }** è finito { $end }. I risultati sono definitivi.
quiz-nobody = Non ha giocato nessuno.
quiz-nobody-solved = Nessuno ha risolto una domanda.
quiz-unfinished = Domande fatte: { $finished } su { $length }
quiz-rule = Contano le domande risolte, poi i tentativi usati per risolverle.
quiz-ended = Il quiz **{ $name }** è finito{ $count ->
        [0] { "." }
        [one] , con 1 partecipante.
       *[other] , con { $count } partecipanti.
    }
quiz-podium = Quiz · Podio
quiz-practice-now = Ora puoi premere Gioca per allenarti.
quiz-answers = Ecco le soluzioni di **{ $name }**.
quiz-report = **{ $name }**: { $count } { $count ->
        [one] partecipante
       *[other] partecipanti
    }. { $finished ->
        [0] Nessuno ha finito
        [one] 1 ha finito
       *[other] In { $finished } hanno finito
    } il quiz.
quiz-report-title = Resoconto · prima le più difficili
quiz-report-key = Chi l'ha risolta/chi ci ha provato · tentativi medi per risolverla · ✗ errore più comune
quiz-report-no-answers = Soluzioni e risposte compariranno qui a fine quiz.
quiz-report-sheet = Il file CSV ha una riga per ogni membro e domanda.
quiz-mean-tries = { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }
quiz-question = Domanda { $number }
quiz-chart = Chi l'ha risolta, tra chi ci ha provato
quiz-chart-alt = Grafico a barre. La quota di partecipanti che ha risolto ogni domanda. La più difficile è la domanda { $number }, risolta da { $solved } su { $tried }.
quiz-gone = Quel quiz non c'è più.
quiz-shared-pack = Questo pacchetto è in uso anche in un altro quiz, in un match o in una serata giochi, quindi alcune soluzioni verranno svelate. Perché la prova sia equa, dai a questo quiz un pacchetto tutto suo.
quiz-too-many = Questo canale ha già { $most } quiz aperti, il massimo. Per chiuderne uno, premi **Risultati** sotto il quiz, poi **Chiudi**.
quiz-spent = Hai giocato questo quiz prima di eliminare i tuoi dati. Potrai usarlo per allenarti quando sarà finito.
quiz-not-its-author = Può farlo solo chi ha creato il quiz, o un moderatore.
quiz-still-open = Le soluzioni restano segrete fino alla fine del quiz.
quiz-over = Quel quiz è finito e i risultati sono definitivi. Puoi ancora giocarlo per allenarti.
quiz-question-over = Hai già finito quella domanda.
quiz-by-button = Qui non c'è nessuna partita in corso. Per rispondere al quiz, premi Indovina sotto la domanda.

## Packs

pack-title = Pacchetto: { $name }
pack-label = Una parola o un oggetto con prezzo per riga
pack-placeholder =
    carbonara
    giraffa | Ha il collo lungo
    Una bici da città | 349,99 €
pack-saved = Ho salvato **{ $name }**: { $counts }.
pack-saved-undecided = Ho tenuto il testo di **{ $name }**, ma prima di usarlo devo chiederti una cosa.
pack-question = **Come devo leggere queste righe?** Ogni pulsante mostra come leggerei la prima.
pack-question-answered = Leggo queste righe come indica il pulsante con la spunta. Per cambiare, premine un altro.
reading-every-cell = { $count } parole, senza indizi
reading-words = Parola: { $word } · Senza indizio
reading-clues = Parola: { $first } · Indizio: { $second }
reading-prices = Oggetto: { $first } · Prezzo: { $second }
pack-saved-unplayable = Ho tenuto il testo di **{ $name }**, ma non ci trovo niente da giocare.
pack-words = { $count } { $count ->
        [one] parola
       *[other] parole
    }
pack-lots = { $count } { $count ->
        [one] prezzo
       *[other] prezzi
    }
pack-how-to-play = Per giocarci, sceglilo nell'opzione `theme` di { $commands }.
pack-language = Lingua delle parole: { $language }.
pack-lists = Ho letto { $count ->
        [one] 1 riga con virgole come un elenco
       *[other] { $count } righe con virgole come elenchi
    } di parole. Per dare un indizio, scrivi `parola | indizio`.
pack-cheap-lots = { $count ->
        [one] 1 oggetto costa meno di { $least }, quindi esce
       *[other] { $count } oggetti costano meno di { $least }, quindi escono
    } solo in { $command }.
pack-reading = Come l'ho letto
pack-played = Voci accettate: { $count }
pack-skipped = Voci scartate: { $count }
pack-skipped-line = Riga { $line }, «{ $quote }»: { $cause }
pack-rest-in-file = L'elenco completo è nel file allegato.
pack-bad-name = Il nome di un pacchetto deve avere da 1 a { $most } caratteri.
pack-name-taken = È già il nome di uno dei miei temi. Scegline un altro.
pack-empty = Il modulo era vuoto, quindi non ho creato nessun pacchetto.
pack-too-many = Questo server ha già { $most } pacchetti, il massimo. Per eliminarne uno, aprilo e salvalo vuoto.
pack-changed = Qualcuno ha modificato o eliminato il pacchetto dopo che l'hai aperto, quindi non ho fatto niente. Riaprilo per vedere com'è adesso.
pack-overtaken = Qualcun altro ha salvato **{ $name }** mentre lo modificavi, quindi non ho sovrascritto la sua versione. Trovi tutto il tuo testo in allegato. Premi **Modifica** per aprire la sua versione e aggiungerci le tue modifiche.
pack-your-lines = Righe presenti solo nella tua versione
pack-as-a-file = **{ $name }** è troppo lungo per il modulo, quindi eccolo come file. Modificalo, poi caricalo con l'opzione `file` di { $command }.
pack-replaced = Nel tuo file { $count ->
        [one] manca 1 riga
       *[other] mancano { $count } righe
    } della versione precedente. Te la allego, nel caso ti servisse.
pack-file-unplayable = In quel file non ho trovato niente da giocare, quindi non ho cambiato nulla. Metti una voce per riga, come `gatto | Fa le fusa` o `Una bici | 250`.
pack-file-too-large = Quel file è troppo grande. Un pacchetto può avere fino a { $entries } voci, in non più di { $lines } righe e { $kilobytes } kB. Dividilo in più pacchetti.
pack-file-not-text = Leggo solo file di testo, CSV e TSV. In Excel usa **Salva con nome**, poi **CSV UTF-8**. In Fogli Google usa **File > Scarica > CSV**. In Anki esporta le **note in testo semplice**. Da un documento, incolla l'elenco nel modulo.
pack-file-undecodable = Non riesco a leggere il testo di quel file. Salvalo di nuovo in UTF-8: in Excel usa **Salva con nome**, poi **CSV UTF-8**.
pack-file-unreachable = Non riesco a scaricare quel file, quindi non ho cambiato niente. Riprova.
flaw-header = l'ho presa per un titolo o un'intestazione.
flaw-total = l'ho presa per un totale.
flaw-undecided = aspetta la tua risposta qui sopra.
flaw-too-many = un pacchetto ha al massimo { $most } voci.
flaw-repeat = c'è già alla riga { $line }.
flaw-not-a-letter = il carattere «{ $character }» non può stare in una parola. Toglilo, o mettilo tra parentesi.
flaw-length = una parola deve avere da { $least } a { $most } lettere, non { $count }. Scrivi così: `parola | indizio`.
flaw-all-the-same = una parola deve avere almeno due lettere diverse.
flaw-clue-not-parted = scrivi così: `parola | indizio`.
flaw-price-not-parted = una parola non può contenere cifre. Per un prezzo, scrivi così: `oggetto | 4,50`.
flaw-nothing-first = manca la parola o l'oggetto. Scrivi così: `parola | indizio` o `oggetto | 4,50`.
flaw-too-many-cells = ha più colonne delle altre. Metti tra virgolette (") la cella che contiene il separatore.
flaw-open-quote = ci sono delle virgolette non chiuse. Chiudile, o toglile.
flaw-thousands-or-decimals = migliaia o decimali? Scrivi per esempio 1859 o 1,86.
flaw-one-word-or-two = una parola o due? Aggiungi una virgola, o mettila su una riga a parte.
flaw-unreadable-price = non riesco a leggere il prezzo. Scrivi un solo numero, con o senza una valuta come €, $ o £.
flaw-price-out-of-range = un prezzo deve essere maggiore di 0 e non superare { $most }.
flaw-note-too-long = un indizio o un oggetto può avere al massimo { $most } caratteri. Accorcialo.
flaw-clue-tells-word = l'indizio contiene la parola, quindi non lo mostro. Riscrivilo.
flaw-item-tells-price = il nome dell'oggetto contiene il prezzo. Toglilo dal nome.

## Reviews

review-none = Non c'è niente da analizzare finché qui non finisce una partita.
review-hidden = La soluzione di questa partita è segreta, quindi non posso analizzarla.
review-no-lots = Per i prezzi veri non c'è analisi: lì ci vuole fiuto, non basta dimezzare un intervallo.
review-no-easy = Per le partite facili non c'è analisi: i quadratini mostrano già cosa ha rivelato ogni tentativo.
review-too-long = Analizzo solo parole fino a { $most } lettere: oltre, le combinazioni sono troppe da contare.
review-no-guesses = In questa partita non ci sono risposte da analizzare.
review-title = Analisi · { $title }
review-shared = { $name } ha condiviso un'analisi.
review-found = Soluzione trovata in { $tries }.
review-not-found = { $count ->
        [0] Partita fermata senza nemmeno un tentativo.
       *[other] Soluzione non trovata dopo { $tries }.
    }
review-par-is = Giocando alla perfezione, in media ci vogliono circa { $par } tentativi.
review-robot-took = Un robot che non conosce nessuna parola ci ha messo { $tries }.
review-price-step = { $before } → { $after } { $after ->
        [one] prezzo
       *[other] prezzi
    }
review-price-sound = buona scelta
review-price-costly = costa in media { $cost } tentativi; meglio { $best }, a metà
review-price-wasted = ⚠️ 1 tentativo sprecato: già escluso
review-skipped = … e { $count } in più nel grafico …
review-par = **Strategia perfetta: { $par } tentativi**
review-par-why = È la media di chi punta sempre a metà di quello che resta.
review-choices = **Scelte: { $cost }**
review-choices-why = I tentativi in più per non aver puntato a metà dell'intervallo.
review-choices-best = Impossibile scegliere meglio.
review-choices-nearly-best = Ogni risposta era la migliore, o quasi.
review-luck = **Fortuna: { $luck }**
review-lucky = La fortuna era dalla tua: ti ha fatto risparmiare { $tries } { $tries ->
        [one] tentativo
       *[other] tentativi
    }.
review-unlucky = La sfortuna ti è costata { $tries } { $tries ->
        [one] tentativo
       *[other] tentativi
    }.
review-total = **Totale: { $tries }**
review-total-unfinished = **Totale: { $total } tentativi**
review-to-go = Hai usato { $tries }, e per finire ne servivano ancora circa { $left }.
review-word-start = Con queste lettere si fanno { $arrangements } combinazioni{ $words ->
        [0] { "" }
        [one] , e solo 1 è una parola
       *[other] , e { $words } sono parole
    }. Ecco quante ne restavano dopo ogni tentativo.
review-word-step = Ancora { $arrangements } { $arrangements ->
        [one] combinazione
       *[other] combinazioni
    }{ $words ->
        [0] { "" }
        [one] , 1 parola
       *[other] , { $words } parole
    }
slip-kept-a-wrong-letter = { $earlier } non aveva lettere al posto giusto, ma qui la sua { $letter } resta dov'era
slip-kept-too-many = { $earlier } aveva solo { letters-placed }, ma qui ne restano ferme { $kept }
slip-kept-too-few = { $earlier } aveva { letters-placed }, ma qui { $kept ->
        [0] si spostano tutte
        [1] ne resta ferma solo una
       *[other] ne restano ferme solo { $kept }
    }
slip-hint = L'aiuto diceva che la { $position }ª lettera è una { $letter }
review-field = { $count ->
        [one] Come ha giocato l'unica persona in gara.
       *[other] Come hanno giocato le { $count } persone in gara.
    }
review-racer-word = { $count ->
        [0] nessuno sprecato
        [one] 1 sprecato
       *[other] { $count } sprecati
    }
review-racer-price = scelte { $cost } · fortuna { $luck }
review-racer-not-found = niente da fare dopo { $tries }
review-field-key = { $kind ->
        [anagram] Un tentativo è sprecato se un risultato precedente lo aveva già escluso.
       *[prix] Scelte: i tentativi in più per aver puntato lontano dalla metà; 0 è perfetto. Fortuna: i tentativi che il caso ha aggiunto (+) o tolto (−).
    }
advice-stay-in-range = Guarda l'intervallo prima di rispondere: al tentativo { $at }, il prezzo { $size ->
        [1] poteva essere solo { $low }
       *[other] era per forza tra { $low } e { $high }
    }.
advice-aim-for-the-middle = Il tentativo { $at } è quello che è costato di più. Punta a metà: { $best } avrebbe escluso metà dei prezzi in ogni caso.
advice-long-shot = L'ultimo azzardo ha pagato! Di solito però si fa prima puntando a metà: qui era { $best }.
advice-stop-counting = Hai provato a piccoli passi ({ $example }…), ma così escludi pochi prezzi. Punta invece a metà di quello che resta: avresti giocato { $halving }. In tutto { $tries }, e non ne servono mai più di { $worst }.
advice-keep-halving = Continua così! Dimezzare l'intervallo è la strategia migliore che ci sia.
advice-check-earlier = Confronta ogni risposta con i risultati precedenti: il tentativo { $at } non poteva essere la parola giusta.
advice-look-for-the-word = Cerca una parola vera compatibile con i risultati: prima del tentativo { $at } ne restava una sola.
advice-look-for-the-only-word = Cerca subito una parola vera, magari aiutandoti con Mescola: queste lettere ne formano una sola.
advice-hint-told-nothing = Tieni gli aiuti per quando ti blocchi: dai risultati precedenti si capiva già dove andava la lettera del tentativo { $at }.
advice-keep-checking = Nessun tentativo sprecato: erano tutti compatibili con i risultati precedenti. Continua così!
advice-first-try = Al primo colpo! Meglio di così non si può.
advice-try-real-words = Nessun tentativo sprecato. La prossima volta parti da parole vere o da desinenze comuni, per fare prima.

## Simulations

strategy-name = { $strategy ->
        [bisect] Bisezione
       *[random] A caso
    }
simulation-heading = Il computer gioca { $games } { $games ->
        [one] partita
       *[other] partite
    }, con prezzi da 1 a { $upto }{ $max ->
        [0] { "" }
        [1] { " " }e un solo tentativo
       *[other] { " " }e al massimo { $max } tentativi
    }.
simulation-title = Simulazione
simulation-first-game = **La prima partita**
simulation-games = **Prezzo (e tentativi) di ogni partita**
simulation-first-games = **Prezzo (e tentativi) delle prime { $count } partite**
simulation-lost-mark = ✗ indica una partita persa.
simulation-sample-title = **{ $strategy }**, su un campione di { $games } { $games ->
        [one] partita
       *[other] partite
    }
simulation-summary = Tentativi: { $mean } in media, { $worst } nel caso peggiore. Vittorie: { $won }%.
simulation-seed = Per rigiocare queste partite: `seed:{ $seed }`
simulation-theory-title = **Cosa dice la teoria.** Riesci a prevederlo?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Ogni tentativo dimezza l'intervallo, quindi il caso peggiore è log2({ $upto }) = { $log }, arrotondato per eccesso: { $worst } tentativi bastano sempre.
simulation-exact-logarithm = Ogni tentativo dimezza l'intervallo: dopo log2({ $upto }) = { $log } tentativi resta al massimo un prezzo, e ne serve un altro per dirlo. Il caso peggiore è { $worst }.
over-budget = Sono troppi calcoli in una volta. Porta `games` a { $games } o meno, oppure abbassa `upto`.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Combinazioni ancora possibili
       *[prix] Prezzi ancora possibili
    }
chart-left-alt = Grafico a linee. { $title }: da { $first } a { $last } in { $tries }. { $name }: fino a 1 in { $others }.
chart-tries = Tentativi
chart-played = Questa partita
chart-bisection = Sempre a metà
chart-robot = Robot
chart-games = { $games } { $games ->
        [one] partita
       *[other] partite
    }, per numero di tentativi
chart-games-alt = Istogramma delle partite per tentativi. { $strategy }: { $mean } in media, { $worst } nel caso peggiore, { $lost } { $lost ->
        [one] persa
       *[other] perse
    }.
chart-lost = perse
chart-spread = { $game } · vittorie per tentativi usati
chart-spread-alt = Grafico a barre. { $game }. { $bars }.
chart-calendar = Ultime { $weeks } settimane · un pallino per parola trovata
chart-calendar-alt = Calendario delle sfide del giorno. { $days }. Parole trovate: { $solved }.
chart-weekdays = lun mar mer gio ven sab dom
podium-alt = Podio. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] Primo
        [2] Secondo
       *[3] Terzo
    } posto: { $names }, con { $score }.
podium-tied = { $count } ex aequo
podium-wins = { $wins } { $wins ->
        [one] vittoria
       *[other] vittorie
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Indovina parole e prezzi, per conto tuo o con tutto il canale.
help-title = A cosa vuoi giocare?
help =
    🔤 **Trova la parola** dalle sue lettere mescolate. Hai 7 tentativi, e ti dico quante lettere sono al posto giusto.
    ✅ **Parola facile:** come sopra, ma ti mostro anche quali.
    🏷️ **Quanto costa?** Trova il prezzo vero di console, auto e altro, a colpi di «troppo alto» e «troppo basso».
    ⏱️ **Match:** round a tempo di parole e prezzi, in cui chiunque può fare punti.
    📅 **Sfida del giorno:** tre parole al giorno, uguali per tutti. Le tue risposte le vedi solo tu.
    🏆 **Classifica:** chi è in testa qui. Le tue statistiche sono in { $stats }.

    🎲 In { $anagram-start } e { $prix-start } trovi temi, duelli e gare.
    🤫 Fai indovinare un tuo segreto con { $anagram-set } o { $prix-set }.
    🎓 Insegnanti e moderatori possono creare un { $quiz }.
help-support = Per segnalare un problema: { $url }
help-no-support = Per segnalare un problema, avvisa un moderatore o chi gestisce il bot.
rules-heading = Ecco le regole nel dettaglio.
rules =
    { "**" }Come si gioca**
    - Inizia con { $anagram-start } o { $prix-start }. Aggiungi `opponent` per un duello, o `mode` per una gara in cui ognuno ha i suoi tentativi.
    - Aggiungi `easy` per vedere quali lettere sono al posto giusto, o `theme` per giocare con animali, paesi, prezzi veri o un pacchetto del server.
    - Rispondi con il pulsante, { $anagram-guess } o { $prix-guess }. { $anagram-status } e { $prix-status } mostrano il tabellone.
    - Se il tabellone lo dice, puoi rispondere in chat. Se non accetto la risposta, aggiungo una reazione: 🔁 già provata, 🚫 già esclusa, 💱 altra valuta, 🔤 manca Ñ, Ä o simili, ⏳ troppo presto, ⚠️ non salvata.
    - Quando la parola la pesco io, un'altra parola vera con le stesse lettere non costa tentativi.
    - Mescolare è gratis. { $anagram-hint } costa un tentativo, e una partita di gruppo ha solo due aiuti.
    - { $anagram-stop } e { $prix-stop } fermano la partita, se il segreto è tuo o se giochi solo tu. Se nessuno gioca da 10 minuti, può fermarla chiunque.
    - Alla fine, { $anagram-review } e { $prix-review } ti aiutano a migliorare. { $prix-simulate } mostra come gioca il computer.

    { "**" }Match**
    - { $match } apre una lobby, dove chiunque può portare un segreto. Puoi entrare in qualsiasi round: premi Indovina.
    - Trovare la parola o stimare il prezzo con un margine del 10% vale 5 punti. I primi tre, o i tre più vicini, ne prendono 3, 2 e 1 in più.
    - Aggiungi `teams` per giocare a squadre. Da Gestisci, chi apre un match può metterlo in pausa, saltare un round o fermarlo.
    - Con { $manage-night }, un moderatore ne fa una serata giochi settimanale.

    { "**" }Classifiche**
    { $leaderboard } mostra chi è in testa in partite, sfide del giorno e match, e { $stats } le tue statistiche.
    - Sono solo allenamento: parole facili, prezzi veri, pacchetti, temi con `length`, parole con meno di 5 lettere e prezzi con un massimo sotto 1.000.
    - Dopo { $cap } vittorie in un giorno sui segreti di uno stesso membro, le altre contano solo se rispondono almeno tre persone.
    - Dopo { $wins } vittorie entri anche nella classifica per tentativi, con `sort`. Lì contano solo le partite in cui pesco io la soluzione, anche perse o abbandonate, esclusi temi e gare.
    - In { $daily } vale solo la tua prima sfida del giorno, e una parola non trovata conta come 7 tentativi.
    - Nei match contano i rivali battuti. Un match vale dopo 5 round conclusi, tranne che per chi lo ferma.

    { "**" }I tuoi dati**
    { $privacy-export } mostra quello che conservo, e { $privacy-delete } lo elimina.

## The console

console-no-token = Manca DISCORD_TOKEN, quindi questa è la console. Il README spiega come portare il bot su Discord.
console-player = Giocatore
console-welcome =
    { "**" }Devinette.** Prova `/prix start` o `/anagram start`, poi scrivi direttamente le tue risposte.
    `/press 2` preme un pulsante, `/help` spiega il resto e `/quit` esce.
console-help =
    { "**" }Nella console**
    Per rispondere basta scrivere `500` o `giardino`. Tab completa un comando.
    `/press 2`, `[2]` o `/press aiuto` preme un pulsante.
    `/as NOME` cambia giocatore, e `/mod` gli dà o toglie i permessi di moderazione.
    `/channel NOME` cambia canale, e `/dm` apre o chiude la chat privata con il bot.
    `/skip` salta alla prossima scadenza di un match, e `/skip 20` avanza di 20 secondi.
    `/lang en` cambia lingua, e `/quit` esce.
console-usage = Si scrive così: `{ $usage }`
console-reveal = (Invio per svelare)
console-secret-on-the-line = Scrivi il comando senza il segreto: te lo chiedo subito dopo, senza mostrarlo. Le opzioni vanno scritte con il nome, come `max:5`.
console-unknown = Questo comando non esiste. Trovi l'elenco con `/help`.
console-family = Scegli tra { $commands }.
console-discord-only = Questo comando funziona solo su Discord.
console-no-button = Sul tuo schermo questo pulsante non c'è.
console-private = (lo vede solo { $name })
console-field = { $label } ›
console-large-field = { $label }. Per finire, scrivi una riga con solo un punto.
console-secret-field = { $label } (testo nascosto) ›
console-in = tra { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = tra { $seconds } s
console-no-match = Qui non c'è nessun match in corso. `/match` ne apre uno, o riprende quello che hai lasciato. `/skip 60` avanza comunque di un minuto.
console-match-waiting = Il match sta aspettando il database: { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
