#include "server.h"

struct Server {
    const Route *routes;
    char *base;
    GSocketListener *listener;
    GCancellable *stop;
    GThread *acceptor;
    GMutex lock; /* of the rest */
    GString *log;
    GHashTable *used_routes;
    gint64 last_request, shortest_gap;
};

typedef struct {
    Server *server;
    GSocketConnection *connection;
} Client;

char *server_expand(const Server *server, const char *text)
{
    GString *expanded = g_string_new(text);
    g_string_replace(expanded, "BASE", server->base, 0);
    return g_string_free(expanded, FALSE);
}

static const Route *choose_route(Server *server, const char *request)
{
    static const Route missing = {"", 404};
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&server->lock);
    const char *target = request + strlen("GET ");
    g_autofree char *path = g_strndup(target, strcspn(target, " ?"));
    g_string_append_len(server->log, target, (gssize)strcspn(target, " ") + 1);
    gint64 now = g_get_monotonic_time();
    if (server->last_request)
        server->shortest_gap = MIN(server->shortest_gap, now - server->last_request);
    server->last_request = now;
    for (const Route *route = server->routes; route->path; route++) {
        if (g_str_equal(route->path, path) &&
            (!route->only_with || strstr(request, route->only_with)) &&
            (!route->only_once || g_hash_table_add(server->used_routes, (gpointer)route)))
            return route;
    }
    return &missing;
}

static GBytes *make_body(const Server *server, const Route *route)
{
    char *text = server_expand(server, route->body);
    g_autoptr(GBytes) plain = g_bytes_new_take(text, strlen(text));
    if (route->manner != SEND_GZIPPED)
        return g_steal_pointer(&plain);
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GInputStream) in = g_memory_input_stream_new_from_bytes(plain);
    g_autoptr(GInputStream) packing = g_converter_input_stream_new(in, G_CONVERTER(gzip));
    g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
    g_output_stream_splice(out, packing, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(out));
}

static void respond(const Server *server, const Route *route, GOutputStream *out)
{
    g_autoptr(GBytes) body = make_body(server, route);
    gsize size;
    const char *bytes = g_bytes_get_data(body, &size);
    g_autofree char *headers = server_expand(server, route->headers);
    g_output_stream_printf(out, NULL, NULL, NULL, "HTTP/1.1 %ld X\r\n%s", route->status, headers);
    if (route->manner == SEND_GZIPPED)
        g_output_stream_printf(out, NULL, NULL, NULL, "Content-Encoding: gzip\r\n");
    if (route->manner != SEND_FOREVER)
        g_output_stream_printf(out, NULL, NULL, NULL, "Content-Length: %zu\r\n", size);
    g_output_stream_printf(out, NULL, NULL, NULL, "Connection: close\r\n\r\n");
    g_output_stream_write_all(out, bytes, route->manner == SEND_HALF ? size / 2 : size, NULL, NULL,
                              NULL);
    g_autofree char *filler = g_strnfill(65536, ' ');
    while (route->manner == SEND_FOREVER &&
           g_output_stream_write(out, filler, strlen(filler), server->stop, NULL) > 0)
        continue;
}

static gpointer serve(gpointer data)
{
    g_autofree Client *client = data;
    g_autoptr(GIOStream) connection = G_IO_STREAM(client->connection);
    GInputStream *in = g_io_stream_get_input_stream(connection);
    g_autoptr(GString) request = g_string_new(NULL);
    char byte;
    while (!g_str_has_suffix(request->str, "\r\n\r\n")) {
        if (g_input_stream_read(in, &byte, 1, client->server->stop, NULL) != 1)
            return NULL;
        g_string_append_c(request, byte);
    }
    const Route *route = choose_route(client->server, request->str);
    if (route->manner == SEND_NOTHING)
        g_input_stream_read(in, &byte, 1, client->server->stop, NULL);
    else
        respond(client->server, route, g_io_stream_get_output_stream(connection));
    return NULL;
}

static gpointer accept_clients(gpointer data)
{
    Server *server = data;
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (GSocketConnection *connection;
         (connection = g_socket_listener_accept(server->listener, NULL, server->stop, NULL));) {
        Client *client = g_new(Client, 1);
        *client = (Client){server, connection};
        g_ptr_array_add(threads, g_thread_new("client", serve, client));
    }
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    return NULL;
}

Server *server_start(const Route *routes)
{
    Server *server = g_new(Server, 1);
    *server = (Server){routes,
                       .listener = g_socket_listener_new(),
                       .stop = g_cancellable_new(),
                       .log = g_string_new(NULL),
                       .used_routes = g_hash_table_new(NULL, NULL),
                       .shortest_gap = G_MAXINT64};
    g_mutex_init(&server->lock);
    g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_autoptr(GSocketAddress) bound = NULL;
    g_autoptr(GError) error = NULL;
    g_socket_listener_add_address(server->listener, any_port, G_SOCKET_TYPE_STREAM,
                                  G_SOCKET_PROTOCOL_TCP, NULL, &bound, &error);
    g_assert_no_error(error);
    server->base = g_strdup_printf("http://127.0.0.1:%u",
                                   g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)));
    server->acceptor = g_thread_new("server", accept_clients, server);
    return server;
}

void server_stop(Server *server)
{
    g_cancellable_cancel(server->stop);
    g_thread_join(server->acceptor);
    g_object_unref(server->listener);
    g_object_unref(server->stop);
    g_hash_table_unref(server->used_routes);
    g_string_free(server->log, TRUE);
    g_mutex_clear(&server->lock);
    g_free(server->base);
    g_free(server);
}

char *server_take_log(Server *server)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&server->lock);
    char *log = g_strdup(server->log->str);
    g_string_truncate(server->log, 0);
    return log;
}

gint64 server_get_shortest_gap(Server *server)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&server->lock);
    return server->shortest_gap;
}
