#include "formats/keywords.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const Keywords GAME_KEYWORDS = KEYWORDS("rows", "spiral");
const Keywords SIDE_KEYWORDS = KEYWORDS("pebbles", "twigs");
const Keywords ENTRY_KEYWORDS = KEYWORDS("queue", "step");
const Keywords END_KEYWORDS = KEYWORDS("circuit", "stop");
const Keywords LEVEL_KEYWORDS = KEYWORDS("", "beginner", "casual", "strong", "master");
const Keywords TOKEN_KEYWORDS = KEYWORDS("pebble", "twig", "shell", "date", "bead", "sherd");
const Keywords FINISH_KEYWORDS = KEYWORDS("reach", "exact", "bounce");
const Keywords COLLISION_KEYWORDS = KEYWORDS("eliminate", "restart", "swap", "share");
const Keywords GOAL_KEYWORDS = KEYWORDS("survive", "arrive", "hunt", "most", "together");
const Keywords TRACK_ENTRY_KEYWORDS = KEYWORDS("sig", "free");
const Keywords HUNTER_FROM_KEYWORDS = KEYWORDS("start", "end");
const Keywords TRACK_PRESET_KEYWORDS = KEYWORDS("traditional", "lively", "own");
const Keywords WHO_KEYWORDS =
    KEYWORDS("me", "others", "leader", "last", "chosen", "all", "ahead", "behind", "them");
const Keywords ITEM_KEYWORDS = KEYWORDS("water", "key", "charm", "thing1", "thing2", "thing3", "thing4");
const Keywords WHEN_KEYWORDS = KEYWORDS("land", "pass", "turn", "round", "throw", "meet", "overtake");
const Keywords WORTH_KEYWORDS = KEYWORDS("to", "by", "times", "instead", "better", "add");
const Keywords SWITCHING_KEYWORDS = KEYWORDS("other", "on", "off");
const Keywords CHOOSER_KEYWORDS = KEYWORDS("player", "table");
const Keywords LOOK_KEYWORDS =
    KEYWORDS("", "twigs", "thorns", "rock", "well", "scorpion", "quicksand", "tent", "wind", "palm", "snake",
             "mirage", "camel", "burrow", "fire", "key", "door", "charm", "spring", "toll", "signpost", "jar",
             "sandstorm", "snare", "carpet", "sling", "mask", "ostrich", "beetle", "bridge", "pit", "shaft",
             "cake", "teapot", "drum", "star", "ship", "chest", "flag", "cannon", "parrot", "whale", "fish",
             "crab", "volcano", "tree", "fir", "flowers", "snowman", "fort", "coin", "gem", "boots", "frog",
             "shield", "banana", "heart", "swords", "cards", "lever", "wave", "hourglass", "pennant");
const Keywords CHARACTER_KEYWORDS =
    KEYWORDS("", "fennec", "jerboa", "hedgehog", "tortoise", "gazelle", "camel", "owl", "jackal");
const Keywords STATUS_KEYWORDS = KEYWORDS("throw", "choose", "won", "drawn", "lost");

const char *keyword_skip_spaces(const char *text) {
    for (;; text++) {
        if (text[0] == '\xC2' && text[1] == '\xA0') { /* a no-break space */
            text++;
        } else if (*text != ' ' && *text != '\t' && *text != '\r' && *text != '\n') {
            return text;
        }
    }
}

bool keyword_is(const char *text, const char *word) {
    text = keyword_skip_spaces(text);
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && !*keyword_skip_spaces(text + length);
}

int keyword_find(Keywords keywords, const char *text) {
    for (int i = 0; i < keywords.count; i++) {
        if (*keywords.words[i] && keyword_is(text, keywords.words[i])) {
            return i;
        }
    }
    return -1;
}

Phrase keyword_list(Keywords keywords) {
    Phrase list = {""};
    for (int i = 0; i < keywords.count; i++) {
        phrase_append(&list, ", ", keywords.words[i]);
    }
    return list;
}

bool keyword_number(const char *text, uint64_t *number) {
    text = keyword_skip_spaces(text);
    text += *text == '+';
    if (*text < '0' || *text > '9') {
        return false;
    }
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (*end == '.') {
        end += 1 + strspn(end + 1, "0");
    }
    return errno == 0 && !*keyword_skip_spaces(end);
}
