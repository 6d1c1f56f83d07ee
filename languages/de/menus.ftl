### The bot's messages in German.

## Languages

language-name = Deutsch
# Discord's locales that get this file's command descriptions.
discord-locales = de
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = Englisch
language-fr = Französisch
language-es = Spanisch
language-de = Deutsch
language-it = Italienisch
language-pt = Portugiesisch

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Tiere
theme-name-food = Essen
theme-name-body = Körper
theme-name-home = Zuhause
theme-name-nature = Natur
theme-name-jobs = Berufe
theme-name-sport = Sport
theme-name-countries = Länder
theme-name-cities = Städte
theme-name-lots = Echte Preise
theme-name-games = Videospiele
theme-name-tech = Technik
theme-name-toys = Spielzeug
theme-name-wheels = Fahrzeuge
theme-name-style = Mode
theme-name-outings = Freizeit
theme-name-everyday = Alltag
theme-name-auctions = Auktionen

## Command descriptions, 100 characters at most

command-anagram = Finde das Wort im Buchstabensalat
command-anagram-start = Starte ein Spiel mit einem zufälligen Wort
command-anagram-set = Gib ein geheimes Wort vor, das die anderen erraten
command-anagram-guess = Rate das Wort
command-anagram-hint = Nimm einen Joker: Er kostet einen Versuch und zeigt, wohin ein Buchstabe gehört
command-anagram-status = Sieh dir das Spielfeld an (nur für dich sichtbar)
command-anagram-stop = Beende das Spiel und deck das Wort auf
command-anagram-review = Sieh dir an, wie gut das letzte Spiel lief
command-prix = Finde den Preis mit „zu hoch“ und „zu niedrig“
command-prix-start = Starte ein Spiel mit einem zufälligen Preis
command-prix-set = Gib einen geheimen Preis vor, den die anderen erraten
command-prix-guess = Rate den Preis
command-prix-status = Sieh dir das Spielfeld an (nur für dich sichtbar)
command-prix-stop = Beende das Spiel und deck den Preis auf
command-prix-review = Sieh dir an, wie gut das letzte Spiel lief
command-prix-simulate = Schau dem Computer beim Spielen zu
command-match = Spiel ein Match auf Zeit mit Wörtern und Preisen, bei dem alle punkten können
command-quiz = Erstelle ein Quiz, das jedes Mitglied einmal privat spielt, mit Bericht für dich
command-daily = Spiel die drei Wörter des Tages, ganz für dich
command-leaderboard = Sieh dir die Rangliste an
command-stats = Sieh dir deine Statistik oder die eines anderen Mitglieds an
command-help = So wird gespielt
command-privacy = Sieh dir deine Daten an oder lösche sie
command-privacy-export = Hol dir alles, was ich über dich speichere
command-privacy-delete = Lösche deine Daten (mit Rückfrage)
command-manage = Moderiere die Spiele auf diesem Server
command-manage-settings = Sieh dir die Einstellungen für diesen Server an oder ändere sie
command-manage-chat = Schalte das Raten im Chat für diesen Kanal ein oder aus
command-manage-daily = Schalte den täglichen Post mit dem Tagesrätsel in diesem Kanal ein oder aus
command-manage-night = Plane einen wöchentlichen Spieleabend in diesem Kanal oder schalte ihn aus
command-manage-champion = Leg fest, welche Rolle es für den Sieg beim Spieleabend gibt, oder schalte sie aus
command-manage-season = Starte eine neue Saison (mit Rückfrage)
command-manage-exclude = Schließ ein Mitglied hier vom Spielen aus
command-manage-include = Lass ein ausgeschlossenes Mitglied wieder mitspielen
command-manage-pack = Erstelle oder bearbeite ein Paket mit eigenen Wörtern und Preisen für diesen Server
command-manage-export = Hol dir Ranglisten, beendete Spiele, Matches, Quiz und Pakete als CSV-Dateien
command-manage-erase = Lösche alle Daten dieses Servers (mit Rückfrage)
option-length = Anzahl der Buchstaben (Standard: 5 bis 8)
option-language = Sprache der Wörter
option-anagram-max = Anzahl der Versuche (Standard: 7)
option-prix-max = Anzahl der Versuche (Standard: unbegrenzt)
option-prix-start-max = Anzahl der Versuche (Standard: unbegrenzt, mit Thema 6)
option-upto = Höchster möglicher Preis (Standard: 1.000)
option-opponent = Starte ein Duell: Nur dieses Mitglied darf raten
option-mode = Gemeinsam mit geteilten Versuchen (Standard) oder als Rennen, alle mit eigenen
option-anagram-theme = Nimm das Wort aus einem Thema, etwa Tiere oder Länder
option-easy = Zeigt zum Üben, welche Buchstaben richtig stehen
option-prix-theme = Rate einen echten Preis, auf 5 % genau
option-word = Die Buchstaben in der Reihenfolge, die du für richtig hältst
option-price = Dein Preis
option-games = Anzahl der Spiele (Standard: 20)
option-seed = Gleicher Seed, gleiche Spiele
option-strategy = Wie der Computer rät (Standard: Halbieren, also immer die Mitte)
option-match-game = Wörter, Preise oder beides im Wechsel (Standard)
option-rounds = Anzahl der Runden (Standard: 6)
option-seconds = Dauer einer Runde in Sekunden (Standard: 45)
option-match-theme = Nimm die Runden aus einem Thema oder Paket
option-quiz-theme = Das Paket oder Thema, aus dem die Fragen kommen
option-quiz-rounds = Anzahl der Fragen (Standard: das ganze Paket bis max. 30, bei einem Thema 10)
option-days = Wie viele Tage das Quiz offen bleibt (Standard: 7)
option-spelling = Rechtschreibtest: Umlaute, ß und Akzente zählen; mit Hinweis sind die Buchstaben erst verdeckt
option-teams = Anzahl der Teams (Standard: alle gegen alle)
option-game = Welches Spiel (Standard: beide)
option-period = Welcher Zeitraum (Standard: diese Saison)
option-sort = Meiste Siege (Standard) oder wenigste Versuche pro Sieg
option-scope = Der ganze Server (Standard) oder dieser Kanal
option-member = Welches Mitglied
option-manage-language = Sprache öffentlicher Nachrichten; „Automatisch“ richtet sich danach, wer das Spiel startet
option-name = Name des Pakets, das du erstellen oder bearbeiten willst
option-file = Eine Liste als Text, CSV oder TSV, die das Paket ersetzt (Standard: Formular öffnen)
option-enabled = Ob man in diesem Kanal direkt im Chat raten kann
option-everywhere = Schaltet das Raten im Chat in allen Kanälen aus, auch in gelöschten
option-at = Eine Uhrzeit wie 9, 20:30 oder 20 Uhr, in der Zeitzone des Servers; oder off
option-zone = Zeitzone des Servers: Gib eine Großstadt ein (Standard: die zuletzt genannte oder die des Bots)
option-day = Der Wochentag
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = Eine Rolle ohne Berechtigungen, unter deiner und meiner. Zum Ausschalten weglassen
option-role = Eine erwähnbare Rolle, die angepingt wird
option-manage-daily-language = Sprache von Post und Rätsel (Standard: die für den Server eingestellte, sonst deine)
option-cooldown = Sekunden Wartezeit zwischen zwei eigenen Versuchen in Folge im gemeinsamen Spiel (Standard: 10)
option-secrets = Was Mitglieder vorgeben dürfen: alles, Wörter aus dem Wörterbuch ohne Hinweis oder nichts

## The labels of choices, by option and value

choice-language-auto = Automatisch
choice-mode-together = Gemeinsam
choice-mode-race = Rennen
choice-strategy-bisect = Halbieren
choice-strategy-random = Zufällig
choice-strategy-all = Beide vergleichen
choice-game-anagram = Anagramm
choice-game-prix = Preis
choice-game-daily = Tagesrätsel
choice-game-match = Matches
choice-game-mixed = Beides im Wechsel
choice-period-today = Heute
choice-period-week = Diese Woche
choice-period-month = Dieser Monat
choice-period-season = Diese Saison
choice-period-all = Gesamt
choice-sort-wins = Meiste Siege
choice-sort-tries = Wenigste Versuche
choice-scope-server = Ganzer Server
choice-scope-channel = Dieser Kanal
choice-secrets-anything = Alles
choice-secrets-dictionary = Preise und Wörter aus dem Wörterbuch
choice-secrets-off = Nichts
choice-day-monday = Montag
choice-day-tuesday = Dienstag
choice-day-wednesday = Mittwoch
choice-day-thursday = Donnerstag
choice-day-friday = Freitag
choice-day-saturday = Samstag
choice-day-sunday = Sonntag
