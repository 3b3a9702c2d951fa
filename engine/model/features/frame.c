#include "model/features/frame.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

enum { MOST_WORDS = 12 };

/* From LINK on, the parts in template-words.txt. */
typedef enum { CONTENT, SLOT, LINK, PARTICLE, NEGATION, DENIAL, LIGHT, N_PARTS } Part;
static const char *const part_names[N_PARTS] = {"",         "",       "link", "particle",
                                                "negation", "denial", "light"};

struct PskFrameReader {
    PskMap *parts; /* a word's hash -> Part */
    GHashTable *opposites;
};

typedef struct {
    PskFrameWord words[MOST_WORDS];
    Part parts[MOST_WORDS];
    guint length;
} Words;

PskFrameReader *psk_frame_reader_new(GError **error)
{
    g_autoptr(GHashTable) parts = psk_word_list_load("template-words.txt", error);
    GHashTable *opposites = parts ? psk_word_list_load("opposite-links.txt", error) : NULL;
    if (!opposites)
        return NULL;
    PskFrameReader *reader = g_new0(PskFrameReader, 1);
    *reader = (PskFrameReader){psk_map_new(sizeof(Part)), opposites};
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, parts);
    for (gpointer word, name; g_hash_table_iter_next(&entries, &word, &name);)
        for (Part part = LINK; part < N_PARTS; part++)
            if (g_str_equal(name, part_names[part]))
                *(Part *)psk_map_get(reader->parts, psk_hash_string(word)) = part;
    return reader;
}

void psk_frame_reader_free(PskFrameReader *reader)
{
    psk_map_free(reader->parts);
    g_hash_table_unref(reader->opposites);
    g_free(reader);
}

static Part find_part(const PskFrameReader *reader, const char *word)
{
    if (*word == '{')
        return SLOT;
    const Part *part = psk_map_find(reader->parts, psk_hash_string(word));
    return part ? *part : CONTENT;
}

static PskFrameWord make_word(const char *text, gsize length)
{
    PskFrameWord word = {""};
    memcpy(word.text, text, MIN(length, PSK_LONGEST_FRAME_WORD));
    return word;
}

static void split(const PskFrameReader *reader, const char *template, Words *words)
{
    words->length = 0;
    for (const char *at = template; *at && words->length < MOST_WORDS; at += *at == ' ') {
        gsize length = strcspn(at, " ");
        words->words[words->length] = make_word(at, length);
        words->parts[words->length] = find_part(reader, words->words[words->length].text);
        words->length++;
        at += length;
    }
}

static gboolean is_word(const Words *words, guint at, const char *text)
{
    return g_str_equal(words->words[at].text, text);
}

static gboolean has_content(Part part)
{
    return part == CONTENT || part == DENIAL || part == LIGHT;
}

/* In a passive the head stands as a participle, after "be". */
static guint find_head(const Words *words, const PskFrame *frame)
{
    guint after_be = 0, first_content = 0;
    for (guint i = words->length; i-- > 0;) {
        if (is_word(words, i, frame->head.text) && !frame->is_passive)
            return i;
        if (has_content(words->parts[i])) {
            first_content = i;
            if (!after_be && i > 0 && is_word(words, i - 1, "be"))
                after_be = i;
        }
    }
    return after_be ? after_be : first_content;
}

static void read_before_head(const Words *words, guint head, PskFrame *frame)
{
    for (guint i = 0; i < head; i++) {
        Part part = words->parts[i];
        frame->is_negated ^= part == NEGATION || part == DENIAL;
        frame->has_not ^= part == NEGATION;
        if (!has_content(part) || is_word(words, i, "be"))
            continue;
        if (frame->n_governors < PSK_MOST_OBJECTS)
            frame->governors[frame->n_governors++] = words->words[i];
        if (frame->is_copular && frame->n_objects < PSK_MOST_OBJECTS &&
            !is_word(words, i + 1, "to"))
            frame->objects[frame->n_objects++] = words->words[i];
        else
            frame->control = words->words[i];
    }
}

static void read_after_head(const Words *words, guint head, PskFrame *frame)
{
    for (guint i = head + 1; i < words->length; i++) {
        Part part = words->parts[i];
        gboolean comes_last = i + 2 == words->length;
        frame->has_not ^= part == NEGATION;
        if (part == NEGATION)
            frame->is_negated = !frame->is_negated;
        else if (has_content(part) && frame->n_objects < PSK_MOST_OBJECTS)
            frame->objects[frame->n_objects++] = words->words[i];
        else if (i == head + 1 &&
                 (part == PARTICLE || (part == LINK && !comes_last && !is_word(words, i, "to"))))
            frame->particle = words->words[i];
        else if (comes_last && (part == LINK || part == PARTICLE))
            frame->preposition = words->words[i];
    }
}

static guint64 hash_word(const PskFrameWord *word)
{
    return psk_hash_string(word->text);
}

PskFrame psk_frame_read(const PskFrameReader *reader, const PskProposition *proposition)
{
    Words words;
    split(reader, proposition->template, &words);
    PskFrame frame = {
        .head = make_word(proposition->head, strlen(proposition->head)),
        .is_passive = (proposition->flags & PSK_PROPOSITION_PASSIVE) != 0,
        .is_copular = (proposition->flags & PSK_PROPOSITION_COPULAR) != 0,
        .is_gapped = *proposition->template != '{',
    };
    frame.has_trailing_words = words.length > 1 && (words.parts[words.length - 1] != SLOT ||
                                                    words.parts[words.length - 2] == SLOT);
    guint head = find_head(&words, &frame);
    read_before_head(&words, head, &frame);
    read_after_head(&words, head, &frame);
    frame.is_gerund = *frame.control.text && !frame.is_copular &&
                      !is_word(&words, head - 1, "to") && !is_word(&words, head - 1, "be");
    Part part = find_part(reader, frame.head.text);
    frame.is_negative = frame.is_negated != (part == DENIAL);
    frame.is_light = part == LIGHT && !*frame.particle.text;

    guint64 verb = psk_hash_join(hash_word(&frame.head), hash_word(&frame.particle));
    if (frame.is_light && frame.n_objects > 0)
        verb = psk_hash_join(verb, hash_word(&frame.objects[frame.n_objects - 1]));
    frame.verb = (guint32)psk_hash_join(verb, frame.is_negated);
    frame.shape =
        (guint32)psk_hash_join(hash_word(&frame.preposition),
                               frame.is_passive + 2 * frame.is_gapped + 4 * (frame.n_objects > 0));
    frame.key = (guint32)psk_hash_join(frame.verb, frame.shape);
    return frame;
}

GArray *psk_frames_read_day(const PskFrameReader *reader, const PskDay *day)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(PskFramedUse));
    PskDayCursor cursor = {day};
    for (const PskProposition *proposition; (proposition = psk_day_next_proposition(&cursor));) {
        if (!(proposition->flags & PSK_PROPOSITION_OVERRULED)) {
            PskFramedUse use = {proposition, cursor.text, psk_frame_read(reader, proposition)};
            g_array_append_val(uses, use);
        }
    }
    return uses;
}

static gboolean are_opposite(const PskFrameReader *reader, const PskFrameWord *first,
                             const PskFrameWord *second)
{
    return g_strcmp0(g_hash_table_lookup(reader->opposites, first->text), second->text) == 0 ||
           g_strcmp0(g_hash_table_lookup(reader->opposites, second->text), first->text) == 0;
}

gboolean psk_frames_have_opposite_links(const PskFrameReader *reader, const PskFrame *first,
                                        const PskFrame *second)
{
    return are_opposite(reader, &first->particle, &second->particle) ||
           are_opposite(reader, &first->preposition, &second->preposition);
}

guint32 psk_frame_hash_objects(const PskFrame *frame)
{
    guint64 hash = 0;
    for (guint i = 0; i < frame->n_objects; i++)
        hash = psk_hash_join(hash, hash_word(&frame->objects[i]));
    return (guint32)hash;
}
