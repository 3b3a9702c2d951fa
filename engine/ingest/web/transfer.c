#include "ingest/web/transfer.h"

#include "config.h"
#include "ingest/limits.h"
#include "ingest/records/credentials.h"
#include "ingest/web/address.h"

#include <sys/socket.h>

#define USER_AGENT "Paraspike/" PSK_VERSION " (news collector for paraphrase research)"

enum { LONGEST_VALIDATOR = 1024 };

struct PskTransfer {
    CURL *handle;
    char *url;
    double timeout;
    struct curl_slist *headers;
    GByteArray *body;
    gboolean too_large;
    gboolean refused_address;
    char detail[CURL_ERROR_SIZE];
};

static PskResponse *response_new(const char *url)
{
    PskResponse *response = g_new0(PskResponse, 1);
    response->url = g_strdup(url);
    return response;
}

PskResponse *psk_response_new_failed(const char *url, const char *format, ...)
{
    PskResponse *response = response_new(url);
    va_list values;
    va_start(values, format);
    response->failure = g_strdup_vprintf(format, values);
    va_end(values);
    return response;
}

void psk_response_free(PskResponse *response)
{
    g_clear_pointer(&response->body, g_bytes_unref);
    g_free(response->url);
    g_free(response->failure);
    g_free(response->content_type);
    g_free(response->etag);
    g_free(response->last_modified);
    g_free(response->location);
    g_free(response);
}

/* NULL unless the header names an encoding that exists. */
static char *dup_charset(const char *content_type)
{
    const char *parameter = strcasestr(content_type, "charset=");
    if (!parameter)
        return NULL;
    parameter += strlen("charset=");
    parameter += strspn(parameter, "\"'");
    g_autofree char *charset = g_strndup(parameter, strcspn(parameter, "\"'; ,"));
    g_autofree char *nothing =
        *charset ? g_convert("", 0, "UTF-8", charset, NULL, NULL, NULL) : NULL;
    return nothing ? g_steal_pointer(&charset) : NULL;
}

PskSource *psk_response_open(const PskResponse *response, GError **error)
{
    g_autofree char *name = psk_address_dup_redacted(response->url);
    g_autoptr(PskSource) source = psk_source_open_bytes(name, response->body, error);
    g_autofree char *charset = dup_charset(response->content_type);
    if (!source || (charset && !psk_source_set_encoding(source, charset, error)))
        return NULL;
    return g_steal_pointer(&source);
}

/* libcurl has already undone any compression, so the limit holds for that too. */
static size_t receive(char *bytes, size_t one, size_t length, void *data)
{
    PskTransfer *transfer = data;
    transfer->too_large = transfer->body->len + length > PSK_MOST_DOWNLOAD_BYTES;
    if (transfer->too_large)
        return 0;
    g_byte_array_append(transfer->body, (guint8 *)bytes, length);
    return length;
}

static curl_socket_t open_if_public(void *data, curlsocktype purpose, struct curl_sockaddr *peer)
{
    PskTransfer *transfer = data;
    g_autoptr(GSocketAddress) address =
        g_socket_address_new_from_native(&peer->addr, peer->addrlen);
    if (G_IS_INET_SOCKET_ADDRESS(address) &&
        psk_address_is_public(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address))))
        return socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
    transfer->refused_address = TRUE;
    return CURL_SOCKET_BAD;
}

static void add_header(PskTransfer *transfer, const char *name, const char *value)
{
    if (!value || !*value || strpbrk(value, "\r\n"))
        return;
    g_autofree char *line = g_strdup_printf("%s: %s", name, value);
    transfer->headers = curl_slist_append(transfer->headers, line);
}

/* The curl program reads these variables, but libcurl does not. */
static void trust_users_certificates(CURL *handle)
{
    const char *file = g_getenv("SSL_CERT_FILE"), *folder = g_getenv("SSL_CERT_DIR");
    if (file && *file) {
        curl_easy_setopt(handle, CURLOPT_CAINFO, file);
        curl_easy_setopt(handle, CURLOPT_PROXY_CAINFO, file);
    }
    if (folder && *folder) {
        curl_easy_setopt(handle, CURLOPT_CAPATH, folder);
        curl_easy_setopt(handle, CURLOPT_PROXY_CAPATH, folder);
    }
}

PskTransfer *psk_transfer_new(const PskDestination *target, double timeout)
{
    PskTransfer *transfer = g_new(PskTransfer, 1);
    *transfer =
        (PskTransfer){curl_easy_init(), g_strdup(target->url), timeout, .body = g_byte_array_new()};
    add_header(transfer, "If-None-Match", target->etag);
    add_header(transfer, "If-Modified-Since", target->last_modified);
    CURL *handle = transfer->handle;
    curl_easy_setopt(handle, CURLOPT_URL, target->url);
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_USERAGENT, USER_AGENT);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, MAX((long)(timeout * 1000), 1L));
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, transfer->detail);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, transfer);
    trust_users_certificates(handle);
    if (!target->may_be_private) {
        curl_easy_setopt(handle, CURLOPT_PROXY, "");
        curl_easy_setopt(handle, CURLOPT_FRESH_CONNECT, 1L);
        curl_easy_setopt(handle, CURLOPT_OPENSOCKETFUNCTION, open_if_public);
        curl_easy_setopt(handle, CURLOPT_OPENSOCKETDATA, transfer);
    }
    return transfer;
}

void psk_transfer_free(PskTransfer *transfer)
{
    curl_easy_cleanup(transfer->handle);
    curl_slist_free_all(transfer->headers);
    g_clear_pointer(&transfer->body, g_byte_array_unref);
    g_free(transfer->url);
    g_free(transfer);
}

CURL *psk_transfer_get_handle(const PskTransfer *transfer)
{
    return transfer->handle;
}

static char *dup_header(const PskTransfer *transfer, const char *name)
{
    struct curl_header *header;
    gboolean found =
        curl_easy_header(transfer->handle, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK;
    return g_strdup(found && strlen(header->value) <= LONGEST_VALIDATOR &&
                            g_str_is_ascii(header->value)
                        ? header->value
                        : "");
}

/* Seconds or a date. Not CURLINFO_RETRY_AFTER, which newer versions of libcurl cap at six hours. */
static gint64 read_retry_after(const PskTransfer *transfer)
{
    g_autofree char *value = dup_header(transfer, "Retry-After");
    if (g_ascii_isdigit(*value) && !strchr(value, ':'))
        return (gint64)MIN(g_ascii_strtoull(value, NULL, 10), G_MAXINT32);
    gint64 until = *value ? curl_getdate(value, NULL) : -1;
    return CLAMP(until - g_get_real_time() / G_USEC_PER_SEC, 0, G_MAXINT32);
}

static PskResponse *explain(const PskTransfer *transfer, CURLcode result,
                            const char *private_option)
{
    const char *url = transfer->url;
    if (transfer->too_large)
        return psk_response_new_failed(url, "larger than the limit of %d MB",
                                       PSK_MOST_DOWNLOAD_BYTES / PSK_MEGABYTE);
    if (transfer->refused_address && private_option)
        return psk_response_new_failed(url, "a private address, which only %s permits",
                                       private_option);
    if (transfer->refused_address)
        return psk_response_new_failed(
            url, "a private address, which is read only if the feed list names it");
    if (result == CURLE_OPERATION_TIMEDOUT)
        return psk_response_new_failed(url, "timed out after %.0f s", MAX(transfer->timeout, 1));
    if (result == CURLE_PARTIAL_FILE)
        return psk_response_new_failed(url, "the answer was cut off");
    return psk_response_new_failed(
        url, "%s", *transfer->detail ? transfer->detail : curl_easy_strerror(result));
}

PskResponse *psk_transfer_finish(PskTransfer *transfer, CURLcode result, const char *private_option)
{
    if (result != CURLE_OK)
        return explain(transfer, result, private_option);
    PskResponse *response = response_new(transfer->url);
    char *location = NULL;
    curl_easy_getinfo(transfer->handle, CURLINFO_RESPONSE_CODE, &response->status);
    curl_easy_getinfo(transfer->handle, CURLINFO_REDIRECT_URL, &location);
    response->body = g_byte_array_free_to_bytes(g_steal_pointer(&transfer->body));
    response->content_type = dup_header(transfer, "Content-Type");
    response->etag = dup_header(transfer, "ETag");
    response->last_modified = dup_header(transfer, "Last-Modified");
    if (response->status / 100 == 3 && response->status != 304)
        response->location = g_strdup(location);
    if (response->status >= 400)
        response->retry_after = read_retry_after(transfer);
    if (response->status / 100 != 2 && response->status != 304 && !response->location)
        response->failure = g_strdup_printf("HTTP %ld", response->status);
    return response;
}
