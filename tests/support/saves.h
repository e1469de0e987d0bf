/* Saves to test with, and the game played on them. Use it inside a sandbox. */
#ifndef PAYDIRT_TESTS_SUPPORT_SAVES_H
#define PAYDIRT_TESTS_SUPPORT_SAVES_H

#include "game/model/game.h"
#include "support/terminal.h"

#define SAMPLE_NEW PAYDIRT_ROOT "/tests/saves/samples/format-1-new.json"
#define SAMPLE_LATE PAYDIRT_ROOT "/tests/saves/samples/format-1-late.json"
#define SAMPLE_2_NEW PAYDIRT_ROOT "/tests/saves/samples/format-2-new.json"
#define SAMPLE_LAST_WORLD PAYDIRT_ROOT "/tests/saves/samples/format-2-last-world.json"
#define SAMPLE_3_NEW PAYDIRT_ROOT "/tests/saves/samples/format-3-new.json"
#define SAMPLE_SECOND_WORLD PAYDIRT_ROOT "/tests/saves/samples/format-3-second-world.json"
#define SAMPLE_ENDED PAYDIRT_ROOT "/tests/saves/samples/format-1-ended.json"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };

/* A young mine with a few rigs, $1,000 and the parlour open, that buys and sells nothing by itself. */
Game *saves_young_game(void);
/* Writes the game over whatever is at `path`, dated by the sandbox's clock. */
void saves_write(const char *path, Game *game);
/* Writes it as the save of a sandbox that has had another game, whose backups would be asked about. */
void saves_replace(Game *game);
/* As it is in the file, not carried forward. */
Game *saves_load(const char *path);
/* The time that the save has been paid for, live and away. */
double saves_seconds(const char *path);
/* Sets the value at a place such as "ores.iron.stock" to this JSON text. NULL removes it. */
void saves_edit(const char *path, const char *place, const char *json);

/* Starts the game on $PAYDIRT_SAVE, and waits until it waits. */
Terminal *saves_play(void);
/* Closes a report or a notice, if one is open, and swings. */
void saves_swing(Terminal *game, int times);
/* Ends it whatever is on screen, and expects it to have saved. */
void saves_quit(Terminal *game);
/* All three. */
void saves_visit(int swings);

#endif
