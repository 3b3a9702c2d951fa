#include "text/sorted-file.h"

#include "base/hash.h"

enum { BYTES_PER_MARK = 512, CACHE_LINE = 64 };

/* A table takes about as long to make as this many searches for each megabyte of the file. */
enum { SEARCHES_PER_MEGABYTE = 1000, MEGABYTE = 1 << 20 };

/* A slot of the table, which is at most half full. */
typedef struct {
    guint32 hash;   /* of the first field */
    guint32 offset; /* of the line, from 1; 0 in an empty slot */
} Slot;

struct PskSortedFile {
    PskFileText text;
    /* A line every so often is marked, so that a search touches little of the file. */
    gsize n_marks;
    guint64 *prefixes; /* the field's first bytes, which sort as the fields do */
    const char **lines;
    gint searches_left; /* before the table is made */
    Slot *slots;        /* NULL until then */
    gsize mask;
};

/* A byte of a word as the files spell it. */
static guchar spell(char byte)
{
    return byte == ' ' ? '_' : byte + (g_ascii_isupper(byte) ? 'a' - 'A' : 0);
}

static guint64 find_prefix(PskFileText word)
{
    guint64 prefix = 0;
    for (gsize i = 0; i < sizeof prefix; i++)
        prefix = prefix << 8 | (word.start < word.end ? spell(*word.start++) : 0);
    return prefix;
}

PskSortedFile *psk_sorted_file_new(PskFileText text)
{
    gsize size = text.end - text.start, most = size / BYTES_PER_MARK + 1;
    PskSortedFile *file = g_new(PskSortedFile, 1);
    *file = (PskSortedFile){text, 0, g_new(guint64, most), g_new(const char *, most),
                            (gint)(1 + size * SEARCHES_PER_MEGABYTE / MEGABYTE)};
    for (PskFileText rest = text; rest.start < rest.end; file->n_marks++) {
        PskFileText line = rest;
        file->lines[file->n_marks] = line.start;
        file->prefixes[file->n_marks] = find_prefix(psk_text_take_field(&line));
        rest.start += MIN(BYTES_PER_MARK, rest.end - rest.start);
        psk_text_take_until(&rest, '\n');
    }
    return file;
}

void psk_sorted_file_free(PskSortedFile *file)
{
    g_free(file->prefixes);
    g_free(file->lines);
    g_free(file->slots);
    g_free(file);
}

PskFileText psk_sorted_file_get_text(const PskSortedFile *file)
{
    return file->text;
}

int psk_field_compare(PskFileText field, const char *word)
{
    for (; field.start < field.end && *word; field.start++, word++) {
        int difference = spell(*field.start) - spell(*word);
        if (difference != 0)
            return difference;
    }
    return (field.start < field.end) - (*word != '\0');
}

/* The lines between the two marks that are nearest below and above the word. */
static PskFileText find_section(const PskSortedFile *file, const char *word)
{
    guint64 prefix = find_prefix((PskFileText){word, word + strlen(word)});
    gsize low = 0;
    for (gsize width = file->n_marks; width > 1; width -= width / 2)
        low += file->prefixes[low + width / 2] < prefix ? width / 2 : 0;
    gsize high = low + 1;
    while (high < file->n_marks && file->prefixes[high] <= prefix)
        high++;
    return (PskFileText){file->lines[low],
                         high < file->n_marks ? file->lines[high] : file->text.end};
}

PskFileText psk_sorted_file_seek(const PskSortedFile *file, const char *word)
{
    PskFileText section = find_section(file, word);
    for (gssize i = 0; i < MIN(section.end - section.start, 2 * BYTES_PER_MARK); i += CACHE_LINE)
        __builtin_prefetch(section.start + i);
    while (section.start < section.end) {
        const char *before = memrchr(section.start, '\n', (section.end - section.start) / 2);
        const char *middle = before ? before + 1 : section.start;
        PskFileText rest = {middle, section.end};
        PskFileText line = psk_text_take_until(&rest, '\n');
        if (psk_field_compare(psk_text_take_field(&line), word) < 0)
            section.start = rest.start;
        else
            section.end = middle;
    }
    return (PskFileText){section.start, file->text.end};
}

static guint64 hash_word(PskFileText word)
{
    guint64 hash = 0;
    for (const char *at = word.start; at < word.end; at++)
        hash = hash * 257 + spell(*at);
    return psk_hash_mix(hash);
}

/* Of lines with the same first field, the first comes first in a probe. */
static void make_table(PskSortedFile *file)
{
    enum { AHEAD = 8 };
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Slot));
    for (PskFileText rest = file->text; rest.start < rest.end;) {
        PskFileText line = psk_text_take_until(&rest, '\n');
        guint32 offset = line.start - file->text.start + 1;
        g_array_append_vals(lines, &(Slot){hash_word(psk_text_take_field(&line)), offset}, 1);
    }
    gsize mask = ((gsize)1 << g_bit_storage(2 * (gulong)lines->len)) - 1;
    Slot *slots = memset(g_new(Slot, mask + 1), 0, (mask + 1) * sizeof(Slot));
    for (guint i = 0; i < lines->len; i++) {
        __builtin_prefetch(
            &slots[g_array_index(lines, Slot, MIN(i + AHEAD, lines->len - 1)).hash & mask]);
        gsize at = g_array_index(lines, Slot, i).hash & mask;
        while (slots[at].offset)
            at = (at + 1) & mask;
        slots[at] = g_array_index(lines, Slot, i);
    }
    file->mask = mask;
    g_atomic_pointer_set(&file->slots, slots);
}

static gboolean starts_with_entry(PskFileText text, const char *word)
{
    PskFileText line = psk_text_take_until(&text, '\n');
    return *word && psk_field_compare(psk_text_take_field(&line), word) == 0;
}

PskFileText psk_sorted_file_find(PskSortedFile *file, const char *word)
{
    const PskFileText none = {file->text.end, file->text.end};
    const Slot *slots = g_atomic_pointer_get(&file->slots);
    if (!slots) {
        /* One thread makes the table, while the others go on searching. */
        if (g_atomic_int_dec_and_test(&file->searches_left))
            make_table(file);
        PskFileText rest = psk_sorted_file_seek(file, word);
        return starts_with_entry(rest, word) ? rest : none;
    }
    guint32 hash = hash_word((PskFileText){word, word + strlen(word)});
    for (gsize at = hash & file->mask; slots[at].offset; at = (at + 1) & file->mask) {
        PskFileText rest = {file->text.start + slots[at].offset - 1, file->text.end};
        if (slots[at].hash == hash && starts_with_entry(rest, word))
            return rest;
    }
    return none;
}
