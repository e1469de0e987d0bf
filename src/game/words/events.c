#include "game/words/events.h"

#include "base/text.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/systems/crew/bag.h"
#include "game/words/back_room.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "game/words/dig.h"

static void describe_gift(const Game *game, const Event *event, const char *lead, char *text, size_t size) {
    const GlintInfo *glint = &game->content->glints[event->subject];
    text_format(text, size, "%s%s!", lead, glint->entry.name);
    if (glint->effects.count > 0) {
        char effects[160];
        describe_effects(game, glint->effects, effects, sizeof effects);
        text_append(text, size, " %s for %s", effects, format_duration(event->amount).text);
    }
    if (glint->tokens > 0) {
        text_append(text, size, " %d spin token%s", glint->tokens, format_plural(glint->tokens));
    }
}

static void describe_find(const Game *game, int serial, char *text, size_t size) {
    const int mod = bag_find(game, serial);
    if (mod == NONE) {
        text_copy(text, size, "Found a mod");
        return;
    }
    const Item *item = &game->state.crew.items[mod];
    text_format(text, size, "Found a mod%s%s. %s", item->wearer != NONE ? " for " : "",
                item->wearer != NONE ? game->content->crew.recruits[item->wearer].short_name : "",
                words_set(game->content, item->set).text);
}

static void describe_season(const Season *season, char *text, size_t size) {
    text_format(text, size, "%s. %s", season->entry.name, season->entry.text);
}

void event_describe(const Game *game, const Event *event, char *text, size_t size) {
    const Content *content = game->content;
    const Label amount = format_amount_owned(event->amount, game_notation(game));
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
        text_format(text, size, "The shaft reaches %s", depth_name(game, subject).text);
        break;
    case EVENT_PIECE_CAME:
        text_format(text, size, "%s for the board: %s", event->amount > 1 ? "Another piece" : "A new piece",
                    content->catalogue.pieces[subject].entry.name);
        break;
    case EVENT_BOARD_GREW:
        text_format(text, size, "The mine grows to %d galleries of %.0f berths", subject, event->amount);
        break;
    case EVENT_LAW:
        text_copy(text, size,
                  subject == LAW_NEWS_TURN     ? "The law has turned: i on the Mine screen says how"
                  : subject == LAW_NEWS_LINE   ? "Another payline is dealt"
                  : subject == LAW_NEWS_HUNGER ? "The gullet is hungry"
                                               : "The gullet has swallowed, and moves on");
        break;
    case EVENT_PARCEL_CAME:
        text_copy(text, size, "A parcel has come from Odile");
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
        text_copy(text, size, "Found a spin token");
        break;
    case EVENT_CLAIM_SOLD:
        text_format(text, size, "Sold the claim for %s renown", amount.text);
        break;
    case EVENT_HARD_CLAIM_DONE:
        text_format(text, size, "Hard claim won: %s", content->hard_claims[subject].entry.name);
        break;
    case EVENT_CHARTER_SIGNED:
        text_format(text, size, "This claim's charter: %s", content->charters[subject].entry.name);
        break;
    case EVENT_RECRUITED:
        text_format(text, size, "%s joins, as a spare piece: e on the Crew page places them",
                    content->crew.recruits[subject].short_name);
        break;
    case EVENT_BEST_LEVEL:
        text_format(text, size, "%s reaches level %.0f", content->crew.recruits[subject].short_name,
                    event->amount);
        break;
    case EVENT_MOD_FOUND:
        describe_find(game, subject, text, size);
        break;
    case EVENT_RANK_CLIMBED:
        text_format(text, size, "The five climb to rank %d", subject);
        break;
    case EVENT_DIG:
        dig_describe_event(event, text, size);
        break;
    case EVENT_NIGHT:
        night_describe_event(game, event, text, size);
        break;
    case EVENT_ARRIVED:
        text_format(text, size, "Through the door to %s, with %.0f deeds",
                    content->worlds[subject].entry.name, event->amount);
        break;
    case EVENT_SETTLERS:
        text_format(text, size, "A wagon of settlers has come: output ×%.3g", event->amount);
        break;
    case EVENT_SEASON:
        describe_season(&content->worlds[subject].law.seasons[(int)event->amount], text, size);
        break;
    case EVENT_KIND_COUNT:
        text_copy(text, size, "");
        break;
    }
}
