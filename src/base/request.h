// This is the protocol between the game and the supervisor. The game sends each request as one
// message on a socket that it inherits, and learns the machine's state from its environment.
#pragma once

#include <stdint.h>

// This variable holds an enum data_state, as a number. Only the supervisor sets it.
#define REQUEST_DATA_VARIABLE "MARQUEE_DATA"
// This variable says why the game had to be started again, for the log.
#define REQUEST_RESTART_VARIABLE "MARQUEE_RESTART"
// The supervisor mounts a USB drive here.
#define REQUEST_USB_DRIVE_FOLDER "/media"
// A backup's folder on that drive is this and a number.
#define REQUEST_BACKUP_PREFIX "marquee-backup-"

enum {
    REQUEST_SOCKET = 3, // This is the socket's descriptor in the game.
};

// This is what the supervisor found on the data partition.
enum data_state {
    DATA_FINE,
    DATA_REPAIRED,
    DATA_UNREADABLE,
    DATA_MISSING,
};

enum request_kind {
    REQUEST_HEARTBEAT,
    REQUEST_POWER_OFF,
    REQUEST_SET_TIME,    // `value` is the seconds since 1970.
    REQUEST_FORMAT_DATA, // This restarts the game.
    // These three are answered with the same message, whose `value` is 1 for success.
    REQUEST_MOUNT_USB_DRIVE,
    REQUEST_UNMOUNT_USB_DRIVE,
    REQUEST_RESTORE_FILES, // `value` is the number of a backup on the mounted drive.
    REQUEST_SET_NETWORK,   // This has a `network`, and no answer.
};

// Addresses are in host byte order, and 0 stands for none. With no `address`, the machine asks a
// DHCP server. All fields are 0 while the network is off.
struct network_request {
    uint32_t is_enabled;
    uint32_t address, prefix_length, gateway, dns;
};

struct request {
    int64_t kind, value;
    struct network_request network;
};
