# `make help` lists the targets.
VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
DEMO_HOURS ?= 104
FUZZ_SECONDS ?= 600

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
            -Wmissing-prototypes -Wwrite-strings -Wundef -Wvla
LIBRARIES := ncursesw jansson libutf8proc
TEST_LIBRARIES := cmocka vterm
PKG_CONFIG := sh assets/packaging/pkg-config.sh

# What the compiler is, and what it builds for.
TARGET := $(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null | grep -Eow '__(clang|i386)__')
for_target = $(if $(filter $(1),$(TARGET)),$(2))
# In C an enumeration constant is an int, and the code uses many as plain numbers.
WARNINGS += $(call for_target,__clang__,-Wno-enum-float-conversion -Wno-enum-enum-conversion)
# These keep seeded replays equal across processors.
EXACT := -ffp-contract=off $(call for_target,__i386__,-msse2 -mfpmath=sse)
# glibc and musl show what is beyond ISO C for _GNU_SOURCE. macOS and FreeBSD do by default, and _XOPEN_SOURCE
# would make them hide SIGWINCH.
FEATURES := -D_GNU_SOURCE= -D_FILE_OFFSET_BITS=64 -DNCURSES_WIDECHAR=1
PROJECT_FLAGS := -std=c11 $(FEATURES) -DPAYDIRT_VERSION='"$(VERSION)"' $(EXACT) -Iinclude $(WARNINGS) \
                 $(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE% -D_GNU_SOURCE% -DNCURSES_WIDECHAR%, \
                   $(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
TEST_FLAGS := -Itests -DPAYDIRT_BINARY='"$(abspath $(BUILD))/paydirt"' -DPAYDIRT_ROOT='"$(CURDIR)"' \
              -DDEMO_HOURS='"$(DEMO_HOURS)"' -DPAYDIRT_SHIM='"$(abspath $(BUILD))/tests/shim.so"' \
              $(shell $(PKG_CONFIG) --cflags $(TEST_LIBRARIES) 2>/dev/null)
# The iconv of macOS is a library of its own, and so is GNU's, whose header may stand before the system's.
ICONV := $(if $(shell $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -dM -E -include iconv.h -x c /dev/null 2>/dev/null | \
                grep -Eow '__APPLE__|libiconv_open'),-liconv)
LIBS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm $(ICONV)
TEST_LIBS := $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES) 2>/dev/null)

find = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))
SOURCES := $(filter-out src/main.c,$(call find,src,*.c))
ASSETS := $(call find,assets/content assets/art,*)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(call find,tests/support,*.c))
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(call find,tests/fuzz,fuzz_*.c))
REPLAYS := $(FUZZERS:%=%_replay)
TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,test_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call find,tests/bench,bench_*.c))
UNDER_TEST := $(BUILD)/paydirt $(BUILD)/tests/shim.so

# The programs whose path holds a word of ONLY, if that is set, and none of SKIP.
holding = $(sort $(foreach word,$(1),$(foreach path,$(2),$(if $(findstring $(word),$(path:$(BUILD)/%=%)),$(path)))))
chosen = $(filter-out $(call holding,$(SKIP),$(1)),$(if $(ONLY),$(call holding,$(ONLY),$(1)),$(1)))
# A second make reads pkg-config afresh, after the set-up.
AGAIN = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
SET_UP := CC='$(CC)' sh assets/packaging/set-up.sh

.PHONY: all objects libraries test-libraries help run demo test check bench sanitize fuzz run-fuzzers lint animation install uninstall dist deb clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/paydirt ## build build/paydirt

objects: $(OBJECTS) $(BUILD)/src/main.o

# Where a library is missing, say which and what to run, before the compiler fails on a header.
ifeq ($(origin LIBS)$(shell $(SET_UP) --check $(LIBRARIES) >/dev/null 2>&1 || echo :missing),file:missing)
$(OBJECTS) $(BUILD)/src/main.o: | libraries
endif
$(SUPPORT) $(TESTS:%=%.o) $(BENCHES:%=%.o) $(FUZZERS:%=%.o): | test-libraries

libraries:
	@$(SET_UP) --check $(LIBRARIES)

test-libraries:
	@$(SET_UP) --check $(TEST_LIBRARIES)

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

run: ## set up, build and play, with the game kept in save/ (ARGS=--ascii)
	@$(SET_UP) $(LIBRARIES)
	@$(MAKE) $(AGAIN) -s all
	@PAYDIRT_SAVE="$${PAYDIRT_SAVE:-save/save.json}" $(BUILD)/paydirt $(ARGS)

demo: ## play a throwaway game that is in its second world
	@$(SET_UP) $(LIBRARIES)
	@$(MAKE) $(AGAIN) -s all
	@rm -rf $(BUILD)/demo
	@$(BUILD)/paydirt simulate --player casual --hours $(DEMO_HOURS) --seed 1 --write-save $(BUILD)/demo/save.json >/dev/null
	@$(BUILD)/paydirt --save $(BUILD)/demo/save.json $(ARGS)

# These take most of the suite's time.
SLOW := test_pacing test_actions test_endurance test_changed_content monkey test_content_walk test_night_odds \
        test_strict test_restrictions test_figures test_slips test_kills

test: ## set up, then run the tests but for the slowest (ALL=1 for those too)
	@$(SET_UP) $(LIBRARIES) $(TEST_LIBRARIES)
	@$(MAKE) $(AGAIN) check $(if $(ALL)$(ONLY),,SKIP='$(SKIP) $(SLOW)')
	@$(if $(ALL)$(ONLY),:,echo '`make check` runs the slowest tests too.')

# The longest start first: the slow ones, and those that wait on a terminal. For the waits, more run than there are cores.
CHECKS := $(call chosen,$(TESTS) $(REPLAYS))
FIRST_CHECKS := $(call holding,test_pacing,$(CHECKS)) \
                $(filter-out $(call holding,test_pacing,$(CHECKS)),$(call holding,$(SLOW) terminal/ saves/,$(CHECKS)))

check: $(UNDER_TEST) $(CHECKS) ## run all the tests (ONLY=word, SKIP=word, FULL=1)
	@FULL='$(FULL)' sh tests/run.sh $$(($(JOBS) + 2)) $(FIRST_CHECKS) $(filter-out $(FIRST_CHECKS),$(CHECKS))

bench: $(UNDER_TEST) $(call chosen,$(BENCHES)) ## measure speed, memory and pacing (ONLY=word)
	@status=0; for bench in $(call chosen,$(BENCHES)); do $$bench || status=1; done; exit $$status

SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
            -fno-sanitize-recover=all
# The tests preload a library of their own, ahead of the sanitizer's. Status 1 is the game's, so theirs is 99.
SANITIZER_OPTIONS := ASAN_OPTIONS=verify_asan_link_order=0:exitcode=99 \
                     UBSAN_OPTIONS=print_stacktrace=1:exitcode=99 \
                     LSAN_OPTIONS='print_suppressions=0:suppressions="$(CURDIR)/tests/leaks.supp"'

sanitize: ## check under the address and undefined-behaviour sanitizers
	@$(SANITIZER_OPTIONS) $(MAKE) $(AGAIN) check BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)'

fuzz: ## run each libFuzzer target for FUZZ_SECONDS (needs clang; ONLY=word)
	@$(MAKE) $(AGAIN) run-fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

run-fuzzers: $(call chosen,$(FUZZERS))
	@for fuzzer in $^; do \
	  mkdir -p $$fuzzer.corpus && $$fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=30 -max_len=65536 \
	    -artifact_prefix=$$fuzzer. $$fuzzer.corpus tests/fuzz/corpus/$${fuzzer##*/fuzz_} || exit 1; \
	done

lint: $(OBJECTS) ## run clang-format, clang-tidy, shellcheck and the checks of includes and cycles (ONLY=word)
	@bash .ci/cycles $(OBJECTS)
	@bash .ci/lint $(JOBS) $(call chosen,$(call find,src include tests,*.[ch])) -- $(PROJECT_FLAGS) $(TEST_FLAGS)

animation: $(BUILD)/paydirt $(BUILD)/tests/animation/rehearse ## film the README's animation again
	@bash tests/animation/record.sh $(BUILD) docs/animation.gif

BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
# Most shells leave the ~ in PREFIX=~/.local as it is.
tilde = $(filter ~%,$(firstword $(subst /, ,$(1))))
at_home = $(if $(filter ~%,$(firstword $(1))),$(patsubst $(tilde)%,$(or $(wildcard $(tilde)),$(error There is no folder $(tilde)))%,$(1)),$(1))
BIN_TARGET = $(call at_home,$(DESTDIR))$(call at_home,$(BINDIR))
DATA_TARGET = $(call at_home,$(DESTDIR))$(call at_home,$(DATADIR))
# `install -d` would reset the mode of a folder that exists.
MAKE_FOLDER := umask 022 && mkdir -p
# Each is a source, then its place below DATADIR.
DATA_FILES := docs/paydirt.6:man/man6/paydirt.6 \
              assets/completions/paydirt.bash:bash-completion/completions/paydirt \
              assets/completions/paydirt.zsh:zsh/$(or $(ZSH_FOLDER),site-functions)/_paydirt \
              assets/completions/paydirt.fish:fish/vendor_completions.d/paydirt.fish

install: $(BUILD)/paydirt ## install the game, its man page and completions (PREFIX, DESTDIR)
	$(MAKE_FOLDER) "$(BIN_TARGET)"
	install -m 755 $(BUILD)/paydirt "$(BIN_TARGET)/paydirt"
	@for pair in $(DATA_FILES); do \
	  target="$(DATA_TARGET)/$${pair#*:}"; echo "install $$target"; \
	  $(MAKE_FOLDER) "$${target%/*}" && install -m 644 "$${pair%:*}" "$$target" || exit 1; \
	done

uninstall: ## remove what install put there; saves stay
	rm -f "$(BIN_TARGET)/paydirt"
	@for pair in $(DATA_FILES); do rm -f "$(DATA_TARGET)/$${pair#*:}" || exit 1; done

dist: ## pack the source as build/paydirt-VERSION.tar.gz
	@rm -rf $(BUILD)/paydirt-$(VERSION) && mkdir -p $(BUILD)/paydirt-$(VERSION)/save
	@cp -R Makefile $(wildcard README.md .ci .clang-* .gitignore) assets docs include src tests \
	  $(BUILD)/paydirt-$(VERSION)
	@cp save/README.md $(BUILD)/paydirt-$(VERSION)/save
	tar -C $(BUILD) -czf $(BUILD)/paydirt-$(VERSION).tar.gz paydirt-$(VERSION)
	@rm -rf $(BUILD)/paydirt-$(VERSION)

deb: $(BUILD)/paydirt ## make a Debian package in build/
	@rm -rf $(BUILD)/deb
	@$(MAKE) $(AGAIN) -s install DESTDIR=$(BUILD)/deb/debian/paydirt PREFIX=/usr BINDIR=/usr/games \
	  ZSH_FOLDER=vendor-completions
	@sh assets/packaging/make-deb.sh $(BUILD) $(VERSION)

clean: ## remove build/
	rm -rf $(BUILD)

$(BUILD)/paydirt: $(BUILD)/src/main.o $(BUILD)/libpaydirt.a
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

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

$(BUILD)/tests/animation/rehearse: %: %.o $(BUILD)/libpaydirt.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(REPLAYS): %_replay: %.o $(BUILD)/tests/fuzz/replay.o $(BUILD)/libsupport.a $(BUILD)/libpaydirt.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBS) $(LIBS)

$(FUZZERS): %: %.o $(BUILD)/tests/fuzz/mutator.o $(BUILD)/libsupport.a $(BUILD)/libpaydirt.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(TEST_LIBS) $(LIBS)

# Without CFLAGS: it is preloaded into shells too, which have no sanitizer.
$(BUILD)/tests/shim.so: tests/shim/shim.c tests/shim/shim.h
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_FLAGS) -Itests $(CPPFLAGS) -O2 -fPIC -shared -o $@ $< -ldl -lm

# od and sed, because `ld -b binary` would make the stack executable.
$(BUILD)/embedded.c: $(ASSETS) $(dir $(ASSETS))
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

-include $(call find,$(BUILD)/src $(BUILD)/tests,*.d)
