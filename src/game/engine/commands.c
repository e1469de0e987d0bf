#include "game/engine/commands.h"

#include "game/engine/systems.h"
#include "game/rates/rates.h"

#include <math.h>

static const CommandRule *rule_for(CommandKind kind) {
    FOR_EACH_SYSTEM (system) {
        for (int i = 0; i < system->command_count; i++) {
            if (system->commands[i].kind == kind) {
                return &system->commands[i];
            }
        }
    }
    return NULL;
}

static Verdict check_by(const CommandRule *rule, const Game *game, Command command) {
    return rule != NULL ? rule->check(game, command) : verdict_refuse("There is no such command.");
}

Verdict command_check(const Game *game, Command command) {
    return check_by(rule_for(command.kind), game, command);
}

static void run_sequel(Game *game, Sequel sequel) {
    switch (sequel) {
    case SEQUEL_DESCENT:
        systems_fit_depth(game);
        break;
    case SEQUEL_SALE:
        FOR_EACH_SYSTEM (system) {
            if (system->on_sale != NULL) {
                system->on_sale(game);
            }
        }
        break;
    case SEQUEL_NONE:
        break;
    }
}

static void note_command_time(Game *game) {
    PlayStats *play = &game->state.play;
    if (!game->foremen_acting) {
        play->longest_gap = fmax(play->longest_gap, game_seconds_since(game, play->last_command_at));
        play->last_command_at = game->state.clock;
    }
}

Verdict command_do(Game *game, Command command) {
    const CommandRule *rule = rule_for(command.kind);
    const Verdict verdict = check_by(rule, game, command);
    if (rule != NULL && verdict.allowed) {
        if (!rule->pays_itself) {
            price_pay(game, verdict.price);
        }
        note_command_time(game);
        rule->act(game, command);
        run_sequel(game, rule->sequel);
        game_refresh_for_tallies(game);
        systems_unfold(game);
    }
    return verdict;
}

bool command_try(Game *game, CommandKind kind, int subject, int count) {
    return command_do(game, (Command){.kind = kind, .subject = subject, .count = count}).allowed;
}
