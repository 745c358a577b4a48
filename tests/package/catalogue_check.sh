#!/usr/bin/env bash
# The check of the translations passes a whole catalogue, and fails each kind of fault, in a small project.
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p src assets/{tracks,translations}
cp -r "$root/assets/desktop" assets
cp -r "$root"/assets/translations/{catalogues,its} assets/translations
echo it >assets/translations/LINGUAS
echo '{"name": "Dune", "obstacles": [{"hole": 2}, {"name": "Rock", "say": "Say \"ow\"."}]}' >assets/tracks/a.sigtrack
cat >src/a.c <<'END'
/* TRANSLATORS: a verb. */
_("Throw"); N_("%1$s has %2$d."); NC_("track", "Rock"); ngettext("%d hole", "%d holes", n);
END
catalogue=assets/translations/it.po

# refused COMPLAINT FILE EDIT: after that edit by sed, the check fails with that complaint.
refused() {
    cp "$2" intact
    sed -i "$3" "$2"
    if assets/translations/catalogues check >said 2>&1 || ! grep -q "$1" said; then
        echo "FAILED: '$3' in $2 was not refused as $1" >&2
        cat said >&2
        exit 1
    fi
    mv intact "$2"
}

assets/translations/catalogues update
for text in 'TRANSLATORS: a verb' 'msgid "Say \"ow\"."' 'msgid "Board game"' 'msgid "Track for Sig"' 'strewn'; do
    grep -qF "$text" $catalogue || { echo "FAILED: not extracted: $text" >&2 && exit 1; }
done
msgen --no-wrap $catalogue -o $catalogue
assets/translations/catalogues check

refused untranslated $catalogue 's/^msgstr "Throw"/msgstr ""/'
refused untranslated $catalogue 's/^msgstr\[1\] .*/msgstr[1] ""/'
refused untranslated src/a.c '1i _("New");'
refused untranslated assets/tracks/a.sigtrack 's/Dune/Erg/'
refused fuzzy $catalogue '/^msgid "Throw"/i #, fuzzy'
refused obsolete src/a.c 's/_("Throw");//'
refused mismatched $catalogue '/^msgstr/s/%2[$]d/%2\x24s/'
refused mismatched $catalogue '/^msgstr\[1\]/s/%d/%s/'
refused 'the English lacks' $catalogue 's/^msgstr "Throw"/msgstr "Throw %s"/'
refused missing assets/translations/LINGUAS 's/it/fr/'
