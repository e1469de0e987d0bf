#include "night/machine.h"

#include "base/common.h"
#include "base/set.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { MOST_PULLS = 20, MOST_RESPINS = 4 };

static int sum_of(const int *counts, int length, uint32_t set) {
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
    default:
        return showing->respun;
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
        return night_round(night) + 1;
    case GAUGE_EVEN_ROUND:
        return night_round(night) % 2;
    case GAUGE_COINS:
        return night->coins;
    case GAUGE_STOPS:
        return sum_of(night->stops, SYMBOL_COUNT, gauge.of);
    case GAUGE_RAISES:
        return sum_of(night->raises, PAY_LINE_COUNT, UINT32_MAX);
    case GAUGE_FREE_SLOTS:
        return int_max(0, night->charm_slots - night->charm_count);
    case GAUGE_GROWTH:
        return live->growth;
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

double clause_amount(const NightMachine *machine, const LiveClause *live, const Showing *showing) {
    const Clause *clause = live->clause;
    if (clause->per.kind == GAUGE_NONE) {
        return clause->value;
    }
    const double reading = read_gauge(machine, live, clause->per, showing);
    const double count = reading < clause->most ? reading : clause->most;
    if (clause->kind == CLAUSE_POWER) {
        return count > 0 ? fmin(pow(clause->value, count), CHIP_LIMIT) : 1;
    }
    return clause->value + clause->each * count;
}

int clause_count(const NightMachine *machine, const LiveClause *live, const Showing *showing) {
    /* The slack makes three thirds a whole one. */
    const double amount = clause_holds(machine, live, showing) ? clause_amount(machine, live, showing) : 0;
    return (int)fmax(-NIGHT_COUNT_LIMIT, fmin(amount * (1 + 1e-9), NIGHT_COUNT_LIMIT));
}

int machine_count(const NightMachine *machine, ClauseKind kind) {
    int count = 0;
    FOR_EACH_CLAUSE(live, machine, kind) {
        count += clause_count(machine, live, NULL);
    }
    return count;
}

static BitSet gauges_read_by(const NightMachine *machine, ClauseKind first, ClauseKind last) {
    BitSet gauges = 0;
    for (int i = machine->starts[first]; i < machine->starts[last + 1]; i++) {
        const Clause *clause = machine->clauses[i].clause;
        gauges |= set_of((int)clause->per.kind);
        for (int test = 0; test < clause->test_count; test++) {
            gauges |= set_of((int)clause->tests[test].gauge.kind);
        }
    }
    return gauges;
}

BitSet machine_gauges(const NightMachine *machine) {
    return gauges_read_by(machine, 0, CLAUSE_KIND_COUNT - 1);
}

BitSet machine_scoring_gauges(const NightMachine *machine) {
    return gauges_read_by(machine, CLAUSE_ADD, CLAUSE_LIMIT);
}

int machine_pulls_left(const NightMachine *machine) {
    return int_max(1, machine->pulls - machine->night->pulls_used);
}

double night_line_prize(const NightContent *content, PayLine line, int raises) {
    const int prize = PAY_TABLE[line].prize;
    return prize + raises * ceil(prize * content->tuning.raise - 1e-9);
}

static bool has_kind(ClauseList list, ClauseKind kind) {
    for (int i = 0; i < list.count; i++) {
        if (list.rows[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Keeps the clauses in order of kind. */
static void enlist(NightMachine *machine, ClauseList list, const Entry *source, int slot, int growth) {
    for (int i = 0; i < list.count; i++) {
        const ClauseKind kind = list.rows[i].kind;
        for (int place = machine->starts[CLAUSE_KIND_COUNT]; place > machine->starts[kind + 1]; place--) {
            machine->clauses[place] = machine->clauses[place - 1];
        }
        machine->clauses[machine->starts[kind + 1]] = (LiveClause){&list.rows[i], source, slot, growth};
        for (int later = (int)kind + 1; later <= CLAUSE_KIND_COUNT; later++) {
            machine->starts[later]++;
        }
    }
}

static bool is_waived(const NightContent *content, const Night *night) {
    for (int slot = 0; slot < night->charm_count; slot++) {
        if (has_kind(content->charms[night->charms[slot].charm].clauses, CLAUSE_WAIVE)) {
            return true;
        }
    }
    return false;
}

int night_rule_in_force(const NightContent *content, const Night *night, int round) {
    return is_waived(content, night) ? NIGHT_NONE : night_house_rule(night, round);
}

static void enlist_all(NightMachine *machine) {
    const NightContent *content = machine->content;
    const Night *night = machine->night;
    int rules[MAX_STANDING_RULES + 1];
    const int rule_count = night->standing.count + 1;
    memcpy(rules, night->standing.rules, sizeof night->standing.rules);
    rules[rule_count - 1] = night_rule_in_force(content, night, night_round(night));
    bool muted = false;
    for (int i = 0; i < rule_count; i++) {
        muted |= rules[i] != NIGHT_NONE && has_kind(content->house_rules[rules[i]].clauses, CLAUSE_MUTE);
    }
    for (int slot = muted ? 1 : 0; slot < night->charm_count; slot++) {
        const CharmInfo *charm = &content->charms[night->charms[slot].charm];
        const OwnedCharm *model = &night->charms[has_kind(charm->clauses, CLAUSE_COPY) ? 0 : slot];
        enlist(machine, content->charms[model->charm].clauses, &charm->entry, slot, model->growth);
    }
    const CabinetInfo *cabinet = &content->cabinets[night->cabinet];
    enlist(machine, cabinet->clauses, &cabinet->entry, NIGHT_NONE, 0);
    for (int level = 0; level <= night->level; level++) {
        enlist(machine, content->levels[level].clauses, &content->levels[level].entry, NIGHT_NONE, 0);
    }
    for (int i = 0; i < rule_count; i++) {
        if (rules[i] != NIGHT_NONE) {
            const HouseRuleInfo *rule = &content->house_rules[rules[i]];
            enlist(machine, rule->clauses, &rule->entry, NIGHT_NONE, 0);
        }
    }
}

static void set_terms(NightMachine *machine) {
    const NightTuning *tuning = &machine->content->tuning;
    const Night *night = machine->night;
    machine->pulls =
        int_clamp(tuning->pulls + night->pull_bonus + machine_count(machine, CLAUSE_PULLS), 1, MOST_PULLS) +
        night->pulls_given;
    machine->respins = int_clamp(1 + machine_count(machine, CLAUSE_RESPINS), 0, MOST_RESPINS);
    machine->most_held = int_clamp(REEL_COUNT - 1 + machine_count(machine, CLAUSE_HOLDS), 0, REEL_COUNT - 1);
    double mark = tuning->marks[night_round(night)];
    FOR_EACH_CLAUSE(live, machine, CLAUSE_MARK) {
        mark *= clause_holds(machine, live, NULL) ? clause_amount(machine, live, NULL) : 1;
    }
    machine->mark = fmin(fmax(1, round(mark)), CHIP_LIMIT);
}

static void set_readings(NightMachine *machine) {
    machine->wild = true;
    FOR_EACH_CLAUSE(live, machine, CLAUSE_TAME) {
        machine->wild &= !clause_holds(machine, live, NULL);
    }
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        machine->counts_as[symbol] = UINT32_C(1) << symbol;
        FOR_EACH_CLAUSE(live, machine, CLAUSE_COUNTS_AS) {
            if (set_has(live->clause->symbols, (int)symbol) && clause_holds(machine, live, NULL)) {
                machine->counts_as[symbol] |= live->clause->as;
            }
        }
    }
}

void machine_build(NightMachine *machine, const NightContent *content, const Night *night) {
    machine->content = content;
    machine->night = night;
    machine->pulls = content->tuning.pulls;
    for (int kind = 0; kind <= CLAUSE_KIND_COUNT; kind++) {
        machine->starts[kind] = 0;
    }
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        machine->prizes[line] = night_line_prize(content, line, night->raises[line]);
    }
    enlist_all(machine);
    set_terms(machine);
    set_readings(machine);
}

double night_mark(const NightContent *content, const Night *night, int round) {
    Night then = *night;
    NightMachine machine;
    then.cleared = round;
    machine_build(&machine, content, &then);
    return machine.mark;
}
