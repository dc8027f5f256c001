#include "link/controls_packet.h"

#include <glib.h>
#include <string.h>

// A packet is a list of 32-bit little-endian numbers: a header, and then each tick's controls.
enum {
    MARK = 0x0C0C0C0C, // No JSON text starts with this.
    HEADER_FIELDS = 10,
    CONTROL_FIELDS = 8,
    FIELD_SIZE = sizeof(int32_t),
    COUNT_LIMIT = 1 << 30, // Sums of two counts of ticks then cannot overflow.
};

_Static_assert((HEADER_FIELDS + PACKET_TICK_LIMIT * CONTROL_FIELDS) * FIELD_SIZE <=
                   LINK_MESSAGE_LIMIT,
               "a full packet must fit in a message");

struct reader {
    const struct link_bytes *bytes;
    size_t at;
    bool failed;
};

static void put(struct link_bytes *bytes, const int32_t *fields, int count) {
    for (int i = 0; i < count; i++) {
        int32_t field = GINT32_TO_LE(fields[i]);
        memcpy(bytes->data + bytes->size, &field, FIELD_SIZE);
        bytes->size += FIELD_SIZE;
    }
}

static int take(struct reader *reader, int low, int high) {
    int32_t field = 0;
    reader->failed |= reader->at + FIELD_SIZE > reader->bytes->size;
    if (!reader->failed) {
        memcpy(&field, reader->bytes->data + reader->at, FIELD_SIZE);
        reader->at += FIELD_SIZE;
        field = GINT32_FROM_LE(field);
    }
    reader->failed |= field < low || field > high;
    return reader->failed ? 0 : field;
}

bool controls_packet_is_in(const struct link_bytes *bytes) {
    return take(&(struct reader){.bytes = bytes}, MARK, MARK) == MARK;
}

void controls_packet_write(const struct controls_packet *packet, struct link_bytes *bytes) {
    const struct checkpoint *checkpoint = &packet->checkpoint;
    const int32_t header[HEADER_FIELDS] = {
        MARK,
        packet->frame,
        packet->lead,
        packet->acknowledged,
        checkpoint->tick,
        (int32_t)(checkpoint->hash & UINT32_MAX),
        (int32_t)(checkpoint->hash >> 32),
        checkpoint->is_last,
        packet->first_tick,
        packet->count,
    };
    bytes->size = 0;
    put(bytes, header, HEADER_FIELDS);
    for (int i = 0; i < packet->count; i++) {
        const struct controls *c = &packet->controls[i];
        const int32_t fields[CONTROL_FIELDS] = {(int32_t)c->held, c->axis_x, c->axis_y,
                                                c->move_x,        c->move_y, c->touching,
                                                c->touch_x,       c->touch_y};
        put(bytes, fields, CONTROL_FIELDS);
    }
}

static void take_controls(struct reader *reader, struct controls *controls) {
    controls->held = (unsigned)take(reader, 0, (1 << CONTROL_COUNT) - 1);
    controls->axis_x = take(reader, -AXIS_FULL, AXIS_FULL);
    controls->axis_y = take(reader, -AXIS_FULL, AXIS_FULL);
    controls->move_x = take(reader, -MOVE_LIMIT, MOVE_LIMIT);
    controls->move_y = take(reader, -MOVE_LIMIT, MOVE_LIMIT);
    controls->touching = take(reader, 0, 1);
    controls->touch_x = take(reader, 0, TOUCH_FULL);
    controls->touch_y = take(reader, 0, TOUCH_FULL);
}

bool controls_packet_read(struct controls_packet *packet, const struct link_bytes *bytes) {
    struct reader reader = {.bytes = bytes};
    take(&reader, MARK, MARK);
    packet->frame = take(&reader, 0, COUNT_LIMIT - 1);
    packet->lead = take(&reader, -COUNT_LIMIT, COUNT_LIMIT - 1);
    packet->acknowledged = take(&reader, 0, COUNT_LIMIT - 1);
    packet->checkpoint.tick = take(&reader, 0, COUNT_LIMIT - 1);
    packet->checkpoint.hash = (uint32_t)take(&reader, INT32_MIN, INT32_MAX);
    packet->checkpoint.hash |= (uint64_t)(uint32_t)take(&reader, INT32_MIN, INT32_MAX) << 32;
    packet->checkpoint.is_last = take(&reader, 0, 1);
    packet->first_tick = take(&reader, 0, COUNT_LIMIT - 1);
    packet->count = take(&reader, 0, PACKET_TICK_LIMIT);
    for (int i = 0; i < packet->count; i++) {
        take_controls(&reader, &packet->controls[i]);
    }
    return !reader.failed && reader.at == bytes->size;
}
