#include "io/content.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/assets.h"
#include "io/content_gone.h"
#include "io/content_reader.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define FILE_LIMIT MEBIBYTES(2)
#define TREE_LIMIT MEBIBYTES(32)

typedef struct {
    const char *name;
    void (*read)(Content *content, Node root);
} ContentFile;

/* A file may refer to the ores, rigs and worlds, so they come first. */
static const ContentFile FILES[] = {
    {"ores.json", content_read_ores},         {"rigs.json", content_read_rigs},
    {"worlds.json", content_read_worlds},     {"strata.json", content_read_strata},
    {"upgrades.json", content_read_upgrades}, {"achievements.json", content_read_achievements},
    {"perks.json", content_read_perks},       {"glints.json", content_read_glints},
    {"charters.json", content_read_charters}, {"letters.json", content_read_letters},
    {"rights.json", content_read_rights},     {"features.json", content_read_features},
    {"tuning.json", content_read_tuning},     {"crew.json", content_read_crew},
    {"dig.json", content_read_dig},           {"back_room.json", content_read_night},
    {"pieces.json", content_read_pieces},     {"hard_claims.json", content_read_hard_claims},
};

/* A player's own file; `data` is NULL where there is none. */
typedef struct {
    char *path;
    Bytes text;
} OwnFile;

static bool read_document(Content *content, const ContentFile *file, Document *document) {
    if (node_object(document_root(document))) {
        file->read(content, document_root(document));
    }
    return document_close(document);
}

static bool read_embedded(Content *content, const ContentFile *file, Error *error) {
    char name[64];
    text_format(name, sizeof name, "content/%s", file->name);
    const Asset *asset = asset_find(name);
    if (asset == NULL) {
        return error_set(error, "%s is not built in", name);
    }
    Document document;
    return (document_parse_built_in(&document, asset->text, asset->size, error) &&
            read_document(content, file, &document)) ||
           error_prefix(error, "%s", name);
}

static bool read_own(Content *content, const ContentFile *file, const OwnFile *own, Error *error) {
    Document document;
    if (!document_parse(&document, own->text.data, own->text.size, TREE_LIMIT, error)) {
        return error_prefix(error, "%s", own->path);
    }
    content->own_hash = bytes_hash(content->own_hash, own->text.data, own->text.size);
    if (document.assumed_1252) {
        text_copy(content->assumed_1252, sizeof content->assumed_1252, file->name);
    }
    return read_document(content, file, &document) || error_prefix(error, "%s", own->path);
}

static int find_file(const char *name) {
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (strcasecmp(name, FILES[i].name) == 0) {
            return i;
        }
    }
    return NONE;
}

static bool refuse_name(const char *place, Error *error) {
    char names[400] = "";
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", FILES[i].name);
    }
    return error_set(error, "%s: content files are named %s", place, names);
}

static Content *assemble(const OwnFile *own, Error *error) {
    Content *content = alloc_zeroed(1, sizeof *content);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (!read_embedded(content, &FILES[i], error) ||
            (own[i].text.data != NULL && !read_own(content, &FILES[i], &own[i], error))) {
            content_free(content);
            return NULL;
        }
    }
    if (!content_lay_out_worlds(content, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

static bool is_json_name(const char *name) {
    const size_t length = strlen(name);
    return name[0] != '.' && length > 5 && strcasecmp(name + length - 5, ".json") == 0;
}

static bool gather_file(const char *folder, const char *name, OwnFile *own, Error *error) {
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, name);
    const int file = find_file(name);
    if (file == NONE) {
        return content_is_gone(GONE_FILE, name) ? error_set(error, "%s: " GONE_MESSAGE, path, name)
                                                : refuse_name(path, error);
    }
    if (own[file].path != NULL) {
        return error_set(error, "%s: %s is there too, so keep one of them", path, own[file].path);
    }
    own[file].path = alloc_string(path);
    return file_read(path, FILE_LIMIT, &own[file].text, error);
}

/* A copy of the whole assets folder is as good as its content folder. */
static bool gather_folder(const char *given, OwnFile *own, Error *error) {
    char inner[PATH_SIZE];
    struct stat status;
    text_format(inner, sizeof inner, "%s/content", given);
    const char *folder = stat(inner, &status) == 0 && S_ISDIR(status.st_mode) ? inner : given;
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return error_set(error, "%s: %s", folder, strerror(errno));
    }
    bool ok = true;
    int found = 0;
    for (const struct dirent *entry = readdir(listing); ok && entry != NULL; entry = readdir(listing)) {
        if (is_json_name(entry->d_name)) {
            ok = gather_file(folder, entry->d_name, own, error);
            found++;
        }
    }
    closedir(listing);
    return ok && (found > 0 || refuse_name(folder, error));
}

Content *content_load(const char *folder, Error *error) {
    OwnFile own[COUNT_OF(FILES)] = {{0}};
    Content *content = folder == NULL || gather_folder(folder, own, error) ? assemble(own, error) : NULL;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        free(own[i].path);
        bytes_free(&own[i].text);
    }
    return content;
}
