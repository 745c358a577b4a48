#include "platform/shaping.h"

#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <hb.h>

#include "platform/refcount.h"
#include "words/phrase.h"

enum { MAX_CHARACTERS = PHRASE_SIZE, MAX_RUNS = 256 };

typedef struct {
    int count;
    FriBidiChar characters[MAX_CHARACTERS];
    FriBidiCharType types[MAX_CHARACTERS];
    int offsets[MAX_CHARACTERS + 1];
} Decoded;

typedef struct {
    int start; /* bytes */
    int end;
    int level;
    Face *face;
    hb_script_t script;
} Run;

/* In the order in which they stand, from the left. */
typedef struct {
    int count;
    Run runs[MAX_RUNS];
} Runs;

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

/* Spaces, marks and punctuation stay in the run that they follow, so that words are shaped whole. */
static void add_character(Fonts *fonts, Runs *runs, Run next, FriBidiChar character, bool bold) {
    Run *last = runs->count ? &runs->runs[runs->count - 1] : NULL;
    next.script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    bool neutral = next.script == HB_SCRIPT_COMMON || next.script == HB_SCRIPT_INHERITED;
    bool follows = last && last->end == next.start && last->level == next.level;
    next.face = follows && neutral && face_has(last->face, character) ? last->face
                                                                      : fonts_face_for(fonts, character, bold);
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
            add_character(fonts, runs, next, decoded.characters[i], line.bold);
        }
    }
    reorder(runs, depth);
}

/* Sets the run's font up for it, and copies out its text up to `end`. */
static TTF_Font *prepare(Line line, const Run *run, int end, Phrase *text) {
    char script[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
    /* Arabic letters are small for their size beside Latin ones. */
    TTF_Font *font = face_sized(run->face, run->script == HB_SCRIPT_ARABIC ? line.size * 11 / 10 : line.size);
    TTF_SetFontDirection(font, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, script);
    snprintf(text->text, sizeof text->text, "%.*s", end - run->start, line.text + run->start);
    return font;
}

static int run_width(Line line, const Run *run, int end) {
    Phrase text;
    int width = 0;
    TTF_SizeUTF8(prepare(line, run, end, &text), text.text, &width, NULL);
    return width;
}

static int runs_width(Line line, const Runs *runs) {
    int width = 0;
    for (const Run *run = runs->runs; run < runs->runs + runs->count; run++) {
        width += run_width(line, run, run->end);
    }
    return width;
}

int shaping_width(Fonts *fonts, Line line) {
    Runs runs;
    split(fonts, line, &runs);
    return runs_width(line, &runs);
}

static void copy_coverage(Mask *mask, const SDL_Surface *surface, int left, int top) {
    for (int y = SDL_max(0, -top); y < surface->h && top + y < mask->height; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + y * surface->pitch;
        memcpy(mask->alpha + (top + y) * mask->width + left, row,
               (size_t)SDL_min(surface->w, mask->width - left));
    }
}

Mask *shaping_render(Fonts *fonts, Line line) {
    Runs runs;
    split(fonts, line, &runs);
    int width = runs_width(line, &runs);
    int height = line.size * 2;
    Mask *mask = refcount_new(sizeof *mask + (size_t)width * (size_t)height);
    *mask = (Mask){width, height, line.size * 13 / 10};
    int left = 0;
    for (const Run *run = runs.runs; run < runs.runs + runs.count && left < width; run++) {
        Phrase text;
        TTF_Font *font = prepare(line, run, run->end, &text);
        /* A shaded surface is one byte a pixel, and that byte is the coverage. */
        SDL_Surface *surface =
            TTF_RenderUTF8_Shaded(font, text.text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
        if (surface) {
            copy_coverage(mask, surface, left, mask->baseline - TTF_FontAscent(font));
            left += surface->w;
        }
        SDL_FreeSurface(surface);
    }
    return mask;
}

void shaping_carets(Fonts *fonts, Line line, int *carets) {
    Runs runs;
    split(fonts, line, &runs);
    memset(carets, 0, ((size_t)line.length + 1) * sizeof *carets);
    int left = 0;
    for (const Run *run = runs.runs; run < runs.runs + runs.count; run++) {
        int width = run_width(line, run, run->end);
        /* Between two runs the caret belongs to the one before it, where the last letter was typed. */
        for (int offset = run->start + (run->start > 0); offset <= run->end; offset++) {
            if (offset == run->end || (line.text[offset] & 0xC0) != 0x80) {
                int before = SDL_min(width, run_width(line, run, offset));
                carets[offset] = left + (run->level % 2 ? width - before : before);
            }
        }
        left += width;
    }
}
