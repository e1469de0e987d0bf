/* The content files of the mine and the claim: ores, rigs, strata, upgrades, perks and the like. */
#include "io/content_reader.h"

#include "base/amount.h"
#include "game/model/state.h"

#include <string.h>

enum { NAME_LIMIT = 40, LINE_LIMIT = 300 };

static const double LEAST_PRICE = 1e-6;

static void read_ore(Content *content, Node node, void *row, bool is_new) {
    OreInfo *ore = row;
    const Node like = node_key(node, "like");
    ore->like = node_present(like) ? content_read_set(content, like, CONTENT_ORE) : ore->like;
    ore->colour = is_new ? 250 : ore->colour;
    content_update_number(node, "price", LEAST_PRICE, 1e100, &ore->price);
    content_update_colour(node, "colour", &ore->colour);
}

void content_read_ores(Content *content, Node root) {
    static const char *const KEYS[] = {"price", "colour", "like"};
    content_read_file(content, root, "ores", ROW_READER(CONTENT_ORE, KEYS, 1, read_ore));
}

static void read_rig(Content *content, Node node, void *row, bool is_new) {
    RigInfo *rig = row;
    rig->plural = is_new ? rig->entry.name : rig->plural;
    content_update_number(node, "price", LEAST_PRICE, AMOUNT_MAX, &rig->price);
    content_update_number(node, "swings", LEAST_PRICE, 1e100, &rig->swings);
    content_update_text(content, node, "plural", NAME_LIMIT, &rig->plural);
}

void content_read_rigs(Content *content, Node root) {
    static const char *const KEYS[] = {"price", "swings", "plural"};
    content_read_file(content, root, "rigs", ROW_READER(CONTENT_RIG, KEYS, 2, read_rig));
}

static void read_chances(const Content *content, Node chances, StratumInfo *stratum) {
    if (!node_present(chances) || !node_object(chances)) {
        return;
    }
    for (Node member = node_first(chances); member.value != NULL; member = node_next(member)) {
        const int ore = content_find(content, CONTENT_ORE, member.key);
        if (ore == NONE) {
            node_fail(member, "no ore has this id");
            return;
        }
        stratum->chances[ore] = node_number(member, 0, 1);
    }
}

static void read_stratum(Content *content, Node node, void *row, bool is_new) {
    StratumInfo *stratum = row;
    if (is_new) {
        stratum->texture = "soil";
        stratum->rock_colour = 244;
        stratum->accent_colour = 220;
    }
    content_update_number(node, "metres", 0, 1e12, &stratum->metres);
    read_chances(content, node_key(node, "chances"), stratum);
    if (node_present(node_key(node, "shaft_ore"))) {
        stratum->newest_ore = content_read_reference(content, node_key(node, "shaft_ore"), CONTENT_ORE);
    }
    if (stratum->chances[stratum->newest_ore] < 1e-9) {
        node_fail(node, "the shaft takes %s, which is not found here",
                  content->ores[stratum->newest_ore].entry.id);
    }
    content_update_number(node, "shaft_cost", 1, 1e200, &stratum->shaft_cost);
    content_update_text(content, node, "twist_name", NAME_LIMIT, &stratum->twist_name);
    content_update_text(content, node, "twist_text", LINE_LIMIT, &stratum->twist_text);
    content_read_effects(content, node_key(node, "twist"), &stratum->twist);
    content_update_picture(content, node, "texture", (PictureKind){"art/rock.txt", "# ", "\n"},
                           &stratum->texture);
    content_update_world(content, node, &stratum->world);
    content_update_colour(node, "rock_colour", &stratum->rock_colour);
    content_update_colour(node, "accent_colour", &stratum->accent_colour);
}

void content_read_strata(Content *content, Node root) {
    static const char *const KEYS[] = {"metres",      "chances",       "shaft_ore", "shaft_cost",
                                       "twist_name",  "twist_text",    "twist",     "texture",
                                       "rock_colour", "accent_colour", "world"};
    content_read_file(content, root, "strata", ROW_READER(CONTENT_STRATUM, KEYS, 4, read_stratum));
}

static void read_upgrade(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    UpgradeInfo *upgrade = row;
    content_update_number(node, "price", LEAST_PRICE, AMOUNT_MAX, &upgrade->price);
    content_read_condition(content, node_key(node, "needs"), CONDITION_STEADY, &upgrade->needs);
    content_read_effects(content, node_key(node, "effects"), &upgrade->effects);
}

/* By insertion, which keeps equal prices in their order. */
static void sort_upgrades(Content *content) {
    for (int i = 1; i < content->upgrade_count; i++) {
        const UpgradeInfo upgrade = content->upgrades[i];
        int place = i;
        for (; place > 0 && content->upgrades[place - 1].price > upgrade.price; place--) {
            content->upgrades[place] = content->upgrades[place - 1];
        }
        content->upgrades[place] = upgrade;
    }
}

void content_read_upgrades(Content *content, Node root) {
    static const char *const KEYS[] = {"price", "effects", "needs"};
    content_read_file(content, root, "upgrades", ROW_READER(CONTENT_UPGRADE, KEYS, 2, read_upgrade));
    sort_upgrades(content);
}

static void read_achievement(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    content_read_condition(content, node_key(node, "goal"), CONDITION_ANY, &((AchievementInfo *)row)->goal);
}

void content_read_achievements(Content *content, Node root) {
    static const char *const KEYS[] = {"goal"};
    content_read_file(content, root, "achievements",
                      ROW_READER(CONTENT_ACHIEVEMENT, KEYS, 1, read_achievement));
}

static void read_rival(Content *content, Node node, PerkInfo *perk) {
    const int rival = content_read_reference(content, node, CONTENT_PERK);
    const int own = (int)(perk - content->perks);
    if (rival >= own || (content->perks[rival].rival != NONE && content->perks[rival].rival != own) ||
        (perk->rival != NONE && perk->rival != rival)) {
        node_fail(node, "must be an earlier perk, and neither may be in another pair");
        return;
    }
    perk->rival = rival;
    content->perks[rival].rival = own;
}

static void read_perk(Content *content, Node node, void *row, bool is_new) {
    PerkInfo *perk = row;
    const Node parent = node_key(node, "parent");
    perk->parent = is_new ? NONE : perk->parent;
    perk->rival = is_new ? NONE : perk->rival;
    if (node_present(node_key(node, "instead_of"))) {
        read_rival(content, node_key(node, "instead_of"), perk);
    }
    if (node_present(parent)) {
        perk->parent = content_read_reference(content, parent, CONTENT_PERK);
        if (perk->parent >= perk - content->perks) {
            node_fail(parent, "must be an earlier perk");
        }
    }
    if (is_new) {
        perk->branch = perk->parent != NONE && node_ok(node) ? content->perks[perk->parent].branch : "Other";
    }
    content_update_text(content, node, "branch", NAME_LIMIT, &perk->branch);
    content_update_number(node, "price", 1, AMOUNT_MAX, &perk->price);
    content_read_effects(content, node_key(node, "effects"), &perk->effects);
}

void content_read_perks(Content *content, Node root) {
    static const char *const KEYS[] = {"price", "effects", "parent", "branch", "instead_of"};
    content_read_file(content, root, "perks", ROW_READER(CONTENT_PERK, KEYS, 2, read_perk));
}

static void read_glint(Content *content, Node node, void *row, bool is_new) {
    GlintInfo *glint = row;
    glint->seconds = is_new ? 30 : glint->seconds;
    content_update_number(node, "weight", 0, 1e6, &glint->weight);
    content_read_condition(content, node_key(node, "needs"), CONDITION_ANY, &glint->needs);
    content_update_int(node, "seconds", 1, 86400, &glint->seconds);
    content_read_effects(content, node_key(node, "effects"), &glint->effects);
    content_update_int(node, "tokens", 0, MAX_TOKENS, &glint->tokens);
    content_update_bool(node, "mod", &glint->mod);
    content_update_bool(node, "from_meter", &glint->from_meter);
    for (int i = 0; i < glint->effects.count; i++) {
        const Target target = glint->effects.rows[i].target;
        if (target != TARGET_RIG_OUTPUT && target != TARGET_ORE_CHANCE &&
            (target < TARGET_OUTPUT || target > TARGET_MILESTONE_LEAD)) {
            node_fail(node_at(node_key(node, "effects"), i), "a timed effect can only change what is mined");
        }
    }
}

void content_read_glints(Content *content, Node root) {
    static const char *const KEYS[] = {"weight", "needs", "seconds",   "effects",
                                       "tokens", "mod",   "from_meter"};
    content_read_file(content, root, "glints", ROW_READER(CONTENT_GLINT, KEYS, 1, read_glint));
}

static void read_feature(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    FeatureInfo *feature = row;
    if (strcmp(feature->entry.id, FEATURE_IDS[feature - content->features]) != 0) {
        node_fail(node_key(node, "id"), "expected '%s'", FEATURE_IDS[feature - content->features]);
    }
    content_read_condition(content, node_key(node, "needs"), CONDITION_ANY, &feature->needs);
}

void content_read_features(Content *content, Node root) {
    static const char *const KEYS[] = {"needs"};
    content_read_file(content, root, "features", ROW_READER(CONTENT_FEATURE, KEYS, 1, read_feature));
}

void content_read_tuning(Content *content, Node root) {
    static const char *const KEYS[] = {"about",         "renown_unit",    "renown_root",    "renown_bonus",
                                       "endless_yield", "endless_cost",   "endless_growth", "ending",
                                       "haul_root",     "settlers_factor"};
    Tuning *tuning = &content->tuning;
    content_known_keys(root, KEYS, COUNT_OF(KEYS));
    content_update_number(root, "renown_unit", 1, 1e100, &tuning->renown_unit);
    content_update_number(root, "renown_root", 1.5, 20, &tuning->renown_root);
    content_update_number(root, "renown_bonus", 1e-6, 100, &tuning->renown_bonus);
    content_update_number(root, "haul_root", 1, 100, &tuning->haul_root);
    content_update_number(root, "settlers_factor", 1, 100, &tuning->settlers_factor);
    content_update_number(root, "endless_yield", 1, 1000, &tuning->endless_yield);
    content_update_number(root, "endless_cost", 1.1, 1e6, &tuning->endless_cost);
    content_update_number(root, "endless_growth", 1, 10, &tuning->endless_growth);
    content_read_centre(content, node_key(root, "ending"), &content->worlds[EARTH]);
}
