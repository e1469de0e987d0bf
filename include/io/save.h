/* The save format: a game as one JSON object, driven by game/model/fields.h. */
#ifndef PAYDIRT_IO_SAVE_H
#define PAYDIRT_IO_SAVE_H

#include "game/model/game.h"
#include "io/migrate/migration.h"

#define SAVE_SIZE_LIMIT MEBIBYTES(8)
#define SAVE_MEMORY_LIMIT MEBIBYTES(48)

typedef enum { SAVE_GOOD, SAVE_MISSING, SAVE_UNREADABLE, SAVE_DAMAGED, SAVE_TOO_NEW } SaveHealth;

/* What a save says about itself. */
typedef struct {
    int format;
    uint64_t hash; /* as save_hash gives it */
    size_t size;
    Path assets;             /* the folder of own content that it was played with, or "" */
    int unknown_ids;         /* left out, since the content has no such rows */
    Conversions conversions; /* "" unless it had an older format */
} SaveFacts;

/* The save's place is `named` (--save, or NULL), else $PAYDIRT_SAVE, else in the data folder. A symbolic link
 * is followed, even to a file that is yet to be made, so that the lock and the backups lie beside the real
 * file. */
bool save_find(const char *named, Path *path, Error *error);
/* Tells files apart by their contents, since sync tools touch files without changing them, and keep dates
 * when they do. It is 0 where there is no file. */
uint64_t save_hash(const char *path);

/* `assets` may be NULL. It refuses a state that would not load again. */
bool save_encode(const Game *game, const char *assets, Bytes *text, Error *error);

/* From the folder that a save names. That may be on another machine by now: then it is the built-in. */
Content *save_load_content(const char *assets, Error *error);

/* The game is usable only after SAVE_GOOD. `facts` may be NULL. The error names no file. */
SaveHealth save_decode(const char *data, size_t size, const Content *content, Game *game, SaveFacts *facts,
                       Error *error);
/* Likewise from a file, which the error names. It never writes or locks. */
SaveHealth save_read(const char *path, const Content *content, Game *game, SaveFacts *facts, Error *error);

/* Likewise, to look at: with the content that the save was played with, or the built-in where that is gone.
 * Call save_inspected_free whatever the result. */
SaveHealth save_inspect(const char *path, Game **game, Error *error);
void save_inspected_free(Game *game);

/* Dates the game now and writes it as a new file. It replaces nothing. */
bool save_create(const char *path, Game *game, const char *assets, Error *error);

#endif
