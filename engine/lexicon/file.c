#include "lexicon/file.h"

#include "base/data.h"
#include "base/error.h"
#include "base/hash.h"

static const char MAGIC[] = "PSKLEXI\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = sizeof(guint64), VERSION = 1 };

/* The records, and the predicates that they have named so far. */
typedef struct {
    GString *bytes;
    PskPredicateTable *predicates;
    gboolean with_examples;
} Writer;

static void pack_reference(const Writer *writer, const PskPredicate *predicate)
{
    guint number;
    psk_predicate_table_intern(writer->predicates, predicate, &number);
    psk_pack_number(writer->bytes, number);
}

static const char *get_stand_in(const PskRule *rule, guint slot)
{
    static const char *const by_type[PSK_N_TYPES] = {
        [PSK_TYPE_PERSON] = "someone", [PSK_TYPE_ORGANIZATION] = "an organization",
        [PSK_TYPE_PLACE] = "a place",  [PSK_TYPE_AMOUNT] = "an amount",
        [PSK_TYPE_TIME] = "a time",    [PSK_TYPE_EVENT] = "an event",
        [PSK_TYPE_THING] = "something"};
    if (slot >= rule->predicates[0]->n_slots)
        return "";
    if (rule->common_args[slot] && *rule->common_args[slot])
        return rule->common_args[slot];
    return by_type[rule->types[slot]] ? by_type[rule->types[slot]] : slot == 0 ? "X" : "Y";
}

static void pack_rule(const Writer *writer, const PskRule *rule)
{
    GString *bytes = writer->bytes;
    psk_pack_number(bytes, rule->id);
    pack_reference(writer, rule->predicates[0]);
    pack_reference(writer, rule->predicates[1]);
    psk_pack_number(bytes, rule->map);
    psk_pack_number(bytes, rule->relation);
    psk_pack_double(bytes, rule->confidence);
    psk_pack_number(bytes, rule->n_stories);
    psk_pack_number(bytes, rule->n_days);
    psk_pack_number(bytes, rule->diverse != FALSE);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        psk_pack_number(bytes, rule->types[slot]);
        psk_pack_string(bytes, rule->common_args[slot] ? rule->common_args[slot] : "");
        psk_pack_string(bytes, writer->with_examples ? rule->args[slot] : "");
    }
}

static void pack_sense(const Writer *writer, const PskSense *sense)
{
    GString *bytes = writer->bytes;
    psk_pack_number(bytes, sense->id);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        psk_pack_number(bytes, sense->types[slot]);
    psk_pack_number(bytes, sense->n_members);
    for (guint i = 0; i < sense->n_members; i++) {
        const PskSenseMember *member = &sense->members[i];
        pack_reference(writer, member->predicate);
        psk_pack_number(bytes, member->map);
        psk_pack_double(bytes, member->confidence);
        psk_pack_number(bytes, member->relation);
        psk_pack_number(bytes, member->n_stories);
    }
}

GBytes *psk_lexicon_pack(const PskLexicon *lexicon, gboolean with_examples)
{
    g_autoptr(GString) records = g_string_new(NULL);
    g_autoptr(PskPredicateTable) predicates = psk_predicate_table_new();
    const Writer writer = {records, predicates, with_examples};
    psk_pack_number(records, with_examples != FALSE);
    psk_pack_number(records, lexicon->rules->len);
    for (guint i = 0; i < lexicon->rules->len; i++)
        pack_rule(&writer, &g_array_index(lexicon->rules, PskRule, i));
    psk_pack_number(records, lexicon->senses->len);
    for (guint i = 0; i < lexicon->senses->len; i++)
        pack_sense(&writer, &g_array_index(lexicon->senses, PskSense, i));

    GString *bytes = g_string_new(MAGIC);
    psk_pack_number(bytes, VERSION);
    psk_pack_number(bytes, psk_predicate_table_get_size(predicates));
    for (guint i = 0; i < psk_predicate_table_get_size(predicates); i++)
        psk_pack_predicate(bytes, psk_predicate_table_get(predicates, i));
    g_string_append_len(bytes, records->str, (gssize)records->len);
    if (lexicon->prior)
        g_string_append_len(bytes, g_bytes_get_data(lexicon->prior, NULL),
                            (gssize)g_bytes_get_size(lexicon->prior));
    guint64 checksum = GUINT64_TO_LE(psk_hash_bytes(bytes->str, bytes->len));
    g_string_append_len(bytes, (const char *)&checksum, CHECKSUM_SIZE);
    return g_string_free_to_bytes(bytes);
}

typedef struct {
    PskUnpacker bytes;
    PskLexicon *lexicon;
    gboolean with_examples;
} Reader;

static const char *unpack_text(Reader *reader)
{
    const char *text = psk_unpack_string(&reader->bytes);
    reader->bytes.failed |= !g_utf8_validate(text, -1, NULL);
    return *text ? psk_arena_string(reader->lexicon->arena, text, -1) : "";
}

static double unpack_confidence(Reader *reader)
{
    double confidence = psk_unpack_double(&reader->bytes);
    reader->bytes.failed |= !(confidence >= 0 && confidence <= 1);
    return confidence;
}

static void unpack_predicates(Reader *reader)
{
    for (guint i = 0, n = psk_unpack_count(&reader->bytes); i < n && !reader->bytes.failed; i++) {
        PskPredicate predicate = {0};
        guint number;
        psk_unpack_predicate(&reader->bytes, &predicate);
        psk_predicate_table_intern(reader->lexicon->predicates, &predicate, &number);
        reader->bytes.failed |= number != i || !g_utf8_validate(predicate.template, -1, NULL);
    }
}

/* The table is not empty. */
static const PskPredicate *unpack_reference(Reader *reader)
{
    const PskPredicateTable *table = reader->lexicon->predicates;
    return psk_predicate_table_get(
        table, psk_unpack_number(&reader->bytes, psk_predicate_table_get_size(table) - 1));
}

static PskSlotMap unpack_map(Reader *reader, const PskPredicate *predicate)
{
    return psk_unpack_number(&reader->bytes, psk_slot_map_count(predicate->n_slots) - 1);
}

static void unpack_rule(Reader *reader)
{
    PskUnpacker *bytes = &reader->bytes;
    PskRule rule = {psk_unpack_number(bytes, G_MAXUINT64), reader->lexicon->rules->len + 1};
    rule.predicates[0] = unpack_reference(reader);
    rule.predicates[1] = unpack_reference(reader);
    rule.map = unpack_map(reader, rule.predicates[1]);
    rule.templates[0] = rule.predicates[0]->template;
    rule.templates[1] = psk_predicate_write(rule.predicates[1], rule.map, reader->lexicon->arena);
    rule.relation = psk_unpack_number(bytes, PSK_RELATION_ENTAILS);
    rule.confidence = unpack_confidence(reader);
    rule.n_stories = psk_unpack_number(bytes, G_MAXUINT32);
    rule.n_days = psk_unpack_number(bytes, G_MAXUINT32);
    rule.diverse = psk_unpack_number(bytes, 1) != 0;
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        rule.types[slot] = psk_unpack_number(bytes, PSK_N_TYPES - 1);
        rule.common_args[slot] = unpack_text(reader);
        rule.args[slot] = unpack_text(reader);
        if (!reader->with_examples)
            rule.args[slot] = get_stand_in(&rule, slot);
    }
    g_array_append_val(reader->lexicon->rules, rule);
}

static void unpack_sense(Reader *reader)
{
    PskUnpacker *bytes = &reader->bytes;
    PskArena *arena = reader->lexicon->arena;
    PskSense sense = {psk_unpack_number(bytes, G_MAXUINT64), reader->lexicon->senses->len + 1};
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        sense.types[slot] = psk_unpack_number(bytes, PSK_N_TYPES - 1);
    sense.n_members = psk_unpack_count(bytes);
    if (sense.n_members == 0) {
        bytes->failed = TRUE;
        return;
    }
    sense.members = psk_arena_array(arena, PskSenseMember, sense.n_members);
    for (guint i = 0; i < sense.n_members; i++) {
        PskSenseMember *member = &sense.members[i];
        member->predicate = unpack_reference(reader);
        member->map = unpack_map(reader, member->predicate);
        member->template = psk_predicate_write(member->predicate, member->map, arena);
        member->confidence = unpack_confidence(reader);
        member->relation = psk_unpack_number(bytes, PSK_RELATION_ENTAILED);
        member->n_stories = psk_unpack_number(bytes, G_MAXUINT32);
    }
    sense.name = sense.members[0].template;
    g_array_append_val(reader->lexicon->senses, sense);
}

static void unpack_records(Reader *reader, void (*unpack)(Reader *))
{
    guint n = psk_unpack_count(&reader->bytes);
    reader->bytes.failed |= n > 0 && psk_predicate_table_get_size(reader->lexicon->predicates) == 0;
    for (guint i = 0; i < n && !reader->bytes.failed; i++)
        unpack(reader);
}

PskLexicon *psk_lexicon_unpack(GBytes *bytes, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size < MAGIC_SIZE + CHECKSUM_SIZE || memcmp(data, MAGIC, MAGIC_SIZE) != 0) {
        psk_fail(error, PSK_ERROR_INPUT, "this is not a Paraspike lexicon");
        return NULL;
    }
    size -= CHECKSUM_SIZE;
    guint64 checksum = GUINT64_TO_LE(psk_hash_bytes(data, size));
    g_autoptr(PskLexicon) lexicon = psk_lexicon_new();
    Reader reader = {psk_unpacker_start(data + MAGIC_SIZE, size - MAGIC_SIZE), lexicon};
    reader.bytes.failed = memcmp(data + size, &checksum, CHECKSUM_SIZE) != 0;
    if (psk_unpack_number(&reader.bytes, G_MAXUINT32) > VERSION && !reader.bytes.failed) {
        psk_fail(error, PSK_ERROR_TOO_NEW, "the lexicon was written by a later Paraspike");
        return NULL;
    }
    unpack_predicates(&reader);
    reader.with_examples = psk_unpack_number(&reader.bytes, 1) != 0;
    unpack_records(&reader, unpack_rule);
    unpack_records(&reader, unpack_sense);
    if (reader.bytes.failed) {
        psk_fail(error, PSK_ERROR_DAMAGED, "the lexicon is damaged");
        return NULL;
    }
    if (reader.bytes.next < reader.bytes.end)
        lexicon->prior = g_bytes_new_from_bytes(bytes, reader.bytes.next - data,
                                                reader.bytes.end - reader.bytes.next);
    return g_steal_pointer(&lexicon);
}

PskLexicon *psk_lexicon_load(const char *path, GError **error)
{
    gboolean is_folder = path && g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *file = !path       ? psk_data_dup_path("lexicon/" PSK_LEXICON_FILE)
                            : is_folder ? g_build_filename(path, PSK_LEXICON_FILE, NULL)
                                        : g_strdup(path);
    if (is_folder && !g_file_test(file, G_FILE_TEST_EXISTS)) {
        psk_fail(error, PSK_ERROR_NOT_FOUND,
                 "%s holds no " PSK_LEXICON_FILE
                 ": name a release, or export it again if Paraspike 0.1.0 made it",
                 path);
        return NULL;
    }
    char *data;
    gsize size;
    if (!g_file_get_contents(file, &data, &size, error))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    PskLexicon *lexicon = psk_lexicon_unpack(bytes, error);
    if (!lexicon)
        g_prefix_error(error, "%s: ", file);
    return lexicon;
}
