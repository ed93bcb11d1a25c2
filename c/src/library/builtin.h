/* The files of the built-in models. They are lists of numbers because MSVC takes no string of over 65,535 bytes. */

#ifndef MARKV_NO_MARKOV
static const uint8_t mkv_markov_file[] = {
#embed "builtin-1.mvm"
};
#endif

#ifndef MARKV_NO_QUICK
static const uint8_t mkv_quick_file[] = {
#embed "builtin-quick-1.mvm"
};
#endif

/* A model's id is the checksum with which its file ends. */
static uint32_t mkv_id_of_file(markv_bytes file) { return mkv_u32(file.data + file.size - MKV_SEAL); }

/* Gives the file of the built-in model with an id, or no bytes. */
static markv_bytes mkv_builtin_file(uint32_t id) {
    const markv_bytes files[] = {
#ifndef MARKV_NO_MARKOV
        {mkv_markov_file, sizeof mkv_markov_file},
#endif
#ifndef MARKV_NO_QUICK
        {mkv_quick_file, sizeof mkv_quick_file},
#endif
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        if (mkv_id_of_file(files[i]) == id) return files[i];
    return mkv_bytes(NULL, 0);
}
