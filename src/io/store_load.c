#include "io/store_state.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/start.h"
#include "io/clock.h"
#include "io/encoding.h"
#include "io/recovery.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

/* The same for a game that comes from a backup. There the backup is what must not be thinned out. */
static void note_migration_of_backup(Store *store, const Backup *backup, const SaveFacts *facts) {
    note_migration(store, facts);
    if (store->on_disk.needs_migration && store->lock.held) {
        backups_change_kind(store->path, backup, BACKUP_MIGRATION);
    }
    store->on_disk.needs_migration = false;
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
            store_note_on_disk(store, game, store_hash_of(store->path));
            text_append(store->notice, sizeof store->notice, "The damaged file is kept as %s. ",
                        strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path);
        }
        text_append(store->notice, sizeof store->notice, "(%s) ", error->message);
        note_migration_of_backup(store, &backups->rows[i], facts);
        return true;
    }
    const Error damage = *error;
    return error_set(error, "%s. It has no good backup, and was left as it is. For a new game, move it away.",
                     damage.message);
}

static void note_displaced(Store *store, const BackupList *backups) {
    if (backups->count > 0 && backups->rows[0].kind == BACKUP_DISPLACED) {
        text_append(store->notice, sizeof store->notice,
                    "This save was put in place by another program while you last played. The game that you "
                    "had open then is kept: to go back to it, quit and run 'paydirt backups'. ");
    }
}

/* The newest backup is the game last played here, unless it was made because the player left that game. A
 * save that is behind it did not grow from it, so that game is taken up, and the save becomes its rival. */
static bool resume_last_played(Store *store, const Backup *newest, Game *game, uint64_t hash) {
    char path[PATH_SIZE];
    backups_path(store->path, newest, path);
    if (newest->kind == BACKUP_REPLACED || newest->kind == BACKUP_OLD_GAME || store_hash_of(path) == hash) {
        return false;
    }
    Game *last = alloc_zeroed(1, sizeof *last);
    SaveFacts facts;
    const bool resumed = save_read(path, game->content, last, &facts, &(Error){""}) == SAVE_GOOD &&
                         progress_falls_short(save_progress(game), save_progress(last)) &&
                         store_look_for_rival(store, hash);
    if (resumed) {
        *game = *last;
        store_note_on_disk(store, game, 0);
        note_migration_of_backup(store, newest, &facts);
    }
    free(last);
    return resumed;
}

LoadResult store_load(Store *store, Game *game, const Content *content, uint64_t seed, Error *error) {
    const BackupList backups = backups_list(store->path);
    store->backed_up_at = backups.count > 0 ? (double)backups.rows[0].time : -INFINITY;
    SaveFacts facts;
    /* Before the load, so that a file that arrives in between is not taken for the one loaded. */
    const uint64_t hash = store_hash_of(store->path);
    const SaveHealth health = save_read(store->path, content, game, &facts, error);
    LoadResult result = LOAD_FAILED;
    if (health == SAVE_MISSING) {
        game_start(game, content, seed);
        start_anew(store, &backups);
        result = LOAD_NEW_GAME;
    } else if (health == SAVE_GOOD) {
        if (backups.count == 0 || !resume_last_played(store, &backups.rows[0], game, hash)) {
            store_note_on_disk(store, game, hash);
            note_migration(store, &facts);
            note_displaced(store, &backups);
        }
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

bool store_take_rival(Store *store, Game *game) {
    Rival *rival = &store->rival;
    Game *taken = alloc_zeroed(1, sizeof *taken);
    SaveFacts facts;
    const bool loaded = save_decode(rival->text.data, rival->text.size, game->content, taken, &facts,
                                    &store->failure) == SAVE_GOOD;
    if (!loaded) {
        text_copy(store->warning, sizeof store->warning, "Cannot load the other save");
    }
    const bool switched = loaded && store_write_aside(store, game);
    if (switched) {
        *game = *taken;
        const bool still_there = store_hash_of(store->path) == rival->hash;
        store_note_on_disk(store, game, still_there ? rival->hash : store->on_disk.hash);
        store->notice[0] = '\0';
        note_migration(store, &facts);
        text_sanitize(store->notice);
        bytes_free(&rival->text);
        store->displaced = (Backup){0};
        store->backed_up_at = -INFINITY;
    }
    free(taken);
    return switched;
}
