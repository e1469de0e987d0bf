/* Worlds, their laws and their strata. */
#include "io/content_reader.h"

#include "base/text.h"
#include "io/assets.h"

#include <string.h>

/* Each change of season is a step of an absence, so they cannot be very short. */
enum { SHORTEST_SEASON = 3600, LONGEST_SEASON = 100000000 };

/* The pictures whose headings in an embedded art file are `before`, a name, and then `after`. */
typedef struct {
    const char *key, *file, *before, *after;
} PictureKind;

static void update_picture(Content *content, Node row, PictureKind kind, const char **name) {
    content_update_text(content, row, kind.key, NAME_LIMIT, name);
    if (strstr(asset_find(kind.file)->text, text_printf("\n%s%s%s", kind.before, *name, kind.after).text) ==
        NULL) {
        node_fail(node_key(row, kind.key), "assets/%s has no %s named '%s'", kind.file, kind.key, *name);
    }
}

void content_update_centre(Content *content, Node node, WorldInfo *world) {
    content_update_entry(content, node, &world->centre);
    content_update_number(node, "metres", 0, 1e12, &world->centre_metres);
}

static void read_season(Content *content, Node node, Season *season) {
    *season = (Season){.seconds = LONGEST_SEASON};
    content_update_entry(content, node, &season->entry);
    content_update_int(node, "seconds", SHORTEST_SEASON, LONGEST_SEASON, &season->seconds);
    content_update_effects(content, node, "effects", &season->effects);
}

static void update_law(Content *content, Node node, Law *law) {
    content_update_entry(content, node, &law->entry);
    content_update_effects(content, node, "effects", &law->effects);
    const Node seasons = node_key(node, "seasons");
    for (int i = 0, count = content_update_length(seasons, 0, MAX_SEASONS, &law->season_count); i < count;
         i++) {
        read_season(content, node_at(seasons, i), &law->seasons[i]);
    }
    law->board = (BoardLaw)node_choice_or(node_key(node, "board"), BOARD_LAW_IDS, LAW_COUNT, (int)law->board);
    content_update_bool(node, "by_claim", &law->by_claim);
    content_update_int(node, "seconds_gone", 0, LONGEST_SEASON, &law->seconds_gone);
    content_update_dig_rules(node_key(node, "dig"), &law->dig_rules);
}

void content_read_world(Content *content, Node node, void *row) {
    WorldInfo *world = row;
    update_law(content, node_key(node, "law"), &world->law);
    content_update_centre(content, node_key(node, "centre"), world);
    update_picture(content, node, (PictureKind){"scenery", "art/surface.txt", "~ ", " "}, &world->scenery);
    content_update_colour(node, "sky_colour", &world->sky_colour);
    content_update_colour(node, "ground_colour", &world->ground_colour);
    if (world == &content->worlds[EARTH] && node_present(node_key(node, "law"))) {
        node_fail(node_key(node, "law"), "the first world has none");
    }
}

void content_read_stratum(Content *content, Node node, void *row) {
    StratumInfo *stratum = row;
    content_update_number(node, "metres", 0, 1e12, &stratum->metres);
    for (Node ore = node_first(node_key(node, "chances")); ore.value != NULL; ore = node_next(ore)) {
        const int index = content_read_id(content, ore, CONTENT_ORE, ore.key);
        stratum->chances[index] = node_number(ore, 0, 1);
    }
    content_update_reference(content, node, "shaft_ore", CONTENT_ORE, &stratum->newest_ore);
    if (stratum->chances[stratum->newest_ore] < 1e-9) {
        node_fail(node, "the shaft takes %s, which is not found here",
                  content->ores[stratum->newest_ore].entry.id);
    }
    content_update_number(node, "shaft_cost", 1, 1e200, &stratum->shaft_cost);
    content_update_text(content, node, "twist_name", NAME_LIMIT, &stratum->twist_name);
    content_update_text(content, node, "twist_text", LINE_LIMIT, &stratum->twist_text);
    content_update_effects(content, node, "twist", &stratum->twist);
    update_picture(content, node, (PictureKind){"texture", "art/rock.txt", "# ", "\n"}, &stratum->texture);
    content_update_reference(content, node, "world", CONTENT_WORLD, &stratum->world);
    content_update_colour(node, "rock_colour", &stratum->rock_colour);
    content_update_colour(node, "accent_colour", &stratum->accent_colour);
}

bool content_lay_out_worlds(Content *content, Error *error) {
    BitSet homeless = set_of_first(content->ore_count);
    for (int row = 0; row < content->stratum_count; row++) {
        const StratumInfo *stratum = &content->strata[row];
        WorldInfo *world = &content->worlds[stratum->world];
        if (world->stratum_count == MAX_WORLD_STRATA) {
            return error_set(error, "strata.json: the world '%s' has room for only %d", world->entry.id,
                             MAX_WORLD_STRATA);
        }
        world->strata[world->stratum_count++] = row;
        for (int ore = 0; ore < content->ore_count; ore++) {
            world->ores |= stratum->chances[ore] > 0 ? set_of(ore) : 0;
        }
        homeless &= ~world->ores;
    }
    for (int i = 0; i < content->world_count; i++) {
        WorldInfo *world = &content->worlds[i];
        /* A save may still hold some of an ore that no stratum has, and it must be worth its price. */
        world->ores |= homeless;
        if (world->stratum_count == 0) {
            return error_set(error, "strata.json: the world '%s' needs a stratum", world->entry.id);
        }
    }
    return true;
}
