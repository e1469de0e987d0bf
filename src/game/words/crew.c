#include "game/words/crew.h"

Label words_bonus(StatBonus bonus) {
    const StatRule *rule = &STAT_RULES[bonus.stat];
    Label label;
    text_format(label.text, sizeof label.text, "%+g%s %s", bonus.value, rule->percent ? "%" : "",
                rule->label);
    return label;
}

Text words_set(const Content *content, ModSet set) {
    return text_printf("With %d %s mods, a recruit %s", SET_RULES[set].size, SET_NAMES[set],
                       content->catalogue.words[set].name);
}

const char *const STATUS_VERBS[STATUS_COUNT] = {
    [STATUS_STUN] = "stuns",     [STATUS_SLOW] = "slows",
    [STATUS_BLEED] = "wounds",   [STATUS_EXPOSE] = "exposes",
    [STATUS_WEAKEN] = "weakens", [STATUS_RALLY] = "rallies",
    [STATUS_TAUNT] = "taunts",   [STATUS_KNOCKBACK] = "knocks back",
    [STATUS_HEAL] = "heals",     [STATUS_SHIELD] = "shields",
    [STATUS_HASTE] = "hurries",
};

Text words_move(const Move *move) {
    static const char *const WHOM[REACH_COUNT] = {"a foe", "every foe", "themself", "the weakest ally",
                                                  "every ally"};
    Text words =
        move->every == 1 ? text_printf("Every turn, ") : text_printf("Every %d turns, ", move->every);
    if (reach_is_hostile(move->reach)) {
        text_add(&words, "hits %s for %s and often %s.", WHOM[move->reach], format_percent(move->power).text,
                 STATUS_VERBS[move->status]);
    } else {
        text_add(&words, "%s%s %s.", STATUS_VERBS[move->status],
                 move->status == STATUS_TAUNT ? ", drawing all blows to" : "", WHOM[move->reach]);
    }
    return words;
}

Text words_trick_answer(const TrickRule *rule) {
    Text words = {""};
    FOR_EACH_IN_SET (role, rule->spares) {
        text_add_item(&words, " and ", "%ss", ROLE_IDS[role]);
    }
    FOR_EACH_IN_SET (status, rule->broken_by) {
        text_add_item(&words, " or ", "%s", STATUS_VERBS[status]);
    }
    return words;
}

Text words_trick_rule(const TrickRule *rule) {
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
    const Text times =
        rule->broken_by == 0 || rule->breaks_after <= 1
            ? (Text){""}
            : text_printf(rule->breaks_after == 2 ? " twice" : " %d times", rule->breaks_after);
    return text_printf("%s%.0f%%%s, %s %s%s.", AROUND[rule->modifier][0], 100 * rule->amount,
                       AROUND[rule->modifier][1],
                       rule->spares != 0 ? "but that spares" : "until one of yours",
                       words_trick_answer(rule).text, times.text);
}
