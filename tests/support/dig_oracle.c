#include "support/dig_oracle.h"

#include "base/common.h"

#include <stdlib.h>

typedef enum { UNKNOWN, BARREN, VEIN } Fill;

typedef struct {
    int count;
    int blocks[SECTION_COLUMNS];
} Area;

typedef struct {
    const DigSection *section;
    int number_count;
    Area areas[POST_COUNT];
    DigSign signs[POST_COUNT];
    int numbers_at[SECTION_BLOCKS][POST_COUNT], numbers_at_count[SECTION_BLOCKS];
    bool lengths[SECTION_BLOCKS + 1]; /* of the veins that are left */
    int longest;
    int order[SECTION_BLOCKS];
} Puzzle;

static const int STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int offset(const DigSection *section, int block, int x, int y) {
    x += block % SECTION_COLUMNS;
    y += block / SECTION_COLUMNS;
    if (section->rules[DIG_RULE_WEIGHTLESS]) {
        x = (x + SECTION_COLUMNS) % SECTION_COLUMNS;
        y = (y + SECTION_ROWS) % SECTION_ROWS;
    }
    return x >= 0 && x < SECTION_COLUMNS && y >= 0 && y < SECTION_ROWS ? y * SECTION_COLUMNS + x : -1;
}

static int side(const DigSection *section, int block, int way) {
    return offset(section, block, STEPS[way][0], STEPS[way][1]);
}

/* Each picture is centred on the number, which faces up. */
static const char *picture_at(const DigSection *section, int post) {
    const bool *rules = section->rules;
    return blocks_has(section->lava, post) ? "....... ....... ...x... ..x.x.. ...x... ....... ......."
           : rules[DIG_RULE_CRYSTAL]       ? "....... ..x.x.. .x...x. ....... .x...x. ..x.x.. ......."
           : rules[DIG_RULE_COMPASS]       ? "....... ..xxx.. ..xxx.. ....... ....... ....... ......."
           : rules[DIG_RULE_SHADOWS]       ? "....... .x...x. ..x.x.. ....... ..x.x.. .x...x. ......."
           : rules[DIG_RULE_RUSTING]       ? "...x... ...x... ...x... ....... ...x... ...x... ...x..."
                                           : "....... ....... ..xxx.. ..x.x.. ..xxx.. ....... .......";
}

static bool has_number(const DigSection *section, const DigGrid *grid, int post) {
    if (post >= SECTION_BLOCKS) {
        return section->rules[DIG_RULE_WATER];
    }
    return blocks_has(section->open, post) && !blocks_has(section->vein, post) &&
           !blocks_has(grid->wet, post);
}

static void add_rock(const DigSection *section, Area *area, int block) {
    if (block >= 0 && !blocks_has(section->open, block)) {
        area->blocks[area->count++] = block;
    }
}

static Area rock_counted(const DigSection *section, const DigGrid *grid, int post) {
    Area area = {0};
    for (int block = 0; block < SECTION_BLOCKS && post >= SECTION_BLOCKS; block++) {
        if (block / SECTION_COLUMNS == post - FIRST_ROW_POST ||
            block % SECTION_COLUMNS == post - FIRST_COLUMN_POST) {
            add_rock(section, &area, block);
        }
    }
    const char *picture = post < SECTION_BLOCKS ? picture_at(section, post) : "";
    for (int i = 0; picture[i] != '\0'; i++) {
        int x = i % 8 - 3;
        int y = i / 8 - 3;
        for (int turns = (int)grid->facing[post]; turns > 0; turns--) {
            const int old_x = x;
            x = -y;
            y = old_x;
        }
        add_rock(section, &area, picture[i] == 'x' ? offset(section, post, x, y) : -1);
    }
    return area;
}

static int weight(const DigSection *section, int block) {
    return section->rules[DIG_RULE_PRESSURE] && block % 2 == 1 ? 2 : 1;
}

int oracle_count(const DigSection *section, const DigGrid *grid, int post) {
    if (!has_number(section, grid, post)) {
        return -1;
    }
    const Area area = rock_counted(section, grid, post);
    int count = 0;
    for (int i = 0; i < area.count; i++) {
        count += blocks_has(section->vein, area.blocks[i]) ? weight(section, area.blocks[i]) : 0;
    }
    return count;
}

static bool number_fits(const Puzzle *puzzle, const Fill *fills, int number) {
    int least = 0;
    int most = 0;
    for (int i = 0; i < puzzle->areas[number].count; i++) {
        const int block = puzzle->areas[number].blocks[i];
        least += fills[block] == VEIN ? weight(puzzle->section, block) : 0;
        most += fills[block] != BARREN ? weight(puzzle->section, block) : 0;
    }
    const DigSign sign = puzzle->signs[number];
    switch (sign.kind) {
    case SIGN_SEVERAL:
        return most >= 2;
    case SIGN_ODD:
        return most > least || least % 2 == 1;
    case SIGN_EVEN:
        return most >= 2 && (most > least || least % 2 == 0);
    default:
        return least <= sign.count && sign.count <= most;
    }
}

static Fill fill_at(const Fill *fills, int block) {
    return block >= 0 ? fills[block] : BARREN;
}

typedef struct {
    int links, bends;
    int ways; /* unknown blocks at its sides */
} RunCounts;
static bool joint_fits(const DigSection *section, const Fill *fills, int block, RunCounts *counts) {
    bool linked[4];
    bool by_lava = false;
    int links = 0;
    for (int way = 0; way < 4; way++) {
        const int next = side(section, block, way);
        linked[way] = fill_at(fills, next) == VEIN;
        links += linked[way];
        counts->ways += fill_at(fills, next) == UNKNOWN;
        by_lava |= blocks_has(section->lava, next);
    }
    counts->links += links;
    const bool straight = (linked[0] && linked[2]) || (linked[1] && linked[3]);
    counts->bends += links == 2 && !straight;
    return links < 2 ||
           (links == 2 && !by_lava && !section->rules[straight ? DIG_RULE_TRIPLES : DIG_RULE_LEVEL_BEDS]);
}

static bool vein_fits(const Puzzle *puzzle, const Fill *fills, int start) {
    const DigSection *section = puzzle->section;
    int run[SECTION_BLOCKS] = {start};
    bool seen[SECTION_BLOCKS] = {false};
    int length = 1;
    RunCounts counts = {0};
    bool all_cut = true;
    seen[start] = true;
    for (int i = 0; i < length; i++) {
        all_cut &= blocks_has(section->open, run[i]);
        if (!joint_fits(section, fills, run[i], &counts)) {
            return false;
        }
        for (int way = 0; way < 4; way++) {
            const int next = side(section, run[i], way);
            if (fill_at(fills, next) == VEIN && !seen[next]) {
                seen[next] = true;
                run[length++] = next;
            }
        }
    }
    /* A vein that was cut from end to end would have shown as finished. */
    const bool streets = section->rules[DIG_RULE_STREETS];
    const bool may_end = puzzle->lengths[length] && !all_cut && (!streets || counts.bends == 1);
    return counts.links == 2 * (length - 1) && length <= puzzle->longest && (!streets || counts.bends <= 1) &&
           (counts.ways > 0 || may_end);
}

static bool fits_at(const Puzzle *puzzle, const Fill *fills, int block) {
    for (int i = 0; i < puzzle->numbers_at_count[block]; i++) {
        if (!number_fits(puzzle, fills, puzzle->numbers_at[block][i])) {
            return false;
        }
    }
    if (fills[block] == VEIN) {
        return vein_fits(puzzle, fills, block);
    }
    for (int way = 0; way < 4; way++) {
        const int next = side(puzzle->section, block, way);
        if (fill_at(fills, next) == VEIN && !vein_fits(puzzle, fills, next)) {
            return false;
        }
    }
    return true;
}

/* A finished vein is taken for barren, since all the rock at its sides has fallen. */
static Puzzle *read_puzzle(const DigSection *section, const DigLayout *layout, Fill *fills) {
    static Puzzle puzzle;
    puzzle = (Puzzle){.section = section};
    Blocks unfinished = {0};
    for (int vein = 0; vein < layout->vein_count; vein++) {
        if (blocks_any(layout->veins[vein] & ~section->open)) {
            puzzle.lengths[blocks_count(layout->veins[vein])] = true;
            puzzle.longest = int_max(puzzle.longest, blocks_count(layout->veins[vein]));
            unfinished |= layout->veins[vein];
        }
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        fills[block] = !blocks_has(section->open, block) ? UNKNOWN
                       : blocks_has(unfinished, block)   ? VEIN
                                                         : BARREN;
    }
    for (int post = 0; post < POST_COUNT; post++) {
        if (has_number(section, &layout->grid, post)) {
            const int number = puzzle.number_count++;
            const Area area = puzzle.areas[number] = rock_counted(section, &layout->grid, post);
            puzzle.signs[number] = section_sign(section, &layout->grid, post);
            for (int i = 0; i < area.count; i++) {
                puzzle.numbers_at[area.blocks[i]][puzzle.numbers_at_count[area.blocks[i]]++] = number;
            }
        }
    }
    return &puzzle;
}

bool oracle_accepts_truth(const DigSection *section, const DigLayout *layout) {
    Fill fills[SECTION_BLOCKS];
    const Puzzle *puzzle = read_puzzle(section, layout, fills);
    FOR_EACH_BLOCK (block, section_rock(section)) {
        fills[block] = blocks_has(section->vein, block) ? VEIN : BARREN;
    }
    bool fits = true;
    FOR_EACH_BLOCK (block, section_rock(section)) {
        fits &= fits_at(puzzle, fills, block);
    }
    return fits;
}

/* It branches on a block that has one fill left, if there is one, and else on the first in order. */
static bool can_fill(const Puzzle *puzzle, Fill *fills) {
    int chosen = -1;
    for (int i = 0, fewest = 3; i < SECTION_BLOCKS && fewest > 0; i++) {
        const int block = puzzle->order[i];
        if (fills[block] == UNKNOWN) {
            int options = 0;
            for (fills[block] = VEIN; fills[block] != UNKNOWN; fills[block]--) {
                options += fits_at(puzzle, fills, block);
            }
            chosen = options < fewest ? block : chosen;
            fewest = int_min(fewest, options);
        }
    }
    if (chosen < 0) {
        return true;
    }
    bool found = false;
    for (Fill fill = BARREN; fill <= VEIN && !found; fill++) {
        fills[chosen] = fill;
        found = fits_at(puzzle, fills, chosen) && can_fill(puzzle, fills);
    }
    fills[chosen] = UNKNOWN;
    return found;
}

bool oracle_allows(const DigSection *section, const DigLayout *layout, int block, DigCall call,
                   Blocks first) {
    Fill fills[SECTION_BLOCKS];
    Puzzle *puzzle = read_puzzle(section, layout, fills);
    int placed = 0;
    for (int rank = 0; placed < SECTION_BLOCKS; rank++) {
        for (int other = 0; other < SECTION_BLOCKS; other++) {
            const int distance =
                abs(block_column(other) - block_column(block)) + abs(block_row(other) - block_row(block));
            if (distance + (blocks_has(first, other) ? 0 : SECTION_BLOCKS) == rank) {
                puzzle->order[placed++] = other;
            }
        }
    }
    fills[block] = call == CALL_CUT ? VEIN : BARREN;
    return fits_at(puzzle, fills, block) && can_fill(puzzle, fills);
}
