/* Every charm, house rule, cabinet and level of stakes is reachable, and does what its text says. */
#include "io/content.h"
#include "night/play.h"
#include "night/shop.h"
#include "support/check.h"
#include "support/games.h"
#include "support/nights.h"

#include <stdio.h>

typedef enum { CHIPS, PULLS, RESPINS, NUDGES, HOLDS, MARK, COINS, PRICE, REDRAW, STOPS_OF } Figure;
enum { WAGES = 7 + 3 }; /* for a round that is cleared by its first pull */
#define STOPS(symbol) ((Figure)(STOPS_OF + SYMBOL_##symbol))

/* On the first cabinet, the pulls are taken in turn, and then the figure is read. A pull is three symbols,
 * gilded by a *. Each digit after a slash is a respin of so many reels. The round
 * is cleared only by a '!'. The first round wants B, C and BBB. */
typedef struct {
    const char *name, *says, *pulls;
    Figure figure;
    double expected;
} Example;

static const Example CHARMS[] = {
    {"Jam jar", "+5 for each cherry on the strip", "C 0 B", CHIPS, 2 + 5 * 2},
    {"Cherry brandy", "doubles", "C C 0", CHIPS, 5 * 2 * 2},
    {"Sapling", "+10", "C 0 0", CHIPS, 2 + 10},
    {"Sapling", "2 blanks cherries", "!", STOPS(CHERRY), 2 + 2},
    {"Cherry stone", "+8, and 5 more", "C 0 0, B B B, C 0 0", CHIPS, 2 + 8 + 5},
    {"Cocktail stick", "any bar, and pay +5", "BBB C BBB", CHIPS, 40 + 5},
    {"Red paint", "each other", "C 7 C", CHIPS, 80},
    {"Red paint", "each other", "0 7 0", CHIPS, 2},
    {"Bar tab", "+15", "B BB B", CHIPS, 5 + 15},
    {"Gold leaf", "B also counts as BB", "B BB B", CHIPS, 25},
    {"Gold leaf", "BB as BBB", "BB BBB BB", CHIPS, 40},
    {"Smelter", "3 blanks or Bs", "!, !, !", STOPS(TRIPLE_BAR), 2 + 3 * 3},
    {"Smelter", "+9", "BBB 0 BBB", CHIPS, 2 * 9},
    {"Crowbar", "+10, and 10 more", "B BB B, B B B, B BB B", CHIPS, 5 + 20},
    {"Assay stamp", "×3", "BB BB BB", CHIPS, 25 * 3},
    {"Ingot mould", "+50%", "B BB B, C 0 0, B B B", CHIPS, 10 * 1.5},
    {"Stepladder", "40 × the round", "!, BB B BBB", CHIPS, 5 + 40 * 2},
    {"Horseshoe", "+2 chips, and doubles", "7 7 0", CHIPS, 2 * 2 * 2 * 2},
    {"Seventh son", "+21", "7 7 0", CHIPS, 21 * 2},
    {"Skeleton key", "×2", "BB 7 BB", CHIPS, 25 * 2},
    {"Loaded die", "47 chips × the round", "!, 7 0 7", CHIPS, 47 * 2},
    {"Branding iron", "2 blanks", "!", STOPS(SEVEN), 1 + 2},
    {"Branding iron", "+9", "7 0 7", CHIPS, 2 * 9},
    {"Loupe", "×4, and not just ×2", "B DD B", CHIPS, 10 * 2 * 2},
    {"Rough cut", "+15", "0 DD 0", CHIPS, 15 * 2},
    {"Paste ring", "wild like diamonds, and pay +10", "BB 7 BB", CHIPS, 25 + 10},
    {"Lump of coal", "2 blanks", "!", STOPS(DIAMOND), 1 + 2},
    {"Empty glass", "+6", "0 B 0", CHIPS, 6 * 2},
    {"Ghost", "70 chips × the round", "!, 0 0 0", CHIPS, 70 * 2},
    {"Hollow tooth", "+25%", "B B B", CHIPS, 10 * (1 + 6 * 0.25)},
    {"Blank cheque", "as B", "0 B 0", CHIPS, 10},
    {"Black cat", "+1 chip, and doubles", "0 C 0", CHIPS, (2 + 2) * 2 * 2},
    {"Dustpan", "+40%", "0 0 B, B B B", CHIPS, 18},
    {"Pair of boots", "60%", "7 0 7", CHIPS, 48},
    {"Bookends", "+3 chips, then ×2", "C 0 C", CHIPS, (5 + 3) * 2},
    {"Magpie", "4 chips × the round", "!, 7 B 0", CHIPS, 4 * 2},
    {"Bullseye", "+40%", "0 7 0, 7 0 0, 0 DD 0, B B B", CHIPS, 18},
    {"Hat trick", "+80%", "0 0 0, B B 0, B B B", CHIPS, 18},
    {"Poker face", "×3", "B B B/1", CHIPS, 10 * 3},
    {"Poker face", "two reels held", "B B B/2", CHIPS, 10},
    {"New broom", "×3", "B B B/2", CHIPS, 10 * 3},
    {"New broom", "one reel held", "B B B/3", CHIPS, 10},
    {"Steady hand", "+6", "0 0 0/1, 0 0 0/2, B B B", CHIPS, 10 + 6},
    {"Spare spring", "2 more", "", RESPINS, 3 + 2},
    {"Pocket watch", "1 more pull", "", PULLS, 4 + 1},
    {"Last orders", "×5", "0 0 0, 0 0 0, 0 0 0, B B B", CHIPS, 10 * 5},
    {"Last orders", "last pull", "0 0 0, 0 0 0, B B B", CHIPS, 10},
    {"Early bird", "×2.2", "0 0 0, B B B", CHIPS, 22},
    {"Early bird", "first two", "0 0 0, 0 0 0, B B B", CHIPS, 10},
    {"Grudge", "70%", "0 0 0, 0 0 0, !, B B B", CHIPS, 24},
    {"Hot hand", "100%", "0 0 0, C 0 0, C 0 0, B B B", CHIPS, 10 * 3},
    {"Echo", "above it", "B B B", CHIPS, 10 * 3 * 3},
    {"Short fuse", "×2.5", "B B B", CHIPS, 25},
    {"Short fuse", "1 pull fewer", "", PULLS, 4 - 1},
    {"Last gasp", "×2.5", "B B B/111", CHIPS, 25},
    {"Last gasp", "no respins", "B B B/11", CHIPS, 10},
    {"Sharp elbow", "1 more", "", NUDGES, 2},
    {"Spirit level", "×1.5. Each round that saves a nudge adds 0.7", "!, B B B", CHIPS, 22},
    {"Iron nerve", "×3,", "B B B", CHIPS, 30},
    {"Iron nerve", "only 1", "", HOLDS, 1},
    {"Piggy bank", "every 2", "!", COINS, 10 + WAGES + 5},
    {"Piggy bank", "up to 10", "!, !", COINS, 10 + 2 * WAGES + 5 + 10},
    {"Money belt", "+12%", "B B B", CHIPS, 22},
    {"Tip jar", "+3", "C 0 0, 0 0 0", COINS, 10 + 3},
    {"Pawn ticket", "2 coins less", "", PRICE, 3 - 2},
    {"Gold dust", "+12", "0 B* 0", CHIPS, 12 * GILDED_FACTOR},
    {"Gold dust", "a coin", "0 B* 0", COINS, 10 + 1},
    {"Midas glove", "4 best", "!, 7 DD B, BBB DD BBB", CHIPS,
     80 * GILDED_FACTOR *GILDED_FACTOR *GILDED_FACTOR},
    {"Stalagmite", "×1.5, and 0.5 more", "!, B B B", CHIPS, 20},
    {"Snowball", "×1.6, and ×1.4 again", "!, !, B B B", CHIPS, 31},
    {"Candle", "×2.5", "!, B B B", CHIPS, 10 * 2},
    {"Candle", "down to ×1", "!, !, !, !, !, B B B", CHIPS, 10},
    {"Tailor's chalk", "+40%", "B B B", CHIPS, 14},
    {"Knapsack", "×1.5, and 1 more", "B B B", CHIPS, 10 * 4.5},
    {"Keystone", "+70%", "B B B", CHIPS, 17 * 3},
    {"Plumb line", "+20", "B B B", CHIPS, 10 * 3 + 20},
    {"Underdog", "×6", "BB BB BB", CHIPS, 25 * 6},
    {"Underdog", "25 or less", "BBB BBB BBB", CHIPS, 40},
    {"Mirror", "first charm", "B B B", CHIPS, 10 * 3 * 3},
    {"Canary", "2 more", "0 0 0, 0 0 0, 0 0 0, 0 0 0", PULLS, 2},
    {"Fat envelope", "Lifts the house rules", "!, !, !", PULLS, 4},
    {"Tin star", "+9", "B 0 B", CHIPS, 9 * 2},
    {"Bloodhound", "+40%", "B 0 B, B B B", CHIPS, 18},
    {"Posse", "15 × the round", "!, B 0 B", CHIPS, 15 * 2},
    {"Posse", "Two wanted", "B 0 0", CHIPS, 0},
    {"Dead or alive", "×3 again", "B B BB", CHIPS, 5 * 3 * 3},
    {"Dead or alive", "another ¢1", "B B 0", COINS, 10 + 2},
    {"Rainy day", "12 × the round", "!, C 0 0", CHIPS, 2 + 12 * 2},
    {"Rainy day", "no wanted", "C B 0", CHIPS, 2},
    {"Parasol", "×3.5", "B B B", CHIPS, 10 * 3.5},
    {"Parasol", "odd rounds", "!, B B B", CHIPS, 10},
    {"Night light", "+25%", "!, C 0 0, 0 0 0, !, B B B", CHIPS, 10 * 1.5},
    {"Night light", "even round", "C 0 0, !, B B B", CHIPS, 10},
    {"New moon", "15 chips × the round", "!, B 0 7", CHIPS, 15 * 2},
    {"New moon", "middle", "0 B 0", CHIPS, 0},
    {"Wire brush", "×2", "B BB B", CHIPS, 5 * 2},
    {"Wire brush", "3 blanks BB", "!", STOPS(DOUBLE_BAR), 3 + 3},
    {"Patina", "+1 per blank", "0 B 0", CHIPS, 2 * 6},
    {"Patina", "Each blank shown", "0 0 0", CHIPS, 3 * 6},
    {"Factory seal", "×5", "B B B", CHIPS, 10 * 5},
    {"Factory seal", "1 a round", "!, !, B B B", CHIPS, 10 * 3},
    {"Factory seal", "down to ×1", "!, !, !, !, !, B B B", CHIPS, 10},
    {"Deep breath", "200%", "C 0 0, 0 0 0, 0 0 0, B B B", CHIPS, 10 * 5},
    {"Krill", "pull 2 pays +12", "0 0 0, 0 0 0", CHIPS, 12},
    {"Whale song", "×2", "0 0 0, 0 0 0, B B B", CHIPS, 10 * 2},
    {"Whale song", "2 more respins", "0 0 0, 0 0 0", RESPINS, 5 + 2},
    {"Whale song", "From pull 3", "0 0 0", RESPINS, 4},
    {"Green zero", "as sevens", "0 7 0", CHIPS, 80},
    {"Martingale", "×1.5, doubled", "0 0 0, 0 0 0, B B B", CHIPS, 15 * 2 * 2},
    {"Martingale", "up to 4", "0 0 0, 0 0 0, 0 0 0, 0 0 0, 0 0 0, B B B", CHIPS, 15 * 16},
    {"Comped drink", "3 more coins", "!", COINS, 10 + WAGES + 3},
    {"Comped drink", "×1.3", "B B B", CHIPS, 13},
};

static const Example HOUSE_RULES[] = {
    {"Out of season", "×0.3", "C C C", CHIPS, 3},
    {"Dry county", "×0.3", "B B B", CHIPS, 3},
    {"Cut glass", "not wild", "7 DD 7", CHIPS, 0},
    {"Early closing", "1 pull fewer", "", PULLS, 3},
    {"One hand", "at most 1", "", HOLDS, 1},
    {"No regrets", "No respins", "", RESPINS, 0},
    {"No regrets", "3 nudges", "", NUDGES, 3},
    {"Manhunt", "need", "7 7 7", CHIPS, 0},
    {"Manhunt", "a wanted symbol", "B B B", CHIPS, 10},
    {"Amnesty", "void", "C B 0", CHIPS, 0},
    {"Amnesty", "Wanted symbols", "C 0 0", CHIPS, 2},
    {"House limit", "50%", "!, 7 7 7", CHIPS, 20 * 0.5},
    {"Cloakroom", "first charm is off", "B BB B", CHIPS, 5},
    {"High table", "40%", "!", MARK, 28},
    {"Blank stare", "voids", "C 0 B", CHIPS, 0},
    {"Blank stare", "middle", "C B 0", CHIPS, 2},
    {"Cold start", "pays 0", "B B B", CHIPS, 0},
    {"Cold start", "first pull", "0 0 0, B B B", CHIPS, 10},
    {"No triplets", "pay 0", "7 7 7", CHIPS, 0},
    {"Second thoughts", "need", "B B B", CHIPS, 0},
    {"Second thoughts", "a respin", "B B B/2", CHIPS, 10},
    {"Phases", "×2 in odd", "B B B", CHIPS, 10 * 2},
    {"Phases", "half in even", "!, B B B", CHIPS, 5},
    {"Phases", "Bar lines", "7 7 7", CHIPS, 80},
    {"Corrosion", "3 bars", "!, !", STOPS(BLANK), 6 + 3 * 2},
    {"The swell", "Pull 1 pays ×0.4", "B B B", CHIPS, 4},
    {"The swell", "and so on", "0 0 0, 0 0 0, 0 0 0, B B B", CHIPS, 16},
    {"First instinct", "×2 with no respin", "B B B", CHIPS, 10 * 2},
    {"First instinct", "×0.7 after one", "B B B/1", CHIPS, 7},
};

static const Example CABINETS[] = {
    {"Old Faithful", "no tricks", "B B B", CHIPS, 10},
    {"The Orchard", "×2", "C C C", CHIPS, 20},
    {"The Orchard", "×1.5", "!", MARK, 30},
    {"Ghost Town", "×1.5", "!", MARK, 30},
    {"Ghost Town", "+2", "0 0 B", CHIPS, 4},
    {"The Vault", "every 4", "!", COINS, 10 + WAGES + 2},
    {"Two-Timer", "2 more respins", "", RESPINS, 3 + 2},
    {"Two-Timer", "1 more nudge", "", NUDGES, 2},
    {"Two-Timer", "2 fewer", "", PULLS, 2},
    {"Two-Timer", "×0.6", "!", MARK, 12},
    {"Seventh Heaven", "×4", "!", MARK, 80},
};

static const Example LEVELS[] = {
    {"Penny", "friendly", "", MARK, 7},
    {"Nickel", "25%", "!, !", MARK, 63},
    {"Dime", "1 coin less", "!", COINS, 10 + WAGES - 1},
    {"Quarter", "50%", "!, !, !, !, !, !", MARK, 6563},
    {"Dollar", "1 coin more", "", REDRAW, 2},
    {"Silver", "30%", "!, !, !", MARK, 211},
    {"Gold", "1 respin fewer", "", RESPINS, 2},
    {"Platinum", "1 coin more", "!, !, !, !", PRICE, 4},
    {"The Deed", "50%", "!, !, !, !", MARK, 975},
};

/* With a tuning of its own, so that retuning changes no example. Only charms care what is wanted. */
static const NightContent *content(void) {
    static const double MARKS[NIGHT_ROUNDS] = {7, 20, 50, 130, 400, 1200, 3500};
    static NightContent rows;
    if (rows.charm_count == 0) {
        rows = games_content()->night;
        memcpy(rows.tuning.marks, MARKS, sizeof MARKS);
        rows.tuning.wage = 7;
        rows.tuning.respins = 3;
        rows.tuning.wanted_factor = 1;
        rows.tuning.wanted_coins = 0;
    }
    return &rows;
}

/* The first stop that has the symbol, if any has. */
static int place_of(Night *night, char *name) {
    const bool gilds = strchr(name, '*') != NULL;
    name[strcspn(name, "*")] = '\0';
    int place = 0;
    while (place < NIGHT_STOPS - 1 && strcmp(SYMBOL_NAMES[night->strip[place].symbol], name) != 0) {
        place++;
    }
    night->strip[place].gilded |= gilds;
    return place;
}

static double take_pull(Night *night, const char *pull) {
    char names[REEL_COUNT][5] = {"C", "0", "0"};
    const bool clears = pull[0] == '!';
    if (!clears) {
        assert_int_equal(sscanf(pull, "%4s %4s %4[^,/]", names[0], names[1], names[2]), REEL_COUNT);
    }
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        night->places[reel] = place_of(night, names[reel]);
    }
    /* A round is cleared by a lone cherry that just makes the mark. Other pulls start far below it. */
    NightMachine machine = machine_of(content(), night);
    const char *end = pull + strcspn(pull, ",/");
    const int respins = *end == '/' ? (int)strspn(end + 1, "123") : 0;
    night->respun = respins > 0 ? end[respins] - '0' : 0;
    night->respins_used += respins;
    night->chips = clears ? machine.mark - night_showing(&machine, NULL).chips : -CHIP_LIMIT;
    night->phase = NIGHT_HOLDING;
    NightReport report = night_play(content(), night, NIGHT_TAKE, 0);
    return report.showing.chips;
}

static void expect(Night night, const Example *example) {
    double chips = 0;
    for (const char *pull = example->pulls; *pull != '\0'; pull += strspn(pull, ", ")) {
        chips = take_pull(&night, pull);
        pull += strcspn(pull, ",");
    }
    NightMachine machine = machine_of(content(), &night);
    const double figures[STOPS_OF] = {chips,
                                      machine_pulls_left(&machine),
                                      machine.respins,
                                      machine.nudges,
                                      machine.most_held,
                                      machine.mark,
                                      night.coins,
                                      shop_price(&machine, &(ShopOffer){.kind = OFFER_STOPS}),
                                      shop_redraw_price(&machine)};
    const double figure =
        example->figure < STOPS_OF ? figures[example->figure] : machine.stops[example->figure - STOPS_OF];
    if (figure != example->expected) {
        fail_msg("%s says \"%s\", but gives %g and not %g", example->name, example->says, figure,
                 example->expected);
    }
}

static void expect_all(const Night *night, const Entry *entry, const Example *examples, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(examples[i].name, entry->name) == 0) {
            assert_contains(entry->text, examples[i].says);
            expect(*night, &examples[i]);
            found++;
        }
    }
    if (found == 0) {
        fail_msg("%s has no example", entry->name);
    }
}

/* With ten coins, and no house rules. */
static Night night_for_examples(NightSetup setup) {
    setup.coins = 10;
    return nights_bare(content(), setup);
}

TEST(each_charm_does_what_it_says) {
    assert_true(content()->charm_count >= 40);
    for (int charm = 0; charm < content()->charm_count; charm++) {
        const CharmInfo *info = &content()->charms[charm];
        const char *id = info->entry.id;
        Night night = night_for_examples(night_plain_setup(1));
        night.house_rules[0] = games_row(CONTENT_HOUSE_RULE, "early_closing");
        night.raises[GROUP_CHERRIES] = strcmp(id, "tailors_chalk") == 0;
        if (strcmp(id, "mirror") == 0 || strcmp(id, "echo") == 0 || strcmp(id, "plumb_line") == 0) {
            nights_give_charm(&night, "assay_stamp");
        }
        nights_give_charm(&night, id);
        if (strcmp(id, "keystone") == 0) {
            nights_give_charm(&night, "assay_stamp");
        }
        expect_all(&night, &info->entry, CHARMS, COUNT_OF(CHARMS));
    }
}

TEST(so_does_each_house_rule_cabinet_and_level) {
    assert_true(content()->house_rule_count >= 10 && content()->cabinet_count >= 6);
    for (int rule = 0; rule < content()->house_rule_count; rule++) {
        Night night = night_for_examples(night_plain_setup(1));
        night.standing = (StandingRules){1, {rule}};
        nights_give_charm(&night, "crowbar");
        expect_all(&night, &content()->house_rules[rule].entry, HOUSE_RULES, COUNT_OF(HOUSE_RULES));
    }
    for (NightSetup setup = night_plain_setup(1); setup.cabinet < content()->cabinet_count; setup.cabinet++) {
        const Night night = night_for_examples(setup);
        expect_all(&night, &content()->cabinets[setup.cabinet].entry, CABINETS, COUNT_OF(CABINETS));
    }
    for (NightSetup setup = night_plain_setup(1); setup.level < NIGHT_LEVELS; setup.level++) {
        const Night night = night_for_examples(setup);
        expect_all(&night, &content()->levels[setup.level].entry, LEVELS, COUNT_OF(LEVELS));
    }
}

/* Marks the charms that the first shops of many nights offer, and the house rules that they draw. */
static void survey(const NightContent *rows, NightSetup setup, bool *charms, bool *rules) {
    for (setup.seed = 0; setup.seed < 400; setup.seed++) {
        Night night;
        night_begin(rows, &night, setup);
        /* It has something to copy, which is another charm each time. */
        night.charms[night.charm_count++].charm = (int)(setup.seed % 2);
        shop_stock(rows, &night);
        assert_int_not_equal(night.house_rules[0], night.house_rules[1]);
        rules[night.house_rules[0]] = true;
        for (int i = 0; i < SHOP_OFFERS; i++) {
            if (night.shelf[i].kind == OFFER_CHARM) {
                charms[night.shelf[i].charm] = true;
            }
        }
    }
}

static Content *load_own(const char *text, Error *error) {
    return games_content_with("back_room.json", text, strlen(text), error);
}

TEST(all_come_up_and_so_do_ones_own_unless_reserved) {
    Error error;
    Content *own = load_own(
        "{\"charms\": [{\"id\": \"a\", \"name\": \"A\", \"clauses\": [{\"do\": \"add\", \"value\": 1}]},"
        "{\"id\": \"b\", \"name\": \"B\", \"world\": \"moon\", \"clauses\": []}],"
        "\"house_rules\": [{\"id\": \"c\", \"name\": \"C\", \"world\": \"moon\", \"clauses\": []}]}",
        &error);
    bool charms[MAX_CHARMS] = {false};
    bool rules[MAX_HOUSE_RULES] = {false};
    survey(&own->night, night_plain_setup(0), charms, rules);
    for (int charm = 0; charm < own->night.charm_count; charm++) {
        assert_int_equal(charms[charm], !own->night.charms[charm].reserved);
    }
    for (int rule = 0; rule < own->night.house_rule_count; rule++) {
        assert_int_equal(rules[rule], !own->night.house_rules[rule].reserved);
    }
    bool only[MAX_CHARMS] = {false};
    only[own->night.charm_count - 1] = true;
    NightSetup setup = night_plain_setup(0);
    setup.reserved_charms = only;
    memset(charms, false, sizeof charms);
    survey(&own->night, setup, charms, rules);
    for (int charm = 0; charm < own->night.charm_count; charm++) {
        assert_int_equal(charms[charm], only[charm] || !own->night.charms[charm].reserved);
    }
    content_free(own);
}

TEST(a_senseless_row_is_refused_with_its_place) {
    static const char *const FAULTS[][2] = {
        {"{\"cabinets\": [{\"id\": \"old_faithful\", \"stops\": {\"7\": 19}}]}",
         "cabinets[0].stops: come to 19"},
        {"{\"charms\": [{\"id\": \"echo\", \"clauses\": [{\"do\": \"fly\"}]}]}", "charms[0].clauses[0].do"},
        {"{\"charms\": [{\"id\": \"echo\", \"clauses\": [{\"do\": \"add\", \"each\": 1}]}]}",
         "clauses[0].per"},
        {"{\"charms\": [{\"id\": \"echo\", \"clauses\": [{\"do\": \"mark\", \"when\": [{\"count\": "
         "\"alike\"}]}]}]}",
         "needs a pull"},
        {"{\"tuning\": {\"marks\": [1, 2]}}", "expected 7 entries"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error;
        assert_null(load_own(FAULTS[i][0], &error));
        assert_contains(error.message, FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_charm_does_what_it_says),
        cmocka_unit_test(so_does_each_house_rule_cabinet_and_level),
        cmocka_unit_test(all_come_up_and_so_do_ones_own_unless_reserved),
        cmocka_unit_test(a_senseless_row_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
