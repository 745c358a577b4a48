#include "platform/fonts.h"

#include <SDL_thread.h>
#include <fontconfig/fontconfig.h>
#include <hb-ft.h>
#include <pthread.h>

#include "base/memory.h"
#include "system/files.h"
#include "words/language.h"

enum { MAX_FACES = 32, MAX_UNFOUND = 256, POINTS_IN_AN_INCH = 72 };

/* All of SDL2_ttf's fonts share one FreeType library, so threads take turns to open and close them. */
static pthread_mutex_t ttf_turn = PTHREAD_MUTEX_INITIALIZER;

typedef enum { STYLE_LATIN, STYLE_ARABIC, STYLE_EMOJI, STYLE_OTHER } Style;

/* Gentium Book Plus became Gentium Book in its version 7. */
static const char *const FAMILIES[STYLE_OTHER][2] = {[STYLE_LATIN] = {"Gentium Book Plus", "Gentium Book"},
                                                     [STYLE_ARABIC] = {"Amiri", "Amiri"},
                                                     [STYLE_EMOJI] = {"emoji", "Segoe UI Emoji"}};

struct Face {
    TTF_Font *font;
    int size; /* that it is set to */
    int widening;
    FT_Face outlines;
    hb_font_t *shaper;
    FcPattern *pattern;
    FcCharSet *characters; /* part of the pattern */
    Style style;
    bool bold;
};

struct Fonts {
    FT_Library library;
    FcConfig *own;       /* the fonts that came with Sig, or NULL */
    FcConfig *installed; /* through installed_fonts */
    SDL_Thread *indexing;
    Face faces[MAX_FACES]; /* the first two are the main one, regular and bold */
    int count;
    FcCharSet *unfound[STYLE_OTHER]; /* not worth asking for again in that style */
};

static Style style_of(const Face *face) {
    FcChar8 *family = NULL;
    FcPatternGetString(face->pattern, FC_FAMILY, 0, &family);
    for (Style style = STYLE_LATIN; family && style <= STYLE_ARABIC; style++) {
        if (strcmp((char *)family, FAMILIES[style][0]) == 0 ||
            strcmp((char *)family, FAMILIES[style][1]) == 0) {
            return style;
        }
    }
    return FT_HAS_COLOR(face->outlines) ? STYLE_EMOJI : STYLE_OTHER;
}

static FcPattern *best_match(FcConfig *config, uint32_t character, Style style, bool bold) {
    FcCharSet *needed = FcCharSetCreate();
    FcCharSetAddChar(needed, character);
    FcPattern *wish =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, FAMILIES[style][0], FC_FAMILY, FcTypeString,
                       FAMILIES[style][1], FC_FAMILY, FcTypeString, "serif", FC_WEIGHT, FcTypeInteger,
                       bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_SCALABLE, FcTypeBool, FcTrue, FC_COLOR,
                       FcTypeBool, style == STYLE_EMOJI, FC_CHARSET, FcTypeCharSet, needed, (char *)NULL);
    FcResult result;
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcPattern *match = FcFontMatch(config, wish, &result);
    FcPatternDestroy(wish);
    FcCharSetDestroy(needed);
    return match;
}

/* From the file, SDL2_ttf makes several system calls for each letter. FreeType has mostly mapped it already. */
static TTF_Font *open_font(const char *file, int index, FT_Stream mapped) {
    SDL_RWops *bytes =
        mapped->base ? SDL_RWFromConstMem(mapped->base, (int)mapped->size) : SDL_RWFromFile(file, "rb");
    pthread_mutex_lock(&ttf_turn);
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFontIndexRW(bytes, true, 1, index) : NULL;
    if (!font) {
        TTF_Quit();
    }
    pthread_mutex_unlock(&ttf_turn);
    return font;
}

static void close_font(TTF_Font *font) {
    pthread_mutex_lock(&ttf_turn);
    TTF_CloseFont(font);
    TTF_Quit();
    pthread_mutex_unlock(&ttf_turn);
}

static bool open_face(FT_Library library, Face *face, uint32_t character) {
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetInteger(face->pattern, FC_INDEX, 0, &index);
    if (FcPatternGetString(face->pattern, FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetCharSet(face->pattern, FC_CHARSET, 0, &face->characters) != FcResultMatch ||
        !face_has(face, character) || FT_New_Face(library, (const char *)file, index, &face->outlines) != 0) {
        return false;
    }
    face->font = open_font((const char *)file, index, face->outlines->stream);
    if (!face->font) {
        FT_Done_Face(face->outlines);
        return false;
    }
    TTF_SetFontHinting(face->font, TTF_HINTING_NONE);
    hb_face_t *tables = hb_ft_face_create(face->outlines, NULL);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    face->style = style_of(face);
    return true;
}

static bool is_open(const Fonts *fonts, const Face *wanted) {
    FcObjectSet *identity = FcObjectSetBuild(FC_FILE, FC_INDEX, (char *)NULL);
    bool open = false;
    for (const Face *face = fonts->faces; face < fonts->faces + fonts->count; face++) {
        open |= face->bold == wanted->bold && FcPatternEqualSubset(face->pattern, wanted->pattern, identity);
    }
    FcObjectSetDestroy(identity);
    return open;
}

/* NULL if the best font lacks the character, or is open already. */
static Face *add_face_from(Fonts *fonts, FcConfig *config, uint32_t character, Style style, bool bold) {
    Face face = {.pattern = config ? best_match(config, character, style, bold) : NULL, .bold = bold};
    if (face.pattern && !is_open(fonts, &face) && open_face(fonts->library, &face, character)) {
        fonts->faces[fonts->count] = face;
        return &fonts->faces[fonts->count++];
    }
    FcPatternDestroy(face.pattern);
    return NULL;
}

static int index_installed(void *fonts) {
    ((Fonts *)fonts)->installed = FcInitLoadConfigAndFonts();
    return 0;
}

static FcConfig *installed_fonts(Fonts *fonts) {
    SDL_WaitThread(fonts->indexing, NULL);
    fonts->indexing = NULL;
    return fonts->installed;
}

static Face *add_face(Fonts *fonts, uint32_t character, Style style, bool bold) {
    Face *face = style == STYLE_EMOJI ? NULL : add_face_from(fonts, fonts->own, character, style, bold);
    return face ? face : add_face_from(fonts, installed_fonts(fonts), character, style, bold);
}

/* Where Sig brings its own fonts, nobody has indexed the system's, which takes seconds the first time. They are
 * needed only for other scripts, so the start does not wait for them. */
static void index_fonts(Fonts *fonts) {
    Path own = path_join(folders_fonts().text, "own.conf");
    if (file_state(own.text, &(FileState){0}) == FILE_OK) {
        fonts->own = FcConfigCreate();
        FcConfigParseAndLoad(fonts->own, (const FcChar8 *)own.text, FcFalse);
        FcConfigBuildFonts(fonts->own);
        fonts->indexing = SDL_CreateThread(index_installed, "sig-fonts", fonts);
    } else {
        index_installed(fonts);
    }
}

Fonts *fonts_open(void) {
    Fonts *fonts = memory_new(1, sizeof *fonts);
    for (int i = 0; i < COUNT_OF(fonts->unfound); i++) {
        fonts->unfound[i] = FcCharSetCreate();
    }
    index_fonts(fonts);
    if (FT_Init_FreeType(&fonts->library) != 0 || !add_face(fonts, 'a', STYLE_LATIN, false) ||
        !add_face(fonts, 'a', STYLE_LATIN, true)) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

const char *fonts_none_words(void) {
    return _("No font is installed. Sig needs at least one, and looks best with Gentium Book Plus and Amiri.");
}

/* FcFini is never called: a Wayland window's title bar uses fontconfig too, and it would abort. */
void fonts_close(Fonts *fonts) {
    for (int i = 0; i < fonts->count; i++) {
        close_font(fonts->faces[i].font);
        hb_font_destroy(fonts->faces[i].shaper);
        FcPatternDestroy(fonts->faces[i].pattern);
    }
    for (int i = 0; i < COUNT_OF(fonts->unfound); i++) {
        FcCharSetDestroy(fonts->unfound[i]);
    }
    FT_Done_FreeType(fonts->library);
    FcConfig *configs[] = {fonts->own, installed_fonts(fonts)};
    for (int i = 0; i < COUNT_OF(configs); i++) {
        if (configs[i]) {
            FcConfigDestroy(configs[i]);
        }
    }
    free(fonts);
}

bool fonts_are_ours(const Fonts *fonts) {
    return fonts->faces[0].style == STYLE_LATIN;
}

/* STYLE_OTHER stands for any. */
static Face *open_face_for(Fonts *fonts, uint32_t character, Style style, bool bold) {
    for (Face *face = fonts->faces; face < fonts->faces + fonts->count; face++) {
        if ((face->bold == bold || face->style == STYLE_EMOJI) && face_has(face, character) &&
            (style == STYLE_OTHER || face->style == style)) {
            return face;
        }
    }
    return NULL;
}

/* A face that was opened for some other script may have Arabic or emoji too, but in a style unlike ours. */
static Face *find_face(Fonts *fonts, uint32_t character, Style style, bool bold) {
    FcCharSet *unfound = fonts->unfound[style];
    Face *face = open_face_for(fonts, character, style == STYLE_LATIN ? STYLE_OTHER : style, bold);
    if (!face && fonts->count < MAX_FACES && !FcCharSetHasChar(unfound, character) &&
        FcCharSetCount(unfound) < MAX_UNFOUND) {
        face = add_face(fonts, character, style, bold);
        if (!face || (style != STYLE_LATIN && face->style != style)) {
            FcCharSetAddChar(unfound, character);
        }
    }
    return face ? face : open_face_for(fonts, character, STYLE_OTHER, bold);
}

static bool is_arabic(uint32_t character) {
    return (character >= 0x600 && character <= 0x8FF) || (character >= 0xFB50 && character <= 0xFDFF) ||
           (character >= 0xFE70 && character <= 0xFEFC);
}

Face *fonts_face_for(Fonts *fonts, uint32_t character, bool bold) {
    Face *face = find_face(fonts, character, is_arabic(character) ? STYLE_ARABIC : STYLE_LATIN, bold);
    face = face ? face : find_face(fonts, character, STYLE_EMOJI, bold);
    return face ? face : &fonts->faces[bold];
}

Face *fonts_emoji_for(Fonts *fonts, uint32_t character, bool bold) {
    Face *face = find_face(fonts, character, STYLE_EMOJI, bold);
    return face ? face : fonts_face_for(fonts, character, bold);
}

bool face_has(const Face *face, uint32_t character) {
    return FcCharSetHasChar(face->characters, character);
}

bool face_is_emoji(const Face *face) {
    return face->style == STYLE_EMOJI;
}

/* Where there are only fixed sizes, SDL2_ttf takes the number of one. */
TTF_Font *face_font(Face *face, int size, int widening) {
    size = FT_IS_SCALABLE(face->outlines) ? size : face->outlines->num_fixed_sizes - 1;
    if (size != face->size || widening != face->widening) {
        TTF_SetFontSizeDPI(face->font, size, (unsigned)widening * POINTS_IN_AN_INCH, POINTS_IN_AN_INCH);
        face->size = size;
        face->widening = widening;
    }
    return face->font;
}

int face_drawn_size(const Face *face, int size) {
    FT_Face outlines = face->outlines;
    return FT_IS_SCALABLE(outlines)
               ? size
               : (int)(outlines->available_sizes[outlines->num_fixed_sizes - 1].y_ppem / 64);
}

FT_Face face_outlines(const Face *face) {
    return face->outlines;
}

hb_font_t *face_shaper(const Face *face) {
    return face->shaper;
}
