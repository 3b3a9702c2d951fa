/* A template taken apart: "{a0} agree to cut tie with {a1}" has the head "cut", the governing verb
 * "agree", the object "tie" and the preposition "with". */
#pragma once

#include "core/day.h"

enum { PSK_MOST_OBJECTS = 3, PSK_LONGEST_FRAME_WORD = 31 };

typedef struct {
    char text[PSK_LONGEST_FRAME_WORD + 1];
} PskFrameWord;

/* A word that it lacks is "". */
typedef struct {
    PskFrameWord head;
    PskFrameWord particle;
    PskFrameWord preposition; /* before the last slot */
    PskFrameWord control;
    PskFrameWord governors[PSK_MOST_OBJECTS]; /* the content words before the head */
    guint n_governors;
    PskFrameWord objects[PSK_MOST_OBJECTS];
    guint n_objects;
    gboolean is_passive;
    gboolean is_copular;
    gboolean is_gapped;
    gboolean has_trailing_words; /* after its last slot; or its slots adjoin */
    gboolean has_not;
    gboolean is_negated;  /* by "not", or by a governing verb such as "refuse" */
    gboolean is_negative; /* that, or its head is such a verb */
    gboolean is_light;
    gboolean is_gerund; /* its head is governed, and not through "to" */
    /* Hashes, from coarse to fine. */
    guint32 verb;  /* the head, its particle and its negation; a light verb's last object too */
    guint32 shape; /* voice, the slots' places, the preposition and whether there is an object */
    guint32 key;   /* verb and shape */
} PskFrame;

/* Read-only once made. */
typedef struct PskFrameReader PskFrameReader;

PskFrameReader *psk_frame_reader_new(GError **error);
void psk_frame_reader_free(PskFrameReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskFrameReader, psk_frame_reader_free)

PskFrame psk_frame_read(const PskFrameReader *reader, const PskProposition *proposition);

typedef struct {
    const PskProposition *proposition;
    const char *text; /* its sentence */
    PskFrame frame;
} PskFramedUse;

/* A PskFramedUse for each of the day's propositions that was not overruled. It borrows the day. */
GArray *psk_frames_read_day(const PskFrameReader *reader, const PskDay *day);

/* Whether the particles or the prepositions are opposites: "up" and "down". */
gboolean psk_frames_have_opposite_links(const PskFrameReader *reader, const PskFrame *first,
                                        const PskFrame *second);

/* A hash of the objects, or 0 where there are none. */
guint32 psk_frame_hash_objects(const PskFrame *frame);
