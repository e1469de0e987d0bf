/* A fight by turn meter. It carries its own generator, so a copy plays out the same way again. */
#ifndef PAYDIRT_GAME_MODEL_CREW_FIGHT_H
#define PAYDIRT_GAME_MODEL_CREW_FIGHT_H

#include "base/rng.h"
#include "game/model/crew/trick.h"

enum { TEAM_SIZE = 5, FIGHT_TURN_LIMIT = 200 };

typedef enum { SIDE_CREW, SIDE_RIVALS, SIDE_COUNT } Side;

typedef struct {
    int count;
    Fighter fighters[TEAM_SIZE];
    const Trick *trick; /* of rivals with a champion, or else NULL */
} Team;

typedef struct {
    double health, protection;
    double meter;                      /* a turn comes at 1 */
    int move_in;                       /* turns until the move is used */
    int lasting[STATUS_LASTING_COUNT]; /* turns left */
    int turns;                         /* taken so far */
} FighterState;

typedef struct {
    Team teams[SIDE_COUNT];
    FighterState states[SIDE_COUNT][TEAM_SIZE];
    int left[SIDE_COUNT];          /* still on their feet */
    int to_break[MAX_TRICK_RULES]; /* moves that must yet land, for each rule of the trick */
    uint32_t modifiers;            /* the set of BossModifier still in force */
    int turns;
    Rng rng;
} Fight;

/* A blow on a foe, or help for an ally. */
typedef struct {
    Side side;
    int slot;
    bool missed, critical;
    bool landed; /* the move's status effect */
} Blow;

/* Who acted, and on whom. Those who watch see what came of it by comparing the fight before and after. */
typedef struct {
    Side side;
    int slot;
    const Move *move; /* NULL for a plain blow */
    int blow_count;   /* 0 for a turn that was lost */
    Blow blows[TEAM_SIZE];
} Turn;

void fight_begin(Fight *fight, const Team *crew, const Team *rivals, uint64_t seed);
/* A fight ends when one side is down, or when the turns run out, in which case the rivals win. */
bool fight_is_over(const Fight *fight);
bool fight_is_won(const Fight *fight);
/* Plays the next turn of a fight that is not over. */
Turn fight_step(Fight *fight);
/* Plays it to its end, and says whether the crew won. */
bool fight_finish(Fight *fight);

/* Returns a fighter's health and protection together. */
double fighter_life(const FighterState *state);

/* Trial fights, from which the chance to win is read. Starts zeroed. */
typedef struct {
    int fights, wins;
} Trials;

/* The nth trial of two teams is always the same fight. */
void trials_run(Trials *trials, const Team *crew, const Team *rivals, int fights);
double trials_chance(Trials trials);

#endif
