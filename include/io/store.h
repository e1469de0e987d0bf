/* A running game's hold on its save: the lock, recovery, when to write, backups and failed writes.
 *
 *     Store *store = store_open(args_text(args, "--save"), assets, error);
 *     store_load(store, game, error);   then pay the time away, store_write, and report
 *     in the loop:  store_note_action(store);  if (clock_steady() >= store_due(store)) store_write(...);
 *     on every way out:  store_close(store, game, error);
 */
#ifndef PAYDIRT_IO_STORE_H
#define PAYDIRT_IO_STORE_H

#include "io/save_summary.h"

typedef struct Store Store;

/* `named` and `assets` are the values of --save and --assets, or NULL, and outlive it. Returns NULL where
 * there is no place for a save, or another process holds it. A place that cannot be written is only a
 * store_warning. */
Store *store_open(const char *named, const char *assets, Error *error);

/* Takes a game that has just started, and puts the save's in its place, or else its newest good backup's.
 * Where there is no save, it stays. Where the save is behind the game last played here, it is that game, and
 * the save is its rival. It pays no time away. After a failure every file is as it was. */
bool store_load(Store *store, Game *game, Error *error);

/* A few sentences that the player must see once after the load (a recovery, say), or NULL. */
const char *store_notice(const Store *store);
/* What became of what, a line each, where the loaded save had an older format. Otherwise NULL. */
const char *store_conversions(const Store *store);
/* One line to keep on screen while writes fail, or NULL. */
const char *store_warning(const Store *store);

/* The player has changed the game or a setting. */
void store_note_action(Store *store);
/* When to call store_write next, on clock_steady: after an action, a failure, or some minutes. */
double store_due(const Store *store);

/* Dates the game now and writes it, so run the ticks that are due first. Call it at once after a spin and
 * after away production. The save that it replaces becomes a backup if a claim was sold or the game was
 * started over since: write just before those too, and that backup is exact. */
bool store_write(Store *store, Game *game);

/* The player left before this much time away was paid: saves are dated so much earlier. */
void store_owe(Store *store, double seconds);

/* A save that another program put in this one's place, as a write or the load found it, or NULL. Until the
 * player chooses, it stays there and writes go to a backup. Both games are kept as backups. */
const SaveSummary *store_rival(const Store *store);
/* Returns whether that settled it, and the rival is among the backups. */
bool store_overrule_rival(Store *store, Game *game);
/* Loads it, and pays no time away. On failure the game is as it was. */
bool store_take_rival(Store *store, Game *game);

typedef enum {
    STORE_FAILED,
    STORE_SAVED,
    STORE_DISPLACED /* saved as backup 1, because of a rival */
} StoreEnd;

/* Writes a last time, unless `game` is NULL, and frees the store. The error says that it could not save. */
StoreEnd store_close(Store *store, Game *game, Error *error);

#endif
