"""The pages' own words, by the names that their scripts use. Their catalogue is in `locale`."""

import re
from dataclasses import replace

from liftboy.names import COLOUR_NAMES, PASSENGER_NAMES
from liftboy.ui.language import translate
from liftboy.words import Domain, Text

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

# Only the browser knows a count, so it gets gettext's choice for each of these. In every language
# that the box speaks, all higher counts take the same form as the last.
COUNTS = range(3)

WORDS = {
    # Getting in
    "lost": _("Looking for the box…"),
    "welcome": _("Welcome!"),
    "scan-or-ask": _("Scan the QR code on the box, under “Phones and TV”. Or ask to be let in."),
    "ask-in": _("Ask to be let in"),
    "owner-only": _("This page is for the box’s owner."),
    "ask-owner": _("Ask for the owner’s rights"),
    "how-to-grant": _("On the box, open “Phones and TV” and choose this code."),
    "grant-in-game": _("While seats are taken or a game runs, hold ↩ to get there."),
    "cancel": _("Cancel"),
    # Players and what they have
    "player": _("Player {number}"),
    "computer": _("computer player"),
    "card-count": n_("{count} card", "{count} cards", 0),
    "disc-count": n_("{count} disc", "{count} discs", 0),
    "arrow-count": n_("{count} arrow", "{count} arrows", 0),
    "point-count": n_("{count} point", "{count} points", 0),
    "turn-count": n_("{count} turn", "{count} turns", 0),
    # Before a game
    "who-are-you": _("Who are you?"),
    "new-name": _("Type a name"),
    "as-guest": _("Play as a guest"),
    "take-seat": _("Take a seat!"),
    "take-seat-named": _("Take a seat, {name}!"),
    "other-name": _("Another name"),
    "same-players": _("The same players again"),
    "busy": _("Someone is choosing on the box…"),
    "player-range": _("{fewest} to {most} players"),
    "clockwise": _("Clockwise around the table"),
    "move-up": _("Move {name} up"),
    "free-seat": _("Free the seat of {name}"),
    "add-computer": _("Add a computer player"),
    "level-easy": _("Easy"),
    "level-medium": _("Medium"),
    "level-hard": _("Hard"),
    "rules": _("Rules:"),
    "house-rules": _("our own"),
    "how-to-play": _("How to play"),
    "invite": _("Add a phone or a TV"),
    "qr-code": _("The QR code for joining"),
    "on-the-tv": _("On a TV or a tablet, open"),
    "more-needed": n_("{count} more player needed", "{count} more players needed", 0),
    "start": _("Start"),
    "scan-to-join": _("Scan to take a seat"),
    "or-a-button": _("Or press a button on the box."),
    "free": _("free seat"),
    "lay-ring": _("Shuffle lifts 1 to {lifts}, and lay them face down."),
    "lay-table": _("Lay out the table as the box shows."),
    "ready": _("Ready"),
    "back": _("Back"),
    "who-grabs": _("Who grabs the die?"),
    "wait-for-beep": _("Wait for the beep…"),
    "now": _("Now!"),
    "too-early": _("Too early!"),
    "resume": _("Resume {game}?"),
    "go-on": _("Go on"),
    "new-game": _("New game"),
    # In any game
    "game-is-on": _("{game} is under way"),
    "which-seat": _("Which seat is yours? Someone confirms it on the box."),
    "just-watch": _("Just show the scoreboard"),
    "paused": _("Paused on the box"),
    "you-sit-out": _("You are sitting out."),
    "sits-out": _("sits out"),
    "stop": _("Stop"),
    "voice": _("Voice"),
    "full-screen": _("Full screen"),
    # Paternoster
    "turn": _("Turn {turn}"),
    "die": _("The die shows {pips}"),
    "ring": _("The ring: pawn at {pawn}, gap at {gap}"),
    "your-roll": _("Your turn!"),
    "roll": _("Roll"),
    "real-die": _("Roll the die. What does it show?"),
    "rolls": _("{name} rolls"),
    "rolled": _("{name} rolled"),
    "moves": n_("{count} step", "{count} steps", 0),
    "one-more": _("spend an arrow for a step more"),
    "one-less": _("spend an arrow for a step less"),
    "arrow-back": _("Take the arrow back"),
    "cancel-arrow": _("Cancel it"),
    "spends": _("{name} spends"),
    "cancels": _("{name} cancels"),
    "name-and-choose": _("Name a passenger aloud, then touch a card"),
    "choose-again": _("The pawn has moved. Choose again!"),
    "lay-cards": _("Choose your cards"),
    "lay-again": _("The pawn has moved: choose again"),
    "discard": _("discard"),
    "says": _("says “{passenger}!”"),
    "sealed": _("Sealed"),
    "has-sealed": _("{name} has sealed"),
    "is-thinking": _("{name} has not sealed"),
    "change-card": _("Choose another"),
    "get-ready": _("Get ready to turn…"),
    "turn-lift": _("Turn the lift by the pawn!"),
    "tap-lift": _("Tap it on the box."),
    "enter-lift": _("Choose its passenger on the box."),
    "who-is-inside": _("Turn! Who is inside?"),
    "into-gap": _("Move the lift into the gap"),
    "doubted": _("Is that the right lift?"),
    "you-discarded": _("Right! One card less."),
    "you-arrow-earned": _("Right! You earn an arrow."),
    "you-no-arrow-left": _("Right! But no arrow is left."),
    "you-wrong": _("Not this time."),
    "you-discard-lost": _("Wrong: that discard is back in your hand."),
    "discarded": _("one card less"),
    "arrow-earned": _("earns an arrow"),
    "no-arrow-left": _("no arrow left"),
    "wrong": _("wrong"),
    "discard-lost": _("takes a card back"),
    "corrected": _("changed"),
    "unsealed": _("unsealed"),
    "i-was-right": _("I was right"),
    "name-card": _("I laid another card…"),
    "which-card": _("Which card did you lay?"),
    "take-back": _("Take that back"),
    "next-turn": _("Next turn"),
    # Blackout
    "round": _("Round {round} of {rounds}"),
    "confuser": _("Confuser"),
    "seeker": _("Seeker"),
    "watch-table": _("Watch the table."),
    "you-lay-out": _("Lay the six discs in a row, colours up"),
    "lays-out": _("{name} lays out"),
    "lay-for": _("Lay this row for {name}"),
    "give-row": _("Lay out the discs. Touch them in order, from the left."),
    "start-timer": _("Start the {count} seconds"),
    "memorise": _("Memorise!"),
    "swaps": _("{name} swaps"),
    "which-places": _("Discs face down. Which two do you swap?"),
    "other-place": _("And the other one?"),
    "swap-these": _("Discs face down. Swap {one} and {other}."),
    "done": _("Done"),
    "no-more-swaps": _("No more swaps"),
    "turn-over": _("First turn the discs face down."),
    "turn-and-swap": _("First turn the discs face down, and swap."),
    "call-colour": _("Call a colour"),
    "calls": _("{name} calls"),
    "at-random": _("At random"),
    "box-calls": _("Let the box call"),
    "you-seek": _("Your turn: find this disc!"),
    "seeks": _("{name} seeks"),
    "turn-place": _("Turn the disc at place {place}"),
    "found": _("Found"),
    "missed": _("Missed"),
    "has-found": _("{name} found it"),
    "has-missed": _("{name} missed"),
    # The ending
    "wins": _("{name} wins!"),
    "you-win": _("You win!"),
    "shared-win": _("A shared win!"),
    "your-memory": _("Your memory"),
    "remembered": _("Remembered"),
    "streak": _("Best streak"),
    "oldest": _("Oldest memory"),
    "lucky": _("Lucky guesses"),
    "rematch": _("Rematch"),
    "other-game": _("Another game, or other players"),
}


def all_words(language: str) -> dict[str, str | list[str]]:
    """With what the box calls the colours and the passengers."""
    names = {f"colour-{colour}": name for colour, name in COLOUR_NAMES.items()}
    names |= {f"passenger-{number}": name for number, name in PASSENGER_NAMES.items()}
    found = patterns(WORDS, language)
    return found | {key: translate(name, language) for key, name in names.items()}


def patterns(words: dict[str, Text], language: str) -> dict[str, str | list[str]]:
    """Translated, with the `{fields}` left for the browser. A plural has a form for each count."""

    def pattern(text: Text, **values: int) -> str:
        # Filling each field with its own name keeps it in the translation.
        fields = {name: f"{{{name}}}" for name in re.findall(r"\{(\w+)\}", text.message)}
        return translate(replace(text, values=(*fields.items(), *values.items())), language)

    return {
        name: pattern(text) if text.plural is None else [pattern(text, n=n) for n in COUNTS]
        for name, text in words.items()
    }
