#!/bin/bash
# A hook of mmdebstrap's, on the host: `register.sh ROOT`. It notes the packages that were extracted
# there as unpacked, so that the guest's dpkg need only configure them. Unpacking them in software
# emulation would take several times as long as all the rest.
set -euo pipefail
database=$1/var/lib/dpkg
mkdir -p "$database"/{info,updates,triggers,alternatives}
echo 1 >"$database/info/format"
for deb in "$1"/var/cache/apt/archives/*.deb; do
    name=$(dpkg-deb --field "$deb" Package)
    if [[ $(dpkg-deb --field "$deb" Multi-Arch) == same ]]; then
        name+=:$(dpkg-deb --field "$deb" Architecture)
    fi
    dpkg-deb --ctrl-tarfile "$deb" |
        tar --extract --directory "$database/info" --exclude ./control --exclude ./triggers \
            --transform "s|^\./\(.\)|$name.\1|"
    dpkg-deb --fsys-tarfile "$deb" | tar --list |
        sed 's|^\./$|/.|; s|^\./|/|; s|/$||' >"$database/info/$name.list"
    dpkg-deb --field "$deb"
    printf 'Status: install ok unpacked\n\n'
done >"$database/status"
rm "$1"/var/cache/apt/archives/*.deb
