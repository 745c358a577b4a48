#include "view/camp_colour.h"

Colour token_colour(Token token) {
    static const Colour COLOURS[TOKEN_COUNT] = {
        [TOKEN_PEBBLE] = 0xFF2C3C96U, [TOKEN_TWIG] = 0xFF743C10U, [TOKEN_SHELL] = 0xFF1C5C20U,
        [TOKEN_DATE] = 0xFF782A84U,   [TOKEN_BEAD] = 0xFF08586CU, [TOKEN_SHERD] = 0xFF9E1A2CU};
    return COLOURS[token];
}

Colour side_colour(Side side) {
    return token_colour(side == SIDE_PEBBLES ? TOKEN_PEBBLE : TOKEN_TWIG);
}

Colour camp_colour(const Record *record, int camp) {
    return record->track ? token_colour(record->table.players[camp].token) : side_colour((Side)camp);
}
