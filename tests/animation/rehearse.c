/* For `make animation`: lets a bot play until a vein lies near and a night is one pull from won, saves that
 * game, and prints the keys that play it on, each with the seconds to wait after it. */
#include "base/alloc.h"
#include "base/set.h"
#include "dig/generate.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/systems/dig.h"
#include "io/content.h"
#include "io/save.h"
#include "sim/night_careful.h"
#include "sim/simulation.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SEEDS = 50,
    TRIES = 200,
    MOST_SECONDS = 100 * 3600,
    REST_SECONDS = 1200,
    MOST_DIG_KEYS = 48,
    TOKENS = 2
};

/* The handsomest stratum. */
static const char MILESTONE[] = "stratum_5";

typedef struct {
    char text[4096];
    size_t length;
    int count;
} Keys;

static void press(Keys *keys, const char *key, double seconds) {
    const size_t room = sizeof keys->text - keys->length;
    const int length = snprintf(keys->text + keys->length, room, "%s %g\n", key, seconds);
    keys->length += (size_t)int_min(length, (int)room - 1);
    keys->count++;
}

/* The careful bot's keys, if it soon cuts out a whole vein. */
static bool rehearse_dig(Game *game, Keys *keys) {
    const DigSection *section = &game->state.dig.further.section;
    const int most_keys = keys->count + MOST_DIG_KEYS;
    Rng rng = rng_seeded(1);
    DigLayout layout;
    section_lay_out(section, &layout);
    press(keys, "4", 0.7);
    /* An easy section opens with the aim on its first step. */
    for (int aim = dig_bot_choose(section, SKILL_CAREFUL, &rng).block; keys->count < most_keys;) {
        const DigChoice choice = dig_bot_choose(section, SKILL_CAREFUL, &rng);
        while (aim != choice.block) {
            const int across = int_clamp(block_column(choice.block) - block_column(aim), -1, 1);
            const int down = across != 0 ? 0 : choice.block > aim ? 1 : -1;
            press(keys, across < 0 ? "Left" : across > 0 ? "Right" : down < 0 ? "Up" : "Down", 0.1);
            aim = block_at(block_column(aim) + across, block_row(aim) + down);
        }
        command_do(game, dig_command(choice.call == CALL_CUT ? DIG_CUT : DIG_CLEAR, aim));
        const bool cut_out = blocks_any(section_finished(section, &layout));
        press(keys, choice.call == CALL_CUT ? "space" : "c", cut_out ? 1.6 : 0.3);
        if (cut_out) {
            return true;
        }
    }
    return false;
}

/* Its keys, if the next pull wins the night with three alike, after a hold and a respin. */
static bool rehearse_pull(Game *game, Keys *keys) {
    static const char *const HOLD_KEYS[REEL_COUNT] = {"z", "x", "c"};
    const Night *night = &game->state.back_room.night;
    if (!command_try(game, COMMAND_NIGHT, NIGHT_PULL, 0) || night->phase != NIGHT_HOLDING) {
        return false;
    }
    press(keys, "3", 0.8);
    press(keys, "space", 1.9);
    const NightChoice choice = holds_choose(&game->content->night, night);
    const int held = choice.move == NIGHT_HOLD ? choice.argument : 0;
    if (held == 0 || !command_try(game, COMMAND_NIGHT, NIGHT_HOLD, held) ||
        !command_try(game, COMMAND_NIGHT, NIGHT_RESPIN, 0)) {
        return false;
    }
    FOR_EACH_IN_SET (reel, (uint32_t)held) {
        press(keys, HOLD_KEYS[reel], 0.4);
    }
    if (night->phase == NIGHT_HOLDING) {
        press(keys, "space", 1.9);
    }
    press(keys, "space", 6.5);
    const Symbol middle = night->strip[night->places[1]].symbol;
    const bool alike =
        night->strip[night->places[0]].symbol == middle && night->strip[night->places[2]].symbol == middle;
    command_try(game, COMMAND_NIGHT, NIGHT_TAKE, 0);
    return alike && night_is_won(night);
}

static bool rehearse(const Game *game, Keys *keys) {
    Game *copy = alloc_zeroed(1, sizeof *copy);
    *copy = *game;
    *keys = (Keys){0};
    for (int swing = 0; swing < 14; swing++) {
        press(keys, "space", 0.25);
    }
    const bool good = rehearse_dig(copy, keys) && rehearse_pull(copy, keys);
    free(copy);
    return good;
}

/* Rests for tokens, opens a section, and plays a night up to a pull that is worth showing. */
static bool find_moment(Game *game, NightBot *bot, Keys *keys) {
    const Night *night = &game->state.back_room.night;
    away_advance(game, REST_SECONDS);
    command_try(game, COMMAND_NIGHT, NIGHT_GIVE_UP, 0);
    dig_lay_further(game, (SectionPlan){.seed = rng_next(&game->state.rng), .grade = 2, .finds = true});
    if (!command_try(game, COMMAND_NIGHT, NIGHT_START, TOKENS)) {
        return false;
    }
    while (night_is_on(night) && night_bot_play(game, bot, SKILL_CAREFUL)) {
        if (night->cleared == NIGHT_ROUNDS - 1 && rehearse(game, keys)) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    Error error = {0};
    Content *content = argc == 2 ? content_load(NULL, &error) : NULL;
    Keys keys = {0};
    bool found = false;
    bool saved = false;
    for (uint64_t seed = 1; content != NULL && seed <= SEEDS && !found; seed++) {
        Simulation *simulation = simulation_create(content, PLAYER_ACTIVE, (Habits){0}, seed);
        Game *game = &simulation->game;
        simulation_run_to(simulation, MILESTONE, MOST_SECONDS);
        /* Or they might sink the shaft during the film. */
        for (int foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
            command_try(game, COMMAND_SET_FOREMAN, foreman, false);
        }
        for (int tries = 0; tries < TRIES && !found; tries++) {
            found = find_moment(game, &simulation->bot.night, &keys);
        }
        saved = found && save_create(argv[1], game, NULL, &error);
        free(simulation);
    }
    content_free(content);
    if (!saved) {
        fprintf(stderr, "rehearse NEW_SAVE: %s\n",
                error.message[0] != '\0' ? error.message : "found nothing to show");
        return EXIT_FAILURE;
    }
    fputs(keys.text, stdout);
    return EXIT_SUCCESS;
}
