/* Carries a save forward for `status`, from where an earlier call got to. The cache is a few disposable files
 * under $XDG_CACHE_HOME/paydirt. With or without it, the result is the same. */
#ifndef PAYDIRT_IO_STATUS_CACHE_H
#define PAYDIRT_IO_STATUS_CACHE_H

#include "io/save.h"

/* As save_inspect and then paying the time up to `now`. Call save_inspected_free whatever the result. */
bool status_read(const char *path, double now, Game **game, double *seconds_away, Error *error);

#endif
