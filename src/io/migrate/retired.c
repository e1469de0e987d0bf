#include "io/migrate/retired.h"

#include "base/amount.h"
#include "game/model/queries.h"

#include <math.h>
#include <string.h>

typedef struct {
    ContentKind kind;
    const char *id;
    double price; /* in money for an upgrade, renown for a perk, and deeds for a right */
} RetiredRow;

static const RetiredRow RETIRED[] = {
    {CONTENT_PERK, "letters_of_credit", 350},
    {CONTENT_PERK, "friends_in_the_trade", 1400},
    {CONTENT_PERK, "generous_counting", 14},
    {CONTENT_PERK, "esprit_de_corps", 700},
    {CONTENT_PERK, "nose_for_the_new", 1600},
    {CONTENT_PERK, "bulk_buyer", 1600},
    {CONTENT_PERK, "the_rock_gives_way", 25000},
    {CONTENT_PERK, "weather_eye", 3},
    {CONTENT_PERK, "long_streaks", 45},
    {CONTENT_PERK, "high_roller", 260},
    {CONTENT_PERK, "thumb_on_the_meter", 1800},
    {CONTENT_PERK, "hall_of_fame", 9000},
    {CONTENT_PERK, "word_of_mouth", 25},
    {CONTENT_PERK, "quartermaster", 70},
    {CONTENT_PERK, "canteen", 320},
    {CONTENT_PERK, "one_of_the_family", 16000},
    {CONTENT_RIGHT, "fourth_vein", 6},
    {CONTENT_RIGHT, "round_numbers", 9},
    {CONTENT_RIGHT, "wholesale", 12},
    {CONTENT_RIGHT, "seniority", 14},
    {CONTENT_CHARTER, "menagerie", 0},
    {CONTENT_CHARTER, "closed_shop", 0},
    {CONTENT_CHARTER, "assembly_line", 0},
    {CONTENT_CHARTER, "co_operative", 0},
    {CONTENT_RIGHT, "timber_store", 4},
    {CONTENT_RIGHT, "second_partner", 4},
    {CONTENT_ACHIEVEMENT, "a_handshake", 0},
    {CONTENT_ACHIEVEMENT, "good_as_your_word", 0},
    {CONTENT_ACHIEVEMENT, "by_appointment", 0},
    {CONTENT_ACHIEVEMENT, "the_supply_chain", 0},
    {CONTENT_CHARTER, "company_town", 0},
    {CONTENT_FEATURE, "contracts", 0},
    {CONTENT_FEATURE, "curios", 0},
    {CONTENT_CHARTER, "antiquarys_permit", 0},
    {CONTENT_PERK, "poachers_coat", 600},
    {CONTENT_PERK, "curator", 600},
    {CONTENT_RIGHT, "heirloom", 6},
    {CONTENT_RIGHT, "poachers_lining", 7},
    {CONTENT_RIGHT, "family_silver", 10},
    {CONTENT_PERK, "contract_foreman", 20},
    {CONTENT_PERK, "good_name", 90},
    {CONTENT_PERK, "second_order_book", 150},
    {CONTENT_PERK, "hard_bargains", 150},
    {CONTENT_RIGHT, "standing_orders", 4},
    {CONTENT_UPGRADE, "notice_board", 6e12},
    {CONTENT_ACHIEVEMENT, "home_made", 0},
    {CONTENT_ACHIEVEMENT, "master_forger", 0},
    {CONTENT_ACHIEVEMENT, "letting_go", 0},
    {CONTENT_ACHIEVEMENT, "polished_to_a_fault", 0},
    {CONTENT_PERK, "kit_foreman", 100},
    {CONTENT_UPGRADE, "bellows", 2.2e17},
};

bool retired_row_exists(ContentKind kind, const char *id) {
    for (int i = 0; i < COUNT_OF(RETIRED); i++) {
        if (RETIRED[i].kind == kind && strcmp(RETIRED[i].id, id) == 0) {
            return true;
        }
    }
    return false;
}

/* A row that the player's own content still has is kept, and so is not paid for. */
static double paid_for(const Migration *migration, ContentKind kind, Node owned) {
    double sum = 0;
    for (int i = 0; i < COUNT_OF(RETIRED); i++) {
        const RetiredRow *row = &RETIRED[i];
        if (row->kind == kind && content_find(migration->game->content, kind, row->id) == NONE &&
            node_bool_or(node_key(owned, row->id), false)) {
            sum += row->price;
        }
    }
    return sum;
}

void retired_rows_refund(const Migration *migration) {
    GameState *state = &migration->game->state;
    const Node root = migration->root;
    const double money = paid_for(migration, CONTENT_UPGRADE, node_key(root, "upgrades"));
    const double renown =
        fmin(state->renown_spent, paid_for(migration, CONTENT_PERK, node_key(root, "perks")));
    const double deeds = paid_for(migration, CONTENT_RIGHT, node_key(node_key(root, "travels"), "rights"));
    amount_add(&state->money, money);
    state->renown_spent -= renown;
    state->travels.deeds += deeds;
    if (money > 0) {
        migration_tell(migration, "Upgrades that are gone: you have their price back, $%s.",
                       format_amount(money, game_notation(migration->game)).text);
    }
    if (renown > 0) {
        migration_tell(migration, "Perks that are gone: you have %.0f renown to spend again.", renown);
    }
    if (deeds > 0) {
        migration_tell(migration, "Rights that are gone: you have %.0f deeds to spend again.", deeds);
    }
}
