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
    static const char *const DOES[STATUS_COUNT] = {
        [STATUS_STUN] = "stun",
        [STATUS_SLOW] = "slow",
        [STATUS_BLEED] = "wound",
        [STATUS_EXPOSE] = "expose",
        [STATUS_WEAKEN] = "weaken",
        [STATUS_KNOCKBACK] = "knock back",
        [STATUS_RALLY] = "Rallies and shields",
        [STATUS_TAUNT] = "Taunts, drawing all blows to",
        [STATUS_HEAL] = "Heals",
        [STATUS_SHIELD] = "Shields",
        [STATUS_HASTE] = "Hurries",
    };
    if (reach_is_hostile(move->reach)) {
        text_format(text, size, "Hits %s for %s and may %s", TARGETS_OF[move->reach],
                    format_percent(move->power).text, DOES[move->status]);
    } else {
        text_format(text, size, "%s %s", DOES[move->status], TARGETS_OF[move->reach]);
    }
    text_append(text, size, move->every == 1 ? ", every turn." : ", every %d turns.", move->every);
}

const char *const STATUS_VERBS[STATUS_COUNT] = {
    [STATUS_STUN] = "stuns",     [STATUS_SLOW] = "slows",
    [STATUS_BLEED] = "wounds",   [STATUS_EXPOSE] = "exposes",
    [STATUS_WEAKEN] = "weakens", [STATUS_RALLY] = "rallies",
    [STATUS_TAUNT] = "taunts",   [STATUS_KNOCKBACK] = "knocks back",
    [STATUS_HEAL] = "heals",     [STATUS_SHIELD] = "shields",
    [STATUS_HASTE] = "hurries",
};

void words_trick_answer(const TrickRule *rule, char *text, size_t size) {
    const char *joint = "";
    FOR_EACH_IN_SET (role, rule->spares) {
        text_append(text, size, "%s%ss", joint, ROLE_IDS[role]);
        joint = " and ";
    }
    FOR_EACH_IN_SET (status, rule->broken_by) {
        text_append(text, size, "%s%s", joint, STATUS_VERBS[status]);
        joint = " or ";
    }
}

void words_trick_rule(const TrickRule *rule, char *text, size_t size) {
    static const char *const AROUND[BOSS_COUNT][2] = {
        [BOSS_GUARD] = {"They take ", " less damage"},
        [BOSS_DODGE] = {"", " of your blows miss"},
        [BOSS_THORNS] = {"Your blows come back at ", ""},
        [BOSS_FURY] = {"They hit ", " harder"},
        [BOSS_RAGE] = {"They hit ", " harder with each turn"},
        [BOSS_DRAIN] = {"They heal by ", " of their blows"},
        [BOSS_FUMES] = {"Yours lose ", " of their life a turn"},
        [BOSS_DAZE] = {"Yours lose ", " of their turns"},
        [BOSS_MEND] = {"They get back ", " of their life a turn"},
        [BOSS_HURRY] = {"They are ", " faster"},
    };
    text_format(text, size, "%s%.0f%%%s, %s", AROUND[rule->modifier][0], 100 * rule->amount,
                AROUND[rule->modifier][1], rule->spares != 0 ? "but that spares " : "until one of yours ");
    words_trick_answer(rule, text, size);
    if (rule->broken_by != 0 && rule->breaks_after > 1) {
        text_append(text, size, rule->breaks_after == 2 ? " twice" : " %d times", rule->breaks_after);
    }
    text_append(text, size, ".");
}
