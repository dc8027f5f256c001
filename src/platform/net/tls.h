// Checks a broker's certificate against the owner's CA file, and remembers why it was refused.
// libmosquitto's own check tells only that something failed, and cannot do without a clock.
#pragma once

#include "venue/status.h"

struct tls;

// Returns NULL if the file has no certificate.
struct tls *tls_create(const char *ca_path, const char *host);
void tls_destroy(struct tls *tls);

// Returns OpenSSL's SSL_CTX.
void *tls_context(const struct tls *tls);

// Returns what was wrong with the certificate, or VENUE_OFF if nothing was.
enum venue_state tls_fault(const struct tls *tls);
