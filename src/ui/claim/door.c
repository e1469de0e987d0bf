#include "game/model/depth.h"
#include "game/systems/worlds.h"
#include "ui/claim/laws.h"
#include "ui/claim/sale.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/story.h"
#include "ui/ledger/catalogue.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

typedef struct {
    List list;
    BitSet added; /* the worlds whose laws are to be laid on the next */
    int carried;
    Sheet sheet;
} DoorPage;

static DoorPage *page_of(Ui *ui) {
    return ui_state(ui, &DOOR_PAGE);
}

static int chosen_world(Ui *ui) {
    return page_of(ui)->list.chosen;
}

static bool can_stack(Ui *ui) {
    return ui->game->state.travels.finished_at != 0;
}

static bool door_is_open(Ui *ui) {
    return ui->game->state.travels.at_centre || can_stack(ui);
}

/* The chosen world's own law, which the Earth lacks, and those added. */
static BitSet all_laws(Ui *ui) {
    return (page_of(ui)->added | set_of(chosen_world(ui))) & ~set_of(EARTH);
}

static Command leaving(Ui *ui) {
    const BitSet added = page_of(ui)->added & ~set_of(chosen_world(ui));
    return (Command){.kind = COMMAND_LEAVE_WORLD, .subject = chosen_world(ui), .count = (int)added};
}

static int best_depth(const Game *game) {
    return (int)game->state.tallies[TALLY_BEST_DEPTH];
}

static Text describe_gain(Ui *ui) {
    enum { DEPTHS_LOOKED_AHEAD = 20 };
    const Game *game = ui->game;
    const int centre = world_here(game)->stratum_count + 1;
    const int deeds = world_deeds_at(game, int_max(centre, best_depth(game)));
    Text gain = text_printf("≡ %s", ui_count(ui, deeds, "deed").text);
    if (best_depth(game) < centre) {
        return text_printf("%s%s at the centre, and more below it.", door_is_open(ui) ? "Nothing yet: " : "",
                           gain.text);
    }
    text_add(&gain, ", to buy rights.");
    for (int more = 1; more <= DEPTHS_LOOKED_AHEAD; more++) {
        const int extra = world_deeds_at(game, best_depth(game) + more) - deeds;
        if (extra > 0) {
            return text_printf("%s %s would add %d.", gain.text, ui_count(ui, more, "more depth").text,
                               extra);
        }
    }
    return gain;
}

/* Takes its rows off the bottom of `*area`. */
static void draw_stakes(Ui *ui, Rect *area) {
    enum { LABEL_WIDTH = 6 };
    Sheet *sheet = &page_of(ui)->sheet;
    sheet_begin(sheet, area->width, LABEL_WIDTH);
    sheet_fact(sheet, "Gain", INK_MONEY | STYLE_BOLD, "%s", describe_gain(ui).text);
    sheet_fact(sheet, "Lose", INK_WARN,
               "All renown (★ %s), the board, this claim, and all perks but foremen.",
               ui_amount_owned(ui, ui->game->state.tallies[TALLY_RENOWN]).text);
    sheet_fact(sheet, "Keep", INK_GOOD,
               "One piece, the crew, rights, and foremen, who buy your perks again.");
    Rect rect = rect_cut_bottom(area, sheet->count + 1);
    const Text shut = text_printf("The door opens at this world's centre, %s down. On leaving, you",
                                  ui_depth(world_here(ui->game)->centre_metres).text);
    draw_rule(&ui->canvas, &rect, door_is_open(ui) ? "If you leave now, you" : shut.text);
    draw_sheet(&ui->canvas, rect, sheet, &(List){0});
}

static void write_world(Ui *ui, Sheet *sheet, int width, bool with_text, bool with_figures) {
    const int world = chosen_world(ui);
    const WorldInfo *info = &ui->game->content->worlds[world];
    sheet_begin(sheet, width, LAW_LABEL_WIDTH);
    if (with_text) {
        sheet_text(sheet, INK_DIM, "%s", info->entry.text);
        sheet_gap(sheet);
    }
    sheet_fact(sheet, "Its law", INK_TITLE, "%s", world == EARTH ? "None" : info->law.entry.name);
    if (world != EARTH) {
        law_write(ui, sheet, world, true, with_figures);
    }
    const int laws = set_size(all_laws(ui));
    const double best = ui->game->state.travels.records[world].best_seconds[int_min(laws, MAX_LAWS)];
    if (best > 0 || can_stack(ui)) {
        sheet_fact(sheet, "Your best", INK_STRONG, "%s, under %s",
                   best > 0 ? format_duration(best).text : "None yet", ui_count(ui, laws, "law").text);
    }
}

/* Where there is no room for all, the law's figures are left out, and then the world's text. */
static void draw_world(Ui *ui, Rect rect) {
    Sheet *sheet = &page_of(ui)->sheet;
    write_world(ui, sheet, rect.width, true, true);
    for (int tries = 0; tries < 2 && sheet->count > rect.height; tries++) {
        write_world(ui, sheet, rect.width, tries == 0, false);
    }
    draw_sheet(&ui->canvas, rect, sheet, &(List){0});
}

static void draw_list(Ui *ui, Rect rect) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    for (ListRow row = list_begin(canvas, &page_of(ui)->list, rect, game->content->world_count, 1, K_ENTER);
         list_next(&row);) {
        const WorldInfo *world = &game->content->worlds[row.index];
        Rect line = row.rect;
        if (set_has(page_of(ui)->added, row.index)) {
            draw_span_right(canvas, &line, INK_WARN, "+ law");
        } else if (row.index == game->state.travels.world) {
            draw_span_right(canvas, &line, INK_INFO, "here");
        } else if (game->state.travels.records[row.index].best_depth > world->stratum_count) {
            draw_span_right(canvas, &line, INK_GOOD, "✓ dug");
        }
        draw_span(canvas, &line, world_is_open(game, row.index) ? INK_STRONG : INK_DIM, "%s",
                  world->entry.name);
        if (ui->compact && row.index != EARTH) {
            draw_text(canvas, line, INK_DIM, ": %s", world->law.entry.name);
        }
    }
}

static bool can_add_law(Ui *ui) {
    return can_stack(ui) && chosen_world(ui) != EARTH;
}

static void draw_buttons(Ui *ui, Rect row) {
    draw_button(&ui->canvas, &row, K_ENTER, ui->compact ? "go" : "go through",
                command_check(ui->game, leaving(ui)).allowed);
    draw_button(&ui->canvas, &row, 'i', "its law", false);
    if (can_add_law(ui)) {
        draw_button(&ui->canvas, &row, 'a',
                    set_has(page_of(ui)->added, chosen_world(ui)) ? "drop law" : "add law", false);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LEAST_COLUMN = 18, TEXT_WIDTH = 82 };
    if (ui->compact) {
        ListPage page = draw_list_page(ui, body, "");
        list_page_limit_detail(ui, &page, 1);
        draw_right(&ui->canvas, page.note, INK_MONEY,
                   door_is_open(ui) ? " leave with ≡ %d " : " opens at the centre ",
                   world_deeds_at(ui->game, best_depth(ui->game)));
        draw_list(ui, page.list);
        draw_buttons(ui, page.side);
        return;
    }
    Rect area = draw_panel(&ui->canvas, body, "");
    draw_stakes(ui, &area);
    Rect column = rect_cut_left(&area, int_max(LEAST_COLUMN, area.width - TEXT_WIDTH));
    rect_cut_left(&area, 2);
    draw_list(ui, rect_cut_top(&column, ui->game->content->world_count + 1));
    story_illustrate(ui, column, (Place){chosen_world(ui), 1});
    draw_world(ui, area);
    draw_buttons(ui, panel_bottom_edge(body));
}

/* The world's first page opens by itself over this one. */
static void arrive(Ui *ui) {
    page_of(ui)->added = 0;
    claim_show_new(ui);
    if (right_cheapest_affordable(ui->game) != NONE && ui_page_is_open(ui, PAGE_DEEDS)) {
        ui_show(ui, PAGE_DEEDS);
    }
}

static void ask_to_leave(Ui *ui, int carried) {
    Question question = {
        .title = "Leave this world?", .yes = "leave", .command = leaving(ui), .after = arrive};
    page_of(ui)->carried = carried;
    question.command.detail = carried != NO_PIECE ? &page_of(ui)->carried : NULL;
    const Text more =
        text_printf("\n\nYou carry %s. The crew, rights and foremen stay. The save is backed up first.",
                    carried != NO_PIECE ? kit_piece(&ui->game->rates.kit, carried)->entry.name : "nothing");
    ui_confirm(ui, question, "To %s, under %s, with %s. You lose renown, perks, the board and the claim.%s",
               ui->game->content->worlds[chosen_world(ui)].entry.name,
               ui_count(ui, set_size(all_laws(ui)), "law").text,
               ui_count(ui, world_deeds_at(ui->game, best_depth(ui->game)), "deed").text,
               ui->compact ? "" : more.text);
}

static void choose_piece_and_leave(Ui *ui) {
    const Game *game = ui->game;
    const Verdict verdict = command_check(game, leaving(ui));
    int pieces[MAX_PIECES];
    int count = 0;
    for (int piece = 0; piece < game->content->catalogue.piece_count; piece++) {
        pieces[count] = piece;
        count += world_takes_piece(game, chosen_world(ui), piece);
    }
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s",
               door_is_open(ui) && !can_stack(ui) && chosen_world(ui) == game->state.travels.world
                   ? "You are there now. Choose another world."
                   : verdict.reason);
    } else if (count > 0) {
        catalogue_choose(ui, pieces, count, ask_to_leave);
    } else {
        ask_to_leave(ui, NO_PIECE);
    }
}

static void explain(Ui *ui) {
    laws_open(ui, chosen_world(ui), all_laws(ui));
}

static void add_law(Ui *ui) {
    page_of(ui)->added ^= set_of(chosen_world(ui));
    if (set_has(page_of(ui)->added, chosen_world(ui))) {
        ui_say(ui, INK_INFO, "Now choose another world to lay it on.");
    }
}

static void choose_open_world(Ui *ui) {
    List *list = &page_of(ui)->list;
    for (int tries = 0; tries < ui->game->content->world_count && !world_is_open(ui->game, list->chosen);
         tries++) {
        list->chosen = (list->chosen + 1) % ui->game->content->world_count;
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "go",
     .help = "Choose a piece to carry, and leave after a last question",
     .run = choose_piece_and_leave,
     .spends = true},
    CHOOSE_ACTION("Choose a world"),
    {.key = 'i', .hint = "its law", .help = "Read its law in full", .run = explain},
    {.key = 'a',
     .hint = "add/drop law",
     .help = "Lay its law on whichever other world you go to, or drop it",
     .run = add_law,
     .applies = can_add_law},
};

const View DOOR_PAGE = {
    .name = "Door",
    .about =
        "The door is at each world's centre. Leaving pays deeds, the more the deeper you have been, and "
        "starts the mine afresh under another law. Once you have reached every centre, you can go back, with "
        "other laws added for more deeds.",
    .state_size = sizeof(DoorPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 24,
    .enter = choose_open_world,
};
