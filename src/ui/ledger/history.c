#include "ui/pages.h"

#include "game/model/depth.h"
#include "game/model/queries.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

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

/* The quickest, under any number of laws; 0 for none. */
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

typedef enum { ROW_CLAIM, ROW_WORLD_OF_CLAIMS, ROW_RECORDS_HEADING, ROW_RECORD, ROW_KIND_COUNT } RowKind;

typedef struct {
    RowKind kind;
    int index; /* of a past claim, or of a world for its record */
} Row;

enum { MOST_ROWS = 2 * MAX_PAST_CLAIMS + 1 + MAX_WORLDS };
_Static_assert((int)MOST_ROWS <= (int)LISTING_CAPACITY, "every row can be listed");

/* The claims, newest first and under their worlds. The compact view has no other place for the records. */
static int list_rows(const Ui *ui, Row *rows) {
    const GameState *state = &ui->game->state;
    const bool travelled = has_travelled(ui->game);
    int count = 0;
    for (int claim = state->past_claim_count - 1, world = NONE; claim >= 0; claim--) {
        if (travelled && state->history[claim].world != world) {
            world = state->history[claim].world;
            rows[count++] = (Row){ROW_WORLD_OF_CLAIMS, claim};
        }
        rows[count++] = (Row){ROW_CLAIM, claim};
    }
    if (travelled && ui->compact) {
        rows[count++] = (Row){ROW_RECORDS_HEADING, 0};
        for (int world = 0; world < ui->game->content->world_count; world++) {
            rows[count++] = (Row){ROW_RECORD, world};
        }
    }
    return count;
}

/* It stays the same as more claims are sold. */
static int row_id(const GameState *state, Row row) {
    const bool of_claim = row.kind == ROW_CLAIM || row.kind == ROW_WORLD_OF_CLAIMS;
    const int forgotten = (int)fmod(state->tallies[TALLY_CLAIMS], 1e8) - state->past_claim_count;
    return (row.index + (of_claim ? forgotten : 0)) * ROW_KIND_COUNT + (int)row.kind;
}

static void draw_row(Ui *ui, Rect line, Row row) {
    const PastClaim *claims = ui->game->state.history;
    switch (row.kind) {
    case ROW_CLAIM:
        draw_past_claim(ui, line, &claims[row.index]);
        break;
    case ROW_WORLD_OF_CLAIMS:
        draw_rule(&ui->canvas, &line, ui->game->content->worlds[claims[row.index].world].entry.name);
        break;
    case ROW_RECORDS_HEADING:
        draw_rule(&ui->canvas, &line, "Deepest, and quickest to the centre");
        break;
    case ROW_RECORD:
        draw_world_record(ui, line, row.index);
        break;
    case ROW_KIND_COUNT:
        break;
    }
}

static void draw_world_records(Ui *ui, Rect area) {
    draw_row(ui, rect_cut_top(&area, 1), (Row){ROW_RECORDS_HEADING, 0});
    for (int world = 0; world < ui->game->content->world_count; world++) {
        draw_world_record(ui, rect_row(area, world), world);
    }
}

static void draw_claims(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const GameState *state = &ui->game->state;
    Split split = draw_split(canvas, body, ui->compact, "");
    if (ui->compact) {
        split.list.height += split.side.height;
    } else {
        draw_records(ui, draw_detail(canvas, &split, "All time"));
        if (has_travelled(ui->game)) {
            draw_world_records(ui, rect_cut_bottom(&split.list, ui->game->content->world_count + 1));
        }
    }
    if (state->past_claim_count == 0) {
        draw_empty(canvas, split.list, "This is your first claim",
                   "Those that you sell will be listed here.");
        return;
    }
    Rect headings = rect_cut_top(&split.list, 1);
    if (!ui->compact) {
        draw_column(canvas, &headings, RENOWN_WIDTH, INK_DIM, "renown");
    }
    draw_column(canvas, &headings, EARNED_WIDTH, INK_DIM, "earned");
    draw_column(canvas, &headings, TIME_WIDTH, INK_DIM, "took");
    draw_text(canvas, headings, INK_DIM, "claim, newest first");
    Listing *listing = ui_state(ui, &HISTORY_PAGE);
    Row rows[MOST_ROWS];
    int ids[MOST_ROWS];
    const int count = list_rows(ui, rows);
    for (int i = 0; i < count; i++) {
        ids[i] = row_id(state, rows[i]);
    }
    listing_fill(listing, ids, count);
    for (ListRow row = list_begin(canvas, &listing->list, split.list, count, 1, K_NONE); list_next(&row);) {
        draw_row(ui, row.rect, rows[row.index]);
    }
}

static const Action CLAIMS_ACTIONS[] = {CHOOSE_ACTION("Choose a claim")};

const View HISTORY_PAGE = {
    .name = "History",
    .about = "Your latest claims, and your figures over all of them, in every world. A plain claim is named "
             "by its depth, "
             "and a hard one is marked ✓ if won and × if given up.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(CLAIMS_ACTIONS),
    .draw = draw_claims,
    .has_compact_form = true,
    .most_rows = 20,
};
