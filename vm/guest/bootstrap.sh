#!/bin/bash
# The first process of a guest whose programs the host cannot run. Its root folder is in memory,
# with Debian's packages only unpacked. It configures them, and hands back a tar file.
set -euxo pipefail
export PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
ln -s /proc/self/fd /dev/fd

printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d # starts no service
chmod +x /usr/sbin/policy-rc.d
/var/lib/dpkg/info/base-passwd.preinst install # makes /etc/passwd, which all the others need
dpkg --configure --force-depends base-passwd base-files mawk
dpkg --configure --pending
bash /build/prepare.sh "$(</build/lgpio-version)"

rm /usr/sbin/policy-rc.d /init
: >/etc/machine-id
modprobe --all virtio_pci virtio_blk
tar --create --file /dev/vda --one-file-system --directory / .
sync
echo "The system is built."
systemctl poweroff --force --force
