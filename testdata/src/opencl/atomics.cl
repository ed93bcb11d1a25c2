// Histograms, a hash table and a work queue.
#define NUM_BINS 256
#define EMPTY_KEY 0xffffffffu

kernel void histogram(global const uchar *data, uint size, global uint *bins)
{
    local uint local_bins[NUM_BINS];
    for (uint i = get_local_id(0); i < NUM_BINS; i += get_local_size(0))
        local_bins[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_global_id(0); i < size; i += get_global_size(0))
        atomic_inc(&local_bins[data[i]]);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < NUM_BINS; i += get_local_size(0))
        atomic_add(&bins[i], local_bins[i]);
}

static uint hash_key(uint key)
{
    key = rotate(key * 0x9e3779b1u, 13u);
    return key ^ mul_hi(key, 0x85ebca6bu);
}

kernel void table_insert(global const uint *keys, volatile global uint *slots, volatile global uint *longest_probe, uint mask)
{
    uint key = keys[get_global_id(0)], start = hash_key(key);
    for (uint probe = 0; probe <= mask; probe++) {
        uint old = atomic_cmpxchg(&slots[(start + probe) & mask], EMPTY_KEY, key);
        if (old == EMPTY_KEY || old == key) {
            atomic_max(longest_probe, probe);
            break;
        }
    }
}

kernel void expand_frontier(global const int2 *edges, global atomic_int *visited, global atomic_uint *tail, global int *queue)
{
    int2 edge = edges[get_global_id(0)];
    if (atomic_load_explicit(&visited[edge.x], memory_order_acquire, memory_scope_device) &&
        !atomic_exchange(&visited[edge.y], 1))
        queue[atomic_fetch_add_explicit(tail, 1u, memory_order_relaxed, memory_scope_device)] = edge.y;
}
