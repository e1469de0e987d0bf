#include "ui/pages.h"

#include "game/model/depth.h"
#include "game/model/queries.h"
#include "ui/widgets/list_page.h"

static bool has_travelled(const Game *game) {
    return game->state.tallies[TALLY_WORLDS_LEFT] > 0;
}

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
    if (has_travelled(ui->game)) {
        draw_fact(canvas, &area, "In this world", INK_MONEY, "%s",
                  ui_money_owned(ui, state->tallies[TALLY_EARNED]).text);
    }
    if (lifetime_renown(ui->game) > 0) {
        draw_fact(canvas, &area, "Renown earned", INK_RENOWN, "%s",
                  ui_amount_owned(ui, lifetime_renown(ui->game)).text);
    }
    if (!has_travelled(ui->game)) {
        draw_fact(canvas, &area, "Deepest", INK_INFO, "%s",
                  ui_depth(depth_metres(ui->game, int_max(1, (int)state->tallies[TALLY_BEST_DEPTH]))).text);
    }
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        if (state->tallies[ROWS[i].tally] > 0) {
            draw_fact(canvas, &area, ROWS[i].name, INK_TEXT, "%s",
                      ui_amount_owned(ui, state->tallies[ROWS[i].tally]).text);
        }
    }
}

enum { TIME_WIDTH = 6, EARNED_WIDTH = 9, RENOWN_WIDTH = 8 };

static void draw_past_claim(Ui *ui, Rect line, const PastClaim *claim) {
    Canvas *canvas = &ui->canvas;
    const Content *content = ui->game->content;
    if (!ui->compact) {
        draw_column(canvas, &line, RENOWN_WIDTH, INK_RENOWN, ui_amount_owned(ui, claim->renown).text);
    }
    draw_column(canvas, &line, EARNED_WIDTH, INK_MONEY, ui_money_owned(ui, claim->earned).text);
    draw_column(canvas, &line, TIME_WIDTH, INK_DIM, format_duration_short(claim->seconds).text);
    draw_text(canvas, line, INK_TEXT, "%s", place_name(content, (Place){claim->world, claim->depth}).text);
}

/* Returns the quickest time to the centre under any number of laws, or 0. */
static double best_seconds(const WorldRecord *record) {
    double best = 0;
    for (int laws = 0; laws <= MAX_LAWS; laws++) {
        const double seconds = record->best_seconds[laws];
        best = seconds > 0 && (best == 0 || seconds < best) ? seconds : best;
    }
    return best;
}

static void draw_world_record(Ui *ui, Rect line, int world) {
    enum { NAME_WIDTH = 11 };
    Canvas *canvas = &ui->canvas;
    const Content *content = ui->game->content;
    const WorldRecord *record = &ui->game->state.travels.records[world];
    const bool visited = record->best_depth > 0;
    const double best = best_seconds(record);
    draw_text(canvas, rect_cut_left(&line, NAME_WIDTH), visited ? INK_INFO : INK_FAINT, "%s",
              content->worlds[world].entry.name);
    if (best > 0) {
        draw_column(canvas, &line, TIME_WIDTH, INK_STRONG, format_duration_short(best).text);
    }
    draw_opening(canvas, line, visited ? INK_TEXT : INK_FAINT,
                 visited ? place_name(content, (Place){world, record->best_depth}).text : "not visited");
}

typedef struct {
    enum { ROW_RECORDS_HEADING, ROW_RECORD, ROW_COLUMNS, ROW_WORLD, ROW_CLAIM } kind;
    int index; /* of a world or a past claim */
} Row;

/* Lists each world's record, and then the claims, newest first and under their worlds. */
static int list_rows(const Game *game, Row *rows) {
    int count = 0;
    if (has_travelled(game)) {
        rows[count++] = (Row){ROW_RECORDS_HEADING, 0};
        for (int world = 0; world < game->content->world_count; world++) {
            rows[count++] = (Row){ROW_RECORD, world};
        }
    }
    rows[count++] = (Row){ROW_COLUMNS, 0};
    for (int claim = game->state.past_claim_count - 1, world = NONE; claim >= 0; claim--) {
        if (has_travelled(game) && game->state.history[claim].world != world) {
            world = game->state.history[claim].world;
            rows[count++] = (Row){ROW_WORLD, world};
        }
        rows[count++] = (Row){ROW_CLAIM, claim};
    }
    return count;
}

static void draw_row(Ui *ui, Rect line, Row row) {
    switch (row.kind) {
    case ROW_RECORDS_HEADING:
        draw_rule(&ui->canvas, &line, "Deepest, and quickest to the centre");
        break;
    case ROW_RECORD:
        draw_world_record(ui, line, row.index);
        break;
    case ROW_COLUMNS:
        draw_text(&ui->canvas, line, INK_DIM, "claim, newest first");
        draw_right(&ui->canvas, line, INK_DIM, "took%*s%*s", EARNED_WIDTH, "earned",
                   ui->compact ? 0 : RENOWN_WIDTH, ui->compact ? "" : "renown");
        break;
    case ROW_WORLD:
        draw_rule(&ui->canvas, &line, ui->game->content->worlds[row.index].entry.name);
        break;
    case ROW_CLAIM:
        draw_past_claim(ui, line, &ui->game->state.history[row.index]);
        break;
    }
}

static void draw_claims(Ui *ui, Rect body) {
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, 0);
    if (!ui->compact) {
        draw_records(ui, draw_detail(ui, &page, "All time"));
    }
    if (ui->game->state.past_claim_count == 0) {
        draw_empty(&ui->canvas, page.list, "This is your first claim",
                   "Those that you sell will be listed here.");
        return;
    }
    Row rows[2 * MAX_PAST_CLAIMS + MAX_WORLDS + 2];
    const int count = list_rows(ui->game, rows);
    List *list = ui_state(ui, &HISTORY_PAGE);
    list_scroll(&ui->canvas, list, page.list, count);
    for (int i = list->first; i < count && page.list.height > 0; i++) {
        draw_row(ui, rect_cut_top(&page.list, 1), rows[i]);
    }
}

static const Action CLAIMS_ACTIONS[] = {CHOOSE_ACTION("Scroll")};

const View HISTORY_PAGE = {
    .name = "History",
    .about = "Your latest claims, each named by its depth, and your figures in every world.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(CLAIMS_ACTIONS),
    .draw = draw_claims,
    .most_rows = 20,
};
