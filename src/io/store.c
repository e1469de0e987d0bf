#include "io/store.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "io/backups.h"
#include "io/clock.h"
#include "io/lock.h"
#include "io/save.h"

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
    bool overruled; /* the player chose to write over it */
} Rival;

struct Store {
    Path save;
    const char *assets;
    Lock lock;
    OnDisk on_disk;
    Rival rival;
    Backup displaced; /* the last copy of the running game that was kept for a rival; serial 0 for none */
    double seconds_owed;
    double due;
    double backed_up_at; /* on the wall clock */
    Error failure;
    Text notice, warning;
    Conversions conversions;
};

/* The cause alone: on one line of a screen, the path would push it off the edge. */
static void warn(Store *store, const char *what) {
    const char *cause = store->failure.message;
    for (const char *colon; (colon = strstr(cause, ": ")) != NULL;) {
        cause = colon + 2;
    }
    store->warning = text_printf("%s: %s", what, cause);
}

static bool can_be_a_save(const char *path, Error *error) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) ||
           error_set(error, "%s is a %s, not a file", path,
                     S_ISDIR(facts.st_mode) ? "folder" : "device or a pipe");
}

Store *store_open(const char *named, const char *assets, Error *error) {
    Store *store = alloc_zeroed(1, sizeof *store);
    if (!save_find(named, &store->save, error) || !can_be_a_save(store->save.text, error) ||
        lock_hold(&store->lock, store->save.text, error) == LOCK_TAKEN_BY_ANOTHER) {
        free(store);
        return NULL;
    }
    if (!store->lock.held) {
        store->failure = *error;
        warn(store, "Cannot save");
    }
    store->assets = assets;
    return store;
}

static void note_on_disk(Store *store, const Game *game, uint64_t hash) {
    const GameState *state = &game->state;
    store->on_disk = (OnDisk){.hash = hash,
                              .claims = state->tallies[TALLY_CLAIMS],
                              .worlds_left = state->tallies[TALLY_WORLDS_LEFT],
                              .claim_started_at = state->claim_started_at,
                              .clock = state->clock};
}

/* Whether the file at the save's path, whose hash is `found`, is a rival that must stay there for now. A
 * damaged or newer save is no rival: that is backups_keep's to deal with. */
static bool look_for_rival(Store *store, uint64_t found) {
    Rival *rival = &store->rival;
    if (found == store->on_disk.hash) {
        return false;
    }
    if (found == rival->hash && rival->text.data != NULL) {
        return !rival->overruled;
    }
    Bytes text;
    Game *game = alloc_zeroed(1, sizeof *game);
    const bool good = file_read(store->save.text, SAVE_SIZE_LIMIT, &text, &(Error){""}) &&
                      save_decode(text.data, text.size, NULL, game, NULL, &(Error){""}) == SAVE_GOOD;
    bytes_free(good ? &rival->text : &text);
    if (good) {
        *rival = (Rival){text, bytes_hash(0, text.data, text.size), save_summary(game), false, false};
    }
    save_inspected_free(game);
    return good;
}

/* Tells the player what a load left out. Returns whether the file must be kept as it was. */
static bool note_migration(Store *store, const SaveFacts *facts) {
    const bool assets_dropped = facts->assets.text[0] != '\0' && store->assets == NULL;
    store->conversions = facts->conversions;
    if (assets_dropped) {
        text_add(&store->notice, "This game was last played with --assets %.200s, and now goes on without. ",
                 facts->assets.text);
    }
    if (facts->unknown_ids > 0) {
        text_add(&store->notice, "The save names %d thing%s that this content lacks. ", facts->unknown_ids,
                 format_plural(facts->unknown_ids));
    }
    if (assets_dropped || facts->unknown_ids > 0) {
        text_add(&store->notice, "It is kept as it was: see 'paydirt backups'. ");
    }
    return assets_dropped || facts->unknown_ids > 0 || facts->format < SAVE_FORMAT;
}

/* For a game that comes from a backup, it is the backup that must not be thinned out. */
static void note_migration_of_backup(Store *store, Backup backup, const SaveFacts *facts) {
    if (note_migration(store, facts) && store->lock.held) {
        backups_change_kind(store->save.text, backup, BACKUP_MIGRATION);
    }
}

/* `error` comes in as what is wrong with the save. */
static bool recover(Store *store, Game *game, Error *error) {
    const char *save = store->save.text;
    const Error damage = *error;
    Backup backup;
    SaveFacts facts;
    int number = 0;
    do {
        backup = backups_find(save, ++number);
        if (backup.serial == 0) {
            return error_set(
                error, "%s. It has no good backup, and was left as it is. For a new game, move it away.",
                damage.message);
        }
    } while (save_read(backups_path(save, backup).text, game->content, game, &facts, error) != SAVE_GOOD);
    const double age = fmax(clock_wall() - game->state.saved_at, 0);
    text_add(&store->notice, "Your save was damaged, so the newest good backup was loaded (%s old). ",
             game->state.saved_at > 0 ? format_duration(age).text : "who knows how");
    /* Where it cannot be set aside now, the first write sees a file that is not ours, and tries again. */
    Path kept;
    if (store->lock.held && backups_keep(save, BACKUP_REPLACED, &kept, &store->failure)) {
        note_on_disk(store, game, save_hash(save));
        const char *slash = strrchr(kept.text, '/');
        text_add(&store->notice, "The damaged file is kept as %s. ", slash != NULL ? slash + 1 : kept.text);
    }
    note_migration_of_backup(store, backup, &facts);
    text_add(&store->notice, "(%s) ", damage.message);
    return true;
}

/* The newest backup is the game last played here, unless it was made because the player left that game. A
 * save that is behind it did not grow from it, so that game is taken up, and the save becomes its rival. */
static bool resume_last_played(Store *store, Backup newest, Game *game, uint64_t hash) {
    const Path path = backups_path(store->save.text, newest);
    if (newest.serial == 0 || newest.kind == BACKUP_REPLACED || newest.kind == BACKUP_OLD_GAME ||
        save_hash(path.text) == hash) {
        return false;
    }
    Game *last = alloc_zeroed(1, sizeof *last);
    SaveFacts facts;
    const bool resumed = save_read(path.text, game->content, last, &facts, &(Error){""}) == SAVE_GOOD &&
                         progress_falls_short(save_progress(game), save_progress(last)) &&
                         look_for_rival(store, hash);
    if (resumed) {
        *game = *last;
        note_on_disk(store, game, 0);
        note_migration_of_backup(store, newest, &facts);
    }
    free(last);
    return resumed;
}

bool store_load(Store *store, Game *game, Error *error) {
    const Content *content = game->content;
    const Backup newest = backups_find(store->save.text, 1);
    store->backed_up_at = newest.serial > 0 ? (double)newest.time : -INFINITY;
    SaveFacts facts;
    const SaveHealth health = save_read(store->save.text, content, game, &facts, error);
    if (health == SAVE_MISSING) {
        if (newest.serial > 0) {
            /* As a routine one, the new game's own would soon thin it out. */
            backups_change_kind(store->save.text, newest, BACKUP_OLD_GAME);
            text_add(
                &store->notice,
                "There was no save at %.300s, so this is a new game. An earlier game is among the backups: "
                "to go back to it, quit and run 'paydirt backups'. ",
                store->save.text);
        }
    } else if (health != SAVE_GOOD) {
        if (health != SAVE_DAMAGED || !recover(store, game, error)) {
            return false;
        }
    } else if (!resume_last_played(store, newest, game, facts.hash)) {
        note_on_disk(store, game, facts.hash);
        store->on_disk.needs_migration = note_migration(store, &facts);
        if (newest.kind == BACKUP_DISPLACED) {
            text_add(&store->notice,
                     "This save was put in place by another program while you last played. The game that you "
                     "had open then is kept: to go back to it, quit and run 'paydirt backups'. ");
        }
    }
    if (content->assumed_1252[0] != '\0') {
        text_add(&store->notice, "%s is " ENCODING_WARNING ". ", content->assumed_1252);
    }
    text_sanitize(store->notice.text);
    return true;
}

const char *store_notice(const Store *store) {
    return store->notice.text[0] != '\0' ? store->notice.text : NULL;
}

const char *store_conversions(const Store *store) {
    return store->conversions.text[0] != '\0' ? store->conversions.text : NULL;
}

const char *store_warning(const Store *store) {
    return store->warning.text[0] != '\0' ? store->warning.text : NULL;
}

void store_note_action(Store *store) {
    store->due = fmin(store->due, clock_steady() + AFTER_ACTION);
}

double store_due(const Store *store) {
    return store->due;
}

/* BACKUP_ROUTINE where the save on disk is only an earlier moment of the same claim. */
static BackupKind reason_to_keep(const OnDisk *on_disk, const GameState *state, uint64_t found) {
    const double claims = state->tallies[TALLY_CLAIMS];
    if (found != on_disk->hash) {
        return BACKUP_REPLACED;
    }
    if (on_disk->needs_migration) {
        return BACKUP_MIGRATION;
    }
    if (state->clock < on_disk->clock || claims < on_disk->claims) {
        return BACKUP_OLD_GAME;
    }
    if (state->tallies[TALLY_WORLDS_LEFT] > on_disk->worlds_left) {
        return BACKUP_WORLD;
    }
    return claims > on_disk->claims || state->claim_started_at != on_disk->claim_started_at ? BACKUP_CLAIM
                                                                                            : BACKUP_ROUTINE;
}

static bool keep_what_is_replaced(Store *store, const Game *game, uint64_t found) {
    Path kept = {""};
    const BackupKind kind = reason_to_keep(&store->on_disk, &game->state, found);
    const bool done = kind == BACKUP_ROUTINE || backups_keep(store->save.text, kind, &kept, &store->failure);
    if (done && kept.text[0] != '\0') {
        /* So that a write that fails does not keep it again and again. */
        note_on_disk(store, game, save_hash(store->save.text));
    }
    /* Saving the game matters more than the chance to take a sale back. */
    return done || kind == BACKUP_CLAIM || kind == BACKUP_WORLD;
}

/* Each copy takes the place of the last, so that they push out no other backup. */
static bool keep_displaced(Store *store, const Bytes *text, double now, Error *error) {
    if (!backups_add(store->save.text, BACKUP_DISPLACED, text, now, error)) {
        return false;
    }
    if (store->displaced.serial > 0) {
        unlink(backups_path(store->save.text, store->displaced).text);
    }
    store->displaced = backups_find(store->save.text, 1);
    return true;
}

/* The newest backup is then to be of the game that goes on. */
static void forget_rival(Store *store) {
    bytes_free(&store->rival.text);
    store->rival.overruled = false;
    store->backed_up_at = -INFINITY;
}

static bool put_on_disk(Store *store, const Game *game, const Bytes *text, double now, Write write) {
    const char *save = store->save.text;
    Rival *rival = &store->rival;
    const uint64_t found = save_hash(save);
    const bool rival_stays = write == WRITE_ASIDE || look_for_rival(store, found);
    if (rival->text.data != NULL && !rival->backed_up) {
        rival->backed_up = backups_add(save, BACKUP_REPLACED, &rival->text, now, &store->failure);
    }
    if (rival_stays) {
        return keep_displaced(store, text, now, &store->failure);
    }
    const bool settled = rival->overruled && rival->backed_up;
    if (!(settled && found == rival->hash) && !keep_what_is_replaced(store, game, found)) {
        if (found != store->on_disk.hash) {
            /* Such as a newer version's save, which cannot be offered and must stay. */
            keep_displaced(store, text, now, &(Error){""});
        }
        return false;
    }
    if (!file_replace(save, save, text, &store->failure)) {
        return false;
    }
    note_on_disk(store, game, bytes_hash(0, text->data, text->size));
    if (settled) {
        forget_rival(store);
    }
    store->displaced = (Backup){0};
    if (write == WRITE_LAST || fabs(now - store->backed_up_at) >= BETWEEN_BACKUPS) {
        if (backups_add(save, BACKUP_ROUTINE, text, now, &store->failure)) {
            store->backed_up_at = now;
        } else {
            warn(store, "Saved, but cannot keep a backup");
        }
    }
    return true;
}

static bool write_save(Store *store, Game *game, Write write) {
    Bytes text = {0};
    const double now = clock_wall();
    away_stamp(game, now - store->seconds_owed);
    store->warning = (Text){""};
    const bool written = lock_hold(&store->lock, store->save.text, &store->failure) == LOCK_HELD &&
                         save_encode(game, store->assets, &text, &store->failure) &&
                         put_on_disk(store, game, &text, now, write);
    if (!written) {
        warn(store, "Cannot save");
    }
    bytes_free(&text);
    store->due = clock_steady() + (written ? UNTOUCHED : AFTER_FAILURE);
    return written;
}

bool store_write(Store *store, Game *game) {
    return write_save(store, game, WRITE_USUAL);
}

void store_owe(Store *store, double seconds) {
    store->seconds_owed += seconds;
}

const SaveSummary *store_rival(const Store *store) {
    return store->rival.text.data != NULL && !store->rival.overruled ? &store->rival.summary : NULL;
}

bool store_overrule_rival(Store *store, Game *game) {
    store->rival.overruled = true;
    return store_write(store, game) && store->rival.backed_up && store_rival(store) == NULL;
}

bool store_take_rival(Store *store, Game *game) {
    const Rival *rival = &store->rival;
    Game *taken = alloc_zeroed(1, sizeof *taken);
    SaveFacts facts;
    const bool loaded = save_decode(rival->text.data, rival->text.size, game->content, taken, &facts,
                                    &store->failure) == SAVE_GOOD;
    const bool switched = loaded && write_save(store, game, WRITE_ASIDE);
    if (switched) {
        *game = *taken;
        note_on_disk(store, game,
                     save_hash(store->save.text) == rival->hash ? rival->hash : store->on_disk.hash);
        store->notice = (Text){""};
        store->on_disk.needs_migration = note_migration(store, &facts);
        text_sanitize(store->notice.text);
        store->displaced = (Backup){0};
        forget_rival(store);
    } else if (!loaded) {
        store->warning = (Text){"Cannot load the other save"};
    }
    free(taken);
    return switched;
}

StoreEnd store_close(Store *store, Game *game, Error *error) {
    const bool saved = game == NULL || write_save(store, game, WRITE_LAST) ||
                       error_set(error, "could not save the game: %s", store->failure.message);
    const StoreEnd end = !saved ? STORE_FAILED : store->displaced.serial > 0 ? STORE_DISPLACED : STORE_SAVED;
    lock_release(&store->lock);
    bytes_free(&store->rival.text);
    free(store);
    return end;
}
