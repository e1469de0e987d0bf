/* Games to test the rules with. They share the embedded content. */
#ifndef PAYDIRT_TESTS_SUPPORT_GAMES_H
#define PAYDIRT_TESTS_SUPPORT_GAMES_H

#include "game/engine/away.h"
#include "game/engine/away_report.h"
#include "game/engine/commands.h"

#define ASSERT_DONE(game, ...) assert_true(command_do(game, (Command){__VA_ARGS__}).allowed)
#define ASSERT_REFUSED(game, ...) assert_false(command_do(game, (Command){__VA_ARGS__}).allowed)

#define SECONDS_PER_YEAR (365.25 * 86400)

const Content *games_content(void);
/* Loads the content with one file of a player's own, named as "ores.json". */
Content *games_content_with(const char *name, const char *text, size_t size, Error *error);
/* The same, but that the Moon has two seasons that go round, and the Rust two that run from each claim's
 * start. */
const Content *games_content_with_seasons(void);
/* The index of a row that must exist. */
int games_row(ContentKind kind, const char *id);

/* Free each of these. */
Game *games_new(uint64_t seed);
Game *games_copy(const Game *game);
/* The cart, this many hired hands, and every achievement, so that nothing changes its rates by itself. */
Game *games_steady(int hands);
/* As the active bot leaves it after this long. */
Game *games_played(double hours);
/* A first claim whose sale would double output. */
Game *games_ripe(void);

/* Derives all afresh after a change by hand. Fails the test if the state is not legal. */
void games_settle(Game *game);
void games_dismiss_foremen(Game *game);
/* Owns every perk, or one of its pair, with every foreman switched on. */
void games_automate(Game *game);
/* Carries the game forward, and reports on that stretch alone. `report` may be NULL. */
void games_report_away(Game *game, double seconds, AwayReport *report);
/* Pays the time up to this reading of the wall clock, as a start does. */
void games_open_at(Game *game, double now, AwayReport *report);
/* The income that the same mine would have one depth down. */
double games_income_below(const Game *game);
void games_run_live(Game *game, double seconds);
/* Marks every page that it has reached as read. */
void games_read_story(Game *game);
/* Opens the parcels and lays out the board, so that the goal line has nothing to say of them. */
void games_tend_board(Game *game);
/* Puts the shaft at this depth, as if it had been sunk there. */
void games_sink_to(Game *game, int depth);
/* Reaches the centre of the world that it is in, and leaves for this one. */
void games_travel(Game *game, int world);
/* A played game some hours into the first claim of this world, with the laws of `others` laid on it. */
Game *games_abroad(int world, BitSet others);

#endif
