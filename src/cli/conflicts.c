#include "conflicts.h"

#include "hash.h"

#include <unistd.h>

// The first two inputs that have one place in --out-dir.
struct Claim {
    char *first;
    char *second;
    UT_hash_handle hh;
};

typedef struct {
    unsigned char bytes[sizeof(dev_t) + sizeof(ino_t)];
} FileKey;

struct Identity {
    FileKey key;
    UT_hash_handle hh;
};

static Claim *find_claim(const Conflicts *conflicts, const Input *input) {
    Claim *claim = NULL;
    HASH_FIND_STR(conflicts->claims, input->path + input->name_at, claim);
    return claim;
}

static void add_claim(Conflicts *conflicts, const Input *input) {
    Claim *claim = allocate_zeroed(sizeof *claim);
    claim->first = input->path;
    const char *name = input->path + input->name_at;
    HASH_ADD_KEYPTR(hh, conflicts->claims, name, strlen(name), claim);
}

void conflicts_init(Conflicts *conflicts, const Settings *settings) {
    *conflicts = (Conflicts){.settings = settings,
                             .may_name_an_input = settings->out_dir == NULL,
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    // The paths below one folder all differ.
    if (settings->out_dir == NULL || settings->inputs.count == 1) return;
    Walk walk = {.settings = settings};
    for (Input input; walk_next(&walk, &input);) {
        conflicts->may_name_an_input |= !input.in_folder;
        Claim *claim = find_claim(conflicts, &input);
        if (input.error != 0 || (claim != NULL && claim->second != NULL))
            free(input.path);
        else if (claim == NULL)
            add_claim(conflicts, &input);
        else
            claim->second = input.path;
    }
}

static void free_claim(Claim *claim) {
    free(claim->first);
    free(claim->second);
    free(claim);
}

void conflicts_free(Conflicts *conflicts) {
    HASH_RELEASE_ALL(conflicts->claims, free_claim);
    conflicts_forget_inputs(conflicts);
}

void conflicts_forget_inputs(Conflicts *conflicts) {
    HASH_RELEASE_ALL(conflicts->inputs, free);
    conflicts->knows_inputs = false;
}

const char *conflicts_rival(const Conflicts *conflicts, const Input *input) {
    const Claim *claim = find_claim(conflicts, input);
    if (claim == NULL || claim->second == NULL) return NULL;
    return strcmp(claim->first, input->path) == 0 ? claim->second : claim->first;
}

static FileKey key_of(const struct stat *file) {
    FileKey key;
    memcpy(key.bytes, &file->st_dev, sizeof(dev_t));
    memcpy(key.bytes + sizeof(dev_t), &file->st_ino, sizeof(ino_t));
    return key;
}

static bool is_known(const Conflicts *conflicts, const struct stat *file) {
    const FileKey key = key_of(file);
    const Identity *identity = NULL;
    HASH_FIND(hh, conflicts->inputs, &key, sizeof key, identity);
    return identity != NULL;
}

static void remember(Conflicts *conflicts, const struct stat *file) {
    if (is_known(conflicts, file)) return;
    Identity *identity = allocate_zeroed(sizeof *identity);
    identity->key = key_of(file);
    HASH_ADD(hh, conflicts->inputs, key, sizeof identity->key, identity);
}

void conflicts_add_input(Conflicts *conflicts, const struct stat *file) {
    pthread_mutex_lock(&conflicts->lock);
    remember(conflicts, file);
    pthread_mutex_unlock(&conflicts->lock);
}

static void remember_all_inputs(Conflicts *conflicts) {
    Walk walk = {.settings = conflicts->settings};
    for (Input input; walk_next(&walk, &input); free(input.path)) {
        struct stat file;
        if ((input.is_stdin ? fstat(STDIN_FILENO, &file) : stat(input.path, &file)) == 0)
            remember(conflicts, &file);
    }
    conflicts->knows_inputs = true;
}

bool conflicts_is_input(Conflicts *conflicts, const struct stat *output, bool is_behind_link) {
    // A folder yields no .js files, so in the usual build there is nothing to look up.
    if (!conflicts->may_name_an_input && !is_behind_link) return false;
    pthread_mutex_lock(&conflicts->lock);
    if (!conflicts->knows_inputs) remember_all_inputs(conflicts);
    const bool is_input = is_known(conflicts, output);
    pthread_mutex_unlock(&conflicts->lock);
    return is_input;
}
