#include "io/assets.h"

#include <string.h>

const Asset *asset_find(const char *name) {
    for (const Asset *asset = EMBEDDED_ASSETS; asset->name != NULL; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}
