"""The sentences that the table's advice and a declined command give by name."""

from liftboy.words import Domain

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

WORDS = {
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
    "mark-corrected": _("changed after the reveal"),
    "mark-unsealed": _("not sealed: on trust"),
    "mark-binding": _("binding seal"),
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
    "stalled": _("The table is waiting for you. Press ↩︎ twice to undo more, or go on from here."),
    "go-on": _("Go on"),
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
    "spent": n_("{seat} spent {n} arrow.", "{seat} spent {n} arrows.", 0),
    "cancelled": n_("{seat} cancelled {n} arrow.", "{seat} cancelled {n} arrows.", 0),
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
    # Phones, the TV, keypads, and the box alone
    "lay-on-phone": _(
        "{seat}: who is in the pawn’s lift? Choose on your phone, or click a card here."
    ),
    "lay-on-keypad": _(
        "{seat}: who is in the pawn’s lift? Press that key on your keypad, or click a card."
    ),
    "row-on-remote": _("{seat}: enter the row on your remote, from left to right."),
    "found-on-remote": _("{seat}: is that {colour}? Say found or missed on your remote."),
    "tell-for-me": _("Tell the box for me"),
}
