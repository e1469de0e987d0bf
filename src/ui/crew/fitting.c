#include "ui/crew/fitting.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/words/crew.h"
#include "ui/actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/outfit.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <stdlib.h>

/* A mod to put on a recruit, or to take off if they wear it. */
typedef struct {
    int mod, serial, recruit;
    bool worn;
    double income;
} Choice;

typedef struct {
    List list;
    int mod, recruit; /* one is fixed, and the other is NONE */
    int serial;       /* of that mod, whose index changes when others are scrapped */
    int shape;        /* the page, where the recruit is fixed */
    Choice choices[BAG_CAPACITY];
    int count;
    /* What the choices were listed for. */
    uint64_t revision;
    int item_count, last_serial, listed_shape;
} Chooser;

static const View FITTING_DIALOG;

static int by_gain(const void *left, const void *right) {
    const Choice *a = left;
    const Choice *b = right;
    if (a->worn != b->worn) {
        return a->worn ? -1 : 1;
    }
    return a->income != b->income ? (a->income > b->income ? -1 : 1)
                                  : a->mod + a->recruit - b->mod - b->recruit;
}

static Fitting try_choice(const Game *game, const Choice *choice) {
    return fitting_try(game, choice->mod, choice->worn ? NONE : choice->recruit);
}

static void add_choice(const Game *game, Chooser *chooser, int mod, int recruit) {
    Choice *choice = &chooser->choices[chooser->count++];
    *choice = (Choice){mod, game->state.crew.items[mod].serial, recruit,
                       game->state.crew.items[mod].wearer == recruit, 1};
    choice->income = try_choice(game, choice).income;
}

static Chooser *chooser_of(Ui *ui) {
    Chooser *chooser = ui_state(ui, &FITTING_DIALOG);
    const Game *game = ui->game;
    const CrewState *crew = &game->state.crew;
    if (chooser->revision == game->crew.revision && chooser->item_count == crew->item_count &&
        chooser->last_serial == crew->last_serial && chooser->listed_shape == chooser->shape) {
        return chooser;
    }
    const bool had_choice = chooser->listed_shape == chooser->shape && chooser->list.chosen < chooser->count;
    const Choice chosen = had_choice ? chooser->choices[chooser->list.chosen] : (Choice){.recruit = NONE};
    chooser->mod = chooser->recruit == NONE ? bag_find(game, chooser->serial) : NONE;
    chooser->last_serial = crew->last_serial;
    chooser->list = chooser->listed_shape == chooser->shape ? chooser->list : (List){0};
    chooser->revision = game->crew.revision;
    chooser->item_count = crew->item_count;
    chooser->listed_shape = chooser->shape;
    chooser->count = 0;
    for (int mod = 0; mod < crew->item_count && chooser->recruit != NONE; mod++) {
        if ((int)crew->items[mod].shape == chooser->shape) {
            add_choice(game, chooser, mod, chooser->recruit);
        }
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count && chooser->mod != NONE; recruit++) {
        if (roster_has(game, recruit)) {
            add_choice(game, chooser, chooser->mod, recruit);
        }
    }
    chooser->list.count = chooser->count;
    qsort(chooser->choices, (size_t)chooser->count, sizeof chooser->choices[0], by_gain);
    for (int i = 0; i < chooser->count; i++) {
        if (chooser->choices[i].serial == chosen.serial && chooser->choices[i].recruit == chosen.recruit) {
            chooser->list.chosen = i;
        }
    }
    return chooser;
}

static void wear(Ui *ui, int key) {
    (void)key;
    Chooser *chooser = chooser_of(ui);
    if (chooser->list.chosen >= chooser->count) {
        ui_say(ui, INK_WARN, "There is nothing to put on.");
        return;
    }
    const Choice choice = chooser->choices[chooser->list.chosen];
    const double income = try_choice(ui->game, &choice).income;
    if (!ui_do(ui, (Command){.kind = COMMAND_WEAR,
                             .subject = choice.mod,
                             .count = choice.worn ? NONE : choice.recruit})) {
        return;
    }
    ui_say(ui, income < 1 ? INK_WARN : INK_GOOD, "%s %s the %s: income %s.",
           recruit_info(ui, choice.recruit)->short_name, choice.worn ? "takes off" : "puts on",
           words_item(&ui->game->state.crew.items[choice.mod]).text, words_change(income).text);
    if (chooser->mod != NONE) {
        ui_close(ui);
    }
    ui_drop_held_keys(ui);
}

static bool has_slots(Ui *ui) {
    return chooser_of(ui)->recruit != NONE;
}

static void turn_slot(Ui *ui, int key) {
    Chooser *chooser = chooser_of(ui);
    chooser->shape = (chooser->shape + (key == K_LEFT ? SHAPE_COUNT - 1 : 1)) % SHAPE_COUNT;
}

static void draw_choice(Ui *ui, const Chooser *chooser, Rect row, const Choice *choice) {
    Canvas *canvas = &ui->canvas;
    const Item *item = &ui->game->state.crew.items[choice->mod];
    draw_column(canvas, &row, 7, choice->worn ? INK_INFO : change_style(choice->income),
                choice->worn ? "worn" : words_change(choice->income).text);
    if (chooser->recruit == NONE) {
        const RecruitInfo *info = recruit_info(ui, choice->recruit);
        draw_text(canvas, rect_cut_left(&row, 10), style_color(info->colour), "%s", info->short_name);
        draw_text(canvas, rect_cut_left(&row, 10), INK_DIM, "%s", ROLE_IDS[info->role]);
        draw_slots(ui, &row, &ui->game->crew.of[choice->recruit].loadout);
        return;
    }
    draw_mod_label(canvas, &row, item);
    if (item->wearer != NONE && !choice->worn && !ui->compact) {
        draw_text(canvas, row, INK_DIM, " %s", recruit_info(ui, item->wearer)->short_name);
    }
}

static void draw_attributes(Ui *ui, Rect *area, const Profile *before, const Profile *after) {
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const double from = before->attributes.of[attribute];
        const double to = after->attributes.of[attribute];
        if (to != from) {
            draw_fact(&ui->canvas, area, ATTRIBUTE_NAMES[attribute], to > from ? INK_GOOD : INK_BAD,
                      "%s → %s", attribute_label(attribute, &before->attributes).text,
                      attribute_label(attribute, &after->attributes).text);
        }
    }
}

static void draw_outcome(Ui *ui, Rect area, const Choice *choice) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Fitting fitting = try_choice(game, choice);
    const Profile *before = &game->crew.of[choice->recruit];
    const Profile *after = choice->worn ? &fitting.giver : &fitting.taker;
    const CrewEffects effects = effects_with(ui, fitting.shares);
    draw_rule(canvas, &area, choice->worn ? "Taken off" : "Put on");
    draw_fact(canvas, &area, "Income", change_style(fitting.income) | STYLE_BOLD, "%s → %s",
              ui_money(ui, game->rates.steady.income).text,
              ui_money(ui, production_with_crew(game, effects).income).text);
    for (Knack knack = 0; knack < KNACK_COUNT; knack++) {
        const double change = knack_factor(effects, knack) / knack_factor(game->rates.factors.crew, knack);
        if (change_style(change) != INK_DIM) {
            draw_fact(canvas, &area, KNACK_NAMES[knack], change_style(change), "%s",
                      words_change(change).text);
        }
    }
    char sets[64];
    describe_sets(game, &after->loadout, sets, sizeof sets);
    draw_rule(canvas, &area, recruit_info(ui, choice->recruit)->short_name);
    if (game->state.features[FEATURE_LADDER]) {
        const double from = might_shown(ui, before);
        const double to = might_shown(ui, after);
        draw_fact(canvas, &area, "Might", change_style(to / from), "%.0f → %.0f", from, to);
    }
    draw_paragraph(canvas, &area, INK_INFO, "Sets: %s", sets);
    draw_attributes(ui, &area, before, after);
}

static void draw_slot_pages(Ui *ui, Chooser *chooser, Rect line) {
    draw_pages(&ui->canvas, &line, ui->compact ? SHAPE_GLYPHS : SHAPE_NAMES, SHAPE_COUNT, &chooser->shape);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 76, HEIGHT = 26, LIST_WIDTH = 39, STATS_HEIGHT = 7 };
    Canvas *canvas = &ui->canvas;
    Chooser *chooser = chooser_of(ui);
    const Item *items = ui->game->state.crew.items;
    char title[96] = "That mod has gone";
    if (chooser->recruit != NONE) {
        text_format(title, sizeof title, "What %s wears", recruit_info(ui, chooser->recruit)->short_name);
    } else if (chooser->mod != NONE) {
        text_format(title, sizeof title, "Who wears the %s?", words_item(&items[chooser->mod]).text);
    }
    Rect area = draw_dialog(canvas, body, WIDTH, HEIGHT,
                            ui->compact && chooser->mod != NONE ? "Who wears it?" : title);
    if (chooser->recruit != NONE) {
        draw_slot_pages(ui, chooser, rect_cut_top(&area, 1));
    }
    if (chooser->count == 0) {
        draw_empty(canvas, area, "Nothing for this slot",
                   "Glints, the parlour and the workshop turn up more.");
        return;
    }
    Rect list = rect_cut_left(&area, ui->compact ? area.width : LIST_WIDTH);
    Rect stats = rect_cut_bottom(&list, ui->compact ? 0 : STATS_HEIGHT);
    for (ListRow row = list_begin(canvas, &chooser->list, list, chooser->count, 1, K_ENTER);
         list_next(&row);) {
        draw_choice(ui, chooser, row.rect, &chooser->choices[row.index]);
    }
    if (!ui->compact) {
        const Choice *choice = &chooser->choices[chooser->list.chosen];
        draw_rule(canvas, &stats, words_item(&items[choice->mod]).text);
        draw_mod_stats(canvas, &stats, &items[choice->mod]);
        rect_cut_left(&area, 3);
        Rect buttons = rect_cut_bottom(&area, 1);
        draw_outcome(ui, area, choice);
        draw_button(canvas, &buttons, K_ENTER, choice->worn ? "take it off" : "put it on", true);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "on/off", .help = "Put the mod on, or take it off", .run = wear, .spends = true},
    CHOOSE_ACTION("Choose; the best for income is first"),
    {.key = K_LEFT,
     .twin = K_RIGHT,
     .hint = "slot",
     .help = "Another slot",
     .run = turn_slot,
     .applies = has_slots},
    UNDO_ACTION,
};

static const View FITTING_DIALOG = {
    .name = "Wearing a mod",
    .about =
        "Each recruit has one slot of each shape. The figures count what the mod's last wearer loses, and "
        "the mod that it replaces goes back to the bag.",
    .state_size = sizeof(Chooser),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

static void open_chooser(Ui *ui, int mod, int recruit) {
    Chooser *chooser = ui_state(ui, &FITTING_DIALOG);
    chooser->mod = mod;
    chooser->serial = mod != NONE ? ui->game->state.crew.items[mod].serial : NONE;
    chooser->recruit = recruit;
    chooser->listed_shape = NONE;
    ui_open(ui, &FITTING_DIALOG);
}

void fitting_open_mod(Ui *ui, int mod) {
    open_chooser(ui, mod, NONE);
}

void fitting_open_recruit(Ui *ui, int recruit) {
    open_chooser(ui, NONE, recruit);
}
