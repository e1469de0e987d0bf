#include "ui/screens/pages.h"

#include "game/model/depth.h"
#include "game/systems/story.h"
#include "ui/dialogs/story.h"
#include "ui/keys.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

static void draw_records(Ui *ui, Rect area) {
    static const struct {
        const char *name;
        Tally tally;
    } ROWS[] = {
        {"Swings by hand", TALLY_CLICKS},
        {"Glints taken", TALLY_GLINTS},
        {"Contracts filled", TALLY_CONTRACTS},
        {"Spins", TALLY_SPINS},
        {"Longest losing run", TALLY_LONGEST_LOSS},
        {"Claims sold", TALLY_CLAIMS},
        {"Renown earned", TALLY_RENOWN},
        {"Recruits", TALLY_RECRUITS},
        {"Mods found", TALLY_MODS_FOUND},
        {"Ranks climbed", TALLY_RANKS},
    };
    Canvas *canvas = &ui->canvas;
    const GameState *state = &ui->game->state;
    draw_fact(canvas, &area, "Since the start", INK_TEXT, "%s",
              format_duration((double)state->clock / TICKS_PER_SECOND).text);
    draw_fact(canvas, &area, "Left running", INK_TEXT, "%s",
              format_duration(state->tallies[TALLY_TICKS] / TICKS_PER_SECOND).text);
    draw_fact(canvas, &area, "Earned", INK_MONEY, "%s",
              ui_money_owned(ui, state->tallies[TALLY_EARNED]).text);
    draw_fact(canvas, &area, "Deepest", INK_INFO, "%s",
              ui_depth(depth_metres(ui->game, int_max(1, (int)state->tallies[TALLY_BEST_DEPTH]))).text);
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
    if (claim->hard_claim != NONE) {
        const HardClaimInfo *hard = &content->hard_claims[claim->hard_claim];
        const bool won = claim->depth >= hard->goal_depth;
        draw_text(canvas, line, won ? INK_GOOD : INK_WARN, "%s %s", won ? "✓" : "×", hard->entry.name);
    } else {
        draw_text(canvas, line, INK_TEXT, "%s",
                  place_name(content, (Place){claim->world, claim->depth}).text);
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
    int numbers[COUNT_OF(state->past_claims)];
    for (int i = 0; i < state->past_claim_count; i++) {
        numbers[i] = (int)fmod(state->tallies[TALLY_CLAIMS], 1e9) - i;
    }
    listing_fill(listing, numbers, state->past_claim_count);
    for (ListRow row = list_begin(canvas, &listing->list, split.list, state->past_claim_count, 1, K_NONE);
         list_next(&row);) {
        draw_past_claim(ui, row.rect, &state->past_claims[state->past_claim_count - 1 - row.index]);
    }
}

static void draw_story(Ui *ui, Rect body) {
    enum { PICTURE_ROWS = 6 };
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    List *list = ui_state(ui, &STORY_PAGE);
    const Split split = draw_split(canvas, body, ui->compact, "");
    Place pages[MAX_STORY_PAGES];
    const int count = story_pages(game, pages);
    for (ListRow row = list_begin(canvas, list, split.list, count, 1, K_ENTER); list_next(&row);) {
        Rect line = row.rect;
        draw_span_right(canvas, &line, INK_DIM, "%s",
                        ui_depth(place_metres(game->content, pages[row.index])).text);
        draw_text(canvas, line, INK_TEXT, "%s", story_page(game->content, pages[row.index])->name);
    }
    for (int page = count; page <= world_here(game)->stratum_count; page++) {
        draw_text(canvas, rect_row(split.list, page), INK_FAINT, "???");
    }
    const Entry *page = story_page(game->content, pages[list->chosen]);
    Rect area = draw_detail(canvas, &split, page->name);
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_button(canvas, &buttons, K_ENTER, "read", true);
    const int spare = area.height - paragraph_height(page->text, area.width) - 1;
    if (!ui->compact) {
        story_illustrate(ui,
                         rect_cut_top(&area, spare < 0 ? area.height - 1 : int_min(spare, PICTURE_ROWS + 1)),
                         pages[list->chosen]);
    }
    if (spare >= 0) {
        rect_cut_top(&area, 1);
        draw_paragraph(canvas, &area, INK_TEXT, "%s", page->text);
    }
}

static void read_page(Ui *ui, int key) {
    (void)key;
    Place pages[MAX_STORY_PAGES];
    const int count = story_pages(ui->game, pages);
    story_open(ui, pages[int_clamp(((List *)ui_state(ui, &STORY_PAGE))->chosen, 0, count - 1)]);
}

static const Action CLAIMS_ACTIONS[] = {CHOOSE_ACTION("Choose a claim")};

const View HISTORY_PAGE = {
    .name = "History",
    .about = "Your latest claims, and your figures over all of them. A plain claim is named by its depth, "
             "and a hard one is marked ✓ if won and × if given up.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(CLAIMS_ACTIONS),
    .draw = draw_claims,
    .has_compact_form = true,
    .most_rows = 20,
};

static const Action STORY_ACTIONS[] = {
    {.key = K_ENTER, .hint = "read", .help = "Read the chosen page", .run = read_page},
    CHOOSE_ACTION("Choose a page"),
};

const View STORY_PAGE = {
    .name = "Story",
    .about = "Each stratum that the shaft reaches adds a page.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(STORY_ACTIONS),
    .draw = draw_story,
    .has_compact_form = true,
    .most_rows = 19,
};
