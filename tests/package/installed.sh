#!/usr/bin/env bash
# installed.sh PREFIX: the tree installed there is whole and valid, and plays from outside the checkout.
root=$(readlink -f "$(dirname "$0")/../..")
prefix=$1
BIN=$prefix/bin
# shellcheck source=/dev/null
source "$root/tests/window/driver.sh"
start_display
cp "$root/tests/data/v1/rows.siggame" "$SCRATCH"
cd "$SCRATCH" || exit 1

differences=$(diff -rq -x desktop -x translations "$root/assets" "$prefix/share/sig") || fail "$differences"
[ ! -e "$prefix/share/sig/translations" ] || fail "the sources of the translations are installed"
for file in doc/sig/copyright icons/hicolor/{16x16,48x48,256x256}/apps/sig.png man/man6/sig{,-cli}.6.gz; do
    [ -s "$prefix/share/$file" ] || fail "share/$file is missing"
done
for page in "$prefix"/share/man/man6/sig{,-cli}.6.gz; do
    expect "$(zcat "$page" | groff -man -Tutf8 -ww -z 2>&1)" "" "groff on $page"
done

expect "$(desktop-file-validate "$prefix/share/applications/sig.desktop" 2>&1)" "" "desktop-file-validate"
# Sig has no web site, so that one warning is expected.
report=$(appstreamcli validate --no-net --no-color "$prefix/share/metainfo/local.sig.Sig.metainfo.xml" 2>&1) ||
    expect "$(grep -E '^[EW]: ' <<<"$report" | awk '{print $NF}')" url-homepage-missing "appstreamcli said $report"
mkdir -p mime/packages
cp "$prefix/share/mime/packages/sig.xml" mime/packages
XDG_DATA_HOME=$SCRATCH update-mime-database mime
expect "$(grep -cE 'x-sig-(game:\*.siggame|track:\*.sigtrack)$' mime/globs2)" 2 "the file types"

for catalogue in "$root"/assets/translations/*.po; do
    [ -f "$catalogue" ] || continue
    language=$(basename "$catalogue" .po)
    [ "$(LANGUAGE=$language "$BIN/sig" --help)" != "$("$BIN/sig" --help)" ] || fail "sig does not speak $language"
    grep -qF "Comment[$language]" "$prefix/share/applications/sig.desktop" || fail "sig.desktop lacks $language"
done

complaints=$(DISPLAY='' "$BIN/sig" "$prefix"/share/sig/tracks/01-*.sigtrack --picture track.png --size 640x480 2>&1)
expect "$complaints" "" "drawing a picture"
expect "$(file -b track.png | cut -d, -f1,2)" "PNG image data, 640 x 480" "the picture"
cp "$prefix"/share/sig/tracks/01-*.sigtrack mine.sigtrack
status=0 && "$BIN/sig" mine.sigtrack --picture ./mine.sigtrack 2>/dev/null || status=$?
expect "$status $(head -c1 mine.sigtrack)" "2 {" "drawing a track over its own file"
complaints=$("$BIN/sig-cli" match strong random --games 2 --no-tables 2>&1 >/dev/null) || fail "$complaints"

launch rows.siggame
await in_scene play
# A missing font, sprite or sound would have put up a notice.
expect "$(grep ^notice "$SIG_PROBE")" "" "notices"
before=$(jq '.actions | length' rows.siggame)
has_thrown() { (($(jq '.actions | length' "$(newest_game)") > before)); }
click sticks
await has_thrown
quit
echo "The tree in $prefix works."
