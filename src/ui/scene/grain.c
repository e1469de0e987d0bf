#include "ui/scene/grain.h"

enum { NOISE_TOP = 255 };

uint32_t rock_hash(int x, int y, int salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ (uint32_t)salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

int grain_noise(int x, int y, int width, int height) {
    const int column = x / width;
    const int row = y / height;
    const int across = x % width;
    const int down = y % height;
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner & 1;
        const int below = corner >> 1;
        sum += (int)(rock_hash(column + right, row + below, width) & NOISE_TOP) *
               (right ? across : width - across) * (below ? down : height - down);
    }
    return sum / (width * height);
}

Grain grain_shaded(int level) {
    return (Grain){.mark = level < 105 ? U'░' : level < 175 ? U'▒' : U'▓', .tone = TONE_ROCK};
}
