#include "io/status_cache.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "io/assets.h"
#include "io/content.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Saves share these by the hash of their paths, so the cache never grows. Two that meet only lose time. */
enum { CACHE_FILES = 8 };

/* Less work than this is not worth a write. */
static const double WORTH_KEEPING_SECONDS = 0.001;
static const size_t WORTH_KEEPING_BYTES = 24000;

/* What a later call needs of the save, so that it need not parse it. */
typedef struct {
    char assets[PATH_SIZE];
    uint64_t own_hash;
    int64_t clock;
    double away_carry;
} Origin;

/* The game at the last change before some call's moment, from which every later call takes the same steps. */
typedef struct {
    uint64_t check;
    Origin origin;
    GameState state;
} Checkpoint;

static void find_cache(const char *save, char path[PATH_SIZE]) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    const bool named = cache != NULL && cache[0] == '/';
    char *whole = realpath(save, NULL);
    if (whole != NULL && (named || (home != NULL && home[0] == '/'))) {
        text_format(path, PATH_SIZE, "%s%s/paydirt/status-%d", named ? cache : home, named ? "" : "/.cache",
                    (int)(bytes_hash(0, whole, strlen(whole)) % CACHE_FILES));
    }
    free(whole);
}

/* Of the checkpoint, the save and the program. */
static uint64_t check_of(const Checkpoint *checkpoint, const Bytes *save) {
    uint64_t hash = bytes_hash(0, PAYDIRT_VERSION, sizeof PAYDIRT_VERSION);
    hash = bytes_hash(hash, &checkpoint->origin, sizeof checkpoint->origin);
    hash = bytes_hash(hash, &checkpoint->state, sizeof checkpoint->state);
    hash = bytes_hash(hash, save->data, save->size);
    for (const Asset *asset = EMBEDDED_ASSETS; asset->name != NULL; asset++) {
        hash = bytes_hash(hash, asset->text, asset->size);
    }
    struct stat program;
    if (stat("/proc/self/exe", &program) == 0) {
        const int64_t build[] = {program.st_mtime, program.st_size};
        hash = bytes_hash(hash, build, sizeof build);
    }
    return hash;
}

/* One call's work. */
typedef struct {
    Bytes save;
    char cache[PATH_SIZE]; /* "" where there is no place for one */
    double now;
    Origin origin;
    int64_t ticks_left;
} Reading;

/* Fails where the clock has gone back past the checkpoint, or the own content has changed. */
static bool resume_from(const Checkpoint *checkpoint, Reading *reading, Game *game) {
    game->state = checkpoint->state;
    game->state.clock = checkpoint->origin.clock;
    game->state.away_carry = checkpoint->origin.away_carry;
    const int64_t ticks = away_begin(game, away_seconds_owed(game, reading->now));
    const double carry = game->state.away_carry;
    reading->ticks_left = ticks - (checkpoint->state.clock - checkpoint->origin.clock);
    reading->origin = checkpoint->origin;
    const Content *content =
        reading->ticks_left >= 0 ? save_load_content(reading->origin.assets, &(Error){""}) : NULL;
    if (content == NULL) {
        return false;
    }
    game_start(game, content, 0);
    game->state = checkpoint->state;
    game->state.away_carry = carry;
    if (content->own_hash != reading->origin.own_hash || !game_settle(game, &(Error){""})) {
        content_free((Content *)content);
        game->content = NULL;
    }
    return game->content != NULL;
}

static bool resume(Reading *reading, Game *game) {
    Bytes bytes;
    bool resumed = false;
    if (file_read(reading->cache, sizeof(Checkpoint), &bytes, &(Error){""}) &&
        bytes.size == sizeof(Checkpoint)) {
        const Checkpoint *checkpoint = (const void *)bytes.data;
        resumed = checkpoint->origin.assets[PATH_SIZE - 1] == '\0' &&
                  checkpoint->check == check_of(checkpoint, &reading->save) &&
                  resume_from(checkpoint, reading, game);
    }
    bytes_free(&bytes);
    return resumed;
}

static bool decode(Reading *reading, Game *game, Error *error) {
    SaveFacts facts;
    if (save_decode(reading->save.data, reading->save.size, NULL, game, &facts, error) != SAVE_GOOD) {
        return false;
    }
    reading->origin = (Origin){.own_hash = game->content->own_hash,
                               .clock = game->state.clock,
                               .away_carry = game->state.away_carry};
    text_copy(reading->origin.assets, PATH_SIZE, facts.assets);
    reading->ticks_left = away_begin(game, away_seconds_owed(game, reading->now));
    return true;
}

static void keep(const Reading *reading, const Game *game) {
    Checkpoint *checkpoint = alloc_zeroed(1, sizeof *checkpoint);
    checkpoint->origin = reading->origin;
    checkpoint->state = game->state;
    checkpoint->check = check_of(checkpoint, &reading->save);
    file_write_disposable(reading->cache, checkpoint, sizeof *checkpoint);
    free(checkpoint);
}

static void carry_forward(const Reading *reading, Game *game, bool resumed) {
    int64_t ticks = reading->ticks_left;
    const clock_t started = clock();
    while (away_to_next_change(game, &ticks)) {
    }
    const bool slow_to_run =
        ticks < reading->ticks_left && (double)(clock() - started) > WORTH_KEEPING_SECONDS * CLOCKS_PER_SEC;
    const bool slow_to_parse = !resumed && reading->save.size > WORTH_KEEPING_BYTES;
    if (reading->cache[0] != '\0' && (slow_to_run || slow_to_parse)) {
        keep(reading, game);
    }
    away_finish(game, ticks);
}

SaveHealth status_read(const char *path, double now, Game **game, double *seconds_away, Error *error) {
    Reading reading = {.now = now};
    find_cache(path, reading.cache);
    *game = alloc_zeroed(1, sizeof **game);
    const bool read = file_read(path, SAVE_SIZE_LIMIT, &reading.save, error);
    const bool resumed = read && resume(&reading, *game);
    const bool good = resumed || (read && decode(&reading, *game, error));
    if (good) {
        *seconds_away = away_seconds_owed(*game, now);
        carry_forward(&reading, *game, resumed);
        away_stamp(*game, now);
    }
    bytes_free(&reading.save);
    if (!good) {
        /* For the full account of what is wrong. */
        save_inspected_free(*game);
        const SaveHealth health = save_inspect(path, game, error);
        return health == SAVE_GOOD ? SAVE_UNREADABLE : health;
    }
    return SAVE_GOOD;
}
