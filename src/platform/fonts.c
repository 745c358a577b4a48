#include "platform/fonts.h"

#include <fontconfig/fontconfig.h>

#include "rules/memory.h"
#include "system/files.h"
#include "words/language.h"

#define LATIN_FAMILY "Gentium Book Plus"
#define ARABIC_FAMILY "Amiri"

enum { MAX_FACES = 32, MAX_UNFOUND = 256, SMALL_FONT_BYTES = 2 << 20 };

struct Face {
    TTF_Font *font;
    FileContent content; /* that the font reads from, or empty */
    FcPattern *pattern;
    FcCharSet *characters; /* part of the pattern */
    bool bold;
    int size;
};

struct Fonts {
    Face faces[MAX_FACES]; /* the first two are the main one, regular and bold */
    int count;
    FcCharSet *unfound;
};

static bool is_family(const Face *face, const char *wanted) {
    FcChar8 *family = NULL;
    return FcPatternGetString(face->pattern, FC_FAMILY, 0, &family) == FcResultMatch &&
           strcmp((const char *)family, wanted) == 0;
}

static bool is_arabic(uint32_t character) {
    return (character >= 0x600 && character <= 0x8FF) || (character >= 0xFB50 && character <= 0xFEFC);
}

static FcPattern *best_match(uint32_t character, bool bold) {
    FcCharSet *needed = FcCharSetCreate();
    FcCharSetAddChar(needed, character);
    FcPattern *wish = FcPatternBuild(
        NULL, FC_FAMILY, FcTypeString, is_arabic(character) ? ARABIC_FAMILY : LATIN_FAMILY, FC_FAMILY,
        FcTypeString, "serif", FC_WEIGHT, FcTypeInteger, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_OUTLINE,
        FcTypeBool, FcTrue, FC_COLOR, FcTypeBool, FcFalse, FC_CHARSET, FcTypeCharSet, needed, (char *)NULL);
    FcResult result;
    FcConfigSubstitute(NULL, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcPattern *match = FcFontMatch(NULL, wish, &result);
    FcPatternDestroy(wish);
    FcCharSetDestroy(needed);
    return match;
}

/* SDL_ttf seeks in the file for every glyph, so a small font is read into memory. */
static void open_font(Face *face, const char *file, int index) {
    bool small = file_read(file, SMALL_FONT_BYTES, &face->content) == FILE_OK;
    SDL_RWops *source =
        small ? SDL_RWFromConstMem(face->content.bytes, (int)face->content.size) : SDL_RWFromFile(file, "rb");
    face->font = source ? TTF_OpenFontIndexRW(source, true, face->size, index) : NULL;
}

static void close_face(Face *face) {
    TTF_CloseFont(face->font);
    free(face->content.bytes);
    FcPatternDestroy(face->pattern);
}

static Face *add_face(Fonts *fonts, uint32_t character, bool bold) {
    Face face = {.pattern = best_match(character, bold), .bold = bold, .size = 16};
    FcChar8 *file = NULL;
    int index = 0;
    if (!face.pattern) {
        return NULL;
    }
    FcPatternGetInteger(face.pattern, FC_INDEX, 0, &index);
    if (FcPatternGetString(face.pattern, FC_FILE, 0, &file) == FcResultMatch &&
        FcPatternGetCharSet(face.pattern, FC_CHARSET, 0, &face.characters) == FcResultMatch &&
        face_has(&face, character)) {
        open_font(&face, (const char *)file, index);
    }
    if (!face.font) {
        close_face(&face);
        return NULL;
    }
    TTF_SetFontHinting(face.font, TTF_HINTING_NONE);
    fonts->faces[fonts->count] = face;
    return &fonts->faces[fonts->count++];
}

Fonts *fonts_open(void) {
    if (TTF_Init() != 0) {
        return NULL;
    }
    Fonts *fonts = memory_new(1, sizeof *fonts);
    fonts->unfound = FcCharSetCreate();
    if (!add_face(fonts, 'a', false) || !add_face(fonts, 'a', true)) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

const char *fonts_none_words(void) {
    return _("No font is installed. Sig needs at least one, and looks best with Gentium Book Plus and Amiri.");
}

void fonts_close(Fonts *fonts) {
    for (int i = 0; i < fonts->count; i++) {
        close_face(&fonts->faces[i]);
    }
    FcCharSetDestroy(fonts->unfound);
    free(fonts);
    TTF_Quit();
    FcFini();
}

bool fonts_are_ours(const Fonts *fonts) {
    return is_family(&fonts->faces[0], LATIN_FAMILY);
}

/* A face that was opened for some other script may have Arabic too, but in a style unlike ours. */
static Face *open_face_for(Fonts *fonts, uint32_t character, bool bold, bool arabic_only) {
    for (Face *face = fonts->faces; face < fonts->faces + fonts->count; face++) {
        if (face->bold == bold && face_has(face, character) &&
            (!arabic_only || is_family(face, ARABIC_FAMILY))) {
            return face;
        }
    }
    return NULL;
}

Face *fonts_face_for(Fonts *fonts, uint32_t character, bool bold) {
    Face *face = open_face_for(fonts, character, bold, is_arabic(character));
    if (!face && fonts->count < MAX_FACES && !FcCharSetHasChar(fonts->unfound, character) &&
        FcCharSetCount(fonts->unfound) < MAX_UNFOUND) {
        face = add_face(fonts, character, bold);
        if (!face || (is_arabic(character) && !is_family(face, ARABIC_FAMILY))) {
            FcCharSetAddChar(fonts->unfound, character);
        }
    }
    face = face ? face : open_face_for(fonts, character, bold, false);
    return face ? face : &fonts->faces[bold];
}

bool face_has(const Face *face, uint32_t character) {
    return FcCharSetHasChar(face->characters, character);
}

TTF_Font *face_sized(Face *face, int size) {
    if (face->size != size) {
        TTF_SetFontSize(face->font, size);
        face->size = size;
    }
    return face->font;
}
