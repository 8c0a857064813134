"""The page's own words, by the names that its scripts and the table's advice use."""

from liftboy.words import Domain

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

WORDS = {
    # The header and the lobby
    "tagline": _("the referee beside your board games"),
    "welcome": _("A little box that referees memory games"),
    "pitch": _(
        "It sits beside a real table, reads the pieces, rolls the die and keeps the score. Here "
        "is the whole table to try. Pick a game: you learn it as you go."
    ),
    "emulated": _(
        "The box’s own firmware runs here, on emulated chips: screen, tag reader, buttons and "
        "buzzer."
    ),
    "about-blackout": _(
        "Memorise six coloured discs, follow the swap, and find the colour that is called."
    ),
    "about-paternoster": _(
        "Nine passengers hide in lifts that keep moving. Remember who rides where, and shed your "
        "cards first."
    ),
    "player-range": _("For {fewest} to {most} players."),
    "player-count": n_("For {count} player.", "For {count} players.", 0),
    "play": _("Play against the computer"),
    "demo": _("Watch a demo"),
    "with-friends": _("Choose players…"),
    "or-the-box": _("Or use the box’s own buttons."),
    "new-game": _("New game"),
    "back-to-game": _("Back to the game"),
    "sound": _("Sound"),
    "language": _("Language"),
    "box": _("The box"),
    "reader": _("Tag reader"),
    "table": _("The table"),
    "coach": _("What to do next"),
    "button-left": _("Left, minus, missed"),
    "button-right": _("Right, plus, found"),
    "button-back": _("Back, undo. Hold for the menu"),
    "button-ok": _("OK"),
    "key-enter": _("Enter"),
    "key-back": _("undo; hold for the menu"),
    "lost": _(
        "The box does not answer. Trying again… If it was stopped, start it again in the terminal."
    ),
    "same-seats": _("Again: {players}"),
    "real-table": _("Keeping your own score?"),
    "menu": _("Menu"),
    "plays": _("plays"),
    "plays-note": _("Whoever has to go sits out, and can come back later."),
    "remote": _("remote"),
    "remote-note": _(
        "A remote stands for a phone at that seat. It seals a guess with no card, and the seal is"
        " binding."
    ),
    "start-of-turn": _("Back to start of turn"),
    "pause": _("Pause, or mend a slip on the box"),
    "large-print": _("Large print"),
    "large-print-note": _("The box shows only what matters, in big letters."),
    "small-hands": _("Small hands"),
    "small-hands-note": _("The box forgives slow and stray presses."),
    "timer-and-die": _("Timer and die"),
    # Choosing players
    "who-plays": _("Who plays {game}?"),
    "seat-nobody": _("Nobody"),
    "seat-person": _("A person"),
    "seat-easy": _("Computer: easy"),
    "seat-medium": _("Computer: medium"),
    "seat-hard": _("Computer: hard"),
    "level-easy": _("⚙︎ easy"),
    "level-medium": _("⚙︎ medium"),
    "level-hard": _("⚙︎ hard"),
    "name": _("Name (optional)"),
    "house-rules": _("House rules"),
    "start": _("Start"),
    "close": _("Close"),
    "seat-remote": _("A person with a remote"),
    "head-start": _("Head start"),
    "no-head-start": _("No head start"),
    "ahead": _("{amount} ahead"),
    "suggested": _("Earlier games suggest a head start of {amount}."),
    "give-it": _("Give it"),
    "unreadable": _(
        "The box’s screen cannot draw some of these letters, and will show empty boxes. Latin "
        "letters work."
    ),
    # Why a command was declined
    "too-few": _("Too few players for this game. Fill another seat."),
    "same-name": _("Two players have the same name. Change one."),
    "bad-name": _("A name has up to 24 characters, not only digits, and no comma, semicolon or #."),
    "not-saving": _(
        "The box cannot save just now, so this would lose the game. Use the box’s own menu."
    ),
    "not-understood": _("The box did not understand that. Reload the page."),
    "too-few-stay": _("Too few players would stay. The game can wait."),
    "colour-name": _(
        "Guests are called by a colour, so a name cannot be one. Add a letter, or leave it empty."
    ),
    # The table
    "chores": _("The table does the chores"),
    "click-does": _("A click:"),
    "tool-turn": _("turns over"),
    "tool-tap": _("taps"),
    "tool-move": _("moves"),
    "tidy": _("Tidy up"),
    "progress-blackout": _("Round {round} of {rounds}"),
    "progress-paternoster": _("Turn {turn}"),
    "points-blackout": n_("{count} disc", "{count} discs", 0),
    "points-paternoster": n_("{count} card", "{count} cards", 0),
    "points-plain": n_("{count} point", "{count} points", 0),
    "you": _("you"),
    "role-confuser": _("Confuser"),
    "role-seeker": _("Seeker"),
    "role-roller": _("Roller"),
    "role-winner": _("♛ Winner"),
    "called": _("Find {colour}"),
    "says": _("“{passenger}!”"),
    "gap": _("gap"),
    "guess": _("Guess"),
    "discards": _("Discards"),
    "face-down": _("face down"),
    "piece-disc": _("Disc"),
    "piece-lift": _("Lift"),
    "piece-card": _("Passenger card"),
    "piece-arrow": _("Arrow"),
    "piece-pawn": _("Pawn"),
    "piece-die": _("Die"),
    "spot-place": _("place {n}"),
    "spot-pawn": _("beside place {n}"),
    "spot-won": _("Discs won"),
    "spot-hand": _("Hand"),
    "spot-laid": _("Card laid"),
    "spot-discards": _("Discards"),
    "spot-arrows": _("Arrows held"),
    "spot-supply": _("Arrows"),
    "spot-die": _("Die"),
    "spot-tray": _("Pieces"),
    "guest": _("Player {n}"),
    "sits-out": _("sits out"),
    "out-next": _("sits out after this turn"),
    "back-next": _("back after this turn"),
    "come-back": _("Come back"),
    "head-start-of": _("head start: {n}"),
    "mark-corrected": _("changed after the reveal"),
    "mark-unsealed": _("not sealed: on trust"),
    "mark-binding": _("binding seal"),
    "spot-aside": _("Not counted"),
    "unsaved": _(
        "The table cannot be saved, so a restart may move the pieces. Check that the data folder "
        "can be written to."
    ),
    "arrows-of": _("Arrows of {seat}:"),
    "report-remembered": _("Remembered"),
    "report-streak": _("Best streak"),
    "report-oldest": _("Oldest memory"),
    "report-lucky": _("Lucky guesses"),
    "report-score": _("{remembered} of {chances}"),
    "report-turns": n_("{count} turn", "{count} turns", 0),
    "report-unknown": _("The box was not told enough to judge."),
    "report-note": _("Remembered: right guesses, out of those whose answer had been on show."),
    "calls": _("Call a colour"),
    # Advice in any game
    "asleep": _("The screen has gone to sleep. Any button wakes it."),
    "wake": _("Wake it"),
    "offered": _("The box has kept this game, and the pieces lie as they did."),
    "resume": _("Resume"),
    "ring-ready": _("The lifts are shuffled and laid out in a ring."),
    "ready": _("Ready"),
    "won": _("{seats} wins!"),
    "shared-win": _("{seats} share the win!"),
    "rematch": _("Rematch"),
    "report": _("Memory report"),
    "stalled": _("The table is waiting for you. Press ↩︎ twice to undo more, or go on from here."),
    "go-on": _("Go on"),
    "faster": _("Faster"),
    "normal-speed": _("Normal speed"),
    "own-score": _(
        "For a table that keeps its own score: the box only times, rolls and counts down."
    ),
    "twenty-seconds": _("20 seconds"),
    "count-down": _("3-2-1"),
    "time-runs": _("The time is running on the box."),
    "stop": _("Stop"),
    "offered-afresh": _(
        "The box has kept this game, but the table has no trace of it. The pieces are laid out "
        "afresh, to fit the moves so far."
    ),
    "not-taken": _(
        "The box does not take the table’s move. Use its buttons, or go on to try again."
    ),
    "tap-this": _("The box asks for {piece}. Click a piece to tap it."),
    "tap-any": _("The box asks for a tag. Click any piece to tap it."),
    # Advice in Blackout
    "arrange": _("{seat} is the Confuser. Click two discs to change their order, if you like."),
    "row-ready": _("The row is ready"),
    "telling-row": _("The box learns the row, disc by disc."),
    "laid-out": _("{seat} has laid out six discs. Their order is the thing to remember."),
    "start-timer": _("Start the timer"),
    "memorise": _("Seekers, memorise the row! When the time is up, the discs are turned over."),
    "computers-memorise": _("The Seekers memorise the row."),
    "skip": _("Skip ahead"),
    "got-it": _("Got it"),
    "swap": _("{seat}, confuse them: click two discs to swap them."),
    "no-swap": _("No more swaps"),
    "watch-swap": _("Watch closely while {seat} confuses the row."),
    "swap-or-call": _("{seat}, click two discs to swap them. Then call a colour."),
    "call": _("{seat}, call a colour for the Seeker to find."),
    "draw-colour": _("Draw a colour"),
    "seek": _("{seat}, click the disc that you think is {colour}."),
    "computer-seeks": _("{seat} is looking for {colour}…"),
    "last-two": _("{seat} found the fifth disc, and takes the sixth too."),
    "anyone-calls": _("{seat} sits out, so anyone may call the next colour."),
    "wrong-disc": _(
        "The box was told something else than this disc shows. The table takes that back."
    ),
    # Advice in Paternoster
    "roll": _("{seat}, roll the die. It moves the pawn to a lift."),
    "roll-it": _("Roll"),
    "computer-rolls": _("{seat} rolls the die…"),
    "computers-guess": _(
        "Who is in the lift by the pawn? Each player lays a card, and may bluff aloud."
    ),
    "lay-first": _("Who is in the lift by the pawn? Nobody knows yet, so click any of your cards."),
    "lay": _("Who is in the lift by the pawn? Click that card. Mind: the others may be bluffing."),
    "lay-or-stake": _(
        "Who is in the lift by the pawn? Click that card. A right discard earns an arrow; a wrong"
        " one comes back to your hand."
    ),
    "lay-each": _(
        "{seat}, who is in the lift by the pawn? Click that card while the others look away."
    ),
    "arrow-back": _("−1"),
    "arrow-on": _("+1"),
    "cancel": _("Cancel one"),
    "all-laid": _("The cards are down."),
    "countdown": _("Three, two, one…"),
    "turning": _("Turn! The table shows the box who is in the lift, and who was right."),
    "revealed": _("{passenger}! Remember it: this lift moves into the gap next."),
    "right": _(
        "{passenger}! You were right, and discard that card. Watch this lift move into the gap."
    ),
    "wrong": _(
        "{passenger}! Not your card this time. Remember it: this lift moves into the gap next."
    ),
    "arrow-earned": _(
        "{passenger}! Your discard was right, and earns an arrow: it moves the pawn by one on "
        "your roll."
    ),
    "discard-lost": _("{passenger}! Your discard was wrong, and comes back to your hand."),
    "next-turn": _("Next turn"),
    "lay-by-remote": _(
        "{seat}, who is in the lift by the pawn? Choose on your remote. After the countdown, that"
        " is binding."
    ),
    "doubted": _("The box saw otherwise earlier. Is the pawn on the right lift?"),
    "untapped": _("This lift was chosen by buttons, not tapped."),
    "take-back": _("Take the arrow back"),
    "spent": n_("{seat} spent {count} arrow.", "{seat} spent {count} arrows.", 0),
    "cancelled": n_("{seat} cancelled {count} arrow.", "{seat} cancelled {count} arrows.", 0),
    "earned-by": _("An arrow for {seats}."),
    "none-left-for": _("No arrow is left for {seats}."),
    "lost-by": _("A discard goes back to {seats}."),
    "rushed": _("The table stopped the countdown: a card is missing."),
    "change-card": _(
        "{seat}, click another card to change your guess. Until then, the one that you laid counts."
    ),
    "keep-card": _("Keep it"),
    "wrong-lift": _(
        "The box was told {passenger}, but that is not who is in the open lift. The table puts it"
        " right."
    ),
    "closed-early": _(
        "That turn ended before the box knew the lift and every card. The table takes that back."
    ),
    "no-card": _("{passenger}! No card was laid by {seats}, which counts as a miss."),
    "was-right": _("{seat} was right"),
    "last-card": _("{passenger}! {seats} is out of cards, and wins!"),
    "last-cards": _("{passenger}! {seats} are out of cards, and share the win!"),
    "finish": _("End the game"),
    # The workbench
    "workbench": _("Workbench"),
    "shows-secrets": _("shows secrets"),
    "faults": _("Make trouble"),
    "reader-plugged": _("The reader is plugged in"),
    "oled-plugged": _("The OLED is plugged in"),
    "bounce": _("The buttons bounce"),
    "powercut": _("Cut the power"),
    "set-up": _("Pieces and time"),
    "kit": _("Tags on"),
    "kit-all": _("discs, lifts and cards"),
    "kit-lifts": _("discs and lifts"),
    "kit-none": _("nothing: buttons only"),
    "speed": _("Clock"),
    "any-piece": _("Any piece"),
    "stranger": _("An unknown tag"),
    "tap-it": _("Tap it"),
    "x-ray": _("See through face-down pieces"),
    "take-away": _("Downloads"),
    "record": _("Download the game’s record"),
    "script": _("Save this play as a script"),
    "script-note": _("The script plays it all again, faults included:"),
    "serial": _("Serial line: the PN532 reader"),
    "i2c": _("I²C bus: the OLED"),
    # Phones, the TV, keypads, and the box alone
    "remotes": _("Phones, TV and keypads"),
    "open-phone": _("Open a phone"),
    "another-phone": _("Another phone"),
    "phone-n": _("Phone {number}"),
    "phone-for": _("Phone for {seat}"),
    "open-tv": _("TV"),
    "open-owner": _("Owner’s page"),
    "real-phones": _("For real phones:"),
    "let-phones-in": _("Let real phones join"),
    "scan-to-join": _("Scan this with a phone on the same Wi-Fi, or type:"),
    "no-network": _("Waiting for a network. Is this computer on your Wi-Fi?"),
    "add-keypad": _("Add a keypad"),
    "keypad-n": _("Keypad {number}"),
    "put-away": _("Put it away"),
    "pair-with": _("Pair with {seat}"),
    "how-to-pair": _(
        "Start a game to pair it. Or, while the box asks who plays, press a key here and then "
        "your colour on the box."
    ),
    "key-joins": _("While the box asks who plays, any key takes this seat."),
    "keys-paternoster": _(
        "1 to 9 seal a passenger. ↵ rolls, or ends the turn. + and − spend an arrow, and 0 "
        "cancels one."
    ),
    "keys-blackout": _(
        "1 to 6 call a colour. + is found, and − is missed. ↵ starts the timer, and 0 stops it."
    ),
    "lay-on-phone": _(
        "{seat}: who is in the pawn’s lift? Choose on your phone, or click a card here."
    ),
    "lay-on-keypad": _(
        "{seat}: who is in the pawn’s lift? Press that key on your keypad, or click a card."
    ),
    "row-on-remote": _("{seat}: enter the row on your remote, from left to right."),
    "found-on-remote": _("{seat}: is that {colour}? Say found or missed on your remote."),
    "tell-for-me": _("Tell the box for me"),
    "box-only": _("Box only"),
    "box-only-note": _("A large screen and no table, for play beside a real board."),
    "script-ended": _(
        "It ends where the owner’s page changed the box. A new game from this page starts a new"
        " script."
    ),
}
