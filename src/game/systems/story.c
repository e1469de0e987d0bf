#include "game/systems/story.h"

#include <math.h>

int story_page_count(const Game *game) {
    return (int)fmin(game->state.tallies[TALLY_BEST_DEPTH], game->content->stratum_count + 1);
}

const Entry *story_page(const Game *game, int page) {
    const Content *content = game->content;
    return page > content->stratum_count ? &content->ending : &content->strata[int_max(page, 1) - 1].entry;
}

int story_unread_page(const Game *game) {
    const int next = int_max(game->state.pages_read, 1) + 1;
    return next <= story_page_count(game) ? next : 0;
}

static Verdict story_check_read(const Game *game, Command command) {
    (void)command;
    return story_unread_page(game) != 0 ? verdict_allow() : verdict_refuse("There is no new page.");
}

static void story_read(Game *game, Command command) {
    (void)command;
    game->state.pages_read = story_unread_page(game);
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_READ_PAGE, .check = story_check_read, .act = story_read},
};

const System STORY_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
