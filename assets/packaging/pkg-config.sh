#!/bin/sh
# pkg-config, which also finds Homebrew's ncurses. That one is keg-only, and macOS's own is too old.
for prefix in "${HOMEBREW_PREFIX:-/opt/homebrew}" /usr/local; do
    if [ -d "$prefix/opt/ncurses/lib/pkgconfig" ]; then
        export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/opt/ncurses/lib/pkgconfig"
    fi
done
exec pkg-config "$@"
