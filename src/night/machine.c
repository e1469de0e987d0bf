#include "night/machine.h"

#include "base/common.h"

#include <math.h>
#include <string.h>

static int sum_of(const int *counts, int length, BitSet set) {
    int sum = 0;
    for (int i = 0; i < length; i++) {
        sum += set_has(set, i) ? counts[i] : 0;
    }
    return sum;
}

static double read_reels(const NightMachine *machine, Gauge gauge, const Showing *showing) {
    const Symbol *shown = showing->reels.symbols;
    const int matches = (shown[0] == shown[1]) + (shown[1] == shown[2]) + (shown[0] == shown[2]);
    const Symbol paired = shown[0] == shown[1] ? shown[0] : shown[2];
    switch (gauge.kind) {
    case GAUGE_SHOWN:
        return set_has(gauge.of, (int)shown[0]) + set_has(gauge.of, (int)shown[1]) +
               set_has(gauge.of, (int)shown[2]);
    case GAUGE_MIDDLE:
        return set_has(gauge.of, (int)shown[1]);
    case GAUGE_ENDS_MATCH:
        return shown[0] == shown[2];
    case GAUGE_ALIKE:
        return int_min(1 + matches, REEL_COUNT);
    case GAUGE_PAIR_PRIZE:
        return matches == 1 && paired != SYMBOL_BLANK ? machine->prizes[paired] : 0;
    case GAUGE_LINE:
        return set_has(gauge.of, (int)showing->line);
    case GAUGE_CHIPS:
        return showing->chips;
    case GAUGE_GILDED:
        return showing->gilded;
    case GAUGE_WANTED:
        return showing->wanted;
    case GAUGE_RESPUN:
        return showing->spins.respun;
    case GAUGE_RESPINS_LEFT:
        return showing->spins.respins_left;
    default:
        return showing->spins.nudges_left;
    }
}

static double read_gauge(const NightMachine *machine, const LiveClause *live, Gauge gauge,
                         const Showing *showing) {
    const Night *night = machine->night;
    if (gauge_reads_reels(gauge.kind)) {
        return showing != NULL ? read_reels(machine, gauge, showing) : 0;
    }
    switch (gauge.kind) {
    case GAUGE_PULL:
        return night->pulls_used + 1;
    case GAUGE_PULLS_LEFT:
        return machine_pulls_left(machine);
    case GAUGE_LOSSES:
        return night->losses;
    case GAUGE_WINS:
        return night->wins;
    case GAUGE_LAST_WIN:
        return night->last_win;
    case GAUGE_ROUND:
        return night->cleared + 1;
    case GAUGE_EVEN_ROUND:
        return night->cleared % 2;
    case GAUGE_COINS:
        return night->coins;
    case GAUGE_STOPS:
        return sum_of(machine->stops, SYMBOL_COUNT, gauge.of);
    case GAUGE_RAISES:
        return sum_of(night->raises, LINE_GROUP_COUNT, UINT32_MAX);
    case GAUGE_FREE_SLOTS:
        return int_max(0, night->charm_slots - night->charm_count);
    case GAUGE_GROWTH:
        return live->growth;
    case GAUGE_CHARMS_ABOVE:
        return int_max(0, live->slot);
    case GAUGE_CHARMS_BELOW:
        return night->charm_count - 1 - live->slot;
    default:
        return 0;
    }
}

bool clause_holds(const NightMachine *machine, const LiveClause *live, const Showing *showing) {
    for (int i = 0; i < live->clause->test_count; i++) {
        const GaugeTest *test = &live->clause->tests[i];
        const double reading = read_gauge(machine, live, test->gauge, showing);
        if (reading < test->at_least || reading > test->at_most) {
            return false;
        }
    }
    return true;
}

/* By squaring, since pow() rounds differently from one system to the next. */
static double whole_power(double base, double count) {
    double result = 1;
    for (int64_t rest = (int64_t)count; rest > 0; rest /= 2) {
        result *= rest % 2 == 1 ? base : 1;
        base = fmin(base * base, CHIP_LIMIT);
    }
    return fmin(result, CHIP_LIMIT);
}

double clause_amount(const NightMachine *machine, const LiveClause *live, const Showing *showing) {
    const Clause *clause = live->clause;
    if (clause->per.kind == GAUGE_NONE) {
        return clause->value;
    }
    const double reading = read_gauge(machine, live, clause->per, showing);
    const double count = reading < clause->most ? reading : clause->most;
    if (clause->kind == CLAUSE_POWER) {
        return whole_power(clause->value, count);
    }
    return clause->value + clause->each * count;
}

int clause_count(const NightMachine *machine, const LiveClause *live, const Showing *showing) {
    /* The slack makes three thirds a whole one. */
    const double amount = clause_holds(machine, live, showing) ? clause_amount(machine, live, showing) : 0;
    return (int)fmax(-NIGHT_COUNT_LIMIT, fmin(amount * (1 + 1e-9), NIGHT_COUNT_LIMIT));
}

int machine_count(const NightMachine *machine, ClauseKind kind, const Showing *showing) {
    int count = 0;
    FOR_EACH_CLAUSE(live, machine, kind) {
        count += clause_count(machine, live, showing);
    }
    return count;
}

BitSet machine_gauges(const NightMachine *machine, ClauseKind last) {
    BitSet gauges = 0;
    for (int i = 0; i < machine->starts[last + 1]; i++) {
        const Clause *clause = machine->clauses[i].clause;
        gauges |= set_of((int)clause->per.kind);
        for (int test = 0; test < clause->test_count; test++) {
            gauges |= set_of((int)clause->tests[test].gauge.kind);
        }
    }
    return gauges;
}

Spins machine_spins(const NightMachine *machine) {
    const Night *night = machine->night;
    return (Spins){night->respun, int_max(0, machine->respins - night->respins_used),
                   int_max(0, machine->nudges - night->nudges_used)};
}

int machine_pulls_left(const NightMachine *machine) {
    return int_max(1, machine->pulls - machine->night->pulls_used);
}

double night_line_prize(const NightContent *content, PayLine line, int raises) {
    const int prize = PAY_TABLE[line].prize;
    return prize + raises * ceil(prize * content->tuning.raise - 1e-9);
}

static void insert(NightMachine *machine, ClauseKind kind, LiveClause live) {
    const int place = machine->starts[kind + 1];
    memmove(&machine->clauses[place + 1], &machine->clauses[place],
            (size_t)(machine->starts[CLAUSE_KIND_COUNT] - place) * sizeof live);
    machine->clauses[place] = live;
    for (int later = (int)kind + 1; later <= CLAUSE_KIND_COUNT; later++) {
        machine->starts[later]++;
    }
}

/* A row adds before it multiplies, in whatever order it is written. */
static void enlist(NightMachine *machine, ClauseList list, const Entry *source, int slot, int growth) {
    for (int factors = 0; factors <= 1; factors++) {
        for (int i = 0; i < list.count; i++) {
            const Clause *clause = &list.rows[i];
            if (factors == (clause->kind == CLAUSE_TIMES || clause->kind == CLAUSE_POWER)) {
                insert(machine, factors && slot != NIGHT_NONE ? CLAUSE_ADD : clause->kind,
                       (LiveClause){clause, source, slot, growth});
            }
        }
    }
}

int night_rule_in_force(const NightContent *content, const Night *night, int round) {
    bool waived = false;
    for (int slot = 0; slot < night->charm_count; slot++) {
        waived |= clauses_have(night_charm(content, night, slot)->clauses, CLAUSE_WAIVE);
    }
    return waived ? NIGHT_NONE : night_house_rule(night, round);
}

/* Each step leads up the list, so no copy leads back to itself. */
int night_model_of(const NightContent *content, const Night *night, int slot) {
    while (slot != NIGHT_NONE) {
        const ClauseList clauses = night_charm(content, night, slot)->clauses;
        if (!clauses_copy(clauses)) {
            break;
        }
        slot = slot == 0 ? NIGHT_NONE : clauses_have(clauses, CLAUSE_COPY) ? 0 : slot - 1;
    }
    return slot;
}

static void enlist_all(NightMachine *machine) {
    const NightContent *content = machine->content;
    const Night *night = machine->night;
    const CabinetInfo *cabinet = &content->cabinets[night->cabinet];
    enlist(machine, cabinet->clauses, &cabinet->entry, NIGHT_NONE, 0);
    for (int level = 0; level <= night->level; level++) {
        enlist(machine, content->levels[level].clauses, &content->levels[level].entry, NIGHT_NONE, 0);
    }
    for (int i = 0; i <= night->standing.count; i++) {
        const int row = i < night->standing.count ? night->standing.rules[i]
                                                  : night_rule_in_force(content, night, night->cleared);
        if (row != NIGHT_NONE) {
            const HouseRuleInfo *rule = &content->house_rules[row];
            enlist(machine, rule->clauses, &rule->entry, NIGHT_NONE, 0);
        }
    }
    const bool muted = machine->starts[CLAUSE_MUTE] < machine->starts[CLAUSE_MUTE + 1];
    for (int slot = muted ? 1 : 0; slot < night->charm_count; slot++) {
        const int model = night_model_of(content, night, slot);
        if (model != NIGHT_NONE) {
            enlist(machine, night_charm(content, night, model)->clauses,
                   &night_charm(content, night, slot)->entry, slot, night->charms[model].growth);
        }
    }
}

static int term(const NightMachine *machine, ClauseKind kind, int base, int least, int most) {
    return int_clamp(base + machine_count(machine, kind, NULL), least, most);
}

static void set_terms(NightMachine *machine) {
    const NightTuning *tuning = &machine->content->tuning;
    const Night *night = machine->night;
    const int pulls = term(machine, CLAUSE_PULLS, tuning->pulls + night->pull_bonus, 1, MOST_PULLS);
    machine->pulls = int_min(pulls + night->pulls_given, MOST_PULLS);
    machine->respins = term(machine, CLAUSE_RESPINS, tuning->respins + night->pulls_used, 0, MOST_RESPINS);
    machine->nudges = term(machine, CLAUSE_NUDGES, tuning->nudges, 0, MOST_NUDGES);
    machine->most_held = term(machine, CLAUSE_HOLDS, REEL_COUNT - 1, 0, REEL_COUNT - 1);
    const int round_in_table = int_min(night->cleared, NIGHT_ROUNDS - 1);
    double mark = tuning->marks[round_in_table] * whole_power(MARK_GROWTH, night->cleared - round_in_table);
    FOR_EACH_CLAUSE(live, machine, CLAUSE_MARK) {
        mark *= clause_holds(machine, live, NULL) ? clause_amount(machine, live, NULL) : 1;
    }
    machine->mark = fmin(fmax(1, round(mark)), CHIP_LIMIT);
}

static void set_readings(NightMachine *machine) {
    machine->wanted = night_wanted(machine->night, machine->night->pulls_used);
    machine->wild = true;
    FOR_EACH_CLAUSE(live, machine, CLAUSE_TAME) {
        machine->wild &= !clause_holds(machine, live, NULL);
    }
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        machine->counts_as[symbol] = set_of((int)symbol);
        FOR_EACH_CLAUSE(live, machine, CLAUSE_COUNTS_AS) {
            if (set_has(live->clause->symbols, (int)symbol) && clause_holds(machine, live, NULL)) {
                machine->counts_as[symbol] |= live->clause->as;
            }
        }
    }
}

NightMachine machine_of(const NightContent *content, const Night *night) {
    NightMachine machine = {.content = content, .night = night, .pulls = content->tuning.pulls};
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        machine.prizes[line] = night_line_prize(content, line, night->raises[line_group(line)]);
    }
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        machine.stops[night->strip[stop].symbol]++;
    }
    enlist_all(&machine);
    set_terms(&machine);
    set_readings(&machine);
    return machine;
}

double night_mark(const NightContent *content, const Night *night, int round) {
    Night then = *night;
    then.cleared = round;
    return machine_of(content, &then).mark;
}
