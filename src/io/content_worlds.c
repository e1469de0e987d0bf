/* Worlds, their works, and the rights that deeds buy. */
#include "io/content_reader.h"

#include "base/amount.h"

enum { NAME_LIMIT = 40, SHORTEST_SEASON = 3600, LONGEST_SEASON = 100000000 };

void content_update_world(const Content *content, Node row, int *world) {
    if (node_present(node_key(row, "world"))) {
        *world = content_read_reference(content, node_key(row, "world"), CONTENT_WORLD);
    }
}

void content_read_centre(Content *content, Node node, WorldInfo *world) {
    static const char *const KEYS[] = {"name", "text", "metres"};
    if (node_present(node) && node_known_keys(node, KEYS, COUNT_OF(KEYS))) {
        content_read_entry(content, node, &world->centre);
        content_update_number(node, "metres", 0, 1e12, &world->centre_metres);
    }
}

/* Each change of season is a step of an absence, so they cannot be very short. */
static void read_season(Content *content, Node node, Season *season) {
    static const char *const KEYS[] = {"name", "text", "seconds", "effects"};
    *season = (Season){.seconds = LONGEST_SEASON};
    node_known_keys(node, KEYS, COUNT_OF(KEYS));
    content_read_entry(content, node, &season->entry);
    content_update_int(node, "seconds", SHORTEST_SEASON, LONGEST_SEASON, &season->seconds);
    content_read_effects(content, node_key(node, "effects"), &season->effects);
}

static void read_law(Content *content, Node node, Law *law) {
    static const char *const KEYS[] = {"name",     "text",         "effects", "seasons",
                                       "by_claim", "seconds_gone", "dig",     "board"};
    if (!node_present(node) || !node_known_keys(node, KEYS, COUNT_OF(KEYS))) {
        return;
    }
    content_read_entry(content, node, &law->entry);
    content_read_effects(content, node_key(node, "effects"), &law->effects);
    const Node seasons = node_key(node, "seasons");
    if (node_present(seasons)) {
        law->season_count = node_array(seasons, MAX_SEASONS);
        for (int i = 0; i < law->season_count; i++) {
            read_season(content, node_at(seasons, i), &law->seasons[i]);
        }
    }
    law->board = (BoardLaw)node_choice_or(node_key(node, "board"), BOARD_LAW_IDS, LAW_COUNT, (int)law->board);
    content_update_bool(node, "by_claim", &law->by_claim);
    content_update_int(node, "seconds_gone", 0, LONGEST_SEASON, &law->seconds_gone);
    if (node_present(node_key(node, "dig"))) {
        law->dig_rules = content_read_dig_rules(node_key(node, "dig"));
    }
}

static void read_world(Content *content, Node node, void *row, bool is_new) {
    WorldInfo *world = row;
    if (is_new) {
        world->law = (Law){.entry = {"", "No law", ""}, .house_rule = NONE};
        world->centre = (Entry){"", "The Centre", ""};
        world->scenery = "earth";
        world->sky_colour = 17;
        world->ground_colour = 70;
    }
    read_law(content, node_key(node, "law"), &world->law);
    content_read_centre(content, node_key(node, "centre"), world);
    content_update_picture(content, node, "scenery", (PictureKind){"art/surface.txt", "~ ", " "},
                           &world->scenery);
    content_update_colour(node, "sky_colour", &world->sky_colour);
    content_update_colour(node, "ground_colour", &world->ground_colour);
    if (world == &content->worlds[EARTH] && node_present(node_key(node, "law"))) {
        node_fail(node_key(node, "law"), "the first world has none");
    }
}

void content_read_worlds(Content *content, Node root) {
    static const char *const FILE_KEYS[] = {"about", "worlds", "last_ending"};
    static const char *const ENDING_KEYS[] = {"name", "text"};
    static const char *const KEYS[] = {"law", "centre", "scenery", "sky_colour", "ground_colour"};
    node_known_keys(root, FILE_KEYS, COUNT_OF(FILE_KEYS));
    content_read_rows(content, node_key(root, "worlds"), ROW_READER(CONTENT_WORLD, KEYS, 0, read_world));
    const Node ending = node_key(root, "last_ending");
    if (node_present(ending) && node_known_keys(ending, ENDING_KEYS, COUNT_OF(ENDING_KEYS))) {
        content_read_entry(content, ending, &content->last_ending);
    }
}

static void read_right(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    RightInfo *right = row;
    content_update_int(node, "price", 1, 1000000, &right->price);
    content_read_effects(content, node_key(node, "effects"), &right->effects);
}

void content_read_rights(Content *content, Node root) {
    static const char *const KEYS[] = {"price", "effects"};
    content_read_file(content, root, "rights", ROW_READER(CONTENT_RIGHT, KEYS, 2, read_right));
}

bool content_lay_out_worlds(Content *content, Error *error) {
    content_lay_out_mines(content);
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
