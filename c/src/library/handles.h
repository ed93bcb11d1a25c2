/* Packs and entries for callers in other languages, which hold them only as addresses. */

markv_pack *markv_pack_new(void) { return (markv_pack *)calloc(1, sizeof(markv_pack)); }

markv_entry *markv_entry_new(void) { return (markv_entry *)calloc(1, sizeof(markv_entry)); }

void markv_pack_free(markv_pack *pack) { free(pack); }

void markv_entry_free(markv_entry *entry) { free(entry); }

const char *markv_entry_name(const markv_entry *entry) { return entry->name; }

size_t markv_entry_size(const markv_entry *entry) { return entry->size; }
