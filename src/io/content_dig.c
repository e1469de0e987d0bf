#include "io/content_reader.h"

void content_read_dig(Content *content, Node root) {
    (void)content;
    (void)root;
}
