### What Discord's menus show. Every language's file is read at start-up, so the messages are in another.

## Languages

language-name = Français
# Discord's locales that get this file's command descriptions.
discord-locales = fr
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = anglais
language-fr = français
language-es = espagnol
language-de = allemand
language-it = italien
language-pt = portugais

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Animaux
theme-name-food = Nourriture
theme-name-body = Corps
theme-name-home = Maison
theme-name-nature = Nature
theme-name-jobs = Métiers
theme-name-sport = Sport
theme-name-countries = Pays
theme-name-cities = Villes
theme-name-lots = Vrais prix
theme-name-games = Jeux vidéo
theme-name-tech = High-tech
theme-name-toys = Jouets
theme-name-wheels = Véhicules
theme-name-style = Mode
theme-name-outings = Sorties
theme-name-everyday = Quotidien
theme-name-auctions = Enchères

## Command descriptions, 100 characters at most

command-anagram = Retrouver un mot à partir de ses lettres mélangées
command-anagram-start = Lancer une partie avec un mot tiré au sort
command-anagram-set = Choisir un mot secret à faire deviner
command-anagram-guess = Proposer un mot
command-anagram-hint = Dépenser un coup pour connaître la place d'une lettre
command-anagram-status = Voir la partie, en privé
command-anagram-stop = Arrêter la partie et révéler le mot
command-anagram-review = Analyser la dernière partie
command-prix = Trouver un prix grâce à « trop grand » et « trop petit »
command-prix-start = Lancer une partie avec un prix tiré au sort
command-prix-set = Proposer un lot au prix secret
command-prix-guess = Proposer un prix
command-prix-status = Voir la partie, en privé
command-prix-stop = Arrêter la partie et révéler le prix
command-prix-review = Analyser la dernière partie
command-prix-simulate = Regarder l'ordinateur jouer
command-match = Jouer un match chronométré de mots et de prix, où tout le monde peut marquer
command-quiz = Proposer un quiz que chaque membre joue une fois, en privé, avec un rapport pour vous
command-daily = Jouer aux trois mots du jour, en privé
command-leaderboard = Afficher le classement
command-stats = Voir vos statistiques, ou celles d'un autre membre
command-help = Apprendre à jouer
command-privacy = Consulter ou supprimer vos données
command-privacy-export = Recevoir tout ce qui est conservé à votre sujet
command-privacy-delete = Supprimer vos données, après confirmation
command-manage = Modérer les jeux sur ce serveur
command-manage-settings = Voir ou modifier les réglages du serveur
command-manage-chat = Permettre ou non d'écrire ses propositions directement dans ce salon
command-manage-daily = Annoncer le défi du jour dans ce salon chaque jour, ou arrêter de le faire
command-manage-night = Organiser une soirée de jeu dans ce salon chaque semaine, ou y mettre fin
command-manage-champion = Donner un rôle aux vainqueurs de chaque soirée de jeu, ou y mettre fin
command-manage-season = Lancer une nouvelle saison, après confirmation
command-manage-exclude = Empêcher un membre de jouer ici
command-manage-include = Laisser rejouer un membre exclu
command-manage-pack = Écrire ou modifier un pack de mots et de lots propre à ce serveur
command-manage-export = Recevoir les classements, les parties terminées, les matchs, les quiz et les packs en CSV
command-manage-erase = Effacer toutes les données du serveur, après confirmation
option-length = Nombre de lettres (par défaut : de 5 à 8)
option-language = Langue des mots
option-anagram-max = Nombre de coups (par défaut : 7)
option-prix-max = Nombre d'essais (par défaut : sans limite)
option-prix-start-max = Nombre d'essais (par défaut : sans limite, ou 6 avec un thème)
option-upto = Prix le plus élevé possible (par défaut : 1 000)
option-opponent = Un duel : seul ce membre peut deviner
option-mode = Partager les essais (par défaut), ou faire la course chacun de son côté
option-anagram-theme = Tirer le mot dans un thème, comme Animaux ou Pays
option-easy = Montrer quelles lettres sont bien placées, pour s'entraîner
option-prix-theme = Deviner le prix d'un vrai objet, à 5 % près
option-word = Les lettres de l'anagramme, dans votre ordre
option-price = Votre prix
option-games = Nombre de parties (par défaut : 20)
option-seed = La même graine donne les mêmes parties
option-strategy = Comment l'ordinateur choisit (par défaut : la dichotomie, toujours le milieu)
option-match-game = Des mots, des prix, ou les deux en alternance (par défaut)
option-rounds = Nombre de manches (par défaut : 6)
option-seconds = Durée d'une manche, en secondes (par défaut : 45)
option-match-theme = Tirer les manches dans un thème ou un pack
option-quiz-theme = Le pack ou le thème où prendre les questions
option-quiz-rounds = Nombre de questions (par défaut : tout le pack, jusqu'à 30, ou 10 d'un thème)
option-days = Nombre de jours pour y jouer (par défaut : 7)
option-spelling = Orthographe : les accents comptent, et un mot qui a une piste cache d'abord ses lettres
option-teams = Nombre d'équipes (par défaut : chacun pour soi)
option-game = Quel jeu (par défaut : les deux)
option-period = Sur quelle période (par défaut : la saison)
option-sort = Le plus de victoires (par défaut), ou le moins d'essais par victoire
option-scope = Tout le serveur (par défaut) ou ce salon
option-member = Quel membre
option-manage-language = Langue des messages publics ; Automatique suit la personne qui lance la partie
option-name = Le nom d'un nouveau pack, ou d'un pack à modifier
option-file = Une liste en texte, CSV ou TSV, qui remplace le pack (par défaut : un formulaire)
option-enabled = Accepter ou non les propositions écrites directement dans ce salon
option-everywhere = Désactiver les propositions écrites dans tous les salons, même supprimés
option-at = Une heure comme 9, 9h30 ou 2030, dans le fuseau du serveur ; ou off
option-zone = Le fuseau du serveur : tapez une grande ville, en anglais (par défaut : le dernier ou celui du bot)
option-day = Le jour de la semaine
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = Un rôle sans permission, sous le vôtre et le mien. Sans rôle, cela désactive la récompense
option-role = Un rôle à prévenir, que tout le monde doit pouvoir mentionner
option-manage-daily-language = Langue de l'annonce et de son défi (par défaut : celle du serveur, sinon la vôtre)
option-cooldown = Secondes entre deux essais de suite d'un membre en partie partagée (par défaut : 10)
option-secrets = Ce que les membres peuvent faire deviner : tout, des mots du dictionnaire sans piste, ou rien

## The labels of choices, by option and value

choice-language-auto = Automatique
choice-mode-together = Ensemble
choice-mode-race = Course
choice-strategy-bisect = Dichotomie
choice-strategy-random = Au hasard
choice-strategy-all = Comparer les deux
choice-game-anagram = Anagramme
choice-game-prix = Prix
choice-game-daily = Défi du jour
choice-game-match = Matchs
choice-game-mixed = Les deux en alternance
choice-period-today = Aujourd'hui
choice-period-week = Cette semaine
choice-period-month = Ce mois-ci
choice-period-season = Cette saison
choice-period-all = Depuis le début
choice-sort-wins = Le plus de victoires
choice-sort-tries = Le moins d'essais
choice-scope-server = Tout le serveur
choice-scope-channel = Ce salon
choice-secrets-anything = Tout
choice-secrets-dictionary = Mots du dictionnaire et prix
choice-secrets-off = Rien
choice-day-monday = Lundi
choice-day-tuesday = Mardi
choice-day-wednesday = Mercredi
choice-day-thursday = Jeudi
choice-day-friday = Vendredi
choice-day-saturday = Samedi
choice-day-sunday = Dimanche
