#include "ui/board/plan.h"

#include "ui/board/art.h"

/* Largest first. */
static const BoardSize SIZES[] = {
    {true, 2 * PIECE_ROWS + 1, 1, 15, MOST_BERTH_WIDTH, 6, 15},
    {true, 2 * PIECE_ROWS, 1, 15, MOST_BERTH_WIDTH, 6, 15},
    {true, PIECE_ROWS + 1, 1, 8, 14, 6, 8},
    {true, PIECE_ROWS, 1, 8, 14, 6, 8},
    {true, PIECE_ROWS, 0, 8, 14, 6, 8},
    {false, 4, 0, 7, 14, 5, 3},
    {false, 3, 0, 7, 14, 5, 3},
    {false, 2, 0, 7, 14, 5, 3},
    {false, 1, 0, 4, 14, 5, 3},
    {false, 0, 0, 4, 14, 5, 3},
};

static int pitch(const BoardSize *size) {
    return size->air_rows + 1 + size->rock_rows;
}

static int berth_room(const BoardSize *size, const BoardStage *stage, int width) {
    return (width - size->shaft_width - size->face_width) / stage->columns;
}

static bool suits(const BoardSize *size, const BoardStage *stage, Rect rect, BoardLook look) {
    const bool has_look = !size->has_pictures || look == LOOK_PICTURES ||
                          (look == LOOK_COMPLETE && size->air_rows % PIECE_ROWS > 0);
    return has_look && stage->galleries * pitch(size) <= rect.height &&
           berth_room(size, stage, rect.width) >= size->least_width;
}

BoardPlan board_plan(const BoardStage *stage, Rect rect, BoardLook look) {
    enum { ROCK_AT_THE_SIDES = 6 };
    const BoardSize *size = SIZES;
    while (size < SIZES + COUNT_OF(SIZES) - 1 && !suits(size, stage, rect, look)) {
        size++;
    }
    /* Room for a whole name comes before a margin of rock. */
    const int least =
        int_clamp(berth_room(size, stage, rect.width), size->least_width, int_max(size->least_width, 9));
    const int berth_width =
        int_clamp(berth_room(size, stage, rect.width - ROCK_AT_THE_SIDES), least, size->most_width);
    const int width = size->shaft_width + stage->columns * berth_width + size->face_width;
    const int height = stage->galleries * pitch(size);
    const Rect whole = {rect.x + int_max(0, rect.width - width) / 3,
                        rect.y + int_max(0, rect.height - height + 1) / 2, width, height};
    return (BoardPlan){*size, stage->galleries, stage->columns, berth_width, whole, rect};
}

bool plan_has_pictures(const BoardPlan *plan) {
    return plan->size.has_pictures;
}

bool plan_is_large(const BoardPlan *plan) {
    return plan->size.air_rows >= 2 * PIECE_ROWS;
}

bool plan_is_airy(const BoardPlan *plan) {
    return plan->size.rock_rows > 0 && plan->berth_width >= PIECE_WIDTH + 5;
}

int plan_headroom(const BoardPlan *plan) {
    return plan->size.has_pictures ? plan->size.air_rows % PIECE_ROWS : 0;
}

Rect plan_gallery(const BoardPlan *plan, int gallery) {
    const BoardSize *size = &plan->size;
    return (Rect){plan->whole.x + size->shaft_width, plan->whole.y + gallery * pitch(size),
                  plan->whole.width - size->shaft_width, size->air_rows + 1};
}

Rect plan_berth(const BoardPlan *plan, int berth) {
    const Rect gallery = plan_gallery(plan, berth_gallery(berth));
    return (Rect){gallery.x + berth_column(berth) * plan->berth_width, gallery.y, plan->berth_width,
                  gallery.height};
}

Rect plan_face(const BoardPlan *plan, int gallery) {
    Rect rect = plan_gallery(plan, gallery);
    return rect_cut_right(&rect, plan->size.face_width);
}

int plan_track_y(const BoardPlan *plan, int gallery) {
    return plan_gallery(plan, gallery).y + plan->size.air_rows;
}

/* In a chart it is where the cart enters, clear of the words. */
int plan_stop_x(const BoardPlan *plan, int column) {
    return plan_berth(plan, column).x +
           (plan->size.has_pictures ? plan->berth_width / 2 : plan->berth_width - 1);
}
