#include "io/status_cache.h"

#include "base/alloc.h"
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

/* The game at the last change before some call's moment, from which every later call takes the same steps.
 * With it is what those calls need of the save as it was written, so that they need not parse it. */
typedef struct {
    GameState state;
    Path assets;
    uint64_t save_hash, own_hash;
    int64_t saved_clock;
    double saved_carry;
    uint64_t check;
} Checkpoint;

/* It is "" where there is no place for one, and for a pipe, which can be read only once. */
static Path find_cache(const char *save) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    const bool named = cache != NULL && cache[0] == '/';
    struct stat facts;
    if ((!named && (home == NULL || home[0] != '/')) || stat(save, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return (Path){""};
    }
    return path_printf("%s%s/paydirt/status-%d", named ? cache : home, named ? "" : "/.cache",
                       (int)(bytes_hash(0, save, strlen(save)) % CACHE_FILES));
}

/* Of the checkpoint and the program. */
static uint64_t check_of(const Checkpoint *checkpoint) {
    uint64_t hash = bytes_hash(0, PAYDIRT_VERSION, sizeof PAYDIRT_VERSION);
    hash = bytes_hash(hash, checkpoint, offsetof(Checkpoint, check));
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

static bool read_checkpoint(const char *cache, const char *save, Checkpoint *checkpoint) {
    Bytes bytes;
    if (!file_read(cache, sizeof *checkpoint, &bytes, &(Error){""})) {
        return false;
    }
    memcpy(checkpoint, bytes.data, bytes.size);
    bytes_free(&bytes);
    return checkpoint->check == check_of(checkpoint) && checkpoint->assets.text[PATH_SIZE - 1] == '\0' &&
           checkpoint->save_hash == save_hash(save);
}

/* Begins the absence at the save's moment, and skips what the checkpoint has run of it. Fails where the clock
 * has gone back past the checkpoint, or the own content has changed. */
static bool resume(const Checkpoint *checkpoint, double now, Game *game, int64_t *ticks) {
    game->state = checkpoint->state;
    game->state.clock = checkpoint->saved_clock;
    game->state.away_carry = checkpoint->saved_carry;
    *ticks =
        away_begin(game, away_seconds_owed(game, now)) - (checkpoint->state.clock - checkpoint->saved_clock);
    const double carry = game->state.away_carry;
    Content *content = *ticks >= 0 ? save_load_content(checkpoint->assets.text, &(Error){""}) : NULL;
    if (content != NULL && content->own_hash == checkpoint->own_hash) {
        game_start(game, content, 0);
        game->state = checkpoint->state;
        game->state.away_carry = carry;
        if (game_settle(game, &(Error){""})) {
            return true;
        }
    }
    content_free(content);
    game->content = NULL;
    return false;
}

bool status_read(const char *path, double now, Game **game, double *seconds_away, Error *error) {
    const Path cache = find_cache(path);
    Checkpoint *checkpoint = alloc_zeroed(1, sizeof *checkpoint);
    *game = alloc_zeroed(1, sizeof **game);
    int64_t ticks = 0;
    const bool resumed =
        read_checkpoint(cache.text, path, checkpoint) && resume(checkpoint, now, *game, &ticks);
    SaveFacts facts = {0};
    const bool loaded = resumed || save_read(path, NULL, *game, &facts, error) == SAVE_GOOD;
    if (loaded) {
        *seconds_away = away_seconds_owed(*game, now);
        if (!resumed) {
            checkpoint->assets = facts.assets;
            checkpoint->save_hash = facts.hash;
            checkpoint->own_hash = (*game)->content->own_hash;
            checkpoint->saved_clock = (*game)->state.clock;
            checkpoint->saved_carry = (*game)->state.away_carry;
            ticks = away_begin(*game, *seconds_away);
        }
        const clock_t started = clock();
        while (away_to_next_change(*game, &ticks)) {
        }
        if (facts.size > WORTH_KEEPING_BYTES ||
            (double)(clock() - started) > WORTH_KEEPING_SECONDS * CLOCKS_PER_SEC) {
            checkpoint->state = (*game)->state;
            checkpoint->check = check_of(checkpoint);
            file_write_disposable(cache.text, checkpoint, sizeof *checkpoint);
        }
        away_finish(*game, ticks);
        away_stamp(*game, now);
    }
    free(checkpoint);
    return loaded;
}
