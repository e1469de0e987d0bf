#include "game/crew/words.h"

#include "base/text.h"
#include "game/crew/bag.h"

Label words_bonus(StatBonus bonus) {
    const StatRule *rule = &STAT_RULES[bonus.stat];
    Label label;
    text_format(label.text, sizeof label.text, "%+g%s %s", bonus.value, rule->percent ? "%" : "",
                rule->label);
    return label;
}

Label words_item(const Item *item) {
    Label label;
    text_format(label.text, sizeof label.text, "%s-set %s", SET_NAMES[item->set], SHAPE_IDS[item->shape]);
    return label;
}

Label words_change(double factor) {
    const double percent = 100 * (factor - 1);
    const double size = percent < 0 ? -percent : percent;
    Label label;
    if (size < 0.005) {
        text_copy(label.text, sizeof label.text, "0%");
    } else if (factor >= 2) {
        text_format(label.text, sizeof label.text, "×%s", format_amount(factor, NOTATION_SHORT).text);
    } else {
        text_format(label.text, sizeof label.text, "%+.*f%%",
                    size < 0.995  ? 2
                    : size < 9.95 ? 1
                                  : 0,
                    percent);
    }
    return label;
}

void words_move(const Move *move, char *text, size_t size) {
    static const char *const TARGETS_OF[REACH_COUNT] = {"a foe", "every foe", "themself", "the weakest ally",
                                                        "every ally"};
    static const char *const DOES[RIDER_COUNT] = {
        [RIDER_STUN] = "stun",
        [RIDER_SLOW] = "slow",
        [RIDER_BLEED] = "wound",
        [RIDER_EXPOSE] = "expose",
        [RIDER_WEAKEN] = "weaken",
        [RIDER_KNOCKBACK] = "knock back",
        [RIDER_RALLY] = "Rallies and shields",
        [RIDER_TAUNT] = "Draws all blows to",
        [RIDER_HEAL] = "Heals",
        [RIDER_SHIELD] = "Shields",
        [RIDER_HASTE] = "Hurries",
    };
    if (reach_is_hostile(move->reach)) {
        text_format(text, size, "Hits %s for %s and may %s", TARGETS_OF[move->reach],
                    format_percent(move->power).text, DOES[move->rider]);
    } else {
        text_format(text, size, "%s %s", DOES[move->rider], TARGETS_OF[move->reach]);
    }
    text_append(text, size, move->every == 1 ? ", every turn." : ", every %d turns.", move->every);
}

static void describe_find(const Game *game, int serial, char *text, size_t size) {
    const int mod = bag_find(game, serial);
    if (mod == NONE) {
        text_copy(text, size, "Found a mod");
        return;
    }
    const Item *item = &game->state.crew.items[mod];
    text_format(text, size, "Found a mod: %d-pip %s", item->pips, words_item(item).text);
}

void words_event(const Game *game, const Event *event, char *text, size_t size) {
    const RecruitInfo *recruits = game->content->crew.recruits;
    switch (event->kind) {
    case EVENT_RECRUITED:
        text_format(text, size, "%s joins the crew: income %s", recruits[event->subject].short_name,
                    words_change(event->amount).text);
        break;
    case EVENT_BEST_LEVEL:
        text_format(text, size, "%s reaches level %.0f", recruits[event->subject].short_name, event->amount);
        break;
    case EVENT_MOD_FOUND:
        describe_find(game, event->subject, text, size);
        break;
    case EVENT_BAG_FULL:
        text_format(text, size, "The bag is full: %s waiting outside it",
                    format_amount(event->amount, game->state.settings.notation).text);
        break;
    case EVENT_OUTFITTED:
        text_format(text, size, "Outfit moved %d mod%s: income %s", event->subject,
                    event->subject == 1 ? "" : "s", words_change(event->amount).text);
        break;
    default:
        text_format(text, size, "The five climb to rank %d", event->subject);
        break;
    }
}
