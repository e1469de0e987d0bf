#include "io/save.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "io/clock.h"
#include "io/content.h"
#include "io/record.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40, SUFFIX_ROOM = 128 /* for the names of the lock and the backups */ };

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

static bool follow_link(Path *path) {
    Path target = {""};
    if (readlink(path->text, target.text, sizeof target.text - 1) < 0) {
        return false;
    }
    const char *slash = strrchr(path->text, '/');
    const int folder_length = slash != NULL && target.text[0] != '/' ? (int)(slash + 1 - path->text) : 0;
    *path = path_printf("%.*s%s", folder_length, path->text, target.text);
    return true;
}

bool save_find(const char *named, Path *path, Error *error) {
    const char *home = variable("HOME");
    const char *data = variable("XDG_DATA_HOME");
    named = named != NULL ? named : variable("PAYDIRT_SAVE");
    if (named != NULL) {
        /* No shell expands the ~ in --save=~/mine.json. */
        const bool at_home = home != NULL && strncmp(named, "~/", 2) == 0;
        *path = path_printf("%s%s", at_home ? home : "", named + at_home);
    } else if (data != NULL && data[0] == '/') {
        *path = path_printf("%s/paydirt/save.json", data);
    } else if (home != NULL) {
        *path = path_printf("%s/.local/share/paydirt/save.json", home);
    } else {
        return error_set(error, "there is no place for the save, since HOME is not set: "
                                "name a file with --save or PAYDIRT_SAVE");
    }
    for (int links = 0; follow_link(path); links++) {
        if (links == MOST_LINKS) {
            return error_set(error, "%s is a loop of symbolic links", path->text);
        }
    }
    const size_t length = strlen(path->text);
    if (path->text[length - 1] == '/') {
        return error_set(error, "%s is a folder, not a file", path->text);
    }
    return length < PATH_SIZE - SUFFIX_ROOM ||
           error_set(error, "the save's path is longer than the limit of %d bytes",
                     PATH_SIZE - SUFFIX_ROOM - 1);
}

uint64_t save_hash(const char *path) {
    Bytes text;
    const uint64_t hash = file_read(path, SAVE_SIZE_LIMIT, &text, &(Error){""})
                              ? bytes_hash(0, text.data, text.size)
                              : access(path, F_OK) == 0;
    bytes_free(&text);
    return hash;
}

/* In full, so that `status` finds it from any folder. JSON cannot hold a name that is not UTF-8. */
static void write_assets(FILE *out, const char *assets) {
    char *folder = realpath(assets, NULL);
    if (folder != NULL) {
        text_sanitize(folder);
        json_t *name = json_string(folder);
        fputs(",\n \"assets\": ", out);
        json_dumpf(name, out, JSON_ENCODE_ANY);
        json_decref(name);
    }
    free(folder);
}

bool save_encode(const Game *game, const char *assets, Bytes *text, Error *error) {
    *text = (Bytes){0};
    if (!fields_check(&STATE_FIELDS, &game->state, game->content, error)) {
        return error_prefix(error, "the game is in a state that would not load");
    }
    FILE *out = open_memstream(&text->data, &text->size);
    if (out == NULL) {
        return error_set(error, "out of memory");
    }
    fprintf(out, "{\n \"format\": %d", SAVE_FORMAT);
    if (assets != NULL) {
        write_assets(out, assets);
    }
    record_write(out, &STATE_FIELDS, &game->state, game->content);
    fputs("\n}\n", out);
    const bool whole = !ferror(out);
    if (fclose(out) != 0 || !whole) {
        bytes_free(text);
        return error_set(error, "out of memory");
    }
    return true;
}

static SaveHealth read_facts(Node root, SaveFacts *facts) {
    facts->format = node_object(root) ? node_int(node_key(root, "format"), 1, INT_MAX) : 0;
    if (facts->format > SAVE_FORMAT) {
        node_fail(root, "it has format %d, and this version reads up to %d", facts->format, SAVE_FORMAT);
        return SAVE_TOO_NEW;
    }
    facts->assets = path_printf("%s", node_string_or(node_key(root, "assets"), ""));
    text_sanitize(facts->assets.text);
    return node_ok(root) ? SAVE_GOOD : SAVE_DAMAGED;
}

Content *save_load_content(const char *assets, Error *error) {
    Content *content = assets[0] != '\0' ? content_load(assets, error) : NULL;
    return content != NULL ? content : content_load(NULL, error);
}

/* Without `content`, the game gets the content that the save names. */
SaveHealth save_decode(const char *data, size_t size, const Content *content, Game *game, SaveFacts *facts,
                       Error *error) {
    SaveFacts unwanted;
    facts = facts != NULL ? facts : &unwanted;
    *facts = (SaveFacts){.hash = bytes_hash(0, data, size), .size = size};
    Document document;
    if (!document_parse(&document, data, size, SAVE_MEMORY_LIMIT, error)) {
        return SAVE_DAMAGED;
    }
    const Node root = document_root(&document);
    SaveHealth health = read_facts(root, facts);
    if (health == SAVE_GOOD && content == NULL) {
        content = save_load_content(facts->assets.text, error);
        health = content != NULL ? SAVE_GOOD : SAVE_UNREADABLE;
    }
    if (health == SAVE_GOOD) {
        game_start(game, content, 0);
        facts->unknown_ids = record_read(root, facts->format, &STATE_FIELDS, &game->state, content);
        const Migration migration = {root, facts->format, game, &facts->conversions};
        const bool settled = node_ok(root) && (facts->format < SAVE_FORMAT ? migrate(&migration, error)
                                                                           : game_settle(game, error));
        health = settled ? SAVE_GOOD : SAVE_DAMAGED;
    }
    document_close(&document);
    return health;
}

SaveHealth save_read(const char *path, const Content *content, Game *game, SaveFacts *facts, Error *error) {
    Bytes bytes;
    if (!file_read(path, SAVE_SIZE_LIMIT, &bytes, error)) {
        if (access(path, F_OK) == 0 || errno != ENOENT) {
            return SAVE_UNREADABLE;
        }
        error_set(error, "there is no save at %s", path);
        return SAVE_MISSING;
    }
    const SaveHealth health = save_decode(bytes.data, bytes.size, content, game, facts, error);
    bytes_free(&bytes);
    if (health != SAVE_GOOD) {
        error_prefix(
            error, health == SAVE_TOO_NEW ? "%s is from a newer version of Paydirt" : "%s is damaged", path);
    }
    return health;
}

SaveHealth save_inspect(const char *path, Game **game, Error *error) {
    *game = alloc_zeroed(1, sizeof **game);
    return save_read(path, NULL, *game, NULL, error);
}

void save_inspected_free(Game *game) {
    content_free((Content *)game->content);
    free(game);
}

bool save_create(const char *path, Game *game, const char *assets, Error *error) {
    Bytes text = {0};
    away_stamp(game, clock_wall());
    const bool done = save_encode(game, assets, &text, error) && file_make_parents(path, error) &&
                      file_create(path, text.data, text.size, error);
    bytes_free(&text);
    return done;
}
