#include "galleries/laws.h"

#include "base/rng.h"

const char *const BOARD_LAW_IDS[LAW_COUNT] = {"none", "light", "rust", "gullet", "lines"};

/* Lines keep near the shaft, so that they cross, and new ground does not simply hold the new line. */
enum { FIRST_COLUMNS = 5 };

static BitSet draw_line(Rng *rng, int columns) {
    static const int SHAPES[][3] = {{0, 1, 2}, {2, 1, 0}, {0, 1, 0}, {1, 0, 1}, {1, 2, 1},
                                    {2, 1, 2}, {0, 0, 0}, {1, 1, 1}, {2, 2, 2}};
    enum { SLOPING = 9, UPRIGHT = 3 };
    const int shape = rng_below(rng, SLOPING + UPRIGHT);
    const int column = rng_below(rng, shape < SLOPING ? columns - 2 : columns);
    BitSet line = 0;
    for (int i = 0; i < 3; i++) {
        line |= set_of(shape < SLOPING ? berth_at(SHAPES[shape][i], column + i) : berth_at(i, column));
    }
    return line;
}

/* Two lines share one berth at most, and no berth is on three. A deal that gets stuck starts
 * again. */
static void deal_lines(BitSet *lines, Rng *rng) {
    enum { MOST_TRIES = 100 };
    BitSet once = 0;
    BitSet twice = 0;
    for (int count = 0, tries = 0; count < MAX_LINES; tries++) {
        const BitSet line = draw_line(rng, FIRST_COLUMNS + (count >= 5) + (count >= 8));
        bool fits = (line & twice) == 0;
        for (int other = 0; other < count; other++) {
            fits &= set_size(line & lines[other]) <= 1;
        }
        if (fits) {
            lines[count++] = line;
            twice |= line & once;
            once |= line;
            tries = 0;
        } else if (tries > MOST_TRIES) {
            once = twice = 0;
            count = tries = 0;
        }
    }
}

/* The track changes gallery at each step, and one cart can follow all of it. */
static void lay_track(int *track, Rng *rng) {
    static const char *const TRACKS[] = {"b2c3a1b4c1a5b6", "a2b3c1a4b1c5b6", "c2b1a3b4a1c5a6",
                                         "b3a2c1c4b1a5c6", "a3b2c4a1b5c2a6", "b1c3a4b2a3b5c6"};
    const char *berths = TRACKS[rng_below(rng, sizeof TRACKS / sizeof *TRACKS)];
    const bool upside_down = rng_below(rng, 2) == 0;
    for (int i = 0; i < MAX_LAW_MARKS; i++, berths += 2) {
        track[i] = berth_at(upside_down ? 'c' - berths[0] : berths[0] - 'a', berths[1] - '1');
    }
}

BoardLaws laws_begin(BoardLaw home, BitSet stacked, uint64_t seed, int depth, int marks) {
    BoardLaws laws = {.home = home,
                      .stacked = stacked & ~set_of((int)home) & ~set_of(LAW_NONE),
                      .turned = home != LAW_NONE && depth >= TURN_DEPTH};
    Rng rng = rng_seeded(seed);
    if (laws_have(&laws, LAW_GULLET)) {
        lay_track(laws.track, &rng);
    }
    if (laws_have(&laws, LAW_LINES)) {
        deal_lines(laws.lines, &rng);
        laws.lines_dealt = home == LAW_LINES ? FIRST_LINES + marks : STACKED_LINES;
    }
    return laws;
}

int laws_gullet(const BoardLaws *laws) {
    return laws->home == LAW_GULLET && laws->meals < MAX_LAW_MARKS ? laws->track[laws->meals] : -1;
}

int laws_meals_away(const BoardLaws *laws, int berth) {
    for (int meal = laws->meals; meal < MAX_LAW_MARKS && laws->home == LAW_GULLET; meal++) {
        if (laws->track[meal] == berth) {
            return meal - laws->meals;
        }
    }
    return -1;
}

BitSet laws_lines_through(const BoardLaws *laws, int berth) {
    BitSet lines = 0;
    for (int line = 0; line < MAX_LINES && line < laws->lines_dealt + (laws->home == LAW_LINES); line++) {
        lines |= (BitSet)set_has(laws->lines[line], berth) << line;
    }
    return lines;
}

int laws_swallowed_at(const BoardLaws *laws, int berth) {
    for (int meal = 0; meal < laws->meals; meal++) {
        if (laws->track[meal] == berth) {
            return laws->swallowed[meal];
        }
    }
    return NO_PIECE;
}

BitSet laws_dead_berths(const BoardLaws *laws) {
    BitSet dead = 0;
    for (int i = 0; i < MAX_LAW_MARKS && set_has(laws->stacked, LAW_GULLET); i++) {
        dead |= set_of(laws->track[i]);
    }
    return dead;
}

static bool thing_suits_law(Thing thing, BoardLaw law) {
    static const BoardLaw NEEDS[THING_COUNT] = {
        [THING_LIT] = LAW_LIGHT,   [THING_DARK] = LAW_LIGHT,   [THING_OILED] = LAW_RUST,
        [THING_RUSTED] = LAW_RUST, [THING_PAYING] = LAW_LINES, [THING_SWALLOWED] = LAW_GULLET};
    return NEEDS[thing] == LAW_NONE || NEEDS[thing] == law;
}

bool form_suits_law(const PieceForm *form, BoardLaw law) {
    bool suits = thing_suits_law(form->step.census.thing, law);
    for (int i = 0; i < form->clause_count; i++) {
        suits &= thing_suits_law(form->clauses[i].thing, law);
    }
    return suits;
}
