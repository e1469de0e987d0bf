/* What the game is made of. Loaded once (io/content.h), and never changed by play. */
#ifndef PAYDIRT_GAME_MODEL_CONTENT_H
#define PAYDIRT_GAME_MODEL_CONTENT_H

#include "base/entry.h"
#include "dig/rules.h"
#include "galleries/set_board.h"
#include "game/model/crew/content.h"
#include "game/model/effect.h"
#include "night/content.h"

#include <stddef.h>

enum {
    MAX_WORLDS = 8,
    MAX_WORLD_STRATA = 20,
    MAX_STRATA = 64,
    MAX_SEASONS = 4,
    MAX_RIGHTS = 48,
    MAX_UPGRADES = 336,
    MAX_ACHIEVEMENTS = 320,
    MAX_PERKS = 96,
    MAX_HARD_CLAIMS = 48,
    MAX_GLINT_KINDS = 20,
    MAX_CHARTERS = 40,
    MAX_LETTERS = 72,
    MAX_PARCELS = 24,
    DEPTH_LIMIT = 500,
    EARTH = 0, /* the first world */
    NONE = -1  /* in place of an index */
};

typedef struct {
    Entry entry;
    double price;
    int colour;  /* of 256 */
    BitSet like; /* the ores whose effects it shares */
} OreInfo;

typedef struct {
    Entry entry;
    const char *plural;
    double price;
    double swings; /* a second */
} RigInfo;

typedef struct {
    Entry entry; /* its text is the story */
    int world;
    double metres;
    double chances[MAX_ORES]; /* 0 for an ore that is not found here */
    int newest_ore;           /* the rarest, which the shaft down from here takes */
    double shaft_cost;
    const char *twist_name; /* "" for none */
    const char *twist_text;
    EffectList twist;
    const char *texture;
    int rock_colour, accent_colour; /* of 256 */
} StratumInfo;

/* A stretch of time in which a law has further effects. */
typedef struct {
    Entry entry;
    int seconds;
    EffectList effects;
} Season;

/* What makes a world differ in the mine, the dig and the back room. It can be laid on another world too. */
typedef struct {
    Entry entry; /* its text says what it does to the mine */
    EffectList effects;
    Season seasons[MAX_SEASONS];
    int season_count;
    bool by_claim; /* the seasons start afresh with each claim, and the last one lasts. Else they go round */
    int seconds_gone; /* of the first season, on arrival */
    BoardLaw board;
    BitSet dig_rules;
    int house_rule; /* for every round of a night, or NONE */
} Law;

typedef struct {
    Condition rows[MAX_PARCELS];
    int count;
} ConditionList;

/* A further world's own board and pieces. */
typedef struct {
    Catalogue catalogue;

    /* As they were read. The catalogue follows from them. */
    bool brings[MAX_PIECES], shares[MAX_PIECES];
    bool picks;  /* its parcels have only those of the Earth's pieces that it shares */
    BitSet rigs; /* that bring other pieces than on the Earth */
} OwnMine;

typedef struct {
    Entry entry;
    Law law;
    OwnMine *mine; /* NULL where it plays the Earth's */
    Entry centre;
    double centre_metres;
    const char *scenery; /* what its pictures' names start with */
    int sky_colour, ground_colour;
    bool charms[MAX_CHARMS]; /* that are sold only here */

    /* These follow from the strata. */
    int strata[MAX_WORLD_STRATA]; /* from the top down */
    int stratum_count;
    BitSet ores;
} WorldInfo;

/* Bought with deeds, for good. */
typedef struct {
    Entry entry;
    int price;
    EffectList effects;
} RightInfo;

typedef struct {
    Entry entry;
    int world;
    Condition needs;
} LetterInfo;

typedef struct {
    Entry entry;
    double price;
    Condition needs; /* to be on offer */
    EffectList effects;
} UpgradeInfo;

typedef struct {
    Entry entry;
    Condition goal;
} AchievementInfo;

typedef struct {
    Entry entry;
    double price;       /* in renown */
    int parent;         /* the perk that must be owned first (always an earlier row), or NONE */
    int rival;          /* the other of an either-or pair, or NONE */
    const char *branch; /* the name of its part of the tree */
    EffectList effects;
} PerkInfo;

typedef struct {
    Entry entry;
    Condition needs; /* to be open */
    SetBoard board;
    const char *hint; /* names the trick */
    EffectList reward;
    int prize; /* a piece for every world, or NONE */
} HardClaimInfo;

typedef enum {
    EMBLEM_BEAST,
    EMBLEM_MACHINE,
    EMBLEM_STONE,
    EMBLEM_LUCK,
    EMBLEM_TRADE,
    EMBLEM_HEARTH,
    EMBLEM_COUNT
} Emblem;

/* Effects that hold for one claim. */
typedef struct {
    Entry entry;
    Emblem emblem;
    Condition needs; /* to be offered */
    EffectList effects;
    EffectList drawbacks;
} CharterInfo;

/* What a glint may turn out to be: timed effects, tokens, a mod. */
typedef struct {
    Entry entry;
    double weight;
    Condition needs;
    int seconds;
    EffectList effects;
    int tokens;
    bool mod;
    bool from_meter; /* a full parlour meter can give it too */
} GlintInfo;

/* The screens, panels and systems that unfold. */
typedef enum {
    FEATURE_SELLING,
    FEATURE_RIGS,
    FEATURE_UPGRADES,
    FEATURE_GALLERIES,
    FEATURE_SHAFT,
    FEATURE_DIG,
    FEATURE_PARLOUR,
    FEATURE_GLINTS,
    FEATURE_LEDGER,
    FEATURE_CREW,
    FEATURE_MODS,
    FEATURE_CLAIM,
    FEATURE_FOREMEN,
    FEATURE_LADDER,
    FEATURE_HARD_CLAIMS,
    FEATURE_DOOR,
    FEATURE_DEEDS,
    FEATURE_COUNT
} Feature;

typedef struct {
    Entry entry; /* its text says in one sentence what it is for */
    Condition needs;
} FeatureInfo;

typedef struct {
    double renown_unit, renown_root, renown_bonus;
    double haul_root;       /* output grows as this root of the haul */
    double settlers_factor; /* each wagon of them multiplies output by this */
    double endless_yield;   /* each depth past the last stratum multiplies output by this */
    double endless_cost;    /* and its shaft's cost by this, */
    double endless_growth;  /* a ratio that itself grows by this */
} Tuning;

typedef struct {
    Entry rules[DIG_RULE_COUNT];
    BitSet stratum_rules[MAX_STRATA]; /* a set of DigRule for each stratum */
    int grade_count;
    int grades[MAX_WORLD_STRATA]; /* by depth; the last holds for any below */
    double vein_bonus;            /* the share that each block cut adds to its ore's chance */
    double lamp_bonus;            /* the share that each lamp left adds to a section's worth */
    double lump_seconds;          /* a stratum's block pays this much of its ore's output */
    double further_pay;           /* of a further section with every lamp lit, in mean prizes of a token */
    int surveyor_blocks;          /* in each vein that the surveyor finds */
} DigContent;

typedef struct Content {
    OreInfo ores[MAX_ORES];
    RigInfo rigs[MAX_RIGS];
    StratumInfo strata[MAX_STRATA];
    UpgradeInfo upgrades[MAX_UPGRADES]; /* cheapest first */
    AchievementInfo achievements[MAX_ACHIEVEMENTS];
    PerkInfo perks[MAX_PERKS];
    HardClaimInfo hard_claims[MAX_HARD_CLAIMS];
    GlintInfo glints[MAX_GLINT_KINDS];
    CharterInfo charters[MAX_CHARTERS];
    LetterInfo letters[MAX_LETTERS];
    WorldInfo worlds[MAX_WORLDS];
    RightInfo rights[MAX_RIGHTS];
    FeatureInfo features[FEATURE_COUNT];
    int ore_count, rig_count, stratum_count, upgrade_count, achievement_count, perk_count, hard_claim_count,
        glint_count, charter_count, letter_count, world_count, right_count, feature_count;
    Catalogue catalogue;
    ConditionList parcels; /* each earns one */
    ConditionList marks;   /* each brings the gullet a meal, or deals a line */
    CrewContent crew;
    DigContent dig;
    NightContent night;
    Entry last_ending;
    Tuning tuning;
    int rig_scaled_effects; /* how many the loader has read */
    char assumed_1252[64];  /* the name of an own file that was not UTF-8, or "" */
    uint64_t own_hash;      /* of the own files */
    struct Arena *memory;   /* the loader's: it holds every string and effect above */
} Content;

static inline const Catalogue *world_catalogue(const Content *content, int world) {
    return content->worlds[world].mine != NULL ? &content->worlds[world].mine->catalogue
                                               : &content->catalogue;
}

typedef enum {
    CONTENT_ORE,
    CONTENT_RIG,
    CONTENT_STRATUM,
    CONTENT_UPGRADE,
    CONTENT_ACHIEVEMENT,
    CONTENT_PERK,
    CONTENT_HARD_CLAIM,
    CONTENT_GLINT,
    CONTENT_CHARTER,
    CONTENT_LETTER,
    CONTENT_WORLD,
    CONTENT_RIGHT,
    CONTENT_FEATURE,
    CONTENT_PIECE,
    CONTENT_RECRUIT,
    CONTENT_CHARM,
    CONTENT_HOUSE_RULE,
    CONTENT_CABINET,
    CONTENT_KIND_COUNT
} ContentKind;

/* Where a kind's rows lie in a Content. */
typedef struct {
    size_t offset, row_size;
    int capacity;
    size_t count_offset;
} ContentTable;

extern const ContentTable CONTENT_TABLES[CONTENT_KIND_COUNT];
extern const char *const EMBLEM_IDS[EMBLEM_COUNT];
extern const char *const FEATURE_IDS[FEATURE_COUNT];

int content_count(const Content *content, ContentKind kind);
const Entry *content_entry(const Content *content, ContentKind kind, int index);
/* NONE where there is no such id. */
int content_find(const Content *content, ContentKind kind, const char *id);

#endif
