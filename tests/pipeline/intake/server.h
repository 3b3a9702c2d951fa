/* A real HTTP server on loopback, which answers each path as a test tells it to. */
#pragma once

#include <gio/gio.h>

typedef enum {
    SEND_WHOLE,
    SEND_GZIPPED,
    SEND_HALF,    /* promises the whole body, and hangs up in the middle */
    SEND_NOTHING, /* stalls until the client hangs up */
    SEND_FOREVER,
} Manner;

/* In the headers and the body, "BASE" stands for the server's own address. */
typedef struct {
    const char *path; /* without the query */
    long status;
    const char *headers; /* each ends in CRLF; may be NULL */
    const char *body;
    Manner manner;
    gboolean only_once;
    const char *only_with; /* if set, the route holds only for a request with this text in it */
} Route;

typedef struct Server Server;

/* The first route that fits answers; if none does, 404. `routes` ends with one without a path. */
Server *server_start(const Route *routes);
void server_stop(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_stop)

/* `text` with the server's address in place of "BASE". */
char *server_expand(const Server *server, const char *text);

/* The targets asked for since the last call, with a space after each. */
char *server_take_log(Server *server);

/* The shortest time from one request to the next, in microseconds. */
gint64 server_get_shortest_gap(Server *server);
