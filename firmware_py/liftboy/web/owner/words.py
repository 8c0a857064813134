"""The owner's page's words, by the names that its scripts and routes use."""

from dataclasses import replace

from liftboy.ui.language import translate
from liftboy.web.words import _, n_, patterns

WORDS = {
    # The frame
    "title": _("The owner’s page"),
    "tab-players": _("Players"),
    "tab-games": _("Games"),
    "tab-league": _("League"),
    "tab-tags": _("Tags"),
    "tab-health": _("Health"),
    "tab-backup": _("Backup"),
    "lock": _("Lock"),
    "saved": _("Saved."),
    "close": _("Close"),
    "try-again": _("Try again"),
    # What can go wrong anywhere
    "not-done": _("That did not work"),
    "no-answer": _("The box does not answer. Check that it is on, and on this network."),
    "lapsed": _("Your rights have lapsed. Ask for them again."),
    "too-fast": _("Too many requests. Wait a moment."),
    "too-large": _("That is more than the box takes."),
    "file-too-large": _("That file is larger than {most} MiB. Check that it is the right one."),
    "failed": _("The box could not do that. Reload this page, and try again."),
    "out-of-date": _("This list has changed meanwhile. Reload the page."),
    "store-fails": _("The box cannot use its SD card just now, so nothing was changed."),
    # Players
    "players-lead": _("Whoever sits down under a name has a place in the league."),
    "no-players": _("Nobody has a name yet."),
    "game-count": n_("{count} game", "{count} games", 0),
    "add-player": _("Add a player"),
    "add": _("Add"),
    "name": _("Name"),
    "rename": _("Rename"),
    "rename-whom": _("Rename {name}"),
    "new-name": _("New name"),
    "rename-note": _("It changes in past games too, and in the one on the table."),
    "merge": _("Merge"),
    "merge-whom": _("Merge {name} into another player?"),
    "merge-with": _("{name} is the same person as"),
    "choose": _("Choose…"),
    "merge-note": _(
        "That player gets all the games, and the name {name} goes. This cannot be undone."
    ),
    "remove": _("Remove"),
    "remove-whom": _("Remove {name}?"),
    "remove-note": _("Their games stay, with a guest in their seat. This cannot be undone."),
    "bad-name": _(
        "A name has 1 to {most} characters, and not digits alone. "
        "It cannot hold , ; or #, or start with a colon."
    ),
    "colour-as-name": _("Guests are called by their colour. Add a letter to this name."),
    "name-taken": _(
        "There is a player called {name} already. Choose another name, or merge the two."
    ),
    "sat-together": _("{name} and {other} sat in one game, so they cannot be one person."),
    # Games
    "games-lead": _("A game opens once it is finished. Until then, it would give away the layout."),
    "no-games": _("No game has been played yet."),
    "more-games": _("Show older games"),
    "game-title": _("{title} no. {number}"),
    "status-open": _("unfinished"),
    "status-given-up": _("given up"),
    "left-out": _("not in the league"),
    "won": _("won"),
    "column-place": _("Rank"),
    "column-player": _("Player"),
    "column-points": _("Points"),
    "column-cards-left": _("Cards left"),
    "column-memory": _("Recall"),
    "right-of": _("{right} of {chances}"),
    "memory-note": _("Recall: how often a player was right when the answer could be known."),
    "counts": _("Counts for the league"),
    "download-record": _("Download the record"),
    "story": _("Move by move"),
    "not-finished": _("There is no finished game with that number."),
    "game-damaged": _("This game’s moves are damaged. The others still open."),
    # The league
    "take-along": _("Take it along"),
    "language": _("Language of the league"),
    "as-page": _("Web page"),
    "as-sheet": _("Spreadsheet"),
    # Tags
    "tags-lead": _("To enrol pieces, choose “Settings”, then “Tags” on the box."),
    "no-tag": _("no tag"),
    "export-tags": _("Download the list"),
    "import-tags": _("Import a list…"),
    "forget": _("Forget"),
    "forget-which": _("Forget this tag of “{name}”?"),
    "forget-note": _("The box will not know {uid} until it is enrolled again."),
    "import": _("Import"),
    "import-which": _("Import {name}?"),
    "import-note": _("Each tag in the list gets the piece that the list names."),
    "import-replace": _("Forget all other tags"),
    "imported": _("New: {added}. Changed: {changed}. Forgotten: {forgotten}."),
    "import-doubts": _("Some numbers look unlike a reader’s. Check those tags on the box."),
    "bad-tag-line": _("Line {line} of the file is wrong, so nothing was changed."),
    "no-tag-list": _("That file lists no tags. Choose a CSV file with the columns uid and piece."),
    "too-many-tags": _("That file lists more than {most} tags. Check that it is the right one."),
    # Health
    "version": _("liftboy {version}, at {address}"),
    "all-well": _("Nothing is wrong just now"),
    "fault-count": n_("{count} thing needs a fix", "{count} things need a fix", 0),
    "check-again": _("Check again"),
    "verdict-ok": _("Works"),
    "verdict-note": _("Note"),
    "verdict-fault": _("Fault"),
    "part-screen": _("Screen"),
    "part-buttons": _("Buttons"),
    "part-reader": _("Reader {number}"),
    "part-store": _("Saved games"),
    "part-board": _("Raspberry Pi"),
    "part-serial": _("Serial port"),
    "answers": _("It answers."),
    "cannot-answer": _("Only the self-test can tell whether it works."),
    "screen-lost": _("It does not answer. Check its power, its wires and its address."),
    "buttons-free": _("None is stuck down."),
    "buttons-stuck": _("Stuck down: {buttons}. Free the cap, and check which legs are wired."),
    "store-sound": _("They are whole, and there is room for more."),
    "simulated": _("None: this box is simulated."),
    "fine": _("Fine."),
    "could-be-better": _("It works, but could be better."),
    "needs-a-fix": _("This needs a fix."),
    "self-test": _("The last self-test"),
    "no-self-test": _("None yet. On the box, choose “Settings”, then “Self-test”."),
    "fault-log": _("The fault log"),
    "no-faults": _("It is empty."),
    "fault-withheld": _("Withheld: it could spoil a game that is not finished."),
    # Backup and restore
    "take-backup": _("Take a backup"),
    "backup-note": _(
        "One file holds every game, player, tag and setting. "
        "Keep it somewhere safe, in case the SD card fails."
    ),
    "download-backup": _("Download a backup"),
    "backup-announced": _(
        "The box tells the table, since a backup holds the secrets of unfinished games."
    ),
    "downloaded": _("Downloaded: {name}"),
    "restore-backup": _("Restore a backup"),
    "restore-note": _(
        "The box checks the file and shows what it holds. Nothing changes until you agree."
    ),
    "choose-backup": _("Choose a file…"),
    "upload-limit": _("Up to {most} MiB."),
    "restore-question": _("Replace all that the box has saved?"),
    "column-now": _("Now"),
    "column-afterwards": _("Afterwards"),
    "restore-warning": _(
        "A game on the table stops. "
        "What the box holds now is kept aside, and you can go back to it here."
    ),
    "restore": _("Restore"),
    "restored": _("The backup is restored."),
    "former": _("Kept aside"),
    "former-note": _("What the box held before each restore."),
    "go-back": _("Go back to this…"),
    "backup-foreign": _("That file is not a liftboy backup. Nothing was changed."),
    "backup-newer": _(
        "That backup is from a newer liftboy. Upgrade the box first. Nothing was changed."
    ),
    "backup-damaged": _("That backup is damaged or cut short. Try another. Nothing was changed."),
    "backup-busy": _("The box is checking another file. Wait until that is done."),
    "backup-gone": _("The box no longer holds that file. Choose it again."),
}


def owners_words(language: str) -> dict[str, str | list[str]]:
    return patterns({f"owner.{name}": text for name, text in WORDS.items()}, language)


def say(name: str, language: str, /, **values: str | int) -> str:
    return translate(replace(WORDS[name], values=tuple(values.items())), language)
