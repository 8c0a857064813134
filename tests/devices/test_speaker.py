import shutil
from queue import Queue

import pytest

from liftboy.devices import speaker
from liftboy.devices.speaker import Speaker, SpeakerMissing, sound_card
from liftboy.devices.voice import Voice
from liftboy_sim.clock import VirtualClock

PATIENCE = 10  # seconds, only reached if a test fails


def test_sentences_that_the_game_has_overtaken_or_that_waited_too_long_are_dropped():
    clock, begun, may_end = VirtualClock(), Queue(), Queue()

    def speak(text, _language):
        begun.put(text)
        may_end.get(timeout=PATIENCE)

    out = Speaker(clock, pytest.fail, speak)
    out.say(["one", "overtaken"], "en")
    assert begun.get(timeout=PATIENCE) == "one"
    out.say(["two", "stale"], "en")
    may_end.put(None)
    assert begun.get(timeout=PATIENCE) == "two"
    clock.advance_to(speaker.STALE_SECONDS)
    out._waiting.append(speaker._Sentence("three", "en", clock.now()))
    may_end.put(None)
    assert begun.get(timeout=PATIENCE) == "three"
    may_end.put(None)


def test_a_missing_speaker_is_told_once_for_each_time_that_the_voice_is_switched_on(capsys):
    voice, told = Voice(VirtualClock()), []
    voice.on_missing = lambda: told.append(True)
    for _ in range(2):
        voice.switched_on()
        for _ in range(3):
            voice._missing(SpeakerMissing("no card"))
    assert len(told) == capsys.readouterr().err.count("cannot speak: no card") == 2


def test_a_missing_program_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SpeakerMissing, match="espeak-ng is missing"):
        speaker.speak("hello", "en")


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_espeak_gives_aplay_a_sound_even_for_a_name_that_looks_like_a_flag(
    monkeypatch, tmp_path, language
):
    aplay = tmp_path / "aplay"
    aplay.write_text(f'#!/bin/sh\ncat > "{tmp_path}/sound"\n')
    aplay.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    speaker.speak("--Chloé, 3.", language)
    sound = (tmp_path / "sound").read_bytes()
    assert sound.startswith(b"RIFF") and len(set(sound)) > 200


def test_a_usb_speaker_comes_before_hdmi_and_a_microphone_never_does(tmp_path):
    def plug_in(card, driver, streams):
        with (tmp_path / "cards").open("a") as cards, (tmp_path / "pcm").open("a") as pcm:
            cards.write(f"{card:2} [Device         ]: {driver} - Its name\n      Its long name\n")
            pcm.write(f"{card:02}-00: Its id : Its name : {streams}\n")
        return sound_card(tmp_path)

    assert sound_card(tmp_path) == "default"
    assert plug_in(0, "vc4-hdmi", "playback 1") == "default"
    assert plug_in(1, "USB-Audio", "capture 1") == "default"
    assert plug_in(2, "USB-Audio", "playback 1 : capture 1") == "plughw:2,0"
    assert plug_in(3, "USB-Audio", "playback 1") == "plughw:3,0"
