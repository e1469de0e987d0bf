/* What back_room.json holds: charms, house rules, cabinets, stakes and their tuning. */
#include "io/content_reader.h"

#include "night/night.h"

enum { MOST_PRICE = 99 };

static const double MOST_AMOUNT = 1e6;
static const CharmInfo NEW_CHARM = {.price = 5, .suit = SUIT_ODDMENTS};
static const CabinetInfo NEW_CABINET = {.colour = 178};

/* One name, or an array of them. */
static uint32_t read_names(Node node, const char *const *names, int count) {
    if (!json_is_array(node.value)) {
        return UINT32_C(1) << node_choice(node, names, count);
    }
    node_array_between(node, 1, count);
    return (uint32_t)content_read_choices(node, names, count);
}

static Gauge read_gauge(Node node, ClauseKind reader) {
    Gauge gauge = {(GaugeKind)node_choice(node_key(node, "count"), GAUGE_IDS, GAUGE_COUNT), 0};
    const Node of = node_key(node, "of");
    if (gauge.kind == GAUGE_LINE) {
        gauge.of = node_present(of) ? read_names(of, PAY_LINE_IDS, PAY_LINE_COUNT)
                                    : (uint32_t)set_of_first(PAY_LINE_COUNT);
    } else if (gauge.kind == GAUGE_SHOWN || gauge.kind == GAUGE_MIDDLE || gauge.kind == GAUGE_STOPS) {
        gauge.of = read_names(of, SYMBOL_NAMES, SYMBOL_COUNT);
    } else if (node_present(of)) {
        node_fail(of, "'%s' is not counted of anything", GAUGE_IDS[gauge.kind]);
    }
    const bool has_pull =
        (reader >= CLAUSE_ADD && reader <= CLAUSE_GROW) || (reader >= CLAUSE_WAGE && reader <= CLAUSE_GILD);
    if (gauge_reads_reels(gauge.kind) && !has_pull) {
        node_fail(node_key(node, "count"), "'%s' needs a pull to read, and '%s' has none",
                  GAUGE_IDS[gauge.kind], CLAUSE_IDS[reader]);
    }
    return gauge;
}

static GaugeTest read_test(Node node, ClauseKind reader) {
    const Node at_most = node_key(node, "at_most");
    GaugeTest test = {.gauge = read_gauge(node, reader)};
    test.at_least = node_number_or(node_key(node, "at_least"), 0, CHIP_LIMIT, node_present(at_most) ? 0 : 1);
    test.at_most = node_number_or(at_most, test.at_least, CHIP_LIMIT, CHIP_LIMIT);
    return test;
}

static void read_clause(Node node, Clause *clause) {
    node_object(node);
    const ClauseKind kind = (ClauseKind)node_choice(node_key(node, "do"), CLAUSE_IDS, CLAUSE_KIND_COUNT);
    const bool multiplies = kind == CLAUSE_TIMES || kind == CLAUSE_POWER || kind == CLAUSE_MARK;
    clause->kind = kind;
    clause->value = node_number_or(node_key(node, "value"), multiplies ? 0 : -MOST_AMOUNT, MOST_AMOUNT,
                                   multiplies ? 1 : 0);
    const Node per = node_key(node, "per");
    const Node each = node_key(node, "each");
    const Node symbols = node_key(node, "symbols");
    const Node as = node_key(node, "as");
    if (node_present(per) || node_present(each)) {
        node_object(per);
        clause->per = read_gauge(per, kind);
        clause->most = node_number_or(node_key(per, "at_most"), 0, CHIP_LIMIT, CHIP_LIMIT);
        clause->each = kind == CLAUSE_POWER ? 0 : node_number(each, -MOST_AMOUNT, MOST_AMOUNT);
    }
    const Node when = node_key(node, "when");
    clause->test_count = node_array_or_empty(when, kind >= CLAUSE_COPY ? 0 : MAX_CLAUSE_TESTS);
    for (int i = 0; i < clause->test_count; i++) {
        clause->tests[i] = read_test(node_at(when, i), kind);
    }
    if (kind == CLAUSE_COUNTS_AS || kind == CLAUSE_CHANGE || kind == CLAUSE_GILD) {
        clause->symbols = read_names(symbols, SYMBOL_NAMES, SYMBOL_COUNT);
    }
    if (kind == CLAUSE_COUNTS_AS || kind == CLAUSE_CHANGE) {
        clause->as = read_names(as, SYMBOL_NAMES, SYMBOL_COUNT);
    }
}

static void read_clauses(Content *content, Node row, ClauseList *list) {
    const Node node = node_key(row, "clauses");
    const int count = content_update_length(node, 0, MAX_CLAUSES, &list->count);
    Clause *rows = arena_allocate(&content->memory, (size_t)count * sizeof *rows);
    for (int i = 0; i < count; i++) {
        read_clause(node_at(node, i), &rows[i]);
    }
    list->rows = count > 0 ? rows : list->rows;
}

static void read_charm(Content *content, Node node, void *row) {
    CharmInfo *charm = row;
    read_clauses(content, node, &charm->clauses);
    charm->suit = (Suit)node_choice_or(node_key(node, "suit"), SUIT_IDS, SUIT_COUNT, (int)charm->suit);
    charm->sort = (CharmSort)node_choice_or(node_key(node, "sort"), SORT_IDS, SORT_COUNT, (int)charm->sort);
    content_update_int(node, "price", 1, MOST_PRICE, &charm->price);
    int world = NONE;
    content_update_reference(content, node, "world", CONTENT_WORLD, &world);
    if (world != NONE) {
        charm->reserved = content->worlds[world].charms[charm - content->night.charms] = true;
    }
}

static void read_house_rule(Content *content, Node node, void *row) {
    HouseRuleInfo *rule = row;
    read_clauses(content, node, &rule->clauses);
    int world = NONE;
    content_update_reference(content, node, "world", CONTENT_WORLD, &world);
    if (world != NONE) {
        rule->reserved = true;
        content->worlds[world].law.house_rule = (int)(rule - content->night.house_rules);
    }
}

static void read_stops(Node node, int *stops) {
    int total = 0;
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        stops[symbol] = node_int_or(node_key(node, SYMBOL_NAMES[symbol]), 0, NIGHT_STOPS, 0);
        total += stops[symbol];
    }
    if (total != NIGHT_STOPS) {
        node_fail(node, "come to %d, and a reel has %d", total, NIGHT_STOPS);
    }
}

static void read_cabinet(Content *content, Node node, void *row) {
    CabinetInfo *cabinet = row;
    content_update_colour(node, "colour", &cabinet->colour);
    if (node_present(node_key(node, "stops"))) {
        read_stops(node_key(node, "stops"), cabinet->stops);
    }
    read_clauses(content, node, &cabinet->clauses);
    content_update_int(node, "needs_rounds", 0, NIGHT_COUNT_LIMIT, &cabinet->needs_rounds);
    content_update_int(node, "needs_wins", 0, NIGHT_COUNT_LIMIT, &cabinet->needs_wins);
}

/* The length of a list that is replaced whole; 0 where it is absent. */
static int exact_length(Node node, int wanted) {
    return node_present(node) ? node_array_between(node, wanted, wanted) : 0;
}

static void read_levels(Content *content, Node node) {
    for (int i = 0, count = exact_length(node, NIGHT_LEVELS); i < count; i++) {
        const Node row = node_at(node, i);
        LevelInfo *level = &content->night.levels[i];
        node_object(row);
        level->entry.id = "";
        content_update_entry(content, row, &level->entry);
        content_update_number(row, "pay", 0, 1000, &level->pay);
        read_clauses(content, row, &level->clauses);
    }
}

static void read_tuning(Node node, NightTuning *tuning) {
    const Node marks = node_key(node, "marks");
    for (int i = 0, count = exact_length(marks, NIGHT_ROUNDS); i < count; i++) {
        tuning->marks[i] = node_whole(node_at(marks, i), 1, CHIP_LIMIT);
    }
    const Node pay = node_key(node, "pay");
    for (int i = 0, count = exact_length(pay, NIGHT_ROUNDS); i < count; i++) {
        tuning->pay[i] = node_number(node_at(pay, i), i > 0 ? tuning->pay[i - 1] : 0, 1000);
    }
    content_update_int(node, "pulls", 1, 12, &tuning->pulls);
    content_update_int(node, "respins", 0, MOST_RESPINS, &tuning->respins);
    content_update_int(node, "nudges", 0, MOST_NUDGES, &tuning->nudges);
    content_update_int(node, "wanted_factor", 1, 10, &tuning->wanted_factor);
    content_update_int(node, "wanted_coins", 0, MOST_PRICE, &tuning->wanted_coins);
    content_update_int(node, "wage", 0, MOST_PRICE, &tuning->wage);
    content_update_int(node, "most_tip", 0, MOST_PRICE, &tuning->most_tip);
    content_update_int(node, "stop_price", 1, MOST_PRICE, &tuning->stop_price);
    content_update_int(node, "raise_price", 1, MOST_PRICE, &tuning->raise_price);
    content_update_int(node, "gild_price", 1, MOST_PRICE, &tuning->gild_price);
    content_update_int(node, "place_price", 1, MOST_PRICE, &tuning->place_price);
    content_update_int(node, "redraw_price", 1, MOST_PRICE, &tuning->redraw_price);
    content_update_number(node, "raise", 0.01, 10, &tuning->raise);
    content_update_number(node, "extra_pay", 0, 1000, &tuning->extra_pay);
    content_update_number(node, "deep_pay", 1, 1000, &tuning->deep_pay);
}

void content_read_night(Content *content, Node root) {
    read_tuning(node_key(root, "tuning"), &content->night.tuning);
    content_read_rows(content, root,
                      &(RowReader){"charms", CONTENT_CHARM, read_charm, {"clauses"}, &NEW_CHARM});
    content_read_rows(content, root,
                      &(RowReader){"house_rules", CONTENT_HOUSE_RULE, read_house_rule, {"clauses"}, NULL});
    content_read_rows(content, root,
                      &(RowReader){"cabinets", CONTENT_CABINET, read_cabinet, {"stops"}, &NEW_CABINET});
    read_levels(content, node_key(root, "stakes"));
}
