/* What the view must know of a game. Each game fills one such table, in a folder of its own. */
#ifndef SIG_VIEW_GAME_VIEW_H
#define SIG_VIEW_GAME_VIEW_H

#include "view/figures.h"
#include "view/relief.h"

typedef struct {
    /* As a share of the board's area: how far it can be zoomed. 0 for not at all. */
    float largest_pitch;
    int (*length)(const Rules *rules);
    float (*aspect)(int length);
    /* Brings the shape's map, keys and scenery up to date. */
    void (*lay_out)(BoardShape *shape, const BoardPlan *plan);
    /* Makes the board in the sand. */
    void (*sculpt)(Relief *relief, const BoardShape *shape);
    /* Either of `track` and `figures` may be NULL. */
    void (*draw_numbers)(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures);
    /* How a piece looks. `index` varies it. */
    Figure (*figure)(const Record *record, Piece piece, int index);
    Pose (*pose)(const Figures *figures, int index, const BoardShape *shape);
    bool always_numbered; /* in a review, since its moves cannot be read without */
    /* Lists the pieces that are out of the game but stay in sight, and poses them too. NULL if they vanish. */
    int (*list_captives)(const Record *record, Piece pieces[]);
} GameView;

extern const GameView ROWS_VIEW, SPIRAL_VIEW;

static inline const GameView *game_view(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: break;
    case GAME_SPIRAL: return &SPIRAL_VIEW;
    }
    return &ROWS_VIEW;
}

#endif
