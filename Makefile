VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
            -Wmissing-prototypes -Wwrite-strings -Wundef -Wvla
LIBRARIES := ncursesw jansson
TEST_LIBRARIES := cmocka vterm
# -ffp-contract=off keeps seeded replays equal across processors.
PROJECT_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -DPAYDIRT_VERSION='"$(VERSION)"' -ffp-contract=off -Iinclude \
                 $(WARNINGS) $(filter-out -D_XOPEN_SOURCE%,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
TEST_FLAGS := -Itests -DPAYDIRT_BINARY='"$(abspath $(BUILD))/paydirt"' \
              $(shell pkg-config --cflags $(TEST_LIBRARIES) 2>/dev/null)
LIBS := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lm
TEST_LIBS := $(shell pkg-config --libs $(TEST_LIBRARIES) 2>/dev/null)

find = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))
SOURCES := $(filter-out src/main.c,$(call find,src,*.c))
ASSETS := $(call find,assets/content assets/art,*)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(call find,tests/support,*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,test_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call find,tests/bench,bench_*.c))

.PHONY: all check bench clean
.SECONDARY:

all: $(BUILD)/paydirt

$(BUILD)/paydirt: $(BUILD)/src/main.o $(BUILD)/libpaydirt.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/libpaydirt.a: $(OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/libsupport.a: $(SUPPORT)
	@mkdir -p $(@D) && rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/src/%.o: src/%.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(PROJECT_FLAGS) $(TEST_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(TESTS) $(BENCHES): %: %.o $(BUILD)/libsupport.a $(BUILD)/libpaydirt.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBS) $(LIBS)

# od and sed, because `ld -b binary` would make the stack executable.
$(BUILD)/embedded.c: $(ASSETS)
	@mkdir -p $(@D)
	@{ echo '#include "io/assets.h"'; n=0; \
	  for file in $(ASSETS); do \
	    echo "static const unsigned char asset_$$n[] = {"; \
	    od -An -v -tx1 "$$file" | sed 's/[0-9a-f][0-9a-f]/0x&,/g'; echo '0};'; n=$$((n + 1)); \
	  done; \
	  echo 'const Asset EMBEDDED_ASSETS[] = {'; n=0; \
	  for file in $(ASSETS:assets/%=%); do \
	    echo "{\"$$file\", (const char *)asset_$$n, sizeof asset_$$n - 1},"; n=$$((n + 1)); \
	  done; echo '{NULL, NULL, 0}};'; } > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c
	@$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

check: $(TESTS)
	@for test in $(TESTS); do $$test || exit 1; done

bench: $(BUILD)/paydirt $(BENCHES)
	@for bench in $(BENCHES); do $$bench || exit 1; done

clean:
	rm -rf $(BUILD)

-include $(call find,$(BUILD),*.d)
