/* The saved games, newest first. A file is read only when it is asked for, and off the drawing thread. */
#ifndef SIG_SCENES_SAVED_GAMES_GAME_LIST_H
#define SIG_SCENES_SAVED_GAMES_GAME_LIST_H

#include "app/app.h"
#include "platform/jobs.h"
#include "storage/shelf.h"
#include "view/sprites.h"

typedef enum { STATE_UNFINISHED, STATE_OVER, STATE_BROKEN } State;

/* What the list says of a game. A broken file has its name for a title, and the cause for a state. */
typedef struct {
    State progress;
    Phrase title;
    Phrase state;
    Phrase about;
    int camps;
    int leader; /* the camp that won or is to play, or NO_CAMP */
    Sprite pieces[MAX_RACERS];
} Digest;

/* Start with {.app = ...}. */
typedef struct {
    App *app;
    int count;
    Slot *slots;      /* NULL until the folder has been listed */
    Digest **digests; /* NULL where the file has not been read */
    Job *reading;
} GameList;

/* Takes a new listing, keeping what is known of the files that have not changed. */
void game_list_take(GameList *list, Slot *slots, int count);
/* Call it in every pass with the games in view, from `first` up to but not including `end`. */
void game_list_read(GameList *list, int first, int end);
/* The index of a file, or -1. */
int game_list_find(const GameList *list, const char *name);
void game_list_free(GameList *list);

#endif
