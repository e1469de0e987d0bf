#include "game/systems/galleries.h"

#include "galleries/run.h"
#include "galleries/search.h"
#include "game/model/laws.h"
#include "game/rates/haul.h"
#include "game/rates/rates.h"
#include "game/systems/foremen.h"

#include <math.h>
#include <string.h>

/* He leaves a new piece to the player for a while. Where they build the board, he waits for longer than a
 * night, so that what the piece can do is theirs to find. */
static const double FOREMAN_PATIENCE_SECONDS = 180;
static const double PATIENCE_WITH_BUILDER_SECONDS = 20 * 3600;
static const double HAND_OVER_SECONDS = 600;

/* More pieces do not put him off again, or in a long absence he would never begin. */
static void keep_foreman_off(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    if (game->state.features[FEATURE_GALLERIES] && galleries->foreman_waits_until <= game->state.clock) {
        galleries->foreman_waits_until = game_clock_in(
            game, galleries->player_builds ? PATIENCE_WITH_BUILDER_SECONDS : FOREMAN_PATIENCE_SECONDS);
    }
}

static Verdict check_lay_out(const Game *game, Command command) {
    return verdict_unless(command.detail != NULL ? layout_fault(command.detail, &game->rates.kit)
                                                 : "There is no such layout.");
}

static void lay_out(Game *game, Command command) {
    GalleriesState *galleries = &game->state.galleries;
    const BoardLayout layout = *(const BoardLayout *)command.detail;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const BitSet changes = layout_changes(&galleries->layout, &layout, layer);
        FOR_EACH_IN_SET (berth, changes) {
            galleries->by_hand[layer][berth] = layout.at[layer][berth] != NO_PIECE;
        }
    }
    galleries->layout = layout;
    galleries->player_builds = true;
    galleries->foreman_done_with = galleries->foreman_waits_until = 0;
    keep_foreman_off(game);
    game_refresh(game);
}

static Verdict check_keep(const Game *game, Command command) {
    (void)game;
    return verdict_require(command.subject >= 0 && command.subject < KEPT_LAYOUTS, "There is no such place.");
}

static void keep_layout(Game *game, Command command) {
    game->state.galleries.kept[command.subject] = game->state.galleries.layout;
}

/* He takes a builder's board over only after the visit, so that asking him is no way to finish a thought. */
static void ask_foreman(Game *game, Command command) {
    (void)command;
    GalleriesState *galleries = &game->state.galleries;
    memset(galleries->by_hand, 0, sizeof galleries->by_hand);
    galleries->foreman_waits_until = galleries->player_builds ? game_clock_in(game, HAND_OVER_SECONDS) : 0;
    game->state.foreman_on[FOREMAN_BOARD] = true;
    galleries->foreman_done_with = 0;
}

/* Infinity where he rests, or has found nothing to do. */
static double foreman_wait(const Game *game) {
    return foreman_is_working(game, FOREMAN_BOARD) &&
                   game->state.galleries.foreman_done_with != game->rates.kit_fingerprint
               ? fmax(0, game_seconds_until(game, game->state.galleries.foreman_waits_until))
               : INFINITY;
}

static void find_placed_by_hand(const GalleriesState *galleries, BitSet fixed[LAYER_COUNT]) {
    fixed[LAYER_PIECE] = fixed[LAYER_FITTING] = 0;
    for (int i = 0; i < LAYER_COUNT * MAX_BERTHS; i++) {
        fixed[i / MAX_BERTHS] |= (BitSet)galleries->by_hand[i / MAX_BERTHS][i % MAX_BERTHS] << i % MAX_BERTHS;
    }
}

/* One move a second, so that the player can watch, and so that no second is slow. */
static void work_foreman(Game *game, double seconds) {
    (void)seconds;
    GalleriesState *galleries = &game->state.galleries;
    if (foreman_wait(game) > 0) {
        return;
    }
    BitSet fixed[LAYER_COUNT];
    find_placed_by_hand(galleries, fixed);
    if (foreman_move(&game->rates.kit, &galleries->layout, fixed)) {
        galleries->player_builds = false;
        game_refresh(game);
    } else {
        galleries->foreman_done_with = game->rates.kit_fingerprint;
    }
}

/* What led nowhere would lead into the new gallery, and might spoil a route. So it is taken up first. */
static void take_up_dead_ends(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    const Kit *kit = &game->rates.kit;
    for (int column = 0; column < kit->stage.columns; column++) {
        const int berth = berth_at(kit->stage.galleries - 1, column);
        for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
            int *piece = &galleries->layout.at[layer][berth];
            if (*piece != NO_PIECE && form_sends_down(kit_form(kit, *piece))) {
                *piece = NO_PIECE;
                galleries->by_hand[layer][berth] = false;
            }
        }
    }
}

static bool grow(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    const int depth = (int)game->state.tallies[TALLY_BEST_DEPTH];
    if (depth <= galleries->depth) {
        return false;
    }
    const BoardStage before = game->rates.kit.stage;
    const BoardStage *after = catalogue_stage(game->rates.kit.catalogue, depth);
    if (after->galleries > before.galleries) {
        take_up_dead_ends(game);
    }
    if (after->galleries > before.galleries || after->columns > before.columns) {
        event_emit(game, EVENT_BOARD_GREW, after->galleries, after->columns);
    }
    if (game->rates.kit.laws.home != LAW_NONE && galleries->depth < TURN_DEPTH && depth >= TURN_DEPTH) {
        event_emit(game, EVENT_LAW, LAW_NEWS_TURN, 0);
    }
    galleries->depth = depth;
    return true;
}

static bool grant_pieces(Game *game) {
    const Catalogue *catalogue = game->rates.kit.catalogue;
    GameState *state = &game->state;
    bool any = false;
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        const PieceInfo *info = &catalogue->pieces[piece];
        const int due = info->source == SOURCE_PRIZE     ? state->hard_claims_done[info->giver]
                        : info->source == SOURCE_RECRUIT ? state->crew.members[info->giver].joined
                        : info->source == SOURCE_RIG     ? piece_granted(info, state->rigs[info->giver])
                                                         : piece_granted(info, state->galleries.depth);
        if (due > state->galleries.granted[piece]) {
            state->galleries.granted[piece] = due;
            if (state->features[FEATURE_GALLERIES]) {
                event_emit(game, EVENT_PIECE_CAME, piece, due);
            }
            any = true;
        }
    }
    return any;
}

bool galleries_are_hungry(const Game *game) {
    const Kit *kit = &game->rates.kit;
    const int gullet = laws_gullet(&kit->laws);
    return gullet >= 0 && set_has(kit_berths(kit), gullet) && kit->laws.meals < game->state.galleries.marks;
}

static Verdict check_feed(const Game *game, Command command) {
    (void)command;
    return verdict_unless(galleries_are_hungry(game)
                              ? layout_meal_fault(&game->state.galleries.layout, &game->rates.kit)
                              : "The gullet is not hungry: meals come with sales.");
}

static void feed(Game *game, Command command) {
    (void)command;
    GalleriesState *galleries = &game->state.galleries;
    Kit kit = game->rates.kit;
    galleries->by_hand[LAYER_PIECE][laws_gullet(&kit.laws)] = false;
    layout_feed_gullet(&galleries->layout, &kit);
    galleries->swallowed[galleries->meals] = kit.laws.swallowed[galleries->meals];
    galleries->meals++;
    event_emit(game, EVENT_LAW, LAW_NEWS_MEAL, 0);
    keep_foreman_off(game);
    game_refresh(game);
}

/* A meal waits for the player until the next mark. Then the foreman serves it, so that one who leaves the
 * board to him loses no meals. He uses only what he placed, and only where the haul does not fall. */
static void serve_late_meal(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    Kit fed = game->rates.kit;
    BoardLayout filled = galleries->layout;
    gullet_fill(&fed, &filled);
    if (layout_meal_fault(&filled, &fed) != NULL) {
        return;
    }
    BoardLayout after = filled;
    layout_feed_gullet(&after, &fed);
    BitSet fixed[LAYER_COUNT];
    find_placed_by_hand(galleries, fixed);
    for (int moves = 0; moves < 2; moves++) {
        foreman_move(&fed, &after, fixed);
    }
    if ((layout_changes(&galleries->layout, &after, LAYER_PIECE) & fixed[LAYER_PIECE]) == 0 &&
        !set_has(fixed[LAYER_PIECE], laws_gullet(&game->rates.kit.laws)) &&
        board_run(&fed, &after, NULL) >= game->rates.haul) {
        galleries->layout = filled;
        feed(game, (Command){0});
        galleries->layout = after;
    }
}

/* The marks are of renown, so that no number of small sales passes more of them. */
static bool pass_marks(Game *game) {
    const BoardLaw law = game->rates.kit.laws.home;
    const int marks = law_has_marks(law) ? conditions_held(game, &game->content->marks) : 0;
    if (marks <= game->state.galleries.marks) {
        return false;
    }
    if (galleries_are_hungry(game) && foreman_is_working(game, FOREMAN_BOARD)) {
        serve_late_meal(game);
    }
    game->state.galleries.marks = marks;
    event_emit(game, EVENT_LAW, law == LAW_LINES ? LAW_NEWS_LINE : LAW_NEWS_HUNGER, 0);
    return true;
}

static void catch_up(Game *game) {
    const bool passed = pass_marks(game);
    const bool grew = grow(game);
    if (grant_pieces(game) || grew || passed) {
        keep_foreman_off(game);
        game_refresh(game);
    }
}

static void mend_layout(BoardLayout *layout, const Game *game) {
    Kit kit;
    kit_derive(game, &kit);
    layout_trim(layout, &kit);
}

/* Changed content may have taken pieces or ground away. */
static bool galleries_after_load(Game *game, Error *error) {
    (void)error;
    GalleriesState *galleries = &game->state.galleries;
    for (int *piece = galleries->swallowed; piece < galleries->swallowed + galleries->meals; piece++) {
        *piece = *piece != NO_PIECE && game->content->catalogue.pieces[*piece].layer == LAYER_PIECE
                     ? *piece
                     : NO_PIECE;
    }
    mend_layout(&galleries->layout, game);
    for (int i = 0; i < KEPT_LAYOUTS; i++) {
        mend_layout(&galleries->kept[i], game);
    }
    return true;
}

const System GALLERIES_SYSTEM = {
    .commands = {{COMMAND_LAY_OUT, check_lay_out, lay_out},
                 {COMMAND_KEEP_LAYOUT, check_keep, keep_layout},
                 {COMMAND_FEED_GULLET, check_feed, feed},
                 {COMMAND_ASK_FOREMAN, NULL, ask_foreman}},
    .feature = FEATURE_GALLERIES,
    .closed = "There is nothing to arrange yet.",
    .pass_seconds = work_foreman,
    .next_change = foreman_wait,
    .after_load = galleries_after_load,
    .catch_up = catch_up,
};
