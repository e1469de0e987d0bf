#include "dig/route.h"

#include <stddef.h>

typedef struct {
    int blocks[SECTION_BLOCKS];
    bool holds[SECTION_BLOCKS];
    int first, count;
} Queue;

static void enqueue(Queue *queue, int block) {
    if (!queue->holds[block]) {
        queue->holds[block] = true;
        queue->blocks[(queue->first + queue->count++) % SECTION_BLOCKS] = block;
    }
}

static int dequeue(Queue *queue) {
    const int block = queue->blocks[queue->first];
    queue->first = (queue->first + 1) % SECTION_BLOCKS;
    queue->count--;
    queue->holds[block] = false;
    return block;
}

static int price_of(const DigSection *section, const int *tolls, int block) {
    return section_price(section, block) + (tolls != NULL ? tolls[block] : 0);
}

/* Bellman-Ford with a queue. */
void routes_find(Routes *routes, const DigSection *section, const int *tolls) {
    Queue queue = {0};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        routes->props[block] = NO_ROUTE;
        routes->before[block] = NO_BLOCK;
        if (section_can_dig(section, block)) {
            routes->props[block] = price_of(section, tolls, block);
            enqueue(&queue, block);
        }
    }
    while (queue.count > 0) {
        const int block = dequeue(&queue);
        const DigNeighbours beside = blocks_beside(block);
        for (int i = 0; i < beside.count; i++) {
            const int next = beside.blocks[i];
            const int props = routes->props[block] + price_of(section, tolls, next);
            if (section_is_breakable(section, next) && props < routes->props[next]) {
                routes->props[next] = props;
                routes->before[next] = block;
                enqueue(&queue, next);
            }
        }
    }
}

int routes_first(const Routes *routes, int block) {
    while (routes->before[block] != NO_BLOCK) {
        block = routes->before[block];
    }
    return block;
}
