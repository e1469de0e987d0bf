/* The table of content files, and the readers of those that need only a few lines. */
#include "io/content_reader.h"

#include "base/amount.h"
#include "game/model/state.h"

#include <string.h>

static const double LEAST_PRICE = 1e-6;

static void read_ore(Content *content, Node node, void *row) {
    OreInfo *ore = row;
    const Node like = node_key(node, "like");
    ore->like = node_present(like) ? content_read_set(content, like, CONTENT_ORE) : ore->like;
    content_update_number(node, "price", LEAST_PRICE, 1e100, &ore->price);
    content_update_colour(node, "colour", &ore->colour);
}

static void read_rig(Content *content, Node node, void *row) {
    RigInfo *rig = row;
    rig->plural = rig->plural != NULL ? rig->plural : rig->entry.name;
    content_update_number(node, "price", LEAST_PRICE, AMOUNT_MAX, &rig->price);
    content_update_number(node, "swings", LEAST_PRICE, 1e100, &rig->swings);
    content_update_text(content, node, "plural", NAME_LIMIT, &rig->plural);
}

static void read_upgrade(Content *content, Node node, void *row) {
    UpgradeInfo *upgrade = row;
    content_update_number(node, "price", LEAST_PRICE, AMOUNT_MAX, &upgrade->price);
    content_update_condition(content, node_key(node, "needs"), CONDITION_STEADY, &upgrade->needs);
    content_update_effects(content, node, "effects", &upgrade->effects);
}

/* By insertion, which keeps equal prices in their order. */
static void sort_upgrades(Content *content, Node root) {
    (void)root;
    for (int i = 1; i < content->upgrade_count; i++) {
        const UpgradeInfo upgrade = content->upgrades[i];
        int place = i;
        for (; place > 0 && content->upgrades[place - 1].price > upgrade.price; place--) {
            content->upgrades[place] = content->upgrades[place - 1];
        }
        content->upgrades[place] = upgrade;
    }
}

static void read_achievement(Content *content, Node node, void *row) {
    content_update_condition(content, node_key(node, "goal"), CONDITION_ANY, &((AchievementInfo *)row)->goal);
}

static void read_rival(Content *content, Node node, PerkInfo *perk) {
    const int rival = content_read_reference(content, node, CONTENT_PERK);
    const int own = (int)(perk - content->perks);
    if (rival >= own || (content->perks[rival].rival != NONE && content->perks[rival].rival != own) ||
        (perk->rival != NONE && perk->rival != rival)) {
        node_fail(node, "must be an earlier perk, and neither may be in another pair");
    }
    perk->rival = rival;
    content->perks[rival].rival = own;
}

static void read_perk(Content *content, Node node, void *row) {
    PerkInfo *perk = row;
    if (node_present(node_key(node, "instead_of"))) {
        read_rival(content, node_key(node, "instead_of"), perk);
    }
    content_update_reference(content, node, "parent", CONTENT_PERK, &perk->parent);
    if (perk->parent >= perk - content->perks) {
        node_fail(node_key(node, "parent"), "must be an earlier perk");
    }
    if (perk->branch == NULL) {
        perk->branch = perk->parent != NONE ? content->perks[perk->parent].branch : "Other";
    }
    content_update_text(content, node, "branch", NAME_LIMIT, &perk->branch);
    content_update_number(node, "price", 1, AMOUNT_MAX, &perk->price);
    content_update_effects(content, node, "effects", &perk->effects);
}

static void read_glint(Content *content, Node node, void *row) {
    GlintInfo *glint = row;
    content_update_number(node, "weight", 0, 1e6, &glint->weight);
    content_update_condition(content, node_key(node, "needs"), CONDITION_ANY, &glint->needs);
    content_update_int(node, "seconds", 1, 86400, &glint->seconds);
    content_update_effects(content, node, "effects", &glint->effects);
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

static void read_charter(Content *content, Node node, void *row) {
    CharterInfo *charter = row;
    charter->emblem =
        (Emblem)node_choice_or(node_key(node, "family"), EMBLEM_IDS, EMBLEM_COUNT, (int)charter->emblem);
    content_update_condition(content, node_key(node, "needs"), CONDITION_STEADY, &charter->needs);
    content_update_effects(content, node, "effects", &charter->effects);
    content_update_effects(content, node, "drawbacks", &charter->drawbacks);
}

static void read_letter(Content *content, Node node, void *row) {
    LetterInfo *letter = row;
    content_update_reference(content, node, "world", CONTENT_WORLD, &letter->world);
    content_update_condition(content, node_key(node, "needs"), CONDITION_ANY, &letter->needs);
}

static void read_right(Content *content, Node node, void *row) {
    RightInfo *right = row;
    content_update_int(node, "price", 1, 1000000, &right->price);
    content_update_effects(content, node, "effects", &right->effects);
}

static void read_feature(Content *content, Node node, void *row) {
    FeatureInfo *feature = row;
    if (strcmp(feature->entry.id, FEATURE_IDS[feature - content->features]) != 0) {
        node_fail(node_key(node, "id"), "expected '%s'", FEATURE_IDS[feature - content->features]);
    }
    content_update_condition(content, node_key(node, "needs"), CONDITION_ANY, &feature->needs);
}

static void read_last_ending(Content *content, Node root) {
    content_update_entry(content, node_key(root, "last_ending"), &content->last_ending);
}

static void read_tuning(Content *content, Node root) {
    Tuning *tuning = &content->tuning;
    content_update_number(root, "renown_unit", 1, 1e100, &tuning->renown_unit);
    content_update_number(root, "renown_root", 1.5, 20, &tuning->renown_root);
    content_update_number(root, "renown_bonus", 1e-6, 100, &tuning->renown_bonus);
    content_update_number(root, "haul_root", 1, 100, &tuning->haul_root);
    content_update_number(root, "settlers_factor", 1, 100, &tuning->settlers_factor);
    content_update_number(root, "endless_yield", 1, 1000, &tuning->endless_yield);
    content_update_number(root, "endless_cost", 1.1, 1e6, &tuning->endless_cost);
    content_update_number(root, "endless_growth", 1, 10, &tuning->endless_growth);
    content_update_centre(content, node_key(root, "ending"), &content->worlds[EARTH]);
}

static const OreInfo NEW_ORE = {.colour = 250};
static const StratumInfo NEW_STRATUM = {.texture = "soil", .rock_colour = 244, .accent_colour = 220};
static const PerkInfo NEW_PERK = {.parent = NONE, .rival = NONE};
static const GlintInfo NEW_GLINT = {.seconds = 30};
static const HardClaimInfo NEW_HARD_CLAIM = {.prize = NONE};
static const WorldInfo NEW_WORLD = {.law = {.entry = {"", "No law", ""}, .house_rule = NONE},
                                    .centre = {"", "The Centre", ""},
                                    .scenery = "earth",
                                    .sky_colour = 17,
                                    .ground_colour = 70};

/* A file may refer to the rows of those before it. */
const ContentFile CONTENT_FILES[] = {
    {"ores.json", .rows = {"ores", CONTENT_ORE, read_ore, {"price"}, &NEW_ORE}},
    {"rigs.json", .rows = {"rigs", CONTENT_RIG, read_rig, {"price", "swings"}, NULL}},
    {"worlds.json", {"worlds", CONTENT_WORLD, content_read_world, {NULL}, &NEW_WORLD}, read_last_ending},
    {"strata.json", .rows = {"strata",
                             CONTENT_STRATUM,
                             content_read_stratum,
                             {"metres", "chances", "shaft_ore", "shaft_cost"},
                             &NEW_STRATUM}},
    {"upgrades.json", {"upgrades", CONTENT_UPGRADE, read_upgrade, {"price", "effects"}, NULL}, sort_upgrades},
    {"achievements.json", .rows = {"achievements", CONTENT_ACHIEVEMENT, read_achievement, {"goal"}, NULL}},
    {"perks.json", .rows = {"perks", CONTENT_PERK, read_perk, {"price", "effects"}, &NEW_PERK}},
    {"glints.json", .rows = {"glints", CONTENT_GLINT, read_glint, {"weight"}, &NEW_GLINT}},
    {"charters.json", .rows = {"charters", CONTENT_CHARTER, read_charter, {"effects"}, NULL}},
    {"letters.json", .rows = {"letters", CONTENT_LETTER, read_letter, {NULL}, NULL}},
    {"rights.json", .rows = {"rights", CONTENT_RIGHT, read_right, {"price", "effects"}, NULL}},
    {"features.json", .rows = {"features", CONTENT_FEATURE, read_feature, {"needs"}, NULL}},
    {"tuning.json", .read = read_tuning},
    {"crew.json", .read = content_read_crew},
    {"dig.json", .read = content_read_dig},
    {"back_room.json", .read = content_read_night},
    {"pieces.json", .read = content_read_pieces},
    {"hard_claims.json",
     .rows = {"hard_claims", CONTENT_HARD_CLAIM, content_read_hard_claim, {"board"}, &NEW_HARD_CLAIM}},
};
