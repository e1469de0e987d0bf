#include "io/store_state.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "io/clock.h"
#include "io/recovery.h"
#include "io/save_path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* In seconds. The first leaves room for the write within the 2 s that are promised. */
#define AFTER_ACTION 1.8
#define AFTER_FAILURE 5
#define UNTOUCHED 180
#define BETWEEN_BACKUPS 120

typedef enum { WRITE_USUAL, WRITE_LAST, WRITE_ASIDE } Write;

/* The cause alone: on one line of a screen, the path would push it off the edge. */
static void warn(Store *store, const char *what) {
    const char *cause = store->failure.message;
    for (const char *colon; (colon = strstr(cause, ": ")) != NULL;) {
        cause = colon + 2;
    }
    text_format(store->warning, sizeof store->warning, "%s: %s", what, cause);
}

static void store_free(Store *store) {
    lock_release(&store->lock);
    bytes_free(&store->rival.text);
    free(store->assets);
    free(store);
}

static bool can_be_a_save(const char *path, Error *error) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) ||
           error_set(error, "%s is a %s, not a file", path,
                     S_ISDIR(facts.st_mode) ? "folder" : "device or a pipe");
}

Store *store_open(const char *named, const char *assets, Error *error) {
    Store *store = alloc_zeroed(1, sizeof *store);
    if (!save_path_find(named, store->path, error) || !can_be_a_save(store->path, error) ||
        lock_hold(&store->lock, store->path, error) == LOCK_TAKEN_BY_ANOTHER) {
        store_free(store);
        return NULL;
    }
    if (!store->lock.held) {
        store->failure = *error;
        warn(store, "Cannot save");
    }
    store->assets = assets != NULL ? alloc_string(assets) : NULL;
    store->due = clock_steady();
    return store;
}

/* By contents, since sync tools touch files without changing them, and keep dates when they do. */
uint64_t store_hash_of(const char *path) {
    Bytes text;
    const uint64_t hash = file_read(path, SAVE_SIZE_LIMIT, &text, &(Error){""})
                              ? bytes_hash(0, text.data, text.size)
                              : access(path, F_OK) == 0;
    bytes_free(&text);
    return hash;
}

void store_note_on_disk(Store *store, const Game *game, uint64_t hash) {
    const GameState *state = &game->state;
    store->on_disk = (OnDisk){hash,
                              state->tallies[TALLY_CLAIMS],
                              state->tallies[TALLY_WORLDS_LEFT],
                              state->claim_started_at,
                              state->clock,
                              false};
}

const char *store_notice(const Store *store) {
    return store->notice[0] != '\0' ? store->notice : NULL;
}

const char *store_conversions(const Store *store) {
    return store->conversions.text[0] != '\0' ? store->conversions.text : NULL;
}

const char *store_warning(const Store *store) {
    return store->warning[0] != '\0' ? store->warning : NULL;
}

void store_note_action(Store *store) {
    store->due = fmin(store->due, clock_steady() + AFTER_ACTION);
}

double store_due(const Store *store) {
    return store->due;
}

/* BACKUP_ROUTINE where the save on disk is only an earlier moment of the same claim. */
static BackupKind reason_to_keep(const Store *store, const Game *game, uint64_t found) {
    const OnDisk *on_disk = &store->on_disk;
    const double claims = game->state.tallies[TALLY_CLAIMS];
    if (found != on_disk->hash) {
        return BACKUP_REPLACED;
    }
    if (on_disk->needs_migration) {
        return BACKUP_MIGRATION;
    }
    if (game->state.clock < on_disk->clock || claims < on_disk->claims) {
        return BACKUP_OLD_GAME;
    }
    if (game->state.tallies[TALLY_WORLDS_LEFT] > on_disk->worlds_left) {
        return BACKUP_WORLD;
    }
    return claims > on_disk->claims || game->state.claim_started_at != on_disk->claim_started_at
               ? BACKUP_CLAIM
               : BACKUP_ROUTINE;
}

static bool keep_what_is_replaced(Store *store, const Game *game, uint64_t found) {
    char kept[PATH_SIZE];
    const BackupKind kind = reason_to_keep(store, game, found);
    /* Saving the game matters more than the chance to take a sale back. */
    if (kind != BACKUP_ROUTINE && !recovery_keep(store->path, kind, kept, &store->failure) &&
        kind != BACKUP_CLAIM && kind != BACKUP_WORLD) {
        return false;
    }
    if (kind != BACKUP_ROUTINE && kept[0] != '\0') {
        /* So that a write that fails does not keep it again and again. */
        store_note_on_disk(store, game, store_hash_of(store->path));
    }
    return true;
}

static void back_up(Store *store, const Bytes *text, double now) {
    if (backups_add(store->path, BACKUP_ROUTINE, text, now, &store->failure)) {
        store->backed_up_at = now;
    } else {
        warn(store, "Saved, but cannot keep a backup");
    }
}

/* A damaged or newer save is no rival: that is recovery_keep's to deal with. */
bool store_look_for_rival(Store *store, uint64_t found) {
    if (found == store->on_disk.hash) {
        return false;
    }
    if (found == store->rival.hash && (store->overruled || store_rival(store) != NULL)) {
        return !store->overruled;
    }
    Bytes text;
    Game *game = alloc_zeroed(1, sizeof *game);
    const bool good = file_read(store->path, SAVE_SIZE_LIMIT, &text, &(Error){""}) &&
                      save_decode(text.data, text.size, NULL, game, NULL, &(Error){""}) == SAVE_GOOD;
    bytes_free(good ? &store->rival.text : &text);
    if (good) {
        store->rival = (Rival){text, bytes_hash(0, text.data, text.size), save_summary(game), false};
        store->overruled = false;
    }
    save_inspected_free(game);
    return good;
}

static void back_up_rival(Store *store, double now) {
    Rival *rival = &store->rival;
    if (rival->text.data != NULL && !rival->backed_up) {
        rival->backed_up = backups_add(store->path, BACKUP_REPLACED, &rival->text, now, &store->failure);
    }
}

/* Each copy takes the place of the last, so that they push out no other backup. */
static bool keep_displaced(Store *store, const Bytes *text, double now) {
    if (!backups_add(store->path, BACKUP_DISPLACED, text, now, &store->failure)) {
        return false;
    }
    if (store->displaced.serial > 0) {
        backups_remove(store->path, &store->displaced);
    }
    const BackupList list = backups_list(store->path);
    store->displaced = list.count > 0 ? list.rows[0] : (Backup){0};
    free(list.rows);
    return true;
}

static bool put_on_disk(Store *store, const Game *game, const Bytes *text, double now, Write write) {
    const uint64_t found = store_hash_of(store->path);
    const bool rival_stays = write == WRITE_ASIDE || store_look_for_rival(store, found);
    back_up_rival(store, now);
    if (rival_stays) {
        return keep_displaced(store, text, now);
    }
    const bool kept_already = store->overruled && store->rival.backed_up && found == store->rival.hash;
    if (!kept_already && !keep_what_is_replaced(store, game, found)) {
        if (found != store->on_disk.hash) {
            /* Such as a newer version's save, which cannot be offered and must stay. */
            const Error cause = store->failure;
            keep_displaced(store, text, now);
            store->failure = cause;
        }
        return false;
    }
    if (!file_replace(store->path, text->data, text->size, &store->failure)) {
        return false;
    }
    store_note_on_disk(store, game, bytes_hash(0, text->data, text->size));
    if (store->overruled && store->rival.backed_up) {
        bytes_free(&store->rival.text);
        store->overruled = false;
        store->backed_up_at = -INFINITY; /* the newest backup is to be of the game that goes on */
    }
    store->displaced = (Backup){0};
    if (write == WRITE_LAST || fabs(now - store->backed_up_at) >= BETWEEN_BACKUPS) {
        back_up(store, text, now);
    }
    return true;
}

static bool write_save(Store *store, Game *game, Write write) {
    Bytes text = {0};
    const double now = clock_wall();
    away_stamp(game, now - store->seconds_owed);
    store->warning[0] = '\0';
    const bool written = lock_hold(&store->lock, store->path, &store->failure) == LOCK_HELD &&
                         save_encode(game, store->assets, &text, &store->failure) &&
                         put_on_disk(store, game, &text, now, write);
    if (!written) {
        warn(store, "Cannot save");
    }
    bytes_free(&text);
    store->due = clock_steady() + (written ? UNTOUCHED : AFTER_FAILURE);
    return written;
}

bool store_write_aside(Store *store, Game *game) {
    return write_save(store, game, WRITE_ASIDE);
}

bool store_write(Store *store, Game *game) {
    return write_save(store, game, WRITE_USUAL);
}

void store_owe(Store *store, double seconds) {
    store->seconds_owed += seconds;
}

const SaveSummary *store_rival(const Store *store) {
    return store->rival.text.data != NULL && !store->overruled ? &store->rival.summary : NULL;
}

bool store_overrule_rival(Store *store, Game *game) {
    store->overruled = true;
    return store_write(store, game) && store->rival.backed_up && store_rival(store) == NULL;
}

StoreEnd store_close(Store *store, Game *game, Error *error) {
    const bool saved = game == NULL || write_save(store, game, WRITE_LAST) ||
                       error_set(error, "could not save the game: %s", store->failure.message);
    const StoreEnd end = !saved ? STORE_FAILED : store->displaced.serial > 0 ? STORE_DISPLACED : STORE_SAVED;
    store_free(store);
    return end;
}
