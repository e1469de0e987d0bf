#include "ui/crew/arena.h"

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

static bool has_landed(const FightFrame *frame) {
    return frame->turn == NULL || frame->phase >= ARENA_IMPACT;
}

static bool is_acting(const FightFrame *frame, Side side, int slot) {
    return frame->turn != NULL && frame->turn->side == side && frame->turn->slot == slot;
}

static const Blow *blow_on(const FightFrame *frame, Side side, int slot) {
    for (int i = 0; frame->turn != NULL && has_landed(frame) && i < frame->turn->blow_count; i++) {
        if (frame->turn->blows[i].side == side && frame->turn->blows[i].slot == slot) {
            return &frame->turn->blows[i];
        }
    }
    return NULL;
}

/* Meters fill smoothly while the blow is in the air, and the one whose turn it is stands at full. */
static FighterState state_shown(const FightFrame *frame, Side side, int slot) {
    const FighterState *after = &frame->after->states[side][slot];
    if (has_landed(frame)) {
        return *after;
    }
    FighterState state = frame->before->states[side][slot];
    state.meter = is_acting(frame, side, slot)
                      ? 1
                      : state.meter + fmax(0, after->meter - state.meter) * frame->phase / ARENA_IMPACT;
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

static void draw_change(Canvas *canvas, Rect row, Ink ink, double change, const char *mark) {
    const double thousands = fmin(fabs(change) / 1000, 999);
    draw_text(canvas, row, ink | STYLE_BOLD, "%c%.*fK%s", change < 0 ? '-' : '+', thousands < 9.95, thousands,
              mark);
}

/* What a wound or a trick gives to the one whose turn it is, or takes from them. */
static double own_change(const Turn *turn) {
    double change = turn->recovered - turn->fumes_damage - turn->wound_damage;
    for (int i = 0; i < turn->blow_count; i++) {
        change += turn->blows[i].drained - turn->blows[i].returned;
    }
    return change;
}

static void draw_notes(Canvas *canvas, Rect area, const FightFrame *frame, Side side, int slot) {
    const Blow *blow = blow_on(frame, side, slot);
    const FighterState state = state_shown(frame, side, slot);
    const double own = is_acting(frame, side, slot) && has_landed(frame) ? own_change(frame->turn) : 0;
    const Rect figure = rect_cut_top(&area, 1);
    if (blow == NULL && own != 0) {
        draw_change(canvas, figure, own < 0 ? INK_BAD : INK_GOOD, own, "");
    } else if (blow != NULL && blow->missed) {
        draw_text(canvas, figure, INK_WARN | STYLE_BOLD, "miss");
    } else if (blow != NULL && blow->damage > 0) {
        draw_change(canvas, figure, blow->critical ? INK_MONEY : INK_BAD, -blow->damage,
                    blow->critical ? "!" : "");
    } else if (blow != NULL && blow->mended > 0) {
        draw_change(canvas, figure, INK_GOOD, blow->mended, "");
    } else if (blow != NULL) {
        draw_text(canvas, figure, STATUS_LOOKS[frame->turn->move->status].ink | STYLE_BOLD, "»»»");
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

static void draw_picture(Ui *ui, Rect area, Rect picture, const FightFrame *frame, Side side, int slot) {
    const Fighter *fighter = &frame->after->teams[side].fighters[slot];
    const Blow *blow = blow_on(frame, side, slot);
    const bool reeling = blow != NULL && frame->phase < END_OF_SHAKE;
    const bool lunging = is_acting(frame, side, slot) && !has_landed(frame) && frame->turn->blow_count > 0;
    const int x = picture.x + (reeling && blow->damage > 0 ? (int)(frame->phase * 24) % 2 * 2 - 1 : 0);
    const int y = picture.y + (lunging ? (side == SIDE_RIVALS ? 1 : -1) : 0);
    const Style tint = !reeling ? INK_TEXT : blow->damage > 0 ? INK_STRONG : INK_GOOD;
    if (state_shown(frame, side, slot).health <= 0 && !reeling) {
        draw_sprite(&ui->canvas, area, x, y, sprite_find("down", 0), INK_FAINT);
    } else {
        draw_portrait(ui, area, x, y, fighter->recruit, side, tint);
    }
}

static Style name_style(const FightFrame *frame, Side side, int slot) {
    return is_acting(frame, side, slot)                ? INK_ACTIVE
           : state_shown(frame, side, slot).health > 0 ? INK_TEXT
                                                       : INK_FAINT;
}

static void draw_card(Ui *ui, Rect area, const FightFrame *frame, Side side, int slot) {
    Canvas *canvas = &ui->canvas;
    const Fighter *fighter = &frame->after->teams[side].fighters[slot];
    const FighterState state = state_shown(frame, side, slot);
    Rect card = card_of(area, frame->after, side, slot);
    Rect picture = picture_of(card, side);
    draw_picture(ui, rect_inset(area, -1, 0), picture, frame, side, slot);
    draw_notes(canvas, rect_cut_right(&picture, NOTE_WIDTH), frame, side, slot);
    rect_cut_top(&card, side == SIDE_CREW ? PORTRAIT_HEIGHT : 0);
    card.width = int_min(card.width, BAR_WIDTH);
    Rect row = rect_cut_top(&card, 1);
    draw_span(canvas, &row, name_style(frame, side, slot), " %s ", fighter->name);
    if (state.health > 0) {
        draw_right(canvas, row, INK_MONEY, "%s", state.move_in == 0 ? "★" : "");
        draw_life(canvas, rect_cut_top(&card, 1), fighter, &state);
        draw_meter(canvas, rect_cut_top(&card, 1), state.meter);
    }
}

static void draw_missiles(Ui *ui, Rect area, const FightFrame *frame) {
    enum { TRAIL = 3 };
    const Turn *turn = frame->turn;
    const Rect from = picture_of(card_of(area, frame->after, turn->side, turn->slot), turn->side);
    const Style style = turn->move != NULL ? STATUS_LOOKS[turn->move->status].ink : INK_STRONG;
    for (int i = 0; i < turn->blow_count; i++) {
        const Blow *blow = &turn->blows[i];
        const Rect to = picture_of(card_of(area, frame->after, blow->side, blow->slot), blow->side);
        for (int behind = TRAIL - 1; behind >= 0; behind--) {
            const double part = fmax(0, frame->phase / ARENA_IMPACT - 0.09 * behind);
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

static void draw_small_arena(Ui *ui, Rect area, const FightFrame *frame) {
    enum { NAME_WIDTH = 9 };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Rect half = rect_cut_left(&area, side == SIDE_CREW ? area.width / 2 + 1 : area.width);
        for (int slot = 0; slot < frame->after->teams[side].count; slot++) {
            const Fighter *fighter = &frame->after->teams[side].fighters[slot];
            const FighterState state = state_shown(frame, side, slot);
            Rect row = rect_row(half, slot);
            rect_cut_right(&row, side == SIDE_CREW ? 2 : 0);
            draw_text(&ui->canvas, rect_cut_left(&row, NAME_WIDTH), name_style(frame, side, slot), "%s",
                      fighter->name);
            draw_life(&ui->canvas, row, fighter, &state);
        }
    }
}

void draw_arena(Ui *ui, Rect area, const FightFrame *frame) {
    if (ui->compact) {
        draw_small_arena(ui, area, frame);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < frame->after->teams[side].count; slot++) {
            draw_card(ui, area, frame, side, slot);
        }
    }
    if (!has_landed(frame)) {
        draw_missiles(ui, area, frame);
    }
}

Rect arena_middle(Rect area) {
    return rect_inset(area, 0, CARD_HEIGHT);
}

typedef enum { OUTCOME_NONE, OUTCOME_MISSED, OUTCOME_RESISTED, OUTCOME_LANDED, OUTCOME_FELLED } Outcome;

static Outcome outcome_of(const Blow *blow) {
    return blow->felled     ? OUTCOME_FELLED
           : blow->landed   ? OUTCOME_LANDED
           : blow->resisted ? OUTCOME_RESISTED
           : blow->missed   ? OUTCOME_MISSED
                            : OUTCOME_NONE;
}

/* Names the fighters who had the turn's most important outcome. */
static Text describe_outcome(const FightFrame *frame) {
    static const char *const COUNTS[TEAM_SIZE + 1] = {"", "", "Two", "Three", "Four", "All five"};
    const Turn *turn = frame->turn;
    Outcome outcome = OUTCOME_NONE;
    int count = 0;
    const char *name = "";
    for (int i = 0; i < turn->blow_count; i++) {
        const Blow *blow = &turn->blows[i];
        if (outcome_of(blow) >= outcome) {
            count = outcome_of(blow) == outcome ? count + 1 : 1;
            outcome = outcome_of(blow);
            name = frame->after->teams[blow->side].fighters[blow->slot].name;
        }
    }
    const char *const words[] = {"", "not there", "not impressed",
                                 turn->move != NULL ? STATUS_LOOKS[turn->move->status].word : "", "down"};
    return outcome == OUTCOME_NONE
               ? (Text){""}
               : text_printf(" %s %s %s%s", count == 1 ? name : COUNTS[count], count == 1 ? "is" : "are",
                             words[outcome], outcome == OUTCOME_FELLED ? "!" : ".");
}

Text describe_turn(const FightFrame *frame) {
    const Turn *turn = frame->turn;
    const char *name = frame->after->teams[turn->side].fighters[turn->slot].name;
    if (turn->blow_count == 0) {
        return text_printf("%s %s", name,
                           turn->fell      ? "sits down, and stays there."
                           : turn->stunned ? "is seeing stars."
                                           : "loses the turn to the trick.");
    }
    const Blow *first = &turn->blows[0];
    const Text action =
        turn->move != NULL
            ? text_printf("%s: %s!", name, turn->move->name)
            : text_printf("%s %s %s.", name, first->critical && has_landed(frame) ? "wallops" : "swings at",
                          frame->after->teams[first->side].fighters[first->slot].name);
    const char *upshot = turn->fell ? " It comes back hard!" : turn->broke ? " That breaks it!" : "";
    return has_landed(frame) ? text_printf("%s%s%s", action.text, describe_outcome(frame).text, upshot)
                             : action;
}
