### What the rules and the host say, in every front end.
###
### A message in lower case is a phrase. It may stand inside another message, or be given a capital
### and a full stop by `sentence`. Commands, flags and the names of files stay as they are.

## Joining and quoting

unknown-choice = there is no { $what } called "{ $given }"; choose { $choices }
between-items = { ", " }
between-long-items = { "; " }
between-sentences = { " " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-and-more = { $named } and { $more } more
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
# The day and the month have two digits. English is read in many countries, so it has the order that none can mistake.
date = { $year }-{ $month }-{ $day }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = Memory has no hints, since remembering is the game; a review follows at the end
no-hint-betting = hints are for playing a hand; bet first
no-hint-no-move = there is no move to make just now
review-too-early = the game is not finished, and a review would give too much away
category = { $game }, { $kind }
position = row { $row }, column { $column }
size-malformed = write the size as ROWSxCOLUMNS, such as 4x6
size-too-large = that size is far too large
memory-title = Memory
blackjack-title = Blackjack
pacman-title = Pac-Man
memory-about = turn tiles over and find the pairs
blackjack-about = beat the dealer without going over 21
pacman-about = eat every cookie in the fewest commands
memory-score-heading = Guesses
blackjack-score-heading = Chips
memory-guesses =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }
blackjack-chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
pacman-commands =
    { $commands ->
        [one] { $commands } command
       *[other] { $commands } commands
    }
noun-game = game
replay-setup = its setup is wrong: { $why }
replay-move = move { $number }, "{ $command }", cannot be played: { $why }
replay-showed-otherwise = it showed something else when it was made
unranked-unfinished = it is not finished
unranked-not-solo = only solo games count
unranked-seeded = it was dealt from a chosen seed
unranked-stacked = its shoe was stacked
unranked-other-table = only games at the default table count
unranked-broke = it ended with no chips to bet
unranked-scripted = it was played through the JSON protocol
unranked-hinted = it was played with hints
unranked-corrected = corrections were turned on
unranked-practice = it was dealt for practice
unranked-handmade = its save was written by hand
name-numbered = { $name } { $number }
name-you = You
name-player = Player
play-computers-turn = it is the computer's turn

## Playing cards

not-a-rank = "{ $text }" is not a rank: use A, 2 to 10, J, Q or K
not-a-suit = "{ $text }" is not a suit: use C, D, H or S
not-a-card = "{ $text }" is not a card: write A, 2 to 10, J, Q or K and then C, D, H or S, as in 10H
card = { $rank } of { $suit }
rank-ace = Ace
rank-two = Two
rank-three = Three
rank-four = Four
rank-five = Five
rank-six = Six
rank-seven = Seven
rank-eight = Eight
rank-nine = Nine
rank-ten = Ten
rank-jack = Jack
rank-queen = Queen
rank-king = King
suit-clubs = Clubs
suit-diamonds = Diamonds
suit-hearts = Hearts
suit-spades = Spades

## Decks

deck-numbers = Numbers
deck-numbers-about = the numbers from 1 up
noun-deck = deck
deck-letters = Letters
deck-letters-about = a capital and its small letter
deck-colours = Colours
deck-colours-about = colours, with their names
deck-animals = Animals
deck-animals-about = pictures of animals
deck-toys = Toys
deck-toys-about = pictures of toys and games
deck-symbols = Symbols
deck-symbols-about = pictures of signs and shapes
deck-treasure = Treasure
deck-treasure-about = pictures from a treasure hunt
deck-playing-cards = Playing cards
deck-playing-cards-about = the 52 playing cards
deck-sums = Sums
deck-sums-about = a sum up to 10 + 10 and its answer
deck-times-tables = Times tables
deck-times-tables-about = a product up to 12 × 12 and its answer
deck-french = French
deck-french-about = a French word and its English
deck-sounds = Sounds
deck-sounds-about = sounds to tell apart
not-media = media is named emoji:EMOJI, card:CARD, synth:NAME or sha256:HASH
deck-has-words = words
deck-has-colours = colours
deck-has-pictures = pictures
deck-has-sounds = sounds
showing-word = word
showing-picture = picture
showing-sound = sound
showing-word-and-picture = word and picture
noun-showing = thing to show
not-a-language = "{ $given }" is not a language; give a tag such as es or pt-BR, or a name such as Spanish
showing-other-way-round = this deck has those the other way round; choose { $swapped }
showing-impossible = side { $number } of this deck has no { $showing } to show; choose { $possible }
quoted = "{ $text }"
quoted-pair = "{ $first } / { $second }"
deck-too-small =
    { $capacity ->
        [one] the { $deck } deck can fill { $capacity } pair, and that board needs { $wanted }
       *[other] the { $deck } deck can fill { $capacity } pairs, and that board needs { $wanted }
    }
deck-more-clashes =
    { $left_out ->
        [one] and { $left_out } more set
       *[other] and { $left_out } more sets
    }
deck-too-alike = { $shortfall }. These are too alike to share a board: { $clashes }
# A language can select on the name here, to give a built-in deck one of its own.
deck-name = { $name }
# And on this one, for a picture, a colour or a sound of a built-in deck, with hyphens for its spaces.
built-in-label = { $name }

## Memory

memory-not-a-move = a move is "flip ROW COLUMN", such as "flip 2 3"
memory-refusal-no-tile = there is no tile at { $position }
memory-refusal-already-up = the tile at { $position } is already face up
memory-refusal-same-half = { $tile } is up already; now turn { $other }, from the other half
memory-refusal-miss-showing = the last two tiles did not match, and have to turn back first
memory-refusal-no-miss = there is no missed pair to turn back
memory-refusal-over = the game is over
memory-flipped = { $name } turned up { $face } at { $position }.
memory-matched-twins = A match!
memory-matched = A match: { $first } and { $second }!
memory-missed = No match: { $first } and { $second }.
memory-finished =
    { $guesses ->
        [one] All { $pairs } pairs found in { $guesses } guess.
       *[other] All { $pairs } pairs found in { $guesses } guesses.
    }
memory-won-with =
    { $pairs ->
        [one] { $name } won, with { $pairs } pair!
       *[other] { $name } won, with { $pairs } pairs!
    }
memory-tied-with =
    { $pairs ->
        [one] It is a tie: { $names } found { $pairs } pair each.
       *[other] It is a tie: { $names } found { $pairs } pairs each.
    }
memory-a-question = a question
memory-an-answer = an answer
memory-layout-out-of-range = a board has { $least } to { $most } tiles ({ $fewest_pairs } to { $most_pairs } pairs), not { $tiles }
memory-layout-odd-size =
    { $tiles ->
        [one] { $size } is { $tiles } tile, and pairs need an even number; try { $even }
       *[other] { $size } is { $tiles } tiles, and pairs need an even number; try { $even }
    }
memory-layout-odd-tiles = there are { $tiles } tiles, and pairs need an even number
memory-layout-columns = { $tiles } tiles cannot fill { $columns } columns
memory-easy-about = seldom remembers a tile that it has seen only once
memory-medium-about = remembers the last turn or two
memory-hard-about = remembers the last several turns
memory-perfect-about = forgets nothing
memory-master-about = forgets nothing, and knows when to give nothing away
memory-easy = Easy
memory-medium = Medium
memory-hard = Hard
memory-perfect = Perfect
memory-master = Master
memory-easy-computer = Easy computer
memory-medium-computer = Medium computer
memory-hard-computer = Hard computer
memory-perfect-computer = Perfect computer
memory-master-computer = Master computer
memory-keys-differ = the two tiles that show "{ $label }" have different keys; move a key with its face
memory-headline = Every pair found!
memory-headline-won = { $name } won!
memory-progress =
    { $pairs ->
        [one] { $deck } { $size }, { $found } of { $pairs } pair, { $detail }
       *[other] { $deck } { $size }, { $found } of { $pairs } pairs, { $detail }
    }
memory-category-in-halves = { $board } in halves
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } ({ $pairs } pair)
       *[other] { $deck } { $size } ({ $pairs } pairs)
    }
memory-verdict =
    { $guesses ->
        [one] { $guesses } guess, where perfect recall takes { $perfect } on average.
       *[other] { $guesses } guesses, where perfect recall takes { $perfect } on average.
    }
memory-verdict-all =
    { $guesses ->
        [one] { $guesses } guess in all, where perfect recall takes { $perfect } on average.
       *[other] { $guesses } guesses in all, where perfect recall takes { $perfect } on average.
    }
memory-verdict-seat =
    { $name } found { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }, with { $slips }.
memory-slip-key = A slip is a miss although the first tile's partner had been shown.
memory-no-slips = no slips
memory-slips =
    { $slips ->
        [one] { $slips } slip
       *[other] { $slips } slips
    }
memory-setup-unpaired =
    { $tiles ->
        [one] key { $key } is on { $tiles } tile, and a pair is two
       *[other] key { $key } is on { $tiles } tiles, and a pair is two
    }
memory-setup-same-half = both tiles with key { $key } are in the same half
memory-setup-seats = Memory seats 1 to { $most } players, not { $seats }

## Blackjack

blackjack-time-to-bet = it is time to bet
blackjack-time-to-insure = it is time to insure or decline
blackjack-time-to-play = it is time to play the hand
blackjack-time-for-dealer = it is the dealer's turn
blackjack-time-over = the game is over
blackjack-refusal-not-a-bet = a bet is a multiple of { $least }, from { $least } to { $most }
blackjack-refusal-too-few-chips = that takes { $needed } chips, and you have { $held }
blackjack-refusal-not-two-cards = you can { $action } only on a hand's first two cards
blackjack-refusal-not-a-pair = only two cards of equal value can be split
blackjack-refusal-split-limit = this table allows splitting to { $hands } hands at most
blackjack-refusal-no-surrender = this table does not allow surrender
blackjack-refusal-surrender-after-split = a hand cannot be surrendered after a split
blackjack-effect-insure = bet { $cost } that the dealer has blackjack, to win { $winnings }
blackjack-effect-decline = play on without insurance
blackjack-effect-hit = take another card
blackjack-effect-stand = stop at { $points }
blackjack-effect-double = bet { $stake } more, and take exactly one card
blackjack-effect-split = bet { $stake } more, and play each card as a hand of its own
blackjack-effect-surrender = give the hand up, and get { $refund } back
blackjack-insure = insure
blackjack-decline = decline
blackjack-hit = hit
blackjack-stand = stand
blackjack-double = double
blackjack-split = split
blackjack-surrender = surrender
blackjack-bet = bet { $stake }
blackjack-not-a-move = a move is "bet N", hit, stand, double, split, surrender, insure or decline
blackjack-making-bust = { $card }, making { $total }: bust
blackjack-making = { $card }, making { $total }
blackjack-insured = { $name } took insurance for { $stake }.
blackjack-declined = { $name } declined insurance.
blackjack-peeked-blackjack = The dealer peeked, and has blackjack.
blackjack-peeked = The dealer peeked: no blackjack.
blackjack-insurance-settled = { $name } { $gain } on insurance.
blackjack-did-hit = { $name } hit and got { $card }.
blackjack-stood = { $name } stood on { $total }.
blackjack-doubled = { $name } doubled and got { $card }.
blackjack-did-split = { $name } split.
blackjack-surrendered = { $name } surrendered.
blackjack-revealed = The dealer turned up { $card }.
blackjack-drew = The dealer drew { $card }.
blackjack-gain-on-hand = { $gain } on hand { $hand }
blackjack-settled-blackjack = { $name } { $gain } with a blackjack!
blackjack-settled-push = { $name } { $gain }, and kept the bet.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = The cut card came out, so the shoe was shuffled.
blackjack-shuffled-discards = The shoe ran out, so the discards were shuffled.
blackjack-shuffled-extra = Every card is on the table, so a spare deck was opened.
blackjack-up = { $difference } up
blackjack-even = even
blackjack-down = { $difference } down
blackjack-finished-with =
    { $chips ->
        [one] { $name } finished with { $chips } chip ({ $change })
       *[other] { $name } finished with { $chips } chips ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] The game is over after { $rounds } round, with too few chips left to bet. { $standings }.
       *[other] The game is over after { $rounds } rounds, with too few chips left to bet. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] The game is over after { $rounds } round. { $standings }.
       *[other] The game is over after { $rounds } rounds. { $standings }.
    }
blackjack-won = won { $difference }
blackjack-pushed = pushed
blackjack-lost = lost { $difference }
blackjack-hint-chips = { $chips } chips
blackjack-hand-too-short = a hand has at least two cards
blackjack-hand-bust = that hand is over 21, so it has lost and has no choice left
blackjack-hand-too-many =
    { $decks ->
        [one] a shoe of { $decks } deck has only { $most } cards like the { $rank }
       *[other] a shoe of { $decks } decks has only { $most } cards like the { $rank }
    }
blackjack-headline-won = { $name } came out on top!
headline-tie = It is a tie!
blackjack-headline-broke = Out of chips
blackjack-headline-up =
    { $chips ->
        [one] Up by { $chips } chip!
       *[other] Up by { $chips } chips!
    }
blackjack-headline-even = All square
blackjack-headline-down =
    { $chips ->
        [one] Down by { $chips } chip
       *[other] Down by { $chips } chips
    }
blackjack-progress = round { $round } of { $rounds }, { $detail }
blackjack-category = default table
blackjack-review-key = In chips won. The house edge is the average for best play with those bets, play is the cost of the mistakes, and luck is the rest. Choices are judged by the exact hand and the upcard, counting no other cards.
blackjack-no-choices = no choices
blackjack-no-mistakes =
    { $choices ->
        [one] no mistakes in { $choices } choice
       *[other] no mistakes in { $choices } choices
    }
blackjack-mistakes =
    { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }
blackjack-mistakes-costing = { $record }, costing { $cost } chips
blackjack-verdict-unlucky = { $name } made { $record }; luck took { $luck }.
blackjack-verdict-lucky = { $name } made { $record }; luck gave { $luck }.
blackjack-house-edge = House edge
blackjack-play = Play
blackjack-luck = Luck
blackjack-result = Result
blackjack-as-the-chart = { $choice } (as the chart)
less-than = <{ $number }
name-computer = Computer
blackjack-setup-out-of-range = blackjack takes { $least } to { $most } { $what }, not { $found }
blackjack-setup-stack =
    { $decks ->
        [one] the stack has { $card } more often than a shoe of { $decks } deck does
       *[other] the stack has { $card } more often than a shoe of { $decks } decks does
    }
blackjack-limit-players = players
blackjack-limit-chips = starting chips
blackjack-limit-rounds = rounds
blackjack-limit-decks = decks
blackjack-limit-splitting = hands as the limit on splitting
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
blackjack-rule-pays = blackjack pays { $odds }
blackjack-rule-stands = dealer stands on soft 17
blackjack-rule-hits = dealer hits soft 17
blackjack-rule-split =
    { $hands ->
        [one] split to { $hands } hand
       *[other] split to { $hands } hands
    }
blackjack-rule-surrender = late surrender
blackjack-rule-shuffle = shuffled every round
blackjack-natural = blackjack
blackjack-hand-against = { $ranks } ({ $total }) against { $upcard }
blackjack-soft = soft { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = hard { $points }
blackjack-row-pair = a pair of { $rank }s
blackjack-row-aces = a pair of aces
blackjack-cell = { $row } against { $upcard }
blackjack-rows-two = { $first } or { $last }
blackjack-rows-range = { $first } to { $last }
blackjack-rows-or-less = { $last } or less
blackjack-rows-or-more = { $first } or more
blackjack-rows-barred = { $hands }, if you cannot { $action }
blackjack-upcards-range = { $first } to { $last }
blackjack-thumb = { $hands }: { $cases }, otherwise { $action }
blackjack-thumb-against = { $action } against { $upcards }
blackjack-thumb-always = { $hands }: always { $action }
blackjack-never-insure = never take insurance
blackjack-cost = { $percent }% of the bet
blackjack-cost-slight = less than { $percent }% of the bet
blackjack-corrected = With { $cell } you should { $answer }, not { $chose }. The mistake costs { $cost } on average.
blackjack-corrected-insurance = Insurance costs { $cost } on average.
blackjack-corrected-for = { $name }: { $correction }
blackjack-hint-agrees = The chart agrees: with { $cell }, { $best }.
blackjack-hint-disagrees = The chart says to { $chart } with { $cell }, but with these exact cards it is better to { $best }.
drill-title = Blackjack practice
drill-about = practise blackjack: when to hit, stand, double and split
drill-not-a-move = a move is hit, stand, double, split or surrender
drill-refusal-unanswered = say what to do with this hand first
drill-refusal-answered = this hand has been answered
drill-setup-hands = a drill has 1 to { $most } hands, not { $found }
drill-setup-blackjack = one of its hands is a blackjack, which has no choice to make
drill-right = Right: with { $cell }, { $answer }.
drill-headline = { $right } of { $hands } right
drill-progress = hand { $hand } of { $hands }
drill-verdict-perfect = Every hand was played by the chart.
drill-verdict-missed =
    { $missed ->
        [one] The hand that you missed will come back in your next practice.
       *[other] The { $missed } hands that you missed will come back as you practise.
    }
drill-record = { $seen } of { $cells } cells practised, { $percent }% right.
drill-record-none = No cell has been practised yet.
no-hint-drill = there are no hints in a drill; look at the chart instead

## Pac-Man

pacman-hint-left = Turn left.
pacman-hint-right = Turn right.
pacman-hint-move = Move.
pacman-hint-exact =
    { $commands ->
        [one] The best route takes { $commands } command from here.
       *[other] The best route takes { $commands } commands from here.
    }
pacman-hint-found =
    { $commands ->
        [one] The best route found takes { $commands } command from here.
       *[other] The best route found takes { $commands } commands from here.
    }
pacman-par = Par
pacman-par-found = Par (best found)
pacman-par-is-exact = the fewest commands possible
pacman-par-is-found = the best route found
pacman-verdict-beaten = You beat the best route found, so your { $par } is par!
pacman-verdict-made = Par is { $par }, { $what }, and you made it!
pacman-verdict-over = Par is { $par }, { $what }. You were { $over } over par.
pacman-command-left = left
pacman-command-right = right
pacman-command-move = move
noun-command = command
pacman-over = every cookie has been eaten
pacman-facing-up = up
pacman-facing-right = right
pacman-facing-down = down
pacman-facing-left = left
pacman-bumped = Pac-Man bumped into the edge and stayed put.
pacman-ate = Pac-Man ate a cookie!
pacman-finished =
    { $commands ->
        [one] The grid is clear, in { $commands } command.
       *[other] The grid is clear, in { $commands } commands.
    }
pacman-headline = Every cookie eaten!
pacman-progress =
    { $cookies ->
        [one] { $size }, { $eaten } of { $cookies } cookie, { $commands }
       *[other] { $size }, { $eaten } of { $cookies } cookies, { $commands }
    }
pacman-category =
    { $cookies ->
        [one] { $size } with { $cookies } cookie
       *[other] { $size } with { $cookies } cookies
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = a grid has at least two cells and is at most { $most }x{ $most }, not { $size }
pacman-setup-no-cookies = there are no cookies
pacman-setup-cookie = there is no room for a cookie at { $position }
pacman-not-a-density = give the percentage of cells with a cookie, as a whole number from 1 to 100
pacman-none-eaten = none, as no cookie was eaten
pacman-eaten-of = { $eaten } of { $cookies }
pacman-score-heading = Commands
pacman-moves-among = Moves among them
pacman-cookies-eaten = Cookies eaten
pacman-commands-per-cookie = Commands per cookie

## Mazes

maze-title = Mazes
maze-about = lead Pac-Man past the ghosts, a step at a time
maze-level = level { $number }
maze-level-title = Level { $number }
maze-dated-title = Maze of { $date }
maze-drawn-title = Your own maze
maze-not-yet = that day has not come yet
maze-of-the-day-dated = the maze of { $date }
maze-drawn = a maze of your own
maze-not-a-level = give a level from 1 to { $last }, "today", or a date such as 2027-01-31
maze-chapter-ideas = One idea at a time
maze-chapter-two = Two ghosts
maze-chapter-three = Three ghosts
maze-chapter-four = Four ghosts
maze-ghost-eaten = { $ghost } has been eaten.
maze-pacer = Pacer
maze-rover = Rover
maze-hunter = Hunter
maze-echo = Echo
maze-pacer-rule = Pacer walks to and fro in a line.
maze-rover-rule = Rover keeps the wall on its right.
maze-hunter-rule = Hunter takes the shortest way to you.
maze-echo-rule = Echo repeats your last step if it can.
maze-idea-cookies = Eat every cookie.
maze-idea-order = The order matters. Clear the maze in par steps for three stars.
maze-idea-tunnel = A gap in the edge is a tunnel to the far side.
maze-idea-first-ghost = A ghost steps when you do. Keep off its next cell, and never meet it head on.
maze-idea-ghost = Meet { $ghost }. Each ghost keeps to a rule of its own.
maze-idea-escape = Ghosts never take a tunnel.
maze-idea-pellet = A power pellet freezes the ghosts for { $steps } steps, and you can eat them.
maze-not-a-move = a move is "go up", "go down", "go left", "go right", undo or retry
maze-refusal-wall = there is a wall that way
maze-refusal-caught = { $ghost } has caught you, so undo or retry
maze-refusal-at-the-start = there is no step to take back
maze-ate-pellet = The ghosts are frozen for { $steps } steps.
maze-ate-ghost = You ate { $ghost }!
maze-caught = { $ghost } caught you!
maze-caught-head-on = You met { $ghost } head on!
maze-caught-standing = You walked into { $ghost }!
maze-finished =
    { $steps ->
        [one] The maze is clear, in { $steps } step.
       *[other] The maze is clear, in { $steps } steps.
    }
maze-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
maze-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
maze-stars-of = { $stars } of { $most } stars
maze-headline =
    { $stars ->
        [3] Three stars!
        [2] Two stars!
       *[other] One star!
    }
maze-progress =
    { $cookies ->
        [one] { $level }, { $eaten } of { $cookies } cookie
       *[other] { $level }, { $eaten } of { $cookies } cookies
    }
maze-score-heading = Steps
maze-hint-exact =
    { $steps ->
        [one] Go { $way }. The best route takes { $steps } step from here.
       *[other] Go { $way }. The best route takes { $steps } steps from here.
    }
maze-hint-found =
    { $steps ->
        [one] Go { $way }. The best route found takes { $steps } step from here.
       *[other] Go { $way }. The best route found takes { $steps } steps from here.
    }
maze-hint-lost = Undo. There is no way to win from here.
maze-hint-none-found = Undo. No way to win was found from here.
maze-par-is-exact = the fewest steps possible
maze-verdict-lost-par = Par went out of reach at step { $step }.
maze-verdict-two-stars = Two stars take at most { $steps } steps.
maze-setup-impossible = that maze cannot be won
maze-setup-too-hard = no way to win that maze was found
maze-picture-shape = a maze is drawn in an odd number of lines, from 3 to { $most }, each with the same odd number of characters, from 3 to { $most }
maze-picture-symbol = "{ $symbol }" does not belong at { $position } of the maze's picture, which has walls between its cells, one Pac-Man, and at most { $cookies } cookies, { $pellets } pellets and one of each ghost
maze-picture-empty = a maze needs Pac-Man and a cookie

## Saves, scores and settings

file-read-only = it is read-only
file-is-folder = it is a folder
file-is-device = Windows keeps that name for a device; choose another
file-links-in-circle = its links go round in a circle
store-no-folder = this user has no data folder; set PARLOUR_HOME to a folder for Parlour to use
store-occupied = { $path } already exists
store-too-large = { $path } is too large: a save holds at most { $most } MiB
store-browser-unusable = cannot use the browser’s storage: { $cause }
store-browser-unwritable = cannot write to the browser’s storage: { $cause }
store-gone = cannot find that game in the browser’s storage: it has been finished or discarded
cannot-create = cannot create { $path }: { $cause }
cannot-delete = cannot delete { $path }: { $cause }
cannot-list = cannot list { $path }: { $cause }
cannot-read = cannot read { $path }: { $cause }
cannot-read-scores = cannot read the high scores in { $path }: { $cause }
cannot-record-name = cannot record the name in { $path }: { $cause }
cannot-record-score = cannot record the score in { $path }: { $cause }
cannot-remove = cannot remove { $path }: { $cause }
cannot-restore = cannot restore { $path }: { $cause }
cannot-tidy = cannot tidy { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-write-into = cannot write to { $path }: { $cause }
folder-locked = another program has locked its folder
json-mistake-at = { $mistake } at line { $line } column { $column }
json-quoted = `{ $text }`
json-unknown-field = unknown field `{ $name }`, expected { $known }
json-unknown-word = unknown word `{ $word }`, expected { $known }
json-missing-field = missing field `{ $name }`
json-repeated-field = duplicate field `{ $name }`
json-expected = expected { $wanted }
json-trailing-comma = a comma too many
json-text-after-end = text after the end
json-not-json = text that is not JSON
json-want-number-up-to = a whole number up to { $most }
json-want-number = a whole number
json-want-text = text in quotes
json-want-truth = true or false
json-want-level = a level from 1 to { $last }, or a date
json-want-list = a list
json-want-object = an object
json-want-hexadecimal = 16 hexadecimal digits

json-wrong-value = found { $found }, but expected { $wanted }
json-empty = it is empty
json-not-text = line { $line } is not { $encoding } text
json-not-an-object = it starts with { $start }, and not with { "{" }
json-cut-off = it is cut off at line { $line }
json-newer = it is in the newer format { $found }, and this Parlour reads format { $newest }
saving-failing = This game is not being saved: { $why }
saving-recovered = This game is being saved again.
saving-moved = Something else has changed { $from }, so this game is now saved as { $to }
no-chance = the system gave no random numbers to shuffle with: { $cause }
protocol-help = Send one of the commands in "legal" on a line of its own, or "hint" or "quit". To spell, send "answer" and the text.
save-unplayable = cannot open { $path }: { $fault }. The file is unchanged; { $remedy }
top-five = Top five: { $kind }
standing-placed = That is number { $rank } in the top five!
standing-elsewhere = This game was first finished elsewhere, and that result stands.
standing-unranked = This game is not ranked: { $why }.
standing-unrecorded = This score is not recorded: { $why }.
save-not-an-object = it is not a Parlour save, which is JSON that starts with { "{" }; this starts with { $start }
save-no-format = it is not a Parlour save: it has no "format" number from 1 up
save-no-game = it is not a Parlour save: it has no "game" name
remedy-later = a later Parlour may open it
remedy-check = check that it is the right one
remedy-mend = mend it, or delete it to discard the game
remedy-restore = restore it from a copy, or delete it
scores-bad-header = its header makes no sense
scores-stuck = it is damaged ({ $why }), and cannot be set aside: { $cause }
scores-no-format = it does not say what format it is in
scores-newer = they are in format { $found }, and this Parlour reads format { $newest }; update Parlour
scores-bad-row = score number { $number }: { $why }
score-wrong-key = it is under the wrong key
score-bad-date = its date is not a date
scores-set-aside =
    { $rescued ->
        [one] The high scores were damaged ({ $why }), and have been set aside as { $aside }. { $rescued } score was kept.
       *[other] The high scores were damaged ({ $why }), and have been set aside as { $aside }. { $rescued } scores were kept.
    }
settings-newer = { $path } is from a later Parlour; update this one
settings-damaged = { $path } is damaged: { $why }; mend it or delete it
line-not-utf-8 = that line is not UTF-8 text
line-too-long = that line is longer than { $most } bytes

## Reading a deck

deck-file-nonsense = its contents make no sense
not-a-deck = cannot make a deck of { $name }: { $fault }
fault-empty = it is empty; bring a list with a pair on each line, such as dog,Hund, or a folder of pictures
fault-foreign = it is { $what }; { $instead }
fault-save = it is a saved game; open it with parlour resume
fault-damaged = it is a damaged { $what } ({ $cause }); save or download it again
fault-index = its deck.json cannot be opened: { $why }
fault-locked = it has a password; save a copy without one
fault-too-large = it is too large: { $limit }
fault-bomb = it looks like a zip bomb: { $entry } would unpack to { $times } times its size
fault-several-lists = it holds several lists ({ $lists }); open the one that you want
fault-no-such = it has no { $what } "{ $given }"; it has { $choices }
fault-no-pairs = it has no pairs: { $why }
fault-unfetched = the part of Parlour that reads it could not be fetched; check the connection, and try again
fault-awaited = it is still being fetched
noun-anki-package = Anki package
noun-h5p-package = H5P package
noun-spreadsheet = spreadsheet
noun-zip = zip
noun-file = file
noun-document = document
noun-json = JSON file
noun-kvtml = KVTML file
noun-sugar = Sugar Memorize game
foreign-zip = a zip that is packed in an unusual way
instead-of-zip = unpack it, and bring the folder
file-is-address = it is a web address, and nothing is fetched
file-missing = there is no such file
folder-unopenable = the folder cannot be opened
file-not-ordinary = it is not an ordinary file
file-outside = it is outside the deck's folder
remark-shortened =
    { $sides ->
        [one] { $sides } long answer is cut to its first line or sentence: “{ $example }”
       *[other] { $sides } long answers are cut to their first line or sentence, such as “{ $example }”
    }
anki-not-a-database = its notes are not a database
remark-media-list = its list of media cannot be read: { $fault }
remark-media-missing =
    { $sides ->
        [one] a picture or a sound for "{ $example }" is missing or cannot be read, so that pair does without
       *[other] { $sides } pictures or sounds are missing or cannot be read, so their pairs do without, such as that of "{ $example }"
    }
remark-files-left-out =
    { $files ->
        [one] one pair does without a picture or a sound: { $example }
       *[other] { $files } pictures or sounds are left out, and their pairs do without, such as { $example }
    }
remark-list-inside = the pairs are those of { $list } in it
remark-list-unreadable = { $list } cannot be read: { $fault }
remark-files-unused =
    { $files ->
        [one] the list leaves out { $files } picture or sound, such as { $example }
       *[other] the list leaves out { $files } pictures and sounds, such as { $example }
    }
list-names-no-files = it names none of the pictures or sounds
instead-paste = copy its word list and paste that, or save the list as CSV or plain text
instead-unpack = unpack it and bring the folder, or make a zip of it
foreign-word = a Word document of the old kind
instead-of-word = save it as .docx, or copy its word list and paste that
foreign-binary = not text, nor any other kind of deck
instead-of-binary = bring a list, a spreadsheet, an Anki or H5P package, or a folder of pictures. If it is UTF-16 text with no byte-order mark, save it as UTF-8, or in the terminal give --encoding utf-16le or utf-16be
foreign-pdf = a PDF
foreign-rtf = a rich-text document
foreign-database = a database
instead-of-database = if it is Anki's, export the deck from Anki as an .apkg package
foreign-gzip = a gzip archive
foreign-7z = a 7-Zip archive
foreign-rar = a RAR archive
foreign-utf-32 = UTF-32 text
remedy-utf-8 = save it again as UTF-8
foreign-media = a single picture or sound
instead-of-media = put two or more in a folder, and bring the folder
foreign-html = a web page
foreign-xml = an XML file
instead-of-xml = save a list as CSV, or put SVG pictures in a folder and bring that
foreign-powerpoint = a PowerPoint presentation
foreign-xlsb = an Excel binary workbook
instead-of-xlsb = save it as .xlsx
foreign-iwork = a Numbers, Pages or Keynote document
instead-of-iwork = export it as Excel, CSV or plain text
foreign-opendocument = an OpenDocument presentation or drawing
foreign-epub = an e-book
h5p-no-content = it has no content.json
foreign-h5p = another kind of H5P activity
instead-of-h5p = bring a Memory Game, Dialog Cards or Flashcards, or the words as a list
file-of-deck-missing = its file is missing
remark-names-stay-text =
    { $cells ->
        [one] { $cells } cell that looks like a file's name stays text ({ $example })
       *[other] { $cells } cells that look like files' names stay text ({ $example })
    }
remark-other-sheets = its other sheets are not read: { $sheets }
deck-newer = it is in a newer format; a later Parlour may open it
it-is-damaged = it is damaged: { $why }
limit-list = the limit for a list or a spreadsheet is { $most } MB
limit-unpacked = the limit for the unpacked text of a deck is { $most } MB
limit-package = the limit for a package with its media is { $most } MB
limit-page = a page can open at most { $most } MB at once
limit-media = the limit for a picture or a sound is { $most } MB
limit-rows = the limit for a deck is { $most } rows
limit-columns = the limit for a deck is { $most } columns
limit-cells = the limit for a deck is { $most } cells
limit-files = the limit for a folder or a package is { $most } files
limit-asked-on-paper = the limit for a worksheet or a test is { $most } pairs; choose a lesson or some rows
limit-homework = the limit for homework is { $most } pairs; choose a lesson or some rows
limit-homework-with-files = the limit for homework is { $most } pairs with pictures or recordings; choose a lesson or some rows
limit-homework-files = the limit for the pictures and sounds of homework is { $most } MB; choose a lesson or some rows
limit-hand-ins = the limit for a file that is handed in is { $most } MB
limit-codes = the limit for one file is { $most } codes
noun-encoding = encoding
noun-separator = separator
noun-row-separator = row separator
noun-html = html
noun-bullets = bullets
noun-hidden = hidden cells
noun-sheet = sheet
noun-header = header
noun-columns = columns
option-not-columns = give two columns by number or by name, such as 1,3 or word,meaning
option-not-a-separator = give the text, or a name such as tab or none
option-not-an-encoding = give an encoding such as utf-8, utf-16, windows-1252, windows-1251 or shift-jis
option-not-rows = give the first row and the last, such as 21-40
pair-incomplete = pair { $number }: { $why }
pair-repeats = it is the same as pair { $first }
noun-column = column
cancelled = it was cancelled
no-pairs-below-header = there is nothing below its header
no-pairs-no-rows = it has no rows
no-pairs-all-skipped = all { $rows } were skipped, such as { $example }
source-anki-package = an Anki package
source-anki-text = an Anki text export
source-files = a set of files
source-folder = a folder
source-h5p = an H5P activity
source-document = a document
source-json = JSON
source-kvtml = a KVTML vocabulary
source-markdown = Markdown
source-sugar = a Sugar Memorize game
source-kept-deck = a deck from a Parlour library
source-list = a list
source-spreadsheet = a spreadsheet
source-zip = a zip
finding-yes = yes
finding-no = no
finding-header = yes, row { $row } ({ $names })
finding-one-column = { $first } on both sides
finding-columns-of = { $chosen }, of { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } list)
       *[other] { $layout } ({ $pairs } lists side by side)
    }
finding-articles = { $layout }, that is { $chosen }, each noun with its article
finding-gaps-filled = { $layout }, that is { $chosen }, with the gaps filled from another column
finding-sheets = several at once: { $sheets }
column-empty = { $number } (empty)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
tally-files-skipped =
    { $files ->
        [one] { $files } file skipped
       *[other] { $files } files skipped
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } row skipped
       *[other] { $rows } rows skipped
    }
tally-repeats =
    { $rows ->
        [one] { $rows } repeat
       *[other] { $rows } repeats
    }
tally-overfull =
    { $rows ->
        [one] { $rows } row with a cell too many
       *[other] { $rows } rows with a cell too many
    }
# The headings of the two sides, which are often languages.
summary-sides = { $first } and { $second }
summary-lessons =
    { $lessons ->
        [one] in { $lessons } lesson
       *[other] in { $lessons } lessons
    }
row-note = row { $row }: { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why }: { $words }
row-heading = it is a heading: { $words }
row-form = it is a line to fill in: { $words }
row-unused = it has no words: { $words }
row-formula = it has a formula whose value was never saved (open the file in a spreadsheet, and save it again)
row-comment = it is a comment: { $words }
row-above-header = it is above the header: { $words }
row-garbled = it is not { $encoding } text
row-side-empty = the { $side } is empty
row-side-too-long = the { $side } is over { $most } characters long
row-repeats = it repeats row { $row }
row-extra-cells =
    { $cells ->
        [one] it has { $cells } cell and not { $usual }: { $extra }
       *[other] it has { $cells } cells and not { $usual }: { $extra }
    }
row-file = { $name }: { $why }
row-empty-card = the card has no picture
side-first = first side
side-second = second side
source-several =
    { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
remark-idle-options = { $kind } has no { $settings } to choose
remark-folder-left-out = { $path } is left out; open a folder by itself
source-missing = there is no such file or folder
part-no-lessons = there is no lesson "{ $given }", since the deck has no lessons; choose rows instead
part-no-such-lesson = there is no lesson "{ $given }"; the deck has { $lessons }
part-more-lessons = { $more } more
part-no-such-rows = no pair is in rows { $given }; the pairs are in rows { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = “{ $first }” with “{ $second }”
doubt-quoted = “{ $text }”
doubt-close-second = It could also be read another way, which pairs { $example }.
doubt-plain-list = It could also be a plain list, in which “{ $example }” goes with itself.
doubt-sideways = The words seem to run across two rows, so each column was taken for a pair.
doubt-unused-columns =
    { $count ->
        [one] The column with { $columns } has words too, and is not used.
       *[other] { $count } other columns have words too, and are not used: those with { $columns }.
    }
doubt-no-meaning = No column seems to have the meanings, so it pairs { $example }.
doubt-unsplit = Nothing seems to part a word from its meaning, so both tiles of a pair show the whole line, such as “{ $example }”.
doubt-whole-cells = Each cell was taken for a whole pair, such as “{ $example }”, and not for one side of one.
doubt-pair-as-header = The first row was taken for the names of the columns, but it may be a pair: “{ $words }”.
doubt-header-as-pair = The first row was taken for a pair, but it may be the names of the columns: “{ $words }”.
doubt-rows-left-out =
    { $rows ->
        [one] { $rows } row is left out. See { $example }.
       *[other] { $rows } rows are left out. See { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] { $rows } row has more in it than the others, which is cut off. See { $example }.
       *[other] { $rows } rows have more in them than the others, which is cut off. See { $example }.
    }
doubt-continued =
    { $sides ->
        [one] A line with no separator was joined to the line above it: “{ $example }”.
       *[other] { $sides } lines with no separator were joined to the lines above them, as in “{ $example }”.
    }
doubt-stray-quote =
    { $cells ->
        [one] A quotation mark in row { $row } joins lines that could be rows of their own. It may be a stray one.
       *[other] Quotation marks in { $cells } places, from row { $row }, join lines that could be rows of their own. They may be stray ones.
    }
doubt-code-page = The file does not say how its letters are stored, and { $encoding } is a guess. Check that “{ $example }” is spelled rightly.
doubt-hidden-rows =
    { $rows ->
        [one] { $rows } row is hidden, perhaps by a filter, and is left out.
       *[other] { $rows } rows are hidden, perhaps by a filter, and are left out.
    }
doubt-hidden-columns = The other side of each pair may be in a hidden column, which is left out.
doubt-hidden-sheet = No sheet that is on show has anything in it, so the hidden sheet “{ $sheet }” was read.
doubt-numbers-left-out = The numbers at the start of its lines were left out, but they may be part of the words.
doubt-hyphens-kept = The hyphens at the start of its lines were kept, but they may be only bullets.
doubt-other-sheets =
    { $count ->
        [one] { $sheets } has pairs too, but under other headings or in other languages, and is left out.
       *[other] { $sheets } have pairs too, but under other headings or in other languages, and are left out.
    }
doubt-other-lists = Another part of it has pairs too, but unlike the rest, and is left out. It pairs { $example }.
doubt-sheet-too-large = The sheet “{ $sheet }” and any after it are left out, since { $limit }.
doubt-unformatted =
    { $sides ->
        [one] A number or a date may not look as it does in the sheet: “{ $example }”.
       *[other] { $sides } numbers or dates may not look as they do in the sheet, such as “{ $example }”.
    }
doubt-xls-baselines = It has raised or lowered characters, as in 10³, which are read as plain ones. Save it as .xlsx to keep them.
doubt-maths =
    { $sides ->
        [one] A formula is too intricate for a tile, and is shown as it was typed: “{ $example }”.
       *[other] { $sides } formulas are too intricate for a tile, and are shown as they were typed, such as “{ $example }”.
    }
doubt-formula = It has a formula that is too intricate for a tile, and may have lost its meaning: “{ $example }”.
doubt-file-names = The pictures or sounds that it names were not found beside it, so the tiles show names such as “{ $example }”.

## Pictures and sounds

foreign-svg = a drawing with words or a photo in it, which needs the desktop program
instead-of-svg = export it as PNG
media-neither = it is not a picture or a sound
media-other-picture = { $format } pictures cannot be read; export them as JPEG
media-other-sound = { $format } sounds cannot be played; export them as MP3 or WAV
media-too-many-pixels = it is too large: { $width }x{ $height } pixels, and the limit is { $most } megapixels
media-too-intricate = it is too intricate a drawing; export it as PNG
media-damaged-picture = it is damaged, or is not a picture
media-damaged-sound = it is damaged, or is not a sound
media-lost = its file is missing or has been changed
media-blank = it is a drawing with nothing to see in it
doubt-loose-pictures = { $pictures } pictures are anchored to the page, and are left out. Anchor them to their cells to have them.
media-avif = AVIF pictures can be read only by Parlour in a browser; open them there, or export them as JPEG
media-too-long = it is over { $minutes } minutes long; trim it, or save it as MP3
media-film = it is a film, and not a sound
media-other-codec = it is packed in a way that cannot be played, such as HE-AAC or surround sound; export it as MP3 or WAV

## The library

media-unsaved = This game's pictures and sounds are not being saved: { $why }
tidy-nothing = There is nothing to tidy.
tidy-will-delete = Tidying deletes for good { $what }, and frees { $size }.
tidy-outside-saves = A save that lies outside the data folder would show labels in place of those.
tidy-spares =
    { $files ->
        [one] { $files } picture or sound stays for the saved games in { $folder }, finished ones included.
       *[other] { $files } pictures and sounds stay for the saved games in { $folder }, finished ones included.
    }
tidy-decks =
    { $decks ->
        [one] { $decks } removed deck
       *[other] { $decks } removed decks
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } picture or sound that no saved game needs
       *[other] { $files } pictures and sounds that no saved game needs
    }
tidy-deleted = Deleted { $what }.
tidy-deleted-nothing = Deleted nothing.
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = there is already a deck called "{ $name }"
library-in-the-way = there is another deck called "{ $name }" now, and the removed one is in { $removed }
library-changed = { $name } has been changed elsewhere since it was opened here
library-no-pairs = there are no pairs to keep
library-no-pairs-because = there are no pairs to keep: { $why }
library-unusable-pair = the deck is not saved; change or remove pair { $row }: { $why }
library-too-large = the deck is too large to keep: { $limit }
library-damaged = cannot open { $path }: { $why }
deck-name-empty = a deck needs a name
deck-name-too-long = a deck's name has at most { $most } characters
deck-name-unusable = a deck's name cannot start with - or . or hold a slash or a control character
deck-name-built-in = { $name } is the name of a built-in deck; choose another

## Exporting and printing

printout-cards = Cards
printout-worksheet = Worksheet
printout-test = Test
card-size-small = Small
card-size-medium = Medium
card-size-large = Large
card-size-giant = Giant
card-size-about = A card is { $width } by { $height } mm, and a sheet has { $pairs } pairs.
emoji-credit = Emoji pictures: Twemoji, CC BY 4.0
paper-advice = Choose Print in the browser's menu, or press Ctrl+P. This fits A4 and Letter at a scale of 100%.
paper-only-twins = { $deck } has the same words on both sides, so there is nothing to ask; print cards
paper-no-words = { $deck } has no words to write; name its pictures, or print a worksheet
paper-too-many-sets = a deck of this size can be printed in at most { $most } sets
questions-name = Name
questions-date = Date
questions-score = Score (out of { $pairs })
questions-key = Answers: { $deck }
questions-match = In each box, write the letter of its partner.
questions-write = Write what goes with each.
questions-write-in = Write what goes with each, in { $language }.
questions-also-right = or { $others }
questions-print =
    { $sets ->
        [one] open it in a browser and print it; the answer key comes last, on its own page
       *[other] open it in a browser and print it; its { $sets } sets differ in order, and their answer keys come last
    }
questions-unasked =
    { $pairs ->
        [one] { $pairs } pair has no words to write, and is left out
       *[other] { $pairs } pairs have no words to write, and are left out
    }
cards-sheet = Cut along the dashes. Sheet { $sheet } of { $sheets }
cards-sheet-of-set = Cut along the dashes. Set { $set }, sheet { $sheet } of { $sheets }
cards-both-sides = print on both sides, turning on the long edge, and cut from the front
cards-print =
    { $sheets ->
        [one] open it in a browser and print it: { $sheets } sheet of A4 or Letter
       *[other] open it in a browser and print it: { $sheets } sheets of A4 or Letter
    }
written-as-labels =
    { $pairs ->
        [one] { $pairs } pair has pictures, sounds or colours, of which a list holds only the labels; export a zip to keep them
       *[other] { $pairs } pairs have pictures, sounds or colours, of which a list holds only the labels; export a zip to keep them
    }
written-without-languages = a list has no place for the languages of the sides; .xlsx and .zip have
written =
    { $pairs ->
        [one] Wrote { $pairs } pair to { $path }.
       *[other] Wrote { $pairs } pairs to { $path }.
    }
write-no-pairs = no pair can be written to { $path }
write-no-pairs-because = no pair can be written to { $path }: { $why }
write-own-source = { $path } is where this deck is read from, and writing would lose all else in it; choose another name
write-too-large = { $path } would be too large to open again: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] Afrikaans
        [am] Amharic
        [ar] Arabic
        [be] Belarusian
        [bg] Bulgarian
        [bn] Bengali
        [bo] Tibetan
        [br] Breton
        [bs] Bosnian
        [ca] Catalan
        [cs] Czech
        [cy] Welsh
        [da] Danish
        [de] German
        [el] Greek
        [en] English
        [eo] Esperanto
        [es] Spanish
        [et] Estonian
        [eu] Basque
        [fa] Persian
        [fi] Finnish
        [fil] Tagalog
        [fr] French
        [ga] Irish
        [gd] Gaelic
        [gl] Galician
        [gu] Gujarati
        [haw] Hawaiian
        [he] Hebrew
        [hi] Hindi
        [hr] Croatian
        [hu] Hungarian
        [hy] Armenian
        [id] Indonesian
        [is] Icelandic
        [it] Italian
        [ja] Japanese
        [ka] Georgian
        [kk] Kazakh
        [km] Khmer
        [kn] Kannada
        [ko] Korean
        [la] Latin
        [lo] Lao
        [lt] Lithuanian
        [lv] Latvian
        [mi] Māori
        [mk] Macedonian
        [ml] Malayalam
        [mn] Mongolian
        [mr] Marathi
        [ms] Malay
        [my] Burmese
        [ne] Nepali
        [nl] Dutch
        [nn] Nynorsk
        [no] Norwegian
        [pa] Punjabi
        [pl] Polish
        [pt] Portuguese
        [ro] Romanian
        [ru] Russian
        [sa] Sanskrit
        [si] Sinhala
        [sk] Slovak
        [sl] Slovene
        [so] Somali
        [sq] Albanian
        [sr] Serbian
        [sv] Swedish
        [sw] Swahili
        [ta] Tamil
        [te] Telugu
        [th] Thai
        [tr] Turkish
        [uk] Ukrainian
        [ur] Urdu
        [uz] Uzbek
        [vi] Vietnamese
        [yi] Yiddish
        [yo] Yoruba
        [yue] Cantonese
        [zh] Chinese
        [zh-Hant] Chinese, traditional
        [zu] Zulu
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Animals
        [birds] Birds
        [sea] The sea
        [food] Food
        [fruit] Fruit
        [vegetables] Vegetables
        [clothes] Clothes
        [body] The body
        [health] Health
        [people] People
        [jobs] Jobs
        [home] Home
        [school] School
        [town] Town
        [transport] Transport
        [weather] Weather
        [nature] Nature
        [sport] Sport
        [music] Music
        [toys] Toys
        [tools] Tools
        [symbols] Symbols
        [treasure] Treasure
       *[other] { $name }
    }
vocabulary-unknown = there are no words in { $name }; there are in { $tags }
vocabulary-awaited = the words are being fetched
sound-not-working = sound is not working: { $cause }
sound-no-device = no device was found
microphone-not-working = nothing can be recorded: { $cause }
microphone-missing = no microphone was found
voice-none = There is no voice for { $name }, so its words are not spoken. Install the package espeak-ng, which has most languages, and start Parlour again.
voice-none-on-macos = There is no voice for { $name }, so its words are not spoken. Add one in System Settings, under Accessibility and Spoken Content, and start Parlour again.
voice-none-on-windows = There is no voice for { $name }, so its words are not spoken. Add one in Settings, under Time & language and Speech, and start Parlour again.
voice-none-in-page = This device has no voice for { $name }, so its words are not spoken. Add one in its settings for speech or languages, and reload the page.
voice-none-in-espeak = There is no voice for { $name } in eSpeak NG, so its words are not spoken. You can record them in the window's editor.
voice-no-kanji = The voice for Japanese cannot read kanji, so only words in kana or with a reading are spoken.
voice-failed = The voice for { $name } did not work, so its words are not spoken.

## Match, quiz and spell

match-title = Match
quiz-title = Quiz
spell-title = Spell
learn-title = Learn
match-about = pair up tiles that are all face up
quiz-about = pick the other side from a few choices
spell-about = type the other side
match-score-heading = Seconds
match-seconds = { $seconds } seconds
match-category = { $deck }, { $pairs } pairs
no-hint-exercise = there are no hints here; skip a question to see its answer
unranked-unscored = games like it have no high scores
gentle-encouragement = Try another one.
gentle-praise = Well done!
exercise-not-a-move = a move is pick NUMBER, choose NUMBER, answer TEXT, skip or overrule
exercise-refusal-match = this is a match, so the move is pick NUMBER
exercise-refusal-quiz = this is a quiz, so the move is choose NUMBER or skip
exercise-refusal-spell = this word is to be typed, so the move is answer TEXT or skip
exercise-refusal-out-of-range = give a number from 1 to { $most }
exercise-refusal-matched = that tile has been matched already
exercise-refusal-too-long = an answer may have at most { $most } characters
exercise-refusal-overrule = only a typed answer that has just been marked down can be overruled
exercise-refusal-not-asking = no question is being asked just now
exercise-refusal-over = it is over
exercise-setup-size = it has to have a step, and at most { $most } questions
exercise-setup-step = step { $number } does not fit its questions
exercise-no-words = { $deck } has no words to type on that side; ask for its other side, or play a quiz
exercise-no-choices = { $deck } has too few different answers to choose among
exercise-pair = "{ $prompt }" is "{ $answer }"
exercise-right = Right: { $pair }.
exercise-slip = Nearly: { $pair }.
exercise-wrong = Not this time: { $pair }.
exercise-not-a-pair = Those are not a pair.
exercise-overruled = That now counts as right.
exercise-finished = { $right } of { $pairs } right first time.
exercise-time = It took { $time }.
exercise-none-missed = Nothing was missed.
exercise-missed =
    { $missed ->
        [one] One pair was missed.
       *[other] { $missed } pairs were missed.
    }
exercise-headline = Finished!
exercise-headline-perfect = Nothing missed!
exercise-progress = { $deck }, { $done } of { $total }

## Learning

learn-headline = Done for now!
learn-headline-nothing = Nothing to do today
learn-nothing = No pair is due, and there is no new one for today.
learn-left-out =
    { $pairs ->
        [one] One pair is left out of learning, since it lacks a name or something else that its tiles are to show.
       *[other] { $pairs } pairs are left out of learning, since they lack a name or something else that their tiles are to show.
    }
for-learner = { $what } for { $name }
focus-none-hard = none of these pairs has been missed in learning yet, so none is the hardest
focus-none-due = none of these pairs is due today
learner-unnamed = Me
learner-too-long = a name may have at most { $most } characters
not-a-time = write the time as in RFC 3339, such as 2027-01-04T12:00:00Z
cannot-read-answers = cannot read the answers in { $path }: { $cause }
cannot-record-answer = cannot record the answer in { $path }: { $cause }
answers-passed-over = Some of your answers cannot be read, and are passed over: { $why }. Restoring a backup brings back those that it has.
answers-damaged = it is damaged ({ $why }); move it aside, and restore a backup if you have one
saving-answer-unkept = Your progress is not being kept: { $why }. It will be tried again at the next answer.

## Backups

backup-decks =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
backup-answers =
    { $answers ->
        [one] { $answers } answer
       *[other] { $answers } answers
    }
backup-scores =
    { $scores ->
        [one] { $scores } score
       *[other] { $scores } scores
    }
backup-left-out = something of the deck "{ $name }" was left out: { $why }
backup-deck-left-out = a deck was left out: { $why }
backup-answers-left-out = some answers were left out: { $why }
backup-not-for-a-page = Only the window and the terminal can restore it, since { $limit }.
backup-partly-restored = The rest of the backup is now here: { $contents }.
backup-too-large = a backup cannot hold so much: { $limit }
backup-unrestored = cannot restore { $name }: { $why }
backup-not-one = it is not a Parlour backup
backup-lacks = { $name } is missing from it
backup-written = Wrote { $contents }, with the settings, to { $path }.
backup-restored = Everything in the backup is now here: { $contents }.
tally = { $known } known, { $learning } being learned, { $new } new.
outlook-none = Nothing is due.
outlook-today =
    { $due ->
        [one] One is due today.
       *[other] { $due } are due today.
    }
outlook-tomorrow =
    { $due ->
        [one] One is due tomorrow.
       *[other] { $due } are due tomorrow.
    }
outlook-later =
    { $due ->
        [one] The next one is due in { $days } days.
       *[other] The next { $due } are due in { $days } days.
    }

## A class

shared-memory-title = Shared Memory
stock-sampled = A room holds { $taken } of these { $all } pairs, so it has taken them at random. To say which, choose a lesson or some rows.
sheet-exercise = { $right } of { $pairs } right first time
sheet-unfinished = { $right } of { $asked } right first time, with { $left } not reached
sheet-empty = no answers
sheet-shared = found { $found } of { $pairs } pairs
sheet-memory =
    found { $found } of { $pairs } pairs in { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    }
room-file-newer = { $path } was written by a later release of Parlour
room-journal-damaged = Line { $number } of { $path } is damaged, so the room is as it was before that.
room-name-too-long = a name may have at most { $most } characters

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Missed most
teacher-missed-by = missed by { $missed } of { $asked }
teacher-results = Results
teacher-results-detail = These are each pupil's own results, for you alone. Turn the projector off before you show them.
teacher-results-show = Show them
teacher-results-none = Nobody has played yet.
teacher-round = Game { $number }: { $game }
teacher-results-missed = Missed: { $pairs }
teacher-results-file = results-{ $code }
results-attempt = Attempt { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Save for Excel
spreadsheet-save-csv = Save as CSV
column-name = Name
column-round = Game number
column-activity = Game
column-pairs = Pairs
column-finished = Finished
column-answered = Pairs answered
column-right-first-time = Right first time
column-right = Right answers
column-slips = Of those, nearly right
column-wrong = Wrong answers
column-found = Pairs found
column-guesses = Guesses
column-missed-pairs = Missed pairs
column-deck = Deck
column-lesson = Lesson
column-ask = Side shown
column-stage = Stage
column-due = Due on
column-stability = Remembered for (days)
column-difficulty = Difficulty (1–10)
column-reviews = Days practised
column-misses = Days missed
column-mistaken-for = Mistaken for
stage-learning = Learning
stage-known = Known
# This and teacher-results name a sheet, so they have at most 31 characters and none of : \ / ? * [ ]
progress-heading = Progress
first-side = First side
second-side = Second side
yes = Yes
no = No

## Homework

homework-of-all =
    { $pairs ->
        [one] The homework is "{ $title }": { $game }, with one pair.
       *[other] The homework is "{ $title }": { $game }, with all { $pairs } pairs.
    }
homework-of-some = The homework is "{ $title }": { $game }. Each pupil gets { $pairs } of its { $all } pairs, at random.
homework-page-advice = It opens in a computer's browser, with no internet. It does not open in a mail's preview, on an iPhone or an iPad, or on some other phones: send those a link.
homework-scorm-advice = Upload it to Moodle or its like as a SCORM package. Scores go to its gradebook.
homework-large = At { $megabytes } MB it is too large for most mail, so use a USB stick or a shared folder.
homework-page-damaged = the page for homework is damaged; build or install Parlour again
preview-cannot-open = This homework does not open here
preview-needs-a-browser = It needs a web browser, and a preview in a mail or a chat is not one.
preview-on-a-computer = On a computer, save this file and then open it in Chrome, Edge, Firefox or Safari.
preview-on-a-phone = On a phone or a tablet, ask your teacher for a link.
homework-damaged = this homework has been cut short or changed on its way; ask for it again
homework-newer = this homework was made by a later release of Parlour than this page
link-not-a-page = give the whole address of Parlour's page, such as https://school.example/parlour/
link-local = Only this computer can reach that address, so the link will not work for pupils.
link-needs-a-voice = A link has no recordings, so a pupil's device needs a voice of its own for these words.
link-has-files = a link has no room for photos or sounds; share a file
link-too-long = this link would have { $length } characters, and the limit is { $most }; share a file, or choose fewer pairs
hand-in-none =
    { $files ->
        [one] No result was found in { $names }.
       *[other] No result was found in { $files } files: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [one] The code in { $name } has been cut short or changed; ask for it again.
       *[other] Of the { $codes } codes in { $name }, these have been cut short or changed: { $numbers }. Ask for them again.
    }
hand-in-unsearched = { $name } could not be searched: { $why }.
hand-in-is-homework = { $name } is the homework itself. The result is the file or the code that the pupil gets at its end.
hand-in-newer = A result in { $name } is from a later release of Parlour.
hand-in-lost = The result that Parlour kept as { $name } is damaged; collect it again.
hand-ins-new =
    { $count ->
        [0] No result was new.
        [one] One result was collected.
       *[other] { $count } results were collected.
    }
hand-ins-repeated =
    { $count ->
        [one] One had been handed in already, and counts once.
       *[other] { $count } had been handed in already, and count once.
    }
