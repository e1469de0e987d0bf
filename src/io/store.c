#include "io/store.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "io/clock.h"
#include "io/encoding.h"
#include "io/lock.h"
#include "io/recovery.h"
#include "io/save.h"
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

/* The save as this process last read or wrote it. */
typedef struct {
    uint64_t hash; /* 0 where there was none */
    double claims, worlds_left;
    int64_t claim_started_at;
    int64_t clock;
    bool needs_migration;
} OnDisk;

struct Store {
    char path[PATH_SIZE];
    char *assets;
    Lock lock;
    OnDisk on_disk;
    bool has_rival;
    SaveSummary rival;
    uint64_t rival_hash;
    uint64_t overruled_hash; /* of a rival that the player chose to write over */
    Backup displaced; /* the last copy of the running game that was kept for a rival; serial 0 for none */
    double seconds_owed;
    double due;
    double backed_up_at; /* on the wall clock */
    Error failure;
    char notice[2048];
    Conversions conversions;
    char warning[256];
};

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
static uint64_t hash_on_disk(const Store *store) {
    Bytes text;
    const uint64_t hash = file_read(store->path, SAVE_SIZE_LIMIT, &text, &(Error){""})
                              ? bytes_hash(0, text.data, text.size)
                              : access(store->path, F_OK) == 0;
    bytes_free(&text);
    return hash;
}

static void note_on_disk(Store *store, const Game *game, uint64_t hash) {
    const GameState *state = &game->state;
    store->on_disk = (OnDisk){hash,
                              state->tallies[TALLY_CLAIMS],
                              state->tallies[TALLY_WORLDS_LEFT],
                              state->claim_started_at,
                              state->clock,
                              false};
}

static void start_anew(Store *store, const BackupList *backups) {
    if (backups->count > 0) {
        /* As a routine one, the new game's own would soon thin it out. */
        backups_change_kind(store->path, &backups->rows[0], BACKUP_OLD_GAME);
        text_format(store->notice, sizeof store->notice,
                    "There was no save at %s, so this is a new game. An earlier game is among the backups: "
                    "to go back to it, quit and run 'paydirt backups'. ",
                    store->path);
    }
}

/* `error` comes in as what is wrong with the save. */
static bool recover(Store *store, const BackupList *backups, Game *game, const Content *content,
                    SaveFacts *facts, Error *error) {
    char path[PATH_SIZE];
    for (int i = 0; i < backups->count; i++) {
        backups_path(store->path, &backups->rows[i], path);
        if (save_read(path, content, game, facts, &(Error){""}) != SAVE_GOOD) {
            continue;
        }
        const double age = fmax(clock_wall() - game->state.saved_at, 0);
        text_format(store->notice, sizeof store->notice,
                    "Your save was damaged, so the newest good backup was loaded (%s old). ",
                    game->state.saved_at > 0 ? format_duration(age).text : "who knows how");
        /* Where it cannot be set aside now, the first write sees a file that is not ours, and tries again. */
        if (store->lock.held && recovery_keep(store->path, BACKUP_REPLACED, path, &store->failure)) {
            note_on_disk(store, game, hash_on_disk(store));
            text_append(store->notice, sizeof store->notice, "The damaged file is kept as %s. ",
                        strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path);
        }
        text_append(store->notice, sizeof store->notice, "(%s) ", error->message);
        return true;
    }
    const Error damage = *error;
    return error_set(error, "%s. It has no good backup, and was left as it is. For a new game, move it away.",
                     damage.message);
}

static void note_migration(Store *store, const SaveFacts *facts) {
    const bool assets_dropped = facts->assets[0] != '\0' && store->assets == NULL;
    store->on_disk.needs_migration = facts->format < SAVE_FORMAT || facts->unknown_ids > 0 || assets_dropped;
    store->conversions = facts->conversions;
    if (assets_dropped) {
        text_append(store->notice, sizeof store->notice,
                    "This game was last played with --assets %s, and now goes on without. ", facts->assets);
    }
    if (facts->unknown_ids > 0) {
        text_append(store->notice, sizeof store->notice,
                    "The save names %d thing%s that this content lacks. ", facts->unknown_ids,
                    format_plural(facts->unknown_ids));
    }
    if (assets_dropped || facts->unknown_ids > 0) {
        text_append(store->notice, sizeof store->notice, "It is kept as it was: see 'paydirt backups'. ");
    }
}

static void note_displaced(Store *store, const BackupList *backups) {
    if (backups->count > 0 && backups->rows[0].kind == BACKUP_DISPLACED) {
        text_append(store->notice, sizeof store->notice,
                    "This save was put in place by another program while you last played. The game that you "
                    "had open then is kept: to go back to it, quit and run 'paydirt backups'. ");
    }
}

LoadResult store_load(Store *store, Game *game, const Content *content, uint64_t seed, Error *error) {
    const BackupList backups = backups_list(store->path);
    store->backed_up_at = backups.count > 0 ? (double)backups.rows[0].time : -INFINITY;
    SaveFacts facts;
    /* Before the load, so that a file that arrives in between is not taken for the one loaded. */
    const uint64_t hash = hash_on_disk(store);
    const SaveHealth health = save_read(store->path, content, game, &facts, error);
    LoadResult result = LOAD_FAILED;
    if (health == SAVE_MISSING) {
        game_start(game, content, seed);
        start_anew(store, &backups);
        result = LOAD_NEW_GAME;
    } else if (health == SAVE_GOOD) {
        note_on_disk(store, game, hash);
        note_migration(store, &facts);
        note_displaced(store, &backups);
        result = LOAD_RESUMED;
    } else if (health == SAVE_DAMAGED && recover(store, &backups, game, content, &facts, error)) {
        result = LOAD_RESUMED;
    }
    free(backups.rows);
    if (content->assumed_1252[0] != '\0') {
        text_append(store->notice, sizeof store->notice, "%s is " ENCODING_WARNING ". ",
                    content->assumed_1252);
    }
    text_sanitize(store->notice);
    return result;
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
        note_on_disk(store, game, hash_on_disk(store));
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

/* A good save that this process did not write. A damaged or newer one is recovery_keep's to deal with. */
static bool look_for_rival(Store *store, uint64_t found) {
    if (found == store->on_disk.hash || found == store->overruled_hash) {
        store->has_rival = false;
    } else if (!store->has_rival || found != store->rival_hash) {
        Game *game = NULL;
        store->has_rival = save_inspect(store->path, &game, &(Error){""}) == SAVE_GOOD;
        store->rival = store->has_rival ? save_summary(game) : (SaveSummary){0};
        store->rival_hash = found;
        save_inspected_free(game);
    }
    return store->has_rival;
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

static bool put_on_disk(Store *store, const Game *game, const Bytes *text, double now, bool is_last) {
    const uint64_t found = hash_on_disk(store);
    if (look_for_rival(store, found)) {
        return keep_displaced(store, text, now);
    }
    if (!keep_what_is_replaced(store, game, found)) {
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
    note_on_disk(store, game, bytes_hash(0, text->data, text->size));
    store->overruled_hash = 0;
    store->displaced = (Backup){0};
    if (is_last || fabs(now - store->backed_up_at) >= BETWEEN_BACKUPS) {
        back_up(store, text, now);
    }
    return true;
}

static bool write_save(Store *store, Game *game, bool is_last) {
    Bytes text = {0};
    const double now = clock_wall();
    away_stamp(game, now - store->seconds_owed);
    store->warning[0] = '\0';
    const bool written = lock_hold(&store->lock, store->path, &store->failure) == LOCK_HELD &&
                         save_encode(game, store->assets, &text, &store->failure) &&
                         put_on_disk(store, game, &text, now, is_last);
    if (!written) {
        warn(store, "Cannot save");
    }
    bytes_free(&text);
    store->due = clock_steady() + (written ? UNTOUCHED : AFTER_FAILURE);
    return written;
}

bool store_write(Store *store, Game *game) {
    return write_save(store, game, false);
}

void store_owe(Store *store, double seconds) {
    store->seconds_owed += seconds;
}

const SaveSummary *store_rival(const Store *store) {
    return store->has_rival ? &store->rival : NULL;
}

void store_overrule_rival(Store *store, Game *game) {
    store->overruled_hash = store->rival_hash;
    store->has_rival = false;
    store_write(store, game);
}

bool store_take_rival(Store *store, Game *game) {
    if (!store_write(store, game) || !store->has_rival) {
        return false;
    }
    Game *rival = alloc_zeroed(1, sizeof *rival);
    SaveFacts facts;
    const bool loaded = save_read(store->path, game->content, rival, &facts, &store->failure) == SAVE_GOOD;
    if (loaded) {
        *game = *rival;
        note_on_disk(store, game, store->rival_hash);
        store->notice[0] = '\0';
        note_migration(store, &facts);
        text_sanitize(store->notice);
        store->has_rival = false;
        store->displaced = (Backup){0};
        store->backed_up_at = -INFINITY;
    } else {
        warn(store, "Cannot load the other save");
    }
    free(rival);
    return loaded;
}

StoreEnd store_close(Store *store, Game *game, Error *error) {
    const bool saved = game == NULL || write_save(store, game, true) ||
                       error_set(error, "could not save the game: %s", store->failure.message);
    const StoreEnd end = !saved ? STORE_FAILED : store->has_rival ? STORE_DISPLACED : STORE_SAVED;
    store_free(store);
    return end;
}
