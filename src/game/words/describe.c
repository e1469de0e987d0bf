#include "game/words/describe.h"

#include "base/amount.h"
#include "base/text.h"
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

static void append_filled(const char *words, const char *figure, bool plural, char *text, size_t size) {
    for (const char *letter = words; *letter != '\0'; letter++) {
        if (*letter == '#') {
            text_append(text, size, "%s", figure);
        } else if (*letter != '@' || plural) {
            text_append(text, size, "%c", *letter == '@' ? 's' : *letter);
        }
    }
}

static void append_goal_amount(const Game *game, const Condition *condition, char *text, size_t size) {
    const Metric metric = condition->metric;
    const double amount = condition->at_least;
    if (metric.kind == METRIC_DEPTH || metric.kind == METRIC_DEPTH_IN || is_tally(metric, TALLY_BEST_DEPTH)) {
        const int world = metric.kind == METRIC_DEPTH      ? game->state.travels.world
                          : metric.kind == METRIC_DEPTH_IN ? (int)metric.subject
                                                           : EARTH;
        text_append(text, size, "%s",
                    place_name(game->content, (Place){world, (int)fmin(ceil(amount), DEPTH_LIMIT)}).text);
    } else if (metric.kind == METRIC_SECONDS || is_tally(metric, TALLY_TICKS)) {
        text_append(text, size, "%s",
                    format_duration(metric.kind == METRIC_SECONDS ? amount : amount / TICKS_PER_SECOND).text);
    } else {
        const bool is_money =
            metric.kind == METRIC_MONEY || metric.kind == METRIC_INCOME || is_tally(metric, TALLY_EARNED);
        text_append(text, size, "%s%s", is_money ? "$" : "",
                    format_amount_price(amount, game_notation(game)).text);
    }
}

static void append_condition(const Game *game, const Condition *condition, char *text, size_t size) {
    const Metric metric = condition->metric;
    const bool plural = condition->at_least != 1;
    if (metric.kind == METRIC_FEWEST_RIGS && metric.subject == set_of_first(game->content->rig_count)) {
        text_append(text, size, "own %s of every rig", number(game, condition->at_least).text);
        return;
    }
    if (is_tally(metric, TALLY_SALES) && !plural) {
        text_append(text, size, "sell some ore");
        return;
    }
    char figure[sizeof(DepthName)] = "";
    append_goal_amount(game, condition, figure, sizeof figure);
    append_filled(words_for(metric)->goal, figure, plural, text, size);
    if (metric.kind == METRIC_MINED || metric_counts_rigs(metric)) {
        names_append(game, metric.kind == METRIC_MINED ? CONTENT_ORE : CONTENT_RIG, metric.subject, plural,
                     " and ", text, size);
    }
}

void describe_condition(const Game *game, const Condition *condition, char *text, size_t size) {
    text_copy(text, size, "");
    append_condition(game, condition, text, size);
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

static void append_addition(const Game *game, TargetUnit unit, double value, char *text, size_t size) {
    text_append(text, size, " %s%s", value < 0 ? "-" : "+", in_unit(game, unit, fabs(value)).text);
}

static void append_change(const Game *game, const Effect *effect, char *text, size_t size) {
    const double value = effect->value;
    if (effect->operation == OPERATION_ADD) {
        append_addition(game, TARGETS[effect->target].unit, value, text, size);
    } else if (effect->scale.kind != METRIC_NONE) {
        append_addition(game, UNIT_FACTOR, value, text, size);
    } else if (value >= 1000) {
        text_append(text, size, " ×%s", number(game, value).text);
    } else if (value >= 2) {
        text_append(text, size, " ×%.4g", value);
    } else if (value <= 0.1 && isfinite(1 / value)) {
        text_append(text, size, " ÷%s", number(game, 1 / value).text);
    } else {
        append_addition(game, UNIT_FACTOR, value - 1, text, size);
    }
}

static void append_scale(const Game *game, const Effect *effect, char *text, size_t size) {
    const Metric scale = effect->scale;
    text_append(text, size, " for each %s",
                scale.kind == METRIC_FEWEST_RIGS ? "full set of " : words_for(scale)->each);
    if (metric_counts_rigs(scale)) {
        const bool is_set = scale.kind == METRIC_FEWEST_RIGS;
        names_append(game, CONTENT_RIG, scale.subject, is_set, is_set ? " and " : " or ", text, size);
    }
    if (effect->scale_cap < AMOUNT_MAX) {
        text_append(text, size, " (up to %s)", number(game, effect->scale_cap).text);
    }
}

static void append_ban(const Game *game, BitSet banned, char *text, size_t size) {
    const BitSet allowed = set_of_first(game->content->rig_count) & ~banned;
    const bool most = allowed != 0 && set_size(allowed) < set_size(banned);
    text_append(text, size, "%s", most ? "only " : "");
    names_append(game, CONTENT_RIG, most ? allowed : banned, true, " and ", text, size);
    text_append(text, size, " %s", most ? "can be bought" : TARGETS[TARGET_RIG_BANNED].words);
}

static void append_target(const Game *game, const Effect *effect, char *text, size_t size) {
    const char *words = TARGETS[effect->target].words;
    if ((effect->target == TARGET_RIG_OUTPUT || effect->target == TARGET_RIG_PRICE) &&
        names_need_phrase(game->content, effect->subjects)) {
        text_append(text, size, "%s of every ", words);
        names_append(game, CONTENT_RIG, effect->subjects, false, " and ", text, size);
        return;
    }
    if (effect->target < TARGET_OUTPUT) {
        names_append(game, target_is_per_rig(effect->target) ? CONTENT_RIG : CONTENT_ORE, effect->subjects,
                     effect->target == TARGET_FREE_RIGS, " and ", text, size);
        text_append(text, size, " ");
    }
    text_append(text, size, "%s", words);
}

static void append_action(const Game *game, const Effect *effect, char *text, size_t size) {
    const TargetInfo *target = &TARGETS[effect->target];
    const bool adds = effect->operation == OPERATION_ADD && effect->value > 0;
    const bool ends =
        effect->operation == OPERATION_MULTIPLY && effect->value == 0 && effect->scale.kind == METRIC_NONE;
    if (adds && effect->target == TARGET_RIG_BANNED) {
        append_ban(game, effect->subjects, text, size);
        return;
    }
    if (adds && ADDITION_WORDS[effect->target] != NULL) {
        append_filled(ADDITION_WORDS[effect->target], in_unit(game, target->unit, effect->value).text,
                      effect->value != 1, text, size);
        return;
    }
    if (target->unit == UNIT_SWITCH ? effect->value <= 0 : ends) {
        text_append(text, size, "%s", target->unit == UNIT_SWITCH ? "no longer: " : "no ");
    }
    append_target(game, effect, text, size);
    if (target->unit != UNIT_SWITCH && !ends) {
        append_change(game, effect, text, size);
    }
}

static void append_effect(const Game *game, const Effect *effect, char *text, size_t size) {
    append_action(game, effect, text, size);
    if (effect->scale.kind != METRIC_NONE) {
        append_scale(game, effect, text, size);
    }
    if (effect->condition.metric.kind != METRIC_NONE) {
        text_append(text, size, " once you ");
        append_condition(game, &effect->condition, text, size);
    }
}

void describe_effects(const Game *game, EffectList effects, char *text, size_t size) {
    text_copy(text, size, "");
    for (int i = 0; i < effects.count; i++) {
        text_append(text, size, "%s", i > 0 ? "; " : "");
        append_effect(game, &effects.rows[i], text, size);
    }
    if (text[0] >= 'a' && text[0] <= 'z') {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
}

void price_describe(const Game *game, Price price, char *text, size_t size) {
    const Label amount = format_amount_price(price.amount, game_notation(game));
    switch (price.currency) {
    case CURRENCY_MONEY:
        text_format(text, size, "$%s", amount.text);
        break;
    case CURRENCY_ORE:
        text_format(text, size, "%s %s", amount.text, game->content->ores[price.ore].entry.name);
        break;
    case CURRENCY_RENOWN:
        text_format(text, size, "%s renown", amount.text);
        break;
    case CURRENCY_CRYSTALS:
        text_format(text, size, "%s crystal%s", amount.text, format_plural(price.amount));
        break;
    case CURRENCY_TOKENS:
        text_format(text, size, "%s token%s", amount.text, format_plural(price.amount));
        break;
    case CURRENCY_DEEDS:
        text_format(text, size, "%s deed%s", amount.text, format_plural(price.amount));
        break;
    case CURRENCY_NONE:
        text_copy(text, size, "free");
        break;
    }
}
