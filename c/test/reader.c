/* Lets the Go tests read through libmarkv's contexts, which last from one request to the next. Messages are as in driver.c.
 *
 * A request has the label 'm' to give the contexts a model, 's' for a stream or 'o' for a stack. With 'k' it asks how many
 * bases the largest cache has kept. With 'a' a stack is read once for each allocation that can fail. With 'l' it is read
 * under a size limit, which comes first as four bytes.
 */
#define LARGEST_OUTPUT (16 << 20)
#include "contexts.h"

enum { FAILED = 'e', LOADED = 'm', DATA = 'd', ZSTD = 'z', COUNT = 'c', END = '.', MOST_MODELS = 8 };

static const markv_model *models[MOST_MODELS];
static size_t model_count;

static void report(char label, const void *data, size_t size) {
    uint8_t head[5] = {(uint8_t)label};
    mkv_put_u32(head + 1, (uint32_t)size);
    if (fwrite(head, 5, 1, stdout) != 1 || fwrite(data, 1, size, stdout) != size) fail("stdout", "cannot be written");
}

static void report_number(char label, size_t number) {
    uint8_t bytes[4];
    mkv_put_u32(bytes, (uint32_t)number);
    report(label, bytes, sizeof bytes);
}

static int succeeds(markv_status status) {
    if (status != MARKV_OK) report(FAILED, markv_message(status), strlen(markv_message(status)));
    return status == MARKV_OK;
}

static void report_result(result r) {
    if (r.status == MARKV_NEEDS_ZSTD) report(ZSTD, r.data, r.size);
    else if (succeeds(r.status)) report(DATA, r.data, r.size);
    free(r.data);
}

static void add_model(markv_bytes file) {
    assert(model_count < MOST_MODELS);
    if (!succeeds(markv_model_new(file.data, file.size, &models[model_count]))) return;
    for (int i = 0; i < CONTEXTS; i++) must(markv_context_add_model(contexts[i], models[model_count]), "model");
    report_number(LOADED, markv_model_id(models[model_count++]));
}

/* Reads the entries in a random order, and then reports them in order of name. */
static void read_stack(markv_bytes bytes) {
    const markv_pack *pack;
    markv_entry *entries = NULL;
    markv_entry entry;
    size_t count = 0;
    markv_status status;
    if (!succeeds(open_stack(bytes, &pack))) return;
    for (status = markv_pack_first(pack, &entry); status == MARKV_OK; status = markv_pack_next(&entry)) {
        if (!(count & (count - 1))) entries = resize(entries, (2 * count + 1) * sizeof entry);
        entries[count++] = entry;
    }
    if (!succeeds(status == MARKV_NO_ENTRY ? MARKV_OK : status)) count = 0;
    for (size_t i = 0; i < count; i++) free(read_with_all((source){.entry = &entries[(size_t)rand() % count]}).data);
    for (size_t i = 0; i < count; i++) report_result(read_with_all((source){.entry = &entries[i]}));
    free(entries);
}

static void count_kept(void) {
    size_t count = 0;
    for (const mkv_item *item = contexts[CONTEXTS - 1]->cache.oldest; item; item = item->newer) count++;
    report_number(COUNT, count);
}

/* A call says MARKV_NO_MEMORY if and only if the allocation that fails was its own. */
static int ran_out(const ledger *l, size_t calls_before, markv_status status) {
    assert((status == MARKV_NO_MEMORY) == (calls_before < l->failing_call && l->failing_call <= l->calls));
    return status == MARKV_NO_MEMORY;
}

/* Goes through the life of a context. A call that runs out of memory is made again, and must then work. */
static void survive(ledger *l, const markv_pack *pack) {
    markv_options options = counted_options(l, 40000);
    markv_context *context = markv_context_new_with(&options);
    if (ran_out(l, 0, context ? MARKV_OK : MARKV_NO_MEMORY)) return;
    for (size_t i = 0; i < model_count; i++) {
        size_t calls = l->calls;
        if (ran_out(l, calls, markv_context_add_model(context, models[i]))) must(markv_context_add_model(context, models[i]), "model");
    }
    markv_entry entry;
    source s = {.entry = &entry};
    for (markv_status status = markv_pack_first(pack, &entry); status == MARKV_OK; status = markv_pack_next(&entry)) {
        size_t calls = l->calls;
        result r = read_with(context, s);
        if (ran_out(l, calls, r.status)) r.status = read_into(context, s, r.data, r.size);
        result plain = read_plainly(context, s);
        assert(r.status == MARKV_OK || r.status == MARKV_NEEDS_ZSTD);
        check_same(r, plain);
        free(r.data);
        free(plain.data);
    }
    markv_context_clear(context);
    assert(l->live == 1 + model_count);
    markv_context_free(context);
}

static void fail_each_allocation(markv_bytes bytes) {
    const markv_pack *pack;
    must(open_stack(bytes, &pack), "stack");
    for (size_t n = 1;; n++) {
        ledger l = {.failing_call = n};
        survive(&l, pack);
        assert(l.live == 0);
        if (l.calls >= n) continue;
        report_number(COUNT, l.calls);
        return;
    }
}

static void read_under_limit(markv_bytes request) {
    const markv_pack *pack;
    markv_entry entry;
    markv_options options;
    markv_default_options(&options);
    report_number(COUNT, options.max_size);
    options.max_size = mkv_u32(request.data);
    markv_context *context = markv_context_new_with(&options);
    must(open_stack(mkv_bytes(request.data + 4, request.size - 4), &pack), "stack");
    for (markv_status status = markv_pack_first(pack, &entry); status == MARKV_OK; status = markv_pack_next(&entry))
        report_result(read_with(context, (source){.entry = &entry}));
    markv_context_free(context);
}

int main(void) {
    uint8_t head[5];
    open_contexts();
    while (fread(head, 5, 1, stdin) == 1) {
        uint8_t *in = resize(NULL, mkv_u32(head + 1));
        markv_bytes request = {in, mkv_u32(head + 1)};
        if (fread(in, 1, request.size, stdin) != request.size) fail("stdin", "cut short");
        if (head[0] == 'm') add_model(request);
        else if (head[0] == 's') report_result(read_with_all((source){.stream = request}));
        else if (head[0] == 'k') count_kept();
        else if (head[0] == 'a') fail_each_allocation(request);
        else if (head[0] == 'l') read_under_limit(request);
        else read_stack(request);
        free(in);
        report(END, "", 0);
        fflush(stdout);
    }
    for (int i = 0; i < CONTEXTS; i++) {
        markv_context_free(contexts[i]);
        assert(ledgers[i].live == 0);
    }
    while (model_count) markv_model_free(models[--model_count]);
    return 0;
}
