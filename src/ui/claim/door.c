#include "base/text.h"
#include "game/model/depth.h"
#include "game/systems/rights.h"
#include "game/systems/worlds.h"
#include "ui/actions.h"
#include "ui/claim/carrying.h"
#include "ui/claim/laws.h"
#include "ui/claim/sale.h"
#include "ui/claim/stacking.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/story.h"
#include "ui/pages.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

static const char KEPT[] = "One piece, the crew, rights, and foremen, who buy your perks again.";

typedef struct {
    List list;
    BitSet added; /* other worlds' laws, to lay on the chosen one */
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

static BitSet added_laws(Ui *ui, int world) {
    return can_stack(ui) ? page_of(ui)->added & ~set_of(world) : 0;
}

static Command leaving(Ui *ui, int world) {
    return (Command){.kind = COMMAND_LEAVE_WORLD, .subject = world, .count = (int)added_laws(ui, world)};
}

static int best_depth(const Game *game) {
    return (int)game->state.tallies[TALLY_BEST_DEPTH];
}

static Text describe_gain(Ui *ui) {
    enum { DEPTHS_LOOKED_AHEAD = 20 };
    const Game *game = ui->game;
    const int centre = world_here(game)->stratum_count + 1;
    const int deeds = world_deeds_at(game, int_max(centre, best_depth(game)));
    const Label gain = ui_count(ui, deeds, "deed");
    if (best_depth(game) < centre) {
        return text_printf("%s≡ %s at the centre, and more below it.",
                           door_is_open(ui) ? "Nothing yet: " : "", gain.text);
    }
    for (int more = 1; more <= DEPTHS_LOOKED_AHEAD; more++) {
        const int extra = world_deeds_at(game, best_depth(game) + more) - deeds;
        if (extra > 0) {
            return text_printf("≡ %s, to buy rights. %d more depth%s would add %d.", gain.text, more,
                               format_plural(more), extra);
        }
    }
    return text_printf("≡ %s, to buy rights.", gain.text);
}

static Text describe_loss(Ui *ui) {
    return text_printf("★ %s renown, the board, this claim, and all perks but foremen.",
                       ui_amount_owned(ui, ui->game->state.tallies[TALLY_RENOWN]).text);
}

/* Takes its rows off the bottom of `*area`. */
static void draw_stakes(Ui *ui, Rect *area) {
    enum { LABEL_WIDTH = 6 };
    Sheet *sheet = &page_of(ui)->sheet;
    sheet_begin(sheet, area->width, LABEL_WIDTH);
    sheet_fact(sheet, "Gain", INK_MONEY | STYLE_BOLD, "%s", describe_gain(ui).text);
    sheet_fact(sheet, "Lose", INK_WARN, "%s", describe_loss(ui).text);
    sheet_fact(sheet, "Keep", INK_GOOD, "%s", KEPT);
    Rect rect = rect_cut_bottom(area, sheet->count + 1);
    const Text shut = text_printf("The door opens at this world's centre, %s down. On leaving, you",
                                  ui_depth(world_here(ui->game)->centre_metres).text);
    draw_rule(&ui->canvas, &rect, door_is_open(ui) ? "If you leave now, you" : shut.text);
    draw_sheet(&ui->canvas, rect, sheet, &(List){0});
}

static void write_best_times(const Game *game, Sheet *sheet, int world) {
    Text times = {""};
    for (int laws = 0; laws <= MAX_LAWS; laws++) {
        const double best = game->state.travels.records[world].best_seconds[laws];
        if (best > 0) {
            text_append(times.text, sizeof times.text, "%s%s%s", times.text[0] != '\0' ? ", " : "",
                        format_duration_short(best).text,
                        laws > 0 ? text_printf(" under %d law%s", laws, format_plural(laws)).text : "");
        }
    }
    if (times.text[0] != '\0') {
        sheet_fact(sheet, "Your best", INK_STRONG, "%s", times.text);
    }
}

/* A world is described at the first level that fits. Each drops what the one before is named for. */
typedef enum { DETAIL_FIGURES, DETAIL_GAP, DETAIL_TEXT, DETAIL_LAW, DETAIL_COUNT } Detail;

static void write_world(Ui *ui, Sheet *sheet, Detail detail) {
    const int world = chosen_world(ui);
    const WorldInfo *worlds = ui->game->content->worlds;
    char text[sizeof(Text)] = "";
    if (detail <= DETAIL_TEXT) {
        sheet_text(sheet, INK_DIM, "%s", worlds[world].entry.text);
    }
    if (detail <= DETAIL_GAP) {
        sheet_gap(sheet);
    }
    if (world == EARTH) {
        sheet_fact(sheet, "Its law", INK_TEXT, "None.");
    } else {
        sheet_fact(sheet, "Its law", INK_TITLE, "%s", worlds[world].law.entry.name);
        law_write(ui, sheet, world, true, detail == DETAIL_FIGURES);
    }
    const BitSet added = added_laws(ui, world);
    FOR_EACH_IN_SET (other, added) {
        text_append(text, sizeof text, "%s%s", text[0] != '\0' ? ", " : "", worlds[other].law.entry.name);
    }
    if (added != 0) {
        sheet_fact(sheet, "Added", INK_WARN, "%s", text);
    }
    write_best_times(ui->game, sheet, world);
}

static void draw_world(Ui *ui, Rect rect) {
    Sheet *sheet = &page_of(ui)->sheet;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        sheet_begin(sheet, rect.width, LAW_LABEL_WIDTH);
        write_world(ui, sheet, detail);
        if (sheet->count <= rect.height) {
            break;
        }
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
        if (row.index == game->state.travels.world) {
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

static void draw_buttons(Ui *ui, Rect row) {
    draw_button(&ui->canvas, &row, K_ENTER, ui->compact ? "go" : "go through",
                command_check(ui->game, leaving(ui, chosen_world(ui))).allowed);
    draw_button(&ui->canvas, &row, 'i', "its law", false);
    if (can_stack(ui)) {
        draw_button(&ui->canvas, &row, 'a', "add laws", false);
    }
}

static void draw_compact(Ui *ui, Rect body) {
    const Rect top = rect_cut_top(&body, 1);
    canvas_fill(&ui->canvas, top, U'─', INK_BORDER);
    if (door_is_open(ui)) {
        draw_right(&ui->canvas, rect_inset(top, 1, 0), INK_MONEY, " leave with ≡ %d ",
                   world_deeds_at(ui->game, best_depth(ui->game)));
    } else {
        draw_right(&ui->canvas, rect_inset(top, 1, 0), INK_WARN, " opens at the centre ");
    }
    Rect area = rect_inset(body, 1, 0);
    draw_buttons(ui, rect_cut_bottom(&area, 1));
    draw_list(ui, area);
}

static void draw(Ui *ui, Rect body) {
    enum { COLUMN_WIDTH = 18, TEXT_ROWS = 19, LEAST_BANNER_ROWS = 7 };
    if (ui->compact) {
        draw_compact(ui, body);
        return;
    }
    Rect area = draw_panel(&ui->canvas, body, "");
    draw_stakes(ui, &area);
    /* A tall window has the picture across the top, and a short one under the list. */
    const bool has_banner = area.height - TEXT_ROWS >= LEAST_BANNER_ROWS;
    const Rect banner = rect_cut_top(&area, has_banner ? area.height - TEXT_ROWS : 0);
    rect_cut_top(&area, has_banner ? 1 : 0);
    Rect column = rect_cut_left(&area, COLUMN_WIDTH);
    rect_cut_left(&area, 2);
    draw_list(ui, rect_cut_top(&column, ui->game->content->world_count));
    rect_cut_top(&column, 1);
    story_illustrate(ui, has_banner ? banner : column, (Place){chosen_world(ui), 1});
    if (has_banner) {
        draw_emblem(&ui->canvas, column, "door", door_is_open(ui) ? INK_TEXT : INK_FAINT);
    }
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

static void ask_to_leave(Ui *ui) {
    const int world = chosen_world(ui);
    const int *carried = &page_of(ui)->carried;
    Command command = leaving(ui, world);
    command.detail = *carried != NO_PIECE ? carried : NULL;
    const Question question = {
        .title = "Leave this world?", .yes = "leave", .command = command, .after = arrive};
    const char *name = ui->game->content->worlds[world].entry.name;
    const Label deeds = ui_count(ui, world_deeds_at(ui->game, best_depth(ui->game)), "deed");
    if (ui->compact) {
        ui_confirm(ui, question,
                   "To %s, with %s. You lose renown, perks and the claim. The crew, rights and foremen stay.",
                   name, deeds.text);
        return;
    }
    ui_confirm(ui, question,
               "To %s, under %s, carrying %s.\n\nYou gain: %s.\nYou lose: %s\nYou keep: %s\n\nThe save is "
               "backed up first.",
               name, ui_count(ui, set_size(stacking_laws(world, added_laws(ui, world))), "law").text,
               *carried != NO_PIECE ? kit_piece(&ui->game->rates.kit, *carried)->entry.name : "nothing",
               deeds.text, describe_loss(ui).text, KEPT);
}

static void choose_piece_and_leave(Ui *ui) {
    const int world = chosen_world(ui);
    const Verdict verdict = command_check(ui->game, leaving(ui, world));
    if (verdict.allowed) {
        carrying_choose(ui, world, &page_of(ui)->carried, ask_to_leave);
    } else {
        ui_say(ui, INK_WARN, "%s",
               door_is_open(ui) && !can_stack(ui) && world == ui->game->state.travels.world
                   ? "You are there now. Choose another world."
                   : verdict.reason);
    }
}

static void explain(Ui *ui) {
    const int world = chosen_world(ui);
    laws_open(ui, world, stacking_laws(world, added_laws(ui, world)));
}

static void stack(Ui *ui) {
    stacking_open(ui, chosen_world(ui), &page_of(ui)->added);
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
     .hint = "add laws",
     .help = "Lay other worlds' laws on it",
     .run = stack,
     .applies = can_stack},
};

const View DOOR_PAGE = {
    .name = "Door",
    .about = "The door is at each world's centre. Leaving pays deeds, the more the deeper you have been, and "
             "starts the mine afresh under another law. Once you have reached every centre, you can go back.",
    .state_size = sizeof(DoorPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 36,
    .enter = choose_open_world,
};
