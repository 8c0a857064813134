"""The box's own Wi-Fi, and joining another: real NetworkManager, on three emulated radios."""

import hashlib
import json
import re

from vm.lab import Lab
from vm.phone import become_owner, browse, scan, turn_phones_on
from vm.pi import BOOT_SECONDS, Pi, expect

HOTSPOT_PAGE = "http://10.42.0.1:8080/"
ROUTER = "192.168.77.1"
# Each of these would trip a command line.
HOME_NAME, HOME_PASSWORD = '-a "b";c\\d 🏠', "-p 'q\";\\ $(r) "


def _add_radios(pi: Pi) -> None:
    """The first is the box's. A phone and a router get the others, each in a network of its own."""
    pi.run(
        "modprobe mac80211_hwsim radios=3; udevadm settle;"
        "ip netns add phone; iw phy phy1 set netns name phone;"
        "ip netns add router; iw phy phy2 set netns name router"
    )


def _start_radio(pi: Pi, namespace: str, name: str, password: str, more: str = "") -> str:
    """Gives the radio's name."""
    radio = {"phone": "wlan1", "router": "wlan2"}[namespace]
    key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32).hex()
    network = f"ssid={name.encode().hex()}\npsk={key}\nkey_mgmt=WPA-PSK\nproto=RSN\n{more}"
    pi.write(f"/run/{namespace}.conf", f"network={{\n{network}\n}}\n")
    pi.run(
        f"systemctl stop {namespace}-radio || true;"
        f"systemd-run --collect --unit {namespace}-radio ip netns exec {namespace}"
        f" sh -c 'rfkill unblock all; exec wpa_supplicant -i {radio} -c /run/{namespace}.conf'"
    )
    return radio


def _phone_joins(pi: Pi, name: str, password: str) -> None:
    radio = _start_radio(pi, "phone", name, password)
    within = "ip netns exec phone"
    pi.run(
        f"timeout 300 sh -c 'until {within} iw dev {radio} link | grep -q Conn; do sleep 1; done';"
        f"{within} ip address flush dev {radio}; rm -f /var/lib/dhcpcd/*.lease;"
        f"{within} dhcpcd -4 --oneshot --noarp --noipv4ll -t 300 -f /dev/null -c /bin/true {radio}"
    )


def _start_router(pi: Pi) -> None:
    radio = _start_radio(pi, "router", HOME_NAME, HOME_PASSWORD, "mode=2\nfrequency=2437")
    pi.run(
        f"ip -n router address replace {ROUTER}/24 dev {radio};"
        "systemd-run --unit router-dhcp ip netns exec router dnsmasq --keep-in-foreground"
        " --port=0 --no-ping --dhcp-range=192.168.77.50,192.168.77.99 --leasefile-ro"
    )


def _choose_a_country(pi: Pi) -> None:
    turn_phones_on(pi)
    pi.wait_for("which", BOOT_SECONDS)
    pi.press("ok", then="Britain")
    pi.press("ok")


def _read_both_codes(pi: Pi) -> tuple[str, str]:
    """The phone joins by the first. Gives the hotspot's password, and the second."""
    found = re.fullmatch("WIFI:T:WPA;S:(.*);P:(.*);;", scan(pi, "WIFI:"))
    assert found
    _phone_joins(pi, found[1], found[2])
    pi.press("right", then="Android")
    pi.press("right")
    return found[2], scan(pi, HOTSPOT_PAGE)


def _expect_in_no_log(pi: Pi, password: str) -> None:
    expect(password not in pi.run("journalctl --boot --no-pager --output cat"), "a log has it")


def hotspot(lab: Lab) -> None:
    """With no network, a phone reads both codes from the panel, joins, and takes a seat."""
    pi = lab.box(for_good=True)
    _add_radios(pi)
    _choose_a_country(pi)
    password, url = _read_both_codes(pi)
    sit = json.dumps({"do": "sit", "colour": "red", "name": "Zoe"})
    expect(browse(pi, url, sit, namespace="phone")["me"]["seat"] == 1, "the phone got no seat")
    pi.wait_for("Zoe")
    _expect_in_no_log(pi, password)
    pi.run("systemctl kill --signal SIGSTOP liftboy; systemctl kill --signal SIGKILL liftboy")
    pi.run("timeout 120 sh -c 'while iw dev wlan0 info | grep -q \"type AP\"; do sleep 0.2; done'")
    expect(f"P:{password};" in scan(pi, "WIFI:"), "the password changed with a restart")


def _ask_to_join(pi: Pi, url: str, password: str) -> None:
    login = json.dumps({"name": HOME_NAME, "password": password})
    answer = browse(pi, url, f"/owner/wifi/join {login}", namespace="phone")
    expect(answer["status"] == 200, f"the box answered {answer}")


def join_wifi(lab: Lab) -> None:
    """The owner gives a wrong password, then the right one; later that network goes away."""
    pi = lab.box(for_good=True)
    _add_radios(pi)
    _start_router(pi)
    _choose_a_country(pi)
    _password, url = _read_both_codes(pi)
    become_owner(pi, url, "phone")
    listed = json.loads(browse(pi, url, "/owner/wifi", namespace="phone")["text"])["networks"]
    expect([network["name"] for network in listed] == [HOME_NAME], f"the list is {listed}")

    _ask_to_join(pi, url, "not the password")
    pi.wait_for("wrong", BOOT_SECONDS)
    expect(not pi.run("ls /etc/NetworkManager/system-connections"), "the wrong one was kept")
    pi.press("ok")
    _password, url = _read_both_codes(pi)
    _ask_to_join(pi, url, HOME_PASSWORD)
    url = scan(pi, "http://192.168.77.")
    _phone_joins(pi, HOME_NAME, HOME_PASSWORD)
    expect(browse(pi, url, namespace="phone")["me"]["in"], "the new code lets nobody in")
    expect(pi.run("ls /etc/NetworkManager/system-connections"), "the network is not on the card")
    _expect_in_no_log(pi, HOME_PASSWORD.strip())

    pi.run("systemctl stop router-radio")
    scan(pi, "WIFI:")
    _start_radio(pi, "router", HOME_NAME, HOME_PASSWORD, "mode=2\nfrequency=2437")
    pi.press("back")  # while the codes show, the hotspot does not pause to look
    pi.run("timeout 600 sh -c 'until ip -4 address | grep -q 192.168.77; do sleep 2; done'")
    pi.run("test -e /etc/modprobe.d/liftboy-country.conf")
