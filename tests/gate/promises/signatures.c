/* The functions of paraspike.h in version 0.1.0. This file does not compile if one changes its
 * type, and does not link if the library stops exporting one. */
#include <paraspike.h>

typedef void Progress(const char *, guint64, guint64, gpointer);
typedef void Notice(const char *, gpointer);

const struct {
    PskMiner *(*open)(const char *, GError **);
    void (*free)(PskMiner *);
    gboolean (*set_method)(PskMiner *, const char *, GError **);
    void (*set_threads)(PskMiner *, guint);
    void (*set_cancellable)(PskMiner *, GCancellable *);
    void (*set_callbacks)(PskMiner *, Progress *, Notice *, gpointer);
    gboolean (*import)(PskMiner *, const char *, GError **);
    gboolean (*mine)(PskMiner *, GError **);
    gboolean (*export)(PskMiner *, const char *, GError **);
    PskPairList *(*find)(PskMiner *, const char *, GError **);
    void (*free_list)(PskPairList *);
    guint (*get_length)(const PskPairList *);
    const char *(*get_template)(const PskPairList *, guint, guint);
    double (*get_confidence)(const PskPairList *, guint);
    guint (*get_n_events)(const PskPairList *, guint);
} promised_functions = {
    psk_miner_open,
    psk_miner_free,
    psk_miner_set_method,
    psk_miner_set_threads,
    psk_miner_set_cancellable,
    psk_miner_set_callbacks,
    psk_miner_import,
    psk_miner_mine,
    psk_miner_export,
    psk_miner_find,
    psk_pair_list_free,
    psk_pair_list_get_length,
    psk_pair_list_get_template,
    psk_pair_list_get_confidence,
    psk_pair_list_get_n_events,
};
