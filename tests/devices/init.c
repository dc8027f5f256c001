// This is the first process of `make test-devices`'s guest. It makes system calls for guest.py,
// which knows what they mean.
//
// A line on the second serial port holds requests that are separated by semicolons. It is read
// whole before the first is carried out, so the host cannot disturb their timing.
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <libdrm/drm.h>
#include <linux/uinput.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum {
    WORD_LIMIT = 32,
    WATCH_MICROSECONDS = 4000,
};

static long number(const char *word) {
    return strtol(word, NULL, 10);
}

// Turns hexadecimal digits into bytes, in place, and returns how many there are.
static size_t decode(char *text) {
    size_t size = strlen(text) / 2;
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)strtol((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    return size;
}

static long milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static long put_file(const char *path, char *digits) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    long written = file < 0 ? -1 : write(file, digits, decode(digits));
    close(file);
    return written;
}

static long print_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char chunk[4096];
        int file = open(found.gl_pathv[i], O_RDONLY);
        for (ssize_t size; (size = read(file, chunk, sizeof(chunk))) > 0;) {
            fwrite(chunk, 1, size, stdout);
        }
        close(file);
    }
    globfree(&found);
    return 0;
}

// Forks, and sends the child's output to a file. The child holds no device open but `kept`.
static pid_t fork_into(const char *path, int kept) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0644);
    fflush(stdout);
    pid_t process = fork();
    if (process == 0) {
        dup2(kept >= 0 ? kept : open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        closefrom(STDERR_FILENO + 1);
    } else {
        close(file);
    }
    return process;
}

static pid_t start(const char *output, int user, char **words) {
    pid_t process = fork_into(output, -1);
    if (process == 0) {
        char *command[WORD_LIMIT] = {words[0]};
        for (int i = 1; words[i][0]; i++) {
            command[i] = words[i];
        }
        sched_setscheduler(0, SCHED_OTHER, &(struct sched_param){0});
        if (setgroups(0, NULL) == 0 && setgid(user) == 0 && setuid(user) == 0) {
            execv(command[0], command);
        }
        perror(command[0]);
        _exit(127);
    }
    return process;
}

// Returns the status as a shell gives it.
static long finish(pid_t process) {
    int status;
    if (waitpid(process, &status, 0) < 0) {
        return -1;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

// Notes the time of each change in the first letter of a file in sysfs.
static pid_t watch(const char *output, const char *path) {
    pid_t process = fork_into(output, -1);
    if (process == 0) {
        int file = open(path, O_RDONLY);
        for (char last = '\0', now; pread(file, &now, 1, 0) == 1; last = now) {
            if (now != last) {
                dprintf(STDOUT_FILENO, "%ld %c\n", milliseconds(), now);
            }
            usleep(WATCH_MICROSECONDS);
        }
        _exit(1);
    }
    return process;
}

// Acts as the driver of a uinput device, and notes what it is told to light or to play.
static pid_t drive(const char *output, int device) {
    pid_t process = fork_into(output, device);
    if (process != 0) {
        return process;
    }
    struct uinput_ff_upload upload = {0};
    for (struct input_event event; read(STDIN_FILENO, &event, sizeof(event)) > 0;) {
        const struct ff_effect *effect = &upload.effect;
        if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
            upload.request_id = event.value;
            ioctl(STDIN_FILENO, UI_BEGIN_FF_UPLOAD, &upload);
            ioctl(STDIN_FILENO, UI_END_FF_UPLOAD, &upload);
        } else if (event.type == EV_UINPUT) {
            struct uinput_ff_erase erase = {.request_id = event.value};
            ioctl(STDIN_FILENO, UI_BEGIN_FF_ERASE, &erase);
            ioctl(STDIN_FILENO, UI_END_FF_ERASE, &erase);
        } else if (event.type == EV_FF && event.code == effect->id && event.value) {
            dprintf(STDOUT_FILENO, "rumble %d %d %d\n", effect->u.rumble.strong_magnitude,
                    effect->u.rumble.weak_magnitude, effect->replay.length);
        } else if (event.type == EV_LED) {
            dprintf(STDOUT_FILENO, "led %d %d\n", event.code, event.value);
        }
    }
    _exit(1);
}

static bool get_crtc(int card, struct drm_mode_crtc *crtc) {
    struct drm_mode_card_res resources = {.crtc_id_ptr = (uintptr_t)&crtc->crtc_id,
                                          .count_crtcs = 1};
    return ioctl(card, DRM_IOCTL_MODE_GETRESOURCES, &resources) == 0 &&
           ioctl(card, DRM_IOCTL_MODE_GETCRTC, crtc) == 0;
}

static long print_mode(int card) {
    struct drm_mode_crtc crtc = {0};
    const struct drm_mode_modeinfo *mode = &crtc.mode;
    if (!get_crtc(card, &crtc)) {
        return -1;
    }
    return printf("%u %d %d %d %d %d %d %d %d %u\n", mode->clock, mode->hdisplay, mode->hsync_start,
                  mode->hsync_end, mode->htotal, mode->vdisplay, mode->vsync_start, mode->vsync_end,
                  mode->vtotal, mode->flags);
}

// Returns the Adler-32 of the red, green and blue bytes in a box of the picture that is on show.
static long sum_picture(int card, long left, long top, long right, long bottom) {
    enum {
        MODULUS = 65521
    };
    struct drm_mode_crtc crtc = {0};
    bool found = get_crtc(card, &crtc);
    struct drm_mode_fb_cmd buffer = {.fb_id = crtc.fb_id};
    found = found && ioctl(card, DRM_IOCTL_MODE_GETFB, &buffer) == 0;
    struct drm_mode_map_dumb map = {.handle = buffer.handle};
    if (!found || ioctl(card, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0) {
        return -1;
    }
    size_t size = (size_t)buffer.pitch * buffer.height;
    uint8_t *pixels = mmap(NULL, size, PROT_READ, MAP_SHARED, card, (off_t)map.offset);
    if (pixels == MAP_FAILED) {
        return -1;
    }
    long low = 1;
    long high = 0;
    for (long y = top; y < bottom; y++) {
        for (long x = left; x < right; x++) {
            for (int byte = 2; byte >= 0; byte--) {
                low = (low + pixels[y * buffer.pitch + 4 * x + byte]) % MODULUS;
                high = (high + low) % MODULUS;
            }
        }
    }
    munmap(pixels, size);
    return high << 16 | low;
}

static long look_at_screen(char **box) {
    int card = open("/dev/dri/card0", O_RDWR);
    long result = box[0][0] ? sum_picture(card, number(box[0]), number(box[1]), number(box[2]),
                                          number(box[3]))
                            : print_mode(card);
    close(card);
    return result;
}

static long carry_out(const char *verb, char **words) {
    if (strcmp(verb, "open") == 0) {
        return open(words[0], (int)number(words[1]));
    }
    if (strcmp(verb, "close") == 0) {
        return close((int)number(words[0]));
    }
    if (strcmp(verb, "write") == 0) {
        return write((int)number(words[0]), words[1], decode(words[1]));
    }
    if (strcmp(verb, "ioctl") == 0) {
        return ioctl((int)number(words[0]), number(words[1]), number(words[2]));
    }
    if (strcmp(verb, "ioctl-bytes") == 0) {
        decode(words[2]);
        return ioctl((int)number(words[0]), number(words[1]), words[2]);
    }
    if (strcmp(verb, "mkdir") == 0) {
        return mkdir(words[0], 0777);
    }
    if (strcmp(verb, "put") == 0) {
        return put_file(words[0], words[1]);
    }
    if (strcmp(verb, "read") == 0) {
        return print_files(words[0]);
    }
    if (strcmp(verb, "sleep") == 0) {
        return usleep(number(words[0]));
    }
    if (strcmp(verb, "start") == 0) {
        return start(words[0], (int)number(words[1]), words + 2);
    }
    if (strcmp(verb, "kill") == 0) {
        return kill((pid_t)number(words[0]), (int)number(words[1]));
    }
    if (strcmp(verb, "finish") == 0) {
        return finish((pid_t)number(words[0]));
    }
    if (strcmp(verb, "watch") == 0) {
        return watch(words[0], words[1]);
    }
    if (strcmp(verb, "drive") == 0) {
        return drive(words[0], (int)number(words[1]));
    }
    if (strcmp(verb, "screen") == 0) {
        return look_at_screen(words);
    }
    errno = ENOSYS;
    return -1;
}

// The answer is whatever the requests print, and then the last result, or the first failure.
static void answer(char *line) {
    long result = 0;
    for (char *request; result >= 0 && (request = strsep(&line, ";"));) {
        // Any word that a request lacks is empty.
        char empty[] = "";
        char *words[WORD_LIMIT];
        for (int i = 0; i < WORD_LIMIT; i++) {
            char *word = strtok(i == 0 ? request : NULL, " \n");
            words[i] = word ? word : empty;
        }
        result = words[0][0] ? carry_out(words[0], words + 1) : 0;
    }
    printf("\nEND %ld\n", result < 0 ? -errno : result);
    fflush(stdout);
}

int main(void) {
    umask(0);
    mount("dev", "/dev", "devtmpfs", 0, NULL);
    mount("proc", "/proc", "proc", 0, NULL);
    mount("sys", "/sys", "sysfs", 0, NULL);
    mount("config", "/sys/kernel/config", "configfs", 0, NULL);
    int port = open("/dev/ttyS1", O_RDWR | O_NOCTTY);
    struct termios raw;
    tcgetattr(port, &raw);
    cfmakeraw(&raw);
    cfsetspeed(&raw, B115200);
    tcsetattr(port, TCSANOW, &raw);
    dup2(port, STDIN_FILENO);
    dup2(port, STDOUT_FILENO);
    // Real switches do not wait for the processor, so the requests get real-time priority.
    sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){1});
    // This first answer tells the host that the port is ready.
    answer((char[]){""});
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, stdin) > 0;) {
        answer(line);
    }
    free(line);
    return 1;
}
