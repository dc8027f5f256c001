#include "platform/net/tls.h"

#include <glib.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "platform/system/machine.h"

struct tls {
    SSL_CTX *context;
    char *host;
    enum venue_state fault;
};

// An address may be in the certificate as such, or as its common name.
static bool is_for_host(X509 *certificate, const char *host) {
    return X509_check_ip_asc(certificate, host, 0) == 1 ||
           X509_check_host(certificate, host, 0, 0, NULL) == 1;
}

static int verify(X509_STORE_CTX *chain, void *data) {
    struct tls *tls = data;
    // A board with no clock learns the time through this very connection.
    if (!machine_now()) {
        X509_STORE_CTX_set_flags(chain, X509_V_FLAG_NO_CHECK_TIME);
    }
    if (X509_verify_cert(chain) != 1) {
        int error = X509_STORE_CTX_get_error(chain);
        tls->fault = error == X509_V_ERR_CERT_HAS_EXPIRED || error == X509_V_ERR_CERT_NOT_YET_VALID
                         ? VENUE_CERTIFICATE_OUT_OF_DATE
                         : VENUE_CERTIFICATE_UNTRUSTED;
        return 0;
    }
    if (!is_for_host(X509_STORE_CTX_get0_cert(chain), tls->host)) {
        X509_STORE_CTX_set_error(chain, X509_V_ERR_HOSTNAME_MISMATCH);
        tls->fault = VENUE_CERTIFICATE_MISNAMED;
        return 0;
    }
    return 1;
}

struct tls *tls_create(const char *ca_path, const char *host) {
    struct tls *tls = g_new(struct tls, 1);
    *tls = (struct tls){SSL_CTX_new(TLS_client_method()), g_strdup(host), VENUE_OFF};
    if (!tls->context || SSL_CTX_load_verify_file(tls->context, ca_path) != 1) {
        ERR_clear_error();
        tls_destroy(tls);
        return NULL;
    }
    SSL_CTX_set_min_proto_version(tls->context, TLS1_2_VERSION);
    SSL_CTX_set_verify(tls->context, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_cert_verify_callback(tls->context, verify, tls);
    return tls;
}

void tls_destroy(struct tls *tls) {
    if (tls) {
        SSL_CTX_free(tls->context);
        g_free(tls->host);
        g_free(tls);
    }
}

void *tls_context(const struct tls *tls) {
    return tls->context;
}

enum venue_state tls_fault(const struct tls *tls) {
    return tls->fault;
}
