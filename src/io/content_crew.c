/* A game without a crew. */
#include "game/fields.h"
#include "game/game.h"
#include "io/content_reader.h"

#include <math.h>

static const Field ROWS[] = {{AT(CrewState, crystals), AS_AMOUNT}};
const FieldList CREW_FIELDS = FIELD_LIST_OF(ROWS);
void content_read_crew(Content *content, Node root) {
    (void)content, (void)root;
}
void crew_stack_traits(const Game *game, Modifiers *modifiers) {
    (void)game, (void)modifiers;
}
CrewEffects crew_effects(const Game *game, const Modifiers *modifiers, int depth) {
    (void)game, (void)modifiers, (void)depth;
    return (CrewEffects){1, 1, 1, 1};
}
void crew_pass_seconds(Game *game, double seconds) {
    (void)game, (void)seconds;
}
double crew_next_change(const Game *game) {
    (void)game;
    return INFINITY;
}
void crew_drop_mod(Game *game) {
    (void)game;
}
void crew_add_crystals(Game *game, double crystals) {
    game->state.crew.crystals += crystals;
}
bool crew_settle(Game *game, Error *error) {
    (void)game, (void)error;
    return true;
}
