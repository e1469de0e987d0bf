#include "game/words/hard_claims.h"

#include "game/words/describe.h"

Text hard_claim_goal_words(const HardClaimInfo *claim) {
    Text words = set_board_haul_words(&claim->board);
    text_append(words.text, sizeof words.text, "%s%s.", claim->board.demand != DEMAND_NOTHING ? ", " : "",
                demand_words(claim->board.demand));
    return words;
}

Text describe_hard_claim_reward(const Game *game, const HardClaimInfo *claim) {
    Text text = describe_effects(game, claim->reward);
    text_add(&text, "%s", claim->reward.count > 0 ? ". " : "");
    if (claim->prize != NONE) {
        text_add(&text, "%s, in every world: %s", kit_piece(&game->rates.kit, claim->prize)->entry.name,
                 piece_sentence(&game->rates.kit, claim->prize).text);
    }
    return text;
}
