"""The figures in docs/benchmarks.md. Run them on a host that is otherwise idle."""

import random
import statistics
import time

from liftboy.devices.wiring import BUTTON_PINS, BUZZER_PIN
from vm import screen
from vm.host import Failure
from vm.lab import Lab
from vm.pi import FIRST_SCREEN, Pi, expect
from vm.scenarios.playing import menu_size, start_blackout

BOOTS = 3
WINDOWS, WINDOW_SECONDS = 3, 10
MOST_WAKE_UPS = 1.1  # as a multiple of the bare program's
WARNING_SIGN = "⚠"

BARE_PROGRAM = f"""
import lgpio, signal
chip = lgpio.gpiochip_open(0)
for pin in {list(BUTTON_PINS.values())}:
    lgpio.gpio_claim_alert(chip, pin, lgpio.BOTH_EDGES, lgpio.SET_PULL_UP)
    lgpio.callback(chip, pin, lgpio.BOTH_EDGES, print)
open("/run/watching", "w").close()
signal.pause()
"""
# A thread wakes once for each time that it went to sleep of its own accord.
SAMPLE = """
cut -d ' ' -f 1 /proc/uptime
awk '/^voluntary_ctxt_switches/ {{ sum += $2 }} END {{ print sum }}' /proc/{process}/task/*/status
"""


def boot_time(lab: Lab) -> None:
    """The time from power to the first screen, and the service's share of it."""
    pi = lab.installed_pi(lab.commit)
    totals, shares = [], []
    for _ in range(BOOTS):
        totals.append(pi.boot())
        pi.run("systemctl start liftboy")  # which waits until it is ready
        began = int(pi.service("ExecMainStartTimestampMonotonic"))
        shares.append((int(pi.service("ActiveEnterTimestampMonotonic")) - began) / 1e6)
        pi.shut_down()
    lab.report(
        f"power to the first screen: median {statistics.median(totals):.1f} s "
        f"({min(totals):.1f} to {max(totals):.1f}), "
        f"of which the service takes {statistics.median(shares):.1f} s"
    )


def _wake_ups_a_second(pi: Pi, process: str) -> float:
    sample = SAMPLE.format(process=process)
    output = pi.run(f"{sample}\nsleep {WINDOW_SECONDS}\n{sample}")
    start, before, end, after = map(float, output.split())
    return (after - before) / (end - start)


def _buzzer_writes(pi: Pi) -> int:
    return int(pi.run("cat /sys/module/header/parameters/writes").split(",")[BUZZER_PIN])


def _buzzer_rests(pi: Pi) -> bool:
    before = _buzzer_writes(pi)
    time.sleep(1)
    return _buzzer_writes(pi) == before


def idle(lab: Lab) -> None:
    """Wake-ups of the whole process after play, beside a bare lgpio program on the same pins."""
    pi = lab.box()
    pi.write("/run/bare.py", BARE_PROGRAM)
    start_blackout(pi)
    ours, bare = [], []
    for window in range(WINDOWS):  # in turns, so that both meet the same host
        if window:
            pi.run("systemctl start liftboy")
            pi.wait_for("Resume? | Blackout")
            pi.press("ok", then="Player 1 | calls")
        pi.press(str(window + 1), then="Player 2 | seeks")
        pi.press("right", then="Player 1 | calls")
        pi.wait_until(lambda: _buzzer_rests(pi), "the writes to the buzzer's pin to end")
        expect(BUZZER_PIN not in pi.header.high_pins, "the buzzer's pin was left high")
        ours.append(_wake_ups_a_second(pi, pi.service("MainPID")))
        pi.run(
            "systemctl stop liftboy; rm -f /run/watching;"
            "systemd-run --unit bare --working-directory /run python3 /run/bare.py;"
            "until test -e /run/watching; do sleep 0.5; done"
        )
        bare.append(_wake_ups_a_second(pi, pi.run("systemctl show --value -p MainPID bare")))
        pi.run("systemctl stop bare")
    box, floor = statistics.median(ours), statistics.median(bare)
    lab.report(f"idle wake-ups a second: {box:.0f}, beside {floor:.0f}: {box / floor:.2f}×")
    expect(box <= MOST_WAKE_UPS * floor, f"more than {MOST_WAKE_UPS}× the bare program's")


def _warnings_shown(pi: Pi) -> int:
    """How often the sign has appeared, since the pictures were last cleared."""
    shown = [screen.says(picture, WARNING_SIGN) for picture in pi.header.pictures]
    return sum(now and not before for before, now in zip([False, *shown], shown, strict=False))


def busy(lab: Lab) -> None:
    """Beside two busy processes, no press or tap is lost, and no false warning comes."""
    pi = lab.box()
    # Without these, the main menu has the warning sign from the start.
    pi.run("/opt/liftboy/current/hardware/pi/install.sh --packages; systemctl restart liftboy")
    pi.wait_for(FIRST_SCREEN)
    process, luck = pi.service("MainPID"), random.Random(0)
    size = menu_size(pi)
    pi.run("systemd-run --unit busy bash -c 'for _ in 1 2; do while :; do :; done & done; wait'")
    pi.header.pictures.clear()
    place = presses = taps = wrong_bursts = 0
    end = time.monotonic() + 60 * lab.trial_minutes
    while time.monotonic() < end:
        # Each press turns the main menu by one, so its place counts them.
        for _ in range(luck.randint(1, 4)):
            pi.press("right", seconds=luck.uniform(0.03, 0.15))
            time.sleep(luck.uniform(0.03, 0.3))
            place, presses = (place + 1) % size, presses + 1
        try:
            pi.wait_for(f"{place + 1}/{size}", seconds=20)
        except Failure:
            wrong_bursts += 1
            place = next((shown for shown in range(size) if pi.says(f"{shown + 1}/{size}")), 0)
        pi.wait_until(lambda: not pi.says("✗"), "the last refusal to go")
        pi.tap(f"lift {taps % 9 + 1}", then="✗")
        taps += 1
    pi.run("systemctl stop busy")
    warnings = _warnings_shown(pi)
    lab.report(
        f"{lab.trial_minutes:g} min: {presses} presses and {taps} taps; "
        f"{wrong_bursts} bursts lost a press; {warnings} false warnings"
    )
    expect(pi.service("MainPID") == process, "the service was restarted")

    # A true warning must be seen, or the count above would mean nothing.
    pi.reader.powered = False
    pi.wait_for(WARNING_SIGN)
    pi.reader.powered = True
    expect(_warnings_shown(pi) > warnings, "a true warning was not counted")
    expect(wrong_bursts == warnings == 0, "a press was lost, or a false warning came")
