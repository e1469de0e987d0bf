/* Reads the content: the embedded files, and a player's own on top of them. */
#ifndef PAYDIRT_IO_CONTENT_H
#define PAYDIRT_IO_CONTENT_H

#include "base/error.h"
#include "game/model/content.h"

/* `folder` may be NULL. Returns NULL with an error that names the file and the path in it. */
Content *content_load(const char *folder, Error *error);
void content_free(Content *content);

#endif
