// What `make boot-time` compares the image with: a first process that only says that it is there.
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

int main(void) {
    mknod("/kmsg", S_IFCHR | 0600, makedev(1, 11));
    dprintf(open("/kmsg", O_WRONLY), "the idle init is running\n");
    pause();
    return 0;
}
