### English. To add a language, copy this file to its code (de.ftl) and translate it.

## The language itself

language-name = English
# Discord's locales that get this file's command descriptions.
discord-locales = en-US en-GB
number = { $value }
number-group = ,
number-decimal = { "." }
# What spreadsheets expect between CSV cells in this language.
csv-separator = ,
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
former-player = a former player
range = Between { $low } and { $high }
range-one = It can only be { $price }
too-high = too high
too-low = too low
right-price = found

## Buttons

button-guess = Guess
button-shuffle = Shuffle
button-hint = Hint
button-status = My tries
button-stop = Stop
button-again = Play again
button-review = Review
button-review-word = Review { $number }
button-share = Share
button-daily = Play today's puzzle
button-use-draft = Use my word
button-type-another = Type another
button-previous = Previous
button-next = Next
button-new-season = Start a new season
button-erase = Erase everything
button-forget = Delete my data
button-cancel = Cancel

## The board

board-withheld = A moderator stopped this game.
board-same-letters = With the same letters: { $words }
board-price = The price: { $price }
board-setter = { $kind ->
        [anagram] Word
       *[prix] Price
    } set by { $name }
board-note = { $kind ->
        [anagram] Clue
       *[prix] Item
    }: { $note }
board-duel = Duel: only { $name } may guess
board-race = A race: the first to find it wins.
board-earlier = { $count } earlier { $count ->
        [one] try
       *[other] tries
    }
board-more-racers = and { $count } more
board-most-tries = Even unlimited tries end at { $count }.
board-no-limit = Unlimited tries
board-tries-each = { $tries } each
board-tries-left = { $count ->
        [0] No tries left
       *[other] { $tries } left
    }
board-word-language = { $lexicon ->
        [fr] A French word
       *[en] An English word
    }
board-not-in-dictionary = This word is in neither the English nor the French dictionary.
board-odds = Best possible odds of winning: { $percent }%
board-practice = Practice: this game is not on the leaderboard.
play-hint = hint: letter { $position } is **{ $letter }**

## A game's messages

opening = { $name } starts game { $number }.
opening-race = { $name } starts a race, each with their own tries.
opening-duel = { $name } challenges { $opponent }.
opening-word = Find the word: { $letters }
opening-price = Find the price, between 1 and { $upto }.
secret-set = Your { $kind ->
        [anagram] word
       *[prix] price
    } is in play. It stays secret until the game ends.
verdict-word = Try { $number } · { $name }: { $guess }, { $placed } { $placed ->
        [one] letter
       *[other] letters
    } well placed
verdict-hint = Try { $number } · { $name } takes a hint: letter { $position } is { $letter }
verdict-price = Try { $number } · { $name }: { $guess }{ $versus ->
        [1] . Too high
        [-1] . Too low
       *[other] { "" }
    }
verdict-other-word = That is a word, but not the one.
won-word = Well done, won in { $count } { $count ->
        [one] try
       *[other] tries
    }!
lost-word = Lost, the word to find was { $word }
won-price = WELL DONE! You won in { $count } { $count ->
        [one] try
       *[other] tries
    }
lost-price = YOU LOSE! The tries are used up. The price was: { $price }
racer-out = You have no tries left. The race goes on, so the answer stays secret.
win-past-cap = This game does not count on the leaderboard: only { $cap } wins a day do, on games set by { $setter }.
stopped = { $name } stopped the game.
answer-word = The word was { $word }.
answer-price = The price was { $price }.
answer-withheld = The answer stays hidden.
for-moderator-only = Only you can see this, as a moderator.
status-live = Game { $number } is under way.
shuffled = In another order: { $letters }
ended-won = { $name } won game { $number } in { $tries }.
ended-lost = Game { $number } was lost.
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
form-secret-placeholder = Nobody else sees this
form-note = { $kind ->
        [anagram] Clue
       *[prix] Name of the item
    } (optional)
form-note-placeholder = Shown to everyone on the board
form-max-tries = Tries, 1 to { $most } (empty: no limit)
form-max-tries-placeholder = No limit
draft-kept = Your word is saved, and expires { $expiry }. Use { $set } in a channel to play it without it showing on your screen.
draft-offer = You gave me a word in a DM. Shall we play it?

## Refusals

how-to-start = Start a game with { $start }, or set your own with { $set }.
none-live = No game is under way here.
already-live = A game is already under way here. Join in, or start yours in another channel or thread.
game-over = That game is over.
game-gone = That game is no longer here.
unknown-request = I do not know that one. { $help } shows what I can do.
bad-option = The option `{ $name }` is missing or invalid.
word-several = One word only, with no space in it.
word-not-a-letter = “{ $character }” is not a letter from a to z. Accents are fine.
word-length = A word needs { $least } to { $most } letters, and this one has { $count }.
word-all-the-same = A word needs at least two different letters, or there is nothing to shuffle.
price-not-a-number = That is not a number. Type a price in digits, such as 214.
price-fraction = Prices are whole numbers, with no cents.
price-out-of-range = The price must be between 1 and { $upto }.
bad-tries = Type a number of tries from 1 to { $most }, or nothing for no limit.
too-long = That is too long: { $most } characters at most.
note-tells = { $kind ->
        [anagram] The clue contains the word, if only inside another word
       *[prix] The item's name contains the price
    }, and everyone would see it.
no-draft = Your word has expired or has been played. Use { $set } to type another.
bots-do-not-play = That is a bot, and bots do not play.
opponent-self = You cannot be your own opponent.
opponent-in-race = A race is open to everyone: choose `opponent` or `mode:race`, not both.
opponent-excluded = That member cannot play in this server.
nobody-else-here = Nobody else is here to guess. Try this in a channel.
duel-next-setter = In this duel, { $name } sets the next game.
duel-not-yours = Only the two players of this duel can start a rematch.
no-other-order = These letters have no other order that I can show.
secrets-off = Members cannot set secrets in this server. Use `start` and I will draw one.
secrets-dictionary = This server takes dictionary words only, and I do not know that one.
secrets-no-note = This server allows no clue and no item name.
excluded = A moderator has excluded you from the games in this server.
left-game = You deleted your data during this game, so you are out of it. You can play the next one.
foul-own-secret = You chose the { $kind ->
        [anagram] word
       *[prix] price
    }, so the guessing is for the others.
foul-not-the-opponent = This is a duel: only { $name } may guess.
foul-foreign-letter = Letter { $letter } is not in the anagram.
foul-letter-overused = Letter { $letter } is used too often: the anagram has it { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }.
foul-wrong-length = Your guess needs { $expected } letters, not { $given }.
foul-repeat = That { $kind ->
        [anagram] word
       *[prix] price
    } has already been tried. It costs you nothing.
foul-just-ruled-out = Someone has just ruled that price out, so it costs you nothing. { $range }.
foul-too-soon = The tries are shared: let someone else have a go, or wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
foul-hint-taken = You have had your hint. It is one each, except in a duel or a race.
foul-hint-last-try = A hint costs a try, and this is the last one. Keep it for a guess.
foul-hint-would-solve = One more hint would give the word away.
foul-not-yours-to-stop = This game is not yours to stop. A moderator can, and if nobody guesses, anyone can { $until }.
crowded = I have too much in hand just now. Try again in a few seconds.
slow-down = Slow down a little, and try again in a few seconds.
fault = Sorry, something went wrong on my side, and nothing was saved. Please try again. Reference: `{ $reference }`
form-too-late = I was too slow to open the form. Please try again.
deferred-done = Done: the answer is in the channel.

## The daily puzzle

daily-name = Daily puzzle
daily-title = Daily puzzle · { $date } · { $lexicon ->
        [fr] French
       *[en] English
    }
daily-word-title = Daily puzzle · word { $number } of { $count }
daily-intro = Three words, { $tries } tries each, the same for everyone today.
daily-done = You have finished today's puzzle.
daily-totals =
    { "**" }{ $solved }/{ $count } words** · { $tries } · { $time }
    Streak: { $streak } { $streak ->
        [one] day
       *[other] days
    }
daily-next = Next puzzle { $next }
daily-shared = { $name } has played the daily puzzle.
daily-over = That puzzle closed at midnight. A new one is waiting.
daily-by-button = No game is under way here. Today's puzzle takes its guesses by its own Guess button.
daily-word-over = You have finished that word. { $daily } shows where you are.
daily-spent = You opened today's puzzle before deleting your data. The next one comes { $next }.
daily-still-secret = This review shows one of today's words. You can share it once the day ends, { $end }.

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
       *[both] Both games
    }
leaderboard-period = { $period ->
        [today] Today
        [week] This week
        [month] This month
        [all] All time
       *[season] Season { $season }
    }
leaderboard-empty = Nobody is ranked here yet.
leaderboard-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] game
       *[other] games
    }
leaderboard-tries = { $game }: { $mean } tries a win, best { $best }
leaderboard-cost = { $cost } tries per win
leaderboard-words = { $solved } { $solved ->
        [one] word
       *[other] words
    }
leaderboard-daily-detail = { $tries } · { $time } · streak { $streak }
leaderboard-rule-wins = Most wins first; ties go to fewer tries.
leaderboard-rule-tries = All tries per win, in solo games, duels and races. You need { $wins } wins to appear.
leaderboard-rule-daily = By words solved, then tries, then time.
leaderboard-page = Page { $page } of { $pages }
stats-heading = Statistics for { $name }
stats-title = { $scope ->
        [server] In this server
       *[everywhere] Everywhere
    }
stats-played = { $played ->
        [0] No ranked game yet
       *[other] { $played } played, { $wins } won
    }
stats-tries = Tries per win: { $mean } on average, best { $best }
stats-streak = Wins in a row: { $streak }, best { $best }
stats-bars = Wins by number of tries:
stats-set = { $kind ->
        [anagram] Words
       *[prix] Prices
    } set: { $set }, of which { $held } held out
stats-uncounted = Practice and other unranked games: { $count }
stats-daily =
    { $played } played, { $solved } { $solved ->
        [one] word
       *[other] words
    } solved
    Days in a row: { $streak }, best { $best }
stats-own-only = In a DM, you can see your own statistics only.
stats-nothing-to-share = That member has not played here, so there is nothing to share.

## Moderators and privacy

servers-only = This works in a server only.
not-a-moderator = This needs the Manage Server or the Manage Messages permission.
not-a-manager = This needs the Manage Server permission.
settings-title = Server settings
settings-saved = Saved.
settings-unchanged = Here are the settings. Add an option to the command to change one.
settings-language-auto = the starter's language
settings =
    `language` Public messages: { $language }
    `cooldown` Wait between one member's consecutive tries in a shared game: { $cooldown } s
    `secrets` Members may set: { $secrets ->
        [off] no secret
        [dictionary] dictionary words and prices, with no clue or item
       *[anything] any word or price
    }
exclusion-added = { $name } can no longer play in this server, and is off its leaderboards. Their results are kept.
exclusion-already = { $name } is already excluded.
exclusion-lifted = { $name } can play again, with their results intact.
exclusion-none = { $name } was not excluded.
confirm-season = End season { $season } and start the next from zero? Nothing is deleted, and its podium stays on view.
confirm-erase = Erase all of this server's data? Its games, live ones too, its standings, settings and exclusions go for good.
confirm-forget =
    Delete your id, your names, your results and your streaks, in every server and for good? Your guesses stay in other people's games, with no name.
    I keep a keyed hash of your id, only so that an exclusion still holds and you get no second go at today's puzzle or at a game under way.
confirmation-not-yours = This confirmation belongs to whoever opened it, where they opened it.
confirmation-stale = This confirmation is out of date. Run the command again.
done-season = Season { $season } has begun. Past seasons are a button away on { $board }.
done-erase = All of this server's data is erased.
done-forget = Your data is deleted. If you play again, you start afresh.
cancelled = Cancelled: nothing changed.
export-server = Here are this server's standings and finished games.
export-member = Here is everything I store about you, except answers that are still secret.
export-too-large = { $count ->
        [one] One file is
       *[other] The files are
    } too large for Discord, even compressed. Ask the bot's host for a copy.

## Reviews

review-none = No game has finished here yet. The review comes when one does.
review-hidden = This game's answer is secret, so it cannot be reviewed.
review-no-guesses = There is no guess to review in this game.
review-title = Review · { $title }
review-shared = { $name } shares a review.
review-found = Found in { $tries }.
review-not-found = Not found after { $tries }.
review-bisection-takes = Always picking the middle finds it in { $tries }.
review-solver-took = A robot that knows no words found it in { $tries }.
review-price-step = { $before } → { $after } { $after ->
        [one] price
       *[other] prices
    } · { $quality ->
        [best] the best guess
        [wasted] ⚠️ wasted, outside the range; best: { $best }
       *[other] best: { $best }
    }
review-skipped = … { $count } more tries, on the chart …
review-skill = **Skill: { $percent }%.** At 100%, each guess cuts the prices left in half.
review-luck = **Luck: { $side ->
        [good] good
        [bad] bad
       *[none] neither good nor bad
    }.**{ $side ->
        [good] { " " }The way the answers fell saved about { $tries } { review-luck-unit }.
        [bad] { " " }The way the answers fell cost about { $tries } { review-luck-unit }.
       *[none] { "" }
    }
review-luck-unit = tries
review-word-start = These letters have { $arrangements } possible orders, and { $words ->
        [0] none is a word
        [one] 1 is a word
       *[other] { $words } are words
    }. Each answer rules some out.
review-word-step = { $arrangements } { $arrangements ->
        [one] order
       *[other] orders
    } left, { $words ->
        [0] no word
        [one] 1 word
       *[other] { $words } words
    }
review-contradicts = ⚠️ Try { $earlier } had already ruled this out
review-solver = **The robot's game**, one sample: it plays any order that is still possible.
advice-stay-in-range = Look at the range before you guess: at try { $at }, the price { $size ->
        [1] could only be { $low }
       *[other] was already known to be between { $low } and { $high }
    }.
advice-aim-for-the-middle = Luck aside, the middle is the surest guess: at try { $at }, { $best } would have ruled out half the prices, whatever the answer.
advice-keep-halving = Keep it up: cutting the range in half is the best that anyone can do.
advice-check-earlier = Check each guess against the earlier answers: try { $at } could not be the word, given try { $earlier }.
advice-look-for-the-word = Look for a real word that fits the answers: after try { $at }, only one did.
advice-keep-checking = Keep it up: every guess could have been the word, so none was wasted.
advice-try-real-words = No guess was wasted, so next time start with real words or common endings, to get there sooner.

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
simulation-seed = The same games again: `seed:{ $seed }`
simulation-theory-title = **The exact theory.** Can you predict it?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Each try halves the range, so it takes about log2({ $upto }) = { $log }.
over-budget = That is too much to compute at once. Lower `games` to { $games } or less, or lower `upto`.

## Charts. The font has Latin letters only.

chart-left = { $kind ->
        [anagram] Orders
       *[prix] Prices
    } still possible
chart-left-alt = Line chart. { $title }: from { $first } to { $last } in { $tries }. { $name }: down to 1 in { $others }.
chart-tries = Tries
chart-played = This game
chart-bisection = Always the middle
chart-solver = Robot (one sample)
chart-games = { $strategy }: { $games } { $games ->
        [one] game
       *[other] games
    }
chart-games-alt = Histogram of games by tries. { $strategy }: mean { $mean }, worst { $worst }, { $lost } lost.
chart-tries-to-win = Tries to win
chart-lost = lost

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Two guessing games, alone or with the whole channel.
help-title = How to play
help =
    { "**" }Anagram**
    { $anagram-start } shuffles a word, or { $anagram-set } lets you choose it in secret. Put the letters back in order with the Guess button or { $anagram-guess }. You have 7 tries, and each says how many letters are well placed. { $anagram-hint } costs a try; Shuffle is free.

    { "**" }Price**
    { $prix-start } draws a price, or { $prix-set } lets you set one. I answer each { $prix-guess } with “too high” or “too low”. { $prix-simulate } shows how the computer does it.

    { "**" }More ways to play**
    Add `opponent` for a duel, or `mode:race` to give everyone their own tries. { $daily } has three new words each day. { $anagram-status } and { $prix-status } show the board, { $anagram-stop } and { $prix-stop } end the game, and { $anagram-review } and { $prix-review } coach you afterwards.

    { "**" }Standings**
    { $leaderboard } ranks by `wins` for taking part, or by `tries` for skill; { $stats } shows your own figures.
    - A drawn word under 5 letters, or a drawn price with `upto` under 1,000, is practice. DM games belong to no server.
    - Of the games that one member sets for the same winner, { $cap } a day count.
    - `sort:tries` needs { $wins } wins. It divides all your tries, in lost and abandoned games too, by your wins. It reads only solo games, duels and races, on words of 5 letters or more and prices from 1 to 1,000.

    { "**" }Your data**
    { $privacy-export } shows what is stored, and { $privacy-delete } deletes it.
help-support = To report a problem: { $url }
help-no-support = To report a problem, tell a moderator or the bot's host.

## Command descriptions, 100 characters at most

command-anagram = Find a word from its shuffled letters
command-anagram-start = Start a game with a word that I draw
command-anagram-set = Choose a secret word for the others to find
command-anagram-guess = Guess the word
command-anagram-hint = Spend a try to see where one letter goes
command-anagram-status = See the board, privately
command-anagram-stop = End the game and reveal the word
command-anagram-review = See how well the last game was played
command-prix = Find a price from “too high” and “too low”
command-prix-start = Start a game with a price that I draw
command-prix-set = Set a secret price for the others to find
command-prix-guess = Guess the price
command-prix-status = See the board, privately
command-prix-stop = End the game and reveal the price
command-prix-review = See how well the last game was played
command-prix-simulate = Watch the computer play
command-daily = Play today's three words, privately
command-leaderboard = Show the standings
command-stats = See your statistics, or another member's
command-help = Learn how to play
command-privacy = See or delete your data
command-privacy-export = Get all that is stored about you
command-privacy-delete = Delete your data, after a confirmation
command-manage = Moderate the games in this server
command-manage-settings = See or change the server's settings
command-manage-season = Start a new season, after a confirmation
command-manage-exclude = Keep a member from playing here
command-manage-include = Let an excluded member play again
command-manage-export = Get the standings and finished games as CSV files
command-manage-erase = Erase all of this server's data, after a confirmation
option-length = Number of letters (default: 5 to 8)
option-language = Language of the words
option-anagram-max = Number of tries (default: 7)
option-prix-max = Number of tries (default: no limit)
option-upto = Highest possible price (default: 1,000)
option-opponent = A duel: only this member may guess
option-mode = together: shared tries (default); race: everyone has their own
option-word = The board's letters, in your order
option-price = Your price
option-games = Number of games (default: 20)
option-seed = The same seed gives the same games
option-strategy = bisect: the middle (default); random: any possible price; all: compare them
option-game = Which game (default: both)
option-period = Over what time (default: the season)
option-sort = wins: most wins (default); tries: fewest tries per win
option-scope = The whole server (default) or this channel
option-member = Which member
option-manage-language = Language of public messages; auto follows whoever starts the game
option-cooldown = Seconds between one member's consecutive tries in a shared game (default: 10)
option-secrets = What members may set: anything, dictionary words with no clue, or nothing

## The console

console-no-token = There is no DISCORD_TOKEN, so this is the console. The README says how to put the bot on Discord.
console-player = Player
console-welcome =
    { "**" }Devinette.** Try `/prix start` or `/anagram start`, then just type your guesses.
    `/press 2` presses a button, `/help` tells the rest, and `/quit` leaves.
console-help =
    { "**" }In the console**
    `500` or `chien` alone is a guess. Tab completes a command.
    `/press 2`, `[2]` or `/press hint` presses a button.
    `/as NAME` changes player, and `/mod` turns their moderator rights on or off.
    `/channel NAME` changes channel, and `/dm` enters or leaves a DM with the bot.
    `/lang fr` changes language, and `/quit` leaves.
console-usage = Write it like this: `{ $usage }`
console-reveal = (Enter to reveal)
console-secret-on-the-line = Type the command without the secret: it is asked for next, hidden. Options need their name, as in `max:5`.
console-unknown = There is no such command. `/help` lists them.
console-family = Choose one of { $commands }.
console-no-button = There is no such button on your screen.
console-private = (only { $name } sees this)
console-field = { $label } ›
console-secret-field = { $label } (hidden) ›
console-in = in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
