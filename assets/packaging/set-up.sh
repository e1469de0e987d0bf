#!/bin/sh
# Sees to a compiler, pkg-config and the libraries that are named, by their pkg-config names.
# What is missing is installed with the system's package manager: at once for root, else after asking.
# After --check, it only says what is missing and what to run.
set -u

only_check=
if [ "${1:-}" = --check ]; then
    only_check=yes
    shift
fi

have() {
    command -v "$1" >/dev/null 2>&1
}

find_missing() {
    missing=
    compiler=${CC:-cc}
    have "${compiler%% *}" || missing=" compiler"
    have pkg-config || missing="$missing pkg-config"
    for library; do
        wanted=$library
        [ "$library" = ncursesw ] && wanted='ncursesw >= 6.1' # for alloc_pair
        sh "${0%/*}/pkg-config.sh" --exists "$wanted" 2>/dev/null || missing="$missing $library"
    done
}

package_for() {
    case $1:$2 in
    apt-get:compiler) echo gcc libc6-dev ;;
    apt-get:ncursesw) echo libncurses-dev ;;
    apt-get:pkg-config | brew:pkg-config) echo pkg-config ;;
    apt-get:libutf8proc) echo libutf8proc-dev ;;
    apt-get:*) echo "lib$2-dev" ;;
    *:compiler) echo gcc ;;
    *:pkg-config) echo pkgconf ;;
    dnf:ncursesw) echo ncurses-devel ;;
    dnf:jansson) echo jansson-devel ;;
    dnf:libutf8proc) echo utf8proc-devel ;;
    dnf:*) echo "lib$2-devel" ;;
    *:ncursesw) echo ncurses ;;
    brew:libutf8proc) echo utf8proc ;;
    *:vterm) echo libvterm ;;
    *) echo "$2" ;;
    esac
}

find_missing "$@"
[ -z "$missing" ] && exit 0
[ -n "$only_check" ] && exec >&2
echo "Paydirt needs:$missing"
case $missing in *ncursesw*) echo "(ncursesw must be 6.1 or later.)" ;; esac

manager=
for candidate in apt-get dnf pacman brew; do
    have "$candidate" && manager=$candidate && break
done
packages=
for need in $missing; do
    packages="$packages $(package_for "$manager" "$need")"
done
sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "
case $manager in
apt-get) command="${sudo}apt-get update; ${sudo}apt-get install -y --no-install-recommends$packages" ;;
dnf) command="${sudo}dnf install -y$packages" ;;
pacman) command="${sudo}pacman -S --needed --noconfirm$packages" ;;
brew) command="brew install$packages" ;;
*)
    echo "Install them, with their headers, and run make again." >&2
    exit 1
    ;;
esac
echo "    $command"
if [ -n "$only_check" ]; then
    echo "Run that command, then make again. Or let 'make run' or 'make test' do it."
    exit 1
fi

if [ -n "$sudo" ]; then
    answer=no
    if [ -t 0 ]; then
        printf 'Run that now? [Y/n] '
        read -r answer || answer=no
    fi
    case $answer in
    '' | [Yy]*) ;;
    *)
        echo "Nothing was installed. Run that command, then make again." >&2
        exit 1
        ;;
    esac
fi
DEBIAN_FRONTEND=noninteractive sh -c "$command"

find_missing "$@"
if [ -n "$missing" ]; then
    echo "Still missing:$missing. If it is installed, add the folder of its .pc file to PKG_CONFIG_PATH." >&2
    exit 1
fi
