# Drives the real game in a real window with xdotool. Source it, with BIN naming the folder of sig and sig-cli.
# Widgets and holes are found by name through the probe (src/game/app/probe.h), and then really clicked.
# shellcheck shell=bash disable=SC2034,SC2012 # its callers read its variables, and Sig names its files plainly

fail() {
    echo "FAILED: $*" >&2
    head -8 "$SIG_PROBE" "$SCRATCH/sig.log" >&2
    exit 1
}

# Makes a scratch home and a display of its own, both gone when the script ends.
start_display() {
    SCRATCH=$(mktemp -d)
    trap stop_everything EXIT
    mkfifo "$SCRATCH/display"
    Xvfb -displayfd 3 -screen 0 "${1:-1920x1080}x24" -nolisten tcp -noreset 3>"$SCRATCH/display" 2>/dev/null &
    XVFB_PID=$!
    read -r number <"$SCRATCH/display"
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER LC_ALL LC_MESSAGES
    export DISPLAY=:$number HOME=$SCRATCH SIG_PROBE=$SCRATCH/probe SDL_AUDIODRIVER=dummy LANGUAGE=en LANG=C.UTF-8
    export XDG_DATA_HOME=$SCRATCH/data XDG_CONFIG_HOME=$SCRATCH/config XDG_CACHE_HOME=$SCRATCH/cache
    export SDL_MOUSE_DOUBLE_CLICK_TIME=0 # however fast a test clicks, it does not double click
    export DBUS_SESSION_BUS_ADDRESS=disabled:
}

stop_everything() {
    kill -9 "${SIG_PID:-}" 2>/dev/null
    kill "$XVFB_PID"
    wait 2>/dev/null
    rm -rf "$SCRATCH"
}

# Reads the probe into SCENE, INPUTS, BUSY, FOCUS, SIZE, NOTICES and SPOTS[id]="x y w h".
look() {
    local kind name rest
    declare -gA SPOTS=()
    NOTICES='' SCENE='' INPUTS=-1 BUSY=1
    [ -f "$SIG_PROBE" ] || return 0
    while read -r kind name rest; do
        case $kind in
        scene) SCENE=$name ;;
        inputs) INPUTS=$name ;;
        busy) BUSY=$name ;;
        focus) FOCUS=$name ;;
        size) SIZE=$name ;;
        notice) NOTICES+="$name $rest"$'\n' ;;
        spot) SPOTS[$name]=$rest ;;
        *) NOTICES+="$kind $name $rest"$'\n' ;;
        esac
    done <"$SIG_PROBE"
}

# await COMMAND...: looks until the command succeeds. The limit only ends a hang.
await() {
    local limit=$((SECONDS + ${PATIENCE:-120}))
    until look && "$@"; do
        kill -0 "$SIG_PID" 2>/dev/null || fail "the game ended while waiting for: $*"
        ((SECONDS < limit)) || fail "waited in vain for: $*"
        sleep 0.01
    done
}

in_scene() { [ "$SCENE" = "$1" ]; }
shows() { [ -n "${SPOTS[$1]:-}" ]; }
at_rest() { [ "$BUSY" = 0 ]; }
has_size() { [ "$SIZE" = "$1" ]; }
notices() { [[ $NOTICES == *"$1"* ]]; }
heard_more_than() { ((INPUTS > $1)); }

launch() {
    rm -f "$SIG_PROBE"
    "$BIN/sig" "$@" >"$SCRATCH/sig.log" 2>&1 &
    SIG_PID=$!
    await at_rest
    WINDOW=$(xdotool search --onlyvisible --name '^Sig$' | tail -1)
    xdotool windowmove "$WINDOW" 0 0 windowfocus "$WINDOW"
}

# Ends the game as the window's close button does. It must exit cleanly, so sanitizer reports fail the test.
quit() {
    kill "$SIG_PID"
    wait "$SIG_PID" || fail "the game exited with status $?"
    SIG_PID=
}

crash() {
    kill -9 "$SIG_PID"
    wait "$SIG_PID" 2>/dev/null || true
    SIG_PID=
}

resize() {
    xdotool windowsize "$WINDOW" "$1" "$2" windowmove "$WINDOW" 0 0
    await has_size "$1x$2"
    await at_rest
}

# Runs xdotool, and waits until the game has drawn a frame after it.
send() {
    look
    local before=$INPUTS
    xdotool "$@"
    await heard_more_than "$before"
}

place() {
    await shows "$1"
    read -r X Y _ <<<"${SPOTS[$1]}"
}

click() { place "$1" && send mousemove --window "$WINDOW" "$X" "$Y" click 1; }
point() { place "$1" && xdotool mousemove --window "$WINDOW" "$X" "$Y"; }
press() { for key in "$@"; do send key "$key"; done; }
write() { xdotool type --delay 100 "$1" && sleep 0.2 && await at_rest; }

drag() {
    place "$2"
    local x=$X y=$Y
    place "$1"
    send mousemove --window "$WINDOW" "$X" "$Y" mousedown 1 mousemove --window "$WINDOW" $(((X + x) / 2)) $(((Y + y) / 2)) \
        mousemove --window "$WINDOW" "$x" "$y" mouseup 1
}

newest_game() { ls -t "$XDG_DATA_HOME"/sig/games/*.siggame | head -1; }
# replay FILTER: a jq filter on what sig-cli makes of the game saved last.
replay() { "$BIN/sig-cli" replay "$(newest_game)" --json | jq -r "$1"; }

expect() {
    [ "$1" = "$2" ] || fail "$3: expected '$2' but got '$1'"
}

# Plays the game on screen to its end by mouse. The choices come from sig-cli's reading of the saved game, so
# the window, the file and the command line must agree at every step.
play_to_the_end() {
    local status action turn=0
    while await at_rest && in_scene play; do
        status=throw action='' # nothing is saved before the first throw
        [ -z "$(newest_game 2>/dev/null)" ] || read -r status action < <(replay '"\(.status) \(.legal[-1] // "")"')
        case "$status $action" in
        throw*) if shows card.done; then click card.done; else click sticks; fi ;;
        "choose move"*)
            action=${action#move }
            if shows "end.${action#*-}"; then
                click "hole.${action#*-}"
            elif ((turn++ % 2)); then
                drag "hole.${action%-*}" "hole.${action#*-}"
            else
                click "hole.${action%-*}"
                click "hole.${action#*-}"
            fi
            ;;
        "choose split"*)
            action=${action#split }
            click "hole.${action%-*}" && click "split.${action#*-}"
            ;;
        "choose remove"* | "choose target"*) click "rival.${action#* }" ;;
        "choose pick"*) if shows choice.1; then click choice.1; else click "option.${action#pick }"; fi ;;
        *) await in_scene result ;;
        esac
    done
    expect "$SCENE" result "the scene after the last action"
}
