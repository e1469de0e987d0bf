#include "ui/mine/plan.h"

enum {
    LEVEL_ROWS = GALLERY_ROWS + 2,
    PLAYER_WIDTH = 7,
    LEAST_FACE = 4,
    MOST_FACE = 20,
    SKY_ROWS = 5,
    TALL_SKY_ROWS = 8
};

/* One picture for the first of a kind, and another at each of these counts. */
static int pictures_for(int owned) {
    static const int STEPS[] = {1, 2, 3, 5, 10, 25, 50, 100, 150, 200, 300};
    int count = 0;
    while (count < COUNT_OF(STEPS) && owned >= STEPS[count]) {
        count++;
    }
    return count;
}

/* Every kind gets a place before any gets a second, the newest first. Returns how many were given. */
static int share_places(const Game *game, int places, int shares[MAX_RIGS]) {
    int given = 0;
    for (int round = 0, before = -1; given > before; round++) {
        before = given;
        for (int rig = game->content->rig_count - 1; rig >= 0 && given < places; rig--) {
            if (pictures_for(game->state.rigs[rig]) > round) {
                shares[rig]++;
                given++;
            }
        }
    }
    return given;
}

static void divide_rows(const Game *game, Plan *plan) {
    const int depth = game->state.depth;
    Rect rest = plan->whole;
    const int spare = rest.height - LEVEL_ROWS;
    if (spare >= (depth == 1 ? SKY_ROWS - 1 : SKY_ROWS + LEVEL_ROWS + 3)) {
        plan->sky = rect_cut_top(&rest, spare >= (depth == 1 ? 11 : 26) ? TALL_SKY_ROWS : SKY_ROWS);
    }
    if (rest.height > 2 * LEVEL_ROWS + 1) {
        const int rows =
            int_min((depth - 1) * 2, int_min((rest.height - 2 * LEVEL_ROWS) / 2, rest.height / 4));
        plan->above = rect_cut_top(&rest, rows);
    }
    if (rest.height > LEVEL_ROWS + 2 && rest.height % LEVEL_ROWS >= 2 &&
        game->state.features[FEATURE_SHAFT]) {
        plan->below = rect_cut_bottom(&rest, int_min(2, rest.height % LEVEL_ROWS - 1));
    }
    plan->rock = rest;
}

/* Stands fill a gallery from its face back to the shaft, the newest rig in front. */
static void dig_gallery(const Game *game, Plan *plan, int top, int count, int shares[MAX_RIGS]) {
    const bool first = plan->gallery_count == 0;
    const int left = plan->shaft.x + SHAFT_WIDTH;
    const int needed = count * STAND_WIDTH + 1 + (first ? PLAYER_WIDTH : 0);
    const Rect gallery = {left, top, first ? int_max(needed, plan->whole.width * 2 / 5) : needed + 2,
                          GALLERY_ROWS};
    int x = left + gallery.width - (first ? PLAYER_WIDTH : 1);
    for (int rig = game->content->rig_count - 1; rig >= 0; rig--) {
        for (; shares[rig] > 0 && count > 0; shares[rig]--, count--) {
            x -= STAND_WIDTH;
            plan->stands[plan->stand_count++] = (Stand){rig, x, top + GALLERY_ROWS - 1};
        }
    }
    plan->galleries[plan->gallery_count++] = gallery;
}

Plan plan_scene(const Game *game, Rect rect) {
    Plan plan = {.whole = rect};
    divide_rows(game, &plan);
    plan.shaft =
        (Rect){rect.x + int_clamp((rect.width - 60) / 9, 0, 12), rect.y + plan.sky.height, SHAFT_WIDTH, 0};
    const int face = int_clamp((rect.width - 70) * 2 / 5, LEAST_FACE, MOST_FACE);
    const int length = rect.x + rect.width - face - plan.shaft.x - SHAFT_WIDTH - 1;
    const int most_galleries = int_clamp((plan.rock.height + 1) / LEVEL_ROWS, 1, PLAN_MAX_GALLERIES);
    const int in_each = int_max(0, (length - PLAYER_WIDTH) / STAND_WIDTH);
    int shares[MAX_RIGS] = {0};
    int left = share_places(game, int_min(PLAN_MAX_STANDS, in_each * most_galleries), shares);

    /* A new gallery opens when the others are two thirds full, so that a tall window is not all rock. */
    const int galleries = int_clamp(1 + left * 3 / int_max(1, 2 * in_each + 1), 1, most_galleries);
    const int used = galleries * LEVEL_ROWS - 1;
    int top = plan.rock.y + int_clamp((plan.rock.height - used + 1) / 2, 0, 4);
    for (int i = 0; i < galleries; i++, top += LEVEL_ROWS) {
        const int count = (left + galleries - i - 1) / (galleries - i);
        dig_gallery(game, &plan, top, count, shares);
        left -= count;
    }
    plan.shaft.height = plan.galleries[galleries - 1].y + GALLERY_ROWS - plan.shaft.y;
    plan.face_x = plan.galleries[0].x + plan.galleries[0].width;
    plan.face_y = plan.galleries[0].y + GALLERY_ROWS - 2;
    return plan;
}
