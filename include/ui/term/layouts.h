/* Keys of other keyboard layouts, by their position. */
#ifndef PAYDIRT_UI_TERM_LAYOUTS_H
#define PAYDIRT_UI_TERM_LAYOUTS_H

#include <stdbool.h>
#include <stdint.h>

/* The Latin letter on the same key as this Cyrillic, Greek or Hebrew one, or K_NONE. */
int layout_letter(uint32_t character);
/* The digit on the key that gives this without Shift on AZERTY, or K_NONE. Other layouts have - and _ as keys
 * of their own, so those count only if the layout is known to be AZERTY. */
int layout_digit(uint32_t character, bool is_azerty);

#endif
