#!/bin/sh
# Packs what `make deb` has installed into BUILD/deb/debian/paydirt.
# Usage: make-deb.sh BUILD VERSION
set -eu
umask 022

build=$1
version=$2
root=$build/deb/debian/paydirt
docs=$root/usr/share/doc/paydirt
maintainer="${DEBFULLNAME:-Paydirt developers} <${DEBEMAIL:-paydirt@example.org}>"

if ! command -v dpkg-shlibdeps >/dev/null 2>&1; then
    echo "make deb needs dpkg-dev: apt-get install dpkg-dev" >&2
    exit 1
fi

strip --remove-section=.comment --remove-section=.note "$root/usr/games/paydirt"
gzip -9n "$root/usr/share/man/man6/paydirt.6"
install -d "$root/DEBIAN" "$docs" "$root/usr/bin" "$root/usr/share/lintian/overrides"
install -m 644 docs/*.md assets/packaging/copyright "$docs"
gzip -9n >"$docs/changelog.gz" <<END
paydirt ($version) unstable; urgency=medium

  * Paydirt $version.

 -- $maintainer  $(date -uR -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

ln -s ../games/paydirt "$root/usr/bin/paydirt"
cat >"$root/usr/share/lintian/overrides/paydirt" <<END
# Scripts call /usr/bin/paydirt, and /usr/games is not in the PATH of root or cron.
paydirt: package-section-games-but-has-usr-bin
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

# dpkg-shlibdeps works only beside a debian/control, though it needs nothing from it.
: >"$build/deb/debian/control"
depends=$(cd "$build/deb" && dpkg-shlibdeps -O debian/paydirt/usr/games/paydirt)

cat >"$root/DEBIAN/control" <<END
Package: paydirt
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: idle mining game for the terminal
 One pick, one claim, and the centre of the Earth below. Paydirt lives in a
 terminal pane, costs next to nothing to leave open, and pays the same while
 it is closed.
END
dpkg-deb --root-owner-group --build "$root" "$build"
