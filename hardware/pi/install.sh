#!/bin/bash
# Installs, upgrades or removes liftboy, or a further game, on Raspberry Pi OS. See docs/pi.md.
set -euo pipefail
umask 022

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
# liftboy's source, or a bundle: the wheels that `liftboy card` and `liftboy make-update` gather.
SOURCE=$(cd "$HERE/../.." && pwd -P)
# shellcheck source=hardware/pi/boot.sh
source "$HERE/boot.sh"

# The tests set this to a made-up root folder, and put fake system commands on the PATH.
ROOT=${LIFTBOY_TEST_ROOT:-}
HOME_FOLDER=$ROOT/opt/liftboy
CURRENT=$HOME_FOLDER/current
PREVIOUS=$HOME_FOLDER/previous # links to the release that works, while a new one is on trial
# The wheels of the added games. It is a link into `wheels`, so that it changes in one step.
GAMES=$HOME_FOLDER/games
LIBRARIES=$HOME_FOLDER/libraries # wheels that came with a card's games, for use with no network
STORE=$ROOT/var/lib/liftboy
UPDATES=$ROOT/var/spool/liftboy
UNITS=$ROOT/etc/systemd/system
UNIT=$UNITS/liftboy.service
RULE=$ROOT/etc/polkit-1/rules.d/50-liftboy.rules
MODULES=$ROOT/etc/modules-load.d/liftboy.conf
COMMAND=$ROOT/usr/local/bin/liftboy
LAST_ACT=$ROOT/usr/lib/systemd/system-shutdown/liftboy.shutdown
NO_CLOUD_INIT=$ROOT/etc/cloud/cloud-init.disabled
NO_CLOUD_INIT_TEXT="# Made by liftboy's install.sh, since cloud-init delays every boot."
REBOOT_DUE=$ROOT/run/liftboy-reboot-due # /run is emptied by that reboot

# lgpio, spidev and evdev have no wheels for the Pi, so they come from the OS. Raspberry Pi OS Lite
# has the first list. The box plays without the second, so a bundle leaves that for later.
PACKAGES=(python3-venv python3-lgpio openssh-client)
LATER_PACKAGES=(python3-spidev python3-evdev i2c-tools polkitd)
LATER_PACKAGES+=(espeak-ng alsa-utils) # for the voice
LATER_PACKAGES+=(dnsmasq-base iw rfkill) # for the hotspot
# What runs as root for the box: its updates, the later packages, and the Wi-Fi's country.
ROOT_UNITS=(liftboy-update.{path,service} liftboy-packages.{timer,service} liftboy-country@.service)
DEVICE_GROUPS=(gpio i2c spi dialout input audio)
PORT_RIVALS=(serial-getty@ttyAMA0.service hciuart.service)

dry_run=false
task=upgrade # in a message that says what failed
# What `recover` has to undo if the script stops early.
unfinished_release=""
working_release=""
unfinished_games=""
working_games=""
store_copy=""

usage() {
    cat <<'END'
usage: sudo hardware/pi/install.sh [--dry-run] [OPTION]

Installs liftboy from this folder, or upgrades to it. Games, players and tags are kept.

  --add-game PATH      check and add the game in a folder or a wheel, or another version of it
  --remove-game NAME   remove an added game, and keep the games of it that were played
  --list-games         list the added games (needs no sudo)
  --packages           install the OS packages that a card or an update left for later
  --dry-run            say what would be done, and change nothing (needs no sudo)
  --uninstall          remove the program, the added games, the service and the boot settings
END
}

refuse() {
    echo "install.sh: $*" >&2
    exit 2
}

# Every change to the system goes through `run` or `put`, which is what makes a dry run dry.
run() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

# Makes $3 the text of the file $2, with the mode $1 if one is given (the boot folder has none).
# A power cut leaves the old file or the new one.
put() {
    local mode=$1 path=$2 text=$3
    if holds "$path" "$text"; then return; fi
    if $dry_run; then
        echo "would write: $path"
        if [[ -f $path ]]; then diff "$path" - <<<"$text" | grep '^[<>]' || true; fi
        return
    fi
    mkdir -p "$(dirname "$path")"
    printf '%s\n' "$text" >"$path.new"
    [[ -z $mode ]] || chmod "$mode" "$path.new"
    sync "$path.new"
    mv -f "$path.new" "$path"
}

holds() {
    [[ -f $1 && $(<"$1") == "$2" ]]
}

# Points the link $1 at $2 in one step.
link() {
    run ln -sfn "$2" "$1.new"
    run mv -fT "$1.new" "$1"
}

put_boot_file() {
    if holds "$1" "$2"; then return; fi
    run touch "$REBOOT_DUE"
    put "" "$1" "$2"
}

find_the_pi() {
    local named=$ROOT/proc/device-tree/model
    MODEL=$([[ ! -r $named ]] || tr -d '\0' <"$named")
    [[ $MODEL == "Raspberry Pi"* ]] ||
        refuse "this is not a Raspberry Pi. To try the box here, run: python3 run.py"
    uart_settings "$MODEL" >/dev/null ||
        refuse "liftboy needs a Pi Zero 2 W, 3, 4 or 5, and this is a $MODEL"

    CONFIG=$ROOT/boot/firmware/config.txt
    CMDLINE=$ROOT/boot/firmware/cmdline.txt
    [[ -f $CONFIG && -f $CMDLINE ]] ||
        refuse "there is no config.txt and cmdline.txt in /boot/firmware." \
            "liftboy needs Raspberry Pi OS Bookworm or later"
    block_is_whole "$CONFIG" ||
        refuse "$CONFIG has only one of the lines 'liftboy: begin' and 'liftboy: end'." \
            "Delete that line and liftboy's settings beside it, then try again"
}

is_bundle() {
    [[ -f $SOURCE/release.json ]]
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]})); then
        echo "Installing ${missing[*]}"
        run dpkg --configure --pending # the plug may have been pulled on an earlier attempt
        run apt-get update
        run apt-get install --yes --no-install-recommends "${missing[@]}"
    fi
}

make_accounts() {
    local group
    for group in liftboy "${DEVICE_GROUPS[@]}"; do
        getent group "$group" >/dev/null || run groupadd --system "$group"
    done
    if ! getent passwd liftboy >/dev/null; then
        run useradd --system --gid liftboy --home-dir /var/lib/liftboy --no-create-home \
            --shell /usr/sbin/nologin liftboy
    fi
    if [[ ${SUDO_USER:-root} != root ]]; then
        for group in liftboy "${DEVICE_GROUPS[@]}"; do
            run usermod --append --groups "$group" "$SUDO_USER"
        done
    fi
    if [[ ! -d $STORE ]]; then
        run mkdir -p "$STORE"
        run chown liftboy:liftboy "$STORE"
        run chmod 2770 "$STORE"
    fi
    # The service may write in the inbox, and nowhere else in there.
    run mkdir -p "$UPDATES/inbox"
    run chown liftboy:liftboy "$UPDATES/inbox"
}

# The service's user is hemmed in by its unit. The account that people log in to is not.
refuse_a_login_named_liftboy() {
    local account
    account=$(getent passwd liftboy) || return 0
    [[ $account == */nologin ]] ||
        refuse "the name 'liftboy' is needed for the service, and a login has it." \
            "Write the card again with another user name"
}

# Changes with the source, and with the OS's Python, which a venv cannot outlive.
fingerprint() {
    local parts=(pyproject.toml firmware_py sim)
    if is_bundle; then parts=(release.json wheels); fi
    {
        python3 --version
        (cd "$SOURCE" && find "${parts[@]}" hardware/pi \
            -name __pycache__ -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum)
    } | sha256sum
}

release_runs() {
    "$1/bin/liftboy" run --help >/dev/null && "$1/bin/python" -I -c "import gpiozero, luma.oled, serial"
}

# Does one of the jobs of games.py in the release $1.
games_py() {
    if [[ -d $LIBRARIES ]]; then local -x PIP_FIND_LINKS="$LIBRARIES ${PIP_FIND_LINKS:-}"; fi
    "$1/bin/python" -I "$1/hardware/pi/games.py" "${@:2}"
}

has_games() {
    compgen -G "$GAMES/*.whl" >/dev/null
}

new_release() {
    echo "$HOME_FOLDER/releases/$(date -u +%Y%m%d-%H%M%S)-$$"
}

# Builds the release $1 beside the one in use.
build_release() {
    local wanted=("$SOURCE")
    if is_bundle; then wanted=(--no-index --find-links "$SOURCE/wheels" "$SOURCE"/wheels/liftboy-*.whl); fi
    echo "Installing liftboy and its libraries. This takes a few minutes."
    unfinished_release=$1
    run mkdir -p "$1/hardware"
    run python3 -m venv --system-site-packages "$1"
    # --ignore-installed: borrow nothing from the OS that an OS upgrade could take away.
    run "$1/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check \
        --only-binary :all: --ignore-installed --no-warn-conflicts "${wanted[@]}"
    run cp -R "$HERE" "$1/hardware/pi"
    run chmod +x "$1/hardware/pi/install.sh" # a bundle keeps no modes
    if is_bundle; then run cp "$SOURCE/release.json" "$1"; fi
    if has_games; then run games_py "$1" install-all "$GAMES"; fi
    run release_runs "$1"
    put 644 "$1/fingerprint" "$(fingerprint)"
    run sync --file-system "$1"
}

# Makes $1 a copy of the release in use. That needs neither the source nor a network.
copy_release() {
    local original
    original=$(readlink -f "$CURRENT")
    unfinished_release=$1
    run cp -a "$original" "$1"
    # A venv's commands name their own folder.
    run find "$1/bin" -type f -exec sed -i "s|/releases/${original##*/}|/releases/${1##*/}|g" {} +
}

# SPI takes GPIO 7 to 11, which another box may use for buttons, so it is on only where needed.
uses_spi() {
    [[ -f $ROOT/etc/liftboy.toml ]] && tr -d '\0' <"$ROOT/etc/liftboy.toml" |
        grep -Ei '^[^#]*\b(kind|bus)\W*=\W*(rc522|spi)\b' >/dev/null
}

# Adds SPI to our block of the config.txt on standard input, before any overlay of ours.
with_spi() {
    sed '/^# liftboy: begin/,$ s/^dtparam=i2c_arm=on$/&\ndtparam=spi=on/'
}

set_up_boot() {
    local consoles config cmdline
    consoles=$(original_consoles "$CONFIG" "$CMDLINE")
    config=$(config_with_block "$CONFIG" "$MODEL" "$consoles")
    if uses_spi; then config=$(with_spi <<<"$config"); fi
    put_boot_file "$CONFIG" "$config"
    consoles=$(consoles_in "$CMDLINE")
    if [[ -z $consoles || -n $(serial_among "$consoles") ]]; then
        cmdline=$(cmdline_without_serial "$CMDLINE")
        put_boot_file "$CMDLINE" "$cmdline"
    fi
    put 644 "$MODULES" "i2c-dev"
    run systemctl --quiet mask "${PORT_RIVALS[@]}"
    # On Trixie it sets the card up at the first boot, and then runs again before every other.
    if [[ -d ${NO_CLOUD_INIT%/*} && ! -e $NO_CLOUD_INIT ]]; then
        put 644 "$NO_CLOUD_INIT" "$NO_CLOUD_INIT_TEXT"
    fi
}

# Only a warning, since the maker may be about to move the box's pins in /etc/liftboy.toml.
warn_of_overlays() {
    "$CURRENT/bin/python" -I -m liftboy.devices.overlays "$ROOT/" || true
}

remove_root_units() {
    local unit
    for unit in "${ROOT_UNITS[@]}"; do
        [[ -f $UNITS/$unit ]] || continue
        [[ $unit == *.service ]] || run systemctl --quiet stop "$unit"
        run systemctl --quiet disable "$unit"
        run rm "$UNITS/$unit"
    done
}

# Takes the units from the folder $1. Early releases have none.
set_up_root_units() {
    local unit
    if [[ ! -f $1/${ROOT_UNITS[0]} ]]; then
        remove_root_units
        return
    fi
    for unit in "${ROOT_UNITS[@]}"; do put 644 "$UNITS/$unit" "$(<"$1/$unit")"; done
    run systemctl --quiet --no-reload enable liftboy-update.{path,service} liftboy-packages.timer
    run systemctl --quiet start liftboy-update.path liftboy-packages.timer
}

# Makes $1 the release in use, with the system files from the folder $2.
switch_to() {
    put 644 "$UNIT" "$(<"$2/liftboy.service")"
    put 644 "$RULE" "$(<"$2/50-liftboy.rules")"
    put 755 "$COMMAND" "$(<"$2/liftboy")"
    if [[ -f $2/liftboy.shutdown ]]; then
        put 755 "$LAST_ACT" "$(<"$2/liftboy.shutdown")"
    else # back to the first release, which has none
        run rm -f "$LAST_ACT"
    fi
    link "$CURRENT" "releases/${1##*/}"
    set_up_root_units "$2"
    run systemctl daemon-reload
    run systemctl --quiet enable liftboy.service
}

# The unit is Type=notify, so this succeeds only once the box has said that it is ready.
start_box() {
    run systemctl start liftboy.service
}

# Replaces a release that works by $1, as `switch_to` does, but so that `recover` can go back.
upgrade_to() {
    working_release=$(readlink -f "$CURRENT")
    run systemctl stop liftboy.service
    # The new release may convert the store, and the old one would then refuse it.
    local copy=$STORE.before-${1##*/}
    run cp -a "$STORE" "$copy.new"
    # Or else a power cut soon after going back to this copy would find its files empty.
    run sync --file-system "$copy.new"
    run mv -T "$copy.new" "$copy"
    store_copy=$copy
    link "$PREVIOUS" "releases/${working_release##*/}"
    switch_to "$1" "$2"
    try_the_new_release
}

try_the_new_release() {
    start_box
    working_release="" unfinished_release="" unfinished_games=""
    run rm -rf "$PREVIOUS" "$store_copy"
}

# A power cut gives `recover` no chance to run, and may leave the box on a release that cannot start.
finish_an_interrupted_upgrade() {
    if [[ ! -d $PREVIOUS || $PREVIOUS -ef $CURRENT ]]; then
        run rm -f "$PREVIOUS"
        return
    fi
    working_release=$(readlink -f "$PREVIOUS")
    unfinished_release=$(readlink -f "$CURRENT")
    local copy=$STORE.before-${unfinished_release##*/}
    if [[ -d $copy ]]; then store_copy=$copy; fi
    try_the_new_release
    store_copy=""
}

# Moves the box to the release $1, with the system files from $2, and deletes the other releases.
put_in_use() {
    local old
    if [[ -n $unfinished_release && -f $UNIT && -e $CURRENT ]] && start_box 2>/dev/null; then
        upgrade_to "$1" "$2"
    else
        switch_to "$1" "$2"
        unfinished_release="" unfinished_games=""
    fi
    for old in "$HOME_FOLDER"/releases/*; do
        if [[ -d $old && ! $old -ef $1 ]]; then run rm -rf "$old"; fi
    done
    for old in "$HOME_FOLDER"/wheels/*; do
        if [[ -d $old && ! $old -ef $GAMES ]]; then run rm -rf "$old"; fi
    done
}

recover() {
    local status=$?
    if ((status == 0)) || $dry_run; then return; fi
    set +e
    trap '' HUP INT TERM PIPE
    rm -f {"$UNIT","$RULE","$MODULES","$COMMAND","$LAST_ACT","$NO_CLOUD_INIT"}.new
    rm -f "$UNITS"/liftboy-*.new {"$CONFIG","$CMDLINE","$CURRENT","$PREVIOUS","$GAMES"}.new
    if [[ -n $working_release ]]; then
        systemctl stop liftboy.service
        if [[ -n $store_copy ]] && ! diff -r "$store_copy" "$STORE" >/dev/null; then
            mv -T "$STORE" "$STORE.failed-${unfinished_release##*/}" && mv -T "$store_copy" "$STORE"
        elif [[ -n $store_copy ]]; then
            rm -rf "$store_copy"
        fi
        rm -rf "$STORE.before-${unfinished_release##*/}.new"
        switch_to "$working_release" "$working_release/hardware/pi"
        rm -f "$PREVIOUS"
        sync --file-system "$STORE"
        start_box
    fi
    if [[ -n $unfinished_release && ! $unfinished_release -ef $CURRENT ]]; then
        if [[ -n $unfinished_games ]]; then
            if [[ -n $working_games ]]; then link "$GAMES" "$working_games"; else rm -f "$GAMES"; fi
            rm -rf "$unfinished_games"
        fi
        rm -rf "$unfinished_release"
    fi
    if [[ -n $working_release ]]; then
        echo "install.sh: the $task failed, so the box is back on the release that it had." \
            "If the new one would not start, 'journalctl -u liftboy' says why" >&2
    else
        echo "install.sh: stopped at the error above. Nothing was lost: mend it, and run this again" >&2
    fi
    exit 1
}

# Ends a job that has done $1, as in "Installed".
report() {
    if $dry_run; then
        echo "That was a dry run: nothing has changed."
    elif [[ -e $REBOOT_DUE ]]; then
        echo "$1. Now run 'sudo reboot', and the box starts by itself."
    elif start_box; then
        echo "$1, and the box is running."
    else
        echo "$1, but the box does not start. Run 'liftboy doctor' to find out why."
    fi
}

install_box() {
    local release
    finish_an_interrupted_upgrade
    if is_bundle; then
        install_packages "${PACKAGES[@]}"
    else
        install_packages "${PACKAGES[@]}" "${LATER_PACKAGES[@]}"
    fi
    make_accounts

    if holds "$CURRENT/fingerprint" "$(fingerprint)" && release_runs "$CURRENT"; then
        echo "This release is installed already."
        release=$(readlink -f "$CURRENT")
    else
        release=$(new_release)
        build_release "$release"
    fi
    set_up_boot
    put_in_use "$release" "$HERE"
    $dry_run || warn_of_overlays
    report Installed
}

install_later_packages() {
    install_packages "${LATER_PACKAGES[@]}"
    run systemctl --quiet disable --now liftboy-packages.timer
}

# Adds or removes ($1) the game $2 in copies of the release and the wheels, then upgrades to those.
change_games() {
    local release system_files
    finish_an_interrupted_upgrade
    task="change of games"
    release=$(new_release)
    system_files=$(readlink -f "$CURRENT/hardware/pi")
    copy_release "$release"
    working_games=$(readlink "$GAMES" || true)
    unfinished_games=$HOME_FOLDER/wheels/${release##*/}
    run mkdir -p "$unfinished_games"
    if has_games; then run cp "$GAMES"/*.whl "$unfinished_games"; fi
    run games_py "$release" "$1" "$unfinished_games" "$2"
    run release_runs "$release"
    run sync --file-system "$release"
    link "$GAMES" "wheels/${release##*/}"
    put_in_use "$release" "$system_files"
}

add_game() {
    change_games add "$1"
    report Added
}

remove_game() {
    change_games remove "$1"
    echo "The games of it that were played are kept, and come back if you add it again."
    report Removed
}

refuse_a_box_that_takes_no_games() {
    if [[ ! -f $CURRENT/hardware/pi/games.py ]] ||
        ! "$CURRENT/bin/python" -I -c "import liftboy" 2>/dev/null; then
        refuse "install or upgrade the box first: run install.sh in liftboy's source, with no option"
    fi
}

refuse_what_is_no_package() {
    [[ -e $1 ]] || refuse "there is no folder or file '$1'"
    [[ -f $1/pyproject.toml || -f $1/setup.py || (-f $1 && $1 == *.whl) ]] ||
        refuse "'$1' is not a game's package. Give the folder with its pyproject.toml, or a .whl file"
}

uninstall_box() {
    local consoles config cmdline
    if has_games; then echo "The added games go too: $(cd "$GAMES" && echo *.whl)"; fi
    if [[ -f $UNIT ]]; then run systemctl --quiet disable --now liftboy.service; fi
    if grep -qF "$BLOCK_BEGIN" "$CONFIG"; then
        consoles=$(original_consoles "$CONFIG" "$CMDLINE")
        if [[ $consoles != "$(consoles_in "$CMDLINE")" ]]; then
            cmdline=$(cmdline_with_consoles "$CMDLINE" "$consoles")
            put_boot_file "$CMDLINE" "$cmdline"
        fi
        config=$(config_without_block "$CONFIG")
        put_boot_file "$CONFIG" "$config"
        run systemctl --quiet unmask "${PORT_RIVALS[@]}"
    fi
    if holds "$NO_CLOUD_INIT" "$NO_CLOUD_INIT_TEXT"; then run rm "$NO_CLOUD_INIT"; fi
    remove_root_units
    run rm -f "$UNIT" "$RULE" "$MODULES" "$COMMAND" "$LAST_ACT"
    run rm -rf "$HOME_FOLDER" "$UPDATES"
    run systemctl daemon-reload
    if $dry_run; then
        echo "That was a dry run: nothing has changed."
    else
        echo "Removed. The boot settings go back at the next reboot."
        echo "Kept: the games in /var/lib/liftboy, the user that owns them, and /etc/liftboy.toml."
    fi
}

main() {
    local option="" game=""
    while (($#)); do
        case $1 in
        --dry-run) dry_run=true ;;
        --add-game=* | --remove-game=*) set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}" ;;
        --add-game | --remove-game | --list-games | --packages | --uninstall)
            [[ -z $option ]] || refuse "$1 cannot follow $option. Do one thing at a time"
            option=$1
            if [[ $option == *-game ]]; then
                [[ ${2:--} != -* ]] || refuse "$option must be followed by the game. See --help"
                game=$2
                shift
            fi
            ;;
        -h | --help) usage && return ;;
        *)
            refuse "there is no option '$1'; there are --add-game, --remove-game, --list-games," \
                "--packages, --dry-run and --uninstall"
            ;;
        esac
        shift
    done
    find_the_pi
    if [[ $option == *-game* ]]; then refuse_a_box_that_takes_no_games; fi
    case $option in
    --add-game) refuse_what_is_no_package "$game" ;;
    --remove-game) games_py "$CURRENT" find "$GAMES" "$game" || exit 2 ;;
    --list-games) games_py "$CURRENT" list "$GAMES"; return ;;
    "")
        [[ -f $SOURCE/pyproject.toml ]] || is_bundle ||
            refuse "$SOURCE is not a copy of liftboy's source. Run hardware/pi/install.sh in one"
        refuse_a_login_named_liftboy
        ;;
    esac
    $dry_run || [[ $(id -u) == 0 ]] || refuse "this changes the system, so run it with sudo"
    if [[ $option == --packages ]]; then # apt has its own lock, and must not hold up an update
        install_later_packages
        return
    fi
    if ! $dry_run; then
        exec 9>"$ROOT/run/liftboy-install.lock"
        flock --nonblock 9 || refuse "another install.sh is running. Wait for it to finish"
    fi
    trap recover EXIT
    trap 'exit 1' HUP INT TERM
    case $option in
    --add-game) add_game "$game" ;;
    --remove-game) remove_game "$game" ;;
    --uninstall) uninstall_box ;;
    "") install_box ;;
    esac
}

main "$@"
