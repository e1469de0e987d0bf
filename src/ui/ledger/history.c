#include "ui/pages.h"

#include "game/model/depth.h"
#include "game/model/queries.h"
#include "ui/widgets/list_page.h"

static void draw_records(Ui *ui, Rect area) {
    static const struct {
        const char *name;
        Tally tally;
    } ROWS[] = {
        {"Swings by hand", TALLY_CLICKS}, {"Glints taken", TALLY_GLINTS},
        {"Spins", TALLY_SPINS},           {"Longest losing run", TALLY_LONGEST_LOSS},
        {"Claims sold", TALLY_CLAIMS},    {"Worlds left", TALLY_WORLDS_LEFT},
        {"Recruits", TALLY_RECRUITS},     {"Mods found", TALLY_MODS_FOUND},
        {"Ranks climbed", TALLY_RANKS},
    };
    Canvas *canvas = &ui->canvas;
    const GameState *state = &ui->game->state;
    draw_fact(canvas, &area, "Since the start", INK_TEXT, "%s",
              format_duration((double)state->clock / TICKS_PER_SECOND).text);
    draw_fact(canvas, &area, "Left running", INK_TEXT, "%s",
              format_duration(state->tallies[TALLY_TICKS] / TICKS_PER_SECOND).text);
    draw_fact(canvas, &area, "Earned", INK_MONEY, "%s", ui_money_owned(ui, lifetime_earnings(ui->game)).text);
    if (state->tallies[TALLY_WORLDS_LEFT] > 0) {
        draw_fact(canvas, &area, "In this world", INK_MONEY, "%s",
                  ui_money_owned(ui, state->tallies[TALLY_EARNED]).text);
    }
    if (lifetime_renown(ui->game) > 0) {
        draw_fact(canvas, &area, "Renown earned", INK_RENOWN, "%s",
                  ui_amount_owned(ui, lifetime_renown(ui->game)).text);
    }
    draw_fact(canvas, &area, "Deepest here", INK_INFO, "%s",
              ui_depth(depth_metres(ui->game, int_max(1, (int)state->tallies[TALLY_BEST_DEPTH]))).text);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        if (state->tallies[ROWS[i].tally] > 0) {
            draw_fact(canvas, &area, ROWS[i].name, INK_TEXT, "%s",
                      ui_amount_owned(ui, state->tallies[ROWS[i].tally]).text);
        }
    }
}

enum { TIME_WIDTH = 6, EARNED_WIDTH = 9, RENOWN_WIDTH = 8 };

/* Draws the claims, newest first and under their worlds, from row `first` on. Returns how many rows there
 * are. */
static int draw_claims(Ui *ui, Rect area, int first) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    int y = -first;
    for (int past = game->state.past_claim_count - 1, world = NONE; past >= 0; past--) {
        const PastClaim *claim = &game->state.history[past];
        if (claim->world != world && game->state.tallies[TALLY_WORLDS_LEFT] > 0) {
            world = claim->world;
            Rect heading = rect_row(area, y++);
            draw_rule(canvas, &heading, game->content->worlds[world].entry.name);
        }
        Rect line = rect_row(area, y++);
        draw_column(canvas, &line, RENOWN_WIDTH, INK_RENOWN, ui_amount_owned(ui, claim->renown).text);
        draw_column(canvas, &line, EARNED_WIDTH, INK_MONEY, ui_money_owned(ui, claim->earned).text);
        draw_column(canvas, &line, TIME_WIDTH, INK_DIM, format_duration_short(claim->seconds).text);
        draw_opening(canvas, line, INK_TEXT,
                     place_name(game->content, (Place){claim->world, claim->depth}).text);
    }
    return first + y;
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, 0);
    if (!ui->compact) {
        draw_records(ui, draw_detail(ui, &page, "All time"));
    }
    if (ui->game->state.past_claim_count == 0) {
        draw_empty(canvas, page.list, "This is your first claim", "Those that you sell will be listed here.");
        return;
    }
    draw_fact(canvas, &page.list, "newest first", INK_DIM, "took%*s%*s", EARNED_WIDTH, "earned", RENOWN_WIDTH,
              "renown");
    List *list = ui_state(ui, &HISTORY_PAGE);
    list_scroll(canvas, list, page.list, draw_claims(ui, (Rect){0}, 0));
    draw_claims(ui, page.list, list->first);
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Scroll")};

const View HISTORY_PAGE = {
    .name = "History",
    .about = "Your latest claims, each named by its depth, and your figures in every world.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 20,
};
