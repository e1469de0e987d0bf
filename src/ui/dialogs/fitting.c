#include "ui/dialogs/fitting.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/dialogs/outfit.h"
#include "ui/keys.h"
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
} Room;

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

static void add_choice(const Game *game, Room *room, int mod, int recruit) {
    Choice *choice = &room->choices[room->count++];
    *choice = (Choice){mod, game->state.crew.items[mod].serial, recruit,
                       game->state.crew.items[mod].wearer == recruit, 1};
    choice->income = try_choice(game, choice).income;
}

static Room *room_of(Ui *ui) {
    Room *room = ui_state(ui, &FITTING_DIALOG);
    const Game *game = ui->game;
    const CrewState *crew = &game->state.crew;
    if (room->revision == game->crew.revision && room->item_count == crew->item_count &&
        room->last_serial == crew->last_serial && room->listed_shape == room->shape) {
        return room;
    }
    const bool had_choice = room->listed_shape == room->shape && room->list.chosen < room->count;
    const Choice chosen = had_choice ? room->choices[room->list.chosen] : (Choice){.recruit = NONE};
    room->mod = room->recruit == NONE ? bag_find(game, room->serial) : NONE;
    room->last_serial = crew->last_serial;
    room->list = room->listed_shape == room->shape ? room->list : (List){0};
    room->revision = game->crew.revision;
    room->item_count = crew->item_count;
    room->listed_shape = room->shape;
    room->count = 0;
    for (int mod = 0; mod < crew->item_count && room->recruit != NONE; mod++) {
        if ((int)crew->items[mod].shape == room->shape) {
            add_choice(game, room, mod, room->recruit);
        }
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count && room->mod != NONE; recruit++) {
        if (roster_has(game, recruit)) {
            add_choice(game, room, room->mod, recruit);
        }
    }
    room->list.count = room->count;
    qsort(room->choices, (size_t)room->count, sizeof room->choices[0], by_gain);
    for (int i = 0; i < room->count; i++) {
        if (room->choices[i].serial == chosen.serial && room->choices[i].recruit == chosen.recruit) {
            room->list.chosen = i;
        }
    }
    return room;
}

static void wear(Ui *ui, int key) {
    (void)key;
    Room *room = room_of(ui);
    if (room->list.chosen >= room->count) {
        ui_say(ui, INK_WARN, "There is nothing to put on.");
        return;
    }
    const Choice choice = room->choices[room->list.chosen];
    const double income = try_choice(ui->game, &choice).income;
    if (!ui_do(ui, (Command){.kind = COMMAND_WEAR,
                             .subject = choice.mod,
                             .count = choice.worn ? NONE : choice.recruit})) {
        return;
    }
    ui_say(ui, income < 1 ? INK_WARN : INK_GOOD, "%s %s the %s: income %s.",
           recruit_info(ui, choice.recruit)->short_name, choice.worn ? "takes off" : "puts on",
           words_item(&ui->game->state.crew.items[choice.mod]).text, words_change(income).text);
    if (room->mod != NONE) {
        ui_close(ui);
    }
    ui_drop_held_keys(ui);
}

static bool has_slots(Ui *ui) {
    return room_of(ui)->recruit != NONE;
}

static void turn_slot(Ui *ui, int key) {
    Room *room = room_of(ui);
    room->shape = (room->shape + (key == K_LEFT ? SHAPE_COUNT - 1 : 1)) % SHAPE_COUNT;
}

static void draw_choice(Ui *ui, const Room *room, Rect row, const Choice *choice) {
    Canvas *canvas = &ui->canvas;
    const Item *item = &ui->game->state.crew.items[choice->mod];
    draw_column(canvas, &row, 7, choice->worn ? INK_INFO : change_style(choice->income),
                choice->worn ? "worn" : words_change(choice->income).text);
    if (room->recruit == NONE) {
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

static void draw_slot_pages(Ui *ui, Room *room, Rect line) {
    draw_pages(&ui->canvas, &line, ui->compact ? SHAPE_GLYPHS : SHAPE_NAMES, SHAPE_COUNT, &room->shape);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 76, HEIGHT = 26, LIST_WIDTH = 39, STATS_HEIGHT = 7 };
    Canvas *canvas = &ui->canvas;
    Room *room = room_of(ui);
    const Item *items = ui->game->state.crew.items;
    char title[96] = "That mod has gone";
    if (room->recruit != NONE) {
        text_format(title, sizeof title, "What %s wears", recruit_info(ui, room->recruit)->short_name);
    } else if (room->mod != NONE) {
        text_format(title, sizeof title, "Who wears the %s?", words_item(&items[room->mod]).text);
    }
    Rect area =
        draw_dialog(canvas, body, WIDTH, HEIGHT, ui->compact && room->mod != NONE ? "Who wears it?" : title);
    if (room->recruit != NONE) {
        draw_slot_pages(ui, room, rect_cut_top(&area, 1));
    }
    if (room->count == 0) {
        draw_empty(canvas, area, "Nothing for this slot",
                   "Glints, the parlour and the workshop turn up more.");
        return;
    }
    Rect list = rect_cut_left(&area, ui->compact ? area.width : LIST_WIDTH);
    Rect stats = rect_cut_bottom(&list, ui->compact ? 0 : STATS_HEIGHT);
    for (ListRow row = list_begin(canvas, &room->list, list, room->count, 1, K_ENTER); list_next(&row);) {
        draw_choice(ui, room, row.rect, &room->choices[row.index]);
    }
    if (!ui->compact) {
        const Choice *choice = &room->choices[room->list.chosen];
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
    .state_size = sizeof(Room),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

static void open_room(Ui *ui, int mod, int recruit) {
    Room *room = ui_state(ui, &FITTING_DIALOG);
    room->mod = mod;
    room->serial = mod != NONE ? ui->game->state.crew.items[mod].serial : NONE;
    room->recruit = recruit;
    room->listed_shape = NONE;
    ui_open(ui, &FITTING_DIALOG);
}

void fitting_open_mod(Ui *ui, int mod) {
    open_room(ui, mod, NONE);
}

void fitting_open_recruit(Ui *ui, int recruit) {
    open_room(ui, NONE, recruit);
}
