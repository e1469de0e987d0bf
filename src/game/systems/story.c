#include "game/systems/story.h"

static int pages_reached(const Game *game, int world) {
    return int_min(game->state.travels.records[world].best_depth,
                   game->content->worlds[world].stratum_count + 1);
}

int story_pages(const Game *game, Place pages[MAX_STORY_PAGES]) {
    int count = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        for (int depth = 1; depth <= pages_reached(game, world); depth++) {
            pages[count++] = (Place){world, depth};
        }
    }
    if (game->state.travels.finished_at != 0) {
        pages[count++] = (Place){EARTH, LAST_ENDING};
    }
    return count;
}

const Entry *story_page(const Content *content, Place page) {
    const WorldInfo *world = &content->worlds[page.world];
    return page.depth == LAST_ENDING           ? &content->last_ending
           : page.depth > world->stratum_count ? &world->centre
                                               : &place_stratum(content, page)->entry;
}

int story_unread_page(const Game *game) {
    const Travels *travels = &game->state.travels;
    const int next = int_max(game->state.pages_read, travels->world == EARTH) + 1;
    if (next <= pages_reached(game, travels->world)) {
        return next;
    }
    return travels->finished_at != 0 && !travels->last_ending_read ? LAST_ENDING : 0;
}

static Verdict story_check_read(const Game *game, Command command) {
    (void)command;
    return verdict_require(story_unread_page(game) != 0, "There is no new page.");
}

static void story_read(Game *game, Command command) {
    (void)command;
    const int page = story_unread_page(game);
    if (page == LAST_ENDING) {
        game->state.travels.last_ending_read = true;
    } else {
        game->state.pages_read = page;
    }
}

const System STORY_SYSTEM = {.commands = {{COMMAND_READ_PAGE, story_check_read, story_read}}};
