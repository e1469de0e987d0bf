/* What can stand on a board, as content. A piece is one sentence, which is made of a few kinds of clause. */
#ifndef PAYDIRT_GALLERIES_PIECE_H
#define PAYDIRT_GALLERIES_PIECE_H

#include "base/entry.h"
#include "galleries/berths.h"

enum {
    MAX_PIECES = 256,
    MAX_PIECE_CLAUSES = 3,
    MAX_GRANTS = 4,
    MAX_WORDS = 8,
    MAX_STAGES = 12,
    NO_PIECE = -1
};

/* What a clause counts or acts on. */
typedef enum {
    THING_WORKER,
    THING_BEAST,
    THING_MACHINE,
    THING_BLAST,
    THING_LOUD,
    THING_SHY,
    THING_WET,
    THING_QUIET, /* nothing in such a berth is loud, or bolts */
    THING_LIT,
    THING_DARK,
    THING_OILED,
    THING_PIECE,
    THING_ADDER,
    THING_MULTIPLIER,
    THING_PAYING, /* a piece on a line that pays */
    THING_SWALLOWED,
    THING_IDLE,   /* a piece that has bolted or stopped. It counts as nothing else */
    THING_RUSTED, /* which is one way to have stopped */
    THING_FITTING,
    THING_EMPTY,
    THING_BERTH,
    THING_KIND, /* how many of worker, beast, machine and blast */
    THING_TURN, /* the cart's changes of gallery */
    THING_CART, /* the other carts that have joined it */
    THING_COUNT
} Thing;

/* The things before these can be a piece's kind, its own nature, and what a clause makes of a berth. */
enum { THING_KINDS_END = THING_LOUD, THING_NATURES_END = THING_WET, THING_MARKS_END = THING_PIECE };

typedef struct {
    Thing thing;
    Span span;
} Census;

typedef enum { STEP_LEAVES, STEP_ADDS, STEP_MULTIPLIES } Arithmetic;
typedef enum { STEP_TEST_NONE, STEP_TEST_ANY, STEP_TEST_NOT_ANY } StepTest;

/* What a piece does to a load: `value`, or `then` where the test holds, and `more` for each that is counted.
 */
typedef struct {
    Arithmetic kind;
    double value, more, then;
    StepTest test;
    Census census;
} PieceStep;

/* How a cart leaves a berth. Down and up lead into the next column, and a drop and a lift stay in this one.
 */
typedef enum { ROUTE_ON, ROUTE_DOWN, ROUTE_UP, ROUTE_DROP, ROUTE_LIFT, ROUTE_COUNT } Route;

typedef enum {
    VERB_MAKES,   /* the berths in reach are `thing` */
    VERB_REPEATS, /* each `thing` in reach acts twice, however many repeat it */
    VERB_BOOSTS,  /* each `thing` in reach adds `factor` times as much */
    VERB_STOPS,
    VERB_MIMICS, /* takes the step of the piece above or below */
    VERB_SENDS,  /* the cart goes `route` */
    VERB_COPIES, /* a copy of it does */
    VERB_COUNT
} Verb;

typedef struct {
    Verb verb;
    Thing thing;
    Span span;
    Route route;
    double factor;
} PieceClause;

typedef struct {
    BitSet is; /* of Thing */
    PieceStep step;
    PieceClause clauses[MAX_PIECE_CLAUSES];
    int clause_count;
    bool reaches_corners; /* "beside" takes in the corners too */
} PieceForm;

/* A berth holds one of each. */
typedef enum { LAYER_PIECE, LAYER_FITTING, LAYER_COUNT } Layer;

typedef enum { SOURCE_PARCEL, SOURCE_RIG, SOURCE_RECRUIT, SOURCE_PRIZE, SOURCE_ELSEWHERE } PieceSource;

typedef struct {
    Entry entry;
    const char *short_name;
    int colour; /* of 256 */
    Layer layer;
    const PieceForm *plain;
    const PieceForm *improved; /* NULL where it has none */

    int world;          /* that it belongs to */
    PieceSource source; /* in the world of this catalogue */
    int giver;          /* the rig, the recruit or the hard claim */
    /* One is granted at each of these: numbers of the rig owned, or else depths reached. */
    int grants[MAX_GRANTS];
    int grant_count;
    int offered_from; /* the depth from which parcels offer it */
} PieceInfo;

/* What a complete set of mods adds to its wearer's sentence. */
typedef struct {
    const char *name;
    PieceForm form;
} SetWord;

/* The board from some depth on. */
typedef struct {
    int depth;
    int galleries, columns;
    double faces[MAX_GALLERIES]; /* the loads that the carts start with */
    double richness;             /* multiplies what all but recruits add, so that early adders keep up */
} BoardStage;

/* Each world may have its own, with the same pieces at the same indices. */
typedef struct {
    PieceInfo pieces[MAX_PIECES];
    int piece_count;
    SetWord words[MAX_WORDS];
    BoardStage stages[MAX_STAGES]; /* shallowest first */
    int stage_count;
} Catalogue;

extern const char *const THING_IDS[THING_COUNT];
extern const char *const ROUTE_IDS[ROUTE_COUNT];
extern const char *const VERB_IDS[VERB_COUNT];

static inline int route_galleries_down(Route route) {
    return (route == ROUTE_DOWN || route == ROUTE_DROP) - (route == ROUTE_UP || route == ROUTE_LIFT);
}

static inline bool route_is_upright(Route route) {
    return route == ROUTE_DROP || route == ROUTE_LIFT;
}

static inline bool clause_routes(const PieceClause *clause) {
    return clause->verb == VERB_SENDS || clause->verb == VERB_COPIES;
}

/* Whether it sends the cart, and not a copy, to the gallery below. */
bool form_sends_down(const PieceForm *form);

const BoardStage *catalogue_stage(const Catalogue *catalogue, int depth);
/* How many of the piece are granted by this number of its rig, or this depth. */
int piece_granted(const PieceInfo *piece, int reached);

#endif
