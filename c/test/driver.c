/* Lets the Go tests drive markv.h through standard input and output.
 *
 * A message is a label, a size as four little-endian bytes, and that many bytes. A request has the label 'm' for a
 * model, which later requests use, 's' for a stream, 'z' for a stream's sizes alone, 'p' for a pack, 'o' for a
 * stack, or 'f' to find a name, whose bytes are the name, a zero and a stack.
 * Its answer is the reports, and then END.
 */
#define LARGEST_OUTPUT (16 << 20)
#define LARGEST_SCRATCH (512 << 20)
#include "exercise.h"

static void report(char label, const void *data, size_t size) {
    uint8_t head[5] = {(uint8_t)label};
    mkv_put_u32(head + 1, (uint32_t)size);
    if (fwrite(head, 5, 1, stdout) != 1 || fwrite(data, 1, size, stdout) != size) fail("stdout", "cannot be written");
}

/* Reports the entry with a name, and then the one that listing goes on with. */
static void find(const markv_model *model, markv_bytes request) {
    const char *name = (const char *)request.data;
    size_t stack_start = strlen(name) + 1;
    markv_entry entry;
    layer *top = open_stack((markv_bytes){request.data + stack_start, request.size - stack_start});
    if (top && succeeds(markv_pack_find(&top->pack, name, &entry))) {
        exercise_decoding(model, (markv_bytes){NULL, 0}, &entry);
        if (succeeds(markv_pack_next(&entry))) report(NAME, entry.name, strlen(entry.name));
    }
    free_stack(top);
}

int main(void) {
    loaded_model loaded = {NULL, {NULL, NULL}};
    uint8_t head[5];
    while (fread(head, 5, 1, stdin) == 1) {
        buffer in = new_buffer(mkv_u32(head + 1));
        markv_bytes request = {in.start, mkv_u32(head + 1)};
        if (fread(in.start, 1, request.size, stdin) != request.size) fail("stdin", "cut short");
        if (head[0] == 'm') {
            free(loaded.workspace.allocation);
            loaded = exercise_model(request);
        } else if (head[0] == 's') {
            exercise_decoding(loaded.model, request, NULL);
        } else if (head[0] == 'z') {
            markv_sizes sizes;
            succeeds(markv_stream_sizes(loaded.model, request.data, request.size, &sizes));
        } else if (head[0] == 'f') {
            find(loaded.model, request);
        } else if (head[0] == 'o') {
            exercise_stack(loaded.model, request);
        } else {
            exercise_pack(loaded.model, request);
        }
        free(in.allocation);
        report(END, "", 0);
        fflush(stdout);
    }
    free(loaded.workspace.allocation);
    return 0;
}
