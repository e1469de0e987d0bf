#include "game/words/events.h"

#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/systems/back_room.h"
#include "game/systems/crew/bag.h"
#include "game/words/crew.h"
#include "game/words/describe.h"

static Text describe_gift(const Game *game, const Event *event, const char *lead) {
    const GlintInfo *glint = &game->content->glints[event->subject];
    Text text = text_printf("%s%s!", lead, glint->entry.name);
    if (glint->effects.count > 0) {
        text_add(&text, " %s for %s", describe_effects(game, glint->effects).text,
                 format_duration(event->amount).text);
    }
    if (glint->tokens > 0) {
        text_add(&text, " %d spin token%s", glint->tokens, format_plural(glint->tokens));
    }
    return text;
}

static Text describe_find(const Game *game, int serial) {
    const int mod = bag_find(game, serial);
    if (mod == NONE) {
        return text_printf("Found a mod");
    }
    const Item *item = &game->state.crew.items[mod];
    return text_printf("Found a mod%s%s. %s", item->wearer != NONE ? " for " : "",
                       item->wearer != NONE ? game->content->crew.recruits[item->wearer].short_name : "",
                       words_set(game->content, item->set).text);
}

static Text describe_season(const Season *season) {
    return text_printf("%s. %s", season->entry.name, season->entry.text);
}

static Text describe_dig_news(const Event *event) {
    const int amount = (int)event->amount;
    switch ((DigNews)event->subject) {
    case DIG_NEWS_TOKENS:
        return text_printf("A cache of Odile's: %d token%s", amount, format_plural(amount));
    case DIG_NEWS_MOD:
        return text_printf("A cache of Odile's: a mod");
    case DIG_NEWS_SURVEYED:
        break;
    }
    return text_printf("The surveyor finds half the vein in %d %s", amount,
                       amount == 1 ? "stratum" : "strata");
}

static Text describe_night_news(const Game *game, const Event *event) {
    const NightContent *content = &game->content->night;
    switch ((NightNews)event->subject) {
    case NIGHT_NEWS_CABINET:
        return text_printf("New cabinet: %s", content->cabinets[(int)event->amount].entry.name);
    case NIGHT_NEWS_LEVEL:
        return text_printf("New stakes: %s", content->levels[(int)event->amount].entry.name);
    case NIGHT_NEWS_WON:
    case NIGHT_NEWS_LOST:
        break;
    }
    Text text =
        text_printf("%s", event->subject == NIGHT_NEWS_WON ? "You beat the house" : "The night is over");
    if (event->amount > 0) {
        text_add(&text, ": it paid %s", format_money(event->amount, game_notation(game)).text);
    }
    return text;
}

Text event_describe(const Game *game, const Event *event) {
    const Content *content = game->content;
    const Label amount = format_amount_owned(event->amount, game_notation(game));
    const int subject = event->subject;
    switch (event->kind) {
    case EVENT_FEATURE:
        return text_printf("New: %s", content->features[subject].entry.name);
    case EVENT_RIG_SEEN:
        return text_printf("New rig: %s", content->rigs[subject].entry.name);
    case EVENT_MILESTONE:
        return text_printf("%.0f %s: their output ×%.3g", event->amount, content->rigs[subject].plural,
                           game_rule(game, TARGET_MILESTONE_FACTOR));
    case EVENT_DEPTH:
        return text_printf("The shaft reaches %s", depth_name(game, subject).text);
    case EVENT_PIECE_CAME:
        return text_printf("%s for the board: %s", event->amount > 1 ? "Another piece" : "A new piece",
                           content->catalogue.pieces[subject].entry.name);
    case EVENT_BOARD_GREW:
        return text_printf("The mine grows to %d galleries of %.0f berths", subject, event->amount);
    case EVENT_LAW:
        return text_printf("%s", subject == LAW_NEWS_TURN
                                     ? "The law has turned: i on the Mine screen says how"
                                 : subject == LAW_NEWS_LINE   ? "Another payline is dealt"
                                 : subject == LAW_NEWS_HUNGER ? "The gullet is hungry"
                                                              : "The gullet has swallowed, and moves on");
    case EVENT_PARCEL_CAME:
        return text_printf("A parcel has come from Odile");
    case EVENT_ACHIEVEMENT:
        return text_printf("Achievement: %s", content->achievements[subject].entry.name);
    case EVENT_GLINT_APPEARED:
        return text_printf("Something glints in the rock");
    case EVENT_GLINT_TAKEN:
        return describe_gift(game, event, "");
    case EVENT_METER_FULL:
        return describe_gift(game, event, "Meter full: ");
    case EVENT_TOKEN_FOUND:
        return text_printf("Found a spin token");
    case EVENT_CLAIM_SOLD:
        return text_printf("Sold the claim for %s renown", amount.text);
    case EVENT_HARD_CLAIM_DONE:
        return text_printf("Hard claim won: %s", content->hard_claims[subject].entry.name);
    case EVENT_CHARTER_SIGNED:
        return text_printf("This claim's charter: %s", content->charters[subject].entry.name);
    case EVENT_RECRUITED:
        return text_printf("%s joins, as a spare piece: e on the Crew page places them",
                           content->crew.recruits[subject].short_name);
    case EVENT_BEST_LEVEL:
        return text_printf("%s reaches level %.0f", content->crew.recruits[subject].short_name,
                           event->amount);
    case EVENT_MOD_FOUND:
        return describe_find(game, subject);
    case EVENT_RANK_CLIMBED:
        return text_printf("The five climb to rank %d", subject);
    case EVENT_DIG:
        return describe_dig_news(event);
    case EVENT_NIGHT:
        return describe_night_news(game, event);
    case EVENT_ARRIVED:
        return text_printf("Through the door to %s, with %.0f deeds", content->worlds[subject].entry.name,
                           event->amount);
    case EVENT_SETTLERS:
        return text_printf("A wagon of settlers has come: output ×%.3g", event->amount);
    case EVENT_SEASON:
        return describe_season(&content->worlds[subject].law.seasons[(int)event->amount]);
    case EVENT_KIND_COUNT:
        break;
    }
    return (Text){""};
}
