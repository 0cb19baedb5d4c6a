# The words of a room. A page fills in a message's arguments itself, so those that a page asks for
# have no plural forms.

## Refusals

room-join-first = send "join" and your name, or "rejoin" and your token
room-joined-already = this connection has joined already
room-unknown-token = this room does not know you; join it again
room-no-name = give your name
room-locked = the room is locked; ask your teacher to unlock it
room-full = the room is full, with { $most } pupils
room-removed = your teacher has taken you out of the room
room-replaced = you have gone on in another tab, or on another device
room-closed = the room has been closed
room-not-started = the game has not been started yet
room-round-over = your teacher has ended the game
room-not-your-turn = it is not your turn
room-no-overruling = in a class, a mark cannot be overruled
room-no-hints = in a class, there are no hints
room-too-many-moves = a board takes at most { $most } moves
room-teacher-only = only the teacher can do that
room-nobody-to-pass = there is no such turn to pass
room-too-fast = that is more than { $most } messages a second
room-unreadable = a message has to be text, of at most { $most } bytes
room-not-a-number = give the number of pairs in digits
room-not-a-switch = say "on" or "off"
room-noun-side = side
room-not-an-order = that is not something that a room does; "help" lists what is
room-playing-already = a game is being played; end it first
room-too-few-to-share = it takes two pupils to share a board
room-none-missed = no pair was missed in the last game
room-no-such-pupil = there is no pupil called "{ $name }"
room-no-voice = this computer has no voice for these words, and a pupil's device could say them only if it were sent the answers; install a voice, record the words, or show them
room-help-pupil = Send one of the commands in "legal", or "look" or "quit". To spell, send "answer" and the text. At a shared board, "pass" passes the turn of somebody who is away.
room-help-teacher = Send start, end, again, lock, unlock, remove NAME, pass [NAME], activity GAME, pairs N, ask SIDE, nicknames on|off, leaders on|off, results, look or close.

## Serving

room-cannot-listen = cannot listen on { $address }: { $cause }
room-port-taken = another program is using port { $port }
room-open-elsewhere = room { $code } is open in another program
room-stopped = the room has stopped
room-unkept = the room has stopped, since it { $why }. Every move that was answered has been kept, and the room can be taken up again

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $adjective } { $animal }
nickname-adjectives = Amber, Bold, Brave, Bright, Calm, Clever, Cosmic, Daring, Eager, Gentle, Golden, Happy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Noble, Polar, Proud, Quick, Royal, Silver, Snowy, Sunny, Swift, Trusty, Wise, Witty
nickname-animals = Badger, Bison, Condor, Crane, Dolphin, Dragon, Eagle, Falcon, Finch, Fox, Gazelle, Gecko, Hare, Hawk, Hedgehog, Heron, Jaguar, Koala, Lark, Lion, Llama, Lynx, Orca, Otter, Owl, Panda, Penguin, Puffin, Robin, Swan, Tiger, Zebra

## The pupil's page

pupil-join-title = Join your class
pupil-code = Room code
pupil-name = Your name
pupil-join = Join
pupil-wrong-code = No room has that code. Look at your teacher's screen.
pupil-unreachable = The room cannot be reached. Check that you are on the same Wi-Fi as your teacher. Trying again…
pupil-in = You are in, { $name }!
pupil-wait = The game begins when your teacher starts it.
pupil-somebody-else = Join as somebody else
pupil-go-back = Go back as { $name }
pupil-room-gone = Your last room is not open now. Give the code on your teacher's screen.
pupil-go-on-here = Go on here
pupil-join-again = Join a room
pupil-sound = Sound
pupil-language = Language
pupil-progress = { $done } of { $total }
pupil-progress-name = Pairs done
pupil-finished = Finished!
pupil-ended = That is the end
pupil-to-look-at = Pairs to look at again
pupil-stay = Keep this page open for the next game.
pupil-find-pairs = Turn two tiles over, and find the pairs.
pupil-find-partner = Now find its partner.
pupil-match-pairs = Pick a tile, and then its partner.
pupil-your-turn = Your turn
pupil-their-turn = It is { $name }'s turn.
pupil-they-are-away = { $name } is away.
pupil-pass = Pass this turn
pupil-tiles = Tiles
pupil-questions = Questions
pupil-answers = Answers
pupil-tile-down = Tile { $number }, face down
pupil-tile = Tile { $number }, { $face }
pupil-tile-matched = Tile { $number }, { $face }, matched
pupil-a-sound = a sound
pupil-listen = Listen
pupil-listen-to = Listen to choice { $number }
pupil-this-one = This one
pupil-no-sound = That sound cannot be played on this device.
pupil-choice = { $number }: { $face }
pupil-choose = Which goes with this?
pupil-type = Type what goes with this.
pupil-type-in = Type what goes with this, in { $language }.
pupil-your-answer = Your answer
pupil-answer-for = Your answer for { $face }
pupil-check = Check
pupil-skip = I don't know
pupil-next = Next

## Homework

homework-page-missing = this build of Parlour lacks the page that plays homework; to build one that has it, run: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }, with one pair
       *[other] { $game }, with { $pairs } pairs
    }
homework-start = Start
homework-go-on = Go on as { $name }
homework-last-result = See the last result
homework-unkept = This browser keeps nothing here, so finish in one go.
homework-hand-in = Hand it in
homework-how = Send your teacher the file, or the code. Either will do.
homework-save = Save file
homework-copy = Copy code
homework-copied = The code is copied. Paste it into a message to your teacher.
homework-not-copied = The code is selected. Copy it, and paste it into a message to your teacher.
homework-saved = The file is among your downloads. Send it to your teacher.
homework-code = Your code
homework-again = Do it again
homework-somebody-else = Start as somebody else
homework-reported = Your score has been sent to your teacher.
homework-not-for-credit = This visit is only for practice, so any score that you have stays as it is.
homework-full = Your place can no longer be kept, so finish in one go.
homework-unreported = Your score could not be sent, so hand it in yourself.
homework-result = { $name }, { $title }: { $summary }.
homework-for-the-teacher = To collect this, drop the file on Parlour, or paste the code into it.
homework-none = This address has no homework in it. Ask your teacher for the whole link.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Scan this, or open
teacher-qr = QR code for { $link }
teacher-code = and give the code
teacher-locked = The room is locked.
teacher-no-network = This computer is on no network that pupils can reach.
teacher-pupils = Pupils: { $count }
teacher-playing = { $game }: { $finished } of { $count } finished
teacher-nobody = Nobody has joined yet.
teacher-away = away
teacher-board = board { $board }
teacher-has-turn = to move
teacher-progress = { $done }/{ $total }
teacher-next = Next game
teacher-game = Game
teacher-size = Pairs
teacher-ask = Show
teacher-ask-a = First side
teacher-ask-b = Second side
teacher-ask-both = Either
teacher-start = Start
teacher-end = End the game
teacher-again = Play these again
teacher-pass-away = Pass for those away
teacher-none-missed = Nobody missed a pair.
teacher-memory-over = The game is over. A miss in Memory says nothing about words, so none is counted.
teacher-leaders = Leader board
teacher-no-leaders = Nobody has scored yet.
teacher-lock = Lock
teacher-nicknames = Nicknames
teacher-close = Close the room
teacher-close-detail = Pupils can then no longer join or play. Their results are kept on this computer.
teacher-cancel = Cancel
teacher-done = Done
teacher-remove = Remove
teacher-remove-detail = Removing a pupil also takes them out of the results. They can join again unless the room is locked.
teacher-pass = Pass the turn
teacher-pass-detail = The others at the board are waiting for this pupil's move. Passing gives the turn to the next.
teacher-help = Nobody can connect?
teacher-help-network = Pupils have to be on the same Wi-Fi as this computer, and not on mobile data.
teacher-help-firewall = If this computer has a firewall, let Parlour accept connections through it.
teacher-help-isolation = Many school and guest networks keep devices apart. Ask for that to be lifted, or turn on a phone's hotspot and have this computer and the pupils join that. The address here changes by itself.
teacher-help-others = This computer is also at { $addresses }.
teacher-no-token = This screen is the teacher's. Open it from Parlour, on the computer that has the room.
teacher-unreachable = The room cannot be reached. Trying again…
