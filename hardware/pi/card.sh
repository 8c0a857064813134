#!/bin/bash
# Installs what `liftboy card` has put on the boot partition, with install.sh.
# The card's first boot runs this with no argument, once. That sets up liftboy-card.service, which
# runs `card.sh install` at every boot until it has succeeded.
set -euo pipefail

ROOT=${LIFTBOY_TEST_ROOT:-}
BOOT=$ROOT/boot/firmware
BUNDLE=$BOOT/liftboy
LOG=$BOOT/liftboy-log.txt
UNIT=liftboy-card.service
HOME_FOLDER=$ROOT/opt/liftboy
CLOUD_INIT_SECONDS=600
# What `liftboy card` adds to cmdline.txt. Imager's own words start with another path.
OUR_WORDS=' systemd\.run=/boot/firmware/liftboy/.*systemd\.wants=kernel-command-line\.service'

# Copies the file $1 to $2, so that a power cut leaves the old file or the new one.
copy_whole() {
    mkdir -p "$(dirname "$2")"
    cat "$1" >"$2.new"
    sync "$2.new"
    mv -f "$2.new" "$2"
}

set_up_unit() {
    copy_whole "$BUNDLE/hardware/pi/$UNIT" "$ROOT/etc/systemd/system/$UNIT"
    systemctl --quiet enable $UNIT
    sync
    # Otherwise this is Imager's firstrun.sh, which restarts the Pi when it is done.
    if grep -q "$OUR_WORDS" "$BOOT/cmdline.txt"; then
        copy_whole <(sed "s|$OUR_WORDS||" "$BOOT/cmdline.txt") "$BOOT/cmdline.txt"
        sync
        systemctl --no-block start $UNIT
    fi
}

# install.sh switches cloud-init off, so it must have made Imager's user and Wi-Fi by then.
# It never finishes on a card with no user, which waits for a keyboard.
wait_for_cloud_init() {
    command -v cloud-init >/dev/null || return 0
    echo "Waiting for the settings from Raspberry Pi Imager."
    timeout $CLOUD_INIT_SECONDS cloud-init status --wait >/dev/null ||
        echo "cloud-init did not do everything, as is usual with no network. Going on."
}

take_choices() {
    local config=$ROOT/etc/liftboy.toml
    copy_whole "$BUNDLE/maker.pub" "$HOME_FOLDER/maker.pub"
    if [[ -f $BUNDLE/liftboy.toml ]] && ! diff "$BUNDLE/liftboy.toml" "$config" &>/dev/null; then
        if [[ -f $config ]]; then copy_whole "$config" "$config.before"; fi
        copy_whole "$BUNDLE/liftboy.toml" "$config"
    fi
    # Raspberry Pi OS keeps the radio off until a country is set, in both of these places.
    if grep -q 'cfg80211\.ieee80211_regdom=' "$BOOT/cmdline.txt"; then
        { rfkill unblock wifi && nmcli radio wifi on; } || echo "Warning: Wi-Fi is still off."
    fi
}

# A game that fails its check would fail it at every boot, so the box does without it.
add_games() {
    local wheel
    compgen -G "$BUNDLE/games/*.whl" >/dev/null || return 0
    mkdir -p "$HOME_FOLDER/libraries"
    cp "$BUNDLE"/wheels/*.whl "$HOME_FOLDER/libraries"
    rm "$HOME_FOLDER"/libraries/liftboy-*.whl
    for wheel in "$BUNDLE"/games/*.whl; do
        PIP_NO_INDEX=1 "$BASH" "$BUNDLE/hardware/pi/install.sh" --add-game "$wheel" ||
            echo "Warning: the game ${wheel##*/} is left out, for the reason above."
    done
}

end_of_attempt() {
    local status=$?
    ((status == 0)) || echo "The install failed. It is tried again at the next boot."
    sync
}

install_bundle() {
    exec >>"$LOG" 2>&1
    trap end_of_attempt EXIT
    printf '\n== %s: installing from the card\n' "$(date -u '+%F %R UTC')"
    sync "$LOG"
    wait_for_cloud_init
    take_choices
    # Imager's user has this number, and joins the box's groups as if they had used sudo.
    SUDO_USER=$(id -nu 1000 2>/dev/null || true) "$BASH" "$BUNDLE/hardware/pi/install.sh"
    add_games
    sync
    systemctl --quiet disable $UNIT
    rm -r "$ROOT/etc/systemd/system/$UNIT" "$BUNDLE"
    echo "Done. The Pi restarts by itself now."
    systemctl --no-block reboot
}

if [[ ${1:-} == install ]]; then install_bundle; else set_up_unit; fi
