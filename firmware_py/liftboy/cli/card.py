"""`liftboy card`: puts liftboy on a card's boot partition, so that its next boot installs it."""

import argparse
import json
import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from liftboy import __version__
from liftboy.cli.flags import add_key
from liftboy.deploy import bundle, signing, wheels
from liftboy.deploy.boot_partition import BootPartition
from liftboy.deploy.choices import COUNTRIES, NO_READER, SCREENS, Choices
from liftboy.devices.config import load_config, parse_config
from liftboy.devices.readers.kinds import KINDS
from liftboy.errors import BadInput, BadLine, nearest
from liftboy.textfile import read_text
from liftboy.typed_json import read_or
from liftboy.ui.language import LANGUAGES

CONFIG, CHOICES = "liftboy.toml", "choices.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="the card's boot partition, called bootfs")
    add("--screen", type=_screen, help="2.42, 1.3 or 0.96 inches, or its controller (0.96)")
    add(
        "--reader",
        type=_reader,
        action="append",
        metavar="KIND[=PORT]",
        help=f"once for each reader: {', '.join(KINDS)}, or {NO_READER} (pn532)",
    )
    add("--lang", type=str.lower, choices=LANGUAGES, help="the language of the welcome (en)")
    add(
        "--config", type=Path, metavar="FILE", help="a whole configuration, in place of those three"
    )
    add("--country", type=_country, metavar="CODE", help="for Wi-Fi, such as FR (Imager's)")
    add(
        "--game",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a further game's folder or wheel; once for each",
    )
    add_key(parser)


def run(args: argparse.Namespace) -> int:
    card = BootPartition(args.folder)
    if args.country:
        card.refuse_a_second_country(args.country)
    files = _configuration(args, card.bundle)
    key = args.key or signing.default_key()
    if not args.key and not key.exists():
        signing.make_key(key)
    files["maker.pub"] = f"{signing.public_key(key)}\n"
    print("Fetching the Pi's libraries. This takes a minute or two.", flush=True)
    with TemporaryDirectory() as scratch:
        games = _games(args.game, card.bundle, Path(scratch))
        folder = Path(scratch, "bundle")
        bundle.gather(folder, games)
        (folder / "games").mkdir()
        for wheel in games:
            shutil.copyfile(wheel, folder / "games" / wheel.name)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        card.take(folder, args.country)
    _describe(card, key)
    return 0


def _configuration(args: argparse.Namespace, earlier: Path) -> dict[str, str]:
    """The files that hold it, by name. What an earlier run chose stays, unless it is given anew."""
    given = Choices(args.screen, args.reader and tuple(args.reader), args.lang)
    kept = {
        name: read_text(earlier / name) for name in (CONFIG, CHOICES) if (earlier / name).exists()
    }
    if given == Choices():
        if args.config:
            load_config(args.config)
            return {CONFIG: read_text(args.config)}
        return kept
    if args.config or list(kept) == [CONFIG]:
        raise BadInput(
            "this card's configuration comes from a file, so --screen, --reader and --lang "
            "cannot change it; write them in that file, and give it with --config"
        )
    if given.readers and NO_READER in given.readers and len(set(given.readers)) > 1:
        raise BadInput(f"--reader {NO_READER} cannot go with another reader; leave one out")
    choices = given.over(read_or(Choices(), kept.get(CHOICES), Choices))
    try:
        parse_config(choices.as_config())
    except BadLine as error:
        raise BadInput(f"--reader KIND=PORT: {error.cause}") from None
    return {CONFIG: choices.as_config(), CHOICES: json.dumps(asdict(choices))}


def _games(given: list[Path], earlier: Path, scratch: Path) -> list[Path]:
    """The wheels of an earlier run stay, unless another version is given."""
    paths = [*wheels.wheels_in(earlier / "games"), *given]
    built = [wheels.game_wheel(path, scratch / str(number)) for number, path in enumerate(paths)]
    return list({wheels.package_of(wheel): wheel for wheel in built}.values())


def _describe(card: BootPartition, key: Path) -> None:
    print(f"liftboy {__version__} is on the card.\n")
    if (card.bundle / CONFIG).exists():
        config = load_config(card.bundle / CONFIG)
        readers = ", ".join(reader.kind for reader in config.wiring.readers)
        controller = config.wiring.panel.controller
        inches = {chip: size for size, chip in SCREENS.items()}[controller]
        print(f'  Screen:         {controller}, usually {inches}"')
        print(f"  Readers:        {readers or NO_READER}")
        print(f"  Language:       {config.language or 'en'}")
    else:
        print('  Wiring:         as the box has it; on a new card, a 0.96" screen and a PN532')
    games = ", ".join(map(wheels.package_of, wheels.wheels_in(card.bundle / "games")))
    print(f"  Wi-Fi country:  {card.country or 'not set'}")
    print(f"  Further games:  {games or 'none'}")
    print(f"  Your key:       {key}. Keep a copy: updates need it.\n")
    print("Eject the card, put it in the Pi, and plug it in. The screen stays dark while the Pi")
    print("installs and restarts. If no welcome comes, read liftboy-log.txt on the card.")


def _screen(word: str) -> str:
    name = word.lower().replace(",", ".").rstrip('"')
    if name not in SCREENS and name not in SCREENS.values():
        known = nearest(name, [*SCREENS, *SCREENS.values()])
        raise argparse.ArgumentTypeError(f"there is no screen '{word}'; {known}")
    return SCREENS.get(name, name)


def _reader(word: str) -> str:
    kind, sign, port = word.partition("=")
    if kind.lower() not in KINDS and word.lower() != NO_READER:
        known = nearest(kind, [*KINDS, NO_READER])
        raise argparse.ArgumentTypeError(f"there is no reader '{word}'; {known}")
    return f"{kind.lower()}{sign}{port}"


def _country(word: str) -> str:
    if word.upper() not in COUNTRIES:
        raise argparse.ArgumentTypeError(
            f"'{word}' is no country's code; use its two letters, such as FR, DE, GB or US"
        )
    return word.upper()
