#include "venue/status.h"

#include "base/language.h"

const char *venue_state_text(enum venue_state state) {
    static const char *const texts[VENUE_STATE_COUNT] = {
        [VENUE_OFF] = N_("No broker is set under [venue]."),
        [VENUE_CONNECTING] = N_("Connecting to the broker."),
        [VENUE_CONNECTED] = N_("Connected to the broker."),
        [VENUE_NETWORK_OFF] =
            N_("The network is off, so nothing is sent. Set enabled = yes under [network]."),
        [VENUE_NO_STORE] = N_("Nothing is shared until the saved scores can be read."),
        [VENUE_UNKNOWN_HOST] =
            N_("The broker's name cannot be looked up. Check it, or give its address."),
        [VENUE_NO_ROUTE] =
            N_("The broker is out of reach: there is no route to it. Check the cable."),
        [VENUE_PORT_CLOSED] =
            N_("The broker is out of reach: the connection was refused. Is it running?"),
        [VENUE_NO_ANSWER] = N_("The broker is out of reach: it does not answer."),
        [VENUE_HUNG_UP] =
            N_("The broker hung up without an answer. If its port uses TLS, set ca_file."),
        [VENUE_CONNECTION_LOST] = N_("The connection to the broker was lost."),
        [VENUE_TURNED_AWAY] = N_("The broker turned the cabinet away. It must offer MQTT 5."),
        [VENUE_LOGIN_REFUSED] = N_("The broker refused the user or the password."),
        [VENUE_TOPICS_REFUSED] =
            N_("The broker refused this cabinet's messages. Check its ACL and its size limit."),
        [VENUE_CA_UNREADABLE] = N_("The ca_file is missing, or is not a PEM certificate."),
        [VENUE_CERTIFICATE_UNTRUSTED] =
            N_("The broker's certificate was not signed by the CA in ca_file."),
        [VENUE_CERTIFICATE_MISNAMED] =
            N_("The broker's certificate is for another name or address."),
        [VENUE_CERTIFICATE_OUT_OF_DATE] =
            N_("The broker's certificate has expired or is not valid yet. Check the clock too."),
        [VENUE_TLS_FAILED] = N_("TLS failed. Check that the broker uses TLS on this port."),
    };
    return texts[state];
}
