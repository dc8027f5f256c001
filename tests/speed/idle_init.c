// What `make boot-time` compares the image with: a first process that only says that it is there.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

int main(void) {
    static const char news[] = "the idle init is running\n";
    mknod("/kmsg", S_IFCHR | 0600, makedev(1, 11));
    // Not dprintf, which gives up on a file where it cannot seek.
    if (write(open("/kmsg", O_WRONLY), news, sizeof(news) - 1) > 0) {
        pause();
    }
    return 1;
}
