### What only the window and the page say. The host has the messages that the terminal shares.

## Controls

number-range = { $least } to { $most }
number-fewer = Fewer { LOWER($what) }
number-field = { $what }, { $range }
number-more = More { LOWER($what) }
please-wait = Please wait…
progress =
    { $total ->
        [one] { $done } of { $total } pair
       *[other] { $done } of { $total } pairs
    }
switch-off = Off
switch-on = On

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Free software under the MIT licence or the Apache License 2.0, as you choose. Its playing cards, backs, icons and sounds are its own.
credits-pictures = Pictures
credits-pictures-detail = The pictures of the built-in decks and the topics are Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. and other contributors. They are used unchanged under the Creative Commons Attribution 4.0 licence (creativecommons.org/licenses/by/4.0).
credits-words = Words
credits-words-detail = The words of the topics are the names of emoji in CLDR (cldr.unicode.org), © Unicode, Inc., under the Unicode License v3 (unicode.org/license.txt). Some are shortened, or replaced by model-made words.
credits-type = Type
credits-type-detail = Noto Sans, © Google Inc., under the SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Software
credits-software-detail = Built with egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS and SQLite, among others.
credits = Credits
help-title = How to play { $game }
help-close = Got it
home-tagline = Small, classic games done properly
parlour = Parlour
high-scores = High scores
scores-unreadable = The scores cannot be shown
scores-none = No high scores yet
scores-none-detail = Finish a game on your own to set one. Each deck and size has its own top five.
scores-empty = No scores yet.
scores-name = Name
scores-date = Date
scores-rank = { $rank }.
scores-row = { $rank } { $name }, { $score } { LOWER($heading) }, { $date }
scores-row-this-game = { $row }, this game
start = Start
settings-done = Done
settings-language = Language
settings-language-system = Automatic
settings-theme-system = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-theme = Theme
settings-text-normal = Normal
settings-text-large = Large
settings-text-largest = Largest
settings-text = Text, if there is room
settings-sound-on = On
settings-sound-off = Off
settings-sound = Sound
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-motion = Motion
settings-in-memory = In Memory
settings-misses-click = On the next click
settings-misses-timer = After a moment
settings-misses = A miss turns back
settings-found-keep = Stay on the table
settings-found-remove = Are taken away
settings-found = Found pairs
unfinished = Unfinished games
unfinished-show-more = Show more
discard-detail = This will be deleted for good: { $name }.
discard-no = Keep it
discard-yes = Discard it
discard-question = Discard this game?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, last played { $when }
unfinished-damaged = Cannot open { $file }
unfinished-continue = Continue
unfinished-continue-named = Continue { $name }
unfinished-discard = Discard
unfinished-discard-named = Discard { $name }
home-due =
    { $words ->
        [one] { $words } word is due
       *[other] { $words } words are due
    }
home-due-for =
    { $words ->
        [one] { $words } word is due for { $name }
       *[other] { $words } words are due for { $name }
    }
home-due-deck = Go over { $deck }

## Any game

seats-players = Players
seats-person = Person
seats-add-a-person = Add a person
seats-computer = Computer
seats-add-a-computer = Add a computer
seats-name-of = Name of player { $number }
seats-name-if-you-like = Name, if you like
seats-computer-in = Computer in seat { $number }
seats-remove = Remove player { $number }
hint-detail = A game with hints does not enter the high scores.
play-on = Play on
hint-yes = Show the hint
hint-question = Take a hint?
leave-game-detail = It could not be saved, so its latest moves will be lost.
leave-game-yes = Leave it
leave-game-question = Leave this game?
result = Result
review = Review
game-no-sound = No sound
game-hint = Hint
how-to-play = How to play
settings = Settings
game-silent-tiles = Sound tiles show their names.
result-play-again = Play again
result-change-game = Change game
home = Home
result-reviewing = Going over the game…
result-your-name = Your name
result-name-field = Name for the high score
result-name-offered = { $name }, unless you type another
result-play-missed = Play the missed
result-play-memory = Play Memory
result-deck = To the deck
set-up-deck-page = Learn this deck
gentle-play = Gentle play
gentle-about = For a small child or somebody with dementia: a few big pairs, and no way to fail. Parlour will open on this game until you turn this off.

## Memory

memory-help-tiles = Every tile has a partner: its twin, or its answer. Click two tiles to turn them over.
memory-help-turns = If they are a pair, they are yours and you go again. If not, remember where they are: they turn back when you go on.
memory-help-winning = On your own, find every pair in as few guesses as you can. With company, whoever finds the most pairs wins.
memory-help-halves = On a board in halves, turn one question and one answer.
memory-help-sounds = Click a sound tile again to hear it again. That costs nothing.
memory-help-keys = The arrow keys choose a tile, and Enter or Space turns it. Escape saves and goes home.
memory-heard-turn-passes = The tiles turned back. Next to play: { $name }.
memory-heard-turned-back = The tiles turned back.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } pair ({ $size })
       *[other] { $pairs } pairs ({ $size })
    }
memory-set-up-summary =
    { $players ->
        [one] { $deck }, { $board }, { $players } player
       *[other] { $deck }, { $board }, { $players } players
    }
memory-deck-loading = the deck is still being read
memory-board = Board
memory-pairs = Pairs
memory-grid = Grid
memory-size-by = Size by
memory-rows = Rows
memory-columns = Columns
memory-sides = Sides
part-heading = Part of the deck
part-lessons = Lessons
part-all-lessons = All lessons
part-lesson =
    { $pairs ->
        [one] { $name } ({ $pairs } pair)
       *[other] { $name } ({ $pairs } pairs)
    }
part-rows = Rows
part-all-rows = All
part-some-rows = Some
part-from = From row
part-span = From “{ $first }” to “{ $last }”
part-to = To row
memory-mixed = Mixed
memory-in-halves = In halves
memory-a-sound = a sound
memory-tiles = Tiles
memory-language = Learn a language
memory-no-language = None
memory-topic = { $topic } in { $language }
memory-own-deck-about =
    { $pairs ->
        [one] your own, with { $pairs } pair
       *[other] your own, with { $pairs } pairs
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = matched
memory-tile-missed = no match
memory-tile-partner = the partner
memory-tile-shown-before = shown before
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, for practice
memory-board-in-play = { $deck }, { $size }
memory-your-turn = Your turn
memory-whose-turn = { $name }’s turn
memory-next-up = Next: { $name }
memory-all-found = All found!
memory-last-pair = That was the last pair.
memory-not-a-pair = Not a pair
memory-remember-where-they-are = Remember where they are.
memory-is-choosing = is choosing…
memory-now-find-its-partner = Now find its partner.
memory-now-find-its-question = Now find its question.
memory-now-find-its-answer = Now find its answer.
memory-turn-over-a-tile = Turn over a tile.
memory-turn-back = Turn back
memory-previous = Previous
memory-next = Next
memory-next-slip = Next slip
memory-guess-slip = Guess { $guess } of { $guesses }: a slip
memory-guess-pair = Guess { $guess } of { $guesses }: a pair
memory-guess-miss = Guess { $guess } of { $guesses }: a miss
memory-turned-not = { $name } turned { $first } and then { $second }, not { $partner } at { $position }.
memory-turned = { $name } turned { $first } and then { $second }.
memory-slips-label = Slips
memory-perfect-recall = Perfect recall takes { $guesses } guesses on average.
memory-dim-tiles = Dim tiles had been shown before.
memory-practise-missed = Practise the pairs missed most
memory-missed-most = Missed most
memory-practise-these = Practise these
memory-tile = Row { $row }, column { $column }: { $state }
memory-tile-gone = taken away
memory-tile-down = face down
memory-tile-of-half-down = { $tile }, face down
gentle-help-match = Press two tiles that go together, or drag one onto the other. Take as long as you like.
gentle-help-memory = Press a tile to turn it over, and then look for the one that goes with it. Take as long as you like.
memory-set-up-gentle = a gentle game of { $deck }

## Blackjack

blackjack-set-up-ranked = It counts for the high scores.
blackjack-set-up-unranked = It is not ranked: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, from { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }.
blackjack-game = Game
blackjack-rounds = Rounds
blackjack-chips-label = Chips
blackjack-table-rules = Table rules
blackjack-correct-me = Correct my play
blackjack-at-once = At once
blackjack-decks = Decks
blackjack-blackjack-pays = Blackjack pays
blackjack-dealer-on-soft-17 = Dealer on soft 17
blackjack-stands = Stands
blackjack-hits = Hits
blackjack-most-split-hands = Most split hands
blackjack-surrender-label = Surrender
blackjack-no = No
blackjack-allowed = Allowed
blackjack-cut-card = Cut card
blackjack-each-round = Each round
blackjack-shuffle = Shuffle
blackjack-reset-table = Back to the default table
blackjack-place-your-bets = Place your bets.
blackjack-ask-insurance = The dealer shows an ace. Insurance?
blackjack-next-round = Next: round { $round } of { $rounds }
blackjack-round = Round { $round } of { $rounds }
blackjack-rules = { CAPITAL($rules) }. Bets { $least } to { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [one] { $cards } card in the shoe
       *[other] { $cards } cards in the shoe
    }
blackjack-dealer = Dealer
blackjack-dealer-hiding = Dealer: { $cards }, and a card face down. { $total }
blackjack-dealer-in-words = Dealer: { $cards }. { $total }
blackjack-stake = bet { $stake }
blackjack-worth-best = best: { $value } on average
blackjack-worth = { $value } on average
blackjack-clear = Clear
blackjack-clear-the-bet = Clear the bet
blackjack-bet-add-chips = Click chips to add them
blackjack-bet-is-largest = That is the most you can bet
blackjack-bet-for = For { $name }
blackjack-bet-and-deal = And deal the cards
blackjack-add-chip = Add { $value } to the bet
blackjack-help-aim = Get nearer to 21 than the dealer does, without going over.
blackjack-help-counting = J, Q and K count 10. An ace counts 11, which makes a soft total, or 1 if 11 is too much.
blackjack-help-playing = Click chips to make your bet. Then hit to take a card, or stand to stop. Each button says what it does. The dealer plays last, and draws to 17.
blackjack-help-winning = A win pays what you bet. A blackjack, 21 in the first two cards, pays more. Finish with as many chips as you can.
blackjack-help-hints = Hint shows what each choice is worth, going by your hand and the dealer’s card alone. A game with hints or corrections is not ranked. Chart shows basic strategy, and Practise teaches it.
blackjack-help-keys = Enter places the bet, and Tab reaches the chips. The letter on a button presses it. Escape saves and goes home.
blackjack-heard-bet = { $name } bet { $stake }.
blackjack-heard-dealt = { $name } got { $card }.
blackjack-heard-upcard = The dealer shows { $card }.
blackjack-heard-to-play = { $name } to play, on { $total }.
blackjack-heard-worth = { $choice }: { $value } on average.
blackjack-heard-best = The best choice is { $choice }.
blackjack-dealing = Dealing…
blackjack-choosing = { $name } is choosing…
blackjack-dealers-turn = The dealer’s turn…
blackjack-last-round = That was the last round.
blackjack-the-card = the { $card }
blackjack-bust = Bust { $total }
blackjack-plot-key = Chips by round. Dashed: without luck. Dots: mistakes.
blackjack-plot-point = After round { $round }: { $chips }, or { $luckless } without luck.
blackjack-plot-in-words = A plot of chips by round: from { $first } to { $last }, at least { $lowest } and at most { $highest }
blackjack-player = Player
blackjack-mistake = Round { $round }: chose { $chose }, best { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. It cost { $chips }
blackjack-insurance = Insurance { $result }
blackjack-insurance-short = Ins. { $figures }
named-value = { $what }: { $value }
done = Done
menu-ticked = { $label }, chosen
seat-to-play = { $name }: { $score }, to play
blackjack-given-up = Given up
blackjack-to-play = To play
blackjack-hand-in-words = { $name }, hand { $number }: { $state }
# Stands between the facts about a hand, as a screen reader says them.
blackjack-between-facts = { ". " }
blackjack-sitting-out = Sitting out

## Blackjack's chart, and the drill

chart = Chart
chart-title = Basic strategy
chart-title-for = Basic strategy: { $name }
chart-hands = Hands
chart-hard = Hard
chart-soft = Soft
chart-pairs = Pairs
chart-key = Your hand is on the left, and the dealer’s card is along the top. H is hit, S stand, D double and P split. A small letter is what to do if you cannot.
chart-key-with-surrender = Your hand is on the left, and the dealer’s card is along the top. H is hit, S stand, D double, P split and R surrender. A small letter is what to do if you cannot.
chart-figures = A figure is the percentage right of your last { $answers } answers in practice.
chart-or-else = { $best }, or else { $otherwise }
chart-cell = { $cell }: { $play }. { $right } of { $asked } right.
chart-cell-new = { $cell }: { $play }. Not practised.
drill-start = Practise
drill-choices = Practice
drill-choices-about = Practise deals hands with no bets at this table, and corrects each wrong play.
drill-hands = Hands
drill-so-far = { $right } right
drill-question = What is the play?
drill-hand-in-words = You have { $cards }: { $total }.
drill-next = Next hand
drill-finish = Finish
drill-more = Practise more
drill-to-remember = To remember
drill-missed = The hands that you missed
drill-mistake = { $hand }: { $answer }, not { $chose }, which costs { $cost }.
drill-help-aim = Basic strategy is the best play for each total against each card of the dealer’s. Say what it does with each hand. Nothing is bet.
drill-help-leaning = A wrong play is corrected, with a rule to remember. The next practice leans towards what you have missed or not yet seen, and Chart shows how you are doing.
drill-help-keys = The letter on a button presses it, and Enter goes on from a correction. Escape goes home; every answer is kept.

## Mazes

maze-play-level = Play { $level }
maze-next-level = Next level
maze-of-the-day = Maze of the day
maze-levels = All levels
maze-not-cleared = not cleared
maze-daily-about = A new one each day, the same for everybody
maze-daily-cleared = Cleared in { $steps }
maze-go = go { $way }
maze-undo = Undo
maze-retry = Retry
maze-swipe = Swipe, or tap the next cell.
maze-use-arrows = Use the arrow keys, or click the next cell.
maze-frozen =
    { $steps ->
        [one] The ghosts are frozen for { $steps } more step.
       *[other] The ghosts are frozen for { $steps } more steps.
    }
maze-hint-detail = With a hint, this game’s stars are not kept, even after a retry. To earn them, start the level afresh from the map.
maze-step-back = A step back
maze-step-on = A step on
maze-step-of = Step { $steps } of { $last }
maze-heard-here = Pac-Man is at { $here }, and can go { $ways }.
maze-heard-ghost = { $ghost } is at { $position }, and will go { $way }.
maze-heard-still = { $ghost } is at { $position }, and will stay.
maze-in-words = The maze is { $size }. Cookies: { $cookies }. Power pellets: { $pellets }.
maze-help-aim = Eat every cookie. There is no clock: nothing moves until you do.
maze-help-ghosts = The ghosts take a step when you take one, and the cell that each is heading for is marked. You are caught if you step into that cell, meet a ghost head on, or walk into one that is staying put.
maze-help-escapes = A gap in the edge is a tunnel to the far side, which ghosts never take. A power pellet freezes them for { $steps } steps, and any that you eat meanwhile is gone.
maze-help-par = Par is the fewest steps that clear the maze, and earns three stars. A step that you undo does not count.
maze-help-keys = An arrow key takes a step. U or Backspace undoes one, and R starts again. Escape saves and goes to the map.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] { $size }, with { $cookies } cookie
       *[other] { $size }, with { $cookies } cookies
    }
pacman-grid = Grid
pacman-small = Small
pacman-usual = Usual
pacman-large = Large
pacman-size = Size
pacman-rows = Rows
pacman-columns = Columns
pacman-density = Cookies, in %
pacman-help-aim = Eat every cookie in as few commands as you can. Nothing is chasing you, so take your time and plan the route.
pacman-help-commands = There are three commands: turn left, turn right, and move one square forward. Each counts as one, even a move into the edge.
pacman-help-par = Par is the fewest commands that clear the grid. Hint gives the next step towards it, but a game with hints is not ranked.
pacman-help-keys = L and R turn, and M or Space moves. An arrow key turns him that way and moves, which costs one, two or three commands. Escape saves and goes home.
pacman-heard-turn = Facing { $facing }.
pacman-heard-move = Moved to { $position }.
pacman-no-cookies = none
pacman-grid-in-words = The grid is { $size }. Pac-Man is at { $here }, facing { $facing }. Nearest cookies: { $nearest }.
pacman-left = Left
pacman-right = Right
pacman-turn-left = Turn left
pacman-turn-right = Turn right
pacman-move = Move
pacman-tap-to-move = Or tap the next square. A turn counts as a command.
pacman-use-arrows = Or use the arrow keys, or click the next square
pacman-cookies = Cookies
pacman-moves = Moves
pacman-per-cookie = Per cookie
pacman-your-commands = Your commands
pacman-yours = Yours
pacman-route = Route
pacman-every-turn-counts = Every turn counts as a command.
pacman-route-in-words = The route: { $route }

## Decks

editor-clash =
    { $count ->
        [one] Never dealt together with pair { $others }, since a side of one could be taken for another’s.
       *[other] Never dealt together with pairs { $others }, since a side of one could be taken for another’s.
    }
editor-clashes =
    { $pairs ->
        [one] { $pairs } pair, of which { $clashing } share a side with another
       *[other] { $pairs } pairs, of which { $clashing } share a side with another
    }
drop-hint = Drop it here
editor-edit-the-deck = Edit the deck
editor-new-deck = New deck
decks = Decks
editor-add-a-pair = Add a pair
editor-save = Save
deck-name-field = Name of the deck
deck-name-label = Name
editor-name-hint = Such as Week 3
editor-remove = Remove
editor-remove-this-pair = Remove this pair
editor-twin = Same twice
editor-twin-named = Same twice: copy the first side to the second
editor-pair = Pair { $number }
editor-hint = Enter goes on to the next side. A list can be pasted here, and pictures and sounds dropped.
editor-search = Search
editor-all = All
editor-to-mend = To mend
editor-nothing-found = No such pair
editor-unmended = This row could not be read as a pair. Mend it, or it stays out of the deck.
editor-lesson = Lesson
editor-lesson-field = Lesson of this pair
editor-lesson-hint = None
editor-unusable-file = Cannot use { $file }: { $why }.
leave-editor-detail = Your changes have not been saved.
leave-editor-no = Go on editing
leave-editor-yes = Lose them
leave-editor-question = Leave without saving?
your-decks = Your decks
decks-unsaved = Not saved yet
decks-make = Make a deck of your own
decks-removed = Removed decks
decks-loading = Looking…
decks-none = You have none yet.
decks-removed-about = A removed deck can be restored { $until }.
decks-restore-named = Restore { $name }
decks-restore = Restore
decks-tidy-up = Tidy up
decks-open-a-file = Open a file
decks-open-a-folder = Open a folder
paste-a-list = Paste a list
decks-type-one-in = Type one in
decks-unnamed = A new deck
decks-go-on-named = Go on editing { $name }
decks-go-on = Go on
deck-play = Play
deck-play-named = Play { $name }
deck-edit = Edit
deck-edit-named = Edit { $name }
deck-share = Share
deck-share-named = Share { $name }
deck-print = Print
deck-print-named = Print { $name }
deck-export = Export
deck-export-named = Export { $name }
deck-remove-named = Remove { $name }
deck-preview-named = Review or keep { $name }
deck-unkept =
    { $pairs ->
        [one] { $pairs } pair, opened but not kept
       *[other] { $pairs } pairs, opened but not kept
    }
side-kind-text = Words
side-kind-picture = Picture
side-kind-sound = Sound
side-with-picture = Both
side-only-picture = Picture
side-only-sound = Sound
side-more = More
side-choose = Choose…
side-crop = Part to show…
side-reading = Reading
side-reading-hint = such as kana or pinyin
crop-title = Part to show
crop-size = Size
crop-frame = The frame on the picture; the arrow keys move it
crop-automatic = Automatic
crop-whole = All of it
crop-unreadable = This picture cannot be read.
record = Record
record-waiting = Waiting for the microphone.
record-listening = Speak now. There is room for { $most } seconds.
record-level = Loudness
record-stop = Stop
record-made = It is recorded, without the silence at its ends.
record-silence = Nothing was heard. Check that the microphone is on, and that Parlour is allowed to use it.
record-play = Play
record-again = Again
record-use = Use it
languages = Languages
languages-about = Each side is spoken in its own language as its tile is turned.
languages-side = { $side } ({ $example })
languages-unknown = Choose…
languages-unspoken = Not spoken
languages-choose = Choose
notice-languages = To hear these words, choose their languages.
additions = Voices and pictures
add-pictures = Add pictures
add-pictures-no = No
add-pictures-yes = Yes
pictures-none = No more words here have a picture. Only everyday things do, and a language other than English has to be chosen first.
pictures-found =
    { $pictures ->
        [one] One word has a picture.
       *[other] { $pictures } words have a picture.
    }
pictures-added =
    { $pictures ->
        [one] One picture was added. Undo takes it away.
       *[other] { $pictures } pictures were added. Undo takes them away.
    }
sides-heading = What the tiles show
sides-as-in-the-deck = As in the deck
side-shows = Tile shows
side-hear = Hear the { LOWER($side) }
side-label-hint = What it is called
side-kind = { $side }: { LOWER($kind) }
pair-row-clashing = { $row }, shares a side with another
pair-row-unmended = { $row }, left out until it is mended
pair-row-picture = picture { $label }
pair-row-sound = sound { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } with a picture
pair-row-with-sound = { $name } with a sound
pair-row-empty = empty
pair-row = Pair { $number }: { $first } and { $second }
preview-read-as = Read as { $kind }
preview = Preview
preview-tab-pairs = Pairs ({ $pairs })
preview-tab-notes = To check ({ $rows })
preview-show = Show
preview-keep = Keep it
preview-too-few = { $summary }; a board needs two pairs that are not alike
doubts-heading = Is this right?
likely-reading = Reading { $number }, { $summary }: { $pairs }
likely-pair = { $first } with { $second }
replace-yes = Replace it
replace-detail = You already have a deck called { $name }. It would be lost for good.
replace-no = Choose another name
replace-question = Replace that deck?
changed-detail = { $name } has been changed in another window or tab since you began. Replacing it would lose those changes.
changed-keep-both = Keep both
cancel = Cancel
changed-title = This deck has changed
tidy-no = Leave it all
tidy-yes = Delete them
tidy-question = Tidy up?
remove-detail = You can restore { $name } { $until }. Saved games keep their tiles.
remove-no = Keep it
remove-yes = Remove it
remove-question = Remove this deck?
export-workbook = A spreadsheet
export-workbook-about = For Excel, with words alone
export-package = A zip to share
export-package-about = With its pictures and sounds
export-list = A plain list
export-list-about = CSV, for other programs
export-title = Export the deck as
reading-header-row = Header row
reading-sheet = Sheet
reading-every-sheet = All sheets
reading-hidden = Hidden cells
reading-bullets = Has bullets
reading-cells-are-html = Cells are HTML
reading-column-empty = { $number }: empty
reading-column = { $number }: { $title }
reading-separator = Separator
reading-rows-end-at = Rows end at
separator-none = None
separator-dash = Dash
separator-tabs = Tabs
separator-spaces = Several spaces
separator-dots = A row of dots
separator-brackets = Meaning in brackets
separator-script = A change of script
separator-labels = Labels, such as Q: and A:
separator-headings = Headings
separator-paragraphs = A paragraph to a pair
separator-lines = Alternate lines
separator-tab = Tab
separator-comma = Comma
separator-semicolon = Semicolon
separator-pipe = Pipe
separator-colon = Colon
separator-space = Space
separator-line-break = A line break
separator-blank-line = A blank line
encoding-unicode = Unicode
encoding-western = Western European
encoding-central = Central European
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
encoding-hebrew = Hebrew
encoding-arabic = Arabic
encoding-mac = Old Mac
encoding-japanese = Japanese
encoding-simplified = Simplified Chinese
encoding-traditional = Traditional Chinese
encoding-korean = Korean
encoding-named = { $script } ({ $name })
reading-encoding = Encoding
backup = Backup
backup-make = Back up
backup-restore = Restore a backup

## Notices and tasks

notice-nothing-to-paste = There is no text to paste. Copy a list first, with a pair on each line.
notice-busy = Parlour is still busy. Try that again in a moment.
task-reading = Reading the deck
pasted-text = pasted text
brief = { $name }: { $summary }.
task-charting = Working the chart out
task-dealing = Dealing
task-keeping = Keeping the deck
task-storing = Storing the deck
notice-kept =
    { $pairs ->
        [one] Kept { $name }, with { $pairs } pair.
       *[other] Kept { $name }, with { $pairs } pairs.
    }
notice-pasted = The pasted list had { $summary }.
notice-unstored = { $name } could not be stored, and is here only until this page is closed: { $why }. Export it.
task-exporting = Exporting the deck
task-removing = Removing the deck
notice-removed = Removed { $name }.
task-restoring = Restoring the deck
notice-restored = Restored { $name }.
notice-not-removed = { $name } is no longer among the removed decks.
notice-name-taken = Another deck is called { $name } now. Rename that one first.
task-finding-clutter = Looking for what can be deleted
task-tidying = Tidying up
language-unusable = Parlour cannot be shown in { $name }: { $why }.
language-no-font = this computer has no font for it. Install one, such as Noto Sans, and start Parlour again
settings-unread = The usual settings are in use, and changes will not be kept: { $why }.
settings-unkept = Your settings are not being kept: { $why }.
deck-preview = Review or keep
undo = Undo
# Ends a phrase that starts with a file's name, which must not be given a capital.
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] { $pairs } pair was left out. { $reasons }
       *[other] { $pairs } pairs were left out. { $reasons }
    }
notice-dismiss = Dismiss the message
task-reading-files = Reading the files
task-fetching = Fetching the deck
task-backing-up = Backing up
task-restoring-backup = Restoring the backup

## Files, sound and starting up

link-bad-seed = The link’s seed is not a whole number, so it is not used.
page-panic-no-reason = no reason was given
page-panic = Parlour has met a fault of its own ({ $why }). Saved games are safe. Reload the page to try again.
page-no-webgl = Parlour needs WebGL, which did not start: { $why } Reload the page to try again.
window-unopened = Parlour cannot open its window ({ $why }). It needs OpenGL 2 or later, so update this computer’s graphics driver.
narrator-chosen = chosen
narrator-text-field = text field
desktop-what-opens = A word list, a spreadsheet, a Word document, an Anki or H5P package, or a folder of photos and recordings. You can also drop one on this window.
desktop-removed-until = until you tidy up
desktop-choosing = Choose in the file dialog
dialog-decks = Decks, pictures and sounds
dialog-open-deck = Open a deck
dialog-open-folder = Open a folder of pictures or sounds
dialog-pictures = Pictures
dialog-choose-picture = Choose a picture
dialog-sounds = Sounds
dialog-choose-sound = Choose a sound
dialog-all-files = All files
dialog-unavailable = no file dialog could be opened. On Linux, install xdg-desktop-portal or zenity. Files can also be dropped on this window
page-what-opens = A word list, a spreadsheet, a Word document, an Anki or H5P package, a zip, or some photos and recordings.
page-removed-until = until this page is closed or reloaded
page-choosing = Opening
page-save-copied = Another tab has this game too, so this one is a copy.
page-too-large = { $limit }, and more needs the desktop program
page-unreadable = the browser could not read it
page-too-much = cannot open all of that: { $why }
page-no-reason = the browser gave no reason
sound-unplayable = A sound is missing or damaged, so its tile shows its name.
dialog-backups = Parlour backups
desktop-backup-about = One file holds your decks, progress, scores and settings. Restoring it, here or in a browser, adds to what is there.
page-backup-about = A browser may clear this site, as Safari does after a week without a visit. One file holds your decks, progress, scores and settings. Restoring it adds to what is here.

## The page's scripts

page-application = Parlour. Tab goes from one control to the next.
page-on-screen = On the screen
page-no-audio = this browser has no Web Audio
page-unfetched = a part of Parlour could not be fetched; check the connection
page-microphone-refused = the browser has not been allowed to use the microphone; allow it in the site's settings, beside its address
page-microphone-busy = another program is using the microphone
page-microphone-insecure = a browser lends its microphone only to a page whose address starts with https
page-empty-folder = that folder is empty
paste-box = Paste it into this box, with a pair on each line.
paste-use = Use it
storage-full = it is full
storage-blocked = it is blocked for this site
storage-unreadable = Your decks and progress cannot be read from the browser’s storage: { $why }.
storage-failing = Your progress, changes to decks, and games’ pictures are not being kept in the browser’s storage: { $why }.
storage-refused = the browser’s storage refused it, as { $why }
link-refused = cannot open the deck { $name }: { $why }
link-other-site = a link can only open a deck from this page’s own site
link-missing = it is not on this site
link-status = the site said { $status }
link-unreachable = it could not be fetched from this site
link-unnamed = this page

## Match, quiz and spell

match-help = Every tile is face up. Press a tile and then its partner in the other half, or drag one onto the other. With the stopwatch on, a wrong pair adds a second.
match-help-keys = The arrow keys move from tile to tile, and Enter or Space picks one.
quiz-help = Press the tile that goes with the one at the top. If the choices are sounds, press one to hear it and again to choose it.
quiz-help-keys = The keys 1 to 4 choose, and Enter goes on.
spell-help = Type the other side of the tile. Capitals and spaces never matter. A missing accent, or one wrong letter in a long word, is a slip and not a miss. If your answer was right after all, press "I was right".
spell-help-keys = Enter checks your answer and goes on. Tab leads to the buttons.
exercise-help = A pair that you miss comes back before the end. Press a tile with a loudspeaker to hear it again.
exercise-count = { $done } of { $total }
exercise-skip = I don’t know
exercise-next = Continue
exercise-missed-pairs = Missed pairs
mark-right = Right!
mark-slip = Nearly right
mark-wrong = Not this time
prompt-unheard = The sound is off, or there is no voice for this word
prompt-unseen = The picture is missing
tile-to-hear = Hear { $name }
pair-mistaken-for = taken for { $given }
meet-now = This pair is new. Look at it, and say it aloud.
meet-pair = { $prompt } is { $answer }
meet-heard = A new pair: { $prompt } is { $answer }.
match-now = Press or drag the tiles that go together.
match-tile-picked = picked
stopwatch-running = { $seconds } s
quiz-now = Which one goes with it?
quiz-now-sounds = Press a sound to hear it, and again to choose it.
quiz-heard = Which one goes with { $prompt }?
quiz-tile-right = the right answer
quiz-tile-wrong = wrong
spell-now = Type its other side.
spell-field = The other side of { $prompt }
spell-check = Check
spell-overrule = I was right
spell-difference = You typed { $typed }. The answer is { $right }.

## A deck's page

deck-page-games = Learn and play
deck-page-options = Options
deck-page-memory = Turn tiles over
deck-page-match = Pair them up
deck-page-quiz = Pick the answer
deck-page-spell = Type the answer
deck-page-set-up = Memory’s size and players
learn-about = About ten minutes a day
learn-today = Today: { $due } due and { $new } new
learn-done-today = Done for today. { $outlook }
learn-more = Learn more
focus = Pairs
focus-any = Any
focus-hardest = Hardest
focus-due = Due
ask = Side shown
ask-first = First
ask-second = Second
ask-both = Both
accents = Spelling
accents-lenient = Allow slips
accents-strict = Exact
stopwatch = Match stopwatch
learner = Learner
learner-add = Somebody else…
learner-new = A new learner
learner-about = Each learner has their own progress in every deck. A name stays in the list once its learner has answered a question.
learner-name = Name
learner-add-yes = Add
progress-known = { $pairs } known
progress-learning = { $pairs } learning
progress-new = { $pairs } new
progress-lessons = Known in each lesson
progress-hardest = Hardest pairs
progress-forecast = Due in the days to come
progress-file = Progress in { $deck }
file-written = Wrote { $path }.
forecast-today = Today
forecast-last = In { $days } days
forecast-day = { $words } on { $date }

## A class. The teacher's screen has the room's own words too.

class-title = Play with a class
class-about = On their own phones, with no accounts
class-open-file = Open a file
class-open = Open a room
class-chosen =
    { $deck }, { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }
class-rooms = Earlier rooms
class-no-rooms = Pupils join a room from their own phones or tablets, on the same Wi-Fi as this computer. Their results will be kept here.
class-room =
    { $time }, room { $code }, { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }
class-unfinished = Room { $code } was not closed. You can go on with it under Play with a class.
class-take-up = Go on
class-take-up-named = Go on with room { $code }
class-results-named = Results of room { $code }
class-delete = Delete
class-delete-named = Delete room { $code }
class-delete-question = Delete room { $code }?
class-delete-detail = Its results will be gone for good.
class-close = Close it
class-close-first = Close the room before you open something else.
class-leader = Place { $rank }: { $name }, with { $score }
class-exported = The results are in { $path }.
task-reading-results = Reading the results
results-done = Done

## Homework and paper

homework = Homework
homework-handed-in = Handed in
homework-about = Choose a deck and share it. When pupils send their files or codes back, drop or paste them here, as many at once as you like.
homework-open = Open files
homework-paste = Paste codes
homework-detail =
    { $pupils ->
        [one] { $game }, one pupil, last collected { $time }
       *[other] { $game }, { $pupils } pupils, last collected { $time }
    }
homework-results-named = Results of { $title }
homework-delete-named = Delete the results of { $title }
homework-delete-question = Delete these results?
homework-delete-detail = All that has been handed in for “{ $title }” will be gone from here.
share-game = Game
share-pairs = Pairs for each
share-title = Title
share-file = One file
share-file-about = For computers
share-link = A link or QR code
share-link-about = For phones too
share-scorm = SCORM
share-scorm-about = For Moodle
link-page = The address of Parlour’s page
link-needs-a-page = A link needs Parlour’s page to be hosted somewhere, such as on your school’s site. Give its whole address, starting with https. The words travel inside the link, so nothing is uploaded.
link-qr = The QR code of the link
link-copy = Copy link
link-copied = Copied
link-save-qr = Save QR code
link-file-instead = Share a file instead
link-back = Back
print-what = What
print-sets = Sets
print-size = Size
print-backs = Backs
print-save = Save as a file
print-about-cards = { $size } Each set has a mark of its own. Backs are for printing on both sides.
print-about-questions = Each set has an order of its own, and the answer keys come last.
desktop-print-opened = Your browser has been asked to open it.
page-printing = It fits A4 and Letter at a scale of 100%.
page-printing-backs = Print on both sides, turning on the long edge, and cut from the front.
page-copy-this = Copy this link
