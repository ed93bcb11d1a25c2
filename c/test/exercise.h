/* Puts a model, a stream, a pack or a stack through every function that applies, in buffers of exactly the size asked for.
 * The program that includes this defines report, LARGEST_OUTPUT and LARGEST_SCRATCH. */
#include "fence.h"

#define MARKV_IMPLEMENTATION
#include "../markv.h"

#include "files.h"

#include <assert.h>

/* The labels of reports. The tests in the folder above have the same. */
enum { FAILED = 'e', LOADED = 'm', DATA = 'd', ZSTD = 'z', NAME = 'n', KEY = 'k', VALUE = 'v', FOUND = 'f', END = '.' };

static void report(char label, const void *data, size_t size);

static int succeeds(markv_status status) {
    if (status != MARKV_OK) report(FAILED, markv_message(status), strlen(markv_message(status)));
    return status == MARKV_OK;
}

/* A buffer is misaligned, starts with rubbish, and ends where its allocation does. */
typedef struct buffer {
    uint8_t *allocation, *start;
} buffer;

enum { RUBBISH = 0xA5 };

static buffer new_buffer(size_t size) {
    uint8_t *allocation = resize(NULL, size + 1);
    memset(allocation, RUBBISH, size + 1);
    return (buffer){allocation, allocation + 1};
}

typedef struct loaded_model {
    const markv_model *model; /* NULL if it was refused */
    buffer workspace;
} loaded_model;

static loaded_model exercise_model(markv_bytes file) {
    loaded_model m = {NULL, {NULL, NULL}};
    size_t size;
    if (!succeeds(markv_model_workspace(file.data, file.size, &size))) return m;
    m.workspace = new_buffer(size);
    assert(markv_model_load(file.data, file.size, m.workspace.start, size - 1, &m.model) == MARKV_SHORT_BUFFER);
    if (succeeds(markv_model_load(file.data, file.size, m.workspace.start, size, &m.model))) {
        uint8_t id[4];
        mkv_put_u32(id, markv_model_id(m.model));
        report(LOADED, id, sizeof id);
    }
    return m;
}

/* Decodes the entry if there is one, and otherwise the stream. */
static markv_status decode(const markv_model *m, markv_bytes in, const markv_entry *entry, buffer out, size_t out_size,
                           buffer scratch, size_t scratch_size) {
    if (entry) return markv_entry_decode(m, entry, out.start, out_size, scratch.start, scratch_size);
    return markv_stream_decode(m, in.data, in.size, out.start, out_size, scratch.start, scratch_size);
}

static void exercise_decoding(const markv_model *m, markv_bytes in, const markv_entry *entry) {
    markv_sizes sizes;
    markv_status status = entry ? markv_entry_sizes(m, entry, &sizes) : markv_stream_sizes(m, in.data, in.size, &sizes);
    if (!status && (sizes.output > LARGEST_OUTPUT || sizes.scratch > LARGEST_SCRATCH)) status = MARKV_TOO_LARGE;
    if (!succeeds(status)) return;
    buffer out = new_buffer(sizes.output), scratch = new_buffer(sizes.scratch);
    assert(!sizes.output || decode(m, in, entry, out, sizes.output - 1, scratch, sizes.scratch) == MARKV_SHORT_BUFFER);
    assert(!sizes.scratch || decode(m, in, entry, out, sizes.output, scratch, sizes.scratch - 1) == MARKV_SHORT_BUFFER);
    if (succeeds(decode(m, in, entry, out, sizes.output, scratch, sizes.scratch)))
        report(sizes.is_zstd ? ZSTD : DATA, out.start, sizes.output);
    else /* every byte is still as the one before it */
        assert(memcmp(out.start, out.allocation, sizes.output) == 0);
    free(out.allocation);
    free(scratch.allocation);
}

static void exercise_entry(const markv_model *model, const markv_pack *pack, const markv_entry *entry) {
    markv_entry found;
    markv_bytes list;
    markv_attribute attribute;
    report(NAME, entry->name, strlen(entry->name));
    if (succeeds(markv_entry_attributes(entry, &list))) {
        while (markv_attribute_next(&list, &attribute)) {
            report(KEY, attribute.key.data, attribute.key.size);
            report(VALUE, attribute.value.data, attribute.value.size);
        }
    }
    exercise_decoding(model, (markv_bytes){NULL, 0}, entry);
    if (succeeds(markv_pack_find(pack, entry->name, &found))) {
        char size[24];
        assert(strcmp(found.name, entry->name) == 0);
        report(FOUND, size, (size_t)sprintf(size, "%zu", found.size));
    }
    char absent[sizeof entry->name + 1];
    sprintf(absent, "%s\1", entry->name);
    assert(markv_pack_find(pack, absent, &found) != MARKV_OK || strcmp(found.name, absent) == 0);
}

/* Reports one failure alone if the pack cannot be listed. */
static void exercise_entries(const markv_model *model, const markv_pack *pack) {
    markv_entry entry;
    markv_status status;
    markv_bytes file;
    loaded_model own = {NULL, {NULL, NULL}};
    for (status = markv_pack_first(pack, &entry); status == MARKV_OK;) status = markv_pack_next(&entry);
    if (!succeeds(status == MARKV_NO_ENTRY ? MARKV_OK : status)) return;
    if (markv_pack_model(pack, &file) != MARKV_OK) {
        model = NULL;
    } else if (file.size) {
        own = exercise_model(file);
        model = own.model;
    }
    for (status = markv_pack_first(pack, &entry); status == MARKV_OK; status = markv_pack_next(&entry))
        exercise_entry(model, pack, &entry);
    free(own.workspace.allocation);
}

static void exercise_pack(const markv_model *model, markv_bytes bytes) {
    markv_pack pack;
    if (succeeds(markv_pack_open(&pack, bytes.data, bytes.size))) exercise_entries(model, &pack);
}

/* One pack of a stack, with its bytes in a buffer of their own. */
typedef struct layer {
    struct layer *below;
    buffer file;
    markv_pack pack;
} layer;

static void free_stack(layer *top) {
    while (top) {
        layer *below = top->below;
        free(top->file.allocation);
        free(top);
        top = below;
    }
}

static markv_status open_layer(layer *top, size_t size) {
    if (!top->below) return markv_pack_open(&top->pack, top->file.start, size);
#ifdef MARKV_NO_OVERLAYS
    return MARKV_LEFT_OUT;
#else
    markv_pack *below = &top->below->pack;
    markv_pack before;
    memcpy(&before, below, sizeof before);
    assert(markv_pack_open_over(below, below, top->file.start, size) == MARKV_WRONG_BASE);
    markv_status status = markv_pack_open_over(&top->pack, below, top->file.start, size);
    assert(memcmp(&before, below, sizeof before) == 0);
    return status;
#endif
}

/* Opens packs that each follow their size, the lowest first. Returns the highest, or NULL if one is refused. */
static layer *open_stack(markv_bytes rest) {
    layer *top = NULL;
    markv_bytes size, file;
    while (mkv_cut(&rest, 4, &size) && mkv_cut(&rest, mkv_u32(size.data), &file)) {
        layer *below = top;
        top = memset(resize(NULL, sizeof *top), RUBBISH, sizeof *top);
        top->below = below;
        top->file = new_buffer(file.size);
        memcpy(top->file.start, file.data, file.size);
        if (succeeds(open_layer(top, file.size))) continue;
        markv_entry entry;
        assert(markv_pack_first(&top->pack, &entry) == MARKV_NO_ENTRY);
        free_stack(top);
        return NULL;
    }
    return top;
}

static void exercise_stack(const markv_model *model, markv_bytes bytes) {
    layer *top = open_stack(bytes);
    if (top) exercise_entries(model, &top->pack);
    free_stack(top);
}
