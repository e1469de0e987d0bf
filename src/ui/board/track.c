/* Carts keep no state. A timetable is made from the run: each leg takes as long as its length, a cart waits
 * where a piece acts, and the quicker of two carts that join slows down so that they meet. A new set of carts
 * leaves the faces every few seconds, so any moment's picture follows from the time alone. */
#include "ui/board/track.h"

#include "ui/widgets/sprite.h"

#include <math.h>
#include <stdlib.h>

static const double BERTH_SECONDS = 0.9;
static const double ACT_SECONDS = 0.5;
static const double SECONDS_BETWEEN_CARTS = 6.5;

enum { IRON = 247, COPIED_IRON = 178, UNUSED_IRON = 238 };
enum { WEST = 1, EAST = 2, NORTH = 4, SOUTH = 8, COPIED = 16 };

/* Where a cart stops in a berth, and where track runs straight up or down from it. In a chart that is where
 * the cart enters, clear of the words. */
static int stop_x(const BoardPlan *plan, int column) {
    return plan_berth(plan, column).x + (plan->has_pictures ? plan->berth_width / 2 : plan->berth_width - 1);
}

static bool sends(const BoardPlan *plan, const CartRun *run, int berth, Route route) {
    return berth >= 0 && berth_gallery(berth) < plan->galleries && run->berths[berth].load_in > 0 &&
           (run->berths[berth].route == route || set_has(run->berths[berth].copies, (int)route));
}

/* Track turns off a column early where other track comes in, so that the two do not seem to join. */
static bool turns_early(const BoardPlan *plan, const CartRun *run, int berth, Route route) {
    return sends(plan, run, berth + GALLERY_LENGTH, ROUTE_UP) ||
           (route == ROUTE_DOWN && sends(plan, run, berth - GALLERY_LENGTH, ROUTE_DOWN));
}

static Leg leg_from(const BoardPlan *plan, const CartRun *run, int berth, Route route) {
    const bool straight = route_is_upright(route);
    const bool with_copy =
        route == run->berths[berth].route && set_has(run->berths[berth].copies, (int)route);
    const int gallery = berth_gallery(berth) + route_galleries_down(route);
    const int column = berth_column(berth) - !straight;
    const int x = stop_x(plan, berth_column(berth));
    return (Leg){.from = berth,
                 .to = column >= 0 ? berth_at(gallery, column) : TRACK_END,
                 .from_x = x,
                 .from_y = plan_track_y(plan, berth_gallery(berth)),
                 .turn_x = straight ? x : plan_berth(plan, berth).x + turns_early(plan, run, berth, route),
                 .to_x = column >= 0 ? stop_x(plan, column) : plan_gallery(plan, 0).x - 2,
                 .to_y = plan_track_y(plan, gallery),
                 .load = run->berths[berth].load_out * (with_copy ? 2 : 1),
                 .is_copy = route != run->berths[berth].route,
                 .step = run->berths[berth].step};
}

/* A row is about as long as two columns. */
static int leg_length(const Leg *leg) {
    return leg->from_x - leg->to_x + 2 * abs(leg->to_y - leg->from_y);
}

static void make_timetable(Track *track, const BoardPlan *plan) {
    for (bool changed = true; changed;) {
        changed = false;
        for (Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
            double *arrival = &track->reached[leg->to];
            leg->leaves = leg->from != TRACK_END
                              ? track->reached[leg->from] + ACT_SECONDS * (leg->step != STEP_LEAVES)
                              : 0;
            *arrival = fmax(*arrival, leg->leaves + BERTH_SECONDS * leg_length(leg) / plan->berth_width);
            changed = changed || leg->arrives < *arrival;
            leg->arrives = *arrival;
        }
    }
}

void track_survey(Track *track, const BoardPlan *plan, const BoardStage *stage, const CartRun *run) {
    *track = (Track){.leg_count = 0};
    const int last = plan->columns - 1;
    for (int gallery = 0; gallery < plan->galleries; gallery++) {
        const int x = plan_face(plan, gallery).x + 1;
        const int y = plan_track_y(plan, gallery);
        track->legs[track->leg_count++] = (Leg){.from = TRACK_END,
                                                .to = berth_at(gallery, last),
                                                .from_x = x,
                                                .from_y = y,
                                                .turn_x = x,
                                                .to_x = stop_x(plan, last),
                                                .to_y = y,
                                                .load = stage->faces[gallery]};
    }
    for (int i = 0; i < plan->columns * plan->galleries; i++) {
        const int berth = berth_at(i % plan->galleries, last - i / plan->galleries);
        for (Route route = 0; route < ROUTE_COUNT; route++) {
            if (sends(plan, run, berth, route)) {
                track->legs[track->leg_count++] = leg_from(plan, run, berth, route);
            }
        }
    }
    make_timetable(track, plan);
}

typedef struct {
    int x, y;
} Spot;

static Spot spot_along(const Leg *leg, int distance) {
    const int level = int_min(distance, leg->from_x - leg->turn_x);
    const int upright = int_min(distance - level, 2 * abs(leg->to_y - leg->from_y));
    return (Spot){leg->from_x - (distance - upright),
                  leg->from_y + (leg->to_y > leg->from_y ? upright / 2 : -upright / 2)};
}

/* For each cell, the sides by which track leaves it. */
typedef unsigned char Rails[MAX_GALLERIES * MOST_GALLERY_ROWS][(GALLERY_LENGTH + 1) * MOST_BERTH_WIDTH];

static void lay_leg(Rails rails, Rect origin, const Leg *leg) {
    Spot last = spot_along(leg, 0);
    for (int distance = 1; distance <= leg_length(leg); distance++) {
        const Spot next = spot_along(leg, distance);
        if (next.x != last.x || next.y != last.y) {
            const int way = next.x < last.x ? WEST : next.y < last.y ? NORTH : SOUTH;
            const int back = way == WEST ? EAST : way == NORTH ? SOUTH : NORTH;
            rails[last.y - origin.y][last.x - origin.x] |= (unsigned char)way;
            rails[next.y - origin.y][next.x - origin.x] |=
                (unsigned char)(back | (leg->is_copy && way != WEST ? COPIED : 0));
        }
        last = next;
    }
}

void track_draw(Canvas *canvas, const BoardPlan *plan, const Track *track) {
    static const uint_least32_t SHAPES[] = U" ═══║╝╚╩║╗╔╦║╣╠╬";
    const Rect whole = plan->whole;
    const int left = plan_gallery(plan, 0).x - 1;
    Rails rails = {{0}};
    for (int i = 0; i < track->leg_count; i++) {
        lay_leg(rails, whole, &track->legs[i]);
    }
    for (int y = whole.y; y <= plan_track_y(plan, plan->galleries - 1); y++) {
        for (int x = left; x <= plan_face(plan, 0).x + 1; x++) {
            const int sides = rails[y - whole.y][x - whole.x];
            if (sides != 0) {
                draw_over(canvas, plan->clip, x, y, SHAPES[sides % COPIED],
                          style_color(sides & COPIED ? COPIED_IRON : IRON));
            } else if ((y - whole.y) % plan->pitch == plan->size.air_rows) {
                draw_over(canvas, plan->clip, x, y, U'┄', style_color(UNUSED_IRON));
            }
        }
    }
}

/* In a picture an arrow hangs in the roof of the lower gallery, clear of names and figures. In a chart it
 * stands where the track turns off, or in the free column where words lie on the track. */
void track_draw_arrows(Canvas *canvas, const BoardPlan *plan, const Track *track) {
    for (const Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
        const int roof = int_max(leg->from_y, leg->to_y) - plan->size.air_rows + plan->size.tag_row;
        if (leg->to_y != leg->from_y) {
            draw_over(
                canvas, plan->clip, plan->size.air_rows < 2 ? plan_berth(plan, leg->from).x : leg->turn_x,
                plan->has_pictures ? roof : leg->from_y, leg->to_y > leg->from_y ? U'▼' : U'▲', INK_KEY);
        }
    }
}

int track_find_carts(const Track *track, double seconds, RollingCart *carts) {
    int count = 0;
    for (const Leg *leg = track->legs; leg < track->legs + track->leg_count; leg++) {
        /* The latest cart set out on the leg this long ago. The next one may be waiting at its start. */
        const double since = fmod(seconds - leg->leaves + 100 * SECONDS_BETWEEN_CARTS, SECONDS_BETWEEN_CARTS);
        const bool waits = leg->step != STEP_LEAVES && since >= SECONDS_BETWEEN_CARTS - ACT_SECONDS;
        const double way = waits ? 0 : since / (leg->arrives - leg->leaves);
        if (way < 1 && !(waits && leg->is_copy)) {
            const Spot spot = spot_along(leg, (int)lround(way * leg_length(leg)));
            carts[count++] =
                (RollingCart){spot.x, spot.y, leg->load, waits ? leg->step : STEP_LEAVES, leg->from};
        }
    }
    return count;
}
