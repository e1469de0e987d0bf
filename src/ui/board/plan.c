#include "ui/board/plan.h"

#include "ui/board/art.h"

enum { LARGE_SIZES = 2, PICTURE_SIZES = 5 };

/* Largest first: large pictures, small pictures, and then charts. */
static const BoardSize SIZES[] = {
    {7, 1, 8, 0, 1, 15}, /* the figure is over the picture, and the load on the track */
    {6, 1, 7, 6, 0, 15}, /* the figure is on the track */
    {4, 1, 5, 0, 1, 8},  /* the same two, with small pictures */
    {3, 1, 4, 3, 0, 8},
    {3, 0, 3, 3, 0, 8}, /* the name is on the track, and gives way to the figure as a cart passes */
    {4, 0, 0, 2, 3, 7}, /* the piece's kinds are under its name */
    {3, 0, 0, 1, 2, 7},
    {2, 0, 0, 1, 0, 7}, /* from here on there is room for one tag, as a sign */
    {1, 0, 0, 1, 0, 4},
    {0, 0, 0, 0, 0, 4},
};

static BoardPlan plan_of_size(const BoardStage *stage, Rect rect, int size) {
    enum { ROCK_AT_THE_SIDES = 6, NAMED_WIDTH = 9, MOST_SMALL_WIDTH = 14, AIRY_WIDTH = PIECE_WIDTH + 5 };
    BoardPlan plan = {.size = SIZES[size],
                      .has_pictures = size < PICTURE_SIZES,
                      .is_large = size < LARGE_SIZES,
                      .galleries = stage->galleries,
                      .columns = stage->columns,
                      .pitch = SIZES[size].air_rows + 1 + SIZES[size].floor_rows,
                      .clip = rect};
    plan.shaft_width = 5 + plan.has_pictures;
    plan.face_width = plan.has_pictures ? 1 + (PIECE_WIDTH << plan.is_large) : 3;
    const int room = rect.width - plan.shaft_width - plan.face_width;
    /* Room for a whole name comes before a margin of rock. */
    const int least = int_max(plan.size.least_width, int_min(room / plan.columns, NAMED_WIDTH));
    plan.berth_width = int_clamp((room - ROCK_AT_THE_SIDES) / plan.columns, least,
                                 plan.is_large ? MOST_BERTH_WIDTH : MOST_SMALL_WIDTH);
    plan.is_airy = plan.size.floor_rows > 0 && plan.berth_width >= AIRY_WIDTH;
    const int width = plan.shaft_width + plan.columns * plan.berth_width + plan.face_width;
    const int height = plan.galleries * plan.pitch;
    plan.whole = (Rect){rect.x + int_max(0, rect.width - width) / 3,
                        rect.y + int_max(0, rect.height - height + 1) / 2, width, height};
    return plan;
}

BoardPlan board_plan(const BoardStage *stage, Rect rect, BoardLook look) {
    for (int size = look == LOOK_CHART ? PICTURE_SIZES : 0;; size++) {
        const BoardPlan plan = plan_of_size(stage, rect, size);
        const bool has_look = look == LOOK_PICTURES || !plan.has_pictures || plan.size.figure_row == 0;
        if ((has_look && plan.whole.width <= rect.width && plan.whole.height <= rect.height) ||
            size == COUNT_OF(SIZES) - 1) {
            return plan;
        }
    }
}

Rect plan_gallery(const BoardPlan *plan, int gallery) {
    return (Rect){plan->whole.x + plan->shaft_width, plan->whole.y + gallery * plan->pitch,
                  plan->whole.width - plan->shaft_width, plan->size.air_rows + 1};
}

Rect plan_berth(const BoardPlan *plan, int berth) {
    const Rect gallery = plan_gallery(plan, berth_gallery(berth));
    return (Rect){gallery.x + berth_column(berth) * plan->berth_width, gallery.y, plan->berth_width,
                  gallery.height};
}

Rect plan_face(const BoardPlan *plan, int gallery) {
    Rect rect = plan_gallery(plan, gallery);
    return rect_cut_right(&rect, plan->face_width);
}

int plan_track_y(const BoardPlan *plan, int gallery) {
    return plan_gallery(plan, gallery).y + plan->size.air_rows;
}
