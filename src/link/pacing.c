#include "link/pacing.h"

enum {
    // One wait in this many frames is not noticed, and still follows a clock that is 9% slower.
    FRAMES_BETWEEN_WAITS = 10,
    // The leads are averaged over about this many frames, since jitter moves them.
    AVERAGE_FRAMES = 16,
    LEAD_LIMIT = 10 * TICKS_PER_SECOND,
};

void pacing_receive(struct pacing *pacing, const struct controls_packet *packet) {
    if (packet->frame >= pacing->their_frame) {
        pacing->their_frame = packet->frame;
        pacing->their_lead = clamp_int(packet->lead, -LEAD_LIMIT, LEAD_LIMIT);
    }
    pacing->has_received = true;
}

void pacing_fill_packet(const struct pacing *pacing, struct controls_packet *packet) {
    packet->frame = pacing->frame;
    packet->lead = pacing->lead;
}

bool pacing_should_wait(struct pacing *pacing, bool spread_out) {
    if (!pacing->has_received) {
        return true;
    }
    pacing->lead = clamp_int(pacing->frame - pacing->their_frame, -LEAD_LIMIT, LEAD_LIMIT);
    pacing->average_lead += (pacing->lead - pacing->average_lead) / AVERAGE_FRAMES;
    pacing->their_average_lead +=
        (pacing->their_lead - pacing->their_average_lead) / AVERAGE_FRAMES;
    double ahead = (pacing->average_lead - pacing->their_average_lead) / 2;
    if (ahead < 1 || (++pacing->frames_since_wait < FRAMES_BETWEEN_WAITS && spread_out)) {
        return false;
    }
    // The averages would take a while to show the wait, and would ask for more in the meantime.
    pacing->average_lead -= 1;
    pacing->their_average_lead += 1;
    pacing->frames_since_wait = 0;
    return true;
}

int pacing_round_trip_ms(const struct pacing *pacing) {
    // Each lead is a frame short, being taken before the step. Each packet also waits half a frame,
    // on average, to be read.
    double frames = pacing->average_lead + pacing->their_average_lead + 1;
    return (int)lround(fmax(frames, 0) * 1000 / TICKS_PER_SECOND);
}
