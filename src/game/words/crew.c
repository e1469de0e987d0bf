#include "game/words/crew.h"

#include "base/text.h"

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
