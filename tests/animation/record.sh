#!/bin/bash
# Films the real game in an xterm with no display, on the save and the keys that rehearse.c finds.
# Usage: record.sh BUILD GIF. `make animation` calls this.
set -euo pipefail

build=$1 gif=$2
declare -ri columns=118 rows=39 frame_ms=100 most_bytes=1500000
font='DejaVu Sans Mono'

if [[ ${3:-} != --filming ]]; then
    declare -A package_of=([xvfb-run]=xvfb [xauth]=xauth [xterm]=xterm [xdotool]=xdotool [convert]=imagemagick
        [gifsicle]=gifsicle)
    declare -a missing=()
    for program in "${!package_of[@]}"; do
        command -v "$program" >/dev/null || missing+=("${package_of[$program]}")
    done
    [[ $(fc-list "$font" 2>/dev/null) ]] || missing+=(fontconfig fonts-dejavu-core)
    if ((${#missing[@]} > 0)); then
        echo "make animation needs more packages: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    rm -rf "$build/animation"
    mkdir -p "$build/animation"
    # With -fbdir the screen is a file, and a frame is a copy of it.
    exec xvfb-run -a -s "-screen 0 1000x700x24 -nocursor -fbdir $build/animation" bash "$0" "$@" --filming
fi

work=$build/animation
"$build/tests/animation/rehearse" "$work/save.json" >"$work/keys"

nights_won() {
    grep -o '"nights_won": *[0-9]*' "$work/save.json" || true
}

film() {
    local -i frame due=${EPOCHREALTIME//[.,]/} left
    for ((frame = 1000; ; frame++)); do
        cp "$work/Xvfb_screen0" "$work/$frame.xwd"
        [[ -e $work/cut ]] && return
        due+=$((frame_ms * 1000))
        left=$((due - ${EPOCHREALTIME//[.,]/}))
        ((left <= 0)) || sleep "${left}e-6"
    done
}

won_before=$(nights_won)
env -u NO_COLOR LC_ALL=C.UTF-8 xterm -tn xterm-256color -fa "$font" -fs 10 -bg '#121212' -fg '#d0d0d0' -b 8 -bw 0 \
    -geometry "${columns}x$rows+0+0" -e "$build/paydirt" --save "$work/save.json" &
declare -i terminal=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --class xterm)
size=$(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')
xdotool windowfocus "$window" sleep 2

film &
declare -i camera=$!
while read -r key seconds; do
    xdotool key --delay 0 "$key" sleep "$seconds"
done <"$work/keys"
touch "$work/cut"
wait "$camera"
xdotool key ctrl+c
wait "$terminal"
if [[ $(nights_won) == "$won_before" ]]; then
    echo "The game did not go as rehearsed. The frames are in $work." >&2
    exit 1
fi

# One palette for all keeps still pixels still. ImageMagick's usual limits do not hold every frame at once.
convert "$work"/*0.xwd -crop "$size+0+0" +repage -append +dither -colors 160 -unique-colors "$work/palette.png"
for frame in "$work"/*.xwd; do
    convert "$frame" -crop "$size+0+0" +repage +dither -remap "$work/palette.png" "${frame%.xwd}.gif"
    rm "$frame"
done
gifsicle -O3 --delay $((frame_ms / 10)) --loopcount "$work"/*.gif >"$work/all"
declare -i bytes
bytes=$(wc -c <"$work/all")
if ((bytes > most_bytes)); then
    echo "$work/all has $bytes bytes, which is over $most_bytes." >&2
    exit 1
fi
mv "$work/all" "$gif"
echo "$gif: $bytes bytes"
