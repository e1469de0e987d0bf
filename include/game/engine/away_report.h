/* What happened in a stretch of time: the difference between the game at its start and at its end. */
#ifndef PAYDIRT_GAME_ENGINE_AWAY_REPORT_H
#define PAYDIRT_GAME_ENGINE_AWAY_REPORT_H

#include "game/model/game.h"

/* What was first reached. */
typedef struct {
    bool features[FEATURE_COUNT];
    bool achievements[MAX_ACHIEVEMENTS];
    bool pieces[MAX_PIECES];
    bool recruits[MAX_RECRUITS];
} Firsts;

typedef struct {
    double seconds;
    bool paid;           /* false where the setting is off */
    double money_before; /* and after: foremen may have spent it */
    double money_after;
    Activity activity;
    double tallies[TALLY_COUNT]; /* how much each grew: claims, renown, ranks, mods... */
    double crystals;
    Firsts firsts;
    BoardLayout board_before;
    double haul_before, settlers_before;
} AwayReport;

/* Marks the start, and empties the game's Activity. The mark means nothing until it is given to
 * away_report_since, as often as wanted. */
AwayReport away_report_mark(Game *game);
/* Its `seconds` are those of the game's clock. */
AwayReport away_report_since(const Game *game, const AwayReport *mark);

#endif
