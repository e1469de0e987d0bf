#include "io/status_cache.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "io/assets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Less work than this is not worth a write. */
static const double WORTH_KEEPING_SECONDS = 0.001;

/* The game at the last change before some call's moment, from which every later call takes the same steps. */
typedef struct {
    uint64_t check; /* the hash of the key and the state */
    GameState state;
} Checkpoint;

static bool find_cache(const char *save, char path[PATH_SIZE]) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    const bool named = cache != NULL && cache[0] == '/';
    char *whole = realpath(save, NULL);
    const bool found = whole != NULL && (named || (home != NULL && home[0] == '/'));
    if (found) {
        text_format(path, PATH_SIZE, "%s%s/paydirt/status-%016" PRIx64, named ? cache : home,
                    named ? "" : "/.cache", bytes_hash(0, whole, strlen(whole)));
    }
    free(whole);
    return found;
}

static uint64_t hash_file(uint64_t hash, const char *folder, const char *name) {
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, name);
    Bytes text;
    file_read(path, SAVE_SIZE_LIMIT, &text, &(Error){""});
    hash = bytes_hash(hash, text.data, text.size);
    bytes_free(&text);
    return hash;
}

/* All that the result depends on, but for the time: the save, the content and the program. */
static uint64_t key_of(const Bytes *save, const SaveFacts *facts) {
    uint64_t key = bytes_hash(bytes_hash(0, PAYDIRT_VERSION, sizeof PAYDIRT_VERSION), save->data, save->size);
    for (const Asset *asset = EMBEDDED_ASSETS; asset->name != NULL; asset++) {
        key = bytes_hash(key, asset->text, asset->size);
        if (facts->assets[0] != '\0') {
            key = hash_file(hash_file(key, facts->assets, asset->name), facts->assets,
                            strchr(asset->name, '/') + 1);
        }
    }
    struct stat program;
    if (stat("/proc/self/exe", &program) == 0) {
        const int64_t build[] = {program.st_mtime, program.st_size};
        key = bytes_hash(key, build, sizeof build);
    }
    return key;
}

/* Returns the ticks that this skips, which are at most `ticks`. */
static int64_t resume(Game *game, const char *path, uint64_t key, int64_t ticks) {
    Bytes bytes;
    int64_t skipped = 0;
    if (file_read(path, sizeof(Checkpoint), &bytes, &(Error){""}) && bytes.size == sizeof(Checkpoint)) {
        const Checkpoint *checkpoint = (const void *)bytes.data;
        const GameState *state = &checkpoint->state;
        if (checkpoint->check == bytes_hash(key, state, sizeof *state) &&
            state->clock <= game->state.clock + ticks) {
            skipped = state->clock - game->state.clock;
            const double carry = game->state.away_carry;
            game->state = *state;
            game->state.away_carry = carry;
            game_settle(game, &(Error){""});
        }
    }
    bytes_free(&bytes);
    return skipped;
}

static void keep(const Game *game, const char *path, uint64_t key) {
    Checkpoint *checkpoint = alloc_zeroed(1, sizeof *checkpoint);
    checkpoint->state = game->state;
    checkpoint->check = bytes_hash(key, &checkpoint->state, sizeof checkpoint->state);
    file_write_disposable(path, checkpoint, sizeof *checkpoint);
    free(checkpoint);
}

static void carry_forward(Game *game, double seconds, const char *save, uint64_t key) {
    char path[PATH_SIZE];
    int64_t ticks = away_begin(game, seconds);
    const bool cached = find_cache(save, path);
    ticks -= cached ? resume(game, path, key, ticks) : 0;
    const int64_t ticks_before = ticks;
    const clock_t started = clock();
    while (away_to_next_change(game, &ticks)) {
    }
    if (cached && ticks < ticks_before &&
        (double)(clock() - started) > WORTH_KEEPING_SECONDS * CLOCKS_PER_SEC) {
        keep(game, path, key);
    }
    away_finish(game, ticks);
}

SaveHealth status_read(const char *path, double now, Game **game, double *seconds_away, Error *error) {
    Bytes text;
    SaveFacts facts;
    *game = alloc_zeroed(1, sizeof **game);
    const bool good = file_read(path, SAVE_SIZE_LIMIT, &text, error) &&
                      save_decode(text.data, text.size, NULL, *game, &facts, error) == SAVE_GOOD;
    const uint64_t key = good ? key_of(&text, &facts) : 0;
    bytes_free(&text);
    if (!good) {
        /* For the full account of what is wrong. */
        save_inspected_free(*game);
        const SaveHealth health = save_inspect(path, game, error);
        return health == SAVE_GOOD ? SAVE_UNREADABLE : health;
    }
    *seconds_away = away_seconds_owed(*game, now);
    carry_forward(*game, *seconds_away, path, key);
    away_stamp(*game, now);
    return SAVE_GOOD;
}
