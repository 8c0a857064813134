"""Speaks through espeak-ng and ALSA, on a thread of its own, so that play never waits for it."""

import re
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from liftboy.devices.clock import Clock

STALE_SECONDS = 8.0
_LONGEST_SECONDS = 15  # for one sentence; a sound card that hangs must not silence all later ones
# As in "02-00: USB Audio : USB Audio : playback 1 : capture 1".
_PLAYBACK = re.compile(r"^(\d+)-(\d+): .* : playback \d+( : capture)?", re.MULTILINE)


class SpeakerMissing(Exception):
    pass


class _Sentence(NamedTuple):
    text: str
    language: str
    at: float


def sound_card(alsa: Path = Path("/proc/asound")) -> str:
    """A USB speaker, if one is plugged in. Else the system's choice between HDMI and the jack."""
    try:
        cards, streams = ((alsa / name).read_text(errors="replace") for name in ("cards", "pcm"))
    except OSError:
        return "default"
    usb = [int(card) for card in re.findall(r"^ *(\d+) \[.*\]: USB-Audio", cards, re.MULTILINE)]
    # A microphone may have a socket for headphones, so a card that cannot record comes first.
    playing = [
        (bool(records), int(card), int(device))
        for card, device, records in _PLAYBACK.findall(streams)
        if int(card) in usb
    ]
    if not playing:
        return "default"
    _records, card, device = min(playing)
    return f"plughw:{card},{device}"


def speak(text: str, language: str) -> None:
    """Returns when the sentence has been spoken. Raises SpeakerMissing."""
    # espeak-ng can play by itself, but then exits with 0 even when there is no sound card.
    sound = _run(["espeak-ng", "-v", language, "-b", "1", "--stdin", "--stdout"], text.encode())
    _run(["aplay", "--quiet", "--device", sound_card()], sound)


def _run(command: list[str], given: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=_LONGEST_SECONDS)
    except FileNotFoundError:
        raise SpeakerMissing(f"{command[0]} is missing; run hardware/pi/install.sh again") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SpeakerMissing(f"{command[0]} failed ({error}); check the speaker") from None
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise SpeakerMissing(f"{command[0]} failed ({cause}); plug in a USB speaker")
    return done.stdout


class Speaker:
    def __init__(
        self,
        clock: Clock,
        on_missing: Callable[[SpeakerMissing], None],  # called on the speaker's thread
        speak: Callable[[str, str], None] = speak,
    ) -> None:
        self._clock, self._on_missing, self._speak = clock, on_missing, speak
        self._waiting: deque[_Sentence] = deque()
        self._changed = threading.Condition()
        threading.Thread(target=self._run, daemon=True).start()

    def say(self, sentences: Sequence[str], language: str) -> None:
        """These take the place of any that still wait, since the game has moved on from those."""
        with self._changed:
            self._waiting = deque(
                _Sentence(text, language, self._clock.now()) for text in sentences
            )
            self._changed.notify()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                sentence = self._waiting.popleft()
            if self._clock.now() - sentence.at < STALE_SECONDS:
                try:
                    self._speak(sentence.text, sentence.language)
                except SpeakerMissing as error:
                    self._on_missing(error)
