/* Telegram Desktop's result.json, of one chat or of a whole account. Only channels and groups that
 * have a public name are public. */
#pragma once

#include "ingest/formats/json-values.h"

/* Whether this is the export of a whole account, in which only the chats hold posts. */
gboolean psk_telegram_is_account(json_object *object);

/* The messages, if this is a chat. */
json_object *psk_telegram_get_messages(json_object *object);

gboolean psk_telegram_is_private(json_object *object);

/* `envelope` may be NULL. */
gboolean psk_telegram_is_message(json_object *object, json_object *envelope);

/* Whether this is a message, half of one, or messages without the type of their chat. */
gboolean psk_telegram_is_fragment(json_object *object);

/* FALSE for a service message, or one without words. */
gboolean psk_telegram_read(json_object *message, json_object *chat, PskRecord *record);
