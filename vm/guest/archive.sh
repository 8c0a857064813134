#!/bin/bash
# A hook of mmdebstrap's, on the host: `archive.sh ROOT PACKAGE...`. It puts those packages, and
# all that they need and the guest lacks, in an apt archive inside the guest, which has no network.
set -euo pipefail
archive=$1/srv/packages
mkdir -p "$archive/partial"
APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install --yes --download-only \
    -o "Dir::Cache::Archives=$archive" -o APT::Sandbox::User=root "${@:2}"
cd "$archive"
rm -r partial lock
for deb in *.deb; do
    name=${deb//%/-} # apt would take a % for the start of an escape
    [[ $name == "$deb" ]] || mv "$deb" "$name"
    dpkg-deb --field "$name"
    echo "Filename: ./$name"
    echo "Size: $(stat --format %s "$name")"
    echo "SHA256: $(sha256sum <"$name" | cut -d ' ' -f 1)"
    echo
done >Packages
