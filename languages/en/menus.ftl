### What Discord's menus show. Every language's file is read at start-up, so the messages are in another.

## Languages

language-name = English
# Discord's locales that get this file's command descriptions.
discord-locales = en-US en-GB
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = English
language-fr = French
language-es = Spanish
language-de = German
language-it = Italian
language-pt = Portuguese

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Animals
theme-name-food = Food
theme-name-body = Body
theme-name-home = Home
theme-name-nature = Nature
theme-name-jobs = Jobs
theme-name-sport = Sport
theme-name-countries = Countries
theme-name-cities = Cities
theme-name-lots = Real prices
theme-name-games = Video games
theme-name-tech = Tech
theme-name-toys = Toys
theme-name-wheels = Wheels
theme-name-style = Style
theme-name-outings = Outings
theme-name-everyday = Everyday
theme-name-auctions = Auctions

## Command descriptions, 100 characters at most

command-anagram = Find a word from its shuffled letters
command-anagram-start = Start a game with a random word
command-anagram-set = Choose a secret word for the others to find
command-anagram-guess = Guess the word
command-anagram-hint = Spend a try to see where one letter goes
command-anagram-status = See the board, privately
command-anagram-stop = End the game and reveal the word
command-anagram-review = See how well the last game was played
command-prix = Find a price from “too high” and “too low”
command-prix-start = Start a game with a random price
command-prix-set = Set a secret price for the others to find
command-prix-guess = Guess the price
command-prix-status = See the board, privately
command-prix-stop = End the game and reveal the price
command-prix-review = See how well the last game was played
command-prix-simulate = Watch the computer play
command-match = Play a timed match of words and prices, in which everyone can score
command-quiz = Set a quiz that each member plays once, in private, with a report for you
command-daily = Play today's three words, privately
command-leaderboard = Show the leaderboard
command-stats = See your stats, or another member's
command-help = Learn how to play
command-privacy = See or delete your data
command-privacy-export = Get everything I store about you
command-privacy-delete = Delete your data, after a confirmation
command-manage = Moderate the games in this server
command-manage-settings = See or change the server's settings
command-manage-chat = Let members type their guesses in this channel, or turn that off
command-manage-daily = Post the daily puzzle in this channel every day, or turn that off
command-manage-night = Hold a game night in this channel every week, or turn that off
command-manage-champion = Give a role to the winners of each weekly night, or turn that off
command-manage-season = Start a new season, after a confirmation
command-manage-exclude = Stop a member from playing here
command-manage-include = Let an excluded member play again
command-manage-pack = Write or edit a pack of this server's own words and prices
command-manage-export = Get the standings, finished games, matches, quizzes and packs as CSV files
command-manage-erase = Erase all of this server's data, after a confirmation
option-length = Number of letters (default: 5 to 8)
option-language = Language of the words
option-anagram-max = Number of tries (default: 7)
option-prix-max = Number of tries (default: no limit)
option-prix-start-max = Number of tries (default: no limit, or 6 with a theme)
option-upto = Highest possible price (default: 1,000)
option-opponent = Start a duel: only this member can guess
option-mode = Share the tries (default), or race with your own
option-anagram-theme = Pick the word from a theme, such as Animals or Countries
option-easy = Show which letters are in the right place, for practice
option-prix-theme = Guess the price of a real thing, to within 5%
option-word = The letters, in the order you think is right
option-price = Your price
option-games = Number of games (default: 20)
option-seed = The same seed gives the same games
option-strategy = How the computer guesses (default: bisection, always the middle)
option-match-game = Words, prices, or both in turn (default)
option-rounds = Number of rounds (default: 6)
option-seconds = Length of a round, in seconds (default: 45)
option-match-theme = Pick the rounds from a theme or a pack
option-quiz-theme = The pack or the theme to take the questions from
option-quiz-rounds = Number of questions (default: the whole pack, up to 30, or 10 of a theme)
option-days = How many days it stays open (default: 7)
option-spelling = Spelling test: accents count, and a word with a clue hides its letters at first
option-teams = Number of teams (default: everyone for themselves)
option-game = Which game (default: both)
option-period = Which period (default: this season)
option-sort = Most wins (default), or fewest tries per win
option-scope = The whole server (default) or this channel
option-member = Which member
option-manage-language = Language of public messages; Automatic follows whoever starts the game
option-name = The name of a new pack, or of one to edit
option-file = A list as text, CSV or TSV, which replaces the pack (default: open a form)
option-enabled = Whether guesses can be typed in this channel
option-everywhere = Turn typed guesses off in every channel, even one that was deleted
option-at = A time such as 9, 9h30, 20:30 or 9pm, in the server's zone; or off
option-zone = The server's time zone: type a large city (default: the last one given, or the bot's)
option-day = The day of the week
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = A role with no permission, below yours and mine. Leave it out to turn this off
option-role = A mentionable role to ping
option-manage-daily-language = Language of the post and its puzzle (default: the server's setting, or else yours)
option-cooldown = Seconds a member waits between two tries in a row in a shared game (default: 10)
option-secrets = What members can set: anything, dictionary words with no clue, or nothing

## The labels of choices, by option and value

choice-language-auto = Automatic
choice-mode-together = Together
choice-mode-race = Race
choice-strategy-bisect = Bisection
choice-strategy-random = At random
choice-strategy-all = Compare both
choice-game-anagram = Anagram
choice-game-prix = Price
choice-game-daily = Daily puzzle
choice-game-match = Matches
choice-game-mixed = Both in turn
choice-period-today = Today
choice-period-week = This week
choice-period-month = This month
choice-period-season = This season
choice-period-all = All time
choice-sort-wins = Most wins
choice-sort-tries = Fewest tries
choice-scope-server = Whole server
choice-scope-channel = This channel
choice-secrets-anything = Anything
choice-secrets-dictionary = Dictionary words and prices
choice-secrets-off = Nothing
choice-day-monday = Monday
choice-day-tuesday = Tuesday
choice-day-wednesday = Wednesday
choice-day-thursday = Thursday
choice-day-friday = Friday
choice-day-saturday = Saturday
choice-day-sunday = Sunday
