#include "ingest/office/package.h"

#include "base/error.h"
#include "ingest/limits.h"

#include <libxml/xmlreader.h>

enum { FASTEST_COMPRESSION = 1, MOST_PARTS = 10000 };

struct PskPackage {
    char *name;
    GHashTable *parts; /* path in lower case -> GBytes */
    guint64 size;
};

typedef struct {
    GInputStream *stream;
    gsize unparsed; /* bytes read since the last node */
} Input;

static GBytes *compress_member(PskSource *member, GError **error)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) compressor =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, FASTEST_COMPRESSION);
    g_autoptr(GOutputStream) out = g_converter_output_stream_new(memory, G_CONVERTER(compressor));
    for (gsize length = 1; length > 0; psk_source_skip(member, length)) {
        const char *block = psk_source_peek(member, 1, &length, error);
        if (!block || !g_output_stream_write_all(out, block, length, NULL, NULL, error))
            return NULL;
    }
    return g_output_stream_close(out, NULL, error)
               ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory))
               : NULL;
}

static gboolean add_part(PskPackage *package, PskSource *member, GError **error)
{
    g_autofree char *path =
        g_ascii_strdown(psk_source_get_name(member) + strlen(package->name) + 1, -1);
    if (!g_str_has_suffix(path, ".xml") && !g_str_has_suffix(path, ".rels"))
        return TRUE;
    if (g_hash_table_size(package->parts) == MOST_PARTS)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: more parts than the limit of %d",
                        package->name, MOST_PARTS);
    GBytes *bytes = compress_member(member, error);
    if (bytes)
        g_hash_table_replace(package->parts, g_steal_pointer(&path), bytes);
    return bytes != NULL;
}

PskPackage *psk_package_load(PskSource *archive, GError **error)
{
    g_autoptr(PskPackage) package = g_new(PskPackage, 1);
    *package = (PskPackage){
        g_strdup(psk_source_get_name(archive)),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref)};
    for (;;) {
        GError *failure = NULL;
        g_autoptr(PskSource) member = psk_source_open_member(archive, &failure);
        if (failure) {
            g_propagate_error(error, failure);
            return NULL;
        }
        package->size = psk_source_get_position(archive);
        if (!member)
            return g_steal_pointer(&package);
        if (!add_part(package, member, error))
            return NULL;
    }
}

void psk_package_free(PskPackage *package)
{
    g_hash_table_unref(package->parts);
    g_free(package->name);
    g_free(package);
}

const char *psk_package_get_name(const PskPackage *package)
{
    return package->name;
}

guint64 psk_package_get_size(const PskPackage *package)
{
    return package->size;
}

static GBytes *find_part(const PskPackage *package, const char *path)
{
    g_autofree char *key = g_ascii_strdown(path, -1);
    return g_hash_table_lookup(package->parts, key);
}

gboolean psk_package_has(const PskPackage *package, const char *path)
{
    return find_part(package, path) != NULL;
}

static int read_input(void *data, char *buffer, int size)
{
    Input *input = data;
    gssize length = input->unparsed > PSK_MOST_ELEMENT_BYTES
                        ? -1
                        : g_input_stream_read(input->stream, buffer, size, NULL, NULL);
    input->unparsed += MAX(length, 0);
    return (int)length;
}

/* libxml2 made the error const in 2.12, so this is cast where it is installed. */
static void ignore_fault(void *data, const xmlError *problem)
{
}

/* Returns 1 after a failure of `visit`, and otherwise libxml2's status: 0 or -1. */
static int visit_elements(xmlTextReader *reader, Input *input, const char *whole,
                          PskElementFunc visit, gpointer user_data, GError **error)
{
    int status = xmlTextReaderRead(reader);
    while (status == 1) {
        int type = xmlTextReaderNodeType(reader);
        /* No office file has one, and without it no entity can be expanded. */
        if (type == XML_READER_TYPE_DOCUMENT_TYPE)
            return -1;
        const xmlNode *node =
            type == XML_READER_TYPE_ELEMENT ? xmlTextReaderCurrentNode(reader) : NULL;
        gboolean is_whole = node && whole && psk_node_is(node, whole);
        input->unparsed = 0;
        if (is_whole && (!xmlTextReaderExpand(reader) || input->unparsed > PSK_MOST_ELEMENT_BYTES))
            return -1;
        if (node && !visit(node, user_data, error))
            return 1;
        status = is_whole ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
    }
    return status;
}

gboolean psk_package_read(const PskPackage *package, const char *path, const char *whole,
                          PskElementFunc visit, gpointer user_data, GError **error)
{
    GBytes *part = find_part(package, path);
    if (!part)
        return TRUE;
    g_autoptr(GInputStream) memory = g_memory_input_stream_new_from_bytes(part);
    g_autoptr(GZlibDecompressor) decompressor =
        g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW);
    g_autoptr(GInputStream) stream =
        g_converter_input_stream_new(memory, G_CONVERTER(decompressor));
    Input input = {stream};
    /* The source has turned UTF-16 into UTF-8, and the formats allow no other encoding. */
    xmlTextReader *reader =
        xmlReaderForIO(read_input, NULL, &input, NULL, "UTF-8",
                       XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC);
    int status = -1;
    if (reader) {
        xmlTextReaderSetStructuredErrorHandler(reader, (xmlStructuredErrorFunc)ignore_fault, NULL);
        status = visit_elements(reader, &input, whole, visit, user_data, error);
        xmlFreeTextReader(reader);
    }
    if (status >= 0)
        return status == 0;
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    if (input.unparsed > PSK_MOST_ELEMENT_BYTES)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s/%s: a row or a paragraph is larger than the limit of %d MB",
                        package->name, shown, PSK_MOST_ELEMENT_BYTES / PSK_MEGABYTE);
    return psk_fail(error, PSK_ERROR_INPUT, "%s/%s: damaged: its XML is broken", package->name,
                    shown);
}
