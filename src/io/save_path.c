#include "io/save_path.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40, SUFFIX_ROOM = 128 /* for the names of the lock and the backups */ };

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

static bool choose(const char *named, char path[PATH_SIZE], Error *error) {
    const char *home = variable("HOME");
    const char *data = variable("XDG_DATA_HOME");
    named = named != NULL ? named : variable("PAYDIRT_SAVE");
    if (named != NULL) {
        /* No shell expands the ~ in --save=~/mine.json. */
        const bool at_home = home != NULL && strncmp(named, "~/", 2) == 0;
        text_format(path, PATH_SIZE, "%s%s", at_home ? home : "", named + at_home);
    } else if (data != NULL && data[0] == '/') {
        text_format(path, PATH_SIZE, "%s/paydirt/save.json", data);
    } else if (home != NULL) {
        text_format(path, PATH_SIZE, "%s/.local/share/paydirt/save.json", home);
    } else {
        return error_set(error, "there is no place for the save, since HOME is not set: "
                                "name a file with --save or PAYDIRT_SAVE");
    }
    return true;
}

static bool follow_link(char path[PATH_SIZE]) {
    char target[PATH_SIZE];
    const ssize_t length = readlink(path, target, sizeof target - 1);
    if (length < 0) {
        return false;
    }
    target[length] = '\0';
    char *slash = strrchr(path, '/');
    char *name = slash != NULL && target[0] != '/' ? slash + 1 : path;
    text_copy(name, (size_t)(PATH_SIZE - (name - path)), target);
    return true;
}

bool save_path_find(const char *named, char path[PATH_SIZE], Error *error) {
    if (!choose(named, path, error)) {
        return false;
    }
    for (int links = 0; follow_link(path); links++) {
        if (links == MOST_LINKS) {
            return error_set(error, "%s is a loop of symbolic links", path);
        }
    }
    if (path[strlen(path) - 1] == '/') {
        return error_set(error, "%s is a folder, not a file", path);
    }
    return strlen(path) < PATH_SIZE - SUFFIX_ROOM ||
           error_set(error, "the save's path is longer than the limit of %d bytes",
                     PATH_SIZE - SUFFIX_ROOM - 1);
}
