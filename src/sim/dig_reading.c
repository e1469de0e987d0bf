#include "sim/dig_reading.h"

#include "dig/breaking.h"
#include "game/model/dig.h"

#include <math.h>
#include <string.h>

enum { FITTING_ROUNDS = 6 };

/* The odds of vein in a block of which nothing is known, and how a struck vein changes them nearby. */
static const double USUAL_ODDS = 0.2;
static const double BESIDE_AN_END = 4;
static const double ALONG_A_BED = 3;
static const double NEAR_A_VEIN = 0.3;
/* In vein blocks: a first block leads to more, and a trace tells of the blocks around it. */
static const double FIRST_BLOCK_WORTH = 0.8;
static const double TELLING_WORTH = 0.045;
static const double CURIO_WORTH = 2; /* in finds */

static bool is_open_vein(const Reading *reading, int block) {
    return reading->sights[block].open && reading->sights[block].fill == FILL_VEIN;
}

/* Veins are whole only while the rows are true. This leads from a block to its place then, and back. */
typedef struct {
    int home[SECTION_BLOCKS];
    int now[SECTION_BLOCKS];
} Places;

static void find_places(const DigSection *section, Places *places) {
    const bool askew = section_is_askew(section);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        places->home[block] = askew ? section_slid(section, block) : block;
        places->now[places->home[block]] = block;
    }
}

static int open_veins_among(const Reading *reading, const Places *places, DigNeighbours homes) {
    int count = 0;
    for (int i = 0; i < homes.count; i++) {
        count += is_open_vein(reading, places->now[homes.blocks[i]]);
    }
    return count;
}

/* A vein is one unbranched run, so it goes on only from its ends. */
static void weigh_around_vein(const DigSection *section, const Reading *reading, const Places *places,
                              int home, double *odds) {
    const bool is_end = open_veins_among(reading, places, blocks_beside(home)) < 2;
    const DigNeighbours around = blocks_around(home);
    for (int i = 0; i < around.count; i++) {
        const int other = places->now[around.blocks[i]];
        if (block_distance(home, around.blocks[i]) > 1) {
            odds[other] *= is_end ? 1 : NEAR_A_VEIN;
        } else if (!is_end) {
            odds[other] = 0;
        } else {
            const bool along = section->rules[DIG_RULE_LEVEL_BEDS] && block_row(other) == block_row(home);
            odds[other] *= BESIDE_AN_END * (along ? ALONG_A_BED : 1);
        }
    }
}

static bool is_unknown(const DigSight *sight) {
    return !sight->known && sight->ground != GROUND_LAVA && sight->ground != GROUND_WATER;
}

typedef struct {
    DigNeighbours unknown;
    int veins;
} Clue;

static Clue clue_at(const DigSection *section, const Reading *reading, int block) {
    const DigNeighbours around = section_traced(section, block);
    Clue clue = {.veins = reading->sights[block].trace};
    for (int i = 0; i < around.count; i++) {
        const DigSight *sight = &reading->sights[around.blocks[i]];
        clue.veins -= sight->known && !sight->open && sight->fill == FILL_VEIN;
        if (is_unknown(sight)) {
            clue.unknown.blocks[clue.unknown.count++] = around.blocks[i];
        }
    }
    return clue;
}

/* One step of iterative proportional fitting: scales the odds so that the chances add up to the trace. */
static void fit(const Clue *clue, double *odds) {
    double expected = 0;
    int possible = 0;
    for (int i = 0; i < clue->unknown.count; i++) {
        const double these = odds[clue->unknown.blocks[i]];
        expected += these / (1 + these);
        possible += these > 0;
    }
    const double slack = 1e-3;
    const double factor = clue->veins / (expected + slack) * (possible - expected + slack) /
                          (fmax(0, possible - clue->veins) + slack);
    for (int i = 0; i < clue->unknown.count; i++) {
        odds[clue->unknown.blocks[i]] = fmin(1 / slack, odds[clue->unknown.blocks[i]] * factor);
    }
}

static void find_veins(const DigSection *section, const Places *places, Reading *reading, bool *told) {
    double odds[SECTION_BLOCKS];
    Clue clues[SECTION_BLOCKS];
    int clue_count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        odds[block] = USUAL_ODDS;
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (!reading->sights[block].open) {
            continue;
        }
        if (is_open_vein(reading, block)) {
            weigh_around_vein(section, reading, places, places->home[block], odds);
        }
        const Clue clue = clue_at(section, reading, block);
        for (int i = 0; i < clue.unknown.count; i++) {
            told[clue.unknown.blocks[i]] = true;
            odds[clue.unknown.blocks[i]] *= clue.veins > 0;
        }
        clues[clue_count] = clue;
        clue_count += clue.veins > 0;
    }
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        for (int i = 0; i < clue_count; i++) {
            fit(&clues[i], odds);
        }
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight *sight = &reading->sights[block];
        reading->vein[block] =
            is_unknown(sight) ? odds[block] / (1 + odds[block]) : !sight->open && sight->fill == FILL_VEIN;
    }
}

/* What gas is likely to cost at each block, in props. A quiet block clears the four beside it. */
static void find_gas(const Reading *reading, int *tolls) {
    bool clear[SECTION_BLOCKS] = {false};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight *sight = &reading->sights[block];
        tolls[block] = !sight->open && sight->fill == FILL_GAS ? GAS_PROPS : 0;
        clear[block] = clear[block] || sight->known || reading->vein[block] > 0.9;
        const DigNeighbours beside =
            sight->open && !sight->hisses ? blocks_beside(block) : (DigNeighbours){0};
        for (int i = 0; i < beside.count; i++) {
            clear[beside.blocks[i]] = true;
        }
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigNeighbours beside =
            reading->sights[block].hisses ? blocks_beside(block) : (DigNeighbours){0};
        int suspects = 0;
        for (int i = 0; i < beside.count; i++) {
            suspects += !clear[beside.blocks[i]];
        }
        for (int i = 0; i < beside.count && suspects > 0; i++) {
            if (!clear[beside.blocks[i]]) {
                tolls[beside.blocks[i]] = int_max(tolls[beside.blocks[i]], (GAS_PROPS + 1) / suspects);
            }
        }
    }
}

static bool lies_toward(int from, DigStep points, int block) {
    const int across = block_column(block) - block_column(from);
    const int down = block_row(block) - block_row(from);
    return (across > 0) - (across < 0) == points.x && (down > 0) - (down < 0) == points.y;
}

/* Shares the curio's worth among the blocks that every sign points to. */
static void follow_signs(Reading *reading, double worth) {
    bool ruled_out[SECTION_BLOCKS] = {false};
    bool any = false;
    for (int sign = 0; sign < SECTION_BLOCKS; sign++) {
        const DigSight *sight = &reading->sights[sign];
        if (sight->fill == FILL_SIGN && (sight->points.x != 0 || sight->points.y != 0)) {
            any = true;
            for (int block = 0; block < SECTION_BLOCKS; block++) {
                ruled_out[block] = ruled_out[block] || !lies_toward(sign, sight->points, block) ||
                                   !is_unknown(&reading->sights[block]);
            }
        }
    }
    int places = 0;
    for (int block = 0; block < SECTION_BLOCKS && any; block++) {
        places += !ruled_out[block];
    }
    for (int block = 0; block < SECTION_BLOCKS && places > 0; block++) {
        reading->worth[block] += ruled_out[block] ? 0 : worth / places;
    }
}

/* A block is also worth what would break with it, but for half of what that tells, which overlaps. */
static void add_triples(const DigSection *section, Reading *reading) {
    double alone[SECTION_BLOCKS];
    memcpy(alone, reading->worth, sizeof alone);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const BlockList triples = section_triples(section, block);
        for (int i = 0; i < triples.count; i++) {
            reading->worth[block] += (alone[triples.blocks[i]] + reading->vein[triples.blocks[i]]) / 2;
        }
    }
}

void dig_read(const DigSection *section, double find_worth, Reading *reading) {
    bool told[SECTION_BLOCKS] = {false};
    int tolls[SECTION_BLOCKS];
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        reading->sights[block] = section_look(section, block);
    }
    Places places;
    find_places(section, &places);
    find_veins(section, &places, reading, told);
    find_gas(reading, tolls);
    routes_find(&reading->routes, section, tolls);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight *sight = &reading->sights[block];
        reading->worth[block] = 0;
        if (sight->open) {
            continue;
        }
        const DigNeighbours around = section_traced(section, block);
        int untold = 0;
        for (int i = 0; i < around.count; i++) {
            untold += !told[around.blocks[i]] && is_unknown(&reading->sights[around.blocks[i]]);
        }
        const bool leads_on = open_veins_among(reading, &places, blocks_around(places.home[block])) == 0;
        const bool sets_off = sight->ground == GROUND_WATER || sight->ground == GROUND_CRYSTAL;
        reading->worth[block] =
            reading->vein[block] * (1 + (leads_on ? FIRST_BLOCK_WORTH : 0)) + TELLING_WORTH * untold +
            sets_off +
            find_worth * (sight->fill == FILL_CURIO ? CURIO_WORTH
                                                    : sight->fill == FILL_CACHE || sight->fill == FILL_GEODE);
    }
    follow_signs(reading, find_worth * CURIO_WORTH);
    if (section->rules[DIG_RULE_TRIPLES]) {
        add_triples(section, reading);
    }
}
