### French. A no-break space goes before : ; ! ? % and inside guillemets; a test checks it.

## Numbers, dates and money

number = { $value }
number-group = { "\u202F" }
number-decimal = ,
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
list = { $first } et { $last }
money = { $amount } { $currency ->
        [EUR] €
        [CAD] $ CA
        [GBP] £
        [CHF] CHF
        [FRF] F
        [JPY] ¥
        [INR] ₹
        [BRL] R$
        [MXN] $ MX
        [ARS] $ AR
        [COP] $ CO
        [CLP] $ CL
        [PEN] S/
        [PESO] pesos
        [DEM] DM
        [ITL] lires
        [ESP] pesetas
        [SIGN] $
       *[USD] $
    }
in-currency = en { $currency ->
        [EUR] euros
        [CAD] dollars canadiens
        [GBP] livres sterling
        [CHF] francs suisses
        [FRF] francs
        [JPY] yens
        [INR] roupies
        [BRL] réaux
        [MXN] pesos mexicains
        [ARS] pesos argentins
        [COP] pesos colombiens
        [CLP] pesos chiliens
        [PEN] sols
        [PESO] pesos
        [DEM] marks
        [ITL] lires
        [ESP] pesetas
        [SIGN] $
       *[USD] dollars
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagramme
       *[prix] Prix
    }
game-ordinal = { $number ->
        [1] 1ère
       *[other] { $number }ème
    } partie
game-title = { $game } · { game-ordinal }
tries = { $count } { try-noun }{ $count ->
        [one] { "" }
       *[other] s
    }
try-noun = { $kind ->
        [anagram] coup
       *[prix] essai
    }
erased-item = L'objet d'un ancien joueur
former-player = un ancien joueur
range = Entre { $low } et { $high }
range-one = Il ne reste que { $price }
range-above = Plus de { $low }
range-below = Moins de { $high }
too-high = trop grand
too-low = trop petit
right-price = trouvé

## Buttons

button-guess = Proposer
button-shuffle = Mélanger
button-hint = Indice (1 coup)
button-my-tries = Mes essais
button-all-tries = Tous les coups
button-stop = Arrêter
button-reveal = Arrêter et révéler
button-hide = Arrêter et cacher
button-give-up = Abandonner
button-again = Rejouer
button-review = Analyse
button-review-word = Analyse { $number }
button-definition = Définition
button-definition-of = Définition : { $word }
button-share = Partager
button-daily = Jouer au défi du jour
button-start-anagram = 🔤 Trouver un mot
button-start-easy = ✅ Mot facile
button-start-real-price = 🏷️ Un vrai prix
button-start-match = ⏱️ Match
button-home-daily = 📅 Défi du jour
button-leaderboard = 🏆 Classement
button-rules = Toutes les règles
button-use-draft = Utiliser mon mot
button-type-another = En saisir un autre
button-full-leaderboard = Classement complet
button-all-leaderboards = Tous les classements
button-previous = Précédent
button-next = Suivant
button-new-season = Lancer une saison
button-erase = Tout effacer
button-forget = Supprimer mes données
button-start = Commencer
button-bring-word = Apporter un mot
button-bring-lot = Apporter un lot
button-change = Modifier
button-points = Tous les points
button-manage = Gérer
button-pause = Pause
button-resume = Reprendre
button-skip = Passer la manche
button-drop = Écarter le { $number }
button-refuse-secrets = Refuser tous les secrets
button-accept-secrets = Accepter les secrets
button-edit = Modifier
button-delete-pack = Supprimer le pack
button-play = Jouer
button-results = Résultats
button-answers = Réponses
button-report = Rapport
button-close = Clore
button-close-quiz = Clore le quiz
button-cancel = Annuler

## The board

board-withheld = Cette partie a été arrêtée par la modération.
board-same-letters = Avec les mêmes lettres : { $words }
board-price = Le prix : { $price }
board-setter = { $kind ->
        [anagram] Mot choisi par
       *[prix] Lot proposé par
    } { $name }
board-note = { $kind ->
        [anagram] Piste
       *[prix] Objet
    } : { $note }
board-theme = Thème : { $theme }
board-duel = Duel : c'est à { $name } de deviner
board-chat = { $kind ->
        [anagram] Vous pouvez écrire votre mot directement dans la discussion.
       *[prix] Vous pouvez écrire votre prix directement dans la discussion, sans centimes.
    }
board-chat-idle = Personne n'a joué depuis { $minutes } minutes. Jouez une fois avec le bouton, et vous pourrez de nouveau écrire vos propositions.
board-race = Course : le premier qui trouve gagne.
board-easy = Partie facile : { $placed } marque une lettre bien placée, et { $misplaced } une lettre à déplacer.
board-earlier = { $count } { $count ->
        [one] essai précédent
       *[other] essais précédents
    }
board-free = gratuit
board-more-racers = et { $count } { $count ->
        [one] autre
       *[other] autres
    }
board-most-tries = Même illimités, les essais s'arrêtent à { $count }.
board-no-limit = Essais illimités
board-tries-each = { $tries } par personne
board-tries-left = { $count ->
        [0] Plus aucun { try-noun }
       *[other] Il reste { $tries }
    }
board-word-language = Un mot en { $language }
board-not-in-dictionary = Ce mot n'est pas dans mes dictionnaires.
board-odds = Chances de gagner en jouant au mieux : { $percent } %
board-tolerance = Pour gagner, il suffit de tomber à { $percent } % près.
board-tolerance-or-nearest = Il suffit d'être à { $percent } % du prix, ou de donner le nombre entier le plus proche.
board-letters-hidden = Écrivez-le d'après la piste, avec ses accents. Les lettres apparaissent après { $count } erreurs.
board-accents-count = Les accents comptent.
board-wrong-accents = accents faux
board-practice = Entraînement : cette partie ne compte pas au classement.
play-hint = indice : la lettre { $position } est un **{ $letter }**

## A game's messages

opening = { $name } lance la { game-ordinal }.
opening-race = { $name } lance une course ! Chacun a ses propres essais.
opening-duel = { $name } défie { $opponent } !
opening-word = Trouvez le mot : { $letters }
opening-price = Trouvez le prix, entre 1 et { $upto }.
opening-lot = Trouvez le prix : { $lot }
secret-set = Votre { $kind ->
        [anagram] mot
       *[prix] prix
    } est en jeu. Il reste secret jusqu'à la fin de la partie.
letters-placed = { $placed } { $placed ->
        [one] lettre bien placée
       *[other] lettres bien placées
    }
challenge-muted = Votre adversaire n'a pas joué votre dernier défi : je ne lui envoie donc pas de notification.
verdict-word = Coup { $number } · { $name } : { $guess }, { letters-placed }
verdict-free = { $name } : { $guess }, { letters-placed }
verdict-free-why = C'est un mot, mais pas le mien : il ne coûte aucun coup.
verdict-accents = Coup { $number } · { $name } : { $guess }. Presque ! Seuls les accents sont faux.
verdict-length = Mon mot a { $count } lettres.
verdict-hint = Coup { $number } · { $name } prend un indice : la lettre { $position } est un { $letter }
verdict-too-high = Essai { $number } · { $name } : { $guess }. Trop grand
verdict-too-low = Essai { $number } · { $name } : { $guess }. Trop petit
verdict-go-lower = , descendez ⬇️
verdict-go-higher = , montez ⬆️
verdict-other-word = C'est un mot, mais pas le bon.
found-word = 🏆 **{ $name }** a trouvé le mot : { $word }
found-price = 🏆 **{ $name }** a trouvé le prix : { $price }
found-near-price = 🏆 **{ $name }** l'emporte avec { $guess }. Le prix exact : { $price }
won-word = Super, gagné en { $count } { $count ->
        [one] coup
       *[other] coups
    } !
lost-word = Perdu, le mot à trouver était { $word }
won-price = BRAVO ! Vous avez gagné en { $count } { $count ->
        [one] essai
       *[other] essais
    }
lost-price = PERDU ! { $count ->
        [one] Votre seul essai est épuisé
       *[other] Vos { $count } essais sont épuisés
    }. Le prix était : { $price }
racer-out = Vous avez joué tous vos essais. La course continue, donc la réponse reste secrète.
worth-past-cap = Cette partie ne compte pas : après { $cap } victoires dans la journée sur les parties proposées par { $setter }, on joue pour le plaisir.
worth-void = Cette partie ne compte pas.
worth-dropped = Partie arrêtée avant le premier essai : un essai de plus pour { $name } au classement par essais.
stopped = { $name } a arrêté la partie.
gave-up = { $name } abandonne.
answer-word = Le mot était { $word }.
answer-price = Le prix était : { $price }.
answer-withheld = La réponse reste cachée.
for-moderator-only = Ce secret n'est montré qu'à vous.
status-live = La { game-ordinal } est en cours.
shuffled = Lettres mélangées : { $letters }
ended-won = { $name } a gagné la { game-ordinal } en { $tries }.
ended-lost = La { game-ordinal } a été perdue.
ended-stopped = La { game-ordinal } a été arrêtée.
ended-withheld = La { game-ordinal } a été arrêtée par la modération.

## Forms. A title or a label takes 45 characters at most.

form-letters = Lettres : { $letters }
form-word-placeholder = Les mêmes lettres, dans le bon ordre
form-price-placeholder = Votre prix
form-secret-title = { $kind ->
        [anagram] Faire deviner un mot
       *[prix] Proposer un lot
    }
form-secret = { $kind ->
        [anagram] Mot secret, de 3 à 10 lettres
       *[prix] Prix secret, de 1 à { $upto }
    }
form-secret-placeholder = Personne d'autre ne le voit
form-note = { $kind ->
        [anagram] Piste (facultative)
       *[prix] Nom de l'objet (facultatif)
    }
form-note-placeholder = Tout le monde le verra
form-max-tries = Essais, de 1 à { $most } (vide : sans limite)
form-max-tries-placeholder = Sans limite
draft-kept = Je garde votre mot ; il expire { $expiry }. Tapez { $set } dans un salon pour le jouer sans qu'il s'affiche à l'écran.
draft-offer = Vous m'avez confié un mot en message privé. On le joue ?

## Refusals

how-to-start = Lancez une partie avec { $start }, ou faites deviner avec { $set }.
none-live = Aucune partie n'est en cours ici.
already-live = Une partie est déjà en cours ici. Jouez-la ci-dessous, ou lancez-en une autre dans un autre salon ou un fil.
game-over = Cette partie est terminée.
too-late = C'est la bonne réponse, mais un peu trop tard !
game-gone = Cette partie n'existe plus ici.
already-shared = Cela a déjà été partagé dans ce salon.
unknown-request = Je ne connais pas cette action. { $help } montre ce que je sais faire.
bad-option = L'option `{ $name }` est absente ou invalide.
word-several = Un seul mot, sans espace.
word-not-a-letter = « { $character } » n'est pas une lettre de a à z. Les accents sont permis.
word-length = Il faut de { $least } à { $most } lettres, et ce mot en a { $count }.
word-all-the-same = Il faut au moins deux lettres différentes, sinon il n'y a rien à mélanger.
price-not-a-number = Ce n'est pas un nombre. Tapez un prix en chiffres, par exemple 214.
price-fraction = Les prix sont des nombres entiers, sans centimes.
upto-with-theme = Les objets d'un thème ont leur propre prix : `upto` ne va donc pas avec `theme`. Retirez l'un des deux.
price-other-currency = Le prix de ce lot est { $in_currency }, et je ne fais pas de conversion. Proposez un prix { $in_currency }.
price-thousands-or-decimals = Des milliers ou des décimales ? Écrivez les milliers sans séparateur, comme 1859.
price-as-read = J'ai lu ||{ $price }||.
price-out-of-range = Le prix doit être entre 1 et { $upto }.
bad-tries = Tapez un nombre d'essais de 1 à { $most }, ou rien pour jouer sans limite.
too-long = C'est trop long : { $most } caractères au plus.
note-tells = { $kind ->
        [anagram] La piste contient le mot, peut-être à l'intérieur d'un autre
       *[prix] Le nom de l'objet contient le prix
    } : tout le monde le verrait.
no-draft = Votre mot a expiré ou a déjà été joué. Tapez { $set } pour en saisir un autre.
bots-do-not-play = C'est un bot, et les bots ne jouent pas.
opponent-self = Vous ne pouvez pas être votre propre adversaire.
opponent-in-race = Une course est ouverte à tous : elle ne peut pas avoir d'`opponent`.
opponent-excluded = Ce membre ne peut pas jouer sur ce serveur.
nobody-else-here = Il n'y a personne d'autre ici pour deviner. Essayez dans un salon.
duel-next-setter = Dans ce duel, c'est à { $name } de proposer la prochaine partie.
duel-not-yours = Seuls les deux adversaires peuvent relancer ce duel.
no-other-order = Je ne peux pas mélanger ces lettres autrement.
secrets-off = Les membres ne peuvent pas choisir de secret sur ce serveur. Avec `start`, j'en tire un au sort.
secrets-dictionary = Ce serveur n'accepte que les mots du dictionnaire, et je ne connais pas celui-ci.
secrets-slur = Ce serveur n'accepte pas les insultes comme mot secret. Choisissez-en un autre.
secrets-no-note = Ce serveur n'accepte ni piste ni nom d'objet.
excluded = La modération vous a retiré l'accès aux jeux sur ce serveur.
left-game = Vous avez supprimé vos données pendant cette partie : vous n'y participez donc plus. Vous pourrez jouer la suivante.
foul-own-secret = Vous avez choisi le { $kind ->
        [anagram] mot
       *[prix] prix
    } : c'est aux autres de deviner.
foul-not-the-opponent = C'est un duel : c'est à { $name } de deviner.
foul-foreign-letter = Lettre { $letter } non présente dans l'anagramme.
foul-own-letter = Ce mot contient la lettre « { $letter } », que « { $plain } » ne remplace pas. Cela ne coûte aucun coup.
foul-spell-it-out = Sans « { $letter } » sur votre clavier, tapez « { $spelled } ».
foul-letter-overused = Lettre { $letter } utilisée trop souvent : elle ne figure { $count ->
        [1] qu'une fois
       *[other] que { $count } fois
    } dans l'anagramme.
foul-wrong-length = Il faut exactement { $expected } lettres, et votre proposition en a { $given }.
foul-repeat = Ce { $kind ->
        [anagram] mot
       *[prix] prix
    } a déjà été proposé. Cela ne vous coûte rien.
foul-ruled-out = Quelqu'un a déjà écarté ce prix : il ne coûte donc aucun essai.
    { $range }.
foul-too-soon = Les essais sont partagés : laissez jouer quelqu'un d'autre, ou attendez { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
foul-no-hint-left = Plus d'indice : cette partie n'en a que { $count }.
foul-hint-last-try = Un indice coûte un coup, et c'est le dernier. Gardez-le pour proposer un mot.
foul-hint-would-solve = Un indice de plus donnerait le mot.
foul-not-yours-to-stop = Arrêter maintenant gâcherait la partie de quelqu'un d'autre. Si personne ne joue, tout le monde pourra l'arrêter { $until }. La modération le peut à tout moment.
reveal-or-hide = Arrêter cette partie et montrer le { $kind ->
        [anagram] mot
       *[prix] prix
    } à tout le monde ? S'il est choquant, cachez-le : il ne sera montré qu'à vous.
foul-not-yours-to-hide = Seule la modération peut cacher un secret, et seulement celui d'un autre membre.
crowded = J'ai trop à faire en ce moment. Réessayez dans quelques secondes.
one-at-a-time = Je travaille encore sur votre dernière demande. Réessayez quand vous aurez sa réponse.
slow-down = Ralentissez un peu, et réessayez dans quelques secondes.
fault = Désolé, un problème est survenu de mon côté, et rien n'a été enregistré. Merci de réessayer. Référence : `{ $reference }`
form-too-late = J'ai mis trop de temps à ouvrir le formulaire. Merci de réessayer.
unreadable-request = Désolé, je n'ai pas pu lire ce que Discord m'a envoyé, et rien n'a été enregistré. Si cela se reproduit, prévenez la personne qui héberge ce bot.
blocked = { $cause ->
        [permission] Je n'ai pas le droit d'afficher mon message dans ce salon.
       *[filter] Le filtre de ce serveur a bloqué mon message, peut-être à cause d'un nom ou d'un mot.
    } Ce qui a été joué compte quand même, et `/anagram status` ou `/prix status` montre où en est une partie.
blocked-in-public = { $cause ->
        [permission] Je n'ai pas le droit de publier ce message ici : il n'est visible que par vous.
       *[filter] Le filtre de ce serveur a bloqué ce message : il n'est visible que par vous.
    }
blocked-in-part = { $cause ->
        [permission] Je n'ai pas le droit d'afficher ici le reste de ce message.
       *[filter] Le filtre de ce serveur a bloqué le reste de ce message, peut-être à cause d'un nom ou d'un mot.
    }
upload-refused = Discord a refusé { $count ->
        [one] le fichier joint
       *[other] les fichiers joints
    } à ce message : { $cause ->
        [restricted] il a restreint l'envoi de fichiers sur ce serveur.
       *[size] l'envoi est trop lourd.
    }
maybe-not-posted = Ce message n'est peut-être pas arrivé dans le salon : en voici une copie.
posted-later = Ce salon est très animé : les autres verront ce message d'ici une minute.
not-posted = Ce salon est trop animé : ce message n'est visible que par vous.
deferred-done = C'est fait : la réponse est dans le salon.

## Themes

theme-list = Thèmes
theme-unknown = Je ne connais pas ce thème. Choisissez parmi ceux-ci.
theme-in-use = Un quiz, un match ou une soirée de jeu utilise ce pack, et une partie en dévoilerait les réponses. D'ici là, seule la modération peut le lancer.
theme-nothing-for = Ce thème n'a aucun { $kind ->
        [anagram] mot
       *[prix] lot
    }. Choisissez parmi ceux-ci.
theme-only-cheap-lots = Tous les lots de ce thème valent moins de { $least } : c'est trop peu pour des nombres entiers. Jouez-le dans { $command }, où les centimes comptent.
theme-no-such-length = Ce thème n'a aucun mot de { $asked } lettres. Ses mots en ont { $lengths }. Vous pouvez aussi retirer `length`.

## The daily puzzle

daily-name = Défi du jour
daily-title = Défi du { $date } · { $language }
daily-word-title = Défi du jour · mot { $number } sur { $count }
daily-intro = Trois mots, { $tries } coups chacun, les mêmes pour tout le monde aujourd'hui.
daily-done = Vous avez terminé le défi du jour.
daily-helped = Voici la première lettre, en cadeau.
daily-given-up = Il compte pour { $tries } coups.
daily-unranked = Hors classement : seul votre premier défi du jour compte.
daily-no-streak = Sans aucune proposition, ce défi ne compte pas pour votre série.
grid-found = { $count ->
        [1] du premier coup !
       *[other] en { $count } coups
    }
grid-given-up = abandonné
grid-missed = pas trouvé
grid-key = { $moons } Plus la lune est pleine, plus il y avait de lettres bien placées.
daily-totals = { "**" }{ $solved }/{ $count } mots** · { $tries } · { $time }
daily-streak = Série : { $streak } { $streak ->
        [one] jour
       *[other] jours
    }
daily-rank = Votre place aujourd'hui sur ce serveur : { $rank ->
        [1] 1ère
       *[other] { $rank }ème
    } sur { $players }
daily-players = Aujourd'hui sur ce serveur : { $players } { $players ->
        [one] participant
       *[other] participants
    }
daily-next = Prochain défi { $next }
daily-shared = { $name } a joué au défi du jour.
daily-over = Ce défi s'est terminé à minuit. Un nouveau vous attend.
daily-by-button = Aucune partie n'est en cours ici. Le défi du jour se joue avec son propre bouton Proposer.
daily-word-over = Vous avez déjà terminé ce mot.
daily-spent = Vous avez ouvert le défi du jour avant de supprimer vos données. Le prochain arrive { $next }.
daily-still-secret = Cette analyse montre un mot du jour. Vous pourrez la partager à la fin de la journée, { $end }.

## Matches

match-name = Match
points = { $count } { $count ->
        [one] point
       *[other] points
    }
lobby-open = { $name } ouvre un match ! Pas besoin de s'inscrire : il suffit de jouer une manche.
lobby-open-alone = Voici votre match. Commencez quand vous voulez !
lobby-started = Le match ouvert par { $name } a commencé. Rejoignez-le quand vous voulez !
lobby-stopped = Le match ouvert par { $name } est annulé.
lobby-lapsed = Le match ouvert par { $name } n'a jamais commencé.
lobby-format = { "**" }{ $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }** de { $seconds } s · { $games ->
        [anagram] mots
        [prix] prix
       *[mixed] mots et prix
    }
lobby-language = Mots en { $language }
lobby-scoring = { $kind ->
        [anagram] 🔤 Trouver le mot : **{ $points } points**. Les trois premiers gagnent { $bonuses }.
       *[prix] 🎯 Estimer le prix à { $percent } % près : **{ $points } points**. Les trois plus proches gagnent { $bonuses }.
    }
lobby-bring = 🎁 Vous pouvez apporter un secret à faire deviner, et marquez { $points } points si quelqu'un trouve.
lobby-brought = Secrets apportés ({ $count }/{ $rounds }) : { $names }
lobby-brought-too-many = Secrets apportés ({ $count }, et j'en tire { $rounds } au sort) : { $names }
lobby-who-starts = À { $name } de lancer le match. Au bout de { $minutes } minutes, n'importe qui peut le lancer.
lobby-closes = S'il n'est pas lancé, il sera annulé { $end }.
lobby-secrets-refused = Les secrets ont été refusés pour ce match.
lobby-confirm-stop = Annuler ce match ? Les secrets apportés seront supprimés.
team-name = { $team ->
        [red] Équipe rouge
        [blue] Équipe bleue
        [green] Équipe verte
       *[yellow] Équipe jaune
    }
lobby-teams = 👥 Choisissez une équipe, sinon je vous place dans la plus petite. À chaque manche, une équipe marque la moyenne de ses joueurs.
lobby-team-count = { $count } équipes
lobby-roster = { $count ->
        [0] { $team } : personne pour l'instant
       *[other] { $team } ({ $count }) : { $names }
    }
team-picked = Votre équipe : **{ $team }**. Vous pouvez en changer jusqu'au début du match.
teams-alone = Il faut d'autres joueurs pour faire des équipes. Ouvrez le match sur un serveur ou dans un groupe privé.
brought = Votre { $kind ->
        [anagram] mot
       *[prix] lot
    } est bien reçu. Il reste secret jusqu'à la fin de sa manche.
brought-instead = Votre { $kind ->
        [anagram] mot
       *[prix] lot
    } est bien reçu, à la place de ce que vous aviez apporté.
round-title = Manche { $number } sur { $count }
round-lot = Estimez le prix : { $lot }
round-bringer = 🎁 Apporté par { $names }
round-ends = ⏱️ Fin { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Réponses reçues :
    } { $names }
round-sealed = Une estimation secrète par personne, centimes permis. Vous pouvez la modifier jusqu'à la fin.
round-over = La manche est terminée.
round-too-late = Trop tard : cette manche est terminée.
round-paused = Le match est en pause : je ne prends pas de réponse. Il reprend au plus tard { $until }.
round-held-up = Cette manche a été retardée, et je la relance. Répondez depuis son dernier message.
round-other-command = Cette manche porte sur { $kind ->
        [anagram] un mot
       *[prix] un prix
    }. Appuyez sur son bouton Proposer, ou utilisez { $command }.
round-own-secret = C'est votre secret : vous ne jouez pas cette manche. Vous marquez si quelqu'un trouve !
round-already-found = Vous avez déjà trouvé ce mot.
round-out-of-tries = Vous avez joué tous vos coups. Le mot sera révélé à la fin de la manche.
own-miss = { $guess } : { letters-placed }
own-found-early = { $place ->
        [1] 🥇 Trouvé, et avant tout le monde !
        [2] 🥈 Trouvé, en deuxième position !
       *[3] 🥉 Trouvé, en troisième position !
    } Vous marquez { $points }.
own-found = ✅ Trouvé ! Vous marquez { $points }.
own-estimate = Votre estimation : **{ $price }**.
own-estimate-open = Personne ne la voit avant la fin de la manche.
own-score = Votre score : **{ $points }**
own-rank = rang { $rank } sur { $players }
result-nobody = { $kind ->
        [anagram] Personne ne l'a trouvé.
       *[prix] Personne n'a fait d'estimation.
    }
result-cut-short = Cette manche a été écourtée, et ne rapporte aucun point.
result-score = { "**" }Score** : { $score }
result-next = La manche suivante commence dans quelques secondes.
podium-title = Score final
podium-winners = 🏆 { $names } { $count ->
        [one] remporte le match
       *[other] se partagent la victoire
    } avec { $points } !
podium-many-winners = 🏆 { $count } joueurs se partagent la victoire avec { $points } !
podium-teams = 🏆 { $count ->
        [one] Victoire
       *[other] Victoire partagée
    } : { $names }, avec { $points } !
podium-best = Meilleur score : { $names }, avec { $points }.
podium-many-best = Meilleur score : { $count } joueurs, avec { $points }.
podium-deserted = Personne n'a joué les deux dernières manches : le match s'arrête là.
podium-stopped = Le match a été arrêté.
podium-abandoned = Le match a été interrompu trop longtemps : il s'arrête là.
podium-no-points = Personne n'a marqué.
podium-too-short = Pour le plaisir : un match compte au classement dès { $rounds } manches terminées.
podium-on-a-pack = Pour le plaisir : un match sur un pack ne compte au classement que si la modération l'ouvre.
podium-alone = Pour le plaisir : il faut deux joueurs pour compter au classement.
podium-forfeited = Ce match compte au classement, sauf pour { $names } : qui l'arrête ou passe plusieurs manches n'y gagne rien.
points-heading = Voici les réponses, et les points de tout le monde.
points-none = sans points
points-title = Après la manche { $rounds }
points-key = Sous chaque nom, manche par manche. Un tiret signale une manche non jouée ou écourtée.
match-over = Le match est terminé.
match-is-over = Ce match est terminé. Lancez-en un autre avec { $command }.
match-confirm-stop = Arrêter le match pour tout le monde ? Il ne vous rapportera rien, et les autres gardent leurs résultats.
match-confirm-early-stop = Arrêter le match pour tout le monde ? Il n'a pas eu { $rounds } manches, et ne comptera donc pas au classement.
match-confirm-end = Terminer le match maintenant ? Sa dernière manche est finie : cela ne fait qu'avancer le podium.
match-you-stopped = Vous avez arrêté le match.
match-already-live = Un match est déjà ouvert ici : rejoignez-le depuis son message, plus haut. Pour en lancer un autre, changez de salon ou ouvrez un fil.
match-already-started = Le match a déjà commencé. Rejoignez-le à n'importe quelle manche !
match-not-started = Le match n'a pas encore commencé. Vous pourrez répondre dès sa première manche.
match-not-a-single-game = Il n'y a ici qu'un match. Ses manches n'ont pas d'indice, et il s'arrête avec son bouton Gérer.
match-not-yours-to-start = Pour l'instant, seule la personne qui a ouvert ce match, ou la modération, peut le lancer. Tout le monde pourra le faire { $until }.
match-paused = ⏸️ Pause. Reprise au plus tard { $until }.
match-paused-nudge = Si rien ne bouge à ce moment-là, appuyez sur un de ces boutons.
match-hosted-by = { $name } anime ce match. Seules cette personne et la modération peuvent le gérer.
match-hosted-by-moderators = La modération anime ce match, et peut seule le gérer.
panel-in-lobby = Le match n'a pas encore commencé.
panel-in-round = Le chrono tourne.
panel-skips = Si vous passez plus d'une manche, ce match ne vous rapporte rien.
panel-secrets = Secrets à jouer
panel-no-secret = Personne n'en a encore apporté.
panel-secrets-refused = Les secrets sont refusés : je tire toutes les manches qui restent.
panel-lot = un lot : { $item }
panel-word = un mot, avec la piste « { $clue } »
panel-bare-word = un mot, sans piste
match-other-kind = Ce match n'a pas de manche de ce genre.
form-estimate = Votre prix
form-estimate-instead = À la place de { $price }
form-phrase = Mot ou expression, de { $least } à { $most } lettres
form-exact-price = Prix secret, centimes permis
form-exact-price-placeholder = 12,50 €. Personne d'autre ne le voit
form-item = De quoi s'agit-il ?
bad-exact-price = Tapez un prix en chiffres, comme 12 ou 12,50, entre 0,01 et { $most }.
lot-needs-an-item = Dites de quel objet il s'agit, sinon personne ne peut l'estimer.

## Standings

leaderboard-heading = Classement { $scope ->
        [channel] du salon
        [conversation] de la conversation
       *[server] du serveur
    }
leaderboard-subject = { $subject ->
        [anagram] Anagramme
        [prix] Prix
        [daily] Défi du jour
        [match] Matchs
       *[both] Mots et prix
    }
leaderboard-period = { $period ->
        [today] Aujourd'hui
        [week] Cette semaine
        [month] Ce mois-ci
        [all] Depuis le début
       *[season] Saison { $season }
    }
leaderboard-empty = Personne n'est encore classé ici.
leaderboard-top = Les trois premiers
leaderboard-how = Pour entrer au classement, gagnez une partie hors entraînement, trouvez un mot du jour ou jouez à plusieurs un match d'au moins { $rounds } manches.
leaderboard-wins = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } en { $played } { $played ->
        [one] partie
       *[other] parties
    }
leaderboard-tries = { $game } : { $mean } { try-noun }{ $mean ->
        [one] { "" }
       *[other] s
    } par victoire, record { $best }
leaderboard-cost = { $cost } { try-noun }{ $cost ->
        [one] { "" }
       *[other] s
    } par victoire
leaderboard-words = { $solved } { $solved ->
        [one] mot
       *[other] mots
    }
leaderboard-matches = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } en { $played } { $played ->
        [one] match
       *[other] matchs
    }
leaderboard-beaten = { $beaten } { $beaten ->
        [one] joueur battu
       *[other] joueurs battus
    }
leaderboard-daily-detail = { $tries } · { $time } · série de { $streak } { $streak ->
        [one] jour
       *[other] jours
    }
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = Le plus de victoires d'abord. À égalité, le moins d'essais l'emporte.
leaderboard-rule-tries = Le moins d'essais par victoire, en comptant ceux des parties perdues ou abandonnées. Seules comptent les parties tirées au sort, hors thèmes et courses. Il faut { $wins } victoires pour figurer ici.
leaderboard-rule-daily = Par mots trouvés, puis par coups, puis par temps. Un mot non trouvé compte pour 7 coups.
leaderboard-rule-match = Par joueurs battus, tous matchs confondus, puis par victoires. Un match compte dès { $rounds } manches terminées, sauf pour qui l'arrête.
leaderboard-page = Page { $page } sur { $pages }
season-over = La saison { $season } est terminée. La saison { $next } commence, et tout le monde repart de zéro.
season-unranked = Personne n'a été classé cette fois.
season-podium = Podium de la saison { $season }
stats-heading = Statistiques : { $name }
stats-title = { $scope ->
        [server] Sur ce serveur
       *[everywhere] Partout
    }
stats-played = { $played ->
        [0] Pas encore de partie classée
       *[other] { leaderboard-wins }
    }
stats-tries = { $kind ->
        [anagram] Coups
       *[prix] Essais
    } par victoire : { $mean } en moyenne, record { $best }
stats-streak = Victoires de suite : { $streak }, record { $best }
stats-bars = Gagné en { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } ou plus (×{ $wins })
stats-set = { $kind ->
        [anagram] Mots
       *[prix] Prix
    } donnés à deviner : { $set }, { $held ->
        [0] et aucun n'a résisté
        [one] dont 1 jamais trouvé
       *[other] dont { $held } jamais trouvés
    }
stats-uncounted = Entraînements et autres parties hors classement : { $count }
stats-daily =
    { $played } { $played ->
        [one] défi
       *[other] défis
    }, { $solved } { $solved ->
        [one] mot trouvé
       *[other] mots trouvés
    }
    Jours de suite : { $streak }, record { $best }
stats-days = Jours joués ces { $weeks } dernières semaines : { $played }
stats-matches-name = Matchs
stats-match-points = Points : { $points } en tout, record { $best }
stats-matches-uncounted = Matchs hors classement : { $count }
stats-own-only = En message privé, vous ne pouvez voir que vos propres statistiques.
stats-nothing-to-share = Ce membre n'a pas joué ici, il n'y a donc rien à partager.

## Moderators and privacy

servers-only = Cela ne fonctionne que sur un serveur.
not-a-moderator = Il faut pour cela la permission « Gérer le serveur » ou « Gérer les messages ».
not-a-manager = Il faut pour cela la permission « Gérer le serveur ».
settings-title = Réglages du serveur
settings-saved = C'est enregistré.
settings-unchanged = Voici les réglages. Ajoutez une option à la commande pour en modifier un.
settings-language-auto = celle de qui lance la partie
settings =
    `language` Langue des messages publics : { $language }
    `cooldown` Attente entre deux essais de suite en partie partagée : { $cooldown } s
    `secrets` Secrets permis aux membres : { $secrets ->
        [off] aucun
        [dictionary] mots du dictionnaire et prix, sans piste ni objet
       *[anything] tous les mots et tous les prix
    }
exclusion-added = { $name } ne peut plus jouer sur ce serveur et n'apparaît plus dans ses classements. Ses résultats sont conservés.
exclusion-already = L'exclusion de { $name } est déjà en place.
exclusion-withheld = { $count ->
        [one] J'ai arrêté la partie que ce membre faisait deviner, et sa réponse reste cachée.
       *[other] J'ai arrêté les { $count } parties que ce membre faisait deviner, et leurs réponses restent cachées.
    }
exclusion-lifted = { $name } peut de nouveau jouer, et retrouve ses résultats.
exclusion-none = { $name } pouvait déjà jouer ici.
confirm-season = Clore la saison { $season } et repartir de zéro ? Son podium sera annoncé dans ce salon. Rien n'est supprimé, et son classement reste consultable.
confirm-erase = Effacer toutes les données de ce serveur ? Ses parties, ses matchs et ses quiz, même en cours, ses classements, ses packs, ses réglages et ses exclusions disparaîtront pour de bon. L'annonce quotidienne, la soirée de jeu, le rôle de champion et les propositions dans la discussion s'arrêteront.
confirm-delete-pack = Supprimer ce pack pour de bon ? Les parties et les quiz en cours continuent.
confirm-close-quiz = Clore ce quiz maintenant ? Son podium et ses réponses seront publiés dans ce salon, et plus aucun résultat ne pourra changer.
confirm-forget =
    Supprimer votre identifiant, vos noms, vos résultats, vos réponses aux quiz et vos séries, sur tous les serveurs et pour de bon ? Vos propositions restent dans les parties des autres, sans votre nom.
    Je garde seulement un code brouillé, tiré de votre identifiant, pour qu'une suppression ne lève pas une exclusion, ne remette pas à zéro les limites du jour et ne permette pas de rejouer une partie ou un quiz.
confirmation-not-yours = Cette confirmation est réservée à la personne qui l'a ouverte, là où elle l'a ouverte.
confirmation-stale = Cette confirmation n'est plus valable. Relancez la commande.
done-season = La saison { $season } commence. Les saisons passées restent accessibles depuis { $leaderboard }.
done-erase = Toutes les données de ce serveur sont effacées.
done-delete-pack = Le pack est supprimé.
done-close-quiz = Le quiz est clos.
done-forget = Vos données sont supprimées. Si vous rejouez, vous repartez de zéro.
cancelled = Annulé : rien n'a changé.
export-server = Voici les classements et les parties terminées de ce serveur, et ses matchs, ses quiz et ses packs s'il en a.
export-member = Voici tout ce que je conserve à votre sujet, sauf les réponses encore secrètes.
export-too-large = { $count ->
        [one] Un fichier est trop gros pour Discord, même compressé
       *[other] Les fichiers sont trop gros pour Discord, même compressés
    }. Demandez une copie à la personne qui héberge le bot.

## Guesses typed in the chat, and the daily post

# Les noms que Discord donne à ses permissions.
permission = { $name ->
        [view-channel] Voir le salon
        [send-messages] Envoyer des messages
        [send-messages-in-threads] Envoyer des messages dans les fils
        [embed-links] Intégrer des liens
        [read-message-history] Voir les anciens messages
        [connect] Se connecter
       *[add-reactions] Ajouter des réactions
    }
bot-lacks = Il me manque { $count ->
        [one] une permission dans ce salon : { $names }. Accordez-la-moi
       *[other] des permissions dans ce salon : { $names }. Accordez-les-moi
    } dans les paramètres du salon, puis réessayez.
bot-may-be-absent = Si je ne figure pas parmi les membres de ce serveur, seules mes commandes y ont été ajoutées. [Invitez-moi](<{ $link }>) d'abord.
private-thread = Ce fil est privé : je dois en être membre pour le lire et y écrire. Mentionnez-moi ici pour m'y ajouter.
chat-not-everywhere = Les propositions dans la discussion s'activent salon par salon. `everywhere` ne sert qu'à les désactiver.
chat-not-allowed = La personne qui héberge le bot n'a pas autorisé les propositions dans la discussion. Il lui suffit de définir `CHAT_GUESSES=true`.
chat-unreadable = Discord ne me laisse pas lire les messages. La personne qui héberge le bot doit activer Message Content Intent dans le portail des développeurs, puis me redémarrer.
chat-on =
    On peut maintenant écrire ses propositions dans ce salon et ses fils, pendant une partie partagée ou un duel. J'ignore tous les autres messages, et je n'en conserve aucun.
    Une proposition qui n'est pas jouée reçoit une réaction : 🔁 déjà essayée, 🚫 déjà écartée, 💱 autre monnaie, 🔤 il manque un Ñ, un Ä ou autre, ⏳ trop tôt.
chat-off = J'ignore désormais tous les messages de ce salon. Les boutons et les commandes fonctionnent toujours.
chat-off-everywhere = J'ignore désormais tous les messages de ce serveur. Les boutons et les commandes fonctionnent toujours.
chat-on-in-parent = Ce fil suit { $channel }, où l'on peut écrire ses propositions. Pour les désactiver, utilisez cette commande là-bas.
settings-chat = { $command } Propositions dans la discussion : { $state }
settings-chat-nowhere = dans aucun salon
settings-chat-not-allowed = non autorisées par la personne qui héberge le bot
settings-chat-unreadable = désactivées tant que la personne qui héberge le bot n'a pas activé Message Content Intent
post-ready = Le défi du jour est prêt : trois mots, { $tries } coups chacun.
post-finishers = { $count ->
        [one] A terminé
       *[other] Ont terminé
    } aujourd'hui : { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } mots · { $tries }
post-words = Les mots d'hier en { $language } étaient { $words }.
post-podium = Le podium d'hier
post-players = { $players } { $players ->
        [one] participant
       *[other] participants
    } hier
post-no-podium = { $players ->
        [0] Personne ici n'a joué hier.
       *[other] Personne ici n'a trouvé de mot hier.
    }
post-days-played = { $days ->
        [0] Jouez aujourd'hui pour lancer la série du serveur.
        [1] 🔥 Série du serveur : 1 jour
       *[other] 🔥 Série du serveur : { $days } jours de suite
    }
post-pause = Personne ici n'a joué au défi du jour depuis { $days } jours, alors je suspends cette annonce. Jouez, et elle reviendra à son heure habituelle.
post-schedule = dans { $channel } chaque { $day ->
        [monday] lundi
        [tuesday] mardi
        [wednesday] mercredi
        [thursday] jeudi
        [friday] vendredi
        [saturday] samedi
        [sunday] dimanche
       *[day] jour
    } à { $time } ({ $zone }), en { $language }
post-schedule-with-role = { $schedule }, en mentionnant { $role }
post-set-up = { $kind ->
        [night] J'ouvrirai une soirée de jeu
       *[daily] J'annoncerai le défi du jour
    } { $schedule }.
post-moved = Un serveur n'a qu'une { $kind ->
        [night] soirée de jeu
       *[daily] annonce quotidienne
    } : elle ne paraîtra plus dans { $channel }.
post-role-dropped = Elle ne mentionnera plus { $role }. Pour garder cette mention, relancez la commande avec `role`.
post-next = Prochaine { $kind ->
        [night] soirée
       *[daily] annonce
    } : { $time }, { $wait }.
post-late = Prévue pour { $time }, elle paraîtra dès que { $kind ->
        [night] le salon n'aura plus d'autre match et que Discord l'acceptera
       *[daily] Discord l'acceptera
    }.
post-zone-kept = { $zone } est désormais le fuseau de ce serveur, pour l'annonce quotidienne comme pour la soirée de jeu.
post-ended = { $kind ->
        [night] La soirée de jeu hebdomadaire
       *[daily] L'annonce quotidienne
    } est désactivée.
not-a-time = Je ne reconnais pas cette heure. Essayez `9`, `9h30`, `20:30` ou `9pm`, ou bien `off` pour désactiver.
more-than-a-time = Dans `at`, écrivez l'heure seule, comme `20h30`. Le fuseau horaire se donne dans l'option `zone`, par exemple `Europe/Paris`.
not-a-zone = Je ne connais pas ce fuseau horaire. Tapez le nom anglais d'une grande ville proche et choisissez dans la liste, par exemple `Europe/Brussels` ou `America/Montreal`.
role-not-mentionable = Je ne peux pas mentionner { $role }. Dans les paramètres de ce rôle, autorisez tout le monde à le mentionner, ou retirez l'option `role`.
role-everyone = Je ne mentionne pas tout le serveur. Choisissez un rôle pour les personnes qui veulent ce rappel, ou retirez l'option `role`.
settings-post = { $command } { $kind ->
        [night] Soirée de jeu
       *[daily] Annonce quotidienne
    } : { $state }
settings-post-on = { $schedule }
settings-post-off = désactivée
settings-post-paused = suspendue après { $quiet } { $kind ->
        [night] semaines
       *[daily] jours
    } sans participant. Si quelqu'un a joué d'ici sa prochaine heure, elle reprendra { $schedule }
settings-post-channel-gone = désactivée, car son salon a été supprimé
settings-post-forbidden = désactivée, car je n'ai plus la permission d'écrire dans { $channel }. Relancez la commande dans ce salon pour la rétablir
night-name = Soirée de jeu
night-open = 🎉 C'est la soirée de jeu ! Pas besoin de s'inscrire : il suffit de jouer une manche.
night-started = La soirée de jeu a commencé. Rejoignez-la quand vous voulez !
night-stopped = Cette soirée de jeu est annulée.
night-lapsed = Cette soirée de jeu n'a jamais commencé.
night-who-starts = La modération lance le match. Au bout de { $minutes } minutes, n'importe qui peut le lancer.
night-pause = Personne n'est venu à la soirée de jeu depuis { $weeks } semaines, alors je la suspends. Jouez un { $command } dans ce salon, et elle reviendra à son heure habituelle.
champion-chosen = Je donnerai { $role } aux vainqueurs de chaque soirée de jeu, et le retirerai aux précédents.
champion-needs-a-night = Ce serveur n'a pas encore de soirée de jeu. Organisez-en une avec { $command }.
champion-off = Je ne donne plus de rôle de champion, et qui l'a le garde. Pour le réactiver, relancez la commande avec `role`.
settings-champion = { $command } Rôle de champion : { $state }
settings-champion-none = aucun
settings-champion-late = { $role }. ⚠️ Discord n'a pas pris mon dernier changement, et je réessaie.
settings-champion-failed = { $role }. ⚠️ Je ne peux pas le donner ou le retirer. { $cause } Relancez ensuite la commande.
role-fault-deleted = Ce rôle a été supprimé. Choisissez-en un autre.
role-fault-everyone = Tout le monde a déjà ce rôle. Créez-en un pour les champions.
role-fault-managed = { $role } appartient à un bot ou à une intégration. Créez un rôle pour les champions.
role-fault-has-permissions = { $role } donne des permissions, et n'importe qui pourrait le gagner. Retirez-les toutes dans ses paramètres, ou choisissez un autre rôle.
role-fault-moderator-gone = La personne qui l'a choisi est partie ou a supprimé ses données : la modération doit le choisir à nouveau.
role-fault-moderator-lacks = Pour choisir le rôle de champion, il faut avoir la permission **Gérer les rôles**.
role-fault-above-moderator = Pour choisir { $role }, il faut avoir un rôle au-dessus. Descendez-le dans la liste des rôles du serveur.
role-fault-bot-absent = Je ne figure pas parmi les membres de ce serveur.
role-fault-bot-lacks = Il me manque la permission **Gérer les rôles**.
role-fault-above-bot = { $role } doit être sous mon plus haut rôle. Placez le mien au-dessus dans la liste des rôles du serveur.
role-fault-two-factor = Ce serveur exige pour cela la double authentification : la personne qui héberge le bot doit l'activer sur son compte Discord.
role-fault-forbidden = Discord a refusé : il me faut **Gérer les rôles**, et un rôle au-dessus de celui que je change.
role-fault-unreachable = Discord ne m'a pas donné les rôles de ce serveur. Réessayez dans une minute.
role-link = [Ce lien](<{ $link }>) m'accorde « Gérer les rôles ». Mon rôle doit ensuite être au-dessus de celui des champions.
role-reason = { $change ->
        [given] A gagné la soirée de jeu
       *[taken] N'a plus le titre de la soirée de jeu
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } propose un quiz : **{ $name }**
quiz-how = { $count } { $count ->
        [one] question
       *[other] questions
    }. Vous jouez une seule fois, en privé, et pouvez faire une pause. Prenez votre temps : la vitesse ne compte pas.
quiz-spelling = C'est un test d'orthographe : les accents comptent.
quiz-deadline = Fin au plus tard : { $end }.
quiz-who-sees = Tout le monde peut voir les scores. { $author } et la modération voient les résultats et les propositions de chaque membre.
quiz-intro = Voici votre première question. Si vous partez, **Jouer** vous ramène ici.
quiz-resumed = Vous en étiez là.
quiz-done = Vous avez terminé ce quiz.
quiz-practice-intro = Le quiz est terminé : place à l'entraînement. Les questions que vous avez manquées viennent en premier.
quiz-question-title = Quiz · question { $number } sur { $count }
quiz-practice-title = Entraînement · question { $number } sur { $count }
quiz-so-far = Réussies jusqu'ici : { $solved } sur { $finished }
quiz-your-score = Votre score
quiz-keep-quiet = Gardez les réponses pour vous jusqu'à la fin du quiz, au plus tard { $end }.
quiz-practice-done = C'était un entraînement, qui ne change aucun résultat.
quiz-results = **{ $name }** : { $count ->
        [0] personne n'a
        [one] 1 membre a
       *[other] { $count } membres ont
    } joué pour l'instant. Fin { $end }.
quiz-final-results = **{ $name }** s'est terminé { $end }. Ces résultats sont définitifs.
quiz-nobody = Personne n'a joué.
quiz-nobody-solved = Personne n'a réussi de question.
quiz-unfinished = A fait { $finished } sur { $length }
quiz-rule = Par questions réussies, puis par nombre de coups pour les réussir.
quiz-ended = Le quiz **{ $name }** est terminé{ $count ->
        [0] { "." }
        [one] , avec 1 participation.
       *[other] , avec { $count } participations.
    }
quiz-podium = Quiz · Podium
quiz-practice-now = Désormais, Jouer sert à s'entraîner.
quiz-answers = Voici les réponses de **{ $name }**.
quiz-report = **{ $name }** : { $count } { $count ->
        [one] participation
       *[other] participations
    }, dont { $finished } jusqu'au bout.
quiz-report-title = Rapport · les plus difficiles d'abord
quiz-report-key = Réussie/tentée · moyenne pour la réussir · ✗ erreur la plus fréquente
quiz-report-no-answers = Les réponses et les propositions apparaîtront ici à la fin du quiz.
quiz-report-sheet = Le fichier CSV a une ligne par membre et par question.
quiz-mean-tries = { $count } { try-noun }{ $count ->
        [one] { "" }
       *[other] s
    }
quiz-question = Question { $number }
quiz-chart = Ont réussi, parmi ceux qui ont essayé
quiz-chart-alt = Barres. La part des joueurs qui ont réussi chaque question. La plus difficile est la question { $number }, réussie par { $solved } sur { $tried }.
quiz-gone = Ce quiz n'existe plus ici.
quiz-shared-pack = Un autre quiz, un match ou une soirée utilise aussi ce pack, et en montrera des réponses. Pour une vraie évaluation, donnez à ce quiz son propre pack.
quiz-too-many = Ce salon a déjà { $most } quiz en cours, et c'est la limite. Pour en clore un, appuyez sur ses **Résultats**, puis sur **Clore**.
quiz-spent = Vous avez joué à ce quiz avant de supprimer vos données. Vous pourrez vous y entraîner quand il sera terminé.
quiz-not-its-author = C'est réservé à qui a proposé ce quiz et à la modération.
quiz-still-open = Les réponses restent secrètes jusqu'à la fin du quiz.
quiz-over = Ce quiz est terminé, et ses résultats sont définitifs. Vous pouvez encore y jouer pour vous entraîner.
quiz-question-over = Vous avez déjà terminé cette question.
quiz-by-button = Aucune partie n'est en cours ici. Pour le quiz, utilisez son bouton Proposer.

## Packs

pack-title = Pack : { $name }
pack-label = Des mots ou des lots, un par ligne
pack-placeholder =
    ratatouille
    girafe | Elle a un long cou
    Un vélo de ville | 349,99 €
pack-saved = Pack **{ $name }** enregistré : { $counts }.
pack-saved-undecided = J'ai gardé le texte de **{ $name }**, et il me faut une réponse pour pouvoir le jouer.
pack-question = **Comment lire ces lignes ?** Les boutons montrent ce que chaque choix fait de la première.
pack-question-answered = Je lis ces lignes comme l'indique le bouton coché. Appuyez sur un autre pour changer.
reading-every-cell = { $count } mots, sans pistes
reading-words = Mot : { $word } · Sans piste
reading-clues = Mot : { $first } · Piste : { $second }
reading-prices = Objet : { $first } · Prix : { $second }
pack-saved-unplayable = J'ai gardé le texte de **{ $name }**, mais je n'y trouve rien à jouer.
pack-words = { $count } { $count ->
        [one] mot
       *[other] mots
    }
pack-lots = { $count } { $count ->
        [one] lot
       *[other] lots
    }
pack-how-to-play = Pour y jouer, indiquez-le dans l'option `theme` de { $commands }.
pack-language = Langue de ses mots : { $language }.
pack-lists = J'ai lu { $count ->
        [one] 1 ligne à virgules comme une liste
       *[other] { $count } lignes à virgules comme des listes
    } de mots. Pour une piste, écrivez `mot | piste`.
pack-cheap-lots = { $count ->
        [one] 1 lot vaut moins de { $least } : il ne sort
       *[other] { $count } lots valent moins de { $least } : ils ne sortent
    } que dans { $command }.
pack-reading = Ce que j'ai lu
pack-played = En jeu : { $count }
pack-skipped = Hors jeu : { $count }
pack-skipped-line = Ligne { $line }, « { $quote } » : { $cause }
pack-rest-in-file = La liste complète est dans le fichier joint.
pack-bad-name = Le nom d'un pack fait de 1 à { $most } caractères.
pack-name-taken = C'est le nom d'un de mes thèmes. Choisissez-en un autre.
pack-empty = Le formulaire était vide : je n'ai pas créé de pack.
pack-too-many = Ce serveur a déjà { $most } packs, et c'est le maximum. Pour en supprimer un, ouvrez-le et enregistrez-le vide.
pack-changed = Quelqu'un a modifié ou supprimé ce pack depuis que vous l'avez ouvert, alors je n'ai rien fait. Rouvrez-le pour voir où il en est.
pack-overtaken = Quelqu'un d'autre a enregistré **{ $name }** pendant que vous le modifiiez, alors je n'ai pas écrasé sa version. Tout votre texte est en pièce jointe. Appuyez sur **Modifier** pour ouvrir sa version, et ajoutez-y vos changements.
pack-your-lines = Les lignes qui ne sont que chez vous
pack-as-a-file = **{ $name }** est trop long pour le formulaire, alors le voici en fichier. Modifiez-le, puis renvoyez-le avec l'option `file` de { $command }.
pack-replaced = { $count ->
        [one] 1 ligne de la version précédente n'est pas
       *[other] { $count } lignes de la version précédente ne sont pas
    } dans votre fichier. Cette version est jointe, au cas où.
pack-file-unplayable = Je ne trouve rien à jouer dans ce fichier, alors je n'ai rien changé. Mettez une entrée par ligne, comme `chat | Il miaule` ou `Un vélo | 250`.
pack-file-too-large = Ce fichier est trop gros. Un pack accepte { $entries } entrées, en { $lines } lignes et { $kilobytes } ko au plus. Répartissez-le en plusieurs packs.
pack-file-not-text = Je ne lis que les fichiers texte, CSV et TSV. Dans Excel, choisissez **Enregistrer sous**, puis **CSV UTF-8**. Dans Google Sheets, **Fichier > Télécharger > CSV**. Dans Anki, exportez les **notes en texte**. Depuis un document, collez la liste dans le formulaire.
pack-file-undecodable = Je n'arrive pas à lire le texte de ce fichier. Enregistrez-le à nouveau en UTF-8 : dans Excel, choisissez **Enregistrer sous**, puis **CSV UTF-8**.
pack-file-unreachable = Je n'ai pas pu récupérer ce fichier, alors je n'ai rien changé. Réessayez.
flaw-header = je l'ai prise pour un titre ou un en-tête.
flaw-total = je l'ai prise pour un total.
flaw-undecided = elle attend votre réponse ci-dessus.
flaw-too-many = un pack a { $most } entrées au plus.
flaw-repeat = déjà à la ligne { $line }.
flaw-not-a-letter = « { $character } » n'a pas sa place dans un mot. Retirez-le, ou mettez-le entre parenthèses.
flaw-length = un mot doit avoir de { $least } à { $most } lettres, et non { $count }. Écrivez `mot | piste`.
flaw-all-the-same = il faut deux lettres différentes.
flaw-clue-not-parted = écrivez `mot | piste`.
flaw-price-not-parted = un mot n'a pas de chiffres. Pour un lot, écrivez `objet | 4,50`.
flaw-nothing-first = il manque le mot ou l'objet. Écrivez `mot | piste` ou `objet | 4,50`.
flaw-too-many-cells = elle a plus de colonnes que les autres. Mettez entre guillemets droits la case qui contient le séparateur.
flaw-open-quote = un guillemet n'est pas fermé. Fermez-le, ou retirez-le.
flaw-thousands-or-decimals = des milliers ou des décimales ? Écrivez par exemple 1859 ou 1,86.
flaw-one-word-or-two = un mot ou deux ? Ajoutez une virgule, ou donnez-lui sa propre ligne.
flaw-unreadable-price = prix illisible. Écrivez un seul nombre, avec ou sans monnaie, comme €, $ ou £.
flaw-price-out-of-range = un prix doit dépasser 0, et aller jusqu'à { $most }.
flaw-note-too-long = une piste ou un objet fait { $most } caractères au plus. Abrégez.
flaw-clue-tells-word = cette piste contient son mot, qui sera donc joué sans elle. Reformulez la piste.
flaw-item-tells-price = le nom de l'objet contient son prix. Retirez-le du nom.

## Reviews

review-none = Aucune partie n'est encore terminée ici. L'analyse vient après.
review-hidden = La réponse de cette partie est secrète, elle ne peut donc pas être analysée.
review-no-lots = Un lot n'a pas d'analyse : tout y est affaire de flair, pas de dichotomie.
review-no-easy = Une partie facile n'a pas d'analyse : ses cases montrent déjà ce que chaque coup a trouvé.
review-too-long = Je n'analyse que les mots de { $most } lettres au plus : au-delà, il y a trop de possibilités à compter.
review-no-guesses = Il n'y a aucune proposition à analyser dans cette partie.
review-title = Analyse · { $title }
review-shared = { $name } partage une analyse.
review-found = Trouvé en { $tries }.
review-not-found = { $count ->
        [0] Partie arrêtée avant le premier coup.
       *[other] Pas trouvé après { $tries }.
    }
review-par-is = En jouant au mieux, il en faut environ { $par } en moyenne.
review-robot-took = Un robot qui ne connaît aucun mot l'a trouvé en { $tries }.
review-price-step = { $before } → { $after } prix
review-price-sound = bon choix
review-price-costly = coûte { $cost } essai en moyenne ; le milieu était { $best }
review-price-wasted = ⚠️ coûte 1 essai : déjà écarté
review-skipped = … { $count } de plus sur le graphique …
review-par = **En jouant au mieux : { $par } essais**
review-par-why = C'est la moyenne en visant toujours le milieu de ce qui reste.
review-choices = **Choix : { $cost }**
review-choices-why = Les essais ajoutés en ne visant pas le milieu de la fourchette.
review-choices-best = Impossible de mieux choisir.
review-choices-nearly-best = Chaque essai était le meilleur, ou presque.
review-luck = **Hasard : { $luck }**
review-lucky = La chance vous a fait gagner { $tries } { $tries ->
        [one] essai
       *[other] essais
    }.
review-unlucky = La malchance vous a coûté { $tries } { $tries ->
        [one] essai
       *[other] essais
    }.
review-total = **Total : { $tries }**
review-total-unfinished = **Total : { $total } { $total ->
        [one] essai
       *[other] essais
    }**
review-to-go = Soit { $tries }, et encore { $left } en moyenne pour finir.
review-word-start = Il y a { $arrangements } façons de placer ces lettres{ $words ->
        [0] { "" }
        [one] , dont une seule forme un mot
       *[other] , dont { $words } forment un mot
    }. Voici combien il en restait après chaque coup.
review-word-step = Encore { $arrangements } { $arrangements ->
        [one] possibilité
       *[other] possibilités
    }{ $words ->
        [0] { "" }
        [one] , 1 mot
       *[other] , { $words } mots
    }
slip-kept-a-wrong-letter = { $earlier } n'avait aucune lettre bien placée, or ce coup garde son { $letter } à la même place
slip-kept-too-many = { $earlier } avait seulement { letters-placed }, or ce coup en garde { $kept } à la même place
slip-kept-too-few = { $earlier } avait { letters-placed }, or ce coup { $kept ->
        [0] ne garde aucune lettre à la même place
        [1] n'en garde qu'une à la même place
       *[other] n'en garde que { $kept } à la même place
    }
slip-hint = L'indice disait que la lettre { $position } est un { $letter }
review-field = { $count ->
        [one] Le bilan de la course.
       *[other] Le bilan des { $count } participants.
    }
review-racer-word = { $count ->
        [0] aucun gâché
        [one] 1 gâché
       *[other] { $count } gâchés
    }
review-racer-price = choix { $cost } · hasard { $luck }
review-racer-not-found = pas trouvé après { $tries }
review-field-key = { $kind ->
        [anagram] Un coup est gâché quand une réponse précédente l'avait déjà exclu.
       *[prix] Choix : les essais ajoutés en visant loin du milieu ; 0, c'est parfait. Hasard : les essais perdus (+) ou gagnés (−) sans y être pour rien.
    }
advice-stay-in-range = Regardez la fourchette avant de jouer : à l'essai { $at }, le prix { $size ->
        [1] ne pouvait être que { $low }
       *[other] était forcément entre { $low } et { $high }
    }.
advice-aim-for-the-middle = L'essai { $at } a coûté le plus cher. Visez le milieu : { $best } aurait éliminé la moitié des prix, quelle que soit la réponse.
advice-long-shot = Ce dernier essai a payé ! Le plus souvent, le milieu va plus vite : ici, c'était { $best }.
advice-stop-counting = Vous avez avancé pas à pas ({ $example }…), ce qui élimine peu de prix à la fois. Visez plutôt le milieu de ce qui reste : en coupant en deux, vous auriez joué { $halving }. Cela fait { $tries }, et il n'en faut jamais plus de { $worst }.
advice-keep-halving = Continuez ainsi : le mieux est de couper la fourchette en deux.
advice-check-earlier = Comparez chaque idée aux réponses précédentes : le coup { $at } ne pouvait pas être le mot.
advice-look-for-the-word = Cherchez un vrai mot qui s'accorde avec les réponses : avant le coup { $at }, il n'en restait qu'un.
advice-look-for-the-only-word = Cherchez d'abord un vrai mot, au besoin avec Mélanger : ces lettres n'en font qu'un.
advice-hint-told-nothing = Gardez les indices pour les moments difficiles : les réponses précédentes avaient déjà placé la lettre du coup { $at }.
advice-keep-checking = Aucun coup n'a été gâché : chacun s'accordait avec les réponses précédentes. Continuez ainsi !
advice-first-try = Du premier coup ! Impossible de faire mieux.
advice-try-real-words = Aucun coup n'a été gâché : la prochaine fois, partez de vrais mots ou de terminaisons courantes pour aller plus vite.

## Simulations

strategy-name = { $strategy ->
        [bisect] Dichotomie
       *[random] Au hasard
    }
simulation-heading = L'ordinateur joue { $games } { $games ->
        [one] partie
       *[other] parties
    }, avec des prix de 1 à { $upto }{ $max ->
        [0] { "" }
        [1] { " " }et un seul essai
       *[other] { " " }et { $max } essais au plus
    }.
simulation-title = Simulation
simulation-first-game = **La 1ère partie**
simulation-games = **Le prix (et les essais) de chaque partie**
simulation-first-games = **Le prix (et les essais) des { $count } premières parties**
simulation-lost-mark = ✗ marque une partie perdue.
simulation-sample-title = **{ $strategy }**, sur { $games ->
        [1] une seule partie
       *[other] un échantillon de { $games } parties
    }
simulation-summary = Essais : { $mean } en moyenne, { $worst } au pire. Parties gagnées : { $won } %.
simulation-seed = Pour rejouer les mêmes parties : `seed:{ $seed }`
simulation-theory-title = **Ce que dit la théorie.** Saurez-vous le prévoir ?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Chaque essai coupe la fourchette en deux : log2({ $upto }) = { $log }, arrondi au-dessus, donne le pire cas. { $worst } essais suffisent toujours.
simulation-exact-logarithm = Chaque essai coupe la fourchette en deux : après log2({ $upto }) = { $log } essais, il reste au plus un prix, et il faut encore le proposer. Le pire cas est donc { $worst }.
over-budget = C'est trop de calculs à la fois. Baissez `games` à { $games } ou moins, ou baissez `upto`.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Possibilités restantes
       *[prix] Prix encore possibles
    }
chart-left-alt = Courbe. { $title } : de { $first } à { $last } en { $tries }. { $name } : jusqu'à 1 en { $others }.
chart-tries = { $kind ->
        [anagram] Coups
       *[prix] Essais
    }
chart-played = Cette partie
chart-bisection = Toujours le milieu
chart-robot = Robot
chart-games = { $games } { $games ->
        [one] partie
       *[other] parties
    }, selon le nombre d'essais
chart-games-alt = Histogramme des parties par nombre d'essais. { $strategy } : { $mean } en moyenne, { $worst } au pire, { $lost } { $lost ->
        [one] perdue
       *[other] perdues
    }.
chart-lost = perdu
chart-spread = { $game } · victoires par nombre { $kind ->
        [anagram] de coups
       *[prix] d'essais
    }
chart-spread-alt = Histogramme. { $game }. { $bars }.
chart-calendar = { $weeks } semaines · un point par mot du jour trouvé
chart-calendar-alt = Calendrier des défis du jour. { $days }. Mots trouvés : { $solved }.
chart-weekdays = lun. mar. mer. jeu. ven. sam. dim.
podium-alt = Podium. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] Première
        [2] Deuxième
       *[3] Troisième
    } place : { $names }, avec { $score }.
podium-tied = { $count } ex æquo
podium-wins = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Devinez des mots et des prix, en solo ou avec tout le salon.
help-title = À quoi voulez-vous jouer ?
help =
    🔤 **Trouver un mot** à partir de ses lettres mélangées. Vous avez 7 coups, et je dis combien de lettres sont bien placées.
    ✅ **Mot facile** : pareil, mais je vous montre lesquelles.
    🏷️ **Un vrai prix**, celui d'une console ou d'une voiture, à trouver grâce à « trop grand » et « trop petit ».
    ⏱️ **Match** : des manches chronométrées de mots et de prix, où tout le monde peut marquer.
    📅 **Défi du jour** : trois mots par jour, les mêmes pour tous. Personne ne voit vos propositions.
    🏆 **Classement** : qui est en tête ici. { $stats } donne vos propres chiffres.

    🎲 { $anagram-start } et { $prix-start } proposent des thèmes, des duels et des courses.
    🤫 Faites deviner votre propre secret avec { $anagram-set } ou { $prix-set }.
    🎓 Les profs et la modération peuvent lancer un { $quiz }.
help-support = Pour signaler un problème : { $url }
help-no-support = Pour signaler un problème, prévenez la modération ou la personne qui héberge le bot.
rules-heading = Voici les règles en détail.
rules =
    { "**" }Jouer**
    - Commencez avec { $anagram-start } ou { $prix-start }. Ajoutez `opponent` pour un duel, ou `mode` pour une course où chacun a ses essais.
    - Ajoutez `easy` pour voir quelles lettres sont bien placées, ou `theme` pour un nom d'animal ou de pays, le prix d'un vrai objet, ou un pack de ce serveur.
    - Répondez avec le bouton, { $anagram-guess } ou { $prix-guess }. { $anagram-status } et { $prix-status } montrent la partie.
    - Là où la partie l'indique, écrivez simplement votre proposition dans la discussion. Si elle n'est pas jouée, je réagis : 🔁 déjà essayée, 🚫 déjà écartée, 💱 autre monnaie, 🔤 il manque un Ñ, un Ä ou autre, ⏳ trop tôt, ⚠️ non enregistrée.
    - Quand je tire le mot, un autre vrai mot avec les mêmes lettres ne coûte aucun coup.
    - Mélanger est gratuit. { $anagram-hint } coûte un coup, et une partie partagée n'a que deux indices.
    - { $anagram-stop } et { $prix-stop } arrêtent une partie que vous faites deviner, ou que vous jouez en solo. Tout le monde peut arrêter une partie où personne n'a joué depuis 10 minutes.
    - Ensuite, { $anagram-review } et { $prix-review } vous aident à progresser. { $prix-simulate } montre comment joue l'ordinateur.

    { "**" }Matchs**
    - { $match } ouvre une salle d'attente, où chacun peut apporter un secret. Rejoignez n'importe quelle manche avec son bouton Proposer.
    - Trouver le mot ou estimer le prix à 10 % près rapporte 5 points. Les trois premiers, ou les trois plus proches, en gagnent 3, 2 et 1.
    - Ajoutez `teams` pour jouer en équipes. Avec Gérer, qui ouvre un match peut le mettre en pause, passer une manche ou l'arrêter.
    - Avec { $manage-night }, la modération en fait une soirée de jeu chaque semaine.

    { "**" }Classements**
    { $leaderboard } montre les meilleurs aux parties, au défi du jour et aux matchs, et { $stats } donne vos chiffres.
    - Les mots faciles, les vrais prix, les packs, un thème avec `length`, les mots tirés de moins de 5 lettres et les prix tirés avec `upto` sous 1 000 ne sont que de l'entraînement.
    - Après { $cap } victoires dans la journée sur les secrets d'un même membre, les suivantes ne comptent que si au moins trois personnes jouent.
    - Le classement par essais demande { $wins } victoires, et ne retient que les parties tirées au sort, hors thèmes et courses. Une partie revient à qui y a joué le plus d'essais, même perdue ou abandonnée.
    - Dans { $daily }, seul votre premier défi du jour est classé, et un mot non trouvé compte pour 7 coups.
    - Les matchs classent par joueurs battus. Un match compte dès 5 manches terminées, sauf pour qui l'arrête.

    { "**" }Vos données**
    { $privacy-export } montre ce que je conserve, et { $privacy-delete } le supprime.

## The console

console-no-token = Il n'y a pas de DISCORD_TOKEN, voici donc la console. Le README explique comment mettre le bot sur Discord.
console-player = Joueur
console-welcome =
    { "**" }Devinette.** Essayez `/prix start` ou `/anagram start`, puis tapez simplement vos propositions.
    `/press 2` appuie sur un bouton, `/help` explique le reste, et `/quit` ferme la console.
console-help =
    { "**" }Dans la console**
    `500` ou `chien` tout seul est une proposition. La touche Tab complète une commande.
    `/press 2`, `[2]` ou `/press indice` appuie sur un bouton.
    `/as NOM` change de joueur, et `/mod` lui donne ou retire la modération.
    `/channel NOM` change de salon, et `/dm` ouvre ou quitte un message privé avec le bot.
    `/skip` saute à la prochaine échéance d'un match, et `/skip 20` avance de 20 secondes.
    `/lang en` change de langue, et `/quit` ferme la console.
console-usage = Cela s'écrit ainsi : `{ $usage }`
console-reveal = (Entrée pour voir)
console-secret-on-the-line = Tapez la commande sans le secret : il est demandé ensuite, masqué. Les options prennent leur nom, comme `max:5`.
console-unknown = Cette commande n'existe pas. `/help` en donne la liste.
console-family = Choisissez parmi { $commands }.
console-discord-only = Cette commande ne fonctionne que sur Discord.
console-no-button = Ce bouton n'est pas sur votre écran.
console-private = (en privé pour { $name })
console-field = { $label } ›
console-large-field = { $label }. Terminez par une ligne qui n'a qu'un point.
console-secret-field = { $label } (masqué) ›
console-in = dans { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = dans { $seconds } s
console-no-match = Aucun match ne tourne ici. `/match` en ouvre un, ou reprend celui que vous avez quitté. `/skip 60` avance quand même d'une minute.
console-match-waiting = Le match attend la base de données : { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
