#include "game/words/describe.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/words/names.h"

#include <math.h>

typedef struct {
    const char *goal; /* with # for the number and @ for a plural's s */
    const char *each;
} TallyWords;

static const TallyWords TALLY_WORDS[TALLY_COUNT] = {
    [TALLY_CLICKS] = {"swing the pick # time@", "swing"},
    [TALLY_TICKS] = {"keep the game open for #", "tick"},
    [TALLY_EARNED] = {"earn # in all", "dollar earned"},
    [TALLY_SALES] = {"sell ore by hand # time@", "sale"},
    [TALLY_BEST_DEPTH] = {"reach #", "stratum ever reached"},
    [TALLY_GLINTS] = {"take # glint@", "glint taken"},
    [TALLY_CLAIMS] = {"sell # claim@", "claim sold"},
    [TALLY_RENOWN] = {"earn # renown", "renown"},
    [TALLY_SPINS] = {"spin the reels # time@", "spin"},
    [TALLY_WINS] = {"win # spin@", "spin won"},
    [TALLY_BEST_PRIZE] = {"win # times the stake in one spin", "dollar of the best prize"},
    [TALLY_LONGEST_LOSS] = {"lose # spin@ in a row", "spin of the worst streak"},
    [TALLY_METERS] = {"fill the parlour's meter # time@", "meter filled"},
    [TALLY_RECRUITS] = {"have # recruit@", "recruit"},
    [TALLY_BEST_LEVEL] = {"bring a recruit to level #", "level of the best recruit"},
    [TALLY_MODS_FOUND] = {"find # mod@", "mod found"},
    [TALLY_BEST_PIPS] = {"own a mod with # pip@", "pip on the best mod"},
    [TALLY_OUTFITS] = {"pick # set@ for the crew", "set picked"},
    [TALLY_FIGHTS_LOST] = {"lose # fight@", "fight lost"},
    [TALLY_RANKS] = {"climb # rank@ of the ladder", "rank climbed"},
    [TALLY_VEINS] = {"strike # vein@", "vein ever struck"},
    [TALLY_SECTIONS] = {"sweep # section@", "section swept"},
    [TALLY_NIGHTS] = {"play # night@ in the back room", "night played"},
    [TALLY_NIGHTS_WON] = {"clear # night@ in the back room", "night cleared"},
    [TALLY_PROMOTIONS] = {"promote a recruit # time@", "promotion"},
    [TALLY_CURIOS] = {"open # parcel@", "parcel ever opened"},
    [TALLY_WORLDS_LEFT] = {"go through the door # time@", "world left"},
};

static const TallyWords METRIC_WORDS[METRIC_COUNT] = {
    [METRIC_NONE] = {"do nothing", ""},
    [METRIC_SECONDS] = {"work the mine for #", "second"},
    [METRIC_MONEY] = {"have # in hand", "dollar in hand"},
    [METRIC_INCOME] = {"have an income of #/s", "dollar of income"},
    [METRIC_HAUL] = {"bring in a haul of #", "unit of the haul"},
    [METRIC_MINED] = {"mine # ", "unit mined"},
    [METRIC_RIGS] = {"own # ", ""},
    [METRIC_FEWEST_RIGS] = {"own # of each: ", ""},
    [METRIC_DEPTH] = {"reach #", "stratum of depth"},
    [METRIC_UPGRADES] = {"own # upgrade@", "upgrade owned"},
    [METRIC_PERKS] = {"own # perk@", "perk"},
    [METRIC_ACHIEVEMENTS] = {"earn # achievement@", "achievement"},
    [METRIC_HARD_CLAIMS] = {"win # hard claim@", "hard claim won"},
    [METRIC_VEIN_BLOCKS] = {"have # vein block@ cut in this world", "vein block cut in this world"},
    [METRIC_SWEPT] = {"sweep # of this world's strata with a lamp left", "stratum swept with a lamp left"},
    [METRIC_DEPTH_IN] = {"reach #", "stratum reached"},
    [METRIC_CENTRES] = {"reach the centre of # world@", "centre reached"},
    [METRIC_RIGHTS] = {"own # right@", "right"},
    [METRIC_LUCK] = {"have # point@ of luck", "point of luck"},
    [METRIC_BEST_ROUND] = {"clear # round@ in one night", "round of the best night"},
};

/* Plainer than "<words> +N", for an effect that adds. */
static const char *const ADDITION_WORDS[TARGET_COUNT] = {
    [TARGET_AUTO_SWINGS] = "the pick takes # more swing@ a second by itself",
    [TARGET_MILESTONE_LEAD] = "milestones come # rig@ sooner",
    [TARGET_RIG_LIMIT] = "at most # of each rig",
    [TARGET_HELD_PAY] = "ore that is put by earns a further # of its price",
    [TARGET_NIGHT_COINS] = "a night starts with # more coin@",
    [TARGET_START_MONEY] = "a new claim starts with # more",
    [TARGET_START_DEPTH] = "a new claim starts # level@ deeper",
    [TARGET_KEEP_UPGRADES] = "a new claim keeps # more of the cheapest upgrades",
    [TARGET_PARCELS] = "Odile sends # more parcel@",
    [TARGET_CHARTER_REDRAWS] = "# more redraw@ of each claim's charters",
};

static const TallyWords *words_for(Metric metric) {
    return metric.kind == METRIC_TALLY ? &TALLY_WORDS[metric.subject] : &METRIC_WORDS[metric.kind];
}

static bool is_tally(Metric metric, Tally tally) {
    return metric.kind == METRIC_TALLY && metric.subject == tally;
}

static Label number(const Game *game, double value) {
    return format_amount(value, game_notation(game));
}

static void append_filled(const char *words, const char *figure, bool plural, Text *text) {
    for (const char *letter = words; *letter != '\0'; letter++) {
        if (*letter == '#') {
            text_add(text, "%s", figure);
        } else if (*letter != '@' || plural) {
            text_add(text, "%c", *letter == '@' ? 's' : *letter);
        }
    }
}

static Text goal_amount(const Game *game, const Condition *condition) {
    const Metric metric = condition->metric;
    const double amount = condition->at_least;
    if (metric.kind == METRIC_DEPTH || metric.kind == METRIC_DEPTH_IN || is_tally(metric, TALLY_BEST_DEPTH)) {
        const int world = metric.kind == METRIC_DEPTH      ? game->state.travels.world
                          : metric.kind == METRIC_DEPTH_IN ? (int)metric.subject
                                                           : EARTH;
        return place_name(game->content, (Place){world, (int)fmin(ceil(amount), DEPTH_LIMIT)});
    }
    if (metric.kind == METRIC_SECONDS || is_tally(metric, TALLY_TICKS)) {
        return text_printf(
            "%s", format_duration(metric.kind == METRIC_SECONDS ? amount : amount / TICKS_PER_SECOND).text);
    }
    const bool is_money =
        metric.kind == METRIC_MONEY || metric.kind == METRIC_INCOME || is_tally(metric, TALLY_EARNED);
    return text_printf("%s%s", is_money ? "$" : "", format_amount_price(amount, game_notation(game)).text);
}

Text describe_condition(const Game *game, const Condition *condition) {
    const Metric metric = condition->metric;
    const bool plural = condition->at_least != 1;
    if (metric.kind == METRIC_FEWEST_RIGS && metric.subject == set_of_first(game->content->rig_count)) {
        return text_printf("own %s of every rig", number(game, condition->at_least).text);
    }
    if (is_tally(metric, TALLY_SALES) && !plural) {
        return text_printf("sell some ore");
    }
    Text text = {""};
    append_filled(words_for(metric)->goal, goal_amount(game, condition).text, plural, &text);
    if (metric.kind == METRIC_MINED || metric_counts_rigs(metric)) {
        names_append(game, metric.kind == METRIC_MINED ? CONTENT_ORE : CONTENT_RIG, metric.subject, plural,
                     " and ", &text);
    }
    return text;
}

static Label in_unit(const Game *game, TargetUnit unit, double value) {
    Label label;
    if (unit == UNIT_FACTOR || unit == UNIT_PERCENT) {
        text_format(label.text, sizeof label.text, "%.4g%%", value * 100);
    } else if (unit == UNIT_NUMBER && value < 1000) {
        text_format(label.text, sizeof label.text, "%.4g", value);
    } else {
        label = unit == UNIT_SECONDS ? format_duration(value)
                : unit == UNIT_MONEY ? format_money(value, game_notation(game))
                                     : number(game, value);
    }
    return label;
}

static void append_addition(const Game *game, TargetUnit unit, double value, Text *text) {
    text_add(text, " %s%s", value < 0 ? "-" : "+", in_unit(game, unit, fabs(value)).text);
}

static void append_change(const Game *game, const Effect *effect, Text *text) {
    const double value = effect->value;
    if (effect->operation == OPERATION_ADD) {
        append_addition(game, TARGETS[effect->target].unit, value, text);
    } else if (effect->scale.kind != METRIC_NONE) {
        append_addition(game, UNIT_FACTOR, value, text);
    } else if (value >= 1000) {
        text_add(text, " ×%s", number(game, value).text);
    } else if (value >= 2) {
        text_add(text, " ×%.4g", value);
    } else if (value <= 0.1 && isfinite(1 / value)) {
        text_add(text, " ÷%s", number(game, 1 / value).text);
    } else {
        append_addition(game, UNIT_FACTOR, value - 1, text);
    }
}

static void append_scale(const Game *game, const Effect *effect, Text *text) {
    const Metric scale = effect->scale;
    text_add(text, " for each %s",
             scale.kind == METRIC_FEWEST_RIGS ? "full set of " : words_for(scale)->each);
    if (metric_counts_rigs(scale)) {
        const bool is_set = scale.kind == METRIC_FEWEST_RIGS;
        names_append(game, CONTENT_RIG, scale.subject, is_set, is_set ? " and " : " or ", text);
    }
    if (effect->scale_cap < AMOUNT_MAX) {
        text_add(text, " (up to %s)", number(game, effect->scale_cap).text);
    }
}

static void append_ban(const Game *game, BitSet banned, Text *text) {
    const BitSet allowed = set_of_first(game->content->rig_count) & ~banned;
    const bool most = allowed != 0 && set_size(allowed) < set_size(banned);
    text_add(text, "%s", most ? "only " : "");
    names_append(game, CONTENT_RIG, most ? allowed : banned, true, " and ", text);
    text_add(text, " %s", most ? "can be bought" : TARGETS[TARGET_RIG_BANNED].words);
}

static void append_target(const Game *game, const Effect *effect, Text *text) {
    const char *words = TARGETS[effect->target].words;
    if ((effect->target == TARGET_RIG_OUTPUT || effect->target == TARGET_RIG_PRICE) &&
        names_need_phrase(game->content, effect->subjects)) {
        text_add(text, "%s of every ", words);
        names_append(game, CONTENT_RIG, effect->subjects, false, " and ", text);
        return;
    }
    if (effect->target < TARGET_OUTPUT) {
        names_append(game, target_is_per_rig(effect->target) ? CONTENT_RIG : CONTENT_ORE, effect->subjects,
                     effect->target == TARGET_FREE_RIGS, " and ", text);
        text_add(text, " ");
    }
    text_add(text, "%s", words);
}

static void append_action(const Game *game, const Effect *effect, Text *text) {
    const TargetInfo *target = &TARGETS[effect->target];
    const bool adds = effect->operation == OPERATION_ADD && effect->value > 0;
    const bool ends =
        effect->operation == OPERATION_MULTIPLY && effect->value == 0 && effect->scale.kind == METRIC_NONE;
    if (adds && effect->target == TARGET_RIG_BANNED) {
        append_ban(game, effect->subjects, text);
        return;
    }
    if (adds && ADDITION_WORDS[effect->target] != NULL) {
        append_filled(ADDITION_WORDS[effect->target], in_unit(game, target->unit, effect->value).text,
                      effect->value != 1, text);
        return;
    }
    if (target->unit == UNIT_SWITCH ? effect->value <= 0 : ends) {
        text_add(text, "%s", target->unit == UNIT_SWITCH ? "no longer: " : "no ");
    }
    append_target(game, effect, text);
    if (target->unit != UNIT_SWITCH && !ends) {
        append_change(game, effect, text);
    }
}

Text describe_effects(const Game *game, EffectList effects) {
    Text text = {""};
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.rows[i];
        text_add(&text, "%s", i > 0 ? "; " : "");
        append_action(game, effect, &text);
        if (effect->scale.kind != METRIC_NONE) {
            append_scale(game, effect, &text);
        }
        if (effect->condition.metric.kind != METRIC_NONE) {
            text_add(&text, " once you %s", describe_condition(game, &effect->condition).text);
        }
    }
    if (text.text[0] >= 'a' && text.text[0] <= 'z') {
        text.text[0] = (char)(text.text[0] - 'a' + 'A');
    }
    return text;
}

Text describe_price(const Game *game, Price price) {
    const Label amount = format_amount_price(price.amount, game_notation(game));
    switch (price.currency) {
    case CURRENCY_MONEY:
        return text_printf("$%s", amount.text);
    case CURRENCY_ORE:
        return text_printf("%s %s", amount.text, game->content->ores[price.ore].entry.name);
    case CURRENCY_RENOWN:
        return text_printf("%s renown", amount.text);
    case CURRENCY_CRYSTALS:
        return text_printf("%s crystal%s", amount.text, format_plural(price.amount));
    case CURRENCY_TOKENS:
        return text_printf("%s token%s", amount.text, format_plural(price.amount));
    case CURRENCY_DEEDS:
        return text_printf("%s deed%s", amount.text, format_plural(price.amount));
    case CURRENCY_NONE:
        break;
    }
    return text_printf("free");
}
