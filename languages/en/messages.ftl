### The bot's messages in English.

## Numbers, dates and money

number = { $value }
number-group = ,
number-decimal = { "." }
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
list = { $first } and { $last }
# SIGN is a bare $ where that may be a peso, and PESO a peso of no named country.
money = { $currency ->
        [EUR] €{ $amount }
        [CAD] CA${ $amount }
        [GBP] £{ $amount }
        [CHF] CHF { $amount }
        [FRF] { $amount } francs
        [JPY] ¥{ $amount }
        [INR] ₹{ $amount }
        [BRL] R${ $amount }
        [MXN] MX${ $amount }
        [ARS] AR${ $amount }
        [COP] CO${ $amount }
        [CLP] CL${ $amount }
        [PEN] S/ { $amount }
        [PESO] { $amount } pesos
        [DEM] DM { $amount }
        [ITL] { $amount } lire
        [ESP] { $amount } pesetas
        [SIGN] ${ $amount }
       *[USD] ${ $amount }
    }
in-currency = in { $currency ->
        [EUR] euros
        [CAD] Canadian dollars
        [GBP] pounds
        [CHF] Swiss francs
        [FRF] francs
        [JPY] yen
        [INR] rupees
        [BRL] reais
        [MXN] Mexican pesos
        [ARS] Argentine pesos
        [COP] Colombian pesos
        [CLP] Chilean pesos
        [PEN] soles
        [PESO] pesos
        [DEM] marks
        [ITL] lire
        [ESP] pesetas
        [SIGN] $
       *[USD] dollars
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagram
       *[prix] Price
    }
game-ordinal = Game { $number }
game-title = { $game } · { game-ordinal }
tries = { $count } { $count ->
        [one] { try-noun }
       *[other] tries
    }
try-noun = try
erased-item = A former player's item
former-player = a former player
range = Between { $low } and { $high }
range-one = It can only be { $price }
range-above = More than { $low }
range-below = Less than { $high }
too-high = too high
too-low = too low
right-price = right!

## Buttons

button-guess = Guess
button-shuffle = Shuffle
button-hint = Hint (1 try)
button-my-tries = My tries
button-all-tries = All tries
button-stop = Stop
button-reveal = Stop and reveal
button-hide = Stop and hide
button-give-up = Give up
button-again = Play again
button-review = Review
button-review-word = Review { $number }
button-definition = Definition
button-definition-of = Definition: { $word }
button-share = Share
button-daily = Play today's puzzle
button-start-anagram = 🔤 Find a word
button-start-easy = ✅ Easy word
button-start-real-price = 🏷️ Guess a real price
button-start-match = ⏱️ Match
button-home-daily = 📅 Daily puzzle
button-leaderboard = 🏆 Leaderboard
button-rules = All the rules
button-use-draft = Use my word
button-type-another = Type another
button-full-leaderboard = Full leaderboard
button-all-leaderboards = All leaderboards
button-previous = Previous
button-next = Next
button-new-season = Start a new season
button-erase = Erase everything
button-forget = Delete my data
button-start = Start
button-bring-word = Bring a word
button-bring-lot = Bring a price
button-change = Change it
button-points = All the points
button-manage = Manage
button-pause = Pause
button-resume = Resume
button-skip = Skip this round
button-drop = Drop { $number }
button-refuse-secrets = Refuse all secrets
button-accept-secrets = Accept secrets
button-edit = Edit
button-delete-pack = Delete the pack
button-play = Play
button-results = Results
button-answers = Answers
button-report = Report
button-close = Close
button-close-quiz = Close the quiz
button-cancel = Cancel

## The board

board-withheld = A moderator stopped this game.
board-same-letters = Same letters: { $words }
board-price = Price: { $price }
board-setter = { $kind ->
        [anagram] Word
       *[prix] Price
    } set by { $name }
board-note = { $kind ->
        [anagram] Clue
       *[prix] Item
    }: { $note }
board-theme = Theme: { $theme }
board-duel = Duel: only { $name } can guess
board-chat = { $kind ->
        [anagram] You can type your word straight into the chat.
       *[prix] You can type your guess straight into the chat, as a whole number.
    }
board-chat-idle = Nobody has played for { $minutes } minutes. Guess once with the button, and then you can type again.
board-race = Race: first to find it wins.
board-easy = Easy game: { $placed } is a letter in the right place, and { $misplaced } goes elsewhere.
board-earlier = { $count } earlier { $count ->
        [one] try
       *[other] tries
    }
board-free = free
board-more-racers = and { $count } more
board-most-tries = Even an unlimited game ends after { $count } tries.
board-no-limit = Unlimited tries
board-tries-each = { $tries } each
board-tries-left = { $count ->
        [0] No tries left
       *[other] { $tries } left
    }
board-word-language = A word in { $language }
board-not-in-dictionary = This word isn't in my dictionaries.
board-odds = Chance of winning with perfect play: { $percent }%
board-tolerance = A guess within { $percent }% of the price wins.
board-tolerance-or-nearest = A guess within { $percent }% of the price wins, and so does the nearest whole number.
board-letters-hidden = Spell it from the clue, with its accents. The letters appear after { $count } misses.
board-accents-count = Accents count.
board-wrong-accents = wrong accents
board-practice = Practice: this game doesn't count on the leaderboard.
play-hint = hint: letter { $position } is **{ $letter }**

## A game's messages

opening = { $name } started game { $number }.
opening-race = { $name } started a race! Everyone has their own tries.
opening-duel = { $name } challenges { $opponent }!
opening-word = Find the word: { $letters }
opening-price = Find the price between 1 and { $upto }.
opening-lot = Find the price: { $lot }
secret-set = Your { $kind ->
        [anagram] word
       *[prix] price
    } is in play. It stays secret until the game ends.
letters-placed = { $placed } { $placed ->
        [one] letter
       *[other] letters
    } in the right place
challenge-muted = Your opponent didn't play your last challenge, so I haven't pinged them this time.
verdict-word = Try { $number } · { $name }: { $guess }, { letters-placed }
verdict-free = { $name }: { $guess }, { letters-placed }
verdict-free-why = That's a word, but not mine. Have that one for free!
verdict-accents = Try { $number } · { $name }: { $guess }. Nearly! Only the accents are wrong.
verdict-length = My word has { $count } letters.
verdict-hint = Try { $number } · { $name } took a hint: letter { $position } is { $letter }
verdict-too-high = Try { $number } · { $name }: { $guess }. Too high
verdict-too-low = Try { $number } · { $name }: { $guess }. Too low
verdict-go-lower = , go lower ⬇️
verdict-go-higher = , go higher ⬆️
verdict-other-word = That's a word, but not the right one.
found-word = 🏆 **{ $name }** found the word: { $word }
found-price = 🏆 **{ $name }** found the price: { $price }
found-near-price = 🏆 **{ $name }** is close enough with { $guess }. The exact price: { $price }
won-word = Well done! You won in { $count } { $count ->
        [one] try
       *[other] tries
    }.
lost-word = Out of tries! The word was { $word }.
won-price = Well done! You won in { $count } { $count ->
        [one] try
       *[other] tries
    }.
lost-price = Out of tries! The price was { $price }.
racer-out = You're out of tries. The race is still on, so the answer stays secret.
worth-past-cap = This game does not count: after { $cap } wins in a day on games set by { $setter }, the rest are just for fun.
worth-void = This game doesn't count.
worth-dropped = Stopping before the first try costs { $name } one try in the ranking by fewest tries.
stopped = { $name } stopped the game.
gave-up = { $name } gave up.
answer-word = The word was { $word }.
answer-price = The price was { $price }.
answer-withheld = The answer stays hidden.
for-moderator-only = Only you can see this.
status-live = Game { $number } is in progress.
shuffled = Shuffled: { $letters }
ended-won = { $name } won game { $number } in { $tries }.
ended-lost = Nobody solved game { $number }.
ended-stopped = Game { $number } was stopped.
ended-withheld = A moderator stopped game { $number }.

## Forms. A title or a label takes 45 characters at most.

form-letters = Letters: { $letters }
form-word-placeholder = The same letters, in the right order
form-price-placeholder = Your price
form-secret-title = { $kind ->
        [anagram] Set a word
       *[prix] Set a price
    }
form-secret = { $kind ->
        [anagram] Secret word, 3 to 10 letters
       *[prix] Secret price, 1 to { $upto }
    }
form-secret-placeholder = Only you can see this
form-note = { $kind ->
        [anagram] Clue
       *[prix] Item
    } (optional)
form-note-placeholder = Everyone will see this
form-max-tries = Tries, 1 to { $most } (blank for no limit)
form-max-tries-placeholder = No limit
draft-kept = Word saved! It expires { $expiry }. Use { $set } in a channel to play it without it showing on your screen.
draft-offer = You sent me a word in a DM. Want to play it?

## Refusals

how-to-start = Start a game with { $start }, or set your own with { $set }.
none-live = There's no game in progress here.
already-live = There's already a game in progress here. Play it below, or start a new one in another channel or thread.
game-over = That game is over.
too-late = That's the right answer, but just too late!
game-gone = That game is no longer here.
already-shared = That has already been shared in this channel.
unknown-request = I don't know that one. { $help } shows what I can do.
bad-option = The option `{ $name }` is missing or invalid.
word-several = Just one word, with no spaces.
word-not-a-letter = “{ $character }” isn't a letter from A to Z. Accents are fine.
word-length = A word needs { $least } to { $most } letters, and this one has { $count }.
word-all-the-same = A word needs at least two different letters, or there's nothing to shuffle.
price-not-a-number = That's not a number. Type a price in digits, like 214.
price-fraction = Prices are whole numbers, with no cents.
upto-with-theme = A theme's items have their own prices, so `upto` can't go with `theme`. Remove one of them.
price-other-currency = This item is priced { $in_currency }, and I don't convert. Give your price { $in_currency }.
price-thousands-or-decimals = Is that thousands or decimals? Leave out the separator for thousands, like 1859.
price-as-read = I read it as ||{ $price }||.
price-out-of-range = The price must be between 1 and { $upto }.
bad-tries = Type a number of tries from 1 to { $most }, or leave it blank for no limit.
too-long = That's too long: the limit is { $most } characters.
note-tells = { $kind ->
        [anagram] Your clue contains the word (maybe inside another one)
       *[prix] The item's name contains the price
    }, so it would give it away.
no-draft = Your word has expired or has already been played. Use { $set } to type another.
bots-do-not-play = Bots can't play.
opponent-self = You can't challenge yourself.
opponent-in-race = A race is open to everyone, so it can't have an `opponent`.
opponent-excluded = That member can't play in this server.
nobody-else-here = There's nobody else here to guess. Try this in a channel.
duel-next-setter = It's { $name }'s turn to set the next game.
duel-not-yours = Only the two players in this duel can start a rematch.
no-other-order = I can't shuffle these letters any other way.
secrets-off = Members can't set secrets in this server. Use `start` and I'll pick one.
secrets-dictionary = This server only allows dictionary words, and I don't know that one.
secrets-slur = This server doesn't allow insults as secret words. Please pick another.
secrets-no-note = This server doesn't allow clues or item names.
excluded = A moderator has excluded you from the games in this server.
left-game = You deleted your data during this game, so you're out of it. You can play the next one.
foul-own-secret = You chose the { $kind ->
        [anagram] word
       *[prix] price
    }, so leave the guessing to the others!
foul-not-the-opponent = This is a duel: only { $name } can guess.
foul-foreign-letter = There's no “{ $letter }” in this word.
foul-own-letter = This word has the letter “{ $letter }”, and “{ $plain }” doesn't stand in for it. That cost no try.
foul-spell-it-out = If your keyboard has no “{ $letter }”, type “{ $spelled }”.
foul-letter-overused = The letter “{ $letter }” only appears { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    } in this word.
foul-wrong-length = Your guess needs { $expected } letters, not { $given }.
foul-repeat = That { $kind ->
        [anagram] word
       *[prix] price
    } has already been tried, so it costs no try.
foul-ruled-out = Someone else has already ruled that price out, so it costs no try.
    { $range }.
foul-too-soon = The tries are shared: let someone else have a go, or wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
foul-no-hint-left = No hints left: this game only gets { $count }.
foul-hint-last-try = A hint costs a try, and this is the last one. Save it for a guess!
foul-hint-would-solve = One more hint would give the word away.
foul-not-yours-to-stop = Stopping now would spoil someone else's game. If nobody plays, anyone can stop it { $until }. A moderator always can.
reveal-or-hide = Stop this game and show everyone the { $kind ->
        [anagram] word
       *[prix] price
    }? If it is offensive, hide it: only you will see it.
foul-not-yours-to-hide = Only a moderator can hide a secret, and only someone else's.
crowded = I'm a bit busy right now. Try again in a few seconds.
one-at-a-time = I'm still working on your last request. Ask again once you have its answer.
slow-down = Not so fast! Try again in a few seconds.
fault = Sorry, something went wrong on my end, and nothing was saved. Please try again. Reference: `{ $reference }`
form-too-late = I was too slow to open the form. Please try again.
unreadable-request = Sorry, I couldn't read what Discord sent me, so nothing was saved. If it happens again, tell whoever hosts this bot.
blocked = { $cause ->
        [permission] I'm not allowed to show my message in this channel.
       *[filter] This server's filter blocked my message, perhaps for a name or a word in it.
    } Whatever was played still counts, and `/anagram status` or `/prix status` shows where a game stands.
blocked-in-public = { $cause ->
        [permission] I'm not allowed to post this message here, so only you can see it.
       *[filter] This server's filter blocked this message, so only you can see it.
    }
blocked-in-part = { $cause ->
        [permission] I'm not allowed to show the rest of this message here.
       *[filter] This server's filter blocked the rest of this message, perhaps for a name or a word in it.
    }
upload-refused = Discord refused { $count ->
        [one] the file that goes
       *[other] the files that go
    } with this message: { $cause ->
        [restricted] it has restricted uploads in this server.
       *[size] the upload is too large.
    }
maybe-not-posted = I'm not sure that this reached the channel, so here's a copy for you.
posted-later = This channel is very busy, so the others will see this within a minute.
not-posted = This channel is too busy, so only you can see this.
deferred-done = Done: the answer is in the channel.

## Themes

theme-list = Themes
theme-unknown = I don't know that theme. Pick one of these.
theme-in-use = A quiz, a match or a game night is using that pack, and a game would give its answers away. Until that's over, only moderators can start anything on it.
theme-nothing-for = That theme has no { $kind ->
        [anagram] words
       *[prix] prices
    }. Pick one of these.
theme-only-cheap-lots = Every item of that theme costs less than { $least }, which is too little for whole guesses. Play it in { $command }, where cents count.
theme-no-such-length = That theme has no word of { $asked } letters. Its words have { $lengths } letters. You can also leave `length` out.

## The daily puzzle

daily-name = Daily puzzle
daily-title = Daily puzzle · { $date } · { $language }
daily-word-title = Daily puzzle · word { $number } of { $count }
daily-intro = Three words, { $tries } tries each. Everyone gets the same ones today.
daily-done = You've finished today's puzzle.
daily-helped = Here's the first letter, for free.
daily-given-up = It counts as { $tries } tries.
daily-unranked = Not ranked: only your first puzzle of the day is.
daily-no-streak = With no guess, this puzzle adds nothing to your streak.
grid-found = { $count ->
        [1] first try!
       *[other] in { $count } tries
    }
grid-given-up = gave up
grid-missed = not found
grid-key = { $moons } The fuller the moon, the more letters were in place.
daily-totals = { "**" }{ $solved }/{ $count } words** · { $tries } · { $time }
daily-streak = Streak: { $streak } { $streak ->
        [one] day
       *[other] days
    }
daily-rank = Your rank today in this server: { $rank } of { $players }
daily-players = Today in this server: { $players } { $players ->
        [one] player
       *[other] players
    }
daily-next = Next puzzle { $next }
daily-shared = { $name } played the daily puzzle.
daily-over = That puzzle closed at midnight. A new one is waiting.
daily-by-button = There's no game in progress here. For today's puzzle, use its own Guess button.
daily-word-over = You've already finished that word.
daily-spent = You opened today's puzzle before deleting your data. The next one comes { $next }.
daily-still-secret = This review gives away one of today's words. You can share it when the day ends, { $end }.

## Matches

match-name = Match
points = { $count } { $count ->
        [one] point
       *[other] points
    }
lobby-open = { $name } has opened a match! No need to sign up: just play any round.
lobby-open-alone = Here's your match. Start when you're ready!
lobby-started = { $name } opened a match, and it has begun. Jump in at any round!
lobby-stopped = The match that { $name } opened was called off.
lobby-lapsed = The match that { $name } opened was never started.
lobby-format = { "**" }{ $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }** of { $seconds } s · { $games ->
        [anagram] words
        [prix] prices
       *[mixed] words and prices
    }
lobby-language = { $language } words
lobby-scoring = { $kind ->
        [anagram] 🔤 Find the word: **{ $points } points**. The first three get { $bonuses }.
       *[prix] 🎯 Come within { $percent }% of the price: **{ $points } points**. The three closest get { $bonuses }.
    }
lobby-bring = 🎁 You can bring a secret for the others to guess, and score { $points } if anyone gets it.
lobby-brought = Brought so far ({ $count }/{ $rounds }): { $names }
lobby-brought-too-many = Brought so far ({ $count }, and I pick { $rounds } at random): { $names }
lobby-who-starts = Waiting for { $name } to press Start. After { $minutes } minutes, anyone can.
lobby-closes = It closes { $end }.
lobby-secrets-refused = The hosts aren't taking secrets in this match.
lobby-confirm-stop = Call this match off? The secrets brought to it will be deleted.
team-name = { $team ->
        [red] Red team
        [blue] Blue team
        [green] Green team
       *[yellow] Yellow team
    }
lobby-teams = 👥 Pick a team, or I'll put you in the smallest. Each round, a team scores the average of its players.
lobby-team-count = { $count } teams
lobby-roster = { $count ->
        [0] { $team }: nobody yet
       *[other] { $team } ({ $count }): { $names }
    }
team-picked = Your team: **{ $team }**. You can change until the match starts.
teams-alone = Teams need other players. Open the match in a server or a group DM.
brought = Your { $kind ->
        [anagram] word
       *[prix] price
    } is in. It stays secret until its round ends.
brought-instead = Your { $kind ->
        [anagram] word
       *[prix] price
    } is in, in place of what you brought before.
round-title = Round { $number } of { $count }
round-lot = Estimate the price: { $lot }
round-bringer = 🎁 Brought by { $names }
round-ends = ⏱️ Ends { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Answered:
    } { $names }
round-sealed = One guess each, hidden from the others, cents allowed. You can change yours until the end.
round-over = The round has ended.
round-too-late = Too late: that round is over.
round-paused = The match is paused, so I'm not taking answers. It resumes { $until } at the latest.
round-held-up = This round was held up, and I'm bringing it back. Answer from its latest message.
round-other-command = This round is about { $kind ->
        [anagram] a word
       *[prix] a price
    }. Press its Guess button, or use { $command }.
round-own-secret = You brought this one, so you sit it out. You score if someone gets it!
round-already-found = You've already found this word.
round-out-of-tries = You're out of tries. You'll see the word when the round ends.
own-miss = { $guess }: { letters-placed }
own-found-early = { $place ->
        [1] 🥇 You found it first!
        [2] 🥈 You found it second!
       *[3] 🥉 You found it third!
    } That's { $points }.
own-found = ✅ You found it! That's { $points }.
own-estimate = Your estimate: **{ $price }**.
own-estimate-open = Nobody sees it until the round ends.
own-score = Your score: **{ $points }**
own-rank = rank { $rank } of { $players }
result-nobody = { $kind ->
        [anagram] Nobody found it.
       *[prix] Nobody made an estimate.
    }
result-cut-short = This round was cut short, and gives no points.
result-score = { "**" }Score:** { $score }
result-next = The next round starts in a few seconds.
podium-title = Final score
podium-winners = 🏆 { $names } { $count ->
        [one] wins the match
       *[other] share the win
    } with { $points }!
podium-many-winners = 🏆 { $count } players share the win with { $points }!
podium-teams = 🏆 { $names } { $count ->
        [one] wins the match
       *[other] share the win
    } with { $points }!
podium-best = Top score: { $names }, with { $points }.
podium-many-best = Top score: { $count } players, with { $points }.
podium-deserted = Nobody played the last two rounds, so the match ends here.
podium-stopped = The match was stopped.
podium-abandoned = The match was interrupted for too long, so it ends here.
podium-no-points = Nobody has scored.
podium-too-short = Just for fun: a match counts on the leaderboard once { $rounds } rounds have closed.
podium-on-a-pack = Just for fun: a match on a pack counts on the leaderboard only if a moderator opens it.
podium-alone = Just for fun: it takes two players to count on the leaderboard.
podium-forfeited = This match counts on the leaderboard, except for { $names }: a host who stops it or skips several rounds earns nothing.
points-heading = Here are the answers, and everyone's points.
points-none = no points
points-title = After round { $rounds }
points-key = Under each name, round by round. A dash is a round not played, or cut short.
match-over = The match is over.
match-is-over = That match is over. Start another with { $command }.
match-confirm-stop = Stop the match for everyone? You'll earn nothing from it, and the others keep their results.
match-confirm-early-stop = Stop the match for everyone? It hasn't had { $rounds } rounds, so it won't count on the leaderboard.
match-confirm-end = End the match now? Its last round has closed, so this only brings the podium sooner.
match-you-stopped = You stopped the match.
match-already-live = There's already a match here: join in from its lobby, above. To start another, use a different channel or a thread.
match-already-started = The match has already begun. Join in at any round!
match-not-started = The match here hasn't started yet. You can answer once its first round appears.
match-not-a-single-game = There's only a match here. Its rounds have no hints, and its hosts stop it with its Manage button.
match-not-yours-to-start = For now, only whoever opened this match or a moderator can start it. Anyone can start it { $until }.
match-paused = ⏸️ Paused. It resumes { $until } at the latest.
match-paused-nudge = If it hasn't by then, press any button here.
match-hosted-by = { $name } hosts this match. Only they and the moderators can manage it.
match-hosted-by-moderators = The moderators host this match, and only they can manage it.
panel-in-lobby = The match hasn't started yet.
panel-in-round = The clock is running.
panel-skips = If you skip more than one round, you earn nothing from this match.
panel-secrets = Secrets still to be played
panel-no-secret = Nobody has brought one yet.
panel-secrets-refused = Secrets are refused, so I pick every round that's left.
panel-lot = the price of: { $item }
panel-word = a word, with the clue “{ $clue }”
panel-bare-word = a word, with no clue
match-other-kind = This match doesn't play that kind of round.
form-estimate = Your estimate
form-estimate-instead = Instead of { $price }
form-phrase = Secret word or phrase, { $least } to { $most } letters
form-exact-price = Secret price, cents allowed
form-exact-price-placeholder = $12.50. Only you can see this
form-item = What is it?
bad-exact-price = Type a price in digits, like 12 or 12.50, from 0.01 to { $most }.
lot-needs-an-item = Say what the item is, or nobody can estimate it.

## Standings

leaderboard-heading = { $scope ->
        [channel] Channel
        [conversation] Conversation
       *[server] Server
    } leaderboard
leaderboard-subject = { $subject ->
        [anagram] Anagram
        [prix] Price
        [daily] Daily puzzle
        [match] Matches
       *[both] Words and prices
    }
leaderboard-period = { $period ->
        [today] Today
        [week] This week
        [month] This month
        [all] All time
       *[season] Season { $season }
    }
leaderboard-empty = Nobody is ranked here yet.
leaderboard-top = Top three
leaderboard-how = To get on a leaderboard, win a game that isn't practice, find a word of the daily puzzle, or play a match of { $rounds } rounds or more with someone.
leaderboard-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] game
       *[other] games
    }
leaderboard-tries = { $game }: { $mean } tries per win, best { $best }
leaderboard-cost = { $cost } tries per win
leaderboard-words = { $solved } { $solved ->
        [one] word
       *[other] words
    }
leaderboard-matches = { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] match
       *[other] matches
    }
leaderboard-beaten = { $beaten } { $beaten ->
        [one] player
       *[other] players
    } beaten
leaderboard-daily-detail = { $tries } · { $time } · { $streak }-day streak
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = Most wins first. Ties go to whoever used fewer tries.
leaderboard-rule-tries = Fewest tries per win, counting the games you lose or abandon. Only games whose answer I pick count, with no theme and no races. You need { $wins } wins to appear.
leaderboard-rule-daily = By words solved, then tries, then time. A word that isn't solved counts as 7 tries.
leaderboard-rule-match = By players beaten, summed over matches, then by wins. A match counts once { $rounds } rounds have closed, except for whoever stops it.
leaderboard-page = Page { $page } of { $pages }
season-over = Season { $season } is over. Season { $next } starts now, with everyone at zero.
season-unranked = Nobody was ranked this time.
season-podium = Season { $season } podium
stats-heading = Stats for { $name }
stats-title = { $scope ->
        [server] In this server
       *[everywhere] Everywhere
    }
stats-played = { $played ->
        [0] No ranked games yet
       *[other] { $played } played, { $wins } won
    }
stats-tries = Tries per win: { $mean } on average, best { $best }
stats-streak = Wins in a row: { $streak }, best { $best }
stats-bars = Won in { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } or more (×{ $wins })
stats-set = { $kind ->
        [anagram] Words
       *[prix] Prices
    } set: { $set }, of which { $held } never solved
stats-uncounted = Practice and other unranked games: { $count }
stats-daily =
    { $played } played, { $solved } { $solved ->
        [one] word
       *[other] words
    } solved
    Days in a row: { $streak }, best { $best }
stats-days = Days played in the last { $weeks } weeks: { $played }
stats-matches-name = Matches
stats-match-points = Points: { $points } in all, best { $best }
stats-matches-uncounted = Unranked matches: { $count }
stats-own-only = In a DM, you can only see your own stats.
stats-nothing-to-share = That member hasn't played here, so there's nothing to share.

## Moderators and privacy

servers-only = This only works in a server.
not-a-moderator = You need the Manage Server or Manage Messages permission to do that.
not-a-manager = You need the Manage Server permission to do that.
settings-title = Server settings
settings-saved = Saved.
settings-unchanged = Here are the settings. Add an option to the command to change one.
settings-language-auto = the starter's language
settings =
    `language` Public messages: { $language }
    `cooldown` Wait between two tries in a row in a shared game: { $cooldown } s
    `secrets` Members can set: { $secrets ->
        [off] nothing
        [dictionary] dictionary words and prices, with no clue or item
       *[anything] any word or price
    }
exclusion-added = { $name } can no longer play in this server, and is off its leaderboards. Their results are kept.
exclusion-already = { $name } is already excluded.
exclusion-withheld = { $count ->
        [one] I stopped the game they had set, and its answer stays hidden.
       *[other] I stopped the { $count } games they had set, and the answers stay hidden.
    }
exclusion-lifted = { $name } can play again, with their results intact.
exclusion-none = { $name } wasn't excluded.
confirm-season = End season { $season } and start the next one from zero? Its podium will be announced in this channel. Nothing is deleted, and its leaderboard stays available.
confirm-erase = Erase all of this server's data? Its games, matches and quizzes (including those in progress), leaderboards, packs, settings and exclusions will be gone for good. Its daily post, game night, champion's role and typed guesses will stop.
confirm-delete-pack = Delete this pack for good? Games and quizzes in progress go on.
confirm-close-quiz = Close this quiz now? Its podium and its answers will be posted in this channel, and nobody's result can change after that.
confirm-forget =
    Delete your ID, names, results, quiz answers and streaks from every server, for good? Your guesses stay in other people's games, without your name.
    I only keep a scrambled code made from your ID, so that deleting can't lift an exclusion, reset today's limits or give you a second go at a game or a quiz.
confirmation-not-yours = This confirmation belongs to the person who opened it, and only works where they did.
confirmation-stale = This confirmation is out of date. Run the command again.
done-season = Season { $season } has begun! You can still see past seasons in { $leaderboard }.
done-erase = All of this server's data has been erased.
done-delete-pack = The pack has been deleted.
done-close-quiz = The quiz is closed.
done-forget = Your data has been deleted. If you play again, you'll start from scratch.
cancelled = Cancelled: nothing changed.
export-server = Here are this server's standings and finished games, and its matches, quizzes and packs if it has any.
export-member = Here's everything I store about you, except answers that are still secret.
export-too-large = { $count ->
        [one] One file is
       *[other] The files are
    } too large for Discord, even compressed. Ask the bot's host for a copy.

## Guesses typed in the chat, and the daily post

# Discord's own names for its permissions.
permission = { $name ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [send-messages-in-threads] Send Messages in Threads
        [embed-links] Embed Links
        [read-message-history] Read Message History
        [connect] Connect
       *[add-reactions] Add Reactions
    }
bot-lacks = I'm missing { $count ->
        [one] a permission in this channel: { $names }. Give it
       *[other] permissions in this channel: { $names }. Give them
    } to me in the channel's settings, then try again.
bot-may-be-absent = If I'm not in this server's list of members, only my commands were added. [Invite me](<{ $link }>) first.
private-thread = This thread is private, so I can only read it and post in it once I'm a member. Mention me here to add me.
chat-not-everywhere = Typed guesses are turned on one channel at a time. Use `everywhere` only to turn them off.
chat-not-allowed = The bot's host hasn't allowed typed guesses. To allow them, the host sets `CHAT_GUESSES=true`.
chat-unreadable = Discord doesn't let me read messages. The bot's host needs to turn on Message Content Intent in the developer portal, then restart me.
chat-on =
    Guesses can now be typed in this channel and its threads, during a shared game or a duel. I ignore every other message, and store none of them.
    A guess that isn't played gets a reaction: 🔁 already tried, 🚫 already ruled out, 💱 another currency, 🔤 Ñ, Ä or the like is missing, ⏳ too soon.
chat-off = I now ignore all messages in this channel. Buttons and commands still work.
chat-off-everywhere = I now ignore all messages in this server. Buttons and commands still work.
chat-on-in-parent = This thread follows { $channel }, where guesses can be typed. To turn that off, use this command there.
settings-chat = { $command } Typed guesses: { $state }
settings-chat-nowhere = in no channel
settings-chat-not-allowed = not allowed by the bot's host
settings-chat-unreadable = off until the bot's host turns on Message Content Intent
post-ready = Today's puzzle is ready: three words, { $tries } tries each.
post-finishers = Finished today: { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } words · { $tries }
post-words = Yesterday's { $language } words were { $words }.
post-podium = Yesterday's podium
post-players = { $players } { $players ->
        [one] player
       *[other] players
    } yesterday
post-no-podium = { $players ->
        [0] Nobody here played yesterday.
       *[other] Nobody here solved a word yesterday.
    }
post-days-played = { $days ->
        [0] Play today to start this server's streak.
        [1] 🔥 This server's streak: 1 day
       *[other] 🔥 This server's streak: { $days } days in a row
    }
post-pause = Nobody here has played the daily puzzle for { $days } days, so I'm pausing this post. Play it, and the post comes back at its usual time.
post-schedule = in { $channel } every { $day ->
        [monday] Monday
        [tuesday] Tuesday
        [wednesday] Wednesday
        [thursday] Thursday
        [friday] Friday
        [saturday] Saturday
        [sunday] Sunday
       *[day] day
    } at { $time } ({ $zone }), in { $language }
post-schedule-with-role = { $schedule }, with a ping for { $role }
post-set-up = I'll post { $kind ->
        [night] a game night's lobby
       *[daily] the daily puzzle
    } { $schedule }.
post-moved = A server has one { $kind ->
        [night] game night
       *[daily] daily post
    }, so it no longer goes to { $channel }.
post-role-dropped = It no longer pings { $role }. To keep that ping, run the command again with `role`.
post-next = Next { $kind ->
        [night] night
       *[daily] post
    }: { $time }, { $wait }.
post-late = It has been due since { $time }, and goes out as soon as { $kind ->
        [night] the channel has no other match and Discord takes it
       *[daily] Discord takes it
    }.
post-zone-kept = { $zone } is this server's zone from now on, for both the daily post and the game night.
post-ended = The { $kind ->
        [night] weekly game night
       *[daily] daily post
    } is off.
not-a-time = I can't read that as a time of day. Try `9`, `9h30`, `20:30` or `9pm`, or `off` to turn it off.
more-than-a-time = `at` takes a time alone, such as `20:30` or `9pm`. A time zone goes in the `zone` option, such as `Europe/Paris`.
not-a-zone = I don't know that time zone. Type a large city near you and pick from the list, such as `Europe/Paris` or `America/New_York`.
role-not-mentionable = I can't ping { $role }. In that role's settings, turn on “Allow anyone to @mention this role”, or leave `role` out.
role-everyone = I don't ping everyone. Choose a role for those who want the reminder, or leave `role` out.
settings-post = { $command } { $kind ->
        [night] Game night
       *[daily] Daily post
    }: { $state }
settings-post-on = { $schedule }
settings-post-off = off
settings-post-paused = paused after { $quiet } { $kind ->
        [night] weeks
       *[daily] days
    } with no player. If someone has played by its next time, it goes out again { $schedule }
settings-post-channel-gone = off, because its channel was deleted
settings-post-forbidden = off, because I lost the permission to post in { $channel }. Run the command there again to restart it
night-name = Game night
night-open = 🎉 It's game night! No need to sign up: just play any round.
night-started = Game night has begun. Jump in at any round!
night-stopped = This game night was called off.
night-lapsed = This game night was never started.
night-who-starts = Waiting for a moderator to press Start. After { $minutes } minutes, anyone can.
night-pause = Nobody has come to game night for { $weeks } weeks, so I'm pausing it. Play a { $command } in this channel, and it comes back at its usual time.
champion-chosen = I'll give { $role } to the winners of each weekly night, and take it from the last ones.
champion-needs-a-night = This server has no weekly night yet. Set one up with { $command }.
champion-off = I no longer give a champion's role, and whoever has it keeps it. To turn this on, run the command with `role`.
settings-champion = { $command } Champion's role: { $state }
settings-champion-none = none
settings-champion-late = { $role }. ⚠️ Discord didn't take my last change, and I'm still trying.
settings-champion-failed = { $role }. ⚠️ I can't give it or take it back. { $cause } Then run the command again.
role-fault-deleted = That role has been deleted. Choose another.
role-fault-everyone = Everyone has that role already. Create one for the champions.
role-fault-managed = { $role } belongs to a bot or an integration. Create a role for the champions.
role-fault-has-permissions = { $role } carries permissions, and anyone could win it. Clear them all in its settings, or choose another role.
role-fault-moderator-gone = Whoever chose it has left or deleted their data, so a moderator needs to choose it anew.
role-fault-moderator-lacks = To choose the champion's role, you need the **Manage Roles** permission.
role-fault-above-moderator = To choose { $role }, you need a role above it. Move it down in the server's list of roles.
role-fault-bot-absent = I'm not in this server's list of members.
role-fault-bot-lacks = I'm missing the **Manage Roles** permission.
role-fault-above-bot = { $role } must be below my highest role. Move my role above it in the server's list of roles.
role-fault-two-factor = This server requires two-factor authentication for that, so the bot's host needs it on their Discord account.
role-fault-forbidden = Discord refused: I need **Manage Roles**, and a role above the one that I change.
role-fault-unreachable = Discord didn't tell me this server's roles. Try again in a minute.
role-link = [This link](<{ $link }>) grants me Manage Roles. My role must then be above the champion's.
role-reason = { $change ->
        [given] Won the weekly game night
       *[taken] No longer the weekly game night's champion
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } set a quiz: **{ $name }**
quiz-how = { $count } { $count ->
        [one] question
       *[other] questions
    }. You play once, in private, and can stop and come back. Take your time: speed doesn't count.
quiz-spelling = It's a spelling test, so accents count.
quiz-deadline = Ends by { $end }.
quiz-who-sees = Everyone can see the scores. { $author } and the moderators see each member's results and guesses.
quiz-intro = Here's your first question. If you leave, **Play** brings you back.
quiz-resumed = Here's where you were.
quiz-done = You've finished this quiz.
quiz-practice-intro = The quiz is over, so this is practice. Any questions that you missed come first.
quiz-question-title = Quiz · question { $number } of { $count }
quiz-practice-title = Practice · question { $number } of { $count }
quiz-so-far = Solved so far: { $solved } of { $finished }
quiz-your-score = Your score
quiz-keep-quiet = Keep the answers to yourself until the quiz ends, { $end } at the latest.
quiz-practice-done = That was practice, and changes no result.
quiz-results = **{ $name }**: { $count ->
        [0] nobody has
        [one] 1 member has
       *[other] { $count } members have
    } played so far. It ends { $end }.
quiz-final-results = **{ $name }** ended { $end }. These results are final.
quiz-nobody = Nobody has played.
quiz-nobody-solved = Nobody solved a question.
quiz-unfinished = Got through { $finished } of { $length }
quiz-rule = By questions solved, then by the tries that those took.
quiz-ended = The quiz **{ $name }** is over{ $count ->
        [0] { "." }
        [one] , with 1 player.
       *[other] , with { $count } players.
    }
quiz-podium = Quiz · Podium
quiz-practice-now = From now on, Play is practice.
quiz-answers = Here are the answers to **{ $name }**.
quiz-report = **{ $name }**: { $count } played, and { $finished } finished.
quiz-report-title = Report · hardest first
quiz-report-key = Solved/tried · mean tries to solve it · ✗ commonest wrong guess
quiz-report-no-answers = Answers and guesses appear here once the quiz is over.
quiz-report-sheet = The CSV file has a row for each member and question.
quiz-mean-tries = { $count } tries
quiz-question = Question { $number }
quiz-chart = Solved, out of those who tried
quiz-chart-alt = Bar chart. The share of players who solved each question. The hardest is question { $number }, solved by { $solved } of { $tried }.
quiz-gone = That quiz is no longer here.
quiz-shared-pack = Another quiz, a match or a game night is using this pack too, and will show some of its answers. For a fair test, give this quiz a pack of its own.
quiz-too-many = This channel already has { $most } open quizzes, which is the limit. To close one, press its **Results**, then **Close**.
quiz-spent = You played this quiz before deleting your data. You can practise it once it's over.
quiz-not-its-author = Only this quiz's author and the moderators can do that.
quiz-still-open = The answers stay secret until the quiz is over.
quiz-over = That quiz is over, and its results are final. You can still play it for practice.
quiz-question-over = You've already finished that question.
quiz-by-button = There's no game in progress here. For the quiz, use its own Guess button.

## Packs

pack-title = Pack: { $name }
pack-label = Words or priced items, one per line
pack-placeholder =
    ratatouille
    giraffe | It has a long neck
    A city bike | $349.99
pack-saved = Saved **{ $name }**: { $counts }.
pack-saved-undecided = I kept the text of **{ $name }**, and need one answer before I can play it.
pack-question = **How should I read these rows?** The buttons show what each choice makes of the first.
pack-question-answered = I read these rows as the ticked button says. Press another to change that.
reading-every-cell = { $count } words, no clues
reading-words = Word: { $word } · No clue
reading-clues = Word: { $first } · Clue: { $second }
reading-prices = Item: { $first } · Price: { $second }
pack-saved-unplayable = I kept the text of **{ $name }**, but there's nothing in it that I can play.
pack-words = { $count } { $count ->
        [one] word
       *[other] words
    }
pack-lots = { $count } { $count ->
        [one] price
       *[other] prices
    }
pack-how-to-play = To play it, pick it in the `theme` option of { $commands }.
pack-language = Language of its words: { $language }.
pack-lists = I read { $count ->
        [one] 1 line with commas as a list
       *[other] { $count } lines with commas as lists
    } of words. For a clue, write `word | clue`.
pack-cheap-lots = { $count ->
        [one] 1 item costs less than { $least }, so it only comes
       *[other] { $count } items cost less than { $least }, so they only come
    } up in { $command }.
pack-reading = How I read it
pack-played = In play: { $count }
pack-skipped = Not played: { $count }
pack-skipped-line = Line { $line }, “{ $quote }”: { $cause }
pack-rest-in-file = The attached file has the whole list.
pack-bad-name = A pack's name takes 1 to { $most } characters.
pack-name-taken = That's the name of one of my own themes. Please pick another.
pack-empty = The form was empty, so I made no pack.
pack-too-many = This server already has { $most } packs, which is the limit. To delete one, open it and save it empty.
pack-changed = Someone has changed or deleted that pack since you opened it, so I did nothing. Open it again to see it as it is now.
pack-overtaken = Someone else saved **{ $name }** while you were editing it, so I haven't saved yours over theirs. Your whole text is attached. Press **Edit** to open their version, and add your changes to it.
pack-your-lines = The lines that only you have
pack-as-a-file = **{ $name }** is too long for the form, so here it is as a file. Edit it, then upload it with the `file` option of { $command }.
pack-replaced = { $count ->
        [one] 1 line of the previous version isn't
       *[other] { $count } lines of the previous version aren't
    } in your file. That version is attached, in case you need it.
pack-file-unplayable = I found nothing to play in that file, so I changed nothing. Put one entry on each line, like `cat | It purrs` or `A bike | 250`.
pack-file-too-large = That file is too big. A pack takes up to { $entries } entries, in at most { $lines } lines and { $kilobytes } kB. Split it into several packs.
pack-file-not-text = I can only read text, CSV and TSV files. In Excel, use **Save As**, then **CSV UTF-8**. In Google Sheets, use **File > Download > CSV**. In Anki, export **Notes in Plain Text**. From a document, paste the list into the form.
pack-file-undecodable = I can't read the text in that file. Save it again as UTF-8: in Excel, use **Save As**, then **CSV UTF-8**.
pack-file-unreachable = I couldn't get that file, so I changed nothing. Please try again.
flaw-header = I took it for a title or a header.
flaw-total = I took it for a total.
flaw-undecided = it's waiting for your answer above.
flaw-too-many = a pack has { $most } entries at most.
flaw-repeat = already on line { $line }.
flaw-not-a-letter = “{ $character }” is out of place in a word. Take it out, or put it in brackets.
flaw-length = a word needs { $least } to { $most } letters, not { $count }. Write it like `word | clue`.
flaw-all-the-same = a word needs two different letters.
flaw-clue-not-parted = write it like `word | clue`.
flaw-price-not-parted = a word has no digits. For a price, write it like `item | 4.50`.
flaw-nothing-first = it has no word or item. Write it like `word | clue` or `item | 4.50`.
flaw-too-many-cells = it has more columns than the others. Put quotes around a cell that contains the separator.
flaw-open-quote = a quote is not closed. Close it, or take it out.
flaw-thousands-or-decimals = thousands or decimals? Write it like 1859 or 1.86.
flaw-one-word-or-two = one word or two? Add a comma, or give it its own line.
flaw-unreadable-price = I can't read the price. Write one number, alone or with a currency such as €, $ or £.
flaw-price-out-of-range = a price must be above 0, and { $most } at most.
flaw-note-too-long = a clue or an item takes { $most } characters at most. Shorten it.
flaw-clue-tells-word = this clue contains its word, so the word is played without it. Reword the clue.
flaw-item-tells-price = the item's name contains the price. Take it out of the name.

## Reviews

review-none = There's nothing to review until a game has finished here.
review-hidden = This game's answer is secret, so I can't review it.
review-no-lots = There's no review for the price of a real thing: it takes a feel for prices, not halving a range.
review-no-easy = There's no review of an easy game: its squares already show what each guess found.
review-too-long = I only review words of up to { $most } letters: longer ones have too many arrangements to count.
review-no-guesses = There are no guesses to review in this game.
review-title = Review · { $title }
review-shared = { $name } shared a review.
review-found = Found in { $tries }.
review-not-found = { $count ->
        [0] Stopped before the first try.
       *[other] Not found after { $tries }.
    }
review-par-is = A perfect player averages about { $par }.
review-robot-took = A robot that knows no words needed { $tries }.
review-price-step = { $before } → { $after } { $after ->
        [one] price
       *[other] prices
    }
review-price-sound = good choice
review-price-costly = costs { $cost } tries on average; the middle was { $best }
review-price-wasted = ⚠️ cost 1 try: already ruled out
review-skipped = … { $count } more on the chart …
review-par = **A perfect player: { $par } tries**
review-par-why = That's their average, always guessing the middle of what's left.
review-choices = **Choices: { $cost }**
review-choices-why = The tries added by not guessing the middle of the range.
review-choices-best = Nobody could have chosen better.
review-choices-nearly-best = Every guess was the best, or next to it.
review-luck = **Luck: { $luck }**
review-lucky = Luck was on your side: it saved you { $tries } tries.
review-unlucky = Bad luck cost you { $tries } tries.
review-total = **Total: { $tries }**
review-total-unfinished = **Total: { $total } tries**
review-to-go = That's the { $tries } you used, plus about { $left } still needed.
review-word-start = These letters have { $arrangements } arrangements{ $words ->
        [0] { "" }
        [one] , and just 1 is a word
       *[other] , and { $words } of them are words
    }. Here's how many were left after each try.
review-word-step = { $arrangements } { $arrangements ->
        [one] arrangement
       *[other] arrangements
    } left{ $words ->
        [0] { "" }
        [one] , 1 word
       *[other] , { $words } words
    }
slip-kept-a-wrong-letter = { $earlier } scored 0, and this keeps its { $letter } in place
slip-kept-too-many = { $earlier } scored only { $placed }, but this keeps { $kept } of its letters in place
slip-kept-too-few = { $earlier } scored { $placed }, but this { $kept ->
        [0] moves all of its letters
       *[other] keeps only { $kept } of its letters in place
    }
slip-hint = The hint said that letter { $position } is { $letter }
review-field = { $count ->
        [one] How the only racer played.
       *[other] How the { $count } racers played.
    }
review-racer-word = { $count ->
        [0] none wasted
       *[other] { $count } wasted
    }
review-racer-price = choices { $cost } · luck { $luck }
review-racer-not-found = not found after { $tries }
review-field-key = { $kind ->
        [anagram] A try is wasted when an earlier answer had already ruled it out.
       *[prix] Choices: the tries added by guessing far from the middle; 0 is perfect. Luck: the tries that chance added (+) or saved (−).
    }
advice-stay-in-range = Check the range before you guess: on try { $at }, the price { $size ->
        [1] could only be { $low }
       *[other] had to be between { $low } and { $high }
    }.
advice-aim-for-the-middle = Try { $at } cost the most. Aim for the middle: { $best } would have ruled out half the prices, whatever the answer.
advice-long-shot = That last guess paid off! Most of the time, the middle gets there sooner: here it was { $best }.
advice-stop-counting = You went step by step ({ $example }…), which rules out few prices at a time. Try the middle of what's left instead: halving would have played { $halving }. That's { $tries }, and it never needs more than { $worst }.
advice-keep-halving = Keep it up! Cutting the range in half is the best anyone can do.
advice-check-earlier = Check each guess against your earlier scores: try { $at } couldn't have been the word.
advice-look-for-the-word = Look for a real word that fits your scores: before try { $at }, only one did.
advice-look-for-the-only-word = Look for a real word first, with Shuffle if it helps: these letters make just one.
advice-hint-told-nothing = Keep hints for when you're stuck: the earlier scores had already placed the letter of try { $at }.
advice-keep-checking = No try was wasted: each one fitted the scores before it. Keep playing that way!
advice-first-try = First try! Nobody does better than that.
advice-try-real-words = No try was wasted. Next time, start with real words or common endings to get there sooner.

## Simulations

strategy-name = { $strategy ->
        [bisect] Bisection
       *[random] At random
    }
simulation-heading = The computer plays { $games } { $games ->
        [one] game
       *[other] games
    }, with prices from 1 to { $upto }{ $max ->
        [0] { "" }
        [1] { " " }and a single try
       *[other] { " " }and { $max } tries at most
    }.
simulation-title = Simulation
simulation-first-game = **The first game**
simulation-games = **Each game's price (and tries)**
simulation-first-games = **Price (and tries) of the first { $count } games**
simulation-lost-mark = ✗ marks a lost game.
simulation-sample-title = **{ $strategy }**, a sample of { $games } { $games ->
        [one] game
       *[other] games
    }
simulation-summary = Tries: mean { $mean }, worst { $worst }. Won: { $won }%.
simulation-seed = To replay these games: `seed:{ $seed }`
simulation-theory-title = **What the theory says.** Can you predict it?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Each try halves the range, so log2({ $upto }) = { $log }, rounded up, is the worst case: { $worst } tries always find the price.
simulation-exact-logarithm = Each try halves the range: log2({ $upto }) = { $log } tries leave one price at most, and it takes one more to say it. The worst case is { $worst }.
over-budget = That's too much to work out at once. Lower `games` to { $games } or less, or lower `upto`.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Arrangements still possible
       *[prix] Prices still possible
    }
chart-left-alt = Line chart. { $title }: from { $first } to { $last } in { $tries }. { $name }: down to 1 in { $others }.
chart-tries = Tries
chart-played = This game
chart-bisection = Always the middle
chart-robot = Robot
chart-games = { $games } { $games ->
        [one] game
       *[other] games
    }, by the tries it took to win
chart-games-alt = Histogram of games by tries. { $strategy }: mean { $mean }, worst { $worst }, { $lost } lost.
chart-lost = lost
chart-spread = { $game } · wins by number of tries
chart-spread-alt = Bar chart. { $game }. { $bars }.
chart-calendar = Last { $weeks } weeks · a dot for each daily word found
chart-calendar-alt = Calendar of daily puzzles. { $days }. Words found: { $solved }.
chart-weekdays = Mon Tue Wed Thu Fri Sat Sun
podium-alt = Podium. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] First
        [2] Second
       *[3] Third
    }: { $names }, with { $score }.
podium-tied = { $count } tied
podium-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Guess words and prices, alone or with the whole channel.
help-title = What do you want to play?
help =
    🔤 **Find a word** from its shuffled letters. You have 7 tries, and I say how many letters are in the right place.
    ✅ **Easy word:** the same, but I show you which ones.
    🏷️ **Guess a real price,** like a console's or a car's, from “too high” and “too low”.
    ⏱️ **Match:** timed rounds of words and prices, where everyone can score.
    📅 **Daily puzzle:** three words a day, the same for everyone. Only you see your guesses.
    🏆 **Leaderboard:** who's ahead here. { $stats } has your own figures.

    🎲 { $anagram-start } and { $prix-start } have themes, duels and races.
    🤫 Have your friends guess a secret of yours with { $anagram-set } or { $prix-set }.
    🎓 Teachers and moderators can set a { $quiz }.
help-support = To report a problem: { $url }
help-no-support = To report a problem, tell a moderator or the bot's host.
rules-heading = Here's the small print.
rules =
    { "**" }Playing**
    - Start with { $anagram-start } or { $prix-start }. Add `opponent` for a duel, or `mode` for a race in which everyone has their own tries.
    - Add `easy` to see which letters are in the right place, or `theme` for a word about animals or countries, the price of a real thing, or one of this server's own packs.
    - Guess with the button, { $anagram-guess } or { $prix-guess }. { $anagram-status } and { $prix-status } show the board.
    - Where the board says so, just type your guess in the chat. If it isn't played, I react: 🔁 already tried, 🚫 ruled out, 💱 another currency, 🔤 Ñ, Ä or the like is missing, ⏳ too soon, ⚠️ not saved.
    - When I pick the word, another real word with the same letters costs no try.
    - Shuffle is free. { $anagram-hint } costs a try, and a shared game only gets two hints.
    - { $anagram-stop } and { $prix-stop } end a game that you set, or that only you are playing. Anyone can stop a game that nobody has played for 10 minutes.
    - Afterwards, { $anagram-review } and { $prix-review } coach you. { $prix-simulate } shows how the computer plays.

    { "**" }Matches**
    - { $match } opens a lobby, where anyone can bring a secret. Join in at any round: press its Guess button.
    - Finding a word or coming within 10% of a price scores 5. The first three, or the three closest, get 3, 2 and 1.
    - Add `teams` to play in teams. Whoever opens a match can pause it, skip a round or stop it, under Manage.
    - With { $manage-night }, a moderator makes that a weekly game night.

    { "**" }Leaderboards**
    { $leaderboard } shows the best at games, daily puzzles and matches, and { $stats } shows your own figures.
    - Easy words, real prices, packs, a theme with a chosen word length, words under 5 letters and prices whose range is under 1,000 are just practice.
    - After { $cap } wins in a day on one member's secrets, the rest only count if at least three people guess.
    - After { $wins } wins, you are also ranked by tries per win, under `sort`. That only counts games whose answer I pick, with no theme and no race, even those that you lose or abandon.
    - In { $daily }, your first puzzle of the day is ranked, and a word you don't solve counts as 7 tries.
    - Matches rank you by players beaten. One counts once 5 rounds have closed, except for whoever stops it.

    { "**" }Your data**
    { $privacy-export } shows what I store, and { $privacy-delete } deletes it.

## The console

console-no-token = There is no DISCORD_TOKEN, so this is the console. The README says how to put the bot on Discord.
console-player = Player
console-welcome =
    { "**" }Devinette.** Try `/prix start` or `/anagram start`, then just type your guesses.
    `/press 2` presses a button, `/help` tells the rest, and `/quit` leaves.
console-help =
    { "**" }In the console**
    `500` or `garden` alone is a guess. Tab completes a command.
    `/press 2`, `[2]` or `/press hint` presses a button.
    `/as NAME` changes player, and `/mod` turns their moderator rights on or off.
    `/channel NAME` changes channel, and `/dm` enters or leaves a DM with the bot.
    `/skip` jumps to a match's next deadline, and `/skip 20` jumps 20 seconds.
    `/lang fr` changes language, and `/quit` leaves.
console-usage = Write it like this: `{ $usage }`
console-reveal = (Enter to reveal)
console-secret-on-the-line = Type the command without the secret: it is asked for next, hidden. Options need their name, as in `max:5`.
console-unknown = There is no such command. `/help` lists them.
console-family = Choose one of { $commands }.
console-discord-only = This command only works on Discord.
console-no-button = There is no such button on your screen.
console-private = (only { $name } sees this)
console-field = { $label } ›
console-large-field = { $label }. End with a line that has only a full stop.
console-secret-field = { $label } (hidden) ›
console-in = in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = in { $seconds } s
console-no-match = No match is running here. `/match` opens one, or picks up one that you left. `/skip 60` jumps a minute anyway.
console-match-waiting = The match is waiting for the database: { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
