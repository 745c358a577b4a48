#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <math.h>

#include "base/memory.h"
#include "platform/shaping_runs.h"
#include "words/phrase.h"

enum { MAX_CHARACTERS = PHRASE_SIZE, AS_EMOJI = 0xFE0F };

typedef struct {
    int count;
    FriBidiChar characters[MAX_CHARACTERS];
    FriBidiCharType types[MAX_CHARACTERS];
    int offsets[MAX_CHARACTERS + 1];
} Decoded;

static void decode(const char *text, int length, Decoded *decoded) {
    int offset = 0;
    for (decoded->count = 0; offset < length && decoded->count < MAX_CHARACTERS; decoded->count++) {
        FcChar32 character = 0;
        int size = FcUtf8ToUcs4((const FcChar8 *)text + offset, &character, length - offset);
        decoded->characters[decoded->count] = size > 0 ? character : '?';
        decoded->offsets[decoded->count] = offset;
        offset += size > 0 ? size : 1;
    }
    decoded->offsets[decoded->count] = offset;
    fribidi_get_bidi_types(decoded->characters, decoded->count, decoded->types);
}

bool shaping_is_right_to_left(const char *text, bool language_is) {
    Decoded decoded;
    decode(text, (int)strlen(text), &decoded);
    for (int i = 0, isolated = 0; i < decoded.count; i++) {
        FriBidiCharType type = decoded.types[i];
        if (FRIBIDI_IS_ISOLATE(type)) {
            isolated += type == FRIBIDI_TYPE_PDI ? -1 : 1;
        } else if (FRIBIDI_IS_LETTER(type) && (language_is ? FRIBIDI_IS_RTL(type) : isolated <= 0)) {
            return FRIBIDI_IS_RTL(type);
        }
    }
    return false;
}

static bool is_invisible(FriBidiChar character, FriBidiCharType type) {
    return character < ' ' || FRIBIDI_IS_ISOLATE(type) || FRIBIDI_IS_EXPLICIT(type) ||
           character == FRIBIDI_CHAR_LRM || character == FRIBIDI_CHAR_RLM;
}

static bool is_emoji(const Decoded *decoded, int i) {
    return (decoded->characters[i] >= 0x1F000 && decoded->characters[i] <= 0x1FAFF) ||
           (i + 1 < decoded->count && decoded->characters[i + 1] == AS_EMOJI);
}

/* An emoji font has spaces and digits too, but they are as wide as its pictures. */
static Face *face_for(Fonts *fonts, const Decoded *decoded, int i, Face *before, bool bold) {
    FriBidiChar character = decoded->characters[i];
    bool joins = character == AS_EMOJI || character == FRIBIDI_CHAR_ZWJ;
    if (is_emoji(decoded, i)) {
        return fonts_emoji_for(fonts, character, bold);
    }
    bool stays =
        before && (joins || (face_has(before, character) && (character > '~' || !face_is_emoji(before))));
    return stays ? before : fonts_face_for(fonts, character, bold);
}

/* Spaces, marks and punctuation stay in the run that they follow, so that words are shaped whole. */
static void add_character(Fonts *fonts, Runs *runs, Run next, const Decoded *decoded, int i, bool bold) {
    Run *last = runs->count ? &runs->runs[runs->count - 1] : NULL;
    next.script = hb_unicode_script(hb_unicode_funcs_get_default(), decoded->characters[i]);
    bool neutral = next.script == HB_SCRIPT_COMMON || next.script == HB_SCRIPT_INHERITED;
    bool follows = last && last->end == next.start && last->level == next.level;
    next.face = face_for(fonts, decoded, i, follows && neutral ? last->face : NULL, bold);
    if (follows && last->face == next.face &&
        (neutral || last->script == next.script || last->script == HB_SCRIPT_COMMON)) {
        last->end = next.end;
        last->script = neutral ? last->script : next.script;
    } else if (runs->count < MAX_RUNS) {
        runs->runs[runs->count++] = next;
    }
}

/* Unicode's rule L2: from the deepest level up, reverse each stretch that is at least that deep. */
static void reorder(Runs *runs, int deepest) {
    for (int level = deepest; level > 0; level--) {
        for (int first = 0, end = 0; first < runs->count; first = end + 1) {
            for (end = first; end < runs->count && runs->runs[end].level >= level;) {
                end++;
            }
            for (int a = first, b = end - 1; a < b; a++, b--) {
                Run swap = runs->runs[a];
                runs->runs[a] = runs->runs[b];
                runs->runs[b] = swap;
            }
        }
    }
}

static void split(Fonts *fonts, Line line, Runs *runs) {
    Decoded decoded = {0};
    FriBidiBracketType brackets[MAX_CHARACTERS];
    FriBidiLevel levels[MAX_CHARACTERS];
    FriBidiParType direction = line.right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    decode(line.text, line.length, &decoded);
    fribidi_get_bracket_types(decoded.characters, decoded.count, decoded.types, brackets);
    int depth = (unsigned char)fribidi_get_par_embedding_levels_ex(decoded.types, brackets, decoded.count,
                                                                   &direction, levels);
    runs->count = 0;
    for (int i = 0; depth > 0 && i < decoded.count; i++) {
        if (!is_invisible(decoded.characters[i], decoded.types[i])) {
            Run next = {.start = decoded.offsets[i], .end = decoded.offsets[i + 1], .level = levels[i]};
            add_character(fonts, runs, next, &decoded, i, line.bold);
        }
    }
    reorder(runs, depth);
}

/* A cluster ends where the next one in the text starts. */
static void end_clusters(Glyph *glyphs, int count, const Run *run) {
    int end = run->end;
    for (int i = 0, later = end; i < count; i++) {
        Glyph *glyph = &glyphs[run->level % 2 ? i : count - 1 - i];
        end = glyph->start == later ? end : later;
        later = glyph->start;
        glyph->end = end;
    }
}

/* SDL2_ttf shapes a run just so, but tells neither how far it advances nor where its letters fall. */
static void set_run(Shaped *shaped, Line line, Run *run, hb_buffer_t *buffer) {
    hb_font_t *font = face_shaper(run->face);
    bool leftward = run->level % 2;
    /* Arabic letters are small for their size beside Latin ones. */
    int size = run->script == HB_SCRIPT_ARABIC ? line.size * 11 / 10 : line.size;
    float unit = (float)size / (float)hb_face_get_upem(hb_font_get_face(font));
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, line.text + run->start, run->end - run->start, 0, -1);
    hb_buffer_set_direction(buffer, leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run->script);
    hb_shape(font, buffer, NULL, 0);

    int count = (int)hb_buffer_get_length(buffer);
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, NULL);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    shaped->glyphs = memory_resize(shaped->glyphs, (size_t)shaped->count + (size_t)count + 1, sizeof(Glyph));
    Glyph *glyphs = shaped->glyphs + shaped->count;
    for (int i = 0; i < count; i++) {
        glyphs[i] = (Glyph){run->face,
                            infos[i].codepoint,
                            size,
                            .x = shaped->width + (float)places[i].x_offset * unit,
                            .y = (float)-places[i].y_offset * unit,
                            .pen = shaped->width,
                            .advance = (float)places[i].x_advance * unit,
                            .start = run->start + (int)infos[i].cluster,
                            .right_to_left = leftward};
        shaped->width += glyphs[i].advance;
    }
    end_clusters(glyphs, count, run);
    run->first_glyph = shaped->count;
    run->glyph_count = count;
    shaped->count += count;
}

Shaped shaping_set_runs(Fonts *fonts, Line line, Runs *runs) {
    Shaped shaped = {0};
    hb_buffer_t *buffer = hb_buffer_create();
    split(fonts, line, runs);
    for (int i = 0; i < runs->count; i++) {
        set_run(&shaped, line, &runs->runs[i], buffer);
    }
    hb_buffer_destroy(buffer);
    return shaped;
}

Shaped shaping_set(Fonts *fonts, Line line) {
    Runs runs;
    return shaping_set_runs(fonts, line, &runs);
}

int shaping_width(Fonts *fonts, Line line) {
    Shaped shaped = shaping_set(fonts, line);
    free(shaped.glyphs);
    return (int)roundf(shaped.width);
}

void shaping_carets(Fonts *fonts, Line line, int *carets) {
    Shaped shaped = shaping_set(fonts, line);
    memset(carets, -1, ((size_t)line.length + 1) * sizeof *carets);
    for (int first = 0, last = 0; first < shaped.count; first = ++last) {
        const Glyph *glyph = &shaped.glyphs[first];
        while (last + 1 < shaped.count && shaped.glyphs[last + 1].start == glyph->start) {
            last++;
        }
        float width = shaped.glyphs[last].pen + shaped.glyphs[last].advance - glyph->pen;
        /* Between two clusters the caret belongs to the one before it, where the last letter was typed. */
        for (int offset = glyph->start + (glyph->start > 0); offset <= glyph->end; offset++) {
            float share = (float)(offset - glyph->start) / (float)(glyph->end - glyph->start);
            carets[offset] = (int)roundf(glyph->pen + width * (glyph->right_to_left ? 1 - share : share));
        }
    }
    for (int offset = 0; offset <= line.length; offset++) { /* after what is invisible */
        carets[offset] = carets[offset] >= 0 ? carets[offset] : offset > 0 ? carets[offset - 1] : 0;
    }
    free(shaped.glyphs);
}
