#include "ui/crew/arena.h"

#include "base/text.h"
#include "ui/crew/cards.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { CARD_HEIGHT = PORTRAIT_HEIGHT + 3, BAR_WIDTH = 13, NOTE_WIDTH = 6 };

/* A fighter who is hit shakes and flashes until this point of the turn. */
static const double END_OF_SHAKE = 0.7;

static const struct {
    const char *tag;  /* on the fighter, while it lasts */
    const char *word; /* after "is" or "are" */
    Ink ink;
    uint32_t missile;
} STATUS_LOOKS[STATUS_COUNT] = {
    [STATUS_STUN] = {"stun", "stunned", INK_WARN, U'★'},
    [STATUS_SLOW] = {"slow", "slowed", INK_INFO, U'≈'},
    [STATUS_BLEED] = {"wound", "wounded", INK_BAD, U'✶'},
    [STATUS_EXPOSE] = {"open", "exposed", INK_WARN, U'◆'},
    [STATUS_WEAKEN] = {"weak", "weakened", INK_TOKEN, U'☼'},
    [STATUS_RALLY] = {"rally", "rallied", INK_GOOD, U'▲'},
    [STATUS_TAUNT] = {"taunt", "on guard", INK_INFO, U'■'},
    [STATUS_KNOCKBACK] = {"", "knocked back", INK_MONEY, U'✸'},
    [STATUS_HEAL] = {"", "patched up", INK_GOOD, U'✚'},
    [STATUS_SHIELD] = {"", "shielded", INK_INFO, U'■'},
    [STATUS_HASTE] = {"", "hurried along", INK_MONEY, U'»'},
};

static bool has_landed(const Bout *bout) {
    return bout->turn == NULL || bout->phase >= ARENA_IMPACT;
}

static bool is_acting(const Bout *bout, Side side, int slot) {
    return bout->turn != NULL && bout->turn->side == side && bout->turn->slot == slot;
}

static const Blow *blow_on(const Bout *bout, Side side, int slot) {
    for (int i = 0; bout->turn != NULL && has_landed(bout) && i < bout->turn->blow_count; i++) {
        if (bout->turn->blows[i].side == side && bout->turn->blows[i].slot == slot) {
            return &bout->turn->blows[i];
        }
    }
    return NULL;
}

/* Meters fill smoothly while the blow is in the air, and the one whose turn it is stands at full. */
static FighterState state_shown(const Bout *bout, Side side, int slot) {
    const FighterState *after = &bout->after->states[side][slot];
    if (has_landed(bout)) {
        return *after;
    }
    FighterState state = bout->before->states[side][slot];
    state.meter = is_acting(bout, side, slot)
                      ? 1
                      : state.meter + fmax(0, after->meter - state.meter) * bout->phase / ARENA_IMPACT;
    return state;
}

/* Health, and after it protection in a lighter fill. */
static void draw_life(Canvas *canvas, Rect row, const Fighter *fighter, const FighterState *state) {
    const double *of = fighter->attributes.of;
    const double whole =
        fmax(of[ATTRIBUTE_HEALTH] + of[ATTRIBUTE_PROTECTION], state->health + state->protection);
    const int health = (int)ceil(row.width * state->health / whole);
    const int both = (int)ceil(row.width * (state->health + state->protection) / whole - 1e-9);
    const double share = state->health / of[ATTRIBUTE_HEALTH];
    canvas_fill(canvas, rect_cut_left(&row, health), U'█',
                share > 0.6   ? INK_GOOD
                : share > 0.3 ? INK_WARN
                              : INK_BAD);
    canvas_fill(canvas, rect_cut_left(&row, both - health), U'▒', INK_INFO);
    canvas_fill(canvas, row, U'░', INK_FAINT);
}

static void draw_meter(Canvas *canvas, Rect row, double meter) {
    canvas_fill(canvas, rect_cut_left(&row, (int)(row.width * fmin(meter, 1))), U'▔',
                meter >= 1 ? INK_STRONG : INK_MONEY);
}

static Label short_number(double number) {
    Label label;
    text_format(label.text, sizeof label.text, number < 9950 ? "%.1fK" : "%.0fK", number / 1000);
    return label;
}

/* What a wound or a trick gives to the one whose turn it is, or takes from them. */
static double own_change(const Turn *turn) {
    double change = turn->recovered - turn->fumes_damage - turn->wound_damage;
    for (int i = 0; i < turn->blow_count; i++) {
        change += turn->blows[i].drained - turn->blows[i].returned;
    }
    return change;
}

static void draw_notes(Canvas *canvas, Rect area, const Bout *bout, Side side, int slot) {
    const Blow *blow = blow_on(bout, side, slot);
    const FighterState state = state_shown(bout, side, slot);
    const double own = is_acting(bout, side, slot) && has_landed(bout) ? own_change(bout->turn) : 0;
    const Rect figure = rect_cut_top(&area, 1);
    if (blow == NULL && own != 0) {
        draw_text(canvas, figure, (own < 0 ? INK_BAD : INK_GOOD) | STYLE_BOLD, "%c%s", own < 0 ? '-' : '+',
                  short_number(fmin(fabs(own), 999000)).text);
    } else if (blow != NULL && blow->missed) {
        draw_text(canvas, figure, INK_WARN | STYLE_BOLD, "miss");
    } else if (blow != NULL && blow->damage > 0) {
        draw_text(canvas, figure, (blow->critical ? INK_MONEY : INK_BAD) | STYLE_BOLD, "-%s%s",
                  short_number(fmin(blow->damage, 999000)).text, blow->critical ? "!" : "");
    } else if (blow != NULL && blow->mended > 0) {
        draw_text(canvas, figure, INK_GOOD | STYLE_BOLD, "+%s",
                  short_number(fmin(blow->mended, 999000)).text);
    } else if (blow != NULL) {
        draw_text(canvas, figure, STATUS_LOOKS[bout->turn->move->status].ink | STYLE_BOLD, "»»»");
    }
    for (StatusEffect status = 0; status < STATUS_LASTING_COUNT; status++) {
        if (state.lasting[status] > 0) {
            draw_text(canvas, rect_cut_top(&area, 1), STATUS_LOOKS[status].ink, "%s",
                      STATUS_LOOKS[status].tag);
        }
    }
}

static Rect card_of(Rect area, const Fight *fight, Side side, int slot) {
    const int width = area.width / TEAM_SIZE;
    const int left = area.x + (area.width - width * fight->teams[side].count) / 2;
    const Rect place = {left + slot * width,
                        side == SIDE_RIVALS ? area.y : area.y + area.height - CARD_HEIGHT, width,
                        CARD_HEIGHT};
    return rect_centered(place, PORTRAIT_WIDTH + NOTE_WIDTH, CARD_HEIGHT);
}

/* Both sides have their pictures toward the middle, and their bars behind them. */
static Rect picture_of(Rect card, Side side) {
    return side == SIDE_RIVALS ? rect_cut_bottom(&card, PORTRAIT_HEIGHT)
                               : rect_cut_top(&card, PORTRAIT_HEIGHT);
}

static void draw_picture(Ui *ui, Rect area, Rect picture, const Bout *bout, Side side, int slot) {
    const Fighter *fighter = &bout->after->teams[side].fighters[slot];
    const Blow *blow = blow_on(bout, side, slot);
    const bool reeling = blow != NULL && bout->phase < END_OF_SHAKE;
    const bool lunging = is_acting(bout, side, slot) && !has_landed(bout) && bout->turn->blow_count > 0;
    const int x = picture.x + (reeling && blow->damage > 0 ? (int)(bout->phase * 24) % 2 * 2 - 1 : 0);
    const int y = picture.y + (lunging ? (side == SIDE_RIVALS ? 1 : -1) : 0);
    const Style tint = !reeling ? INK_TEXT : blow->damage > 0 ? INK_STRONG : INK_GOOD;
    if (state_shown(bout, side, slot).health <= 0 && !reeling) {
        draw_sprite(&ui->canvas, area, x, y, sprite_find("down", 0), INK_FAINT);
    } else {
        draw_fighter(ui, area, x, y, fighter, side, tint);
    }
}

static Style name_style(const Bout *bout, Side side, int slot) {
    return is_acting(bout, side, slot)                ? INK_ACTIVE
           : state_shown(bout, side, slot).health > 0 ? INK_TEXT
                                                      : INK_FAINT;
}

static void draw_card(Ui *ui, Rect area, const Bout *bout, Side side, int slot) {
    Canvas *canvas = &ui->canvas;
    const Fighter *fighter = &bout->after->teams[side].fighters[slot];
    const FighterState state = state_shown(bout, side, slot);
    Rect card = card_of(area, bout->after, side, slot);
    Rect picture = picture_of(card, side);
    draw_picture(ui, rect_inset(area, -1, 0), picture, bout, side, slot);
    draw_notes(canvas, rect_cut_right(&picture, NOTE_WIDTH), bout, side, slot);
    rect_cut_top(&card, side == SIDE_CREW ? PORTRAIT_HEIGHT : 0);
    card.width = int_min(card.width, BAR_WIDTH);
    Rect row = rect_cut_top(&card, 1);
    draw_span(canvas, &row, name_style(bout, side, slot), " %s ", fighter->name);
    if (state.health > 0) {
        draw_right(canvas, row, INK_MONEY, "%s", state.move_in == 0 ? "★" : "");
        draw_life(canvas, rect_cut_top(&card, 1), fighter, &state);
        draw_meter(canvas, rect_cut_top(&card, 1), state.meter);
    }
}

static void draw_missiles(Ui *ui, Rect area, const Bout *bout) {
    enum { TRAIL = 3 };
    const Turn *turn = bout->turn;
    const Rect from = picture_of(card_of(area, bout->after, turn->side, turn->slot), turn->side);
    const Style style = turn->move != NULL ? STATUS_LOOKS[turn->move->status].ink : INK_STRONG;
    for (int i = 0; i < turn->blow_count; i++) {
        const Blow *blow = &turn->blows[i];
        const Rect to = picture_of(card_of(area, bout->after, blow->side, blow->slot), blow->side);
        for (int behind = TRAIL - 1; behind >= 0; behind--) {
            const double part = fmax(0, bout->phase / ARENA_IMPACT - 0.09 * behind);
            /* A heal or a buff flies in an arc, to clear the fighters in between. */
            const double lob =
                blow->side == turn->side ? 12 * part * (1 - part) * (turn->side == SIDE_CREW ? -1 : 1) : 0;
            const uint32_t glyph = behind > 0           ? U'∙'
                                   : turn->move != NULL ? STATUS_LOOKS[turn->move->status].missile
                                                        : U'●';
            draw_over(&ui->canvas, area, from.x + PORTRAIT_WIDTH / 2 + (int)lround((to.x - from.x) * part),
                      from.y + 1 + (int)lround((to.y - from.y) * part + lob), glyph, style | STYLE_BOLD);
        }
    }
}

static void draw_small_arena(Ui *ui, Rect area, const Bout *bout) {
    enum { NAME_WIDTH = 9 };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Rect half = rect_cut_left(&area, side == SIDE_CREW ? area.width / 2 + 1 : area.width);
        for (int slot = 0; slot < bout->after->teams[side].count; slot++) {
            const Fighter *fighter = &bout->after->teams[side].fighters[slot];
            const FighterState state = state_shown(bout, side, slot);
            Rect row = rect_row(half, slot);
            rect_cut_right(&row, side == SIDE_CREW ? 2 : 0);
            draw_text(&ui->canvas, rect_cut_left(&row, NAME_WIDTH), name_style(bout, side, slot), "%s",
                      fighter->name);
            draw_life(&ui->canvas, row, fighter, &state);
        }
    }
}

void draw_arena(Ui *ui, Rect area, const Bout *bout) {
    if (ui->compact) {
        draw_small_arena(ui, area, bout);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < bout->after->teams[side].count; slot++) {
            draw_card(ui, area, bout, side, slot);
        }
    }
    if (!has_landed(bout)) {
        draw_missiles(ui, area, bout);
    }
}

Rect arena_middle(Rect area) {
    return rect_inset(area, 0, CARD_HEIGHT);
}

typedef enum { FATE_NONE, FATE_MISSED, FATE_RESISTED, FATE_LANDED, FATE_FELLED } Fate;

static Fate fate_of(const Blow *blow) {
    return blow->felled     ? FATE_FELLED
           : blow->landed   ? FATE_LANDED
           : blow->resisted ? FATE_RESISTED
           : blow->missed   ? FATE_MISSED
                            : FATE_NONE;
}

/* Names the fighters who had the turn's most important outcome. */
static void describe_outcome(const Bout *bout, char *text, size_t size) {
    static const char *const COUNTS[TEAM_SIZE + 1] = {"", "", "Two", "Three", "Four", "All five"};
    const Turn *turn = bout->turn;
    Fate fate = FATE_NONE;
    int count = 0;
    const char *name = "";
    for (int i = 0; i < turn->blow_count; i++) {
        const Blow *blow = &turn->blows[i];
        if (fate_of(blow) >= fate) {
            count = fate_of(blow) == fate ? count + 1 : 1;
            fate = fate_of(blow);
            name = bout->after->teams[blow->side].fighters[blow->slot].name;
        }
    }
    const char *const words[] = {"", "not there", "not impressed",
                                 turn->move != NULL ? STATUS_LOOKS[turn->move->status].word : "", "down"};
    if (fate != FATE_NONE) {
        text_append(text, size, " %s %s %s%s", count == 1 ? name : COUNTS[count], count == 1 ? "is" : "are",
                    words[fate], fate == FATE_FELLED ? "!" : ".");
    }
}

void bout_describe(const Bout *bout, char *text, size_t size) {
    const Turn *turn = bout->turn;
    const char *name = bout->after->teams[turn->side].fighters[turn->slot].name;
    if (turn->blow_count == 0) {
        text_format(text, size, "%s %s", name,
                    turn->fell      ? "sits down, and stays there."
                    : turn->stunned ? "is seeing stars."
                                    : "loses the turn to the trick.");
        return;
    }
    const Blow *first = &turn->blows[0];
    if (turn->move != NULL) {
        text_format(text, size, "%s: %s!", name, turn->move->name);
    } else {
        text_format(text, size, "%s %s %s.", name,
                    first->critical && has_landed(bout) ? "wallops" : "swings at",
                    bout->after->teams[first->side].fighters[first->slot].name);
    }
    if (has_landed(bout)) {
        describe_outcome(bout, text, size);
        text_append(text, size, "%s",
                    turn->fell    ? " It comes back hard!"
                    : turn->broke ? " That breaks it!"
                                  : "");
    }
}
