/* What the two halves of io/store.h share: store_load.c reads a game, and store.c writes it. */
#ifndef PAYDIRT_IO_STORE_STATE_H
#define PAYDIRT_IO_STORE_STATE_H

#include "io/backups.h"
#include "io/lock.h"
#include "io/save.h"
#include "io/store.h"

/* The save as this process last read or wrote it. */
typedef struct {
    uint64_t hash; /* 0 where there was none */
    double claims, worlds_left;
    int64_t claim_started_at;
    int64_t clock;
    bool needs_migration;
} OnDisk;

/* A good save that another program put in this one's place. It is held whole, since the file may go again. */
typedef struct {
    Bytes text; /* empty while there is no question to answer */
    uint64_t hash;
    SaveSummary summary;
    bool backed_up;
} Rival;

struct Store {
    char path[PATH_SIZE];
    char *assets;
    Lock lock;
    OnDisk on_disk;
    Rival rival;
    bool overruled;   /* the player chose to write over the rival */
    Backup displaced; /* the last copy of the running game that was kept for a rival; serial 0 for none */
    double seconds_owed;
    double due;
    double backed_up_at; /* on the wall clock */
    Error failure;
    char notice[2048];
    Conversions conversions;
    char warning[256];
};

/* Of the file's contents; 0 where there is none. */
uint64_t store_hash_of(const char *path);
void store_note_on_disk(Store *store, const Game *game, uint64_t hash);
/* Whether the file at the save's path, whose hash is `found`, is a rival that must stay there for now. */
bool store_look_for_rival(Store *store, uint64_t found);
/* Writes the game as a backup only. */
bool store_write_aside(Store *store, Game *game);

#endif
