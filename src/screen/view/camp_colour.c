#include "view/camp_colour.h"

Colour token_colour(Token token) {
    static const Colour COLOURS[TOKEN_COUNT] = {
        [TOKEN_PEBBLE] = 0xFF2C3C96U, [TOKEN_TWIG] = 0xFF743C10U, [TOKEN_SHELL] = 0xFF1C5C20U,
        [TOKEN_DATE] = 0xFF782A84U,   [TOKEN_BEAD] = 0xFF08586CU, [TOKEN_SHERD] = 0xFF9E1A2CU};
    return COLOURS[token];
}

Colour camp_colour(const Record *record, int camp) {
    static const Token SIDE_TOKENS[SIDES] = {[SIDE_PEBBLES] = TOKEN_PEBBLE, [SIDE_TWIGS] = TOKEN_TWIG};
    return token_colour(record->track ? record->table.players[camp].token : SIDE_TOKENS[camp]);
}
