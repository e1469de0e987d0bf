/* What a terminal sends: mouse reports, keys, focus and paste marks. */
#include "fuzz/fuzz.h"
#include "ui/term/input.h"

static Input feed(Decoder *decoder, const uint8_t *data, size_t size) {
    Input input = {0};
    for (size_t i = 0; i < size; i++) {
        input = decoder_feed(decoder, data[i]);
        FUZZ_REQUIRE(input.kind <= INPUT_BLUR && input.key >= 0 && input.key < K_COUNT);
        FUZZ_REQUIRE(input.x >= 0 && input.y >= 0);
    }
    return input;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint8_t click[] = "\033[<0;300;7M";
    Decoder decoder = {0};
    feed(&decoder, data, size);
    /* Whatever came before, the next click after a pause arrives whole. */
    if (decoder_patience(&decoder) >= 0) {
        decoder_give_up(&decoder);
    }
    const Input input = feed(&decoder, click, sizeof click - 1);
    FUZZ_REQUIRE(input.kind == INPUT_CLICK && input.x == 299 && input.y == 6);
    return 0;
}
