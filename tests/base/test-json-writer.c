#include "../support/support.h"

#include "base/json-writer.h"

#include <json.h>
#include <math.h>

static char *dup_document(PskJsonKind kind)
{
    PskJson document = psk_json_start(g_string_new(NULL), kind);
    PskJson list = psk_json_add_array(document, "list");
    psk_json_add_flag(psk_json_add_object(list, NULL), "on", TRUE);
    psk_json_add_array(list, NULL);
    psk_json_add_number(list, NULL, NAN);
    psk_json_add_number(document, "zero", -0.0);
    psk_json_add_count(document, "most", G_MAXUINT64);
    psk_json_add_text(document, "a\"b", "é/\\\n\x1b\x7f\xc2\x9b\xe2\x80\x8f");
    return g_string_free(psk_json_finish(document), FALSE);
}

static void test_nesting(void)
{
    g_autofree char *plain = dup_document(PSK_JSON_OBJECT);
    g_assert_cmpstr(plain, ==,
                    "{\"list\":[{\"on\":true},[],null],\"zero\":0,\"most\":18446744073709551615,"
                    "\"a\\\"b\":\"é/\\\\\\n\\u001b\\u007f\\u009b\\u200f\"}\n");
    g_autofree char *indented = dup_document(PSK_JSON_INDENTED_OBJECT);
    g_assert_true(
        g_str_has_prefix(indented, "{\n  \"list\": [\n    {\n      \"on\": true\n    },\n"));
}

static void test_read_back(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (gunichar c = 1; c < 0x3000; c++)
        g_string_append_unichar(text, c);
    g_autoptr(GString) written = g_string_new(NULL);
    PskJson array = psk_json_start(written, PSK_JSON_ARRAY);
    psk_json_add_text(array, NULL, text->str);
    json_object *read = json_tokener_parse(psk_json_finish(array)->str);
    g_assert_cmpstr(json_object_get_string(json_object_array_get_idx(read, 0)), ==, text->str);
    json_object_put(read);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/json-writer/nesting", test_nesting);
    g_test_add_func("/json-writer/read-back", test_read_back);
    return g_test_run();
}
