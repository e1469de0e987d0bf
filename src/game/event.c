#include "game/event.h"

#include "base/text.h"
#include "game/crew/words.h"
#include "game/describe.h"
#include "game/economy/shaft.h"

void event_emit(Game *game, EventKind kind, int subject, double amount) {
    EventLog *log = &game->events;
    log->recent[log->total++ % EVENT_CAPACITY] = (Event){kind, subject, amount, game->state.clock};
}

const Event *event_next(const Game *game, uint64_t *seen) {
    const EventLog *log = &game->events;
    if (*seen >= log->total) {
        *seen = log->total;
        return NULL;
    }
    if (log->total - *seen > EVENT_CAPACITY) {
        *seen = log->total - EVENT_CAPACITY;
    }
    return &log->recent[(*seen)++ % EVENT_CAPACITY];
}

static void describe_gift(const Game *game, const Event *event, const char *lead, char *text, size_t size) {
    const GlintInfo *glint = &game->content->glints[event->subject];
    text_format(text, size, "%s%s!", lead, glint->entry.name);
    if (glint->effects.count > 0) {
        char effects[160];
        describe_effects(game, glint->effects, effects, sizeof effects);
        text_append(text, size, " %s for %s", effects, format_duration(event->amount).text);
    }
    if (glint->tokens > 0) {
        text_append(text, size, " %d spin token%s", glint->tokens, glint->tokens == 1 ? "" : "s");
    }
}

void event_describe(const Game *game, const Event *event, char *text, size_t size) {
    const Content *content = game->content;
    const Label amount = format_amount(event->amount, game->state.settings.notation);
    const int subject = event->subject;
    switch (event->kind) {
    case EVENT_FEATURE:
        text_format(text, size, "New: %s", content->features[subject].entry.name);
        break;
    case EVENT_RIG_SEEN:
        text_format(text, size, "New rig: %s", content->rigs[subject].entry.name);
        break;
    case EVENT_MILESTONE:
        text_format(text, size, "%.0f %s: their output ×%.3g", event->amount, content->rigs[subject].plural,
                    game_rule(game, TARGET_MILESTONE_FACTOR));
        break;
    case EVENT_DEPTH:
        text_format(text, size, "The shaft reaches %s", depth_name(content, subject).text);
        break;
    case EVENT_ACHIEVEMENT:
        text_format(text, size, "Achievement: %s", content->achievements[subject].entry.name);
        break;
    case EVENT_GLINT_APPEARED:
        text_copy(text, size, "Something glints in the rock");
        break;
    case EVENT_GLINT_TAKEN:
        describe_gift(game, event, "", text, size);
        break;
    case EVENT_METER_FULL:
        describe_gift(game, event, "Meter full: ", text, size);
        break;
    case EVENT_TOKEN_FOUND:
        text_format(text, size, "Found a $%s spin token", amount.text);
        break;
    case EVENT_CONTRACT_FILLED:
        text_format(text, size, "%s paid $%s", content->customers[subject].name, amount.text);
        break;
    case EVENT_CLAIM_SOLD:
        text_format(text, size, "Sold the claim for %s renown", amount.text);
        break;
    case EVENT_HARD_CLAIM_DONE:
        text_format(text, size, "Hard claim won: %s", content->hard_claims[subject].entry.name);
        break;
    default:
        words_event(game, event, text, size);
    }
}
