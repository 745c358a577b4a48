#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/document.h"
#include "system/directory.h"

enum { OPEN_FOLDERS = 16 };

void scratch_check_contains(const char *text, const char *part, const char *file, int line) {
    ck_assert_msg(strstr(text, part), "%s:%d: \"%.1000s\" lacks \"%s\"", file, line, text, part);
}

static void enter_home(void) {
    const char *temporary = getenv("TMPDIR");
    Path home = path_join(temporary && *temporary == '/' ? temporary : "/tmp", "sig-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(home.text));
    ck_assert_int_eq(chdir(home.text), 0);
    host_set_home(home.text);
    setenv("SIG_TEST_HOME", home.text, 1);
    setenv("LANGUAGE", "en", 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path) == 0 ? 0 : rmdir(path);
}

static void remove_home(void) {
    const char *home = getenv("SIG_TEST_HOME");
    ck_assert(home && chdir("/") == 0 && nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
}

void scratch_use(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_home, remove_home);
}

void scratch_block_saving(void) {
    scratch_write(".local", "");
}

void scratch_allow_saving(void) {
    ck_assert_int_eq(remove(".local"), 0);
}

void scratch_write(const char *path, const char *text) {
    ck_assert_int_eq(directory_make(path_folder(path).text), FILE_OK);
    ck_assert_int_eq(file_replace(path, text, strlen(text)), FILE_OK);
}

char *scratch_read(const char *path) {
    FileContent content;
    ck_assert_msg(file_read(path, MAX_FILE_SIZE, &content) == FILE_OK, "cannot read %s", path);
    char *text = memory_resize(content.bytes, content.size + 1, 1);
    text[content.size] = '\0';
    return text;
}

bool scratch_holds(const char *path, const char *text) {
    char *found = scratch_read(path);
    bool same = strcmp(found, text) == 0;
    free(found);
    return same;
}

int scratch_count(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return 0;
    }
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(listing);
    return count;
}
