#include "io/content.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/assets.h"
#include "io/content_reader.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define FILE_LIMIT MEBIBYTES(2)
#define TREE_LIMIT MEBIBYTES(32)

static const char *const GONE_FILES[] = {"curios.json", "customers.json", "works.json"};
static const char *const GONE_KEYS[] = {
    "after_ending", "goal_depth", "kind_bonus", "kit_worth", "most_strength", "opens_after", "reroll_growth",
    "reroll_price", "rule",       "terms",      "trait",     "trait_name",    "worth"};

/* This takes the place of any other fault, since a misspelt key is the cause of the one that is missing. */
static void refuse_unasked_keys(Document *document) {
    for (int i = 0; i < document->asked_count; i++) {
        const AskedKeys *asked = &document->asked[i];
        for (Node member = node_first(asked->object); member.value != NULL; member = node_next(member)) {
            if (text_index(asked->keys, asked->count, member.key) != NONE) {
                continue;
            }
            document->failed = false;
            if (text_index(GONE_KEYS, COUNT_OF(GONE_KEYS), member.key) != NONE) {
                node_fail(member, GONE_MESSAGE, member.key);
            }
            node_refuse_key(member, asked->keys, asked->count);
            return;
        }
    }
}

static bool read_document(Content *content, const ContentFile *file, Document *document) {
    const Node root = document_root(document);
    node_key(root, "about"); /* any file may explain itself */
    if (file->rows.key != NULL) {
        content_read_rows(content, root, &file->rows);
    }
    if (file->read != NULL) {
        file->read(content, root);
    }
    refuse_unasked_keys(document);
    free(document->asked);
    return document_close(document);
}

static bool read_embedded(Content *content, const ContentFile *file, Error *error) {
    const Asset *asset = asset_find(text_printf("content/%s", file->name).text);
    Document document;
    return (document_parse_utf8(&document, asset->text, asset->size, TREE_LIMIT, error) &&
            read_document(content, file, &document)) ||
           error_prefix(error, "%s", asset->name);
}

static bool read_own(Content *content, const ContentFile *file, const char *path, Error *error) {
    Bytes text;
    Document document;
    if (!file_read(path, FILE_LIMIT, &text, error)) {
        return false;
    }
    content->own_hash = bytes_hash(content->own_hash, text.data, text.size);
    const bool parsed = document_parse(&document, text.data, text.size, TREE_LIMIT, error);
    bytes_free(&text);
    if (document.assumed_1252) {
        text_copy(content->assumed_1252, sizeof content->assumed_1252, file->name);
    }
    document.notes_keys = true;
    return (parsed && read_document(content, file, &document)) || error_prefix(error, "%s", path);
}

static bool refuse_name(const char *place, Error *error) {
    Text names = {""};
    for (int i = 0; i < CONTENT_FILE_COUNT; i++) {
        text_add_item(&names, ", ", "%s", CONTENT_FILES[i].name);
    }
    return error_set(error, "%s: content files are named %s", place, names.text);
}

static bool add_own_path(const char *folder, const char *name, char **paths, Error *error) {
    const Path path = path_printf("%s/%s", folder, name);
    for (int i = 0; i < CONTENT_FILE_COUNT; i++) {
        if (strcasecmp(name, CONTENT_FILES[i].name) == 0) {
            if (paths[i] != NULL) {
                return error_set(error, "%s: %s is there too, so keep one of them", path.text, paths[i]);
            }
            paths[i] = alloc_string(path.text);
            return true;
        }
    }
    return text_index(GONE_FILES, COUNT_OF(GONE_FILES), name) != NONE
               ? error_set(error, "%s: " GONE_MESSAGE, path.text, name)
               : refuse_name(path.text, error);
}

/* A copy of the whole assets folder is as good as its content folder. */
static bool find_own_paths(const char *given, char **paths, Error *error) {
    Path folder = path_printf("%s/content", given);
    DIR *listing = opendir(folder.text);
    if (listing == NULL && (errno == ENOENT || errno == ENOTDIR)) {
        folder = path_printf("%s", given);
        listing = opendir(given);
    }
    if (listing == NULL) {
        return error_set(error, "%s: %s", folder.text, strerror(errno));
    }
    bool ok = true;
    bool found = false;
    for (const struct dirent *entry; ok && (entry = readdir(listing)) != NULL;) {
        const char *extension = strrchr(entry->d_name, '.');
        if (entry->d_name[0] != '.' && extension != NULL && strcasecmp(extension, ".json") == 0) {
            ok = add_own_path(folder.text, entry->d_name, paths, error);
            found = true;
        }
    }
    closedir(listing);
    return found ? ok : refuse_name(folder.text, error);
}

Content *content_load(const char *folder, Error *error) {
    Content *content = alloc_zeroed(1, sizeof *content);
    char *paths[CONTENT_FILE_COUNT] = {0};
    bool ok = folder == NULL || find_own_paths(folder, paths, error);
    for (int i = 0; i < CONTENT_FILE_COUNT; i++) {
        ok = ok && read_embedded(content, &CONTENT_FILES[i], error) &&
             (paths[i] == NULL || read_own(content, &CONTENT_FILES[i], paths[i], error));
        free(paths[i]);
    }
    if (ok && content_lay_out_worlds(content, error)) {
        content_lay_out_mines(content);
        return content;
    }
    content_free(content);
    return NULL;
}

void content_free(Content *content) {
    if (content != NULL) {
        arena_free(&content->memory);
    }
    free(content);
}
