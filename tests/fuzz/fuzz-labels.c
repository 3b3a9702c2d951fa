/* Label files, answer sheets, and the two files that extraction is scored against. */
#include "evaluate/extraction/carb.h"
#include "evaluate/extraction/titles.h"
#include "fuzz.h"
#include "model/label/answers.h"
#include "model/label/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = fuzz_write_file(data, size);
    g_autoptr(PskLabels) labels = psk_labels_new();
    if (psk_labels_read(labels, path, NULL, NULL))
        g_free(psk_labels_format(labels));

    g_autoptr(PskLabels) key = psk_labels_new();
    psk_labels_add(key, size % 2 ? PSK_LABEL_PAIR : PSK_LABEL_EVENT, size % 2 ? 2 : 8);
    psk_labels_add(key, size % 2 ? PSK_LABEL_PAIR : PSK_LABEL_EVENT, 2);
    psk_answers_read(key, path, "judge", NULL);

    g_autoptr(PskCarb) carb = psk_carb_load(path, NULL);
    g_autoptr(PskTitleLabels) titles = psk_title_labels_load(path, NULL);
    return 0;
}
