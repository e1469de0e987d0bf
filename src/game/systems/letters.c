#include "game/systems/letters.h"

/* A little under two of a casual player's absences. */
static const double POST_SECONDS = 15 * 3600;
static const double LATE_POST_SECONDS = 3600;

/* The letters lead up to the centre, so none comes once the player has met Odile there. */
static int next_letter(const Game *game) {
    const Travels *travels = &game->state.travels;
    for (int letter = 0; letter < game->content->letter_count && !travels->at_centre; letter++) {
        if (game->content->letters[letter].world == travels->world && !travels->letters_read[letter]) {
            return letter;
        }
    }
    return NONE;
}

static const Entry *entry_of(const Game *game, int letter) {
    return letter != NONE ? &game->content->letters[letter].entry : NULL;
}

static void deliver(Game *game, int letter) {
    game->state.travels.letters_read[letter] = true;
    game->state.travels.letter_at = game->state.clock;
}

void letters_note_sale(Game *game) {
    const int letter = next_letter(game);
    if (letter != NONE && condition_holds(game, &game->content->letters[letter].needs)) {
        deliver(game, letter);
        game->state.travels.letter = letter;
    }
}

const Entry *letter_of_sale(const Game *game) {
    return entry_of(game, game->state.travels.letter);
}

const Entry *letter_in_post(const Game *game) {
    const Travels *travels = &game->state.travels;
    const int letter = next_letter(game);
    const Condition *needs = &game->content->letters[int_max(0, letter)].needs;
    if (letter == NONE || !condition_holds(game, needs)) {
        return NULL;
    }
    const bool is_late = needs->metric.kind == METRIC_TALLY && needs->metric.subject == TALLY_BEST_DEPTH &&
                         game->state.tallies[TALLY_BEST_DEPTH] > needs->at_least;
    const double wait = is_late ? LATE_POST_SECONDS : POST_SECONDS;
    const bool is_due = (is_late || travels->world != EARTH) &&
                        game_seconds_since(game, travels->letter_at) >= wait &&
                        game_seconds_since(game, travels->arrived_at) >= wait;
    return entry_of(game, is_due ? letter : NONE);
}

static Verdict letter_check_read(const Game *game, Command command) {
    (void)command;
    return verdict_require(letter_in_post(game) != NULL, "There is nothing in the post.");
}

static void letter_read(Game *game, Command command) {
    (void)command;
    deliver(game, next_letter(game));
}

const System LETTERS_SYSTEM = {.commands = {{COMMAND_READ_LETTER, letter_check_read, letter_read}}};
