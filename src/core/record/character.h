/* The animals who take the computer's seats. */
#ifndef SIG_RECORD_CHARACTER_H
#define SIG_RECORD_CHARACTER_H

typedef enum {
    CHARACTER_NONE,
    CHARACTER_FENNEC,
    CHARACTER_JERBOA,
    CHARACTER_HEDGEHOG,
    CHARACTER_TORTOISE,
    CHARACTER_GAZELLE,
    CHARACTER_CAMEL,
    CHARACTER_OWL,
    CHARACTER_JACKAL,
} Character;

enum { CHARACTER_COUNT = CHARACTER_JACKAL + 1 };

/* Translated. Neither takes CHARACTER_NONE. */
const char *character_name(Character character);
/* A sentence on how it plays. */
const char *character_manner(Character character);

#endif
