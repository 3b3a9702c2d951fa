/* The methods as a menu offers them. The texts are English, and marked for translation. */
#pragma once

#include "core/method.h"

typedef struct {
    PskMethod method;
    const char *title;
    const char *summary;
} PskMethodEntry;

/* NULL past the last. The first is the default method. */
const PskMethodEntry *psk_method_list_get(guint position);

/* The position of the method, or of its usual form where its published form is not listed. */
guint psk_method_list_find(PskMethod method);
