// `make boot-time` compares the image with this first process, which only logs that it is running.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

int main(void) {
    static const char message[] = "the idle init is running\n";
    mknod("/kmsg", S_IFCHR | 0600, makedev(1, 11));
    // This avoids dprintf, which gives up on a file where it cannot seek.
    if (write(open("/kmsg", O_WRONLY), message, sizeof(message) - 1) > 0) {
        pause();
    }
    return 1;
}
