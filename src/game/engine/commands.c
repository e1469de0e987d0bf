#include "game/engine/commands.h"

#include "game/engine/systems.h"
#include "game/rates/rates.h"

#include <math.h>

/* Also finds the rule that does it. */
static Verdict check(const Game *game, Command command, const CommandRule **found) {
    FOR_EACH_SYSTEM (system) {
        for (int i = 0; i < MAX_SYSTEM_COMMANDS && system->commands[i].act != NULL; i++) {
            const CommandRule *rule = *found = &system->commands[i];
            if (rule->kind == command.kind) {
                return system->closed != NULL && !game->state.features[system->feature]
                           ? verdict_refuse(system->closed)
                       : rule->check != NULL ? rule->check(game, command)
                                             : verdict_allow();
            }
        }
    }
    return verdict_refuse("There is no such command.");
}

Verdict command_check(const Game *game, Command command) {
    const CommandRule *rule = NULL;
    return check(game, command, &rule);
}

static void note_command_time(Game *game) {
    PlayStats *play = &game->state.play;
    if (!game->foremen_acting) {
        play->longest_gap = fmax(play->longest_gap, game_seconds_since(game, play->last_command_at));
        play->last_command_at = game->state.clock;
    }
}

Verdict command_do(Game *game, Command command) {
    const CommandRule *rule = NULL;
    const Verdict verdict = check(game, command, &rule);
    if (rule != NULL && verdict.allowed) {
        price_pay(game, verdict.price);
        note_command_time(game);
        rule->act(game, command);
        game_refresh_for_tallies(game);
        systems_unfold(game);
    }
    return verdict;
}

bool command_try(Game *game, CommandKind kind, int subject, int count) {
    return command_do(game, (Command){.kind = kind, .subject = subject, .count = count}).allowed;
}
