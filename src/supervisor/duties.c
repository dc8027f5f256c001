#include "supervisor/duties.h"

#include <fcntl.h>
#include <linux/rtc.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"

void duties_set_time(int64_t seconds) {
    struct timespec now = {seconds, 0};
    struct tm parts;
    if (clock_settime(CLOCK_REALTIME, &now) != 0 || !gmtime_r(&now.tv_sec, &parts)) {
        log_errno("cannot set the clock");
        return;
    }
    // A board with no battery clock keeps the time only until it is switched off.
    int battery_clock = open("/dev/rtc0", O_RDONLY | O_CLOEXEC);
    if (battery_clock >= 0) {
        ioctl(battery_clock, RTC_SET_TIME,
              &(struct rtc_time){parts.tm_sec, parts.tm_min, parts.tm_hour, parts.tm_mday,
                                 parts.tm_mon, .tm_year = parts.tm_year});
        close(battery_clock);
    }
}

void duties_power_off(void) {
    sync();
    umount("/data");
    reboot(RB_POWER_OFF);
    log_errno("cannot power off");
}
