#include "io/store.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "io/clock.h"
#include "io/lock.h"
#include "io/recovery.h"
#include "io/save.h"
#include "io/save_path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* In seconds. The first leaves room for the write within the 2 s that are promised. */
#define AFTER_ACTION 1.8
#define AFTER_FAILURE 5
#define UNTOUCHED 180
#define BETWEEN_BACKUPS 120

/* The save as this process last read or wrote it. */
typedef struct {
    struct stat file; /* all zero where there was none */
    double claims;
    int64_t clock;
    bool needs_migration;
} OnDisk;

struct Store {
    char path[PATH_SIZE];
    char *assets;
    Lock lock;
    OnDisk on_disk;
    double due;
    double backed_up_at; /* on the wall clock */
    Error failure;
    char notice[2048];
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

static struct stat identify(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? facts : (struct stat){0};
}

static bool is_as_we_left_it(const Store *store) {
    const struct stat now = identify(store->path);
    const struct stat *then = &store->on_disk.file;
    return now.st_ino == then->st_ino && now.st_size == then->st_size && now.st_mtime == then->st_mtime;
}

static void note_on_disk(Store *store, const Game *game) {
    store->on_disk =
        (OnDisk){identify(store->path), game->state.tallies[TALLY_CLAIMS], game->state.clock, false};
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
            note_on_disk(store, game);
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
    if (assets_dropped) {
        text_append(store->notice, sizeof store->notice,
                    "This game was last played with --assets %s, and now goes on without. ", facts->assets);
    }
    if (facts->unknown_ids > 0) {
        text_append(store->notice, sizeof store->notice,
                    "The save names %d thing%s that this content lacks. ", facts->unknown_ids,
                    facts->unknown_ids == 1 ? "" : "s");
    }
    if (assets_dropped || facts->unknown_ids > 0) {
        text_append(store->notice, sizeof store->notice, "It is kept as it was: see 'paydirt backups'. ");
    }
}

LoadResult store_load(Store *store, Game *game, const Content *content, uint64_t seed, Error *error) {
    const BackupList backups = backups_list(store->path);
    store->backed_up_at = backups.count > 0 ? (double)backups.rows[0].time : -INFINITY;
    SaveFacts facts;
    const SaveHealth health = save_read(store->path, content, game, &facts, error);
    LoadResult result = LOAD_FAILED;
    if (health == SAVE_MISSING) {
        game_start(game, content, seed);
        start_anew(store, &backups);
        result = LOAD_NEW_GAME;
    } else if (health == SAVE_GOOD) {
        note_on_disk(store, game);
        note_migration(store, &facts);
        result = LOAD_RESUMED;
    } else if (health == SAVE_DAMAGED && recover(store, &backups, game, content, &facts, error)) {
        result = LOAD_RESUMED;
    }
    free(backups.rows);
    text_sanitize(store->notice);
    return result;
}

const char *store_notice(const Store *store) {
    return store->notice[0] != '\0' ? store->notice : NULL;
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
static BackupKind reason_to_keep(const Store *store, const Game *game) {
    const OnDisk *on_disk = &store->on_disk;
    const double claims = game->state.tallies[TALLY_CLAIMS];
    if (!is_as_we_left_it(store)) {
        return BACKUP_REPLACED;
    }
    if (on_disk->needs_migration) {
        return BACKUP_MIGRATION;
    }
    if (game->state.clock < on_disk->clock || claims < on_disk->claims) {
        return BACKUP_OLD_GAME;
    }
    return claims > on_disk->claims ? BACKUP_CLAIM : BACKUP_ROUTINE;
}

static bool keep_what_is_replaced(Store *store, const Game *game) {
    char kept[PATH_SIZE];
    const BackupKind kind = reason_to_keep(store, game);
    /* Saving the game matters more than the chance to take a sale back. */
    if (kind != BACKUP_ROUTINE && !recovery_keep(store->path, kind, kept, &store->failure) &&
        kind != BACKUP_CLAIM) {
        return false;
    }
    if (kind != BACKUP_ROUTINE && kept[0] != '\0') {
        note_on_disk(store, game); /* so that a write that fails does not keep it again and again */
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

static bool write_save(Store *store, Game *game, bool is_last) {
    Bytes text = {0};
    const double now = clock_wall();
    away_stamp(game, now);
    const bool written = lock_hold(&store->lock, store->path, &store->failure) == LOCK_HELD &&
                         save_encode(game, store->assets, &text, &store->failure) &&
                         keep_what_is_replaced(store, game) &&
                         file_replace(store->path, text.data, text.size, &store->failure);
    if (written) {
        store->warning[0] = '\0';
        note_on_disk(store, game);
        if (is_last || fabs(now - store->backed_up_at) >= BETWEEN_BACKUPS) {
            back_up(store, &text, now);
        }
    } else {
        warn(store, "Cannot save");
    }
    bytes_free(&text);
    store->due = clock_steady() + (written ? UNTOUCHED : AFTER_FAILURE);
    return written;
}

bool store_write(Store *store, Game *game) {
    return write_save(store, game, false);
}

bool store_close(Store *store, Game *game, Error *error) {
    const bool saved = game == NULL || write_save(store, game, true) ||
                       error_set(error, "could not save the game: %s", store->failure.message);
    store_free(store);
    return saved;
}
