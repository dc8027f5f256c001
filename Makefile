# The one door to the project. `make help` lists the targets.

BUILD ?= build
BOARD ?= pc
# The cabinet's image is built with WINDOW=no, which leaves SDL out.
WINDOW ?= yes
FONT ?= /usr/share/fonts/truetype/smiley-sans/SmileySans-Oblique.ttf
PKG_CONFIG ?= pkg-config
# SDL's pad mappings are taken out of this library, even for a build that does not link it.
SDL_LIBRARY ?= $(shell $(PKG_CONFIG) --variable=libdir sdl2 2>/dev/null)/libSDL2-2.0.so.0
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
# Speech is slow to make and the same for every processor, so all builds under BUILD share it.
export SPEECH := $(or $(SPEECH),$(BUILD)/speech)

MAKEFLAGS += --no-print-directory
# Each public target installs its packages first and builds in a second make, which then finds them.
SUBMAKE = +$(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
UNITTEST = BUILD=$(BUILD) /usr/bin/python3 -B -m unittest discover -v -t tests $(ONLY:%=-k %)
IMAGE_TESTS = $(or $(FILES:%=image-test_%), \
	$(patsubst tests/image/%.py,image-%,$(wildcard tests/image/test_*.py)))
SANITIZE = -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# Tracing every comparison would halve the fuzzer's speed, so it is given dictionaries instead.
FUZZ = $(SANITIZE) -gline-tables-only -fsanitize-coverage=inline-8bit-counters,pc-table \
	-fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt -fprofile-instr-generate -fcoverage-mapping
# Lint shares the objects of a build whose warnings are errors already, as they are in CI.
LINT_BUILD = $(if $(filter -Werror,$(CFLAGS)),,BUILD=$(BUILD)/lint CFLAGS='-O2 -Werror')

.PHONY: all run test test-threads test-window lint format config image lock boot test-image test-pi test-install \
	power-cuts bench soak fuzz latency instructions boot-time pictures screenshot screens film balance test-calls \
	bar-week test-update test-link test-devices test-network venue bench-venue compare-pictures install \
	test-upgrade test-campaigns uninstall deb test-deb clean help

all: ## Build build/marquee
	@scripts/setup build
	@$(SUBMAKE) $(BUILD)/marquee

run: all ## Start the cabinet: in a window, on the console, or as pictures with no screen
	@scripts/run $(BUILD)/marquee $(ARGS)

test: ## Run the cmocka suites under ASan and UBSan (ONLY=snake picks suites by path)
	@scripts/setup build test
	@$(SUBMAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' run-suites

test-threads: ## Run the suites that have threads under ThreadSanitizer
	@scripts/setup build test
	@$(SUBMAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g1 -fsanitize=thread' run-thread-suites

test-calls: ## Check the announcer's calls with a speech recogniser
	@scripts/setup build test test-calls
	@$(SUBMAKE) $(BUILD)/tests/tools/say
	@tests/sound/recognise_calls.py $(BUILD)/tests/tools/say

# With QUICK, the searches and the fighter's pairings are left out.
balance: ## Measure each deluxe game with bots and blind scripts (ONLY=snake, SEEDS=N, QUICK=yes)
	@scripts/setup build test
	@$(SUBMAKE) $(addprefix $(BUILD)/tests/balance/,balance fighter)
	@$(BUILD)/tests/balance/balance $(ONLY) $(SEEDS:%=--seeds %) $(if $(QUICK),--quick)
	@$(if $(or $(QUICK),$(filter-out fighter,$(ONLY))),,$(BUILD)/tests/balance/fighter)

test-window: all ## Play in a real window under Xvfb
	@scripts/setup test-window
	@$(UNITTEST) -s tests/window

lint: ## Check format, clang-tidy, strict warnings, the design's rules, colours, translations and scripts
	@scripts/setup build test lint
	@clang-format --dry-run --Werror $(C_FILES)
	scripts/check-colours
	scripts/check-translations
	shellcheck -x $(SHELL_FILES)
	/usr/bin/python3 -m flake8 tests scripts $(shell grep -l '^#!/usr/bin/python3' -r scripts)
	@$(SUBMAKE) $(LINT_BUILD) check-design strict tidy

format: ## Lay out all C with clang-format
	@clang-format -i $(C_FILES)

config: all ## Write marquee.ini, the boot logo, the list of settings, the man page and the move list afresh from the program
	$(BUILD)/marquee default-config >config/marquee.ini
	$(BUILD)/marquee boot-logo --png config/boot-logo.png
	scripts/settings-page $(BUILD)/marquee >docs/reference/every-setting.md
	scripts/man-page $(BUILD)/marquee >docs/reference/marquee.6
	@scripts/setup test
	@$(SUBMAKE) $(BUILD)/tests/tools/fighter_manual
	$(BUILD)/tests/tools/fighter_manual docs/reference/games/fighter.md

image: ## Build the disk image and its update zip (BOARD=pc or pi, OWNER=folder, LOCKED=yes)
	@scripts/setup image image-$(BOARD)
	@scripts/build-image $(BOARD) $(BUILD)

lock: ## Lock a board to the packages that Debian has today (BOARD=pc or pi)
	@scripts/build-image $(BOARD) $(BUILD) --lock

boot: image ## Start the image in QEMU, to play it
	@scripts/setup boot
	@scripts/boot $(BUILD)/marquee-$(BOARD).img

test-image: all image ## Boot the image in QEMU and check it from outside (ONLY=name picks tests, FILES=boot files)
	@scripts/setup test test-image
	@$(SUBMAKE) --output-sync --keep-going $(IMAGE_TESTS)

test-campaigns: all image ## Have a bot play each deluxe game to its ending on the booted card (ONLY=snake, QUICK=yes for last stages)
	@scripts/setup test test-image
	@$(SUBMAKE) $(BUILD)/test-agent $(BUILD)/test-player
	@$(UNITTEST) -s tests/campaigns

test-update: all image ## Give the image bad updates, and cut the power in a good one (CUTS=N, ONLY=name)
	@scripts/setup test test-image
	@CUTS=$(or $(CUTS),50) $(UNITTEST) -s tests/slots

test-pi: all ## Build the Pi's image, and test it as far as emulation reaches
	@scripts/setup test-image test-pi
	@$(MAKE) image BOARD=pi
	@$(UNITTEST) -s tests/pi

test-devices: ## Check controls, pins, sound and modes against the kernel's own devices in QEMU (ONLY=name)
	@scripts/setup test-image latency
	@$(MAKE) image BOARD=pc
	@$(MAKE) all $(addprefix $(BUILD)/,test-kernel devices-init test-agent)
	@$(UNITTEST) -s tests/devices

test-upgrade: all image ## Update a used card of release 0.1.0 by its zip, and go back (RELEASED=its build folder)
	@scripts/setup test test-image
	@released=$(or $(RELEASED:%=%/marquee),$$(scripts/build-commit 876d57a $(BUILD)/commits pc)) && \
		RELEASED=$${released%/*} $(UNITTEST) -s tests/upgrade

test-install: ## As root: run, test, install and package the last commit in a bare Debian 12 and 13
	@scripts/setup test-install
	@$(foreach r,$(or $(ONLY),bookworm trixie),tests/install/bare-debian $(BUILD) $(r) &&) true

power-cuts: ## Cut the image's power 1,000 times (CUTS=N, SEED=N)
	@CUTS=$(or $(CUTS),1000) $(MAKE) test-image FILES=power_cuts ONLY=every_coin

bench: all ## Measure frame times, start-up, CPU and memory (RELEASED=a build folder to start beside)
	@scripts/setup test
	@$(SUBMAKE) $(addprefix $(BUILD)/tests/bench/,dots shells tour process)
	$(BUILD)/marquee bench
	$(BUILD)/marquee bench --size 1920x1080
	$(BUILD)/marquee bench --rotation 90
	@$(BUILD)/tests/bench/dots
	@$(BUILD)/tests/bench/shells
	@$(BUILD)/tests/bench/tour
	@$(BUILD)/tests/bench/tour none
	@$(BUILD)/tests/bench/process $(BUILD)/marquee $(RELEASED:%=%/marquee)

# The two variables stop GLib and glibc from keeping freed blocks that would count as in use.
soak: ## Play the whole cabinet at random for 24 simulated hours (HOURS=N, SEED=N)
	@scripts/setup build test
	@$(SUBMAKE) $(BUILD)/tests/soak/soak
	@G_SLICE=always-malloc GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
		$(BUILD)/tests/soak/soak $(or $(HOURS),24) $(SEED)

bar-week: all ## Run seven nights of mashing customers and power cuts, and count every coin (HOURS=N, SEED=N)
	@scripts/setup test
	@/usr/bin/python3 -B tests/soak/bar_week.py $(BUILD)/marquee $(or $(HOURS),3) $(or $(SEED),1)

test-link: all ## Play over a lossy relay and 1,000 times on a simulated network (MATCHES=N), and time a rollback
	@scripts/setup test test-window
	@$(SUBMAKE) $(BUILD)/tests/link/many_matches $(BUILD)/tests/bench/rollback
	@$(UNITTEST) -s tests/link
	@$(BUILD)/tests/link/many_matches $(or $(MATCHES),1000)
	@$(BUILD)/tests/bench/rollback

test-network: all ## Run cabinets in network namespaces; needs root or unprivileged user namespaces
	@scripts/setup test-network
	@$(UNITTEST) -s tests/network

venue: ## Start a Mosquitto to try a venue with (ADDRESS=0.0.0.0 opens it to the network, PORT=N)
	@scripts/setup venue
	@scripts/venue $(BUILD)/venue $(or $(ADDRESS),127.0.0.1) $(PORT)

bench-venue: ## Time a score on its way to 200 cabinets on one broker (CABINETS=N)
	@scripts/setup build test
	@$(SUBMAKE) $(BUILD)/tests/bench/venue
	@$(BUILD)/tests/bench/venue $(CABINETS)

fuzz: all ## Fuzz each parser with libFuzzer for a minute, and print its coverage (ONLY=map, DURATION=seconds, RUNS=inputs)
	@scripts/setup test fuzz
	@$(SUBMAKE) BUILD=$(BUILD)/fuzz CC=clang WARNINGS=-w CFLAGS='$(FUZZ)' $(BUILD)/fuzz/fuzzer
	@scripts/fuzz $(BUILD) $(RUNS:%=--runs %) $(DURATION:%=--seconds %) $(ONLY)

latency: ## Measure late frames and input delay in QEMU, on a test kernel with a vertical blank
	@scripts/setup test-image latency
	@$(MAKE) image BOARD=pc
	@$(MAKE) all $(BUILD)/test-kernel $(BUILD)/latency-init
	@BUILD=$(BUILD) PYTHONPATH=tests /usr/bin/python3 -B -m speed.latency $(ONLY)

instructions: ## Count the arm64 instructions of each scene's frames, in QEMU (ONLY=snake)
	@scripts/setup test-image test-pi
	@$(MAKE) all image BOARD=pi
	@BUILD=$(BUILD) PYTHONPATH=tests /usr/bin/python3 -B -m speed.instructions $(ONLY)

boot-time: ## Time the PC image from the kernel's start to the menu, in QEMU
	@scripts/setup test-image
	@$(MAKE) image BOARD=pc
	@$(MAKE) all $(BUILD)/idle-init
	@BUILD=$(BUILD) PYTHONPATH=tests /usr/bin/python3 -B -m speed.boot_time

pictures: all ## Remake the manual's pictures and wiring diagrams (ONLY=card picks pictures by name)
	@scripts/setup test pictures
	@$(SUBMAKE) $(BUILD)/tests/tools/film
	@scripts/manual-pictures $(BUILD) docs/pictures $(ONLY)
	scripts/wiring-diagram $(BUILD)/marquee pi >docs/pictures/wiring-pi.svg
	scripts/wiring-diagram $(BUILD)/marquee encoder >docs/pictures/wiring-encoder.svg

screenshot: pictures

screens: ## Save every page, in five sizes and both languages, under build/screens
	@scripts/setup build test
	@$(SUBMAKE) $(BUILD)/tests/cabinet/test_languages $(BUILD)/tests/link/test_cabinets
	@rm -rf $(BUILD)/screens && mkdir $(BUILD)/screens
	@SCREENS=$(BUILD)/screens $(BUILD)/tests/cabinet/test_languages
	@SCREENS=$(BUILD)/screens $(BUILD)/tests/link/test_cabinets

film: ## Lay frames of a match out in build/film.png (ARGS='snake --every 30', or ARGS=--help)
	@scripts/setup build test
	@$(SUBMAKE) $(BUILD)/tests/tools/film
	@$(BUILD)/tests/tools/film $(ARGS)

compare-pictures: all ## Compare pictures and sound with a commit's (BASE=commit, ONLY=snake or cabinet)
	@scripts/setup compare-pictures
	@base=$(or $(BASE_PROGRAM),$$(scripts/build-commit $(or $(BASE),HEAD) $(BUILD)/commits)) && \
		scripts/compare-pictures "$$base" $(BUILD)/marquee $(ONLY:%=--only %) $(MATCH:%=--match %) \
		--cache $(or $(CACHE),$(BUILD)/picture-cache) --output $(BUILD)/pictures

SHARE = $(DESTDIR)$(PREFIX)/share
install: all ## Install the program, its desktop entry and its manual (PREFIX=, DESTDIR=)
	install -D -m 755 -t "$(DESTDIR)$(PREFIX)/bin" $(BUILD)/marquee
	install -D -m 644 -t "$(SHARE)/man/man6" docs/reference/marquee.6
	install -D -m 644 -t "$(SHARE)/applications" config/desktop/marquee.desktop
	install -D -m 644 -t "$(SHARE)/icons/hicolor/scalable/apps" config/desktop/marquee.svg
	install -D -m 644 -t "$(SHARE)/doc/marquee" README.md LICENSE
	install -D -m 644 -t "$(SHARE)/doc/marquee/config" config/marquee.ini
	install -D -m 644 -t "$(SHARE)/doc/marquee/config/mosquitto" config/mosquitto/marquee.acl
	find docs -type f ! -name '*.6' -exec install -D -m 644 {} "$(SHARE)/doc/marquee/{}" ';'

uninstall: ## Undo that; settings and scores stay
	rm -f "$(DESTDIR)$(PREFIX)/bin/marquee" "$(SHARE)/man/man6/marquee.6" \
		"$(SHARE)/applications/marquee.desktop" "$(SHARE)/icons/hicolor/scalable/apps/marquee.svg"
	rm -rf "$(SHARE)/doc/marquee"

deb: ## Build a Debian package
	@scripts/setup deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --silent install PREFIX=/usr DESTDIR=$(BUILD)/deb
	@scripts/build-deb $(BUILD)/deb $(BUILD)

test-deb: deb ## Build the Debian package, and fail on any error or warning from lintian
	@scripts/setup test-deb
	lintian --allow-root --fail-on error,warning $(BUILD)/marquee_$$($(BUILD)/marquee --version | cut -d ' ' -f 2)_*.deb

clean: ## Remove everything that was built or downloaded
	rm -rf $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

# Sources

files = $(sort $(shell find $(1) -type f -name '$(2)'))
C_FILES := $(call files,src tests,*.[ch])
SHELL_FILES = .ci/run $(shell grep -rlE '^\#!.*sh$$|shellcheck shell=' scripts tests config)
TRANSLATIONS := $(notdir $(wildcard assets/translations/*))
# NAME=FILE, for each file that goes inside the program.
ASSETS := $(foreach a,$(filter-out assets/calls/% assets/translations/%,$(call files,assets,*)),$(a:assets/%=%)=$(a)) \
	$(foreach c,$(basename $(notdir $(call files,assets/calls,*.txt))),speech/$(c)=$(SPEECH)/$(c).speech) \
	$(foreach p,$(call files,config/presets,*.ini),$(p:config/%=%)=$(p)) \
	$(foreach t,$(TRANSLATIONS),translations/$(t).mo=$(BUILD)/$(t).mo) font.ttf=$(FONT) \
	gamecontrollerdb.txt=$(BUILD)/gamecontrollerdb.txt
ASSET_FILES := $(foreach a,$(ASSETS),$(lastword $(subst =, ,$(a))))
SUPERVISOR_SOURCES := $(call files,src/supervisor,*.c)
SOURCES := $(filter-out src/main.c $(SUPERVISOR_SOURCES),$(call files,src,*.c))
SUITE_SOURCES := $(call files,tests,test_*.c)
SUPPORT_SOURCES := $(call files,tests/support,*.c)

LIBRARIES = alsa cairo cairo-ft freetype2 glib-2.0 inih jansson libdrm libenet libevdev libinput \
	libmosquitto libpng libudev libxcvt libzip libzstd openssl pixman-1 sqlite3 zlib
ifeq ($(WINDOW),yes)
LIBRARIES += sdl2
DEFINES = -DHAVE_WINDOW
else
SOURCES := $(filter-out src/platform/sdl/%,$(SOURCES))
endif

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla \
	-Wundef -Wwrite-strings -Wcast-qual -Wstrict-prototypes -Wmissing-prototypes
# The libraries' headers count as the system's, so that warnings are about this project alone.
INCLUDES := -Isrc $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
# The code keeps to Debian 12's GLib, so a newer one neither adds functions nor deprecates any.
GLIB_VERSION = -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74
# No fused multiply-add: the rules must give the same numbers on every processor.
LANGUAGE = -std=c17 -ffp-contract=off -D_GNU_SOURCE $(GLIB_VERSION) $(DEFINES) $(INCLUDES)
LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lgif -lgsm -lm -pthread

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
OBJECTS = $(call objects,$(SOURCES)) $(BUILD)/obj/assets.o

# Programs

$(BUILD)/marquee: $(call objects,src/main.c) $(BUILD)/libmarquee.a
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# Static, because it runs before there is a root file system.
$(BUILD)/marquee-supervisor: $(call objects,$(filter-out src/supervisor/dhcp_hook/%,$(SUPERVISOR_SOURCES)) \
	src/base/boot_logo.c src/base/log.c src/base/owner_files.c)
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -static -o $@ $^

$(BUILD)/marquee-dhcp-hook: $(call objects,$(addprefix src/,supervisor/dhcp_hook/main.c supervisor/network/name_servers.c base/log.c))
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(BUILD)/libmarquee.a: $(OBJECTS)
	@rm -f $@
	@$(AR) qcsD $@ $^

# This file changes only when the flags do, so that other edits to the Makefile rebuild nothing.
FLAGS = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
.PHONY: always
$(BUILD)/obj/flags: always
	@mkdir -p $(@D)
	@echo '$(FLAGS)' | cmp -s - $@ || echo '$(FLAGS)' >$@

$(BUILD)/obj/src/%.o: src/%.c $(BUILD)/obj/flags
	@echo "  cc   $<"
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# The folders are prerequisites so that a removed asset is noticed too.
$(BUILD)/obj/assets.o: scripts/embed-assets $(ASSET_FILES) $(shell find assets config/presets -type d)
	@mkdir -p $(@D)
	@scripts/embed-assets $(ASSETS) >$(@:.o=.c)
	@$(CC) -Isrc $(CPPFLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

$(BUILD)/gamecontrollerdb.txt: scripts/extract-pad-mappings $(SDL_LIBRARY)
	@mkdir -p $(@D)
	@scripts/extract-pad-mappings $(SDL_LIBRARY) >$@

$(SPEECH)/%.speech: assets/calls/%.txt scripts/build-speech
	@echo "  say  $<"
	@mkdir -p $(@D)
	@scripts/build-speech $< $@

.SECONDEXPANSION:
$(BUILD)/%.mo: $$(wildcard assets/translations/%/*.po)
	@mkdir -p $(@D)
	@msgcat --force-po $^ | msgfmt --check-format --endianness=little --output-file $@ -

# Tests

ALL_SUITES = $(SUITE_SOURCES:%.c=$(BUILD)/%)
SUITES = $(strip $(foreach s,$(ALL_SUITES),$(if $(findstring $(or $(ONLY),tests),$(s)),$(s))))

.PHONY: run-suites run-thread-suites check-design strict tidy
.SECONDARY:

run-suites: $(BUILD)/marquee $(SUITES)
	@MARQUEE=$(abspath $(BUILD)/marquee) scripts/run-suites $(SUITES)

# Between them, these start every kind of thread. They are linked with wrappers for GLib's locks.
THREAD_SUITES = $(filter $(addprefix %/test_,backup cabinet_runner doctor inputs loop machine \
	output_driver parallel speaker sprite_cache sprite_loading disk_cache worker) %/store/test_store %/store/test_recovery,$(ALL_SUITES))
ifeq ($(MAKECMDGOALS),run-thread-suites)
LDFLAGS += $(shell sed -n 's/^WRAP.[^,]*, \([a-z_]*\),.*/-Wl,--wrap=\1/p' tests/threads/glib_wrappers.c)
$(BUILD)/marquee $(THREAD_SUITES): $(call objects,tests/threads/glib_wrappers.c)
endif

run-thread-suites: $(BUILD)/marquee $(THREAD_SUITES)
	@MARQUEE=$(abspath $(BUILD)/marquee) tests/threads/run $(THREAD_SUITES)

# Gold links a suite in about two thirds of the time.
FAST_LINKER := $(if $(shell command -v ld.gold),-fuse-ld=gold)
$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(call objects,$(SUPPORT_SOURCES)) $(BUILD)/libmarquee.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $(FAST_LINKER) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -lcmocka

# These suites find the fields of a game's state in their own debug information.
STATE_SUITES = $(filter $(BUILD)/tests/games/%/test_state %/games/test_sync,$(ALL_SUITES))
$(STATE_SUITES): $(call objects,tests/games/state_hash.c tests/games/struct_fields.c)
$(STATE_SUITES): LIBS += -ldw

$(BUILD)/tests/balance/balance $(BUILD)/tests/balance/test_balance: \
	$(call objects,$(addprefix tests/balance/,blind.c run.c table.c))

# The supervisor is not in the library. Its suite stands in for every file that acts on the machine.
$(BUILD)/tests/supervisor/test_children: \
	$(call objects,$(addprefix src/supervisor/,children.c game.c respawn.c network/name_servers.c \
	network/network.c update/update.c update/slots.c))
$(BUILD)/tests/supervisor/test_children: private LIBS += -Wl,--wrap=slots_read,--wrap=slots_write
$(BUILD)/tests/supervisor/test_install: $(call objects,$(addprefix src/supervisor/update/,install.c slots.c))
$(BUILD)/tests/supervisor/test_install: private LIBS += -Wl,--wrap=fsync

$(BUILD)/tests/supervisor/test_framebuffer: $(call objects,src/supervisor/boot/framebuffer.c)
$(BUILD)/tests/supervisor/test_modules: $(call objects,src/supervisor/boot/modules.c)
$(BUILD)/tests/supervisor/test_modules: private LIBS += -Wl,--wrap=syscall

# The fault test stands between the store and each SQLite function that can fail. The list comes from
# the store's source, so a new call does not link until the test can make it fail.
SQLITE_CALLS = $(filter-out %_errcode %_errmsg %_errstr, \
	$(sort $(shell grep -ohP 'sqlite3_\w+(?=\x28)' src/store/sqlite/*.c)))
$(BUILD)/tests/store/test_faults: private LIBS += $(SQLITE_CALLS:%=-Wl,--wrap=%)

$(BUILD)/obj/tests/%.o: tests/%.c $(BUILD)/obj/flags
	@echo "  cc   $<"
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -Itests -Wall $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/fuzzer: $(call objects,$(wildcard tests/fuzz/*.c)) $(BUILD)/libmarquee.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(BUILD)/test-agent: tests/image/agent.c tests/support/uinput_joystick.h
	$(CC) -D_GNU_SOURCE -Itests -Wall -O2 -static -o $@ $<

# This runs on the card, which has only the libraries of the games.
$(BUILD)/test-player: $(call objects,tests/campaigns/player.c) $(BUILD)/libmarquee.a
	@$(CC) $(CFLAGS) -s -Wl,--as-needed -o $@ $^ $(LIBS)

$(BUILD)/%-init: tests/speed/%_init.c tests/support/uinput_joystick.h
	$(CC) -D_GNU_SOURCE -Itests -Wall -O2 -static -o $@ $<

$(BUILD)/devices-init: tests/devices/init.c
	$(CC) -D_GNU_SOURCE -Wall -O2 -static -o $@ $<

$(BUILD)/test-kernel: tests/speed/kernel.config
	@scripts/build-test-kernel $< $@

# One file a processor, side by side.
image-test_%: $(BUILD)/test-agent
	@$(UNITTEST) -s tests/image -p test_$*.py

# Lint

check-design: $(call objects,$(filter src/%.c,$(C_FILES)))
	@scripts/check-includes; includes=$$?; scripts/check-calls $(BUILD)/obj/src $^ && exit $$includes

# The manual's sample game is compiled too, so that it cannot fall behind the interface.
strict: $(call objects,$(filter src/%.c,$(C_FILES)))
	@rm -rf $(BUILD)/sample && scripts/extract-listings docs/develop/adding-a-game.md $(BUILD)/sample
	@find $(BUILD)/sample/src -name '*.c' | \
		xargs $(CC) $(LANGUAGE) -I$(BUILD)/sample/src $(WARNINGS) $(CFLAGS) -fsyntax-only

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

# The object stands in for the file's headers.
$(BUILD)/tidy/%.ok: $(BUILD)/obj/%.o .clang-tidy
	@echo "  tidy $*.c"
	@mkdir -p $(@D)
	@clang-tidy --quiet $*.c -- $(LANGUAGE) -Itests -fno-caret-diagnostics
	@touch $@

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(filter %.c,$(C_FILES)))
