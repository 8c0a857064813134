#!/bin/bash
# Turns a fresh Debian into something like Raspberry Pi OS Lite. It runs inside the
# guest's root folder, with header.c and lgpio's source in /build.
set -euo pipefail
cd /build
kernel=$(basename /usr/lib/modules/*)

echo "obj-m := header.o" >Kbuild
make --silent -C "/usr/lib/modules/$kernel/build" M=/build modules
install -D header.ko "/usr/lib/modules/$kernel/extra/header.ko"
depmod "$kernel"
mktirfs -o /boot/initrd -m no -M no --include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4 "$kernel"
cp "/boot/vmlinuz-$kernel" /boot/kernel

# Raspberry Pi OS has python3-lgpio. Debian does not.
tar -xf lgpio-*.tar.gz
(cd lgpio-*/ && PYPI=1 python3 setup.py --quiet build --build-lib ../package/usr/lib/python3/dist-packages)
mkdir -p package/DEBIAN
cat >package/DEBIAN/control <<END
Package: python3-lgpio
Version: $1
Architecture: $(dpkg --print-architecture)
Maintainer: liftboy
Description: lgpio, built from its source for the virtual machine
END
dpkg-deb --build package python3-lgpio.deb
dpkg --install python3-lgpio.deb

for group in gpio i2c spi; do groupadd --force --system $group; done
useradd --create-home --shell /bin/bash maker

# Nothing here needs these, and each slows an emulated boot or wakes up in a measurement.
systemctl mask serial-getty@ttyS0.service getty-static.service e2scrub_reap.service \
    apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer
cd /
rm -rf /build /usr/src/linux-headers-*
