### The bot's messages in German.

## Numbers, dates and money

number = { $value }
number-group = { "." }
number-decimal = ,
date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
list = { $first } und { $last }
# SIGN is a bare $ where that may be a peso, and PESO a peso of no named country.
money = { $amount } { $currency ->
        [EUR] €
        [CAD] CA$
        [GBP] £
        [CHF] CHF
        [FRF] Francs
        [JPY] ¥
        [INR] ₹
        [BRL] R$
        [MXN] MX$
        [ARS] AR$
        [COP] CO$
        [CLP] CL$
        [PEN] S/
        [PESO] Pesos
        [DEM] DM
        [ITL] Lire
        [ESP] Peseten
        [SIGN] $
       *[USD] $
    }
in-currency = in { $currency ->
        [EUR] Euro
        [CAD] kanadischen Dollar
        [GBP] Pfund
        [CHF] Schweizer Franken
        [FRF] Francs
        [JPY] Yen
        [INR] Rupien
        [BRL] Real
        [MXN] mexikanischen Pesos
        [ARS] argentinischen Pesos
        [COP] kolumbianischen Pesos
        [CLP] chilenischen Pesos
        [PEN] Soles
        [PESO] Pesos
        [DEM] D-Mark
        [ITL] Lire
        [ESP] Peseten
        [SIGN] $
       *[USD] Dollar
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagramm
       *[prix] Preis
    }
game-ordinal = Spiel { $number }
game-title = { $game } · { game-ordinal }
tries = { $count } { $count ->
        [one] { try-noun }
       *[other] Versuche
    }
try-noun = Versuch
erased-item = Artikel eines Ex-Mitglieds
former-player = Ex-Mitglied
range = Zwischen { $low } und { $high }
range-one = Es bleibt nur { $price }
range-above = Mehr als { $low }
range-below = Weniger als { $high }
too-high = zu hoch
too-low = zu niedrig
right-price = richtig!

## Buttons

button-guess = Raten
button-shuffle = Mischen
button-hint = Joker (1 Versuch)
button-my-tries = Meine Versuche
button-all-tries = Alle Versuche
button-stop = Beenden
button-reveal = Beenden & auflösen
button-hide = Verdeckt beenden
button-give-up = Aufgeben
button-again = Noch mal
button-review = Analyse
button-review-word = Analyse { $number }
button-definition = Bedeutung
button-definition-of = Bedeutung: { $word }
button-share = Teilen
button-daily = Tagesrätsel spielen
button-start-anagram = 🔤 Wort finden
button-start-easy = ✅ Leichtes Wort
button-start-real-price = 🏷️ Echten Preis raten
button-start-match = ⏱️ Match
button-home-daily = 📅 Tagesrätsel
button-leaderboard = 🏆 Rangliste
button-rules = Alle Regeln
button-use-draft = Mein Wort nehmen
button-type-another = Anderes Wort
button-full-leaderboard = Ganze Rangliste
button-all-leaderboards = Alle Ranglisten
button-previous = Zurück
button-next = Weiter
button-new-season = Neue Saison starten
button-erase = Alles löschen
button-forget = Meine Daten löschen
button-start = Start
button-bring-word = Wort mitbringen
button-bring-lot = Preis mitbringen
button-change = Ändern
button-points = Alle Punkte
button-manage = Verwalten
button-pause = Pause
button-resume = Fortsetzen
button-skip = Überspringen
button-drop = Nr. { $number } streichen
button-refuse-secrets = Keine eigenen Rätsel
button-accept-secrets = Eigene Rätsel erlauben
button-edit = Bearbeiten
button-delete-pack = Paket löschen
button-play = Spielen
button-results = Ergebnisse
button-answers = Lösungen
button-report = Bericht
button-close = Schließen
button-close-quiz = Quiz schließen
button-cancel = Abbrechen

## The board

board-withheld = Die Mods haben dieses Spiel beendet.
board-same-letters = Gleiche Buchstaben: { $words }
board-price = Preis: { $price }
board-setter = { $kind ->
        [anagram] Wort
       *[prix] Preis
    } von { $name }
board-note = { $kind ->
        [anagram] Hinweis
       *[prix] Artikel
    }: { $note }
board-theme = Thema: { $theme }
board-duel = Duell: Nur { $name } darf raten
board-chat = { $kind ->
        [anagram] Du kannst dein Wort direkt in den Chat schreiben.
       *[prix] Du kannst deinen Tipp direkt in den Chat schreiben, als ganze Zahl.
    }
board-chat-idle = Seit { $minutes } Minuten hat niemand gespielt. Rate einmal per Button, dann geht es auch im Chat wieder.
board-race = Rennen: Wer es zuerst löst, gewinnt.
board-easy = Leichtes Spiel: Bei { $placed } steht der Buchstabe richtig, bei { $misplaced } gehört er woandershin.
board-earlier = { $count } { $count ->
        [one] früherer Versuch
       *[other] frühere Versuche
    }
board-free = gratis
board-more-racers = und { $count } weitere
board-most-tries = Auch ohne Limit ist nach { $count } Versuchen Schluss.
board-no-limit = Beliebig viele Versuche
board-tries-each = { $tries } pro Person
board-tries-left = { $count ->
        [0] Keine Versuche mehr
       *[other] Noch { $tries }
    }
board-word-language = Ein Wort auf { $language }
board-not-in-dictionary = Dieses Wort steht nicht in meinen Wörterbüchern.
board-odds = Gewinnchance bei perfektem Spiel: { $percent } %
board-tolerance = Wer höchstens { $percent } % danebenliegt, gewinnt.
board-tolerance-or-nearest = Wer höchstens { $percent } % danebenliegt oder die nächstliegende ganze Zahl trifft, gewinnt.
board-letters-hidden = Schreib das gesuchte Wort. Umlaute, ß und Akzente zählen. Nach { $count } Fehlversuchen siehst du die Buchstaben.
board-accents-count = Umlaute, ß und Akzente zählen.
board-wrong-accents = Umlaut, ß oder Akzent falsch
board-practice = Training: Dieses Spiel zählt nicht für die Rangliste.
play-hint = Joker: Der { $position }. Buchstabe ist ein **{ $letter }**

## A game's messages

opening = { $name } hat Spiel { $number } gestartet.
opening-race = { $name } hat ein Rennen gestartet! Alle haben ihre eigenen Versuche.
opening-duel = { $name } fordert { $opponent } heraus!
opening-word = Finde das Wort: { $letters }
opening-price = Finde den Preis zwischen 1 und { $upto }.
opening-lot = Finde den Preis: { $lot }
secret-set = Dein { $kind ->
        [anagram] Wort ist im Spiel. Es
       *[prix] Preis ist im Spiel. Er
    } bleibt bis zum Ende geheim.
letters-placed = { $placed } { $placed ->
        [one] Buchstabe steht
       *[other] Buchstaben stehen
    } richtig
challenge-muted = Dein Gegenüber hat deine letzte Herausforderung nicht angenommen, deshalb gab es diesmal keinen Ping.
verdict-word = Versuch { $number } · { $name }: { $guess }, { letters-placed }
verdict-free = { $name }: { $guess }, { letters-placed }
verdict-free-why = Das Wort gibt es, aber meins ist es nicht. Der Versuch geht aufs Haus!
verdict-accents = Versuch { $number } · { $name }: { $guess }. Fast! Achte auf Umlaute, ß und Akzente.
verdict-length = Mein Wort hat { $count } Buchstaben.
verdict-hint = Versuch { $number } · { $name } nimmt einen Joker: Der { $position }. Buchstabe ist ein { $letter }
verdict-too-high = Versuch { $number } · { $name }: { $guess }. Zu hoch
verdict-too-low = Versuch { $number } · { $name }: { $guess }. Zu niedrig
verdict-go-lower = , versuch's mit weniger ⬇️
verdict-go-higher = , versuch's mit mehr ⬆️
verdict-other-word = Das Wort gibt es, aber gesucht ist ein anderes.
found-word = 🏆 **{ $name }** hat das Wort gefunden: { $word }
found-price = 🏆 **{ $name }** hat den Preis gefunden: { $price }
found-near-price = 🏆 **{ $name }** ist mit { $guess } nah genug dran. Der genaue Preis: { $price }
won-word = Stark! Im { $count }. Versuch gewonnen.
lost-word = Keine Versuche mehr! Das Wort war { $word }.
won-price = Stark! Im { $count }. Versuch gewonnen.
lost-price = Keine Versuche mehr! Der Preis war { $price }.
racer-out = Du hast keine Versuche mehr. Das Rennen läuft noch, also bleibt die Lösung geheim.
worth-past-cap = Dieses Spiel zählt nicht: Nach { $cap } Siegen am Tag mit Rätseln von { $setter } ist der Rest nur zum Spaß.
worth-void = Dieses Spiel zählt nicht.
worth-dropped = Vor dem ersten Versuch beendet: Das kostet { $name } einen Versuch in der Rangliste nach Versuchen.
stopped = { $name } hat das Spiel beendet.
gave-up = { $name } hat aufgegeben.
answer-word = Das Wort war { $word }.
answer-price = Der Preis war { $price }.
answer-withheld = Die Lösung bleibt geheim.
for-moderator-only = Das siehst nur du.
status-live = Spiel { $number } läuft.
shuffled = Neu gemischt: { $letters }
ended-won = { $name } hat Spiel { $number } gewonnen ({ $tries }).
ended-lost = Niemand hat Spiel { $number } gelöst.
ended-stopped = Spiel { $number } wurde vorzeitig beendet.
ended-withheld = Die Mods haben Spiel { $number } beendet.

## Forms. A title or a label takes 45 characters at most.

form-letters = Buchstaben: { $letters }
form-word-placeholder = Dieselben Buchstaben, richtig sortiert
form-price-placeholder = Dein Preis
form-secret-title = { $kind ->
        [anagram] Wort vorgeben
       *[prix] Preis vorgeben
    }
form-secret = { $kind ->
        [anagram] Geheimes Wort, 3 bis 10 Buchstaben
       *[prix] Geheimer Preis, 1 bis { $upto }
    }
form-secret-placeholder = Das siehst nur du
form-note = { $kind ->
        [anagram] Hinweis
       *[prix] Artikel
    } (optional)
form-note-placeholder = Das sehen alle
form-max-tries = Versuche, 1 bis { $most } (leer: kein Limit)
form-max-tries-placeholder = Kein Limit
draft-kept = Wort gespeichert! Es verfällt { $expiry }. Mit { $set } bringst du es in einem Kanal ins Spiel, ohne dass es auf deinem Bildschirm auftaucht.
draft-offer = Du hast mir per DM ein Wort geschickt. Willst du es nehmen?

## Refusals

how-to-start = Starte ein Spiel mit { $start } oder gib mit { $set } selbst etwas vor.
none-live = Hier läuft gerade kein Spiel.
already-live = Hier läuft schon ein Spiel. Spiel unten mit oder starte ein neues in einem anderen Kanal oder Thread.
game-over = Das Spiel ist vorbei.
too-late = Richtig, aber knapp zu spät!
game-gone = Das Spiel gibt es hier nicht mehr.
already-shared = Das wurde in diesem Kanal schon geteilt.
unknown-request = Das kenne ich nicht. { $help } zeigt, was ich kann.
bad-option = Die Option `{ $name }` fehlt oder ist ungültig.
word-several = Nur ein Wort, ohne Leerzeichen.
word-not-a-letter = „{ $character }“ ist kein Buchstabe von A bis Z. Umlaute, ß und Akzente sind okay.
word-length = Ein Wort braucht { $least } bis { $most } Buchstaben, dieses hat { $count }.
word-all-the-same = Ein Wort braucht mindestens zwei verschiedene Buchstaben, sonst gibt es nichts zu mischen.
price-not-a-number = Das ist keine Zahl. Gib den Preis in Ziffern ein, etwa 214.
price-fraction = Preise sind ganze Zahlen, ohne Cent.
upto-with-theme = Die Artikel eines Themas haben ihre eigenen Preise, deshalb geht `upto` nicht zusammen mit `theme`. Lass eins davon weg.
price-other-currency = Hier wird { $in_currency } geraten, und ich rechne nicht um. Gib deinen Tipp { $in_currency } ab.
price-thousands-or-decimals = Tausender oder Nachkommastellen? Schreib Tausender ohne Trennzeichen, etwa 1859.
price-as-read = Ich habe ||{ $price }|| verstanden.
price-out-of-range = Der Preis muss zwischen 1 und { $upto } liegen.
bad-tries = Gib bei den Versuchen eine Zahl von 1 bis { $most } ein, oder lass das Feld leer, um ohne Limit zu spielen.
too-long = Das ist zu lang: höchstens { $most } Zeichen.
note-tells = { $kind ->
        [anagram] Dein Hinweis enthält das Wort (vielleicht in einem anderen versteckt) und würde es
       *[prix] Der Name des Artikels enthält den Preis und würde ihn
    } verraten.
no-draft = Dein Wort ist verfallen oder wurde schon gespielt. Gib mit { $set } ein neues ein.
bots-do-not-play = Bots können nicht mitspielen.
opponent-self = Du kannst dich nicht selbst herausfordern.
opponent-in-race = Ein Rennen ist für alle offen, deshalb geht `opponent` hier nicht.
opponent-excluded = Dieses Mitglied darf auf diesem Server nicht mitspielen.
nobody-else-here = Hier ist sonst niemand, der raten könnte. Probier es in einem Kanal.
duel-next-setter = Das nächste Rätsel gibt { $name } vor.
duel-not-yours = Nur die beiden aus diesem Duell können eine Revanche starten.
no-other-order = Anders kann ich diese Buchstaben nicht mischen.
secrets-off = Auf diesem Server können Mitglieder keine eigenen Rätsel vorgeben. Nimm `start`, dann suche ich eins aus.
secrets-dictionary = Dieser Server erlaubt nur Wörter aus dem Wörterbuch, und das hier kenne ich nicht.
secrets-slur = Dieser Server erlaubt keine Beleidigungen als geheimes Wort. Nimm bitte ein anderes.
secrets-no-note = Dieser Server erlaubt keine Hinweise oder Artikelnamen.
excluded = Die Mods haben dich von den Spielen auf diesem Server ausgeschlossen.
left-game = Du hast während dieses Spiels deine Daten gelöscht und bist deshalb raus. Beim nächsten kannst du wieder mitmachen.
foul-own-secret = { $kind ->
        [anagram] Das Wort
       *[prix] Der Preis
    } ist von dir, also lass die anderen raten!
foul-not-the-opponent = Das ist ein Duell: Nur { $name } darf raten.
foul-foreign-letter = In diesem Wort gibt es kein „{ $letter }“.
foul-own-letter = In diesem Wort steckt ein „{ $letter }“, und „{ $plain }“ gilt nicht als Ersatz. Das kostet keinen Versuch.
foul-spell-it-out = Kein „{ $letter }“ auf deiner Tastatur? Dann schreib „{ $spelled }“.
foul-letter-overused = Das „{ $letter }“ kommt in diesem Wort nur { $count ->
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    } vor.
foul-wrong-length = Dein Tipp braucht { $expected } Buchstaben, nicht { $given }.
foul-repeat = { $kind ->
        [anagram] Dieses Wort
       *[prix] Dieser Preis
    } war schon dran und kostet deshalb keinen Versuch.
foul-ruled-out = Diesen Preis hat schon jemand anderes ausgeschlossen, er kostet also keinen Versuch.
    { $range }.
foul-too-soon = Ihr teilt euch die Versuche: Lass mal die anderen ran oder warte { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
foul-no-hint-left = Keine Joker mehr: In diesem Spiel gibt es nur { $count }.
foul-hint-last-try = Ein Joker kostet einen Versuch, und das ist der letzte. Heb ihn dir zum Raten auf!
foul-hint-would-solve = Noch ein Joker würde das Wort verraten.
foul-not-yours-to-stop = Damit würdest du anderen das Spiel verderben. Spielt niemand weiter, darfst du es { $until } beenden. Mods können das jederzeit.
reveal-or-hide = Spiel beenden und allen { $kind ->
        [anagram] das Wort
       *[prix] den Preis
    } zeigen? Ist die Lösung anstößig, beende es verdeckt: Dann siehst nur du sie.
foul-not-yours-to-hide = Verdeckt beenden können nur Mods, und nur bei Rätseln von anderen.
crowded = Ich habe gerade viel zu tun. Probier es in ein paar Sekunden noch mal.
one-at-a-time = Ich sitze noch an deiner letzten Anfrage. Probier es wieder, sobald die Antwort da ist.
slow-down = Nicht so schnell! Probier es in ein paar Sekunden noch mal.
fault = Sorry, bei mir ist etwas schiefgelaufen, und nichts wurde gespeichert. Probier es bitte noch mal. Fehlercode: `{ $reference }`
form-too-late = Ich habe das Formular nicht schnell genug geöffnet. Probier es bitte noch mal.
unreadable-request = Sorry, ich konnte nicht lesen, was Discord mir geschickt hat, und habe nichts gespeichert. Wenn das wieder passiert, sag dem Bot-Host Bescheid.
blocked = { $cause ->
        [permission] Ich darf meine Nachricht in diesem Kanal nicht zeigen.
       *[filter] Der Filter dieses Servers hat meine Nachricht blockiert, vielleicht wegen eines Namens oder Wortes darin.
    } Was gespielt wurde, zählt trotzdem. Den Spielstand zeigt `/anagram status` oder `/prix status`.
blocked-in-public = { $cause ->
        [permission] Ich darf diese Nachricht hier nicht posten, deshalb siehst nur du sie.
       *[filter] Der Filter dieses Servers hat diese Nachricht blockiert, deshalb siehst nur du sie.
    }
blocked-in-part = { $cause ->
        [permission] Den Rest dieser Nachricht darf ich hier nicht zeigen.
       *[filter] Der Filter dieses Servers hat den Rest dieser Nachricht blockiert, vielleicht wegen eines Namens oder Wortes darin.
    }
upload-refused = Discord hat { $count ->
        [one] die Datei
       *[other] die Dateien
    } zu dieser Nachricht abgelehnt: { $cause ->
        [restricted] Uploads sind auf diesem Server eingeschränkt.
       *[size] Der Upload ist zu groß.
    }
maybe-not-posted = Ich weiß nicht, ob das im Kanal angekommen ist. Hier ist eine Kopie für dich.
posted-later = In diesem Kanal ist viel los. Die anderen sehen das spätestens in einer Minute.
not-posted = In diesem Kanal ist zu viel los, deshalb siehst das nur du.
deferred-done = Erledigt: Die Antwort steht im Kanal.

## Themes

theme-list = Themen
theme-unknown = Das Thema kenne ich nicht. Nimm eins von diesen.
theme-in-use = Das Paket läuft gerade in einem Quiz, Match oder Spieleabend, und ein Spiel würde die Lösungen verraten. So lange können nur Mods etwas damit starten.
theme-nothing-for = Das Thema hat keine { $kind ->
        [anagram] Wörter
       *[prix] Preise
    }. Nimm eins von diesen.
theme-only-cheap-lots = In diesem Thema liegen alle Preise unter { $least }, zu wenig zum Raten mit ganzen Zahlen. Spiel es mit { $command }, da zählt jeder Cent.
theme-no-such-length = Das Thema hat kein Wort mit { $asked } Buchstaben, nur welche mit { $lengths }. Du kannst `length` auch weglassen.

## The daily puzzle

daily-name = Tagesrätsel
daily-title = Tagesrätsel · { $date } · { $language }
daily-word-title = Tagesrätsel · Wort { $number } von { $count }
daily-intro = Drei Wörter, je { $tries } Versuche. Alle bekommen heute dieselben.
daily-done = Du bist mit dem Tagesrätsel durch.
daily-helped = Den ersten Buchstaben schenke ich dir.
daily-given-up = Dafür werden { $tries } Versuche angerechnet.
daily-unranked = Ohne Wertung: Nur dein erstes Tagesrätsel am Tag zählt.
daily-no-streak = Ohne einen einzigen Tipp zählt dieses Rätsel nicht für deine Serie.
grid-found = { $count ->
        [1] auf Anhieb!
       *[other] im { $count }. Versuch
    }
grid-given-up = aufgegeben
grid-missed = nicht gefunden
grid-key = { $moons } Je voller der Mond, desto mehr Buchstaben standen richtig.
daily-totals = { "**" }{ $solved }/{ $count } Wörter** · { $tries } · { $time }
daily-streak = Serie: { $streak } { $streak ->
        [one] Tag
       *[other] Tage
    }
daily-rank = Heute auf diesem Server: Platz { $rank } von { $players }
daily-players = Heute auf diesem Server dabei: { $players } { $players ->
        [one] Person
       *[other] Leute
    }
daily-next = Nächstes Tagesrätsel { $next }
daily-shared = { $name } hat das Tagesrätsel gespielt.
daily-over = Dieses Tagesrätsel ist seit Mitternacht vorbei. Ein neues wartet schon.
daily-by-button = Hier läuft gerade kein Spiel. Das Tagesrätsel hat seinen eigenen Button „Raten“.
daily-word-over = Mit diesem Wort bist du schon durch.
daily-spent = Du hast das Tagesrätsel geöffnet, bevor du deine Daten gelöscht hast. Das nächste kommt { $next }.
daily-still-secret = Diese Analyse verrät eins der heutigen Wörter. Teilen kannst du sie, wenn der Tag vorbei ist, also { $end }.

## Matches

match-name = Match
points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
lobby-open = { $name } hat ein Match eröffnet! Anmelden muss sich niemand: Spielt einfach mit.
lobby-open-alone = Hier ist dein Match. Leg los, wenn du so weit bist!
lobby-started = Das Match von { $name } läuft. Ihr könnt in jeder Runde einsteigen!
lobby-stopped = Das Match von { $name } wurde abgesagt.
lobby-lapsed = Das Match von { $name } wurde nie gestartet.
lobby-format = { "**" }{ $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }** à { $seconds } s · { $games ->
        [anagram] Wörter
        [prix] Preise
       *[mixed] Wörter und Preise
    }
lobby-language = Wörter auf { $language }
lobby-scoring = { $kind ->
        [anagram] 🔤 Wort finden: **{ $points } Punkte**. Die ersten drei bekommen { $bonuses }.
       *[prix] 🎯 Preis auf { $percent } % genau schätzen: **{ $points } Punkte**. Die besten drei bekommen { $bonuses }.
    }
lobby-bring = 🎁 Bring ein eigenes Rätsel für die anderen mit: Löst es jemand, bekommst du { $points } Punkte.
lobby-brought = Schon mitgebracht ({ $count }/{ $rounds }): { $names }
lobby-brought-too-many = Schon mitgebracht ({ $count }, ich lose { $rounds } aus): { $names }
lobby-who-starts = Los geht's, sobald { $name } auf „Start“ drückt. Nach { $minutes } Minuten dürfen das alle.
lobby-closes = Die Lobby schließt { $end }.
lobby-secrets-refused = Die Spielleitung lässt in diesem Match keine eigenen Rätsel zu.
lobby-confirm-stop = Dieses Match absagen? Die mitgebrachten Rätsel werden gelöscht.
team-name = { $team ->
        [red] Team Rot
        [blue] Team Blau
        [green] Team Grün
       *[yellow] Team Gelb
    }
lobby-teams = 👥 Such dir ein Team aus, sonst kommst du ins kleinste. Pro Runde bekommt ein Team den Punkteschnitt seiner Mitglieder.
lobby-team-count = { $count } Teams
lobby-roster = { $count ->
        [0] { $team }: noch niemand
       *[other] { $team } ({ $count }): { $names }
    }
team-picked = Du bist in **{ $team }**. Bis zum Start kannst du noch wechseln.
teams-alone = Für Teams braucht es mehr Leute. Eröffne das Match auf einem Server oder in einer Gruppen-DM.
brought = Dein { $kind ->
        [anagram] Wort ist dabei. Es
       *[prix] Preis ist dabei. Er
    } bleibt bis zum Ende seiner Runde geheim.
brought-instead = Dein { $kind ->
        [anagram] Wort
       *[prix] Preis
    } ist dabei und ersetzt dein bisheriges Rätsel.
round-title = Runde { $number } von { $count }
round-lot = Schätz den Preis: { $lot }
round-bringer = 🎁 Mitgebracht von { $names }
round-ends = ⏱️ Endet { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Abgegeben:
    } { $names }
round-sealed = Eine verdeckte Schätzung pro Person, auch mit Cent. Du kannst sie bis zum Schluss ändern.
round-over = Die Runde ist vorbei.
round-too-late = Zu spät: Die Runde ist vorbei.
round-paused = Das Match ist pausiert, ich nehme gerade keine Tipps an. Spätestens { $until } geht es weiter.
round-held-up = Diese Runde hat gehakt, ich poste sie neu. Rate dann in der neuen Nachricht weiter.
round-other-command = In dieser Runde geht es um { $kind ->
        [anagram] ein Wort
       *[prix] einen Preis
    }. Drück dort auf „Raten“ oder nimm { $command }.
round-own-secret = Dieses Rätsel ist von dir, also setzt du aus. Du punktest, wenn es jemand löst!
round-already-found = Du hast dieses Wort schon gefunden.
round-out-of-tries = Du hast keine Versuche mehr. Das Wort siehst du am Ende der Runde.
own-miss = { $guess }: { letters-placed }
own-found-early = { $place ->
        [1] 🥇 Gefunden, vor allen anderen!
        [2] 🥈 Gefunden, Platz zwei!
       *[3] 🥉 Gefunden, Platz drei!
    } Das gibt { $points }.
own-found = ✅ Gefunden! Das gibt { $points }.
own-estimate = Deine Schätzung: **{ $price }**.
own-estimate-open = Bis zum Ende der Runde sieht sie niemand.
own-score = Dein Stand: **{ $points }**
own-rank = Platz { $rank } von { $players }
result-nobody = { $kind ->
        [anagram] Niemand hat es gefunden.
       *[prix] Niemand hat geschätzt.
    }
result-cut-short = Diese Runde wurde abgebrochen und bringt keine Punkte.
result-score = { "**" }Stand:** { $score }
result-next = Gleich startet die nächste Runde.
podium-title = Endstand
podium-winners = 🏆 { $names } { $count ->
        [one] holt { $points } und gewinnt das Match
       *[other] holen je { $points } und teilen sich den Sieg
    }!
podium-many-winners = 🏆 { $count } Leute holen je { $points } und teilen sich den Sieg!
podium-teams = 🏆 { $names } { $count ->
        [one] holt { $points } und gewinnt das Match
       *[other] holen je { $points } und teilen sich den Sieg
    }!
podium-best = Bestes Ergebnis: { $points } für { $names }.
podium-many-best = Bestes Ergebnis: je { $points } für { $count } Leute.
podium-deserted = Die letzten zwei Runden hat niemand gespielt, deshalb endet das Match hier.
podium-stopped = Das Match wurde vorzeitig beendet.
podium-abandoned = Das Match war zu lange unterbrochen, deshalb endet es hier.
podium-no-points = Niemand hat gepunktet.
podium-too-short = Nur zum Spaß: Ein Match zählt erst nach { $rounds } Runden für die Rangliste.
podium-on-a-pack = Nur zum Spaß: Ein Match mit einem Paket zählt nur für die Rangliste, wenn die Mods es eröffnen.
podium-alone = Nur zum Spaß: Für die Rangliste müssen mindestens zwei mitspielen.
podium-forfeited = Dieses Match zählt für die Rangliste, außer für { $names }: Wer es beendet oder mehrere Runden überspringt, geht leer aus.
points-heading = Hier sind die Lösungen und alle Punkte.
points-none = keine Punkte
points-title = Nach Runde { $rounds }
points-key = Unter jedem Namen die Punkte pro Runde. Ein Strich heißt: nicht gespielt oder abgebrochen.
match-over = Das Match ist vorbei.
match-is-over = Das Match ist vorbei. Starte ein neues mit { $command }.
match-confirm-stop = Das Match für alle beenden? Du gehst dann leer aus, die anderen behalten ihre Ergebnisse.
match-confirm-early-stop = Das Match für alle beenden? Es sind noch keine { $rounds } Runden gespielt, es zählt also nicht für die Rangliste.
match-confirm-end = Das Match jetzt beenden? Die letzte Runde ist durch, das Podest kommt also nur etwas früher.
match-you-stopped = Du hast das Match beendet.
match-already-live = Hier gibt es schon ein Match: Steig oben über die Lobby ein. Für ein weiteres nimm einen anderen Kanal oder einen Thread.
match-already-started = Das Match läuft schon. Du kannst in jeder Runde einsteigen!
match-not-started = Das Match hat noch nicht angefangen. Du kannst raten, sobald die erste Runde da ist.
match-not-a-single-game = Hier läuft kein einzelnes Spiel, sondern ein Match. Joker gibt es da nicht, und beenden kann es die Spielleitung über „Verwalten“.
match-not-yours-to-start = Starten dürfen vorerst nur die Mods und die Person, die das Match eröffnet hat. Alle anderen dürfen es { $until }.
match-paused = ⏸️ Pause. Spätestens { $until } geht es weiter.
match-paused-nudge = Falls nicht, drück hier irgendeinen Button.
match-hosted-by = { $name } leitet dieses Match. Sonst können es nur die Mods verwalten.
match-hosted-by-moderators = Die Mods leiten dieses Match, und nur sie können es verwalten.
panel-in-lobby = Das Match hat noch nicht angefangen.
panel-in-round = Die Zeit läuft.
panel-skips = Wenn du mehr als eine Runde überspringst, gehst du in diesem Match leer aus.
panel-secrets = Noch nicht gespielte Rätsel
panel-no-secret = Noch hat niemand eins mitgebracht.
panel-secrets-refused = Eigene Rätsel sind nicht erlaubt, für die übrigen Runden suche ich selbst welche aus.
panel-lot = ein Preis: { $item }
panel-word = ein Wort mit dem Hinweis „{ $clue }“
panel-bare-word = ein Wort ohne Hinweis
match-other-kind = Solche Runden gibt es in diesem Match nicht.
form-estimate = Deine Schätzung
form-estimate-instead = Statt { $price }
form-phrase = Geheimer Begriff, { $least } bis { $most } Buchstaben
form-exact-price = Geheimer Preis, auch mit Cent
form-exact-price-placeholder = 12,50 €. Das siehst nur du
form-item = Was ist es?
bad-exact-price = Gib einen Preis von 0,01 bis { $most } in Ziffern ein, etwa 12 oder 12,50.
lot-needs-an-item = Schreib dazu, was für ein Artikel es ist, sonst kann niemand schätzen.

## Standings

leaderboard-heading = Rangliste { $scope ->
        [channel] des Kanals
        [conversation] der Unterhaltung
       *[server] des Servers
    }
leaderboard-subject = { $subject ->
        [anagram] Anagramm
        [prix] Preis
        [daily] Tagesrätsel
        [match] Matches
       *[both] Wörter und Preise
    }
leaderboard-period = { $period ->
        [today] Heute
        [week] Diese Woche
        [month] Dieser Monat
        [all] Gesamt
       *[season] Saison { $season }
    }
leaderboard-empty = Hier ist noch niemand platziert.
leaderboard-top = Top 3
leaderboard-how = So kommst du in eine Rangliste: Gewinn ein Spiel (kein Training), finde ein Wort im Tagesrätsel oder spiel mit anderen ein Match über mindestens { $rounds } Runden.
leaderboard-wins = { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } in { $played } { $played ->
        [one] Spiel
       *[other] Spielen
    }
leaderboard-tries = { $game }: { $mean } Versuche pro Sieg, Rekord { $best }
leaderboard-cost = { $cost } Versuche pro Sieg
leaderboard-words = { $solved } { $solved ->
        [one] Wort
       *[other] Wörter
    }
leaderboard-matches = { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } in { $played } { $played ->
        [one] Match
       *[other] Matches
    }
leaderboard-beaten = { $beaten } { $beaten ->
        [one] Person
       *[other] Leute
    } besiegt
leaderboard-daily-detail = { $tries } · { $time } · Serie: { $streak } { $streak ->
        [one] Tag
       *[other] Tage
    }
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = Die meisten Siege zuerst. Bei Gleichstand liegt vorn, wer weniger Versuche gebraucht hat.
leaderboard-rule-tries = Die wenigsten Versuche pro Sieg, verlorene und abgebrochene Spiele eingerechnet. Es zählen nur Spiele, deren Lösung ich aussuche, ohne Themen und Rennen. Ab { $wins } Siegen bist du dabei.
leaderboard-rule-daily = Vorn liegt, wer mehr Wörter löst. Danach zählen Versuche, dann die Zeit. Ein ungelöstes Wort zählt als 7 Versuche.
leaderboard-rule-match = Vorn liegt, wer insgesamt mehr Leute besiegt hat. Danach zählen die Siege. Ein Match wird ab { $rounds } Runden gewertet, aber nicht für die Person, die es vorzeitig beendet.
leaderboard-page = Seite { $page } von { $pages }
season-over = Saison { $season } ist vorbei. Jetzt beginnt Saison { $next }, und alle starten bei null.
season-unranked = Diesmal war niemand platziert.
season-podium = Podest der Saison { $season }
stats-heading = Statistik von { $name }
stats-title = { $scope ->
        [server] Auf diesem Server
       *[everywhere] Überall
    }
stats-played = { $played ->
        [0] Noch keine gewerteten Spiele
       *[other] { $played } gespielt, { $wins } gewonnen
    }
stats-tries = Versuche pro Sieg: { $mean } im Schnitt, Rekord { $best }
stats-streak = Siege in Folge: { $streak }, Rekord { $best }
stats-bars = Bis zum Sieg: { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } oder mehr (×{ $wins })
stats-set = { $kind ->
        [anagram] Wörter
       *[prix] Preise
    } vorgegeben: { $set }, davon { $held } nie gelöst
stats-uncounted = Training und andere Spiele ohne Wertung: { $count }
stats-daily =
    { $played } gespielt, { $solved } { $solved ->
        [one] Wort
       *[other] Wörter
    } gelöst
    Tage in Folge: { $streak }, Rekord { $best }
stats-days = Gespielte Tage in den letzten { $weeks } Wochen: { $played }
stats-matches-name = Matches
stats-match-points = Punkte: { $points } insgesamt, Rekord { $best }
stats-matches-uncounted = Matches ohne Wertung: { $count }
stats-own-only = In einer DM kannst du nur deine eigene Statistik sehen.
stats-nothing-to-share = Dieses Mitglied hat hier nicht gespielt, es gibt also nichts zu teilen.

## Moderators and privacy

servers-only = Das geht nur auf einem Server.
not-a-moderator = Dafür brauchst du die Berechtigung „Server verwalten“ oder „Nachrichten verwalten“.
not-a-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
settings-title = Einstellungen für diesen Server
settings-saved = Gespeichert.
settings-unchanged = Hier sind die Einstellungen. Zum Ändern führ den Befehl mit einer Option aus.
settings-language-auto = je nachdem, wer das Spiel startet
settings =
    `language` Sprache öffentlicher Nachrichten: { $language }
    `cooldown` Wartezeit zwischen zwei Versuchen in Folge im gemeinsamen Spiel: { $cooldown } s
    `secrets` Mitglieder dürfen vorgeben: { $secrets ->
        [off] nichts
        [dictionary] Preise und Wörter aus dem Wörterbuch, ohne Hinweis oder Artikelnamen
       *[anything] alle Wörter und Preise
    }
exclusion-added = { $name } kann auf diesem Server nicht mehr mitspielen und steht hier in keiner Rangliste mehr. Die Ergebnisse bleiben gespeichert.
exclusion-already = { $name } ist schon ausgeschlossen.
exclusion-withheld = { $count ->
        [one] Ich habe das Spiel beendet, das dieses Mitglied vorgegeben hatte. Die Lösung bleibt geheim.
       *[other] Ich habe die { $count } Spiele beendet, die dieses Mitglied vorgegeben hatte. Die Lösungen bleiben geheim.
    }
exclusion-lifted = { $name } kann wieder mitspielen, mit allen bisherigen Ergebnissen.
exclusion-none = { $name } war nicht ausgeschlossen.
confirm-season = Saison { $season } beenden und die nächste bei null starten? Das Podest wird in diesem Kanal verkündet. Nichts wird gelöscht, und die alte Rangliste bleibt abrufbar.
confirm-erase = Alle Daten dieses Servers löschen? Spiele, Matches und Quiz (auch laufende), Ranglisten, Pakete, Einstellungen und Ausschlüsse sind dann endgültig weg. Täglicher Post, Spieleabend, Champion-Rolle und Raten im Chat werden ausgeschaltet.
confirm-delete-pack = Dieses Paket endgültig löschen? Laufende Spiele und Quiz gehen weiter.
confirm-close-quiz = Dieses Quiz jetzt schließen? Podest und Lösungen werden in diesem Kanal gepostet, und danach ändert sich kein Ergebnis mehr.
confirm-forget =
    Deine ID, Namen, Ergebnisse, Quiz-Antworten und Serien auf allen Servern endgültig löschen? Deine Tipps bleiben in den Spielen der anderen stehen, ohne deinen Namen.
    Ich behalte nur einen Code, der aus deiner ID errechnet wird, damit das Löschen keinen Ausschluss aufhebt, keine Tageslimits zurücksetzt und dir keinen zweiten Anlauf bei einem Spiel oder Quiz verschafft.
confirmation-not-yours = Bestätigen kann nur, wer diese Rückfrage geöffnet hat, und nur am selben Ort.
confirmation-stale = Diese Rückfrage gilt nicht mehr. Führ den Befehl noch mal aus.
done-season = Saison { $season } hat begonnen! Frühere Saisons findest du weiterhin unter { $leaderboard }.
done-erase = Alle Daten dieses Servers sind gelöscht.
done-delete-pack = Das Paket ist gelöscht.
done-close-quiz = Das Quiz ist geschlossen.
done-forget = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du bei null an.
cancelled = Abgebrochen: Alles bleibt, wie es war.
export-server = Hier sind die Ranglisten und beendeten Spiele dieses Servers, dazu Matches, Quiz und Pakete, falls es welche gibt.
export-member = Hier ist alles, was ich über dich speichere, außer Lösungen, die noch geheim sind.
export-too-large = { $count ->
        [one] Eine Datei ist
       *[other] Die Dateien sind
    } selbst komprimiert zu groß für Discord. Frag den Bot-Host nach einer Kopie.

## Guesses typed in the chat, and the daily post

# Discord's own names for its permissions.
permission = { $name ->
        [view-channel] Kanal anzeigen
        [send-messages] Nachrichten senden
        [send-messages-in-threads] Nachrichten in Threads senden
        [embed-links] Links einbetten
        [read-message-history] Nachrichtenverlauf anzeigen
        [connect] Verbinden
       *[add-reactions] Reaktionen hinzufügen
    }
bot-lacks = Mir { $count ->
        [one] fehlt in diesem Kanal eine Berechtigung
       *[other] fehlen in diesem Kanal Berechtigungen
    }: { $names }. Gib sie mir in den Kanaleinstellungen und probier es dann noch mal.
bot-may-be-absent = Wenn ich nicht in der Mitgliederliste dieses Servers stehe, wurden nur meine Befehle hinzugefügt. [Lade mich zuerst ein](<{ $link }>).
private-thread = Dieser Thread ist privat: Lesen und schreiben kann ich hier erst als Mitglied. Erwähne mich hier, um mich hinzuzufügen.
chat-not-everywhere = Raten im Chat schaltest du für jeden Kanal einzeln ein. `everywhere` ist nur zum Ausschalten da.
chat-not-allowed = Der Bot-Host hat das Raten im Chat nicht erlaubt. Dafür muss `CHAT_GUESSES=true` gesetzt sein.
chat-unreadable = Discord lässt mich keine Nachrichten lesen. Der Bot-Host muss im Entwicklerportal „Message Content Intent“ einschalten und mich dann neu starten.
chat-on =
    In diesem Kanal und seinen Threads könnt ihr jetzt direkt im Chat raten, in gemeinsamen Spielen und Duellen. Alle anderen Nachrichten ignoriere ich und speichere keine davon.
    Zählt ein Tipp nicht, bekommt er eine Reaktion: 🔁 war schon dran, 🚫 schon ausgeschlossen, 💱 andere Währung, 🔤 Ä, Ñ oder Ähnliches fehlt, ⏳ zu früh.
chat-off = Ich ignoriere jetzt alle Nachrichten in diesem Kanal. Buttons und Befehle funktionieren weiter.
chat-off-everywhere = Ich ignoriere jetzt alle Nachrichten auf diesem Server. Buttons und Befehle funktionieren weiter.
chat-on-in-parent = Dieser Thread richtet sich nach { $channel }, und dort ist Raten im Chat an. Zum Ausschalten führ den Befehl dort aus.
settings-chat = { $command } Raten im Chat: { $state }
settings-chat-nowhere = in keinem Kanal
settings-chat-not-allowed = vom Bot-Host nicht erlaubt
settings-chat-unreadable = aus, bis der Bot-Host „Message Content Intent“ einschaltet
post-ready = Das Tagesrätsel ist da: drei Wörter, je { $tries } Versuche.
post-finishers = Heute schon fertig: { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } Wörter · { $tries }
post-words = Die Wörter von gestern auf { $language }: { $words }.
post-podium = Das Podest von gestern
post-players = Gestern dabei: { $players } { $players ->
        [one] Person
       *[other] Leute
    }
post-no-podium = { $players ->
        [0] Gestern hat hier niemand gespielt.
       *[other] Gestern hat hier niemand ein Wort gelöst.
    }
post-days-played = { $days ->
        [0] Spielt heute und startet die Serie dieses Servers.
        [1] 🔥 Serie dieses Servers: 1 Tag
       *[other] 🔥 Serie dieses Servers: { $days } Tage in Folge
    }
post-pause = Seit { $days } Tagen hat hier niemand das Tagesrätsel gespielt, deshalb pausiere ich diesen Post. Sobald wieder jemand spielt, kommt er zur gewohnten Zeit zurück.
post-schedule = jeden { $day ->
        [monday] Montag
        [tuesday] Dienstag
        [wednesday] Mittwoch
        [thursday] Donnerstag
        [friday] Freitag
        [saturday] Samstag
        [sunday] Sonntag
       *[day] Tag
    } um { $time } Uhr ({ $zone }) in { $channel }, auf { $language }
post-schedule-with-role = { $schedule }, mit Ping an { $role }
post-set-up = Ich poste { $kind ->
        [night] die Lobby für den Spieleabend
       *[daily] das Tagesrätsel
    } { $schedule }.
post-moved = Pro Server gibt es nur einen { $kind ->
        [night] Spieleabend
       *[daily] täglichen Post
    }, deshalb erscheint er nicht mehr in { $channel }.
post-role-dropped = { $role } wird nicht mehr angepingt. Soll der Ping bleiben, führ den Befehl noch mal mit `role` aus.
post-next = Nächster { $kind ->
        [night] Spieleabend
       *[daily] Post
    }: { $time }, { $wait }.
post-late = Er ist seit { $time } fällig und erscheint, sobald { $kind ->
        [night] im Kanal kein anderes Match läuft und Discord ihn annimmt
       *[daily] Discord ihn annimmt
    }.
post-zone-kept = { $zone } ist ab jetzt die Zeitzone dieses Servers, für den täglichen Post und den Spieleabend.
post-ended = Der { $kind ->
        [night] wöchentliche Spieleabend
       *[daily] tägliche Post
    } ist ausgeschaltet.
not-a-time = Das erkenne ich nicht als Uhrzeit. Probier `9`, `20:30` oder `20 Uhr`, oder `off` zum Ausschalten.
more-than-a-time = In `at` gehört nur die Uhrzeit, etwa `20:30` oder `20 Uhr`. Die Zeitzone kommt in die Option `zone`, etwa `Europe/Berlin`.
not-a-zone = Diese Zeitzone kenne ich nicht. Gib den englischen Namen einer Großstadt in deiner Nähe ein und wähl aus der Liste, etwa `Europe/Berlin` oder `Europe/Vienna`.
role-not-mentionable = Ich kann { $role } nicht anpingen. Erlaube in den Einstellungen der Rolle, dass alle sie @erwähnen dürfen, oder lass `role` weg.
role-everyone = Ich pinge nicht den ganzen Server an. Nimm eine Rolle für alle, die erinnert werden wollen, oder lass `role` weg.
settings-post = { $command } { $kind ->
        [night] Spieleabend
       *[daily] Täglicher Post
    }: { $state }
settings-post-on = { $schedule }
settings-post-off = aus
settings-post-paused = pausiert, weil { $quiet } { $kind ->
        [night] Wochen
       *[daily] Tage
    } lang niemand gespielt hat. Spielt bis zum nächsten Termin jemand, erscheint er wieder { $schedule }
settings-post-channel-gone = aus, weil der Kanal gelöscht wurde
settings-post-forbidden = aus, weil ich in { $channel } nicht mehr posten darf. Zum Einschalten führ den Befehl dort noch mal aus
night-name = Spieleabend
night-open = 🎉 Zeit für den Spieleabend! Anmelden muss sich niemand: Spielt einfach mit.
night-started = Der Spieleabend läuft. Ihr könnt in jeder Runde einsteigen!
night-stopped = Dieser Spieleabend wurde abgesagt.
night-lapsed = Dieser Spieleabend wurde nie gestartet.
night-who-starts = Los geht's, sobald die Mods auf „Start“ drücken. Nach { $minutes } Minuten dürfen das alle.
night-pause = Seit { $weeks } Wochen war niemand beim Spieleabend, deshalb pausiere ich ihn. Spielt in diesem Kanal ein { $command }, dann kommt er zur gewohnten Zeit wieder.
champion-chosen = Wer den wöchentlichen Spieleabend gewinnt, bekommt von mir { $role } und löst die bisherigen Champions ab.
champion-needs-a-night = Dieser Server hat noch keinen wöchentlichen Spieleabend. Richte mit { $command } einen ein.
champion-off = Ich vergebe keine Champion-Rolle mehr. Wer sie hat, behält sie. Zum Einschalten führ den Befehl mit `role` aus.
settings-champion = { $command } Champion-Rolle: { $state }
settings-champion-none = keine
settings-champion-late = { $role }. ⚠️ Discord hat meine letzte Änderung nicht angenommen, ich bleibe dran.
settings-champion-failed = { $role }. ⚠️ Ich kann sie nicht vergeben oder entziehen. { $cause } Führ den Befehl danach noch mal aus.
role-fault-deleted = Diese Rolle wurde gelöscht. Nimm eine andere.
role-fault-everyone = Diese Rolle haben schon alle. Erstelle eine eigene für die Champions.
role-fault-managed = { $role } gehört zu einem Bot oder einer Integration. Erstelle eine eigene Rolle für die Champions.
role-fault-has-permissions = { $role } hat Berechtigungen, und die könnte so jedes Mitglied gewinnen. Entferne sie alle in den Einstellungen der Rolle oder nimm eine andere.
role-fault-moderator-gone = Wer sie ausgewählt hat, ist nicht mehr da oder hat die eigenen Daten gelöscht. Die Mods müssen sie deshalb neu auswählen.
role-fault-moderator-lacks = Um die Champion-Rolle auszuwählen, brauchst du die Berechtigung **Rollen verwalten**.
role-fault-above-moderator = Um { $role } auszuwählen, brauchst du selbst eine höhere Rolle. Schieb { $role } in der Rollenliste des Servers nach unten.
role-fault-bot-absent = Ich stehe nicht in der Mitgliederliste dieses Servers.
role-fault-bot-lacks = Mir fehlt die Berechtigung **Rollen verwalten**.
role-fault-above-bot = { $role } muss unter meiner höchsten Rolle stehen. Schieb meine Rolle in der Rollenliste des Servers darüber.
role-fault-two-factor = Dieser Server verlangt dafür Zwei-Faktor-Authentifizierung. Der Bot-Host muss sie im eigenen Discord-Account aktivieren.
role-fault-forbidden = Discord hat abgelehnt: Ich brauche **Rollen verwalten** und eine Rolle über der, die ich ändere.
role-fault-unreachable = Discord hat mir die Rollen dieses Servers nicht genannt. Probier es in einer Minute noch mal.
role-link = [Dieser Link](<{ $link }>) gibt mir „Rollen verwalten“. Meine Rolle muss dann über der Champion-Rolle stehen.
role-reason = { $change ->
        [given] Hat den wöchentlichen Spieleabend gewonnen
       *[taken] Nicht mehr Champion des wöchentlichen Spieleabends
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } hat ein Quiz erstellt: **{ $name }**
quiz-how = { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }. Du spielst einmal, ganz für dich, und kannst zwischendurch Pause machen. Lass dir Zeit: Tempo zählt nicht.
quiz-spelling = Das ist ein Rechtschreibtest: Auch Umlaute, ß und Akzente müssen stimmen.
quiz-deadline = Endet spätestens am { $end }.
quiz-who-sees = Den Zwischenstand sehen alle. { $author } und die Mods sehen außerdem die Ergebnisse und Antworten jedes Mitglieds.
quiz-intro = Hier ist deine erste Frage. Wenn du Pause machst, kommst du mit **Spielen** zurück.
quiz-resumed = Hier geht's weiter.
quiz-done = Du bist mit diesem Quiz durch.
quiz-practice-intro = Das Quiz ist vorbei, das hier ist also Training. Was du nicht gelöst hast, kommt zuerst.
quiz-question-title = Quiz · Frage { $number } von { $count }
quiz-practice-title = Training · Frage { $number } von { $count }
quiz-so-far = Bisher gelöst: { $solved } von { $finished }
quiz-your-score = Dein Ergebnis
quiz-keep-quiet = Behalte die Lösungen für dich, bis das Quiz endet (spätestens { $end }).
quiz-practice-done = Das war Training und ändert kein Ergebnis.
quiz-results = **{ $name }**: Bisher { $count ->
        [0] hat niemand
        [one] hat 1 Mitglied
       *[other] haben { $count } Mitglieder
    } gespielt. Das Quiz endet { $end }.
quiz-final-results = **{ $name }** ist { $end } zu Ende gegangen. Die Ergebnisse stehen fest.
quiz-nobody = Niemand hat gespielt.
quiz-nobody-solved = Niemand hat eine Frage gelöst.
quiz-unfinished = { $finished } von { $length } gespielt
quiz-rule = Vorn liegt, wer mehr Fragen löst. Danach zählt, wer dafür weniger Versuche braucht.
quiz-ended = Das Quiz **{ $name }** ist vorbei{ $count ->
        [0] { "." }
        [one] { "." } 1 Person war dabei.
       *[other] { "." } { $count } Leute waren dabei.
    }
quiz-podium = Quiz · Podest
quiz-practice-now = Ab jetzt ist „Spielen“ nur noch Training.
quiz-answers = Hier sind die Lösungen zu **{ $name }**.
quiz-report = **{ $name }**: { $count }-mal gespielt, davon { $finished }-mal bis zum Ende.
quiz-report-title = Bericht · schwerste Fragen zuerst
quiz-report-key = Gelöst/versucht · Versuche im Schnitt bis zur Lösung · ✗ häufigste falsche Antwort
quiz-report-no-answers = Lösungen und Antworten erscheinen hier, sobald das Quiz vorbei ist.
quiz-report-sheet = Die CSV-Datei hat eine Zeile pro Mitglied und Frage.
quiz-mean-tries = { $count } Versuche
quiz-question = Frage { $number }
quiz-chart = So viele haben die Frage gelöst
quiz-chart-alt = Balkendiagramm. Wie viele die einzelnen Fragen gelöst haben. Am schwersten ist Frage { $number }: { $solved } von { $tried } richtig.
quiz-gone = Das Quiz gibt es hier nicht mehr.
quiz-shared-pack = Dieses Paket läuft auch in einem anderen Quiz, Match oder Spieleabend, und dort werden einige Lösungen verraten. Für einen fairen Test nimm ein Paket nur für dieses Quiz.
quiz-too-many = In diesem Kanal sind schon { $most } Quiz offen, mehr geht nicht. Drück bei einem davon auf **Ergebnisse** und dann auf **Schließen**.
quiz-spent = Du hast dieses Quiz gespielt, bevor du deine Daten gelöscht hast. Sobald es vorbei ist, kannst du damit trainieren.
quiz-not-its-author = Das dürfen nur die Mods und die Person, die das Quiz erstellt hat.
quiz-still-open = Die Lösungen bleiben geheim, bis das Quiz vorbei ist.
quiz-over = Das Quiz ist vorbei, die Ergebnisse stehen fest. Zum Training kannst du es noch spielen.
quiz-question-over = Mit dieser Frage bist du schon durch.
quiz-by-button = Hier läuft gerade kein Spiel. Das Quiz hat seinen eigenen Button „Raten“.

## Packs

pack-title = Paket: { $name }
pack-label = Pro Zeile ein Wort oder Artikel mit Preis
pack-placeholder =
    Brezel
    Giraffe | Sie hat einen langen Hals
    Ein Citybike | 349,99 €
pack-saved = **{ $name }** gespeichert: { $counts }.
pack-saved-undecided = Den Text von **{ $name }** habe ich gespeichert. Bevor ich damit spielen kann, habe ich noch eine Frage.
pack-question = **Wie soll ich diese Zeilen lesen?** Die Buttons zeigen es am Beispiel der ersten Zeile.
pack-question-answered = Ich lese diese Zeilen so wie auf dem Button mit Haken. Zum Ändern drück einen anderen.
reading-every-cell = { $count } Wörter, keine Hinweise
reading-words = Wort: { $word } · Kein Hinweis
reading-clues = Wort: { $first } · Hinweis: { $second }
reading-prices = Artikel: { $first } · Preis: { $second }
pack-saved-unplayable = Den Text von **{ $name }** habe ich gespeichert, aber ich finde darin nichts zum Spielen.
pack-words = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    }
pack-lots = { $count } { $count ->
        [one] Preis
       *[other] Preise
    }
pack-how-to-play = Zum Spielen wähl es bei { $commands } in der Option `theme` aus.
pack-language = Sprache der Wörter: { $language }.
pack-lists = Ich habe { $count ->
        [one] 1 Zeile mit Kommas als Wortliste
       *[other] { $count } Zeilen mit Kommas als Wortlisten
    } gelesen. Für einen Hinweis schreib `Wort | Hinweis`.
pack-cheap-lots = { $count ->
        [one] 1 Artikel kostet weniger als { $least } und kommt
       *[other] { $count } Artikel kosten weniger als { $least } und kommen
    } deshalb nur in { $command } vor.
pack-reading = So habe ich es gelesen
pack-played = Im Spiel: { $count }
pack-skipped = Nicht im Spiel: { $count }
pack-skipped-line = Zeile { $line }, „{ $quote }“: { $cause }
pack-rest-in-file = Die ganze Liste steht in der angehängten Datei.
pack-bad-name = Ein Paketname braucht 1 bis { $most } Zeichen.
pack-name-taken = So heißt schon eins meiner Themen. Nimm bitte einen anderen Namen.
pack-empty = Das Formular war leer, also habe ich kein Paket erstellt.
pack-too-many = Dieser Server hat schon { $most } Pakete, mehr geht nicht. Um eins zu löschen, öffne es und speichere es leer.
pack-changed = Jemand hat das Paket geändert oder gelöscht, seit du es geöffnet hast, deshalb habe ich nichts gemacht. Öffne es noch mal, um den aktuellen Stand zu sehen.
pack-overtaken = Jemand anderes hat **{ $name }** gespeichert, während du daran gearbeitet hast, und ich habe diese Version nicht überschrieben. Dein ganzer Text ist im Anhang. Öffne die andere Version mit **Bearbeiten** und trag deine Änderungen dort ein.
pack-your-lines = Zeilen, die nur du hast
pack-as-a-file = **{ $name }** ist zu lang fürs Formular, deshalb kommt es hier als Datei. Bearbeite sie und lade sie dann mit der Option `file` von { $command } hoch.
pack-replaced = { $count ->
        [one] 1 Zeile der vorigen Version fehlt
       *[other] { $count } Zeilen der vorigen Version fehlen
    } in deiner Datei. Für alle Fälle ist die alte Version im Anhang.
pack-file-unplayable = Ich finde in der Datei nichts zum Spielen und habe nichts geändert. Schreib einen Eintrag pro Zeile, etwa `Katze | Sie schnurrt` oder `Ein Fahrrad | 250`.
pack-file-too-large = Die Datei ist zu groß. In ein Paket passen bis zu { $entries } Einträge, mit höchstens { $lines } Zeilen und { $kilobytes } kB. Teil sie auf mehrere Pakete auf.
pack-file-not-text = Ich kann nur Text-, CSV- und TSV-Dateien lesen. In Excel: **Speichern unter**, dann **CSV UTF-8**. In Google Tabellen: **Datei > Herunterladen > CSV**. In Anki: **Notizen als Text** exportieren. Aus einem Dokument kopierst du die Liste einfach ins Formular.
pack-file-undecodable = Ich kann den Text in der Datei nicht lesen. Speichere sie noch mal als UTF-8: in Excel mit **Speichern unter**, dann **CSV UTF-8**.
pack-file-unreachable = Ich konnte die Datei nicht laden und habe nichts geändert. Probier es bitte noch mal.
flaw-header = Das sieht nach Titel oder Kopfzeile aus.
flaw-total = Das sieht nach einer Summe aus.
flaw-undecided = Dafür brauche ich oben noch deine Antwort.
flaw-too-many = Ein Paket hat höchstens { $most } Einträge.
flaw-repeat = Steht schon in Zeile { $line }.
flaw-not-a-letter = „{ $character }“ gehört nicht in ein Wort. Lass es weg oder setz es in Klammern.
flaw-length = Ein Wort braucht { $least } bis { $most } Buchstaben, nicht { $count }. Schreib es so: `Wort | Hinweis`.
flaw-all-the-same = Ein Wort braucht zwei verschiedene Buchstaben.
flaw-clue-not-parted = Schreib es so: `Wort | Hinweis`.
flaw-price-not-parted = Ein Wort hat keine Ziffern. Einen Preis schreibst du so: `Artikel | 4,50`.
flaw-nothing-first = Wort oder Artikel fehlt. Schreib es so: `Wort | Hinweis` oder `Artikel | 4,50`.
flaw-too-many-cells = Die Zeile hat mehr Spalten als die anderen. Setz Zellen, die das Trennzeichen enthalten, in gerade Anführungszeichen.
flaw-open-quote = Ein Anführungszeichen wird nicht geschlossen. Schließ es oder lass es weg.
flaw-thousands-or-decimals = Tausender oder Nachkommastellen? Schreib es so: 1859 oder 1,86.
flaw-one-word-or-two = Ein Wort oder zwei? Setz ein Komma oder nimm eine eigene Zeile.
flaw-unreadable-price = Ich kann den Preis nicht lesen. Schreib nur eine Zahl, allein oder mit einer Währung wie €, $ oder £.
flaw-price-out-of-range = Ein Preis muss über 0 liegen und darf höchstens { $most } sein.
flaw-note-too-long = Hinweise und Artikel dürfen höchstens { $most } Zeichen haben. Kürz den Text.
flaw-clue-tells-word = Der Hinweis enthält das Wort, deshalb wird es ohne ihn gespielt. Formulier ihn um.
flaw-item-tells-price = Der Name des Artikels verrät den Preis. Lass die Zahl dort weg.

## Reviews

review-none = Eine Analyse gibt es erst, wenn hier ein Spiel zu Ende ist.
review-hidden = Die Lösung dieses Spiels ist geheim, deshalb kann ich es nicht analysieren.
review-no-lots = Für echte Preise gibt es keine Analyse: Da hilft Preisgefühl, kein Halbieren.
review-no-easy = Für leichte Spiele gibt es keine Analyse: Die Kästchen zeigen schon, was jeder Tipp gebracht hat.
review-too-long = Ich analysiere nur Wörter mit bis zu { $most } Buchstaben: Bei längeren gibt es zu viele Anordnungen.
review-no-guesses = In diesem Spiel gibt es keine Tipps zu analysieren.
review-title = Analyse · { $title }
review-shared = { $name } hat eine Analyse geteilt.
review-found = { $tries } bis zur Lösung.
review-not-found = { $count ->
        [0] Vor dem ersten Versuch beendet.
       *[other] { $tries }, nicht gelöst.
    }
review-par-is = Wer perfekt spielt, braucht im Schnitt etwa { $par } Versuche.
review-robot-took = Ein Roboter, der keine Wörter kennt, hat { $tries } gebraucht.
review-price-step = { $before } → { $after } { $after ->
        [one] Preis
       *[other] Preise
    }
review-price-sound = gute Wahl
review-price-costly = kostet im Schnitt { $cost } Versuche; die Mitte war { $best }
review-price-wasted = ⚠️ kostet 1 Versuch: war schon ausgeschlossen
review-skipped = … { $count } mehr im Diagramm …
review-par = **Perfektes Spiel: { $par } Versuche**
review-par-why = Das ist der Schnitt, wenn man immer die Mitte des restlichen Bereichs nimmt.
review-choices = **Taktik: { $cost }**
review-choices-why = So viele Versuche hat es zusätzlich gekostet, nicht die Mitte zu nehmen.
review-choices-best = Besser hätte niemand wählen können.
review-choices-nearly-best = Jeder Tipp war optimal oder ganz nah dran.
review-luck = **Zufall: { $luck }**
review-lucky = Glück gehabt: Das hat dir { $tries } Versuche gespart.
review-unlucky = Pech gehabt: Das hat dich { $tries } Versuche gekostet.
review-total = **Gesamt: { $tries }**
review-total-unfinished = **Gesamt: { $total } Versuche**
review-to-go = { $tries } verbraucht, plus etwa { $left }, die noch nötig gewesen wären.
review-word-start = Für diese Buchstaben gibt es { $arrangements } Anordnungen{ $words ->
        [0] { "" }
        [one] , und nur 1 davon ist ein Wort
       *[other] , und { $words } davon sind Wörter
    }. So viele blieben nach jedem Versuch übrig.
review-word-step = Noch { $arrangements } { $arrangements ->
        [one] Anordnung
       *[other] Anordnungen
    }{ $words ->
        [0] { "" }
        [one] , 1 Wort
       *[other] , { $words } Wörter
    }
slip-kept-a-wrong-letter = { $earlier } hatte 0 Treffer, aber das { $letter } steht hier an derselben Stelle
slip-kept-too-many = { $earlier } hatte nur { $placed } Treffer, aber hier stehen { $kept } Buchstaben an derselben Stelle
slip-kept-too-few = { $earlier } hatte { $placed } Treffer, aber hier { $kept ->
        [0] steht kein Buchstabe
        [one] steht nur 1 Buchstabe
       *[other] stehen nur { $kept } Buchstaben
    } an derselben Stelle
slip-hint = Laut Joker ist der { $position }. Buchstabe ein { $letter }
review-field = { $count ->
        [one] So hat die einzige Person im Rennen gespielt.
       *[other] So haben die { $count } Leute im Rennen gespielt.
    }
review-racer-word = { $count ->
        [0] keiner verschenkt
       *[other] { $count } verschenkt
    }
review-racer-price = Taktik { $cost } · Zufall { $luck }
review-racer-not-found = { $tries }, nicht gelöst
review-field-key = { $kind ->
        [anagram] Ein Versuch ist verschenkt, wenn er nach den bisherigen Treffern gar nicht stimmen konnte.
       *[prix] Taktik: zusätzliche Versuche durch Tipps weit weg von der Mitte; 0 ist perfekt. Zufall: Versuche, die Pech gekostet (+) oder Glück gespart (−) hat.
    }
advice-stay-in-range = Schau vor dem Raten auf den Bereich: Bei Versuch { $at } { $size ->
        [1] konnte der Preis nur { $low } sein
       *[other] musste der Preis zwischen { $low } und { $high } liegen
    }.
advice-aim-for-the-middle = Versuch { $at } war am teuersten. Ziel auf die Mitte: { $best } hätte in jedem Fall die Hälfte der Preise ausgeschlossen.
advice-long-shot = Der letzte Tipp hat gesessen! Meistens geht es über die Mitte aber schneller: Hier lag sie bei { $best }.
advice-stop-counting = Du hast dich Schritt für Schritt vorgetastet ({ $example }…), so fallen jedes Mal nur wenige Preise weg. Nimm lieber die Mitte des restlichen Bereichs, hier also { $halving }. Das macht { $tries }, und mehr als { $worst } braucht es so nie.
advice-keep-halving = Weiter so! Den Bereich zu halbieren ist die beste Taktik.
advice-check-earlier = Vergleich jeden Tipp mit deinen bisherigen Treffern: Versuch { $at } konnte gar nicht stimmen.
advice-look-for-the-word = Such ein echtes Wort, das zu deinen Treffern passt: Vor Versuch { $at } gab es nur noch eins.
advice-look-for-the-only-word = Such zuerst ein echtes Wort, notfalls mit „Mischen“: Diese Buchstaben ergeben nur eins.
advice-hint-told-nothing = Heb dir Joker auf, bis du feststeckst: Der Buchstabe aus Versuch { $at } stand durch die bisherigen Treffer schon fest.
advice-keep-checking = Kein Versuch verschenkt: Jeder hat zu den Treffern davor gepasst. Weiter so!
advice-first-try = Auf Anhieb! Besser geht's nicht.
advice-try-real-words = Kein Versuch verschenkt. Fang nächstes Mal mit echten Wörtern oder häufigen Endungen an, dann geht es schneller.

## Simulations

strategy-name = { $strategy ->
        [bisect] Halbieren
       *[random] Zufällig
    }
simulation-heading = Der Computer spielt { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    } mit Preisen von 1 bis { $upto }{ $max ->
        [0] { "" }
        [1] { " " }und nur einem Versuch
       *[other] { " " }und höchstens { $max } Versuchen
    }.
simulation-title = Simulation
simulation-first-game = **Das erste Spiel**
simulation-games = **Preis (und Versuche) pro Spiel**
simulation-first-games = **Preis (und Versuche) der ersten { $count } Spiele**
simulation-lost-mark = ✗ steht für ein verlorenes Spiel.
simulation-sample-title = **{ $strategy }**, Stichprobe aus { $games } { $games ->
        [one] Spiel
       *[other] Spielen
    }
simulation-summary = Versuche: im Schnitt { $mean }, höchstens { $worst }. Gewonnen: { $won } %.
simulation-seed = Dieselben Spiele noch mal: `seed:{ $seed }`
simulation-theory-title = **Das sagt die Theorie.** Kommst du selbst drauf?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Jeder Versuch halbiert den Bereich. log2({ $upto }) = { $log }, aufgerundet { $worst }: So viele Versuche reichen immer.
simulation-exact-logarithm = Jeder Versuch halbiert den Bereich: Nach log2({ $upto }) = { $log } Versuchen bleibt höchstens ein Preis, und ihn zu nennen kostet noch einen. Im schlechtesten Fall sind es { $worst }.
over-budget = Das ist zu viel Rechnerei auf einmal. Setz `games` auf höchstens { $games } oder `upto` niedriger.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Noch mögliche Anordnungen
       *[prix] Noch mögliche Preise
    }
chart-left-alt = Liniendiagramm. { $title }: von { $first } auf { $last }, { $tries }. { $name }: runter auf 1, { $others }.
chart-tries = Versuche
chart-played = Dieses Spiel
chart-bisection = Immer die Mitte
chart-robot = Roboter
chart-games = { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }, nach Versuchen bis zum Sieg
chart-games-alt = Histogramm der Spiele nach Versuchen. { $strategy }: im Schnitt { $mean }, höchstens { $worst }, { $lost } verloren.
chart-lost = verloren
chart-spread = { $game } · Versuche bis zum Sieg
chart-spread-alt = Balkendiagramm. { $game }. { $bars }.
chart-calendar = Letzte { $weeks } Wochen · ein Punkt pro gelöstem Tageswort
chart-calendar-alt = Kalender der Tagesrätsel. { $days }. Gefundene Wörter: { $solved }.
chart-weekdays = Mo Di Mi Do Fr Sa So
podium-alt = Podest. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] Erster
        [2] Zweiter
       *[3] Dritter
    } Platz: { $names }, { $score }.
podium-tied = { $count } gleichauf
podium-wins = { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Errate Wörter und Preise, allein oder mit dem ganzen Kanal.
help-title = Was willst du spielen?
help =
    🔤 **Wort finden:** Sortiere den Buchstabensalat. Du hast 7 Versuche, und ich sage dir, wie viele Buchstaben richtig stehen.
    ✅ **Leichtes Wort:** genauso, aber ich zeige dir auch, welche.
    🏷️ **Echten Preis raten,** etwa von einer Konsole oder einem Auto, mit „zu hoch“ und „zu niedrig“.
    ⏱️ **Match:** Runden auf Zeit mit Wörtern und Preisen, bei denen alle punkten können.
    📅 **Tagesrätsel:** drei Wörter am Tag, für alle dieselben. Deine Tipps siehst nur du.
    🏆 **Rangliste:** wer hier vorn liegt. Deine eigenen Zahlen zeigt { $stats }.

    🎲 Bei { $anagram-start } und { $prix-start } gibt es Themen, Duelle und Rennen.
    🤫 Mit { $anagram-set } oder { $prix-set } gibst du den anderen ein eigenes Rätsel vor.
    🎓 Lehrkräfte und Mods können ein { $quiz } erstellen.
help-support = Probleme melden: { $url }
help-no-support = Bei Problemen sag den Mods oder dem Bot-Host Bescheid.
rules-heading = Hier kommt das Kleingedruckte.
rules =
    { "**" }Spielen**
    - Starte mit { $anagram-start } oder { $prix-start }. Mit `opponent` wird es ein Duell, mit `mode` ein Rennen, in dem alle eigene Versuche haben.
    - Mit `easy` siehst du, welche Buchstaben richtig stehen. Mit `theme` spielst du Tiere, Länder, echte Preise oder ein Paket dieses Servers.
    - Rate per Button, { $anagram-guess } oder { $prix-guess }. { $anagram-status } und { $prix-status } zeigen das Spielfeld.
    - Wo Raten im Chat an ist, steht das auf dem Spielfeld. Zählt ein Tipp dort nicht, reagiere ich: 🔁 war schon dran, 🚫 ausgeschlossen, 💱 andere Währung, 🔤 Ä, Ñ oder Ähnliches fehlt, ⏳ zu früh, ⚠️ nicht gespeichert.
    - Wenn ich das Wort aussuche, kostet ein anderes echtes Wort aus denselben Buchstaben keinen Versuch.
    - Mischen ist gratis. Ein Joker ({ $anagram-hint }) kostet einen Versuch, und im gemeinsamen Spiel gibt es nur zwei.
    - { $anagram-stop } und { $prix-stop } beenden ein Spiel, das du vorgegeben hast oder allein spielst. Hat 10 Minuten lang niemand gespielt, dürfen es alle beenden.
    - Danach coachen dich { $anagram-review } und { $prix-review }. { $prix-simulate } zeigt, wie der Computer spielt.

    { "**" }Matches**
    - { $match } öffnet eine Lobby, in die alle ein eigenes Rätsel mitbringen können. Mit „Raten“ steigst du in jeder Runde ein.
    - Ein gefundenes Wort oder ein Preis auf 10 % genau bringt 5 Punkte. Die drei Schnellsten oder Genauesten bekommen 3, 2 und 1 dazu.
    - Mit `teams` spielt ihr in Teams. Wer ein Match eröffnet, kann es unter „Verwalten“ pausieren, beenden oder eine Runde überspringen.
    - Mit { $manage-night } machen Mods daraus einen wöchentlichen Spieleabend.

    { "**" }Ranglisten**
    { $leaderboard } zeigt die Besten in Spielen, Tagesrätseln und Matches, { $stats } deine eigenen Zahlen.
    - Als Training gelten leichte Wörter, echte Preise, Pakete, Themen mit gewählter Wortlänge, Wörter unter 5 Buchstaben und Preisbereiche unter 1.000.
    - Nach { $cap } Siegen am Tag mit Rätseln desselben Mitglieds zählen weitere nur, wenn mindestens drei Leute raten.
    - Ab { $wins } Siegen stehst du auch in der Rangliste nach Versuchen pro Sieg (`sort`). Dort zählen nur Spiele, deren Lösung ich aussuche, ohne Themen und Rennen, aber auch verlorene und abgebrochene.
    - Bei { $daily } wird dein erstes Rätsel am Tag gewertet, und ein ungelöstes Wort zählt als 7 Versuche.
    - Bei Matches zählt, wie viele Leute du besiegst. Ein Match zählt nach 5 Runden, aber nicht für die Person, die es vorzeitig beendet.

    { "**" }Deine Daten**
    { $privacy-export } zeigt, was ich speichere, und { $privacy-delete } löscht es.

## The console

console-no-token = Es gibt kein DISCORD_TOKEN, deshalb bist du in der Konsole. In der README steht, wie der Bot auf Discord kommt.
console-player = Gast
console-welcome =
    { "**" }Devinette.** Probier `/prix start` oder `/anagram start` und gib dann einfach deine Tipps ein.
    `/press 2` drückt einen Button, `/help` erklärt den Rest und `/quit` schließt die Konsole.
console-help =
    { "**" }In der Konsole**
    `500` oder `Garten` allein ist ein Tipp. Tab vervollständigt einen Befehl.
    `/press 2`, `[2]` oder `/press joker` drückt einen Button.
    `/as NAME` wechselt die Person, und `/mod` schaltet ihre Mod-Rechte ein oder aus.
    `/channel NAME` wechselt den Kanal, und `/dm` öffnet oder verlässt eine DM mit dem Bot.
    `/skip` springt im Match zum nächsten Schritt, `/skip 20` springt 20 Sekunden vor.
    `/lang en` wechselt die Sprache, und `/quit` schließt die Konsole.
console-usage = Schreib es so: `{ $usage }`
console-reveal = (Enter zum Aufdecken)
console-secret-on-the-line = Gib den Befehl ohne die Lösung ein: Sie wird danach verdeckt abgefragt. Optionen brauchen ihren Namen, etwa `max:5`.
console-unknown = Diesen Befehl gibt es nicht. `/help` listet alle auf.
console-family = Zur Auswahl stehen { $commands }.
console-discord-only = Dieser Befehl geht nur auf Discord.
console-no-button = Diesen Button gibt es auf deinem Bildschirm nicht.
console-private = (sieht nur { $name })
console-field = { $label } ›
console-large-field = { $label }. Schließ mit einer Zeile ab, in der nur ein Punkt steht.
console-secret-field = { $label } (verdeckt) ›
console-in = in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = in { $seconds } s
console-no-match = Hier läuft kein Match. `/match` eröffnet eins oder setzt eins fort, das du verlassen hast. `/skip 60` springt trotzdem eine Minute vor.
console-match-waiting = Das Match wartet auf die Datenbank: { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
